package board

import (
	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// Holds reports whether c is true now; a nil c always is.
func (r *Reader) Holds(c ability.Condition) bool {
	switch c := c.(type) {
	case nil:
		return true
	case ability.AllOf:
		return r.decidedBy(false, len(c), func(i int) bool { return r.Holds(c[i]) })
	case ability.AnyOf:
		return r.decidedBy(true, len(c), func(i int) bool { return r.Holds(c[i]) })
	case ability.Unless:
		return !r.Holds(c.Condition)
	case ability.Compare:
		if spent, ok := c.Left.(ability.Spent); ok {
			return r.spentEnough(spent, c)
		}
		if yes, ok := r.answeredComparison(c); ok {
			return yes
		}
		if r.comparesUnstatedLibrary(c) {
			return c.Relation.Holds(1, 0)
		}
		return c.Relation.Holds(r.Amount(c.Left), r.Amount(c.Right))
	case ability.Exists:
		return len(r.whenCast(c.Selector).Select(c.Selector))+r.departedPlayers(c.Selector) > 0
	case ability.Did:
		return r.resolution().Did
	case ability.Chose:
		choice, ok := r.Chosen(ability.ChooseWord)
		return ok && Mentions(choice.Word, c.Word)
	case ability.ItIs:
		return r.Daylight == c.Daylight
	case ability.MainPhase:
		return r.Board.Step&ability.MainPhases != 0 &&
			len(r.all(ability.All{Filter: ability.HasStatus{Statuses: card.Attacking | card.Blocking}})) == 0
	case ability.During:
		return r.during(c)
	case ability.TurnsPlayed:
		return r.Played
	case ability.WonClash:
		return r.wonClash(c)
	case ability.Asked:
		return r.asked(c)
	case ability.Shown:
		aside := *r
		aside.Doubts = new(Doubts)
		return aside.Holds(c.Condition) && !aside.Doubts.Unsure()
	}
	r.unknown()
	return false
}

func (r *Reader) asked(c ability.Asked) bool {
	switch {
	case r.isAnswered(c.Text):
	case c.Opposite != "" && r.isAnswered(c.Opposite):
		return r.ask(YesOrNo, c.Opposite) == 0
	case !r.Holds(c.Given):
		return false
	case c.Presumed != nil && r.Holds(c.Presumed):
		r.Doubts.Add(Doubt{Kind: AssumedHistory, Source: r.Self, Text: c.Text})
		return false
	case c.Likely != nil && r.Holds(c.Likely):
		r.Doubts.Add(Doubt{Kind: AssumedHistory, Source: r.Self, Text: c.Text})
		return true
	}
	return r.ask(YesOrNo, c.Text) != 0
}

// answeredComparison lets a yes or no decide a comparison of a number that the board may not show in full.
func (r *Reader) answeredComparison(c ability.Compare) (yes, ok bool) {
	var question string
	switch left := c.Left.(type) {
	case ability.Tally:
		if left.Text == "" {
			return false, false
		}
		if left.Period == ability.LastTurn && r.Turn == 1 { // the scenario does not reach back to it
			return !r.FirstTurn && r.ask(YesOrNo, left.Text) != 0, true
		}
		question = left.Text
		if left.Event.Kind == ability.Resolved && r.anotherTimeConfirmed(left) {
			return false, true
		}
	case ability.AskedNumber:
		question = left.Text
	case ability.TimesPaid:
		question = left.Text
	case ability.Measure:
		if left.Stat != ability.Speed && left.Stat != ability.ManaSpent && left.Stat != ability.ColorsSpent || r.Ability == nil {
			return false, false
		}
		question = r.Ability.Text
	default:
		return false, false
	}
	n, ok := r.answer(YesOrNo, question)
	return n != 0, ok
}

// anotherTimeConfirmed reports whether the judge has said that this is some other resolution of the ability than the one asked about.
func (r *Reader) anotherTimeConfirmed(asked ability.Tally) bool {
	if r.isAnswered(asked.Text) {
		return false
	}
	for other := range ability.Nodes[ability.Tally](r.Ability) {
		if yes, _ := r.answer(YesOrNo, other.Text); yes != 0 && other.Event.Kind == ability.Resolved {
			return true
		}
	}
	return false
}
