package board

import (
	"slices"

	"moonglass/rules/ability"
)

// FreeInstance finds an instance of an ability that has not been activated as often as it allows.
// Each one that an object has gained from another has a limit of its own (602.5c).
func (v *View) FreeInstance(a Activatable, doubts *Doubts) (instance Timestamp, found bool) {
	if !a.Activated.Once && a.Activated.PerTurn == 0 {
		return 0, true
	}
	instances := v.instances(a, doubts)
	for _, instance := range instances {
		used := 0
		for _, use := range v.Object(a.Source).Uses {
			// A plan for mana does not say which instance it used.
			same := use.Ability == a.Held.Original && (use.Instance == instance || use.Instance == 0 && !slices.Contains(instances, 0))
			if same && (a.Activated.Once || use.Turn == v.Turn) {
				used++
			}
		}
		if used == 0 || !a.Activated.Once && used < v.limitPerTurn(a, doubts) {
			return instance, true
		}
	}
	return 0, false
}

func (v *View) limitPerTurn(a Activatable, doubts *Doubts) int {
	limit := a.Activated.PerTurn
	for rule := range Rules[ability.ActivationLimit](v, doubts) {
		if rule.Effect.Keyword == a.Held.Keyword.Name && rule.Covers(rule.Effect.Of, a.Source) {
			limit = max(limit, rule.Effect.Times)
		}
	}
	return limit
}

// instances tells an object's like abilities apart, by when the object that lends each arrived or the effect that gives it began.
func (v *View) instances(a Activatable, doubts *Doubts) (all []Timestamp) {
	for _, held := range v.State(a.Source).Abilities {
		switch {
		case held.Original != a.Held.Original:
		case held.Origin != FromEffect:
			all = append(all, 0)
		default:
			lenders := v.lenders(held, doubts)
			if lenders == nil {
				lenders = []Timestamp{held.Since}
			}
			all = append(all, lenders...)
		}
	}
	if all == nil { // it has lost the ability since it was offered
		return []Timestamp{0}
	}
	return all
}

// lenders is when each object arrived from which a static ability takes this one.
func (v *View) lenders(gained Held, doubts *Doubts) (arrivals []Timestamp) {
	alike := func(h Held) bool { return h.Text == gained.Text }
	for _, granting := range v.State(gained.Grantor).Abilities {
		for gain := range ability.Nodes[ability.GainFrom](granting.Statics) {
			for _, id := range v.Read(v.ScopeOf(gained.Grantor, granting), doubts).Select(gain.Of) {
				if slices.ContainsFunc(v.State(id).Abilities, alike) {
					arrivals = append(arrivals, v.Object(id).Arrived)
				}
			}
		}
	}
	return arrivals
}
