package event

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/topic"
)

type damageRule = board.Rule[ability.DamageReplacement]

// A modifiedHit is a hit as replacement and prevention effects have modified it so far.
type modifiedHit struct {
	amount int
	// marks has a bit for each effect applied that does more than change the amount, so that its order counts.
	marks uint64
	// counted is the damage met by the effects that go on to do something with that much.
	counted int
}

func (m modifiedHit) String() string {
	if m.counted > 0 {
		return fmt.Sprintf("%d damage, with %d replaced", m.amount, m.counted)
	}
	return fmt.Sprintf("%d damage", m.amount)
}

// replaceHits is the damage that gets past prevention and replacement effects, and what they do afterwards (615.5).
func (w *World) replaceHits(hits []Hit) (dealt []Hit, riders []rider) {
	var spent []board.Timestamp // "the next time" takes in all that is dealt at once (615.8)
	defer func() {
		for _, since := range spent {
			w.Expend(since, cite.PreventingNextTime)
		}
	}()
	hits = w.inShieldOrder(hits)
	for i := 0; i < len(hits) && w.Spend(); i++ {
		h := hits[i]
		if h.Amount <= 0 {
			continue
		}
		v := w.View().View
		doubts := v.UnreadEffectsOn(h.To, ability.LifeAspect)
		w.CastDoubtOnAll(ability.LifeAspect|ability.CounterAspect|ability.ZoneAspect,
			UnreadAbout(v, h.To, ability.LifeAspect, topic.Redirection)...)
		preventable := !h.Unpreventable && isPreventable(v, h, &doubts)
		w.CastDoubtOnAll(ability.CounterAspect|ability.ZoneAspect,
			UnreadAbout(v, h.To, ability.CounterAspect|ability.ZoneAspect, topic.Damage)...)
		rules := append(inherentPrevention(v, h, &doubts), damageRules(v, h, &doubts)...)
		rules, order := w.withoutDeclined(rules, h)
		if len(rules) > maxMarks {
			doubts.Add(board.Doubt{Kind: board.TooComplex, Text: "too many effects modify the damage"})
			rules = rules[:maxMarks]
		}
		var effects []board.Replacement[modifiedHit]
		for at, r := range rules {
			effects = append(effects, modifying(r, at, preventable))
		}
		outcome := Modifiable[modifiedHit]{Affected: h.To, Event: modifiedHit{amount: h.Amount}, Effects: effects, order: order,
			Words: modifiedHit.String}.Outcome(w, &doubts)
		before := modifiedHit{amount: h.Amount}
		for _, stage := range outcome.Stages {
			for _, r := range rules {
				if r.Self == stage.Source && r.Text == stage.Text {
					h.applied = board.Appended(h.applied, identify(r))
				}
			}
			if mark := stage.Event.marks &^ before.marks; mark != 0 {
				r := rules[bits.TrailingZeros64(mark)]
				hits = append(hits, w.useUpPrevention(r, h, before.amount-stage.Event.amount, doubts)...)
				riders = withRider(riders, rider{r, h, before.amount, doubts}, before.amount-stage.Event.amount)
				if r.Effect.Use == ability.NextTime && (preventable || !r.Effect.Prevent) {
					spent = append(spent, r.Timestamp)
				}
			} else if stage.Text == protection.Text && preventable {
				w.Tell(h.To, cite.ProtectionFromDamage, "has protection, so the damage is prevented")
			} else if stage.Event.amount == 0 {
				w.Tell(stage.Source, cite.PreventionEffects, "prevents the damage")
			}
			before = stage.Event
		}
		w.CastDoubt(h.To, ability.LifeAspect, doubts...)
		h.Amount = outcome.Event.amount
		if h.Amount == 0 {
			w.recordReplaced(ability.DamageDealt, h.To)
		}
		for at, c := range w.modified {
			if c.Subject == h.To && c.hit == nil {
				w.modified[at].hit = &h
			}
		}
		dealt = append(dealt, h)
	}
	return dealt, riders
}

// withoutDeclined asks about each optional effect on a hit, in the order that the affected player gives, which it also returns.
func (w *World) withoutDeclined(rules []damageRule, h Hit) ([]damageRule, []board.ID) {
	if !slices.ContainsFunc(rules, func(r damageRule) bool { return r.Effect.Optional }) {
		return rules, nil
	}
	var sources []board.ID
	for _, r := range rules {
		sources = append(sources, r.Self)
	}
	order := w.StatedOrder(h.To, sources)
	place := func(r damageRule) uint { return uint(slices.Index(order, r.Self)) } // those left out come last
	slices.SortStableFunc(rules, func(a, b damageRule) int { return cmp.Compare(place(a), place(b)) })
	return slices.DeleteFunc(rules, func(r damageRule) bool {
		e, own := r.Effect, r.You == w.View().State(h.To).Controller
		return e.Optional && (e.Points != nil && r.Amount(e.Points) <= 0 ||
			!w.Confirm(r.You, r.Self, "Is damage to "+w.Name(h.To)+" prevented?", own))
	}), order
}

func isPreventable(v *board.View, h Hit, doubts *board.Doubts) bool {
	for r := range board.Rules[ability.Forbid](v, doubts) {
		if r.Effect.What == ability.HavingDamagePrevented && r.Effect.Damage.Covers(h.Combat) &&
			dealtBy(r.Reader, r.Effect.Whom, h) && r.InForce() {
			return false
		}
	}
	return !h.Unpreventable
}

// dealtBy reports whether a hit comes from one of these sources; nil means any.
func dealtBy(r *board.Reader, sources ability.Selector, h Hit) bool {
	if sources == nil || h.Source == nil {
		return sources == nil
	}
	isNew := r.Resolution != nil && board.Particular(sources) && h.Source.Arrived > r.Sees &&
		(!h.Source.Status.Has(card.Cast) || h.Source.Left > r.Sees) // the permanent of a spell that was chosen is not (400.7c)
	return !isNew && !r.HasLost(sources) && r.As(h.Source).Includes(sources, h.Source.ID)
}

// damageRules lists the effects that apply to a hit.
func damageRules(v *board.View, h Hit, doubts *board.Doubts) []damageRule {
	var rules []damageRule
	for r := range board.Rules[ability.DamageReplacement](v, doubts) {
		e := r.Effect
		if slices.Contains(h.applied, identify(r)) || !e.Damage.Covers(h.Combat) || !dealtBy(r.Reader, e.Source, h) || !r.Covers(e.To, h.To) {
			continue
		}

		if e.Redirect == nil || !h.Direct && redirectedTo(r, h) != board.None {
			rules = append(rules, r)
		}
	}
	return rules
}

// redirectedTo is what an effect redirects damage to; none if that can no longer be dealt any (614.9).
func redirectedTo(r damageRule, h Hit) board.ID {
	reader := r.Read(aboutHit(r.Scope, h), r.Doubts)
	to := reader.First(r.Effect.Redirect)
	if to == board.None || r.IsPlayer(to) {
		return to
	}
	o, state := r.Look(to, ability.TypeAspect)
	if !o.In(card.Battlefield) || state.Types&(card.Creature|card.Planeswalker|card.Battle) == 0 ||
		r.Resolution != nil && o.Arrived > r.Timestamp {
		return board.None
	}
	return to
}

// aboutHit is a scope whose words refer to a hit's recipient and source.
func aboutHit(scope board.Scope, h Hit) board.Scope {
	scope = About(scope, h.To, h.To)
	if h.Source != nil {
		scope.ThatSource = h.Source.ID
	}
	return scope
}

// modifying is the at-th effect on a hit, ready for the search over orders.
func modifying(r damageRule, at int, preventable bool) board.Replacement[modifiedHit] {
	e, points, plus := r.Effect, board.MaxNumber, 0
	if e.Points != nil {
		points = max(r.Amount(e.Points), 0)
	}
	if e.Plus != nil {
		plus = max(r.Amount(e.Plus), 0)
	}
	least, most := 0, cmp.Or(e.AtMost, board.MaxNumber)
	if e.AtLeast != nil {
		least = r.Amount(e.AtLeast)
	}
	bounds := e.AtLeast != nil || e.AtMost != 0
	if e.Scale != (ability.Scale{}) || e.Plus != nil || bounds || e.Prevent && !preventable { // 615.12
		points = 0
	}
	if e.Prevent && !preventable {
		e.Scale = ability.Scale{}
	}
	class, mark := fmt.Sprint(e.Scale, plus, points, e.AllBut, least, most), uint64(0)
	if e.Use != ability.EveryTime || e.Redirect != nil || e.Then != nil {
		class, mark = "", 1<<at
	}
	if e.Use != ability.EveryTime && e.Redirect == nil && e.Then == nil {
		class = fmt.Sprint(r.Text, points)
	}
	counts := ability.Contains[ability.ThatMuch](e.Then)
	return board.Replacement[modifiedHit]{Source: r.Self, Text: r.Text, Class: class, Apply: func(b modifiedHit) []modifiedHit {
		if b.amount <= 0 || bounds && least <= b.amount && b.amount <= most {
			return nil
		}
		if counts {
			b.counted += min(b.amount, cmp.Or(points, b.amount))
		}
		b.amount, b.marks = min(max(e.Scale.Apply(b.amount)+plus-points, min(b.amount, e.AllBut), least), most), b.marks|mark
		return []modifiedHit{b}
	}}
}

// useUpPrevention wears out an effect that took so much off a hit, and gives the hit that it makes by redirecting that.
func (w *World) useUpPrevention(r damageRule, h Hit, taken int, doubts board.Doubts) []Hit {
	e := r.Effect
	if e.Prevent && taken > 0 {
		w.Tell(r.Self, cite.PreventionEffects, fmt.Sprintf("prevents %d damage", taken))
	}
	switch {
	case e.Use == ability.NextPoints && taken >= r.Amount(e.Points):
		w.Expend(r.Timestamp, cite.PreventingAnAmount)
	case e.Use == ability.NextPoints:
		e.Points = ability.Number(r.Amount(e.Points) - taken)
		w.Revise(func(old *board.Effect) *board.Effect {
			if old.Timestamp != r.Timestamp {
				return old
			}
			worn := *old
			worn.Effect = e
			return &worn
		})
	}
	if e.Redirect == nil {
		return nil
	}
	to := redirectedTo(r, h)
	w.CastDoubt(to, ability.LifeAspect, doubts...)
	w.Tell(r.Self, cite.Redirection, fmt.Sprintf("has %d damage dealt to %s instead", taken, w.Name(to)))
	h.To, h.Amount = to, taken
	return []Hit{h}
}

// A rider is the rest of what an effect does about so much damage.
type rider struct {
	rule   damageRule
	hit    Hit
	amount int
	doubts board.Doubts
}

func (r rider) gainsLife() bool {
	change, ok := r.rule.Effect.Then.(ability.ChangeLife)
	return ok && change.How == ability.GainLife
}

// withRider adds one for a hit from which its effect has taken so much. An effect applies once
// to all the damage that is dealt to one recipient at a time, unless its words go by the source.
func withRider(riders []rider, r rider, taken int) []rider {
	e := r.rule.Effect
	if e.Points != nil {
		r.amount = min(r.amount, r.rule.Amount(e.Points))
	}
	if e.IfPrevented {
		r.amount = taken
	}
	if e.Then == nil || e.IfPrevented && taken == 0 {
		return riders
	}
	at := slices.IndexFunc(riders, func(other rider) bool { return identify(other.rule) == identify(r.rule) && other.hit.To == r.hit.To })
	if at < 0 || e.Source != nil || ability.Contains[ability.ThatSource](e.Then) {
		return append(riders, r)
	}
	riders[at].amount += r.amount
	return riders
}

// maxMarks is how many effects the marks of a modifiedHit have room for.
const maxMarks = 64

// The effects that the rules give stand under these abilities, so that each is one effect for all damage dealt at once.
var (
	protection    = &ability.Ability{Text: "protection"}
	shieldCounter = &ability.Ability{Text: "shield counter"}
)

// inherentPrevention is the prevention effects of protection (702.16e) and of shield counters (122.1c).
func inherentPrevention(v *board.View, h Hit, doubts *board.Doubts) (rules []damageRule) {
	add := func(a *ability.Ability, then ability.Action) {
		scope := board.Scope{Self: h.To, You: v.State(h.To).Controller, Ability: a}
		rules = append(rules,
			damageRule{Reader: v.Read(scope, doubts), Effect: ability.DamageReplacement{Prevent: true, Then: then}, Text: a.Text})
	}
	if h.Source != nil && Protected(v, h.To, h.Source, doubts) {
		add(protection, nil)
	}
	if v.Object(h.To).Count(card.Shield) > 0 {
		add(shieldCounter,
			ability.RemoveCounters{From: ability.That{}, Counters: ability.CounterBatch{Kind: card.Shield, Count: ability.Number(1)}})
	}
	return rules
}
