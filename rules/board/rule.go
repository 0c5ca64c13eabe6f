package board

import (
	"iter"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/topic"
)

// A Rule is an effect of one kind that is not applied in the layers, with a reader in its scope.
type Rule[T ability.Effect] struct {
	*Reader
	Effect    T
	Text      string
	Timestamp Timestamp
	condition ability.Condition
	zones     card.Zones
}

// Rules yields the effects of type T, from static abilities and resolved spells alike, oldest first
// (613.10, 613.11). Their conditions are not yet checked: ask each one Covers or InForce.
func Rules[T ability.Effect](v *View, doubts *Doubts) iter.Seq[Rule[T]] {
	return func(yield func(Rule[T]) bool) {
		for _, r := range v.gather().rules {
			if effect, ok := r.Effect.(T); ok && !yield(Rule[T]{v.Read(r.scope, doubts), effect, r.Text, r.timestamp, r.If, r.Zones}) {
				return
			}
		}
	}
}

// InForce reports whether the effect's condition holds.
func (r Rule[T]) InForce() bool {
	if r.Resolution == nil {
		source, _ := r.Look(r.Self, ability.AbilityAspect)
		return source.Functions(r.zones) && r.Holds(r.condition)
	}
	r.Doubts.Add(r.ReferenceDoubts...)
	return r.Holds(r.condition)
}

// Covers reports whether the effect is in force and s, one of its selectors, includes id.
func (r Rule[T]) Covers(s ability.Selector, id ID) bool {
	return r.Includes(s, id) && !r.isNewObject(s, id) && r.InForce()
}

// isNewObject reports whether id has become a new object since a resolved effect singled it out (400.7).
func (r Rule[T]) isNewObject(s ability.Selector, id ID) bool {
	return r.Resolution != nil && s != nil && refers(s) && (r.objects[id].Arrived > r.Timestamp || r.HasLost(s))
}

// HasLost reports whether s names what was another object already when this effect or delayed ability was made (400.7).
func (s Scope) HasLost(of ability.Selector) bool {
	if s.Resolution == nil {
		return false
	}
	return s.SourceLost && of == (ability.Self{}) || s.ThatLost != nil && of == (ability.That{}) && slices.Equal(s.ThatLost, s.That)
}

// HasUnreadRule reports whether [Rules] has any unread effect. Most boards have none.
func (v *View) HasUnreadRule() bool { return v.gather().unread }

// UnreadEffectsOn is the doubts from unread static abilities that could interfere when one of these aspects
// of id comes into play: as it enters, moves, makes mana, gets counters or is dealt damage.
func (v *View) UnreadEffectsOn(id ID, aspects ability.Aspects) Doubts {
	var doubts Doubts
	doubts.inherit(v.UnreadEffectReach(id, aspects), ability.EveryAspect)
	return doubts
}

// UnreadEffectReach is UnreadEffectsOn, with all that each of those abilities could change.
func (v *View) UnreadEffectReach(id ID, aspects ability.Aspects) []AspectDoubt {
	if !v.HasUnreadRule() {
		return nil
	}
	var aspectDoubts []AspectDoubt
	var doubts Doubts
	for r := range Rules[ability.Unread](v, &doubts) {
		doubts = nil
		if r.Effect.Replaces == nil && r.Effect.Aspects&aspects != 0 && (r.Covers(r.Effect.Within, id) || doubts.Unsure()) {
			doubts = nil
			r.Unread(r.Effect.Text)
			aspectDoubts = WithDoubts(aspectDoubts, r.Effect.Reach(), doubts...)
		}
	}
	return aspectDoubts
}

// Forbids finds an effect that stops this happening to id, and gives its source.
func (v *View) Forbids(what ability.Prohibition, id ID, doubts *Doubts) (ID, bool) {
	return v.ForbidsCausing(what, id, None, doubts)
}

// ForbidsCausing is Forbids for what a spell or ability of this player's would cause.
func (v *View) ForbidsCausing(what ability.Prohibition, id, player ID, doubts *Doubts) (ID, bool) {
	for r := range Rules[ability.Forbid](v, doubts) {
		if r.Effect.What == what && r.IsCause(r.Effect.By, player) && r.Covers(r.Effect.Whom, id) {
			return r.Self, true
		}
	}
	return None, false
}

// Goaded reports whether an effect keeps id goaded. It may be asked while the layers are applied.
func (r *Reader) Goaded(id ID) bool {
	for _, e := range r.Effects {
		if goading, ok := e.Effect.(ability.Goading); ok && r.objects[id].Arrived < e.Timestamp &&
			r.Read(*e.Scope, r.Doubts).Includes(goading.Whom, id) {
			return true
		}
	}
	for _, o := range r.Objects() {
		for _, held := range r.States[o.ID].Abilities {
			for _, static := range held.Statics {
				if unread, ok := static.Effect.(ability.Unread); ok && o.Functions(static.Zones) && topic.Goad.In(unread.Text) {
					r.Read(r.ScopeOf(o.ID, held), r.Doubts).Unread(unread.Text)
				}
				goading, ok := static.Effect.(ability.Goading)
				if !ok || !o.Functions(static.Zones) {
					continue
				}
				if source := r.Read(r.ScopeOf(o.ID, held), r.Doubts); source.Includes(goading.Whom, id) && source.Holds(static.If) {
					return true
				}
			}
		}
	}
	return false
}

// UnreadReplacing is the doubts from unread replacement effects that wait for events of this kind.
func (v *View) UnreadReplacing(kind ability.EventKind) (doubts Doubts) {
	for r := range Rules[ability.Unread](v, &doubts) {
		if slices.ContainsFunc(r.Effect.Replaces, func(e ability.Event) bool { return e.Kind == kind }) && r.InForce() {
			r.Unread(r.Effect.Text)
		}
	}
	return doubts
}
