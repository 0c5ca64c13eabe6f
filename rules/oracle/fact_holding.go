package oracle

import (
	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A holding is what a player may control, as a test of that player.
type holding func(m *match, player ab.Selector) ab.Condition

var holdings = table[holding]{
	{"<nouns> named <name> and <name>", func(m *match) holding {
		k, names := m.kind(), every[properName](m)
		return func(m *match, player ab.Selector) ab.Condition {
			all := m.controlledBy(k, player)
			return ab.AllOf{holds(all, ab.IsNamed{Name: string(names[0])}), holds(all, ab.IsNamed{Name: string(names[1])})}
		}
	}},
	{"(another | <quantity>) <kind> [with different <variety>] [[,] [and|or] <holding>]", func(m *match) holding {
		k, c, trait, more, either := m.kind(), m.quantity(), first[ab.Trait](m), first[holding](m), m.has("or") ||
			m.has(",") && m.says("or")
		m.require(more == nil || m.has(",", "and", "or"))
		if m.has("another") {
			k.rest = and(m.other(k.sorts), k.rest)
		}
		if m.static && more == nil && c.relation == ab.Equal && c.amount == one && m.wordAt(m.from-2) == "you" {
			m.mention(m.controlledBy(k, you), k.sorts, false) // "exactly one creature, that creature"
		}
		if more == nil && trait == 0 && c.amount != one && m.wordAt(m.from-2) == "you" {
			m.number = ab.Count{Of: m.controlledBy(k, you)}
		}
		return func(m *match, player ab.Selector) ab.Condition {
			test := counting(m.controlledBy(k, player), c)
			if trait != 0 {
				test = c.of(ab.Variety{Trait: trait, Among: m.controlledBy(k, player)})
			}
			switch {
			case more == nil:
				return test
			case either:
				return joined[ab.AnyOf](test, more(m, player))
			}
			return allOf(test, more(m, player))
		}
	}},
	{"a <nouns> of each <each-value> [and <holding>]", func(m *match) holding {
		k, values, more := m.kind(), first[[]ab.Filter](m), first[holding](m)
		return func(m *match, player ab.Selector) (all ab.Condition) {
			for _, f := range values {
				all = allOf(all, holds(m.controlledBy(k, player), f))
			}
			if more != nil {
				return allOf(all, more(m, player))
			}
			return all
		}
	}},
	{"more|fewer <kind> than an opponent", func(m *match) holding {
		k, r := m.kind(), strictly(m)
		return func(m *match, player ab.Selector) ab.Condition {
			m.require(player == you)
			theirs := ab.Count{Of: m.controlledBy(k, candidate)}
			return holds(opponents, ab.Where{Condition: comparison{r, theirs}.of(ab.Count{Of: m.controlledBy(k, you)})})
		}
	}},
	{"[at least <number>] more|fewer <kind> than <player> [do|does]", func(m *match) holding {
		k, c, rival := m.kind(), comparison{strictly(m), m.amount(0)}, m.sel(0)
		if m.require(single(rival) && (c.amount == nil || m.has("more"))); c.amount != nil {
			c.relation = ab.AtLeast
		}
		return func(m *match, player ab.Selector) ab.Condition {
			theirs := joined[ab.Sum](ab.Amount(ab.Count{Of: m.controlledBy(k, rival)}), c.amount)
			return comparison{c.relation, theirs}.of(ab.Count{Of: m.controlledBy(k, player)})
		}
	}},
	{"the most|fewest <kind> [or is tied for the most|fewest]", func(m *match) holding { return leads(m.kind(), m.has("most"), false) }},
	{"more <kind> than each other player", func(m *match) holding { return leads(m.kind(), true, true) }},
	{"<number> or more <kind> with the same name [as one another]", func(m *match) holding {
		k, c := m.kind(), comparison{ab.AtLeast, m.amount(0)}
		return func(m *match, player ab.Selector) ab.Condition {
			m.require(player != candidate)
			all := m.controlledBy(k, player)
			return holds(all, ab.Where{Condition: counting(among(all, ab.Shares{Trait: ab.NameTrait, With: candidate}), c)})
		}
	}},
	{"<quantity> <kind> that share a creature type", func(m *match) holding {
		k, c := m.kind(), m.quantity()
		return func(m *match, player ab.Selector) ab.Condition {
			return c.of(ab.Kinship{Among: m.controlledBy(k, player)})
		}
	}},
	{"each <kind>", func(m *match) holding {
		all := m.group()
		return func(_ *match, player ab.Selector) ab.Condition {
			return ab.AllOf{ab.Exists{Selector: all}, unless(holds(all, not(ab.ControlledBy{Players: player})))}
		}
	}},
	{"the <kind>", func(m *match) holding {
		k := m.kind()
		m.require(m.says("tied"))
		return func(m *match, player ab.Selector) ab.Condition {
			return holds(m.all(k), ab.ControlledBy{Players: player})
		}
	}},
	{"your commander", means[holding](func(_ *match, player ab.Selector) ab.Condition {
		return holds(ab.All{Filter: status(card.Commander)}, ab.And{ab.OwnedBy{Players: you}, ab.ControlledBy{Players: player}})
	})},
	{"<thing>", func(m *match) holding {
		s := m.sel(0)
		return func(_ *match, player ab.Selector) ab.Condition {
			return holds(s, ab.And{ab.InZone{Zones: card.Battlefield}, ab.ControlledBy{Players: player}})
		}
	}},
	{"more|fewer <kind> than each opponent", func(m *match) holding {
		k, r := m.kind(), strictly(m)
		return func(m *match, player ab.Selector) ab.Condition {
			m.require(player == you)
			ahead := comparison{r, ab.Count{Of: m.controlledBy(k, candidate)}}.of(ab.Count{Of: m.controlledBy(k, you)})
			return unless(holds(opponents, ab.Where{Condition: unless(ahead)}))
		}
	}},
}

// leads tests that no player controls more of a kind, or fewer; if alone, that none controls as many.
func leads(k kind, most, alone bool) holding {
	return func(m *match, player ab.Selector) ab.Condition {
		own := ab.Count{Of: m.controlledBy(k, player)}
		best := ab.Extreme{Among: everyone, Of: ab.Count{Of: m.controlledBy(k, candidate)}, Combine: ab.Least}
		if most {
			best.Combine = ab.Greatest
		}
		return topping(own, best, alone)
	}
}

// topping tests that own is the best number; if alone, that just one has it.
func topping(own ab.Amount, best ab.Extreme, alone bool) ab.Condition {
	tops := ab.Compare{Left: own, Right: best}
	if !alone {
		return tops
	}
	leaders := among(best.Among, ab.Where{Condition: ab.Compare{Left: best.Of, Right: best}})
	return ab.AllOf{tops, ab.Compare{Left: ab.Count{Of: leaders}, Right: one}}
}

// possessions follow "a player has", and test the candidate.
var possessions = table[playerTest]{
	{"<quantity> cards? in [your|their] hand", hasStat(ab.HandSize)},
	{"exactly <number> or [exactly] <number> cards in hand", func(m *match) playerTest {
		a, b := m.amount(0), m.amount(1)
		return func(p ab.Selector) ab.Condition {
			return ab.AnyOf{ab.Compare{Left: measure(ab.HandSize, p), Right: a}, ab.Compare{Left: measure(ab.HandSize, p), Right: b}}
		}
	}},
	{"<quantity> life", hasStat(ab.Life)},
	{"max speed", means[playerTest](func(p ab.Selector) ab.Condition { return atLeast(measure(ab.Speed, p), 4) })},
	{"(the most (life | cards in hand) [or [is|are] tied for [the] most life] | more (life | cards in hand) than each " +
		"other player)", func(m *match) playerTest {
		stat, alone := ab.HandSize, m.has("more")
		if m.has("life") {
			stat = ab.Life
		}
		best := ab.Extreme{Among: everyone, Of: measure(stat, candidate), Combine: ab.Greatest}
		return func(p ab.Selector) ab.Condition { return topping(measure(stat, p), best, alone) }
	}},
	{"at least <number> more cards in hand than you [do]", func(m *match) playerTest {
		c := comparison{ab.AtLeast, ab.Sum{measure(ab.HandSize, you), m.amount(0)}}
		return func(p ab.Selector) ab.Condition { return c.of(measure(ab.HandSize, p)) }
	}},
	{"more|less|fewer (life | cards in [their] hand) than (<player> | an opponent) [do|does]", func(m *match) playerTest {
		stat, rival := ab.HandSize, ab.Measure{Of: m.sel(0), Combine: ab.Greatest}
		if m.has("life") {
			stat = ab.Life
		}
		if m.has("an") {
			rival.Of = opponents
		}
		rival.Stat = stat
		if (strictly(m) == ab.LessThan) != m.has("an") {
			rival.Combine = ab.Least
		}
		c := comparison{strictly(m), rival}
		return func(p ab.Selector) ab.Condition { return c.of(measure(stat, p)) }
	}},
	{"at least <number> life more than your starting life total", func(m *match) playerTest {
		c := comparison{ab.AtLeast, ab.Sum{measure(ab.StartingLife, you), m.amount(0)}}
		return func(p ab.Selector) ab.Condition { return c.of(measure(ab.Life, p)) }
	}},
	{"<quantity> <counter-kind> counters?", func(m *match) playerTest {
		c, counter := m.quantity(), first[card.Counter](m)
		return func(p ab.Selector) ab.Condition { return c.of(ab.Counters{Kind: counter, On: p}) }
	}},
	{"<quantity> <nouns> in your|their <zone-word>", func(m *match) playerTest {
		c, k, zone := m.quantity(), m.kind(), first[card.Zones](m)
		return func(p ab.Selector) ab.Condition { return counting(k.in(zone, ab.OwnedBy{Players: p}).selector(), c) }
	}},
	{"<quantity> unspent mana", func(m *match) playerTest {
		m.require(m.wordAt(m.from-2) == "you")
		c := m.quantity()
		return func(ab.Selector) ab.Condition { return c.of(ab.Unspent{Types: card.AnyType}) }
	}},
	{"the initiative", means[playerTest](func(p ab.Selector) ab.Condition { return holds(p, status(card.Initiative)) })},
	{"the city 's blessing", means[playerTest](func(p ab.Selector) ab.Condition {
		// Text that asks has ascend, which gives the blessing as soon as there are ten permanents (702.131b).
		return ab.AnyOf{holds(p, status(card.CitysBlessing)), atLeast(ab.Count{Of: ab.All{Filter: ab.ControlledBy{Players: p}}}, 10)}
	})},
	{"<quantity> <nouns> in hand", func(m *match) playerTest {
		c, k := m.quantity(), m.kind()
		return func(p ab.Selector) ab.Condition {
			return counting(k.in(card.Hand, ab.OwnedBy{Players: p}).selector(), c)
		}
	}},
}

func hasStat(stat ab.Stat) func(*match) playerTest {
	return func(m *match) playerTest {
		c := m.quantity()
		m.require(!m.says("life") || m.to-m.from > 2) // "has 10 life" is exact, and "10 or more" is not
		return func(p ab.Selector) ab.Condition { return c.of(measure(stat, p)) }
	}
}
