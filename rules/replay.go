package rules

import (
	"math/bits"
	"reflect"
	"slices"

	"moonglass/rules/explain"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// A checkpoint is the game after so many lines.
type checkpoint struct {
	done int
	game *script.Run
}

// maxCheckpoints bounds the games that a result keeps, besides those of its last lines.
const maxCheckpoints = 32

// keeps reports whether a run of so many lines has a checkpoint there.
// The stride is a power of two, so that a longer run can use those of a shorter one.
func keeps(lines, done int) bool {
	return done%(1<<bits.Len(uint(lines/maxCheckpoints))) == 0 || done >= lines-2
}

func (e *Engine) play(r *Result) {
	s := r.story.Scenario
	from := e.resume(r)
	game := from.game.Clone()
	for i := from.done; i < len(s.Steps); i++ {
		report := game.Play(s, i)
		r.story.Records = append(r.story.Records, explain.Record{Report: report, Clock: game.View().Clock})
		if keeps(len(s.Steps), i+1) {
			r.checkpoints = append(r.checkpoints, checkpoint{i + 1, game.Clone()})
		}
	}
}

// resume gives r what still holds of the latest run, and says where to go on from.
func (e *Engine) resume(r *Result) checkpoint {
	s, old := r.story.Scenario, e.latest
	if old == nil || !sameSetting(old.story.Scenario, s) {
		r.checkpoints = []checkpoint{{0, e.referee.Start(s)}}
		return r.checkpoints[0]
	}
	from := old.checkpoint(unchanged(old.story.Scenario.Steps, s.Steps))
	for _, c := range old.checkpoints {
		if c.done == from.done || c.done < from.done && keeps(len(s.Steps), c.done) {
			r.checkpoints = append(r.checkpoints, c)
		}
	}
	r.story.Records = slices.Clone(old.story.Records[:from.done])
	return from
}

// sameSetting compares all that bears on every step: players, defined cards, and "ignore" and "read" lines.
func sameSetting(a, b *scenario.Scenario) bool {
	rewordings := func(s *scenario.Scenario) (found []*scenario.Step) {
		for i := range s.Steps {
			if verb := s.Steps[i].Verb; verb == scenario.Ignore || verb == scenario.Read {
				found = append(found, &s.Steps[i])
			}
		}
		return found
	}
	return slices.Equal(a.Players, b.Players) && reflect.DeepEqual(a.Cards, b.Cards) &&
		slices.EqualFunc(rewordings(a), rewordings(b), (*scenario.Step).Equal)
}

// unchanged is how many lines from the start play the same in both.
func unchanged(was, now []scenario.Step) int {
	same := scenario.CommonStart(was, now)
	return min(script.Unaffected(was, same), script.Unaffected(now, same))
}

// lastEvent is the index of the last step that is an event, or -1.
func lastEvent(steps []scenario.Step) int {
	i := len(steps) - 1
	for i >= 0 && !explain.IsEvent(steps[i].Verb) {
		i--
	}
	return i
}

// checkpoint is the last one that is no further than so many lines.
func (r *Result) checkpoint(done int) checkpoint {
	i := len(r.checkpoints) - 1
	for r.checkpoints[i].done > done {
		i--
	}
	return r.checkpoints[i]
}

// advance moves at, which starts out zero, on to the game after so many lines. It plays only what no checkpoint holds.
func (r *Result) advance(at *checkpoint, done int) *script.Run {
	if nearest := r.checkpoint(done); at.game == nil || nearest.done > at.done {
		*at = checkpoint{nearest.done, nearest.game.Clone()}
	}
	for ; at.done < done; at.done++ {
		at.game.Play(r.story.Scenario, at.done)
	}
	return at.game
}
