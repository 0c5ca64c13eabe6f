package explain

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/combat"
	"moonglass/rules/scenario"
)

// assigningReply says how each creature with a choice may divide its combat damage, as things stand once blockers are declared.
func (n *Narrator) assigningReply() (r reply) {
	view, steps := n.Now.View, n.story.Scenario.Steps[:len(n.story.Records)]
	dealt := lastIndex(steps, func(s scenario.Step) bool { return s.Verb == scenario.CombatDamage })
	if dealt >= 0 && n.story.Before != nil {
		view = n.story.Before(dealt).Now().View
	}
	over := combat.Over(view, new(board.Doubts))
	if len(view.Stack) > 0 || slices.ContainsFunc(over.Marked(card.Attacking), over.StrikesFirst) {
		return r // the division may yet be another, or there are two
	}
	for _, d := range those(over.Divisions(), func(d combat.Division) bool { return len(d.Among) > 0 && d.Instead == board.None }) {
		damage := fmt.Sprintf("%s %d damage", possessive(n.short(d.From)), d.Amount)
		switch {
		case d.Doubts.Unsure() || len(d.Beyond) > 1:
		case len(d.Beyond) == 1:
			least := each(d.Among, func(id board.ID) string { return fmt.Sprintf("%d to %s", over.Lethal(d.From, id, nil), n.short(id)) })
			words := fmt.Sprintf("must assign %s before any of %s can go to %s", and(least), damage, n.short(d.Beyond[0]))
			const why = "trample asks for lethal damage to each blocker, counting damage already marked and deathtouch, but not prevention"
			r.outcomes = append(r.outcomes, outcomeOf(d.By, words, 0, replied+final, 0))
			r.reasons = append(r.reasons, because(puzzling, TrampleAssigned, cite.Trample, why, d.From, d.By))
		case len(d.Among) > 1:
			rule := either(view.Object(d.From).Status.Has(card.Attacking), cite.BlockedCreatureAssigns, cite.BlockerAssigns)
			r.outcomes = append(r.outcomes, outcomeOf(d.By, "may divide "+damage+" among "+n.list(d.Among)+" in any way", 0, replied+final, 0))
			const why = "no creature needs lethal damage before another is assigned some"
			r.reasons = append(r.reasons, because(puzzling, 0, rule, why, d.From, d.By))
		}
	}
	return r
}

// requirementReply says which attack or block the rules call for, where a question asks that before any is declared.
func (n *Narrator) requirementReply(q typedQuestion, query ask.Query) reply {
	declaring := query.Matter == ask.Fate && n.Now.Step == ability.DeclareAttackers && len(n.attackers()) == 0
	query.Matter = either(declaring, ask.Attacking, query.Matter)
	asked := declaring || q.Asks(ask.Obligation) || query.Leads && strings.Contains(strings.ToLower(q.Asking), "how can")
	if !asked || len(n.Now.Stack) > 0 {
		return reply{}
	}
	var doubts board.Doubts
	over := combat.Over(n.Now.View, &doubts)
	var pairs []combat.Pair
	player, deed, rule := n.Now.Active, "attack", cite.AttackRequirements
	switch attackers := n.attackers(); {
	case query.Matter == ask.Attacking && n.Now.Step <= ability.DeclareAttackers && len(attackers) == 0:
		if subjects := n.subjectsOf(q, query, false); len(subjects) > 0 && n.Now.State(subjects[0]).Controller != player {
			return reply{}
		}
		pairs = over.RequiredAttacks()
	case query.Matter == ask.Blocking && n.Now.Step == ability.DeclareAttackers && len(attackers) > 0:
		player, deed, rule = n.Now.Object(attackers[0]).Combat.Defending, "block", cite.BlockRequirements
		pairs = over.RequiredBlocks(player)
	default:
		return reply{}
	}
	if doubts.Unsure() || player == board.None {
		return reply{}
	}
	words, why := "doesn't have to "+deed, "no creature that is able to "+deed+" for free is required to"
	if len(pairs) > 0 {
		words = "has to " + deed + ", and one legal way is " + n.declarationWords(pairs, deed == "block")
		why = "a player must meet as many requirements to " + deed + " as they can without breaking a restriction"
	}
	told := outcomeOf(player, words, 0, replied+final, len(n.facts()))
	return reply{outcomes: []outcome{told}, reasons: []reason{because(puzzling, 0, rule, why, player)}, passesOver: everything}
}

// fightersReply lists the creatures that could attack, or could block an attacker, each taken by itself.
func (n *Narrator) fightersReply(q typedQuestion, query ask.Query) (r reply) {
	over, attackers := combat.Over(n.Now.View, &r.doubts), n.attackers()
	if named := except(attackers, except(attackers, q.ids(query.Object))); len(named) > 0 {
		attackers = named
	}
	blocks := query.Deed == "block"
	if blocks && (len(attackers) != 1 || len(query.About) > len(query.Object)) || !blocks && (len(attackers) > 0 || len(query.About) > 0) {
		return reply{}
	}
	var able []board.ID
	for o := range n.Now.In(card.Battlefield) {
		state := n.Now.State(o.ID)
		switch {
		case !state.Types.Has(card.Creature) || blocks == (state.Controller == n.Now.Active):
		case blocks && over.CanBlock(o.ID, attackers[0]) == nil, !blocks && over.CanAttack(o.ID) == nil:
			able = append(able, o.ID)
		}
	}
	told := outcome{subjects: able, subject: "no creature", predicate: "can attack", weight: replied + final, at: len(n.facts())}
	if len(able) > 0 {
		told.subject = "only " + n.list(able)
	}
	if blocks {
		told.predicate = "can block " + n.short(attackers[0])
	}
	r.outcomes, r.passesOver = []outcome{told}, everything
	r.reasons = []reason{because(subtle, 0, either(blocks, cite.BlockRestrictions, cite.AttackRestrictions),
		"that is by the restrictions on each creature, taken by itself", able...)}
	return r
}

// declarationWords lists attackers, or blockers with what they block.
func (n *Narrator) declarationWords(pairs []combat.Pair, blocks bool) string {
	creatures := func(pairs []combat.Pair) string {
		return n.several(each(pairs, func(p combat.Pair) board.ID { return p.Creature }))
	}
	if !blocks {
		return "with " + creatures(pairs)
	}
	return and(each(distinct(each(pairs, func(p combat.Pair) board.ID { return p.Against })), func(attacker board.ID) string {
		return creatures(those(pairs, func(p combat.Pair) bool { return p.Against == attacker })) + " on " + n.short(attacker)
	}))
}
