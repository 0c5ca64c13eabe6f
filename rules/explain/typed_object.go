package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/layers"
	"moonglass/rules/mana"
	"moonglass/rules/scenario"
)

// objectReply is what a matter comes to for one object, as a predicate, with reasons. told says that an outcome speaks of it already.
func (n *Narrator) objectReply(id board.ID, asked ask.Query, told bool) (string, []reason) {
	o := n.Now.Object(id)
	switch asked.Matter {
	case ask.Triggering:
		return n.triggeringReply(id, told)
	case ask.Cost:
		for _, f := range slices.Backward(n.facts()) {
			if b, billed := n.billOf(f); billed && b.spell == id && !b.ofItem {
				told = told || len(b.changes()) == 0 && asked.Word != "cost"
				return either(told, "", "costs "+b.String()), onlyIf(len(b.changes()) > 0, n.costReason(b))
			}
		}
	case ask.Mana:
		words, _, _ := strings.Cut(n.manaWords(id), ", counting ")
		return either(told, "", words), n.manaReasons(id)
	case ask.Damage:
		hits := those(n.facts(), func(f fact) bool { return f.is(ability.DamageDealt) && f.event.Subject == id })
		dealtTo := slices.Contains(asked.Next, "to") && !slices.Contains(asked.Next, "by") && slices.Contains(n.question().Words, "dealt")
		if dealtTo && len(asked.About) > 0 && len(hits) > 0 {
			return either(n.isPermanent(id), "", fmt.Sprintf("is dealt %d damage", total(hits))), nil
		}
		return n.dealtWords(id, asked), nil
	case ask.Sickness:
		const why = "a creature has it unless its controller has had it since their turn began, and haste gets round it"
		words := either(n.Now.SummoningSick(id), "has", "doesn't have") + " summoning sickness"
		return words, []reason{because(notable, 0, cite.SummoningSickness, why, id)}
	case ask.Ownership:
		return "is owned by " + n.short(o.Owner), nil
	case ask.Types:
		if asked.Word == "creature" && !n.Now.State(id).Types.Has(card.Creature) {
			return "is not a creature", n.stateReasons(id, true)
		}
	case ask.Targeting:
		item := n.lastItemOf(id)
		atObjects := those(item.Aims, func(aim board.Aim) bool { return aim.Item == nil || aim.Item.IsSpell() })
		aimed := distinct(each(atObjects, func(aim board.Aim) board.ID { return aim.Object }))
		why := because(notable, NotTargeted, cite.Targets, "a spell or ability targets only where it says “target”", id)
		aimed = except(aimed, []board.ID{board.None})
		if len(item.Aims) > 0 || strings.Contains(itemText(item), "target") {
			return either(len(aimed) == 0, "", "targets "+n.list(aimed)), nil
		}
		return either(item.IsSpell(), "has no target", "targets nothing with its ability"), []reason{why}
	case ask.Attachment:
		return either(told, "", n.stateWords(queryOf(id, scenario.FactAttached))[0]), nil
	case ask.ManaAbility:
		return n.manaAbilityReply(id)
	case ask.Copying:
		_, entries := n.history(id)
		copies := slices.ContainsFunc(entries, func(e layers.Entry) bool { return e.Layer == ability.CopyLayer })
		return either(copies || len(n.undecided()) > 0, "", "copies nothing"), nil
	case ask.Pairing:
		if o.Partner != board.None {
			return "is paired with " + n.short(o.Partner), nil
		}
		const why = "soulbond triggers only if, as one of them enters, both are unpaired creatures"
		return either(len(n.Now.Stack) > 0, "", "stays unpaired"), onlyIf(len(n.triggersOf(id)) == 0 && n.Now.State(id).Has("soulbond"),
			because(subtle, 0, cite.Soulbond, why, id))
	case ask.Nature:
		return either(len(n.changes(id)) > 0, "", "is "+n.nature(n.Now, id)), n.stateReasons(id, true)
	}
	if fact, ofState := queriedFacts[asked.Matter]; ofState {
		words := n.stateWords(query{subject: id, fact: fact, keywords: []string{asked.Word}})
		return either(told, "", cmp.Or(words...)), n.stateReasons(id, true)
	}
	switch fought := o.Status & (card.Attacking | card.Blocking); {
	case told && asked.Word == "battlefield" && slices.Contains(n.question().Words, "enter") && !n.isPermanent(id) && n.entryPlace(id) >= 0:
		return "enters", nil
	case told && slices.Contains([]string{"return", "back"}, asked.Word) && o.Zone == card.Graveyard && o.Last != nil:
		open := len(n.Now.Stack) > 0 || slices.Contains(asked.Next, "graveyard") || n.anythingGoesBack()
		return either(open, "", "stays in the graveyard"), nil
	case told && asked.Leads && asked.Word == "graveyard" && o.Zone == card.Graveyard && o.Last != nil && o.Last.State.Controller != o.Owner:
		why := because(subtle, 0, cite.OwnersZones, "a card goes to its owner's graveyard, whoever controlled it", id)
		return "goes to " + possessive(n.short(o.Owner)) + " graveyard", []reason{why}
	case asked.Matter == ask.Blocking && fought == card.Blocking && len(o.Combat.Blocks) > 0 && !told:
		return "is blocking " + n.list(o.Combat.Blocks), nil
	case told || o.Zone == card.Gone:
	case asked.Matter == ask.Survival && n.isPermanent(id) && len(n.Now.Stack) > 0:
		return "is on the battlefield for now", nil
	case asked.Matter == ask.Counters && len(n.loyaltyPaid(id)) > 0:
		put := n.loyaltyPaid(id)
		return fmt.Sprintf("gets %s and has %d", count(total(put), "loyalty counter"), o.Count(card.Loyalty)), nil
	case asked.Matter == ask.Survival && n.isPermanent(id):
		return either(n.Now.State(id).Types.Has(card.Creature) && asked.Word != "keep", "survives", "stays on the battlefield"), nil
	case asked.Matter == ask.Survival, asked.Matter == ask.Whereabouts:
		return either(n.isPermanent(id), "stays on the battlefield", either(o.Zone == card.Stack, "is ", "ends up ")+n.place(o)), nil
	case asked.Matter == ask.Counters:
		return either(len(o.Counters) == 0, "has no counters", "has "+counterWords(o.Counters)), nil
	case asked.Matter == ask.Resolving && o.Zone != card.Stack && n.hasResolved(id):
		return "resolves", nil
	case asked.Matter == ask.Name:
		return "is named " + cmp.Or(n.Now.State(id).Name, "nothing"), nil
	case asked.Matter == ask.Abilities && len(printedAbilities(o)) > 0 && len(n.changes(id)) == 0:
		return "keeps its abilities", nil
	case asked.Matter == ask.Attacking && fought == card.Attacking:
		return "is still attacking", nil
	case asked.Matter == ask.Blocking && fought == card.Attacking && n.Now.Step > ability.DeclareAttackers:
		return either(o.Status.Has(card.Blocked), "is blocked", "is unblocked"), nil
	}
	return "", nil
}

// costReasonsFor is what changed the cost of each spell that some outcomes tell of.
func (n *Narrator) costReasonsFor(told []outcome) (reasons []reason) {
	for _, f := range slices.Backward(n.recentFacts()) {
		if b, billed := n.billOf(f); billed && len(b.changes()) > 0 && slices.ContainsFunc(told, isAnyOf([]board.ID{b.spell})) {
			reasons = append(reasons, n.costReason(b))
		}
	}
	return reasons
}

// manaAbilityReply says whether the abilities of a permanent that add mana are mana abilities, if that is the same for all.
func (n *Narrator) manaAbilityReply(id board.ID) (string, []reason) {
	verdicts := distinct(each(n.mana.Source(id).Abilities, func(a mana.Ability) mana.Reason { return a.NotMana }))
	switch {
	case len(verdicts) != 1:
		return "", nil
	case verdicts[0] == mana.Reason{}:
		const why = "it adds mana and has no target, so it doesn't use the stack"
		return "has a mana ability", []reason{because(subtle, 0, cite.ManaAbilitiesSection, why, id)}
	}
	why := "its ability uses the stack, because " + verdicts[0].Text
	return "has no mana ability", []reason{because(puzzling, 0, verdicts[0].Rule, why, id)}
}

// anythingGoesBack reports whether something returns to a zone or a player, and so is likelier to be what "back" asks about.
func (n *Narrator) anythingGoesBack() bool {
	return slices.ContainsFunc(n.outcomes(), func(o outcome) bool {
		return strings.HasPrefix(o.predicate, "returns") || strings.HasPrefix(o.predicate, "goes back")
	})
}

// loyaltyPaid is each time that a permanent was given loyalty counters as a cost, which no outcome tells.
func (n *Narrator) loyaltyPaid(id board.ID) []fact {
	return those(n.facts(), func(f fact) bool {
		return f.is(ability.CountersPut) && f.event.Subject == id && f.event.Counter == card.Loyalty && n.verbOf(f) == scenario.Activates
	})
}

// lastItemOf is the latest spell or ability of an object that had instructions, or nil.
func (n *Narrator) lastItemOf(id board.ID) *board.StackItem {
	at := lastIndex(n.facts(), func(f fact) bool { return f.resolves() && f.move.Item.Source == id && len(f.move.Item.Parts) > 0 })
	if at < 0 {
		return nil
	}
	return n.facts()[at].move.Item
}

func (n *Narrator) hasResolved(spell board.ID) bool {
	return slices.ContainsFunc(n.facts(), func(f fact) bool { return f.resolves() && f.move.Item.IsSpell() && f.move.Item.Source == spell })
}

// triggeringReply says how often an object triggered, or else what it waits for.
func (n *Narrator) triggeringReply(id board.ID, told bool) (string, []reason) {
	state := n.Now.State(id)
	if fired := n.triggersOf(id); len(fired) > 0 {
		when := n.whenWords(fired[0])
		why := because(expected, 0, cite.Triggering, n.triggerSubject(fired[0])+" triggers "+when, id)
		return either(told, "", "triggers"), onlyIf(when != "", why)
	}
	if len(n.facts()) == 0 || n.Now.UnreadIn(id, state.Abilities).Unsure() {
		return "", nil
	}
	var reasons []reason
	for _, held := range state.Abilities {
		for _, t := range held.Triggered {
			r := n.idleTrigger(board.Trigger{Source: id, Held: held, Triggered: t, Scope: n.Now.ScopeOf(id, held)})
			r.surprise = min(r.surprise, notable)
			reasons = append(reasons, onlyIf(!strings.Contains(r.text, "was already there") && n.isPermanent(id), r)...)
		}
	}
	return either(told, "", "doesn't trigger"), reasons
}

// dealtWords is the damage that a source dealt, where the question is about its dealing and others dealt some too or none did.
func (n *Narrator) dealtWords(id board.ID, asked ask.Query) string {
	hits := those(n.facts(), func(f fact) bool { return f.is(ability.DamageDealt) && f.event.Source == id })
	switch fought := n.Now.Object(id).Status&(card.Attacking|card.Blocking) != 0 && n.Now.Step >= ability.CombatDamageStep; {
	case !strings.HasPrefix(asked.Word, "deal"):
	case total(hits) > 0:
		victims := distinct(each(hits, func(f fact) board.ID { return f.event.Subject }))
		return fmt.Sprintf("deals %d damage", total(hits)) + either(len(victims) == 1, " to "+n.short(victims[0]), " in all")
	case fought:
		return "deals no damage"
	}
	return ""
}

// entryPlace is where among the facts an object last entered, or -1.
func (n *Narrator) entryPlace(id board.ID) int {
	return lastIndex(n.facts(), func(f fact) bool { return f.enters() && f.event.Subject == id })
}
