package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// keywordName finds the keyword whose name starts at the parser's position, and how many tokens the name has.
func (p *parser) keywordName() (name string, length int) {
	longest := 1
	if isListed(keywordsOfSeveralWords, p.word()) {
		longest = 5
	}
	for n := longest; n > 0; n-- {
		name = strings.ReplaceAll(strings.ReplaceAll(p.words(n), " !", "!"), " 's", "'s")
		if keywords[name] != (keyword{}) {
			return name, n
		}
	}
	return "", 0
}

// keywordsOfSeveralWords is how each of those starts.
const keywordsOfSeveralWords = "first double cumulative split aura level umbra battle living hidden read space more for start job " +
	"choose doctor friends commander bands"

// keywordArguments are what may follow the name of a keyword. One after a dash takes the rest of the line.
var keywordArguments = table[wording]{
	{"[<number>] — <symbols>", argument},
	{"[<number>] — <to-end>", argument},
	{"<number>", argument},
	{"<symbols> [and/or|or <symbols>] [— <size>]", argument},
}

func argument(m *match) wording { return wording(m.text()) }

// toCost is the words up to the last of the sentence, which is a cost.
func toCost(p *parser, next func(meaning) bool) bool {
	n := p.sentenceEnd() - 2 - p.pos
	return n > 0 && p.take(n, nil, next)
}

func toEnd(p *parser, next func(meaning) bool) bool {
	return p.pos < len(p.tokens) && p.take(max(p.sentenceEnd()-1-p.pos, 0), nil, next)
}

// A named is the name of a keyword of rule 702.
type named string

func namedKeyword(takes arguments) reading {
	return func(p *parser, next func(meaning) bool) bool {
		name, length := p.keywordName()
		return length > 0 && keywords[name].takes == takes && p.take(length, named(name), next)
	}
}

// suffixed reads a keyword that is a quality and an ending in one word: "swampwalk", "plainscycling".
func suffixed(ending string) reading {
	return func(p *parser, next func(meaning) bool) bool {
		for n := 1; n <= 2; n++ {
			stem, ok := strings.CutSuffix(p.wordAt(p.pos+n-1), ending)
			if _, length := p.termAt(stem, len(p.tokens)); ok && length > 0 {
				return p.take(n, wording(strings.TrimSuffix(p.words(n), ending)), next)
			}
			if _, length := p.termAt(p.word(), p.pos); length == 0 {
				break
			}
		}
		return false
	}
}

// A quality is what protection or hexproof is from; a nil filter is everything.
type quality struct {
	filter ab.Filter
	words  string
}

var qualities = table[[]quality]{
	{"<quality> [(, [and] | and) from <qualities>]", func(m *match) []quality { return append(every[quality](m), first[[]quality](m)...) }},
}

func qualityOf(f ab.Filter) func(*match) quality {
	return func(m *match) quality { return quality{f, m.text()} }
}

var qualityPhrases = table[quality]{
	{"everything", qualityOf(nil)},
	{"(all colors | each color)", qualityOf(ab.IsColor{Colors: card.AllColors})},
	{"the chosen player", qualityOf(ab.ControlledBy{Players: ab.Chosen{}})},
	{"(each of your opponents | your opponents)", qualityOf(ab.ControlledBy{Players: opponents})},
	{"<chosen>", func(m *match) quality { m.require(m.says("chosen")); return quality{m.filter(), m.text()} }},
	{"<trait>", func(m *match) quality { m.require(m.says("value")); return quality{m.filter(), m.text()} }},
	{"(<kind> | <adjectives>)", func(m *match) quality {
		if k := m.kind(); k.zones == card.Stack {
			return quality{and(ab.InZone{Zones: card.Stack}, k.filter()), m.text()}
		}
		return quality{passing(m.kind().filter()), m.text()}
	}},
}

// keyword is the ability that the whole phrase names, with the abilities that it stands for.
func (m *match) keyword(name named, detail, definition string) []*ab.Ability {
	a := &ab.Ability{
		Text:    capitalized(m.text()),
		Card:    m.setting.name,
		Keyword: ab.Keyword{Name: ab.KeywordName(name), Detail: strings.ToLower(detail)},
	}
	if definition == "" {
		a.Statics = []ab.Static{{Text: a.Text, Effect: ab.Inert{Text: a.Text}}}
	}
	s := setting{origin: printed, depth: m.setting.depth + 1}
	if m.from > 0 && !m.listing && m.quoting == granted {
		s.origin = granted
	}
	if s.depth > maxQuotation+1 {
		m.require(false)
		return nil
	}
	for _, meant := range m.compiler.compile(definition, s) {
		a.Statics = append(a.Statics, meant.Statics...)
		for _, shared := range meant.Activated {
			own := *shared
			own.Text, a.Activated = meant.Text, append(a.Activated, &own)
		}
		for _, shared := range meant.Triggered {
			own := *shared
			own.Text, a.Triggered = meant.Text, append(a.Triggered, &own)
		}
	}
	return []*ab.Ability{m.compiler.remember(a, a.Text, m.setting)}
}

func (m *match) keywordWith(name named, detail string, effects ...ab.Effect) []*ab.Ability {
	list := m.keyword(name, detail, "")
	for _, a := range list {
		a.Statics = nil
		for _, effect := range effects {
			a.Statics = append(a.Statics, ab.Static{Text: a.Text, Effect: effect})
		}
	}
	return list
}

// defined is a keyword of the table. In its definition, # is its number and $ its cost.
func defined(m *match) []*ab.Ability {
	name, detail := first[named](m), string(first[wording](m))
	m.require(detail != "X" || m.peek(", where") == nil) // the definition would lose what X is
	n, cost, dashed := strings.Cut(detail, "—")
	if !dashed {
		cost = n
	}
	if n == "" {
		n = "0" // 702.63b
	}
	definition := strings.ReplaceAll(strings.ReplaceAll(keywords[string(name)].means, "#", n), "$", cost)
	list := m.keyword(name, strings.TrimPrefix(detail, "—"), definition)
	return m.priced(m.completed(name, list), cost)
}

// completed is a keyword with the parts that its wording leaves out.
func (m *match) completed(name named, list []*ab.Ability) []*ab.Ability {
	if complete := completions[name]; complete != nil && list != nil && !ab.Contains[ab.Unread](list[0]) {
		complete(m, list[0])
	}
	return list
}

var keywordPhrases = table[[]*ab.Ability]{
	{"protection|hexproof from <qualities>", func(m *match) (list []*ab.Ability) {
		name := m.wordAt(m.from)
		for _, q := range first[[]quality](m) {
			var effect ab.Effect = ab.Protection{Who: self, From: q.filter}
			text := capitalized(name) + " from " + q.words
			if name == "hexproof" {
				effect = ab.HexproofFrom{From: q.filter}
			}
			a := &ab.Ability{
				Text:    text,
				Card:    m.setting.name,
				Keyword: ab.Keyword{Name: ab.KeywordName(name), Detail: "from " + strings.ToLower(q.words)},
			}
			a.Statics = []ab.Static{{Text: text, Effect: effect}}
			list = append(list, m.compiler.remember(a, text, m.setting))
		}
		return list
	}},
	{"enchant (player | opponent | <kind> [or player])", func(m *match) []*ab.Ability {
		var what ab.Selector
		if got[kind](m) {
			what = m.group()
		}
		if m.has("player", "opponent") {
			what = union(what, playersNamed(m))
		}
		return m.keywordWith("enchant", m.span(m.from+1, m.to), ab.Enchant{What: what})
	}},
	{"suspend", func(m *match) []*ab.Ability { // an exiled card gains it with no number or cost
		m.require(isListed("gains gain", m.wordAt(m.from-1)) && m.word() == "." && !m.static)
		return m.completed("suspend", m.keyword("suspend", "", keywords["suspend"].means))
	}},
	{"equip <adjectives> <symbols>", func(m *match) []*ab.Ability {
		quality := strings.TrimSuffix(m.span(m.from+1, m.to-1), " creature")
		if quality == "planeswalker" { // 702.6e
			return m.keyword("equip", quality, m.span(m.to-1, m.to)+": Attach this permanent to target planeswalker you control."+asSorcery)
		}
		return m.keyword(
			"equip",
			m.span(m.from+1, m.to),
			m.span(m.to-1, m.to)+": Attach this permanent to target "+quality+" creature you control. Activate only as a sorcery.",
		)
	}},
	{"devour <nouns> <number>", func(m *match) []*ab.Ability {
		definition := strings.NewReplacer(
			"#",
			m.wordAt(m.to-1),
			"creatures",
			m.span(m.from+1, m.to-1)+" permanents",
			"each creature",
			"each permanent",
		)
		return m.keyword("devour", m.span(m.from+1, m.to), definition.Replace(keywords["devour"].means))
	}},
	{"<costed-keyword> x [, where x is <to-end>]", func(m *match) []*ab.Ability { // 702.1b
		name, where := first[named](m), m.find(", where x is <to-end>", m.from+2, m.from+3)
		if where == nil || m.has("where") != m.listing { // in a sentence, the "where" is that sentence's to read too
			m.require(false)
			return nil
		}
		before, after, numbered := strings.Cut(keywords[string(name)].means, "#")
		m.require(numbered)
		meaning := strings.NewReplacer(" on it.", " on this permanent.", "devoured", "sacrificed").Replace(where.text() + ".")
		if own := m.find("~", where.from, where.to); own != nil && own.sel(0) == self { // a definition has no name of its own
			meaning = strings.Replace(meaning, own.text(), "this permanent", 1)
		}
		return m.keyword(name, "x", strings.ReplaceAll(before+"#"+strings.Replace(after, ".", meaning, 1), "#", "X"))
	}},
	{"champion a|an <to-end>", func(m *match) []*ab.Ability {
		return m.completed(
			"champion",
			m.keyword("champion", m.span(m.from+1, m.to), strings.ReplaceAll(keywords["champion"].means, "$", m.span(m.from+2, m.to))),
		)
	}},
	{"craft with <to-cost> <symbols>", func(m *match) []*ab.Ability {
		return m.keyword(
			"craft",
			m.span(m.from+1, m.to),
			strings.NewReplacer("$", m.span(m.to-1, m.to),
				"#", strings.ReplaceAll(strings.ReplaceAll(m.span(m.from+2, m.to-1), ", and ", " and "), ", ", " and ")).
				Replace(keywords["craft"].means),
		)
	}},
	{"partner with <to-end>", func(m *match) []*ab.Ability { // 702.124j
		list := m.keyword("partner", m.span(m.from+1, m.to), "When this permanent enters, choose target player.")
		for _, a := range list {
			player := a.Triggered[0].Body.Targets[0]
			from := ab.All{Zones: card.Library, Filter: ab.And{ab.OwnedBy{Players: player}, ab.IsNamed{Name: m.span(m.from+2, m.to)}}}
			a.Triggered[0].Body.Do = ab.May{
				Text: "search for the partner",
				By:   player,
				Do:   ab.Move{What: ab.Pick{Text: "the partner", From: from, Count: one, By: player}, To: card.Hand},
			}
		}
		return list
	}},
	{"gift a|an <to-end>", gift},
	{"commander ninjutsu <symbols>", func(m *match) []*ab.Ability { // 702.49d
		list := m.keyword(
			"ninjutsu",
			m.span(m.to-1, m.to),
			strings.NewReplacer("$", m.span(m.to-1, m.to), " from your hand", "").Replace(keywords["ninjutsu"].means),
		)
		for _, a := range list {
			a.Activated[0].Zones = card.Hand | card.Command
		}
		return list
	}},
	{"trample over planeswalkers", func(m *match) []*ab.Ability { return m.keyword("trample", "over planeswalkers", "") }}, // 702.19c
	{"<landwalk>", func(m *match) []*ab.Ability { // 702.14c
		land := string(first[wording](m))
		return m.keyword("landwalk", land, "This creature can't be blocked as long as defending player controls a "+land+".")
	}},
	{"<typecycling> <symbols>", func(m *match) []*ab.Ability {
		return m.keyword(
			"cycling",
			m.span(m.to-1, m.to),
			m.span(
				m.to-1,
				m.to,
			)+", Discard this card: Search your library for a "+string(
				first[wording](m),
			)+" card, put it into your hand, then shuffle.",
		)
	}},
	{"prototype <symbols> — <size>", func(m *match) []*ab.Ability {
		power, _ := first[size](m).power.(ab.Number)
		toughness, _ := first[size](m).toughness.(ab.Number)
		return m.arranged(
			"prototype",
			ab.Arrangement{How: card.Prototyped, Cost: first[card.Cost](m), Power: int(power), Toughness: int(toughness)},
		)
	}},
	{"awaken <number> — <symbols>", func(m *match) []*ab.Ability {
		text := "Put " + m.wordAt(
			m.from+1,
		) + " +1/+1 counters on target land you control. That land becomes a 0/0 Elemental creature with haste. It's still a land."
		return m.arranged("awaken", ab.Arrangement{How: card.Awakened, Cost: first[card.Cost](m), Body: m.compiler.Spell(text)[0].Spell})
	}},
	{"cleave <symbols>", func(m *match) []*ab.Ability {
		return m.arranged("cleave", ab.Arrangement{How: card.Cleaved, Cost: first[card.Cost](m)})
	}},
	{"overload <symbols>", func(m *match) []*ab.Ability {
		return m.arranged("overload", ab.Arrangement{How: card.Overloaded, Cost: first[card.Cost](m)})
	}},
	{"<plain-keyword>", defined},
	{"<costed-keyword> <keyword-argument>", defined},
	{"<worded-keyword> [<keyword-words>]", defined},
}

var keywordWords = table[wording]{
	{"<keyword-argument>", argument},
	{"for <nouns>", argument},
	{"<to-end>", func(m *match) wording {
		m.require(m.listing && !m.says("have", "has", "get", "gets"))
		return argument(m)
	}},
}

func (m *match) arranged(name named, a ab.Arrangement) []*ab.Ability {
	list := m.keywordWith(name, m.span(m.from+1, m.to), a)
	for _, one := range list {
		one.Statics[0].Zones = card.EveryZone
	}
	if a.How == card.Prototyped { // its cost becomes its mana cost (718.3b)
		return list
	}
	return m.priced(list, a.Cost.String())
}

// keywordNames name a keyword without giving it, as in "loses flying".
var keywordNames = table[ab.Keyword]{
	{"protection|hexproof from <quality>", func(m *match) ab.Keyword {
		return ab.Keyword{Name: ab.KeywordName(m.wordAt(m.from)), Detail: strings.ToLower(m.span(m.from+1, m.to))}
	}},
	{"protection|landwalk", func(m *match) ab.Keyword { return ab.Keyword{Name: ab.KeywordName(m.wordAt(m.from))} }},
	{"<landwalk>", func(m *match) ab.Keyword { return ab.Keyword{Name: "landwalk", Detail: string(first[wording](m))} }},
	{"(<plain-keyword> | <costed-keyword> | <worded-keyword>)", func(m *match) ab.Keyword {
		return ab.Keyword{Name: ab.KeywordName(first[named](m))}
	}},
}

var keywordLines = table[[]*ab.Ability]{
	{"<keyword> [,|; <keyword-line>]", func(m *match) []*ab.Ability { return slices.Concat(every[[]*ab.Ability](m)...) }},
}
