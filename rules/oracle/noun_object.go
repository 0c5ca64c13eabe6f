package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// pronouns refer back to objects.
var pronouns = table[ab.Selector]{
	{"it", (*match).it},
	{"it", func(m *match) ab.Selector { // whatever was named since, only the newcomer is entering
		m.require(m.entering && m.word() == "enters" && m.wordAt(m.to+1) == "with" && !m.toldTo(0, "create", "put", "return"))
		return m.mention(that, sortPermanent, false)
	}},
	{"the other creature", func(m *match) ab.Selector { // than the one that dealt the damage
		m.require(m.event == ab.DamageDealt && len(m.targets) == 0 && m.find("creature deals damage to a creature ,", 0, m.from) != nil)
		return m.refer(m.recall(func(n *mention) bool { return n.selector == that }))
	}},
	{"(the other creature | the blocking creature | that creature)", (*match).opponentInCombat},
	{"that <nouns>", func(m *match) ab.Selector {
		m.require(m.previous == nil && len(m.targets) == 0 && m.find("when ~ enters attached to a|an <nouns> ,", 0, 1) != nil)
		return m.mention(host, m.kind().sorts, false)
	}},
	{"the (amassed army | exploited creature | blighted creature)", func(m *match) ab.Selector {
		return m.refer(m.recall(func(n *mention) bool {
			if m.has("exploited") {
				return isA[ab.ThatSource](n.selector) && m.among(0, m.from, "exploits")
			}
			return n.text != m.parser && n.sorts&sorts(card.Creature) != 0 && m.toldTo(0, "amass", "blight")
		}))
	}},
	{"the token", func(m *match) ab.Selector { // that a linked ability made (607.2c)
		m.require(!m.setting.spell && m.setting.origin == printed && !m.toldTo(0, "create", "token") && !m.afterUnread() &&
			m.previous == nil && m.word() != "created")
		return m.mention(ab.All{Filter: ab.And{ab.IsToken{}, ab.CreatedWith{}}}, sortToken|sortPermanent, false)
	}},
	{"the (creature that died | first card)", func(m *match) ab.Selector {
		m.require(m.event == ab.ZoneChange && m.find("dies ,", 0, m.from) != nil && m.wordAt(1) != "this")
		return m.mention(that, sortPermanent|sorts(card.Creature), false)
	}},
	{"the card you exiled", func(m *match) ab.Selector {
		m.require(m.toldTo(m.effectStart(), "exile") && !m.afterUnread())
		return m.mention(ab.ThisWay{Event: exiledThisWay.Event, Sole: true}, sortCard, false)
	}},
	{"the discarded card", func(m *match) ab.Selector {
		m.require(m.find("whenever you discard a card ,", 0, 1) != nil && !m.toldTo(3, "discard"))
		return m.mention(that, sortCard, false)
	}},
	{"the other [one]", func(m *match) ab.Selector { // of two, where one has just been picked
		n := m.recall(func(n *mention) bool { return isA[*ab.Target](n.selector) && n.plural })
		if n == nil || n.selector.(*ab.Target).Count != ab.Number(2) || m.find("one of them|those", n.end-4, m.from) == nil ||
			m.find("chooses? one", n.end-6, m.from) != nil {
			return nil
		}
		m.require(isListed(". to", m.word()))
		return among(n.selector, not(ab.Is{Selector: those}))
	}},
	{"your ring-bearer", func(m *match) ab.Selector {
		m.require(m.from > 1)
		return m.mention(ringBearer, sortPermanent|sorts(card.Creature), false)
	}},
	{"the army you amassed", func(m *match) ab.Selector {
		return m.refer(m.recall(func(n *mention) bool {
			return n.text != m.parser && n.sorts&sorts(card.Creature) != 0 && m.toldTo(0, "amass")
		}))
	}},
	{"both cards", func(m *match) ab.Selector {
		last := m.recall(isObject)
		if last == nil || last.selector != those || last.plural || len(m.targets) != 1 {
			return nil
		}
		return m.mention(ab.Union{m.targets[0], those}, sortCard, true)
	}},
	{"each of those <nouns> you [don't] control", func(m *match) ab.Selector {
		return m.mention(among(m.demonstrative(m.kind().sorts, true), negatedIf(m.negative(), yours)), m.kind().sorts, true)
	}},
	{"the exiled cards used to craft (it | ~)", func(m *match) ab.Selector { // 702.167c
		return m.mention(ab.ExiledWith{}, sortCard, true)
	}},
	{"he|she|him|her", func(m *match) ab.Selector {
		if m.entering {
			return m.mention(that, sortPermanent, false)
		}
		return m.mention(self, sortPermanent, false)
	}},
	{"(they | them | each of them)", func(m *match) ab.Selector {
		if n := m.recall(isObject); n != nil && isOneOfPlural(n) && m.wordAt(m.from-1) == "on" { // "for each counter on them"
			return each
		}
		if n := m.recall(isObject); n != nil && n.selector == self && m.isNamedInPlural() {
			return m.refer(n)
		}
		return m.they(false)
	}},
	{"(that | those | each of those | the) <nouns>", func(m *match) ab.Selector {
		k := m.kind()
		m.require(!m.has("the") || m.to-m.from == 2 && !isListed("you with that an on in", m.word()))
		m.require(!m.says("or") || m.find("~", m.to-1, m.to) == nil) // "that creature or Sorin" names two
		if counted := m.justCounted(); counted != nil && m.has("those") {
			return m.mention(counted, k.sorts, true)
		}
		if n := m.recall(isObject); n != nil && isA[ab.Union](n.selector) && k.plural {
			return m.refer(n)
		}
		return m.demonstrative(k.sorts, k.plural || m.has("those"))
	}},
	{"the [chosen] <nouns> (you [don't] control | an|the opponent controls)", func(m *match) ab.Selector {
		words := strings.Replace(strings.TrimPrefix(m.span(m.from+1, m.to), "chosen "), "the opponent", "an opponent", 1)
		fitting := slices.DeleteFunc(slices.Clone(m.targets), func(t *ab.Target) bool { return !strings.HasSuffix(t.Text, "arget "+words) })
		if len(fitting) != 1 {
			return nil
		}
		return m.mention(fitting[0], m.kind().sorts, !single(fitting[0]))
	}},
	{"the [revealed] <nouns>", func(m *match) ab.Selector { // "the nonland card" at which revealing stopped
		stop := m.find("until you|they reveal|exile a|an <nouns>", 0, m.from)
		found := m.recall(func(n *mention) bool { return n.selector == those })
		m.require(stop != nil && found != nil && found.end == stop.to && stop.span(stop.last.from, stop.to) == m.span(m.last.from, m.to))
		return m.refer(found)
	}},
	{"the spell you cast", func(m *match) ab.Selector {
		m.require(m.event == ab.SpellCast && m.word() == "with")
		return m.mention(that, sortSpell|sortCard, false)
	}},
	{"that target", func(m *match) ab.Selector {
		if len(m.targets) != 1 || !single(m.targets[0]) {
			return nil
		}
		return m.refer(m.recall(func(n *mention) bool { return n.selector == m.targets[0] }))
	}},
	{"the sacrificed|discarded|tapped|revealed|exiled|returned|milled <nouns>", (*match).acted},
	{"[each of] the [last] chosen <nouns>", func(m *match) ab.Selector {
		k := m.kind()
		n := m.recall(func(n *mention) bool { return isObject(n) && !m.itself(n.selector) })
		if m.chosen == 0 && (n != nil && isA[*ab.Target](n.selector) || m.find("choose [<portion>] target", 0, m.from) != nil) {
			if k.plural && len(m.targets) == 2 && single(m.targets[0]) && single(m.targets[1]) && m.find("choose target", 0, 3) != nil {
				return m.mention(ab.Union{m.targets[0], m.targets[1]}, k.sorts, true)
			}
			return m.chosenTarget(k.sorts)
		}
		m.require(!m.afterUnread() && (m.chosen == ab.ChooseEntity || !m.setting.spell))
		return m.mention(ab.Chosen{}, k.sorts, k.plural)
	}},
	{"both creatures", func(m *match) ab.Selector {
		m.require(m.event == ab.CreatureBlocks && len(m.targets) == 0 && m.find("(blocks | blocked by) a creature ,", 0, m.from) != nil)
		return m.mention(ab.Union{that, ab.ThatSource{}}, sortPermanent|sorts(card.Creature), true)
	}},
	{"(the creature that attacked | that|the attacking creature | the first creature)", func(m *match) ab.Selector {
		m.require(m.event == ab.CreatureAttacks || m.event == ab.BecomesBlocked || m.event == ab.GoesUnblocked)
		return m.mention(that, sortPermanent|sorts(card.Creature), false)
	}},
	{"the <nouns> (you | your opponent) chose", func(m *match) ab.Selector {
		chosen := slices.DeleteFunc(slices.Clone(m.targets), func(t *ab.Target) bool { return (t.By == nil) != m.has("you") })
		if len(m.targets) != 2 || len(chosen) != 1 {
			return nil
		}
		return m.mention(chosen[0], m.kind().sorts, false)
	}},
	{"the permanent you [don't] control", func(m *match) ab.Selector {
		words := m.span(m.from+2, m.to)
		fitting := slices.DeleteFunc(slices.Clone(m.targets), func(t *ab.Target) bool { return !strings.HasSuffix(t.Text, words) })
		if len(fitting) != 1 {
			return nil
		}
		return m.mention(fitting[0], sortPermanent, !single(fitting[0]))
	}},
	{"the other creatures", func(m *match) ab.Selector {
		m.require(m.find("whenever one or more other creatures", 0, 1) != nil && m.event == ab.ZoneChange && m.previous == nil)
		return m.mention(that, sortPermanent|sorts(card.Creature), true)
	}},
	{"they", func(m *match) ab.Selector { // a card with several characters
		m.require(m.setting.legendary && m.find("~", 0, m.from) != nil && len(m.targets) == 0 && isListed("gain were", m.word()))
		m.require(m.recall(func(n *mention) bool { return n.plural || n.sorts&sortPlayer != 0 }) == nil)
		return m.mention(self, sortPermanent, false)
	}},
	{"those <nouns>", func(m *match) ab.Selector { // "if you control Equipment named A, B, and C"
		named := m.find("you control <nouns> named <name> , <name> , and <name>", 0, m.from)
		if named == nil {
			return nil
		}
		var all ab.Union
		for _, name := range every[properName](named) {
			from := ab.All{Filter: and(m.kind().filter(), yours, ab.IsNamed{Name: string(name)})}
			all = append(all, ab.Pick{Text: string(name), From: from, Count: one})
		}
		return all
	}},
}

// opponentInCombat is the creature that the trigger's subject blocks, is blocked by or deals combat damage to, where the phrase
// can mean only that.
func (m *match) opponentInCombat() ab.Selector {
	against := m.find("(deals combat damage to | blocks [or becomes blocked by] | becomes blocked by) a|an <kind> ,", 0, m.from)
	if against == nil || !m.event.OfCombat() || against.kind().sorts&sorts(card.Creature) == 0 || len(m.targets) > 0 || m.previous != nil {
		return nil
	}
	var s ab.Selector = ab.ThatSource{}
	switch {
	case m.has("that"):
		m.require(!m.among(0, against.from, "creature") && m.among(0, against.from, "a", "an"))
	case m.has("other"):
		m.require(m.among(0, against.from, "this", "enchanted", "equipped"))
	case against.has("blocks"):
		m.require(!against.has("or") && m.wordAt(1) == "a")
		s = that
	default:
		m.require(against.has("blocked"))
	}
	return m.mention(s, sortPermanent|sorts(card.Creature), false)
}

// justCounted is what the sentence before counted to draw cards or change life, if it named nothing else.
func (m *match) justCounted() ab.Selector {
	if !isA[ab.Draw](m.previous) && !isA[ab.ChangeLife](m.previous) ||
		m.recall(func(n *mention) bool { return isObject(n) && n.plural }) != nil {
		return nil
	}
	for count := range ab.Nodes[ab.Count](m.previous) {
		if all, ok := count.Of.(ab.All); ok && all.Zones == 0 {
			return all
		}
	}
	return nil
}

// definites name objects without a choice or a sweep of the board.
var definites = table[ab.Selector]{
	{"~ [from <zone>]", func(m *match) ab.Selector {
		s := m.mention(m.sel(0), sortPermanent, false)
		if q := first[qualifier](m); q.zones != 0 {
			m.require(!m.wasCast())
			return among(s, ab.InZone{Zones: q.zones})
		}
		return s
	}},
	{"[the] enchanted|equipped|fortified <nouns>", func(m *match) ab.Selector {
		whole := slices.Contains([]string{"artifact creature", "creature card", "instant card"}, m.span(m.last.from, m.to))
		m.require(!m.kind().plural && (m.to-m.last.from == 1 || whole))
		return m.mention(host, m.kind().sorts, false)
	}},
	{"<pronoun> [from (your | their | its owner 's | a) graveyard|hand | from exile]", func(m *match) ab.Selector {
		m.require(!m.has("from") || !m.wasCast())
		if (m.sel(0) == that || ab.Contains[ab.ThisWay](m.sel(0))) && m.has("graveyard") &&
			m.find("(discards? | mills? | sacrifices?)", 0, m.from) != nil { // it may have gone elsewhere
			return among(m.sel(0), ab.InZone{Zones: card.Graveyard})
		}
		return m.sel(0)
	}},
	{"[each of] <target>", first[ab.Selector]},
	{"the top [<count>] cards? of (<player's> library|graveyard | that library)", func(m *match) ab.Selector {
		top := ab.Top{Zone: card.Library, Players: m.sel(0), Count: times(one, m.amount(0))}
		if m.has("that") {
			top.Players = m.libraryOwner()
		}
		if m.has("graveyard") {
			top.Zone = card.Graveyard
		}
		return m.mention(top, sortCard, !single(top))
	}},
	{"(both creatures | each of those creatures)", func(m *match) ab.Selector {
		m.require(m.static && m.among(0, m.from, "paired"))
		return m.mention(ab.Union{self, ab.Partner{}}, sorts(card.Creature), true)
	}},
	{"the <kind>", func(m *match) ab.Selector {
		k := m.kind()
		done, isResult := k.within.(ab.ThisWay)
		m.require(!k.plural && m.wordAt(m.to-1) == "way" && m.wordAt(m.from-1) != "of" &&
			(isResult || isA[ab.Paid](k.within) || isA[ab.Host](k.within)))
		done.Sole = true
		if isResult {
			k.within = done
		}
		return m.note(m.all(k), k.sorts, false).selector
	}},
	{"the <nouns> tapped to pay this spell 's additional cost", func(m *match) ab.Selector {
		return m.mention(ab.Paid{}, m.kind().sorts, false)
	}},
	{"the creature it targets", func(m *match) ab.Selector {
		m.require(m.among(m.sentenceStart(), m.from, "costs"))
		return each
	}},
}

// wasCast reports whether the phrase follows "if you cast", where "from" says where it was and not where it is.
func (m *match) wasCast() bool {
	return m.wordAt(m.from-1) == "cast" && isListed("you didn't", m.wordAt(m.from-2))
}

// things are definites that are only read from, as in an amount, and so do not take over "it".
var things = table[ab.Selector]{
	{"<definite>", func(m *match) ab.Selector {
		m.aside(m.sel(0))
		return m.sel(0)
	}},
}

// aside takes back the phrase's mention of s, unless that leaves "it" nothing to mean or s is a new target.
func (m *match) aside(s ab.Selector) {
	now := m.latest
	m.latest = m.older
	if m.recall(isObject) == nil || m.says("target") || now != nil && now.plural ||
		m.peek("'s <stat> [,] and (y is its | its <stat> is equal to its)") != nil {
		m.latest = now
	}
	if isA[ab.Top](s) && !m.static {
		m.forget(those) // reading a card is not an instruction, so it does not become Those
	}
}

// possessives are "its" and "that creature's".
var possessives = table[ab.Selector]{
	{"its", (*match).it},
	{"his|her", means(self)},
	{"their", func(m *match) ab.Selector {
		if n := m.recall(isObject); n != nil && n.selector == each {
			return each
		}
		if m.word() == "total" && m.previous != nil { // no player has one
			return m.refer(m.recall(func(n *mention) bool { return n.plural && isObject(n) }))
		}
		return m.they(false)
	}},
	{"<thing> 's", first[ab.Selector]},
}

// sweeps name all the objects of a kind, or definite ones.
var sweeps = table[ab.Selector]{
	{"<definite>", first[ab.Selector]},
	{"[all|each] [the] <kind>", func(m *match) ab.Selector {
		k := m.kind()
		m.require(m.has("all", "each") || !m.has("the") && (k.plural || m.isOwnPlural()) || k.within != nil && (k.plural || m.says("way")))
		return m.mention(m.group(), k.sorts, k.plural || !m.has("the"))
	}},
	{"<player's> <zone-word>", func(m *match) ab.Selector {
		return m.mention(ab.All{Zones: first[card.Zones](m), Filter: ab.OwnedBy{Players: m.sel(0)}}, sortCard, true)
	}},
	{"<player's> <zone-word> and <zone-word>", func(m *match) ab.Selector {
		return m.mention(ab.All{Zones: first[card.Zones](m) | nth[card.Zones](m, 1), Filter: ab.OwnedBy{Players: m.sel(0)}}, sortCard, true)
	}},
	{"<player's> <zone-word> , <zone-word> , and all <kind>", func(m *match) ab.Selector {
		cards := ab.All{Zones: first[card.Zones](m) | nth[card.Zones](m, 1), Filter: ab.OwnedBy{Players: m.sel(0)}}
		return m.mention(ab.Union{cards, m.group()}, sortCard|sortPermanent, true)
	}},
	{"any of them <qualifier>", func(m *match) ab.Selector {
		q := first[qualifier](m)
		m.require(q.filter != nil && m.wordAt(m.from+3) == "that")
		return m.mention(among(m.they(false), q.filter), sortCard|sortPermanent, true)
	}},
	{"each of those <nouns> <qualifier>", func(m *match) ab.Selector {
		q := first[qualifier](m)
		m.require(q.filter != nil && q.zones == 0 && isListed("that with", m.wordAt(m.last.from)) && !isA[ab.Inert](m.previous))
		return m.mention(among(m.demonstrative(m.kind().sorts, true), q.filter), m.kind().sorts, true)
	}},
	{"all cards from all hands and graveyards", func(m *match) ab.Selector {
		return m.mention(ab.All{Zones: card.Hand | card.Graveyard}, sortCard, true)
	}},
	{"all of them with that name", func(m *match) ab.Selector {
		m.require(m.pile != nil && m.chosen == ab.ChooseName)
		return m.mention(among(m.pile, ab.IsChosen{Kind: ab.ChooseName}), sortCard, true)
	}},
	{"all graveyards", func(m *match) ab.Selector { return m.mention(ab.All{Zones: card.Graveyard}, sortCard, true) }},
	{"all opponents 's graveyards", func(m *match) ab.Selector {
		return m.mention(ab.All{Zones: card.Graveyard, Filter: ab.OwnedBy{Players: opponents}}, sortCard, true)
	}},
	{"your commander", func(m *match) ab.Selector {
		m.require(m.static && isListed("has gets", m.word()))
		return m.mention(ab.All{Filter: ownCommander}, sortPermanent, true)
	}},
	{"the first <nouns> you cast [from <zone> | <cast-zones>] (each turn | during each of your turns) " +
		"[with <trait>]", func(m *match) ab.Selector {
		m.require(m.static && m.kind().zones == card.Stack)
		spell := and(m.kind().filter(), yours, m.castFrom(), and(every[ab.Filter](m)...))
		earlier := ab.Event{Kind: ab.SpellCast, Subject: ab.All{Zones: card.EveryZone, Filter: and(spell, not(ab.Is{Selector: candidate}))}}
		var none ab.Condition = ab.Compare{Left: ab.Tally{Text: m.text(), Event: earlier}, Right: zero}
		if m.has("during") {
			none = allOf(yourTurn, none)
		}
		return m.mention(ab.All{Zones: card.Stack, Filter: and(spell, ab.Where{Condition: none})}, sortSpell, true)
	}},
}

// isOwnPlural reports whether the phrase has a subtype that may be its own plural, such as Merfolk.
func (m *match) isOwnPlural() bool {
	for at := m.from; at < m.to; at++ {
		if t, _ := m.termAt(m.wordAt(at), at); t.role == subtypeNoun {
			after, length := m.termAt(m.wordAt(at+1), at+1)
			return (length == 0 || after.role == adjective || at+1 == m.to) && !isListed("enchanted equipped", m.wordAt(m.from))
		}
	}
	return false
}

var objects = table[ab.Selector]{
	{"<sweep> [(and | , [and]) <objects>]", func(m *match) ab.Selector {
		if m.sel(1) == nil {
			return m.sel(0)
		}
		m.require(m.says("and"))
		return m.mention(union(m.sel(0), m.sel(1)), m.latest.sorts, true)
	}},
	{"<definite> and a random <kind>", func(m *match) ab.Selector {
		other := ab.Pick{Text: m.span(m.last.from-2, m.to), From: m.group(), Count: one, Random: true}
		return m.mention(ab.Union{m.sel(0), other}, sortPermanent|sortCard, true)
	}},
	{"<definite> or a|an <kind>", func(m *match) ab.Selector {
		m.require(!m.static && isA[ab.Host](m.sel(0)) && m.wordAt(m.from-1) == ",")
		return m.mention(ab.Pick{Text: m.text(), From: ab.Union{m.sel(0), m.group()}, Count: one, By: m.actor}, m.kind().sorts, false)
	}},
}
