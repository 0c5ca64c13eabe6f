package explain

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

// What a spell or ability calls for is read from its tree, and never from its words.

func holds[T any](body ability.Body) bool { return ability.Contains[T](body) }

// calls reports whether a spell or ability has a node of that type in its instructions.
func calls[T any](item *board.StackItem) bool {
	return slices.ContainsFunc(item.Parts, func(p board.Part) bool { return holds[T](p.Body) })
}

// callsSuch is calls, for a node that passes a test.
func callsSuch[T any](item *board.StackItem, such func(T) bool) bool {
	return slices.ContainsFunc(item.Parts, func(p board.Part) bool { return hasSuch(p.Body, such) })
}

func hasSuch[T, Root any](root Root, such func(T) bool) bool {
	return slices.ContainsFunc(slices.Collect(ability.Nodes[T](root)), such)
}

func isSelf(s ability.Selector) bool { return s == ability.Selector(ability.Self{}) }

// isItself is isSelf, or the object that a trigger is about.
func isItself(s ability.Selector) bool { return isSelf(s) || s == ability.Selector(ability.That{}) }

func movesTo(zones card.Zones) func(ability.Move) bool {
	return func(m ability.Move) bool { return m.To&zones != 0 }
}

func gainsLife(c ability.ChangeLife) bool { return c.How == ability.GainLife }

func lastsTheTurn(e ability.Establish) bool { return e.Duration.Until == ability.EndOfTurn }

func addsPhasesInMainPhase(branch ability.If) bool {
	during, timed := branch.Condition.(ability.During)
	return timed && during.Steps == ability.MainPhases && ability.Contains[ability.AddPhases](branch)
}

// countsSpellCards reports whether a count of a graveyard could take in an instant or sorcery card.
func countsSpellCards(c ability.Count) bool {
	all, is := c.Of.(ability.All)
	spells := func(t ability.IsType) bool { return t.Types&(card.Instant|card.Sorcery) != 0 }
	return is && all.Zones&card.Graveyard != 0 && (!ability.Contains[ability.IsType](all) || hasSuch(all, spells))
}

// readsManaSpent reports whether an ability asks how much mana, or which, paid for a spell.
func readsManaSpent(a *ability.Ability) bool {
	spent := func(s ability.Stat) bool { return s == ability.ManaSpent || s == ability.ColorsSpent }
	return ability.Contains[ability.Spent](a) || hasSuch(a, spent)
}

func readsManaValue(a *ability.Ability) bool {
	return hasSuch(a, func(s ability.Stat) bool { return s == ability.ManaValue })
}
