package oracle

import (
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

func enterWith(batches []ab.CounterBatch) (action ab.Action) {
	for _, batch := range batches {
		action = sequence(action, ab.EnterWithCounters{Counters: batch})
	}
	return action
}

// entries follow "enters" (614.1c-d).
var entries = table[ab.Action]{
	{"tapped [[and] <entry>]", func(m *match) ab.Action {
		if copying, ok := m.action(0).(ab.EnterAsCopy); ok {
			copying.Then = sequence(ab.EnterTapped{}, copying.Then)
			return copying
		}
		return sequence(ab.EnterTapped{}, m.action(0))
	}},
	{"untapped", means[ab.Action](ab.EnterUntapped{})},
	{"prepared", means[ab.Action](ab.SetStatus{What: that, Status: card.Prepared})},
	{"with <placing> . it escapes <entry> instead", func(m *match) ab.Action { // 702.138c
		m.require(first[placing](m).on == that)
		return ab.If{Condition: holds(that, status(card.Escaped)), Then: m.action(0), Else: enterWith(first[placing](m).batches)}
	}},
	{"with your choice of two different counters on it from among <keyword-name> , <keyword-name> , and " +
		"<keyword-name>", func(m *match) ab.Action {
		return differentCounters(every[ab.Keyword](m), 2)
	}},
	{"with <placing> [and|plus <placing>] [and <entry>]", func(m *match) (action ab.Action) {
		for _, p := range every[placing](m) {
			m.require(p.on == that)
			action = sequence(action, enterWith(p.batches))
		}
		return sequence(action, m.action(0))
	}},
	{"with your choice of <counter-options> on it", func(m *match) ab.Action {
		return m.counterChoice(func(b ab.CounterBatch) ab.Action { return ab.EnterWithCounters{Counters: b} })
	}},
	{"with <grants> [and <entry>]", func(m *match) ab.Action {
		return sequence(m.establish(m.continuous(that, ab.Gain{Abilities: first[[]*ab.Ability](m)})), m.action(0))
	}},
	{"as <description>", func(m *match) ab.Action {
		d := first[description](m)
		if m.require(d.choice == nil); d.power != nil { // 707.2: a size set as it enters is copiable
			d.keepsTypes = true
			return m.establish(m.continuous(that, ab.Copy{Except: d.changes()}))
		}
		m.require(d.keepsTypes)
		return m.establish(m.continuous(that, d.changes()...))
	}},
	{"as a copy of (<definite> | (any | a | an | another) <kind>) [<exceptions>]", func(m *match) ab.Action {
		e := first[exception](m)
		e.Of = m.sel(0)
		if got[kind](m) {
			e.Of = ab.Pick{Text: m.span(m.from+1, m.index(m.from, m.to, ",", "except")), From: m.group(), Count: one, UpTo: true}
		}
		return ab.EnterAsCopy{Copy: e.Copy, Then: e.then}
	}},
	{"as a copy of <one-of-those> [<entry>]", func(m *match) ab.Action {
		return sequence(ab.EnterAsCopy{Copy: ab.Copy{Of: m.sel(0)}}, m.action(0))
	}},
	{"under the control of an opponent " +
		"of your choice", means[ab.Action](ab.EnterUnder{Player: ab.Pick{Text: "an opponent", From: opponents, Count: one}})},
}

// differentCounters offers so many of these keyword counters, one after another.
func differentCounters(keywords []ab.Keyword, n int) ab.Action {
	if n == 0 {
		return nil
	}
	var choice ab.OneOf
	for i, k := range keywords {
		rest := differentCounters(slices.Delete(slices.Clone(keywords), i, i+1), n-1)
		do := sequence(enterWith([]ab.CounterBatch{{Kind: card.Counter(k.Name), Count: one}}), rest)
		choice.Options = append(choice.Options, ab.Mode{Text: string(k.Name), Body: ab.Body{Do: do}})
	}
	return choice
}

// entersSomehow reports whether an action says how the newcomer enters.
func entersSomehow(root ab.Action) bool {
	return ab.Does(root, func(a ab.Action) bool {
		switch a := a.(type) {
		case ab.EnterTapped, ab.EnterUntapped, ab.EnterWithCounters, ab.EnterAsCopy, ab.EnterUnder:
			return true
		case ab.SetStatus:
			return a.What == that
		}
		return false
	})
}
