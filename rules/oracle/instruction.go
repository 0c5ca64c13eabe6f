package oracle

import (
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

func lifeChange(m *match) ab.Action {
	change := ab.ChangeLife{Players: m.doer(), Amount: times(m.amount(0), m.amount(1))}
	m.require(!m.has("rounded") || m.wordAt(m.from+1) == "half")
	m.counted = true
	if m.has("lose", "loses") {
		change.How = ab.LoseLife
	}
	return change
}

// exchangeLifeAndSize sets the life total first, since there is no exchange if that can't change (701.12g).
func exchangeLifeAndSize(m *match) ab.Action {
	player, object, stat := m.sel(0), m.sel(1), ab.Toughness
	if m.has("power") {
		stat = ab.Power
	}
	life, value := measure(ab.Life, player), measure(stat, object)
	formerLife := ab.Sum{value, ab.ChosenNumber{}}
	size := ab.SetSize{Toughness: formerLife}
	if stat == ab.Power {
		size = ab.SetSize{Power: formerLife}
	}
	exchanged := ab.AnyOf{ab.Compare{Left: life, Right: value}, unless(ab.Compare{Left: life, Right: formerLife})}
	return ab.If{Condition: holds(object, ab.InZone{Zones: card.Battlefield}), Then: ab.Sequence{
		ab.Note{Amount: ab.Sum{life, minus(value)}},
		ab.ChangeLife{Players: player, How: ab.SetLife, Amount: value},
		ab.If{
			Condition: exchanged,
			Then:      ab.Establish{Text: m.text(), Effect: &ab.Continuous{Affects: object, Changes: []ab.Change{size}}},
		},
	}}
}

func exchangeTargetsLife(m *match) ab.Action {
	t, _ := m.sel(0).(*ab.Target)
	m.require(t != nil && t.Count == ab.Number(2))
	return ab.ExchangeLife{Of: m.sel(0)}
}

func setLife(m *match) ab.Action {
	return ab.ChangeLife{Players: m.sel(0), How: ab.SetLife, Amount: m.amount(0)}
}

func setsStatus(s card.Statuses, off bool) func(*match) ab.Action {
	return func(m *match) ab.Action {
		if m.sel(0) == nil {
			return ab.SetStatus{What: m.subject, Status: s, Off: off}
		}
		return ab.SetStatus{What: m.sel(0), Status: s, Off: off}
	}
}

func options(texts []string, actions ...ab.Action) ab.Action {
	var choice ab.OneOf
	for i, action := range actions {
		choice.Options = append(choice.Options, ab.Mode{Text: texts[i], Body: ab.Body{Do: action}})
	}
	return choice
}

// playerInstructions are what a player is told to do.
var playerInstructions = table[ab.Action]{
	{"pay {x} [, where x is less than or equal to <amount>]", func(m *match) ab.Action {
		most := m.amount(0)
		if limit := m.find(". x can't be greater than <amount> .", m.to, len(m.tokens)); limit != nil {
			most = limit.amount(0)
		}
		if most == nil || len(m.x) > 1 {
			return nil
		}
		if m.x == nil {
			m.x = make(ab.Sum, 1)
		}
		m.x[0] = ab.ChosenNumber{}
		return sequence(m.upTo(most), ab.Pay{Text: "pay {X}", By: m.actor, Generic: ab.ChosenNumber{}})
	}},
	{"gains?|loses? (<count> | <half>) life [<multiplier> | , rounded up|down]", lifeChange},
	{"loses? <fraction> your|their life [, rounded up|down]", func(m *match) ab.Action {
		return ab.ChangeLife{Players: m.doer(), How: ab.LoseLife, Amount: m.rounded(measure(ab.Life, m.doer()), first[int](m))}
	}},
	{"gains?|loses? <count> life plus [an additional] <count> life <multiplier>", func(m *match) ab.Action {
		change := lifeChange(m).(ab.ChangeLife)
		change.Amount = ab.Sum{m.amount(0), times(m.amount(1), m.amount(2))}
		return change
	}},
	{"pay any amount of (life | mana | <symbols>)", func(m *match) ab.Action {
		m.require(!m.entering && !m.looping)
		choice := m.upTo(nil)
		m.number, m.counted = ab.ChosenNumber{}, false
		switch {
		case m.has("life"):
			return sequence(choice, m.payLife(m.number))
		case m.has("mana"):
			return sequence(choice, ab.Pay{Text: m.text(), By: m.actor, Generic: m.number})
		}
		return sequence(choice, m.payMana(first[card.Cost](m), m.number))
	}},
	{"chooses? and sacrifices? <own-choice>", func(m *match) ab.Action { return m.sacrifice(m.sel(0)) }},
	{"choose <wide-target>", means[ab.Action](ab.Sequence{})},
	{"unattach (all | an) <nouns> from (<thing> | a <kind>)", func(m *match) ab.Action {
		host := m.sel(0)
		if host == nil {
			host = m.all(nth[kind](m, 1))
		}
		attached := among(m.group(), ab.AttachedTo{Hosts: host})
		if m.has("all") {
			return ab.Attach{What: attached}
		}
		if m.sel(0) != nil {
			return ab.Attach{What: m.pick(attached, m.kind().sorts)}
		}
		bearer := ab.Pick{Text: m.span(m.last.from-1, m.to), From: among(host, ab.Bears{Filter: m.kind().filter()}), Count: one}
		attachment := ab.Pick{Text: m.text(), From: among(m.group(), ab.AttachedTo{Hosts: ab.Chosen{}}), Count: one}
		m.forget(those)
		m.mention(ab.Chosen{}, nth[kind](m, 1).sorts, false)
		return ab.Sequence{ab.Choose{Text: bearer.Text, Kind: ab.ChooseEntity, Entities: bearer}, ab.Attach{What: attachment}}
	}},
	{"attach <choice> to (<wide-target> | <player> | a player)", func(m *match) ab.Action {
		if m.sel(1) == nil {
			return ab.Attach{What: m.sel(0), To: ab.Pick{Text: "a player", From: everyone, Count: one}}
		}
		m.require(single(m.sel(1)))
		return ab.Attach{What: m.sel(0), To: m.sel(1)}
	}},
	{"gains?|loses? life equal to <amount>", lifeChange},
	{"pays? <payment>", func(m *match) ab.Action {
		if isA[ab.Pay](m.action(0)) && m.wordAt(m.from-1) == "," && m.peek(". if you don't") != nil { // nobody has to make mana (118.3c)
			return ab.May{Text: m.text(), Do: m.action(0)}
		}
		return m.action(0)
	}},
	{"pay <symbols> (any number of | up to <number>) times", func(m *match) ab.Action {
		m.number, m.counted = ab.ChosenNumber{}, false
		return sequence(m.upTo(m.amount(0)), m.payMana(first[card.Cost](m), ab.ChosenNumber{}))
	}},
	{"repeat this process", func(m *match) ab.Action {
		m.require(len(m.earlier) <= 2 && !m.afterUnread())
		return ab.Again{}
	}},
	{"exile them , then meld them into <name>", func(m *match) ab.Action {
		partner := m.find("named <name>", 0, m.from)
		if partner == nil {
			return nil
		}
		m.unmention()
		from := ab.All{Filter: ab.And{ab.IsNamed{Name: string(first[properName](partner))}, yours, ab.OwnedBy{Players: you}}}
		return ab.MeldWith{With: ab.Pick{Text: "the other half", From: from, Count: one}}
	}},
	{"(gain|lose life and draw cards | draw cards and lose life) equal to <amount>", func(m *match) ab.Action {
		n := ab.Sum{m.amount(0)} // it is worked out once
		change, draw := lifeChange(m).(ab.ChangeLife), ab.Draw{Players: m.doer(), Amount: n}
		change.Amount = n
		if m.wordAt(m.from) == "draw" {
			return sequence(draw, change)
		}
		return sequence(change, draw)
	}},
	{"double <player's> life total", func(m *match) ab.Action {
		return ab.ChangeLife{Players: m.sel(0), How: ab.SetLife, Amount: times(ab.Number(2), measure(ab.Life, each))}
	}},
	{"have <player's> life total become <amount>", setLife},
	{"exchange <player's> life total with <whose> power|toughness", exchangeLifeAndSize},
	{"lose all but <number> life", func(m *match) ab.Action {
		return ab.ChangeLife{
			Players: m.doer(),
			How:     ab.LoseLife,
			Amount:  ab.Floor{Of: ab.Sum{measure(ab.Life, m.doer()), minus(m.amount(0))}},
		}
	}},
	{"loses? life and discards? cards equal to <amount>", func(m *match) ab.Action {
		hand := ab.All{Zones: card.Hand, Filter: ab.OwnedBy{Players: m.doer()}}
		discard := ab.Move{
			What:  ab.Pick{Text: m.text(), From: hand, Count: m.amount(0), By: m.actor},
			To:    card.Graveyard,
			Cause: ab.Discarding,
		}
		return sequence(lifeChange(m), discard)
	}},
	{"exchange life totals with <player>", func(m *match) ab.Action { // 701.12c
		m.require(single(m.sel(0)))
		return ab.ExchangeLife{Of: ab.Union{m.doer(), m.sel(0)}}
	}},
	{"tap|untap and goad <definite>", func(m *match) ab.Action {
		if m.has("tap") {
			return sequence(ab.Tap{What: m.sel(0)}, m.goad(m.sel(0)))
		}
		return sequence(ab.Untap{What: m.sel(0)}, m.goad(m.sel(0)))
	}},
	{"taps? (<choice> | <leftover>)", func(m *match) ab.Action {
		m.counted = m.counted || m.wordAt(m.from+1) == "any"
		return ab.Tap{What: m.sel(0)}
	}},
	{"untaps? <choice>", func(m *match) ab.Action { return ab.Untap{What: m.sel(0)} }},
	{"tap or untap <definite>", func(m *match) ab.Action {
		return options([]string{"tap", "untap"}, ab.Tap{What: m.sel(0)}, ab.Untap{What: m.sel(0)})
	}},
	{"attach <subject> to another <kind> it can enchant", func(m *match) ab.Action { // it stays if the choice is one that it can't (701.3b)
		hosts := among(m.group(), not(ab.Is{Selector: ab.Union{m.subject, ab.Host{Of: m.subject}}}))
		return ab.Attach{What: m.subject, To: ab.Pick{Text: m.span(m.last.from-1, m.to), From: hosts, Count: one}}
	}},
	{"attach|attaches <subject> to (<other> | <choice>)", func(m *match) ab.Action { return ab.Attach{What: m.sel(0), To: m.sel(1)} }},
	{"attach <choice> to it", func(m *match) ab.Action { // the host is settled before the pick takes over Those
		m.require(isA[ab.Pick](m.sel(0)))
		m.latest = m.older
		attach := ab.Attach{What: m.sel(0), To: m.it()}
		m.forget(those)
		return attach
	}},
	{"attach <choice> to <choice>", func(m *match) ab.Action {
		m.require(isA[ab.Pick](m.sel(0)) && m.wordAt(m.last.from) != "it" && single(m.sel(1)))
		return ab.Attach{What: m.sel(0), To: m.sel(1)}
	}},
	{"pair ~ with <choice>", func(m *match) ab.Action { return ab.Pair{With: m.sel(1)} }},
	{"unattach <choice>", func(m *match) ab.Action { return ab.Attach{What: m.sel(0)} }},
	{"transform|convert <choice>", func(m *match) ab.Action { return ab.Transform{What: m.sel(0)} }},
	{"flip <definite>", setsStatus(card.Flipped, false)},
	{"turn <choice> face down", setsStatus(card.FaceDown, false)},
	{"turn <choice> face up", setsStatus(card.FaceDown, true)},
	{"goad <choice>", func(m *match) ab.Action { return m.goad(m.sel(0)) }},
	{"suspect <choice>", setsStatus(card.Suspected, false)},
	{"harness <definite>", setsStatus(card.Harnessed, false)},
	{"regenerate <choice>", func(m *match) ab.Action { return ab.Regenerate{What: m.sel(0)} }},
	{"proliferate [again]", means[ab.Action](ab.Proliferate{})},
	{"becomes? the monarch", func(m *match) ab.Action { return ab.SetStatus{What: m.doer(), Status: card.Monarch} }},
	{"gets? the city 's blessing", func(m *match) ab.Action { return ab.SetStatus{What: m.doer(), Status: card.CitysBlessing} }},
	{"count the number of <counted>", func(m *match) ab.Action { m.number = m.amount(0); return ab.Sequence{} }},
	{"[secretly] chooses? <option> [and <option>]", func(m *match) (action ab.Action) {
		for i, c := range every[ab.Choose](m) {
			m.require(!m.has("secretly") || !m.looping)
			m.require(i == 0 || c.Kind != m.chosen) // only one choice of a kind is kept
			c.Text, c.By, m.chosen = m.text(), m.actor, c.Kind
			action = sequence(action, c)
		}
		return action
	}},
	{"choose (<target> | <player-target>) [[,] [and] <target> [, and <target>]]", means[ab.Action](ab.Sequence{})},
	{"(chooses? <target> | chooses <player-target>)", means[ab.Action](ab.Sequence{})}, // targets are chosen beforehand
	{"choose " + grantOptions + " [at random] . <subject> gains? that ability [<duration>]", gaining},
	{"faces a villainous choice <chooser> — <clauses> , or <clauses>", func(m *match) ab.Action { // 701.55a
		m.require(!m.says("target"))
		return m.chosenBy(offered(m, asIs), first[decider](m).player)
	}},
	{"have <chosen-opponent> <plainly> <instructions>", func(m *match) ab.Action { return sequence(m.action(0), m.action(1)) }},
	{"have|has <subject> <object-instructions>", first[ab.Action]},
	{"have|has <actor> <plainly> <instructions>", func(m *match) ab.Action { return m.endLoopUnlessSingle(m.sel(0), m.action(0)) }},
	{"have <player-target> exchange life totals", exchangeTargetsLife},
	{"have <sizing> [<duration>]", func(m *match) ab.Action { return m.establish(first[statement](m)) }},
	{"prevent <damage>", func(m *match) ab.Action { // after "may"
		h := first[damageEvent](m)
		h.Prevent = true
		m.require(m.wordAt(m.from-1) == "may" && lasts(h.duration))
		return m.establish(h.stated())
	}},
	{"<inert-instruction>", first[ab.Action]},
	{"prevent the next <count> damage that would be dealt this turn to any number of targets , divided " +
		"as you choose", func(m *match) ab.Action {
		t := &ab.Target{Text: "any number of targets", From: anyTarget, UpTo: true}
		m.targets = with(m.targets, t)
		return ab.DividedShield{To: t, Amount: m.amount(0)}
	}},
	{"seeks? <count> <kind> [and <count> <kind>]", func(m *match) ab.Action {
		var sought ab.Selector
		for i, k := range every[kind](m) {
			from := m.all(k.in(card.Library, ab.OwnedBy{Players: m.doer()}))
			sought = union(sought, ab.Pick{Text: m.span(m.from+1, m.to), From: from, Count: m.amount(i), By: m.actor, Random: true})
		}
		m.require(m.says("card", "cards"))
		return ab.Move{What: m.mention(sought, sortCard, m.kind().plural || m.has("and")), To: card.Hand}
	}},
	{"(lock or unlock a | unlock a locked) door of <choice>", func(m *match) ab.Action {
		return ab.TurnDoor{Of: m.sel(0), OrLock: m.has("lock")}
	}},
	{"exchange your hand|graveyard and graveyard|library", func(m *match) ab.Action { // 701.12d
		zones := map[string]card.Zones{"hand": card.Hand, "graveyard": card.Graveyard, "library": card.Library}
		a, b := zones[m.wordAt(m.from+2)], zones[m.wordAt(m.from+4)]
		own := ab.OwnedBy{Players: you}
		moved := ab.Is{Selector: ab.ThisWay{Event: ab.Event{Kind: ab.ZoneChange, From: a}}}
		m.forget(those)
		return ab.Sequence{
			ab.Move{What: ab.All{Zones: a, Filter: own}, To: b},
			ab.Move{What: ab.All{Zones: b, Filter: ab.And{own, not(moved)}}, To: a},
		}
	}},
	{"note your life total", means[ab.Action](ab.Note{Amount: measure(ab.Life, you), Kept: true})},
	{"choose to <instructions>", func(m *match) ab.Action {
		m.require(m.wordAt(m.from-1) == "may")
		return m.action(0)
	}},
	{"choose (<wide-target> | <target>) , then choose another target [<nouns>] <multiplier>", func(m *match) ab.Action {
		t, ok := m.sel(0).(*ab.Target)
		if !ok || t != lastOf(m.targets) {
			return nil
		}
		all := *t
		all.Count, m.targets = ab.Sum{one, m.amount(0)}, with(m.targets[:len(m.targets)-1], &all)
		m.latest = m.older
		m.mention(&all, sortPermanent|sortTypes, true)
		return ab.Sequence{}
	}},
	{"attach <choice> to [another] one of your opponents [chosen at random]", func(m *match) ab.Action {
		from := opponents
		if m.has("another") {
			from = among(from, not(ab.Is{Selector: ab.Host{Of: m.sel(0)}}))
		}
		return ab.Attach{What: m.sel(0), To: ab.Pick{Text: m.span(m.last.to+1, m.to), From: from, Count: one, Random: m.has("random")}}
	}},
	{"have <choice> phase out", func(m *match) ab.Action {
		m.require(isA[ab.Pick](m.sel(0)))
		return ab.SetStatus{What: m.sel(0), Status: card.PhasedOut}
	}},
	{"gains? <count> life if <condition> and <count> life if <condition>", func(m *match) ab.Action {
		gain := func(i int) ab.Action {
			return ab.If{Condition: m.cond(i), Then: ab.ChangeLife{Players: m.doer(), Amount: m.amount(i)}}
		}
		return ab.Sequence{gain(0), gain(1)}
	}},
}

func (m *match) damage(to ab.Selector, n ab.Amount) ab.Action {
	m.require(!m.looping || m.subject == each || !ab.Contains[ab.Each](n))
	m.counted = true
	if m.says("itself") && !single(m.subject) {
		m.require(!m.looping)
		return ab.ForEach{Of: m.subject, Do: ab.Damage{Source: each, To: each, Amount: n}}
	}
	return ab.Damage{Source: m.subject, To: to, Amount: n, Divided: m.has("divided")}
}

// damageDealt follow "deals".
var damageDealt = table[ab.Action]{
	{"([an additional] <count> | <half>) [additional] damage [, rounded up|down ,] to <recipient> [<multiplier>] [(, [and] | and) " +
		"<damage-dealt>]", func(m *match) ab.Action {
		action := m.damage(m.sel(0), times(m.amount(0), m.amount(1)))
		if d, ok := action.(ab.Damage); ok && m.action(0) != nil && !ab.Contains[ab.ThatMuch](m.action(0)) {
			d.WithNext = true
			action = d
		}
		return sequence(action, m.action(0))
	}},
	{"<each> damage equal to <amount> to <recipient>", func(m *match) ab.Action { return m.damage(m.sel(0), m.amount(0)) }},
	{"<count> damage to its controller", func(m *match) ab.Action {
		m.require(!single(m.subject) && !m.looping)
		return ab.ForEach{Of: m.subject, Do: ab.Damage{Source: each, To: ab.ControllerOf{Of: each}, Amount: m.amount(0)}}
	}},
	{"damage to <recipient> equal to (<its-own> | <amount>)", func(m *match) ab.Action { return m.damage(m.sel(0), m.amount(0)) }},
	{"<count> damage to <recipient> if <condition> and <count> damage to <recipient> if <condition>", func(m *match) (both ab.Action) {
		for i := range 2 {
			both = sequence(both, ab.If{Condition: m.cond(i), Then: m.damage(m.sel(i), m.amount(i))})
		}
		return both
	}},
	{"damage equal to <amount> to <recipient> and that much damage to <recipient>", func(m *match) ab.Action {
		n := ab.Sum{m.amount(0)}
		return ab.Sequence{ab.Damage{Source: m.subject, To: m.sel(0), Amount: n, WithNext: true}, m.damage(m.sel(1), n)}
	}},
	{"damage to <recipient> <each-recipient> equal to <amount>", func(m *match) ab.Action { return m.damageToEach(m.sel(0), m.amount(0)) }},
	{"<count> damage to <recipient> <each-recipient> <multiplier>", func(m *match) ab.Action {
		return m.damageToEach(m.sel(0), times(m.amount(0), m.amount(1)))
	}},
	{"that amount of damage to <recipient>", func(m *match) ab.Action { return m.damage(m.sel(0), thatMuch(m)) }},
	{"(<count> damage | <each> damage equal to <amount>) divided as you choose among <recipient>", func(m *match) ab.Action {
		return m.damage(m.sel(0), m.amount(0))
	}},
	{"<count> damage divided evenly , rounded down , among <recipient>", func(m *match) ab.Action {
		m.counted = true
		return ab.Damage{Source: m.subject, To: m.sel(0), Amount: m.amount(0), Evenly: true}
	}},
}

var ownStats = table[ab.Amount]{
	{"its <stat>", func(m *match) ab.Amount { return measure(first[ab.Stat](m), each) }},
}

// objectInstructions are what the subject, an object, is told to do.
var objectInstructions = table[ab.Action]{
	{"<predicated>", func(m *match) ab.Action { return m.establish(first[statement](m)) }},
	{"[both|each] gains?|loses? [your choice of] " + grantOptions + " [<duration>]", gaining},
	{"becomes your choice of <copying> <description> (, <description> , or | or) <description>", func(m *match) ab.Action {
		m.require(m.entering)
		return offered(m, func(d description) ab.Action {
			return m.establish(m.continuous(m.subject, ab.Copy{Except: d.changes()}))
		}) // 208.2b
	}},
	{"gets? <boost> or <boost> [<duration>]", func(m *match) ab.Action {
		boost := func(i int) ab.Action {
			s := nth[size](m, i)
			return m.establish(m.continuous(m.subject, ab.ModifySize{Power: s.power, Toughness: s.toughness}))
		}
		return options([]string{m.wordAt(m.from + 1), m.wordAt(m.from + 3)}, boost(0), boost(1))
	}},
	{"[also|each] deals? <damage-dealt>", first[ab.Action]},
	{"[each] deals? damage equal to its <stat> to the other", func(m *match) ab.Action {
		both, ok := m.subject.(ab.Union)
		if !ok || len(both) != 2 {
			return nil
		}
		stat := first[ab.Stat](m)
		return ab.Sequence{
			ab.Damage{Source: both[0], To: both[1], Amount: measure(stat, both[0]), WithNext: true},
			ab.Damage{Source: both[1], To: both[0], Amount: measure(stat, both[1])},
		}
	}},
	{"fights? <other>", func(m *match) ab.Action { return ab.Fight{Of: ab.Union{m.subject, m.sel(0)}} }},
	{"fight each other", func(m *match) ab.Action { return ab.Fight{Of: m.subject} }},
	{"is|are|become no longer suspected", setsStatus(card.Suspected, true)},
	{"is|are no longer goaded", setsStatus(card.Goaded, true)},
	{"phases? out until ~ leaves the battlefield [. tap that creature as it phases in this way]", func(m *match) ab.Action {
		return ab.PhaseOutUntil{What: m.subject, Tap: m.has("tap")}
	}},
	{"becomes? blocked", setsStatus(card.Blocked, false)},
	{"phases? out", setsStatus(card.PhasedOut, false)},
	{"becomes? monstrous|renowned|solved|prepared|unprepared", func(m *match) ab.Action {
		word, off := strings.CutPrefix(m.wordAt(m.from+1), "un")
		s, _ := card.ParseStatus(word)
		return setsStatus(s, off)(m)
	}},
	{"explores? [again | <count> times]", func(m *match) ab.Action {
		if m.has("times") {
			return ab.Repeat{Times: m.amount(0), Do: explore(m.subject)}
		}
		return explore(m.subject)
	}},
	{"connives? [<number>]", func(m *match) ab.Action { return connive(m.subject, times(one, m.amount(0))) }},
	{"endures? <number>", func(m *match) ab.Action { return m.endure(m.subject, m.amount(0)) }},
	{"enters? [the battlefield] <entry>", func(m *match) ab.Action {
		m.require(m.entering && m.subject == that)
		return m.action(0)
	}},
	{"escapes <entry>", func(m *match) ab.Action { // 702.138c
		m.require(m.entering && m.subject == that)
		return ab.If{Condition: holds(that, status(card.Escaped)), Then: m.action(0)}
	}},
	{"becomes plotted", func(m *match) ab.Action { // 702.170c
		m.require(m.among(0, m.from, "exile"))
		return ab.SetStatus{What: m.subject, Status: card.Plotted}
	}},
	{"becomes foretold [. its foretell cost is <derived-cost>]", func(m *match) ab.Action { // 702.143d
		var later ab.Action
		if got[ab.Cost](m) {
			later = foretoldFor(m.text(), m.subject, first[ab.Cost](m))
		}
		return sequence(ab.SetStatus{What: m.subject, Status: card.Foretold}, later)
	}},
	{"is|are sacrificed by its controller", func(m *match) ab.Action {
		return ab.Move{What: m.subject, To: card.Graveyard, Cause: ab.Sacrificing, By: everyone}
	}},
	{"gains? <conditional-grants>", first[ab.Action]},
}

// meldFacts are the condition that both halves of a meld pair are yours (701.42).
var meldFacts = table[ab.Condition]{
	{"you both own and control ~ and (a | an) <kind>", func(m *match) ab.Condition {
		both := ab.And{yours, ab.OwnedBy{Players: you}, ab.InZone{Zones: card.Battlefield}}
		return ab.AllOf{holds(self, both), holds(m.group(), both)}
	}},
}

// conditionalGrants are gained each on its own condition: "trample if you control a Dwarf and hexproof if you control an Elf".
var conditionalGrants = table[ab.Action]{
	{"(<grant> | from <color>) if <condition> [(, [and] | and) <conditional-grants>]", func(m *match) ab.Action {
		abilities := first[[]*ab.Ability](m)
		if m.has("from") {
			m.require(m.among(m.subjectAt, m.from, "protection"))
			abilities = m.compiler.Text("Protection from " + first[card.Colors](m).String())
		}
		m.require(lasts(m.lasting) && !ab.Contains[ab.Those](m.cond(0)))
		return sequence(ab.If{Condition: m.cond(0), Then: m.establish(m.continuous(m.subject, granting(abilities)...))}, m.action(0))
	}},
}
