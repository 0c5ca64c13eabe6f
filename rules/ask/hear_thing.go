package ask

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

func (l *listener) hearThing(i int, t *thing) {
	fresh := !slices.Contains(l.recent, t)
	if owner := l.ownerAt(i); t.owner == "" {
		t.owner = owner
	}
	at := l.countAt(i)
	if n, counted := l.numberAt(at); counted && fresh && n > 1 && n <= maxCopies && l.words[i].before == 0 {
		t.copies, l.used[at] = n, true
	}
	next := l.wordAfter(i)
	if zone := cmp.Or(l.zoneAt(next), l.zoneBefore(i)); zone != 0 && (fresh || t.arrival == nil && !t.present && l.words[i].card != nil) {
		t.zone = zone
		if l.verb == "have" && l.key(i-1) == "and" && l.words[i-1].before == ',' { // "I have X, Y, and Z in my graveyard"
			for _, w := range l.words[l.sentenceStart(i):i] {
				if listed := l.byCard[w.card]; listed != nil && listed.arrival == nil && l.key(l.sentenceStart(i)+1) != "controls" {
					listed.zone, listed.present = zone, false
				}
			}
		}
	}
	t.leader = t.leader || l.key(i-1) == "commander" && t.is(card.Legendary) || l.key(next) == "is" && l.key(next+2) == "commander"
	t.tapped = t.tapped || l.key(i-1) == "tapped" && fresh
	respondedTo := l.answered != nil && (!t.is(card.Land) || len(t.activated()) > 0)
	switch before := l.key(i - 1); {
	case before == "attacking" && l.key(i-2) != "is":
		l.beforehand(func() { l.attack(t, cmp.Or(t.owner, other(l.subject))) })
	case before == "animated" || before == "crewed":
		l.beforehand(func() { l.animate(t) })
	}
	owned := l.words[next-1].possessive && next < len(l.words) && l.words[next].before == 0 // "Jace's ability"
	switch {
	case l.verb == "pay" && l.acted != nil && l.acted.thing != t:
		l.acted.paying, t.owner, l.verb = t, l.acted.actor(), ""
	case l.copier != nil && l.copier != t && !t.isSpell():
		l.copier.copying = t
		l.cast(l.copier, l.copier.player())
		l.copier = nil
	case respondedTo:
		l.answered.after, l.answered = l.actionOf(t, other(l.answered.actor())), nil
	case l.verb == "discard" && (fresh || t.zone == card.Hand):
		l.discard(t)
	case l.verb != "cast" && l.verb != "use" && l.aimAt(l.aiming, t):
		if l.verb == "hit" || l.verb == "kill" {
			l.verb = ""
		}
	case l.verb == "hit" && l.meansFollow(next):
		l.aimedAt, t.guess = append(l.aimedAt, target{thing: t}), other(l.subject)
		if t.isSpell() && t.zone == 0 && l.key(l.verbAt) != "return" && l.key(l.verbAt) != "exile" {
			l.actionOf(t, other(l.subject))
			l.verb, l.aimedAt = "hit", []target{{thing: t}}
		}
	case l.verb == "have" && t.isSpell() && t.arrival == nil && !setOf("my their it him the a").has(l.key(next)):
		t.zone, t.owner = cmp.Or(t.zone, card.Hand), cmp.Or(t.owner, l.subject)
	case l.verb == "cast" && !owned && (t.arrival == nil && !t.present || t.isSpell()), t.isSpell() && t.zone == 0 && t.arrival == nil:
		l.cast(t, l.caster(t))
	case l.verb == "tap" && l.key(next) == "for" && (t.is(card.Land) || strings.Contains(t.face.Text, ": Add")):
		t.owner, l.verb = cmp.Or(t.owner, l.subject), ""
		l.add(&action{verb: scenario.TapsForMana, thing: t})
	case l.verb == "use", l.verb == "tap" && strings.Contains(t.face.Text, "{T}"),
		l.verb == "sacrifice" && strings.Contains(t.face.Text, "Sacrifice this"),
		l.words[i].before == 0 && (l.key(i-1) == "i" || l.key(i-1) == "they"):
		l.use(i, t)
	case l.verb == "sacrifice":
		t.guess, l.verb = l.subject, ""
		if (l.key(i-2) != "to" || l.key(i-3) != "have") && t.sacrifice == nil {
			l.applyTo(t, l.subject, "Target permanent's controller sacrifices it.")
			t.sacrifice = l.acted
		}
	case l.verb == "attack":
		l.attack(t, l.subject)
	case l.verb == "block":
		l.attacker = t
		l.attack(t, other(l.subject))
		if l.topic != nil && l.topic.is(card.Creature) && l.topic != t {
			l.block(l.topic)
		}
	case l.verb == blockingWith:
		l.block(t)
	case l.verb == "kill" && !l.asking && !l.meansFollow(next):
		l.destroy(t)
	case l.verb == "have":
		t.owner, t.present = cmp.Or(t.owner, l.subject), t.arrival == nil && t.zone == 0
		if before := l.phrase(max(i-5, 0), i); fresh && l.words[i].card != nil && slices.ContainsFunc(bothHave, func(words string) bool {
			return strings.Contains(before, words)
		}) {
			t.owner, t.twin = asker, l.newThing(l.words[i].card)
			t.twin.owner, t.twin.present = opponent, true
		}
	case l.verb == "put" &&
		(strings.HasPrefix(l.key(i-2), "counter") || strings.HasPrefix(l.key(i-3), "counter") || l.words[max(i-3, 0)].aside):
		l.hearCountersPut(i, t)
	case l.verb == "kill":
		l.aimedAt, t.guess = append(l.aimedAt, target{thing: t}), other(l.subject)
	case t.face.Subtypes.Has(card.Aura) && t.arrival == nil && (l.verb == "put" || len(l.aimedAt) > 0):
		l.cast(t, l.subject)
	}
	l.hearAttachment(i, t)
	if l.key(next) == "controlled" && next+2 < len(l.words) {
		t.owner = cmp.Or(l.words[next+2].person, t.owner)
	}
	if where := l.phrase(next, min(next+4, len(l.words))) + " "; t.arrival == nil && t.zone == 0 &&
		slices.ContainsFunc(presence, func(words string) bool {
			return strings.HasPrefix(strings.TrimPrefix(where, "is "), words)
		}) {
		t.present = true
	}
	l.pronoun = false
	l.first, l.topic, l.recent = cmp.Or(l.first, t), t, append(l.recent, t)
}

var bothHave = []string{"both have", "both control", "each have", "each control", "both of us", "each of us"}

// hearCountersPut takes in "put two +1/+1 counters on" a thing.
func (l *listener) hearCountersPut(i int, t *thing) {
	put := counters{count: 1}
	for _, w := range l.words[l.verbAt:i] {
		if n, isNumber := w.number(); isNumber {
			put.count = n
		} else if strings.Contains(w.key, "/") && !w.size() {
			put.kind = card.Counter(w.key)
		}
	}
	l.verb = ""
	if put.kind != "" {
		t.counters = append(t.counters, put)
	}
}

// presence has the words after a name that say that it is on the battlefield.
var presence = []string{"in play ", "out ", "on the battlefield ", "on the field ", "on the board ", "under my control "}

// meansFollow reports whether "with" and a card come soon, in the same clause.
func (l *listener) meansFollow(from int) bool {
	for i := from; i < min(from+verbReach, len(l.words)) && !l.opensClause(i); i++ {
		if l.key(i) == "with" || l.key(i) == "using" {
			return slices.ContainsFunc(l.words[i:min(i+4, len(l.words))], func(w word) bool { return w.card != nil })
		}
	}
	return false
}

// caster is who casts a card that the clause has come to.
func (l *listener) caster(t *thing) string {
	if t.owner != "" {
		return t.owner
	}
	if l.verb == "hit" {
		return other(l.subject)
	}
	if l.verb == "" && t.spellNeed().spell() && len(l.actions) > 0 && l.asking {
		return other(l.actions[len(l.actions)-1].actor())
	}
	return l.subject
}

var zoneWords = map[string]card.Zones{
	"graveyard": card.Graveyard, "yard": card.Graveyard, "hand": card.Hand, "exile": card.Exile,
	"library": card.Library, "command": card.Command,
}

// zoneAt is the zone that the words from i on place something in: "in my graveyard".
func (l *listener) zoneAt(i int) card.Zones {
	if l.key(i) == "is" {
		i++
	}
	if l.key(i) == "on" && (l.key(i+1) == "top" || l.key(i+2) == "top") {
		i += 2
	} else if l.key(i) != "in" && l.key(i) != "from" || i >= len(l.words) || l.words[i].before == '.' {
		return 0
	}
	return cmp.Or(zoneWords[l.key(i+1)], zoneWords[l.key(i+2)], zoneWords[l.key(i+3)])
}

// zoneBefore is the zone that the words before i place something in: "the top card of my graveyard is a".
func (l *listener) zoneBefore(i int) card.Zones {
	if l.key(i-1) == "a" || l.key(i-1) == "an" {
		i--
	}
	if !setOf("is has contains").has(l.key(i - 1)) {
		return 0
	}
	return zoneWords[l.key(i-2)]
}

// hearNamed takes in what was chosen for the last permanent that has something chosen: "Conspiracy naming Ferret".
func (l *listener) hearNamed(i int) bool {
	chooser := l.latest(func(t *thing) bool {
		return strings.Contains(t.face.Text, "enters, choose a") || t.isSpell() && strings.Contains(t.face.Text, "color of your choice")
	})
	cued := setOf("naming name names named choosing choose chooses chose").has(l.key(i-1)) || l.key(l.wordAfter(i)) == "named" ||
		l.key(i-1) == "to" && l.key(i-2) == "set" || l.key(i-1) == "on" && l.topic == chooser
	if found := l.words[i].card; found != nil && chooser != nil && l.verb == "" && l.asking && l.byCard[found] == nil &&
		slices.ContainsFunc(chooser.clauses.Choices, func(c scenario.Choice) bool { return c.Ref.Name == found.Name() }) {
		return true // it is only the name again
	}
	if !cued || i == 0 || chooser == nil || len(chooser.clauses.Choices) > 0 {
		return false
	}
	choice := scenario.Choice{Kind: scenario.Words, Words: l.typed(i, i+1)}
	color, isColor := card.ParseColor(l.key(i))
	_, isType := l.creatureType(l.key(i))
	switch found := l.words[i].card; {
	case isColor:
		choice = scenario.Choice{Kind: scenario.Color, Color: color}
	case found != nil && strings.Contains(chooser.face.Text, " name"):
		choice = scenario.Choice{Kind: scenario.Named, Ref: scenario.Ref{Name: found.Name(), Nth: 1}}
	case found != nil && !found.face().Types.Has(card.Basic) || !l.words[i].capital && !isType:
		return false
	}
	chooser.clauses.Choices = []scenario.Choice{choice}
	return true
}

// hearAttachment links "X equipped with Y" and "Y on X".
func (l *listener) hearAttachment(i int, t *thing) {
	before, next := l.phrase(max(i-4, 0), i)+" ", l.wordAfter(i)
	host := l.latest(func(other *thing) bool {
		return other != t && other.zone == 0 && (t.spellNeed().permanent(other) || t.is(card.Artifact) && other.fights())
	})
	switch {
	case t.attaches() && t.arrival == nil && host != nil && (strings.Contains(before, "equipped") || strings.Contains(before, "enchanted") ||
		l.key(next) == "on" && l.key(next+1) == "it" || l.key(next) == "attached" && l.key(next+1) != "to" ||
		l.key(i-1) == "with" && l.topic == host):
		t.host = host
		if !strings.Contains(before, "has enchanted") && l.key(i-4) != "has" {
			t.guess = host.player()
		}
	case l.topic == nil || l.topic == t:
	case l.topic.attaches() && l.topic.arrival == nil && !t.isSpell() &&
		slices.ContainsFunc(strings.Fields(before), setOf("on attached enchanting equipped").has):
		l.topic.host = t
	}
}
