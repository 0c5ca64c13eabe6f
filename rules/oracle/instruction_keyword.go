package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// keywordActions are those of rule 701, defined by the instructions that they stand for.
// In a definition, $ is the words after the verb.
var keywordActions = table[ab.Action]{
	{"investigates? [once | an additional time | twice | <count> times] [<multiplier>]", func(m *match) ab.Action {
		n := times(one, times(m.amount(0), m.amount(1)))
		if m.has("twice") {
			n = times(ab.Number(2), m.amount(0))
		}
		investigate := sequence(m.expand("Create a Clue token."), m.announced("investigate"))
		if n == one {
			return investigate
		}
		m.forget(those)
		if n == ab.Number(2) { // of a kind with a single one, which it may replace
			return sequence(investigate, investigate)
		}
		return ab.Repeat{Times: n, Do: investigate}
	}},
	{"scry|scries|surveils? (<number> | a number of cards equal to <amount>)", func(m *match) ab.Action {
		return ab.Scry{By: m.actor, Amount: m.amount(0), Surveil: m.has("surveil", "surveils")}
	}},
	{"incubates? <number> [twice | <count> times]", func(m *match) ab.Action { // 701.53
		front, _ := m.compiler.Token(`Incubator artifact token with "{2}: Transform this token."`)
		back, _ := m.compiler.Token("0/0 colorless Phyrexian artifact creature token")
		if front.Token == nil || back.Token == nil {
			return nil
		}
		token, n := *front.Token, times(one, m.amount(1))
		token.Back = back.Token
		if m.has("twice") {
			n = ab.Number(2)
		}
		m.mention(those, sortToken|sortPermanent|sortTypes, n != one)
		return ab.CreateToken{
			For:     m.actor,
			Count:   n,
			Token:   &token,
			Arrival: ab.Arrival{Counters: []ab.CounterBatch{{Kind: card.PlusOne, Count: m.amount(0)}}},
		}
	}},
	{"discovers? <number>", func(m *match) ab.Action { // 701.57a
		const casting = " You may cast that card without paying its mana cost. If you don't, put that card into your hand."
		return sequence(castingAsDug(m.expand(digging+" with mana value $ or less."+casting+burying)), m.announced("discover"))
	}},
	{"learn", standsFor("You may discard a card. If you do, draw a card.")}, // a scenario has no cards outside the game
	{"forage", func(m *match) ab.Action {
		return sequence(
			m.expand("Exile three cards from your graveyard or sacrifice a Food."),
			ab.If{Condition: ab.Did{}, Then: m.announced("forage")},
		)
	}},
	{"collect evidence <number>", collectEvidence},
	{"behold <count> <nouns>", func(m *match) ab.Action { // 701.4a
		m.require(m.actor == nil)
		m.mention(nil, m.kind().sorts, false)
		return ab.Reveal{
			What: ab.Pick{
				Text:  m.text(),
				From:  ab.All{Zones: card.Hand | card.Battlefield, Filter: and(m.kind().filter(), yours)},
				Count: m.amount(0),
			},
		}
	}},
	{"time travel", func(m *match) ab.Action { // 701.56a
		batch := ab.CounterBatch{Kind: card.Time, Count: one}
		timed := ab.All{
			Zones:  card.Battlefield | card.Exile,
			Filter: ab.And{yours, ab.Where{Condition: atLeast(ab.Counters{Kind: card.Time, On: candidate}, 1)}},
		}
		m.require(!m.looping)
		m.forget(those)
		return ab.ForEach{
			Of: ab.Pick{Text: "what travels in time", From: timed, UpTo: true},
			Do: options(
				[]string{"add", "remove"},
				ab.PutCounters{On: each, Counters: batch},
				ab.RemoveCounters{From: each, Counters: batch},
			),
		}
	}},
	{"venture into (the dungeon | undercity)", func(m *match) ab.Action {
		if m.require(m.actor == nil); m.has("undercity") {
			return ab.Venture{Into: ab.Undercity}
		}
		return ab.Venture{}
	}},
	{"take the initiative", func(m *match) ab.Action {
		m.require(m.actor == nil)
		return ab.TakeInitiative{Player: you}
	}},
	{"exile <moved> in a face-down pile , shuffle that pile , then cloak|manifest (them | those cards)", func(m *match) ab.Action {
		arrival := ab.Arrival{Status: card.FaceDown, Manifested: true}
		if m.has("cloak") {
			arrival.Changes, arrival.Text = []ab.Change{ab.Gain{Abilities: m.compiler.Text("Ward {2}")}}, m.text()
		}
		m.mention(those, sortPermanent|sorts(card.Creature), true)
		return ab.Sequence{
			ab.Move{What: m.sel(0), To: card.Exile, Arrival: ab.Arrival{Status: card.FaceDown}},
			ab.Move{What: exiledThisWay, To: card.Battlefield, Arrival: arrival},
		}
	}},
	{"cloaks? <choice>", func(m *match) ab.Action { // 701.58a
		ward := []ab.Change{ab.Gain{Abilities: m.compiler.Text("Ward {2}")}}
		return ab.Move{
			What:    m.sel(0),
			To:      card.Battlefield,
			Arrival: ab.Arrival{Status: card.FaceDown, Under: m.actor, Changes: ward, Text: m.text(), Manifested: true},
		}
	}},
	{"adapt <number>", standsFor("If this permanent has no +1/+1 counters on it, put $ +1/+1 counters on it.")},
	{"monstrosity <number>", standsFor("If this permanent isn't monstrous, put $ +1/+1 counters on it and it becomes monstrous.")},
	{"bolster <number>", standsFor("Put $ +1/+1 counters on a creature you control with the least toughness among creatures you control.")},
	{"support <number>", func(m *match) ab.Action {
		if m.setting.spell {
			return m.expand("Put a +1/+1 counter on each of up to $ target creatures.")
		}
		return m.expand("Put a +1/+1 counter on each of up to $ other target creatures.")
	}},
	{"blights? <number>", standsFor("Put $ -1/-1 counters on a creature you control.")},
	{"recruit", standsFor("Draw a card, then discard a card. If you discarded a nonland card this way, create a 1/1 white Human Soldier " +
		"creature token.")},
	{"populate", func(m *match) ab.Action {
		m.mention(those, sortToken|sortPermanent|sortTypes, false)
		from := ab.All{Filter: ab.And{ab.IsToken{}, creature, yours}}
		return ab.Sequence{
			ab.Choose{
				Text:     "populate",
				Kind:     ab.ChooseEntity,
				Entities: ab.Pick{Text: "a creature token you control", From: from, Count: one},
			},
			ab.CreateToken{Count: one, Copy: &ab.Copy{Of: those}},
		}
	}},
	{"earthbend <number>", func(m *match) ab.Action {
		action := m.expand(
			"Target land you control becomes a 0/0 land creature with haste in addition to its other types. Put $ +1/+1 counters on it.",
		)
		if action == nil {
			return nil
		}
		land, text := lastOf(m.targets), "When that land dies or is put into exile, return it to the battlefield tapped under your control."
		back := &ab.Triggered{
			Events: []ab.Event{
				{
					Kind:    ab.ZoneChange,
					Text:    "When that land dies or is put into exile",
					Subject: land,
					From:    card.Battlefield,
					To:      card.Graveyard | card.Exile,
				},
			},
			Body: ab.Body{Do: ab.Move{What: that, To: card.Battlefield, Arrival: ab.Arrival{Status: card.Tapped}}},
		}
		return sequence(action, delayed(text, back), m.announced("earthbend"))
	}},
	{"amass|amasses <subtype> <number>", func(m *match) ab.Action {
		race := first[card.Subtype](m).String()
		return sequence(
			m.expand(
				"If you don't control an Army creature, create a 0/0 black "+race+" Army creature token. Choose an Army creature you "+
					"control. Put "+
					m.wordAt(
						m.to-1,
					)+" +1/+1 counters on that creature. If it isn't a "+race+", it becomes a "+race+" in addition to its other types.",
			),
			m.announced("amass"),
		)
	}},
	{"manifests? (<choice> | <tops>)", func(m *match) ab.Action { return manifest(m.sel(0), m.actor) }},
	{"manifests? dread", func(m *match) ab.Action {
		top := m.top(ab.Number(2))
		if m.forget(those); m.previous == nil && !m.looping && m.word() == "," {
			m.mention(
				ab.ThisWay{Event: ab.Event{Kind: ab.ZoneChange, From: card.Library, To: card.Battlefield}},
				sortPermanent|sorts(card.Creature),
				false,
			)
		}
		return ab.Sequence{
			manifest(ab.Pick{Text: "one of the top two cards", From: top, Count: one, By: m.actor}, m.actor),
			ab.Move{What: m.top(one), To: card.Graveyard},
			m.announced("manifest dread"),
		}
	}},
	{"airbend <choice>", func(m *match) ab.Action { // 701.65a
		may := ab.MayCast{
			Who:    ab.OwnerOf{Of: each},
			Cards:  each,
			Spells: anything,
			Terms:  ab.Terms{Instead: &ab.Cost{Mana: card.Cost{{Generic: 2}}}},
		}
		recast := ab.Establish{Text: m.text(), Effect: may, Duration: ab.Duration{While: holds(each, ab.InZone{Zones: card.Exile})}}
		announce := ab.If{Condition: ab.Exists{Selector: exiledThisWay}, Then: m.announced("airbend")}
		return sequence(moves(card.Exile, 0)(m), ab.ForEach{Of: exiledThisWay, Do: recast}, announce)
	}},
	{"detain <sweep>", func(m *match) ab.Action {
		detain := func(s ab.Selector) ab.Action {
			var bans ab.Sequence
			for _, ban := range []ab.Effect{
				ab.CantActivate{Of: s, Kinds: ab.ActivatedAbility}, ab.CantAttack{Attackers: s}, ab.CantBlock{Blockers: s},
			} {
				bans = append(bans, ab.Establish{Text: m.text(), Effect: ban, Duration: ab.Duration{Until: ab.YourNextTurn}})
			}
			return bans
		}
		if isA[ab.All](m.sel(0)) { // only those that are there now (701.35a)
			return byEach(m.sel(0), detain)
		}
		return detain(m.sel(0))
	}},
}

func collectEvidence(m *match) ab.Action {
	exile := m.expand("Exile any number of cards with total mana value " + m.wordAt(m.to-1) + " or greater from your graveyard.")
	return sequence(exile, ab.If{Condition: ab.Did{}, Then: m.announced("collect evidence")})
}

// tempting is 701.54c.
func tempting(m *match) ab.Action {
	legendary := &ab.Continuous{Affects: ringBearer, Changes: []ab.Change{ab.AddTypes{Types: card.Legendary}}}
	text := "Your Ring-bearer is legendary and can't be blocked by creatures with greater power."
	blocked, doom := "Whenever your Ring-bearer becomes blocked by a creature", "the blocking creature's controller sacrifices it at "+
		"end of combat"
	sacrifice := &ab.Triggered{Events: []ab.Event{endOfCombat("at end of combat")}}
	sacrifice.Body.Do = ab.Move{What: that, By: ab.ControllerOf{Of: that}, To: card.Graveyard, Cause: ab.Sacrificing}
	blocker := ab.Event{Kind: ab.CreatureBlocks, Text: blocked, Subject: ab.All{Filter: and(creature, not(yours))}, Source: ringBearer}
	stronger := ab.Where{Condition: comparison{ab.MoreThan, measure(ab.Power, each)}.of(measure(ab.Power, candidate))}
	evasive := ab.CantBlock{Blockers: ab.All{Filter: stronger}, Attackers: ringBearer}
	return ab.Tempt{Abilities: slices.Concat(
		[]*ab.Ability{{Text: text, Statics: []ab.Static{{Text: text, Effect: legendary}, {Text: text, Effect: evasive}}}},
		m.compiler.Text("Whenever your Ring-bearer attacks, draw a card, then discard a card."),
		[]*ab.Ability{
			{
				Text:      blocked + ", " + doom + ".",
				Triggered: []*ab.Triggered{{Events: []ab.Event{blocker}, Body: ab.Body{Do: delayed(doom, sacrifice)}}},
			},
		},
		m.compiler.Text("Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life."),
	)}
}

// announced tells the abilities that wait for it that the actor did a keyword action.
func (m *match) announced(name ab.KeywordName) ab.Action {
	return ab.Announce{Keyword: name, By: m.actor}
}

func standsFor(definition string) func(*match) ab.Action {
	return func(m *match) ab.Action { return m.expand(definition) }
}

// expand reads a definition as though it stood in the place of the phrase.
func (m *match) expand(definition string) ab.Action {
	inner := m.compiler.newParser(strings.ReplaceAll(definition, "$", m.span(m.from+1, m.to)), m.setting)
	inner.context = m.context
	inner.inflects, inner.lasting, inner.previous, inner.addressee = false, ab.Duration{}, nil, m.actor
	action := inner.instructions(len(inner.tokens))
	m.require(!does[ab.Unread](action))
	m.latest, m.targets = inner.latest, inner.targets
	for n := m.latest; n != nil && n.sentence > m.sentence; n = n.older {
		n.sentence = m.sentence
	}
	return action
}

// manifest is 701.40a.
func manifest(cards, under ab.Selector) ab.Action {
	return ab.Move{What: cards, To: card.Battlefield, Arrival: ab.Arrival{Status: card.FaceDown, Under: under, Manifested: true}}
}

func plusOne(on ab.Selector, n ab.Amount) ab.Action {
	return ab.PutCounters{On: on, Counters: ab.CounterBatch{Kind: card.PlusOne, Count: n}}
}

// byEach has each of subject do what a keyword action says.
func byEach(subject ab.Selector, do func(one ab.Selector) ab.Action) ab.Action {
	if single(subject) {
		return do(subject)
	}
	return ab.ForEach{Of: subject, Do: do(each)}
}

// explore is 701.44a.
func explore(subject ab.Selector) ab.Action {
	return byEach(subject, func(explorer ab.Selector) ab.Action {
		top := ab.Top{Zone: card.Library, Players: ab.ControllerOf{Of: explorer}, Count: one}
		bury := ab.May{
			Text:   "put the revealed card into the graveyard",
			By:     top.Players,
			Costly: true,
			Do:     ab.Move{What: top, To: card.Graveyard},
		}
		return ab.Sequence{
			ab.If{
				Condition: holds(top, ab.IsType{Types: card.Land}),
				Then:      ab.Move{What: top, To: card.Hand},
				Else:      ab.Sequence{plusOne(explorer, one), bury},
			},
			ab.Announce{Keyword: "explore", By: explorer},
		}
	})
}

// connive is 701.50d.
func connive(subject ab.Selector, n ab.Amount) ab.Action {
	return byEach(subject, func(conniver ab.Selector) ab.Action {
		player := ab.ControllerOf{Of: conniver}
		discard := ab.Pick{
			Text:  "a card to discard",
			From:  ab.All{Zones: card.Hand, Filter: ab.OwnedBy{Players: player}},
			Count: n,
			By:    player,
		}
		return ab.Sequence{
			ab.Draw{Players: player, Amount: n},
			ab.Move{What: discard, To: card.Graveyard, Cause: ab.Discarding},
			plusOne(conniver, ab.Count{Of: among(those, not(ab.IsType{Types: card.Land}))}),
			ab.Announce{Keyword: "connive", By: conniver},
		}
	})
}

// endure is 701.63a.
func (m *match) endure(subject ab.Selector, n ab.Amount) ab.Action {
	spirit := &ab.Token{
		Colors:    card.White,
		Types:     card.Creature,
		Subtypes:  card.SubtypesOf(card.NewSubtype("Spirit", card.CreatureType)),
		Power:     n,
		Toughness: n,
	}
	m.require(single(subject))
	token := ab.CreateToken{For: ab.ControllerOf{Of: subject}, Count: one, Token: spirit}
	present := ab.Exists{Selector: ab.All{Filter: ab.Is{Selector: subject}}}
	return ab.If{Condition: present, Then: options([]string{"counters", "token"}, plusOne(subject, n), token), Else: token}
}
