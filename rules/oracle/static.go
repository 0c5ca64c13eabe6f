package oracle

import (
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A declaration is one sentence of a static ability.
type declaration struct {
	effects   []ab.Effect
	condition ab.Condition
	overrules bool // it holds instead of the sentence before
}

var circumstances = table[ab.Condition]{
	{"(as long as | if | while) <condition>", first[ab.Condition]},
	{"as long as a card exiled with ~ is a|an <nouns>", func(m *match) ab.Condition { return holds(ab.ExiledWith{}, m.kind().filter()) }},
	{"unless <condition>", func(m *match) ab.Condition { return unless(m.cond(0)) }},
	{"during (<someone's> turn | each of your turns)", func(m *match) ab.Condition {
		if m.sel(0) == nil {
			return yourTurn
		}
		return holds(ab.ActivePlayer{}, ab.Is{Selector: m.sel(0)})
	}},
	{"<window>", first[ab.Condition]},
	{"during turns other than yours", means(unless(yourTurn))},
}

// eachAsCandidate lets a trailing condition test each affected object: "as long as it's attacking".
func eachAsCandidate(p *parser) bool {
	p.rebind(each, candidate)
	return true
}

var declarations = table[declaration]{
	{"<inert-sentence>", func(m *match) declaration { return declaration{effects: []ab.Effect{first[ab.Inert](m)}} }},
	{"<variants> (<circumstance> , <subject> has|have <keyword-name> | <subject> has|have <keyword-name> " +
		"<circumstance>)", func(m *match) declaration {
		return declaration{effects: m.continuous(m.sel(0), m.variantsFound()).effects}
	}},
	{"<subject> <predicated> [instead] [<candidates> <circumstance>] [instead] [<where>]", func(m *match) declaration {
		s := first[statement](m)
		d := declaration{s.effects, m.cond(0), m.has("instead")}
		if m.require(s.choice == nil && s.options == nil && (!lasts(s.duration) || isA[ab.Inert](s.effects[0]))); m.refused {
			return d
		}
		if n := m.recall(func(n *mention) bool { return n.selector == candidate }); n != nil &&
			m.among(m.index(m.from, m.to, "long", "if", "unless"), m.to, "it", "its", "they") {
			c, ok := s.effects[0].(*ab.Continuous)
			if m.require(ok && len(s.effects) == 1); ok && d.condition != nil {
				d = declaration{
					effects: []ab.Effect{&ab.Continuous{Affects: among(c.Affects, ab.Where{Condition: d.condition}), Changes: c.Changes}},
				}
			}
		}
		m.forget(each)
		m.forget(candidate)
		return d
	}},
	{"<nouns> each player controls has|have <grants> as long as that player controls <holding>", func(m *match) declaration {
		theirs := ab.Where{Condition: first[holding](m)(m, ab.ControllerOf{Of: candidate})}
		return declaration{effects: m.continuous(among(m.group(), theirs), ab.Gain{Abilities: first[[]*ab.Ability](m)}).effects}
	}},
	{"<multiplier> , <definite> gets <boost>", func(m *match) declaration {
		s := first[size](m)
		return declaration{
			effects: m.continuous(
				m.sel(0),
				ab.ModifySize{Power: times(s.power, m.amount(0)), Toughness: times(s.toughness, m.amount(0))},
			).effects,
		}
	}},
	{"<rule> [<circumstance>] [<where>]", func(m *match) declaration {
		s := first[statement](m)
		m.require(!lasts(s.duration) && s.choice == nil && s.options == nil)
		m.require(!ab.Contains[ab.That](s.condition) && !ab.Contains[ab.ThatPlayer](s.condition) &&
			!ab.Contains[ab.ThatSource](s.condition))
		return declaration{effects: s.effects, condition: allOf(s.condition, m.cond(0))}
	}},
	{"<circumstance> , <declaration>", func(m *match) declaration {
		d := first[declaration](m)
		d.condition = allOf(m.cond(0), d.condition)
		return d
	}},
	{"otherwise , <declaration>", func(m *match) declaration {
		d := first[declaration](m)
		m.require(m.standing != nil)
		d.condition = allOf(unless(m.standing), d.condition)
		return d
	}},
	{"except for <kind> and <kind> , <kind> can't attack", func(m *match) declaration {
		kinds := every[kind](m)
		barred := among(m.all(kinds[2]), not(or(kinds[0].filter(), kinds[1].filter())))
		return declaration{effects: []ab.Effect{ab.CantAttack{Attackers: barred}}}
	}},
}

// variantsFound gives the phrase's keyword, one with variants, in each variant that its condition finds.
func (m *match) variantsFound() ab.Change {
	keyword := first[ab.Keyword](m)
	found, _ := m.cond(0).(ab.Exists)
	m.require(isListed("protection landwalk hexproof", string(keyword.Name)) && keyword.Detail == "" && !ab.Contains[ab.Not](found))
	m.require(slices.Contains(slices.Collect(ab.Nodes[ab.Keyword](found)), keyword))
	return ab.GainFrom{Of: found.Selector, Keywords: []ab.Keyword{keyword}}
}

var declarationLists = table[[]declaration]{
	{"<declaration> [(, [and] | and) <declarations>]", func(m *match) []declaration {
		d, more := first[declaration](m), slices.Clone(first[[]declaration](m))
		for i := range more {
			if m.require(more[i].condition == nil || d.condition != nil); more[i].condition == nil {
				m.require(d.condition == nil || isListed("as during if", m.wordAt(m.from)))
				more[i].condition = d.condition
			}
		}
		return append([]declaration{d}, more...)
	}},
	{"<subject> <conditional-predicates>", func(m *match) []declaration {
		m.require(len(first[[]declaration](m)) > 1 && !m.says("it", "its", "they"))
		return first[[]declaration](m)
	}},
}

// conditionalPredicates each have a condition of their own: "has trample as long as you control a Beast, haste as long as ...".
var conditionalPredicates = table[[]declaration]{
	{"(<predicate> | <grant>) <circumstance> [(, [and] | and) <conditional-predicates>]", func(m *match) []declaration {
		p := first[predicate](m)
		if got[[]*ab.Ability](m) {
			p = changing(ab.Gain{Abilities: first[[]*ab.Ability](m)})
		}
		m.require(p.choice == nil && p.options == nil && !lasts(p.duration))
		return append([]declaration{{effects: p.on(m.subject), condition: m.cond(0)}}, first[[]declaration](m)...)
	}},
}

// statics reads a paragraph as the statements of a static ability (604.1).
func (p *parser) statics() []ab.Static {
	var all []ab.Static
	before := 0 // where the statics of the sentence before start
	for p.pos < len(p.tokens) {
		from, count := p.pos, len(all)
		if from == 0 && p.isAboutDrafting() {
			p.pos = len(p.tokens)
			return []ab.Static{{Text: p.source, Effect: ab.Inert{Text: p.source}}}
		}
		if effects := p.replacement(); effects != nil {
			for _, effect := range effects {
				all = append(all, ab.Static{Text: p.span(from, p.pos), Effect: effect})
			}
			continue
		}
		if rest := p.peek("if ~ leaves the battlefield , this effect continues until end of turn ."); rest != nil && count == 1 &&
			canLinger(all[0]) {
			p.pos, all = rest.to, append(all, ab.Static{Text: rest.text(), Effect: ab.Lingering{Until: ab.EndOfTurn}})
			continue
		}
		p.static = true
		p.openDefinitions()
		saved := p.context
		m := p.accept("<declarations> .")
		list := []declaration(nil)
		if m != nil && (len(p.x) == 0 || p.x[0] != nil) {
			list = first[[]declaration](m)
		}
		if list == nil || !p.followsOn(list, all[before:], from) {
			p.pos, p.context = from, saved
			return p.skipStatics(all, before)
		}
		for _, d := range list {
			for _, effect := range d.effects {
				all = append(all, p.staticOf(effect, d.condition, from))
			}
			p.standing = d.condition
		}
		before = count
	}
	return all
}

// canLinger reports whether a statement is a continuous effect that needs nothing of its source.
func canLinger(s ab.Static) bool {
	return isA[*ab.Continuous](s.Effect) && s.If == nil && !ab.Contains[ab.Self](s.Effect) && !ab.Contains[ab.IsChosen](s.Effect)
}

// followsOn fits a sentence to the statics of the one before, and reports whether it could.
func (p *parser) followsOn(list []declaration, before []ab.Static, from int) bool {
	d := &list[0]
	if d.overrules {
		if len(before) != 1 || len(d.effects) != 1 || d.condition == nil {
			return false
		}
		old, wasContinuous := before[0].Effect.(*ab.Continuous)
		now, isContinuous := d.effects[0].(*ab.Continuous)
		if !wasContinuous || !isContinuous || len(old.Changes) != len(now.Changes) {
			return false
		}
		before[0].If = allOf(before[0].If, unless(d.condition))
	}
	if p.standing != nil && (d.overrules || isListed("it they he she", p.wordAt(from))) {
		d.condition = allOf(p.standing, d.condition)
	}
	return true
}

func (p *parser) staticOf(effect ab.Effect, condition ab.Condition, from int) ab.Static {
	s := ab.Static{Text: p.span(from, p.pos), If: condition, Effect: effect}
	s.Zones = castingZones(effect)
	if s.Zones != 0 {
		return s
	}
	switch e := effect.(type) {
	case *ab.Continuous:
		e.Defining = condition == nil && e.Affects == self && p.setting.origin < leveled &&
			!slices.ContainsFunc(e.Changes, cannotDefine)
		if e.Defining {
			s.Zones = card.EveryZone
			return s
		}
		if e.Affects == self && p.find("this spell has", from, p.pos) != nil {
			s.Zones = card.Stack
			return s
		}
	case ab.SpendOnly, ab.KeepCounters:
		s.Zones = card.EveryZone
		return s
	case ab.Forbid:
		if e.Whom == self && (e.What == ab.BeingCountered || e.What == ab.BeingCopied || p.setting.spell) {
			s.Zones = card.Stack
			return s
		}
	case ab.ZoneReplacement:
		if e.Which == self && e.From == 0 {
			s.Zones = card.EveryZone
			return s
		}
	}
	s.Zones = p.homeZones(0)
	return s
}

// cannotDefine reports whether c does more than define colors, subtypes or size (604.3a).
func cannotDefine(c ab.Change) bool {
	switch c := c.(type) {
	case ab.SetSize:
		return false
	case ab.SetColors:
		return c.Chosen && !c.BeforeGame
	case ab.SetSubtypes:
		return c.Chosen
	case ab.AddTypes:
		return c.Types != 0 || c.Chosen
	}
	return true
}

// skipStatics adds the rest of the paragraph as Unread, and the sentence before if this may change its meaning.
func (p *parser) skipStatics(all []ab.Static, before int) []ab.Static {
	end := len(p.tokens)
	p.abandonDefinitions()
	unread := p.unread(p.pos, end)
	if before < len(all) && p.among(p.pos, end, "instead", "still", "same", "x") {
		unread, all = p.unread(0, end), nil
	}
	unread = p.framed(unread, end)
	if p.pos == 0 && p.peek("<keyword-name>") != nil { // it has keywords that can't be told apart
		unread.Aspects |= ab.AbilityAspect
	}
	s := ab.Static{Text: unread.Text, Effect: unread, Zones: p.homeZones(0)}
	if p.find("(this card|spell | ~ 's power|toughness | ~ is (all | every | also | colorless | <color>))", 0, end) != nil ||
		p.setting.spell {
		s.Zones = card.EveryZone
	}
	if only, ok := p.aboutCasting(unread, end); ok {
		s.Effect = only
	}
	p.pos = end
	return append(all, s)
}
