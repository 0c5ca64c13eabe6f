package script

import (
	"slices"

	"moonglass/rules/board"
	"moonglass/rules/choice"
	"moonglass/rules/scenario"
)

// Choose answers a question, and keeps it in the report if it is a [Decision].
func (s *step) Choose(q choice.Question) choice.Answer {
	answer := s.answerTo(q)
	switch q.Kind {
	case choice.YesOrNo, choice.Objects, choice.Targets, choice.NewTarget, choice.Payment, choice.Original, choice.Host, choice.Legend,
		choice.Modes, choice.Name, choice.ReplacementOrder, choice.TriggerOrder:
		made := Decision{q.Kind, q.Player, q.Source, q.Text, q.Options, q.Min, q.Max, answer, len(s.Journal.Events)}
		s.report.Decisions = append(s.report.Decisions, made)
	}
	return answer
}

// answerTo answers a question from the clauses in use, from a "chooses" line or from the outside player, and otherwise reports it.
func (s *step) answerTo(q choice.Question) choice.Answer {
	if q.Kind == choice.TriggerOrder {
		return s.orderOfTriggers(q)
	}
	if q.Kind == choice.Spending {
		return s.spendingFor(q)
	}
	if picked, ok := s.fromClauses(q); ok {
		s.given++
		return choice.Pick(picked...)
	}
	if q.Need == choice.Forced {
		if s.live != nil {
			s.tellOutside(q)
		}
		return q.Unanswered()
	}
	if answer, ok := s.fromLineOrPlayer(q); ok {
		return answer
	}
	return s.unanswered(q)
}

func (s *step) fromLineOrPlayer(q choice.Question) (choice.Answer, bool) {
	picked, ok := s.fromChoosesLine(q)
	if !ok && s.live != nil {
		picked, ok = s.askOutside(q)
	}
	if ok {
		s.given++
	}
	return choice.Pick(picked...), ok
}

// unanswered takes the usual answer, and reports the question if it is open or worth showing.
func (s *step) unanswered(q choice.Question) choice.Answer {
	c := s.using
	ownLine := c.line != nil && !s.borrowing
	switch {
	case q.Kind == choice.Targets && q.Need == choice.Defaulted && !ownLine:
		q.Need, q.Default = choice.Required, "" // nobody has spoken for this trigger, so its target is unknown

	case q.Kind == choice.Targets && q.Need == choice.Defaulted && len(c.targets) < q.Reserved && slices.ContainsFunc(q.Options, q.Later):
		q.Need = choice.Optional // an answer that a later target could take for its own has to wait for that one
	}
	if q.Need != choice.Optional {
		s.report.Questions = append(s.report.Questions, s.question(q))
	}
	if q.Kind == choice.YesOrNo && q.Need == choice.Defaulted && ownLine {
		value, _ := s.valueOf(q, q.Usual[0])
		c.chosen = board.Appended(c.chosen, value)
	}
	return q.Unanswered()
}

// fromChoosesLine uses up the first "chooses" line that is for q's source and whose values all answer q.
// A "chooses nothing" before it leaves q unanswered, and keeps that line for a later question.
func (s *step) fromChoosesLine(q choice.Question) ([]choice.Option, bool) {
	nothing := -1
	for at, line := range s.choosesLines {
		picked, fits := s.answerIn(line, q)
		switch {
		case !fits:
		case len(picked) == 0 && !takesNothing(q):
			if nothing < 0 {
				nothing = at
			}
		case nothing >= 0:
			s.choosesLines = without(s.choosesLines, nothing)
			return nil, false
		default:
			s.choosesLines = without(s.choosesLines, at)
			return picked, true
		}
	}
	return nil, false
}

// takesNothing reports whether picking nothing answers q, as opposed to leaving it unanswered.
func takesNothing(q choice.Question) bool { return q.Min == 0 && q.Need != choice.Optional }

// answerIn is what a "chooses" line picks for q, and whether the line can be for q.
func (s *step) answerIn(line *scenario.Step, q choice.Question) (picked []choice.Option, fits bool) {
	if !line.Object.IsZero() && s.find(line.Object) != q.Source || len(line.Choices) > q.Max {
		return nil, false
	}
	for _, value := range line.Choices {
		if o, ok := s.optionFor(q, picked, value); ok {
			picked = append(picked, o)
		}
	}
	return picked, len(picked) == len(line.Choices)
}

// fromClauses answers q from the clause that is for it. Failing that, a value that is left over
// in another clause is taken where it can mean nothing else.
func (s *step) fromClauses(q choice.Question) ([]choice.Option, bool) {
	if q.Kind == choice.ReplacementOrder || q.Kind == choice.Legend {
		picked := s.fromStandingClause(q)
		return picked, picked != nil
	}
	c := s.using
	if c.line == nil {
		return nil, false
	}
	p := picker{s, q, nil}
	if q.OfCost {
		paid := q.Kind == choice.Payment && p.fromPaying()
		return p.picked, paid
	}
	switch q.Kind {
	case choice.YesOrNo:
		return p.yesOrNo()
	case choice.Targets:
		p.targets()
	case choice.NewTarget, choice.Host:
		_ = p.fromTargets() || p.fromChoices()
	case choice.Objects:
		return p.objects()
	case choice.Party:
		_ = q.Reserved == 0 && p.fromChoices() || p.fromTargets()
	case choice.Payment:
		_ = p.fromPaying() || p.fromChoices() || p.fromTargets()
	case choice.Original:
		p.original()
	case choice.Modes, choice.Alternative:
		return p.modes()
	case choice.Mana:
		p.mana()
	case choice.X, choice.Number:
		p.number()
	case choice.Division:
		p.division()
	case choice.Roll:
		if len(c.rolls) > 0 {
			p.picked, c.rolls = []choice.Option{{Number: c.rolls[0]}}, c.rolls[1:]
		}
	case choice.Coin:
		if len(c.flips) > 0 {
			p.picked, c.flips = []choice.Option{map[scenario.Coin]choice.Option{scenario.Heads: choice.Yes,
				scenario.Tails: choice.No}[c.flips[0]]}, c.flips[1:]
		}
	default:
		p.fromChoices()
	}
	return p.picked, p.picked != nil
}

// fromStandingClause answers from "ordering" or "keeping", which hold for all that happens in their step and to its spell.
func (s *step) fromStandingClause(q choice.Question) []choice.Option {
	p := picker{s, q, nil}
	for _, line := range [...]*scenario.Step{s.using.line, s.Step} {
		if line == nil {
			continue
		}
		refs := line.Ordering
		if q.Kind == choice.Legend {
			refs = line.Keeping
		}
		for _, ref := range refs {
			p.add(scenario.Choice{Kind: scenario.Named, Ref: ref})
		}
	}
	return p.picked
}
