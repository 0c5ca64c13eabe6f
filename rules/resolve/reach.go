package resolve

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/event"
	"moonglass/rules/layers"
	"moonglass/rules/topic"
)

// ruleAspects is what an effect on the rules, or a delayed trigger, could come to change.
const ruleAspects = ability.ManaAspect | ability.ActivationAspect | ability.EnteringAspect | ability.TriggerAspect | ability.CombatAspect

// reach is what an instruction can change, and of which objects or players; nil means any.
func reach(action ability.Action) (ability.Aspects, ability.Selector) {
	var aspects ability.Aspects
	switch a := action.(type) {
	case ability.Inert, ability.Pay, ability.Roll, ability.Reveal, ability.Reflexive, ability.Choose, ability.Note, ability.NoteMana,
		ability.Announce, ability.Venture,
		ability.FlipCoin, ability.Vote, ability.Clash, ability.Shuffle, ability.TakeSides, ability.CounterSpell, ability.ChangeTargets,
		ability.CopySpell:
		return 0, ability.Self{}
	case ability.Scry:
		if !a.Surveil {
			return 0, ability.Self{}
		}
		return ability.ZoneAspect, ability.All{Zones: card.Library}
	case ability.BringIn:
		if a.To&(card.Battlefield|card.Command) != 0 {
			return ability.EveryAspect, nil
		}
		return ability.ZoneAspect, ability.You{}
	case ability.Dig:
		return ability.ZoneAspect, ability.All{Zones: card.Library | card.Exile}
	case ability.Unread:
		aspects = a.Reach()
		if topic.Killing.In(a.Text) { // it may kill, or use up a shield
			aspects |= ability.ZoneAspect
		}
		if topic.Fighting.In(a.Text) {
			aspects |= ability.ZoneAspect | event.CounterAspects("")
		}
	case ability.Establish:
		aspects = ruleAspects | ruledAspects(a.Effect)
		if continuous, ok := a.Effect.(*ability.Continuous); ok {
			aspects = layers.Writes(continuous.Changes...)
			if mayShrink(continuous) {
				aspects |= ability.LifeAspect
			}
		}
	case ability.Move, ability.Draw, ability.CreateToken, ability.MeldWith, ability.EnterNowhere:
		aspects = ability.ZoneAspect
	case ability.Tap, ability.Untap, ability.TapProducers, ability.SetLevel, ability.Pair, ability.EnterTapped, ability.EnterUntapped:
		aspects = ability.StatusAspect
	case ability.Damage, ability.Fight, ability.Regenerate, ability.ChangeLife, ability.ExchangeLife:
		aspects = ability.LifeAspect
	case ability.ExchangeControl, ability.EnterUnder:
		aspects = ability.ControlAspect

	case ability.AsItEnters, ability.EnterAsCopy:
		aspects = ability.CopiableAspects | event.CounterAspects("")
	case ability.SkipTurn, ability.ExtraTurn:
		aspects = ability.StatusAspect | ability.ActivationAspect
	case ability.LoseGame, ability.WinGame:
		aspects = ability.GameAspect
	case ability.AddPhases, ability.Reselect:
		aspects = ability.CombatAspect
	case ability.IncreaseSpeed, ability.TakeInitiative:
		aspects = ability.StatusAspect
	case ability.AddMana:
		aspects = ability.ManaAspect
	case ability.LoseMana:
		aspects = ability.ManaAspect | ability.LifeAspect
	case ability.Attach:
		aspects = ability.AttachmentAspect
	case ability.Transform:
		aspects = event.StatusAspects(card.Transformed)
	case ability.PhaseOutUntil:
		aspects = event.StatusAspects(card.PhasedOut)
	case ability.SetStatus:
		aspects = event.StatusAspects(a.Status)
	case ability.PutCounters:
		aspects = event.CounterAspects(a.Counters.Kind)
	case ability.RemoveCounters:
		aspects = event.CounterAspects(a.Counters.Kind)
	case ability.MoveCounters:
		aspects = event.CounterAspects(a.Counters.Kind)
	case ability.EnterWithCounters:
		aspects = event.CounterAspects(a.Counters.Kind)
	case ability.CopyCounters:
		aspects = event.CounterAspects(a.Kind)
	case ability.DividedShield:
		aspects = ruleAspects | ability.LifeAspect
	case ability.TurnDoor:
		aspects = ability.CopiableAspects | ability.StatusAspect
	case ability.Proliferate, ability.AnotherCounter:
		aspects = event.CounterAspects("")
	default:
		return ability.EveryAspect, nil
	}
	return aspects, ability.Operand(action)
}

// ruledAspects is what an effect on the rules shows in later, when nothing asks any more whether it is there.
func ruledAspects(effect ability.Effect) ability.Aspects {
	switch e := effect.(type) {
	case ability.DamageReplacement:
		return ability.LifeAspect
	case ability.Forbid:
		if e.What == ability.UntappingInUntapStep {
			return ability.StatusAspect
		}
	}
	return 0
}

// mayShrink reports whether an effect could lower a toughness, and so kill.
func mayShrink(c *ability.Continuous) bool {
	return slices.ContainsFunc(c.Changes, func(change ability.Change) bool {
		if modify, ok := change.(ability.ModifySize); ok {
			n, fixed := modify.Toughness.(ability.Number)
			return !fixed || n < 0
		}
		return change.Layer() >= ability.SetSizeLayer
	})
}
