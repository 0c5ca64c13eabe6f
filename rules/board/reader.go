package board

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/pace"
)

// A Reader answers questions about a view in one scope, and gathers the doubts behind its answers.
type Reader struct {
	*View
	Scope
	Doubts *Doubts
	// CheckingDuration says that the reader asks whether a "for as long as" still holds.
	CheckingDuration bool
	// Findings, if it is not nil, keeps the results of searches.
	Findings *Findings

	candidate ID
	item      *StackItem // the ability whose source is pinned
	pinned    *Known     // stands in for its object
	recalling bool       // pinned is last known information
	former    ID         // the object that is being judged as it was in an earlier life
}

// Read is a reader that adds the doubts it meets to doubts.
func (v *View) Read(scope Scope, doubts *Doubts) *Reader {
	return &Reader{View: v, Scope: scope, Doubts: doubts}
}

// Look is an object and its state, for reading these aspects of it.
func (r *Reader) Look(id ID, aspects ability.Aspects) (*Object, *State) {
	pace.Tick(1)
	r.Effort++
	if r.Reading != nil {
		r.Reading.note(id, aspects)
	}
	o, s := r.objects[id], r.States[id]
	if r.pinned != nil && r.pinned.ID == id {
		o, s = r.pinned.Object, &r.pinned.State
	}
	if s.AspectDoubts != nil || r.Everywhere != nil {
		if aspects != 0 {
			aspects |= ability.ZoneAspect
		}
		n := len(s.AspectDoubts) + len(r.Everywhere)
		r.Effort += n + n*n/16 // each is compared with the doubts so far
		r.Doubts.inherit(s.AspectDoubts, aspects)
		r.Doubts.inherit(r.Everywhere, aspects)
	}
	return o, s
}

// As is a reader that sees one object as it was.
func (r *Reader) As(known *Known) *Reader {
	if known == nil {
		return r
	}
	then := *r
	then.pinned, then.recalling = known, false
	return &then
}

// For is a reader in which [ability.Each] is id.
func (r *Reader) For(id ID) *Reader {
	each := *r
	each.Each = id
	return &each
}

var noResolution Resolution

// resolution is the resolution so far; a static ability has an empty one.
func (r *Reader) resolution() *Resolution {
	if r.Resolution == nil {
		return &noResolution
	}
	r.Doubts.Add(r.ReferenceDoubts...)
	return r.Resolution
}

// Chosen is the latest choice of that kind made for this ability or one linked to it.
// Without one the choice is undefined, and whatever refers to it does nothing (607.5a).
func (r *Reader) Chosen(kind ability.ChoiceKind) (Choice, bool) {
	if r.Resolution != nil {
		if c, ok := r.latest(r.Choices, kind, r.Link); ok {
			return c, c.Open == nil
		}
	}
	self, _ := r.Recalling(ability.Self{}, r.Self).Look(r.Self, ability.EnteringAspect) // unread text about a choice has this aspect
	c, ok := r.latest(self.Choices, kind, r.Link)
	if !ok && r.Grantor != None {
		c, ok = r.latest(r.objects[r.Grantor].Choices, kind, r.States[r.Grantor].Link)
	}
	if !ok && r.Grantor == None && !r.choosesItself() {
		r.unknown() // some text that we don't link makes the choice
	}
	return c, ok && c.Open == nil
}

func (r *Reader) choosesItself() bool {
	chooses := func(a *ability.Ability) bool {
		return (ability.Contains[ability.Choose](a) || ability.Contains[ability.Roll](a)) && !ability.Contains[ability.Unread](a)
	}
	copiable := r.States[r.Self].Copiable
	return copiable == nil || chooses(r.Ability) || slices.ContainsFunc(copiable.Abilities, func(h Held) bool { return chooses(h.Ability) })
}

func (r *Reader) latest(choices []Choice, kind ability.ChoiceKind, link Timestamp) (Choice, bool) {
	for i := len(choices) - 1; i >= 0; i-- {
		if c := choices[i]; c.Kind == kind && c.Link == link {
			if c.Open != nil {
				r.Doubts.Add(*c.Open)
			}
			return c, true
		}
	}
	return Choice{}, false
}

// Arriving is the cards that s describes in the zone which they are entering from, as they are there: they have not left it (614.12).
func (r *Reader) Arriving(s ability.Selector) (cards []*Known) {
	if parts, several := s.(ability.Union); several {
		for _, part := range parts {
			cards = append(cards, r.Arriving(part)...)
		}
	}
	all, ok := s.(ability.All)
	if !ok || r.Newcomer == None {
		return cards
	}
	for _, o := range r.View.Objects() {
		from := o.Zone
		if from == card.Battlefield {
			from = o.From
		}
		if o.ID != r.Newcomer && o.PartOf != o.ID || o.Status.Has(card.Cast) || from&all.Zones&(card.Graveyard|card.Exile) == 0 {
			continue
		}
		if known := asCard(o, from); r.As(known).Includes(all, o.ID) {
			cards = append(cards, known)
		}
	}
	return cards
}

// asCard is an object as it is printed, in a zone other than the battlefield.
func asCard(o *Object, zone card.Zones) *Known {
	there := *o
	there.Incarnation = Incarnation{Zone: zone, Controller: o.Owner}
	return &Known{Object: &there, State: *o.Printed.Untouched(o.Printed.Whole, o.Owner)}
}
