package explain

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/event"
	"moonglass/rules/pace"
	"moonglass/rules/scenario"
)

// Caveats puts doubts into words, assumptions last.
func (n *Narrator) Caveats(doubts board.Doubts) []Caveat {
	var unsure, assumed []Caveat
	for _, d := range doubts {
		if caveat := n.caveat(d); d.Assumed() {
			assumed = append(assumed, caveat)
		} else {
			unsure = append(unsure, caveat)
		}
	}
	return append(unsure, assumed...)
}

// Unsure reports whether an answer with these caveats may be wrong, as it may with any but assumptions.
func Unsure(caveats []Caveat) bool {
	return slices.ContainsFunc(caveats, func(c Caveat) bool { return c.Kind != Assumption })
}

func isOpenChoice(c Caveat) bool { return c.Doubt.Kind == board.OpenChoice }

// AllCaveats is every doubt about the board: lines left out, unread text, open questions and assumptions.
func (n *Narrator) AllCaveats() []Caveat {
	doubts := n.leftOut()
	for id := board.ID(1); int(id) < n.Now.Len(); id++ {
		if o := n.Now.Object(id); o.Printed != nil && o.Printed.Card == event.UnnamedCard && o.Zone != card.Battlefield {
			continue // it matters only to what reads it
		}
		doubts.Add(n.Now.Doubts(id, ability.EveryAspect)...)
		if n.Now.Object(id).In(card.Battlefield | card.Command) {
			doubts.Add(n.Now.UnreadIn(id, n.Now.State(id).Abilities)...)
		}
	}
	for _, record := range n.story.Records {
		if record.Report != nil {
			doubts.Add(record.Report.Doubts...)
		}
	}
	return n.Caveats(doubts)
}

// leftOut has a doubt for each line that could not be read or done, since the board is then not the judge's.
func (n *Narrator) leftOut() (doubts board.Doubts) {
	for i := range n.story.Records {
		if n.story.Broken(i) {
			doubts = append(doubts, board.Doubt{Kind: board.BrokenStep, Step: int(n.story.Scenario.Steps[i].ID)})
		}
	}
	return doubts
}

// Whereabouts is the doubts about where an object is and what it is attached to. For a permanent,
// they include all that state-based actions read of it and of its host (704.5).
func Whereabouts(v *board.View, id board.ID) board.Doubts {
	o := v.Object(id)
	if o.Zone != card.Battlefield {
		return v.Doubts(id, ability.ZoneAspect)
	}
	aspects := ability.ZoneAspect | ability.TypeAspect | ability.AbilityAspect |
		ability.CounterAspect | ability.LifeAspect | ability.AttachmentAspect
	if v.State(id).Types.Has(card.Creature) {
		aspects |= ability.SizeAspect
	}
	doubts := v.Doubts(id, aspects)
	if o.Host != board.None {
		doubts.Add(v.Doubts(o.Host, aspects|ability.CopiableAspects|ability.ControlAspect)...)
	}
	return doubts
}

// Recover, when deferred, stops a panic and hands it to report as a caveat.
func Recover(report func(Caveat)) {
	if fault := recover(); fault == pace.ErrStopped {
		panic(fault)
	} else if fault != nil {
		report(Caveat{Kind: Warning, Text: fmt.Sprintf("Moonglass could not work this out, through a fault of its own (%v).", fault)})
	}
}

func (n *Narrator) caveat(d board.Doubt) Caveat {
	step, line := "A step", n.story.Scenario.Index(scenario.StepID(d.Step))
	if number := n.number(line); number > 0 {
		step = fmt.Sprintf("Step %d", number)
	} else if d.Kind == board.BrokenStep {
		step = "A line"
	}
	who, text := step, n.Censor(d.Text)
	if d.Source != board.None {
		who = n.short(d.Source)
	}
	words := quote(text)
	if d.Source != board.None && n.Hidden(d.Source) {
		words = "hidden text"
	}
	say := func(kind CaveatKind, format string, values ...any) Caveat {
		return Caveat{d, kind, Sentence(strings.TrimSpace(fmt.Sprintf(format, values...)))}
	}
	switch d.Kind {
	case board.UnreadText:
		return say(Unread, "%s: %s is not understood, so it was left out", who, words)
	case board.OpenChoice:
		if d.Step != 0 && who != step {
			who = step + " (" + who + ")"
		}
		return say(Question, "%s needs a choice: %s", who, uncapital(text))
	case board.AskedFact:
		return say(Question, "%s: the board doesn't show this. Is it true: %s?", who, words)
	case board.AskedNumber:
		return say(Question, "%s: the board doesn't show this. What is the number for %s?", who, words)
	case board.BrokenStep:
		cause := ""
		if problem := n.problem(line); problem != nil {
			cause = problem.String()
		}
		return Caveat{d, Warning, strings.TrimSpace(step + " could not be done, so it was left out. " + cause)}
	case board.UnknownCard:
		return say(Warning, "%s: this depends on %s", who, text)
	case board.MissingCommander:
		return say(Question, "Which card is %s commander? Until it is added, %s counts as having none", possessive(who), who)
	case board.MissingExiled:
		return say(Question, "What did %s exile? Until a step says, it counts as nothing", who)
	case board.Contested:
		return say(Warning, "Judges may differ here: %s", text)
	case board.TooComplex:
		return say(Warning, "This may be incomplete: %s", uncapital(text))
	case board.AssumedLife:
		return say(Assumption, "Assumes that %s started at %d life", who, board.StartingLife)
	case board.AssumedStart:
		return say(Assumption, "Assumes a starting life total of %d for %s", board.StartingLife, who)
	case board.AssumedHand:
		return say(Assumption, "Assumes that %s has no cards in hand but those entered here", who)
	case board.AssumedLibrary:
		return say(Assumption, "Assumes that %s library holds plenty of cards besides those entered here", possessive(who))
	case board.AssumedHistory:
		return say(Assumption, "Assumes that nothing else happened this turn that counts for %s %s", possessive(who), words)
	case board.AssumedDeclined:
		return say(Assumption, "Assumes that %s option to %s was declined", possessive(who), words)
	case board.AssumedPaid:
		return say(Assumption, "Assumes that %s for %s", d.Text, who)
	case board.AssumedAnswer:
		return say(Assumption, "Assumes that your answer from an earlier turn still holds for %s %s", possessive(who), words)
	case board.JudgesWord:
		return say(Assumption, "Takes your word on %s %s", possessive(who), words)
	}
	if d.Assumed() {
		return say(Assumption, "%s: %s", who, text)
	}
	return say(Warning, "%s: %s", who, text)
}
