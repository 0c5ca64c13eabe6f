package oracle

import (
	"cmp"
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

func forbids(what ...ab.Prohibition) func(*match) predicate {
	return func(m *match) (p predicate) {
		for _, one := range what {
			p.effects = append(p.effects, ab.Forbid{Whom: m.subject, What: one, Counter: first[card.Counter](m)})
		}
		return p
	}
}

// prohibitions are predicates that change the rules for their subject.
var prohibitions = table[predicate]{
	{"doesn't|don't untap during (your | its controller 's | their controller|controllers 's) [next] " +
		"untap steps?", func(m *match) predicate {
		p := forbids(ab.UntappingInUntapStep)(m)
		if m.has("next") && m.has("your") { // not in the untap step of one who has taken it
			p = effecting(ab.Forbid{Whom: among(m.subject, yours), What: ab.UntappingInUntapStep})
		}
		if m.has("next") {
			p.duration.Until = ab.ControllersNextUntap
		}
		return p
	}},
	{"don't untap during (their | that|the player 's) next untap step", func(m *match) predicate {
		m.require(m.find("<player> controls", 0, m.from) != nil)
		return predicate{effects: forbids(ab.UntappingInUntapStep)(m).effects, duration: ab.Duration{Until: ab.ControllersNextUntap}}
	}},
	{"can't (become untapped | untap)", forbids(ab.Untapping)},
	{"can't have [<counter-kind>] counters put on it|them", forbids(ab.GettingCounters)},
	{"[saddles mounts and] crews vehicles (as though its power were <number> greater | using its toughness rather " +
		"than its power)", func(m *match) predicate {
		return effecting(ab.CrewPower{Of: m.subject, Plus: m.integer(), Toughness: m.has("toughness"), Saddles: m.has("saddles")})
	}},
	{"can't be equipped", forbids(ab.BeingEquipped)},
	{"can't be enchanted [by other auras]", forbids(ab.BeingEnchanted)},
	{"other players can't gain control of it|them", forbids(ab.ChangingController)},
	{"can't have more than <number> <counter-kind> counters on it", func(m *match) predicate {
		m.require(m.static && m.subject == self)
		return effecting(ab.CounterLimit{Kind: first[card.Counter](m), Most: m.integer()})
	}},
	{"[this turn] can't be countered", func(m *match) predicate {
		p := forbids(ab.BeingCountered)(m)
		if m.has("turn") {
			p.duration.Until = ab.EndOfTurn
		}
		return p
	}},
	{"can't be copied", forbids(ab.BeingCopied)},
	{"can't transform", forbids(ab.Transforming)},
	{"can't be turned face up", forbids(ab.TurningUp)},
	{"can't be the targets? of [<spells>] [[or] abilities [from <source>] [<someone> controls?]]", func(m *match) predicate {
		ban := ab.CantTarget{Whom: m.subject, By: m.sel(0)}
		if got[ab.Filter](m) {
			ban.Spells = ab.All{Zones: card.Stack, Filter: m.filter()}
		}
		if m.has("abilities") {
			ban.Sources = cmp.Or[ab.Selector](first[source](m).selector, ab.All{Zones: card.EveryZone})
		}
		m.require(ban.Spells != nil || ban.Sources != nil)
		return effecting(ban)
	}},
	{"can't become suspected", forbids(ab.BecomingSuspected)},
	{"can't phase out", forbids(ab.PhasingOut)},
	{"can't be sacrificed", forbids(ab.BeingSacrificed)},
	{"can't enter [the battlefield]", forbids(ab.EnteringBattlefield)},
	{"can't be regenerated this turn", func(m *match) predicate {
		return predicate{effects: forbids(ab.BeingRegenerated)(m).effects, duration: ab.Duration{Until: ab.EndOfTurn}}
	}},
	{"is|are [also] goaded [for the rest of the game]", func(m *match) predicate { return effecting(ab.Goading{Whom: m.subject}) }},
	{"can be attached only to (a | an) <kind>", func(m *match) predicate {
		m.require(m.subject == self)
		return effecting(ab.Enchant{What: m.group()})
	}},
	{"can be the targets? of spells and abilities [you control] as though it|they didn't have hexproof", func(m *match) predicate {
		if m.has("you") {
			return effecting(ab.IgnoreHexproof{Of: m.subject, By: you})
		}
		return effecting(ab.IgnoreHexproof{Of: m.subject})
	}},
	{"its|their <lock>", func(m *match) predicate { return effecting(m.lock(m.subject)) }},
}

var locks = table[ab.CantActivate]{
	{"activated abilities [with {t} in their costs] can't be activated [unless they are mana abilities]", func(m *match) ab.CantActivate {
		return ab.CantActivate{Kinds: lockedKinds(m), TapOnly: m.has("{t}")}
	}},
}

func (m *match) lock(of ab.Selector) ab.Effect {
	lock := first[ab.CantActivate](m)
	lock.Of = of
	return lock
}

func lockedKinds(m *match) ab.Kinds {
	switch {
	case m.has("mana") && m.has("loyalty"):
		return ab.OtherActivatedAbility
	case m.has("mana"):
		return ab.ActivatedAbility &^ ab.ManaAbility
	case m.has("loyalty"):
		return ab.LoyaltyAbility
	}
	return ab.ActivatedAbility
}

// anyOf are the subjects of events and replacements: "a creature you control", "this creature".
var anyOf = table[ab.Selector]{
	{"a card or token", means[ab.Selector](ab.All{Zones: card.EveryZone})},
	{"(a | an) <color> or <color> permanent , spell , or card not on the battlefield", func(m *match) ab.Selector {
		return ab.All{Zones: card.EveryZone, Filter: ab.IsColor{Colors: first[card.Colors](m) | nth[card.Colors](m, 1)}}
	}},
	{"(<definite> | a | an | another | one or more | any) [<kind>] [(or | and/or | , [or]) <any>]", func(m *match) ab.Selector {
		m.require(got[kind](m) == m.has("a", "an", "another", "one", "any"))
		s := m.sel(0)
		if k := m.kind(); got[kind](m) {
			if m.has("another") {
				m.latest = m.older
				k.rest = and(m.other(k.sorts), k.rest)
			}
			m.anySorts = k.sorts
			return union(k.in(card.EveryZone, nil).selector(), s)
		}
		if m.sel(1) == nil && m.latest != nil {
			m.anySorts = m.latest.sorts
		}
		return union(s, m.sel(1))
	}},
	{"an emblem you own", func(m *match) ab.Selector {
		return ab.All{Zones: card.Command, Filter: ab.And{not(ab.IsType{Types: card.CardTypes}), ab.OwnedBy{Players: you}}}
	}},
}

// rules are statements that change the rules or replace events.
var rules = table[statement]{
	{"<player> controls? <objects>", func(m *match) statement {
		m.require(m.static && (m.sel(0) == you || m.says("monarch")))
		return m.continuous(m.sel(1), ab.Control{Player: m.sel(0)})
	}},
	{"[each] <kind> of the first chosen type (are | becomes?) the second chosen type", func(m *match) statement {
		var firstChosen ab.Or
		offered := card.LandType
		if m.static { // its linked choice is of two basic ones
			offered = card.BasicLandType
		}
		for _, land := range m.compiler.vocabulary.Of(offered) {
			firstChosen = append(firstChosen, ab.And{ab.IsSubtype{Subtype: land}, ab.Where{Condition: ab.Chose{Word: land.String()}}})
		}
		m.require(m.kind().sorts&sortTypes == sorts(card.Land))
		return m.continuous(among(m.group(), firstChosen), ab.SetSubtypes{Chosen: true})
	}},
	{"your devotion to each color and each combination of colors is increased by one", means(stating(ab.DevotionBonus{}))},
	{"<sizing> [<where>]", first[statement]},
	{"<player> has|have|gains? <grants>", func(m *match) statement { return stating(m.playersHave(m.sel(0), first[[]*ab.Ability](m))...) }},
	{"<player> gains? protection from the color of your choice", func(m *match) statement {
		s := stating(ab.Protection{Who: m.sel(0), From: ab.IsChosen{Kind: ab.ChooseColor}})
		s.choice = ab.Choose{Text: m.text(), Kind: ab.ChooseColor}
		return s
	}},
	{"<player> has|have protection from the chosen card name", func(m *match) statement {
		return stating(ab.Protection{Who: m.sel(0), From: ab.IsChosen{Kind: ab.ChooseName}})
	}},
	{"you (and | ,) <subject> <predicated>", func(m *match) statement {
		s := first[statement](m)
		gains := slices.Collect(ab.Nodes[ab.Gain](s.effects))
		if m.require(len(gains) == 1 && len(slices.Collect(ab.Nodes[ab.Change](s.effects))) == 1 && len(s.effects) == 1); !m.refused {
			s.effects = with(s.effects, m.playersHave(you, gains[0].Abilities)...)
		}
		return s
	}},
	{"your opponents and <objects> can be the targets of spells and abilities you control as though they didn't " +
		"have hexproof", func(m *match) statement {
		return stating(ab.IgnoreHexproof{Of: ab.Union{opponents, m.sel(0)}, By: you})
	}},
	{"<player> can't untap more than <number> <kind> during your|their untap steps?", func(m *match) statement {
		return stating(ab.UntapLimit{Players: m.sel(0), Of: m.group(), Count: m.integer()})
	}},
	{"untap <objects> during each other player 's untap step", func(m *match) statement { return stating(ab.ExtraUntap{What: m.sel(0)}) }},
	{"[<player>] skips? your|their untap steps?", func(m *match) statement {
		m.require(m.static)
		return stating(ab.Forbid{Whom: cmp.Or(m.sel(0), you), What: ab.HavingUntapStep})
	}},
	{"<player> can't draw (cards | more than one card each turn)", func(m *match) statement {
		if m.has("one") {
			return stating(ab.Forbid{Whom: m.sel(0), What: ab.DrawingSecondCard})
		}
		return stating(ab.Forbid{Whom: m.sel(0), What: ab.DrawingCards})
	}},
	{"<player> can't draw cards or gain life", func(m *match) statement {
		return stating(ab.Forbid{Whom: m.sel(0), What: ab.DrawingCards}, ab.LifeReplacement{Players: m.sel(0), Prevent: true})
	}},
	{
		"spells and abilities can't be countered",
		means(stating(ab.Forbid{Whom: ab.All{Zones: card.EveryZone}, What: ab.HavingAbilitiesCountered},
			ab.Forbid{Whom: ab.All{Zones: card.Stack}, What: ab.BeingCountered})),
	},
	{"<player> can't lose life", func(m *match) statement { return stating(ab.Forbid{Whom: m.sel(0), What: ab.LosingLife}) }},
	{"<player's> life total can't change", func(m *match) statement {
		return stating(ab.Forbid{Whom: m.sel(0), What: ab.LosingLife}, ab.LifeReplacement{Players: m.sel(0), Prevent: true})
	}},
	{"spells and abilities your opponents control can't cause you to [discard cards or] sacrifice permanents", func(m *match) statement {
		s := stating(ab.Forbid{Whom: ab.All{Filter: yours}, What: ab.BeingSacrificed, By: opponents})
		if m.has("discard") {
			s.effects = append(s.effects, ab.Forbid{Whom: ab.All{Zones: card.Hand, Filter: yours}, What: ab.BeingDiscarded, By: opponents})
		}
		return s
	}},
	{"if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll", func(*match) statement {
		return stating(ab.ExtraDie{})
	}},
	{"while voting , you (get an additional vote | may vote an additional time)", func(m *match) statement {
		return stating(ab.ExtraVote{Optional: m.has("may")})
	}},
	{"if <would> <someone> would search a library , that player searches the top <number> cards of that " +
		"library instead", func(m *match) statement {
		return stating(ab.SearchDepth{Players: m.sel(0), Cards: m.integer()})
	}},
	{"<player> can't search libraries", func(m *match) statement {
		return stating(ab.Forbid{Whom: m.sel(0), What: ab.SearchingLibraries})
	}},
	{"you can't sacrifice <objects>", func(m *match) statement {
		return stating(ab.Forbid{Whom: among(m.sel(0), yours), What: ab.BeingSacrificed})
	}},
	{"<kind> in graveyards and libraries can't enter [the battlefield]", func(m *match) statement {
		return stating(ab.Forbid{Whom: m.kind().in(card.Graveyard|card.Library, nil).selector(), What: ab.EnteringBattlefield})
	}},
	{"counters remain on ~ as it moves to any zone [other than a player 's <zone-word> [or <zone-word>]]", func(m *match) statement {
		m.require(m.static)
		return stating(ab.KeepCounters{To: card.EveryZone &^ first[card.Zones](m) &^ nth[card.Zones](m, 1)})
	}},
	{"you may choose not to untap ~ during your untap step", means(stating(ab.Forbid{Whom: self, What: ab.UntappingUnasked}))},
	{"this effect doesn't remove ~", means(stating(ab.StaysAttached{}))},
	{"this effect doesn't remove <kind> [[that are] already attached to (it | those <nouns>)]", func(m *match) statement {
		return stating(ab.KeepsAttached{Which: m.group()})
	}},
	{"enchant <nouns> put onto the battlefield with ~", func(m *match) statement { // 607.2c
		return stating(ab.Enchant{What: among(m.group(), ab.Is{Selector: ab.Chosen{}})})
	}},
	{"for each basic land type among <kind> , ~ has landwalk of that type", func(m *match) statement {
		return m.continuous(self, ab.GainEach{Keyword: "landwalk", Trait: ab.BasicLandTypeTrait, Of: m.group()})
	}},
	{"you and <player> each gain control of all <nouns> the other controls", func(m *match) statement {
		both := ab.Union{you, m.sel(0)}
		m.require(single(m.sel(0)))
		theirs := m.mention(among(m.group(), ab.ControlledBy{Players: both}), m.kind().sorts, true)
		return m.continuous(theirs, ab.Control{Player: among(both, not(ab.Is{Selector: ab.ControllerOf{Of: each}}))})
	}},
	{"activated|loyalty abilities of <objects> can't be activated [unless they are mana abilities]", func(m *match) statement {
		return stating(ab.CantActivate{Of: m.sel(0), Kinds: lockedKinds(m)})
	}},
	{"activated abilities of sources with the chosen name can't be activated [unless they are mana abilities]", func(m *match) statement {
		return stating(ab.CantActivate{Of: ab.All{Zones: card.EveryZone, Filter: ab.IsChosen{Kind: ab.ChooseName}}, Kinds: lockedKinds(m)})
	}},
	{"<whose> <lock>", func(m *match) statement { return stating(m.lock(m.sel(0))) }},
	{"you may activate abilities of <objects> as though (those creatures | they) had haste", func(m *match) statement {
		return stating(ab.AsThoughHaste{Of: m.sel(0)})
	}},
	{"you may activate [the] loyalty abilities of <objects> twice each|this turn rather than only once", func(m *match) statement {
		s := stating(ab.LoyaltyLimit{Of: m.sel(0), Times: 2})
		if m.has("this") {
			s.duration.Until = ab.EndOfTurn
		}
		return s
	}},
	{"the <legend-rule> doesn't apply [to <objects>]", func(m *match) statement {
		if m.sel(0) == nil {
			return stating(ab.NoLegendRule{Of: ab.All{}})
		}
		return stating(ab.NoLegendRule{Of: m.sel(0)})
	}},
	{"if there are exactly <number> <kind> , the <legend-rule> doesn't apply to them", func(m *match) statement {
		s := stating(ab.NoLegendRule{Of: m.group()})
		s.condition = ab.Compare{Left: ab.Count{Of: m.group()}, Right: m.amount(0)}
		return s
	}},
	{"<player> can't get [<counter-kind>] counters", func(m *match) statement {
		return stating(ab.Forbid{Whom: m.sel(0), What: ab.GettingCounters, Counter: first[card.Counter](m)})
	}},
	{"counters can't be put on <kind>", func(m *match) statement { return stating(ab.Forbid{Whom: m.group(), What: ab.GettingCounters}) }},

	{"if <any> <cause> causes a triggered ability of <any> to trigger , that ability triggers an " +
		"additional time", func(m *match) statement {
		return stating(ab.TriggerCount{Of: m.sel(1), Causes: m.causes(m.sel(0))})
	}},
	{"if you casting or copying (a | an) <kind> causes a triggered ability of <any> to trigger , that ability triggers an " +
		"additional time", func(m *match) statement {
		cast := about(casting, m.group())
		cast.Player = you
		copied := ab.Event{Kind: ab.Copied, Subject: cast.Subject, Player: you}
		return stating(ab.TriggerCount{Of: m.sel(0), Causes: []ab.Event{cast, copied}})
	}},
	{"if (a player drawing a card | turning a face-down permanent face up) causes a triggered ability of <any> to trigger , that ability " +
		"triggers an additional time", func(m *match) statement {
		cause := ab.Event{Kind: ab.TurnedFaceUp}
		if m.has("drawing") {
			cause = drawing
		}
		return stating(ab.TriggerCount{Of: m.sel(0), Causes: []ab.Event{cause}})
	}},
	{"if (a triggered | an) ability of <any> triggers [while <condition>] , (that ability | it) triggers an " +
		"additional time", func(m *match) statement {
		return statement{effects: []ab.Effect{ab.TriggerCount{Of: m.sel(0)}}, condition: m.cond(0)}
	}},
	{"room abilities of dungeons you own trigger an additional time", means(stating(ab.TriggerCount{ // 309.4c
		Of: ab.All{Zones: card.Command, Filter: ab.And{ab.IsType{Types: card.Dungeon}, ab.OwnedBy{Players: you}}},
	}))},
	{"<objects> <cause> don't cause abilities [of <objects>] to trigger", func(m *match) statement {
		return stating(ab.TriggerCount{Of: m.sel(1), Causes: m.causes(m.sel(0)), Never: true})
	}},
	{"<kind> can't be regenerated this turn", func(m *match) statement { // the turn is said twice, of an ability that lasts no longer
		m.require(m.static && m.wordAt(m.last.to-1) == "turn")
		return stating(ab.Forbid{Whom: m.group(), What: ab.BeingRegenerated})
	}},
}

// playersHave is the effects by which players have these keywords, of the few that a player can have.
func (m *match) playersHave(players ab.Selector, keywords []*ab.Ability) (effects []ab.Effect) {
	for _, a := range keywords {
		switch a.Keyword {
		case ab.Keyword{Name: ab.Hexproof}:
			effects = append(effects, ab.Forbid{Whom: players, What: ab.BeingTargetedByOpponents})
		case ab.Keyword{Name: ab.Shroud}:
			effects = append(effects, ab.Forbid{Whom: players, What: ab.BeingTargeted})
		default:
			if from := slices.Collect(ab.Nodes[ab.HexproofFrom](a.Statics)); len(from) == 1 {
				effects = append(effects, ab.HexproofFrom{Players: players, From: from[0].From})
				continue
			}
			protections := slices.Collect(ab.Nodes[ab.Protection](a))
			if m.require(len(protections) == 1 && a.Keyword.Name != ""); !m.refused {
				effects = append(effects, ab.Protection{Who: players, From: protections[0].From})
			}
		}
	}
	return effects
}

var causeLists = table[[]ab.Event]{
	{"attacking", means([]ab.Event{{Kind: ab.CreatureAttacks}, {Kind: ab.PlayerAttacks}})},
	{"dealing combat damage to a player", means([]ab.Event{
		{Kind: ab.DealsCombatDamage, Source: everyone},
		{Kind: ab.DamageDealt, Source: that, Subject: everyone, Damage: ab.CombatDamage},
	})},
	{"(entering [the battlefield] | dying | leaving the battlefield | being dealt damage) [or <cause>]", func(m *match) []ab.Event {
		e := arriving
		if m.has("dying") {
			e = dying
		} else if m.has("leaving") {
			e = leaving
		} else if m.has("damage") {
			e = ab.Event{Kind: ab.DamageDealt}
		}
		return append([]ab.Event{e}, first[[]ab.Event](m)...)
	}},
}

func (m *match) causes(subject ab.Selector) []ab.Event {
	var events []ab.Event
	for _, e := range first[[]ab.Event](m) {
		events = append(events, about(e, subject))
	}
	return events
}

func legendRule(p *parser, next func(meaning) bool) bool {
	return p.span(p.pos, p.pos+1) == `"legend rule"` && p.take(1, nil, next)
}
