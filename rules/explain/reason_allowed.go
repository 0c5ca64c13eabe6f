package explain

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/scenario"
)

// allowedReasons says why a keyword or rule that players expect to stop an event did not.
func (n *Narrator) allowedReasons(f fact) []reason {
	e := f.event
	if e.Replaced || e.Known == nil || n.Hidden(e.Subject) {
		return nil
	}
	name, state := n.short(e.Subject), &e.Known.State
	say := func(level surprise, kind PointKind, rule cite.Rule, text string, results ...outcome) []reason {
		return []reason{because(level, kind, rule, text, e.Subject, e.By.Source).so(results...)}
	}
	switch guard := guardOf(state); {
	case f.leaves() && f.during != nil && !n.byStateBasedAction(f) && f.during.Source != e.Subject:
		targeted := slices.ContainsFunc(f.during.Aims, func(aim board.Aim) bool { return aim.Object == e.Subject })
		delayed := f.during.Trigger != nil && f.during.Trigger.Watching != 0
		if guard != "" && !targeted && !delayed && (f.during.Controller() != state.Controller || guard == "shroud" || guard == "protection") {
			return say(subtle, NotTargeted, cite.Targets, n.item(f.during)+" doesn't target "+name+", so "+guard+" doesn't stop it")
		}
		if state.Has(ability.Indestructible) || e.Known.Shields > 0 && e.Cause != ability.Destroying {
			shield := either(e.Known.Shields > 0, "regeneration", "indestructible")
			return say(puzzling, Indestructible, cite.Destroy, name+" is not being destroyed, so "+shield+" doesn't help")
		}
	case f.is(ability.BecomesTarget) && guard == "hexproof" && e.Player == state.Controller:
		return say(subtle, 0, cite.HexproofPermanent, "hexproof stops only opponents from targeting "+name)
	case f.is(ability.AbilityActivated) && e.Item != nil && e.Item.Activated != nil && isSummoningSick(e.Known):
		if cost := e.Item.Activated.Cost; !cost.Tap && !cost.Untap {
			text := "that ability has no {T} in its cost, so " + name + " can use it at once"
			return say(notable, SummoningSickness, cite.SummoningSickness, text)
		}
	case f.is(ability.BecomesTapped) && f.during != nil && !state.Types.Has(card.Creature) &&
		slices.ContainsFunc(state.Abilities, worksTapped):
		return say(notable, 0, cite.StaticAbilities, "tapping a permanent doesn't switch its abilities off, unless they say so",
			outcomeOf(e.Subject, "keeps its abilities", ability.AbilityAspect, changed, 0))
	case f.is(ability.CreatureAttacks):
		return n.attackReasons(f)
	}
	return nil
}

// worksTapped reports whether an ability is a static one that doesn't ask for its permanent to be untapped.
func worksTapped(h board.Held) bool {
	tapping := hasSuch(h.Ability, func(status card.Statuses) bool { return status.Has(card.Tapped) })
	return h.Keyword.Name == "" && len(h.Statics) > 0 && !tapping && !slices.ContainsFunc(h.Statics, has[ability.Entering])
}

// guardOf is the keyword that keeps a permanent from being targeted, or empty.
func guardOf(state *board.State) string {
	for _, keyword := range []ability.KeywordName{"shroud", "hexproof", "protection", "ward"} {
		if state.Has(keyword) {
			return string(keyword)
		}
	}
	return ""
}

func isSummoningSick(known *board.Known) bool {
	return known.Sick && known.In(card.Battlefield) && known.State.Types.Has(card.Creature) && !known.State.Has("haste")
}

// byStateBasedAction reports whether a permanent leaves by a state-based action, and not by what has just resolved.
func (n *Narrator) byStateBasedAction(leaving fact) bool {
	return slices.ContainsFunc(n.facts()[:leaving.index], func(f fact) bool {
		return f.report == leaving.report && f.consequence != nil && f.consequence.StateBased && f.consequence.Object == leaving.event.Subject
	})
}

// attackReasons says why an attack is legal, where the creature is new to its controller or an effect seems to send it elsewhere.
func (n *Narrator) attackReasons(f fact) []reason {
	known, name := f.event.Known, n.short(f.event.Subject)
	say := func(level surprise, kind PointKind, rule cite.Rule, text, whom string) []reason {
		attacks := outcomeOf(known.ID, "can attack"+whom, ability.StatusAspect, changed-1, 0)
		return []reason{because(level, kind, rule, text, known.ID).so(attacks)}
	}
	if status, _ := n.Status(known.ID); status.Has(card.Goaded) && len(n.Now.Seats()) > 2 && n.attackingCosts() {
		text := "a player never has to pay a cost in order to meet a requirement such as goad"
		return say(subtle, 0, cite.AttackRequirements, text, " "+n.short(f.event.Source))
	}
	for _, e := range n.Now.Effects {
		_, requires := e.Effect.(ability.MustAttack)
		if requires && n.Now.Object(e.Scope.Self).Left > e.Timestamp && n.Now.IsPlayer(f.event.Source) {
			text := n.spoken(e.Scope.Self) + " is gone, and a requirement to attack counts only as far as it can be met"
			return say(subtle, 0, cite.AttackRequirements, text, " "+n.short(f.event.Source))
		}
	}
	came := slices.ContainsFunc(n.facts()[:f.index], func(other fact) bool {
		return (other.enters() || other.is(ability.ControlChanges)) && other.event.Subject == known.ID
	})
	switch text := n.short(known.State.Controller) + " has controlled " + name + " since the turn began"; {
	case known.Sick && known.State.Has("haste"):
		return say(notable, SummoningSickness, cite.SummoningSickness, name+" has haste, so it needn't wait a turn to attack", "")
	case !known.Sick && came:
		reasons := say(notable, SummoningSickness, cite.SummoningSickness, text, "")
		reasons[0].results[0].weight = worthAsking
		return reasons
	case !known.Sick && !known.Printed.Whole.Types.Has(card.Creature):
		return say(expected, SummoningSickness, cite.SummoningSickness, text, "")
	}
	return nil
}

// attackingCosts reports whether an effect sets a price on some attack.
func (n *Narrator) attackingCosts() bool {
	for rule := range board.Rules[ability.CantAttack](n.Now.View, new(board.Doubts)) {
		if rule.Effect.Unless != nil {
			return true
		}
	}
	return false
}

// splitSecondReasons says why something went on the stack, or was done, while a spell with split second was there.
func (n *Narrator) splitSecondReasons(f fact) []reason {
	stack, what := f.report.Stack, ""
	switch verb := n.verbOf(f); {
	case f.move != nil && !f.resolves():
		stack, what = f.move.Stack, "triggered abilities"
	case f.isStep() && verb == scenario.TapsForMana:
		what = "mana abilities"
	case f.isStep() && verb == scenario.TurnsFaceUp:
		what = "special actions"
	default:
		return nil
	}
	for _, item := range stack {
		if item.IsSpell() && n.Now.State(item.Source).Has("split second") {
			return []reason{because(puzzling, 0, cite.SplitSecond, "split second doesn't stop "+what, item.Source)}
		}
	}
	return nil
}
