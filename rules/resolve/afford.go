package resolve

import (
	"cmp"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cost"
)

// eachPayment visits the parts of a cost that is paid on resolution, with how often each is due (118.12).
func (r *Resolution) eachPayment(action ability.Action, times int, visit func(part ability.Action, times int)) {
	switch a := action.(type) {
	case ability.Sequence:
		visit(a, times)
		for i, part := range a {
			if i == 0 || isOwnPayment(part) && ability.Operand(part) != (ability.Chosen{}) {
				r.eachPayment(part, times, visit)
			}
		}
	case ability.Repeat:
		r.eachPayment(a.Do, times*r.amount(a.Times, r.Each), visit)
	default:
		if times > 0 {
			visit(action, times)
		}
	}
}

// isOwnPayment reports whether a later instruction pays with something that the earlier ones have no bearing on.
func isOwnPayment(action ability.Action) bool {
	switch action.(type) {
	case ability.ChangeLife, ability.RemoveCounters:
		return !ability.Contains[ability.Those](action) && !ability.Contains[ability.ThisWay](action) &&
			!ability.Contains[ability.ChosenNumber](action) && !ability.Contains[ability.ThatMuch](action)
	}
	move, _ := action.(ability.Move)
	return move.Cause == ability.Sacrificing && !ability.Contains[ability.Those](move)
}

// cannotPay reports whether the board shows that the cost of a "may" can't be paid in full (118.3), objects to pick aside.
func (r *Resolution) cannotPay(m ability.May) (cannot bool) {
	isCost := m.Costly || m.Unless
	r.eachPayment(m.Do, 1, func(part ability.Action, times int) {
		cannot = cannot || isCost && r.actsOnNewObject(part) || r.isBarredSearch(part, r.player(m.By))
		switch a := part.(type) {
		case ability.ChangeLife:
			cannot = cannot || a.How == ability.PayLife && r.lacksLife(r.player(a.Players), a.Amount, times)
			if a.How == ability.LoseLife && board.Particular(a.Players) { // 608.2d
				_, barred := r.View().Forbids(ability.LosingLife, r.player(a.Players), &r.doubts)
				cannot = cannot || barred
			}
			if a.How == ability.GainLife && isCost {
				cannot = cannot || r.isBarredFromAll(a)
			}
		case ability.PutCounters, ability.Sequence:
			cannot = cannot || isCost && r.isBarredFromAll(a)
		case ability.EnterWithCounters: // 614.17b
			cannot = cannot || r.Newcomer != nil && r.RefusesCounters(r.Newcomer.ID, a.Counters.Kind, &r.doubts)
		case ability.Draw: // 121.3
			cannot = cannot || !ability.Contains[ability.Pick](a) && r.CantDraw(r.player(a.Players), &r.doubts)
		case ability.RemoveCounters:
			if _, picks := a.From.(ability.Pick); !picks && a.Counters.Count != nil && isCost {
				had := ability.Counters{Kind: a.Counters.Kind, On: a.From}
				cannot = cannot || r.amount(had, r.Each) < times*r.amount(a.Counters.Count, r.Each)
			}
		case ability.Tap:
			if m.Costly && board.Particular(a.What) && !ability.Contains[ability.Pick](a) {
				cannot = cannot || len(r.Read().Select(ability.Among{Of: a.What, Filter: untapped})) == 0
			}
		case ability.Move:
			if a.Cause == ability.Sacrificing && a.What == (ability.Self{}) {
				cannot = cannot || !r.canSacrifice(r.player(cmp.Or(a.By, m.By)), r.Self)
			} else if a.Cause == ability.Sacrificing && isCost && isHostOrThat(a.What) {
				cannot = cannot || !slices.ContainsFunc(r.present(r.Read(), a.What), func(id board.ID) bool {
					return r.Board.Object(id).Zone == card.Battlefield && r.canSacrifice(r.player(cmp.Or(a.By, m.By)), id)
				})
			}
		}
	})
	return cannot
}

func isHostOrThat(s ability.Selector) bool {
	_, isHost := s.(ability.Host)
	return isHost || s == ability.That{}
}

// isBarredSearch reports whether an instruction searches only a library, and player can't. It can then not be chosen (608.2d).
func (r *Resolution) isBarredSearch(part ability.Action, player board.ID) bool {
	pick, _ := ability.Operand(part).(ability.Pick)
	if all, _ := pick.From.(ability.All); !pick.Search || all.Zones != card.Library {
		return false
	}
	_, barred := r.View().ForbidsCausing(ability.SearchingLibraries, player, r.Causer(), &r.doubts)
	return barred
}

func (r *Resolution) canSacrifice(player, id board.ID) bool {
	_, state := r.Read().Look(id, ability.ControlAspect)
	return state.Controller == player && !r.isUnsacrificeable(id)
}

// actsOnNewObject reports whether a part of a cost would be done to a permanent that is no longer there (400.7).
func (r *Resolution) actsOnNewObject(part ability.Action) bool {
	switch part.(type) {
	case ability.RemoveCounters, ability.PutCounters, ability.Tap, ability.Untap:
		what := ability.Operand(part)
		return soleReference(what) != nil && len(r.Read().Select(what)) > 0 && len(r.present(r.Read(), what)) == 0
	}
	return false
}

// isBarredFromAll reports whether an effect keeps a part of a cost from being done to anything that it could be.
func (r *Resolution) isBarredFromAll(part ability.Action) bool {
	return cost.Payer{Reader: r.Read(), Special: true}.ForAnyChoice(part).Reason != ""
}

var untapped = ability.Not{Filter: ability.HasStatus{Statuses: card.Tapped}}

// lacksLife reports whether a player can't pay an amount of life so many times (119.4, 119.8).
func (r *Resolution) lacksLife(player board.ID, each ability.Amount, times int) bool {
	amount := times * r.amount(each, player)
	_, barred := r.View().Forbids(ability.LosingLife, player, &r.doubts)
	r.Read().Look(player, ability.LifeAspect)
	r.doubts.Add(r.View().UnreadEffectsOn(player, ability.LifeAspect)...)
	return amount > 0 && (barred || amount > r.Board.Player(player).Life)
}

// pickOf is the choice of objects that one instruction makes.
func pickOf(action ability.Action) (pick ability.Pick, ok bool) {
	pick, ok = ability.Operand(action).(ability.Pick)
	if choose, chooses := action.(ability.Choose); chooses {
		pick, ok = choose.Entities.(ability.Pick)
	}
	return pick, ok && !pick.UpTo && pick.Count != nil
}

// A shortage is how the objects that the board shows fall short of a cost.
type shortage struct {
	some, none bool // too few, or nothing at all
	known      bool // they are cards of a hand that the scenario has counted
}

// shortageOf finds the first part of some instructions that picks more objects than the board shows.
func (r *Resolution) shortageOf(action ability.Action) (short shortage) {
	r.eachPayment(action, 1, func(part ability.Action, times int) {
		pick, picks := pickOf(part)
		if !picks || short.some || short.none {
			return
		}
		there := r.Read().Select(pick.From)
		if move, _ := part.(ability.Move); move.Cause == ability.Sacrificing {
			there = slices.DeleteFunc(slices.Clone(there), r.isUnsacrificeable)
		}
		if len(there) < times*r.amount(pick.Count, r.Each) {
			from, _ := pick.From.(ability.All)
			known := from.Zones == card.Hand && r.Board.Player(r.player(pick.By)).HandGiven && !r.doubts.Unsure()
			short = shortage{some: len(there) > 0, none: len(there) == 0, known: known}
		}
	})
	return short
}

// fallsShort reports whether an instruction that is a cost could be followed only in part, and so is not followed (118.3).
func (r *Resolution) fallsShort(action ability.Action) bool {
	if _, removes := action.(ability.RemoveCounters); removes && r.cannotPay(ability.May{Do: action, Costly: true}) {
		return true
	}
	return r.shortageOf(action).some
}

// CanFollow reports whether a payment of life or of objects could be made in full (118.3).
func (i *Interpreter) CanFollow(scope board.Scope, payment ability.Action) (can bool) {
	i.nested(scope, func(r *Resolution) {
		can = !r.cannotPay(ability.May{Do: payment, Costly: true}) && r.shortageOf(payment) == shortage{}
	})
	return can
}
