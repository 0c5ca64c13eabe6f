package explain

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
)

// idleStatic says what a static ability is for, and that there was none of it. It has no text for one of which that can't be told.
func (n *Narrator) idleStatic(id board.ID, held board.Held, static ability.Static) reason {
	name, words := n.short(id), n.asSaidBy(static.Text, n.Now.State(id).Controller)
	facts := n.factsSince(id)
	of := func(kinds ...ability.EventKind) func(fact) bool {
		return func(f fact) bool { return slices.ContainsFunc(kinds, f.is) }
	}
	// replaces is for a replacement effect, and restricts for one that might have forbidden or taxed a play.
	replaces := func(what string, happened func(fact) bool, rule cite.Rule) reason {
		if !slices.ContainsFunc(facts, happened) {
			return because(expected, 0, rule, name+" changes only "+what+", and there is none", id)
		}
		if condition := wordsFrom(words, "if "); strings.HasPrefix(words, "If ") {
			return because(subtle, Outside, rule, name+" applies only "+condition+", which is not so here", id)
		}
		return because(subtle, Outside, rule, n.says(id, static.Text)+", which doesn't cover this", id)
	}
	restricts := func(played func(fact) bool, rule cite.Rule, result func(fact) outcome) reason {
		at := lastIndex(facts, played)
		if at < 0 {
			return because(expected, 0, rule, n.says(id, static.Text)+", and nothing of the kind is done", id)
		}
		text := n.says(id, static.Text) + ", which doesn't cover " + n.playWords(facts[at])
		return because(subtle, Outside, rule, text, id, facts[at].event.Subject).so(result(facts[at])).at(facts[at])
	}
	priced := func(f fact) outcome {
		b, _ := n.billOf(f)
		return b.outcome(f, considered)
	}
	switch e := static.Effect.(type) {
	case *ability.Continuous:
		if _, general := e.Affects.(ability.All); general {
			level := either(len(facts) > 0, expected, notable)
			return because(level, 0, cite.StaticNotLockedIn, name+" changes only "+subjectOf(words)+", and there are none", id)
		}
	case ability.TriggerCount:
		does := name + either(e.Never, " stops triggers", " repeats triggers")
		if how := n.ownEntering(); how != "" {
			return because(puzzling, NotATrigger, cite.EntersWithOrAs, does+". Entering "+how+" is not one", id)
		}
		triggered := slices.ContainsFunc(facts, func(f fact) bool { return f.move != nil && f.move.Item.Trigger != nil })
		if triggered {
			return because(subtle, Outside, cite.Triggering, n.says(id, static.Text)+", which doesn't cover this trigger", id)
		}
		return because(notable, 0, cite.Triggering, does+", and nothing triggers here", id)
	case ability.DamageReplacement:
		if !slices.ContainsFunc(facts, of(ability.DamageDealt)) && slices.ContainsFunc(facts, of(ability.LifeLost)) {
			return because(puzzling, NotDamage, cite.DamageResults, name+" changes only damage, and losing or paying life is not damage", id)
		}
		return replaces("damage", of(ability.DamageDealt), cite.ReplacementEffects)
	case ability.LifeReplacement:
		tried := slices.ContainsFunc(facts, func(f fact) bool { return f.resolves() && callsSuch(f.move.Item, gainsLife) })
		if tried && e.Prevent && !slices.ContainsFunc(facts, of(ability.LifeGained)) {
			return because(puzzling, Forbidden, cite.CantGainLife, n.says(id, static.Text), id)
		}
		return replaces("life gain", of(ability.LifeGained), cite.ReplacementEffects)
	case ability.CounterReplacement:
		if e.EffectOnly && slices.ContainsFunc(facts, func(f fact) bool { return f.is(ability.CountersPut) && f.during == nil }) {
			text := name + " changes only the counters that an effect puts on. A cost or a rule of the game is not an effect"
			return because(puzzling, Outside, cite.ReplacingTokensAndCounters, text, id)
		}
		return replaces("the putting on of counters", of(ability.CountersPut), cite.ReplacementEffects)
	case ability.TokenReplacement:
		return replaces("the making of tokens", fact.entersAsToken, cite.ReplacementEffects)
	case ability.DrawReplacement:
		return replaces("drawing", fact.draws, cite.ReplacingDraws)
	case ability.ZoneReplacement:
		if slices.ContainsFunc(facts, fact.leaves) && held.Keyword.Name == "" {
			return replaces("", fact.leaves, cite.ReplacementEffects)
		}
	case ability.Entering:
		if !changesOwnEntering(static) {
			return replaces("the entering of permanents", fact.enters, cite.EntersReplacement)
		}
	case ability.ManaReplacement:
		return because(notable, 0, cite.ReplacingTappedMana, name+" applies only "+uncapital(firstClause(words)), id)
	case ability.CostChange:
		if held.Keyword.Name == "" && static.Zones == 0 {
			return restricts(n.isBilled(e.Of != nil), cite.TotalCost, priced)
		}
	case ability.MinimumCost:
		return restricts(n.isBilled(false), cite.TotalCost, priced)
	case ability.CantCast:
		fromElsewhere := func(f fact) bool {
			return f.is(ability.SpellCast) && f.event.Known != nil && f.event.Known.From != card.Hand
		}
		if hasSuch(e, func(from ability.CameFrom) bool { return from.Zones&card.Hand == 0 }) {
			return restricts(fromElsewhere, cite.PermissionToCast, n.permitted)
		}
		return restricts(of(ability.SpellCast), cite.PermissionToCast, n.permitted)
	case ability.CantActivate:
		return restricts(of(ability.AbilityActivated, ability.ManaActivated), cite.ProhibitedActivation, n.permitted)
	case ability.CantAttack:
		if e.Unless == nil && held.Keyword.Name == "" && e.Attackers != ability.Selector(ability.Self{}) {
			return restricts(of(ability.CreatureAttacks), cite.AttackRestrictions, n.permitted)
		}
	case ability.CantBlock:
		if e.Unless == nil && held.Keyword.Name == "" {
			return restricts(of(ability.CreatureBlocks), cite.BlockRestrictions, n.permitted)
		}
	case ability.Forbid:
		spared := func(id board.ID) bool { return n.Now.Player(id).Life <= 0 && !n.Now.Player(id).Lost }
		if (e.What == ability.LosingGame || e.What == ability.LosingForLife) && slices.ContainsFunc(n.Now.Seats(), spared) {
			player := those(n.Now.Seats(), spared)[0]
			stays := outcomeOf(player, "doesn't lose the game", 0, considered, len(n.facts()))
			return because(notable, Forbidden, cite.CantBeatsCan, n.says(id, static.Text), id, player).so(stays)
		}
		if held.Keyword.Name == "" && len(facts) > 0 {
			return because(notable, Outside, cite.CantBeatsCan, n.says(id, static.Text)+", which stops nothing that happens here", id)
		}
	case ability.Enchant, ability.Inert:
	default:
		if held.Keyword.Name == "" { // it may have allowed or required something, which leaves no trace
			return reason{surprise: plain}
		}
	}
	return reason{surprise: irrelevant}
}

// isBilled makes a test for the casting of a spell, or else for the activating of an ability.
func (n *Narrator) isBilled(ofAbility bool) func(fact) bool {
	return func(f fact) bool {
		b, billed := n.billOf(f)
		return billed && b.ofItem == ofAbility
	}
}

// playWords names what a player did in an event, and when it was judged.
func (n *Narrator) playWords(f fact) string {
	switch name := n.short(f.event.Subject); f.event.Kind {
	case ability.SpellCast:
		return name + " as it is cast"
	case ability.CreatureAttacks:
		return name + " as attackers are declared"
	case ability.CreatureBlocks:
		return name + " as blockers are declared"
	case ability.ManaActivated:
		return possessive(name) + " mana ability"
	default:
		return "this ability of " + name
	}
}

// permitted is the outcome that a play is allowed.
func (n *Narrator) permitted(f fact) outcome {
	predicate := map[ability.EventKind]string{
		ability.SpellCast: "can be cast", ability.CreatureAttacks: "can attack", ability.CreatureBlocks: "can block",
		ability.AbilityActivated: "can be activated", ability.ManaActivated: "can be activated",
	}[f.event.Kind]
	return outcome{subjects: []board.ID{f.event.Subject}, predicate: predicate, weight: considered}
}

// ownEntering is how a permanent's own text had it enter, to follow "entering". It is empty if none's did.
func (n *Narrator) ownEntering() string {
	for _, f := range slices.Backward(those(n.facts(), fact.enters)) {
		entry := entryOf(f)
		switch own := those(entry.Applied, func(m event.Modification) bool { return m.Source == entry.Object && m.Result != "" }); {
		case len(own) == 0:
		case strings.Contains(own[0].Result, "copy"):
			return "as a copy"
		case len(entry.Counters) > 0:
			return "with counters"
		case entry.Tapped:
			return "tapped"
		default:
			return "with a choice made"
		}
	}
	return ""
}
