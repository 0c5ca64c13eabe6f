package mana

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/cost"
	"moonglass/rules/resolve"
)

// A move is one activation, as the search for a payment sees it. It may stand for several
// flows: a dual land's move yields one mana with the uses of both its types.
type move struct {
	source board.ID
	price  price
	yield  lots
	edits  []edit
	ways   []way // perhaps those of a twin of its source
	facts  *facts
	doubts board.Doubts
}

// A way is one flow of one ability.
type way struct {
	ability *Ability
	flow    *Flow
}

func (m *move) equal(other *move) bool {
	return m.price.equal(other.price) && slices.Equal(m.edits, other.edits) && slices.Equal(m.yield, other.yield)
}

// others lists the objects other than its source that the move does something to.
func (m *move) others() []board.ID {
	ids := slices.Clone(m.ways[0].flow.Paid)
	for _, e := range m.edits {
		if e.id != m.source && e.kind != changingLife && e.kind != payingLife {
			ids = append(ids, e.id)
		}
	}
	return distinct(ids, itself)
}

// covers reports whether m plainly gives all that other does, for the same mana.
func (m *move) covers(other *move) bool {
	if !m.price.equal(other.price) {
		return false
	}
	if len(m.yield) == 1 {
		return other.yield.union()&^m.yield[0].uses == 0 && other.yield.count(anything) <= m.yield[0].n
	}
	return !slices.ContainsFunc(other.yield, func(l lot) bool { return l.n > m.yield.exactly(l.uses) })
}

// manaAbilities lists the activated mana abilities of an object that the player might use.
func (p *planner) manaAbilities(a *Analysis, id board.ID, doubts *board.Doubts) []Ability {
	return slices.DeleteFunc(a.abilities(id, doubts), func(ab Ability) bool {
		return ab.Activated == nil || ab.NotMana != (Reason{}) || a.view.State(id).Controller != p.player && !ab.Activated.AnyPlayer ||
			p.request.Usable != nil && !p.request.Usable(id, ab.Activated)
	})
}

// movesIn lists what the player can do with one object in a's view. If among is set, costs may pick only those objects.
func (p *planner) movesIn(a *Analysis, id board.ID, among []board.ID) []*move {
	var moves []*move
	var abilities []Ability
	if s := p.sources[id]; a == p.Analysis && s != nil && s.listed != nil {
		abilities = s.listed
	} else {
		abilities = p.manaAbilities(a, id, &p.missed)
	}
	for i := range abilities {
		ab := &abilities[i]
		var doubts board.Doubts
		var flows []Flow
		total := p.totalCost(a, id, ab, 0)
		life := total.Life
		doubts.Add(total.Doubts...)
		if p.canActivate(a.view, ab.activatable(id), &doubts) && (life == 0 || mayPayLife(a.view, p.player, true, &doubts)) {
			s := &p.simulation
			*s = a.simulate(id, ab, paying, &doubts)
			s.scope.You, s.maxX, s.among, s.request, s.loose = p.player, p.maxX, among, &p.request, !p.readsPool
			flows = s.run()
			p.work += s.work
		}
		p.work += workPerAbility + len(flows)*workPerFlow
		p.missed.Add(doubts...)
		if p.sureOnly && doubts.Unsure() {
			continue
		}
		var prices []price
		for j := range flows {
			flow := &flows[j]
			if flow.unknown {
				p.missed.Add(board.Doubt{Kind: board.TooComplex, Source: id,
					Text: "what else its mana ability does is not followed through a payment"})
			}
			if j == 0 || flow.X != flows[j-1].X {
				if flow.X != 0 {
					total = p.totalCost(a, id, ab, flow.X)
				}
				prices = p.prices(total.Mana, flow.X, p.leader[id])
			}
			for _, price := range prices {
				price.life += life
				moves = append(moves,
					&move{id, price, p.yield(flow), p.editsOf(id, ab, flow, price), []way{{ab, flow}}, p.factsOf(ab), doubts})
			}
		}
	}
	return p.condensed(moves)
}

// totalCost is what an ability costs the player in a's view (601.2f).
func (p *planner) totalCost(a *Analysis, id board.ID, ab *Ability, x int) board.TotalCost {
	if a == p.Analysis && p.asPrinted && cost.IsPlain(ab.Activated) {
		return board.TotalCost{Mana: ab.Activated.Cost.Mana}
	}
	proposal := cost.OfAbility(a.view, ab.activatable(id), p.player)
	proposal.X = x
	return cost.Total(a.view, &proposal)
}

func (p *planner) canActivate(v *board.View, a board.Activatable, doubts *board.Doubts) bool {
	if v.IsPlayer(a.Source) { // a special action
		return true
	}
	if v.Obstacle(a, p.player, doubts) != (board.Obstacle{}) || v.Restriction(a, doubts) != (board.Obstacle{}) {
		return false
	}
	if a.Activated.Instant {
		// It must come before the spell is cast (602.5e), when the spell is still in the hand that it would discard.
		return p.spell == board.None || p.view.Object(p.spell).From&^card.Hand != 0 || !slices.ContainsFunc(a.Activated.Cost.Other, emptiesHand)
	}
	if a.Activated.Sorcery { // it can come before the spell too
		return cost.SorceryTiming(v, p.player, p.spell, cite.ActivateAsSorcery).Reason == ""
	}
	return v.Read(v.ScopeOf(a.Source, a.Held), doubts).Holds(a.Activated.During)
}

func emptiesHand(cost ability.Action) bool {
	all, ok := ability.Operand(cost).(ability.All)
	_, moves := cost.(ability.Move)
	return ok && moves && all.Zones == card.Hand
}

func (p *planner) yield(flow *Flow) lots {
	var yield lots
	for i := range flow.Parts {
		part := &flow.Parts[i]
		if part.Player != p.player {
			continue
		}
		if flow.anyCombination() {
			var all uses
			for t := range part.AnyOf.All() {
				all |= p.usesOf(t, part, nil)
			}
			if !p.readsPool {
				return lots{{all, part.Mana.Total()}}
			}
			p.giveUp()
		}
		for t := range part.Mana.Types().All() {
			yield.add(lot{p.usesOf(t, part, nil), part.Mana[t]})
		}
	}
	return yield
}

// editsOf is what a flow changes, as far as it can matter to the rest of the payment.
func (p *planner) editsOf(id board.ID, ab *Ability, flow *Flow, price price) []edit {
	edits := slices.Clip(flow.edits)
	if changesLife := func(e edit) bool { return e.kind == changingLife }; !p.lifeMatters && slices.ContainsFunc(edits, changesLife) {
		edits = slices.DeleteFunc(slices.Clone(edits), changesLife)
	}
	if price.life > 0 {
		edits = slices.Insert(edits, 0, edit{kind: payingLife, id: p.player, n: -price.life})
	}
	if ab.Activated.Once || ab.Activated.PerTurn > 0 {
		edits = append(edits, edit{kind: using, id: id, ability: ab.Held.Original})
	}
	return edits
}

// condensed leaves as few moves as do the same as moves.
func (p *planner) condensed(moves []*move) []*move {
	if len(moves) < 2 {
		return moves
	}
	var result []*move
	objects := func(m *move) (key board.ID) {
		for _, e := range m.edits {
			key = key*1009 + e.id
		}
		return key
	}
	for _, group := range grouped(moves, objects, func(a, b *move) bool {
		return a.price.equal(b.price) && slices.Equal(a.edits, b.edits) && slices.Equal(a.doubts, b.doubts)
	}) {
		if p.readsPool || len(group) == 1 {
			result = append(result, group...)
		} else if one, ok := flexible(group); ok {
			result = append(result, one)
		} else {
			result = append(result, best(group)...)
		}
	}
	return result
}

// flexible makes one move of moves whose yields are a common part and every combination of the rest.
func flexible(moves []*move) (*move, bool) {
	one := *moves[0]
	one.ways, one.yield = make([]way, 0, len(moves)), nil
	total := moves[0].yield.count(anything)
	for _, l := range moves[0].yield {
		for _, m := range moves {
			l.n = min(l.n, m.yield.exactly(l.uses))
		}
		one.yield.add(l)
	}
	var varying lots
	for _, m := range moves {
		if m.yield.count(anything) != total {
			return nil, false
		}
		for _, l := range m.yield {
			if l.n > one.yield.exactly(l.uses) {
				varying.add(l)
			}
		}
		one.ways = append(one.ways, m.ways...)
	}
	rest := total - one.yield.count(anything)
	yields := len(distinct(slices.Clone(moves), func(m *move) uint64 { return m.yield.hash() }))
	one.yield.add(lot{varying.union(), rest})
	return &one, yields <= resolve.MaxOptions && yields == resolve.Combinations(rest, len(varying))
}

// best leaves out the moves that another covers.
func best(moves []*move) []*move {
	var kept []*move
	for _, m := range moves {
		if !slices.ContainsFunc(kept, func(k *move) bool { return k.covers(m) }) {
			kept = append(slices.DeleteFunc(kept, m.covers), m)
		}
	}
	return kept
}
