package ask

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

var (
	askerWords    = setOf("i im ive id ill we")
	opponentWords = setOf("they he she opponent opp op someone somebody friend theyre hes")
	theirWords    = setOf("their his her opponents opps ops friends")
	clauseWords   = setOf("then but if when while after before so because once")
	askingWords   = setOf("does do did will would can could is are am what whats how who which why should must may")
	haveWords     = setOf("have has had control controls got own")
	castWords     = setOf("cast play drop resolve flash flashback evoke kick overload bestow slam")
	useWords      = setOf("activate use crack animate ult ultimate minus plus equip crew cycle channel ninjutsu pop")
	attackWords   = setOf("attack swing swung")
	enterWords    = setOf("enters enter entered comes etbs resolves")
	deathWords    = setOf("dies died killed destroyed")
	killWords     = setOf("kill destroy")
	hitWords      = setOf("hit target bounce exile steal stole enchant return reanimate flicker blink shoot burn pump counter copy boost give")
	creatureWords = setOf("creature attacker blocker guy dude")
	responseWords = setOf("response respond responds responded responding")
	linkWords     = setOf("is gets got was are get been being has")
)

const maxCopies = 20

// blockingWith is the verb of a clause whose next creature is a blocker.
const blockingWith = "block with"

// manners is how a word says that a card was cast.
var manners = map[string]card.Statuses{
	"kick": card.Kicked, "kicker": card.Kicked, "evoke": card.Evoked, "overload": card.Overloaded, "bestow": card.Bestowed,
}

// A listener goes through a question from left to right, and notes who has what and who does what.
type listener struct {
	*Question
	things   []*thing
	byCard   map[*Found]*thing
	actions  []*action
	supposed *action // a gain of life or a draw that the question tells of, without a card that causes it
	gist     Gist
	active   string // whose turn it is said to be
	life     map[string]int
	assumed  []string
	used     []bool // by word

	subject string   // the player whom the clause is about
	recent  []*thing // as mentioned, the latest last
	clause
}

// A clause is what holds until the next comma or conjunction.
type clause struct {
	verb       string // the last one whose object may be still to come
	verbAt     int    // where it, or its last object, stands
	pronoun    bool   // the topic was only called "it"
	aiming     *action
	aimedAt    []target // named before the spell: "hit my Bears with Shock"
	first      *thing   // the first thing named
	topic      *thing   // the last
	attacker   *thing   // that is being blocked
	copier     *thing   // whose original is still to come
	manner     card.Statuses
	responding bool // the next action is a response
	answered   *action
	acted      *action
	asking     bool // it asks whether something happens, and doesn't say so
}

func (q *Question) listen() *listener {
	l := &listener{Question: q, byCard: map[*Found]*thing{}, life: map[string]int{}, used: make([]bool, len(q.words)), subject: asker}
	l.gist = GistOf(q.text, nil)
	for i, w := range q.words {
		if w.continues || (w.bracket != 0 || w.aside && l.key(i-1) != "x") && w.card == nil {
			l.used[i] = true
			continue
		}
		if l.opensClause(i) {
			l.endClause()
			listing := w.before == ',' && (w.card != nil || setOf("a an and or my along").has(w.key)) && (l.aiming == nil || l.asking)
			next := clause{responding: l.responding, asking: w.card == nil && askingWords.has(w.key)}
			if listing {
				next.verb, next.verbAt, next.attacker, next.asking = l.verb, l.verbAt, l.attacker, l.asking
			} else if w.before == ',' && setOf("targeting choosing enchanting naming copying discarding sacrificing exiling").has(w.key) {
				next = l.clause
			}
			l.clause = next
			if w.before == '.' && !l.namesPeople() {
				l.subject = asker
			}
		}
		if l.verb != "have" && l.verb != "attack" && l.verb != blockingWith && i-l.verbAt > verbReach {
			l.verb = ""
		}
		verb := l.verb
		if l.hearNamed(i) {
			l.used[i-1], l.used[i] = true, true
		} else if t := l.thingAt(i); t != nil {
			l.hearThing(i, t)
			l.used[i], l.verbAt = true, l.wordAfter(i)-1
		} else if l.used[i] = l.hearWord(i) || l.used[i]; l.verb != verb {
			l.verbAt = i
		}
	}
	l.endClause()
	return l
}

// verbReach is how many words may stand between a verb and its object.
const verbReach = 6

// endClause takes an "attack" that named no attacker for one with all of that player's creatures.
func (l *listener) endClause() {
	if l.verb != "attack" || l.asking || setOf("can could to may").has(l.key(l.verbAt-1)) ||
		slices.ContainsFunc(l.actions, func(a *action) bool { return a.verb == scenario.Attacks }) {
		return
	}
	for _, t := range l.things {
		if t.is(card.Creature) && t.zone == 0 && t.player() == l.subject && !strings.HasPrefix(t.face.Text, "Defender") {
			l.attack(t, l.subject)
		}
	}
}

func (q *Question) opensClause(i int) bool {
	w := q.words[i]
	return !w.continues && (w.before == '.' || w.before == ',' || w.card == nil && clauseWords.has(w.key))
}

// thingAt is the card or stand-in that the word at i names.
func (l *listener) thingAt(i int) *thing {
	found := l.words[i].card
	switch {
	case found == nil:
		return l.standInAt(i)
	case l.byCard[found] == nil:
		l.byCard[found] = l.newThing(found)
	case l.key(i-1) == "another" || l.key(i-1) == "second" || l.key(i-1) == "own" && l.byCard[found].player() != l.subject:
		return l.newThing(found)
	}
	return l.byCard[found].heldBy(cmp.Or(l.ownerAt(i), l.subject))
}

func (l *listener) newThing(found *Found) *thing {
	t := &thing{name: found.Name(), nth: 1, face: found.face(), abilities: l.reader.compiler.Face(found.face()), guess: l.subject, copies: 1}
	l.things = append(l.things, t)
	return t
}

// latest is the last thing mentioned that passes a test, or nil.
func (l *listener) latest(test func(*thing) bool) *thing {
	for _, t := range slices.Backward(l.recent) {
		if test(t) {
			return t
		}
	}
	return nil
}

// ownerAt is the player whom a possessive just before a word names, if there is one.
func (l *listener) ownerAt(i int) string {
	for at := i - 1; at >= max(i-3, 0) && l.words[at+1].before != '.' && l.words[at+1].before != ',' && l.words[at].card == nil; at-- {
		switch key := l.key(at); {
		case theirWords.has(key) && l.namesPeople():
			return l.subject
		case theirWords.has(key):
			return opponent
		case key == "my":
			return asker
		case l.words[at].person != "" && l.words[at].possessive:
			return l.words[at].person
		case grammarWords.has(key) || opponentWords.has(key) || haveWords.has(key) || castWords.hasForm(key):
			return ""
		}
	}
	return ""
}

// wordAfter is the index of the first word after the mention at i.
func (l *listener) wordAfter(i int) int {
	for i++; i < len(l.words) && l.words[i].continues; i++ {
	}
	return i
}
