package oracle

import ab "moonglass/rules/ability"

// sortingInstructions split objects into piles (700.3), or players into two sides.
var sortingInstructions = table[ab.Action]{
	// Only the pile that is taken shows, so the judge is asked for just that one, when the text comes to it.
	{"separates? <objects> into (two piles | a face-down pile and a face-up pile)", func(m *match) ab.Action {
		m.require(m.sel(0) != those && !m.looping)
		m.piles = m.sel(0)
		return ab.Sequence{}
	}},
	{"chooses? one of those piles", func(m *match) ab.Action { m.require(m.piles != nil); return ab.Sequence{} }},
}

// piles are the first pile that the text deals with.
var piles = table[ab.Selector]{
	{"[(all | the) <nouns> in|from] (one pile | that pile | the pile of <someone's> choice)", func(m *match) ab.Selector {
		if m.piles == nil {
			return nil
		}
		pick := ab.Pick{Text: "the pile", From: m.piles, UpTo: true}
		m.piles = nil
		if m.pile == nil {
			m.rest = among(pick.From, not(ab.Is{Selector: those}))
		}
		return m.mention(pick, sortCard|sortPermanent|sortTypes, true)
	}},
}

func takeSides(m *match) ab.Action {
	m.sides = ab.TakeSides{Players: playersNamed(m), Words: [2]string{string(first[wording](m)), string(nth[wording](m, 1))}}
	m.require(m.chosen == 0 && (m.has("for") || m.find("who chose", m.to, len(m.tokens)) != nil))
	return m.sides
}

// sides are the players for whom one of two words was chosen.
var sides = table[ab.Selector]{
	{"each [player|opponent who chose] <any-word>", func(m *match) ab.Selector {
		word, words := string(first[wording](m)), m.sides.Words
		if word != words[0] && word != words[1] || m.chosen == ab.ChooseEntity {
			return nil
		}
		side := m.sides.Players.(ab.Players)
		side.Filter = and(side.Filter, negatedIf(word == words[1], ab.Is{Selector: ab.Chosen{}}))
		return m.mention(side, sortPlayer, true)
	}},
}
