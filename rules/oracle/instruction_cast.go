package oracle

import (
	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// castables are cards that an effect lets a player cast, which the text may call spells.
var castables = table[ab.Selector]{
	{"<portion> <nouns> [<qualifier> [<qualifier> [<qualifier>]]]", func(m *match) ab.Selector {
		k := m.kind()
		m.require(k.sorts&sortSpell != 0)
		k.zones, k.rest = 0, not(ab.IsType{Types: card.Land})
		for _, q := range every[qualifier](m) {
			k.zones, k.rest = k.zones|q.zones, and(k.rest, q.filter)
			if q.within != nil {
				k.within = q.within
			}
		}
		pick := m.pick(m.all(k), k.sorts|sortCard).(ab.Pick)
		for _, q := range every[qualifier](m) {
			if q.joint.Binds() {
				pick.Joint = q.joint
			}
		}
		return pick
	}},
	{"<choice>", func(m *match) ab.Selector {
		for all := range ab.Nodes[ab.All](m.sel(0)) {
			m.require(all.Zones != card.Stack)
		}
		return m.sel(0)
	}},
	{"<portion> <nouns> from <cast-source>", func(m *match) ab.Selector {
		m.require(m.kind().sorts&sortSpell != 0 && isA[ab.Union](m.sel(0)))
		return m.pick(among(m.sel(0), and(m.kind().filter(), not(ab.IsType{Types: card.Land}))), sortSpell|sortCard)
	}},
	{"lands and cast spells from <cast-source>", func(m *match) ab.Selector {
		m.require(m.wordAt(m.from-1) == "play")
		return m.mention(ab.Pick{Text: m.text(), From: m.sel(0), UpTo: true, By: m.actor}, sortCard, true)
	}},
	{"<leftover>", first[ab.Selector]},
}

// spellInstructions cast cards, and copies of cards.
var spellInstructions = table[ab.Action]{
	{"casts?|plays? <castable> [<cast-terms>]", func(m *match) ab.Action {
		m.require(!lasts(m.lasting) && !isListed("this until for", m.word()))
		m.require(!m.has("play", "plays") || m.says("without"))
		return m.castCard(ab.CastCard{Play: m.has("play", "plays")})
	}},
	{"copy <choice> [<count> times] (. [if you do ,] | , then | [,] and) [you may] cast [<portion> of | <any-number>] the copy|copies " +
		"[<cast-terms>]", func(m *match) ab.Action {
		cast := m.castCard(ab.CastCard{Copy: true})
		m.require(m.has("copies") || m.amount(0) == nil && !got[portion](m))
		if m.unmention(); m.has("copies") && m.has("may") && !single(cast.What) {
			some := portion{upTo: true}
			if got[portion](m) {
				some = first[portion](m)
			}
			m.require(!isA[ab.Pick](cast.What) && m.amount(0) == nil)
			cast.What = ab.Pick{Text: "the cards whose copies are cast", From: cast.What, Count: some.count, UpTo: some.upTo}
		}
		if m.require(m.amount(0) == nil || !isA[ab.Pick](cast.What)); m.amount(0) != nil {
			return m.timesOver(cast, m.amount(0))
		}
		if !m.has("may") {
			return cast
		}
		return ab.May{Text: "cast the copy", Do: cast}
	}},
}

// unmention puts all that was named out of the reach of pronouns, which might mean something that the tree cannot say.
func (m *match) unmention() { m.latest = &mention{opaque: true, older: m.latest} }

// castCard completes cast with the phrase's cards and terms.
func (m *match) castCard(cast ab.CastCard) ab.CastCard {
	may := m.termsOf(ab.MayCast{})
	m.require(may.Using == "")
	cast.By, cast.What, cast.Spells, cast.Terms = m.actor, m.sel(0), may.Spells, may.Terms
	return cast
}

// timesOver offers each of n copies of a card to be cast.
func (m *match) timesOver(cast ab.CastCard, n ab.Amount) ab.Action {
	m.require(m.has("may") && !got[portion](m))
	return ab.ForEach{
		Of: cast.What,
		Do: ab.Repeat{Times: n, Do: ab.May{Text: "cast a copy", Do: ab.CastCard{What: each, Copy: true, Terms: cast.Terms}}},
	}
}
