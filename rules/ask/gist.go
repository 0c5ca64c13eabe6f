package ask

import (
	"slices"
	"strings"

	"moonglass/rules/catalog"
)

// A Gist is what a question asks, as against what it tells.
type Gist struct {
	Queries []Query
	Named   []int    // the names that the whole text mentions, by index, the latest first
	Focus   []int    // those among them that stand in what it asks
	Words   []string // the telling words of what it asks, with their stems
	Asking  string   // its last asking words, as typed
	Again   bool     // it asks about one time among several: "the second trigger"
	Timed   bool     // it asks about a moment of the turn
}

// A Query is one thing that a question asks about.
type Query struct {
	Matter  Matter
	Word    string   // that shows the matter, such as "survive" or "flying"
	Leads   bool     // it is the first of its clause, so an answer that passes over it is beside the point
	Deed    string   // what can or must be done: "cast". It is "do" for "Is that legal?", and empty if it is not known
	Object  []int    // the name that the deed is done to
	Target  []int    // the name that follows "targeting", "on" or "to" after that
	Means   []int    // likewise, after "with"
	OfWhom  bool     // its clause asks for a player: "Who gets the token?"
	About   []int    // the names in its clause, the nearest to that word first
	It      []int    // the names that an "it" in its clause may stand for, the nearest first
	Player  string   // a player's name, or else A for whoever asks and B for their opponent, or empty
	Unnamed bool     // its clause has a noun such as "my creature" where a name would be
	Pronoun bool     // its player is only a "he" or "they", which may as well be a card
	OfToken bool     // that noun is "token"
	Plain   bool     // its clause has little but names and the deed, so it sets no terms such as "for free" or "in response"
	Several bool     // its clause says "both" or "each"
	Next    []string // the few words after that word, with their stems
}

// Asks reports whether any query is of that matter.
func (g Gist) Asks(matter Matter) bool {
	return slices.ContainsFunc(g.Queries, func(q Query) bool { return q.Matter == matter })
}

// Asks reports whether a text is worded as a question.
func Asks(text string) bool {
	first, _, _ := strings.Cut(catalog.Key(text), " ")
	return strings.Contains(text, "?") || askingWords.has(first)
}

// GistOf reads a question about objects of these names, and about these players. It needs no cards.
func GistOf(text string, names []string, players ...string) Gist {
	q := &Question{text: text, words: split(text[:min(len(text), MaxBytes)])}
	mentions := q.mentions(names)
	q.findPlayers(players, mentions)
	var g Gist
	for _, named := range slices.Backward(mentions) {
		g.Named = withNew(g.Named, named...)
	}
	for _, s := range q.askingSpans() {
		g.Asking = q.typed(max(s.from, q.sentenceStart(s.to-1)), s.to) + "?"
		led := -1 // the start of the last clause that has a query
		for i := s.from; i < s.to; i++ {
			g.Focus, g.Timed = withNew(g.Focus, mentions[i]...), g.Timed || mentions[i] == nil && timeWords.has(q.key(i))
			if key := q.key(i); mentions[i] == nil && len(key) > 2 && !fillers.has(key) && !q.isAside(i, s) {
				g.Words = withNew(g.Words, catalog.Stems(key)...)
			}
			if mentions[i] == nil && repeatWords.has(q.key(i)) && !strings.HasPrefix(q.key(i+1), "abilit") { // "its second ability" is a name
				g.Again = true
			}
			matter := q.matterAt(i)
			if q.asksWhatItIs(i, mentions) {
				matter = Nature
			}
			takesCard := q.key(i) == "take" && (q.objectOf(i, mentions) != nil || q.key(i+2) == "cards")
			if matter == 0 || takesCard || mentions[i] != nil || q.isAside(i, s) {
				continue
			}
			clause := q.clauseAt(i, s)
			query := q.queryAt(i, matter, s, mentions)
			if (matter == Permission || matter == Obligation) && openingWords.has(q.key(clause.from)) {
				if !picking.has(query.Deed) || q.key(clause.from) == "how" || q.saysEarlier(i, "mana color colors type types") {
					continue // "What can it block?" is no question of yes or no
				}
				query.Matter = Options
			}
			query.OfWhom = q.key(clause.from) == "who" || q.phrase(clause.from, min(clause.from+2, clause.to)) == "which player"
			if i >= q.sentenceStart(s.to-1) { // a sentence that is only pointed back to asks nothing by itself
				query.Leads, led = led != clause.from, clause.from
			}
			g.Queries = append(g.Queries, query)
		}
	}
	return g
}

// findPlayers marks the words that name these players. If there are none, it seats whoever acts as a player.
func (q *Question) findPlayers(players []string, mentions [][]int) {
	for _, player := range players {
		for i, w := range q.words {
			name := catalog.Key(player)
			if len(name) > 1 && (mentions[i] == nil || !q.continuesName(i, mentions)) && (w.key == name || w.possessive && w.key == name+"s") {
				q.words[i].person, mentions[i] = player, nil
			}
		}
	}
	if q.namesPeople() {
		return
	}
	for i, w := range q.words {
		if mentions[i] == nil && q.words[i].person == "" && w.capital && q.actsAsPlayer(i) {
			q.markPerson(w.key)
		}
	}
	q.seatPeople()
}

// continuesName reports whether the word at i spells a name together with a neighbor.
func (q *Question) continuesName(i int, mentions [][]int) bool {
	return i > 0 && slices.Equal(mentions[i-1], mentions[i]) || i+1 < len(mentions) && slices.Equal(mentions[i+1], mentions[i])
}

var (
	openingWords = setOf("what whats how which who when where")
	deeds        = setOf(`cast recast play activate use sacrifice sac tap equip crew cycle attack swing block turn unmorph suspend foretell
		plot unlock target respond choose name pay put counter kill destroy exile return draw discard gain copy pair enchant attach search
		look see reveal find make create add untap regenerate transform win lose keep save prevent assign deal mill get steal dredge devour do
		spend fight remove delve convoke pick take`)
	picking = setOf(`choose pick target sacrifice sac exile discard return copy enchant attach pair find put reveal take fight destroy devour
		attack block`)
	plainWords = setOf(`i he she they it we you my his her their its opponent the a an is are be am able to still now then also even legally
		ability mana on with for targeting from hand graveyard exile this turn again`)
	repeatWords = setOf("again another second third twice")
	timeWords   = setOf("turn upkeep step phase instant sorcery time speed combat away immediately response")
	fillers     = setOf(`the and that this does will would can could what how when with have has had get gets for from its his her their
		them they you your are was were been being still just also then than but not any all one happens happen opponent opponents
		creature creatures card cards there which who why into onto out able`)
	asideWords   = setOf("if when while because since even though although after assuming given once unless whether matter regardless")
	pointingBack = setOf(`can could i he she they do does is was that this it work works legal allowed possible right correct true am
		who whos`)
	nouns = setOf("creature token guy attacker blocker land permanent spell artifact enchantment planeswalker commander copy")
)

func withNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// A span is the words of a sentence that ask something.
type span struct{ from, to int }

// isAside reports whether the word at i only supposes something: "… if I block?".
func (q *Question) isAside(i int, s span) bool {
	for ; i > s.from; i-- {
		if asideWords.has(q.key(i)) && !q.asksWhen(i) && !q.isQuoted(i) &&
			(q.key(i) != "once" || q.key(i+1) != "or") {
			return true
		}
		if q.words[i].before == '.' || q.words[i].before == ',' && q.words[i].capital == (q.key(i) == "i") { // a comma in a name ends nothing
			break
		}
	}
	return false
}

// askingSpans finds them in each sentence with a question mark, or else in the last.
func (q *Question) askingSpans() (spans []span) {
	marked := slices.ContainsFunc(q.words, func(w word) bool { return w.asking })
	for start, end := 0, 0; start < len(q.words); start = end {
		for end = start + 1; end < len(q.words) && q.words[end].before != '.'; end++ {
		}
		if !q.words[start].asking && (marked || end < len(q.words)) {
			continue
		}
		s := span{q.askingStart(start, end), end}
		if start > 0 && !q.words[start-1].asking &&
			!slices.ContainsFunc(q.words[start:end], func(w word) bool { return !pointingBack.has(w.key) }) {
			s.from = q.sentenceStart(start - 1) // "Can they?" asks about the sentence before
		}
		spans = append(spans, s)
	}
	return spans
}

// askingStart is where the asking begins in a sentence that may open with what it supposes.
func (q *Question) askingStart(start, end int) int {
	inverted := func(i int) bool {
		return askingWords.has(q.key(i)) && (setOf("what whats how who").has(q.key(i)) || setOf("i it he they my the").has(q.key(i+1)))
	}
	for i := start; i < end; i++ {
		opens := i == start || q.words[i].before != 0 || q.key(i-1) == "so"
		if opens && (askingWords.has(q.key(i)) || q.key(i) == "where") || inverted(i) || q.asksWhen(i) {
			return i
		}
	}
	return start
}

// mentions is, for each word, the names that it stands for or helps to spell.
func (q *Question) mentions(names []string) [][]int {
	found := make([][]int, len(q.words))
	keys := make([]string, len(names))
	for n, name := range names {
		keys[n] = catalog.Key(name)
		length := strings.Count(keys[n], " ") + 1
		for i := 0; i+length <= len(q.words); i++ {
			if q.key(i) != "" && keys[n] != "" && q.key(i)[0] == keys[n][0] && slices.Contains(catalog.Stems(q.phrase(i, i+length)), keys[n]) {
				for at := i; at < i+length; at++ {
					found[at] = append(found[at], n)
				}
			}
		}
	}
	for i, w := range q.words {
		pointed := w.stressed() || q.key(i-1) == "the" || ownerCues.has(q.key(i-1))
		if found[i] != nil || len(w.key) < 3 || grammarWords.has(w.key) || joiners.has(w.key) || gameTerms(w.key) && !w.stressed() {
			continue
		}
		for n, key := range keys {
			if (pointed || !common(w.key)) && w.shortens(key, pointed) {
				found[i] = append(found[i], n)
			}
		}
	}
	return found
}

func (q *Question) sentenceStart(i int) int {
	for q.words[i].before != '.' && i > 0 {
		i--
	}
	return i
}

// reach is how far from "can" its verb may stand.
const reach = 9

// clauseAt is the part of a span that has the word at i. A second question in one sentence has subjects of its own.
func (q *Question) clauseAt(i int, s span) span {
	opens := func(at int) bool {
		return askingWords.has(q.key(at)) && (q.words[at].before != 0 || setOf("and or").has(q.key(at-1)))
	}
	clause := span{i, i + 1}
	for clause.from > s.from && !opens(clause.from) {
		clause.from--
	}
	for clause.to < s.to && !opens(clause.to) {
		clause.to++
	}
	return clause
}

func (q *Question) queryAt(i int, matter Matter, s span, mentions [][]int) Query {
	query := Query{Matter: matter, Word: q.key(i)}
	if q.key(i) == "strike" {
		query.Word = q.phrase(max(i-1, 0), i+1)
	}
	clause := q.clauseAt(i, s)
	next, last := i+1, min(clause.to, i+reach)
	pointsBack := s.to-i < 5 && q.sentenceStart(i) > s.from
	if pointsBack {
		next, clause.from = s.from, s.from
	}
	for at := next; at < last; at++ {
		if mentions[at] != nil {
			continue
		}
		query.Next = append(query.Next, catalog.Stems(q.key(at))...)
		if (matter == Permission || matter == Obligation) && query.Deed == "" && !pointsBack && deeds.has(q.key(at)) {
			if q.key(at) == "choose" && q.key(at+1) == "to" { // "choose to exile" is about exiling
				continue
			}
			query.Deed, query.Object = q.key(at), q.objectOf(at, mentions)
			query.Target = q.objectAfter("targeting enchanting on to", span{at, clause.to}, mentions)
			query.Means = q.objectAfter("with using", span{at, clause.to}, mentions)
		}
	}
	if query.Word == "legal" && q.key(i+1) == "target" { // "Is the Bear a legal target for Shock?"
		query.Object, query.Means = q.objectOf(clause.from, mentions), q.objectAfter("for", span{i, clause.to}, mentions)
	}
	if matter == Permission && query.Deed == "" && (pointsBack || setOf("legal legally illegal allowed work").has(query.Word)) {
		query.Deed = "do"
	}
	query.Plain = true
	for at := clause.from; at < clause.to; at++ {
		w := q.words[at]
		query.Plain = query.Plain && (at == i || mentions[at] != nil || w.person != "" || w.key == query.Deed || plainWords.has(w.key))
	}
	hasObject := slices.ContainsFunc(mentions[i:clause.to], func(named []int) bool { return named != nil })
	if hasObject && setOf("kill destroy save").has(query.Word) {
		clause.from = i // what stands before it only does the deed
	}
	if matter == Fate {
		if q.key(i+1) != "to" { // only "what happens to" has a subject
			return query
		}
		clause.from = i
	}
	for distance := 1; distance < clause.to-clause.from; distance++ {
		for _, at := range []int{i - distance, i + distance} {
			if at >= clause.from && at < clause.to && !q.isAside(at, s) && !q.isQuoted(at) {
				q.hearSubject(&query, at, at < i || matter == Permission, mentions)
			}
		}
	}
	return query
}

// objectOf is the name that follows the verb at i, with nothing between but words such as "the" or an owner.
func (q *Question) objectOf(i int, mentions [][]int) []int {
	for i++; i < len(q.words) && q.words[i].before != '.'; i++ {
		if mentions[i] != nil && !strings.HasPrefix(q.key(i+1), "counter") { // a kind of counter may be in a card's name
			return mentions[i]
		}
		if q.key(i) == "it" {
			return q.antecedent(i, mentions)
		}
		if !setOf("a an the my their his her own").has(q.key(i)) && !q.words[i].possessive {
			break
		}
	}
	return nil
}

// objectAfter is the first name in a span that follows one of some words.
func (q *Question) objectAfter(words string, s span, mentions [][]int) []int {
	for i := s.from; i < s.to && !asideWords.has(q.key(i)); i++ {
		if mentions[i] == nil && setOf(words).has(q.key(i)) && q.objectOf(i, mentions) != nil {
			return q.objectOf(i, mentions)
		}
	}
	return nil
}

// antecedent is what an "it" at i most likely stands for: the last name that is not a means, as it is after "with".
func (q *Question) antecedent(i int, mentions [][]int) []int {
	for i--; i > 0; i-- {
		if mentions[i] != nil && mentions[i-1] == nil && !setOf("with using by").has(q.key(i-1)) {
			return mentions[i]
		}
	}
	return mentions[0]
}

// hearSubject notes what the word at i says of a query's subject. mayAct says that a pronoun there would be the player who acts.
func (q *Question) hearSubject(query *Query, i int, mayAct bool, mentions [][]int) {
	key := q.key(i)
	query.About = withNew(query.About, mentions[i]...)
	query.Unnamed = query.Unnamed || mentions[i] == nil && nouns.hasForm(key)
	query.OfToken = query.OfToken || mentions[i] == nil && key == "token" && setOf("the my their that").has(q.key(i-1))
	query.Several = query.Several || setOf("both each").has(key)
	if setOf("it its").has(key) && query.It == nil {
		for _, named := range slices.Backward(mentions[:i]) {
			query.It = withNew(query.It, named...)
		}
	}
	switch {
	case query.Player != "":
	case q.words[i].person != "":
		query.Player = q.words[i].person
	case !mayAct:
	case askerWords.has(key):
		query.Player = asker
	case opponentWords.has(key):
		query.Player, query.Pronoun = opponent, !strings.HasPrefix(key, "op")
		if query.Pronoun && q.namesPeople() {
			query.Player = q.lastActor(i)
		}
	}
}

// lastActor is the player last named before the word at i, other than as an owner or a target.
func (q *Question) lastActor(i int) string {
	for ; i >= 0; i-- {
		if w := q.words[i]; w.person != "" && !w.possessive && !setOf("targeting enchanting to from by").has(q.key(i-1)) {
			return w.person
		}
	}
	return ""
}
