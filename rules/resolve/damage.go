package resolve

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/event"
)

func (r *Resolution) damage(d ability.Damage) {
	recipients := r.permanents(d.To)
	r.doubtMissedTargets(d.To)
	sources := r.Read().Select(d.Source)
	hits := r.hits
	for _, source := range sources {
		amount := func(to board.ID) int {
			if d.ToEach {
				return r.amount(d.Amount, to)
			}
			if d.Evenly {
				return r.amount(d.Amount, source) / len(recipients)
			}
			return r.amount(d.Amount, source)
		}
		for i, share := range r.shares(d.To, recipients, amount, d.Divided) {
			hit := event.Hit{Source: r.known(d.Source, source), To: recipients[i], Amount: share, Unpreventable: d.Unpreventable}
			hit.Direct = d.Direct
			if d.ExcessToController { // 120.4a
				_, state := r.Read().Look(hit.To, ability.SizeAspect|ability.LifeAspect|ability.ControlAspect)
				over := hit
				over.To, over.Amount = state.Controller, r.Excess(hit)
				hit.Amount -= over.Amount
				hits = append(hits, over)
			}
			hits = append(hits, hit)
		}
	}
	r.hits = hits
	if !d.WithNext {
		r.hits = nil
		r.deal(hits)
	}
}

// doubtMissedTargets notes that a target which may still be on the battlefield may have been dealt the damage.
func (r *Resolution) doubtMissedTargets(to ability.Selector) {
	target, _ := to.(*ability.Target)
	for _, aim := range r.Aims {
		if aim.Target != target || aim.Object == board.None {
			continue
		}
		o := r.Board.Object(aim.Object)
		if o.Zone == card.Battlefield || o.Last == nil {
			continue
		}
		for _, t := range o.AspectDoubts {
			if t.Aspects&ability.ZoneAspect != 0 && !t.Assumed() {
				t.Aspects = ability.LifeAspect
				r.Unsure = append(r.Unsure, event.Unsure{ID: o.ID, AspectDoubt: t})
			}
		}
	}
}

// known is an object that s picked out as it is now, or as it last was if it has left (608.2h).
func (r *Resolution) known(s ability.Selector, id board.ID) *board.Known {
	o, state := r.Read().Recalling(s, id).Look(id, ability.AbilityAspect)
	return &board.Known{Object: o, State: *state}
}

func (r *Resolution) fight(f ability.Fight) {
	pair := r.permanents(f.Of)
	if sides, _ := f.Of.(ability.Union); len(pair) == 1 && len(sides) == 2 && r.Read().Includes(sides[0], pair[0]) &&
		r.Read().Includes(sides[1], pair[0]) { // it fights itself (701.14c)
		pair = append(pair, pair[0])
	}
	if len(pair) != 2 {
		return
	}
	var hits []event.Hit
	for i, id := range pair {
		_, state := r.Read().Look(id, ability.SizeAspect|ability.TypeAspect)
		if !state.Types.Has(card.Creature) { // 701.14b
			return
		}
		hits = append(hits, event.Hit{Source: r.known(f.Of, id), To: pair[1-i], Amount: state.Power})
	}
	for _, id := range slices.Compact(pair) {
		r.Acted(ability.Fighting, id, board.None)
	}
	r.deal(hits)
}

func (r *Resolution) deal(hits []event.Hit) {
	events := r.DealDamage(hits)
	r.recordEvents(events)
	r.ThatMuch, r.hasAmount = 0, true
	for _, e := range events {
		r.ThatMuch += e.Amount
	}
}
