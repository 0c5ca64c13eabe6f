package explain

import (
	"cmp"
	"fmt"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/event"
)

const triggersInVain = "triggers, to no effect"

// triggerOutcomes is the abilities that triggered an unusual number of times, and those that have nothing else to show for it.
func (n *Narrator) triggerOutcomes() (all []outcome) {
	type key struct{ source, text string }
	var order []key
	moves := map[key][]fact{}
	for _, f := range n.facts() {
		if f.move == nil || f.resolves() || f.move.Item.Trigger.Reflexive || n.Now.IsPlayer(f.move.Item.Source) {
			continue
		}
		k := key{n.item(f.move.Item), f.move.Item.Text}
		moves[k] = append(moves[k], f)
		if len(moves[k]) == 1 {
			order = append(order, k)
		}
	}
	for _, k := range order {
		first, count := moves[k][0], len(moves[k])
		item := first.move.Item
		told := n.triggerOutcome(*item.Trigger, "triggers", small+2)
		switch told.at = first.index; {
		case item.Trigger.Watching != 0 && n.Now.Item(item.ID) == nil:
			told.weight = routine // what it did says more
		case count > 1:
			told.predicate += " " + times(count)
		case item.Trigger.KnowsAmount && ability.Contains[ability.ThatMuch](item.Trigger.Triggered.Body) && n.Now.Item(item.ID) == nil:
			told.predicate, told.weight = fmt.Sprintf("triggers once, for %d", item.Scope.ThatMuch), considered
		case n.Now.Item(item.ID) == nil:
			told.weight = either(n.showsNothing(item), changed, routine)
			if n.showsNothing(item) && n.needsLostSource(item) {
				told.predicate, told.weight = triggersInVain, small
			}
		case event.IsOwnEntering(item.Trigger.Event):
			told.weight = changed
		}
		all = append(all, told)
	}
	return all
}

// showsNothing reports whether a trigger resolved, and left nothing in the journal and no effect.
func (n *Narrator) showsNothing(item *board.StackItem) bool {
	at := slices.IndexFunc(n.facts(), func(f fact) bool { return f.resolves() && f.move.Item.ID == item.ID })
	return at >= 0 && len(n.effectsOf(n.facts()[at])) == 0 && !establishes(item)
}

// needsLostSource reports whether all that a trigger would do is to its own source, which is no longer a permanent.
func (n *Narrator) needsLostSource(item *board.StackItem) bool {
	own := callsSuch(item, func(put ability.PutCounters) bool { return isSelf(put.On) }) ||
		callsSuch(item, func(move ability.Move) bool {
			return move.To == card.Battlefield && isItself(move.What)
		})
	return own && !n.isPermanent(item.Source) && len(n.undecided()) == 0 && !item.Doubts.Unsure()
}

// establishes reports whether a spell or ability begins a lasting effect, of which the journal has no event.
func establishes(item *board.StackItem) bool {
	return calls[ability.Establish](item)
}

// triggerOutcome says something of a triggered ability.
func (n *Narrator) triggerOutcome(t board.Trigger, predicate string, w weight) outcome {
	told := outcome{subjects: []board.ID{cmp.Or(t.Source, t.Scope.You)}, predicate: predicate, aspects: ability.TriggerAspect, weight: w}
	if t.Held.Keyword.Name != "" || t.Watching != 0 {
		told.subject = n.triggerSubject(t)
	}
	return told
}

// notTriggering is the outcome that an ability did not trigger. There is none if its card triggered at any time.
func (n *Narrator) notTriggering(t board.Trigger, w weight) []outcome {
	same := func(other board.Trigger) bool { return t.Held.Keyword.Name == "" || other.Triggered == t.Triggered }
	if slices.ContainsFunc(n.triggersOf(t.Source), same) {
		return nil
	}
	return []outcome{n.triggerOutcome(t, "doesn't trigger", w)}
}

// triggersOf is each time that an ability of an object triggered.
func (n *Narrator) triggersOf(id board.ID) []board.Trigger {
	return kept(&n.triggered, func() map[board.ID][]board.Trigger {
		bySource := map[board.ID][]board.Trigger{}
		for _, f := range n.facts() {
			var triggers []board.Trigger
			if f.isStep() {
				triggers = f.report.Triggers
			} else if f.move != nil && f.move.Item.Trigger != nil {
				triggers = []board.Trigger{*f.move.Item.Trigger}
			}
			for _, t := range those(triggers, func(t board.Trigger) bool { return t.Times > 0 || !f.isStep() }) {
				bySource[t.Source] = append(bySource[t.Source], t)
			}
		}
		return bySource
	})[id]
}

// triggerSubject is what is said to trigger: "Soul Warden", "Kitchen Finks' persist".
func (n *Narrator) triggerSubject(t board.Trigger) string {
	name := n.spoken(cmp.Or(t.Source, t.Scope.You))
	switch keyword := t.Held.Keyword.Name; {
	case t.Watching != 0:
		return possessive(name) + " delayed ability"
	case keyword != "":
		return possessive(name) + " " + string(keyword)
	}
	return name
}
