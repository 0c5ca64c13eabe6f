package event

import (
	"slices"
	"strconv"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
)

// A Newcomer is a permanent whose entering is being modified (614.12).
type Newcomer struct {
	Arrival
	entry   Entry
	applied []appliedEffect
	order   []board.ID // of the sources of its replacement effects, as far as it was given
	tapping []board.Replacement[bool]
	adding  []addition
	Source  board.ID // of the effect being applied
	Results []string // of the effect being applied
	// Exception is what the latest copy effect does beside copying, unless another follows it (707.9e).
	Exception func()
	Diverted  card.Zones // where it goes in place of the battlefield
}

type enteringRule = board.Rule[ability.Entering]

// modify applies the replacement effects on a newcomer's entering, previewing it again after each (616.1f).
func (w *World) modify(n *Newcomer) {
	if n.Status.Has(card.Tapped) {
		n.Note(board.None, "", "enters tapped", cite.EnteringStatus)
	}
	for _, rider := range n.Riders {
		w.applyEntering(n,
			enteringRule{Reader: w.View().Read(rider.Scope, new(board.Doubts)), Effect: ability.Entering{Do: rider.Do}, Text: rider.Text})
	}
	doubts := slices.Clone(n.doubts)
	w.replaceEntering(n, &doubts)
	if n.Diverted != 0 {
		w.CastDoubt(n.ID, ability.ZoneAspect, doubts...)
		return
	}
	if n.Exception != nil {
		n.Exception()
	}
	v := w.View()
	for _, t := range v.UnreadEffectReach(n.ID, ability.EnteringAspect) {
		w.CastDoubt(n.ID, t.Aspects&(ability.CopiableAspects|ability.ControlAspect), t.Doubt)
		doubts.Add(t.Doubt)
	}
	for _, d := range v.Doubts(n.ID, ability.EnteringAspect) {
		if d.Kind != board.JudgesWord && slices.ContainsFunc(v.Everywhere, func(t board.AspectDoubt) bool { return t.Doubt == d }) {
			doubts.Add(d)
		}
	}
	n.entry.Lost = w.lostAbilities(n.ID, false, func(a *ability.Ability) bool { return ability.Contains[ability.Entering](a) })
	w.addIntrinsicCounters(n)
	w.replaceEnteringCounters(n)
	w.decideTapped(n)
	w.CastDoubt(n.ID, ability.StatusAspect|CounterAspects(""), doubts...)
}

// enteringRules lists the replacement effects that apply to the newcomer as it now would be.
func (w *World) enteringRules(n *Newcomer, doubts *board.Doubts) []enteringRule {
	var rules []enteringRule
	for r := range board.Rules[ability.Entering](w.View().View, doubts) {
		_, own := r.Effect.Which.(ability.Self)
		if own && r.Self != n.ID {
			continue
		}
		if r.Self == n.ID && !own && r.Resolution == nil || slices.Contains(n.applied, identify(r)) {
			continue // its effects on permanents in general don't apply to itself
		}
		if w.Quiet && ability.Contains[ability.EnterNowhere](r.Effect.Do) && (!own || !n.Recounted) {
			continue // the step says that it did enter
		}
		if r.Covers(r.Effect.Which, n.ID) {
			rules = append(rules, r)
		}
	}
	for _, r := range n.along {
		r.Reader = w.View().Read(r.Scope, doubts)
		if r.Self != n.ID && !slices.Contains(n.applied, identify(r)) && r.Includes(r.Effect.Which, n.ID) {
			rules = append(rules, r)
		}
	}
	return rules
}

// precedence puts control before copying before the rest (616.1b-e). Devouring comes last: what is sacrificed leaves
// only as the permanent enters (614.13), so its own effects still apply.
func precedence(r enteringRule) int {
	switch {
	case ability.Contains[ability.EnterUnder](r.Effect.Do):
		return 0
	case ability.Contains[ability.EnterAsCopy](r.Effect.Do):
		return 1
	case devours(r.Effect):
		return devouring
	}
	return 2
}

const devouring = 3

func devours(e ability.Entering) bool {
	return e.Which == ability.Self{} && ability.Does(e.Do, sacrifices) && !ability.Contains[ability.EnterNowhere](e.Do)
}

func sacrifices(a ability.Action) bool {
	move, _ := a.(ability.Move)
	return move.Cause == ability.Sacrificing
}

// replaceEntering sends the entering through the replacement loop. What an effect does may hang on choices,
// so whether the order mattered is seen only after each.
func (w *World) replaceEntering(n *Newcomer, doubts *board.Doubts) {
	pending := w.enteringRules(n, doubts)
	var sources []board.ID
	for _, r := range pending {
		if !slices.Contains(sources, r.Self) {
			sources = append(sources, r.Self)
		}
	}
	n.order = w.StatedOrder(n.ID, sources)
	// Its own choices come first, as others' effects may hang on them.
	usual := slices.Concat(n.order, []board.ID{n.ID}, sources)
	w.replace(proposal{affected: n.ID, order: usual, candidates: func() (next []candidate) {
		if len(pending) == 0 || n.Diverted != 0 {
			return nil
		}
		first := precedence(slices.MinFunc(pending, func(a, b enteringRule) int { return precedence(a) - precedence(b) }))
		if first >= 2 && w.isBarred(n.ID) { // what it is has been settled, and an event that can't happen is not replaced (614.17c)
			return nil
		}
		for _, r := range pending {
			if precedence(r) != first || slices.ContainsFunc(next, func(c candidate) bool { return c.source == r.Self }) {
				continue
			}
			next = append(next, candidate{r.Self, r.Text, func() {
				if first == devouring { // unread text of what is sacrificed may apply too
					for _, t := range w.View().UnreadEffectReach(n.ID, ability.EnteringAspect) {
						doubts.Add(t.Doubt)
					}
				}
				w.applyEntering(n, r)
				if n.Diverted == 0 {
					before := pending
					pending = w.enteringRules(n, doubts)
					w.askOrderIfItMatters(n, r, before, pending)
				}
			}})
		}
		return next
	}})
}

// askOrderIfItMatters asks for the order where it decides the result: one effect kept another
// from applying though either could have gone first, or two of them copy or change control.
func (w *World) askOrderIfItMatters(n *Newcomer, first enteringRule, before, after []enteringRule) {
	if slices.Contains(n.order, first.Self) || len(n.Results) == 0 {
		return
	}
	for _, other := range before {
		if other.Self == first.Self || other.Text == first.Text || precedence(other) != precedence(first) {
			continue
		}
		stillApplies := slices.ContainsFunc(after, func(r enteringRule) bool { return identify(r) == identify(other) })
		_, onlyTaps := other.Effect.Do.(ability.EnterTapped)
		if stillApplies && precedence(first) >= 2 || onlyTaps && slices.Contains(n.Results, "enters tapped") {
			continue
		}
		aspects := ability.StatusAspect | CounterAspects("")
		if precedence(first) < 2 {
			aspects |= ability.CopiableAspects | ability.ControlAspect
		}
		q := w.orderQuestion(n.ID, []candidate{{source: first.Self, text: first.Text}, {source: other.Self, text: other.Text}})
		q.Need = choice.Required
		_, open := w.Ask(q)
		w.CastDoubt(n.ID, aspects, open...)
	}
}

func (w *World) applyEntering(n *Newcomer, rule enteringRule) {
	n.applied, n.Source, n.Results = append(n.applied, identify(rule)), rule.Self, nil
	if rule.Effect.Once {
		w.spent = append(w.spent, rule.Timestamp)
	}
	scope := rule.Scope
	resolution := board.Resolution{Began: w.Board.Clock + 1, Sees: w.Board.Clock}
	if scope.Resolution != nil {
		resolution = *scope.Resolution
	}
	resolution.That, resolution.ThatPlayer, scope.Resolution = []board.ID{n.ID}, w.View().State(n.ID).Controller, &resolution
	if o := w.Board.Object(n.ID); rule.Self == n.ID { // 107.3m
		resolution.X, resolution.OpenX = o.X, o.OpenX
	}
	choices := len(w.Board.Object(n.ID).Choices)
	w.instructions.Follow(scope, rule.Effect.Do, resolution.ReferenceDoubts)
	for _, choice := range w.Board.Object(n.ID).Choices[choices:] {
		if words := w.describe(choice); words != "" {
			n.Results = append(n.Results, "has "+words+" chosen")
		}
		if len(choice.Who) == 1 && rule.Self == n.ID {
			w.keepOriginal(scope, choice.Who[0])
		}
	}
	cited := cite.EntersReplacement
	if _, onlyTaps := rule.Effect.Do.(ability.EnterTapped); rule.Self == n.ID && !onlyTaps &&
		!board.Mentions(rule.Text, "enters tapped unless") {
		cited = cite.EntersWithOrAs
	}
	for _, result := range n.Results {
		n.Note(rule.Self, rule.Text, result, cited)
	}
	if len(n.Results) == 0 {
		n.Note(rule.Self, rule.Text, "", cited)
	}
}

// keepOriginal locks in the values that a newcomer's static ability will copy from the object chosen for it (707.2c).
func (w *World) keepOriginal(scope board.Scope, chosen board.ID) {
	for static := range board.Own[*ability.Continuous](&w.View().State(scope.Self).Characteristics) {
		if !ability.Contains[ability.Copy](static) {
			continue
		}
		here := ability.Exists{Selector: ability.Among{Of: ability.Self{}, Filter: ability.InZone{Zones: card.Battlefield}}}
		scope.Resolution = &board.Resolution{Sees: w.Board.Clock}
		kept := &board.Effect{
			Text: scope.Ability.Text, Effect: ability.Inert{}, Scope: &scope, Original: w.View().State(chosen).Copiable,
			Duration: ability.Duration{While: here}, Step: w.StepID,
		}
		kept.Timestamp = w.Edit().Stamp()
		w.Board.Effects = append(w.Board.Effects, kept)
	}
}

// Note records one effect or rule that modified the entering.
func (n *Newcomer) Note(source board.ID, text, result string, rule cite.Rule) {
	n.entry.Applied = append(n.entry.Applied, Modification{source, text, result, rule})
}

// EnterTapped has the effect being applied say whether the newcomer enters tapped.
func (n *Newcomer) EnterTapped(source board.ID, text string, tapped bool) {
	n.Results = append(n.Results, tappedWords(tapped))
	n.tapping = append(n.tapping, board.Replacement[bool]{
		Source: source, Text: text, Class: tappedWords(tapped), Apply: func(bool) []bool { return []bool{tapped} },
	})
}

func tappedWords(tapped bool) string {
	if tapped {
		return "enters tapped"
	}
	return "enters untapped"
}

func (w *World) decideTapped(n *Newcomer) {
	tapped := n.Status.Has(card.Tapped)
	if w.Quiet {
		tapped = false
	} else if len(n.tapping) > 0 {
		var doubts board.Doubts
		outcome := Modifiable[bool]{n.ID, tapped, n.tapping, n.order, tappedWords}.Outcome(w, &doubts)
		tapped = outcome.Event
		w.CastDoubt(n.ID, ability.StatusAspect, doubts...)
		if last := outcome.Stages[len(outcome.Stages)-1]; doubts == nil &&
			slices.ContainsFunc(outcome.Stages, func(earlier board.Stage[bool]) bool { return earlier.Event != tapped }) {
			n.Note(last.Source, last.Text, "is applied last, so it decides", cite.ReplacementOrder)
		}
	}
	if o := w.Board.Object(n.ID); o.Status.Has(card.Tapped) != tapped {
		w.Edit().Edit(n.ID).Status ^= card.Tapped
	}
}

// describe puts a choice into words; none if it is open.
func (w *World) describe(c board.Choice) string {
	switch {
	case c.Open != nil:
		return ""
	case c.Kind == ability.ChooseColor:
		return c.Colors.String()
	case c.Kind == ability.ChooseNumber:
		return strconv.Itoa(c.Number)
	case c.Kind == ability.ChooseEntity && len(c.Who) > 0:
		return w.Name(c.Who[0])
	}
	return c.Subtype.String() + c.Types.String() + c.Word
}
