package board

import (
	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// A Sieve rules out at a glance most of the objects that a selector does not pick out.
type Sieve struct {
	zones      card.Zones
	types      card.Types   // of which it needs one, unless that is zero
	subtype    card.Subtype // that it needs, unless that is zero
	controller ID           // that it needs, unless that is None
}

// Sieve is the sieve of a selector.
func (r *Reader) Sieve(s ability.Selector) Sieve {
	if all, ok := s.(ability.All); ok {
		return r.sieve(all)
	}
	return Sieve{zones: card.EveryZone}
}

func (r *Reader) sieve(all ability.All) Sieve {
	needs := Sieve{zones: zonesOf(all)}
	var doubted ability.Aspects
	for _, t := range r.Everywhere {
		doubted |= t.Aspects
	}
	if doubted&ability.ZoneAspect == 0 {
		r.narrow(&needs, all.Filter, doubted)
	}
	return needs
}

// narrow adds what a filter needs, unless that is among the aspects which are in doubt about every object.
func (r *Reader) narrow(needs *Sieve, filter ability.Filter, doubted ability.Aspects) {
	switch f := filter.(type) {
	case ability.And:
		for _, part := range f {
			r.narrow(needs, part, doubted)
		}
	case ability.IsType:
		if doubted&ability.TypeAspect == 0 {
			needs.types = f.Types
		}
	case ability.IsSubtype:
		if doubted&ability.TypeAspect == 0 {
			needs.subtype = f.Subtype
		}
	case ability.ControlledBy:
		_, yours := f.Players.(ability.You)
		if yours && doubted&ability.ControlAspect == 0 && r.pinned == nil && r.States[r.Self].AspectDoubts == nil {
			needs.controller = r.you()
		}
	}
}

// Stops reports whether an object is not picked out, beyond doubt.
func (s *Sieve) Stops(o *Object, state *State) bool {
	return state.AspectDoubts == nil &&
		(s.controller != None && state.Controller != s.controller || s.types != 0 && state.Types&s.types == 0 || o.Zone&s.zones == 0 ||
			s.subtype.Kind != 0 && !state.Subtypes.Has(s.subtype))
}
