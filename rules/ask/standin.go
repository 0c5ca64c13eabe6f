package ask

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/card"
	"moonglass/rules/catalog"
	"moonglass/rules/scenario"
)

// standInAt is the creature or token that the words from i on describe without naming a card: "a 2/2 Zombie token", "three creatures".
func (l *listener) standInAt(i int) *thing {
	w, before := l.words[i], l.key(i-1)
	pointed := before == "the" || before == "that" || l.ownerAt(i) != ""
	known := l.latest(func(t *thing) bool {
		return t.standIn && (t.token && w.key == "token" || t.subtype != "" && slices.Contains(catalog.Stems(w.key), catalog.Key(t.subtype)) ||
			t.face.Power+"/"+t.face.Toughness == w.key && before == "the")
	})
	switch {
	case known != nil && pointed:
		return known
	case w.size():
		named := i+1 < len(l.words) && l.words[i+1].card != nil
		if named || l.asking && (l.verb == "" || l.verb == "have") || typeCues.has(before) || typeCues.has(l.key(i-2)) && before == "a" {
			return nil // a size that something has or gets
		}
		return l.described(l.standIn(w.key), i+1)
	case l.used[i]:
		return nil
	case !creatureWords.hasForm(w.key):
		return l.otherStandInAt(i)
	case l.key(i+1) == "card" && l.counted(i) && l.zoneAt(i+2) != 0 && !l.denied(i):
		t := l.anyCreature(l.subject)
		t.zone = l.zoneAt(i + 2)
		return t
	case l.verb == "cast" && l.counted(i) && l.key(i+1) != "card":
		return l.described(l.anyCreature(l.subject), i+1)
	case l.isEventful(i) && l.aiming == nil && (l.counted(i) || l.ownerAt(i) != ""):
		owner := cmp.Or(l.ownerAt(i), l.subject)
		if own := l.latest(func(t *thing) bool { return t.standIn && t.player() == owner }); own != nil && l.ownerAt(i) != "" {
			return own
		}
		t := l.anyCreature(owner)
		t.token = before == "token"
		return l.described(t, i+1)
	case l.aiming != nil && len(l.aiming.targets) == 0 && (l.ownerAt(i) != "" || before == "a" && l.aiming.need.mentions("creature")):
		owner := cmp.Or(l.ownerAt(i), l.aiming.victim())
		own := l.latest(func(t *thing) bool { return t.is(card.Creature) && t.player() == owner && t != l.aiming.thing })
		if own != nil {
			return own
		}
		return l.anyCreature(owner)
	case !l.counted(i) || !setOf("have attack block").has(l.verb) && l.verb != blockingWith || l.key(i+1) == "card" || l.key(i+1) == "spell":
		return nil
	}
	if power, given := l.numberAt(i + 3); given && l.key(i+2) == "power" {
		return l.standIn(fmt.Sprintf("%d/%d", power, max(power, 1)))
	}
	if l.verb == "block" || l.verb == blockingWith {
		return l.anyCreature("")
	}
	return l.described(l.anyCreature(l.subject), i+1)
}

// isEventful reports whether something happens to the noun at i: "my creature dies", "sacrifice a creature".
func (l *listener) isEventful(i int) bool {
	next := l.key(i + 1)
	if next == "i" || next == "you" { // "a creature I control"
		next = l.key(i + 3)
	}
	return !l.asking && (deathWords.has(next) || next == "enters" || next == "attacks" || next == "equipped" || next == "enchanted" ||
		l.verb == "sacrifice" || l.verb == "kill" || l.verb == "attack" && l.key(i-2) == "with") || l.verb == "hit" && l.meansFollow(i+1)
}

// spellTypes has the type of a spell that a question only calls by a noun.
var spellTypes = map[string]card.Types{
	"spell": card.Instant, "instant": card.Instant, "sorcery": card.Sorcery, "artifact": card.Artifact, "enchantment": card.Enchantment,
}

// otherStandInAt is the land, spell or creature of some type that the word at i calls for: "play a land", "two Faerie tokens".
func (l *listener) otherStandInAt(i int) *thing {
	key, next := l.key(i), l.key(i+1)
	subtype, isSubtype := l.creatureType(key)
	switch {
	case !l.counted(i) || l.words[i].before != 0 || next == "card" || next == "cards":
	case key == "land" && l.verb == "cast":
		return l.anyLand(l.subject)
	case spellTypes[key] != 0 && l.verb == "cast" && !creatureWords.has(next) && next != "land":
		t := &thing{name: "Plain " + key, nth: 1, standIn: true, guess: l.subject, copies: 1, face: &card.Face{Types: spellTypes[key]}}
		l.things = append(l.things, t)
		l.assume("The question doesn't say what the " + key + " is, so one that does nothing stands in.")
		return t
	case (isSubtype || setOf("token").hasForm(key)) &&
		(setOf("have cast attack sacrifice").has(l.verb) && !l.asking || l.verb == blockingWith):
		t := l.standIn("1/1")
		t.subtype, t.token = subtype, !isSubtype
		l.assume("The question doesn't say how big a creature is, so a 1/1 stands in.")
		return l.described(t, i+1)
	}
	return nil
}

// counted reports whether an article or a number comes before a noun.
func (l *listener) counted(i int) bool {
	_, number := l.numberAt(l.countAt(i))
	return number || setOf("a an another").has(l.key(l.countAt(i)))
}

// countAt is where the article or number of a noun would be, with one word such as "attacking" between at most.
func (l *listener) countAt(i int) int {
	if setOf("attacking blocking other more tapped untapped").has(l.key(i - 1)) {
		return i - 2
	}
	return i - 1
}

func (q *Question) numberAt(i int) (int, bool) {
	if i < 0 || i >= len(q.words) {
		return 0, false
	}
	return q.words[i].number()
}

// described gives a stand-in the colors, creature type and "token" that follow its size.
func (l *listener) described(t *thing, from int) *thing {
	for i := from; i < len(l.words) && l.words[i].before == 0 && l.words[i].card == nil; i++ {
		color, isColor := card.ParseColor(l.key(i))
		subtype, isSubtype := l.creatureType(l.key(i))
		switch {
		case isColor:
			t.face.Colors |= color
		case isSubtype && t.subtype == "":
			t.subtype = subtype
		case setOf("token").hasForm(l.key(i)):
			t.token = true
		case l.keywordAt(i) != "":
			t.keywords = append(t.keywords, l.keywordAt(i))
		case (l.key(i) == "with" || l.key(i) == "and" && len(t.keywords) > 0) && l.keywordAt(i+1) != "",
			strings.HasPrefix(l.key(i), "strike") && len(t.keywords) > 0:
		case !creatureWords.hasForm(l.key(i)):
			return t.named()
		}
		l.used[i] = true
	}
	return t.named()
}

// keywordAt is the keyword that the words from i on give a creature, or empty.
func (l *listener) keywordAt(i int) string {
	switch key := l.key(i); {
	case (key == "first" || key == "double") && strings.HasPrefix(l.key(i+1), "strike"):
		return key + " strike"
	case key == "flier" || key == "flyer":
		return "flying"
	case key == "trampler":
		return "trample"
	case keywords.has(key) && key != "strike":
		return key
	}
	return ""
}

func (l *listener) creatureType(key string) (string, bool) {
	for _, stem := range catalog.Stems(key) {
		if subtype, known := l.reader.cards.Vocabulary().Subtype(stem); known && subtype.Kind == card.CreatureType {
			return subtype.String(), true
		}
	}
	return "", false
}

// named gives a stand-in a name that tells it from any other kind.
func (t *thing) named() *thing {
	words := slices.Concat([]string{"Plain", t.face.Power + "/" + t.face.Toughness}, t.face.Colors.Words(), strings.Fields(t.subtype))
	if t.token {
		words = append(words, "token")
	}
	if len(t.keywords) > 0 {
		words = append(words, "with", strings.Join(t.keywords, " and "))
	}
	t.name = strings.Join(words, " ")
	return t
}

func (l *listener) standIn(size string) *thing {
	power, toughness, _ := strings.Cut(size, "/")
	t := &thing{nth: 1, standIn: true, guess: l.subject, copies: 1, face: &card.Face{Types: card.Creature, Power: power, Toughness: toughness}}
	l.things = append(l.things, t)
	return t.named()
}

// anyCreature stands in for a creature that the question needs and doesn't describe. Its owner may be left for later.
func (l *listener) anyCreature(owner string) *thing {
	t := l.standIn("2/2")
	t.owner = owner
	l.assume("The question doesn't say what a creature is, so a plain 2/2 stands in.")
	return t
}

// anyLand stands in for a land in the same way. It is nil if the data has no Forest.
func (l *listener) anyLand(owner string) *thing {
	c, face, found := l.reader.cards.Lookup("Forest")
	if !found {
		return nil
	}
	t := l.newThing(&Found{Card: c, Face: face})
	t.owner = owner
	l.assume("The question doesn't say what a land is, so a Forest stands in.")
	return t
}

func (l *listener) assume(sentence string) {
	if !slices.Contains(l.assumed, sentence) {
		l.assumed = append(l.assumed, sentence)
	}
}

// definition is the card that a stand-in is played as.
func (t *thing) definition() scenario.Definition {
	face := scenario.Face{Name: t.name, TypeLine: t.face.Types.String(), Size: t.face.Power + "/" + t.face.Toughness, Indicator: t.face.Colors}
	if len(t.keywords) > 0 {
		text := strings.Join(t.keywords, ", ")
		face.Text = []string{strings.ToUpper(text[:1]) + text[1:]}
	}
	if !t.is(card.Creature) {
		face.Size = ""
	}
	if t.subtype != "" {
		face.TypeLine += " — " + t.subtype
	}
	if t.token {
		return scenario.Definition{Layout: card.Token, Faces: []scenario.Face{face}}
	}
	face.Cost, _ = card.ParseCost("{2}")
	return scenario.Definition{Faces: []scenario.Face{face}}
}
