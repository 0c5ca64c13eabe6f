package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// Account tells what a step did. Of a step that the story has not reached, it has only the words.
func (n *Narrator) Account(id scenario.StepID) (told Account) {
	defer Recover(func(fault Caveat) { told.Caveats = append(told.Caveats, fault) })
	i := n.story.Scenario.Index(id)
	if i < 0 {
		return told
	}
	step := n.story.Scenario.Steps[i]
	told.Number, told.Text, told.Problem = n.number(i), n.stepWords(step), n.problem(i)
	if i >= len(n.story.Records) || n.story.Records[i].Report == nil {
		return told
	}
	report := n.story.Records[i].Report
	for _, entry := range report.Entries {
		// A permanent that was there already is worth an account only if something happened as it came.
		if account := n.entry(entry, report, step.Verb == scenario.Has); step.Verb != scenario.Has || len(account.Reasons) > 0 {
			told.Entries = append(told.Entries, account)
		}
	}
	told.Consequences = each(report.Consequences, func(c event.Consequence) Line {
		return Line{Text: Sentence(n.consequence(c)), Rule: n.RuleNumber(c.Rule)}
	})
	told.Triggers = each(report.Triggers, n.trigger)
	doubts := slices.Clone(report.Doubts)
	doubts.Add(report.TriggerDoubts...)
	told.Brief, told.Caveats = n.brief(step.Verb, report), n.Caveats(doubts)
	return told
}

// Entered is the account of the step in which a permanent last entered the battlefield, if it has.
func (n *Narrator) Entered(id board.ID) (Account, bool) {
	for _, record := range slices.Backward(n.story.Records) {
		if record.Report != nil && slices.ContainsFunc(record.Report.Entries, func(e event.Entry) bool { return e.Object == id }) {
			account := n.Account(record.Report.Step)
			account.Entries = those(account.Entries, func(e Entry) bool { return e.Object == id })
			return account, true
		}
	}
	return Account{}, false
}

// problem is why the line at that index could not be read or done, or nil.
func (n *Narrator) problem(i int) *Line {
	if steps := n.story.Scenario.Steps; i >= 0 && steps[i].Verb == scenario.Invalid {
		return &Line{Text: Sentence(n.Censor(steps[i].Problem))}
	}
	if i < 0 || i >= len(n.story.Records) || n.story.Records[i].Report == nil || n.story.Records[i].Report.Refusal == nil {
		return nil
	}
	r := n.story.Records[i].Report.Refusal
	text := Sentence(n.Censor(r.Reason))
	if len(r.Nearest) > 0 && !strings.Contains(r.Reason, r.Nearest[0]) {
		text += " Did you mean " + or(each(r.Nearest, quote)) + "?"
	}
	return &Line{Text: text, Rule: n.RuleNumber(r.Rule)}
}

func (n *Narrator) consequence(c event.Consequence) string {
	if c.Object == board.None {
		return n.Censor(c.Text)
	}
	return n.short(c.Object) + " " + n.Censor(c.Text)
}

// manner is how a permanent entered, to follow "enters": "tapped with a stun counter".
func manner(e event.Entry, tapped, untapped string) string {
	words := untapped
	if e.Tapped {
		words = tapped
	}
	if len(e.Counters) > 0 {
		words += " with " + counterWords(e.Counters)
	}
	return words
}

func counterWords(all []board.Counters) string {
	return and(each(all, func(c board.Counters) string { return count(c.Count, string(c.Kind)+" counter") }))
}

func (n *Narrator) entry(e event.Entry, report *script.Report, earlier bool) Entry {
	told := Entry{Object: e.Object, Text: n.short(e.Object) + " enters" + manner(e, " tapped", " untapped") + "."}
	if earlier {
		told.Text = n.short(e.Object) + " entered on an earlier turn" + manner(e, "", "") + "."
	}
	for i, m := range e.Applied {
		same := func(other event.Modification) bool {
			return other.Source == m.Source && other.Text == m.Text && other.Rule == m.Rule
		}
		if slices.IndexFunc(e.Applied, same) < i || m.Source == e.Object && n.Hidden(e.Object) {
			continue
		}
		results := distinct(each(those(e.Applied, same), func(m event.Modification) string { return n.Censor(m.Result) }))
		if earlier { // it has untapped since
			results = except(results, []string{"enters tapped", "enters untapped", ""})
			if len(results) == 0 {
				continue
			}
		}
		text := n.modification(e.Object, m, cmp.Or(and(results), otherOutcome(m, report)))
		if n.missedCopy(e.Object, m) {
			text = "it copies nothing"
		}
		if earlier {
			text = strings.Replace(text, "it enters", "it entered", 1)
		}
		told.Reasons = append(told.Reasons, Line{Text: Sentence(text), Rule: n.RuleNumber(m.Rule)})
	}
	if !n.Hidden(e.Object) {
		told.Reasons = append(told.Reasons, each(e.Lost, n.lost)...)
	}
	return told
}

// otherOutcome is said of an effect that left the entering as it was. It may have done something else, or wait for the judge.
func otherOutcome(m event.Modification, report *script.Report) string {
	switch {
	case m.Text == "":
		return ""
	case slices.ContainsFunc(report.Doubts, func(d board.Doubt) bool { return d.Question() && d.Source == m.Source }):
		return "is waiting for an answer"
	case slices.ContainsFunc(report.Consequences, func(c event.Consequence) bool { return !c.StateBased }):
		return "is applied"
	}
	return "is applied, and changes nothing here"
}

func (n *Narrator) modification(newcomer board.ID, m event.Modification, result string) string {
	whose, cause := "its own ", ", by its own text: "
	m.Text = n.asPrinted(m.Source, m.Text)
	if m.Source == board.None {
		whose, cause = "", ": "
	} else if m.Source != newcomer {
		whose, cause = possessive(n.short(m.Source))+" ", ", because of "+n.short(m.Source)+": "
	}
	switch {
	case m.Text == "":
		return "it " + result
	case strings.HasPrefix(result, "has ") && strings.HasSuffix(result, " chosen") && !strings.Contains(result, " chosen and "):
		return "the choice for " + whose + quote(m.Text) + " is " + strings.TrimSuffix(strings.TrimPrefix(result, "has "), " chosen")
	case strings.HasPrefix(result, "is "): // said of the effect, not of the permanent
		return whose + quote(m.Text) + " " + result
	}
	return "it " + result + cause + quote(m.Text)
}

// asPrinted is the keyword that stands for an effect's words, if one does, since the words themselves are on no card.
func (n *Narrator) asPrinted(source board.ID, text string) string {
	if source == board.None {
		return text
	}
	for _, h := range slices.Concat(n.Now.State(source).Abilities, printedAbilities(n.Now.Object(source))) {
		if h.Keyword.Name != "" && slices.ContainsFunc(h.Statics, func(s ability.Static) bool { return s.Text == text }) {
			return h.Text
		}
	}
	return text
}

func printedAbilities(o *board.Object) []board.Held {
	if o.Printed == nil {
		return nil
	}
	return o.Printed.Whole.Abilities
}

func (n *Narrator) lost(l event.Lost) Line {
	cause := ""
	if l.To != board.None {
		cause = ", because of " + n.short(l.To)
	}
	if l.Trigger {
		return Line{Text: quote(l.Text) + " doesn't trigger: that ability is gone from the moment it is on the battlefield" + cause + ".",
			Rule: n.RuleNumber(cite.EffectsApplyOnEntering)}
	}
	return Line{Text: quote(l.Text) + " doesn't apply: it won't have that ability on the battlefield" + cause + ".",
		Rule: n.RuleNumber(cite.ReplacingEntering)}
}

func (n *Narrator) trigger(t board.Trigger) Line {
	what := possessive(n.short(t.Source)) + " " + quote(n.Censor(t.Held.Text))
	switch because := ", because of " + n.list(distinct(t.Because)) + "."; {
	case t.Times == 0 && len(t.Because) > 0:
		return Line{Text: what + " doesn't trigger" + because}
	case t.Times == 0:
		return Line{Text: what + " doesn't trigger."}
	case t.Times > 1:
		return Line{Text: what + " triggers " + either(t.Times == 2, "twice", fmt.Sprintf("%d times", t.Times)) + because,
			Rule: n.RuleNumber(cite.TriggersAgain)}
	}
	return Line{Text: what + " triggers.", Rule: n.RuleNumber(cite.Triggering)}
}

// brief is the few outcomes of a step that its own words would not lead one to expect.
func (n *Narrator) brief(verb scenario.Verb, report *script.Report) string {
	var points []string
	if slices.ContainsFunc(report.Questions, func(q script.Question) bool { return q.Default == "" }) {
		points = append(points, "needs a choice")
	}
	for _, e := range report.Entries {
		if how := manner(e, " tapped", ""); how != "" && verb != scenario.Has {
			points = append(points, pick(len(report.Entries), "", n.short(e.Object)+" ")+"enters"+how)
		}
	}
	for _, c := range report.Consequences {
		if c.StateBased || verb == scenario.TapsForMana && n.Now.IsPlayer(c.Object) {
			c.Text, _, _ = strings.Cut(c.Text, ", ")
			points = append(points, n.consequence(c))
		}
	}
	if len(points) > maxListed {
		points = append(points[:maxListed-1], fmt.Sprintf("and %d more", len(points)-maxListed+1))
	}
	return strings.Join(points, "; ")
}
