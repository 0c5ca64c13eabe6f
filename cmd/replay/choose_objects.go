package main

import (
	"maps"
	"slices"
	"strings"

	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
)

// objects answers a question about objects or players. XMage takes a target from the play or from "targets",
// and anything else from either queue, as the author of the card's class saw fit.
func (a asked) objects() choice.Answer {
	if a.declines() {
		return choice.Pick()
	}
	queues := []*queue{&a.Choices, &a.Targets}
	switch {
	case a.Kind == choice.Targets && a.intent.player == a.Player && a.fitIn(a.intent.targets, nil) >= 0:
		queues = []*queue{&a.intent.targets, &a.Targets}
	case a.Kind == choice.Targets:
		queues = []*queue{&a.Targets}
	case a.fitIn(a.Targets, nil) >= 0 && a.fitIn(a.Choices, nil) >= 0:
		inLibrary := a.view.Object(a.Options[0].Object).Zone == card.Library
		targetsFirst := a.Kind == choice.NewTarget || a.fitIn(a.Choices, nil) > 0 || inLibrary
		if targetsFirst == (a.forks.take(2) == 0) {
			slices.Reverse(queues)
		}
	}
	if a.Need == choice.Forced || a.Min == 0 {
		if slices.ContainsFunc(queues, func(q *queue) bool { return a.fitIn(*q, nil) >= 0 }) && a.forks.take(2) == 1 {
			return choice.Pick() // the answer is for a later question
		}
	}
	var picked []choice.Option
	ended := false
	for _, q := range queues {
		if len(picked) == 0 && !ended || len(picked) < a.Min || a.Kind == choice.Payment && a.Min == 0 {
			picked, ended = a.pickFrom(q, picked)
		}
	}
	if a.Kind == choice.Payment && a.Min == 0 && isAmount(a.Choices.head()) && amount(a.Choices.head()) == len(picked) {
		a.Choices.take(0) // XMage asks how many first
	}
	if a.asksLater && a.agreed == a.Source && len(picked) == a.Max && a.Choices.head() == "yes" && a.forks.take(2) == 0 {
		a.Choices.take(0)
	}
	a.asksLater = false
	if !ended && a.Kind == choice.Objects && strings.Contains(a.words(), "cast") {
		picked = a.moreToCast(picked)
	}
	if a.Need == choice.Forced || len(picked) >= a.Min && (len(picked) > 0 || ended) {
		return choice.Pick(picked...)
	}
	return a.byTaste(picked)
}

// moreToCast adds the cards for which the record has only a "yes": XMage asks about each spell in turn, and names no last one.
func (a asked) moreToCast(picked []choice.Option) []choice.Option {
	for _, o := range a.Options {
		if len(picked) == a.Max || len(picked) == 0 || choice.IndexOf(picked, o) >= 0 || !a.Allows(picked, o) {
			continue
		}
		if !isYesOrNo(a.Choices.head()) || a.forks.take(2) == 1 {
			break
		}
		if a.Choices.take(0) == "no" {
			if a.Choices.head() == "no" && a.forks.take(2) == 1 { // it has asked about the spell, and then whether to go on
				a.Choices.take(0)
			}
			break
		}
		if named, found := a.optionCalled(a.Choices.head(), picked); found {
			a.Choices.take(0)
			o = named
		}
		picked = append(picked, o)
	}
	return picked
}

// declines takes the "yes" or "no" with which XMage asks first whether to pick anything, and reports whether it is "no".
func (a asked) declines() bool {
	at := slices.IndexFunc(a.Choices, isYesOrNo)
	if a.Min > 0 || at < 0 || a.Kind == choice.Targets || a.Need == choice.Forced {
		return false
	}
	likely := (a.Kind == choice.NewTarget || a.Kind == choice.Original) && !slices.ContainsFunc(a.Choices[:at], a.namesObject)
	return likely == (a.forks.take(2) == 0) && a.Choices.take(at) == "no"
}

// pickFrom takes answers from a queue until there are enough, none fits, or it says that there are no more.
func (a asked) pickFrom(q *queue, picked []choice.Option) (all []choice.Option, ended bool) {
	for from := 0; len(picked) < a.Max; {
		if from < len(*q) && (*q)[from] == noMore && len(picked) >= a.Min && len(picked) < len(a.Options) {
			q.take(from)
			return picked, true
		}
		at := a.fitIn(*q, picked)
		if at < 0 || len(picked) > 0 && len(picked) >= a.Min && (at != from || a.forks.take(2) == 1) {
			break
		}
		var rest []string
		for name := range strings.SplitSeq((*q)[at], " + ") {
			if o, found := a.optionCalled(name, picked); found && len(picked) < a.Max {
				o = a.orNamesake(o, name, picked)
				picked = append(picked, o)
				a.noteShare(o, name)
				a.lastNamed = name
			} else {
				rest = append(rest, name)
			}
		}
		from = at
		if len(rest) > 0 { // they are for the next target
			*q = slices.Concat((*q)[:at], []string{strings.Join(rest, " + ")}, (*q)[at+1:])
			break
		}
		q.take(at)
	}
	return picked, false
}

// orNamesake is o, or in another reading the first option of that name which is another player's or differs in being tapped.
func (a asked) orNamesake(o choice.Option, name string, picked []choice.Option) choice.Option {
	tapped := func(o choice.Option) bool { return a.view.Object(o.Object).Status.Has(card.Tapped) }
	a.Options = slices.DeleteFunc(slices.Clone(a.Options), func(other choice.Option) bool {
		return a.alikeOptions(o, other) && tapped(o) == tapped(other)
	})
	if other, found := a.optionCalled(name, picked); found && a.forks.take(2) == 1 {
		return other
	}
	return o
}

func (a asked) noteShare(o choice.Option, answer string) {
	if _, share := cutShare(answer); share > 0 {
		shares := map[board.ID]int{}
		maps.Copy(shares, a.shares)
		shares[o.Object] = share
		a.shares = shares
	}
}

// fitIn is the index of the first answer that names an option, or -1.
func (a asked) fitIn(q queue, picked []choice.Option) int {
	return slices.IndexFunc(q, func(answer string) bool {
		return slices.ContainsFunc(strings.Split(answer, " + "), func(name string) bool {
			_, found := a.optionCalled(name, picked)
			return found
		})
	})
}

func (a asked) optionCalled(answer string, picked []choice.Option) (choice.Option, bool) {
	name, _ := cutShare(answer)
	if isYesOrNo(name) || name == noMore || isAmount(name) {
		return choice.Option{}, false
	}
	text, isAbility := strings.CutPrefix(name, "stack ability (")
	for _, o := range a.Options {
		var fits bool
		if item := a.view.Item(o.Item); item != nil && !item.IsSpell() {
			fits = a.wordings.likeness(text, o.Text, nameOf(a.view, o.Object)) >= leastLikeness && (isAbility || !a.namesObject(name))
		} else {
			fits = a.isCalled(a.view, o.Object, spellName(name))
		}
		if fits && choice.IndexOf(picked, o) < 0 && a.Allows(picked, o) {
			return o, true
		}
	}
	return choice.Option{}, false
}

// byTaste picks what the record leaves out. In a complete record that means nothing, or one of several that are alike.
func (a asked) byTaste(picked []choice.Option) choice.Answer {
	wanted := a.Min
	switch {
	case a.Kind == choice.NewTarget || a.Kind == choice.Payment || a.Kind == choice.Host:
	case a.Kind == choice.Objects && a.agreed == a.Source && a.game.Complete && (len(a.Targets) == 0 || strings.Contains(a.words(), "cast")):
		wanted = max(a.Min, 1)
	case !a.game.Complete && a.Kind == choice.Objects:
		wanted = a.Max
	case !a.game.Complete:
		wanted = max(a.Min, 1)
	}
	if a.Min == 0 && len(a.Options) > 0 && a.forks.take(2) == 1 {
		wanted = 1 - min(wanted, 1)
	}
	options := slices.Clone(a.Options)
	slices.SortStableFunc(options, func(x, y choice.Option) int { return a.appeal(y) - a.appeal(x) })
	kinds := slices.CompactFunc(slices.Clone(options), a.alikeOptions)
	if wanted > len(picked) && len(kinds) > 1 {
		const few = 3
		options = slices.Insert(options, 0, kinds[a.forks.take(min(len(kinds), few))])
	}
	had := len(picked)
	for _, o := range options {
		if len(picked) < wanted && choice.IndexOf(picked, o) < 0 && a.Allows(picked, o) {
			picked = append(picked, o)
		}
	}
	if len(picked) > had && (len(kinds) > 1 || len(picked) < a.Max) && len(picked) < len(a.Options) {
		return a.guess(picked...)
	}
	return choice.Pick(picked...)
}

func (a asked) alikeOptions(x, y choice.Option) bool {
	return x.Text == y.Text && nameOf(a.view, x.Object) == nameOf(a.view, y.Object) &&
		holder(a.view, a.view.Object(x.Object)) == holder(a.view, a.view.Object(y.Object))
}

// harms is words by which XMage's own player would know an effect for one to aim at an opponent.
var harms = []string{
	"damage", "destroy", "exile target", "exile up to", "exile another target", "counter target", "loses", "discards",
	"sacrifices", "gets -", "-1/-1", "tap target", "can't", "gain control", "owner's hand", "mills", "opponent",
}

// appeal ranks an option as XMage's own player roughly does: harm goes to an opponent and help to oneself, the
// best card is the one to get or to hit, and the least is the one to give up.
func (a asked) appeal(o choice.Option) int {
	const side = 1000
	own := o.Object == a.Player
	worth := side / 10
	if !a.view.IsPlayer(o.Object) {
		state := a.view.State(o.Object)
		own, worth = holder(a.view, a.view.Object(o.Object)) == a.Player, state.ManaValue
		if !state.Types.Has(card.Land) {
			worth++
		}
	}
	text := strings.ReplaceAll(a.words(), "untap target", "")
	says := func(word string) bool { return strings.Contains(text, word) }
	harmful := slices.ContainsFunc(harms, says) && !says("prevent")
	if a.Kind != choice.Targets {
		harmful = a.Kind == choice.Payment || says("sacrifice") || says("discard")
		harmful = harmful && a.view.Object(o.Object).Zone&(card.Battlefield|card.Hand) != 0
	}
	switch {
	case o.Object == a.Source:
		return -side
	case own && harmful:
		return -worth
	case own != harmful:
		return side + worth
	}
	return worth
}
