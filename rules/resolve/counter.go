package resolve

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
)

func (r *Resolution) putCountersOnAll(p ability.PutCounters) {
	ids := slices.DeleteFunc(r.pick(p.On), func(id board.ID) bool {
		o := r.Board.Object(id)
		return o.Left >= r.Began && o.Left > r.Sees && o.Zone != card.Battlefield && o.Zone != card.Exile
	})
	for i, count := range r.shares(p.On, ids, func(id board.ID) int { return r.amount(p.Counters.Count, id) }, p.Divided) {
		r.recordEvents(r.PutCounters(ids[i], p.Counters.Kind, count, r.Read().First(p.By), !r.paying))
	}
	r.Did = slices.ContainsFunc(ids, func(id board.ID) bool { return !r.RefusesCounters(id, p.Counters.Kind, &r.doubts) })
}

func (r *Resolution) removeCountersFromAll(a ability.RemoveCounters) {
	total := 0
	for _, id := range r.pick(a.From) {
		o, _ := r.Read().Look(id, ability.CounterAspect)
		kinds := slices.DeleteFunc(slices.Clone(o.Counters), func(c board.Counters) bool {
			return a.Counters.Kind != "" && c.Kind != a.Counters.Kind
		})
		count := o.Count(a.Counters.Kind)
		if a.Counters.Count != nil {
			count = min(count, r.amount(a.Counters.Count, id))
		}
		if len(kinds) > 1 && count < o.Count("") {
			kinds = r.chooseCounters(kinds, count)
		}
		for _, c := range kinds {
			if n := r.RemoveCounters(id, c.Kind, min(count, c.Count)); n > 0 {
				count, total = count-n, total+n
				r.recordEvents([]board.Event{{Kind: ability.CountersRemoved, Subject: id, Counter: c.Kind, Amount: n}})
				r.Tell(id, cite.Counters, "loses "+event.CounterWords(n, c.Kind))
			}
		}
	}
	r.ReferenceDoubts.Add(r.doubts...) // how many were removed
	r.Did = total > 0
	// After "remove that many", "that many" is still the first amount, unless a trigger waits for the removal.
	if !ability.Contains[ability.ThatMuch](a) || ability.Contains[ability.Reflexive](r.Ability) {
		r.ThatMuch, r.hasAmount = total, true
	}
}

// chooseCounters has so many chosen from among counters of several kinds, one at a time.
func (r *Resolution) chooseCounters(left []board.Counters, count int) []board.Counters {
	var chosen board.Object
	for rest := (board.Object{Incarnation: board.Incarnation{Counters: left}}); count > 0 && r.Spend(); count-- {
		at := 0
		if len(rest.Counters) > 1 && !r.doubts.Unsure() {
			var labels []string
			for _, c := range rest.Counters {
				labels = append(labels, string(c.Kind))
			}
			var open board.Doubts
			at, open = r.ChooseOption(r.Self, "Which kind of counter is removed?", labels)
			r.doubts.Add(open...)
		}
		chosen.AddCounters(rest.Counters[at].Kind, 1, 0)
		rest.AddCounters(rest.Counters[at].Kind, -1, 0)
	}
	return chosen.Counters
}

func (r *Resolution) copyCounters(c ability.CopyCounters) {
	batches, by := r.Put, r.You
	if c.By != nil {
		by = r.Read().First(c.By)
	}
	if c.From != nil {
		batches = nil
		for _, id := range r.Read().Select(c.From) {
			o, _ := r.Read().Recalling(c.From, id).Look(id, ability.CounterAspect)
			batches = append(batches, o.Counters...)
		}
	} else if batches == nil {
		r.doubts.Add(board.Doubt{Kind: board.Caution, Source: r.Self, Step: r.StepID, Text: "no step shows which counters were put"})
	}
	for _, id := range r.permanents(c.On) {
		if r.doubts.Unsure() && c.Kind == "" { // there may have been keyword counters
			r.CastDoubt(id, ability.AbilityAspect, r.doubts...)
		}
		for _, batch := range batches {
			if c.Kind == "" || c.Kind == batch.Kind {
				r.recordEvents(r.PutCounters(id, batch.Kind, batch.Count, by, true))
			}
		}
	}
}

func (r *Resolution) proliferate() {
	some := ability.Where{Condition: ability.Compare{Left: ability.Counters{On: ability.Candidate{}}, Relation: ability.AtLeast,
		Right: ability.Number(1)}}
	ids, open := r.ChoosePick(ability.Pick{Text: "proliferate",
		From: ability.Union{ability.All{Filter: some}, ability.Players{Filter: some}}})
	r.doubts.Add(open...)
	for _, id := range ids {
		for _, c := range r.Board.Object(id).Counters {
			r.recordEvents(r.PutCounters(id, c.Kind, 1, r.You, true))
		}
	}
}

// moveCounters moves nothing unless it can both take the counters off and put them on (122.5).
func (r *Resolution) moveCounters(m ability.MoveCounters) {
	those := r.Those
	onto := r.permanents(m.To)
	r.Those = those
	from := r.permanents(m.From)
	moved := 0
	for _, id := range from {
		if len(onto) != 1 || id == onto[0] || r.RefusesCounters(onto[0], m.Counters.Kind, &r.doubts) {
			continue
		}
		had, each := slices.Clone(r.Board.Object(id).Counters), r.Each
		r.Each = id
		r.removeCountersFromAll(ability.RemoveCounters{From: ability.Each{}, Counters: m.Counters})
		r.Each = each
		for _, batch := range had {
			n := batch.Count - r.Board.Object(id).Count(batch.Kind)
			r.recordEvents(r.PutCounters(onto[0], batch.Kind, n, r.You, true))
			moved += n
		}
	}
	r.Did, r.ThatMuch, r.hasAmount = moved > 0, moved, true
}

func (r *Resolution) anotherCounter(a ability.AnotherCounter) {
	for _, id := range r.permanents(a.On) {
		o, _ := r.Read().Look(id, ability.CounterAspect)
		var kinds []string
		for _, c := range o.Counters {
			kinds = append(kinds, string(c.Kind))
		}
		if !a.EveryKind && len(kinds) > 1 {
			at, open := r.ChooseOption(r.Self, "Which kind of counter is chosen?", kinds)
			kinds = kinds[at : at+1]
			r.doubts.Add(open...)
		}
		for _, kind := range kinds {
			if a.OrRemove && r.choosesToRemove(kind) {
				r.RemoveCounters(id, card.Counter(kind), 1)
			} else {
				r.recordEvents(r.PutCounters(id, card.Counter(kind), 1, r.You, true))
			}
		}
	}
}

func (r *Resolution) choosesToRemove(kind string) bool {
	at, open := r.ChooseOption(r.Self, "Is a "+kind+" counter put or removed?", []string{"put", "remove"})
	r.doubts.Add(open...)
	return at == 1
}
