package oracle

import (
	"cmp"
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

var (
	anySource  ab.Selector = ab.All{Zones: card.EveryZone}
	thisSpell  ab.Filter   = ab.Is{Selector: self}
	otherZones             = card.EveryZone &^ card.Hand
)

func spellsThat(f ab.Filter) ab.Selector { return ab.All{Zones: card.Stack, Filter: f} }

// castKinds are spells that may yet be cast, with who casts them and from where.
var castKinds = table[ab.Filter]{
	{"[a|an|each] <kind> [(and | or | and/or) [a|an] <kind>] [<someone> casts?] [but don't own]", func(m *match) ab.Filter {
		var choices []ab.Filter
		for _, k := range every[kind](m) {
			m.require(k.zones == card.Stack && k.within == nil && !k.joint.Binds())
			choices = append(choices, passing(k.filter()))
		}
		// In "Kithkin spells and Soldier spells you cast", the last words cover both.
		m.require(len(choices) == 1 || nth[kind](m, 1).rest == nil)
		spells := or(choices...)
		if m.sel(0) != nil {
			spells = and(spells, ab.ControlledBy{Players: m.sel(0)})
		}
		if m.has("own") {
			return and(spells, not(ab.OwnedBy{Players: you}))
		}
		return spells
	}},
}

// costlyThings are what costs more or less. Each is a CostChange that does not yet say how much.
var costlyThings = table[ab.CostChange]{
	{"~", func(m *match) ab.CostChange {
		m.require(m.sel(0) == self)
		m.mention(self, sortSpell, false)
		return ab.CostChange{Spells: self}
	}},
	{"the <ordinal> <spell-kind> (each turn | during each of your turns) [with <trait>]", func(m *match) ab.CostChange {
		m.require(m.says("you"))
		spell := and(every[ab.Filter](m)...)
		earlier := ab.Event{Kind: ab.SpellCast, Subject: ab.All{Zones: card.EveryZone, Filter: spell}}
		var nth ab.Condition = ab.Compare{Left: ab.Tally{Text: m.text(), Event: earlier}, Right: ab.Number(first[int](m) - 1)}
		if m.has("during") {
			nth = allOf(yourTurn, nth)
		}
		return ab.CostChange{Spells: spellsThat(and(spell, ab.Where{Condition: nth}))}
	}},
	{"<spell-kind> [<cast-zones>] [this turn [that are <state>]] [that targets? <aim-of>] [during (your turn | turns other than yours)]",
		func(m *match) ab.CostChange {
			spell := and(every[ab.Filter](m)...)
			if m.has("during") {
				spell = and(spell, ab.Where{Condition: unlessIf(m.has("other"), yourTurn)})
			}
			if m.has("this") {
				m.lasting = ab.Duration{Until: ab.EndOfTurn}
			}
			m.note(each, sortSpell, false)
			return ab.CostChange{Spells: spellsThat(spell), Targeting: m.sel(0)}
		}},
	{"(activated abilities of <objects> | <whose> activated abilities) [that targets? <aim-of>]", func(m *match) ab.CostChange {
		return ab.CostChange{Of: m.sel(0), Kinds: ab.ActivatedAbility, Targeting: m.sel(1)}
	}},
	{"activated abilities [of sources with the chosen name]", func(m *match) ab.CostChange {
		if m.has("name") {
			return ab.CostChange{Of: among(anySource, ab.IsChosen{Kind: ab.ChooseName}), Kinds: ab.ActivatedAbility}
		}
		return ab.CostChange{Of: anySource, Kinds: ab.ActivatedAbility}
	}},
	{"mana|loyalty abilities of <objects>", func(m *match) ab.CostChange {
		if m.has("mana") {
			return ab.CostChange{Of: m.sel(0), Kinds: ab.ManaAbility}
		}
		return ab.CostChange{Of: m.sel(0), Kinds: ab.LoyaltyAbility}
	}},
	{"[<costed-keyword>] abilities <someone> activates? [that aren't mana abilities] [that targets? <aim-of>]",
		func(m *match) ab.CostChange {
			return ab.CostChange{
				Of:        anySource,
				Kinds:     lockedKinds(m),
				Keyword:   ab.KeywordName(first[named](m)),
				By:        m.sel(0),
				Targeting: m.sel(1),
			}
		}},
	{"boast|exhaust|power-up abilities (you activate | of <objects>)", func(m *match) ab.CostChange {
		return ab.CostChange{
			Of:      cmp.Or(m.sel(0), anySource),
			Kinds:   ab.ActivatedAbility,
			Keyword: ab.KeywordName(m.wordAt(m.from)),
			By:      you,
		}
	}},
	{"<costed-keyword> abilities you activate of <objects>", func(m *match) ab.CostChange {
		return ab.CostChange{Of: m.sel(0), Kinds: ab.ActivatedAbility, Keyword: ab.KeywordName(first[named](m)), By: you}
	}},
	{"(<whose> <costed-keyword> ability|abilities | <costed-keyword> abilities of <objects>)", func(m *match) ab.CostChange {
		return ab.CostChange{Of: m.sel(0), Kinds: ab.ActivatedAbility, Keyword: ab.KeywordName(first[named](m))}
	}},
	{"[all] (<costed-keyword> | unlock) costs [<someone> pays?]", func(m *match) ab.CostChange {
		change := ab.CostChange{Of: anySource, Kinds: ab.ActivatedAbility, Keyword: ab.KeywordName(first[named](m)), By: m.sel(0)}
		if m.has("unlock") {
			change.Keyword = ab.Unlock
		}
		if !isListed("morph unlock", string(change.Keyword)) { // a face-down spell is not cast for its morph cost
			change.Spells = spellsThat(nil)
		}
		return change
	}},
	{"foretelling|plotting cards from your hand", func(m *match) ab.CostChange {
		change := ab.CostChange{Of: ab.All{Zones: card.Hand}, Keyword: ab.Plot, By: you}
		if m.has("foretelling") {
			change.Keyword = ab.Foretell
		}
		return change
	}},
	{"your commander", func(m *match) ab.CostChange {
		m.note(each, sortSpell, false)
		return ab.CostChange{Spells: spellsThat(and(ownCommander, yours))}
	}},
	{"the first activated ability [of <any>] you activate each turn", func(m *match) ab.CostChange {
		of := cmp.Or(m.sel(0), anySource)
		earlier := ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.AbilityActivated, AnyKind: true, Subject: of, Player: you}}
		none := ab.Where{Condition: ab.Compare{Left: earlier, Right: zero}}
		return ab.CostChange{Of: among(of, none), Kinds: ab.ActivatedAbility, By: you}
	}},
}

// castZones say where a spell is cast from.
var castZones = table[ab.Filter]{
	{"from anywhere other than your|their hands?", means[ab.Filter](ab.CameFrom{Zones: otherZones})},
	{"from <zone> [or [from] <zone>]", func(m *match) (either ab.Filter) {
		for _, q := range every[qualifier](m) {
			either = or(either, and(ab.CameFrom{Zones: q.zones}, q.filter))
		}
		return either
	}},
}

// aimsOf are what a spell or ability that costs more or less targets.
var aimsOf = table[ab.Selector]{
	{"(you | a player | an opponent) [or <any>]", func(m *match) ab.Selector {
		if m.has("you") {
			return union(you, m.sel(0))
		}
		return union(playersNamed(m), m.sel(0))
	}},
	{"(enchanted player | <any>)", func(m *match) ab.Selector {
		if m.has("player") {
			return host
		}
		return m.sel(0)
	}},
}

// surcharges say by how much a cost changes.
var surcharges = table[ab.CostChange]{
	{"[up to] <symbols> more|less [to cast|activate] [this way] [<cost-scale>] [<cost-limit>]", func(m *match) ab.CostChange {
		change := first[ab.CostChange](m)
		if m.has("way") {
			keyword := m.find("<costed-keyword> <symbols> . ~ costs", 0, 1)
			if m.require(keyword != nil); keyword != nil {
				change.Keyword = ab.KeywordName(first[named](keyword))
			}
		}
		if m.find("the creature it targets", m.from, m.to) != nil {
			change.Targeting, change.OfTarget = ab.All{Filter: creature}, true
		}
		change.Mana, change.Less = first[card.Cost](m), m.has("less")
		change.KeepsOne, change.ColoredOnly = m.says("reduce"), m.says("reduces")
		if change.Mana[0].Variable {
			x, ok := m.value("x")
			m.require(ok && len(change.Mana) == 1)
			change.Mana, change.Times = card.Cost{{Generic: 1}}, times(x, change.Times)
		}
		return change
	}},
	{"(an additional <number> life | <number> life more) to cast|activate [<cost-scale>]", func(m *match) ab.CostChange {
		change := first[ab.CostChange](m)
		change.Life = m.integer()
		return change
	}},
}

var costLimits = table[wording]{
	{". this effect can't reduce the mana in that [ability 's activation] cost to less than one mana", argument},
	{". this effect reduces only the amount of (colored | <color>) mana you pay", argument},
}

func onlyIf(c ab.Condition) ab.CostChange {
	return ab.CostChange{Times: ab.Either{If: c, Then: one, Else: zero}}
}

// costScales say when, or how many times, a cost changes.
var costScales = table[ab.CostChange]{
	{"for each target [beyond the first]", func(m *match) ab.CostChange {
		return ab.CostChange{PerTarget: true, ButFirst: m.has("beyond")}
	}},
	{"for each <kind> it targets", func(m *match) ab.CostChange { return ab.CostChange{PerTarget: true, Targeting: m.group()} }},
	{"if it targets <aim-of>", func(m *match) ab.CostChange { return ab.CostChange{Targeting: m.sel(0)} }},
	{"for each <nouns> sacrificed|tapped|exiled|discarded|revealed this way", func(m *match) ab.CostChange {
		m.require(m.wordAt(0) == "as")
		return ab.CostChange{Times: ab.Count{Of: ab.Paid{}}}
	}},
	{"for each other spell that player has cast this turn", func(m *match) ab.CostChange {
		return ab.CostChange{Times: ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.SpellCast, Player: ab.ControllerOf{Of: each}}}}
	}},
	{"<multiplier>", func(m *match) ab.CostChange { return ab.CostChange{Times: m.amount(0)} }},
	{"<where>", means(ab.CostChange{})},
	{"except during its controller 's turn", means(onlyIf(unless(holds(each, ab.ControlledBy{Players: ab.ActivePlayer{}}))))},
	{"unless they are mana abilities", means(ab.CostChange{Kinds: ab.ActivatedAbility &^ ab.ManaAbility})},
	{"<circumstance>", func(m *match) ab.CostChange { return onlyIf(m.cond(0)) }},
}

// costChanges are one or two surcharges: "{1} less to cast for each Elf and {1} less to cast for each Goblin".
var costChanges = table[[]ab.CostChange]{
	{"<surcharge> [and <surcharge>]", every[ab.CostChange]},
}

// changedBy is what, with a surcharge.
func (m *match) changedBy(what, by ab.CostChange) ab.CostChange {
	m.require(what.Targeting == nil || by.Targeting == nil)
	by.Spells, by.Of, by.Keyword, by.By = what.Spells, what.Of, cmp.Or(what.Keyword, by.Keyword), what.By
	if by.Kinds == 0 {
		by.Kinds = what.Kinds
	}
	if by.Targeting == nil {
		by.Targeting = what.Targeting
	}
	return by
}

// costRules change what is paid to cast spells and activate abilities.
var costRules = table[statement]{
	{"you may pay {x} rather than pay <replaced-cost> , where x is (its | that spell 's) mana value", func(m *match) statement {
		return stating(ab.MayCast{Spells: m.filter(), Terms: ab.Terms{Instead: &ab.Cost{Generic: measure(ab.ManaValue, self)}}})
	}},
	{"<costly> [also|each] costs? <cost-change> [and can be done on any player 's turn | and can't be countered]",
		func(m *match) (s statement) {
			what := first[ab.CostChange](m)
			for _, by := range first[[]ab.CostChange](m) {
				s.effects = append(s.effects, m.changedBy(what, by))
			}
			if m.has("countered") {
				s.effects = append(s.effects, ab.Forbid{Whom: what.Spells, What: ab.BeingCountered})
			}
			if m.has("done") {
				s.effects = append(s.effects, ab.AsInstant{Of: what.Of, Keyword: what.Keyword})
			}
			if m.find("this turn [that are <state> | that targets? <aim-of>] costs?", m.from, m.to) != nil {
				s.duration, m.lasting = m.lasting, ab.Duration{}
			}
			m.forget(each)
			return s
		}},
	{"it also costs <surcharge>", func(m *match) statement {
		m.require(m.find("~ costs", 0, 1) != nil)
		return stating(m.changedBy(ab.CostChange{Spells: self}, first[ab.CostChange](m)))
	}},
	{"each spell that would cost less than <number> mana to cast costs <number> mana to cast", func(m *match) statement {
		m.require(m.amount(0) == m.amount(1))
		return stating(ab.MinimumCost{Mana: m.integer()})
	}},
	{
		"as an additional cost to cast <spell-kind> , you may <cost-words> . those spells cost <symbols> less to cast if " +
			"you paid life this way <cost-limit>",
		func(m *match) statement {
			spells := spellsThat(and(m.filter(), yours))
			return stating(ab.AdditionalCost{Spells: spells, Cost: first[ab.Cost](m), Due: ab.IfChosen, Less: first[card.Cost](m)})
		},
	},
	{"as an additional cost to cast ~ , [you may] <cost-words>", func(m *match) statement {
		cost := ab.AdditionalCost{Spells: self, Cost: first[ab.Cost](m)}
		if m.require(m.static); m.has("may") {
			cost.Due = ab.IfChosen
		}
		return stating(cost)
	}},
	{"x can't be 0", func(m *match) statement {
		m.require(m.static && (m.setting.spell || m.from > 0))
		return stating(ab.AdditionalCost{Spells: self, Cost: ab.Cost{LeastX: 1}})
	}},
	{"spend only (colored | <color> [and/or <color>]) mana on x", func(m *match) statement {
		m.require(m.static)
		return stating(ab.AdditionalCost{Spells: self, Cost: ab.Cost{XTypes: m.colorsOnX()}})
	}},
	{"[once (each turn | during each of your turns) ,] you may <cost-words> rather than pay <replaced-cost>", func(m *match) statement {
		cost := first[ab.Cost](m)
		return m.limited(stating(ab.MayCast{Spells: m.filter(), Terms: ab.Terms{Instead: &cost}}))
	}},
	{"rather than pay <replaced-cost> , you may <cost-words>", func(m *match) statement {
		cost := first[ab.Cost](m)
		return stating(ab.MayCast{Spells: m.filter(), Terms: ab.Terms{Instead: &cost}})
	}},
	{"x can't be greater than <amount>", func(m *match) statement {
		m.require(m.static && m.setting.spell && isKnownBeforehand(m))
		return stating(ab.AdditionalCost{Spells: self, Cost: ab.Cost{MostX: m.amount(0)}})
	}},
	{"you may <cost-words> to cast ~", func(m *match) statement {
		cost := first[ab.Cost](m)
		m.require(m.static && m.wordAt(m.to-4) != "more")
		return stating(ab.MayCast{Spells: thisSpell, Terms: ab.Terms{Instead: &cost}})
	}},
	{"<objects> can boast twice during each of your turns rather than once", func(m *match) statement {
		s := stating(ab.ActivationLimit{Of: m.sel(0), Keyword: "boast", Times: 2})
		s.condition = yourTurn
		return s
	}},
}

// replacedCosts are the spells whose mana cost an alternative cost is paid rather than.
var replacedCosts = table[ab.Filter]{
	{"~ 's mana cost", func(m *match) ab.Filter { m.require(m.static); return thisSpell }},
	{"the mana cost for <spell-kind> [<cast-zones>] [with <trait>]", func(m *match) ab.Filter { return and(every[ab.Filter](m)...) }},
}

func (m *match) colorsOnX() card.ManaTypes {
	if m.has("colored") {
		return card.AnyColor
	}
	return (first[card.Colors](m) | nth[card.Colors](m, 1)).Mana()
}

// costRestriction reads a sentence of an activated ability that bears on its own cost.
func (p *parser) costRestriction(a *ab.Activated) bool {
	if !isListed("this x spend", p.word()) {
		return false
	}
	if p.accept("x can't be 0 .") != nil {
		a.Cost.LeastX = 1
		return true
	}
	if p.word() == "x" && p.x == nil && slices.ContainsFunc(a.Cost.Mana, func(s card.Symbol) bool { return s.Variable }) {
		if m := p.peek("x is <amount> ."); m != nil && isKnownBeforehand(m) {
			a.Cost.XIs, p.pos = m.amount(0), m.to
			return true
		}
	}
	if m := p.accept("spend only (colored | <color> [and/or <color>]) mana on x ."); m != nil {
		a.Cost.XTypes = m.colorsOnX()
		return true
	}
	if p.peek("this ability costs") == nil {
		return false
	}
	saved := p.context
	defer func() { p.context = saved }()
	p.openDefinitions()
	p.mention(self, sortPermanent, false)
	m := p.accept("this ability costs <cost-change> .")
	if m == nil {
		p.abandonDefinitions()
		a.Cost.Other, p.pos = with(a.Cost.Other, ab.Action(p.unreadCost(p.pos, p.sentenceEnd()))), p.sentenceEnd()
		return true
	}
	a.Changes = with(a.Changes, first[[]ab.CostChange](m)...)
	return true
}

// castingZones is where a static ability about its own card's casting functions (113.6d-f); zero for any other.
func castingZones(effect ab.Effect) card.Zones {
	var own bool
	switch e := effect.(type) {
	case ab.MayCast:
		if among, ok := e.Cards.(ab.Among); ok && among.Of == self {
			return card.EveryZone &^ card.Battlefield
		}
		own = e.Cards == nil && ab.Contains[ab.Self](e.Spells) && isA[ab.Is](e.Spells)
	case ab.AdditionalCost:
		own = e.Spells == self
	case ab.CostChange:
		own = e.Spells == self
	case ab.AsThoughFlash:
		own = isA[ab.Is](e.Spells)
	case ab.CastOnly:
		own = isA[ab.Is](e.Spells)
	case ab.CantCast:
		all, _ := e.Spells.(ab.And)
		own = isA[ab.Is](e.Spells) || len(all) > 0 && isA[ab.Is](all[0])
	}
	if own {
		return card.Stack
	}
	return 0
}

// aboutCasting narrows an unread static ability that plainly bears only on costs, or on what may be cast.
func (p *parser) aboutCasting(u ab.Unread, end int) (ab.Unread, bool) {
	if u.Text != p.span(p.pos, end) ||
		p.among(p.pos, end-1, ".", quotation, "has", "have", "gains", "gain", "enters", "get", "gets", "instead") {
		return u, false
	}
	switch {
	case p.find("(more|less to cast|activate | rather than pay | as an additional cost)", p.pos, end) != nil:
		u.Aspects = ab.PriceAspect | u.Aspects&ab.ActivationAspect
		if p.among(p.pos, end, "cycling", "equip", "crew") {
			u.Aspects |= ab.ActivationAspect
		}
	case p.find("(may|can't cast|play | cast ~ only)", p.pos, end) != nil && !p.among(p.pos, end, "activate", "attack", "exile", "spend"):
		u.Aspects = ab.CastingAspect
	default:
		return u, false
	}
	u.Within = nil
	if p.find("(~ costs | cast ~ | ~ 's mana cost)", p.pos, end) != nil {
		u.Within = self
	}
	return u, true
}

// isKnownBeforehand reports whether the phrase's amount can be worked out as X is announced, before there are targets (601.2b).
func isKnownBeforehand(m *match) bool {
	n := m.amount(0)
	return !ab.Contains[*ab.Target](n) && !ab.Contains[ab.Those](n) && !ab.Contains[ab.X](n) && !ab.Contains[ab.ThisWay](n)
}
