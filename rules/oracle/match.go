package oracle

import (
	"slices"

	ab "moonglass/rules/ability"
)

// A match is a phrase whose pattern has matched. Changes that its builder
// makes to the parser's context are undone if the parser backs up.
type match struct {
	*parser
	*attempt
	last    *capture
	to      int
	refused bool
}

// require refuses the phrase unless ok.
func (m *match) require(ok bool) { m.refused = m.refused || !ok }

// text is the words of the whole phrase, as written.
func (m *match) text() string { return m.span(m.from, m.to) }

// has reports whether the pattern itself, not one of its parts, matched one of these words.
func (m *match) has(words ...string) bool {
	c := m.last
	for i := m.to - 1; i >= m.from; i-- {
		for c != nil && c.from > i {
			c = c.earlier
		}
		if (c == nil || i >= c.to) && slices.Contains(words, m.tokens[i].word) {
			return true
		}
	}
	return false
}

// says reports whether one of these words is anywhere in the phrase.
func (m *match) says(words ...string) bool { return m.among(m.from, m.to, words...) }

// every lists the meanings of type T that the pattern's parts gave, in the order of the text.
func every[T any](m *match) []T {
	var values []T
	for c := m.last; c != nil; c = c.earlier {
		if value, ok := c.meaning.(T); ok {
			values = append(values, value)
		}
	}
	slices.Reverse(values)
	return values
}

// nth is one of every, or zero if an optional part was left out.
func nth[T any](m *match, i int) (value T) {
	later := countOf[T](m) - 1 - i // the captures run from the last
	for c := m.last; later >= 0; c = c.earlier {
		if found, ok := c.meaning.(T); ok {
			value, later = found, later-1
		}
	}
	return value
}

func countOf[T any](m *match) (n int) {
	for c := m.last; c != nil; c = c.earlier {
		if _, ok := c.meaning.(T); ok {
			n++
		}
	}
	return n
}

// got reports whether a part gave a meaning of type T.
func got[T any](m *match) bool { return countOf[T](m) > 0 }

func (m *match) sel(i int) ab.Selector   { return nth[ab.Selector](m, i) }
func (m *match) amount(i int) ab.Amount  { return nth[ab.Amount](m, i) }
func (m *match) cond(i int) ab.Condition { return nth[ab.Condition](m, i) }
func (m *match) action(i int) ab.Action  { return nth[ab.Action](m, i) }
func (m *match) filter() ab.Filter       { return first[ab.Filter](m) }
func (m *match) kind() kind              { return first[kind](m) }

// group is every object of the phrase's first kind.
func (m *match) group() ab.Selector { return m.all(m.kind()) }

// all is every object of kind k; the phrase is refused if k does not say where its cards are.
func (m *match) all(k kind) ab.Selector {
	m.require(k.placed())
	return k.selector()
}

// integer is the phrase's first amount, which must be a plain number; it is 0 if there is none.
func (m *match) integer() int {
	n, ok := m.amount(0).(ab.Number)
	m.require(ok || m.amount(0) == nil)
	return int(n)
}
