package rules

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cost"
	"moonglass/rules/scenario"
)

// Payments is how a spell could be paid for, other than with its mana cost. A step says none of this unless the judge does.
type Payments struct {
	Alternatives []Alternative
	Helpers      []cost.Helper // for convoke, delve and improvise
	Phyrexian    int           // how many symbols could be paid with life
}

// An Alternative is an alternative cost (118.9).
type Alternative struct {
	Words  string        // for a step's "by" clause
	Source board.ID      // None if it is the spell's own
	How    card.Statuses // such as evoked, by which a step may name it too
}

// Payments is for the spell that a step up to this moment casts. It is zero for any other step.
func (m *Moment) Payments(id scenario.StepID) (p Payments) {
	if m.of == nil {
		return p
	}
	i := m.of.story.Scenario.Index(id)
	if i < 0 || i >= m.done {
		return p
	}
	step := m.of.story.Scenario.Steps[i]
	if step.Verb != scenario.Casts && step.Verb != scenario.Recasts || step.How.Has(card.FaceDown) {
		return p
	}
	_ = guard(func() { p = m.before(i).paymentsOf(step) }) // they are only offers
	return p
}

func (m *Moment) paymentsOf(step scenario.Step) (p Payments) {
	step.InResponse, step.RespondingTo = false, scenario.Target{} // the moment is the one that it responds in
	step.Paying, step.PayingLife, step.Spending, step.SpendingMana = nil, 0, nil, false
	tried := m.Try(step, 0)
	player, err := m.Find(scenario.Ref{Player: step.Player})
	view := tried.View
	if err != nil || view == nil {
		return p
	}
	spell := tried.Source
	if int(spell) >= view.Len() {
		return p
	}
	for _, permit := range slices.Concat(m.permits(step, player), cost.Alternatives(view, spell, player)) {
		words, _, _ := strings.Cut(permit.Text, " (")
		offer := Alternative{words, permit.ID.Source, permit.How}
		if offer.Source == spell {
			offer.Source = board.None
		}
		hasOwnClause := permit.How.Has(card.FaceDown) || permit.Keyword == ability.Mutate
		if permit.Instead != nil && !hasOwnClause && (cost.Way{permit}).Allows(view, spell, new(board.Doubts)) {
			p.Alternatives = append(p.Alternatives, offer)
		}
	}
	p.Helpers = slices.DeleteFunc(cost.Helpers(view, &cost.Proposal{Player: player, Source: spell, Spell: true}, new(board.Doubts)),
		func(h cost.Helper) bool { return h.ID == spell })
	for _, symbol := range view.State(spell).Cost {
		if symbol.Phyrexian {
			p.Phyrexian++
		}
	}
	return p
}

// permits is what lets the card of a step be cast from where it is, which may be for another cost.
func (m *Moment) permits(step scenario.Step, player board.ID) []cost.Permit {
	game := m.game
	if step.Verb == scenario.Casts {
		game = game.Clone()
		has := scenario.Step{
			ID: step.ID, Verb: scenario.Has, Player: step.Player, Names: step.Names, Count: 1, Zone: cmp.Or(step.From, card.Hand),
		}
		game.Play(&scenario.Scenario{Steps: []scenario.Step{has}}, 0)
		step.Object = scenario.Ref{Origin: scenario.Origin{Step: step.ID}}
	}
	id, err := game.Find(step.Object)
	if err != nil {
		return nil
	}
	return cost.Permits(game.View().View, id, player)
}
