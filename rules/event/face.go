package event

import (
	"cmp"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/topic"
)

// Transform turns a permanent over if it can be (701.27, 712.9).
func (w *World) Transform(id board.ID) bool {
	o, state := w.Board.Object(id), w.View().State(id)
	if !o.Printed.Card.Layout.DoubleFaced() || o.Printed.Faces[1-o.Face].Types&card.PermanentTypes == 0 || o.Status.Has(card.FaceDown) {
		return false
	}
	if state.Has(ability.Daybound) || state.Has(ability.Nightbound) {
		rule := cite.Daybound
		if state.Has(ability.Nightbound) {
			rule = cite.Nightbound
		}
		w.Tell(id, rule, "transforms only as it becomes day or night")
		return false
	}
	w.CastDoubt(id, StatusAspects(card.Transformed), UnreadAbout(w.View().View, id, ability.StatusAspect, topic.TransformingBan)...)
	if w.allowed(ability.Transforming, id, "transform") {
		w.turnOver(id)
	}
	return true
}

func (w *World) turnOver(id board.ID) {
	o := w.Edit().Edit(id)
	o.Face, o.Status, o.Timestamp = 1-o.Face, o.Status&^card.Transformed, w.Board.Stamp() // 613.7g
	if o.Face == 1 {
		o.Status |= card.Transformed
	}
	w.Tell(id, cite.Transform, "transforms")
	w.asItTransforms(id)
	w.Announce(nil, board.Event{Kind: ability.Transforms, Subject: id})
}

// asItTransforms does what a permanent's new face says is done as it transforms (712.20).
func (w *World) asItTransforms(id board.ID) {
	var doubts board.Doubts
	for r := range board.Rules[ability.TurningOver](w.View().View, &doubts) {
		doubts = nil
		if r.Self == id && r.InForce() {
			w.instructions.Follow(r.Scope, r.Effect.Do, doubts)
		}
	}
}

func (w *World) turnFace(id board.ID, down bool) {
	o := w.Board.Object(id)
	switch {
	case !down && o.Zone == card.Exile:
		w.Edit().Edit(id).Status &^= card.FaceDown
		return
	case down && o.Printed.Card.Layout == card.Meld:
		w.Tell(id, cite.MeldedStaysFaceUp, "is a meld card, so it can't be turned face down")
		return
	case down && o.Printed.Card.Layout.DoubleFaced():
		w.Tell(id, cite.DoubleFacedStaysFaceUp, "is double-faced, so it can't be turned face down")
		return
	case !down && o.Printed.Whole.Types&card.PermanentTypes == 0:
		w.Tell(id, cite.ManifestedSpellStaysFaceDown, "is revealed, and stays face down, as it is not a permanent card")
		w.Journal.Revealed = append(w.Journal.Revealed, id)
		return
	case !down && !w.allowed(ability.TurningUp, id, "be turned face up"):
		return
	}
	o = w.Edit().Edit(id)
	o.Status, o.Timestamp, o.Disguise = o.Status^card.FaceDown, w.Board.Stamp(), nil // 613.7f
	o.TurnedDown = down
	if down {
		w.Tell(id, cite.TurnedFaceDown, "is turned face down")
		return
	}
	var doubts board.Doubts
	for r := range board.Rules[ability.TurningFaceUp](w.View().View, &doubts) {
		if r.Self == id && r.InForce() {
			scope := r.Scope
			scope.Resolution = &board.Resolution{Began: w.Board.Clock + 1, Sees: w.Board.Clock, That: []board.ID{id}}
			if ability.Contains[ability.X](r.Effect.Do) {
				scope.X, scope.OpenX = w.ChooseX(id, choice.Required)
			}
			w.instructions.Follow(scope, r.Effect.Do, nil)
		}
	}
	w.CastDoubt(id, CounterAspects(""), doubts...)
	w.Announce(nil, board.Event{Kind: ability.TurnedFaceUp, Subject: id, Player: cmp.Or(w.Causer(), w.View().State(id).Controller)})
}
