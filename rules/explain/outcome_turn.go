package explain

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/cite"
)

// turnFacts is the facts of the present turn.
func (n *Narrator) turnFacts() []fact {
	return n.facts()[lastIndex(n.facts(), func(f fact) bool { return f.cites(cite.Phases) })+1:]
}

// turnOutcomes is how the course of the present turn was changed.
func (n *Narrator) turnOutcomes() (all []outcome) {
	turn := n.turnFacts()
	ended := slices.IndexFunc(turn, func(f fact) bool { return f.cites(cite.EndingTheTurn) })
	for i, f := range turn {
		switch {
		case i == ended:
			all = append(all, outcome{subject: "the turn", predicate: "ends", weight: decisive, at: f.index})
		case !f.cites(cite.ExtraPhases):
		case i < ended:
			all = append(all, outcome{subject: "every phase that is left", predicate: "is skipped", weight: considered, at: turn[ended].index + 1})
		default:
			phase := strings.TrimPrefix(f.consequence.Text, "There is ")
			all = append(all, outcomeOf(n.Now.Active, "gets "+phase, 0, considered, f.index))
		}
	}
	return all
}

// turnDraws is what the active player drew for the present turn, which is told only if it is asked.
func (n *Narrator) turnDraws() []outcome {
	turn := n.turnFacts()
	draws := those(turn, func(f fact) bool { return f.draws() && f.during == nil && f.event.Player == n.Now.Active })
	if len(draws) == 0 {
		return nil
	}
	return []outcome{outcomeOf(n.Now.Active, "draws "+count(len(draws), "card")+" for the turn", ability.ZoneAspect, small, draws[0].index)}
}

// turnReasons says why a spell or ability added no phase, and what comes of a trigger in the cleanup step.
func (n *Narrator) turnReasons(resolving fact) []reason {
	item := resolving.move.Item
	step := n.turnStepOf(resolving)
	added := slices.ContainsFunc(n.effectsOf(resolving), func(f fact) bool { return f.cites(cite.ExtraPhases) })
	switch {
	case callsSuch(item, addsPhasesInMainPhase) && !added && step.Step&ability.MainPhases == 0:
		text := n.item(item) + " adds to the turn only “after this main phase”, and it doesn't resolve in one"
		none := outcome{subjects: []board.ID{item.Source}, subject: "no phase", predicate: "is added", weight: considered}
		return []reason{because(puzzling, 0, cite.ExtraPhases, text, item.Source).so(none)}
	case item.Trigger != nil && step.Step == ability.CleanupStep:
		const text = "when an ability triggers in the cleanup step, players get priority, and then another cleanup step follows"
		return []reason{because(subtle, 0, cite.AnotherCleanup, text, item.Source)}
	}
	return nil
}

// turnStepOf is the beginning of the step of the turn that a fact is in.
func (n *Narrator) turnStepOf(f fact) board.Event {
	if at := lastIndex(n.facts()[:f.index], isOf(ability.StepBegins)); at >= 0 {
		return n.facts()[at].event.Event
	}
	return board.Event{Step: ability.PrecombatMain, Player: n.Now.Seats()[0]}
}

// followsCleanup reports whether a state-based action comes just as effects have ended with the turn.
func (n *Narrator) followsCleanup(f fact) bool {
	before := n.facts()[:f.index]
	ended := lastIndex(before, func(f fact) bool { return f.cites(cite.DamageWearsOff) })
	return ended >= 0 && before[ended].line == f.line && n.turnStepOf(f).Step == ability.CleanupStep &&
		!slices.ContainsFunc(before[ended:], fact.resolves)
}
