package explain

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
)

// An instruction is something that a text can call for and a journal shows, with the words for its not being done.
type instruction struct {
	calledFor          func(ability.Body) bool
	done               func(fact) bool
	subject, predicate string
}

func isOf(kinds ...ability.EventKind) func(fact) bool {
	return func(f fact) bool { return f.event != nil && slices.Contains(kinds, f.event.Kind) }
}

var instructions = []instruction{
	{holds[ability.Draw], func(f fact) bool { return f.draws() || f.cites(cite.ReplacingDraws, cite.DrawingFromEmptyLibrary) }, "no card",
		"is drawn"},
	{holds[ability.CreateToken], fact.entersAsToken, "no token", "is created"},
	{holds[ability.Damage], isOf(ability.DamageDealt), "no damage", "is dealt"},
	{holds[ability.PutCounters], isOf(ability.CountersPut), "no counter", "is put on"},
	{holds[ability.ChangeLife], isOf(ability.LifeGained, ability.LifeLost), "no life", "is gained or lost"},
	{holds[ability.CopySpell], isOf(ability.Copied), "no copy", "is made"},
	{holds[ability.LoseGame], isOf(ability.LosesGame), "nobody", "loses the game"},
}

const notUnderstood = "has text that is not understood"

// undoneOutcomes is what a spell or ability calls for and did not do, and what it was that could not be read.
func (n *Narrator) undoneOutcomes() (all []outcome) {
	for _, f := range those(n.recentFacts(), fact.resolves) {
		item, effects := f.move.Item, n.effectsOf(f)
		has := func(test func(ability.Body) bool) bool {
			return slices.ContainsFunc(item.Parts, func(p board.Part) bool { return test(p.Body) })
		}
		say := func(subject, predicate string) {
			all = append(all, outcome{subjects: []board.ID{item.Source}, subject: subject, predicate: predicate, weight: small, at: f.index})
		}
		if item.Source == board.None || n.Hidden(item.Source) {
			continue
		}
		if has(holds[ability.Unread]) {
			say(n.item(item), notUnderstood)
			continue
		}
		// Modes and later triggers hold instructions that were not for now, and a reason already tells of what was stopped.
		stopped := slices.ContainsFunc(effects, func(f fact) bool { return n.fizzles(f) || f.cites(cite.InterveningIf, cite.CantBeatsCan) })
		if stopped || len(item.Modes) > 0 || has(holds[*ability.Ability]) || has(holds[ability.Reflexive]) || has(holds[ability.Establish]) {
			continue
		}
		for _, in := range instructions {
			if has(in.calledFor) && !slices.ContainsFunc(n.facts(), in.done) && len(n.undecided()) == 0 {
				say(in.subject, in.predicate)
			}
		}
	}
	return all
}

// sparedOutcomes is the few permanents that a spell or ability seemed about to remove or damage, and did not.
func (n *Narrator) sparedOutcomes() (all []outcome) {
	for _, f := range those(n.recentFacts(), fact.resolves) {
		item := f.move.Item
		spared := those(n.threatened(item), func(id board.ID) bool {
			o := n.Now.Object(id)
			hit := slices.ContainsFunc(n.effectsOf(f), func(other fact) bool {
				return slices.Contains(concerns(other), id) && !other.cites(cite.IllegalTargets)
			})
			return o.Zone == card.Battlefield && o.Arrived < item.Scope.Began && id != item.Source && !hit
		})
		if len(spared) <= maxListed {
			for _, id := range spared {
				all = append(all, outcomeOf(id, "stays on the battlefield", ability.ZoneAspect, small, f.index))
			}
		}
	}
	return all
}

// threatened lists the targets of what removes a permanent, or if it removes all of some type, the permanents of that type.
func (n *Narrator) threatened(item *board.StackItem) (ids []board.ID) {
	for _, part := range item.Parts {
		for move := range ability.Nodes[ability.Move](part.Body) {
			all, sweeps := move.What.(ability.All)
			for _, aim := range item.Aims {
				if move.What == ability.Selector(aim.Target) && aim.Object != board.None && !n.Now.IsPlayer(aim.Object) && aim.Item == nil {
					ids = append(ids, aim.Object)
				}
			}
			if !sweeps || all.Zones&^card.Battlefield != 0 || len(item.Modes) > 0 {
				continue
			}
			for kind := range ability.Nodes[ability.IsType](all) {
				for _, o := range n.Now.Objects() {
					if o.Zone == card.Battlefield && (n.Now.State(o.ID).Types|o.Printed.Whole.Types)&kind.Types&card.CardTypes != 0 {
						ids = append(ids, o.ID)
					}
				}
			}
		}
	}
	return distinct(ids)
}
