package ask

import (
	"slices"
	"strings"
)

// A Matter is a kind of thing that a question asks about.
type Matter uint8

// The matters.
const (
	Permission Matter = iota + 1 // can it be done
	Obligation                   // must it be done
	Triggering
	Survival    // does it die or stay
	Whereabouts // where does it end up
	Damage
	Life
	Drawing
	Discarding
	Counters
	Resolving // is it countered
	Copying
	Tokens
	Mana
	ManaValue
	Cost
	Size
	Types
	Colors
	Name
	Nature  // all that it is
	Keyword // does it have the one that is the query's word
	Abilities
	Control
	Tapping
	Attacking
	Blocking
	Winning
	Order
	Targeting
	Fate       // all that becomes of it, or with no subject all that happens
	Attachment // what is it on
	Pairing
	ManaAbility // is it one
	Assigning   // how may combat damage be divided
	Turns       // is a phase or turn added or skipped
	Action      // is the query's word done to it, as with "transform"
	Chooser     // who decides
	Moment      // when is it done
	Options     // what can be chosen
	Prevention  // is the damage prevented
	HandLimit
	ZoneCount // how many cards has a player in the zone that is the query's word
	Devotion
	Applying // does one card affect another
	Sickness // has it summoning sickness
	Ownership
	WhoseTurn
	ItemControl // who controls a spell or ability
)

// matterWords has the words that show a matter wherever they stand.
var matterWords = [...]wordSet{
	Permission:  setOf("can cant could able allow let legal legally illegal possible"),
	Obligation:  setOf("must forced mandatory optional required"),
	Triggering:  setOf("trigger proc"),
	Survival:    setOf("die dying dead alive survive kill live destroy save safe sacrifice sac keep stay remain stick"),
	Whereabouts: setOf("return back exile graveyard yard shuffle hand library bounce where zone battlefield"),
	Damage:      setOf("damage deal dealt take hit prevent trample"),
	Life:        setOf("life drain"),
	Drawing:     setOf("draw drawn"),
	Discarding:  setOf("discard"),
	Counters:    setOf("loyalty poison energy"),
	Resolving:   setOf("countered fizzle resolve"),
	Copying:     setOf("copy copied copies"),
	Tokens:      setOf("token create"),
	Mana:        setOf("mana produce"),
	ManaValue:   setOf("cmc"),
	Devotion:    setOf("devotion"),
	Cost:        setOf("cost pay tax reduce cheaper discount free"),
	Size:        setOf("power toughness big bigger large size bonus pump boost buff"),
	Types:       setOf("type subtype supertype legendary basic nonbasic"),
	Applying:    setOf("affect apply applies"),
	Sickness:    setOf("sickness sick"),
	Ownership:   setOf("owns"),
	Colors:      setOf("color colour colorless"),
	Nature:      setOf("characteristic"),
	Control:     setOf("control controller steal"),
	Tapping:     setOf("tapped untap untapped"),
	Attacking:   setOf("attack combat swing"),
	Blocking:    setOf("block unblocked"),
	Winning:     setOf("win won"),
	Order:       setOf("order first before"),
	Attachment:  setOf("attach enchant equip"),
	Pairing:     setOf("pair pairing"),
	Assigning:   setOf("assign"),
	Turns:       setOf("skip"),
	Action:      setOf("transform mill search regenerate meld fight explore connive scry surveil proliferate"),
}

var keywords = setOf("flying trample haste vigilance deathtouch lifelink hexproof shroud indestructible menace reach " +
	"defender infect strike")

// matterAt is the matter that the word at i shows, if any.
func (q *Question) matterAt(i int) Matter {
	key, before, after := q.key(i), q.key(i-1), q.key(i+1)
	near := " " + q.phrase(max(i-4, 0), i) + " "
	follows := func(words string) bool {
		for word := range strings.FieldsSeq(words) {
			if strings.Contains(near, " "+word+" ") {
				return true
			}
		}
		return false
	}
	switch {
	case setOf("happen happens interact interacts result outcome").has(key), key == "what" && setOf("if about").has(after):
		return Fate
	case setOf("additional extra another").has(key) && setOf("combat turn phase main upkeep").has(after):
		return Turns
	case setOf("choose chooses decide decides pick picks").has(key) && (follows("who") || q.asksWhichPlayer(i)),
		setOf("choice decision").has(key) && follows("whose who"):
		return Chooser
	case setOf("option options choices targets").has(key) && follows("what which") && follows("are legal possible"):
		return Options
	case setOf("control controls controller").has(key) && q.saysSoon(i, "ability trigger spell") && !follows("gain gains take"):
		return ItemControl
	case key == "size" && before == "hand" && q.key(i-2) != "to":
		return HandLimit
	case setOf("card cards").has(key) && follows("many") && q.saysLater(i, "hand graveyard library") && q.asksHolding(i):
		return 0
	case setOf("hand graveyard library").has(key) && q.saysEarlier(i, "many") && follows("in") && q.asksHolding(q.sentenceStart(i)):
		return ZoneCount
	case key == "stack" && follows("use uses"):
		return ManaAbility
	case key == "mana" && follows("much") && q.saysLater(i, "pay cost spend"), key == "copy" && before == "the":
		return 0
	case key == "damage" && q.saysLater(i, "prevented") && !follows("much"), key == "cards" && before == "target":
		return 0
	case setOf("take takes").has(key) && q.saysSoon(i, "turn") && !q.saysSoon(i, "damage"), key == "turn" && before == "whose":
		return WhoseTurn
	case setOf("get gets have").has(key) && after == "a" && setOf("step phase").has(q.key(i+3)):
		return Turns
	case setOf("get gets make makes").has(key) && q.asksForTokens(i):
		return Tokens
	case key == "count" && before == "storm":
		return Copying
	case setOf("fall falls").has(key) && after == "off":
		return Attachment
	case setOf("ability abilities keywords").has(key) && setOf("what which").has(before) && q.saysLater(i, "have has"):
		return Abilities
	case setOf("resolve resolves").has(key) && setOf("first before").has(after) && !q.saysEarlier(i, "after"):
		return Order
	case key == "shuffle" && q.saysSoon(i, "library") && !q.saysSoon(i, "into"):
		return Action
	case key == "library" && follows("shuffle"), key == "pay" && follows("how") && q.saysEarlier(i, "life"):
		return 0
	case q.isPredicate(i) && setOf("white blue black red green").has(key):
		return Colors
	case q.isPredicate(i) && q.words[i].stressed() && (before == "a" || before == "an"):
		return Types
	case key == "prevented", setOf("prevent prevents").has(key) && q.saysSoon(i, "damage"):
		return Prevention
	case key == "when" && q.asksWhen(i):
		return Moment
	case setOf("phase phases").has(key) && setOf("in out").has(after):
		return Action
	case setOf("resolves resolved resolving").has(key) && !setOf("which what").has(before):
		return 0 // it only says when
	case setOf("type types color colors").has(key) && strings.Contains(q.phrase(i, min(i+4, len(q.words))), "of mana"),
		setOf("type types").has(key) && follows("produced"), key == "created" && follows("copies"), key == "enchanted" && after == "by",
		setOf("attacking blocking").has(key) && nouns.hasForm(after):
		return 0
	case key == "triggered" && strings.HasPrefix(after, "abilit") && !q.saysLater(i+1, "trigger happen"),
		setOf("trigger triggers").has(key) && setOf("resolves resolved has have").has(after):
		return 0 // it only names the ability
	case key == "mana" && strings.HasPrefix(after, "abilit"):
		return ManaAbility
	case key == "protection" && follows("have has gain gains get gets"):
		return Keyword
	case setOf("color colors").has(key) && q.saysLater(i, "protection"), setOf("allowing letting").has(key),
		matterWords[Whereabouts].has(key) && (before == "from" || q.key(i-2) == "from" || before == "exile"):
		return 0
	case key == "hand" && after == "size", key == "size" && before == "hand", key == "created" && before == "token":
		return 0
	case key == "for" && q.isSymbol(i+1) && follows("tap taps"):
		return Mana
	case setOf("step phase").has(after), setOf("step phase").has(q.key(i+2)) && after == "damage": // it only says when
		return 0
	case key == "work" && setOf("that this").has(before) && !follows("how"):
		return Permission
	case key == "to" && setOf("chance choice option get gets").has(before) && !follows("who"):
		return Permission
	case key == "to" && setOf("have has need").has(before):
		return Obligation
	case keywords.has(key) && follows("have has gain gains get gets lose loses keep be is still"):
		return Keyword
	case setOf("target targets").has(key) && !follows("can could to may a the its legal new"):
		return Targeting
	case key == "tap" && before == "to" && follows("have has") && !q.saysLater(i, "for mana"):
		return Tapping
	case key == "name":
		return Name
	case key == "like" && before == "look":
		return Nature
	case key == "loyalty" && strings.HasPrefix(after, "abilit"), key == "life" && before == "pay", key == "control" && before == "i":
		return 0
	case key == "off" && follows("go goes set sets"):
		return Triggering
	case key == "counter" || key == "counters":
		if strings.Contains(before, "/") || follows("many get gets put keep with what") && !setOf("to i it").has(before) ||
			setOf("a the its any").has(before) {
			return Counters
		}
		return Resolving
	case key == "value" && before == "mana", key == "cost" && q.key(i-2) == "converted":
		return ManaValue
	case key == "mana" && (after == "value" || after == "cost"), key == "combat" && after == "damage", key == "first" && after == "strike":
		return 0
	case key == "for" && setOf("tap taps").has(before):
		return Mana
	case setOf("lose loses").has(key) && asideWords.has(after):
		return Winning
	case setOf("lose loses gain gains").has(key) && isDigits(after) && q.key(i+2) == "or":
		return Life
	case setOf("lose loses").has(key) && q.saysEarlier(i, "much"):
		if q.saysEarlier(i, "life") {
			return 0
		}
		return Life
	case setOf("lose loses").has(key) && (after == "the" && q.key(i+2) == "game" || i+1 == len(q.words) || q.words[i+1].before != 0):
		return Winning
	case setOf("card cards").has(key) && follows("many get gets") && after != "back" && !q.saysLater(i, "exile discard mill reveal look"):
		return Drawing
	case strings.Contains(key, "/") && !strings.HasPrefix(after, "counter") && follows("be is get gets become still"):
		return Size
	case setOf("ability abilities").has(key) && follows("have has gain lose keep"):
		return Abilities
	case setOf("creature land artifact enchantment").hasForm(key) && (before == "a" || before == "an") &&
		(follows("still become becomes be") || q.key(q.sentenceStart(i)) == "is"):
		return Types
	case key == "token" && (before == "the" || ownerCues.has(before)) && !follows("get create"):
		return 0 // it is a subject
	}
	for matter, words := range matterWords {
		if words.hasForm(key) {
			return Matter(matter)
		}
	}
	return 0
}

// asksWhen reports whether the word at i is a "when" that asks, and does not just suppose.
func (q *Question) asksWhen(i int) bool {
	return q.key(i) == "when" && setOf("does do did will would can is").has(q.key(i+1))
}

// isSymbol reports whether the word at i stands in braces, as mana does.
func (q *Question) isSymbol(i int) bool {
	return i < len(q.words) && strings.HasSuffix(q.text[:q.words[i].start], "{")
}

// saysLater reports whether the sentence of the word at i goes on to have one of these.
func (q *Question) saysLater(i int, words string) bool {
	for i++; i < len(q.words) && q.words[i].before != '.'; i++ {
		if setOf(words).hasForm(q.key(i)) {
			return true
		}
	}
	return false
}

// asksForTokens reports whether what the verb at i gets is a type with a capital: "Do I get a Spirit?", "How many Zombies do I get?".
func (q *Question) asksForTokens(i int) bool {
	if start := q.sentenceStart(i); q.key(start+1) == "many" && start+2 < i {
		return q.words[start+2].stressed()
	}
	return setOf("a an").has(q.key(i+1)) && i+3 == len(q.words) && q.words[i+2].stressed()
}

// asksHolding reports whether the rest of a sentence asks how many cards are somewhere, and not how many go there.
func (q *Question) asksHolding(i int) bool {
	return q.saysLater(i, "have has be are end left") && !q.saysLater(i, "put exiled milled discarded drawn revealed counters")
}

// isPredicate reports whether the word at i ends a question of what something is: "Is it still a Goblin?".
func (q *Question) isPredicate(i int) bool {
	last := i+1 == len(q.words) || q.words[i+1].before == '.' || setOf("now too anymore or").has(q.key(i+1))
	return last && (setOf("is are").has(q.key(q.sentenceStart(i))) || q.saysEarlier(i, "be become considered")) && !q.saysEarlier(i, "target")
}

// saysSoon is saysLater for the next few words.
func (q *Question) saysSoon(i int, words string) bool {
	const few = 5
	for at := i + 1; at <= i+few && at < len(q.words) && q.words[at].before != '.' && !asideWords.has(q.key(at)); at++ {
		if setOf(words).hasForm(q.key(at)) {
			return true
		}
	}
	return false
}

// saysEarlier reports whether the sentence of the word at i has had one of these.
func (q *Question) saysEarlier(i int, words string) bool {
	return slices.ContainsFunc(q.words[q.sentenceStart(i):i], func(w word) bool { return setOf(words).has(w.key) })
}

// asksWhichPlayer reports whether the verb at i has its player in question: "Which player chooses?", "Do I choose, or does he?".
func (q *Question) asksWhichPlayer(i int) bool {
	if q.key(i-2) == "which" && q.key(i-1) == "player" {
		return true
	}
	for at := i + 1; at < len(q.words) && q.words[at].before != '.'; at++ {
		if q.key(at) == "or" && (setOf("do does").has(q.key(at+1)) || q.key(at+2) == "opponent" && at+3 == len(q.words)) {
			return true
		}
	}
	return false
}

// isQuoted reports whether the word at i stands within quotation marks.
func (q *Question) isQuoted(i int) bool {
	before := q.text[:q.words[i].start]
	return strings.Count(before, `"`)%2 == 1 || strings.Count(before, "“") > strings.Count(before, "”")
}

// asksWhatItIs reports whether the word at i opens a question that has nothing but a name: "What is the Bear now?".
func (q *Question) asksWhatItIs(i int, mentions [][]int) bool {
	if q.key(i) != "what" || !setOf("is are").has(q.key(i+1)) {
		return false
	}
	named := false
	for i += 2; i < len(q.words) && q.words[i].before != '.' && !clauseWords.has(q.key(i)); i++ {
		if mentions[i] == nil && !setOf("the my their it now and exactly really").has(q.key(i)) {
			return false
		}
		named = named || mentions[i] != nil || q.key(i) == "it"
	}
	return named
}

func isDigits(key string) bool { return key != "" && strings.Trim(key, "0123456789") == "" }
