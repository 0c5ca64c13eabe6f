package explain

import (
	"slices"

	"moonglass/rules/ask"
	"moonglass/rules/board"
)

// LooksAhead reports whether the typed question asks for a result that what is on the stack has yet to bring.
func (n *Narrator) LooksAhead() bool {
	q := n.question()
	ofNow := []ask.Matter{
		ask.Triggering, ask.Permission, ask.Obligation, ask.Order, ask.Targeting, ask.Chooser, ask.Cost, ask.ManaAbility, ask.Options,
		ask.ItemControl,
	}
	if len(n.Now.Stack) == 0 || n.Refuses() || n.Now.Over() {
		return false
	}
	if n.Answer(Ask{Topic: AsTyped}).hedge == mayNotAnswer { // the answer may be yet to come
		return true
	}
	return slices.ContainsFunc(q.Queries, func(query ask.Query) bool {
		central := query.Leads || len(query.About)+len(query.It) > 0 || q.asksWhether(query.Word)
		return central && !slices.Contains(ofNow, query.Matter)
	})
}

// SoFar marks an answer as one that the stack may yet change.
func (told Answer) SoFar() Answer {
	told.Text = told.opened(either(told.hedge == "", "Before", told.hedge+", but before") + " the stack resolves")
	return told
}

// OnceResolved takes an answer from the game in which the stack has gone on to resolve. It is false if that waits for a choice.
func (n *Narrator) OnceResolved(later Answer) (Answer, bool) {
	switch {
	case later.ofChoice: // it comes up on the way
	case slices.ContainsFunc(later.Caveats, isOpenChoice):
		return later, false
	default:
		later.Text = later.opened(either(later.hedge == "", "Once", later.hedge+", but once") + " the stack resolves")
	}
	later.parts = those(later.parts, n.exists)
	later.Points = each(later.Points, func(p Point) Point { return Point{p.Kind, those(p.Objects, n.exists)} })
	later.Caveats = n.ownCaveats(later.Caveats)
	return later, true
}

// exists reports whether an object of a game that goes on from this one is in this one too.
func (n *Narrator) exists(id board.ID) bool { return int(id) < n.Now.Len() }

// ownCaveats is the caveats of such a game, without their references to what this one lacks.
func (n *Narrator) ownCaveats(caveats []Caveat) []Caveat {
	return each(caveats, func(c Caveat) Caveat {
		c.Doubt.Source = either(n.exists(c.Doubt.Source), c.Doubt.Source, board.None)
		return c
	})
}
