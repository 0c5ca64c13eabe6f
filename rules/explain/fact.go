package explain

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// A fact is one thing in a step's journal: an event, a consequence, a move on the stack, or with none of them the step itself.
type fact struct {
	index       int // among [Narrator.facts]
	line        int // the index of its step
	before      int // how many of that step's events came before it
	report      *script.Report
	event       *event.Occurrence
	consequence *event.Consequence
	move        *event.StackMove

	during *board.StackItem // what was resolving, or had just resolved; nil for the step's own action
}

func (f fact) isStep() bool { return f.event == nil && f.consequence == nil && f.move == nil }

// is reports whether the fact is an event of that kind which did happen.
func (f fact) is(kind ability.EventKind) bool {
	return f.event != nil && f.event.Kind == kind && !f.event.Replaced
}

func (f fact) enters() bool { return f.is(ability.ZoneChange) && f.event.To == card.Battlefield }
func (f fact) leaves() bool { return f.is(ability.ZoneChange) && f.event.From == card.Battlefield }

func (f fact) dies() bool  { return f.leaves() && f.event.To == card.Graveyard }
func (f fact) draws() bool { return f.is(ability.ZoneChange) && f.event.Cause == ability.Drawing }

func (f fact) entersAsToken() bool { return f.enters() && f.event.Known != nil && f.event.Known.Token }

func (f fact) resolves() bool { return f.move != nil && f.move.Resolves }

// cites reports whether the fact is a consequence under one of these rules.
func (f fact) cites(rules ...cite.Rule) bool {
	return f.consequence != nil && slices.Contains(rules, f.consequence.Rule)
}

// factsOf is the journal of the line at that index, in the order that things happened.
func (n *Narrator) factsOf(line int) (facts []fact) {
	report := n.story.Records[line].Report
	if report == nil || report.Refusal != nil {
		return nil
	}
	events, told, moves, begun := 0, 0, report.StackMoves, false
	var during *board.StackItem
	for {
		f := fact{line: line, before: events, report: report}
		switch {
		case !begun && report.Began <= events && report.Told <= told && report.Moved <= len(report.StackMoves)-len(moves):
			begun, during = true, nil
		case len(moves) > 0 && moves[0].At <= events && moves[0].Told <= told:
			f.move, moves = &moves[0], moves[1:]
			if f.move.Resolves {
				during = f.move.Item
			}
		case told < len(report.Consequences) && report.Consequences[told].At <= events:
			f.consequence, told = &report.Consequences[told], told+1
			if f.cites(cite.Phases, cite.CombatDamageAtOnce, cite.DiscardingToHandSize, cite.DamageWearsOff) { // the turn has moved on
				during = nil
			}
		case events < len(report.Events):
			f.event, events = &report.Events[events], events+1
		default:
			return facts
		}
		f.during = during
		facts = append(facts, f)
	}
}

// facts is all that has happened. Of a step that only says how things are, it has just what state-based actions made of that.
func (n *Narrator) facts() []fact {
	if n.allFacts != nil {
		return n.allFacts
	}
	n.allFacts = []fact{}
	for line, record := range n.story.Records {
		switch step := &n.story.Scenario.Steps[line]; {
		case record.Report == nil:
		case !states(step.Verb):
			n.allFacts = append(n.allFacts, n.factsOf(line)...)
		case len(record.Report.Consequences) > 0:
			stateBased := func(f fact) bool { return f.leaves() || f.consequence != nil && f.consequence.StateBased }
			n.allFacts = append(n.allFacts, those(n.factsOf(line), stateBased)...)
		}
	}
	for i := range n.allFacts {
		n.allFacts[i].index = i
	}
	return n.allFacts
}

// maxFacts is how many of the latest facts are searched for reasons. What came long before is not what is being asked.
const maxFacts = 400

func (n *Narrator) recentFacts() []fact { return n.facts()[max(len(n.facts())-maxFacts, 0):] }

// effectsOf is the facts that come of a spell or ability, given that it starts to resolve.
func (n *Narrator) effectsOf(resolving fact) []fact {
	after := n.facts()[resolving.index+1:]
	if end := slices.IndexFunc(after, func(f fact) bool { return f.during != resolving.move.Item }); end >= 0 {
		return after[:end]
	}
	return after
}

// states reports whether such a step says how things are, and not that something happens.
func states(verb scenario.Verb) bool { return verb == scenario.Has || verb >= scenario.FormatCommander }

func (n *Narrator) verbOf(f fact) scenario.Verb { return n.story.Scenario.Steps[f.line].Verb }

// isLatestPlay reports whether nothing is cast or activated in a step after that of a fact.
func (n *Narrator) isLatestPlay(f fact) bool {
	return !slices.ContainsFunc(n.facts()[f.index:], func(later fact) bool {
		return later.line > f.line && (later.is(ability.SpellCast) || later.is(ability.AbilityActivated))
	})
}

// restates reports whether an event or consequence is just what its step says, as "move" or "add counters" does.
func (n *Narrator) restates(f fact) bool {
	step := &n.story.Scenario.Steps[f.line]
	if f.during != nil || step.Verb < scenario.Tap || step.Verb > scenario.Meld || f.event != nil && len(f.event.Changes) > 0 {
		return false
	}
	id, found := n.object(step.Object)
	if step.Object.IsPlayer() {
		player, err := n.game.Find(step.Object)
		id, found = player, err == nil
	}
	if f.consequence != nil {
		return found && id == f.consequence.Object && !f.consequence.StateBased
	}
	return found && f.event != nil && id == f.event.Subject && (f.event.Kind != ability.ZoneChange || step.Verb == scenario.Move)
}

// item names a spell or ability: "Shock", "Grief's trigger".
func (n *Narrator) item(item *board.StackItem) string {
	switch {
	case item.Source == board.None:
		return possessive(n.short(item.Controller())) + " trigger"
	case item.IsSpell() && item.Copy:
		return "the copy of " + n.Now.Object(item.Source).Label
	case item.IsSpell():
		return n.spoken(item.Source)
	case item.Trigger == nil:
		return possessive(n.spoken(item.Source)) + " ability"
	case item.Trigger.Watching != 0:
		return possessive(n.spoken(item.Source)) + " delayed trigger"
	case item.Trigger.Held.Keyword.Name != "":
		return possessive(n.spoken(item.Source)) + " " + string(item.Trigger.Held.Keyword.Name) + " trigger"
	}
	return possessive(n.spoken(item.Source)) + " trigger"
}
