package oracle

import (
	"cmp"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

var (
	anything ab.Filter = ab.And{}
	free               = &ab.Cost{}
)

// castSources are the cards that follow "from".
var castSources = table[ab.Selector]{
	{"among those cards", func(m *match) ab.Selector {
		m.require(m.static && m.find("look at [the] cards exiled with ~ ,", 0, m.from) != nil)
		return ab.ExiledWith{}
	}},
	{"the top of <player's> <zone-word>", func(m *match) ab.Selector {
		return ab.Top{Zone: first[card.Zones](m), Players: m.sel(0), Count: one}
	}},
	{"<zone> [(, [or] | or | and) [from] <cast-source>]", func(m *match) ab.Selector {
		q := first[qualifier](m)
		return union(ab.All{Zones: q.zones, Filter: q.filter}, m.sel(0))
	}},
	{"among those exiled cards", func(m *match) ab.Selector { return m.they(false) }},
	{"among (<definite> | [the] <kind>)", (*match).thingOrGroup},
}

// playables follow "may", and say what may be cast or played.
var playables = table[[]ab.MayCast]{
	{"play a land and cast a permanent spell of each permanent type from <cast-source>", func(m *match) []ab.MayCast {
		list := []ab.MayCast{{Cards: m.sel(0), Lands: anything, Limit: 1}}
		for t := range card.Members(card.PermanentTypes &^ card.Land) {
			list = append(list, ab.MayCast{Cards: m.sel(0), Spells: ab.IsType{Types: t}, Limit: 1})
		}
		return list
	}},
	{"play (<kind> | a <kind>) [and|or cast <spell-kind>] from <cast-source>", func(m *match) []ab.MayCast {
		k := m.kind()
		lands := ab.MayCast{Cards: m.sel(0), Lands: passing(k.filter())}
		m.require(k.within == nil && k.sorts&(sorts(card.Land)|sortCard) != 0)
		switch {
		case k.sorts&sorts(card.Land) == 0 && ab.Contains[ab.Counters](k.filter()): // the card has them, and the spell has not
			lands.Cards, lands.Lands, lands.Spells = among(lands.Cards, k.filter()), anything, anything
		case k.sorts&sorts(card.Land) == 0:
			lands.Spells = lands.Lands
		case m.has("a") && m.has("and"):
			lands.Limit = 1
			return []ab.MayCast{lands, {Cards: m.sel(0), Spells: m.filter(), Limit: 1}}
		case m.has("cast"):
			lands.Spells = m.filter()
		}
		if m.has("a") {
			lands.Limit = 1
		}
		return []ab.MayCast{lands}
	}},
	{"cast <spell-kind> [from <cast-source>] [with <trait> | if it <description-of>]", func(m *match) []ab.MayCast {
		may := ab.MayCast{Cards: m.sel(0), Spells: and(every[ab.Filter](m)...)}
		if isListed("a an", m.wordAt(m.from+1)) && !m.static {
			may.Limit = 1
		}
		return []ab.MayCast{may}
	}},
	{"cast|play ~ from <cast-source>", func(m *match) []ab.MayCast {
		m.mention(m.sel(0), sortCard, false)
		return m.mayUse(among(m.sel(0), ab.Is{Selector: m.sel(1)}))
	}},
	{"cast ~", func(m *match) []ab.MayCast { m.require(m.static); return []ab.MayCast{{Spells: thisSpell}} }},
	{"[look at and] cast|play [up to] <number> of (them | those cards)", func(m *match) []ab.MayCast {
		list := m.mayUse(m.they(false))
		list[0].Limit = m.integer()
		return list
	}},
	{"cast|play a|an <kind>", func(m *match) []ab.MayCast {
		m.require(m.kind().sorts&sortCard != 0 && !m.static)
		list := m.mayUse(m.group())
		list[0].Limit = 1
		return list
	}},
	{"[look at and] cast|play (<definite> | [the] <kind>)", func(m *match) []ab.MayCast {
		m.require(!got[kind](m) || m.kind().sorts&sortCard != 0)
		return m.mayUse(m.thingOrGroup())
	}},
	{"play a <nouns> from <cast-source> or cast <spell-kind> from <cast-source>", func(m *match) []ab.MayCast {
		m.require(m.kind().sorts&sorts(card.Land) != 0 && same(m.sel(0), m.sel(1)))
		return []ab.MayCast{{Cards: m.sel(0), Lands: m.kind().filter(), Spells: m.filter(), Limit: 1}}
	}},
}

// mayUse is the permission to cast these cards, and to play them as lands if the phrase says "play".
func (m *match) mayUse(cards ab.Selector) []ab.MayCast {
	may := ab.MayCast{Cards: cards, Spells: anything}
	if m.has("play") {
		may.Lands = anything
	}
	return []ab.MayCast{may}
}

// A castTerm adds to a permission what some words after it say.
type castTerm func(*ab.MayCast)

const thisWayWords = "(it | them | that spell|card | those spells | [a] spells? this way)"

var castTerms = table[castTerm]{
	{"without paying (its mana cost | their mana costs)", means[castTerm](func(c *ab.MayCast) { c.Instead = free })},
	{"[and] as though it|they had flash", means[castTerm](func(c *ab.MayCast) { c.Flash = true })},
	{"transformed", means[castTerm](func(c *ab.MayCast) { c.Transformed = true })},
	{
		"as an adventure",
		means[castTerm](func(c *ab.MayCast) { c.Spells = ab.IsSubtype{Subtype: card.NewSubtype("Adventure", card.SpellType)} }),
	},
	{"using its|their <costed-keyword> ability|abilities", func(m *match) castTerm {
		name := ab.KeywordName(first[named](m))
		return func(c *ab.MayCast) { c.Using = name }
	}},
	{"by <cost-words> in addition to [paying] its|their other costs", func(m *match) castTerm {
		cost := first[ab.Cost](m)
		return func(c *ab.MayCast) { c.Also = cost }
	}},
	{"(by | . if you cast a spell this way , [you]) <cost-words> rather than pay|paying (its mana cost | their mana costs)",
		func(m *match) castTerm {
			cost := first[ab.Cost](m)
			return func(c *ab.MayCast) { c.Instead = &cost }
		}},
	{
		"([,] and | . [if you cast a spell this way ,]) (you|they may spend (mana | <mana-types>) as though it were mana " +
			"of any color|type | mana of any color|type can be spent) to cast " +
			thisWayWords,
		func(m *match) castTerm {
			spend := &ab.SpendAsThough{Mana: cmp.Or(first[card.ManaTypes](m), card.AnyType), As: typesOrColors(m)}
			return func(c *ab.MayCast) { c.AnyMana = spend }
		},
	},
	{
		". if (that spell | those spells | (a | an instant or sorcery) spell cast this way | you cast (it | ~) this way and it) " +
			"would be put into (a | your | their | its owner 's) graveyard [this turn] , exile it|them instead",
		means[castTerm](func(c *ab.MayCast) { c.ThenExile = true }),
	},
	{". if you (do | cast " + thisWayWords + " [this way]) , <that-spell> <as-it-enters>", func(m *match) castTerm {
		then := first[ab.AsItEnters](m)
		return func(c *ab.MayCast) { c.Then = then }
	}},
	{"if it is <state>", func(m *match) castTerm { // it is judged as the spell that it would be (601.3e)
		m.require(m.says("spell") && m.word() == ".")
		spells := m.filter()
		return func(c *ab.MayCast) { c.Spells = and(c.Spells, spells) }
	}},
	{"if that|the spell 's <stat> is <comparison>", func(m *match) castTerm {
		m.require(m.peek(". otherwise") == nil)
		spells := m.where(measure(first[ab.Stat](m), candidate), first[comparison](m))
		return func(c *ab.MayCast) { c.Spells = and(c.Spells, spells) }
	}},
	{"if able", means[castTerm](func(*ab.MayCast) {})},
	{"(. if you cast a spell this way , | and) you may cast it|them as though " +
		"it|they had flash", means[castTerm](func(c *ab.MayCast) { c.Flash = true })},
	{". you can't cast more than <number> spell this way each turn", func(m *match) castTerm {
		m.require(m.static)
		limit := m.integer()
		return func(c *ab.MayCast) { c.Limit = limit }
	}},
	{". ((a|each spell cast | spells you cast) this way | it | that copy) costs? <symbols> more|less to " +
		"cast [this way]", func(m *match) castTerm {
		m.require(m.has("way", "copy"))
		n := m.genericChange()

		return func(c *ab.MayCast) { c.Also.Generic = n }
	}},
	{"if you pay <symbols> more to cast it <multiplier>", func(m *match) castTerm {
		n := times(m.genericChange(), m.amount(0))
		return func(c *ab.MayCast) { c.Also.Generic = n }
	}},
	{". (if you do , it | each land played this way) enters tapped", func(m *match) castTerm {
		var do ab.Action = ab.EnterTapped{}
		if m.has("land") {
			do = ab.If{Condition: holds(that, ab.IsType{Types: card.Land}), Then: do}
		}
		return func(c *ab.MayCast) { c.Then = ab.AsItEnters{Do: do} }
	}},
}

// thatSpell makes pronouns mean the spell that is being cast.
func thatSpell(p *parser) bool {
	p.mention(that, sortSpell|sortPermanent|sorts(card.PermanentTypes), false)
	return true
}

var castTermLists = table[[]castTerm]{
	{"<cast-term> [<cast-terms>]", func(m *match) []castTerm { return append(every[castTerm](m), first[[]castTerm](m)...) }},
}

// termsOf applies the terms that the phrase has read.
func (m *match) termsOf(may ab.MayCast) ab.MayCast {
	for _, list := range every[[]castTerm](m) {
		for _, term := range list {
			term(&may)
		}
	}
	return may
}

// whileThere are durations that need no test, since a card that leaves its zone is a new object (400.7).
var whileThere = table[wording]{
	{"for as long as (it | they | that card | those cards) remains? exiled", argument},
}

const onceEachTurn = "[[once] (each turn | during each of your turns) ,]"

// permissions let cards be cast or played later, or for another cost.
var permissions = table[statement]{
	{"<any-turn> , you may <playable> [<cast-terms>]", func(m *match) statement {
		may := m.termsOf(first[[]ab.MayCast](m)[0])
		m.require(!m.static && may.Cards != nil)
		exiled := holds(may.Cards, ab.InZone{Zones: card.Exile})
		may.Cards = among(may.Cards, ab.Where{Condition: m.cond(0)})
		return statement{effects: []ab.Effect{may}, duration: ab.Duration{While: exiled}}
	}},
	{"you may <playable> until you exile another card with ~", func(m *match) statement {
		m.require(!m.static)
		linked := ab.Count{Of: ab.ExiledWith{}}
		noMore := ab.Duration{While: comparison{ab.AtMost, ab.ChosenNumber{}}.of(linked)}
		return statement{effects: []ab.Effect{first[[]ab.MayCast](m)[0]}, choice: ab.Note{Amount: linked}, duration: noMore}
	}},
	{
		"[<while-there> ,] " + onceEachTurn + " <someone> may [look at ([the] cards exiled with ~ | <definite> [any time]) , " +
			"and you may] <playable> [<cast-terms>] [<while-there> | <duration>] [<cast-terms>]",
		func(m *match) statement {
			s := statement{duration: first[ab.Duration](m)}
			m.require(m.static || lasts(s.duration) || lasts(m.lasting) || got[wording](m)) // else it is cast at once
			for _, may := range first[[]ab.MayCast](m) {
				may = m.termsOf(may)
				if m.sel(0) != you {
					may.Who = m.sel(0)
				}
				if got[wording](m) && !lasts(s.duration) && !m.static {
					s.duration.While = holds(may.Cards, ab.InZone{Zones: card.Exile})
				}
				m.require(!got[wording](m) || may.Cards != nil)
				s.effects = append(s.effects, m.permission(may))
			}
			return m.limited(s)
		},
	},
}

// permission is may, or the plainer effect that says the same.
func (m *match) permission(may ab.MayCast) ab.Effect {
	if may.Cards != nil || may.Instead != nil {
		return may
	}
	m.require(may.Flash && may.Limit == 0 && may.Also.IsZero() && may.AnyMana == nil && may.Then == nil && !may.ThenExile)
	return ab.AsThoughFlash{Players: cmp.Or(may.Who, you), Spells: may.Spells}
}

// limited applies the phrase's "once during each of your turns" to its permissions.
func (m *match) limited(s statement) statement {
	if m.has("during") {
		s.condition = yourTurn
	}
	for i, effect := range s.effects {
		if may, ok := effect.(ab.MayCast); ok && m.has("once") {
			may.Limit = 1
			s.effects[i] = may
		}
	}
	return s
}

// castingRules say what may be cast or played, and when.
var castingRules = table[statement]{
	{"you may cast ~ as though it had flash . if you cast it any time a sorcery couldn't have been cast , " +
		"the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step", func(m *match) statement {
		sacrifice := m.compiler.Spell("Sacrifice this permanent at the beginning of the next cleanup step.")[0].Spell.Do
		return stating(
			ab.AsThoughFlash{Players: you, Spells: thisSpell},
			ab.Entering{Which: self, Do: ab.If{Condition: holds(that, ab.CastAsInstant{}), Then: sacrifice}},
		)
	}},
	{"you may cast ~ as though it had flash (if you <cost-words> more to cast it | by <cost-words> in addition to paying its other costs)",
		func(m *match) statement {
			return stating(ab.AdditionalCost{Spells: self, Cost: first[ab.Cost](m), Due: ab.IfChosen, Flash: true})
		}},
	{"you may cast ~ from <cast-source> , but not from anywhere else", func(m *match) statement {
		from, ok := m.sel(1).(ab.All)
		m.require(ok)
		return stating(
			ab.MayCast{Cards: among(self, ab.Is{Selector: from}), Spells: anything},
			ab.CantCast{Players: everyone, Spells: ab.And{thisSpell, not(ab.CameFrom{Zones: from.Zones})}},
		)
	}},
	{"<permission>", first[statement]},
	{"<player> may play (an | [up to] <number>) additional lands? (on|during each of your|their turns | this turn)",
		func(m *match) statement {
			s := stating(ab.LandPlays{Players: m.sel(0), Count: times(one, m.amount(0))})
			if m.has("this") {
				s.duration.Until = ab.EndOfTurn
			}
			return s
		}},
	{"you may play any number of lands on each of your turns", means(stating(ab.LandPlays{Players: you}))},
	{
		"you may activate (equip abilities | loyalty abilities of <objects> | <whose> loyalty abilities) [on any player " +
			"'s turn] any time you could cast an instant",
		func(m *match) statement {
			if m.has("equip") {
				return stating(ab.AsInstant{Of: anySource, Keyword: "equip"})
			}
			return stating(ab.AsInstant{Of: m.sel(0), Keyword: ab.LoyaltyCost})
		},
	},
	{"the next <nouns> and the next <spell-kind> this turn each <that-spell> <next-spell>", func(m *match) statement {
		m.require(!m.static && m.says("you") && m.kind().zones == card.Stack)
		m.unmention()
		one := ab.NextSpell{Spells: and(m.kind().filter(), yours), Do: m.action(0)}
		other := ab.NextSpell{Spells: m.filter(), Do: m.action(0)}
		return statement{effects: []ab.Effect{one, other}, duration: ab.Duration{Until: ab.EndOfTurn}}
	}},
	{"the next <spell-kind> this turn [of <chosen>] <that-spell> <next-spell> [(and | . that spell) <next-spell>] [. " +
		"<as-it-enters>]", func(m *match) statement {
		m.require(!m.static && ab.Contains[ab.ControlledBy](m.filter()))
		m.unmention()
		next := ab.NextSpell{Spells: and(every[ab.Filter](m)...), Do: sequence(every[ab.Action](m)...)}
		return statement{effects: []ab.Effect{next}, duration: ab.Duration{Until: ab.EndOfTurn}}
	}},
}

func forThatSpell(m *match, effect ab.Effect) ab.Action {
	return ab.Establish{Text: m.text(), Effect: effect, Duration: ab.Duration{While: holds(that, ab.InZone{Zones: card.Stack})}}
}

// nextSpells say what is so of the next spell that is cast.
var nextSpells = table[ab.Action]{
	{"costs <surcharge>", func(m *match) ab.Action {
		return forThatSpell(m, m.changedBy(ab.CostChange{Spells: that}, first[ab.CostChange](m)))
	}},
	{"can be cast as though it had flash", func(m *match) ab.Action {
		return forThatSpell(m, ab.AsThoughFlash{Players: you, Spells: ab.Is{Selector: that}})
	}},
	{"can be cast without paying its mana cost", func(m *match) ab.Action {
		return forThatSpell(m, ab.MayCast{Spells: ab.Is{Selector: that}, Terms: ab.Terms{Instead: free}})
	}},
	{"can't be countered", func(m *match) ab.Action { return forThatSpell(m, ab.Forbid{Whom: that, What: ab.BeingCountered}) }},
	{"has|have <grants>", func(m *match) ab.Action {
		return forThatSpell(m, &ab.Continuous{Affects: that, Changes: granting(first[[]*ab.Ability](m))})
	}},
}

// genericChange is the generic mana that the phrase adds to a cost, or takes off it.
func (m *match) genericChange() ab.Amount {
	mana := first[card.Cost](m)
	m.require(len(mana) == 1 && mana[0] == card.Symbol{Generic: mana[0].Generic})
	if m.has("less") {
		return ab.Number(-mana.Value())
	}
	return ab.Number(mana.Value())
}

// anyTurn is the part for "during any turn you attacked with a Rogue", which means that fact about the turn in hand.
func anyTurn(p *parser, next func(meaning) bool) bool {
	if p.words(3) != "during any turn" {
		return false
	}
	end := p.index(p.pos, p.sentenceEnd(), ",")
	inner := p.compiler.newParser(p.span(p.pos+3, end)+" this turn.", p.setting)
	m := inner.accept("<condition> .")
	return m != nil && p.take(end-p.pos, m.cond(0), next)
}
