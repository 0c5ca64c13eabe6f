package explain

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

// A query is what an "expect" line asks about an object or player. It never holds the value that the line expects.
type query struct {
	subject  board.ID
	fact     scenario.Fact
	keywords []string      // that the subject may have
	statuses card.Statuses // likewise
	last     bool          // no event comes after it, so it is about the game as it now is
}

func queryOf(id board.ID, fact scenario.Fact) query { return query{subject: id, fact: fact} }

// queriedAspects is what each fact is about.
var queriedAspects = map[scenario.Fact]ability.Aspects{
	scenario.FactSize: ability.SizeAspect, scenario.FactType: ability.TypeAspect, scenario.FactIs: ability.TypeAspect,
	scenario.FactColors: ability.ColorAspect, scenario.FactName: ability.NameAspect, scenario.FactHas: ability.AbilityAspect,
	scenario.FactNoAbilities: ability.AbilityAspect, scenario.FactController: ability.ControlAspect, scenario.FactZone: ability.ZoneAspect,
	scenario.FactTapped: ability.StatusAspect, scenario.FactStatus: ability.StatusAspect, scenario.FactAttached: ability.AttachmentAspect,
	scenario.FactCounters: ability.CounterAspect, scenario.FactTapsFor: ability.ManaAspect, scenario.FactCouldProduce: ability.ManaAspect,
	scenario.FactPool: ability.ManaAspect, scenario.FactLife: ability.LifeAspect, scenario.FactDamage: ability.LifeAspect,
	scenario.FactHand: ability.ZoneAspect, scenario.FactLost: ability.StatusAspect, scenario.FactManaValue: ability.NameAspect,
}

func (q query) aspects() ability.Aspects { return queriedAspects[q.fact] }

// ofNature reports whether a query is about what a permanent is, and not what became of it.
func (q query) ofNature() bool {
	return q.aspects()&(ability.CopiableAspects|ability.ControlAspect) != 0
}

// beyondRuling reports whether a query asks of a permanent what its ruling may not say.
func (q query) beyondRuling() bool {
	return q.last && (q.fact == scenario.FactController || len(q.keywords) > 0)
}

func (q query) ofMana() bool {
	return q.fact == scenario.FactTapsFor || q.fact == scenario.FactCouldProduce
}

// queries is what the scenario asks, as far as it has been played.
func (n *Narrator) queries() []query {
	return kept(&n.allQueries, func() (all []query) {
		last := true
		for _, step := range slices.Backward(n.story.Scenario.Steps[:len(n.story.Records)]) {
			last = last && !IsEvent(step.Verb)
			if step.Verb != scenario.Expect || queriedAspects[step.Expect.Fact] == 0 {
				continue
			}
			if id, err := n.game.Find(step.Object); err == nil && !n.blank(id) {
				keywords := either(step.Expect.Fact == scenario.FactHas, step.Expect.Words, nil)
				all = append(all, query{id, step.Expect.Fact, keywords, step.Expect.Statuses, last})
			}
		}
		slices.Reverse(all)
		return all
	})
}

// queried reports whether the scenario asks such a thing about an object.
func (n *Narrator) queried(id board.ID, such func(query) bool) bool {
	return slices.ContainsFunc(n.queries(), func(q query) bool { return q.subject == id && such(q) })
}

// withQueries gives more weight to the outcomes that the scenario asks about, and adds those that say that nothing changed.
func (n *Narrator) withQueries(all []outcome) []outcome {
	all = slices.Clone(all)
	for _, q := range those(n.queries(), func(q query) bool { return q.last }) {
		answers := func(o outcome) bool {
			gone := o.aspects&ability.ZoneAspect != 0 && !n.Now.IsPlayer(q.subject) && !n.isPermanent(q.subject)
			said := o.aspects&q.aspects() != 0 && len(q.keywords) == 0 || q.fact == scenario.FactLost && o.weight == final
			return slices.Contains(o.subjects, q.subject) && (said || gone)
		}
		if slices.ContainsFunc(all, answers) {
			continue
		}
		q.keywords = those(q.keywords, func(keyword string) bool {
			return !slices.ContainsFunc(all, func(o outcome) bool {
				return slices.Contains(o.subjects, q.subject) &&
					(strings.Contains(o.predicate, keyword) || strings.Contains(o.predicate, "no abilities"))
			})
		})
		for _, words := range n.stateWords(q) {
			state := outcomeOf(q.subject, words, q.aspects(), routine, len(n.facts()))
			state.gloss = true
			all = append(all, state)
		}
	}
	for i, o := range all {
		for _, id := range o.subjects {
			if n.queried(id, func(q query) bool { return o.aspects&q.aspects() != 0 }) {
				all[i].weight = o.weight + inQuestion
			}
		}
	}
	return joined(all)
}

// stateWords answers a query with how things now are, as predicates.
func (n *Narrator) stateWords(q query) []string {
	id := q.subject
	o, state := n.Now.Object(id), n.Now.State(id)
	one := func(words string) []string { return []string{words} }
	switch {
	case q.fact == scenario.FactLife:
		return one(fmt.Sprintf("is at %d life", n.Now.Player(id).Life))
	case q.fact == scenario.FactPool:
		return onlyIf(!n.spendsAfter(fact{}), "has "+manaOr(n.Now.Player(id).Mana(), "no mana")+" to spend")
	case q.fact == scenario.FactLost:
		return one(either(n.Now.Player(id).Lost, "has lost the game", "doesn't lose the game"))
	case q.fact == scenario.FactCounters:
		return one("has " + either(len(o.Counters) == 0, "no counters", counterWords(o.Counters)))
	case n.Now.IsPlayer(id):
		return nil
	case q.fact == scenario.FactZone && o.Zone == card.Battlefield:
		return one("stays on the battlefield")
	case q.fact == scenario.FactZone && o.Zone != card.Gone && o.From != card.Stack:
		return one("is " + n.place(o))
	case !o.In(card.Battlefield):
		return nil
	}
	switch q.fact {
	case scenario.FactSize:
		return one("is " + either(state.Types.Has(card.Creature), article(size(&state.Characteristics)), "not a creature"))
	case scenario.FactType, scenario.FactIs:
		return one("is " + n.kind(n.Now, id, false))
	case scenario.FactColors:
		return one("is " + either(state.Colors == 0, "colorless", and(state.Colors.Words())))
	case scenario.FactManaValue:
		return one(fmt.Sprintf("has mana value %d", state.ManaValue))
	case scenario.FactController:
		return one("is controlled by " + n.short(state.Controller))
	case scenario.FactTapped:
		return one(either(o.Status.Has(card.Tapped), "is tapped", "is untapped"))
	case scenario.FactStatus:
		status, _ := n.Status(id)
		return one(either(status.Has(q.statuses), "is ", "is not ") + and(q.statuses.Words()))
	case scenario.FactAttached:
		return one("is attached to " + either(o.Host == board.None, "nothing", n.short(o.Host)))
	case scenario.FactTapsFor:
		return except(one(n.manaWords(id)), one(""))
	case scenario.FactHas:
		named := those(q.keywords, func(word string) bool {
			return !strings.ContainsAny(word, "{0123456789") && !strings.Contains(word, " from ")
		})
		has := those(named, func(word string) bool {
			return slices.ContainsFunc(state.Abilities, func(h board.Held) bool { return board.Mentions(abilityWords(h), word) && isKeyword(h) })
		})
		return except([]string{"has " + and(has), "doesn't have " + or(except(named, has))}, []string{"has ", "doesn't have "})
	}
	return nil
}
