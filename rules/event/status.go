package event

import (
	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/topic"
)

// InCombat is the statuses that end when a permanent is removed from combat.
const InCombat = card.Attacking | card.Blocking | card.Blocked

// Tap taps those that are untapped, and reports whether there were any.
func (w *World) Tap(ids ...board.ID) bool {
	var events []board.Event
	for _, id := range ids {
		if !w.Board.Object(id).Status.Has(card.Tapped) {
			w.Edit().Edit(id).Status |= card.Tapped
			events = append(events, board.Event{Kind: ability.BecomesTapped, Subject: id})
		}
	}
	w.Announce(nil, events...)
	return len(events) > 0
}

// Untap untaps those that are tapped and can be untapped, and reports whether there were any.
func (w *World) Untap(ids ...board.ID) bool {
	var events []board.Event
	v := w.View()
	for _, id := range ids {
		if !v.Object(id).Status.Has(card.Tapped) {
			continue
		}
		doubts := v.UnreadEffectsOn(id, ability.StatusAspect)
		_, barred := v.Forbids(ability.Untapping, id, &doubts)
		w.CastDoubt(id, ability.StatusAspect, doubts...)
		switch {
		case barred:
			w.Tell(id, cite.CantBeatsCan, "can't become untapped")
		case w.RemoveCounters(id, card.Stun, 1) > 0:
			w.Tell(id, cite.StunCounters, "loses a stun counter instead of untapping")
		default:
			w.Edit().Edit(id).Status &^= card.Tapped
			events = append(events, board.Event{Kind: ability.BecomesUntapped, Subject: id})
		}
	}
	w.Announce(nil, events...)
	return len(events) > 0
}

// allowed checks for an effect that forbids something, and says so if there is one.
func (w *World) allowed(what ability.Prohibition, id board.ID, words string) bool {
	var doubts board.Doubts
	source, barred := w.View().Forbids(what, id, &doubts)
	w.CastDoubt(id, ability.StatusAspect, doubts...)
	if barred {
		w.TellOf(id, source, cite.CantBeatsCan, "can't "+words+" because of "+w.Name(source))
	}
	return !barred
}

// SetStatus gives an object or player a status or designation, or takes it away.
func (w *World) SetStatus(id board.ID, status card.Statuses, on bool) {
	if w.Board.Object(id).Status.Has(status) == on {
		return
	}
	switch {
	case status == card.Tapped && on:
		w.Tap(id)
	case status == card.Tapped:
		w.Untap(id)
	case status == card.Transformed:
		w.Transform(id)
	case status == card.FaceDown:
		w.turnFace(id, on)
	case status == card.PhasedOut && on:
		w.PhaseOut(id)
	case status == card.PhasedOut:
		w.PhaseIn(id)
	case status == card.Suspected && on && !w.allowed(ability.BecomingSuspected, id, "become suspected"):
	default:
		if status == card.Monarch || status == card.Initiative { // only one player has it
			for _, player := range w.Board.Players() {
				w.Edit().Edit(player).Status &^= status
			}
		}
		o := w.Edit().Edit(id)
		o.Status ^= status
		if status == card.Commander {
			o.IsCommander, o.CommandZoneOffered = on, true
			w.ChooseBeforeGame(id)
		}
		if status == card.Blocked && on && o.Combat.Since != 0 { // 509.3c
			w.Announce(nil, w.Blocked(id, board.None))
			w.blockBand(o.Combat.Band)
		}
		// A trigger that follows from a "set" step is left to "resolve".
		if on && !w.Stating {
			w.Tell(id, "", "is now "+status.String())
			w.Announce(nil, board.Event{Kind: ability.GainsStatus, Subject: id, Player: w.View().State(id).Controller, Status: status})
		}
	}
}

// Unlock unlocks one door of a Room (709.5e).
func (w *World) Unlock(id board.ID, door int) {
	o := w.Edit().Edit(id)
	o.Doors[door] = true
	player := w.View().State(id).Controller
	w.Announce(nil, board.Event{Kind: ability.DoorUnlocked, Subject: id, Player: player, Number: door})
	if o.Doors == [2]bool{true, true} {
		w.Announce(nil, board.Event{Kind: ability.FullyUnlocked, Subject: id, Player: player})
	}
}

// ReplaceUntapping does what an effect has in place of a permanent's untapping in its untap step, and reports whether one did.
func (w *World) ReplaceUntapping(id board.ID) bool {
	var doubts board.Doubts
	var effects []substitute
	w.CastDoubtOnAll(CounterAspects("")|ability.StatusAspect,
		UnreadAbout(w.View().View, id, ability.StatusAspect, topic.ReplacedUntapping)...)
	for r := range board.Rules[ability.UntapReplacement](w.View().View, &doubts) {
		if r.Covers(r.Effect.Which, id) {
			effects = append(effects, substitute{r.Self, r.Text, r.Text, func() bool {
				w.Tell(id, cite.Instead, "has its untapping replaced by "+w.Name(r.Self))
				w.instructions.FollowInstead(About(r.Scope, id, w.Board.Active), r.Effect.Do, 1, doubts)
				return true
			}})
		}
	}
	replaced := w.substituted(ability.BecomesUntapped, id, "untaps", effects, &doubts)
	w.CastDoubt(id, ability.StatusAspect, doubts...)
	return replaced
}
