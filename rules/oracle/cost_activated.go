package oracle

import (
	"cmp"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

func paying(m *match) ab.Action {
	m.require(!m.says("target"))
	if m.latest != nil && m.latest.selector == those {
		m.rebind(those, ab.Paid{})
	}
	return m.action(0)
}

var costs = table[ab.Cost]{
	{"{t}", means(ab.Cost{Tap: true})},
	{"{q}", means(ab.Cost{Untap: true})},
	{"<symbols> , {t} or <symbols> , {t}", func(m *match) ab.Cost {
		return ab.Cost{Tap: true, Other: []ab.Action{offered(m, payingMana)}}
	}},
	{"[pay] <symbols> or <symbols>", func(m *match) ab.Cost { return ab.Cost{Other: []ab.Action{offered(m, payingMana)}} }},
	{"pay <symbols> or <energy>", func(m *match) ab.Cost {
		texts := []string{m.wordAt(m.from + 1), m.wordAt(m.from + 3)}
		energy := ab.RemoveCounters{From: you, Counters: ab.CounterBatch{Kind: card.Energy, Count: m.amount(0)}}
		return ab.Cost{Other: []ab.Action{options(texts, payingMana(first[card.Cost](m)), energy)}}
	}},
	{"[pay] <symbols>", func(m *match) ab.Cost { return ab.Cost{Mana: first[card.Cost](m)} }},
	{"pay <whose> mana cost", func(m *match) ab.Cost {
		m.require(m.sel(0) == self || isA[ab.Paid](m.sel(0)))
		return ab.Cost{Own: m.sel(0) == self, PlusPaid: m.sel(0) != self}
	}},
	{"waterbend <symbols>", func(m *match) ab.Cost { return ab.Cost{Mana: first[card.Cost](m), Waterbend: true} }},
	{"<cost-part> with total <stat> <number> or greater", func(m *match) ab.Cost {
		return ab.Cost{Other: []ab.Action{m.action(0)}, Enough: atLeast(measure(first[ab.Stat](m), ab.Paid{}), m.integer())}
	}},
	{"collect evidence <number>", func(m *match) ab.Cost { // 701.59a
		return ab.Cost{
			Other:  []ab.Action{collectEvidence(m)},
			Enough: ab.Compare{Left: measure(ab.ManaValue, ab.Paid{}), Relation: ab.AtLeast, Right: m.amount(0)},
		}
	}},
	{"<loyalty>", func(m *match) ab.Cost { return ab.Cost{Loyalty: m.amount(0)} }},
	{"<cost-part> [and <cost>]", func(m *match) ab.Cost {
		more := first[ab.Cost](m)
		more.Other = append([]ab.Action{m.action(0)}, more.Other...)
		return more
	}},
	{"<cost-part> or <cost-part>", func(m *match) ab.Cost {
		return ab.Cost{
			Other: []ab.Action{options([]string{m.span(m.from, m.last.from-1), m.span(m.last.from, m.to)}, m.action(0), m.action(1))},
		}
	}},
	{"<cost-part> with <quantity> <variety> among them", func(m *match) ab.Cost {
		return ab.Cost{Other: []ab.Action{m.action(0)}, Enough: m.quantity().of(ab.Variety{Trait: first[ab.Trait](m), Among: ab.Paid{}})}
	}},
}

func losing(life ab.Amount) ab.Action {
	return ab.ChangeLife{Players: you, How: ab.PayLife, Amount: life}
}

// costParts are the costs that are instructions.
var costParts = table[ab.Action]{
	{"reveal your hand", means[ab.Action](ab.Reveal{What: ab.All{Zones: card.Hand, Filter: ab.OwnedBy{Players: you}}})},
	{"pay (<count> life | life equal to <amount>)", func(m *match) ab.Action { return losing(m.amount(0)) }},
	{"pay half your life , rounded up", means(losing(ab.Fraction{Of: measure(ab.Life, you), By: 2, RoundUp: true}))},
	{"pay (<energy> | <count> {e})", func(m *match) ab.Action {
		return ab.RemoveCounters{From: you, Counters: ab.CounterBatch{Kind: card.Energy, Count: m.amount(0)}}
	}},
	{"remove (any number of | one or more | <count>) [<counter-kind>] counters from (~ | among <kind>)", func(m *match) ab.Action {
		remove := ab.RemoveCounters{From: m.sel(0), Counters: ab.CounterBatch{Kind: first[card.Counter](m), Count: m.amount(0)}}
		if m.require(m.has("among") || m.amount(0) == nil); m.has("among") {
			remove.From = ab.Pick{Text: m.text(), From: m.group()}
		} else {
			m.mention(self, sortPermanent, false)
		}
		if remove.Counters.Count == nil { // the number is asked for as X is
			remove.Counters.Count = ab.X{}
		}
		return remove
	}},
	{"exert ~", func(m *match) ab.Action {
		m.mention(self, sortPermanent, false)
		return exert(m.text())
	}},
	{"reveal the (player | creature type) you chose", func(m *match) ab.Action { return inert(m) }},
	{"exile <materials> from among permanents you control and/or cards in your graveyard", func(m *match) ab.Action {
		return ab.Move{What: m.sel(0), To: card.Exile}
	}},
	{"sacrifice <own-choice> , <own-choice> , and <own-choice>", func(m *match) ab.Action {
		m.latest = &mention{opaque: true}
		return ab.Move{What: union(every[ab.Selector](m)...), To: card.Graveyard, Cause: ab.Sacrificing}
	}},
	{"<instruction>", paying},
}

// materials are what a card is crafted with (702.167b).
var materials = table[ab.Selector]{
	{"[a | <number> [or more]] [<kind> | nonlands with activated abilities] [that share a card type] [and " +
		"<materials>]", func(m *match) ab.Selector {
		k := m.kind()
		from := ab.All{Zones: card.Battlefield | card.Graveyard, Filter: and(k.filter(), yours, not(ab.Is{Selector: self}))}
		if m.says("cards") {
			from.Zones = card.Graveyard
		}
		if m.has("nonlands") {
			from.Filter = and(from.Filter, not(ab.IsType{Types: card.Land}), ab.HasAbility{Kinds: ab.ActivatedAbility})
		}
		pick := ab.Pick{Text: m.text(), From: from, Joint: k.joint}
		if m.has("share") {
			pick.Joint.Same = ab.CardTypeTrait
		}
		if m.require(m.to > m.from); !m.has("more") {
			pick.Count = times(one, m.amount(0))
		}
		return union(pick, m.sel(0))
	}},
}

// exert is 701.43a, for this permanent.
func exert(text string) ab.Action {
	held := ab.Establish{
		Text:     text,
		Effect:   ab.Forbid{Whom: among(self, yours), What: ab.UntappingInUntapStep},
		Duration: ab.Duration{Until: ab.ControllersNextUntap},
	}
	return ab.Sequence{held, ab.Announce{Keyword: "exert", By: self}}
}

func loyaltyCost(p *parser, next func(meaning) bool) bool {
	word := p.word()
	n, ok := p.value(strings.TrimLeft(word, "+-"))
	if strings.HasPrefix(word, "-") {
		n = minus(n)
	}
	return ok && p.pos == 0 && p.take(1, n, next)
}

// activated reads "cost: effect" (602.1), whose colon is at colon.
func (p *parser) activated(colon int) *ab.Activated {
	a := &ab.Activated{}
	for p.pos < colon {
		m := p.accept("<cost> (, | :)")
		if m == nil {
			end := p.index(p.pos, colon, ",")
			a.Cost.Other = append(a.Cost.Other, p.unreadCost(p.pos, end))
			p.pos, p.latest = end+1, &mention{opaque: true}
			continue
		}
		a.Cost = a.Cost.Plus(first[ab.Cost](m))
	}
	// "That much" is the number of counters that the player chose to remove.
	p.pos, p.counted = colon+1, p.find("remove (any number of | one or more)", 0, colon) != nil
	if p.find("remove one or more", 0, colon) != nil {
		a.Cost.LeastX = 1
	}
	p.limits = func() bool { return p.restriction(a) }
	a.Body = p.body(len(p.tokens))
	return a
}

// restriction reads a sentence that says when or by whom a may be activated (602.1b).
func (p *parser) restriction(a *ab.Activated) bool {
	if p.costRestriction(a) {
		return true
	}
	if p.accept("you can't activate this ability during combat .") != nil {
		a.During = allOf(a.During, unless(ab.During{Steps: ab.CombatPhase}))
		return true
	}
	if p.accept("activate anywhere , anytime .") != nil {
		a.Zones = card.EveryZone
		return true
	}
	m := p.accept("(activate [this ability] | (any player | only <activator>) may activate this ability [but|and]) [<limits>] .")
	if m == nil {
		if p.word() != "activate" && p.find("may activate this ability", p.pos, p.sentenceEnd()) == nil {
			return false
		}
		unread := p.unreadCost(p.pos, p.sentenceEnd())
		unread.Aspects, unread.Within = ab.ActivationAspect, self
		a.Cost.Other, p.pos = append(a.Cost.Other, unread), p.sentenceEnd()
		return true
	}
	a.AnyPlayer, a.OnlyBy = a.AnyPlayer || m.has("may"), cmp.Or(m.sel(0), a.OnlyBy)
	for _, limit := range first[[]ab.Activated](m) {
		a.OnlyIf, a.PerTurn, a.During = allOf(a.OnlyIf, limit.OnlyIf), a.PerTurn+limit.PerTurn, allOf(a.During, limit.During)
		a.Once, a.Instant, a.Sorcery = a.Once || limit.Once, a.Instant || limit.Instant, a.Sorcery || limit.Sorcery
	}
	return true
}

var limitLists = table[[]ab.Activated]{
	{"[only] <limit> [(, [and] | and) <limits>]", func(m *match) []ab.Activated {
		return append(every[ab.Activated](m), first[[]ab.Activated](m)...)
	}},
}

var limits = table[ab.Activated]{
	{"as an instant", means(ab.Activated{Instant: true})},
	{"once each turn", means(ab.Activated{PerTurn: 1})},
	{"[no more than] twice each turn", means(ab.Activated{PerTurn: 2})},
	{"no more than <number> times each turn", func(m *match) ab.Activated { return ab.Activated{PerTurn: m.integer()} }},
	{"once", means(ab.Activated{Once: true})},
	{"if <condition>", func(m *match) ab.Activated { return ab.Activated{OnlyIf: m.cond(0)} }},
	{"as a sorcery", means(ab.Activated{Sorcery: true})},
	{"<windows>", func(m *match) ab.Activated { return ab.Activated{During: m.cond(0)} }},
}

// homeZones is where the ability in the tokens from from on functions, if its text says (113.6).
func (p *parser) homeZones(from int) card.Zones {
	end := len(p.tokens)
	if p.find("discard ~", from, p.index(from, end, ":")%end) != nil {
		return card.Hand
	}
	if p.find("only if ~ is on the stack", from, end) != nil {
		return card.Stack
	}
	if p.find("put ~ onto the battlefield from the command zone", from, end) != nil {
		return card.Command
	}
	m := p.find(
		"~ ([is [on the battlefield or | the only <nouns>] | and [up to one] [other] target <nouns>] [onto the battlefield] "+
			"in|from <zone> [or on the battlefield] | is exiled|suspended | isn't on the battlefield)",
		from,
		end,
	)
	switch {
	case m != nil && isA[ab.Grantor](m.sel(0)) && m.has("exiled") && p.wordAt(m.to) == ",": // a card may grant it to itself in exile
		return card.Exile | card.Battlefield
	case m == nil || m.sel(0) != self || m.has("exiled") && p.wordAt(m.to) == "from":
		return 0
	case m.has("isn't"):
		return card.EveryZone
	case m.has("battlefield") && !m.has("onto"):
		return first[qualifier](m).zones | card.Battlefield
	case m.has("exiled", "suspended"):
		return card.Exile
	case isListed("cast play", p.wordAt(m.from-1)), p.wordAt(m.from-1) == "on" && m.has("from"):
		return 0
	}
	return first[qualifier](m).zones
}

// activators are the players who alone may activate an ability (602.2).
var activators = table[ab.Selector]{
	{"this creatures owner", means[ab.Selector](ab.OwnerOf{Of: self})},
	{"the player ~ is attacking", means(among(ab.AttackedBy{Of: self}, ab.IsPlayer{}))},
	{"<player>", func(m *match) ab.Selector {
		m.require(m.sel(0) != you && !m.says("target", "that"))
		return m.sel(0)
	}},
}
