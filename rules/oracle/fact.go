package oracle

import (
	"cmp"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

var conditions = table[ab.Condition]{
	{"<fact> , <fact> , and <fact>", func(m *match) ab.Condition {
		return allOf(every[ab.Condition](m)...)
	}},
	{"<fact> [and|or [if] <condition>]", func(m *match) ab.Condition {
		if m.has("or") {
			m.require(!isA[ab.AllOf](m.cond(1)))
			return joined[ab.AnyOf](m.cond(0), m.cond(1))
		}
		if gap := gapOf(m.cond(0)); gap != nil {
			m.gap = gap
		}
		return allOf(m.cond(0), m.cond(1))
	}},
}

// ofSome is the condition that test holds of the phrase's player: of any one of them, if it names several.
func (m *match) ofSome(test func(player ab.Selector) ab.Condition) ab.Condition {
	s := m.sel(0)
	if single(s) {
		return test(s)
	}
	m.require(m.wordAt(m.from) != "each" && m.wordAt(m.from+1) != "opponents")
	m.mention(nil, sortPlayer, false)
	return holds(s, ab.Where{Condition: test(candidate)})
}

// counting compares how many objects s picks out.
func counting(s ab.Selector, c comparison) ab.Condition {
	switch {
	case c.relation == ab.AtLeast && c.amount == one:
		return ab.Exists{Selector: s}
	case c.relation == ab.Equal && c.amount == zero:
		return unless(ab.Exists{Selector: s})
	}
	return c.of(ab.Count{Of: s})
}

func (m *match) controlledBy(k kind, player ab.Selector) ab.Selector {
	k.rest = and(ab.ControlledBy{Players: player}, k.rest)
	return m.all(k)
}

// negative reports whether the phrase's own verb is negated.
func (m *match) negative() bool {
	return m.has("not", "isn't", "aren't", "wasn't", "don't", "doesn't", "didn't", "haven't", "hasn't")
}

func did(m *match) ab.Condition {
	m.require(m.previous != nil && !m.afterUnread() && !isA[ab.ForEach](m.previous) && !isA[ab.Inert](m.previous))
	failed := m.negative() || m.has("can't")
	// What came under a condition may not have been tried at all, so the answer comes under it too.
	if branch, ok := m.previous.(ab.If); ok && (!isA[ab.Did](branch.Condition) || ab.Contains[ab.May](branch.Then)) {
		m.require(!failed && branch.Else == nil)
		m.leansOn = m.sentence
	}
	return unlessIf(failed, ab.Did{})
}

// happened compares a tally of this turn's events with the phrase's quantity.
func happened(e ab.Event) func(*match) ab.Condition {
	return func(m *match) ab.Condition {
		c := m.quantity()
		if !single(m.sel(0)) && c.amount != one { // one of them must have done it all
			m.require(!m.negative() && !m.has("under"))
			tally := m.tally(e).(ab.Tally)
			tally.Event.Player = candidate
			return holds(m.sel(0), ab.Where{Condition: c.of(tally)})
		}
		if m.has("another") && e.Kind == ab.SpellCast { // this spell may be among those cast
			c.amount = ab.Sum{one, ab.Count{Of: among(m.me(), and(m.kind().filter(), status(card.Cast)))}}
		}
		m.number = m.tally(e)
		return c.negatedIf(m.negative()).of(m.number)
	}
}

var facts = table[ab.Condition]{
	{"(you | they | that player | the [first] player) do|does|don't|doesn't|can't|pay", did},
	{"<player> controlled <thing>", func(m *match) ab.Condition { // as it last was
		m.require(does[ab.Move](m.previous) && !arrives(m.previous))
		return holds(m.sel(1), ab.ControlledBy{Players: m.sel(0)})
	}},
	{"<player's> library has <quantity> cards in it", func(m *match) ab.Condition {
		library := ab.All{Zones: card.Library, Filter: ab.OwnedBy{Players: m.sel(0)}}
		if m.says("no") { // counted, as its cards need not be objects
			return ab.Compare{Left: ab.Count{Of: library}, Right: zero}
		}
		return counting(library, m.quantity())
	}},
	{"you chose a creature other than ~ as your ring-bearer", means(holds(ringBearer, not(ab.Is{Selector: self})))},
	{"<player> is|are the defending player", func(m *match) ab.Condition { return holds(ab.DefendingPlayer{}, ab.Is{Selector: m.sel(0)}) }},
	{"<player> is your opponent [and has <possession>]", func(m *match) ab.Condition {
		if m.has("and") {
			return allOf(holds(m.sel(0), ab.IsOpponent{}), first[playerTest](m)(m.sel(0)))
		}
		return holds(m.sel(0), ab.IsOpponent{})
	}},
	{"all <kind> are (<nouns> | <adjectives>)", func(m *match) ab.Condition {
		m.note(m.group(), m.kind().sorts, true)
		return unless(holds(m.group(), not(nth[kind](m, 1).filter())))
	}},
	{"you have cast (both a <nouns> and a <nouns> | a <kind> and a <kind>) this turn", func(m *match) (both ab.Condition) {
		for _, k := range every[kind](m) {
			cast := ab.Event{Kind: ab.SpellCast, Player: you, Subject: m.all(k)}
			both = allOf(both, atLeast(ab.Tally{Text: m.text(), Event: cast}, 1))
		}
		return both
	}},
	{"it is|was|wasn't the <ordinal> <nouns> you [have] cast|played this turn", func(m *match) ab.Condition {
		m.require(m.event == ab.SpellCast && m.has("cast") || m.event == ab.LandPlayed && m.has("played"))
		e := ab.Event{Kind: m.event, Player: you, Subject: m.group(), UpToThis: m.has("cast")}
		nth := ab.Compare{Left: ab.Tally{Text: m.text(), Event: e}, Right: ab.Number(first[int](m))}
		return unlessIf(m.negative(), allOf(holds(that, m.kind().filter()), nth))
	}},
	{"you [have|didn't] put <quantity> [<counter-kind>] counters? on (<thing> | a <kind>) this turn", func(m *match) ab.Condition {
		put := ab.Event{Kind: ab.CountersPut, Subject: m.thingOrGroup(), Player: you, Counter: first[card.Counter](m)}
		return m.quantity().negatedIf(m.negative()).of(ab.Tally{Text: m.text(), Event: put, Amounts: true})
	}},
	{"another <kind> died [under <player's> control] this turn", func(m *match) ab.Condition {
		if m.setting.spell && len(m.targets) == 1 {
			return atLeast(ab.Tally{Text: m.text(), Event: about(dying, among(m.group(), not(ab.Is{Selector: m.targets[0]})))}, 1)
		}
		m.require(!m.setting.spell)
		return happened(dying)(m)
	}},
	{"your opponents control <holding>", func(m *match) ab.Condition { return first[holding](m)(m, opponents) }},
	{"no opponent|player controls <holding>", func(m *match) ab.Condition {
		return unless(holds(playersNamed(m), ab.Where{Condition: first[holding](m)(m, candidate)}))
	}},
	{"no opponent|player has <possession>", func(m *match) ab.Condition {
		return unless(holds(playersNamed(m), ab.Where{Condition: first[playerTest](m)(candidate)}))
	}},
	{"each opponent|player has <possession>", func(m *match) ab.Condition {
		return unless(holds(playersNamed(m), ab.Where{Condition: unless(first[playerTest](m)(candidate))}))
	}},
	{"<someone> <experience>", func(m *match) ab.Condition { return m.ofSome(first[playerTest](m)) }},
	{"(an opponent | a player) 's life total is <comparison>", func(m *match) ab.Condition {
		return holds(playersNamed(m), ab.Where{Condition: first[comparison](m).of(measure(ab.Life, candidate))})
	}},
	{"<someone> owns? <quantity> <kind>", func(m *match) ab.Condition {
		return m.ofSome(func(p ab.Selector) ab.Condition {
			return counting(among(m.group(), ab.OwnedBy{Players: p}), m.quantity())
		})
	}},
	{"(a graveyard has <quantity> <nouns> in it | there are <quantity> <nouns> in a single graveyard)", func(m *match) ab.Condition {
		return holds(
			everyone,
			ab.Where{Condition: counting(m.kind().in(card.Graveyard, ab.OwnedBy{Players: candidate}).selector(), m.quantity())},
		)
	}},
	{"there is no monarch", means(unless(holds(everyone, status(card.Monarch))))},
	{"you controlled <holding> <as-cast>", func(m *match) ab.Condition {
		return allOf(m.ifCast(), first[holding](m)(m, ab.YouAsCast{}))
	}},
	{"<someone> [don't|doesn't] controls? <holding> [<as-cast>]", func(m *match) ab.Condition {
		return m.ofSome(func(p ab.Selector) ab.Condition { return unlessIf(m.negative(), first[holding](m)(m, p)) })
	}},
	{"<someone> [don't|doesn't] has|have <possession>", func(m *match) ab.Condition {
		test := first[playerTest](m)
		return m.ofSome(func(p ab.Selector) ab.Condition { return unlessIf(m.negative(), test(p)) })
	}},
	{"<someone> is|are [not] the monarch", func(m *match) ab.Condition {
		return unlessIf(m.negative(), holds(m.sel(0), status(card.Monarch)))
	}},
	{"<someone> is poisoned", func(m *match) ab.Condition { return atLeast(ab.Counters{Kind: card.Poison, On: m.sel(0)}, 1) }},
	{"<player> is you", func(m *match) ab.Condition { return holds(m.sel(0), ab.Is{Selector: you}) }},
	{"<quantity> <kind> is|are attacking|blocking", func(m *match) ab.Condition {
		s, _ := card.ParseStatus(m.wordAt(m.to - 1))
		return counting(among(m.group(), status(s)), m.quantity())
	}},
	{"<quantity> <kind> is|are <combat-role>", func(m *match) ab.Condition { return counting(among(m.group(), m.filter()), m.quantity()) }},
	{"you haven't added mana with this ability this turn", func(m *match) ab.Condition {
		return ab.Compare{Left: ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.AddsMana, Subject: self}}, Right: zero}
	}},
	{"<whose> <stat> is greater than each other <nouns> 's <stat>", func(m *match) ab.Condition {
		stat := first[ab.Stat](m)
		rivals := ab.And{
			not(ab.Is{Selector: m.sel(0)}),
			ab.Where{Condition: comparison{ab.AtLeast, measure(stat, m.sel(0))}.of(measure(stat, candidate))},
		}
		m.require(m.sel(0) != candidate)
		return unless(holds(m.group(), rivals))
	}},
	{"you have <quantity> opponents", func(m *match) ab.Condition { return counting(opponents, m.quantity()) }},
	{"it is|isn't [not] <someone's> turn", func(m *match) ab.Condition {
		return unlessIf(m.negative(), holds(ab.ActivePlayer{}, ab.Is{Selector: m.sel(0)}))
	}},
	{"it is day", means[ab.Condition](ab.ItIs{Daylight: ab.Day})},
	{"it is night", means[ab.Condition](ab.ItIs{Daylight: ab.Night})},
	{"it is neither day nor night", means[ab.Condition](ab.ItIs{})},
	{"there is|are <quantity> <counted>", func(m *match) ab.Condition {
		if count, ok := m.amount(0).(ab.Count); ok && ab.Contains[ab.ExiledWith](count) && m.among(m.to, m.sentenceEnd(), "them", "those") {
			m.note(count.Of, sortCard, true)
		}
		if m.find("with|on ~ ,", m.from, m.to) != nil { // the one thing named, so "it" goes on with that
			m.note(m.me(), sortPermanent, false)
		}
		return m.quantity().of(m.amount(0))
	}},
	{"there is (a | an) <kind> and (a | an) <kind>", func(m *match) ab.Condition {
		a, b := m.kind(), nth[kind](m, 1)
		return ab.AllOf{ab.Exists{Selector: m.all(a.in(b.zones, b.rest))}, ab.Exists{Selector: m.all(b)}}
	}},
	{"a|an <nouns> and a|an <nouns> are in <zone>", func(m *match) ab.Condition {
		q := first[qualifier](m)
		return ab.AllOf{
			ab.Exists{Selector: m.kind().in(q.zones, q.filter).selector()},
			ab.Exists{Selector: nth[kind](m, 1).in(q.zones, q.filter).selector()},
		}
	}},
	{"(another | <quantity>) <kind> is|are attached to <attachment>", func(m *match) ab.Condition {
		k := m.kind()
		k.rest = and(k.rest, m.filter())
		if m.has("another") {
			k.rest = and(not(ab.Is{Selector: self}), k.rest)
		}
		return counting(m.all(k), m.quantity())
	}},
	{"<thing> was|wasn't dealt damage this turn", func(m *match) ab.Condition {
		return m.quantity().negatedIf(m.negative()).of(ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.DamageDealt, Subject: m.sel(0)}})
	}},
	{"this is the first or second time this ability has resolved this turn", func(m *match) ab.Condition {
		return comparison{ab.AtMost, ab.Number(2)}.of(resolutions(m))
	}},
	{"this|it is the <ordinal> time [this ability has resolved this turn]", func(m *match) ab.Condition {
		m.require(m.among(0, m.to, "resolved"))
		return ab.Compare{Left: resolutions(m), Right: ab.Number(first[int](m))}
	}},
	{"you revealed <words> or controlled <holding> <as-cast>", func(m *match) ab.Condition {
		return allOf(m.ifCast(), ab.AnyOf{first[holding](m)(m, ab.YouAsCast{}), atLeast(m.timesPaid(""), 1)})
	}},
	{"you descended this turn", func(m *match) ab.Condition { return atLeast(descents(m), 1) }},
	{"<quantity> <tally>", func(m *match) ab.Condition {
		m.number = m.amount(0)
		return m.quantity().of(m.amount(0))
	}},
	{"<someone> [has|have|haven't|hasn't|didn't] cast (another | <quantity>) <kind> this turn", happened(casting)},
	{"<someone> [has|have|haven't|hasn't|didn't] cast <quantity> <nouns> from your " +
		"hand this turn", happened(ab.Event{Kind: ab.SpellCast, From: card.Hand})},
	{"<someone> [has|have|haven't] drawn|drew <quantity> <kind> this turn", happened(drawing)},
	{"<someone> [has|have] discarded <quantity> <kind> this turn", happened(ab.Event{Kind: ab.ZoneChange, Cause: ab.Discarding})},
	{"<someone> [has|have] sacrificed <quantity> <kind> this turn", happened(ab.Event{Kind: ab.ZoneChange, Cause: ab.Sacrificing})},
	{"<someone> (didn't play | [have|haven't] played) <quantity> <nouns> this turn", func(m *match) ab.Condition {
		m.require(m.kind().sorts&sorts(card.Land) != 0)
		return happened(ab.Event{Kind: ab.LandPlayed})(m)
	}},
	{"<someone> [has|have] created <quantity> <nouns> this turn", happened(ab.Event{Kind: ab.ZoneChange, Cause: ab.Creating})},
	{"you have (committed a crime | surveilled | scried | rolled <quantity> die|dice) this turn", func(m *match) ab.Condition {
		return m.quantity().of(m.acts(pastKeywordActions[m.wordAt(m.from+2)], nil))
	}},
	{"this ability has been activated <quantity> times this turn", func(m *match) ab.Condition { return m.quantity().of(resolutions(m)) }},
	{"<adjectives> sources you controlled dealt <quantity> noncombat damage this turn", func(m *match) ab.Condition {
		return m.quantity().of(ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.DamageDealt, Source: m.yourSources()}, Amounts: true})
	}},
	{"it is the first time [<counter-kind>] counters have been put on that <nouns> this turn", func(m *match) ab.Condition {
		m.require(m.event == ab.CountersPut)
		put := ab.Event{Kind: ab.CountersPut, Counter: first[card.Counter](m), Subject: that}
		return ab.Compare{Left: ab.Tally{Text: m.text(), Event: put, Amounts: true}, Right: ab.ThatMuch{}}
	}},
	{"~ is the only <nouns> in your graveyard", func(m *match) ab.Condition {
		cards := m.kind().in(card.Graveyard, ab.OwnedBy{Players: you}).selector()
		return allOf(holds(cards, ab.Is{Selector: m.mention(self, sortCard, false)}), ab.Compare{Left: ab.Count{Of: cards}, Right: one})
	}},
	{"~ or another <nouns> entered the battlefield under your control this turn", func(m *match) ab.Condition {
		return atLeast(ab.Tally{Text: m.text(), Event: about(arriving, ab.Union{self, among(m.group(), yours)})}, 1)
	}},
	{"<quantity> <nouns> have been exiled with ~", func(m *match) ab.Condition {
		return counting(among(ab.ExiledWith{}, m.kind().filter()), m.quantity())
	}},
	{"there were <quantity> <counted>", func(m *match) ab.Condition {
		m.require(ab.Contains[ab.Paid](m.amount(0)))
		return m.quantity().of(m.amount(0))
	}},
	{"<quantity> of (those <nouns> | them) is|are|was|were <state>", func(m *match) ab.Condition {
		return counting(among(m.they(false), m.filter()), m.quantity())
	}},
	{"you control no <kind> and have <possession>", func(m *match) ab.Condition {
		return allOf(unless(ab.Exists{Selector: m.controlledBy(m.kind(), you)}), first[playerTest](m)(you))
	}},
	{"you have a full party", means(atLeast(ab.Party{}, 4))},
	{"you [don't|didn't] put <quantity> <nouns> into your hand this way", func(m *match) ab.Condition {
		return unlessIf(m.negative(), counting(among(thisWay(card.Hand, 0)(m).within, m.kind().filter()), m.quantity()))
	}},
	{"(you | that player) had (another | <quantity>) <kind> enter [the battlefield] under <player's> " +
		"control this turn", happened(arriving)},
	{"another <kind> entered [the battlefield] under <player's> control this turn", happened(arriving)},
	{"another <nouns> or a|an <nouns> entered [the battlefield] under your control this turn", func(m *match) ab.Condition {
		e := arriving
		either := or(and(m.kind().filter(), not(ab.Is{Selector: m.me()})), nth[kind](m, 1).filter())
		e.Subject = ab.All{Zones: card.EveryZone, Filter: and(either, yours)}
		return atLeast(ab.Tally{Text: m.text(), Event: e}, 1)
	}},
	{"you control neither <nouns>", func(m *match) ab.Condition {
		if len(m.targets) != 1 || m.targets[0].Count != ab.Number(2) {
			return nil
		}
		return unless(holds(m.targets[0], yours))
	}},
	{"those <nouns> are exchanged this way", func(m *match) ab.Condition {
		exchange, ok := m.previous.(ab.ExchangeControl)
		m.require(ok && !ab.Contains[ab.Those](exchange))
		m.note(exchange.Of, m.kind().sorts, true)
		return ab.Did{}
	}},
	{"(another | <quantity>) <kind> is|are|was|were <qualifier>", func(m *match) ab.Condition {
		k, q := m.kind(), first[qualifier](m)
		m.require((q.zones != 0 || q.within != nil) && q.joint.Same == 0 && k.within == nil)
		k.zones, k.within, k.rest = cmp.Or(q.zones, k.zones), q.within, and(k.rest, q.filter)
		if isA[ab.ThisWay](q.within) && m.says("more") { // "that many" is how many fit, and not how many the instruction took
			m.number, m.total = ab.Count{Of: m.all(k)}, true
		}
		if m.has("another") {
			k.rest = and(not(ab.Is{Selector: m.me()}), k.rest)
		}
		if q.within != nil && m.quantity().amount == one && m.quantity().relation == ab.AtLeast && m.says("dealt") {
			m.note(k.selector(), k.sorts, k.plural).sentence = 0
		}
		return counting(k.selector(), m.quantity())
	}},
	{"<kind> with <quantity> different <variety> are exiled with ~", func(m *match) ab.Condition {
		return m.quantity().of(ab.Variety{Trait: first[ab.Trait](m), Among: among(ab.ExiledWith{}, m.kind().filter())})
	}},
	{"(<kind> | <thing>) have total <stat> <comparison>", func(m *match) ab.Condition {
		return first[comparison](m).of(measure(first[ab.Stat](m), m.thingOrGroup()))
	}},
	{"you reveal|revealed a|an <nouns> this way", func(m *match) ab.Condition {
		if m.allRevealed() {
			pile, _ := m.pile.(ab.ThisWay)
			found := among(m.pile, m.kind().filter())
			pile.Sole = true
			if pile.Event.Kind == ab.Revealed && m.find("reveal the top card of your library .", 0, m.from) != nil {
				found = among(pile, m.kind().filter())
			}
			m.note(found, m.kind().sorts, false).sentence = 0
			return ab.Exists{Selector: found}
		}
		if may, ok := m.previous.(ab.May); ok && isA[ab.Reveal](may.Do) && strings.Contains(may.Text, m.span(m.from+2, m.to-2)) {
			return did(m)
		}
		m.require(does[ab.Reveal](m.previous))
		return holds(m.refer(m.recall(func(n *mention) bool { return n.selector == those })), m.kind().filter())
	}},
	{"(any | none | one or more) of (them | those <nouns>) <description-of>", func(m *match) ab.Condition {
		return unlessIf(m.has("none"), holds(m.they(false), m.filter()))
	}},
	{"you discard|discarded|sacrifice|sacrificed|exile|exiled|milled|put <quantity> <nouns> [onto the " +
		"battlefield] this way", func(m *match) ab.Condition {
		f := m.kind().filter()
		if m.find("each player", 0, m.from) != nil && !m.has("exile", "exiled", "put") { // so not all that moved was yours
			f = and(f, yours)
		}
		moved := among(m.movedThisWay(), f)
		m.note(moved, m.kind().sorts, m.kind().plural).sentence = 0
		return counting(moved, m.quantity())
	}},
	{"you cast (a | an) <nouns> this way", func(m *match) ab.Condition {
		n := m.recall(isObject)
		m.require(does[ab.CastCard](m.previous))
		return allOf(did(m), holds(m.refer(n), m.kind().filter()))
	}},
	{"<definite> <description-of>", func(m *match) ab.Condition {
		m.require(!m.latest.plural || !isA[ab.Union](m.sel(0)))
		if isA[ab.Top](m.sel(0)) && !m.static {
			m.forget(those)
		}
		s := m.sel(0)
		if now := m.find("is|isn't [not] a|an <nouns>", m.last.from, m.last.from+1); now != nil && now.kind().sorts&sortCard != 0 {
			s = m.asCard(s)
		}
		m.noteCompanion()
		return holds(s, m.filter())
	}},
	{"<quantity> <kind> has|have <trait>", func(m *match) ab.Condition { return counting(among(m.group(), m.filter()), m.quantity()) }},
	{"(a | an) <kind> is in <zone>", func(m *match) ab.Condition {
		q := first[qualifier](m)
		return ab.Exists{Selector: m.kind().in(q.zones, q.filter).selector()}
	}},
	{"you cast <definite> from anywhere other than your hand", func(m *match) ab.Condition {
		return holds(m.sel(0), ab.And{status(card.Cast), not(ab.CameFrom{Zones: card.Hand})})
	}},
	{"you [didn't] cast <definite> [from <zone>]", func(m *match) ab.Condition {
		return unlessIf(m.negative(), holds(m.sel(0), m.castFrom()))
	}},
	{"<whose> mana cost contains {x}", func(m *match) ab.Condition { return holds(m.sel(0), ab.HasVariableCost{}) }},
	{"<definite> devoured a creature", func(m *match) ab.Condition {
		m.require(m.itself(m.sel(0)))
		return holds(ab.Devoured{}, creature)
	}},
	{"tribute was|wasn't paid", func(m *match) ab.Condition { return unlessIf(m.negative(), holds(m.me(), status(card.TributePaid))) }},
	{"the gift was|wasn't promised", func(m *match) ab.Condition { return unlessIf(m.negative(), holds(m.me(), status(card.Promised))) }},
	{"<amount> is|was|remains <comparison>", func(m *match) ab.Condition { return first[comparison](m).of(m.amount(0)) }},
	{"<amount> is|was different from <amount>", func(m *match) ab.Condition {
		return unless(ab.Compare{Left: m.amount(0), Right: m.amount(1)})
	}},
	{"<whose> <stat> is greater|less than <thing> 's", func(m *match) ab.Condition {
		stat := first[ab.Stat](m)
		return comparison{strictly(m), measure(stat, m.sel(1))}.of(measure(stat, m.sel(0)))
	}},
	{"<quantity> mana was spent to cast <thing>", func(m *match) ab.Condition { return m.quantity().of(measure(ab.ManaSpent, m.sel(0))) }},
	{"there (is another | are) <kind>", func(m *match) ab.Condition {
		m.require(m.has("another") != m.kind().plural)
		if m.has("another") {
			return holds(m.group(), m.other(m.kind().sorts))
		}
		m.note(m.group(), m.kind().sorts, true)
		return ab.Exists{Selector: m.group()}
	}},
	{"<player> (is|are|aren't|isn't attacking | attacked) <party>", func(m *match) ab.Condition {
		m.require(single(m.sel(0)) && (!m.has("attacked") || m.event == ab.PlayerAttacks))
		attackers := attacking(ab.ControlledBy{Players: m.sel(0)})
		return unlessIf(m.negative(), holds(attackers, inCombat(m, ab.Attacks, first[party](m).selector)))
	}},
	{"you are attacking <quantity> opponents", func(m *match) ab.Condition {
		return counting(among(opponents, ab.Where{Condition: holds(attacking(yours), inCombat(m, ab.Attacks, candidate))}), m.quantity())
	}},
	{"you attacked with (~ | a commander) this turn", func(m *match) ab.Condition {
		attacker := cmp.Or[ab.Selector](m.sel(0), ab.All{Zones: card.EveryZone, Filter: and(status(card.Commander), yours)})
		return allOf(yourTurn, shownOrAsked(m.text(), past{events: []ab.Event{{Kind: ab.CreatureAttacks}}}.doneBy(attacker), false))
	}},
	{"you have paid or lost <quantity> {e} this turn", func(m *match) ab.Condition {
		return m.quantity().of(energySpent(m))
	}},
	{"<someone> protects <thing>", func(m *match) ab.Condition {
		return holds(m.sel(1), ab.ProtectedBy{Players: m.sel(0)})
	}},
	{"(you haven't | the player hasn't) cast|played <definite>", func(m *match) ab.Condition {
		m.require(m.among(0, m.from, "exile", "exiles") && m.find("may cast|play", 0, m.from) != nil)
		return holds(ab.ThisWay{Event: exiledThisWay.Event}, ab.InZone{Zones: card.Exile})
	}},
	{"<definite> wasn't cast this way", func(m *match) ab.Condition {
		m.require(ab.Contains[ab.CastCard](m.previous) && m.among(0, m.from, "exile"))
		return holds(m.sel(0), ab.InZone{Zones: card.Exile})
	}},
	{"<definite> has <keyword-name> and <definite> doesn't", func(m *match) ab.Condition {
		has := ab.HasKeyword{Keyword: first[ab.Keyword](m)}
		return allOf(holds(m.sel(0), has), holds(m.sel(1), not(has)))
	}},
	{"you revealed it this way", func(m *match) ab.Condition {
		may, _ := m.previous.(ab.If)
		offer, ok := may.Then.(ab.May)
		m.require(ok && isA[ab.Reveal](offer.Do))
		return ab.Did{}
	}},
	{"you didn't play a card from exile this turn", func(m *match) ab.Condition {
		fromExile := ab.All{Zones: card.EveryZone, Filter: ab.CameFrom{Zones: card.Exile}}
		played := func(kind ab.EventKind, words string) ab.Amount {
			return ab.Tally{Text: words + " from exile this turn", Event: ab.Event{Kind: kind, Player: you, Subject: fromExile}}
		}
		return ab.Compare{Left: ab.Sum{played(ab.SpellCast, "spells you cast"), played(ab.LandPlayed, "lands you played")}, Right: zero}
	}},
	{"there are <number> or more <nouns> with different names among the <kind>", func(m *match) ab.Condition {
		return atLeast(ab.Variety{Trait: ab.NameTrait, Among: m.all(lastOf(every[kind](m)))}, m.integer())
	}},
	{"you control <nouns> named <name> , <name> , and <name>", func(m *match) ab.Condition {
		var all ab.AllOf
		for _, name := range every[properName](m) {
			all = append(all, ab.Exists{Selector: ab.All{Filter: and(m.kind().filter(), yours, ab.IsNamed{Name: string(name)})}})
		}
		return all
	}},
}

// noteCompanion lets "that creature" mean what the phrase has said that its object is attached to or paired with.
func (m *match) noteCompanion() {
	tie := m.find("(attached to | paired with) a|an|another <nouns>", m.from, m.to)
	switch {
	case tie == nil:
	case tie.has("paired"):
		m.note(ab.Partner{Of: m.sel(0)}, tie.kind().sorts, false).oblique = true
	default:
		m.note(ab.Host{Of: m.sel(0)}, tie.kind().sorts, false).oblique = true
	}
}

// ifCast is the condition that a permanent was cast at all, where the phrase speaks of its casting; otherwise nil.
func (m *match) ifCast() ab.Condition {
	if m.setting.spell || !m.says("cast") {
		return nil
	}
	return holds(m.me(), status(card.Cast))
}

func (m *match) castFrom() ab.Filter {
	if q := first[qualifier](m); q.zones != 0 {
		return and(status(card.Cast), ab.CameFrom{Zones: q.zones}, q.filter)
	}
	return status(card.Cast)
}

// predications say what an object is or has, in a condition.
var predications = table[ab.Filter]{
	{"was|wasn't|were cast [from <zone>]", func(m *match) ab.Filter { return negatedIf(m.negative(), m.castFrom()) }},
	{"was|were cast from anywhere other than your hand", means[ab.Filter](ab.And{status(card.Cast), not(ab.CameFrom{Zones: card.Hand})})},
	{"entered under your control", means[ab.Filter](ab.And{ab.InZone{Zones: card.Battlefield}, yours})},
	{"didn't enter the battlefield this turn", means(not(ab.ArrivedThisTurn{}))},
	{"is <state> and <state>", func(m *match) ab.Filter { m.require(m.word() != "is"); return and(every[ab.Filter](m)...) }},
	{"is <state> , <state> , and has <trait>", func(m *match) ab.Filter { return and(every[ab.Filter](m)...) }},
	{"is|isn't|was|wasn't|remains|are|remain [not] <state>", func(m *match) ab.Filter { return negatedIf(m.negative(), m.filter()) }},
	{"[doesn't|didn't] has|have|had <trait>", func(m *match) ab.Filter { return negatedIf(m.negative(), m.filter()) }},
	{"[doesn't] shares? <shared>", func(m *match) ab.Filter { return negatedIf(m.negative(), m.filter()) }},
	{"entered [the battlefield] this turn", means[ab.Filter](ab.ArrivedThisTurn{})},
	{"entered [from <zone>] [or was|were cast from <zone>]", func(m *match) ab.Filter {
		from := first[qualifier](m)
		m.require(from.zones != 0 && lastOf(append([]qualifier{from}, every[qualifier](m)...)).zones == from.zones)
		if m.has("cast") {
			return and(ab.CameFrom{Zones: from.zones}, from.filter)
		}
		return and(ab.CameFrom{Zones: from.zones}, from.filter, not(status(card.Cast)))
	}},
	{"targets <aiming>", first[ab.Filter]},
	{"has a single target", means[ab.Filter](ab.Targets{Single: true})},
	{"was kicked twice", means[ab.Filter](ab.Where{Condition: atLeast(measure(ab.TimesKicked, candidate), 2)})},
	{"was|wasn't sacrificed", func(m *match) ab.Filter {
		return negatedIf(m.negative(), ab.Departed{Text: "was sacrificed", Cause: ab.Sacrificing})
	}},
	{"didn't die", means(not(ab.Departed{Text: "died", To: card.Graveyard}))},
	{"escaped", means(status(card.Escaped))},
	{"(is|was put into a graveyard | dies | died) this way", func(m *match) ab.Filter {
		return ab.Is{Selector: thisWay(card.Graveyard, 0)(m).within}
	}},
	{"attacked you", means[ab.Filter](ab.InCombat{Text: "attacked you", Role: ab.Attacks, Opposite: you})},
	{"was cast this turn", means[ab.Filter](ab.And{status(card.Cast), ab.ArrivedThisTurn{}})},
	{"came under your control this turn", func(m *match) ab.Filter {
		m.require(m.find("at the beginning of your", 0, 1) != nil)
		return not(ab.KeptSinceTurnBegan{})
	}},
	{"has only one target and that target is (~ | a <nouns>)", func(m *match) ab.Filter {
		return ab.Targets{What: m.thingOrGroup(), Single: true}
	}},
	{"has|have the same <stat> as <thing>", func(m *match) ab.Filter {
		stat := first[ab.Stat](m)
		return ab.Where{Condition: ab.Compare{Left: measure(stat, candidate), Right: measure(stat, m.sel(0))}}
	}},
}

// gapOf is the difference between the sides of a strict comparison, or nil if c is none.
func gapOf(c ab.Condition) ab.Amount {
	switch c := c.(type) {
	case ab.Compare:
		if c.Relation == ab.LessThan || c.Relation == ab.MoreThan {
			return difference(c.Left, c.Right)
		}
	case ab.Exists:
		tested, _ := c.Selector.(ab.Among)
		if where, ok := tested.Filter.(ab.Where); ok && single(tested.Of) {
			if gap := gapOf(where.Condition); gap != nil {
				return substituted(gap, candidate, tested.Of)
			}
		}
	}
	return nil
}
