package explain

import (
	"fmt"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/game"
)

// playerAmountReply is a number that a player has: their maximum hand size, cards in a zone, or devotion.
func (n *Narrator) playerAmountReply(q typedQuestion, query ask.Query) (r reply) {
	player := n.playerCalled(query.Player)
	if player == board.None {
		player = n.Now.Active
	}
	say := func(predicate string, rule cite.Rule, why string) reply {
		r.outcomes = []outcome{outcomeOf(player, predicate, 0, replied+final, len(n.facts()))}
		r.reasons = []reason{because(puzzling, 0, rule, why, player)}
		r.passesOver = everything
		return r
	}
	reader := n.Now.Read(board.Scope{You: player, Self: player}, &r.doubts)
	switch query.Matter {
	case ask.HandLimit:
		size, limited := game.MaximumHandSize(n.Now.View, player, &r.doubts)
		words := either(limited, fmt.Sprintf("has a maximum hand size of %d", size), "has no maximum hand size")
		return say(words, cite.DiscardingToHandSize, "it starts at seven, and the effects that change it apply from the oldest on")
	case ask.ZoneCount:
		zone, _ := card.ParseZone(query.Word)
		held := reader.Amount(ability.Count{Of: ability.All{Zones: zone, Filter: ability.OwnedBy{Players: ability.You{}}}})
		if slices.ContainsFunc(r.doubts, func(d board.Doubt) bool { return d.Kind == board.AssumedLibrary }) {
			return reply{}
		}
		return say("has "+either(held == 0, "no cards", count(held, "card"))+" in their "+query.Word, "", "")
	}
	colors := card.Colors(0)
	for color := range card.Members(card.AllColors) {
		colors |= either(slices.Contains(q.Words, color.Words()[0]), color, 0)
	}
	if colors == 0 {
		return reply{}
	}
	theirs := ability.All{Zones: card.Battlefield, Filter: ability.ControlledBy{Players: ability.You{}}}
	devotion := reader.Amount(ability.Devotion{Colors: colors, Among: theirs, Proper: true})
	const why = "devotion counts the mana symbols of that color in the mana costs of a player's permanents"
	return say(fmt.Sprintf("has devotion %d to %s", devotion, and(colors.Words())), cite.Devotion, why)
}
