package oracle

import (
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

func ofKind(kind ab.EventKind) func(*match) ab.Event { return means(ab.Event{Kind: kind}) }

// about is e with subject s.
func about(e ab.Event, s ab.Selector) ab.Event {
	if test, ok := e.Subject.(ab.Among); ok && test.Of == nil {
		s = among(s, test.Filter)
	}
	switch {
	case e.Source == that:
		e.Source = s
	default:
		e.Subject = s
	}
	return e
}

var events = table[[]ab.Event]{
	{"<watched> <object-trigger> [(, [or] | or) <object-trigger> [, or <object-trigger>]] [[,] or <events>]", func(m *match) []ab.Event {
		var all []ab.Event
		for _, e := range sharingBlocker(every[ab.Event](m)) {
			e = about(e, m.sel(0))
			pooled := m.wordAt(m.from) == "one"
			e.PerSource = e.PerSource && pooled
			e.Batch = e.Batch || pooled || m.find("(and/or | damage to) one or more", m.from, m.to) != nil && !e.Kind.OfCombat()
			all = append(all, e)
		}
		return append(all, first[[]ab.Event](m)...)
	}},
	{"<someone> [next] <player-trigger> [[, <player-trigger> [, <player-trigger>] ,] or <player-trigger>] " +
		"[or <events>]", func(m *match) []ab.Event {
		all := every[ab.Event](m)
		for i := range all {
			all[i].Player = m.sel(0)
		}
		if cast, ok := lastOf(all).Subject.(ab.Among); ok && all[0].Kind == ab.LandPlayed &&
			!ab.Contains[ab.CameFrom](all[0]) { // "from exile" is said of both
			all[0].Subject = among(all[0].Subject, cast.Filter)
		}
		return append(all, first[[]ab.Event](m)...)
	}},
	{"<someone> [next] (casts? or copy|copies | cast or cycle | create or sacrifice) <any>", func(m *match) []ab.Event {
		all := []ab.Event{casting, {Kind: ab.Copied}}
		if m.has("cycle") {
			all[1] = ab.Event{Kind: ab.Acted, Keyword: ab.Cycling}
		} else if m.has("create") {
			all = []ab.Event{
				{Kind: ab.ZoneChange, To: card.Battlefield, Cause: ab.Creating},
				{Kind: ab.ZoneChange, From: card.Battlefield, Cause: ab.Sacrificing},
			}
		}
		for i := range all {
			all[i].Player, all[i].Subject = m.sel(0), m.sel(1)
		}
		return all
	}},
	{"you draw your first or second card each turn", func(m *match) (both []ab.Event) {
		for n := range 2 {
			both = append(
				both,
				ab.Event{Kind: ab.ZoneChange, Cause: ab.Drawing, Player: you, Subject: ab.All{Zones: card.EveryZone}, Number: n + 1},
			)
		}
		m.anySorts = sortCard
		return both
	}},
	{"<someone> gains? or loses? life", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.LifeGained, Player: m.sel(0)}, {Kind: ab.LifeLost, Player: m.sel(0)}}
	}},
	{"one or more players|opponents <player-trigger>", func(m *match) []ab.Event {
		e := first[ab.Event](m)
		e.Player, e.Batch = playersNamed(m), true
		return []ab.Event{e}
	}},
	{"you lose control of <definite>", func(m *match) []ab.Event {
		lost := ab.Event{Kind: ab.ControlChanges, Subject: m.sel(0), Player: you}
		left := about(leaving, m.sel(0))
		left.Player = you
		if m.sel(0) == self && m.from == 1 { // its own ability is its new controller's by then (603.10d)
			lost.Player = nil
		}
		m.anySorts = m.latest.sorts
		return []ab.Event{lost, left}
	}},
	{"you gain control of ~ from another player", func(m *match) []ab.Event {
		m.anySorts = sortPermanent
		return []ab.Event{{Kind: ab.ControlChanges, Subject: self, Player: opponents}}
	}},
	{"an opponent gains control of <any> from you", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.ControlChanges, Subject: m.sel(0), Player: you}}
	}},
	{"<someone> plays? a card [from exile | with <trait>]", func(m *match) []ab.Event {
		played := ab.All{Zones: card.Battlefield | card.Stack, Filter: and(not(ab.IsToken{}), m.filter())}
		m.anySorts = sortCard
		if m.has("exile") {
			played.Filter = and(played.Filter, ab.CameFrom{Zones: card.Exile})
		}
		return []ab.Event{{Kind: ab.LandPlayed, Player: m.sel(0), Subject: played}, {Kind: ab.SpellCast, Player: m.sel(0), Subject: played}}
	}},
	{"you activate an <keyword-name> or <keyword-name> ability", func(m *match) (all []ab.Event) {
		for _, k := range every[ab.Keyword](m) {
			all = append(all, ab.Event{Kind: ab.AbilityActivated, Keyword: k.Name, Player: you})
		}
		return all
	}},
	{"a spell or ability <someone> controls causes you to discard <any>", func(m *match) []ab.Event {
		by := ab.All{Zones: card.EveryZone, Filter: ab.ControlledBy{Players: m.sel(0)}}
		return []ab.Event{{Kind: ab.ZoneChange, Cause: ab.Discarding, Player: you, Subject: m.sel(1), Source: by}}
	}},
	{"a spell or ability <someone> controls causes <any> to be put into your graveyard from the battlefield", func(m *match) []ab.Event {
		e := about(dying, among(m.sel(1), ab.OwnedBy{Players: you}))
		e.Source = ab.All{Zones: card.EveryZone, Filter: ab.ControlledBy{Players: m.sel(0)}}
		return []ab.Event{e}
	}},
	{"an ability of <any> is activated , if it isn't a mana ability", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.AbilityActivated, Subject: m.sel(0)}}
	}},
	{"the ring tempts you", means([]ab.Event{{Kind: ab.Acted, Keyword: ab.Tempting, Player: you}})},
	{"the <ordinal> <kind> of a turn is cast", func(m *match) []ab.Event { return []ab.Event{onCards(casting)(m)} }},
	{"the <ordinal> <counter-kind> counter is put on ~", func(m *match) []ab.Event {
		m.anySorts = sortPermanent
		return []ab.Event{{Kind: ab.Chapter, Counter: first[card.Counter](m), Subject: self, Number: first[int](m)}}
	}},
	{"the final chapter ability of <any> resolves", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.Acted, Keyword: ab.FinalChapter, Subject: m.sel(0)}}
	}},
	{"you remove a <counter-kind> counter from ~", func(m *match) []ab.Event {
		m.anySorts = sortPermanent
		return []ab.Event{{Kind: ab.CountersRemoved, Counter: first[card.Counter](m), Subject: self}}
	}},
	{"[<damage-kind>] damage is dealt to <victim>", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.DamageDealt, Subject: m.sel(0), Damage: first[ab.DamageKind](m)}}
	}},
	{"~ 's (cumulative upkeep | echo cost) is paid", means([]ab.Event{{Kind: ab.Acted, Keyword: upkeepPaid, Source: self}})},
	{"a spell or ability you control " +
		"counters a spell", means([]ab.Event{{Kind: ab.Countered, Subject: ab.All{Zones: card.Stack}, Player: you}})},
	{
		"a spell you have cast is countered",
		means([]ab.Event{{Kind: ab.Countered, Subject: ab.All{Zones: card.Stack, Filter: and(yours, status(card.Cast))}}}),
	},
	{"<source> deals [<number> or more | exactly <number>] [<damage-kind>] damage [to <victim>]", func(m *match) []ab.Event {
		m.anySorts = sortPermanent | sortSpell
		return []ab.Event{{Kind: ab.DamageDealt, Source: first[source](m).selector, Subject: m.sel(0), State: m.soMuch(),
			Damage: first[ab.DamageKind](m)}}
	}},
	{"(a | one or more) [<counter-kind>] counters? is|are put on <any>", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.CountersPut, Counter: first[card.Counter](m), Subject: m.sel(0), Batch: m.has("more")}}
	}},
	{"one or more <counter-kind> counters are put on <kind>", func(m *match) []ab.Event {
		m.require(m.kind().plural && !m.among(m.to, len(m.tokens), "it", "them", "those", "they"))
		return []ab.Event{{Kind: ab.CountersPut, Counter: first[card.Counter](m), Subject: m.group(), Batch: true, Pooled: true}}
	}},
	{"(a | an) <nouns> 's ability causes you to add one or more mana of the chosen color", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.AddsMana, Subject: m.group(), Player: you, Chosen: true}}
	}},
	{"(the last <counter-kind> counter is removed | you remove the last <counter-kind> counter) from ~", func(m *match) []ab.Event {
		counter := first[card.Counter](m)
		m.anySorts = sortPermanent
		bare := ab.Where{Condition: comparison{ab.Equal, zero}.of(ab.Counters{Kind: counter, On: candidate})}
		return []ab.Event{{Kind: ab.CountersRemoved, Counter: counter, Subject: among(m.sel(0), bare), Batch: true}}
	}},
	{"(a | one or more) <counter-kind> counters? is|are removed from <any>", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.CountersRemoved, Counter: first[card.Counter](m), Subject: m.sel(0), Batch: m.has("more")}}
	}},
	{"chaos ensues", means([]ab.Event{{Cue: string(ab.Chaos)}})},
	{"(you planeswalk to ~ | you encounter ~)", means([]ab.Event{{Cue: "planeswalk"}})},
	{"you set this scheme in motion", means([]ab.Event{{}})},
	{"day becomes night or night becomes day", means([]ab.Event{{Kind: ab.DaylightChanges}})},
	{"a player other than ~ 's owner controls it", func(m *match) []ab.Event {
		return []ab.Event{
			{Kind: ab.StateReached, State: holds(self, not(ab.OwnedBy{Players: you})), Player: you},
		} // that player controls the ability (603.3a)
	}},
	{"<condition>", func(m *match) []ab.Event {
		m.require((m.wordAt(m.from-1) == "when" || m.wordAt(m.from) == "there") &&
			m.says("has", "have", "control", "controls", "there", "is", "are") && !ab.Contains[ab.Asked](m.cond(0)))
		return []ab.Event{{Kind: ab.StateReached, State: m.cond(0)}}
	}},
	{"<any> entering [under <someone's> control] causes a triggered ability [of that <nouns>] to trigger", func(m *match) []ab.Event {
		entering := m.sel(0)
		if m.sel(1) != nil {
			entering = among(entering, ab.ControlledBy{Players: m.sel(1)})
		}
		return m.triggering(ab.ByEntering, entering)
	}},
	{"<any> attacking causes a triggered ability of that <nouns> to trigger", func(m *match) []ab.Event {
		return m.triggering(ab.ByAttacking, m.sel(0))
	}},
	{"the final chapter ability of <any> triggers", func(m *match) []ab.Event {
		return []ab.Event{{Kind: ab.AbilityTriggers, Keyword: ab.FinalChapter, Subject: m.sel(0)}}
	}},
	{"a spell or ability <someone> controls destroys <any>", func(m *match) []ab.Event {
		by := ab.All{Zones: card.EveryZone, Filter: ab.ControlledBy{Players: m.sel(0)}}
		return []ab.Event{{Kind: ab.ZoneChange, From: card.Battlefield, Cause: ab.Destroying, Subject: m.sel(1), Source: by}}
	}},
	{"a spell or ability causes a player to shuffle their library", func(m *match) []ab.Event { // nothing else does once the game has begun
		return []ab.Event{{Kind: ab.Acted, Keyword: ab.Shuffling, Player: everyone}}
	}},
	{"one or more players|opponents each lose exactly <number> life", func(m *match) []ab.Event {
		return []ab.Event{
			{Kind: ab.LifeLost, Player: playersNamed(m), Batch: true, State: ab.Compare{Left: ab.ThatMuch{}, Right: m.amount(0)}},
		}
	}},
}

var triggers = table[[]ab.Event]{
	{"when|whenever <events> [[<occasion>] [,] and|or <trigger>]", func(m *match) []ab.Event {
		all := slices.Clone(first[[]ab.Event](m))
		for i := range all {
			all[i].Text, all[i].State = m.text(), allOf(all[i].State, first[occasion](m).holds)
		}
		return append(all, nth[[]ab.Event](m, 1)...)
	}},
	{"at <beginning> [and <trigger>]", func(m *match) []ab.Event {
		e := first[ab.Event](m)
		e.Text = m.text()
		return append([]ab.Event{e}, first[[]ab.Event](m)...)
	}},
}

// triggering is the event that an ability triggers on what befalls cause: one of its own, if the phrase says "of that".
func (m *match) triggering(how ab.KeywordName, cause ab.Selector) []ab.Event {
	e := ab.Event{Kind: ab.AbilityTriggers, Keyword: how, Source: cause}
	if m.has("that") {
		e.State = holds(that, ab.Is{Selector: ab.ThatSource{}})
	}
	return []ab.Event{e}
}
