package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A predicate is what a sentence says is so of its subject: "gets +1/+1 and can't block".
type predicate struct {
	changes  []ab.Change // all one effect (613.6)
	effects  []ab.Effect
	choice   ab.Action // made as the effect begins
	duration ab.Duration
	options  []option // one of which is chosen as the effect begins
	// It "loses all other" abilities or card types, which reaches back over the whole sentence.
	onlyAbilities, onlyTypes bool
}

// An option is one of several changes to choose from.
type option struct {
	text    string
	changes []ab.Change
}

// either offers what each part of the phrase gave as a T.
func either[T any](changes func(T) []ab.Change) func(*match) predicate {
	return func(m *match) predicate {
		p := predicate{duration: first[ab.Duration](m)}
		for c := m.last; c != nil; c = c.earlier {
			if value, ok := c.meaning.(T); ok {
				o := option{m.span(c.from, c.to), changes(value)}
				if m.wordAt(0) == "as" && m.among(0, m.from, "turned") { // 208.2b
					o.changes = []ab.Change{ab.Copy{Except: o.changes}}
				}
				p.options = slices.Insert(p.options, 0, o)
			}
		}
		m.require(!m.entering || m.has("has")) // what it enters as is copiable (208.2b)
		return p
	}
}

func granting(abilities []*ab.Ability) []ab.Change { return []ab.Change{ab.Gain{Abilities: abilities}} }

func changing(changes ...ab.Change) predicate { return predicate{changes: changes} }

func effecting(effects ...ab.Effect) predicate { return predicate{effects: effects} }

// finished is the predicate's changes in the order that they apply.
func (p predicate) finished() []ab.Change {
	changes := p.changes
	if p.onlyTypes {
		changes = withoutOtherTypes(changes)
	}
	if p.onlyAbilities {
		changes = append([]ab.Change{ab.Lose{Kinds: ab.AnyAbility}}, changes...)
	}
	return changes
}

// on is the effects of the predicate on subject.
func (p predicate) on(subject ab.Selector) []ab.Effect {
	if changes := p.finished(); changes != nil {
		return with([]ab.Effect{&ab.Continuous{Affects: subject, Changes: changes}}, p.effects...)
	}
	return p.effects
}

var predicateLists = table[predicate]{
	{"[also|each|perpetually] <predicate> [<duration>] [(, [and] | and) [it|they] <predicates>]", func(m *match) predicate {
		p, more := first[predicate](m), nth[predicate](m, 1)
		if m.has("perpetually") {
			m.require(p.effects == nil && !lasts(p.duration))
			p.duration.Until = ab.Perpetual
		}
		if d := first[ab.Duration](m); lasts(d) {
			p.duration = d
		}
		if lasts(p.duration) && len(every[predicate](m)) > 1 {
			inert := more.changes == nil && !slices.ContainsFunc(more.effects, func(e ab.Effect) bool { return !isA[ab.Inert](e) })
			m.require(inert || p.duration.Until == more.duration.Until && p.duration.Until != 0)
		} else if !lasts(p.duration) {
			p.duration = more.duration
		}
		p.changes, p.effects, p.choice = with(p.changes, more.changes...), with(p.effects, more.effects...), sequence(p.choice, more.choice)
		m.require(p.options == nil || more.options == nil && more.changes == nil)
		p.options = with(p.options, more.options...)
		p.onlyAbilities, p.onlyTypes = p.onlyAbilities || more.onlyAbilities, p.onlyTypes || more.onlyTypes
		return p
	}},
}

// eachOfSubject makes "it" mean each affected object in turn, if the subject is several.
func eachOfSubject(p *parser) bool {
	if n := p.latest; n != nil && n.plural {
		p.forget(each)
		p.mention(each, n.sorts, false)
	}
	return true
}

// afterEach undoes eachOfSubject.
func (m *match) afterEach() {
	if m.older != nil && m.older.plural && !m.static {
		m.mention(m.subject, m.older.sorts, true)
	}
}

var predicates = table[predicate]{
	{"gains? <grants> as you cast them", func(m *match) predicate {
		m.require(m.static && m.among(m.subjectAt, m.from, "cast"))
		return changing(m.granted().changes()...)
	}},
	{"gets? [an additional] <boost> [[<duration>] <multiplier> [and <boost> <multiplier>]] [<where>]", func(m *match) predicate {
		p := predicate{duration: first[ab.Duration](m)}
		for i, s := range every[size](m) {
			p.changes = append(p.changes, ab.ModifySize{Power: times(s.power, m.amount(i)), Toughness: times(s.toughness, m.amount(i))})
		}
		return p
	}},
	{"gets? twice <boost>", func(m *match) predicate {
		s, two := first[size](m), ab.Number(2)
		return changing(ab.ModifySize{Power: times(two, s.power), Toughness: times(two, s.toughness)})
	}},
	{"has|have|gains? <base-size> [<where>]", func(m *match) predicate { return changing(description{size: first[size](m)}.changes()...) }},
	{"has|have <base-size> (, [and] | and) <grants>", func(m *match) predicate {
		return changing(description{size: first[size](m), abilities: first[[]*ab.Ability](m)}.changes()...)
	}},
	{"gains? <variants> <keyword-name> <duration> if <condition>", func(m *match) predicate {
		return predicate{changes: []ab.Change{m.variantsFound()}, duration: first[ab.Duration](m)}
	}},
	{"gains? all <family>", func(m *match) predicate { return changing(everySubtype(m).changes()...) }},
	{"has|have|gains? <grant> if it is <state> [, [and] <provisos>]", provisos},
	{"has|have|gains? (<costed-keyword> | <worded-keyword>) [<duration>] . the|its (<costed-keyword> | <worded-keyword>) cost is " +
		"<derived-cost>", func(m *match) predicate {
		name := first[named](m)
		m.require(name == nth[named](m, 1))
		return predicate{changes: granting(m.costedAsSaid(name, first[ab.Cost](m))), duration: first[ab.Duration](m)}
	}},
	{"has|have|gains? [<grants> [,] and] <varied-keyword>", func(m *match) predicate {
		return changing(append(description{abilities: first[[]*ab.Ability](m)}.changes(), first[ab.GainEach](m))...)
	}},
	{"has|have the chosen (creature | land) type in addition to its|their other types", means(changing(ab.AddTypes{Chosen: true}))},
	{"its name and creature type are the [last] chosen name and " +
		"creature type", means(changing(ab.SetName{}, ab.SetSubtypes{Chosen: true}))},
	{"has the power , toughness , and creature types of the last <kind> [. it is still a|an <subtype>]", func(m *match) predicate {
		last := func(stat ab.Stat, word string) ab.Amount {
			return ab.Either{
				If:   atLeast(ab.Count{Of: m.group()}, 2),
				Then: ab.AskedNumber{Text: "the " + word + " of the last of those cards"},
				Else: measure(stat, m.group()),
			}
		}
		m.require(isA[ab.ExiledWith](m.kind().within))
		p := changing(
			ab.TakeCreatureTypes{Of: m.group()},
			ab.SetSize{Power: last(ab.Power, "power"), Toughness: last(ab.Toughness, "toughness")},
		)
		if m.has("still") {
			p.changes = append(p.changes, ab.AddTypes{Subtypes: card.SubtypesOf(first[card.Subtype](m))})
		}
		return p
	}},
	{"has|have [each of] the chosen abilities", means(changing(ab.GainChosen{}))},
	{"has|have no abilities", means(changing(ab.Lose{Kinds: ab.AnyAbility}))},
	{"has|have|gains? <grants>", func(m *match) predicate {
		return changing(m.granted().changes()...)
	}},
	{"gains? protection from <quality> or from the color of your choice", func(m *match) (p predicate) {
		for _, from := range append([]string{first[quality](m).words}, card.AllColors.Words()...) {
			p.options = append(p.options, option{from, granting(m.compiler.Text("Protection from " + from))})
		}
		return p
	}},
	{"gains? protection from the card type of your choice", func(m *match) (p predicate) {
		for _, word := range (card.PermanentTypes | card.Instant | card.Sorcery | card.Kindred).Words() {
			p.options = append(p.options, option{word, granting(m.compiler.Text("Protection from " + strings.ToLower(pluralOf(word))))})
		}
		return p
	}},
	{"gains? protection from the color of (your | its controller 's) choice", func(m *match) predicate {
		p := changing(ab.Gain{Abilities: m.compiler.Text("Protection from the chosen color")})
		p.choice = ab.Choose{Text: m.span(m.from+3, m.to), Kind: ab.ChooseColor}
		if m.has("controller") {
			p.choice = ab.Choose{Text: m.span(m.from+3, m.to), By: ab.ControllerOf{Of: m.subject}, Kind: ab.ChooseColor}
		}
		return p
	}},
	{"gains? <grant> (, <grant> [, <grant>] , or | or) <grant>", either(granting)},
	{"has|have <base-size> or <base-size>", either(func(s size) []ab.Change { return description{size: s}.changes() })},
	{"loses? <loss> (, <loss> , or | or) <loss>", either(predicate.finished)},
	{"has|have|gains? all|the|each [activated|loyalty] [and triggered] abilities|ability of (<thing> | [all|each] <kind>) [except [for] " +
		"mana|loyalty abilities] [. you may activate each of those abilities only once each turn]", func(m *match) predicate {
		from := ab.GainFrom{Of: m.thingOrGroup(), Kinds: ab.ActivatedAbility}
		if m.has("once") {
			from.PerTurn = 1
		}
		switch m.require(m.has("activated", "loyalty")); {
		case m.has("except") && m.has("loyalty"):
			from.Kinds &^= ab.LoyaltyAbility
		case m.has("loyalty"):
			from.Kinds = ab.LoyaltyAbility
		case m.has("triggered"):
			from.Kinds |= ab.TriggeredAbility
		case m.has("except"):
			from.Kinds &^= ab.ManaAbility
		}
		return changing(from)
	}},
	{"loses? <losses>", first[predicate]},
	{"can't have [or gain] <keyword-name> [or <keyword-name>]", func(m *match) predicate {
		return changing(ab.Lose{Keywords: every[ab.Keyword](m), ForGood: true})
	}},
	{"(becomes? | is | are) (a copy | copies) of (<other> | (a | an | any | another) <kind>) [<duration>] " +
		"[<exceptions>]", func(m *match) predicate {
		e := first[exception](m)
		e.Of = m.sel(0)
		if got[kind](m) {
			m.require(!m.static)
			e.Of = m.pick(m.group(), m.kind().sorts)
		}
		if e.Of == each && !m.looping { // "it" is what was named before the subject
			m.latest = m.beforeSubject
			e.Of = m.it()
		}
		if e.Of == self { // "it" goes on meaning the copy
			m.latest = m.older
		}
		m.require(!isA[ab.Chosen](e.Of) || !isA[ab.Chosen](m.subject))
		m.require((single(e.Of) || e.Of == those || m.latest != nil && !m.latest.plural && m.says("exiled")) && e.then == nil)
		return predicate{changes: []ab.Change{e.Copy}, duration: first[ab.Duration](m)}
	}},
	{"(becomes? | is | are) [also|each] <description> [<duration>] [<where>] [<still>]", func(m *match) predicate {
		d := described(m)
		d.keepsTypes = d.keepsTypes || m.has("also")
		return predicate{changes: d.changes(), choice: d.choice, duration: first[ab.Duration](m)}
	}},
	{"becomes? [your choice of] <description> or <description> [<duration>]", either(description.changes)},
	{"becomes saddled if it is <state> and becomes <description> if it is <state>", func(m *match) predicate {
		p := predicate{choice: ab.SetStatus{What: among(m.subject, m.filter()), Status: card.Saddled}}
		for _, c := range described(m).changes() {
			p.changes = append(p.changes, ab.Provided{Filter: nth[ab.Filter](m, 1), Change: c})
		}
		return p
	}},
	{"gets? <boost> if it has <keyword-name> , <boost> if it has <keyword-name> , and so on for <trait>", func(m *match) predicate {
		var n ab.Sum
		keywords := every[ab.Keyword](m)
		for has := range ab.Nodes[ab.HasKeyword](m.filter()) {
			keywords = append(keywords, has.Keyword)
		}
		for _, k := range keywords {
			n = append(n, ab.Either{If: holds(each, ab.HasKeyword{Keyword: k}), Then: one, Else: zero})
		}
		s := first[size](m)
		m.require(s == nth[size](m, 1) && !single(m.subject))
		return changing(ab.ModifySize{Power: times(s.power, n), Toughness: times(s.toughness, n)})
	}},
	{"becomes? saddled [until end of turn]", func(m *match) predicate { // 702.171b
		return predicate{choice: ab.SetStatus{What: m.subject, Status: card.Saddled}}
	}},
	{"(isn't | aren't | is|are not | is|are no longer) [a|an] <type-run>", func(m *match) predicate {
		d := described(m)
		m.require(!d.colored && d.power == nil)
		return changing(ab.RemoveTypes{Types: d.types, Subtypes: d.subtypes})
	}},
	{"<prohibition>", first[predicate]},
	{"<inert-predicate>", func(m *match) predicate { return effecting(ab.Inert{Text: m.text()}) }},
}

// granted describes the phrase's abilities, with the X that its sentence defines if their own words leave one open.
func (m *match) granted() description {
	d := description{abilities: first[[]*ab.Ability](m)}
	if len(m.x) > 0 && slices.ContainsFunc(d.abilities, func(a *ab.Ability) bool {
		return slices.Contains(digitsOrLetters.FindAllString(a.Text, -1), "X") && !strings.Contains(a.Text, "where X")
	}) {
		d.x, _ = m.value("x")
	}
	return d
}

// provisos reads "vigilance if it's white, hexproof if it's blue".
func provisos(m *match) predicate {
	listed := m.wordAt(m.from-1) == "," || m.wordAt(m.from-2) == "," && m.wordAt(m.from-1) == "and"
	m.require(m.recall(isObject) != nil && m.recall(isObject).selector == each && m.static ||
		listed && !m.static && m.among(m.subjectAt, m.from, ","))
	gain := ab.Provided{Filter: m.filter(), Change: ab.Gain{Abilities: first[[]*ab.Ability](m)}}
	return changing(with([]ab.Change{gain}, first[predicate](m).changes...)...)
}

var provisoLists = table[predicate]{{"<grant> if it is <state> [, [and] <provisos>]", provisos}}

var losses = table[predicate]{
	{"<loss> [(, [and] | and) <losses>]", func(m *match) predicate {
		p, more := first[predicate](m), nth[predicate](m, 1)
		p.changes = with(p.changes, more.changes...)
		return p
	}},
}

var lossItems = table[predicate]{
	{"all other (abilities | card types | creature types) [[,] [and] (abilities | card types)] [, and " +
		"creature types]", func(m *match) predicate {
		return predicate{onlyAbilities: m.has("abilities"), onlyTypes: m.has("card")}
	}},
	{"all [<family> and] abilities [except mana abilities]", func(m *match) predicate {
		lose := ab.Lose{Kinds: ab.AnyAbility}
		if m.has("except") {
			lose.Kinds &^= ab.ManaAbility
		}
		if got[card.SubtypeKinds](m) {
			return changing(ab.RemoveTypes{Subtypes: everySubtype(m).subtypes}, lose)
		}
		return changing(lose)
	}},
	{"all <family>", func(m *match) predicate { return changing(ab.RemoveTypes{Subtypes: everySubtype(m).subtypes}) }},
	{"all <quotation> abilities", func(m *match) predicate {
		m.require(m.span(m.from+1, m.from+2) == `"bands with other"`)
		return changing(ab.Lose{Keywords: []ab.Keyword{{Name: "bands"}}})
	}},
	{"all landwalk abilities", means(changing(ab.Lose{Keywords: []ab.Keyword{{Name: "landwalk"}}}))},
	{"<quotation>", func(m *match) predicate {
		var lose ab.Lose
		for _, a := range first[[]*ab.Ability](m) {
			if a.Keyword.Name != "" {
				lose.Keywords = append(lose.Keywords, a.Keyword)
				continue
			}
			m.require(lose.Text == "" && m.subject == self && !m.static &&
				!ab.Contains[ab.Unread](a)) // only its own text is known to be worded so
			lose.Text = a.Text
		}
		return changing(lose)
	}},
	{"this ability", means(changing(ab.Lose{ThisOne: true}))},
	{"<keyword-name>", func(m *match) predicate { return changing(ab.Lose{Keywords: every[ab.Keyword](m)}) }},
}

var grants = table[[]*ab.Ability]{
	{"<quotation>", first[[]*ab.Ability]},
	{"protection|hexproof from (that | the last chosen) color", func(m *match) []*ab.Ability {
		m.require(m.has("last") || m.chosen == ab.ChooseColor || m.find("color of your choice", 0, m.from) != nil)
		return m.compiler.Text(capitalized(m.wordAt(m.from)) + " from the chosen color")
	}},
	{"<keyword>", first[[]*ab.Ability]},
}

// variedKeywords are one keyword for each value that some objects have.
var variedKeywords = table[ab.GainEach]{
	{"protection|hexproof from [each of] <whose> (colors | card types)", func(m *match) ab.GainEach { return m.gainEach(m.sel(0)) }},
	{"protection|hexproof from (the colors of | each color among | each mana value among) (<thing> | <kind>)", func(m *match) ab.GainEach {
		return m.gainEach(m.thingOrGroup())
	}},
	{"protection|hexproof from each color that is not in your commander 's color identity", func(m *match) ab.GainEach {
		gain := m.gainEach(ab.All{Zones: card.EveryZone, Filter: ab.And{status(card.Commander), ab.OwnedBy{Players: you}}})
		gain.OutsideIdentity = true
		return gain
	}},
	{"snow landwalk of the chosen type", means(ab.GainEach{Keyword: "landwalk", Trait: ab.BasicLandTypeTrait, Snow: true})},
	{"landwalk of the chosen type", means(ab.GainEach{Keyword: "landwalk", Trait: ab.BasicLandTypeTrait})},
}

func (m *match) gainEach(of ab.Selector) ab.GainEach {
	gain := ab.GainEach{Keyword: ab.KeywordName(m.wordAt(m.from)), Trait: ab.ColorTrait, Of: of}
	if m.has("types") {
		gain.Trait = ab.CardTypeTrait
	} else if m.has("value") {
		gain.Trait = ab.ManaValueTrait
	}
	return gain
}

var grantLists = table[[]*ab.Ability]{
	{"<grant> [(, [and] | and) <grants>]", func(m *match) []*ab.Ability { return slices.Concat(every[[]*ab.Ability](m)...) }},
}

// quoted reads a quotation as the abilities that it holds.
func quoted(p *parser, next func(meaning) bool) bool {
	if p.word() != quotation || p.setting.depth >= maxQuotation {
		return false
	}
	t, inner := p.tokens[p.pos], p.setting
	text := p.source[t.start+1 : t.end-1]
	if n := len(text); n > 0 && text[n-1] == ',' {
		text = text[:n-1] + "."
	}
	if named := p.find(
		"(creates? <name> , a legendary | token named <name> with)",
		0,
		p.pos,
	); named != nil { // the token goes by its own name
		name := string(first[properName](named))
		if named.has("named") && strings.HasPrefix(text, "Equipped") { // what it grants calls it by name (201.5a)
			inner.name = name
		} else if !named.has("named") {
			text = strings.ReplaceAll(text, name, "this token")
		}
	}
	inner.origin, inner.spell, inner.depth = p.quoting, false, inner.depth+1
	return p.take(1, p.compiler.compile(text, inner), next)
}

func quotingAs(o origin) part { return cue(func(p *parser) bool { p.quoting = o; return true }) }
