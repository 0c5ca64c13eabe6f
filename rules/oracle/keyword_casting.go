package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A castKeyword gives a keyword ability the parts that bear on casting, for the cost that follows its name.
type castKeyword func(m *match, a *ab.Ability, cost ab.Cost)

// state adds a static part to a keyword ability.
func state(a *ab.Ability, zones card.Zones, condition ab.Condition, effect ab.Effect) {
	a.Statics = with(a.Statics, ab.Static{Text: a.Text, Zones: zones, If: condition, Effect: effect})
}

func alternative(terms ab.Terms, condition ab.Condition) castKeyword {
	return func(_ *match, a *ab.Ability, cost ab.Cost) {
		own := terms
		own.Keyword, own.Instead = a.Keyword.Name, &cost
		state(a, card.Stack, condition, ab.MayCast{Spells: thisSpell, Terms: own})
	}
}

// castFromZone lets the card be cast from a zone, for the keyword's cost if it has one.
func castFromZone(zone card.Zones, terms ab.Terms, condition ab.Condition) castKeyword {
	return func(_ *match, a *ab.Ability, cost ab.Cost) {
		own := terms
		own.Keyword = a.Keyword.Name
		if !cost.IsZero() {
			own.Instead = &cost
		}
		state(a, zone, condition, ab.MayCast{Cards: self, Spells: anything, Terms: own})
	}
}

func additional(due ab.Due, how card.Statuses) castKeyword {
	return func(_ *match, a *ab.Ability, cost ab.Cost) {
		state(a, card.Stack, nil, ab.AdditionalCost{Spells: self, Keyword: a.Keyword.Name, Cost: cost, Due: due, How: how})
	}
}

// plus has a keyword's cost include these words, in which # is its number.
func (k castKeyword) plus(words string) castKeyword {
	return func(m *match, a *ab.Ability, cost ab.Cost) {
		more, ok := m.costOf(strings.ReplaceAll(words, "#", a.Keyword.Detail))
		m.require(ok)
		k(m, a, cost.Plus(more))
	}
}

// reducedBy has a keyword's cost be less by so much generic mana.
func (k castKeyword) reducedBy(n ab.Amount) castKeyword {
	return func(m *match, a *ab.Ability, cost ab.Cost) { k(m, a, cost.Plus(ab.Cost{Generic: minus(n)})) }
}

// whenPaid has a keyword's trigger happen only if its cost was paid, and do what the number of payments calls for.
func (k castKeyword) whenPaid(do func(times ab.Amount) ab.Action) castKeyword {
	return func(m *match, a *ab.Ability, cost ab.Cost) {
		k(m, a, cost)
		name := string(a.Keyword.Name)
		paid := ab.TimesPaid{Text: "times its " + name + " cost was paid", Of: self, Keyword: a.Keyword.Name, Mana: cost.Mana}
		t := *a.Triggered[0]
		t.If = atLeast(paid, 1)
		if do != nil {
			t.Body.Do = do(paid)
		}
		a.Triggered = []*ab.Triggered{&t}
	}
}

func copiesOfSelf(n ab.Amount) ab.Action {
	return ab.CopySpell{Copy: ab.Copy{Of: self}, Count: n, NewTargets: true}
}

func payWith(with ab.PayWith) castKeyword {
	return func(_ *match, a *ab.Ability, _ ab.Cost) {
		own := with
		own.Keyword = a.Keyword.Name
		state(a, card.Stack, nil, own)
	}
}

func untappedOfYours(types card.Types) ab.Selector {
	return ab.All{Filter: ab.And{ab.IsType{Types: types}, yours, not(status(card.Tapped))}}
}

// faceDown is morph and its variants (702.37, 702.168).
func faceDown(how card.Statuses, then ab.Action) castKeyword {
	return func(m *match, a *ab.Ability, cost ab.Cost) {
		alternative(ab.Terms{How: how}, nil)(m, a, ab.Cost{Mana: card.Cost{{Generic: 3}}})
		turn := ab.SpecialAction{Keyword: ab.Morph, Cost: cost, Do: ab.SetStatus{What: self, Status: card.FaceDown, Off: true}}
		if how.Has(card.Disguised) {
			turn.Keyword = a.Keyword.Name
		}
		state(a, card.Battlefield, nil, turn)
		if then != nil {
			asManifest := ab.TimesPaid{Text: "its mana cost", Of: self, Keyword: ab.Manifest}
			paid := ab.AnyOf{
				ab.Shown{Condition: atLeast(ab.TimesPaid{Text: "its morph cost", Of: self, Keyword: ab.Morph}, 1)},
				ab.Asked{Text: "its megamorph cost was paid", Given: unless(ab.Shown{Condition: atLeast(asManifest, 1)})},
			}
			state(a, card.Battlefield, nil, ab.TurningFaceUp{Do: ab.If{Condition: paid, Then: then}})
		}
	}
}

func exiledAs(how card.Statuses) ab.Action {
	exile := ab.Move{What: self, To: card.Exile}
	if how == card.Foretold {
		exile.Arrival.Status = card.FaceDown
	}
	return ab.Sequence{exile, ab.SetStatus{What: self, Status: how}}
}

func castNow(a *ab.Ability, cost ab.Cost) ab.May {
	cast := ab.CastCard{What: self, Terms: ab.Terms{Keyword: a.Keyword.Name, Instead: &cost}}
	return ab.May{Text: "cast it for its " + string(a.Keyword.Name) + " cost", Do: cast, Costly: true}
}

func thisTurn(text string, e ab.Event) ab.Condition {
	return atLeast(ab.Tally{Text: text, Event: e}, 1)
}

func dealtCombatDamageBy(text string, sources ab.Filter) ab.Condition {
	return thisTurn(
		text,
		ab.Event{
			Kind:    ab.DamageDealt,
			Damage:  ab.CombatDamage,
			Subject: everyone,
			Source:  ab.All{Zones: card.EveryZone, Filter: ab.And{sources, yours}},
		},
	)
}

// castKeywords are set in init because they compile text.
var castKeywords map[ab.KeywordName]castKeyword

func init() {
	discarded := thisTurn("you discarded this card this turn", ab.Event{Kind: ab.ZoneChange, Cause: ab.Discarding, Subject: self})
	castKeywords = map[ab.KeywordName]castKeyword{
		// Alternative costs.
		"awaken":   alternative(ab.Terms{How: card.Awakened}, nil),
		"bestow":   alternative(ab.Terms{How: card.Bestowed}, nil),
		"blitz":    alternative(ab.Terms{How: card.Blitzed}, nil),
		"cleave":   alternative(ab.Terms{How: card.Cleaved}, nil),
		"dash":     alternative(ab.Terms{How: card.Dashed}, nil),
		"evoke":    alternative(ab.Terms{How: card.Evoked}, nil),
		"mutate":   alternative(ab.Terms{}, nil),
		"overload": alternative(ab.Terms{How: card.Overloaded}, nil),

		"impending":               alternative(ab.Terms{How: card.Impending}, nil),
		"more than meets the eye": alternative(ab.Terms{Transformed: true}, nil),

		"emerge":       emerge("a creature"),
		"web-slinging": alternative(ab.Terms{}, nil).plus("return a tapped creature you control to its owner's hand"),
		"sneak":        sneak,
		"surge": alternative(
			ab.Terms{},
			thisTurn("you have cast another spell this turn", ab.Event{Kind: ab.SpellCast, Player: you}),
		),
		"spectacle": alternative(
			ab.Terms{},
			thisTurn("an opponent lost life this turn", ab.Event{Kind: ab.LifeLost, Subject: opponents}),
		),
		"prowl": alternative(ab.Terms{}, dealtCombatDamageBy(
			"a creature of yours that shares a type with it dealt combat damage to a player this turn",
			ab.Shares{Trait: ab.CreatureTypeTrait, With: self},
		)),
		"freerunning": alternative(ab.Terms{}, dealtCombatDamageBy(
			"an Assassin or commander of yours dealt combat damage to a player this turn",
			ab.Or{anySubtype("Assassin"), status(card.Commander)},
		)),
		"morph":     faceDown(card.FaceDown, nil),
		"megamorph": faceDown(card.FaceDown, plusOne(self, one)),
		"disguise":  faceDown(card.FaceDown|card.Disguised, nil),

		// Casting from another zone.
		"flashback": castFromZone(card.Graveyard, ab.Terms{ThenExile: true}, nil),
		"escape":    castFromZone(card.Graveyard, ab.Terms{How: card.Escaped}, nil),
		"disturb":   castFromZone(card.Graveyard, ab.Terms{Transformed: true}, nil),
		"harmonize": castFromZone(card.Graveyard, ab.Terms{ThenExile: true}, nil).
			plus("tap up to one untapped creature you control").reducedBy(measure(ab.Power, ab.Paid{})),
		"retrace":    fromGraveyardBy("discard a land card", false),
		"jump-start": fromGraveyardBy("discard a card", true),
		"mayhem": func(m *match, a *ab.Ability, cost ab.Cost) { // 702.187
			if !cost.IsZero() {
				castFromZone(card.Graveyard, ab.Terms{}, discarded)(m, a, cost)
				return
			}
			state(
				a,
				card.Graveyard,
				discarded,
				ab.MayCast{Cards: self, Spells: anything, Lands: anything, Terms: ab.Terms{Keyword: a.Keyword.Name}},
			)
		},
		"aftermath": func(_ *match, a *ab.Ability, _ ab.Cost) { // 702.127a
			half := ab.HasKeyword{Keyword: a.Keyword}
			state(a, card.Graveyard, nil, ab.MayCast{Cards: self, Spells: half, Terms: ab.Terms{Keyword: a.Keyword.Name, ThenExile: true}})
			state(a, card.Stack, nil, ab.CantCast{Players: everyone, Spells: ab.And{thisSpell, not(ab.CameFrom{Zones: card.Graveyard})}})
		},
		"warp": func(m *match, a *ab.Ability, cost ab.Cost) { // 702.185a
			fromHand := holds(self, ab.CameFrom{Zones: card.Hand})
			alternative(ab.Terms{How: card.Warped}, fromHand)(m, a, cost)
			byLeave := ab.Terms{Keyword: a.Keyword.Name, Instead: &cost, How: card.Warped} // of an effect that names this ability
			state(a, card.Stack, unless(fromHand), ab.MayCast{Spells: thisSpell, Using: a.Keyword.Name, Terms: byLeave})
			again := ab.MayCast{
				Who:    ab.OwnerOf{Of: self},
				Cards:  among(self, ab.And{ab.InZone{Zones: card.Exile}, not(ab.ArrivedThisTurn{})}),
				Spells: anything,
			}
			t := *a.Triggered[0]
			t.Body.Do = ab.Sequence{
				ab.Move{What: self, To: card.Exile},
				ab.Establish{Text: a.Text, Effect: again, Duration: ab.Duration{While: holds(self, ab.InZone{Zones: card.Exile})}},
			}
			a.Triggered = []*ab.Triggered{&t}
		},
		"foretell": func(_ *match, a *ab.Ability, cost ab.Cost) { // 702.143a
			exile := ab.Sequence{exiledAs(card.Foretold), ab.Announce{Keyword: ab.Foretell, To: self}}
			foretell := ab.SpecialAction{Keyword: ab.Foretell, Cost: ab.Cost{Mana: card.Cost{{Generic: 2}}}, Do: exile, Later: &cost}
			if cost.Own { // the card loses a granted foretell as it leaves the hand, so the action gives the permission
				foretell.Do, foretell.Later = append(exile, foretoldFor(a.Text, self, cost)), nil
			}
			state(a, card.Hand, nil, foretell)
		},
		"plot": func(_ *match, a *ab.Ability, cost ab.Cost) { // 702.170a
			state(a, card.Hand, nil, ab.SpecialAction{Keyword: ab.Plot, Cost: cost, Do: exiledAs(card.Plotted)})
		},
		"suspend": func(m *match, a *ab.Ability, cost ab.Cost) { // 702.62a
			number, _, _ := strings.Cut(a.Keyword.Detail, "—")
			count, ok := m.value(number)
			if !ok {
				return // an exiled card has gained it
			}
			exile := ab.Move{What: self, To: card.Exile, Arrival: ab.Arrival{Counters: []ab.CounterBatch{{Kind: card.Time, Count: count}}}}
			if number == "x" {
				cost.LeastX = 1
			}
			state(a, card.Hand, nil, ab.SpecialAction{Keyword: ab.Suspend, Cost: cost, Do: exile})
		},
		"madness": func(_ *match, a *ab.Ability, cost ab.Cost) { // 702.35a
			state(a, card.Hand, nil, ab.ZoneReplacement{Which: self, Cause: ab.Discarding, To: card.Graveyard, Instead: card.Exile})
			a.Triggered = []*ab.Triggered{{
				Zones: card.Exile,
				Events: []ab.Event{
					{
						Kind:    ab.ZoneChange,
						Text:    "When this card is discarded into exile",
						Subject: self,
						Cause:   ab.Discarding,
						To:      card.Exile,
					},
				},
				Body: ab.Body{
					Do: ab.Sequence{castNow(a, cost), ab.Move{What: among(self, ab.InZone{Zones: card.Exile}), To: card.Graveyard}},
				},
			}}
		},
		"miracle": func(_ *match, a *ab.Ability, cost ab.Cost) { // 702.94a
			t := *a.Triggered[0]
			t.Zones, t.While, t.Body.Do = card.Hand, holds(that, ab.Is{Selector: self}), castNow(a, cost)
			a.Triggered = []*ab.Triggered{&t}
		},
		"fuse": func(_ *match, a *ab.Ability, _ ab.Cost) { state(a, card.Hand, nil, ab.Fuse{}) },

		// Additional costs.
		"kicker":      additional(ab.IfChosen, card.Kicked),
		"multikicker": additional(ab.AsOftenAsChosen, card.Kicked),
		"buyback":     additional(ab.IfChosen, card.BoughtBack),
		"gift":        additional(ab.IfChosen, card.Promised),
		"entwine":     additional(ab.ForAllModes, 0),
		"escalate":    additional(ab.ForEachExtraMode, 0),
		"bargain":     additional(ab.IfChosen, card.Bargained).plus("sacrifice an artifact, enchantment, or token"),
		"teamwork":    additional(ab.IfChosen, 0).plus("tap any number of untapped creatures you control with total power # or greater"),
		"casualty":    additional(ab.IfChosen, 0).plus("sacrifice a creature with power # or greater").whenPaid(copiesOfSelf),
		"conspire": additional(ab.IfChosen, 0).
			plus("tap two untapped creatures you control that share a color with this spell").
			whenPaid(copiesOfSelf),
		"replicate": additional(ab.AsOftenAsChosen, 0).whenPaid(copiesOfSelf),
		"offspring": additional(ab.IfChosen, 0).whenPaid(nil),
		"squad": additional(ab.AsOftenAsChosen, 0).whenPaid(func(n ab.Amount) ab.Action {
			return ab.CreateToken{Count: n, Copy: &ab.Copy{Of: self}}
		}),

		// Ways to pay, and reductions.
		"convoke":   payWith(ab.PayWith{From: untappedOfYours(card.Creature), Colored: true}),
		"improvise": payWith(ab.PayWith{From: untappedOfYours(card.Artifact)}),
		"delve":     payWith(ab.PayWith{From: ab.All{Zones: card.Graveyard, Filter: ab.OwnedBy{Players: you}}, Exile: true}),
		"assist":    func(_ *match, a *ab.Ability, _ ab.Cost) { state(a, card.Stack, nil, ab.Assist{}) },
		"undaunted": func(_ *match, a *ab.Ability, _ ab.Cost) { lessForEach(a, opponents) },
	}
}

// foretoldFor lets a foretold card be cast on a later turn for a cost that an effect gives it (702.143d).
func foretoldFor(text string, exiled ab.Selector, cost ab.Cost) ab.Action {
	may := ab.MayCast{
		Who: ab.OwnerOf{Of: exiled}, Cards: among(exiled, not(ab.ArrivedThisTurn{})), Spells: anything,
		Terms: ab.Terms{Keyword: ab.Foretell, Instead: &cost, How: card.Foretold},
	}
	return ab.Establish{Text: text, Effect: may, Duration: ab.Duration{While: holds(exiled, ab.InZone{Zones: card.Exile})}}
}

func fromGraveyardBy(words string, thenExile bool) castKeyword {
	return castKeyword(func(m *match, a *ab.Ability, cost ab.Cost) {
		castFromZone(card.Graveyard, ab.Terms{Also: cost, ThenExile: thenExile}, nil)(m, a, ab.Cost{})
	}).plus(words)
}

// emerge is 702.119.
func emerge(victim string) castKeyword {
	return alternative(ab.Terms{}, nil).plus("sacrifice " + victim).reducedBy(measure(ab.ManaValue, ab.Paid{}))
}

// sneak is 702.190.
func sneak(m *match, a *ab.Ability, cost ab.Cost) {
	attacking := ab.AsItEnters{Do: ab.Sequence{ab.EnterTapped{}, ab.SetStatus{What: that, Status: card.Attacking}}}
	alternative(
		ab.Terms{Flash: true, Then: attacking},
		nil,
	).plus("return an unblocked creature you control to its owner's hand")(
		m,
		a,
		cost,
	)
}

func lessForEach(a *ab.Ability, counted ab.Selector) {
	state(a, card.Stack, nil, ab.CostChange{Spells: self, Mana: card.Cost{{Generic: 1}}, Less: true, Times: ab.Count{Of: counted}})
}

// priced is a keyword with the parts that bear on casting. Words is its cost, its number, or nothing.
func (m *match) priced(list []*ab.Ability, words string) []*ab.Ability {
	for _, a := range list {
		if castKeywords[a.Keyword.Name] == nil {
			continue
		}
		if _, numbered := readNumber(words); numbered || words == "" || words == "X" {
			m.price(a, castKeywords[a.Keyword.Name], ab.Cost{})
			continue
		}
		for part := range strings.SplitSeq(words, " and/or ") { // two kickers (702.33b)
			cost, ok := m.costOf(part)
			if !ok {
				cost.Other = []ab.Action{ab.Unread{Text: part, Aspects: ab.EveryAspect}}
			}
			m.price(a, castKeywords[a.Keyword.Name], cost)
		}
	}
	return list
}

func (m *match) price(a *ab.Ability, keyword castKeyword, cost ab.Cost) {
	a.Statics = slices.DeleteFunc(slices.Clone(a.Statics), func(s ab.Static) bool { return isA[ab.Inert](s.Effect) })
	keyword(m, a, cost)
}

// castKeywordPhrases are the keywords of casting that take other words than a cost.
var castKeywordPhrases = table[[]*ab.Ability]{
	{"affinity for <nouns>", func(m *match) []*ab.Ability { // 702.41a
		list := m.keywordWith("affinity", m.span(m.from+1, m.to))
		for _, a := range list {
			lessForEach(a, m.controlledBy(m.kind(), you))
		}
		return list
	}},
	{"bands with other <kind>", func(m *match) []*ab.Ability { // 702.22c
		list := m.keywordWith("bands", m.span(m.from+1, m.to))
		for _, a := range list {
			state(a, card.Battlefield, nil, ab.BandsWith{Others: m.kind().filter()})
		}
		return list
	}},
	{"emerge from <nouns> <symbols>", func(m *match) []*ab.Ability { // 702.119b
		list := m.keywordWith("emerge", m.span(m.from+1, m.to))
		for _, a := range list {
			emerge("a "+m.span(m.from+2, m.to-1))(m, a, ab.Cost{Mana: first[card.Cost](m)})
		}
		return list
	}},
	{"splice onto <adjectives> [—] <cost-words>", func(m *match) []*ab.Ability { // 702.47a
		list := m.keywordWith("splice", m.span(m.from+1, m.to))
		for _, a := range list {
			state(a, card.Hand, nil, ab.Splice{Onto: m.kind().filter(), Cost: first[ab.Cost](m)})
		}
		return list
	}},
	{"<nouns> offering", func(m *match) []*ab.Ability { // 702.48a
		list := m.keywordWith("offering", m.span(m.from, m.to-1))
		victim := ab.Pick{Text: "a " + m.span(m.from, m.to-1), From: m.controlledBy(m.kind(), you), Count: one}
		cost := ab.Cost{Other: []ab.Action{ab.Move{What: victim, To: card.Graveyard, Cause: ab.Sacrificing}}, LessPaid: true}
		for _, a := range list {
			state(a, card.Stack, nil, ab.AdditionalCost{Spells: self, Keyword: a.Keyword.Name, Cost: cost, Due: ab.IfChosen, Flash: true})
		}
		return list
	}},
}

// costedAsSaid is a granted keyword whose cost the phrase's second sentence gives in words.
func (m *match) costedAsSaid(name named, cost ab.Cost) []*ab.Ability {
	list := m.completed(name, m.keyword(name, "", strings.ReplaceAll(keywords[string(name)].means, "$", "{0}")))
	for _, a := range list {
		a.Text = capitalized(string(name))
		for i := range a.Statics {
			a.Statics[i].Text = a.Text
		}
		for _, activated := range a.Activated {
			activated.Cost.Mana = nil
			activated.Cost = activated.Cost.Plus(cost)
		}
		if keyword := castKeywords[a.Keyword.Name]; keyword != nil {
			m.price(a, keyword, cost)
		}
		delete(m.compiler.sources, a) // its words are no text that could be compiled again
	}
	return list
}
