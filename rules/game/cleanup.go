package game

import (
	"fmt"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

// cleanUp does the turn-based actions of the cleanup step (514.1, 514.2).
func (g *Game) cleanUp() {
	g.discardToHandSize()
	g.EndCombat()
	v := g.View().View
	for _, o := range v.Objects() {
		if o.Damage > 0 || o.Shields > 0 || o.Status.Has(card.Saddled) {
			edited := g.Edit().Edit(o.ID)
			edited.Shields, edited.Status = 0, o.Status&^card.Saddled
			var doubts board.Doubts
			if _, stays := v.Forbids(ability.LosingDamage, o.ID, &doubts); !stays {
				edited.Damage = 0
			}
			g.CastDoubt(o.ID, ability.LifeAspect, append(doubts, event.UnreadAbout(v, o.ID, ability.LifeAspect, topic.Cleanup)...)...)
		}
	}
	g.EndEffects(cite.DamageWearsOff, func(e *board.Effect) bool {
		return endsInCleanup(e) || e.Duration.Until == ability.EndOfYourNextTurn && e.Scope.You == g.Board.Active && e.Turn < g.Board.Turn
	})
	g.EmptyPools(ability.EndOfTurn)
}

// needsCleanup reports whether something has happened since this cleanup step began, so that there is another (514.3a).
func (g *Game) needsCleanup() bool {
	log := g.Board.Log
	return len(log) > 0 && log[len(log)-1].Kind != ability.StepBegins ||
		slices.ContainsFunc(g.Board.Effects, endsInCleanup)
}

// endsInCleanup is false for a delayed trigger, which is no effect and so lasts for all of its turn (514.2, 603.7b).
func endsInCleanup(e *board.Effect) bool {
	_, delayed := e.Effect.(ability.Watching)
	return e.Duration.Until == ability.EndOfTurn && !delayed
}

// usualHandSize is the maximum unless an effect changes it (402.2).
const usualHandSize = 7

// MaximumHandSize applies the effects on it in timestamp order (613.11). It is not limited if one leaves none.
func MaximumHandSize(v *board.View, player board.ID, doubts *board.Doubts) (size int, limited bool) {
	size, limited = usualHandSize, true
	doubts.Add(event.UnreadAbout(v, player, ability.ZoneAspect, topic.HandSize)...)
	for r := range board.Rules[ability.HandLimit](v, doubts) {
		switch e := r.Effect; {
		case !r.Covers(e.Players, player):
		case e.Size == nil:
			limited = false
		case e.Relative:
			size += r.Amount(e.Size)
		default:
			size, limited = r.Amount(e.Size), true
		}
	}
	return max(size, 0), limited
}

// discardToHandSize has the active player discard down to their maximum hand size (514.1).
func (g *Game) discardToHandSize() {
	r := g.NewResolution(board.Scope{You: g.Board.Active, Ability: &ability.Ability{Text: "discarding to hand size"}})
	hand := ability.All{Zones: card.Hand, Filter: ability.OwnedBy{Players: ability.You{}}}
	held := len(r.Read().Select(hand))
	if held == 0 {
		return
	}
	var doubts board.Doubts
	size, limited := MaximumHandSize(g.View().View, r.You, &doubts)
	discard := ability.Move{What: ability.Pick{From: hand, Count: ability.Number(held - size)}, To: card.Graveyard, Cause: ability.Discarding}
	if limited && held > size {
		g.Tell(r.You, cite.DiscardingToHandSize, fmt.Sprintf("discards down to %d cards in hand", size))
		r.Do(discard)
	}
	r.Spread(discard, doubts)
}
