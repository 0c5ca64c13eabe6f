package event

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/layers"
	"moonglass/rules/topic"
)

// CastDoubt puts these aspects of an object or player in doubt from now on.
func (w *World) CastDoubt(id board.ID, aspects ability.Aspects, doubts ...board.Doubt) {
	if len(doubts) == 0 || aspects == 0 {
		return
	}
	w.Journal.Doubts.Add(doubts...)
	w.Doubted = board.WithDoubts(w.Doubted, aspects, doubts...)
	w.noteUnsure(id, aspects, doubts)
	had := w.Board.Object(id).AspectDoubts
	if aspectDoubts := board.WithDoubts(had, aspects, doubts...); !slices.Equal(aspectDoubts, had) {
		w.editDoubts().Edit(id).AspectDoubts = aspectDoubts
	}
}

// CastDoubtOnAll is CastDoubt for every object and player, present and future.
func (w *World) CastDoubtOnAll(aspects ability.Aspects, doubts ...board.Doubt) {
	if len(doubts) > 0 && aspects != 0 {
		w.Journal.Doubts.Add(doubts...)
		w.Doubted = board.WithDoubts(w.Doubted, aspects, doubts...)
		w.noteUnsure(board.None, aspects, doubts)
		if aspectDoubts := board.WithDoubts(w.Board.AspectDoubts, aspects, doubts...); !slices.Equal(aspectDoubts, w.Board.AspectDoubts) {
			w.editDoubts().AspectDoubts = aspectDoubts
		}
	}
}

func (w *World) editDoubts() *board.Board {
	if w.spreading {
		w.doubtsChanged = true
		return w.Board
	}
	return w.Edit()
}

// WhileSpreading does something that only leaves doubts. The layers are worked out again once, afterwards.
func (w *World) WhileSpreading(spread func()) {
	if w.spreading {
		spread()
		return
	}
	w.View()
	w.spreading, w.doubtsChanged = true, false
	spread()
	w.spreading = false
	if w.doubtsChanged {
		w.Edit()
	}
}

// DoubtAnew leaves on an object those doubts about unread text that it does not bear yet, for a check that every step repeats.
func (w *World) DoubtAnew(id board.ID, aspects ability.Aspects, doubts board.Doubts) {
	for _, d := range doubts {
		existing := func(t board.AspectDoubt) bool { return t.Doubt == d && t.Aspects&aspects == aspects }
		if d.Kind == board.UnreadText && !slices.ContainsFunc(w.Board.Object(id).AspectDoubts, existing) {
			w.CastDoubt(id, aspects, d)
		}
	}
}

// UnreadAbout is the doubts from the unread static abilities that could touch these aspects of id and speak of a topic.
func UnreadAbout(v *board.View, id board.ID, aspects ability.Aspects, t topic.Topic) board.Doubts {
	return v.UnreadEffectsOn(id, aspects).About(t)
}

// An Unsure is a doubt that has just been put on something, which may so have changed unseen.
type Unsure struct {
	ID board.ID // None for anything
	board.AspectDoubt
}

func (w *World) noteUnsure(id board.ID, aspects ability.Aspects, doubts board.Doubts) {
	existing := w.Board.AspectDoubts
	if id != board.None {
		existing = w.Board.Object(id).AspectDoubts
	}
	for _, d := range doubts {
		fresh := aspects
		if at := slices.IndexFunc(existing, func(t board.AspectDoubt) bool { return t.Doubt == d }); at >= 0 {
			fresh &^= existing[at].Aspects
		}
		if fresh != 0 && !d.Assumed() && !w.Quiet {
			w.Unsure = append(w.Unsure, Unsure{id, board.AspectDoubt{Doubt: d, Aspects: fresh}})
		}
	}
}

// doubtReplaced lets each unread replacement effect that waits for one of these events put in doubt what the event
// is about, and what else its words could change.
func (w *World) doubtReplaced(v *board.View, events []board.Event) {
	if !v.HasUnreadRule() {
		return
	}
	var doubts board.Doubts
	for r := range board.Rules[ability.Unread](v, &doubts) {
		for _, e := range events {
			waits := slices.ContainsFunc(r.Effect.Replaces, func(pattern ability.Event) bool { return r.Matches(pattern, e) })
			doubts = nil
			if !waits || !r.InForce() {
				continue
			}
			r.Unread(r.Effect.Text)
			w.Journal.TriggerDoubts.Add(doubts...)
			if e.Subject != board.None {
				w.CastDoubt(e.Subject, ownAspects(e)|r.Effect.Reach()&^ability.ZoneAspect, doubts...)
			}
			if doubts.Unsure() {
				w.CastDoubtOnAll(r.Effect.Reach()&widerAspects|ownAspects(e)&widerAspects, doubts...)
			}
		}
	}
}

// doubtGrantedTriggers puts the board in doubt if unread text may have given what attacks, dies or enters a keyword that triggers on it.
func (w *World) doubtGrantedTriggers(v *board.View, events []board.Event) {
	for _, e := range events {
		var keywords topic.Topic
		switch {
		case e.Subject == board.None || int(e.Subject) >= v.Len():
			continue
		case e.Kind == ability.CreatureAttacks:
			keywords = topic.AttackTrigger
		case e.Kind == ability.ZoneChange && e.From == card.Battlefield && e.To == card.Graveyard:
			keywords = topic.DeathTrigger
		case e.Kind == ability.ZoneChange && e.To == card.Battlefield:
			keywords = topic.EnteringTrigger
		default:
			continue
		}
		if granting := v.Doubts(e.Subject, ability.AbilityAspect).OfKind(board.UnreadText).About(keywords); granting != nil {
			w.CastDoubtOnAll(ability.EveryAspect, granting...)
		}
	}
}

// widerAspects is what a replacement effect may change of other things than the subject of its event.
const widerAspects = ability.ZoneAspect | ability.CounterAspect | ability.SizeAspect | ability.LifeAspect | ability.StatusAspect |
	ability.ManaAspect | ability.GameAspect

// ownAspects is what an event changes of its subject.
func ownAspects(e board.Event) ability.Aspects {
	switch e.Kind {
	case ability.DamageDealt, ability.LifeGained, ability.LifeLost:
		return ability.LifeAspect
	case ability.CountersPut:
		return CounterAspects(e.Counter)
	case ability.Acted:
		return ability.ZoneAspect | CounterAspects("")
	}
	return ability.ZoneAspect
}

// keepDoubts makes lasting what a departing permanent's unread text may have caused while it was there:
// a death, or summoning sickness.
func (w *World) keepDoubts(v *board.View, leaving board.ID) {
	if !HasOwn[ability.Unread](v.State(leaving)) {
		return
	}
	from := func(id board.ID, aspects ability.Aspects) board.Doubts {
		return slices.DeleteFunc(v.Doubts(id, aspects), func(d board.Doubt) bool { return d.Source != leaving || d.Kind != board.UnreadText })
	}
	for o := range v.In(card.Battlefield) {
		if o.ID == leaving {
			continue
		}
		if v.State(o.ID).Types.Has(card.Creature) {
			w.CastDoubt(o.ID, ability.ZoneAspect, from(o.ID, ability.SizeAspect)...)
		}
		w.CastDoubt(o.ID, ability.ActivationAspect, from(o.ID, ability.ControlAspect)...)
	}
}

// CounterAspects is what doubt about counters of a kind, or of any kind, puts in doubt.
func CounterAspects(kind card.Counter) ability.Aspects {
	switch _, _, sized := kind.Size(); {
	case sized || kind == "":
		return ability.CounterAspect | ability.SizeAspect
	case layers.GrantsKeyword(kind):
		return ability.CounterAspect | ability.AbilityAspect
	}
	return ability.CounterAspect
}

// StatusAspects is what doubt about a status puts in doubt.
func StatusAspects(status card.Statuses) ability.Aspects {
	switch status {
	case card.FaceDown, card.Flipped, card.Transformed:
		return ability.StatusAspect | ability.CopiableAspects
	case card.PhasedOut:
		return ability.StatusAspect | ability.ZoneAspect
	}
	return ability.StatusAspect
}

// doubtHiddenTriggers notes that a permanent whose abilities are in doubt may have a trigger that we don't see.
func (w *World) doubtHiddenTriggers(v *board.View) {
	for _, t := range v.Everywhere {
		if t.Aspects&ability.TriggerAspect != 0 {
			w.Journal.TriggerDoubts.Add(t.Doubt)
		}
	}
	for o := range v.In(card.Graveyard) {
		if o.AspectDoubts != nil && o.Last != nil &&
			slices.ContainsFunc(o.Last.State.Abilities, func(h board.Held) bool { return h.Triggered != nil }) {
			w.Journal.TriggerDoubts.Add(v.Doubts(o.ID, ability.ZoneAspect)...) // it may not have died
		}
	}
	var dying, control board.Doubts
	for o := range v.In(card.Battlefield) {
		if v.State(o.ID).AspectDoubts == nil && v.Everywhere == nil {
			continue
		}
		w.Journal.TriggerDoubts.Add(v.Doubts(o.ID, ability.AbilityAspect|ability.TriggerAspect)...)
		if size := v.Doubts(o.ID, ability.SizeAspect); size.Unsure() && v.State(o.ID).Types.Has(card.Creature) { // 704.5f
			dying.Add(size...)
		}
		if whose := v.Doubts(o.ID, ability.ControlAspect); whose.Unsure() {
			control.Add(whose...)
		}
	}
	if dying != nil && Awaits(v, LooksBack) {
		w.Journal.TriggerDoubts.Add(dying...)
	}
	if control != nil && Awaits(v, func(e ability.Event) bool { return e.Kind == ability.ControlChanges }) {
		w.Journal.TriggerDoubts.Add(control...)
	}
}

// Awaits reports whether some ability triggers on such an event.
func Awaits(v *board.View, such func(ability.Event) bool) bool {
	for range v.ListenersFor(func(e *ability.Event) bool { return such(*e) }) {
		return true
	}
	return false
}
