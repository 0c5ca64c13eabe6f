package ask

import (
	"slices"
	"strings"
)

// playerVerbs is what only a player does.
var playerVerbs = setOf("controls casts plays uses activates chooses responds owns declares evokes cycles concedes")

// person marks a player's name wherever it stands, though a legend may go by it too.
func (f finder) person(i int) {
	w := f.words[i]
	_, whole := f.exact(w.key)
	switch {
	case !w.capital && f.cased:
	case !whole && f.actsAsPlayer(i):
		f.markPerson(w.key)
	case w.possessive && w.capital && f.namesPeople() && !common(w.key) && f.free(i) && i+1 < len(f.words) && f.words[i+1].card != nil:
		f.markPerson(strings.TrimSuffix(w.key, "s"))
	}
}

// otherPerson marks a further name in a question that tells of players by name: "controlled by Nico", "Nico's turn".
func (f finder) otherPerson(i int) {
	w, name := f.words[i], f.key(i)
	if w.possessive {
		name = strings.TrimSuffix(name, "s")
	}
	if _, whole := f.exact(name); whole || !w.capital || common(name) || nicknames()[name] != "" || f.isSubtype(name) || !f.namesPeople() {
		return
	}
	owns := w.possessive && (setOf("turn next upkeep graveyard hand library life control").has(f.key(i+1)) || f.free(i) && !f.free(i+1))
	pointed := f.cued(i, castCues) || f.cued(i, ownerCues) || f.cued(i, setOf("controls a an the with has")) ||
		i > 0 && f.words[i-1].possessive
	acts := setOf("doesnt does puts blocks has gains draws then cast counter and").has(f.key(i+1)) || setOf("attacks can by").has(f.key(i-1))
	if owns || len(f.bearers(name)) == 0 || acts && !pointed {
		f.markPerson(name)
	}
}

// actsAsPlayer reports whether the word at i is a name that does what only a player does.
func (q *Question) actsAsPlayer(i int) bool {
	w, at := q.words[i], i+1
	if q.key(at) == "then" {
		at++
	}
	acts := playerVerbs.has(q.key(at)) || setOf("attacks blocks").has(q.key(at)) && q.key(at+1) == "with"
	return acts && !common(w.key) && !opponentWords.has(w.key) && w.bracket == 0
}

func (q *Question) markPerson(name string) {
	for at, w := range q.words {
		if w.card == nil && (w.key == name || w.key == name+"s" && w.possessive) {
			q.words[at].person = name
		}
	}
}

// namesPeople reports whether the question tells of players by name, so that "they" is whoever was named last.
func (q *Question) namesPeople() bool {
	return slices.ContainsFunc(q.words, func(w word) bool { return w.person != "" }) &&
		!slices.ContainsFunc(q.words, func(w word) bool { return w.key == "i" && w.card == nil })
}

// seatPeople puts a player for each name that was marked. The first is A, unless someone says "I".
func (q *Question) seatPeople() {
	first := ""
	if q.namesPeople() {
		first = q.words[slices.IndexFunc(q.words, func(w word) bool { return w.person != "" })].person
	}
	for i, w := range q.words {
		if w.person == first && first != "" {
			q.words[i].person = asker
		} else if w.person != "" {
			q.words[i].person = opponent
		}
	}
}
