package explain

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/scenario"
)

// forbiddenLines is the indexes of the steps that the rules did not allow.
// After a step that could not be read, a refusal may be only the result of that.
func (n *Narrator) forbiddenLines() (lines []int) {
	for line, record := range n.story.Records {
		if record.Report != nil && record.Report.Refusal != nil {
			if !record.Report.Refusal.Illegal {
				break
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// Refuses reports whether the rules forbid any step.
func (n *Narrator) Refuses() bool { return len(n.forbiddenLines()) > 0 }

// canItBeDone answers for the first step that was refused, and for other tries at the same thing.
func (n *Narrator) canItBeDone() Answer {
	lines, steps := n.forbiddenLines(), n.story.Scenario.Steps
	if len(lines) == 0 {
		return Answer{Text: "Yes: the rules allow every step, as far as it was entered.", Caveats: n.Caveats(n.leftOut())}
	}
	first := steps[lines[0]]
	tried := []scenario.StepID{first.ID}
	var refused, allowed []string
	for line := lines[0]; line < len(n.story.Records) && len(refused)+len(allowed) < maxListed; line++ {
		step, report := steps[line], n.story.Records[line].Report
		if !IsEvent(step.Verb) {
			continue
		}
		if step.Verb != first.Verb || step.Player != first.Player || step.Player == "" || len(allowed) > 0 && step.Verb < scenario.Attacks {
			break
		}
		if report.Refusal == nil {
			allowed = append(allowed, n.playIn(step, ""))
		} else if len(allowed) == 0 && report.Refusal.Illegal {
			refused, tried = append(refused, n.playIn(step, report.Refusal.Rule)), append(tried, step.ID)
		}
	}
	doubts := those(n.leftOut(), func(d board.Doubt) bool { return !slices.Contains(tried, scenario.StepID(d.Step)) })
	told := n.refused(first, n.story.Records[lines[0]].Report.Refusal, doubts)
	allowed = except(allowed, refused)
	if len(refused)+len(allowed) > 1 {
		told.Text = Sentence(first.Player + " can't " + or(distinct(refused)) + either(len(allowed) > 0, ", but can "+and(allowed), ""))
	}
	return told
}

// refused says that a step can't be done, why, and what it would take.
func (n *Narrator) refused(step scenario.Step, refusal *event.Refusal, doubts board.Doubts) Answer {
	told := Answer{Text: n.cannot(step, refusal.Rule), Caveats: n.Caveats(doubts)}
	why := n.shortened(withoutRestating(refusal.Reason))
	var forbidder board.ID
	if opening, cause, caused := strings.Cut(refusal.Reason, "because of "); caused {
		if named := those(n.namedIn(cause), n.isPermanent); len(named) > 0 && !strings.HasPrefix(opening, n.Now.Object(named[0]).Label) {
			forbidder = named[len(named)-1]
		}
	}
	id, found := n.object(step.Object)
	switch {
	case forbidder != board.None && strings.HasPrefix(why, "an effect "):
		verb := either(strings.Contains(why, "paying"), "pay", either(step.Verb == scenario.Activates, "activate", "cast"))
		why = cmp.Or(n.forbidding(forbidder, verb), why)
	case refusal.Rule == cite.Targets && strings.Contains(why, " is not a legal ") && strings.Contains(why, "graveyard") &&
		len(step.Targets) == 1:
		if step.Targets[0].Ref == step.Object {
			why = "targets are chosen before costs are paid, so " + why
		} else if target, known := n.object(step.Targets[0].Ref); known && step.InResponse &&
			(n.hasResolved(target) || n.Now.Object(target).Zone == card.Stack) {
			why = strings.Replace(why, " is not ", " is still on the stack, and so not ", 1)
		}
	case found && refusal.Rule == cite.WhereAbilitiesWork:
		why = n.short(id) + " is " + n.place(n.Now.Object(id)) + " by then, and the ability doesn't work from there"
	case found && strings.Contains(why, "activate only if") && !n.Hidden(id):
		limits := those(texts(n.Now.State(id).Abilities), func(text string) bool { return strings.Contains(text, "Activate only if") })
		if len(limits) == 1 {
			why = n.says(id, Capital(wordsFrom(limits[0], "activate only if"))) + ", which is not so"
		}
	}
	told.Remedy = n.remedy(refusal.Rule, forbidder)
	return n.explained(told, []reason{because(blocking, Forbidden, refusal.Rule, why, n.namedIn(refusal.Reason+told.Text)...)})
}

// withoutRestating drops the opening of "X can't be cast: why", which the answer has said already.
func withoutRestating(reason string) string {
	for _, verb := range []string{"cast", "activated", "played"} {
		for _, link := range []string{": ", ", since ", " now: "} {
			if _, why, found := strings.Cut(reason, " can't be "+verb+link); found {
				return why
			}
		}
	}
	return reason
}

// cannot says that a step can't be done.
func (n *Narrator) cannot(step scenario.Step, rule cite.Rule) string {
	if step.Verb == scenario.Resolve && len(step.Targets) > 0 {
		targets := each(step.Targets, func(t scenario.Target) string { return n.refWords(t.Ref) })
		return Sentence(possessive(n.refWords(step.Object)) + " trigger can't target " + and(targets))
	}
	if play := n.playIn(step, rule); play != "" {
		return Sentence(step.Player + " can't " + play)
	}
	return "This can't be done: " + Sentence(n.shortened(n.stepWords(step)))
}

// playIn is what a player does in a step, to follow "can't". The rule is any that forbids it. It is empty if no player acts.
func (n *Narrator) playIn(step scenario.Step, rule cite.Rule) string {
	step.Fragment, step.Choices, step.Spending, step.SpendingMana = "", nil, nil, false
	aboutTargets := slices.Contains([]cite.Rule{cite.Targets, cite.HexproofPermanent, cite.Shroud, cite.ProtectionFromTargeting, ""}, rule)
	if (step.Verb == scenario.Recasts || step.Verb == scenario.Activates) && !aboutTargets {
		step.Targets = nil
	}
	if paying := step.Paying; len(paying) > 0 && len(step.Targets) > 0 { // "paying with X on Y" would mislead
		step.Paying = nil
		if play := n.playIn(step, rule); play != "" {
			return play + ", paying with " + and(each(paying, n.refWords))
		}
	}
	face := step.Face
	step.Face = ""
	rest, acts := strings.CutPrefix(n.shortened(n.stepWords(step)), step.Player+" ")
	if face != "" && !step.Object.IsZero() {
		rest = strings.Replace(rest, n.refWords(step.Object), n.Censor(face), 1)
	}
	targets := each(step.Targets, func(t scenario.Target) string { return n.refWords(t.Ref) })
	for _, names := range [][]string{each(step.Paying, n.refWords), targets} {
		rest = strings.Replace(rest, strings.Join(names, ", "), and(names), 1)
	}
	if !acts || step.Player == "" {
		return ""
	}
	if step.Verb == scenario.DoesNotBlock {
		return "decline to block"
	}
	verb, object, _ := strings.Cut(rest, " ")
	if name := n.refWords(step.Object); step.Verb == scenario.Activates {
		object = strings.Replace(strings.Replace(object, name, possessive(name)+" ability", 1), " ability on "+name, " ability on itself", 1)
	}
	if rule == cite.AttackRequirements && step.Other.IsZero() {
		object = strings.Replace(object, "with ", "with only ", 1)
	}
	return strings.NewReplacer("recast", "cast", "replay", "play", "applie", "apply").Replace(plural(verb)) + " " + object
}

// needs says, by the rule that forbids a play, what it would take. Other obstacles may remain, so none promises that it is enough.
var needs = map[cite.Rule]string{
	cite.SummoningSickness:         "It needs haste, or to wait for its controller's next turn.",
	cite.Defender:                  "It would have to lose defender.",
	cite.Flying:                    "The blocker needs flying or reach.",
	cite.Menace:                    "It takes two or more blockers.",
	cite.Trample:                   "Lethal damage must go to each blocker first.",
	cite.AttackRequirements:        "The attack has to meet as many of the requirements as it can.",
	cite.BlockRequirements:         "The blocks have to meet as many of the requirements as they can.",
	cite.Goaded:                    "It has to attack a player who didn't goad it, if it can.",
	cite.NoManaCost:                "It takes an alternative cost, or an effect that casts it without paying.",
	cite.XIsZeroWhenFree:           "Cast it with X as 0, or for its mana cost.",
	cite.TapSymbol:                 "It has to be untapped first.",
	cite.OneLandPerTurn:            "It takes another land play, or the next turn.",
	cite.LoyaltyTiming:             "It has to wait for its controller's next turn.",
	cite.TooLittleLoyalty:          "It needs more loyalty.",
	cite.PayingLife:                "It takes at least that much life.",
	cite.Targets:                   "It needs a target that fits its words.",
	cite.HexproofPermanent:         "It needs another target, or that one to lose hexproof.",
	cite.Shroud:                    "It needs another target, or that one to lose shroud.",
	cite.ProtectionFromTargeting:   "It needs another target, or that one to lose its protection.",
	cite.SplitSecond:               "It has to wait until that spell has left the stack.",
	cite.ManaAbilitiesWhileCasting: "It takes more mana.",
	cite.PayingTotalCost:           "It takes more mana.",
	cite.WhereAbilitiesWork:        "It has to be where that ability works.",
	cite.SpellTiming:               sorceryTiming,
	cite.SorceryTiming:             sorceryTiming,
	cite.ActivateAsSorcery:         sorceryTiming,
}

const sorceryTiming = "It has to wait for its controller's own main phase, with the stack empty."

// remedy says what a play would take, given the rule against it and the source of any effect that forbids it.
func (n *Narrator) remedy(rule cite.Rule, forbidder board.ID) string {
	if forbidder != board.None {
		return cmp.Or(needs[rule], Sentence(n.spoken(forbidder)+" would have to go, or stop applying"))
	}
	return needs[rule]
}
