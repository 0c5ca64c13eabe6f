package oracle

import (
	"reflect"
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// sorts is a set of the nouns by which something may be called again: its card types, and these.
type sorts uint32

const (
	sortCard sorts = 1 << (24 + iota)
	sortSpell
	sortToken
	sortPermanent
	sortPlayer
	sortAbility // on the stack

	sortTypes = sorts(card.CardTypes)
)

// A mention is something that the text has named, to which a pronoun may refer.
type mention struct {
	selector ab.Selector // nil if the tree has no way to say it
	players  ab.Selector // several of them, whom only "those players" can mean
	sorts    sorts
	plural   bool
	opaque   bool    // unread text, which may have named anything
	oblique  bool    // named in passing, so that "that creature" finds it and "it" does not
	repeated bool    // a pronoun has stood for it already
	phrase   []token // that first named it; nil if no words did
	fate     string  // the verb that has sent it away, such as "sacrifice"
	verb     string  // before the phrase
	text     *parser // another one than the pronoun's for the definition of a keyword action
	end      int     // where its latest naming ends
	sentence int
	older    *mention
}

func (n *mention) isPlayer() bool { return n.sorts == sortPlayer }

func isObject(n *mention) bool { return !n.isPlayer() }

func isPlayerOrObject(n *mention) bool { return n.sorts&sortPlayer != 0 && isObject(n) }

// says reports whether the phrase that named n has one of these words.
func (n *mention) says(words ...string) bool {
	return slices.ContainsFunc(n.phrase, func(t token) bool { return slices.Contains(words, t.word) })
}

// isMade reports whether n is a token that the text creates.
func (n *mention) isMade() bool { return n.sorts&(sortToken|sortTypes) == sortToken|sortTypes }

// mention notes that s was named, and returns it.
func (p *parser) mention(s ab.Selector, as sorts, plural bool) ab.Selector {
	later := s
	if s == those || p.becomesThose(s) {
		p.forget(those)
		later = those
	}
	if as == sortPlayer && plural {
		later = nil
	}
	p.note(later, as, plural).players = s
	return s
}

// becomesThose reports whether the objects of s are what Those means once an instruction has picked them out.
func (p *parser) becomesThose(s ab.Selector) bool {
	switch s.(type) {
	case ab.All, ab.Pick, ab.Top, ab.Among, ab.Union:
		return !p.static
	}
	return false
}

// note is mention for something that no instruction picks out, and that so never becomes Those.
func (p *parser) note(s ab.Selector, as sorts, plural bool) *mention {
	p.latest = &mention{selector: s, sorts: as, plural: plural, text: p, end: p.pos, sentence: p.sentence, older: p.latest}
	return p.latest
}

// mention notes that the phrase names s, and returns it.
func (m *match) mention(s ab.Selector, as sorts, plural bool) ab.Selector {
	m.parser.mention(s, as, plural)
	m.latest.phrase, m.latest.verb, m.latest.fate = m.tokens[m.from:m.to], strings.TrimSuffix(m.wordAt(m.from-1), "s"), m.fate("")
	return s
}

// movingVerbs are the verbs that move an object, each with the fate that it leaves.
var movingVerbs = map[string]string{
	"sacrifice": "sacrifice", "sacrifices": "sacrifice", "discard": "discard", "discards": "discard", "exile": "exile", "exiles": "exile",
	"destroy": "destroy", "return": "", "returns": "", "put": "", "puts": "",
}

// fate is what the verb before the phrase does with its object, or otherwise if that verb moves nothing.
func (m *match) fate(otherwise string) string {
	if fate, moves := movingVerbs[m.wordAt(m.from-1)]; moves {
		return fate
	}
	return otherwise
}

// forget puts earlier mentions of s, which is Each or Those, out of reach: it means something else from here on.
func (p *parser) forget(s ab.Selector) { p.rebind(s, nil) }

// rebind makes pronouns that meant s, a selector that == can compare, mean to.
func (p *parser) rebind(s, to ab.Selector) {
	var without func(n *mention) *mention
	without = func(n *mention) *mention {
		if n == nil {
			return nil
		}
		older := without(n.older)
		if older == n.older && n.selector != s {
			return n
		}
		changed := *n
		changed.older = older
		if n.selector == s {
			changed.selector = to
		}
		return &changed
	}
	p.latest = without(p.latest)
}

// recall is the latest mention that fits, or nil if there is none or unread text hides it.
func (p *parser) recall(fits func(*mention) bool) *mention {
	for n := p.latest; n != nil && !n.opaque; n = n.older {
		if fits(n) {
			return n
		}
	}
	return nil
}

// refer is what a pronoun for n stands for; n becomes the latest mention.
func (m *match) refer(n *mention) ab.Selector {
	if m.require(n != nil); n == nil {
		return nil
	}
	again := *n
	if n.selector == those && n.end <= m.subjectAt && n.text == m.parser &&
		m.becomesThose(m.subject) { // the verb's subject has taken its place
		again.selector = nil
	}
	if m.looping && m.actor == each && n.selector == those && n.verb == "sacrifice" && n.sentence < m.sentence && m.word() == "." {
		// Those changes from round to round.
		again.selector = among(ab.ThisWay{Event: ab.Event{Kind: ab.ZoneChange, Cause: ab.Sacrificing}, Sole: true}, yours)
	}
	if s := m.regained(&again); s != nil {
		again.selector = s
	}
	if m.require(again.selector != nil); again.selector == nil {
		return nil
	}
	if isObject(n) && !m.says("player") {
		again.sorts &^= sortPlayer
	}
	again.oblique, again.repeated, again.fate, again.end = false, true, m.fate(n.fate), m.to
	again.older, m.latest = m.latest, &again
	if n.sentence < m.sentence {
		m.leansOn = max(m.leansOn, n.sentence)
	}
	return again.selector
}

// regained is the way back, through what the resolution did to it, to something that Those no longer means; nil if there is none.
func (m *match) regained(n *mention) ab.Selector {
	verb, e := n.verb, ab.Event{Kind: ab.ZoneChange}
	switch {
	case n.isMade():
		verb, e.Cause = "create", ab.Creating
	case verb == "sacrifice":
		e.Cause = ab.Sacrificing
	case verb == "discard":
		e.Cause = ab.Discarding
	case verb == "exile":
		e.To = card.Exile
	case verb == "reveal" && !m.toldTo(0, "look"):
		e.Kind = ab.Revealed
	default:
		return nil
	}
	// What an instruction puts onto the battlefield becomes Those, even if it is a target.
	lost := n.selector == nil || n.selector == those && n.fate == "" &&
		m.among(m.index(n.end, m.from, "return", "put"), m.from, "battlefield")
	start := m.effectStart()
	once := m.index(start, m.from, verb, verb+"s")
	if !lost || n.text != m.parser || once == m.from || m.toldTo(once+1, verb) || m.among(start, n.end, "each", "for") || m.looping {
		return nil
	}
	return ab.ThisWay{Event: e, Sole: !n.plural}
}

// same reports whether a and b stand for the same objects. Two targets are never the same, whatever their words.
func same(a, b ab.Selector) bool {
	if isA[*ab.Target](a) {
		return a == b
	}
	return a != nil && reflect.DeepEqual(a, b)
}
