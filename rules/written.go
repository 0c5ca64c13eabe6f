package rules

import (
	"slices"
	"strings"

	"moonglass/rules/explain"
	"moonglass/rules/scenario"
)

// maxWritten is how many of a scenario's expectations are looked at as questions.
const maxWritten = 8

// Likely lists the questions most likely to be asked, the likeliest first. It is empty only for an empty board.
// An "expect" line about something that no step does, such as the cost of a card that is never cast, is a question too.
func (m *Moment) Likely() []explain.Ask {
	likely := m.Narrator.Likely()
	if len(likely) > 1 && likely[0].Topic == explain.AsTyped && strings.HasSuffix(m.Answer(likely[0]).Text, m.Answer(likely[1]).Text) {
		likely = slices.Delete(slices.Clone(likely), 1, 2)
	}
	if m.writtenAnswer().Text == "" {
		return likely
	}
	written := []explain.Ask{{Topic: explain.AsWritten}}
	same := func(ask explain.Ask) bool { return m.Narrator.Answer(ask).Text == m.writtenAnswer().Text }
	typed := len(likely) > 0 && likely[0].Topic == explain.AsTyped
	likely = slices.DeleteFunc(slices.Clone(likely), same)
	if (m.Eventful() || typed) && len(likely) > 0 {
		return append(append(likely[:1:1], written...), likely[1:]...)
	}
	return append(written, likely...)
}

// Question is a question in words.
func (m *Moment) Question(ask explain.Ask) string {
	if ask.Topic == explain.AsWritten {
		return m.writtenAnswer().Question
	}
	return m.Narrator.Question(ask)
}

// writtenAnswer answers the most surprising such line. It takes only the question from it, never the value expected.
func (m *Moment) writtenAnswer() explain.Answer {
	if m.of == nil {
		return explain.Answer{}
	}
	if m.written != nil {
		return *m.written
	}
	m.written = new(explain.Answer)
	tried, answered := 0, 0
	for i := range m.done {
		line := &m.of.story.Scenario.Steps[i]
		if line.Verb != scenario.Expect || !asksOfTheUndone(line.Expect.Fact) || tried == maxWritten {
			continue
		}
		tried++
		switch told := m.before(i).answerExpectation(line); {
		case m.written.Text == "" || told.Outweighs(*m.written):
			*m.written, answered = told, i
		case told.Text != "" && told.Text != m.written.Text && m.asksAgain(answered, i):
			change := m.Account(m.of.story.Scenario.Steps[i-1].ID).Text
			m.written.Text = strings.TrimSuffix(m.written.Text, ".") + "; once " + change + ", " + told.Text
			m.written.Caveats = append(m.written.Caveats, told.Caveats...)
		}
	}
	m.written.Ask = explain.Ask{Topic: explain.AsWritten}
	return *m.written
}

// asksAgain reports whether the line at one index asks what an earlier one did, just after the only step between them.
func (m *Moment) asksAgain(first, again int) bool {
	steps := m.of.story.Scenario.Steps
	a, b := &steps[first], &steps[again]
	return slices.IndexFunc(steps[first:again], func(s scenario.Step) bool { return s.Verb.Acts() }) == again-first-1 &&
		steps[again-1].Verb >= scenario.Tap && steps[again-1].Verb <= scenario.Move &&
		a.Expect.Fact == b.Expect.Fact && a.Expect.Text == b.Expect.Text && a.Object == b.Object
}

func asksOfTheUndone(fact scenario.Fact) bool {
	switch fact {
	case scenario.FactCost, scenario.FactAbilityCost, scenario.FactCanPayFor, scenario.FactCanCast, scenario.FactCanPlay,
		scenario.FactCanAttack, scenario.FactCanBlock, scenario.FactCanPay:
		return true
	}
	return false
}

// before is the game that the line at that index is about.
func (m *Moment) before(i int) *Moment {
	at := m.of.moment(m.of.advance(&checkpoint{}, i), i, m.faceDown()...)
	if line := &m.of.story.Scenario.Steps[i]; line.InResponse {
		at = m.of.moment(at.metBy(line), i, m.faceDown()...)
	}
	return at
}

func (m *Moment) answerExpectation(line *scenario.Step) (told explain.Answer) {
	defer explain.Recover(func(explain.Caveat) { told = explain.Answer{} })
	subject, err := m.Find(line.Object)
	if err != nil {
		return told
	}
	step, _ := stepOf(line)
	switch want := &line.Expect; want.Fact {
	case scenario.FactCanAttack:
		return m.Narrator.Answer(explain.Ask{Topic: explain.CanItAttack, Subject: subject})
	case scenario.FactCanPay:
		return m.AnswerPayment(subject, want.Cost, want.Text)
	case scenario.FactCanBlock:
		if attacker, err := m.Find(want.Refs[0]); err == nil {
			told = m.AnswerBlock(subject, attacker)
			told.Question = m.Narrator.Question(explain.Ask{Topic: explain.CanItBlock, Subject: subject})
		}
	case scenario.FactCanCast, scenario.FactCanPlay:
		told = m.AnswerTrial(step, explain.CanItBeDone)
		told.Question = "Is " + want.Text + " allowed?"
	default:
		told = m.AnswerTrial(step, explain.WhatItCosts)
		told.Question = "What does it cost?"
	}
	return told
}
