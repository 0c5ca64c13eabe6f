package oracle

import (
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// objectTriggers are what can happen to the subject of a trigger. Subject holds a further test of it, if any.
var objectTriggers = table[ab.Event]{
	{"enters? [the battlefield] [tapped|untapped] [under <someone's> control] [from <zone>]", func(m *match) ab.Event {
		e, f := arriving, first[qualifier](m).filter
		if m.has("tapped", "untapped") {
			f = and(f, negatedIf(m.has("untapped"), status(card.Tapped)))
		}
		if m.sel(0) != nil {
			f = and(f, ab.ControlledBy{Players: m.sel(0)})
		}
		e.From = first[qualifier](m).zones
		return narrowed(e, f)
	}},
	{"enters? [the battlefield] (transformed | attacking | attached to a creature | from anywhere other than <zone> " +
		"[or <zone>])", func(m *match) ab.Event {
		if s, ok := card.ParseStatus(m.wordAt(m.to - 1)); ok {
			return narrowed(arriving, status(s))
		}
		if m.has("attached") {
			return narrowed(arriving, ab.AttachedTo{Hosts: ab.All{Filter: creature}})
		}
		return narrowed(arriving, not(ab.CameFrom{Zones: first[qualifier](m).zones | nth[qualifier](m, 1).zones}))
	}},
	{"dies|die", means(dying)},
	{
		"leaves? the battlefield without dying",
		means(ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, To: card.EveryZone &^ card.Graveyard}),
	},
	{"is|are exiled from the battlefield", means(ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, To: card.Exile})},
	{"is|are returned to [a player 's | its owner 's | your] hand [from the battlefield]", func(m *match) ab.Event {
		e := ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, To: card.Hand}
		if m.has("your") {
			return narrowed(e, ab.OwnedBy{Players: you})
		}
		return e
	}},
	{"is|are milled", means(ab.Event{Kind: ab.ZoneChange, Cause: ab.Milling})},
	{"is|are sacrificed", means(ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, Cause: ab.Sacrificing})},
	{"[is|are] destroyed", means(ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, Cause: ab.Destroying})},
	{"is championed with ~", means(ab.Event{Kind: ab.Acted, Keyword: "champion", Source: self})}, // 702.72c
	{"is|are cast", means(casting)},
	{"is|are put into <zone> from anywhere other than the battlefield", func(m *match) ab.Event {
		to := first[qualifier](m)
		return narrowed(ab.Event{Kind: ab.ZoneChange, To: to.zones, From: card.EveryZone &^ card.Battlefield}, to.filter)
	}},
	{"leaves? the battlefield", means(leaving)},
	{"leaves? <zone>", func(m *match) ab.Event {
		return narrowed(ab.Event{Kind: ab.ZoneChange, From: first[qualifier](m).zones}, first[qualifier](m).filter)
	}},
	{"is|are put into <zone> [from (anywhere | their library | [graveyards and/or] the battlefield | <zone>)]", func(m *match) ab.Event {
		to, from := first[qualifier](m), nth[qualifier](m, 1)
		e := ab.Event{Kind: ab.ZoneChange, To: to.zones, From: from.zones}
		switch {
		case m.has("library"):
			e.From = card.Library
		case m.has("graveyards"):
			e.From = card.Graveyard | card.Battlefield
		case m.has("battlefield") || !m.has("from") && m.anySorts&sortPermanent != 0:
			e.From = card.Battlefield
		}
		if to.filter == nil { // "into exile from your hand"
			return narrowed(e, from.filter)
		}
		return narrowed(e, to.filter)
	}},
	{"becomes? tapped", ofKind(ab.BecomesTapped)},
	{"becomes? untapped", ofKind(ab.BecomesUntapped)},
	{"is tapped for <tapped-for>", first[ab.Event]},
	{"is turned face up", ofKind(ab.TurnedFaceUp)},
	{"transforms into ~", ofKind(ab.Transforms)},
	{"transforms [into a|an <nouns>]", func(m *match) ab.Event { return narrowed(ab.Event{Kind: ab.Transforms}, m.kind().filter()) }},
	{"(explores? | connives? | fights? | evolves | trains)", func(m *match) ab.Event {
		return ab.Event{Kind: ab.Acted, Keyword: ab.KeywordName(strings.TrimSuffix(m.wordAt(m.from), "s"))}
	}},
	{"(exploits | mentors | enlists | crews | saddles) a|an <nouns>", func(m *match) ab.Event {
		to := ab.All{Zones: card.EveryZone, Filter: m.kind().filter()}
		if m.has("crews", "saddles") {
			to.Zones = 0
		} else if m.to-m.from == 3 && m.wordAt(m.to-1) == "creature" { // it may be gone, or no creature where it is now
			to.Filter = nil
		}
		return ab.Event{Kind: ab.Acted, Keyword: ab.KeywordName(strings.TrimSuffix(m.wordAt(m.from), "s")), Source: to}
	}},
	{"becomes crewed", means(ab.Event{Kind: ab.AbilityActivated, Keyword: ab.Crew})}, // 702.122e
	{"becomes saddled", means(ab.Event{Kind: ab.AbilityActivated, Keyword: ab.Saddle})},
	{"becomes attached to <any>", func(m *match) ab.Event { return ab.Event{Kind: ab.BecomesAttached, Source: that, Subject: m.sel(0)} }},
	{"becomes unattached from a permanent", func(m *match) ab.Event {
		return ab.Event{Kind: ab.BecomesUnattached, Source: that, Subject: ab.All{Zones: card.EveryZone}}
	}},
	{"becomes renowned", means(ab.Event{Kind: ab.GainsStatus, Status: card.Renowned})},
	{"falls off <words>", ofKind(ab.Vouched)},
	{"becomes plotted", means(ab.Event{Kind: ab.GainsStatus, Status: card.Plotted})},
	{"mutates", ofKind(ab.Mutates)},
	{"phases? in", ofKind(ab.PhasesIn)},
	{"phases? out", ofKind(ab.PhasesOut)},
	{"becomes monstrous", means(ab.Event{Kind: ab.GainsStatus, Status: card.Monstrous})},
	{"becomes level <number>", func(m *match) ab.Event { return ab.Event{Kind: ab.LevelGained, Number: m.integer()} }},
	{"becomes? the target of a spell [or ability] [<someone> controls?]", func(m *match) ab.Event {
		e := ab.Event{Kind: ab.BecomesTarget, Player: m.sel(0)}
		if !m.has("ability") {
			e.Source = ab.All{Zones: card.Stack}
		}
		return e
	}},
	{"becomes? the target of an ability of <any>", func(m *match) ab.Event {
		return ab.Event{Kind: ab.BecomesTarget, Source: m.sel(0)}
	}},
	{"becomes? the target of a|an <nouns>", func(m *match) ab.Event {
		m.require(m.kind().zones == card.Stack)
		return ab.Event{Kind: ab.BecomesTarget, Source: m.group()}
	}},
	{"is|are dealt [<number> or more] [excess] [<damage-kind>] damage [by <source>]", func(m *match) ab.Event {
		e := ab.Event{Kind: ab.DamageDealt, Source: first[source](m).selector, State: m.soMuch(), Excess: m.has("excess")}
		e.Damage = first[ab.DamageKind](m)
		return e
	}},
	{"deals? [<number> or more] [noncombat] damage [to <victim>]", func(m *match) ab.Event {
		e := ab.Event{Kind: ab.DamageDealt, Source: that, Subject: m.sel(0), State: m.soMuch()}
		if m.has("noncombat") {
			e.Damage = ab.NoncombatDamage
		}
		return e
	}},
	{"dies|die under <someone's> control", func(m *match) ab.Event {
		return narrowed(dying, ab.ControlledBy{Players: m.sel(0)})
	}},
	{"is dealt <number> or more damage by a single source", func(m *match) ab.Event {
		return ab.Event{Kind: ab.DamageDealt, Source: anySource, State: m.soMuch()}
	}},
}

// soMuch is the phrase's test of the amount of its event, if it has one.
func (m *match) soMuch() ab.Condition {
	switch {
	case m.amount(0) == nil:
		return nil
	case m.has("more", "higher"):
		return atLeast(ab.ThatMuch{}, m.integer())
	}
	return ab.Compare{Left: ab.ThatMuch{}, Right: m.amount(0)}
}

// narrowed is e, about a subject that also passes f.
func narrowed(e ab.Event, f ab.Filter) ab.Event {
	if f != nil {
		e.Subject = ab.Among{Filter: f}
	}
	return e
}

var tappedFor = table[ab.Event]{
	{"mana [of the chosen color]", func(m *match) ab.Event { return ab.Event{Kind: ab.TappedForMana, Chosen: m.has("chosen")} }},
	{"<mana-types>", func(m *match) ab.Event { return ab.Event{Kind: ab.TappedForMana, Mana: first[card.ManaTypes](m)} }},
}
