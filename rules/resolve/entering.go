package resolve

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

// modifyEntering follows an instruction that stands only in an entering replacement, and reports whether action was one.
func (r *Resolution) modifyEntering(action ability.Action) bool {
	n := r.Newcomer
	if n == nil {
		return false
	}
	switch a := action.(type) {
	case ability.EnterTapped:
		n.EnterTapped(r.Self, r.Ability.Text, true)
	case ability.EnterUntapped:
		n.EnterTapped(r.Self, r.Ability.Text, false)
	case ability.EnterWithCounters:
		r.Did = !r.RefusesCounters(n.ID, a.Counters.Kind, &r.doubts)
		r.ReferenceDoubts.Add(event.UnreadAbout(r.View().View, n.ID, ability.CounterAspect, topic.Prohibition)...)
		r.EnterWith(a.Counters.Kind, r.amount(a.Counters.Count, n.ID))
	case ability.EnterUnder:
		if players := r.pick(a.Player); len(players) > 0 {
			o := r.Edit().Edit(n.ID)
			o.Controller, o.LastController = players[0], players[0]
			n.Results = append(n.Results, "enters under the control of "+r.Name(players[0]))
		}
	case ability.EnterNowhere:
		n.Diverted = a.To
		r.Tell(n.ID, cite.Instead, "goes to "+event.ZoneWords(a.To)+" instead of entering, because of “"+r.Ability.Text+"”")
	case ability.EnterAsCopy:
		r.enterAsCopy(n, a)
	default:
		return false
	}
	return true
}

func (r *Resolution) enterAsCopy(n *event.Newcomer, a ability.EnterAsCopy) {
	var of board.ID
	if pick, optional := a.Copy.Of.(ability.Pick); optional {
		of = r.copySource(n, pick)
	} else {
		of = r.Read().First(a.Copy.Of)
	}
	r.Did = of != board.None
	if !r.Did {
		return
	}
	reader := r.Read()
	for _, known := range reader.Arriving(ability.All{Zones: card.EveryZone}) {
		if known.ID == of {
			reader = reader.As(known)
		}
	}
	values := r.Layers.LockInCopy(reader, a.Copy, of)
	r.Begin(ability.Establish{}, []board.Locked{{ID: n.ID, Changes: []ability.Change{values}}})
	n.Results, r.Those = append(n.Results, "enters as a copy of "+r.Name(of)), []board.ID{of}
	n.Exception = nil
	if !ability.Contains[ability.EnterWithCounters](a.Then) {
		r.Do(a.Then)
		return
	}
	// Tapping is no exception, and counters are: those wait to see whether another copy effect follows.
	then := ability.Sequence{a.Then}
	if steps, ok := a.Then.(ability.Sequence); ok && steps[0] == ability.Action(ability.EnterTapped{}) {
		r.Do(steps[0])
		then = steps[1:]
	}
	n.Exception = func() {
		n.Source, n.Results = r.Self, nil
		r.Do(then)
		for _, result := range n.Results {
			n.Note(r.Self, r.Ability.Text, result, cite.CopyWithAdditionalEffect)
		}
	}
}

// copySource is what a newcomer enters as a copy of; None if it copies nothing.
func (r *Resolution) copySource(n *event.Newcomer, pick ability.Pick) board.ID {
	legal := r.Read().Select(pick.From)
	for _, known := range r.Read().Arriving(pick.From) { // 614.12a
		if known.ID != n.ID {
			legal = board.Appended(legal, known.ID)
		}
	}
	q := choice.Question{Kind: choice.Original, Player: r.You, Source: n.ID, Text: "What does it enter as a copy of?",
		Options: r.Options(legal), Max: 1}
	switch {
	case !pick.UpTo && len(legal) > 1:
		q.Min = 1
	case !pick.UpTo && len(legal) == 1:
		q.Need, q.Usual = choice.Forced, q.Options
	case len(legal) == 0:
		q.Need = choice.Forced
	default:
		q.Need, q.Default = choice.Defaulted, "nothing"
	}
	if pick.UpTo || len(legal) == 0 { // what it can't copy is refused with the reason
		q.Fits = func([]choice.Option, choice.Option) bool { return true }
	}
	answer, open := r.Ask(q)
	r.doubts.Add(open...)
	of := answer.First().Object
	if of != board.None && !slices.Contains(legal, of) && !r.doubts.Unsure() {
		r.Forbid("", of, "is not “"+pick.Text+"”, so it can't be copied")
	}
	return of
}
