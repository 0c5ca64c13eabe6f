package event

import (
	"cmp"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
)

// An Arrival is an object about to enter, and how the instruction says it does.
type Arrival struct {
	ID board.ID
	board.Incarnation
	Cause     ability.Cause
	Riders    []board.Rider    // what mana and triggers did to its spell (106.6, 400.7a)
	kept      []board.Counters // from the zone that it leaves
	cast      []board.Held     // its abilities as a spell, if the way it was cast sets up a delayed trigger
	along     []enteringRule   // of the cards that enter with it, from where they still are
	doubts    board.Doubts     // of their unread text
	HostOpen  bool             // its spell left the target open
	Stated    bool             // by the judge, who may also say what it is attached to
	Recounted bool             // it entered on an earlier turn, and the judge gives the choices made then
	Placed    bool             // the judge says that it is there, so a lack of hosts can't keep it out

	AsItEnters  func() // starts what the same instruction says it is (611.2e); may be nil
	OnceEntered func() // may be nil
}

// Enter puts objects onto the battlefield together, and gives those that got there and the events.
func (w *World) Enter(arrivals ...Arrival) ([]board.ID, []board.Event) {
	arrivals = slices.DeleteFunc(slices.Clone(arrivals), func(a Arrival) bool {
		barred := !w.mayEnter(a)
		if barred {
			w.putSpellInGraveyard(a.ID)
		}
		return barred
	})
	order := w.Board.Players()
	slices.SortStableFunc(arrivals, func(a, b Arrival) int { // 613.7m
		return cmp.Compare(slices.Index(order, a.Controller), slices.Index(order, b.Controller))
	})
	// Things that enter together don't see each other (614.12, 614.13a).
	outer, outerHidden := w.Newcomer, w.Hidden
	along := w.rulesOfArrivals(arrivals)
	w.doubtFromArrivals(arrivals)
	for i, a := range arrivals {
		arrivals[i].along = along
		if a.Status&(card.Dashed|card.Blitzed|card.Warped) != 0 {
			arrivals[i].cast = w.View().State(a.ID).Abilities
		}
		if w.Board.Object(a.ID).Counters != nil {
			arrivals[i].kept = w.KeptCounters(w.View().View, a.ID, card.Battlefield)
		}
	}
	hide := func(id board.ID) { // by marking it as a part of itself
		if len(arrivals) > 1 {
			w.Edit().Edit(id).PartOf = id
		}
	}
	for _, a := range arrivals {
		w.Hidden = append(w.Hidden, a.ID)
		hide(a.ID)
	}
	var events []board.Event
	var entered []board.ID
	for _, a := range w.devourersLast(arrivals) {
		if !w.Spend() {
			return nil, nil
		}
		from := w.Board.Object(a.ID).Zone
		if w.admit(a) {
			entered = append(entered, a.ID)
			events = append(events, w.enteringEvents(a, cmp.Or(from, a.From))...)
			w.restoreCounters(a.ID, a.kept)
			hide(a.ID)
		}
	}
	w.doubtDevourers(entered)
	for _, a := range arrivals {
		if w.Board.Object(a.ID).PartOf != board.None {
			w.Edit().Edit(a.ID).PartOf = board.None
		}
	}
	w.Newcomer, w.Hidden, w.preview = outer, outerHidden, nil
	if len(entered) > 0 {
		w.EndEffects(cite.Instead, func(e *board.Effect) bool { return slices.Contains(w.spent, e.Timestamp) })
	}
	w.noteLostTriggers(entered)
	w.Announce(nil, events...)
	return entered, events
}

// rulesOfArrivals is the effects on entering that cards have in the zones which they are about to leave together (614.4).
func (w *World) rulesOfArrivals(arrivals []Arrival) (rules []enteringRule) {
	if len(arrivals) < 2 {
		return nil
	}
	for r := range board.Rules[ability.Entering](w.View().View, &w.Journal.Doubts) {
		if r.Resolution == nil && slices.ContainsFunc(arrivals, func(a Arrival) bool { return a.ID == r.Self }) && r.InForce() {
			rules = append(rules, r)
		}
	}
	return rules
}

// doubtFromArrivals passes on the doubt of unread text that a card has in the zone which it is about to leave with others.
func (w *World) doubtFromArrivals(arrivals []Arrival) {
	if len(arrivals) < 2 || !w.View().HasUnreadRule() {
		return
	}
	var doubts board.Doubts
	for r := range board.Rules[ability.Unread](w.View().View, &doubts) {
		arrives := slices.ContainsFunc(arrivals, func(a Arrival) bool { return a.ID == r.Self })
		if !arrives || r.Resolution != nil || r.Effect.Aspects&ability.EnteringAspect == 0 {
			continue
		}
		doubts = nil
		r.Unread(r.Effect.Text)
		for i := range arrivals {
			arrivals[i].doubts.Add(doubts...)
		}
	}
}

// devourersLast puts off those that sacrifice as they enter, since what they take still modifies how the others enter (614.13).
func (w *World) devourersLast(arrivals []Arrival) []Arrival {
	if len(arrivals) < 2 {
		return arrivals
	}
	var others, devourers []Arrival
	for _, a := range arrivals {
		if w.entersBy(a.ID, devours) {
			devourers = append(devourers, a)
		} else {
			others = append(others, a)
		}
	}
	return append(others, devourers...)
}

// doubtDevourers notes that what one permanent sacrificed as it entered was read only after another had taken counters away.
func (w *World) doubtDevourers(entered []board.ID) {
	takesCounters := func(e ability.Entering) bool { return ability.Contains[ability.RemoveCounters](e.Do) }
	if len(entered) < 2 || !slices.ContainsFunc(entered, func(id board.ID) bool { return w.entersBy(id, takesCounters) }) {
		return
	}
	for _, id := range entered {
		if w.entersBy(id, devours) {
			doubt := board.Doubt{Kind: board.TooComplex, Source: id, Text: "what it sacrifices may lose counters at the same time"}
			w.CastDoubt(id, ability.SizeAspect|CounterAspects(""), doubt)
		}
	}
}

// entersBy reports whether a card's own text has such an effect on entering.
func (w *World) entersBy(id board.ID, such func(ability.Entering) bool) bool {
	return slices.ContainsFunc(slices.Collect(board.Own[ability.Entering](&w.Board.Object(id).Printed.Whole.Characteristics)), such)
}

// AnnounceLandPlayed follows the entering of a land that was played. It was played even if an effect sent it elsewhere (305.1).
func (w *World) AnnounceLandPlayed(a Arrival) {
	played := board.Event{Kind: ability.LandPlayed, Subject: a.ID, Player: a.Controller, From: a.From}
	if o := *w.Board.Object(a.ID); o.Zone != card.Battlefield {
		o.Zone, o.From = card.Battlefield, a.From
		state := board.State{Characteristics: o.Printed.Faces[a.Face].Characteristics, Controller: a.Controller}
		played.Known = &board.Known{Object: &o, State: state}
	}
	w.Announce(nil, played)
}

// putSpellInGraveyard puts a spell that could not enter into the graveyard.
func (w *World) putSpellInGraveyard(id board.ID) {
	if w.Board.Object(id).Zone == card.Stack {
		w.Edit().Edit(id).PartOf = board.None
		w.Tell(id, cite.PermanentSpellCantEnter, "can't be put onto the battlefield, so it goes to the graveyard")
		w.Depart(w.View(), []Departure{{ID: id, To: card.Graveyard}})
	}
}

// CanBePermanent reports whether the face that would be up may be on the battlefield (110.4).
func (w *World) CanBePermanent(a Arrival) bool {
	faces := w.Board.Object(a.ID).Printed.Faces
	return a.Status.Has(card.FaceDown) || a.Face < len(faces) && faces[a.Face].Types&(card.Instant|card.Sorcery) == 0 &&
		w.Board.Object(a.ID).Printed.Card.Layout != card.Emblem
}

func (w *World) mayEnter(a Arrival) bool {
	o := w.Board.Object(a.ID)
	if !w.CanBePermanent(a) || o.Zone == card.Battlefield || o.Token && o.Left != 0 { // 400.4a, 111.8
		return false
	}
	if o.Zone == card.Gone || o.Zone == card.Stack {
		return true
	}
	var doubts board.Doubts
	defer func() { w.CastDoubt(a.ID, ability.ZoneAspect, doubts...) }()
	for r := range board.Rules[ability.Forbid](w.View().View, &doubts) {
		if a.Status.Has(card.FaceDown) { // 701.40f: it is turned face down before it moves
			r.Reader = r.As(&board.Known{Object: o,
				State: board.State{Characteristics: board.Characteristics{Types: card.Creature}, Controller: o.Owner}})
		}
		if r.Effect.What == ability.EnteringBattlefield && r.Covers(r.Effect.Whom, a.ID) {
			w.TellOf(a.ID, r.Self, cite.CantBeatsCan, "can't enter the battlefield because of "+w.Name(r.Self))
			return false
		}
	}
	return true
}

// admit sets one object on the battlefield as a newcomer and applies what modifies its entering.
func (w *World) admit(a Arrival) bool {
	was, effects := *w.Board.Object(a.ID), w.Board.Effects

	o := w.Relocate(a.ID, card.Battlefield)
	fresh := o.Incarnation
	o.Incarnation = a.Incarnation
	o.Zone, o.From = fresh.Zone, cmp.Or(a.From, fresh.From)
	o.Arrived, o.ArrivedTurn, o.Timestamp = fresh.Arrived, fresh.ArrivedTurn, fresh.Timestamp
	o.Status, o.LastController, o.Sick = o.Status|fresh.Status, o.Controller, true
	if w.Quiet {
		o.Sick, o.ArrivedTurn = false, 0
	}
	if o.Printed.Card.Layout == card.Transforming && o.Printed.Whole.Has(ability.Daybound) && w.Board.Daylight == ability.Night {
		o.Face, o.Status = 1, o.Status|card.Transformed // 702.145b
	}
	n := &Newcomer{Arrival: a, entry: Entry{Object: a.ID}}
	w.Newcomer = n
	if a.AsItEnters != nil {
		a.AsItEnters()
	}
	w.modify(n)
	barred := n.Diverted == 0 && w.barsNewcomer(a.ID)
	if barred && was.Zone == card.Stack { // 608.3e
		n.Diverted = card.Graveyard
	}
	if n.Diverted != 0 {
		w.Newcomer, was.AspectDoubts, was.PartOf = nil, w.Board.Object(a.ID).AspectDoubts, board.None
		*w.Edit().Edit(a.ID) = was
		w.Depart(w.View(), []Departure{{ID: a.ID, To: n.Diverted}})
		return false
	}
	barred = barred || !w.attachNewcomer(n) || was.Zone != card.Stack && !w.fitsHost(a.ID)
	isBattle := w.View().State(a.ID).Types.Has(card.Battle)
	w.Newcomer = nil
	if barred {
		was.AspectDoubts = w.Board.Object(a.ID).AspectDoubts
		if was.Zone == card.Gone && !was.Token { // the step itself introduced the card
			was.Zone = cmp.Or(a.From, card.Hand)
		}
		*w.Edit().Edit(a.ID), w.Board.Effects = was, effects
		w.putSpellInGraveyard(a.ID)
		return false
	}
	w.delayTriggers(a)
	if isBattle {
		w.chooseProtector(a.ID)
	}
	if a.OnceEntered != nil {
		a.OnceEntered()
	}
	n.entry.Tapped, n.entry.Counters = w.Board.Object(a.ID).Status.Has(card.Tapped), w.Board.Object(a.ID).Counters
	w.Journal.Entries = append(w.Journal.Entries, n.entry)
	return true
}

// delayTriggers sets up the delayed triggers of dash and its like, which the permanent's losing that ability does not stop (603.7).
func (w *World) delayTriggers(a Arrival) {
	for _, held := range a.cast {
		for _, t := range held.Triggered {
			scope := board.Scope{Self: a.ID, You: a.Controller, Ability: held.Ability}
			if t.Zones != card.Stack || t.While == nil || !w.View().Read(scope, new(board.Doubts)).Holds(t.While) {
				continue
			}
			delayed := ability.Ability{Text: held.Text, Card: held.Card, Keyword: held.Keyword}
			delayed.Triggered = []*ability.Triggered{{Text: t.Text, Events: t.Events, Body: t.Body}}
			w.instructions.Follow(scope, ability.Establish{Text: held.Text, Effect: ability.Watching{Ability: &delayed, Once: true}}, nil)
		}
	}
}

// barsNewcomer reports whether an effect keeps a permanent out, as it would be on the battlefield (614.17d).
func (w *World) barsNewcomer(id board.ID) bool {
	return !w.Quiet && !w.Permits(ability.EnteringBattlefield, id, ability.ZoneAspect, "can't enter the battlefield")
}

// isBarred is barsNewcomer with nothing put on record.
func (w *World) isBarred(id board.ID) bool {
	_, barred := w.View().ForbidsCausing(ability.EnteringBattlefield, id, w.Causer(), new(board.Doubts))
	return barred && !w.Quiet
}

func (w *World) enteringEvents(a Arrival, from card.Zones) []board.Event {
	o := w.Board.Object(a.ID)
	events := []board.Event{{Kind: ability.ZoneChange, Subject: a.ID, Player: o.Controller, From: from, To: card.Battlefield, Cause: a.Cause}}
	for _, c := range o.Counters { // 122.6
		events = append(events,
			board.Event{Kind: ability.CountersPut, Subject: a.ID, Player: w.whoPutsCounters(o, c.Kind), Counter: c.Kind, Amount: c.Count})
	}
	for door, open := range o.Doors { // 709.5h
		if open {
			events = append(events, board.Event{Kind: ability.DoorUnlocked, Subject: a.ID, Player: o.Controller, Number: door})
		}
	}
	if o.Host != board.None {
		events = append(events, board.Event{Kind: ability.BecomesAttached, Subject: o.Host, Source: a.ID})
	}
	return events
}
