package main

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/catalog"
	"moonglass/rules/choice"
)

// worded answers a question whose options are words, colors or mana.
func (a asked) worded() choice.Answer {
	if a.OfCost && a.Kind == choice.Alternative {
		return a.wayToCast()
	}
	named := func(o choice.Option) bool { return o.Mana.String() == a.intent.mana }
	if at := slices.IndexFunc(a.Options, named); at >= 0 && a.Kind == choice.Mana {
		return choice.Pick(a.Options[at])
	}
	for i, answer := range a.Choices {
		if o, found := a.optionWorded(i, answer); found {
			return choice.Pick(o)
		}
	}
	if a.Kind == choice.Alternative && isWayToCast(a.lastNamed) {
		a.Choices, a.lastNamed = slices.Concat(queue{a.lastNamed}, a.Choices), ""
		if o, found := a.optionWorded(0, a.Choices[0]); found {
			return choice.Pick(o)
		}
		a.Choices.take(0)
	}
	if o, found := a.counterByAmounts(); found {
		return choice.Pick(o)
	}
	if o, found := a.manaByAmounts(); found {
		return choice.Pick(o)
	}
	if a.Need == choice.Forced || len(a.Options) == 0 {
		return a.Unanswered()
	}
	// XMage asks for one of two things with a yes or a no.
	if at := slices.IndexFunc(a.Choices, isYesOrNo); at >= 0 && len(a.Options) == 2 && a.Kind != choice.Mana && a.forks.take(2) == 0 {
		if (a.Choices.take(at) == "yes") == (a.forks.take(2) == 0) {
			return choice.Pick(a.Options[0])
		}
		return choice.Pick(a.Options[1])
	}
	const few = 5
	return a.guess(a.Options[a.forks.take(min(len(a.Options), few))])
}

// optionWorded finds the option that the i-th choice means, and takes that choice.
func (a asked) optionWorded(i int, answer string) (choice.Option, bool) {
	color, isColor := card.ParseColor(answer)
	var mana card.Mana
	colors := 0
	for ; a.Kind == choice.Mana && i+colors < len(a.Choices) && colors < a.Options[0].Mana.Total(); colors++ {
		one, found := card.ParseColor(a.Choices[i+colors])
		if !found {
			break
		}
		for manaType := range mana {
			if card.ManaType(manaType).Set() == one.Mana() {
				mana[manaType]++
			}
		}
	}
	if at := slices.IndexFunc(a.Options, func(o choice.Option) bool { return o.Mana == mana }); at >= 0 && colors > 1 {
		a.Choices = slices.Concat(a.Choices[:i], a.Choices[i+colors:])
		return a.Options[at], true
	}
	words := catalog.Fold(spellName(answer))
	if strings.HasPrefix(answer, "Cast fused ") {
		words = "fused"
	}
	for _, fits := range []func(choice.Option) bool{
		func(o choice.Option) bool { return isColor && (o.Color == color || o.Mana.Types() == color.Mana()) },
		func(o choice.Option) bool { return catalog.Fold(o.Label) == words },
		func(o choice.Option) bool {
			return a.Kind == choice.Alternative && !isYesOrNo(answer) && len(words) > 1 && board.Mentions(o.Label, words)
		},
		func(o choice.Option) bool { // "a 2/2 artifact creature with flying"
			size, _, _ := strings.Cut(strings.TrimPrefix(answer, "a "), " ")
			return strings.Contains(size, "/") && strings.Contains(o.Label, size)
		},
	} {
		if at := slices.IndexFunc(a.Options, fits); at >= 0 {
			a.Choices.take(i)
			return a.Options[at], true
		}
	}
	return choice.Option{}, false
}

// manaByAmounts reads mana in any combination of colors, which XMage asks for as an amount of each in turn.
func (a asked) manaByAmounts() (choice.Option, bool) {
	var offered card.ManaTypes
	for _, o := range a.Options {
		offered |= o.Mana.Types()
	}
	var mana card.Mana
	choices := a.Choices
	for manaType := range mana {
		if offered&card.ManaType(manaType).Set() != 0 && isAmount(choices.head()) {
			mana[manaType] = amount(choices.take(0))
		}
	}
	at := slices.IndexFunc(a.Options, func(o choice.Option) bool { return o.Mana == mana })
	if at < 0 || len(a.Options) < 2 || mana.Total() < 2 && len(a.Choices)-len(choices) < 2 {
		return choice.Option{}, false
	}
	a.Choices = choices
	return a.Options[at], true
}

func isWayToCast(answer string) bool {
	return strings.HasPrefix(answer, "Cast ") || strings.HasPrefix(answer, "Play ") || strings.HasPrefix(answer, "Without paying")
}

// wayToCast picks a face, a permission or an alternative cost by the words that it shares with the answer.
func (a asked) wayToCast() choice.Answer {
	// XMage names a permission by its source, and the one that the rules give by the card itself.
	named := func(o choice.Option) bool { return a.isCalled(a.view, cmp.Or(o.Object, a.Source), a.Choices.head()) }
	if at := slices.IndexFunc(a.Options, named); at >= 0 && (a.Need != choice.Forced || a.forks.take(2) == 0) {
		a.Choices.take(0)
		return choice.Pick(a.Options[at])
	}
	if a.Need == choice.Forced && (!isWayToCast(a.Choices.head()) || a.forks.take(2) == 1) {
		return a.Unanswered()
	}
	answer, found := a.Choices.takeFirst(isWayToCast)
	switch {
	case !found:
		others := slices.DeleteFunc(slices.Clone(a.Options), func(o choice.Option) bool { return slices.Contains(a.Usual, o) })
		options := slices.Concat(a.Usual, others)
		return choice.Pick(options[a.forks.take(len(options))])
	case strings.HasPrefix(answer, "Cast with no"):
		return choice.Pick(a.Options[0])
	}
	shared := func(o choice.Option) (n int) {
		text := catalog.Fold(o.Label + " " + o.Text + " " + nameOf(a.view, o.Object))
		for word := range strings.FieldsSeq(catalog.Fold(strings.NewReplacer("(source:", "", ",", "", ":", "").Replace(answer))) {
			if word != "cast" && word != "with" && word != "cost" && strings.Contains(text, word) {
				n += 2
			}
		}
		if o.Number > 1 && !strings.HasPrefix(answer, "Cast ") || strings.HasPrefix(answer, "Cast with") && o.Number > 1 {
			n++
		}
		return n
	}
	return choice.Pick(slices.MaxFunc(a.Options, func(x, y choice.Option) int { return shared(x) - shared(y) }))
}

// firstNamed takes the first choice that begins the text of one of options or the name of its source, and gives that one's index.
func (a asked) firstNamed(options []choice.Option) (int, bool) {
	for i, answer := range a.Choices {
		if isYesOrNo(answer) || isAmount(answer) || answer == noMore {
			continue
		}
		best, most := 0, 0
		for at, o := range options {
			source := nameOf(a.view, o.Object)
			likeness := a.wordings.likeness(answer, o.Text, source)
			if item := a.view.Item(o.Item); item != nil && item.Trigger != nil {
				likeness = max(likeness, a.wordings.likeness(answer, item.Trigger.Triggered.Text, source))
			}
			begins := len(answer) > 1 && strings.HasPrefix(catalog.Fold(source), catalog.Fold(answer))
			if begins || o.Object != board.None && a.isCalled(a.view, o.Object, answer) {
				likeness = perfect
			} else if !strings.HasPrefix(answer, "When") && !strings.HasPrefix(answer, "At ") && likeness < perfect-1 {
				likeness = 0
			}
			if likeness > most {
				best, most = at, likeness
			}
		}
		certain, likely := i == 0 && most == perfect && !a.namesObject(answer), i == 0 || a.game.Complete
		if a.Need == choice.Forced { // the order can't show, so the answer is only taken out of the way
			if i > 0 || most < fair {
				break
			}
			likely = false
		}
		if most >= leastLikeness/2 && (certain || likely == (a.forks.take(2) == 0)) {
			a.Choices.take(i)
			return best, true
		}
	}
	return 0, false
}

// triggerOrder has the trigger that is named go on the stack first, and so resolve last.
func (a asked) triggerOrder() choice.Answer {
	left := slices.Clone(a.Options)
	var order []choice.Option
	for len(left) > 0 {
		at := 0
		if len(left) > 1 {
			var named bool
			at, named = a.firstNamed(left)
			if !named {
				if a.Need == choice.Forced {
					break
				}
				at = a.forks.take(2)
				if !a.game.Complete { // XMage took its own first, which the record does not tell
					a.guess()
				}
			}
		}
		order = slices.Insert(order, 0, left[at])
		left = slices.Delete(left, at, at+1)
	}
	return choice.Pick(order...)
}

func (a asked) replacementOrder() choice.Answer {
	at, named := a.firstNamed(a.Options)
	if !named && a.Min == 0 {
		return a.Unanswered()
	}
	return choice.Pick(a.Options[at])
}
