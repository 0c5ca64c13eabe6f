package event

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
)

// A PhaseHold keeps a permanent phased out until its source leaves the battlefield (610.4).
type PhaseHold struct {
	ID, Source board.ID
	Tap        bool // as it phases in
}

// release phases in what a permanent that has left was keeping out.
func (w *World) release(source board.ID) {
	var freed, tapping []board.ID
	for _, hold := range w.Holds {
		if hold.Source != source || !w.Board.Object(hold.ID).Status.Has(card.PhasedOut) {
			continue
		}
		freed = append(freed, hold.ID)
		if hold.Tap {
			tapping = append(tapping, hold.ID)
		}
	}
	w.PhaseIn(freed...)
	w.Tap(tapping...)
}

// PhaseOut phases permanents out in one event, with all that is attached to them (702.26g).
func (w *World) PhaseOut(ids ...board.ID) {
	if len(ids) == 0 {
		return
	}
	ids = w.withAttachments(ids, func(o *board.Object) bool {
		return !o.Status.Has(card.PhasedOut) && w.allowed(ability.PhasingOut, o.ID, "phase out")
	})
	w.Announce(nil, eventsOf(ability.PhasesOut, ids)...)
	before := w.View()
	for _, id := range ids {
		state, o := before.State(id), w.Edit().Edit(id)
		o.Status, o.Indirect = o.Status&^InCombat|card.PhasedOut, slices.Contains(ids, o.Host) // 702.26h
		last := &board.Known{Object: new(*o), State: *state}
		o.LastController, o.Phased = state.Controller, &board.Phased{Known: last, At: w.Board.Stamp()}
		w.Tell(id, cite.PhasingOut, "phases out")
	}
}

// PhaseIn phases permanents in in one event, with all that phased out along with them.
func (w *World) PhaseIn(direct ...board.ID) {
	ids := w.withAttachments(direct, func(o *board.Object) bool {
		return o.Status.Has(card.PhasedOut) && (o.Indirect || slices.Contains(direct, o.ID))
	})
	for _, id := range ids {
		o := w.Edit().Edit(id)
		o.Status, o.Indirect, o.Phased = o.Status&^card.PhasedOut, false, nil
		w.Holds = slices.DeleteFunc(slices.Clone(w.Holds), func(hold PhaseHold) bool { return hold.ID == id }) // 610.4a
		w.Tell(id, cite.PhasingIn, "phases in")
	}
	w.Announce(nil, eventsOf(ability.PhasesIn, ids)...)
}

// withAttachments is the permanents among ids that pass such, and then whatever passes it and is attached to one of those.
func (w *World) withAttachments(ids []board.ID, such func(*board.Object) bool) []board.ID {
	all := slices.DeleteFunc(slices.Clone(ids), func(id board.ID) bool { return !such(w.Board.Object(id)) })
	for i := 0; i < len(all); i++ {
		for _, o := range w.Board.Objects() {
			if o.Host == all[i] && o.Zone == card.Battlefield && !slices.Contains(all, o.ID) && such(o) {
				all = append(all, o.ID)
			}
		}
	}
	return all
}

func eventsOf(kind ability.EventKind, subjects []board.ID) (events []board.Event) {
	for _, id := range subjects {
		events = append(events, board.Event{Kind: kind, Subject: id})
	}
	return events
}
