package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/board"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// A Status is how a check came out. Worse ones are greater.
type Status uint8

// The statuses.
const (
	OK     Status = iota
	Unsure        // it did not pass, and Moonglass says itself that it may be mistaken
	Wrong         // Moonglass gave another answer with no warning
)

func (s Status) String() string { return [...]string{"ok", "UNSURE", "WRONG"}[s] }

// A Check is the verdict on one line: an expectation, or a line that could not be read or done.
type Check struct {
	Step   scenario.StepID
	Line   int
	Status Status
	Text   string // why, unless it is OK
}

// Verdict is the first of the worst checks. It is OK if every step ran and every expectation held.
func (r *Result) Verdict() Check {
	return slices.MaxFunc(append([]Check{{}}, r.Checks()...), func(a, b Check) int { return cmp.Compare(a.Status, b.Status) })
}

// Checks is the verdict on each "expect" line, and the [Result.Problems], in order.
// Its texts name face-down cards, as the scenario itself does.
func (r *Result) Checks() []Check {
	steps := r.story.Scenario.Steps
	var checks []Check
	broken := 0 // the line after which the board is not the one that the scenario means
	var at checkpoint
	lastAct := len(r.story.Records) - 1
	for lastAct >= 0 && !steps[lastAct].Verb.Acts() {
		lastAct--
	}
	gameAt := func(i int) *script.Run {
		if i > lastAct {
			return r.At(End).game // whose layers are worked out already
		}
		return r.advance(&at, i+1)
	}
	for i := range r.story.Records {
		check := r.checkAt(i, OK, "")
		if r.story.Broken(i) {
			broken = cmp.Or(broken, check.Line)
		}
		if steps[i].Verb != scenario.Expect {
			continue
		}
		if err := guard(func() {
			check.Status, check.Text = r.judge(r.moment(gameAt(i), i).Revealed(), &steps[i], broken)
		}); err != nil {
			check.Status, check.Text = Unsure, err.Error()
		}
		checks = append(checks, check)
	}
	checks = append(checks, r.Problems()...)
	slices.SortStableFunc(checks, func(a, b Check) int { return cmp.Compare(a.Line, b.Line) })
	return checks
}

// Problems lists each line that could not be read or done, and [Result.Err], all as Unsure.
func (r *Result) Problems() []Check {
	var problems []Check
	for i := range r.story.Records {
		if r.story.Broken(i) {
			problem := r.At(End).Account(r.story.Scenario.Steps[i].ID).Problem
			problems = append(problems, r.checkAt(i, Unsure, problem.String()))
		}
	}
	if over, ok := errors.AsType[scenario.Error](r.Err); ok {
		return append(problems, Check{over.Step, over.Line, Unsure, over.Cause})
	}
	if r.Err != nil {
		return append(problems, r.checkAt(len(r.story.Records), Unsure, r.Err.Error()))
	}
	return problems
}

func (r *Result) checkAt(i int, status Status, text string) Check {
	if steps := r.story.Scenario.Steps; i < len(steps) {
		return Check{steps[i].ID, cmp.Or(steps[i].Line, i+1), status, text}
	}
	return Check{Status: status, Text: text}
}

func (r *Result) judge(m *Moment, step *scenario.Step, broken int) (Status, string) {
	found, err := r.examine(m, step)
	if err != nil {
		return Unsure, err.Error()
	}
	expected := "expected " + strings.TrimPrefix(step.String(), "expect ")
	doubts := slices.DeleteFunc(slices.Clone(found.doubts), board.Doubt.Assumed)
	if found.holds {
		// Nothing is guessed: an answer that waits for the judge, or comes of a search cut short, is none even if it matches.
		doubts = slices.DeleteFunc(doubts, func(d board.Doubt) bool { return !d.Question() && d.Kind != board.TooComplex })
		if len(doubts) == 0 {
			return OK, ""
		}
		return Unsure, expected + ", which is not settled. " + m.Caveats(doubts)[0].Text
	}
	mismatch := expected + ", got " + found.got
	switch {
	case len(doubts) > 0:
		return Unsure, mismatch + ". " + m.Caveats(doubts)[0].Text
	case broken != 0:
		return Unsure, fmt.Sprintf("%s, but line %d was left out", mismatch, broken)
	}
	return Wrong, mismatch
}
