package board

import (
	"iter"

	"moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/cite"
)

// An Activatable is one activated ability of one object.
type Activatable struct {
	Source    ID
	Held      Held
	Activated *ability.Activated
}

// Activatables yields the activated abilities that an object has, wherever they function.
func (v *View) Activatables(id ID) iter.Seq[Activatable] {
	return func(yield func(Activatable) bool) {
		for _, held := range v.States[id].Abilities {
			for _, activated := range held.Activated {
				if !yield(Activatable{id, held, activated}) {
					return
				}
			}
		}
	}
}

// An Obstacle is why an ability can't be activated now. The zero value is none.
type Obstacle struct {
	Reason string // a phrase to follow "it can't be activated:"
	Rule   cite.Rule
	Source ID     // of the effect that locks it, if any
	Text   string // that effect's words
}

// Obstacle judges an activation by a player on zone, {T}, {Q}, summoning sickness, loyalty and
// effects that forbid it. Other costs, timing and the ability's own restrictions are left out.
func (v *View) Obstacle(a Activatable, player ID, doubts *Doubts) Obstacle {
	r := v.Read(v.ScopeOf(a.Source, a.Held), doubts)
	o, state := r.Look(a.Source, ability.AbilityAspect|ability.ZoneAspect|ability.ControlAspect|ability.ActivationAspect)
	doubts.Add(v.UnreadEffectsOn(a.Source, ability.ActivationAspect)...)
	cost := a.Activated.Cost
	if cost.Tap || cost.Untap {
		r.Look(a.Source, ability.StatusAspect|ability.TypeAspect)
	}
	switch {
	case o.Status.Has(card.PhasedOut):
		return Obstacle{Reason: "it is phased out", Rule: cite.PhasingOut}
	case !o.Functions(a.Activated.Zones):
		return Obstacle{Reason: "the ability doesn't function in this zone", Rule: cite.WhereAbilitiesWork}
	case state.Controller != player && !a.Activated.AnyPlayer:
		return Obstacle{Reason: "only its controller can activate it", Rule: cite.Activating}
	case !r.Includes(a.Activated.OnlyBy, player):
		return Obstacle{Reason: "its own words let only another player activate it", Rule: cite.Activating}
	case cost.Tap && o.Status.Has(card.Tapped):
		return Obstacle{Reason: "it is already tapped", Rule: cite.TapSymbol}
	case cost.Untap && !o.Status.Has(card.Tapped):
		return Obstacle{Reason: "it is already untapped", Rule: cite.UntapSymbol}
	case (cost.Tap || cost.Untap) && v.SummoningSick(a.Source) && !v.actsWithHaste(a.Source, doubts):
		return Obstacle{Reason: "it is summoning sick", Rule: cite.SummoningSickness}
	}
	if cost.Loyalty != nil {
		if obstacle := r.loyaltyObstacle(a); obstacle != (Obstacle{}) {
			return obstacle
		}
	}
	for lock := range Rules[ability.CantActivate](v, doubts) {
		e := lock.Effect
		locked, mayBeManaAbility := e.Kinds&a.Activated.Kind() != 0, e.Kinds&ability.ManaAbility == 0 &&
			ability.Contains[ability.Unread](a.Activated.Body)
		if !locked && !mayBeManaAbility || !cost.Tap && e.TapOnly || !lock.Includes(e.By, player) || !lock.Covers(e.Of, a.Source) {
			continue
		}
		if mayBeManaAbility {
			v.Read(v.ScopeOf(a.Source, a.Held), doubts).doubtManaAbility(a.Activated)
		}
		if locked {
			return Obstacle{Reason: "an effect forbids it", Rule: cite.ProhibitedActivation, Source: lock.Self, Text: lock.Text}
		}
	}
	return Obstacle{}
}

// doubtManaAbility notes the unread words that may make an ability a mana ability, or keep it from being one (605.1a).
func (r *Reader) doubtManaAbility(a *ability.Activated) {
	for unread := range ability.Nodes[ability.Unread](a.Body) {
		if unread.Aspects&ability.ManaAspect != 0 || a.Kind() == ability.ManaAbility {
			r.Unread(unread.Text)
		}
	}
}

// Restriction judges the ability's own "activate only" words, timing aside (602.5b).
func (v *View) Restriction(a Activatable, doubts *Doubts) Obstacle {
	if _, free := v.FreeInstance(a, doubts); !free {
		return Obstacle{Reason: "it has been activated as often as it allows", Rule: cite.ActivationRestriction}
	}
	if !v.Read(v.ScopeOf(a.Source, a.Held), doubts).Holds(a.Activated.OnlyIf) {
		return Obstacle{Reason: `its "activate only if" condition is not met`, Rule: cite.ProhibitedActivation}
	}
	return Obstacle{}
}

// SummoningSick reports whether id is a creature that rule 302.6 holds back.
func (v *View) SummoningSick(id ID) bool {
	o, state := v.Object(id), v.State(id)
	return o.Zone == card.Battlefield && state.Types.Has(card.Creature) && (o.Sick || o.LastController != state.Controller) &&
		!state.Has(ability.Haste)
}

func (v *View) actsWithHaste(id ID, doubts *Doubts) bool {
	for r := range Rules[ability.AsThoughHaste](v, doubts) {
		if r.Covers(r.Effect.Of, id) {
			return true
		}
	}
	return false
}

func (r *Reader) loyaltyObstacle(a Activatable) Obstacle {
	o := r.object(a.Source, ability.CounterAspect)
	left := 1
	for limit := range Rules[ability.LoyaltyLimit](r.View, r.Doubts) {
		if limit.Covers(limit.Effect.Of, a.Source) {
			left = max(left, limit.Effect.Times)
		}
	}
	for _, use := range o.Uses {
		if use.Loyalty && use.Turn == r.Turn {
			left--
		}
	}
	switch {
	case left <= 0:
		return Obstacle{Reason: "a loyalty ability of this permanent was already activated this turn", Rule: cite.LoyaltyTiming}
	case o.Count(card.Loyalty)+r.Amount(a.Activated.Cost.Loyalty) < 0:
		return Obstacle{Reason: "it has too few loyalty counters", Rule: cite.TooLittleLoyalty}
	}
	return Obstacle{}
}
