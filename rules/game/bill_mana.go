package game

import (
	"cmp"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/cost"
	"moonglass/rules/event"
	"moonglass/rules/mana"
	"moonglass/rules/topic"
)

// chooseHelpers asks what is tapped or exiled in place of mana.
func (b *bill) chooseHelpers(total card.Cost) []cost.Helper {
	if len(b.Paying) == 0 && !b.spending.actual || b.Refused() {
		return nil
	}
	all := cost.Helpers(b.View().View, &b.Proposal, &b.record.Total.Doubts)
	if len(all) == 0 {
		return nil
	}
	q := choice.Question{Kind: choice.Payment, OfCost: true, Player: b.player, Source: b.source, Max: len(all), Need: choice.Optional}
	q.Text = "What pays by " + string(all[0].Keyword) + "?"
	for _, h := range all {
		q.Options = append(q.Options, b.Options([]board.ID{h.ID})...)
	}
	answer, _ := b.Ask(q)
	chosen := slices.DeleteFunc(all, func(h cost.Helper) bool { return !slices.Contains(answer.Objects(), h.ID) })
	if _, unused := cost.Cover(total, chosen); len(unused) > 0 && !b.record.Total.Doubts.Unsure() {
		reason := "its total cost of " + b.record.Total.String() + " leaves nothing for " + b.Name(unused[0].ID) + " to pay"
		b.refuse(board.Obstacle{Reason: reason, Rule: cite.PayingTotalCost})
	}
	return chosen
}

// payMana pays what the helpers leave of the total (601.2g), and gives the helpers that it took.
// Unless the player really spends mana, that is only recorded.
func (b *bill) payMana(helpers []cost.Helper) []cost.Helper {
	b.record.Owed, _ = cost.Cover(b.record.Total.Mana, helpers)
	b.payOwedWithLife()
	b.record.Shown = len(b.record.Owed) == 0
	sought := b.Quote != nil && b.Quote.Mana
	if !b.spending.actual && !sought || b.Quote != nil && !sought {
		return helpers
	}
	if b.spending.planned == nil {
		var payment mana.Payment
		payment, helpers = b.findPayment(helpers)
		if !payment.Possible && b.Spell && event.HasOwn[ability.Assist](b.View().State(b.source)) {
			payment = b.findAssisted(payment, helpers)
		}
		if b.Quote != nil {
			b.Quote.Payment = payment
		}
		if !payment.Possible { // its pool may hold more
			payment.Doubts.Add(b.View().Doubts(b.player, ability.ManaAspect).OfKind(board.UnreadText)...)
		}
		b.doubt(payment.Doubts)
		if b.Spell && !sought { // it may have been free
			payment.Doubts.Add(cost.UnreadPermits(b.View().View, b.source, b.player).About(topic.FreeCast)...)
		}
		if !sought {
			b.CastDoubtOnAll(ability.StatusAspect|ability.ManaAspect, payment.Doubts.OfKind(board.UnreadText)...)
		}
		if unsure := b.record.Total.Doubts; !sought && unsure.Unsure() { // other sources may have been tapped
			b.doubt(unsure)
			b.CastDoubtOnAll(ability.StatusAspect|ability.ManaAspect, unsure...)
			if !payment.Possible { // the true cost may be lower
				return helpers
			}
		}
		if !payment.Possible {
			b.refuse(board.Obstacle{Reason: "there is no way to pay " + b.record.Total.String(), Rule: cite.PayingTotalCost})
		}
		if b.Refused() || sought {
			return helpers
		}
		b.makeMana(b.player, payment, b.spending.sources)
		b.Resolver, b.spending.planned = b.r.Scope, payment.Spent
		b.record.Total.Life, b.WithLife = b.record.Total.Life+payment.Life, b.WithLife+payment.Life/2
	}
	var paid bool
	b.record.Mana, paid = b.takeFromPool(b.player, b.spending.planned)
	if !paid {
		b.refuse(board.Obstacle{Reason: "the mana that was made does not pay " + b.record.Total.String(), Rule: cite.PayingTotalCost})
	}
	b.record.Shown = true
	return helpers
}

// payOwedWithLife has the rest of the life that the player pays stand in for mana, where an effect allows that.
func (b *bill) payOwedWithLife() {
	left := b.Life - b.record.Total.Life - b.lifeOfParts()
	if left <= 0 {
		return
	}
	for rule := range board.Rules[ability.LifeForMana](b.View().View, &b.record.Total.Doubts) {
		b.record.Owed = slices.DeleteFunc(slices.Clone(b.record.Owed), func(symbol card.Symbol) bool {
			pays := left >= 2 && symbol.Types&rule.Effect.Types != 0 && rule.Covers(ability.You{}, b.player)
			if pays {
				left, b.record.Total.Life = left-2, b.record.Total.Life+2
			}
			return pays
		})
	}
	b.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle {
		doubts.Add(b.record.Total.Doubts...)
		if left > 0 {
			return board.Obstacle{Reason: "its cost does not take that much life", Rule: cite.PayingTotalCost}
		}
		return b.payer(v, doubts).Life(b.Life)
	})
}

// findPayment seeks a way to pay the mana. If the player named no helpers and mana alone won't do, it takes as few as it needs.
func (b *bill) findPayment(helpers []cost.Helper) (mana.Payment, []cost.Helper) {
	v := b.View().View
	analysis := mana.Analyze(v)
	payment := analysis.Plan(b.request(helpers))
	if payment.Possible || len(helpers) > 0 {
		return b.withinMinimum(analysis, payment), helpers
	}
	all := cost.Helpers(v, &b.Proposal, &payment.Doubts)
	needed := b.record.Total.Mana.Colors()
	rank := func(h cost.Helper) int {
		return 2*oneIf(len(analysis.Source(h.ID).TapsFor) > 0) + oneIf(h.Colors&needed == 0)
	}
	slices.SortStableFunc(all, func(a, b cost.Helper) int { return cmp.Compare(rank(a), rank(b)) })
	for _, h := range all {
		owed, unused := cost.Cover(b.record.Total.Mana, board.Appended(helpers, h))
		if len(unused) > 0 {
			continue
		}
		helpers, b.record.Owed = append(helpers, h), owed
		if helped := analysis.Plan(b.request(helpers)); helped.Possible {
			return helped, helpers
		}
	}
	return payment, nil
}

// findAssisted seeks a payment in which another player pays as little of the generic mana as will do (702.132a), and has them pay it.
func (b *bill) findAssisted(alone mana.Payment, helpers []cost.Helper) mana.Payment {
	owed := b.record.Owed
	for share := 1; len(owed) > 0 && owed[0].Types == 0 && share <= owed[0].Generic; share++ {
		b.record.Owed = slices.Concat(card.Cost{{Generic: owed[0].Generic - share}}, owed[1:])
		payment, part := mana.Analyze(b.View().View).Plan(b.request(helpers)), card.Cost{{Generic: share}}
		if !payment.Possible {
			continue
		}
		for _, other := range b.Board.Players() {
			if other != b.player && b.planOther(other, part, spending{}).Possible &&
				(b.Quote != nil || b.Confirm(other, b.source, "Does "+b.Name(other)+" assist with "+part.String()+"?", true) &&
					b.spendOther(other, part, spending{})) {
				return payment
			}
		}
		break
	}
	b.record.Owed = owed
	return alone
}

// withinMinimum plans anew a payment that uses life for Phyrexian symbols, which may change the total (601.2b, 601.2f).
func (b *bill) withinMinimum(analysis *mana.Analysis, payment mana.Payment) mana.Payment {
	proposal := b.Proposal
	proposal.WithLife += payment.Life / 2
	if payment.Life == 0 || phyrexian(b.record.Owed) == 0 {
		return payment
	}
	total := cost.Total(b.View().View, &proposal)
	if total.Mana.Value() == b.record.Total.Mana.Value()-payment.Life/2 {
		return payment
	}
	b.Proposal, b.record.Total, b.record.Owed = proposal, total, total.Mana
	return b.withinMinimum(analysis, analysis.Plan(b.request(nil)))
}

// request asks for the mana that is owed, from the sources that the other costs leave free.
func (b *bill) request(helpers []cost.Helper) mana.Request {
	tapped, moved := b.taken(ability.Tap{}), b.taken(ability.Move{})
	for _, h := range helpers {
		tapped = append(tapped, h.ID)
	}
	request := mana.Request{Player: b.player, Cost: b.record.Owed, Life: b.record.Total.Life + b.lifeOfParts()}
	for _, item := range b.Items {
		request.Written = slices.Concat(request.Written, item.Mana)
	}
	request.Tapped, request.Moved = tapped, moved
	request.Usable = func(id board.ID, a *ability.Activated) bool {
		isTapped, leaves := slices.Contains(tapped, id), slices.ContainsFunc(a.Cost.Other, ability.MovesSelf)
		return b.spending.allows(id) && !(isTapped && a.Cost.Tap) && !(leaves && (isTapped || slices.Contains(moved, id)))
	}
	switch {
	case b.Spell:
		request.Spell = b.source
	case b.Kind != 0:
		request.Source, request.Other = b.source, b.Keyword == "equip" || b.Keyword == "power-up"
	default:
		request.Other = true
	}
	return request
}

// payHelpers taps or exiles them (702.51a, 702.66a).
func (b *bill) payHelpers(helpers []cost.Helper) {
	for len(helpers) > 0 {
		first := helpers[0]
		var ids []board.ID
		helpers = slices.DeleteFunc(slices.Clone(helpers), func(h cost.Helper) bool {
			if h.Keyword == first.Keyword {
				ids = append(ids, h.ID)
			}
			return h.Keyword == first.Keyword
		})
		b.record.Paid = append(b.record.Paid, board.PaidCost{Keyword: first.Keyword, Times: 1, With: ids})
		if !first.Exile {
			b.Tap(ids...)
			continue
		}
		b.r.PayWith(ability.Move{To: card.Exile}, ids)
		b.r.Paid = append(b.r.Paid, ids...)
	}
}
