package main

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
)

// An asked is a question, with the queues of the player who has to answer it.
type asked struct {
	*table
	choice.Question
	*answers
	view *board.View
}

// choose answers from the record, or else as XMage's own player would.
func (t *table) choose(q choice.Question) choice.Answer {
	if q.Need == choice.Forced && (q.Kind == choice.X || q.Kind == choice.Number) { // a record has no answer to these
		return q.Unanswered()
	}
	if answer, found := t.volunteer(q); found {
		return answer
	}
	queues := t.queues[q.Player]
	a := asked{t, q, &queues, t.live.View()}
	defer func() { t.queues[q.Player] = queues }()
	switch q.Kind {
	case choice.YesOrNo:
		t.asksLater = false
		answer := a.yesOrNo()
		t.agreed = board.None
		if answer.IsYes() {
			t.agreed = q.Source
		}
		return answer
	case choice.Targets, choice.NewTarget, choice.Objects, choice.Payment, choice.Original, choice.Host, choice.Legend, choice.Party:
		return a.objects()
	case choice.Modes:
		return a.modes()
	case choice.Alternative, choice.Word, choice.Color, choice.Mana:
		return a.worded()
	case choice.Name:
		return a.cardName()
	case choice.X, choice.Number:
		return a.number()
	case choice.TriggerOrder:
		return a.triggerOrder()
	case choice.ReplacementOrder:
		return a.replacementOrder()
	case choice.Division:
		return a.division()
	case choice.Roll:
		if len(a.Dice) == 0 {
			return a.guess(choice.Option{Number: 1})
		}
		return choice.Pick(choice.Option{Number: amount(a.Dice.take(0))})
	case choice.Coin:
		if len(a.Coins) == 0 || a.abilitiesSaying("flip two coins and ignore one") > 0 { // the record does not say which is kept
			return a.guess(choice.Yes)
		}
		return yesIf(a.Coins.take(0) == "heads")
	}
	return q.Unanswered()
}

// abilitiesSaying counts the abilities with these words among the permanents of the player who is asked.
func (a asked) abilitiesSaying(words string) (count int) {
	for _, id := range a.called(a.view, "", card.Battlefield, a.Player) {
		for _, held := range a.view.State(id).Abilities {
			if strings.Contains(held.Text, words) {
				count++
			}
		}
	}
	return count
}

func yesIf(yes bool) choice.Answer {
	if yes {
		return choice.Pick(choice.Yes)
	}
	return choice.Pick(choice.No)
}

// guess answers what XMage's own player chose by taste, or chance did.
func (a asked) guess(picked ...choice.Option) choice.Answer {
	if a.game.Complete && !a.Random {
		a.unrecorded = board.Appended(a.unrecorded, a.Text)
	} else if a.guessed == "" {
		a.guessed = a.Text
	}
	return choice.Pick(picked...)
}

// words is the text of the spell or ability that asks.
func (a asked) words() string {
	text := a.Ability
	if a.Source != board.None && a.view.Object(a.Source).Zone == card.Stack {
		for _, held := range a.view.State(a.Source).Abilities {
			text += " " + held.Text
		}
	} else if top := a.view.Top(); text == "" && top != nil && top.Source == a.Source {
		text = top.Text
	}
	return strings.ToLower(text)
}

func (a asked) yesOrNo() choice.Answer {
	at := slices.IndexFunc(a.Choices, isYesOrNo)
	// Answers before it may be to questions that only XMage asks, or may show that XMage did not ask this one.
	next := at >= 0 && !slices.ContainsFunc(a.Choices[:at], a.namesObject)
	switch {
	case a.Need == choice.Forced || a.Vouches:
		if at == 0 && a.forks.take(2) == 0 && a.Choices.take(0) == "yes" {
			a.thwarted++
		}
		return yesIf(!a.Vouches && a.Unanswered().IsYes())
	case a.OfCost && a.Ability == "Prototype": // the play would have said so
		return yesIf(false)
	case at >= 0 && next == (a.forks.take(2) == 0):
		reversed := a.view.Step == ability.UntapStep && strings.Contains(a.Text, "stay tapped") // XMage asks the opposite
		reversed = reversed || strings.Contains(a.Text, "on the bottom")
		return yesIf(a.Choices.take(at) == "yes" != reversed)
	case !a.view.Played && a.Need != choice.Required:
		return a.Unanswered() // nothing is paid for the set-up
	case a.Choices.head() == noMore && a.Leads != nil:
		a.Choices.take(0)
		return yesIf(false)
	}
	if a.Targets.head() == noMore && a.Leads != nil && a.Unanswered().First() == choice.No && a.forks.take(2) == 0 {
		a.Targets.take(0)
		return yesIf(false)
	}
	a.asksLater = true
	yes := !a.game.Complete || !a.OfCost && (a.Need != choice.Required && a.Unanswered().IsYes() || a.leadsToAnswer())
	return yesIf(yes == (a.forks.take(2) == 0))
}

// namesObject reports whether an answer is the name of something in the game.
func (a asked) namesObject(answer string) bool {
	name, _, _ := strings.Cut(answer, " + ")
	return a.player(name) != board.None || len(a.called(a.view, name, card.EveryZone, board.None)) > 0
}

// leadsToAnswer reports whether a "may" would go on to pick something that the record names. XMage asks only that.
func (a asked) leadsToAnswer() bool {
	for _, answer := range slices.Concat([]string{a.Choices.head()}, a.Targets) {
		name, _, _ := strings.Cut(answer, " + ")
		if name != "" && a.Leads != nil && slices.ContainsFunc(a.called(a.view, name, card.EveryZone, board.None), func(id board.ID) bool {
			return a.Leads(choice.Yes, id)
		}) {
			return true
		}
	}
	return false
}

func (a asked) modes() choice.Answer {
	var picked []choice.Option
	for len(picked) < a.Max && len(a.Modes) > 0 {
		if a.Modes.head() == noMore {
			a.Modes.take(0)
			break
		}
		number := amount(a.Modes.head())
		var readings []choice.Option
		for i, o := range a.Options { // XMage's numbers leave out the modes that were used up, but not always those that lack targets
			if (i+1 == number || o.Number == number) && a.Allows(picked, o) {
				readings = append(readings, o)
			}
		}
		if strings.Contains(a.words(), "been chosen") {
			slices.Reverse(readings)
		}
		if len(readings) == 0 {
			break
		}
		picked = append(picked, readings[a.forks.take(len(readings))])
		a.Modes.take(0)
	}
	if len(picked) > 0 || a.Need == choice.Forced {
		return choice.Pick(picked...)
	}
	first := a.forks.take(len(a.Options))
	for _, o := range slices.Concat(a.Options[first:], a.Options[:first]) {
		if len(picked) < max(a.Min, 1) {
			picked = append(picked, o)
		}
	}
	return choice.Pick(picked...)
}

func (a asked) number() choice.Answer {
	switch {
	case a.Need == choice.Optional && a.view.Played && a.forks.take(2) == 1:
		return a.Unanswered()
	case a.Kind == choice.X && !a.view.Played: // a permanent of the set-up was never cast
		return choice.Pick(choice.Option{})
	}
	if total, found := a.countersToMove(); found {
		return choice.Pick(choice.Option{Number: total})
	}
	if answer, found := a.Choices.takeFirst(isAmount); found {
		return choice.Pick(choice.Option{Number: amount(answer)})
	}
	if value, found := a.valueToPitch(); found {
		return choice.Pick(choice.Option{Number: value})
	}
	if a.Kind != choice.X || a.game.Complete || a.intent.source != a.Source {
		return a.guess(choice.Option{})
	}
	if a.mostX < 0 {
		a.mostX = spareMana(a.view, a.Player)
	}
	return choice.Pick(choice.Option{Number: min(a.mostX, a.Most)})
}

// valueToPitch is the mana value of the card that the record exiles from a hand, where XMage takes X from it.
func (a asked) valueToPitch() (value int, found bool) {
	cards := a.called(a.view, a.Choices.head(), card.Hand, a.Player)
	if a.Kind != choice.X || len(cards) == 0 || !strings.Contains(a.words(), "mana value x") {
		return 0, false
	}
	return a.view.State(cards[0]).ManaValue, true
}

func (a asked) cardName() choice.Answer {
	for _, q := range []*queue{&a.Choices, &a.Targets} {
		for i, answer := range *q {
			if c, face, found := a.cards.Lookup(answer); found {
				q.take(i)
				return choice.Pick(choice.Option{Label: c.Faces[face].Name})
			}
		}
	}
	if len(a.Options) > 0 {
		return a.guess(a.Options[0])
	}
	return a.Unanswered()
}
