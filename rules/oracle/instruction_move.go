package oracle

import (
	"cmp"
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

var destinations = table[ab.Move]{
	{"to|onto the battlefield [<arrival>]", func(m *match) ab.Move { return ab.Move{To: card.Battlefield, Arrival: first[ab.Arrival](m)} }},
	{"to|into <owner's> <zone-word>", func(m *match) ab.Move {
		m.require(first[card.Zones](m) != card.Library)
		return ab.Move{To: first[card.Zones](m)}
	}},
	{"back [in any order]", func(m *match) ab.Move {
		m.require(m.pile != nil && m.find("puts? them|it", m.from-2, m.from-1) == nil) // all of them are only reordered
		return ab.Move{To: card.Library}
	}},
	{"[back] on [the] top|bottom [of (<owner's> | that | the) library|libraries] [in (any | a random) order]", func(m *match) ab.Move {
		return ab.Move{To: card.Library, Bottom: m.has("bottom")}
	}},
	{"into <owner's> library (second|third|fourth|fifth|seventh from the top | just beneath the top <count> cards of " +
		"that library)", func(m *match) ab.Move {
		if m.has("beneath") {
			return ab.Move{To: card.Library, Beneath: m.amount(0)}
		}
		return ab.Move{
			To:      card.Library,
			Beneath: ab.Number(slices.Index(strings.Fields("first second third fourth fifth sixth seventh"), m.wordAt(m.to-4))),
		}
	}},
	{"(second|third) from the top", func(m *match) ab.Move {
		m.require(m.among(0, m.from, "library"))
		return ab.Move{To: card.Library, Beneath: ab.Number(ordinals[m.wordAt(m.from)] - 1)}
	}},
	{"into|to the command zone", means(ab.Move{To: card.Command})},
}

// owners need no meaning: a card always goes to its owner's zone (400.3).
var owners = table[wording]{{"(your | their | that player 's | (its | their | his | her) owners? 's)", means[wording]("")}}

func merged(m *match) (a ab.Arrival) {
	for _, b := range every[ab.Arrival](m) {
		a.Status, a.Counters, a.Changes, a.Text = a.Status|b.Status, with(
			a.Counters,
			b.Counters...), with(
			a.Changes,
			b.Changes...), a.Text+b.Text
		a.Against = union(a.Against, b.Against)
		a.Under, a.AttachedTo = union(a.Under, b.Under), union(a.AttachedTo, b.AttachedTo)
	}
	return a
}

var arrivals = table[ab.Arrival]{{"<manner> [[and] <arrival>]", merged}}

// manners say how something is put onto the battlefield.
var manners = table[ab.Arrival]{
	{"tapped", means(ab.Arrival{Status: card.Tapped})},
	{"attacking [(that player|opponent | defending player) [or a planeswalker they control]]", func(m *match) ab.Arrival {
		return ab.Arrival{Status: card.Attacking, Against: m.attacked()}
	}},
	{"blocking that creature", means(ab.Arrival{Status: card.Blocking})},
	{"transformed|converted", means(ab.Arrival{Status: card.Transformed})},
	{"flipped", means(ab.Arrival{Status: card.Flipped})},
	{"face down", means(ab.Arrival{Status: card.FaceDown})},
	{"under (its | their | his | her) owners? 's control", means(ab.Arrival{Under: ab.OwnerOf{Of: each}})},
	{"under the control of (that card | that creature) 's owner", means(ab.Arrival{Under: ab.OwnerOf{Of: each}})},
	{"face up", means(ab.Arrival{})},
	{"under <player's> control", func(m *match) ab.Arrival {
		m.require(single(m.sel(0)))
		return ab.Arrival{Under: m.sel(0)}
	}},
	{"under an opponent 's control", means(ab.Arrival{Under: ab.Pick{Text: "an opponent", From: opponents, Count: one}})},
	{"with <counters> on (it | them | him | her | each of them)", func(m *match) ab.Arrival {
		return ab.Arrival{Counters: first[[]ab.CounterBatch](m)}
	}},
	{"with a number of <counter-kind> counters on it equal to <amount>", func(m *match) ab.Arrival {
		return ab.Arrival{Counters: []ab.CounterBatch{{Kind: first[card.Counter](m), Count: m.amount(0)}}}
	}},
	{"attached to <player>", func(m *match) ab.Arrival { return ab.Arrival{AttachedTo: m.sel(0)} }},
	{"attached to (a | an) <kind>", func(m *match) ab.Arrival {
		return ab.Arrival{AttachedTo: ab.Pick{Text: m.span(m.from+2, m.to), From: m.group(), Count: one}}
	}},
	{"attached to <thing>", func(m *match) ab.Arrival { return ab.Arrival{AttachedTo: m.sel(0)} }},
	{"with one fewer <counter-kind> counter on it", func(m *match) ab.Arrival {
		m.require(m.find("when ~ dies ,", 0, 1) != nil)
		had := ab.Counters{Kind: first[card.Counter](m), On: self}
		return ab.Arrival{Counters: []ab.CounterBatch{{Kind: had.Kind, Count: ab.Sum{had, ab.Number(-1)}}}}
	}},
}

// moveAll sends each of the phrase's objects to the destination that follows it.
func moveAll(m *match) (action ab.Action) {
	for i, move := range every[ab.Move](m) {
		move.What = m.sel(i)
		if move.To == card.Battlefield && move.Arrival.Under == nil {
			move.Arrival.Under = m.actor
		}
		action = sequence(action, move)
	}
	if !single(m.sel(0)) && len(every[ab.Move](m)) == 1 {
		m.counted = true
	}
	return action
}

func moves(to card.Zones, cause ab.Cause) func(*match) ab.Action {
	return func(m *match) ab.Action {
		m.counted = true
		return ab.Move{What: m.sel(0), To: to, Cause: cause}
	}
}

func (m *match) sacrifice(what ab.Selector) ab.Action {
	move := ab.Move{What: what, To: card.Graveyard, Cause: ab.Sacrificing}
	if !isA[ab.Pick](what) { // a pick is among the actor's own already
		move.By = m.actor
	}
	return move
}

func exiling(m *match) ab.Action {
	m.counted = true
	move := ab.Move{
		What:              m.sel(0),
		To:                card.Exile,
		UntilSourceLeaves: m.has("until"),
		Arrival:           ab.Arrival{Counters: first[[]ab.CounterBatch](m)},
	}
	if m.has("down") {
		move.Arrival.Status = card.FaceDown
	}
	return move
}

func (m *match) top(n ab.Amount) ab.Selector {
	return m.topOf(m.doer(), n)
}

// cardCounts say how many cards: "two cards", "a card for each Elf", "cards equal to its power".
var cardCounts = table[ab.Amount]{
	{"(<count> | <half>) [additional] cards? [<multiplier>]", func(m *match) ab.Amount { return times(m.amount(0), m.amount(1)) }},
	{"another card", means(one)},
	{"half <count> cards , rounded up|down", func(m *match) ab.Amount { return m.rounded(m.amount(0), 2) }},
	{"<count> cards minus <number>", func(m *match) ab.Amount { return ab.Floor{Of: ab.Sum{m.amount(0), minus(m.amount(1))}} }},
	{"<count> cards plus an additional card <multiplier>", func(m *match) ab.Amount { return ab.Sum{m.amount(0), m.amount(1)} }},
	{"<count> cards plus <number>", func(m *match) ab.Amount { return ab.Sum{m.amount(0), m.amount(1)} }},
	{"[a number of] cards equal to <amount>", first[ab.Amount]},
}

var movements = table[ab.Action]{
	{"destroys? (<choice> | <leftover> | <pile>) [.|and (it | they | that creature | those creatures | (a creature | creatures) " +
		"destroyed this way) can't be regenerated]", func(m *match) ab.Action {
		m.counted = true
		return ab.Move{What: m.sel(0), To: card.Graveyard, Cause: ab.Destroying, NoRegeneration: m.has("regenerated")}
	}},
	{"sacrifices? (<own-choice> | <leftover> | <pile>) [<multiplier>]", func(m *match) ab.Action {
		what := m.sel(0)
		if pick, ok := what.(ab.Pick); ok && pick.Count != nil && m.amount(0) != nil {
			pick.Count = times(pick.Count, m.amount(0))
			what = m.mention(pick, sortPermanent, true)
		} else {
			m.require(m.amount(0) == nil)
		}
		m.counted = true
		return m.sacrifice(what)
	}},
	{"sacrifices? <own-choice> [, <own-choice> [, <own-choice> [, <own-choice>]] ,] and|or <own-choice>", func(m *match) ab.Action {
		m.counted = true
		return m.sacrifice(m.several())
	}},
	{"discards? <cards>", func(m *match) ab.Action {
		m.require(m.says("equal", "each"))
		m.counted = true
		pick := ab.Pick{
			Text:  m.text(),
			From:  ab.All{Zones: card.Hand, Filter: ab.OwnedBy{Players: m.doer()}},
			Count: m.amount(0),
			By:    m.actor,
		}
		return ab.Move{What: m.mention(pick, sortCard, true), To: card.Graveyard, Cause: ab.Discarding}
	}},
	{"discards? (<hand-choice> | <leftover>)", moves(card.Graveyard, ab.Discarding)},
	{"exiles? <moved> with a number of <counter-kind> counters on it equal to its mana value", func(m *match) ab.Action {
		counters := ab.CounterBatch{Kind: first[card.Counter](m), Count: measure(ab.ManaValue, each)}
		return ab.Move{What: m.sel(0), To: card.Exile, Arrival: ab.Arrival{Counters: []ab.CounterBatch{counters}}}
	}},
	{"exile <portion> <nouns> [at random] from each [opponent 's] graveyard", func(m *match) ab.Action {
		some := first[portion](m)
		cards := m.kind().in(card.Graveyard, ab.OwnedBy{Players: each}).selector()
		m.require(!m.looping)
		m.mention(those, m.kind().sorts, true)
		pick := ab.Pick{Text: m.text(), From: cards, Count: some.count, UpTo: some.upTo, Random: m.has("random")}
		return ab.ForEach{Of: playersNamed(m), Do: ab.Move{What: pick, To: card.Exile}}
	}},
	{"exiles? <moved> [face down | face up] [with <counters> on it] [until (~ | it) leaves the battlefield]", func(m *match) ab.Action {
		m.require(!m.has("until") || m.wordAt(m.to-4) != "it" || m.find("when ~ enters ,", 0, 1) != nil && !single(m.sel(0)))
		// In "from your graveyard with a memory counter on it", the counter is put on the exiled card.
		m.require(m.has("with") || m.find("graveyard|hand with <counters> on it", m.from, m.to) == nil)
		if isA[ab.Top](m.sel(0)) && m.pile == nil {
			m.rest = among(
				ab.ThisWay{Event: ab.Event{Kind: ab.ZoneChange, From: card.Library, To: card.Exile}},
				ab.InZone{Zones: card.Exile},
			)
		}
		return exiling(m)
	}},
	{"mills? <cards>", func(m *match) ab.Action {
		return ab.Move{What: m.top(m.amount(0)), To: card.Graveyard, Cause: ab.Milling}
	}},
	{"draws? up to <count> cards?", func(m *match) ab.Action {
		m.counted = true
		return sequence(m.upTo(m.amount(0)), ab.Draw{Players: m.doer(), Amount: ab.ChosenNumber{}})
	}},
	{"destroy all <kind> or all <kind> [. (they | creatures destroyed this way) can't be regenerated]", func(m *match) ab.Action {
		m.unmention()
		return offered(m, func(k kind) ab.Action {
			move := ab.Move{What: m.all(k), To: card.Graveyard, Cause: ab.Destroying, NoRegeneration: m.has("regenerated")}
			if !m.has("way") || k.sorts&sorts(card.Creature) != 0 {
				return move
			}
			others := move
			move.What, others.What, others.NoRegeneration = among(move.What, creature), among(move.What, not(creature)), false
			return ab.Sequence{move, others}
		})
	}},
	{"return all <kind> <destination> except for <nouns>", func(m *match) ab.Action {
		move := first[ab.Move](m)
		move.What = m.mention(among(m.group(), not(nth[kind](m, 1).filter())), m.kind().sorts, true)
		return move
	}},
	{"draws? <cards>", func(m *match) ab.Action {
		m.counted = true
		return ab.Draw{Players: m.doer(), Amount: m.amount(0)}
	}},
	{"put <moved> on (the top or bottom of your library | your choice of the top or bottom of its " +
		"owner 's library)", func(m *match) ab.Action {
		return options(
			[]string{"top", "bottom"},
			ab.Move{What: m.sel(0), To: card.Library},
			ab.Move{What: m.sel(0), To: card.Library, Bottom: true},
		)
	}},
	{"returns?|puts? <moved> <destination> [[,] [and] <moved> <destination> [, and <moved> <destination>]]", moveAll},
	{"returns? <choice> <destination> <multiplier>", func(m *match) ab.Action {
		move := first[ab.Move](m)
		pick, ok := m.sel(0).(ab.Pick)
		m.require(ok && pick.Count == one && move.To == card.Hand)
		pick.Count = m.amount(0)
		move.What = m.mention(pick, sortCard, true)
		return move
	}},
	{"returns?|puts? <destination> <moved>", moveAll},
	{"return from your graveyard to the battlefield any number of target <nouns> that each have a different mana " +
		"value x or less", func(m *match) ab.Action {
		cheap := ab.Where{Condition: comparison{ab.AtMost, ab.X{}}.of(measure(ab.ManaValue, candidate))}
		cards := m.kind().in(card.Graveyard, ab.And{ab.OwnedBy{Players: you}, cheap}).selector()
		t := &ab.Target{Text: m.span(m.from+7, m.to), From: cards, UpTo: true, Joint: ab.Joint{Different: ab.ManaValueTrait}}
		m.targets = with(m.targets, t)
		return ab.Move{What: m.mention(t, m.kind().sorts, true), To: card.Battlefield}
	}},
	{"return a <nouns> from <zone> <destination> , then do the same for <subtype> , <subtype> , " +
		"and <subtype>", func(m *match) (action ab.Action) {
		move, from := first[ab.Move](m), first[qualifier](m)
		filters := []ab.Filter{m.kind().filter()}
		for _, subtype := range every[card.Subtype](m) {
			filters = append(filters, ab.IsSubtype{Subtype: subtype})
		}
		for _, f := range filters {
			move.What = ab.Pick{Text: m.text(), From: ab.All{Zones: from.zones, Filter: and(f, from.filter)}, Count: one}
			action = sequence(action, move)
		}
		m.unmention()
		return action
	}},
	{"return all <nouns> from <zone> <destination> , then do the same for <nouns>", func(m *match) (action ab.Action) {
		move, from := first[ab.Move](m), first[qualifier](m)
		for _, k := range every[kind](m) {
			move.What = k.in(from.zones, from.filter).selector()
			action = sequence(action, move)
		}
		m.forget(those) // Those would be the last batch alone
		return action
	}},
	{"puts? <definite> <destination> or <destination>", func(m *match) ab.Action {
		return m.chosenBy(offered(m, func(move ab.Move) ab.Action { move.What = m.sel(0); return move }), m.actor)
	}},
	{"puts? (a | an) <kind> onto the battlefield from <zone> [<arrival>]", func(m *match) ab.Action {
		k, from := m.kind(), first[qualifier](m)
		m.require(k.zones == 0)
		arrival := first[ab.Arrival](m)
		arrival.Under = cmp.Or(arrival.Under, m.actor)
		return ab.Move{What: m.pick(k.in(from.zones, from.filter).selector(), k.sorts), To: card.Battlefield, Arrival: arrival}
	}},
	{"put ~ onto the battlefield from the " +
		"command zone", means[ab.Action](ab.Move{What: among(self, ab.InZone{Zones: card.Command}), To: card.Battlefield})},
	{"return (it | that card) <arrival>", func(m *match) ab.Action {
		m.require(m.event == ab.ZoneChange && m.says("under"))
		return ab.Move{
			What:    m.refer(m.recall(func(n *mention) bool { return n.selector == that })),
			To:      card.Battlefield,
			Arrival: first[ab.Arrival](m),
		}
	}},
	{"puts? <definite> on (their | your) choice of the top or bottom of (their | its owner 's) library", func(m *match) ab.Action {
		lower := ab.Move{What: m.sel(0), To: card.Library, Bottom: true}
		return ab.Sequence{
			ab.May{Text: "put it on the bottom", By: m.actor, Costly: true, Do: lower},
			ab.If{Condition: ab.Did{}, Else: ab.Move{What: m.sel(0), To: card.Library}},
		}
	}},
	{"shuffles? <moved> into <owner's> library|libraries [from your graveyard]", func(m *match) ab.Action {
		m.counted = true
		return ab.Move{What: m.sel(0), To: card.Library, Shuffled: true}
	}},
	{"put your commander <destination> from the command zone", func(m *match) ab.Action {
		move, from := first[ab.Move](m), ab.All{Zones: card.Command, Filter: ab.And{status(card.Commander), ab.OwnedBy{Players: you}}}
		move.What = m.mention(ab.Pick{Text: "your commander", From: from, Count: one}, sortCard, false)
		return move
	}},
	{"shuffles? your|their hand|graveyard and hand|graveyard into your|their library", func(m *match) ab.Action {
		m.counted = true
		return ab.Move{
			What:     m.mention(ab.All{Zones: card.Hand | card.Graveyard, Filter: ab.OwnedBy{Players: m.doer()}}, sortCard, true),
			To:       card.Library,
			Shuffled: true,
		}
	}},
	{"put <moved> on top of their owners 's libraries , then those players shuffle [their libraries]", func(m *match) ab.Action {
		return ab.Move{What: m.sel(0), To: card.Library, Shuffled: true}
	}},
	{"put <moved> both <destination> or both <destination>", func(m *match) ab.Action {
		return offered(m, func(move ab.Move) ab.Action { move.What = m.sel(0); return move })
	}},
	{"return <definite> <destination> or face down", func(m *match) ab.Action {
		up := first[ab.Move](m)
		m.require(m.says("up"))
		up.What = m.sel(0)
		down := up
		down.Arrival.Status |= card.FaceDown
		return options([]string{"face up", "face down"}, up, down)
	}},
	{"exile (the top card | a card from the top) of your library [face down] <multiplier>", func(m *match) ab.Action {
		move := ab.Move{What: m.topOf(you, m.amount(0)), To: card.Exile}
		if m.has("down") {
			move.Arrival.Status = card.FaceDown
		}
		return move
	}},
	{"return half the <kind> <destination> , rounded up|down", func(m *match) ab.Action {
		move := first[ab.Move](m)
		move.What = ab.Pick{Text: m.text(), From: m.group(), Count: m.rounded(ab.Count{Of: m.group()}, 2)}
		m.forget(those)
		return move
	}},
}

// several is the phrase's objects: all of them, or after "or" one choice from among what each offers.
func (m *match) several() ab.Selector {
	list := every[ab.Selector](m)
	if !m.has("or") {
		return m.mention(ab.Union(list), sortPermanent|sortCard, true)
	}
	var from ab.Union
	either, _ := list[0].(ab.Pick)
	for _, s := range list {
		pick, ok := s.(ab.Pick)
		m.require(ok && pick.Count == one)
		from = append(from, pick.From)
	}
	either.Text, either.From = m.text(), from
	return m.mention(either, sortPermanent|sortCard, false)
}

// halves leave their rounding to later words.
var halves = table[ab.Amount]{
	{"half (<count> | <quantum>)", func(m *match) ab.Amount {
		rounding := cmp.Or(
			m.peek("(life | [<counter-kind>] counters | damage) , rounded up|down"),
			m.find("round up|down each time", m.to, m.sentenceEnd()+1),
		)
		if rounding == nil {
			return nil
		}
		return ab.Fraction{Of: m.amount(0), By: 2, RoundUp: rounding.has("up")}
	}},
}
