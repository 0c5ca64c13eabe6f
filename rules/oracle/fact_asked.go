package oracle

import (
	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

func askedFact(m *match) ab.Condition {
	m.require(m.answerable() && !m.says("would"))
	return ab.Asked{Text: m.text()}
}

// askedUnless is the phrase as a question, which is spared where the scenario shows that it was done.
func (m *match) askedUnless(done ab.Condition) ab.Condition {
	if m.negative() {
		return allOf(unless(ab.Shown{Condition: done}), askedFact(m))
	}
	return ab.AnyOf{ab.Shown{Condition: done}, askedFact(m)}
}

// mayHaveBeenCast fails only if a step of this turn has put this card onto the battlefield uncast. It is nil for a spell.
func (m *match) mayHaveBeenCast() ab.Condition {
	if m.setting.spell {
		return nil
	}
	return unless(
		holds(m.me(), ab.And{ab.InZone{Zones: card.Battlefield}, ab.ArrivedThisTurn{}, not(status(card.Cast)), not(ab.IsToken{})}),
	)
}

// askedFacts are those that a scenario leaves open, or shows only now and then.
var askedFacts = table[ab.Condition]{
	{"<words> was|were spent to cast <thing>", func(m *match) ab.Condition {
		m.require(m.entering && m.sel(0) == that && m.answerable())
		return ab.Asked{Text: m.text(), Given: holds(that, status(card.Cast))}
	}},
	{"<words> was|were spent to cast <thing>", func(m *match) ab.Condition {
		m.require(m.answerable() && !m.says("target", "no") && m.sel(0) == self)
		return ab.Asked{Text: m.text(), Given: m.mayHaveBeenCast()}
	}},
	{"<words> was|wasn't|were spent to (cast (it | ~ | that spell) | activate this ability)", askedFact},
	{"a spell was warped this turn", func(m *match) ab.Condition {
		return atLeast(ab.Tally{Text: m.text(), Event: about(casting, ab.All{Zones: card.EveryZone, Filter: status(card.Warped)})}, 1)
	}},
	{"you have visited an attraction this turn", askedFact},
	{"<definite> (was crewed by <words> | enlisted a creature this combat)", askedFact},
	{"a|an <nouns> crewed|saddled (it | ~) this turn", func(m *match) ab.Condition { return m.askedUnless(holds(m.group(), m.boarded())) }},
	{"a library has <quantity> cards in it", askedFact},
	{"[<words>] cost was|wasn't paid [this turn]", askedFact},
	{"[you had <words> enter] <words> last turn", askedFact},
	{"(<definite> | [<words>]) <history> this turn|combat|game", askedFact},
	{"you have completed a dungeon", func(m *match) ab.Condition { return m.askedUnless(atLeast(m.acts(ab.Completing, nil), 1)) }},
	{"you have|haven't completed (a dungeon | <name>)", askedFact},
	{"it is|isn't [not] your main phase", askedFact},
	{"you win|won", func(m *match) ab.Condition {
		m.require(m.find("(clash with | you clash)", 0, m.from) != nil)
		return ab.WonClash{Text: m.text()}
	}},
	{"(you | an opponent) (win | lose | won | lost)", askedFact},
	{"you cast (~ | it) during your main phase", func(m *match) ab.Condition {
		return ab.Asked{Text: m.text(), Given: m.mayHaveBeenCast(), Presumed: unless(yourTurn), Likely: ab.MainPhase{}}
	}},
	{"<definite> (started the turn untapped | has blocked or been blocked since your last upkeep)", askedFact},
	{"(the ring has tempted you <quantity> times this game | <quantity> players have lost the game)", askedFact},
	{"you have a maximum hand size other than <number>", askedFact},
	{"you have an enduring story", askedFact},
	{"<number> or more creature cards are above ~", askedFact},
	{"~ is in your graveyard with (a creature card directly | <number> or more creature cards) above it", func(m *match) ab.Condition {
		return allOf(holds(self, ab.InZone{Zones: card.Graveyard}), ab.Asked{Text: m.span(m.index(m.from, m.to, "with")+1, m.to)})
	}},
}
