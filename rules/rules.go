// Package rules is the front door to the Moonglass rules core: run a scenario, then ask the result questions.
//
//	engine := rules.New(cards)
//	result := engine.Run(scenario)
//	ruling := result.At(rules.End).Ruling(id)
//
// A [Result] answers for the whole run: its problems, open questions and expectations. A [Moment] answers for
// the game after one step, in words through the [explain.Narrator] that it embeds.
//
// Every answer comes with its doubts. Show them: an answer with a doubt may be wrong.
// Nothing here is safe for concurrent use, so give each goroutine an [Engine] of its own.
package rules

import (
	"errors"

	"moonglass/rules/catalog"
	"moonglass/rules/explain"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// An Engine runs scenarios. It keeps the cards it has compiled, and its latest run,
// so that an edit replays only the steps from there on.
type Engine struct {
	referee *script.Referee
	latest  *Result
}

// New is an engine for these cards.
func New(cards *catalog.Catalog) *Engine { return &Engine{referee: script.NewReferee(cards)} }

// Run plays every step of s, which must not change afterwards. It always gives a result:
// a step that can't be done is reported and skipped, and anything worse is in [Result.Err].
func (e *Engine) Run(s *scenario.Scenario) *Result {
	r := &Result{story: explain.Story{Scenario: s}}
	if e.latest != nil {
		r.earlier = e.latest.lastConcealed()
	}
	if over, is := s.OverLimit(); is {
		r.Err = over
	} else if r.Err = scenario.CheckPlayers(s.Players); r.Err == nil {
		r.Err = guard(func() { e.play(r) })
	}
	if len(r.checkpoints) == 0 {
		r.checkpoints = []checkpoint{{0, e.referee.Start(scenario.New())}}
	}
	e.latest = r
	if r.Err != nil {
		e.latest = nil
	}
	return r
}

// guard turns a panic into an error, since a fault in one card must not cost the judge the scenario.
func guard(do func()) (err error) {
	defer explain.Recover(func(fault explain.Caveat) { err = errors.New(fault.Text) })
	do()
	return nil
}
