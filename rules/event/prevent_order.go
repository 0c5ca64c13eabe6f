package event

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
)

// inShieldOrder puts first the hits that a player has a shield take, where it can't take all that are dealt at once (615.7).
func (w *World) inShieldOrder(hits []Hit) []Hit {
	if len(hits) < 2 || len(w.Board.Effects) == 0 {
		return hits
	}
	v := w.View().View
	for r := range board.Rules[ability.DamageReplacement](v, new(board.Doubts)) {
		if r.Effect.Use != ability.NextPoints {
			continue
		}
		var met, rest []Hit
		total := 0
		for _, h := range hits {
			isShield := func(other damageRule) bool { return identify(other) == identify(r) }
			if h.Amount > 0 && h.Source != nil && slices.ContainsFunc(damageRules(v, h, new(board.Doubts)), isShield) {
				met, total = append(met, h), total+h.Amount
			} else {
				rest = append(rest, h)
			}
		}
		if len(met) > 1 && total > w.shieldPoints(met[0]) && differInResults(v, met) {
			hits = append(w.askShieldOrder(r, met), rest...)
			break
		}
	}
	return hits
}

// shieldPoints is how much all the shields on a hit could take.
func (w *World) shieldPoints(h Hit) (points int) {
	for _, r := range damageRules(w.View().View, h, new(board.Doubts)) {
		if r.Effect.Use == ability.NextPoints {
			points += r.Amount(r.Effect.Points)
		}
	}
	return points
}

// differInResults reports whether it could show which of these hits is lessened.
func differInResults(v *board.View, hits []Hit) bool {
	special := []ability.KeywordName{ability.Lifelink, ability.Deathtouch, ability.Infect, ability.Wither, ability.Toxic}
	for _, h := range hits {
		if h.To != hits[0].To || h.Source.Status.Has(card.Commander) || slices.ContainsFunc(special, h.Source.State.Has) {
			return true
		}
	}
	return Awaits(v, func(e ability.Event) bool {
		return e.Kind == ability.DealsCombatDamage || e.Kind == ability.DamageDealt && e.Source != nil
	})
}

// askShieldOrder has the hits named in order: by their sources, or else by what they are dealt to.
func (w *World) askShieldOrder(shield damageRule, hits []Hit) []Hit {
	text, party := "Which source's damage does the shield take first?", func(h Hit) board.ID { return h.Source.ID }
	if slices.ContainsFunc(hits, func(h Hit) bool { return h.To != hits[0].To }) {
		text, party = "The damage to which does the shield take first?", func(h Hit) board.ID { return h.To }
	}
	var parties []board.ID
	for _, h := range hits {
		if !slices.Contains(parties, party(h)) {
			parties = append(parties, party(h))
		}
	}
	if len(parties) < 2 {
		return hits
	}
	answer, open := w.Ask(choice.Question{
		Kind: choice.Objects, Player: w.View().State(hits[0].To).Controller, Source: shield.Self, Text: text,
		Options: w.Options(parties), Min: 1, Max: len(parties),
	})
	for _, h := range hits {
		w.CastDoubt(h.To, ability.LifeAspect|ability.CounterAspect, open...)
		if h.Source.State.Has(ability.Lifelink) {
			w.CastDoubt(h.Source.State.Controller, ability.LifeAspect, open...)
		}
	}
	order := slices.Concat(answer.Objects(), parties)
	slices.SortStableFunc(hits, func(a, b Hit) int { return slices.Index(order, party(a)) - slices.Index(order, party(b)) })
	return hits
}
