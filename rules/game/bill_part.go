package game

import (
	"fmt"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/cost"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

// A part is one instruction of a cost, with the objects that were chosen for it.
type part struct {
	do     ability.Action
	picks  bool
	chosen []board.ID
	open   board.Doubts // nobody has said which
}

// chooseParts decides how each cost other than mana will be paid, and refuses one that can't be (601.2b, 118.3).
func (b *bill) chooseParts() {
	for i := 0; i < len(b.Items) && !b.Refused(); i++ {
		for _, action := range b.Items[i].Other {
			b.choosePart(&b.Items[i], action)
		}
	}
}

func (b *bill) choosePart(item *cost.Item, action ability.Action) {
	if parts, ok := cost.Split(action); ok {
		b.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle {
			return b.payer(v, doubts).ForAnyChoice(action)
		})
		if _, sequence := action.(ability.Sequence); !sequence && slices.ContainsFunc(parts, ability.MovesSelf) {
			b.withSource = true
		}
		for _, one := range parts {
			b.choosePart(item, one)
		}
		return
	}
	switch a := action.(type) {
	case ability.OneOf:
		b.choosePart(item, b.chooseOption(item, a))
		return
	case ability.Pay:
		item.Mana = slices.Concat(item.Mana, a.Mana)
		if a.Generic != nil {
			item.Generic = a.Generic
		}
		return
	case ability.Unread:
		var doubts board.Doubts
		b.View().Read(item.Scope, &doubts).Unread(a.Text)
		b.record.Total.Doubts.Add(doubts...)
		b.doubt(doubts)
	}
	if pick, picks := cost.Operand(action).(ability.Pick); picks {
		b.chooseObjects(item, action, pick)
		return
	}
	b.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle { return b.payer(v, doubts).Fixed(action) })
	b.parts = append(b.parts, part{do: action})
}

// chooseOption picks one of some costs: the one that takes what the player pays with, or else the one that is only mana.
func (b *bill) chooseOption(item *cost.Item, options ability.OneOf) ability.Action {
	q := choice.Question{Kind: choice.Alternative, Player: b.player, Source: b.source, Text: "Which cost is paid?"}
	var possible, mana []choice.Option
	for i, option := range options.Options {
		do, o := option.Body.Do, choice.Option{Label: option.Text, Number: i + 1}
		named := b.ByText != "" && board.Mentions(option.Text, b.ByText)
		if named || b.takesPayment(cost.Item{Cost: ability.Cost{Other: []ability.Action{do}}, Scope: item.Scope}) {
			b.namedUsed = b.namedUsed || named
			return do
		}
		if _, pays := do.(ability.Pay); pays {
			mana = append(mana, o)
		}
		q.Options = append(q.Options, o)
		if b.isShownPayable(do) {
			possible = append(possible, o)
		}
	}
	if b.Strict && len(possible) > 0 {
		q.Options, q.Strict = possible, len(possible) < len(q.Options)
	}
	q.OfCost = b.spending.actual || b.Quote != nil
	switch {
	case len(q.Options) == 1:
		q.Need, q.Usual = choice.Forced, q.Options
	case len(mana) > 0:
		q.Need, q.Usual, q.Default = choice.Defaulted, mana[:1], mana[0].Label
	case len(possible) <= 1:
		q.Usual = append(possible, q.Options...)[:1]
		q.Need, q.Default = choice.Defaulted, q.Usual[0].Label
	}
	answer, open := b.Ask(q)
	if open != nil {
		b.parts = append(b.parts, part{do: options, picks: true, open: open})
		return ability.Sequence{}
	}
	return options.Options[min(max(answer.First().Number, 1), len(options.Options))-1].Body.Do
}

func (b *bill) isShownPayable(action ability.Action) bool {
	payer := b.payer(b.View().View, new(board.Doubts))
	return !ability.Does(action, func(a ability.Action) bool {
		pick, picks := cost.Operand(a).(ability.Pick)
		if !picks {
			return payer.Fixed(a).Reason != ""
		}
		candidates, _ := payer.Candidates(a, pick, b.taken(a))
		return !pick.UpTo && pick.Count != nil && len(candidates) < payer.Amount(pick.Count)
	})
}

// taken is what other parts of the cost use in the way that action would (118.10).
func (b *bill) taken(action ability.Action) (ids []board.ID) {
	for _, item := range b.Items {
		if cost.TakesSource(item.Cost, action) {
			ids = append(ids, b.source)
		}
	}
	for _, p := range b.parts {
		if cost.Competes(p.do, action) {
			ids = append(ids, p.chosen...)
		}
	}
	return ids
}

// chooseObjects decides what pays a part that picks objects. Unless the player says, several things that could pay
// make a question, one is assumed to have paid, and with none something that no step shows is.
func (b *bill) chooseObjects(item *cost.Item, action ability.Action, pick ability.Pick) {
	var doubts board.Doubts
	payer := b.payer(b.View().View, &doubts)
	payer.Keyword = b.Keyword
	candidates, ban := payer.Candidates(action, pick, b.taken(action))
	b.allowed(func(*board.View, *board.Doubts) board.Obstacle { return ban })
	least, most := payer.Bounds(action, pick, item.Enough, len(candidates))
	if pick.Count != nil && ability.Contains[ability.X](pick.Count) && b.r.OpenX != nil {
		b.parts = append(b.parts, part{do: action, picks: true, open: board.Doubts{*b.r.OpenX}})
		return
	}
	enough := func(ids []board.ID) bool { return len(ids) >= least && payer.IsEnough(action, pick, item.Enough, ids) }
	if !enough(candidates) && (b.Strict || b.isHandKnown(pick) && !doubts.Unsure()) {
		b.allowed(func(_ *board.View, more *board.Doubts) board.Obstacle {
			more.Add(doubts...)
			more.Add(cost.Total(b.View().View, &b.Proposal).Doubts.About(topic.AlternativeCost)...)
			return board.Obstacle{Reason: "there is too little to pay with “" + pick.Text + "”", Rule: cite.PayingInFull}
		})
	}
	chosen := part{do: action, picks: true}
	if most > 0 && len(candidates) > 0 && !b.Refused() {
		q := b.paymentQuestion(action, pick, candidates, least, most, enough)
		answer, open := b.Ask(q)
		chosen.chosen, chosen.open = answer.Objects(), open
		b.unstated = b.unstated || answer.Missing && least > 0
		if answer.Missing {
			b.assumePaid(pick, chosen, least)
		} else if !doubts.Unsure() && (!payer.Jointly(pick.Joint, chosen.chosen) || !enough(chosen.chosen) && (b.Strict || least <= 1)) {
			b.refuse(board.Obstacle{Reason: "what pays it is not “" + pick.Text + "”", Rule: cite.PayingInFull})
		}
	} else if least > 0 {
		b.unstated = true
		b.assumePaid(pick, chosen, least)
	}
	item.Paid = slices.Concat(item.Paid, chosen.chosen)
	b.parts = append(b.parts, chosen)
	if item.Generic != nil || item.LessPaid || item.PlusPaid {
		b.record.Total.Doubts.Add(b.doubtPaid(chosen, least)...)
	}
	if b.refersToPaid() {
		b.r.ReferenceDoubts.Add(b.doubtPaid(chosen, least)...)
	}
}

// isHandKnown reports whether a pick is from a hand that the scenario has counted.
func (b *bill) isHandKnown(pick ability.Pick) bool {
	from, _ := pick.From.(ability.All)
	return from.Zones == card.Hand && b.Board.Player(b.player).HandGiven
}

func (b *bill) paymentQuestion(
	action ability.Action, pick ability.Pick, candidates []board.ID, least, most int, enough func([]board.ID) bool,
) choice.Question {
	q := choice.Question{
		Kind: choice.Payment, Player: b.player, Source: b.source, Text: fmt.Sprintf("What pays “%s”?", pick.Text),
		Options: b.Options(candidates), Min: min(least, len(candidates)), Max: most,
	}
	_, moves := action.(ability.Move)
	others := slices.DeleteFunc(slices.Clone(candidates), func(id board.ID) bool { // nobody would give these up unsaid
		return id == b.source || moves && slices.Contains(b.Targets, id)
	})
	if b.Strict && !enough(others) {
		others, q.Strict = candidates, true
	}
	named := func(id board.ID) bool {
		return b.Board.IsPlayer(id) || b.Board.Object(id).Printed.Card != event.UnnamedCard
	}
	switch {
	case least == 0 && (b.Quote != nil || !b.refersToPaid()):
		q.Need, q.OfCost = choice.Optional, true
	case least == 0:
	case b.Quote != nil:
		q.Need, q.Usual = choice.Optional, b.Options(others[:min(least, len(others))])
	case len(candidates) == least && len(others) == least:
		q.Need, q.Usual = choice.Forced, q.Options
	case len(candidates) >= least && !slices.ContainsFunc(candidates, named):
		q.Need, q.Usual = choice.Forced, q.Options[:least]
	case len(others) <= least || !enough(others):
		q.Need, q.Default = choice.Defaulted, "something that no step shows"
		if len(others) > 0 && enough(others) {
			q.Usual, q.Default = b.Options(others), b.Name(others[0])
		}
	}
	if q.Need == choice.Forced && len(candidates) >= least && !enough(choice.Pick(q.Usual...).Objects()) {
		q.Usual = nil
	}
	return q
}

// assumePaid notes what was taken to pay where the player did not say.
func (b *bill) assumePaid(pick ability.Pick, p part, least int) {
	if p.open != nil || least == 0 || b.Quote != nil {
		return
	}
	what := "something that no step shows"
	if len(p.chosen) >= least {
		what = b.Name(p.chosen[0])
		for _, id := range p.chosen[1:] {
			what += ", " + b.Name(id)
		}
	}
	assumed := board.Doubt{Kind: board.AssumedPaid, Source: b.source, Text: what + " paid “" + pick.Text + "”", Step: b.StepID}
	b.Journal.Doubts.Add(assumed)
}

// doubtPaid is why it is not known what paid a part.
func (b *bill) doubtPaid(p part, least int) board.Doubts {
	if p.open != nil || len(p.chosen) >= least {
		return p.open
	}
	return board.Doubts{{Kind: board.OpenChoice, Source: b.source, Text: `What paid its cost? Say it with "paying"`, Step: b.StepID}}
}

// refersToPaid reports whether the instructions speak of what paid for them.
func (b *bill) refersToPaid() bool {
	return slices.ContainsFunc(b.r.Item.Parts, func(p board.Part) bool { return ability.Contains[ability.Paid](p.Body) })
}

// checkLeftOver refuses an object that the player pays with, which fits no cost while some cost is left wanting.
func (b *bill) checkLeftOver(helpers []cost.Helper) {
	used := b.Paid()
	for _, h := range helpers {
		used = append(used, h.ID)
	}
	if !b.Spell && slices.ContainsFunc(b.parts, takesSource) {
		used = append(used, b.source)
	}
	for _, id := range b.Paying {
		if !slices.Contains(used, id) && (b.unstated || len(helpers) > 0) {
			b.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle {
				doubts.Add(v.Doubts(id, ability.CopiableAspects|ability.StatusAspect|ability.ControlAspect)...)
				doubts.Add(b.record.Total.Doubts...)
				return board.Obstacle{Reason: b.Name(id) + " can't pay its cost", Rule: cite.PayingInFull}
			})
		}
	}
}

// takesSource reports whether a part of a cost is paid with the source itself, as "sacrifice this creature" is.
func takesSource(p part) bool {
	return ability.Contains[ability.Self](p.do) && !ability.Contains[ability.Pick](p.do)
}

// lifeOfParts is the life that the costs themselves ask for.
func (b *bill) lifeOfParts() (life int) {
	for _, p := range b.parts {
		if paysLife(p.do) {
			life += max(b.View().Read(b.r.Scope, new(board.Doubts)).For(b.player).Amount(p.do.(ability.ChangeLife).Amount), 0)
		}
	}
	return life
}

// payParts pays all that is not mana (601.2h).
func (b *bill) payParts() {
	for _, item := range b.Items {
		b.paySymbols(item.Cost)
	}
	paid, picksAny := b.Paid(), slices.ContainsFunc(b.parts, func(p part) bool { return p.picks })
	for _, p := range b.parts {
		switch {
		case p.open != nil:
			b.r.Spread(p.do, p.open)
		case p.picks:
			b.checkStillThere(p)
			b.r.PayWith(p.do, p.chosen)
		default:
			if move, moves := p.do.(ability.Move); moves && (b.withSource || !picksAny) {
				paid = append(paid, b.View().Read(b.r.Scope, new(board.Doubts)).Select(move.What)...)
			}
			b.r.PayWith(p.do, nil)
		}
	}
	b.r.Paid = slices.Concat(paid, b.r.Paid)
}

// checkStillThere refuses a payment with something that a mana ability has used since it was chosen (118.10).
func (b *bill) checkStillThere(p part) {
	for _, id := range p.chosen {
		if b.spending.actual && b.payer(b.View().View, new(board.Doubts)).With(p.do, id).Reason != "" {
			b.refuse(board.Obstacle{Reason: b.Name(id) + " can't both make its mana and pay its cost", Rule: cite.OnePaymentOneCost})
		}
	}
}

// paySymbols pays {T}, {Q} and loyalty.
func (b *bill) paySymbols(c ability.Cost) {
	if c.Tap {
		b.Tap(b.source)
	}
	if c.Untap {
		b.Untap(b.source)
	}
	if c.Loyalty == nil {
		return
	}
	doubts := event.UnreadAbout(b.View().View, b.source, ability.ActivationAspect, topic.Loyalty)
	change := b.View().Read(b.r.Scope, &doubts).Amount(c.Loyalty)
	if -change > b.Board.Object(b.source).Count(card.Loyalty) {
		b.Forbid(cite.TooLittleLoyalty, b.source, "has too few loyalty counters")
	}
	b.PutCounters(b.source, card.Loyalty, change, b.player, false)
	b.RemoveCounters(b.source, card.Loyalty, -change)
	b.CastDoubt(b.source, ability.CounterAspect, doubts...)
}
