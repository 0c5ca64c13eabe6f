package event

import (
	"cmp"
	"math"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/layers"
	"moonglass/rules/topic"
)

// Announce records events that happened together, and sets off the abilities that they trigger.
// before is the board just before a permanent left, which some abilities look back to (603.10a).
func (w *World) Announce(before *layers.Result, events ...board.Event) {
	if w.held != nil && before == nil {
		*w.held = append(*w.held, events...)
		return
	}
	if len(events) == 0 || !w.Spend() {
		return
	}
	events = withUnattaching(events)
	w.doubtReplaced(cmp.Or(before, w.View()).View, events)
	if w.Quiet || w.Heeds != nil && !w.Heeds(events[0].Kind) {
		w.record(events)
		return
	}
	w.doubtGrantedTriggers(cmp.Or(before, w.View()).View, events)
	after := w.log(events)
	if w.Heeds != nil {
		w.triggerManaAbilities(after, events)
		return
	}
	w.doubtHiddenTriggers(after.View)
	var batch, unsure []board.Trigger
	for _, e := range events {
		found, perhaps := triggeredBy(before, after, e, events, &w.Journal.TriggerDoubts)
		for _, t := range perhaps {
			if t.Doubts.Unsure() {
				unsure = append(unsure, t)
			} else {
				w.Journal.Unmet = append(w.Journal.Unmet, t)
			}
		}
		for _, t := range found {
			w.addEventDetails(&t, e, after.View)
			if t.Source != after.Newcomer && w.isWithinLimits(t, e) {
				batch = joinBatch(batch, t)
			}
		}
	}
	for _, t := range batch {
		t.KnowsAmount = t.Scope.ThatMuch != 0 && (t.Event.Batch || !isOnlyCounted(t.Event.Kind))
		w.Trigger(t)
	}
	for _, t := range unsure {
		w.instructions.Doubt(t.Scope, t.Triggered.Body.Do, t.Doubts)
	}
	if events[0].Kind == ability.ZoneChange && w.Newcomer == nil { // a state may last only while an object is away (603.8)
		w.CheckStateTriggers()
	}
}

// isOnlyCounted reports whether such an event has no amount of its own, so that only "one or more" of them give "that many".
func isOnlyCounted(kind ability.EventKind) bool {
	return kind == ability.ZoneChange || kind == ability.CreatureAttacks || kind == ability.PlayerAttacks
}

// triggerManaAbilities sets off only the abilities that resolve at once (605.4a).
func (w *World) triggerManaAbilities(after *layers.Result, events []board.Event) {
	for _, e := range events {
		if e.Kind != ability.TappedForMana && e.Kind != ability.AddsMana {
			continue
		}
		found, _ := after.Triggers(e, &w.Journal.TriggerDoubts)
		for _, t := range found {
			if t.Triggered.IsManaAbility() {
				w.addEventDetails(&t, e, after.View)
				w.Trigger(t)
			}
		}
	}
}

// log adds events to those of the turn and to the journal, and gives the board that they leave.
func (w *World) log(events []board.Event) *layers.Result {
	after := w.View()
	for i := range events {
		e := &events[i]
		e.Moment = len(w.Board.Log) + 1
		if e.Known == nil && e.Subject != board.None {
			e.Known = after.Known(e.Subject)
		}
		if e.Cause == ability.Discarding || e.From == card.Battlefield {
			e.Source = w.Resolver.Self
		} else if e.Kind == ability.BecomesTapped {
			e.Player = cmp.Or(e.Player, w.Resolver.You)
		}
	}
	w.record(events)
	w.Board.Log = append(w.Board.Log, events...)
	after = after.WithLog(w.Board.Log)
	if w.Newcomer == nil {
		w.now = after
	} else {
		w.preview = after
	}
	return after
}

// addEventDetails gives a trigger what it knows of the event that set it off, beyond the parties to it.
func (w *World) addEventDetails(t *board.Trigger, e board.Event, after *board.View) {
	if t.Watching == 0 || e.Kind == ability.ZoneChange || e.Item != nil {
		t.Scope.Sees = w.Board.Clock
	}
	// The subject left to pay a cost before its event was announced, so the trigger is about it as it last was (400.7).
	if o := w.Board.Object(e.Subject); e.Kind != ability.ZoneChange && e.Known != nil && o.Left > e.Known.Arrived {
		t.Scope.Began, t.Scope.Sees = min(t.Scope.Began, o.Left), o.Left-1
	}
	if o := w.Board.Object(e.Source); e.Dealer != nil && o.Left > e.Dealer.Arrived { // it dealt the damage as it last was
		t.Scope.Began = min(t.Scope.Began, o.Left)
		if o.Zone == card.Battlefield && ability.Contains[ability.ThatSource](t.Triggered.Body) {
			t.Scope.Sees = min(t.Scope.Sees, o.Left)
		}
	}
	ownAction := e.Subject == t.Source && (e.Status == card.Monstrous || e.Kind == ability.TurnedFaceUp || e.Keyword == ability.Cycling)
	if ownAction && ability.Contains[ability.X](t.Triggered.Body) { // 107.3e, 701.37c, 702.37f
		if w.Resolver.Self == t.Source && w.Resolver.Resolution != nil {
			t.Scope.X, t.KnowsX = w.Resolver.X, w.Resolver.OpenX == nil
		} else if x, open := w.ChooseX(t.Source, choice.Optional); open == nil {
			t.Scope.X, t.KnowsX = x, true
		}
	}
	if t.Event.Batch && e.Cause == ability.Creating { // unread text may have changed how many there are
		t.Scope.ReferenceDoubts.Add(UnreadAbout(after, e.Player, ability.EveryAspect, topic.Tokens)...)
	}
	if e.Kind == ability.ControlChanges && (t.Event.Player == nil || t.Source == e.Subject && t.Watching == 0) {
		t.Scope.You = e.Player // 603.10d
	}
}

// Together announces all that do causes at once, as the one instruction that it is.
func (w *World) Together(do func()) {
	var events []board.Event
	outer := w.held
	w.held = &events
	do()
	w.held = outer
	w.Announce(nil, events...)
}

// triggeredBy is the abilities that e, one of events, sets off, and those that it might. Some go by the board as it was before (603.10).
func triggeredBy(before, after *layers.Result, e board.Event, events []board.Event,
	doubts *board.Doubts) (found, perhaps []board.Trigger) {
	found, perhaps = after.Triggers(e, doubts)
	leaves := e.Kind == ability.ZoneChange && e.From&(card.Battlefield|card.Graveyard) != 0
	if before == nil || !leaves && e.Kind != ability.BecomesUnattached {
		return slices.DeleteFunc(found, func(t board.Trigger) bool {
			return leavesGraveyard(t.Event) && slices.ContainsFunc(events, func(other board.Event) bool {
				return other.Subject == t.Source && other.To == card.Battlefield
			})
		}), perhaps
	}
	back := func(t board.Trigger) bool { return LooksBack(t.Event) || leavesGraveyard(t.Event) }
	earlier, perhapsEarlier := before.WithLog(board.Appended(before.Log, events...)).Triggers(e, doubts)
	earlier = slices.DeleteFunc(earlier, func(t board.Trigger) bool { return !back(t) })
	return append(slices.DeleteFunc(found, back), earlier...), append(perhaps, perhapsEarlier...)
}

// leavesGraveyard reports whether an ability waits for a card to leave a graveyard, or to go from one to a hand or library (603.10a).
func leavesGraveyard(e ability.Event) bool {
	return e.From == card.Graveyard && e.To&^(card.Hand|card.Library) == 0
}

// withUnattaching adds that what left the battlefield while attached became unattached (701.3d).
func withUnattaching(events []board.Event) []board.Event {
	for _, e := range events {
		if e.Kind == ability.ZoneChange && e.From == card.Battlefield && e.Known != nil && e.Known.Host != board.None {
			events = board.Appended(events, board.Event{Kind: ability.BecomesUnattached, Subject: e.Known.Host, Source: e.Subject})
		}
	}
	return events
}

// Unattached announces that an object has come off host, if it had one.
func (w *World) Unattached(id, host board.ID) {
	if host != board.None {
		w.Announce(nil, board.Event{Kind: ability.BecomesUnattached, Subject: host, Source: id})
	}
}

// LooksBack reports whether an ability that waits for e goes by the board as it was just before (603.10a).
func LooksBack(e ability.Event) bool {
	return e.From&card.Battlefield != 0 || e.Cause == ability.Sacrificing || e.Cause == ability.Destroying ||
		e.Kind == ability.BecomesUnattached
}

// isWithinLimits applies the limits on triggering that only some kinds of permanent have.
func (w *World) isWithinLimits(t board.Trigger, e board.Event) bool {
	state := w.View().State(t.Source)
	_, own := t.Event.Subject.(ability.Self)
	switch {
	case e.Kind == ability.DoorUnlocked && own: // 709.5h
		return e.Number < len(state.Copiable.Doors) && slices.ContainsFunc(state.Copiable.Doors[e.Number].Abilities, t.Held.Same)
	case t.Event.Kind == ability.Chapter && state.Has(ability.ReadAhead) && w.Board.Object(t.Source).ArrivedTurn == w.Board.Turn: // 702.155a
		return w.Board.Object(t.Source).Count(card.Lore) == t.Event.Number
	}
	return true
}

// joinBatch adds a trigger, or folds it into one that the same occurrence has set off already (603.2c).
func joinBatch(batch []board.Trigger, t board.Trigger) []board.Trigger {
	at := slices.IndexFunc(batch, func(earlier board.Trigger) bool {
		return earlier.Triggered == t.Triggered && earlier.Source == t.Source && earlier.Held.Same(t.Held) && sameOccurrence(earlier, t)
	})
	if at < 0 {
		return append(batch, t)
	}
	first := batch[at].Scope.Resolution
	first.Put = slices.Concat(first.Put, t.Scope.Put)
	if t.Event.Kind != ability.Aimed {
		first.ThatMuch = max(first.ThatMuch, 1) + max(t.Scope.ThatMuch, 1)
	}
	if !slices.Contains(first.That, Only(t.Scope.That)) {
		first.That = append(first.That, t.Scope.That...)
	}
	return batch
}

// sameOccurrence reports whether two simultaneous events are one to the ability that they both set off.
func sameOccurrence(a, b board.Trigger) bool {
	switch e := b.Event; {
	case e.Kind == ability.Aimed, e.Pooled:
		return true
	case e.Kind == ability.CountersPut, e.Kind == ability.CountersRemoved: // it is they that are "one or more"
		return e.Batch && slices.Equal(a.Scope.That, b.Scope.That)
	case e.PerSource:
		return a.Scope.ThatSource == b.Scope.ThatSource
	case oncePerSubject(e.Kind) && !e.Batch && e.Source == nil: // "is dealt damage", by however many sources
		return slices.Equal(a.Scope.That, b.Scope.That)
	case e.Kind == ability.DamageDealt && !e.Batch && e.Subject == nil: // "deals damage", to however many
		return a.Scope.ThatSource == b.Scope.ThatSource
	}
	return b.Event.Batch
}

// oncePerSubject reports whether simultaneous events of a kind are one to their subject, unless the words name a source (509.3).
func oncePerSubject(kind ability.EventKind) bool {
	return kind == ability.DamageDealt || kind == ability.DealsCombatDamage || kind == ability.CreatureBlocks ||
		kind == ability.BecomesBlocked
}

// Trigger has an ability wait to be put on the stack, or resolves it at once if it is a mana ability (605.4a).
func (w *World) Trigger(t board.Trigger) {
	left := w.UsesLeft(t)
	if left <= 0 {
		return
	}
	if t.Triggered.PerTurn > 0 || t.Triggered.Once {
		t.Times = min(t.Times, left)
		for range t.Times {
			w.Use(t)
		}
	}
	w.UseUp(t)
	if t.Triggered.IsManaAbility() {
		for range t.Times {
			w.instructions.ResolveAtOnce(t)
		}
		return
	}
	if t.Event.Kind == ability.TappedForMana || t.Event.Kind == ability.AddsMana {
		w.doubtManaAbility(t)
	}
	w.Journal.Triggers = append(w.Journal.Triggers, t)
	if t.Times == 0 {
		w.instructions.Doubt(t.Scope, t.Triggered.Body.Do, t.Doubts)
	}
	for range t.Times {
		item := w.TriggeredItem(t)
		w.Pending = append(w.Pending, item)
		w.announceTriggering(item)
	}
}

// announceTriggering tells the abilities that wait for another to trigger, if there are any.
func (w *World) announceTriggering(item *board.StackItem) {
	t := item.Trigger
	e := board.Event{Kind: ability.AbilityTriggers, Subject: t.Source, Player: item.Controller(), Item: item}
	switch cause := t.Event; {
	case cause.Kind == ability.ZoneChange && cause.To == card.Battlefield && cause.Cause == 0:
		e.Keyword = ability.ByEntering
	case cause.Kind == ability.CreatureAttacks:
		e.Keyword = ability.ByAttacking
	case cause.Kind == ability.Chapter && cause.Counter == "" && cause.Number == FinalChapter(w.View().State(t.Source)):
		e.Keyword = ability.FinalChapter
	default:
		return
	}
	if len(t.Scope.That) > 0 {
		e.Source = t.Scope.That[0]
	}
	for range w.View().ListenersFor(func(pattern *ability.Event) bool { return pattern.Kind == ability.AbilityTriggers }) {
		w.Announce(nil, e)
		return
	}
}

// UsesLeft is how often an ability may still trigger, or be done, where its text limits that.
func (w *World) UsesLeft(t board.Trigger) int {
	left := t.Triggered.PerTurn
	if t.Triggered.Once || t.Triggered.DoneOnce {
		left = 1
	}
	if left == 0 {
		return math.MaxInt
	}
	for _, use := range w.Board.Object(t.Source).Uses {
		if use.Ability == t.Held.Original && (use.Turn == w.Board.Turn || t.Triggered.Once) {
			left--
		}
	}
	return left
}

// Use counts one use of an ability against its limit.
func (w *World) Use(t board.Trigger) {
	o := w.Edit().Edit(t.Source)
	o.Uses = board.Appended(o.Uses, board.Use{Ability: t.Held.Original, Turn: w.Board.Turn})
}

// doubtManaAbility notes that a trigger with unread words about mana may be a mana ability, which would not wait.
func (w *World) doubtManaAbility(t board.Trigger) {
	var doubts board.Doubts
	for _, unread := range ability.UnreadMana(t.Triggered.Body) {
		w.View().Read(t.Scope, &doubts).Unread(unread.Text)
	}
	w.CastDoubt(cmp.Or(t.Scope.ThatPlayer, t.Scope.You), ability.ManaAspect, doubts...)
}

// UseUp ends a delayed trigger that fires only once (603.7b).
func (w *World) UseUp(t board.Trigger) {
	if t.Watching == 0 {
		return
	}
	w.Revise(func(e *board.Effect) *board.Effect {
		if watching, ok := e.Effect.(ability.Watching); ok && watching.Once && e.Timestamp == t.Watching {
			return nil
		}
		return e
	})
}

// CheckStateTriggers sets off those whose state has come about and that have not triggered already (603.8).
func (w *World) CheckStateTriggers() {
	if w.Quiet {
		return
	}
	v := w.View()
	ofState := func(e *ability.Event) bool {
		return e.Kind == ability.StateReached || slices.Contains(e.Maybe, ability.StateReached)
	}
	for t := range v.ListenersFor(ofState) {
		for _, e := range t.Triggered.Events {
			if slices.Contains(e.Maybe, ability.StateReached) { // its words give no hint of what it waits for
				v.Read(t.Scope, &w.Journal.TriggerDoubts).Unread(e.Text)
			}
		}
		at := slices.IndexFunc(t.Triggered.Events, func(e ability.Event) bool { return e.Kind == ability.StateReached })
		if at < 0 || w.isOutstanding(t) {
			continue
		}
		t.Event, t.Times = t.Triggered.Events[at], 1
		var doubts board.Doubts
		r := v.Read(t.Scope, &doubts)
		reached := r.Holds(t.Event.State) && r.MeetsIf(t.Triggered)
		w.Journal.TriggerDoubts.Add(doubts...)
		t.Doubts = doubts.OfKind(board.UnreadText)
		if reached {
			t.SetOff(v.View, board.Event{})
			w.Trigger(t)
		}
	}
}

func (w *World) isOutstanding(t board.Trigger) bool {
	for item := range w.Outstanding {
		if item.Source == t.Source && item.Trigger != nil && item.Trigger.Triggered == t.Triggered {
			return true
		}
	}
	return false
}

// Acted announces a keyword action of a player or permanent.
func (w *World) Acted(keyword ability.KeywordName, by, to board.ID) {
	e := board.Event{Kind: ability.Acted, Keyword: keyword, Player: by, Source: to}
	if !w.Board.IsPlayer(by) {
		e.Subject, e.Player = by, w.View().State(by).Controller
		if o := w.Board.Object(by); o.Zone != card.Battlefield && o.Last != nil { // 701.44c
			e.Known, e.Player = o.Last, o.Last.State.Controller
		}
	}
	w.Announce(nil, e)
}
