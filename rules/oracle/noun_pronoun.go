package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A pronoun means the latest mention that agrees with it in number and noun, and that the words
// around it could be said of. If another is as good, its phrase is refused.

// it is the single object that "it" or "its" means.
func (m *match) it() ab.Selector {
	if m.find("draws? a card and reveals? it", m.from-5, m.from-4) != nil {
		return m.mention(ab.ThisWay{Event: drawing}, sortCard, false)
	}
	n := m.recall(m.suits)
	if n == nil { // there is nothing better
		n = m.recall(func(n *mention) bool { return m.isInReach(n) && (n.sorts&sortPlayer != 0 || m.itself(n.selector)) })
	}
	return m.referAlone(n)
}

// itBesides is it, but for preference not other: "this creature deals 1 damage to it".
func (m *match) itBesides(other ab.Selector) ab.Selector {
	n := m.recall(func(n *mention) bool { return m.suits(n) && !same(n.selector, other) })
	if n == nil {
		return m.it()
	}
	return m.referAlone(n)
}

// referAlone is refer for "it", which can't choose between two targets that an earlier sentence named side by side.
func (m *match) referAlone(n *mention) ab.Selector {
	m.require(
		n != nil && !n.plural && (n.repeated || n.sentence == m.sentence || !isA[*ab.Target](n.selector) || m.recall(func(o *mention) bool {
			return o.sentence == n.sentence && isA[*ab.Target](o.selector) && o.selector != n.selector && !o.plural && m.suits(o)
		}) == nil),
	)
	return m.refer(n)
}

// suits reports whether the words around the phrase, which is "it" or "its", could be said of n.
func (m *match) suits(n *mention) bool {
	before, after := m.wordAt(m.from-1), m.wordAt(m.from+1)
	switch {
	case !m.isInReach(n) || isSeveral(n):
		return false
	case n.sorts&sortPlayer != 0 && after != "is" && (n.says("other") || !m.setting.spell): // "any target" may be a player
		return false
	case n.isMade() && isListed("is was", after) && m.among(m.from, m.index(m.from, len(m.tokens), ",", "."), "card"):
		return false
	case n.sorts&sortTypes == sorts(card.Creature) && isListed("attach unattach", before):
		return false
	case m.wordAt(m.sentenceStart()) == "otherwise": // so it was not sent away
	case n.fate != "" && n.fate != "exile" &&
		(isListed("gets gains becomes explores connives fights", after) || isListed("tap untap transform", before)):
		return false
	case after == "assigns" && isA[*ab.Target](n.selector) && m.event.OfCombat():
		return false
	case n.fate == "sacrifice" && before == "on" && m.among(m.sentenceStart(), m.from, "put"):
		return false
	}
	return !m.isAttachment(n)
}

// isInReach reports whether n is an object that "it" or "they" could mean here.
func (m *match) isInReach(n *mention) bool {
	start := m.sentenceStart()
	switch {
	case !isObject(n) || n.oblique || n.text != m.parser && n.fate != "":
		return false
	case m.isForgone(n):
		return false
	case n.sentence == m.sentence:
		return !m.isDefining() || n.text == m.parser && !slices.ContainsFunc(n.phrase, func(t token) bool {
			return t.word == "x" || strings.HasPrefix(t.word, "x/")
		})
	case n.selector == those && n.sorts&sortToken != 0 && isA[ab.If](m.previous): // it is made only where this sentence does not apply
		return m.wordAt(start) != "otherwise" && (m.wordAt(start) != "if" || !m.among(start, m.index(start, m.from, ","), "not"))
	}
	return true
}

// isForgone reports whether n is a token that is not made where this sentence applies instead.
func (m *match) isForgone(n *mention) bool {
	start := m.sentenceStart()
	return n.isMade() && n.sentence == m.sentence-1 && m.wordAt(start) == "if" && !m.among(start, m.from, "would") &&
		m.among(start, m.sentenceEnd(), "instead") && m.among(start, m.sentenceEnd(), "create")
}

// isDefining reports whether the phrase is in the definition of X, which can't hang on what X decides.
func (m *match) isDefining() bool {
	where := m.index(m.sentenceStart(), m.from, "where")
	return where < m.from && !m.among(where, m.from, ",")
}

// isAttachment reports whether n is what is attached to the phrase's object; nothing is attached to itself.
func (m *match) isAttachment(n *mention) bool {
	last := m.latest
	if m.wordAt(m.from-1) != "to" || last == nil || n != last && !same(n.selector, last.selector) {
		return false
	}
	if m.wordAt(m.from-2) != "attached" {
		return last.end == m.from-1 && m.among(m.from-len(last.phrase)-2, m.from, "attach", "attaches")
	}
	return last.end == m.from-3 && isListed("is remains", m.wordAt(last.end)) ||
		last.selector == those && m.among(m.from-8, m.from, "battlefield")
}

// they is the latest group of objects, or else the latest player, whichever is wanted and came last.
func (m *match) they(player bool) ab.Selector {
	n := m.recall(func(n *mention) bool { return n.plural && (n.isPlayer() || m.isInReach(n)) || n.sorts&sortPlayer != 0 })
	if player && (m.actor == each && isListed("control own", m.word()) ||
		isListed("pay discard sacrifice draw lose may reveal", m.word())) {
		// Only players do these things.
		n = m.recall((*mention).isPlayer)
	}
	m.require(n != nil && n.isPlayer() == player)
	return m.refer(n)
}

// isSeveral reports whether a singular pronoun passes n over. It can't where it might mean one target among them.
func isSeveral(n *mention) bool {
	t, targeted := n.selector.(*ab.Target)
	return n.plural && !(targeted && t.ForEach != nil) && !(n.says("and") && n.says("target"))
}

// isOneOfPlural reports whether n stands for each of a subject that was worded in the plural, and so is "they" and never "that creature".
func isOneOfPlural(n *mention) bool {
	return n.selector == each && n.phrase == nil && n.older != nil && n.older.plural && !n.older.says("each")
}

// demonstrative is "that creature" or "those cards". Oracle text never calls its own object so.
func (m *match) demonstrative(want sorts, plural bool) ab.Selector {
	other := func(n *mention) bool {
		if n.isMade() && n.sentence == m.sentence && m.wordAt(m.from-1) == "unless" { // it is not made yet
			return false
		}
		if n.selector == those && want == sortSpell && m.event == ab.SpellCast && m.toldTo(0, "copy") { // that one is called the copy
			return false
		}
		return isObject(n) && !m.itself(n.selector) && !m.isForgone(n) && (plural || !isSeveral(n) && !isOneOfPlural(n))
	}
	if want&sortTypes != 0 && want&(sortCard|sortSpell|sortToken) == 0 {
		want &= sortTypes
	}
	n := m.damageParty()
	if n == nil {
		n = m.recall(func(n *mention) bool { return other(n) && m.answersTo(n, want) })
	}
	if n == nil { // it has become something else, which is plain only if nothing else was named
		n = m.recall(other)
		m.require(!m.isNamedUnreachably())
		m.require(n != nil && m.recall(func(o *mention) bool { return other(o) && !same(o.selector, n.selector) }) == nil)
	}
	if n != nil && plural && !n.plural && len(m.targets) >= 2 && isA[*ab.Target](n.selector) {
		var all ab.Union
		for _, t := range m.targets {
			m.require(len(m.targets) == 2 || !ab.Contains[ab.Players](t.From))
			all = append(all, t)
		}
		return all
	}
	if n != nil && plural && len(m.targets) == 1 && single(m.targets[0]) &&
		m.find("exchange control of those", m.sentenceStart(), m.from) != nil {
		return ab.Union{m.refer(m.recall(func(o *mention) bool { return o.selector == that })), m.targets[0]}
	}
	m.require(n != nil && n.plural == plural)
	if n != nil && !n.repeated && n.selector == that && m.find("dies , put <count> <counter-kind> counters? on that", 0, m.from) != nil {
		m.require(m.find("enchanted <nouns>", 0, m.from) != nil) // what has died can't get them
		return m.mention(host, want, false)
	}
	s := m.refer(n)
	if want&sortCard != 0 && (m.wordAt(m.from-2) == "copy" || m.peek("'s <stat>") != nil) {
		return m.asCard(s)
	}
	return s
}

// asCard is s, which the text calls a card: the card itself, and not the permanent that it last was or has become.
func (m *match) asCard(s ab.Selector) ab.Selector {
	n := m.recall(func(n *mention) bool { return same(n.selector, s) })
	if n == nil {
		return s
	}
	left := n.sorts&sortPermanent != 0 && (n.fate != "" || m.event == ab.ZoneChange && (s == that || s == self))
	entered := isListed("put return", n.verb) && m.among(0, m.from, "battlefield") && m.peek("'s mana value") != nil
	if left || entered {
		return ab.CardOf{Of: s}
	}
	return s
}

// isNamedUnreachably reports whether earlier text has the phrase's noun for something that the tree keeps no hold of: "to a planeswalker".
func (m *match) isNamedUnreachably() bool {
	noun := m.wordAt(m.to - 1)
	for at := m.index(0, m.from, noun); at < m.from; at = m.index(at+1, m.from, noun) {
		if isListed("a an", m.wordAt(at-1)) && isListed("to by with targets attacks", m.wordAt(at-2)) {
			return true
		}
	}
	return false
}

// answersTo reports whether n can be called by the phrase's noun, which is of these sorts.
func (m *match) answersTo(n *mention, want sorts) bool {
	if n.isMade() && want&sortTypes != 0 { // only by what its description says
		return m.isDescribedSo(n) && m.wordAt(m.sentenceStart()) != "its"
	}
	has := n.sorts
	if n.fate != "" {
		has |= sortCard
	}
	return has&want == want
}

// isDescribedSo reports whether the words that create token n have the phrase's noun before "token".
func (m *match) isDescribedSo(n *mention) bool {
	at := n.end
	for n.text == m.parser && at > 0 && !isListed("create creates", m.wordAt(at)) {
		at--
	}
	noun, _ := m.termAt(m.wordAt(m.to-1), m.to-1)
	for ; n.text == m.parser && at < n.end && !isListed("token tokens", m.wordAt(at)); at++ {
		if said, length := m.termAt(m.wordAt(at), at); length > 0 && same(ab.All{Filter: said.filter}, ab.All{Filter: noun.filter}) {
			return true
		}
	}
	return false
}

// damageParty is the source of the trigger's damage or what is dealt it, if the phrase's noun was said of that one alone.
func (m *match) damageParty() *mention {
	if m.event != ab.DamageDealt || len(m.targets) > 0 {
		return nil
	}
	noun, verb := m.wordAt(m.from+1), m.index(0, m.from, "deals")
	said := func(from, to int) bool {
		at := m.index(from, to, noun)
		return at < to && !isListed("this enchanted equipped", m.wordAt(at-1))
	}
	ofSource, ofVictim := said(0, verb), said(verb, m.index(verb, m.from, ",")) && m.find("damage to you or", verb, m.from) == nil
	return m.recall(func(n *mention) bool {
		return ofSource && !ofVictim && isA[ab.ThatSource](n.selector) || ofVictim && !ofSource && n.selector == that
	})
}

// chosenTarget is the one target that answers to the phrase's noun; the phrase is refused if there are two.
func (m *match) chosenTarget(want sorts) ab.Selector {
	isTarget := func(n *mention) bool { return isObject(n) && isA[*ab.Target](n.selector) }
	fits := func(n *mention) bool { return isTarget(n) && n.sorts&want&sortTypes == want&sortTypes }
	n := m.recall(fits)
	if n == nil {
		fits, n = isTarget, m.recall(isTarget)
	}
	m.require(n != nil && m.recall(func(o *mention) bool { return fits(o) && o.selector != n.selector }) == nil)
	return m.refer(n)
}

// other is the filter for the word "other" before a noun of these sorts.
func (m *match) other(as sorts) ab.Filter {
	if start := m.sentenceStart(); as&sortCard != 0 && m.wordAt(start+2) == "sacrificed" && m.among(start, m.from, "way") {
		return not(ab.Is{Selector: ab.ThisWay{Event: ab.Event{Kind: ab.ZoneChange, Cause: ab.Sacrificing}}})
	}
	n := m.recall(func(n *mention) bool {
		switch n.selector.(type) {
		case ab.Self:
			// "This Aura enters attached to a creature" leaves "each other creature" to set aside that one.
			namesHost := n.says("attached") && n.older != nil && isA[ab.Host](n.older.selector)
			return !m.isCalledOtherwise(n, as) && !(namesHost && as&sorts(card.Creature) != 0)
		case ab.Candidate:
			return isObject(n)
		case ab.Each, ab.Host: // "enchanted creature gets +2/+2 for each other enchantment" sets aside the Aura
			if n.selector == each && !m.static && n.sentence < m.sentence {
				return false
			}
			return isObject(n) && (as&sortTypes == 0 || n.sorts&sortTypes == 0 || n.sorts&as&sortTypes != 0)
		case ab.Those:
			if n.isMade() && m.find("token enters", m.sentenceStart(), m.from) != nil {
				return true
			}
			return m.setting.spell && n.sorts&as&sortTypes != 0 || as&n.sorts&(sortCard|sortToken) != 0
		case ab.That, ab.Chosen, *ab.Target:
			if n.selector == that && n.sorts&sortCard != 0 && as&sortCard == 0 && !m.entering {
				return false // it has left the battlefield
			}
			if isA[*ab.Target](n.selector) && !m.setting.spell && isListed("control controls", m.wordAt(m.from-1)) {
				return false // "if you control another Lizard" sets aside this one
			}
			typed := as&sortTypes != 0 && n.sorts&sortTypes != 0
			return n.sorts&as&(sortPermanent|sortSpell|sortCard) != 0 && (!typed || n.sorts&as&sortTypes != 0)
		}
		return false
	})
	switch {
	case n != nil && (!m.setting.spell || n.selector != self):
		return not(ab.Is{Selector: n.selector})
	case m.setting.spell && as&sortPermanent != 0:
		m.require(m.among(m.pos, m.sentenceEnd(), "target"))
		m.ahead = ab.Union{self}
		return not(ab.Is{Selector: m.ahead})
	}
	return not(ab.Is{Selector: self})
}

// isCalledOtherwise reports whether n, the source of some damage, was named by a noun of none of these sorts: "this Equipment".
func (m *match) isCalledOtherwise(n *mention, as sorts) bool {
	if len(n.phrase) != 2 || n.phrase[0].word != "this" || n.sentence != m.sentence || m.subject != self {
		return false
	}
	noun, _ := m.termAt(n.phrase[1].word, 0)
	return noun.sorts&sortTypes != 0 && as&sortTypes != 0 && noun.sorts&as&sortTypes == 0
}
