package rules

import (
	"slices"

	"moonglass/rules/board"
	"moonglass/rules/choice"
	"moonglass/rules/explain"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// A Table is a game that a program plays a step at a time, making the players' choices as they come up.
// It writes the scenario that gives the same game.
type Table struct {
	game  *script.Run
	story explain.Story
	now   *Moment
}

// Begin plays s, and gives the table to go on from there. It leaves s as it is.
func (e *Engine) Begin(s *scenario.Scenario) *Table {
	own := *s
	own.Steps = slices.Clone(s.Steps)
	t := &Table{game: e.referee.Start(&own), story: explain.Story{Scenario: &own}}
	for i := range own.Steps {
		t.record(t.game.Play(&own, i))
	}
	return t
}

func (t *Table) record(report *script.Report) {
	t.story.Records = append(t.story.Records, explain.Record{Report: report, Clock: t.game.Board.Clock})
}

// Do does a step with the stack held: only "resolve" steps, and moves in the turn, resolve anything. While the stack
// is not empty, any other step is in response. The chooser, if not nil, is asked each choice that the step's clauses
// leave, and is told of those that have only one answer. A step that is refused changes nothing and is not kept.
// The error is for a fault in Moonglass.
func (t *Table) Do(step scenario.Step, chooser choice.Chooser) (*script.Report, error) {
	return t.DoTogether([]scenario.Step{step}, chooser)
}

// DoTogether is [Table.Do] for the lines of one declaration of attackers or blockers, which is refused whole or not at all.
func (t *Table) DoTogether(steps []scenario.Step, chooser choice.Chooser) (report *script.Report, err error) {
	s, had := t.story.Scenario, len(t.story.Records)
	err = guard(func() { report = t.game.Do(s, steps, chooser) })
	if err != nil {
		s.Steps = s.Steps[:had]
	}
	for i := had; i < len(s.Steps); i++ {
		t.now = nil
		if report != nil && s.Steps[i].ID == report.Step {
			t.record(report)
		} else {
			t.record(&script.Report{Step: s.Steps[i].ID})
		}
	}
	return report, err
}

// Now is the game as it stands.
func (t *Table) Now() *Moment {
	if t.now == nil {
		game := t.game.Clone()
		t.now = &Moment{Narrator: explain.New(game, t.story), game: game, done: len(t.story.Records)}
	}
	return t.now
}

// View is the board as it stands, even in the midst of a step while a chooser is asked. It is quicker than [Table.Now].
func (t *Table) View() *board.View { return t.game.Current() }

// Ref is the reference by which a step names an object or player.
func (t *Table) Ref(id board.ID) scenario.Ref { return t.game.Ref(id) }

// Scenario is the steps so far, with the answers given. Do not change it.
func (t *Table) Scenario() *scenario.Scenario { return t.story.Scenario }
