package resolve

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
)

// tapAll follows an instruction to tap. After "any number", "that many" is how many were picked.
func (r *Resolution) tapAll(a ability.Tap) {
	ids := r.permanents(a.What)
	if pick, picks := a.What.(ability.Pick); picks && pick.Count == nil {
		r.ThatMuch, r.hasAmount = len(ids), true
	}
	r.noteTurned(ability.BecomesTapped, ids, func() { r.Did = r.Tap(ids...) })
}

// noteTurned records which of these permanents turn taps or untaps.
func (r *Resolution) noteTurned(kind ability.EventKind, ids []board.ID, turn func()) {
	before := r.View()
	turn()
	for _, id := range ids {
		if before.Object(id).Status.Has(card.Tapped) != r.Board.Object(id).Status.Has(card.Tapped) {
			r.recordEvents([]board.Event{{Kind: kind, Subject: id, Player: r.You}})
		}
	}
}

// setStatuses follows an instruction to give or take a status. Only turning face up reaches into exile.
func (r *Resolution) setStatuses(a ability.SetStatus) {
	r.seesPhasedOut = a.Status == card.PhasedOut && a.Off
	zones := card.Battlefield
	if a.Status == card.FaceDown && a.Off || a.Status&(card.Foretold|card.Plotted) != 0 {
		zones |= card.Exile
	}
	ids, before, changed := r.pickIn(zones, a.What), r.View(), false
	switch {
	case a.Status == card.PhasedOut && a.Off:
		r.PhaseIn(ids...)
	case a.Status == card.PhasedOut:
		r.PhaseOut(ids...)
	default:
		for _, id := range ids {
			r.SetStatus(id, a.Status, !a.Off)
		}
	}
	for _, id := range ids {
		if a.Status == card.Goaded && a.Off {
			r.endGoading(id)
		}
		if r.Board.Object(id).Status == before.Object(id).Status {
			continue
		}
		if !a.Off {
			r.recordEvents([]board.Event{{Kind: ability.GainsStatus, Subject: id, Status: a.Status}})
		}
		changed = true
		if a.As != nil {
			r.Edit().Edit(id).Disguise = a.As
		}
	}
	r.Did = changed
}

// endGoading ends the effects of resolved spells and abilities that goad a creature.
func (r *Resolution) endGoading(id board.ID) {
	v := r.View()
	r.EndEffects(cite.Goaded, func(e *board.Effect) bool {
		goading, goads := e.Effect.(ability.Goading)
		return goads && slices.Equal(v.Read(*e.Scope, &r.doubts).Select(goading.Whom), []board.ID{id})
	})
}

// transformAll follows an instruction to transform. A permanent's own ability is ignored if it has turned over since (701.27f).
func (r *Resolution) transformAll(a ability.Transform) {
	turned := false
	for _, id := range r.permanents(a.What) {
		o := r.Board.Object(id)
		face := o.Face
		if id == r.Self && o.Host == board.None && o.Timestamp >= r.Began && o.Timestamp != o.Arrived && o.Timestamp <= r.started {
			r.Tell(id, cite.TransformsOnce, "has transformed since the ability was put on the stack, so it does not again")
			continue
		}
		r.Transform(id)
		turned = turned || r.Board.Object(id).Face != face
	}
	r.Did = turned
}

func (r *Resolution) setLevel(level int) {
	for _, id := range r.permanents(ability.Self{}) {
		r.Edit().Edit(id).Level = level - 1
		r.Announce(nil, board.Event{Kind: ability.LevelGained, Subject: id, Player: r.You, Number: level})
	}
}

func (r *Resolution) pair(p ability.Pair) {
	self, with := r.permanents(ability.Self{}), r.permanents(p.With)
	if len(self) == 1 && len(with) == 1 && r.Board.Object(self[0]).Partner == board.None && r.Board.Object(with[0]).Partner == board.None {
		r.Edit().Edit(self[0]).Partner, r.Edit().Edit(with[0]).Partner = with[0], self[0]
		r.Tell(self[0], cite.Soulbond, "is paired with "+r.Name(with[0]))
	}
}

func (r *Resolution) phaseOutUntil(a ability.PhaseOutUntil) {
	ids := r.permanents(a.What)
	if r.sourceHasLeft() {
		r.Tell(r.Self, cite.PhaseOutUntil, "has left already, so nothing phases out")
		return
	}
	r.PhaseOut(ids...)
	for _, id := range ids {
		if r.Board.Object(id).Status.Has(card.PhasedOut) {
			r.Edit().Edit(id).Indirect = true // so no untap step phases it in (610.4a)
			r.Holds = board.Appended(r.Holds, event.PhaseHold{ID: id, Source: r.Self, Tap: a.Tap})
			r.recordEvents([]board.Event{{Kind: ability.PhasesOut, Subject: id}})
		}
	}
}

func (r *Resolution) turnDoors(t ability.TurnDoor) {
	for _, id := range r.permanents(t.Of) {
		o, _ := r.Read().Look(id, ability.StatusAspect)
		var doors []int
		var labels []string
		for door, unlocked := range o.Doors {
			if door < len(o.Printed.Faces) && len(o.Printed.Faces) > 1 && (!unlocked || t.OrLock) {
				doors, labels = append(doors, door), append(labels, o.Printed.Faces[door].Name)
			}
		}
		at := 0
		if len(doors) == 0 {
			continue
		} else if len(doors) > 1 {
			var open board.Doubts
			at, open = r.ChooseOption(r.Self, "Which door is chosen?", labels)
			r.doubts.Add(open...)
		}
		if o.Doors[doors[at]] {
			r.Edit().Edit(id).Doors[doors[at]] = false
			r.Tell(id, cite.Locking, "has "+labels[at]+" locked")
		} else {
			r.Unlock(id, doors[at])
		}
	}
}
