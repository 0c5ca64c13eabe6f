package ask

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"moonglass/rules/catalog"
)

const (
	maxOthers     = 5    // readings offered for a short name
	maxRemembered = 2000 // searches that a reader keeps
)

var (
	// Words after which a card is to be expected.
	castCues  = setOf("cast casts casting play plays played playing resolve resolves resolved activate activates activated flashback copy")
	ownerCues = setOf("my their his her opponents opps")
	weakCues  = setOf("a an the with have has control controls use uses used and i they he she opponent opp of on off under into vs")
	// Words that stand inside a name and never take a capital.
	joiners = setOf("of the and to in a an for from on at with into")
	// Words after which a basic land type is a type, not a card.
	typeCues = setOf("is are become becomes became be into still also as count counts make makes all nonbasic nonbasics type basic for")
)

// A finder marks the words of a question that name cards. The surest ways go first, and each leaves its words alone thereafter.
type finder struct {
	*Question
	cards *catalog.Catalog
	cased bool // the writer gives names their capitals
}

func (q *Question) findCards() {
	f := finder{q, q.reader.cards, slices.ContainsFunc(q.words, func(w word) bool { return w.stressed() && len(w.key) > 1 })}
	if len(q.reader.bearers)+len(q.reader.nearest) > maxRemembered {
		clear(q.reader.bearers)
		clear(q.reader.nearest)
	}
	for _, find := range []func(int){
		f.bracketed, f.longName, f.person, f.misspelt, f.laterMention, f.otherPerson, f.shortName, f.laterMention,
	} {
		for i := range q.words {
			if q.words[i].card == nil && q.words[i].person == "" {
				find(i)
			}
		}
	}
	q.seatPeople()
	q.Cards = nil
	for _, w := range q.words {
		if w.card != nil && !slices.Contains(q.Cards, w.card) {
			q.Cards = append(q.Cards, w.card)
		}
	}
}

// key is that of the word at i, or empty past either end.
func (q *Question) key(i int) string {
	if i < 0 || i >= len(q.words) {
		return ""
	}
	return q.words[i].key
}

// phrase is the key of the words from one index up to another.
func (q *Question) phrase(from, to int) string {
	keys := make([]string, 0, to-from)
	for _, w := range q.words[from:to] {
		keys = append(keys, w.key)
	}
	return strings.Join(keys, " ")
}

func (q *Question) typed(from, to int) string { return q.text[q.words[from].start:q.words[to-1].end] }

// free reports whether the word at i may go on with a name.
func (f finder) free(i int) bool {
	return i < len(f.words) && f.words[i].card == nil && f.words[i].bracket == 0 && f.words[i].before != '.'
}

// cued reports whether the word before i is one of these, an article aside.
func (f finder) cued(i int, cues wordSet) bool {
	if f.words[i].before != 0 {
		return false
	}
	return cues.has(f.key(i-1)) || (f.key(i-1) == "a" || f.key(i-1) == "an") && cues.has(f.key(i-2))
}

// take marks words as the first of these names.
func (f finder) take(from, to int, names ...catalog.Name) {
	c, face := f.cards.Bearer(names[0])
	at := slices.IndexFunc(f.Cards, func(found *Found) bool { return found.Card == c })
	if at < 0 {
		found := &Found{Card: c, Face: face, Typed: f.typed(from, to)}
		for _, other := range names[1:min(len(names), maxOthers+1)] {
			if rival, face := f.cards.Bearer(other); rival != c {
				found.Others = append(found.Others, rival.Faces[face].Name)
			}
		}
		at, f.Cards = len(f.Cards), append(f.Cards, found)
	}
	f.mark(from, to, f.Cards[at])
}

func (f finder) mark(from, to int, found *Found) {
	for i := from; i < to; i++ {
		f.words[i].card, f.words[i].continues = found, i > from
	}
}

// exact finds the name that a phrase is, or is an inflection of.
func (f finder) exact(phrase string) (catalog.Name, bool) {
	for _, stem := range catalog.Stems(phrase) {
		if name, ok := f.cards.NameWithKey(stem); ok {
			return name, true
		}
	}
	return catalog.Name{}, false
}

func (f finder) bracketed(i int) {
	pair := f.words[i].bracket
	if pair == 0 || i > 0 && f.words[i-1].bracket == pair {
		return
	}
	end := i + 1
	for end < len(f.words) && f.words[end].bracket == pair && !strings.Contains(f.typed(i, end+1), "|") { // a set may follow a bar
		end++
	}
	phrase := catalog.Key(f.typed(i, end))
	if name, ok := f.exact(phrase); ok {
		f.take(i, end, name)
	} else if names := f.meanings(phrase); len(names) > 0 && !gameTerms(phrase) {
		f.take(i, end, names...)
	} else if name, ok := f.nearest(phrase); ok && levenshtein.ComputeDistance(name.Key, phrase) <= min(len(phrase)/5, 3) {
		f.take(i, end, name)
	} else {
		f.Unknown = append(f.Unknown, f.typed(i, end))
	}
}

// longName finds a whole name of two words or more.
func (f finder) longName(i int) {
	end := i + 1
	for f.words[i].bracket == 0 && f.free(end) && f.cards.StartsName(f.phrase(i, end)) {
		end++
	}
	for ; end > i+1; end-- {
		name, ok := f.exact(f.phrase(i, end))
		if !ok {
			continue
		}
		words := f.words[i:end]
		c, _ := f.cards.Bearer(name)
		if slices.ContainsFunc(words[1:], func(w word) bool { return w.before == ',' }) && !strings.ContainsAny(c.Name, ",:") {
			continue
		}
		inflected := name.Key != f.phrase(i, end)
		if slices.ContainsFunc(words, func(w word) bool { return w.stressed() || !common(w.key) }) || wellKnown(name) || f.cued(i, castCues) ||
			!f.cased && !inflected && !slices.ContainsFunc(words, func(w word) bool { return gameTerms(w.key) || grammarWords.has(w.key) }) {
			f.take(i, end, name)
			return
		}
	}
}

var grammarWords = setOf(`the a an to in on at up out off it is i me my you we they them not no this that and or for with as do go get
	back down over away again one two first second last next`)

// misspelt finds a run of capitalized words that is a slip or two from a name.
func (f finder) misspelt(i int) {
	if w := f.words[i]; !w.capital || w.bracket != 0 || common(w.key) && !w.stressed() {
		return
	}
	end := i + 1
	for at := end; f.free(at) && f.words[at].before != ',' && f.words[at].before != '(' &&
		(f.words[at].stressed() || joiners.has(f.key(at)) && f.key(at) != "and"); at++ {
		if f.words[at].capital {
			end = at + 1
		}
	}
	unknown := func(w word) bool { return !common(w.key) && len(f.bearers(w.key)) == 0 && nicknames()[w.key] == "" }
	phrase := f.phrase(i, end)
	if _, exact := f.exact(phrase); exact || len(phrase) < len("humility") || end == i+1 && !unknown(f.words[i]) ||
		len(f.meanings(phrase)) > 0 || !slices.ContainsFunc(f.words[i:end], func(w word) bool { return !gameTerms(w.key) }) {
		return
	}
	if name, ok := f.nearest(phrase); ok && levenshtein.ComputeDistance(name.Key, phrase) <= min(len(phrase)/7, 2) {
		f.take(i, end, name)
	}
}

func (f finder) nearest(phrase string) (catalog.Name, bool) {
	names, known := f.reader.nearest[phrase]
	if !known {
		names = f.cards.Nearest(phrase, 1)
		f.reader.nearest[phrase] = names
	}
	if len(names) == 0 {
		return catalog.Name{}, false
	}
	return f.cards.NameWithKey(catalog.Key(names[0]))
}
