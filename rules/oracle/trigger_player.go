package oracle

import (
	"cmp"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

func onCards(e ab.Event) func(*match) ab.Event {
	return func(m *match) ab.Event {
		e := about(e, m.sel(0))
		e.Batch = m.wordAt(m.from+1) == "one"
		if got[kind](m) {
			m.anySorts = m.kind().sorts
			e.Subject, e.Number = m.kind().in(card.EveryZone, nil).selector(), first[int](m)
		}
		return e
	}
}

// nthOfTurn is onCards for "your second spell", which must say that it counts within a turn.
func nthOfTurn(e ab.Event) func(*match) ab.Event {
	return func(m *match) ab.Event {
		m.require(m.has("turn") || m.word() == "during")
		return onCards(e)(m)
	}
}

var ordinals = map[string]int{
	"first":   1,
	"second":  2,
	"third":   3,
	"fourth":  4,
	"fifth":   5,
	"sixth":   6,
	"seventh": 7,
	"eighth":  8,
	"ninth":   9,
	"tenth":   10,
	"twelfth": 12,
}

func yourCommander(zones card.Zones) ab.Selector {
	return ab.All{Zones: zones, Filter: ab.And{status(card.Commander), ab.OwnedBy{Players: you}}}
}

var ringBearer ab.Selector = ab.All{Filter: ab.And{status(card.RingBearer), yours}}

// watchedParties are what an event can happen to.
var watchedParties = table[ab.Selector]{
	{"<any>", first[ab.Selector]},
	{"your commander|ring-bearer", func(m *match) ab.Selector {
		m.anySorts = sortPermanent | sortTypes
		if m.has("commander") {
			return yourCommander(card.EveryZone)
		}
		return ringBearer
	}},
	{"the token", func(m *match) ab.Selector { // 607.2c
		m.require(m.from == 1)
		m.anySorts = sortPermanent | sortToken
		return ab.All{Filter: ab.CreatedWith{}}
	}},
	{"the creature (it | ~) haunts", func(m *match) ab.Selector { // 702.55b
		m.anySorts = sortPermanent | sorts(card.Creature)
		return ab.Chosen{}
	}},
	{"<someone> [or <any>]", func(m *match) ab.Selector {
		m.require(m.find("(is|are dealt | becomes? the target)", m.to, m.to+1) != nil)
		if m.sel(1) == nil {
			m.anySorts = sortPlayer
		}
		return union(m.sel(0), m.sel(1))
	}},
	{"<definite> or a creature it is paired with", func(m *match) ab.Selector {
		m.anySorts = sortPermanent | sorts(card.Creature)
		return ab.Union{m.sel(0), ab.Partner{Of: m.sel(0)}}
	}},
	{"either of those <nouns>", func(m *match) ab.Selector {
		m.require(len(m.targets) == 1)
		m.anySorts = m.kind().sorts
		return m.demonstrative(m.kind().sorts, true)
	}},
}

// aims are what a spell or ability may be said to target.
var aims = table[ab.Selector]{
	{"a single <kind>", func(m *match) ab.Selector {
		m.anySorts = m.kind().sorts
		return m.group()
	}},
	{"(you or <any> | <any> [or player])", func(m *match) ab.Selector {
		switch {
		case m.has("you"):
			return union(you, m.sel(0))
		case m.has("player"):
			return union(m.sel(0), everyone)
		}
		return m.sel(0)
	}},
}

// playerActions are the keyword actions of a player that are announced.
var playerActions = table[ab.KeywordName]{
	{"scry|scries", means(ab.Scrying)},
	{"searches their library", means(ab.Searching)},
	{"shuffles their library", means(ab.Shuffling)},

	{"(surveils? | investigates? | proliferates? | discovers? | forages? | earthbends? | airbends?)", func(m *match) ab.KeywordName {
		return ab.KeywordName(strings.TrimSuffix(m.wordAt(m.from), "s"))
	}},
	{"collects? evidence", means[ab.KeywordName]("collect evidence")},
	{"manifests? dread", means[ab.KeywordName]("manifest dread")},
	{"commits? a crime", means(ab.Crime)},
	{"completes? a dungeon", means(ab.Completing)},
	{"rolls? a die", means(ab.Rolling)},
	{"gives? a gift", means[ab.KeywordName]("gift")},
	{"(wins? a clash | clash and win)", means(ab.WinningClash)},
	{"clash", means(ab.Clashing)},
}

// playerTriggers are what a player can do to trigger an ability.
var playerTriggers = table[ab.Event]{
	{"(casts? a|an <nouns> | activates? an ability) ((that | , if it | , if that spell) targets [only] <aim> | with (a single target | " +
		"one or more targets))", func(m *match) ab.Event {
		e := ab.Event{Kind: ab.Aimed, Subject: m.sel(0), Keyword: ab.Activating}
		if got[kind](m) {
			e.Source, e.Keyword = m.group(), ""
		}
		if m.has("only", "single") {
			e.State = ab.Compare{Left: ab.ThatMuch{}, Right: one}
		}
		return e
	}},
	{"casts? <any>", onCards(casting)},
	{"casts? your commander", means(about(casting, yourCommander(card.Stack)))},
	{"kicks? a spell", func(m *match) ab.Event {
		m.anySorts = sortSpell
		return about(casting, ab.All{Zones: card.Stack, Filter: status(card.Kicked)})
	}},
	{"copy|copies <any>", onCards(ab.Event{Kind: ab.Copied})},
	{"casts? <any> they don't own", func(m *match) ab.Event {
		e := about(casting, m.sel(0))
		e.State = unless(holds(that, ab.OwnedBy{Players: ab.ThatPlayer{}}))
		return e
	}},
	{"casts? <any> from their hand", func(m *match) ab.Event { return about(casting, among(m.sel(0), ab.CameFrom{Zones: card.Hand})) }},
	{"casts? <any> using mana produced by ~", func(m *match) ab.Event {
		e := about(casting, m.sel(0))
		spent := ab.Spent{Text: m.span(m.last.from-4, m.to), Of: that, Types: card.AnyType, Source: ab.Is{Selector: self}}
		used := ab.Asked{
			Text:  spent.Text,
			Given: allOf(holds(self, status(card.Tapped)), unless(ab.Shown{Condition: unless(atLeast(spent, 1))})),
		}
		e.State = ab.AnyOf{ab.Shown{Condition: atLeast(spent, 1)}, used}
		return e
	}},
	{"cycles? [or discards?] (~ | a|another card)", func(m *match) ab.Event {
		e := ab.Event{Kind: ab.Acted, Keyword: ab.Cycling, Subject: m.sel(0)}
		if m.has("or") { // to cycle a card is to discard it, and this triggers once (702.29d)
			e.Kind, e.Keyword, e.Cause = ab.ZoneChange, "", ab.Discarding
		}
		m.anySorts = sortCard
		if m.has("a") {
			e.Subject = ab.All{Zones: card.EveryZone}
		} else if m.has("another") {
			e.Subject = ab.All{Zones: card.EveryZone, Filter: not(ab.Is{Selector: self})}
		}
		return e
	}},
	{"casts? your next <kind>", onCards(casting)},
	{"taps? (an | one or more) untapped <kind>", func(m *match) ab.Event {
		m.anySorts = m.kind().sorts
		return ab.Event{Kind: ab.BecomesTapped, Subject: m.group(), Batch: m.has("more")}
	}},
	{"rolls? a <number> or <number>", func(m *match) ab.Event {
		either := ab.AnyOf{ab.Compare{Left: ab.ThatMuch{}, Right: m.amount(0)}, ab.Compare{Left: ab.ThatMuch{}, Right: m.amount(1)}}
		return ab.Event{Kind: ab.Acted, Keyword: ab.Rolling, State: either}
	}},
	{"rolls? one or more dice", means(ab.Event{Kind: ab.Acted, Keyword: ab.Rolling, Batch: true})},
	{"rolls? a [natural] <number> [or higher] [on a die]", func(m *match) ab.Event {
		return ab.Event{Kind: ab.Acted, Keyword: ab.Rolling, State: m.soMuch()}
	}},
	// Steps have no sprockets, stickers or speech.
	{"(cranks? | puts? a|an [art | name | ability] sticker on) <any>", onCards(ab.Event{})},
	{"(places? a sticker | says? the chosen word)", ofKind(ab.Vouched)},
	{"expends? <number>", func(m *match) ab.Event { return ab.Event{Kind: ab.Expends, Number: m.integer()} }},
	{"<player-action>", func(m *match) ab.Event { return ab.Event{Kind: ab.Acted, Keyword: first[ab.KeywordName](m)} }},
	{"exerts? <any>", onCards(ab.Event{Kind: ab.Acted, Keyword: "exert"})},
	{"choose a creature as your ring-bearer", func(m *match) ab.Event {
		m.anySorts = sortPermanent | sorts(card.Creature)
		return ab.Event{Kind: ab.Acted, Keyword: ab.Tempting, Subject: ab.All{}}
	}},
	{"activates? an ability [of <any>] (that | , if it) isn't a mana ability", onCards(ab.Event{Kind: ab.AbilityActivated})},
	{"activates? a|an (loyalty | <keyword-name> | exhaust | boast | power-up) ability [of <any>] [that isn't a " +
		"mana ability]", func(m *match) ab.Event {
		return ab.Event{
			Kind:    ab.AbilityActivated,
			Keyword: ab.KeywordName(m.wordAt(m.from + 2)),
			Subject: m.sel(0),
			AnyKind: !m.has("mana"),
		}
	}},
	{"activates? ~ 's <keyword-name> ability", func(m *match) ab.Event {
		return ab.Event{Kind: ab.AbilityActivated, Keyword: first[ab.Keyword](m).Name, Subject: m.mention(self, sortPermanent, false)}
	}},
	{"activates? (an ability [of <any> [they control]] | <any> 's ability) [without {t} in its activation cost]", func(m *match) ab.Event {
		e := ab.Event{Kind: ab.AbilityActivated, Subject: m.sel(0), AnyKind: true, NoTap: m.has("without")}
		if m.has("they") {
			e.State = holds(that, ab.ControlledBy{Players: ab.ThatPlayer{}})
		}
		return e
	}},
	{"activates? an ability with {x} in its activation cost", means(ab.Event{Kind: ab.AbilityActivated, HasX: true})},
	{"becomes? the monarch", func(m *match) ab.Event { return ab.Event{Kind: ab.GainsStatus, Status: card.Monarch} }},
	{"solves? a case", means(ab.Event{Kind: ab.GainsStatus, Status: card.Solved})},
	{"turns? <any> face up", onCards(ab.Event{Kind: ab.TurnedFaceUp})},
	{"puts? <any> onto the battlefield", onCards(arriving)},
	{"gets? one or more {e}", means(ab.Event{Kind: ab.CountersPut, Counter: card.Energy, Subject: you, Batch: true})},
	{"plays? a land from <zone>", func(m *match) ab.Event {
		return ab.Event{Kind: ab.LandPlayed, Subject: ab.All{Filter: ab.CameFrom{Zones: first[qualifier](m).zones}}}
	}},
	{"foretells? a card", means(ab.Event{Kind: ab.Acted, Keyword: ab.Foretell})},
	{"(planeswalk away from ~ | roll the planar die)", ofKind(ab.Vouched)},
	{"pays? ~ 's cumulative upkeep", means(ab.Event{Kind: ab.Acted, Keyword: upkeepPaid, Source: self})},
	{"doesn't pay ~ 's cumulative upkeep", means(ab.Event{Kind: ab.Acted, Keyword: upkeepUnpaid, Source: self})},
	{"wins? a coin flip", means(ab.Event{Kind: ab.Acted, Keyword: ab.WinningFlip})},
	{"loses? a coin flip", means(ab.Event{Kind: ab.Acted, Keyword: ab.LosingFlip})},
	{"casts? <any> from <zone>", func(m *match) ab.Event {
		from := first[qualifier](m)
		return about(casting, among(m.sel(0), and(ab.CameFrom{Zones: from.zones}, from.filter)))
	}},
	{"casts? <any> from anywhere other than ([your|their] <zone-word> | exile)", func(m *match) ab.Event {
		return about(casting, among(m.sel(0), not(ab.CameFrom{Zones: cmp.Or(first[card.Zones](m), card.Exile)})))
	}},
	{"casts? your|their <ordinal> <kind> [each turn | in a turn]", nthOfTurn(casting)},
	{"draws? <any> [except the first one they draw in each of their draw steps]", func(m *match) ab.Event {
		e := onCards(drawing)(m)
		e.NotFirst = m.has("except")
		return e
	}},
	{"draws? your|their <ordinal> <kind> [each turn | in a turn]", nthOfTurn(drawing)},
	{"discards? <any>", onCards(ab.Event{Kind: ab.ZoneChange, Cause: ab.Discarding})},
	{"sacrifices? <any>", onCards(ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, Cause: ab.Sacrificing})},
	{"mills? <any>", onCards(ab.Event{Kind: ab.ZoneChange, Cause: ab.Milling})},
	{"creates? <any>", onCards(ab.Event{Kind: ab.ZoneChange, To: card.Battlefield, Cause: ab.Creating})},
	{"plays? <any>", func(m *match) ab.Event {
		m.require(m.anySorts&sortTypes == sorts(card.Land))
		return about(ab.Event{Kind: ab.LandPlayed}, m.sel(0))
	}},
	{"taps? <any> for <tapped-for>", func(m *match) ab.Event { return about(first[ab.Event](m), m.sel(0)) }},
	{"puts? (a | one or more) [<counter-kind>] counters? on (<any> [they control] | <victim>)", func(m *match) ab.Event {
		e := ab.Event{Kind: ab.CountersPut, Counter: first[card.Counter](m), Subject: m.sel(0), Batch: m.has("more")}
		if m.has("they") {
			e.State = holds(that, ab.ControlledBy{Players: ab.ThatPlayer{}})
		}
		return e
	}},
	{"gains? life", ofKind(ab.LifeGained)},
	{"loses? life", ofKind(ab.LifeLost)},
	{"unlock this door", means(ab.Event{Kind: ab.DoorUnlocked, Subject: self})},
	{"fully unlock <any>", onCards(ab.Event{Kind: ab.FullyUnlocked})},
	{"casts? your first <kind> from <zone> each turn", func(m *match) ab.Event {
		e, from := onCards(casting)(m), first[qualifier](m)
		e.Subject, e.Number = among(e.Subject, and(ab.CameFrom{Zones: from.zones}, from.filter)), 1
		return e
	}},
	{"casts? <any> other than the first [<nouns>] (they cast | that player casts) each turn", func(m *match) ab.Event {
		e := about(casting, m.sel(0))
		e.Number, e.Later = 1, true
		return e
	}},
}
