package board

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

var adventure = card.NewSubtype("Adventure", card.SpellType)

// Passes reports whether an object or player passes f; a nil f passes anything.
func (r *Reader) Passes(f ability.Filter, id ID) bool {
	switch f := f.(type) {
	case nil:
		return true
	case ability.And:
		return r.passesEach(f, false, id)
	case ability.Or:
		return r.passesEach(f, true, id)
	case ability.Not:
		return !r.Passes(f.Filter, id)
	case ability.IsType:
		return r.state(id, ability.TypeAspect).Types&f.Types != 0
	case ability.IsSubtype:
		return r.state(id, ability.TypeAspect).Subtypes.Has(f.Subtype)
	case ability.IsColor:
		return r.state(id, ability.ColorAspect).Colors&f.Colors != 0
	case ability.IsNamed:
		return r.isNamed(id, f.Name)
	case ability.IsChosen:
		return r.isChosen(id, f.Kind)
	case ability.IsToken:
		return r.object(id, 0).Token
	case ability.IsDoubleFaced:
		return !r.IsPlayer(id) && r.object(id, 0).Printed.Card.Layout.DoubleFaced()
	case ability.IsPlayer:
		return r.IsPlayer(id)
	case ability.IsOpponent:
		return r.IsPlayer(id) && id != r.you()
	case ability.Is:
		another := id == r.former && id != None && !ability.Contains[ability.All](f.Selector)
		return r.Includes(f.Selector, id) && !another && !(f.Selector == ability.Self{} && r.hasComeBack(id))
	case ability.InZone:
		return r.isIn(f.Zones, id)
	case ability.CameFrom:
		return r.object(id, ability.ZoneAspect).From&f.Zones != 0
	case ability.ArrivedThisTurn:
		return r.object(id, ability.ZoneAspect).ArrivedTurn == r.Turn
	case ability.HasStatus:
		return r.object(id, ability.StatusAspect).Status&f.Statuses != 0 || f.Statuses&card.Goaded != 0 && r.Goaded(id)
	case ability.HasKeyword:
		return r.state(id, ability.AbilityAspect).HasKeyword(f.Keyword)
	case ability.HasAbility:
		return slices.ContainsFunc(r.state(id, ability.AbilityAspect).Abilities, func(h Held) bool {
			for _, a := range h.Activated {
				r.Read(Scope{Self: id}, r.Doubts).doubtManaAbility(a)
			}
			if f.TapOnly {
				return slices.ContainsFunc(h.Activated, func(a *ability.Activated) bool { return a.Cost.Tap })
			}
			// 605.1b.
			return h.Kinds()&f.Kinds != 0 || f.Kinds == ability.ManaAbility && slices.ContainsFunc(h.Triggered, (*ability.Triggered).IsManaAbility)
		})
	case ability.HasVariableCost:
		return r.state(id, ability.CostAspect).Cost.HasX()
	case ability.ControlledBy:
		return r.Includes(f.Players, r.state(id, ability.ControlAspect).Controller)
	case ability.OwnedBy:
		return r.Includes(f.Players, r.object(id, 0).Owner)
	case ability.ProtectedBy:
		return r.Passes(ability.IsType{Types: card.Battle}, id) && r.Includes(f.Players, r.DefenderOf(id))
	case ability.OfAnyChosenType:
		return r.ofAnyChosenType(id)
	case ability.AttachedTo:
		return r.isAttached(id, f)
	case ability.CanBear:
		return slices.ContainsFunc(r.Select(f.What), func(what ID) bool { return what != id && r.canBear(id, what) })
	case ability.Departed:
		return r.departed(id, f)
	case ability.Bears:
		return r.bears(id, f.Filter)
	case ability.IsPaired:
		return r.object(id, ability.StatusAspect).Partner != None
	case ability.Shares:
		return r.shares(id, f)
	case ability.Targets:
		return r.targets(id, f)
	case ability.CastAsInstant:
		casting := r.object(id, 0).Casting
		return casting != nil && casting.AsInstant
	case ability.HasAdventure:
		return r.hasAdventure(id)
	case ability.HasCost:
		return slices.Equal(r.state(id, ability.CostAspect).Cost, f.Cost)
	case ability.CreatedWith:
		self, _ := r.Recalling(ability.Self{}, r.Self).Look(r.Self, 0)
		token := r.object(id, 0)
		if token.Token && token.Creator == None && token.Arrived > self.Arrived { // a step made it outright
			return r.confirmed(id, "created with")
		}
		return token.Creator == r.Self && token.Arrived > self.Arrived
	case ability.InCombat:
		return r.inCombat(id, f)
	case ability.KeptSinceTurnBegan:
		return !r.object(id, ability.ControlAspect).Sick
	case ability.HasDealtDamage:
		return r.object(id, 0).DealtDamage
	case ability.CameSinceUpkeep:
		return r.cameSinceUpkeep(id)
	case ability.Confirmed:
		return r.confirmedUnless(id, f.Text, f.Presumed != nil && r.Holds(f.Presumed))
	case ability.Where:
		inner := *r
		inner.candidate = id
		return inner.Holds(f.Condition)
	}
	r.unknown()
	return false
}

// passesEach is decidedBy for filters. It goes straight through them as long as there is no doubt, as there seldom is.
func (r *Reader) passesEach(filters []ability.Filter, decisive bool, id ID) bool {
	if *r.Doubts == nil {
		for len(filters) > 0 {
			passed := r.Passes(filters[0], id)
			if *r.Doubts != nil {
				first := *r.Doubts
				*r.Doubts = nil
				return r.decidedBy(decisive, len(filters), func(i int) bool {
					if i == 0 {
						*r.Doubts = first
						return passed
					}
					return r.Passes(filters[i], id)
				})
			}
			if passed == decisive {
				return decisive
			}
			filters = filters[1:]
		}
		return !decisive
	}
	return r.decidedBy(decisive, len(filters), func(i int) bool { return r.Passes(filters[i], id) })
}

// decidedBy reports whether any of n tests gives decisive, as "or" does with true; otherwise it gives the
// opposite. One that does so beyond doubt, or on assumptions alone, clears the doubts of the others.
func (r *Reader) decidedBy(decisive bool, n int, test func(int) bool) bool {
	earlier, result := *r.Doubts, !decisive
	var met, assumed Doubts
	for i := range n {
		*r.Doubts = nil
		if test(i) == decisive {
			result = decisive
			if *r.Doubts == nil {
				*r.Doubts = earlier
				return decisive
			}
			if assumed == nil && !r.Doubts.Unsure() {
				assumed = *r.Doubts
			}
		}
		met = merged(met, *r.Doubts)
	}
	if assumed != nil {
		met = assumed
	}
	*r.Doubts = merged(earlier, met)
	return result
}

func (r *Reader) object(id ID, aspects ability.Aspects) *Object {
	o, _ := r.Look(id, aspects)
	return o
}

func (r *Reader) state(id ID, aspects ability.Aspects) *State {
	_, s := r.Look(id, aspects)
	return s
}

func (r *Reader) canBear(id, what ID) bool {
	state := r.state(what, ability.AbilityAspect|ability.TypeAspect)
	if !state.Subtypes.Has(card.Aura) {
		return r.Passes(ability.IsType{Types: card.Creature}, id)
	}
	aura := r.Read(Scope{Self: what, You: state.Controller}, r.Doubts)
	for enchant := range Own[ability.Enchant](&state.Characteristics) {
		if !aura.Includes(enchant.What, id) {
			return false
		}
	}
	return true
}

// hasAdventure reads the printed card, and asks about a copy, which has its original's (715.2b).
func (r *Reader) hasAdventure(id ID) bool {
	o, s := r.Look(id, ability.NameAspect)
	switch {
	case o.Printed == nil || o.Status.Has(card.FaceDown):
		return false
	case o.Token && o.Printed.Card.Layout != card.Token ||
		!slices.ContainsFunc(o.Printed.Faces, func(f *Copiable) bool { return strings.Contains(s.Name, f.Name) }):
		return r.confirmed(id, "has an Adventure")
	}
	return o.Printed.Card.Layout == card.Inset && o.Printed.Faces[1].Subtypes.Has(adventure)
}

func (r *Reader) isNamed(id ID, name string) bool {
	state := r.state(id, ability.NameAspect)
	return strings.EqualFold(state.Name, name) ||
		slices.ContainsFunc(state.Names(), func(own string) bool { return strings.EqualFold(own, name) }) ||
		state.AllNames && r.namesCreatureCard(id, name)
}

func (r *Reader) isChosen(id ID, kind ability.ChoiceKind) bool {
	choice, ok := r.Chosen(kind)
	if !ok {
		return false
	}
	switch kind {
	case ability.ChooseColor:
		return r.Passes(ability.IsColor{Colors: choice.Colors}, id)
	case ability.ChooseSubtype:
		return r.Passes(ability.IsSubtype{Subtype: choice.Subtype}, id)
	case ability.ChooseCardType:
		return r.Passes(ability.IsType{Types: choice.Types}, id)
	case ability.ChooseName:
		return r.isNamed(id, choice.Word)
	case ability.ChooseNumber:
		return r.state(id, ability.CostAspect).ManaValue == choice.Number
	case ability.ChooseEntity:
		return slices.Contains(choice.Who, id)
	}
	r.unknown()
	return false
}

func (r *Reader) ofAnyChosenType(id ID) bool {
	return slices.ContainsFunc(r.resolution().Choices, func(c Choice) bool {
		if c.Open != nil {
			r.Doubts.Add(*c.Open)
		}
		return c.Kind == ability.ChooseSubtype && c.Open == nil && r.Passes(ability.IsSubtype{Subtype: c.Subtype}, id)
	})
}
