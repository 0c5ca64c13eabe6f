package game

import (
	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/mana"
	"moonglass/rules/resolve"
)

// CouldProduce is what the permanents that a selector picks out could produce (106.7).
func (g *Game) CouldProduce(r *board.Reader, of ability.Selector) []resolve.Producer {
	return mana.Analyze(r.RecallingAll(of)).Producers().CouldProduce(r, of)
}
