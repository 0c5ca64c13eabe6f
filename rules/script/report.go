package script

import (
	"moonglass/rules/board"
	"moonglass/rules/choice"
	"moonglass/rules/event"
	"moonglass/rules/scenario"
)

// A Report is the account of one step.
type Report struct {
	Step scenario.StepID
	// Journal has all that happened, from the waiting triggers that resolved before the step.
	// Its Triggers are those from the step itself on.
	event.Journal
	Questions []Question // in the order met
	Decisions []Decision // likewise, answered or not
	// Stack is the stack just after the step and its triggers went on it, bottom first.
	Stack []*board.StackItem
	// Began, Told and Moved are how many of the journal's events, consequences and stack moves came before the step itself.
	Began, Told, Moved int
}

// A Decision is a [choice.Question] of whether, which or in what order, with its answer.
type Decision struct {
	Kind           choice.Kind
	Player, Source board.ID
	Text           string
	Options        []choice.Option
	Min, Max       int
	choice.Answer
	At int // how many of the journal's events came before it
}
