package rules

import (
	"slices"

	"moonglass/rules/board"
	"moonglass/rules/choice"
	"moonglass/rules/explain"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// Limits on showing what the answers to a question lead to, which is done within a tap.
const (
	maxGames    = 6   // other runs
	maxReplayed = 100 // steps, in the first run of all the options together
)

// Best answers the question most likely to be asked. Its text is empty if the board is.
func (m *Moment) Best() explain.Answer {
	if likely := m.Likely(); len(likely) > 0 {
		return m.Answer(likely[0])
	}
	return explain.Answer{}
}

// Answer answers a question. Where what happens hangs on a choice with few answers, it gives each outcome and says who chooses.
func (m *Moment) Answer(ask explain.Ask) explain.Answer {
	if ask.Topic == explain.AsWritten {
		return m.writtenAnswer()
	}
	told, hangs := m.answerOpen(ask)
	switch {
	case hangs:
	case ask.Topic == explain.AsTyped && !m.Eventful() && m.writtenAnswer().Text != "":
		told = m.writtenAnswer()
	case ask.Topic == explain.AsTyped && m.LooksAhead():
		told = m.answerAhead()
	case ask.Topic == explain.BeforeTurnEnds && m.of != nil && m.TurnEnd() >= 0:
		told = m.before(m.TurnEnd()).Answer(explain.Ask{Topic: explain.WhatHappens})
		told.Text = "Before the turn ends: " + told.Text
	default:
		return m.Narrator.Answer(ask)
	}
	told.Ask, told.Question = ask, m.Question(ask)
	return told
}

// answerAhead answers the typed question as it will be once the stack has resolved. If that can't be told, it says so.
func (m *Moment) answerAhead() explain.Answer {
	if m.ahead != nil {
		return *m.ahead
	}
	ask := explain.Ask{Topic: explain.AsTyped}
	now := m.Narrator.Answer(ask)
	m.ahead = new(now.SoFar())
	if after := m.resolved(); after != nil {
		later := after.Answer(ask)
		if told, known := m.OnceResolved(later); known && later.Text == now.Text {
			*m.ahead = now
		} else if known {
			*m.ahead = told
		}
	}
	return *m.ahead
}

// resolved is the end of a run that goes on to empty the stack. It is nil if this moment is not the last, or no such run ends.
func (m *Moment) resolved() *Moment {
	if m.of == nil || m.done < len(m.of.Scenario().Steps) {
		return nil
	}
	s := *m.of.Scenario()
	s.LastID++
	s.Steps = append(slices.Clip(s.Steps), scenario.Step{ID: s.LastID, Verb: scenario.ResolveAll})
	after := m.of.Branch(&s).At(End)
	switch {
	case len(after.Now.Stack) > 0 && !after.Now.Over():
		return nil
	case m.Reveals():
		return after.Revealed()
	}
	return after
}

// answerOpen answers a question about what happens, if that hangs on an open choice.
func (m *Moment) answerOpen(ask explain.Ask) (explain.Answer, bool) {
	if ask.Topic != explain.WhatHappens && (ask.Topic != explain.AsTyped || m.Refuses() || m.Narrator.Answer(ask).TellsOfChoice()) {
		return explain.Answer{}, false
	}
	q, waits := m.Awaited(ask)
	if !waits {
		return explain.Answer{}, false
	}
	if games := m.gamesAfter(q); games != nil {
		if ask.Topic == explain.AsTyped {
			if told, same := m.AnswerWhatever(q, slices.Concat(games...)); same {
				return told, true
			}
		}
		return m.AnswerOpen(ask, q, slices.Concat(games...))
	}
	if q.Player == board.None {
		return explain.Answer{}, false
	}
	return m.AnswerPending(q), true
}

// Awaited is the first open choice that an answer waits for. What happens waits for any choice of a play,
// but for one that was made before the call, such as the type of a Cavern of Souls, only if that is among its doubts.
func (m *Moment) Awaited(ask explain.Ask) (Question, bool) {
	open := m.OpenQuestions()
	if len(open) == 0 {
		return Question{}, false
	}
	s, caveats := m.of.story.Scenario, m.Narrator.Answer(ask).Caveats
	ofEvents := ask.Topic == explain.WhatHappens || ask.Topic == explain.AsTyped
	for _, q := range open {
		isIt := func(c explain.Caveat) bool {
			return c.Doubt.Kind == board.OpenChoice && c.Doubt.Text == q.Text && (c.Doubt.Source == q.Source || c.Doubt.Step == int(q.Step))
		}
		at := s.Index(q.Step)
		past := at >= 0 && s.Steps[at].Verb == scenario.Has && q.Asks != choice.Legend
		if ofEvents && !past || slices.ContainsFunc(caveats, isIt) {
			return q, true
		}
	}
	return Question{}, false
}

// OpenQuestions lists the choices that have been left open so far.
func (m *Moment) OpenQuestions() []Question {
	if m.of == nil {
		return nil
	}
	return openIn(m.of.story.Records[:m.done])
}

// Outcomes says what each option of a question leads to: "B takes 8 damage". It is nil if there are too many to try.
func (m *Moment) Outcomes(q Question) []string {
	if games := m.gamesAfter(q); games != nil {
		return explain.Outcomes(games)
	}
	return nil
}

// gamesAfter is, for each option of a question, the games that it can lead to as of this moment.
func (m *Moment) gamesAfter(q Question) (games [][]*explain.Narrator) {
	if m.of == nil || len(q.Options) < 2 || len(q.Options) > maxGames || q.Min > 1 {
		return nil
	}
	if later := m.done - m.of.story.Scenario.Index(q.Step) - 1; later*len(q.Options) > maxReplayed {
		return nil
	}
	if known := m.branches[keyOf(q)]; known != nil {
		return known
	}
	left := maxGames - len(q.Options)
	alike := func(other Question) bool { return other.Asks == q.Asks && other.Source == q.Source }
	for _, option := range q.Options {
		after := m.settled(q, option)
		own := []*explain.Narrator{after.Narrator}
		// With three effects to put in order, one answer leaves the same question open about the rest.
		next := slices.IndexFunc(after.OpenQuestions(), alike)
		if next >= 0 && len(after.OpenQuestions()[next].Options)-1 <= left {
			again := after.OpenQuestions()[next]
			own, left = nil, left-len(again.Options)+1
			for _, second := range again.Options {
				last := after.settled(again, second)
				if q.Asks == choice.Targets && slices.ContainsFunc(last.OpenQuestions(), alike) {
					return nil // each game would show only a part of what happens
				}
				own = append(own, last.Narrator)
			}
		} else if next >= 0 && q.Asks == choice.Targets {
			return nil
		}
		games = append(games, own)
	}
	if m.branches == nil {
		m.branches = map[questionKey][][]*explain.Narrator{}
	}
	m.branches[keyOf(q)] = games
	return games
}

// A questionKey tells one question of a run from the others.
type questionKey struct {
	step scenario.StepID
	text string
	of   int
}

func keyOf(q Question) questionKey { return questionKey{q.Step, q.Text, int(q.Source)} }

// settled is this moment in a run where a question has that answer.
func (m *Moment) settled(q Question, option script.Option) *Moment {
	s, at := m.of.Scenario(), End
	if m.done < len(s.Steps) {
		at = s.Steps[m.done-1].ID
	}
	after := m.of.Branch(q.Settle(s, option)).At(at)
	if m.Reveals() {
		return after.Revealed()
	}
	return after
}
