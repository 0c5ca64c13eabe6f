package mana

import (
	"cmp"
	"math/bits"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

// A class is a symbol that takes one mana, in the cost of one spell or of one object's abilities.
type class struct {
	symbol card.Symbol
	payee  board.ID
}

// uses is a set of classes, by their place in [planner.classes]. A payment knows mana only by its uses,
// which folds types, snow, restrictions and "as though" effects into one test. Mana whose type is
// still to be chosen has the uses of all its types.
type uses uint64

func (u uses) size() int { return bits.OnesCount64(uint64(u)) }

// before is the order of [lots].
func (u uses) before(other uses) bool {
	return u.size() < other.size() || u.size() == other.size() && u < other
}

// anything is the class that all mana pays, to count it.
const anything uses = 1

// maxClasses bounds the classes. The bits above hold the mana's type, when an ability looks at the pool.
const maxClasses = 58

const usualClasses = 16

// A lot is so much mana with the same uses or, in a price, so many symbols of one class.
type lot struct {
	uses uses
	n    int
}

// lots is kept in order, the least useful first.
type lots []lot

func (ls lots) plus(more ...lot) lots {
	sum := append(make(lots, 0, len(ls)+len(more)), ls...)
	for _, l := range more {
		sum.add(l)
	}
	return sum
}

// add is plus in place, for lots that nothing shares.
func (ls *lots) add(l lot) {
	sum, i := *ls, 0
	for i < len(sum) && sum[i].uses.before(l.uses) {
		i++
	}
	switch {
	case l.n == 0:
	case i == len(sum) || sum[i].uses != l.uses:
		*ls = slices.Insert(sum, i, l)
	case sum[i].n == -l.n:
		*ls = slices.Delete(sum, i, i+1)
	default:
		sum[i].n += l.n
	}
}

// count is how many have any of these uses.
func (ls lots) count(some uses) int {
	total := 0
	for _, l := range ls {
		if l.uses&some != 0 {
			total += l.n
		}
	}
	return total
}

// exactly is how many have just these uses.
func (ls lots) exactly(u uses) int {
	if i := slices.IndexFunc(ls, func(l lot) bool { return l.uses == u }); i >= 0 {
		return ls[i].n
	}
	return 0
}

func (ls lots) union() uses {
	var all uses
	for _, l := range ls {
		all |= l.uses
	}
	return all
}

// A price is one way to read a cost, with each {2/W} and Phyrexian symbol announced (601.2b).
type price struct {
	needs lots
	life  int
}

// paidBy is how many of its kinds of symbol some mana could pay.
func (p price) paidBy(mana lots) (kinds int) {
	for _, need := range p.needs {
		kinds += min(mana.count(need.uses), 1)
	}
	return kinds
}

func (p price) equal(other price) bool {
	return p.life == other.life && slices.Equal(p.needs, other.needs)
}

// noPrice is the one reading of no cost. It is shared.
var noPrice = []price{{}}

// maxPrices bounds the readings of one cost.
const maxPrices = 256

// prices lists the readings of a cost, those with the least life and mana first.
func (p *planner) prices(cost card.Cost, x int, payee board.ID) []price {
	if len(cost) == 0 {
		return noPrice
	}
	prices := []price{{}}
	for _, symbol := range cost {
		var next []price
		for _, way := range p.readings(symbol, x, payee) {
			for _, sum := range prices {
				sum = (price{sum.needs.plus(way.needs...), sum.life + way.life})
				if !slices.ContainsFunc(next, sum.equal) {
					next = append(next, sum)
				}
			}
		}
		prices = next
		if len(prices) > maxPrices {
			prices = prices[:maxPrices]
			p.giveUp()
		}
	}
	slices.SortStableFunc(prices, func(a, b price) int { return cmp.Or(a.life-b.life, a.needs.count(^uses(0))-b.needs.count(^uses(0))) })
	return prices
}

func (p *planner) readings(symbol card.Symbol, x int, payee board.ID) []price {
	var ways []price
	if symbol.Types != 0 || symbol.Snow {
		ways = append(ways, price{needs: lots{{p.bit(class{card.Symbol{Types: symbol.Types, Snow: symbol.Snow}, payee}), 1}}})
	}
	if symbol.Variable {
		symbol.Generic = x
	}
	if symbol.Generic > 0 || len(ways) == 0 {
		ways = append(ways, price{needs: lots{{p.bit(class{card.Symbol{Generic: 1}, payee}), symbol.Generic}}})
	}
	for rule := range board.Rules[ability.LifeForMana](p.view, &p.always) {
		symbol.Phyrexian = symbol.Phyrexian || symbol.Types&rule.Effect.Types != 0 && rule.Covers(ability.You{}, p.player)
	}
	if symbol.Phyrexian && mayPayLife(p.view, p.player, payee != p.spell, &p.always) {
		ways, p.lifeMatters = append(ways, price{life: 2}), true // 107.4f
	}
	return ways
}

// bit is the set of just that class. All classes must be known before any mana is looked at.
func (p *planner) bit(c class) uses {
	i := slices.Index(p.classes, c)
	if i < 0 {
		i = len(p.classes)
		if i == maxClasses || len(p.usesKnown) > 0 {
			p.giveUp()
			return 0
		}
		p.classes = append(p.classes, c)
	}
	return 1 << i
}

func (p *planner) classOf(bit uses) class { return p.classes[bits.TrailingZeros64(uint64(bit))] }

// A kind is all about one mana that bears on how it may be spent.
type kind struct {
	of         card.ManaType
	snow       bool
	only       *ability.Purpose
	source     board.ID // if only is set, whose choices it may refer to
	notOnSpell bool     // the spell takes no mana from its source
}

func (p *planner) usesOf(t card.ManaType, part *Production, source *board.Known) uses {
	k := kind{of: t, snow: part.Snow, only: part.Only, notOnSpell: !p.spellAccepts(part.Source, source)}
	if part.Only != nil {
		k.source, p.restricted = part.Source, true
	}
	all, ok := p.usesKnown[k]
	if ok {
		return all
	}
	all = anything
	if p.readsPool {
		all |= 1 << (maxClasses + t)
	}
	for i := 1; i < len(p.classes); i++ {
		if p.pays(k, part.Scope, p.classes[i]) {
			all |= 1 << i
		}
	}
	p.usesKnown[k] = all
	return all
}

// spellAccepts applies the spell's "spend only mana produced by", which describes permanents (109.2).
func (p *planner) spellAccepts(id board.ID, source *board.Known) bool {
	for only := range board.Own[ability.SpendOnly](&p.view.State(p.spell).Characteristics) {
		r := p.view.Read(p.view.ScopeOf(p.spell, board.Held{}), &p.always).As(source)
		if id == board.None || !r.Passes(ability.And{ability.InZone{Zones: card.Battlefield}, only.Source}, id) {
			return false
		}
	}
	return true
}

func (p *planner) pays(k kind, scope *board.Scope, c class) bool {
	if k.notOnSpell && c.payee == p.spell {
		return false
	}
	if k.only != nil && (p.spell == board.None && p.request.Source == board.None && !p.request.Other ||
		!p.serves(k.only, p.view.Read(*scope, &p.always), c)) { // 106.6
		return false
	}
	switch {
	case c.symbol.Snow:
		return k.snow // 107.4h
	case c.symbol.Types == 0:
		return true
	}
	as, only := k.of.Set(), card.AnyType
	for rule := range board.Rules[ability.SpendAsThough](p.view, &p.always) { // 609.4b
		if e := rule.Effect; e.Mana.Has(k.of) && rule.Covers(e.Players, p.player) && (e.For == nil || p.serves(e.For, rule.Reader, c)) {
			as |= e.As
			if e.Only {
				only &= e.As
			}
		}
	}
	return as&only&c.symbol.Types != 0
}

// serves reports whether paying a symbol of that class fits the purpose.
func (p *planner) serves(purpose *ability.Purpose, r *board.Reader, c class) bool {
	switch {
	case purpose.NotGeneric:
		return c.symbol.Generic == 0
	case purpose.Other && p.request.Other && c.payee == p.request.Source:
		return true
	case purpose.Containing != nil && c.payee == cmp.Or(p.spell, p.request.Source) &&
		slices.Contains(p.request.Written, purpose.Containing[0]):
		return true
	case c.payee == board.None:
		return false
	case purpose.Containing != nil && p.costContains(c.payee, purpose.Containing[0]):
		return true
	case c.payee == p.spell:
		return purpose.Casting != nil && r.Passes(purpose.Casting, c.payee)
	}
	return purpose.Activating != nil && r.Passes(purpose.Activating, c.payee)
}

// costContains reports whether the spell's mana cost, or the cost of a mana ability of another payee, has the symbol.
func (p *planner) costContains(payee board.ID, symbol card.Symbol) bool {
	if payee == p.spell {
		return slices.Contains(p.view.State(payee).Cost, symbol)
	}
	for a := range p.view.Activatables(payee) {
		if payee == p.request.Source && slices.Contains(a.Activated.Cost.Mana, symbol) {
			return true
		}
	}
	return slices.ContainsFunc(p.manaAbilities(p.Analysis, payee, &p.always), func(ab Ability) bool {
		return slices.Contains(ab.Activated.Cost.Mana, symbol)
	})
}

// pooled is the production that stands for mana already in a pool.
func pooled(m board.PoolMana) *Production {
	part := &Production{Only: m.Only, Scope: m.Scope}
	if m.Source != nil {
		part.Source, part.Snow = m.Source.ID, m.Source.State.Types.Has(card.Snow)
	}
	return part
}
