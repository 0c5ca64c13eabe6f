package explain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/mana"
	"moonglass/rules/scenario"
)

// CanPay tells whether a player can pay a cost, and how. With the name of a card, restricted mana is
// judged for casting it, and an empty cost stands for its total cost (601.2f). Without, restricted mana is not used.
func (n *Narrator) CanPay(player board.ID, cost card.Cost, forCard string) (told Payment, err error) {
	defer Recover(func(fault Caveat) { err = errors.New(fault.Text) })
	analysis, spell, purpose, doubts := n.mana, board.None, "", n.leftOut()
	if forCard != "" {
		casting, id, err := n.game.Spell(player, forCard)
		if err != nil {
			return told, err
		}
		analysis, spell, purpose = mana.Analyze(casting.View), id, " for "+casting.State(id).Name
		if len(cost) == 0 && len(casting.State(id).Cost) == 0 {
			return told, fmt.Errorf("%s has no mana cost, and so none that can be paid (%s)", casting.State(id).Name,
				n.RuleNumber(cite.NoManaCost))
		}
		if len(cost) == 0 {
			step := scenario.Step{Verb: scenario.Casts, Player: n.game.Ref(player).Player, Names: []string{forCard}}
			priced := n.game.Try(step, 0)
			cost = priced.Total.Mana
			if len(priced.Total.Parts) == 0 {
				cost = casting.State(id).Cost
			}
			doubts.Add(priced.Doubts...)
		}
	}
	payment := analysis.CanPay(player, cost, spell)
	for _, d := range payment.Doubts {
		if d.Source == spell && spell != board.None { // it is on no board that the judge has
			d.Source, d.Text = board.None, forCard+": "+d.Text
		}
		doubts.Add(d)
	}
	told = Payment{Possible: payment.Possible, Caveats: n.Caveats(doubts)}
	who, what := n.short(player), board.TotalCost{Mana: cost}.String()+purpose
	switch {
	case payment.Possible:
		told.Text, told.Steps = fmt.Sprintf("Yes: %s can pay %s.", who, what), n.way(payment, cost)
	case payment.Doubts.Unsure():
		told.Text = fmt.Sprintf("No way was found for %s to pay %s.", who, what)
	default:
		told.Text = fmt.Sprintf("No: %s can't pay %s.", who, what)
	}
	return told, nil
}

// AnswerPayment is [Narrator.CanPay] as an answer.
func (n *Narrator) AnswerPayment(player board.ID, cost card.Cost, forCard string) Answer {
	payment, err := n.CanPay(player, cost, forCard)
	if err != nil {
		return Answer{}
	}
	_, text, _ := strings.Cut(payment.Text, ": ")
	question := "Can " + n.short(player) + " pay " + cost.String() + "?"
	told := Answer{Text: cmp.Or(text, payment.Text), Question: question, Caveats: payment.Caveats}
	if payment.Possible {
		taps := each(payment.Steps[:max(len(payment.Steps)-1, 0)], func(l Line) string { return uncapital(strings.TrimSuffix(l.Text, ".")) })
		why := either(len(taps) == 0, "the mana pool and life are enough", n.short(player)+" can "+strings.Join(taps, ", then "))
		why = either(len(taps) > maxListed, "there are enough sources", why)
		return n.explained(told, []reason{because(expected, 0, cite.ManaAbilitiesWhileCasting, why)})
	}
	why := fmt.Sprintf("%s can make %d mana at most", n.short(player), n.Available(player).Total)
	if n.Available(player).Total == 0 {
		why = n.short(player) + " can make no mana that could pay it"
	} else if n.Available(player).Total >= cost.Value() {
		why = "not enough of " + possessive(n.short(player)) + " mana is of the right type and free to be spent on it"
	}
	return n.explained(told, []reason{because(notable, 0, cite.PayingInFull, why)})
}

func (n *Narrator) way(payment mana.Payment, cost card.Cost) []Line {
	steps := each(payment.Activations, n.activation)
	var with []string
	if spent := spentMana(payment.Spent); spent.Total() > 0 {
		with = append(with, spent.String())
	}
	if payment.Life > 0 {
		with = append(with, fmt.Sprintf("%d life", payment.Life))
	}
	if len(with) == 0 {
		return steps
	}
	last := Line{Text: "Pay " + cost.String() + " with " + and(with) + "."}
	if pooled := spentMana(those(payment.Spent, func(s mana.Spent) bool { return s.Pooled })); pooled.Total() > 0 {
		last.Text += " The mana pool holds " + pooled.String() + " of that already."
	}
	if payment.Life > 0 {
		last.Rule = n.RuleNumber(cite.PhyrexianMana)
	}
	return append(steps, last)
}

func (n *Narrator) activation(a mana.Activation) Line {
	if n.Now.IsPlayer(a.Source) {
		return Line{Text: "Add " + manaOr(a.Flow.Total, "no mana") + " by the effect " + quote(a.Held.Text) + ".",
			Rule: n.RuleNumber(cite.ActionAtLaterTime)}
	}
	text := "Activate " + n.short(a.Source)
	if a.Taps {
		text = "Tap " + n.short(a.Source)
	}
	text += " for " + manaOr(a.Flow.Total, "no mana")
	var costs []string
	if spent := spentMana(a.Spent); spent.Total() > 0 {
		costs = append(costs, "paying "+spent.String())
	}
	if len(a.Flow.Paid) > 0 {
		costs = append(costs, "using "+n.list(a.Flow.Paid))
	}
	if slices.ContainsFunc(a.Held.Activated, func(a *ability.Activated) bool { return len(a.Cost.Other) > 0 }) {
		price, _, _ := strings.Cut(a.Held.Text, ":")
		costs = append(costs, "at the cost "+quote(price))
	}
	if others := modifiers(a.Flow); len(others) > 0 {
		costs = append(costs, "counting "+n.list(others))
	}
	return Line{Text: strings.Join(slices.Insert(costs, 0, text), ", ") + "."}
}

func spentMana(spent []mana.Spent) (total card.Mana) {
	for _, s := range spent {
		total[s.Type] += s.Count
	}
	return total
}

// Available is how much mana a player can have at once, from their pool and the abilities that they can activate now.
func (n *Narrator) Available(player board.ID) (supply mana.Supply) {
	defer Recover(func(fault Caveat) { supply.Doubts = board.Doubts{{Kind: board.TooComplex, Text: fault.Text}} })
	return n.mana.Available(player)
}
