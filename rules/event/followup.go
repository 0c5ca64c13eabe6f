package event

import (
	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
)

// Ascend is the keyword that gives the city's blessing (702.131).
const Ascend ability.KeywordName = "ascend"

// FollowUp does what happens at once, without being a state-based action, and reports whether anything did.
func (w *World) FollowUp() bool {
	changed := w.Revise(func(e *board.Effect) *board.Effect {
		left := w.Lasting(e)
		if left == nil {
			w.tellEnded(e, cite.ForAsLongAs)
		}
		return left
	})
	v := w.View()
	for o := range v.In(card.Battlefield) {
		state := v.State(o.ID)
		if o.Partner != board.None && !staysPaired(v.View, o) {
			w.Edit().Edit(o.ID).Partner, changed = board.None, true
			w.Tell(o.ID, cite.Unpairing, "is no longer paired")
		}
		if o.Partner != board.None {
			for _, half := range [...]board.ID{o.ID, o.Partner} {
				w.DoubtAnew(half, ability.StatusAspect, v.Doubts(o.ID, ability.ControlAspect|ability.TypeAspect))
			}
		}
		if o.LastController != state.Controller {
			edited := w.Edit().Edit(o.ID)
			edited.LastController, changed = state.Controller, true
			edited.Sick = !w.Quiet                                   // 302.6
			edited.Status = o.Status &^ (InCombat | card.RingBearer) // 506.4, 701.54a
			if !w.Quiet {
				edited.ControlChanged = w.Board.Stamp()
			}
			w.Tell(o.ID, cite.ControlLayer, "is now controlled by "+w.Name(state.Controller))
			was := v.Known(o.ID) // 603.10d
			was.State.Controller = o.LastController
			w.Announce(nil, board.Event{Kind: ability.ControlChanges, Subject: o.ID, Player: o.LastController, Known: was})
		}
		if o.Status&InCombat != 0 && !w.Stating { // 506.4
			w.DoubtAnew(o.ID, ability.StatusAspect, v.Doubts(o.ID, ability.TypeAspect|ability.ControlAspect))
		}
		if o.Status&InCombat != 0 && state.Types&(card.Creature|card.Battle) != card.Creature && !w.Stating {
			w.CastDoubtOnAll(ability.LifeAspect, v.Doubts(o.ID, ability.TypeAspect).OfKind(board.UnreadText)...) // it may yet deal damage
			w.Edit().Edit(o.ID).Status &^= InCombat
			changed = true
			w.Tell(o.ID, cite.RemovedFromCombat, "is not a creature, so it is removed from combat")
		}
		changed = w.updateCombat(v.View, o) || changed
		if player := state.Controller; state.Has(Ascend) && !w.Board.Object(player).Status.Has(card.CitysBlessing) &&
			len(w.Controlled(player)) >= 10 {
			w.Edit().Edit(player).Status |= card.CitysBlessing
			w.Tell(player, cite.Ascend, "gets the city's blessing")
			return true
		}
		if len(state.Abilities) > 0 && w.followDaylight(o, state) {
			return true
		}
	}
	return changed
}

func staysPaired(v *board.View, o *board.Object) bool {
	for _, half := range [...]*board.Object{o, v.Object(o.Partner)} {
		if state := v.State(half.ID); half.Zone != card.Battlefield || half.Partner == board.None || !state.Types.Has(card.Creature) ||
			half.LastController != state.Controller {
			return false
		}
	}
	return true
}
