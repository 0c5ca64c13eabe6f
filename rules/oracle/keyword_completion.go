package oracle

import (
	"cmp"
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// completions add the parts of keywords that no Oracle wording says. They are set in init because they compile text.
var completions map[named]func(m *match, a *ab.Ability)

func init() {
	completions = map[named]func(*match, *ab.Ability){
		"bestow": func(m *match, a *ab.Ability) { // 702.103b
			aura := []ab.Change{
				ab.SetTypes{Types: card.Enchantment},
				ab.AddTypes{Subtypes: card.SubtypesOf(card.Aura)},
				ab.Gain{Abilities: m.compiler.Text("Enchant creature")},
			}
			a.Statics = append(a.Statics, ab.Static{
				Text:   a.Text,
				Zones:  card.Battlefield | card.Stack,
				If:     holds(self, status(card.Bestowed)),
				Effect: &ab.Continuous{Affects: self, Changes: aura},
			})
		},
		"compleated": func(_ *match, a *ab.Ability) { // 702.150a
			paid := ab.TimesPaid{Text: "Phyrexian mana symbols paid with life", Of: that, Keyword: ab.Compleated}
			fewer := ab.Establish{
				Text: a.Text, Effect: ab.CounterReplacement{On: self, Kind: card.Loyalty, Scale: ab.Scale{Plus: -2}},
				Duration: ab.Duration{While: unless(atLeast(ab.Counters{Kind: card.Loyalty, On: self}, 1))},
			}
			a.Statics[0].Effect = ab.Entering{Which: self, Do: ab.Repeat{Times: paid, Do: fewer}}
		},
		"tribute": func(m *match, a *ab.Ability) { // 702.104a
			paid := ab.Sequence{
				enterWith([]ab.CounterBatch{{Kind: card.PlusOne, Count: m.keywordNumber()}}),
				ab.SetStatus{What: that, Status: card.TributePaid},
			}
			a.Statics[0].Effect = ab.Entering{Which: self, Do: ab.May{Text: "an opponent pays tribute", By: opponents, Do: paid}}
		},
		"cumulative upkeep": func(m *match, a *ab.Ability) { // 702.24a
			age := ab.Counters{Kind: "age", On: self}
			var cost ab.Action = ab.Repeat{Times: age, Do: m.keywordCost(2)}
			if symbols, ok := readSymbols(a.Keyword.Detail); ok {
				cost = m.payMana(symbols, age)
			}
			t := a.Triggered[0]
			t.If = holds(self, ab.InZone{Zones: card.Battlefield})
			t.Body.Do = sequence(t.Body.Do, upkeepCost("pay the cumulative upkeep", cost))
		},
		"ward": ward,
		"echo": func(m *match, a *ab.Ability) { // 702.30a
			t := a.Triggered[0]
			t.Body.Do = upkeepCost("pay the echo cost", m.keywordCost(1))
		},
		"recover": func(m *match, a *ab.Ability) { // 702.59a
			t := a.Triggered[0]
			pay := ab.May{Text: "pay the recover cost", Do: m.keywordCost(1), Costly: true}
			t.Zones, t.Body.Do = card.Graveyard, sequence(
				pay,
				ab.If{Condition: ab.Did{}, Then: t.Body.Do, Else: ab.Move{What: self, To: card.Exile}},
			)
		},
		"exploit": func(_ *match, a *ab.Ability) { // 702.110b
			victim := ab.Pick{Text: "a creature to exploit", From: ab.All{Filter: ab.And{creature, yours}}, Count: one}
			a.Triggered[0].Body.Do = ab.May{Text: "sacrifice a creature", Costly: true, Do: ab.Sequence{
				ab.Choose{Text: victim.Text, Kind: ab.ChooseEntity, Entities: victim},
				ab.Announce{Keyword: "exploit", By: self, To: those},
				ab.Move{What: those, To: card.Graveyard, Cause: ab.Sacrificing},
			}}
		},
		"storm": copies(
			ab.Sum{ab.Tally{Text: "spells cast this turn", Event: ab.Event{Kind: ab.SpellCast, UpToThis: true}}, ab.Number(-1)},
		), // 702.40a
		"gravestorm": copies(ab.Tally{Text: "permanents put into a graveyard from the " +
			"battlefield this turn", Event: dying}), // 702.69a
		"demonstrate": func(_ *match, a *ab.Ability) { // 702.144a
			a.Triggered[0].Body.Do = ab.May{Text: "copy it", Do: ab.Sequence{
				ab.CopySpell{Copy: ab.Copy{Of: self}, Count: one, NewTargets: true},
				ab.Choose{Text: "an opponent", Kind: ab.ChooseEntity, Entities: ab.Pick{Text: "an opponent", From: opponents, Count: one}},
				ab.CopySpell{Copy: ab.Copy{Of: self}, Count: one, By: ab.Chosen{}, NewTargets: true},
			}}
		},
		"haunt": func(m *match, a *ab.Ability) { // 702.55a
			t := a.Triggered[0]
			if m.setting.spell {
				t.Zones, t.Events = card.Graveyard, []ab.Event{
					{Kind: ab.ZoneChange, Text: "When this spell has resolved", Subject: self, From: card.Stack, To: card.Graveyard},
				}
			}
			t.Body.Do = ab.Sequence{
				ab.Move{What: self, To: card.Exile},
				ab.Choose{Text: "the haunted creature", Kind: ab.ChooseEntity, Entities: t.Body.Targets[0]},
			}
		},
		"cipher": func(m *match, a *ab.Ability) { // 702.99a
			text := "Whenever this creature deals combat damage to a player, you may cast a copy of the encoded card."
			hit := ab.Event{
				Kind:    ab.DealsCombatDamage,
				Text:    "Whenever this creature deals combat damage to a player",
				Subject: self,
				Source:  everyone,
			}
			casting := &ab.Triggered{Events: []ab.Event{hit}}
			casting.Body.Do = ab.May{Text: "cast the copy", Do: ab.CastCard{What: ab.Grantor{}, Copy: true}}
			creatures := ab.All{Filter: ab.And{creature, yours}}
			gain := &ab.Continuous{
				Affects: ab.Pick{Text: "a creature to encode it on", From: creatures, Count: one},
				Changes: []ab.Change{ab.Gain{Abilities: []*ab.Ability{{Text: text, Triggered: []*ab.Triggered{casting}}}}},
			}
			encode := ab.May{Text: "encode it", Do: ab.Sequence{
				ab.Move{
					What: self,
					To:   card.Exile,
				},
				ab.Establish{Text: a.Text, Effect: gain, Duration: ab.Duration{While: holds(self, ab.InZone{Zones: card.Exile})}},
			}}
			possible := ab.AllOf{ab.Exists{Selector: creatures}, holds(self, not(ab.IsToken{}))}
			a.Statics[0].Effect = ab.Arrangement{How: card.Cast, Body: &ab.Body{Do: ab.If{Condition: possible, Then: encode}}}
		},
		"melee": func(m *match, a *ab.Ability) { // with one opponent there is nothing to ask
			t := a.Triggered[0]
			alone := m.compiler.spell("This creature gets +1/+1 until end of turn.", setting{}).Spell.Do
			t.Body.Do = ab.If{
				Condition: ab.AnyOf{ab.During{Steps: ab.DeclareAttackers}, atLeast(ab.Count{Of: opponents}, 2)},
				Then:      t.Body.Do,
				Else:      alone,
			}
		},
		"myriad": func(_ *match, a *ab.Ability) { // 702.116a; a trigger that the judge vouches for has no defending player
			t := a.Triggered[0]
			others := ab.Players{Filter: ab.And{ab.IsOpponent{}, not(ab.Is{Selector: ab.DefendingPlayer{}})}}
			attacking := ab.Arrival{Status: card.Tapped | card.Attacking, Against: withPlaneswalkers(each)}
			exile := &ab.Triggered{Events: []ab.Event{endOfCombat("at end of combat")}}
			exile.Body.Do = ab.Move{What: ab.ThisWay{Event: ab.Event{Kind: ab.ZoneChange, Cause: ab.Creating}}, To: card.Exile}
			copies := ab.Sequence{
				ab.ForEach{
					Of: others,
					Do: ab.May{Text: "create a copy", Do: ab.CreateToken{Count: one, Copy: &ab.Copy{Of: self}, Arrival: attacking}},
				},
				ab.If{Condition: ab.Exists{Selector: others}, Then: delayed("exile the tokens at end of combat", exile)},
			}
			t.Body.Do = ab.If{Condition: ab.During{Steps: ab.DeclareAttackers}, Then: copies, Else: t.Body.Do}
		},
		"epic": epic,
		"provoke": func(_ *match, a *ab.Ability) { // 702.39a
			a.Triggered[0].Body.Do = ab.May{Text: "have it untap and block", Do: a.Triggered[0].Body.Do}
		},
		"encore":  encore,
		"cascade": func(_ *match, a *ab.Ability) { a.Triggered[0].Body.Do = castingAsDug(a.Triggered[0].Body.Do) },
		"ninjutsu": func(_ *match, a *ab.Ability) { // 702.49c
			if enter, ok := a.Activated[0].Body.Do.(ab.Move); ok {
				enter.Arrival.Against = ab.AttackedBy{Of: ab.Paid{}}
				a.Activated[0].Body.Do = enter
			}
		},
		"bloodthirst": func(m *match, a *ab.Ability) { // 702.54b
			if a.Keyword.Detail == "x" {
				dealt := ab.AskedNumber{Text: "damage dealt to your opponents this turn"}
				dealt.Shown = ab.Tally{Event: ab.Event{Kind: ab.DamageDealt, Subject: opponents}, Amounts: true}
				a.Statics[0].Effect = ab.Entering{Which: self, Do: enterWith([]ab.CounterBatch{{Kind: card.PlusOne, Count: dealt}})}
			}
		},
		"modular": func(m *match, a *ab.Ability) { // 702.44c
			if a.Keyword.Detail == "sunburst" {
				a.Statics[0].Effect = forEachColorSpent(card.PlusOne)
			}
		},
		"dredge": func(m *match, a *ab.Ability) { // 702.52a
			n, library := m.keywordNumber(), ab.All{Zones: card.Library, Filter: ab.OwnedBy{Players: you}}
			dredge := ab.Sequence{
				ab.Move{What: ab.Top{Zone: card.Library, Players: you, Count: n}, To: card.Graveyard, Cause: ab.Milling},
				ab.Move{What: self, To: card.Hand},
			}
			a.Statics[0] = ab.Static{
				Text: a.Text, Zones: card.Graveyard, If: ab.Compare{Left: ab.Count{Of: library}, Relation: ab.AtLeast, Right: n},
				Effect: ab.DrawReplacement{Players: you, Optional: true, Do: dredge},
			}
		},
		"embalm": func(_ *match, a *ab.Ability) { // 702.128b
			if create, ok := a.Activated[0].Body.Do.(ab.CreateToken); ok {
				create.Arrival.Status = card.Embalmed
				a.Activated[0].Body.Do = create
			}
		},
		"sunburst": func(m *match, a *ab.Ability) { // 702.44a goes by its own types, whatever effects make of them
			if m.listing {
				kind := card.Counter("charge")
				if m.setting.creature {
					kind = card.PlusOne
				}
				a.Statics = []ab.Static{{Text: a.Text, Effect: forEachColorSpent(kind)}}
			}
		},
		"increment": func(_ *match, a *ab.Ability) { a.Triggered[0].If = allOf(holds(self, creature), a.Triggered[0].If) }, // 702.191a
		"champion": func(_ *match, a *ab.Ability) { // 702.72c
			t := a.Triggered[0]
			t.Body.Do = sequence(
				t.Body.Do,
				ab.Announce{
					Keyword: "champion",
					By: ab.ThisWay{
						Event: ab.Event{
							Kind:    ab.ZoneChange,
							To:      card.Exile,
							Subject: ab.All{Zones: card.EveryZone, Filter: not(ab.Is{Selector: self})},
						},
					},
					To: self,
				},
			)
		},
		"evolve":   announcing("evolve"),
		"training": announcing("train"),
		"mentor": func(_ *match, a *ab.Ability) {
			t := a.Triggered[0]
			t.Body.Do = sequence(t.Body.Do, ab.Announce{Keyword: "mentor", By: self, To: t.Body.Targets[0]})
		},
		"enlist": func(_ *match, a *ab.Ability) { // 702.154a
			t := a.Triggered[0]
			able := ab.Or{ab.KeptSinceTurnBegan{}, ab.HasKeyword{Keyword: ab.Keyword{Name: ab.Haste}}}
			helpers := ab.All{Filter: and(creature, yours, not(ab.Is{Selector: self}), not(status(card.Tapped|card.Attacking)), able)}
			tap := ab.Tap{What: ab.Pick{Text: "a creature to enlist", From: helpers, Count: one}}
			t.Body.Do.(ab.Sequence)[0] = ab.May{Text: "enlist a creature", Costly: true, Do: tap}
			t.Body.Do = sequence(
				t.Body.Do,
				ab.If{Condition: ab.Exists{Selector: those}, Then: ab.Announce{Keyword: "enlist", By: self, To: those}},
			)
		},
		"dash":  while(card.Dashed),
		"blitz": while(card.Blitzed),
		"warp":  while(card.Warped),
		"paradigm": func(m *match, a *ab.Ability) { // 702.192a
			text := "Paradigm: at the beginning of each of your first main phases, you may cast a copy of " + a.Card + "."
			main := ab.Event{Kind: ab.StepBegins, Text: "At the beginning of your first main phase", Steps: ab.PrecombatMain, Player: you}
			cast := ab.May{Text: "cast the copy", Do: ab.CastCard{What: self, Copy: true, Terms: ab.Terms{Instead: free}}}
			copying := &ab.Ability{Text: text, Triggered: []*ab.Triggered{{Events: []ab.Event{main}, Body: ab.Body{Do: cast}}}}
			begin := ab.Establish{Text: text, Effect: ab.Watching{Ability: copying}, Unique: true}
			a.Statics[0].Effect = ab.Arrangement{How: card.Cast, Body: &ab.Body{Do: begin}}
		},
		"rebound": func(m *match, a *ab.Ability) { // 702.88a
			again := m.compiler.Spell(
				"Exile this card. At the beginning of your next upkeep, you may cast this card without paying its mana cost.",
			)
			steps := slices.Clone(again[0].Spell.Do.(ab.Sequence))
			later := steps[1].(ab.Establish)
			delayed := *later.Effect.(ab.Watching).Ability
			delayed.Text = "Rebound: " + delayed.Text
			later.Effect = ab.Watching{Ability: &delayed, Once: true}
			steps[1] = later
			due := holds(
				self,
				ab.And{
					status(card.Cast),
					ab.OwnedBy{Players: you},
					ab.CameFrom{Zones: card.Hand},
					ab.InZone{Zones: card.Stack},
					not(status(card.BoughtBack)),
				},
			)
			a.Statics[0].Effect = ab.Arrangement{How: card.Cast, Body: &ab.Body{Do: ab.If{Condition: due, Then: steps}}}
		},
		"suspend": func(m *match, a *ab.Ability) { // 702.62a
			inExile(m, a)
			haste := &ab.Continuous{Affects: among(that, creature), Changes: []ab.Change{ab.Gain{Abilities: m.compiler.Text("Haste")}}}
			hasty := ab.AsItEnters{Do: ab.Establish{Text: a.Text, Effect: haste, Duration: ab.Duration{While: holds(each, yours)}}}
			cast := ab.CastCard{What: self, Play: true, Terms: ab.Terms{Instead: &ab.Cost{}, Then: hasty}}
			lastOf(a.Triggered).Body.Do = ab.May{Text: "cast it without paying its mana cost", Do: cast}
		},
	}
}

func (m *match) keywordNumber() ab.Amount {
	n, _ := readNumber(m.wordAt(m.to - 1))
	return ab.Number(n)
}

// keywordCost is the cost that follows a keyword's name of so many words, as an instruction.
func (m *match) keywordCost(nameLength int) ab.Action {
	words := strings.TrimLeft(m.span(m.from+nameLength, m.to), "— ")
	if strings.HasPrefix(words, "{") {
		words = "Pay " + words
	}
	return m.compiler.spell(words, setting{depth: m.setting.depth + 1}).Spell.Do
}

func forEachColorSpent(kind card.Counter) ab.Effect {
	return ab.Entering{Which: self, Do: enterWith([]ab.CounterBatch{{Kind: kind, Count: measure(ab.ColorsSpent, that)}})}
}

// announcing has a keyword's trigger say what its creature did.
func announcing(name ab.KeywordName) func(*match, *ab.Ability) {
	return func(_ *match, a *ab.Ability) {
		t := a.Triggered[0]
		t.Body.Do = sequence(t.Body.Do, ab.Announce{Keyword: name, By: self})
	}
}

// while makes a keyword's trigger a delayed one, which a spell that was cast that way sets up as it resolves.
func while(cast card.Statuses) func(*match, *ab.Ability) {
	return func(_ *match, a *ab.Ability) {
		a.Triggered[0].While, a.Triggered[0].Zones = holds(self, status(cast)), card.Stack
	}
}

// castingAsDug lets a card that was exiled for its mana value be cast only as a spell with such a value (701.57a, 702.85a).
func castingAsDug(do ab.Action) ab.Action {
	steps, _ := do.(ab.Sequence)
	if len(steps) < 2 {
		return do
	}
	dig, _ := steps[0].(ab.Dig)
	may, _ := steps[1].(ab.May)
	cast, casts := may.Do.(ab.CastCard)
	if !casts {
		return do
	}
	cast.Spells = dig.Until
	may.Do = cast
	return slices.Concat(steps[:1], ab.Sequence{may}, steps[2:])
}

// epic is 702.50a. The copies are not cast, and so do not set it off again.
func epic(_ *match, a *ab.Ability) {
	copying := &ab.Triggered{
		Events: []ab.Event{{Kind: ab.StepBegins, Text: "At the beginning of your upkeep", Steps: ab.UpkeepStep, Player: you}},
	}
	copying.Body.Do = copiesOfSelf(one)
	rest := ab.Sequence{
		ab.Establish{Text: a.Text, Effect: ab.CantCast{Players: you}},
		ab.Establish{Text: a.Text, Effect: ab.Watching{Ability: &ab.Ability{Text: a.Text, Triggered: []*ab.Triggered{copying}}}},
	}
	a.Statics[0].Effect = ab.Arrangement{How: card.Cast, Body: &ab.Body{Do: ab.If{Condition: holds(self, status(card.Cast)), Then: rest}}}
}

// encore has each token attack an opponent of its own (702.141a).
func encore(_ *match, a *ab.Ability) {
	steps := slices.Clone(a.Activated[0].Body.Do.(ab.Sequence))
	attack := ab.Establish{Text: a.Text, Effect: ab.MustAttack{Attackers: those, Whom: each}, Duration: ab.Duration{Until: ab.EndOfTurn}}
	steps[0] = ab.ForEach{Of: opponents, Do: ab.Sequence{ab.CreateToken{Count: one, Copy: &ab.Copy{Of: self}}, attack}}
	a.Activated[0].Body.Do = steps
}

// copies says how many copies a keyword's trigger makes of its spell.
func copies(n ab.Amount) func(*match, *ab.Ability) {
	return func(_ *match, a *ab.Ability) {
		a.Triggered[0].Body.Do = ab.CopySpell{Copy: ab.Copy{Of: self}, Count: n, NewTargets: true}
	}
}

func inExile(_ *match, a *ab.Ability) {
	for _, t := range a.Triggered {
		t.Zones = card.Exile
	}
}

// gifts are what an opponent does for each gift (702.174d-i).
var gifts = map[string]string{
	"card":        "draws a card",
	"extra turn":  "takes an extra turn after this one",
	"food":        "creates a Food token",
	"treasure":    "creates a Treasure token",
	"tapped fish": "creates a tapped 1/1 blue Fish creature token",
	"octopus":     "creates an 8/8 blue Octopus creature token",
}

// gift is 702.174b.
func gift(m *match) []*ab.Ability {
	what := m.span(m.from+2, m.to)
	text := "An opponent " + cmp.Or(gifts[strings.ToLower(what)], "is given "+what) + "."
	body := *m.compiler.spell(text, setting{}).Spell
	body.Do = sequence(body.Do, ab.Announce{Keyword: "gift"})
	if m.setting.spell {
		return m.arranged("gift", ab.Arrangement{How: card.Promised, Body: &body})
	}
	list := m.keywordWith("gift", m.span(m.from+1, m.to))
	for _, a := range list {
		entering := about(arriving, self)
		entering.Text = "When this permanent enters"
		a.Triggered = []*ab.Triggered{{Text: text, Events: []ab.Event{entering}, If: holds(self, status(card.Promised)), Body: body}}
	}
	return m.priced(list, "")
}

// What the payment of echo or cumulative upkeep is announced as.
const (
	upkeepPaid   ab.KeywordName = "pay the upkeep cost"
	upkeepUnpaid ab.KeywordName = "leave the upkeep cost unpaid"
)

// upkeepCost has this sacrificed unless a cost is paid.
func upkeepCost(text string, cost ab.Action) ab.Action {
	return sequence(spared(text, nil, cost), ab.If{
		Condition: ab.Did{},
		Then:      ab.Announce{Keyword: upkeepPaid, To: self},
		Else:      ab.Sequence{ab.Announce{Keyword: upkeepUnpaid, To: self}, ab.Move{What: self, To: card.Graveyard, Cause: ab.Sacrificing}},
	})
}
