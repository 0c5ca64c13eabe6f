package oracle

import (
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

var counterBatches = table[[]ab.CounterBatch]{
	{"(another | [an additional] <count>) [additional] <counter-kind> counters? [(, [and] | " +
		"and) <counters>]", func(m *match) []ab.CounterBatch {
		return append([]ab.CounterBatch{{Kind: first[card.Counter](m), Count: times(one, m.amount(0))}}, first[[]ab.CounterBatch](m)...)
	}},
}

// placings are counters and what they go on: "a +1/+1 counter on it for each Elf".
type placing struct {
	batches []ab.CounterBatch
	on      ab.Selector
}

var placings = table[placing]{
	{"<counters> on <choice> [<multiplier>]", func(m *match) placing {
		return placing{scaled(first[[]ab.CounterBatch](m), m.amount(0)), m.sel(0)}
	}},
	{"[a number of] [additional] <counter-kind> counters on <choice> <each> equal to <amount>", func(m *match) placing {
		m.forget(each)
		return placing{[]ab.CounterBatch{{Kind: first[card.Counter](m), Count: m.amount(0)}}, m.sel(0)}
	}},
	{"[a number of] [additional] <counter-kind> counters equal to <amount> on <choice>", func(m *match) placing {
		return placing{[]ab.CounterBatch{{Kind: first[card.Counter](m), Count: m.amount(0)}}, m.sel(0)}
	}},
}

func putCounters(m *match) (action ab.Action) {
	for _, p := range every[placing](m) {
		m.require(!m.looping || p.on == each || !ab.Contains[ab.Each](p.batches))
		for _, batch := range p.batches {
			action = sequence(action, ab.PutCounters{By: m.actor, On: p.on, Counters: batch})
			if isA[ab.Pick](p.on) {
				p.on = those
			}
		}
	}
	return action
}

func (m *match) playerCounters(kind card.Counter, n ab.Amount) ab.Action {
	return ab.PutCounters{On: m.doer(), Counters: ab.CounterBatch{Kind: kind, Count: n}}
}

// runOf is the part that reads a run of one symbol as its length.
func runOf(symbol string) reading {
	return oneWord(func(word string) (ab.Amount, bool) {
		return ab.Number(len(word) / len(symbol)), word != "" && strings.ReplaceAll(word, symbol, "") == ""
	})
}

const anotherOfThatKind = "(give that permanent or player another counter of that kind | " +
	"put (another | an additional) counter of that kind on (it | that permanent))"

var counterInstructions = table[ab.Action]{
	{"puts? <placing> [[, <placing>] [,] and <placing>]", putCounters},
	{"put <counter-options> on <objects>", func(m *match) ab.Action {
		m.require(len(first[[]card.Counter](m)) > 1)
		return m.counterChoice(func(b ab.CounterBatch) ab.Action { return ab.PutCounters{On: m.sel(0), Counters: b} })
	}},
	{"put a <counter-kind> counter on <definite> or remove one from it", func(m *match) ab.Action {
		batch := ab.CounterBatch{Kind: first[card.Counter](m), Count: one}
		return options(
			[]string{"put", "remove"},
			ab.PutCounters{On: m.sel(0), Counters: batch},
			ab.RemoveCounters{From: m.sel(0), Counters: batch},
		)
	}},
	{"loses? all [<counter-kind>] counters", func(m *match) ab.Action {
		m.counted = true
		return ab.RemoveCounters{From: m.doer(), Counters: ab.CounterBatch{Kind: first[card.Counter](m)}}
	}},
	{"give <player> <count> <counter-kind> counters? [<multiplier>]", func(m *match) ab.Action {
		return ab.PutCounters{On: m.sel(0), Counters: ab.CounterBatch{Kind: first[card.Counter](m), Count: times(m.amount(0), m.amount(1))}}
	}},
	{"put your choice of <counter-options> on <objects>", func(m *match) ab.Action {
		return m.counterChoice(func(b ab.CounterBatch) ab.Action { return ab.PutCounters{On: m.sel(0), Counters: b} })
	}},
	{"put your choice of <counters> or <counters> on <definite>", func(m *match) ab.Action {
		return offered(m, func(b []ab.CounterBatch) ab.Action {
			m.require(len(b) == 1)
			return ab.PutCounters{On: m.sel(0), Counters: b[0]}
		})
	}},
	{"put <counters> on <definite> if it is <state> and <extra-counters>", func(m *match) (action ab.Action) {
		for _, batch := range append(provided(first[[]ab.CounterBatch](m), holds(each, m.filter())), nth[[]ab.CounterBatch](m, 1)...) {
			action = sequence(action, ab.PutCounters{On: m.sel(0), Counters: batch})
		}
		return action
	}},
	{"put your choice of a counter from among <keyword-name> , <keyword-name> , <keyword-name> , and <keyword-name> " +
		"on <definite>", func(m *match) ab.Action {
		return offered(m, func(k ab.Keyword) ab.Action {
			return ab.PutCounters{On: m.sel(0), Counters: ab.CounterBatch{Kind: card.Counter(k.Name), Count: one}}
		})
	}},
	{"remove a <counter-kind> counter or a <counter-kind> counter from <choice>", func(m *match) ab.Action {
		return offered(m, func(kind card.Counter) ab.Action {
			return ab.RemoveCounters{From: m.sel(0), Counters: ab.CounterBatch{Kind: kind, Count: one}}
		})
	}},
	{"move any number of <counter-kind> counters from ~ onto <kind>", func(m *match) ab.Action {
		kind := first[card.Counter](m)
		m.require(!m.looping && m.kind().plural)
		return ab.ForEach{Of: ab.Pick{Text: "what gets the counters", From: m.group(), UpTo: true}, Do: ab.Sequence{
			m.upTo(ab.Counters{Kind: kind, On: self}),
			ab.MoveCounters{From: self, To: each, Counters: ab.CounterBatch{Kind: kind, Count: ab.ChosenNumber{}}},
		}}
	}},
	{"move any number of [<counter-kind>] counters from [among] <kind> onto <definite>", func(m *match) ab.Action {
		kind := first[card.Counter](m)
		m.require(!m.looping && m.kind().plural && single(m.sel(0)))
		return ab.ForEach{Of: ab.Pick{Text: "what loses the counters", From: m.group(), UpTo: true}, Do: ab.Sequence{
			m.upTo(ab.Counters{Kind: kind, On: each}),
			ab.MoveCounters{From: each, To: m.sel(0), Counters: ab.CounterBatch{Kind: kind, Count: ab.ChosenNumber{}}},
		}}
	}},
	{"put up to <count> <counter-kind> counters on <definite>", func(m *match) ab.Action {
		return sequence(
			m.upTo(m.amount(0)),
			ab.PutCounters{On: m.sel(0), Counters: ab.CounterBatch{Kind: first[card.Counter](m), Count: ab.ChosenNumber{}}},
		)
	}},
	{"distribute a number of <counter-kind> counters equal to <amount> among <choice>", distribute},
	{"distribute <count> <counter-kind> counters among <choice>", distribute},
	{"removes? (all | <count>) [<counter-kind>] counters? from (<choice> | <wide-target>)", removeCounters},
	{"remove <count> <counter-kind> counters? from <definite> <multiplier>", removeCounters},
	{"remove (any number of | up to <count>) [<counter-kind>] counters from (<definite> | <wide-target>)", func(m *match) ab.Action {
		m.require(m.among(0, m.from, ":") || !m.among(m.to, len(m.tokens), ":")) // in a cost it is X
		choose, batch := m.someCounters()
		return sequence(choose, ab.RemoveCounters{From: m.sel(0), Counters: batch})
	}},
	{"remove a number of <counter-kind> counters equal to <amount> from <definite>", removeCounters},
	{"remove all but <number> <counter-kind> counters? from <definite>", func(m *match) ab.Action {
		held := ab.Counters{Kind: first[card.Counter](m), On: m.sel(0)}
		m.counted = true
		return ab.RemoveCounters{From: held.On, Counters: ab.CounterBatch{Kind: held.Kind, Count: ab.Sum{held, minus(m.amount(0))}}}
	}},
	{"remove (those counters | them [all] | all of them [from it] | one from it)", func(m *match) ab.Action {
		named := m.find("<counter-kind> counters? on (it | ~)", m.sentenceStart(), m.from)
		if named == nil {
			return nil
		}
		batch, holder := ab.CounterBatch{Kind: first[card.Counter](named)}, m.it()
		m.counted = true
		if m.has("one") {
			batch.Count = one
		}
		return ab.RemoveCounters{From: holder, Counters: batch}
	}},
	{"move (all | any number of | one or more | <count>) [<counter-kind>] counters? from <sweep> onto <besides>", func(m *match) ab.Action {
		move := ab.MoveCounters{From: m.sel(0), To: m.sel(1), Counters: ab.CounterBatch{Kind: first[card.Counter](m), Count: m.amount(0)}}
		m.require(single(move.To))
		m.counted = true
		if !m.has("any", "more") {
			return move
		}
		choose, batch := m.someCounters()
		move.Counters = batch
		return sequence(choose, move)
	}},
	{"put (those counters | the same number of each kind of counter) on <objects>", func(m *match) ab.Action {
		if m.find("if ~ has counters on it", 0, m.from) != nil {
			return ab.CopyCounters{From: self, On: m.sel(0)}
		}
		had := m.find("if it had [one or more] counters on it", 0, m.from)
		holder := m.find("when|whenever ~", 0, 1)
		if m.require(had != nil); holder != nil && isListed("dies leaves is", m.wordAt(holder.to)) {
			return ab.CopyCounters{From: self, On: m.sel(0)}
		}
		m.require(m.event == ab.ZoneChange)
		return ab.CopyCounters{From: that, On: m.sel(0)}
	}},
	{"puts? the same number and kind of counters on <definite>", func(m *match) ab.Action {
		m.require(m.event == ab.CountersPut && m.find("one or more counters on", 0, m.from) != nil)
		return ab.CopyCounters{On: m.sel(0), By: m.actor}
	}},
	{"double the number of each kind of counter you have", means[ab.Action](ab.CopyCounters{From: you, On: you})},
	{"put <whose> [<counter-kind>] counters on <objects>", func(m *match) ab.Action {
		return ab.CopyCounters{From: m.sel(0), On: m.sel(1), Kind: first[card.Counter](m)}
	}},
	{"double the number of (each kind of counter | <counter-kind> counters) on <objects>", func(m *match) ab.Action {
		return ab.ForEach{Of: m.sel(0), Do: ab.CopyCounters{From: each, On: each, Kind: first[card.Counter](m)}}
	}},
	{"gets? (<energy> | <count> {e}) [<multiplier>]", func(m *match) ab.Action {
		return m.playerCounters(card.Energy, times(m.amount(0), m.amount(1)))
	}},
	{"gets? <tickets>", func(m *match) ab.Action { return m.playerCounters("ticket", m.amount(0)) }}, // 107.17
	{"gets? an amount of {e} equal to <amount>", func(m *match) ab.Action { return m.playerCounters(card.Energy, m.amount(0)) }},
	{"gets? (another | <count> | <half>) [additional] <counter-kind> counters? [<multiplier> | , " +
		"rounded up|down]", func(m *match) ab.Action {
		return m.playerCounters(first[card.Counter](m), times(times(one, m.amount(0)), m.amount(1)))
	}},
	{"gets? a number of <counter-kind> counters equal to <amount>", func(m *match) ab.Action {
		return m.playerCounters(first[card.Counter](m), m.amount(0))
	}},
	{"pays? (<energy> | <count> {e} | an amount of {e} equal to <amount>)", func(m *match) ab.Action { return m.payEnergy(m.amount(0)) }},
	{"pay (any amount of | one or more) {e}", func(m *match) ab.Action {
		return sequence(m.upTo(ab.Counters{Kind: card.Energy, On: m.doer()}), m.payEnergy(ab.ChosenNumber{}))
	}},
	{"for each kind of counter on (<objects> | " +
		"<wide-target>) , " + anotherOfThatKind + " [or remove one from it]", func(m *match) ab.Action {
		m.require(single(m.sel(0)))
		return ab.AnotherCounter{On: m.sel(0), EveryKind: true, OrRemove: m.has("remove")}
	}},
	{"choose a counter on (<objects> | <wide-target>) . " + anotherOfThatKind, func(m *match) ab.Action {
		m.require(single(m.sel(0)))
		return ab.AnotherCounter{On: m.sel(0)}
	}},
	{"remove (any number of | [up to] <number>) [<counter-kind>] counters from among [all] <kind>", func(m *match) ab.Action {
		m.require(m.index(0, len(m.tokens), ":")%len(m.tokens) < m.from && !m.looping)
		kind := first[card.Counter](m)
		holders := among(m.group(), ab.Where{Condition: atLeast(ab.Counters{Kind: kind, On: candidate}, 1)})
		m.number, m.total = ab.Caused{Event: ab.Event{Kind: ab.CountersRemoved, Counter: kind}}, true
		m.forget(those)
		if m.has("any") {
			some := ab.RemoveCounters{From: each, Counters: ab.CounterBatch{Kind: kind, Count: ab.ChosenNumber{}}}
			return ab.ForEach{
				Of: ab.Pick{Text: "what loses counters", From: holders, UpTo: true},
				Do: ab.Sequence{m.upTo(ab.Counters{Kind: kind, On: each}), some},
			}
		}
		holder := ab.Pick{Text: "what loses a counter", From: holders, Count: one, UpTo: m.has("up")}
		singly := ab.Repeat{Times: m.amount(0), Do: ab.RemoveCounters{From: holder, Counters: ab.CounterBatch{Kind: kind, Count: one}}}
		if m.has("up") {
			return singly
		}
		return ab.If{Condition: atLeast(ab.Counters{Kind: kind, On: m.group()}, m.integer()), Then: singly}
	}},
	{"put <counters> and a counter from among <counter-names> on <definite>", func(m *match) ab.Action {
		m.require(len(first[[]ab.CounterBatch](m)) == 1)
		fixed := ab.PutCounters{On: m.sel(0), Counters: first[[]ab.CounterBatch](m)[0]}
		return m.counterChoice(func(b ab.CounterBatch) ab.Action {
			return ab.Sequence{fixed, ab.PutCounters{On: m.sel(0), Counters: b}}
		})
	}},
}

func removeCounters(m *match) ab.Action {
	m.counted = true
	return ab.RemoveCounters{
		From:     m.sel(0),
		Counters: ab.CounterBatch{Kind: first[card.Counter](m), Count: times(m.amount(0), m.amount(1))},
	}
}

func distribute(m *match) ab.Action {
	return ab.PutCounters{On: m.sel(0), Counters: ab.CounterBatch{Kind: first[card.Counter](m), Count: m.amount(0)}, Divided: true}
}

func (m *match) payEnergy(n ab.Amount) ab.Action {
	m.counted = true
	return ab.RemoveCounters{From: m.doer(), Counters: ab.CounterBatch{Kind: card.Energy, Count: n}}
}

// upTo is the choice of a number, which is then ChosenNumber.
func (m *match) upTo(most ab.Amount) ab.Action {
	m.require(m.chosen != ab.ChooseNumber)
	return ab.Choose{Text: m.text(), By: m.actor, Kind: ab.ChooseNumber, Most: most}
}

// someCounters is the choice of how many counters come off the phrase's first object, and those counters.
func (m *match) someCounters() (ab.Action, ab.CounterBatch) {
	kind, most := first[card.Counter](m), m.amount(0)
	if m.require(single(m.sel(0))); most == nil {
		most = ab.Counters{Kind: kind, On: m.sel(0)}
	}
	m.counted = true
	return m.upTo(most), ab.CounterBatch{Kind: kind, Count: ab.ChosenNumber{}}
}

// besides are objects other than the one just named, which "it" passes over.
var besides = table[ab.Selector]{
	{"it", func(m *match) ab.Selector {
		if n := m.recall(isObject); n != nil {
			m.latest = n.older
		}
		return m.it()
	}},
	{"<choice>", func(m *match) ab.Selector { m.require(m.wordAt(m.from) != "it"); return m.sel(0) }},
}

var counterOptions = table[[]card.Counter]{
	{"[a|an] <counter-kind> counter [(, [or] | or) <counter-options>]", func(m *match) []card.Counter {
		return append(every[card.Counter](m), first[[]card.Counter](m)...)
	}},
	{"[a|an] <counter-kind> (, [or] | or) <counter-options>", func(m *match) []card.Counter {
		return append(every[card.Counter](m), first[[]card.Counter](m)...)
	}},
	{"[a|an] <boost> (, [or] | or) <counter-options>", func(m *match) []card.Counter {
		word := m.wordAt(m.last.earlier.from)
		return append([]card.Counter{card.Counter(word)}, first[[]card.Counter](m)...)
	}},
	{"[a|an] <keyword-name> (, [or] | or) <counter-options>", func(m *match) []card.Counter {
		return append([]card.Counter{card.Counter(first[ab.Keyword](m).Name)}, first[[]card.Counter](m)...)
	}},
}

// counterNames are keywords that name kinds of counter.
var counterNames = table[[]card.Counter]{
	{"<keyword-name> [(, [or] | or) <counter-names>]", func(m *match) []card.Counter {
		return append([]card.Counter{card.Counter(first[ab.Keyword](m).Name)}, first[[]card.Counter](m)...)
	}},
}
