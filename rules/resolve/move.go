package resolve

import (
	"cmp"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

var causeWords = map[ability.Cause]struct {
	text string
	rule cite.Rule
}{
	ability.Destroying:  {"is destroyed", cite.Destroy},
	ability.Sacrificing: {"is sacrificed", cite.Sacrifice},
	ability.Discarding:  {"is discarded", cite.Discard},
	ability.Drawing:     {"is drawn", cite.Drawing},
	ability.Milling:     {"is milled", cite.Mill},
}

func (r *Resolution) moveAll(m ability.Move) {
	if isLeftover(m.What) { // they do not become "those"
		defer func(those []board.ID) { r.Those = those }(r.Those)
	}
	m.What = r.withoutPlaced(m.What)
	ids := r.pick(r.withoutIdleChoice(m))
	if top, ok := m.What.(ability.Top); ok && m.Cause == ability.Milling {
		ids = r.milled(top)
	}
	if len(ids) == 0 && r.findsDepartedAura(m.What) {
		ids = []board.ID{r.Self}
	}
	found := len(ids)
	ids = r.withComponents(m.What, ids)
	if target, targeted := m.What.(*ability.Target); targeted && len(ids) > found { // later words mean them all too
		r.Targets[target] = slices.Concat(r.Targets[target], ids[found:])
	}
	if m.Cause == ability.Sacrificing && !ability.Contains[ability.Pick](m.What) { // 701.21a: only its controller can
		players, _ := r.pickWithDoubts(m.By)
		ids = slices.DeleteFunc(ids, func(id board.ID) bool {
			_, state := r.Read().Look(id, ability.ControlAspect)
			return !slices.Contains(players, state.Controller)
		})
	}
	if pick, picks := m.What.(ability.Pick); picks && m.Cause == ability.Sacrificing && slices.ContainsFunc(ids, r.isUnsacrificeable) &&
		slices.ContainsFunc(r.Read().Select(pick.From), func(id board.ID) bool {
			return !slices.Contains(ids, id) && !r.isUnsacrificeable(id)
		}) {
		r.Forbid(cite.ChoicesOnResolution, ids[slices.IndexFunc(ids, r.isUnsacrificeable)],
			"can't be sacrificed, so another must be chosen")
	}
	if r.joint != nil {
		ids = slices.DeleteFunc(ids, func(id board.ID) bool { return slices.Contains(r.joint.ids, id) })
	}
	moving := jointMove{ids: ids}
	if m.To == card.Battlefield {
		moving.arrivals = r.arrivals(ids, m.Arrival, r.You)
	}
	if r.joint == nil {
		r.moveTogether(m, moving)
		return
	}
	r.joint.ids, r.joint.arrivals = append(r.joint.ids, ids...), append(r.joint.arrivals, moving.arrivals...)
}

// withoutIdleChoice is what a move takes. Where nothing can be sacrificed, it does not matter which is chosen.
func (r *Resolution) withoutIdleChoice(m ability.Move) ability.Selector {
	pick, picks := m.What.(ability.Pick)
	if !picks || m.Cause != ability.Sacrificing {
		return m.What
	}
	ids := r.Read().Select(pick.From)
	if len(ids) > 0 && !slices.ContainsFunc(ids, func(id board.ID) bool { return !r.isUnsacrificeable(id) }) {
		pick.Count, pick.UpTo = ability.Number(len(ids)), false
	}
	return pick
}

func (r *Resolution) isUnsacrificeable(id board.ID) bool {
	_, barred := r.View().ForbidsCausing(ability.BeingSacrificed, id, r.Causer(), &r.doubts)
	return barred
}

// withComponents adds to each merged or melded permanent that s finds after it has left the other cards that it was (712.21c, 730.3c).
func (r *Resolution) withComponents(s ability.Selector, ids []board.ID) []board.ID {
	switch s.(type) {
	case ability.Pick, ability.All, ability.Top: // these describe cards
		return ids
	}
	for _, id := range ids {
		o := r.Board.Object(id)
		if _, targeted := s.(*ability.Target); o.Last == nil || o.Left != o.Arrived || targeted && o.Left < r.Began {
			continue
		}
		for _, part := range o.Last.Merged {
			if r.Board.Object(part).Zone == o.Zone && !slices.Contains(ids, part) {
				ids = append(ids, part)
			}
		}
	}
	return ids
}

// moveTogether makes a move whose objects have been picked.
func (r *Resolution) moveTogether(m ability.Move, moving jointMove) {
	ids := moving.ids
	if m.To == card.Battlefield {
		for _, id := range ids {
			r.CastDoubt(id, ability.ZoneAspect, event.UnreadAbout(r.View().View, id, ability.EveryAspect, topic.EnteringBan)...)
		}
		r.Refer(r.enterAll(moving.arrivals...))
		r.Did, r.ThatMuch, r.hasAmount = len(r.Those) > 0, len(r.Those), true
		r.absent = nil
		if !r.Did {
			r.absent = soleReference(m.What)
		}
		return
	}
	if m.UntilSourceLeaves && r.sourceHasLeft() {
		r.Tell(r.Self, cite.ZoneChangeUntil, "has left already, so nothing moves")
		r.Did = false
		r.Refer(nil)
		return
	}
	if pick, picks := m.What.(ability.Pick); picks && (pick.UpTo || pick.Count == nil) || isAll(m.What) {
		r.hasAmount = false // "that many" is now how many these were, and no longer the trigger's amount
	}
	r.send(ids, m)
	if m.Beneath != nil {
		r.putBeneath(ids, r.amount(m.Beneath, r.Each))
	}
	if r.Newcomer == nil && r.Did && m.To == card.Exile { // control may change for as long as they are away (302.6)
		r.FollowUp()
	}
	if m.Shuffled {
		var owners []board.ID
		for _, id := range ids {
			owners = append(owners, r.Board.Object(id).Owner)
		}
		r.shuffle(owners)
	} else if m.To == card.Library {
		r.forgetOrderOf(ids) // 401.4
	}
}

func isAll(s ability.Selector) bool {
	_, all := s.(ability.All)
	return all
}

// findsDepartedAura reports whether s is this Aura, which went to the graveyard because its host's leaving triggered this (400.7f).
func (r *Resolution) findsDepartedAura(s ability.Selector) bool {
	if !r.triggered || r.Self == board.None || !slices.Equal(r.possible(s, false), []board.ID{r.Self}) {
		return false
	}
	o := r.Board.Object(r.Self)
	return o.Zone == card.Graveyard && o.Last != nil && o.Left == o.Arrived && o.Last.State.Subtypes.Has(card.Aura) &&
		slices.Contains(r.That, o.Last.Host) && r.Board.Object(o.Last.Host).Left >= r.Began
}

// send moves objects to a zone other than the battlefield, and reports each move ahead of what it led to.
func (r *Resolution) send(ids []board.ID, m ability.Move) {
	told, blank := len(r.Journal.Consequences), r.Consequence(board.None, "", "")
	before := r.View()
	events := r.Move(ids, m)
	for i, e := range events {
		if r.paying && e.From == card.Graveyard { // the ability goes by the card as it was there (608.2h)
			events[i].Known = before.Known(e.Subject)
		}
	}
	r.recordEvents(withoutStrayExile(events, m))
	var news []event.Consequence
	for _, e := range events {
		words := causeWords[m.Cause]
		blank.Object, blank.Text, blank.Rule = e.Subject, cmp.Or(words.text, "goes to "+event.ZoneWords(m.To)), words.rule
		news = append(news, blank)
		if e.To == card.Exile && m.To == card.Exile { // not if a replacement effect sent it there
			for _, id := range r.withComponents(nil, []board.ID{e.Subject}) {
				r.linkExiled(id, m)
			}
		}
	}
	r.Journal.Consequences = slices.Insert(r.Journal.Consequences, told, news...)
	r.Did = len(events) > 0
	if m.Cause != ability.Drawing && (!r.hasAmount || !r.triggered) {
		r.ThatMuch, r.hasAmount = len(events), true
	}
}

// withoutStrayExile keeps what a replacement effect exiled from counting as "exiled this way" for a later instruction.
func withoutStrayExile(events []board.Event, m ability.Move) []board.Event {
	for i, e := range events {
		if e.To == card.Exile && m.To != card.Exile {
			events = slices.Clone(events)
			events[i].To = 0
		}
	}
	return events
}

// linkExiled links a card to the object whose ability exiled it (607.2a).
func (r *Resolution) linkExiled(id board.ID, m ability.Move) {
	if m.Arrival.Status.Has(card.FaceDown) {
		r.Edit().Edit(id).Status |= card.FaceDown
	}
	for _, batch := range m.Arrival.Counters {
		r.PlaceCounters(id, batch.Kind, r.amount(batch.Count, id), r.You)
	}
	link := board.Exiled{ID: id, Arrived: r.Board.Object(id).Arrived, Link: r.Link, Returns: m.UntilSourceLeaves}
	switch o := r.Board.Object(id); {
	case r.Self == board.None:
	case r.isNewObject(r.Self) && r.sourceHasLeft():
		if last := r.Board.Object(r.Self).Last; last != nil && last.Arrived <= r.Sees {
			r.linkToLast(link)
		}
	case id != r.Self:
		self := r.Edit().Edit(r.Self)
		self.Exiled = board.Appended(self.Exiled, link)
	case o.From == card.Battlefield && !ability.Contains[ability.Self](m.What): // it took itself as it might any other
		r.linkToLast(link)
	}
}

// linkToLast links an exiled card to the source as it last was on the battlefield.
func (r *Resolution) linkToLast(link board.Exiled) {
	self := r.Edit().Edit(r.Self)
	last, was := *self.Last, *self.Last.Object
	last.Object, was.Exiled = &was, board.Appended(was.Exiled, link)
	self.Last = &last
}
