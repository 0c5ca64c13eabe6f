package main

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/combat"
)

func total(shares []choice.Option) (sum int) {
	for _, o := range shares {
		sum += o.Number
	}
	return sum
}

func (a asked) division() choice.Answer {
	shares := slices.Clone(a.Options)
	for i := range shares {
		shares[i].Number = a.shares[shares[i].Object]
	}
	a.shares = nil
	switch {
	case total(shares) == a.Most || a.Need == choice.Forced:
		return choice.Pick(shares...)
	case a.view.Step&(ability.FirstStrikeDamage|ability.CombatDamageStep) != 0 && a.view.Top() == nil:
		return a.combatDamage(shares)
	case slices.ContainsFunc(a.Choices, isAmount):
		return a.dealOut(shares, len(shares), func(choice.Option) int { return 1 })
	}
	for i := range shares {
		shares[i].Number = a.Most / len(shares)
	}
	shares[0].Number += a.Most - total(shares)
	return a.guess(shares...)
}

// combatDamage goes through the blockers in the order of their blocks. XMage's own player gives each lethal damage,
// whatever other creatures assign to it.
func (a asked) combatDamage(shares []choice.Option) choice.Answer {
	place := func(o choice.Option) int {
		at := slices.IndexFunc(a.blocks, func(p combat.Pair) bool {
			return p == combat.Pair{Creature: o.Object, Against: a.Source} || p == combat.Pair{Creature: a.Source, Against: o.Object}
		})
		if at < 0 {
			return len(a.blocks)
		}
		return at
	}
	source, creatures := a.view.State(a.Source), 0
	for _, o := range shares {
		if status := a.view.Object(o.Object).Status; status.Has(card.Blocking) || status.Has(card.Attacking) {
			creatures++
		}
	}
	if creatures < len(shares) && !source.Has(ability.Trample) { // it may assign its damage as though it weren't blocked
		answer, found := a.Choices.takeFirst(isYesOrNo)
		if answer == "yes" || !found && !a.game.Complete {
			shares[len(shares)-1].Number = a.Most
			return choice.Pick(shares...)
		}
	}
	ordered := slices.Clone(shares)
	slices.SortStableFunc(ordered, func(x, y choice.Option) int { return place(x) - place(y) })
	if !source.Has(ability.Trample) {
		ordered = ordered[:creatures]
	}
	for _, dealt := range a.dealOut(ordered, creatures, func(o choice.Option) int {
		if source.Has(ability.Deathtouch) {
			return 1
		}
		if !a.view.State(o.Object).Types.Has(card.Creature) {
			return a.view.Object(o.Object).Count(card.Loyalty)
		}
		return max(a.view.State(o.Object).Toughness-a.view.Object(o.Object).Damage, 0)
	}).Picked {
		shares[slices.IndexFunc(shares, func(o choice.Option) bool { return o.Object == dealt.Object })].Number = dealt.Number
	}
	return choice.Pick(shares...)
}

// dealOut gives each of the first so many shares its recorded amount, or else the usual one. The last takes what is left.
func (a asked) dealOut(shares []choice.Option, recorded int, usual func(choice.Option) int) choice.Answer {
	left := a.Most
	for i := range shares {
		share := usual(shares[i])
		if i < recorded {
			if answer, found := a.Choices.takeFirst(isAmount); found {
				share = amount(answer)
			}
		}
		shares[i].Number = min(share, left)
		if i == len(shares)-1 {
			shares[i].Number = left
		}
		left -= shares[i].Number
	}
	return choice.Pick(shares...)
}
