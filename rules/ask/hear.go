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

// hearWord takes in a word that names no object, and reports whether it made a difference to the steps.
func (l *listener) hearWord(i int) bool {
	return l.hearPlayer(i) || l.hearNumber(i) || l.hearTime(i) || l.hearResponse(i) || l.hearPronoun(i) || l.hearVerb(i)
}

func (l *listener) hearPlayer(i int) bool {
	key, next := l.key(i), l.key(i+1)
	acts := castWords.hasForm(next) || haveWords.has(next) || useWords.hasForm(next) || responseWords.has(next) || next == "blocks"
	switch {
	case key == "me" && l.acted != nil && (l.acted.verb == scenario.Attacks || l.aiming != nil && !l.acted.friendly()):
		for _, a := range l.actions {
			if a == l.acted || a.verb == scenario.Attacks {
				a.thing.owner = opponent
			}
		}
		l.verb = ""
		return l.aiming.aim(target{player: asker})
	case key == "me" || key == "myself":
		return l.aiming.aim(target{player: asker})
	case (key == "opponent" || key == "face") && !acts && l.key(i-2) != "and" && l.aiming.aim(target{player: opponent}):
		return true
	case key == "opponents" && l.key(i+3) == "is" && l.key(i+1) == "only":
		l.subject, l.verb = opponent, "have"
	case key == "opponent" && l.verb == "hit" && !acts:
		l.aimedAt = append(l.aimedAt, target{player: opponent})
	case l.words[i].person != "" && !l.words[i].possessive && setOf("targeting at on enchanting").has(l.key(i-1)):
		l.subject = l.words[i].person // for "who is at 2 life"
		return l.aiming.aim(target{player: l.words[i].person})
	case l.words[i].possessive, l.words[i].person != "" && setOf("by from to attacks attack").has(l.key(i-1)):
	case key == "player" && setOf("defending attacking").has(l.key(i-1)):
		if at := slices.IndexFunc(l.actions, func(a *action) bool { return a.verb == scenario.Attacks }); at >= 0 {
			l.subject, l.verb = l.actions[at].actor(), ""
			if l.key(i-1) == "defending" {
				l.subject = other(l.subject)
			}
		}
	case l.words[i].person != "":
		l.subject, l.verb, l.aiming, l.topic = l.words[i].person, "", nil, nil
	case setOf("they he she").has(key) && l.namesPeople():
	case askerWords.has(key):
		l.subject, l.verb, l.aiming, l.topic = asker, "", nil, nil
	case opponentWords.has(key):
		l.subject, l.verb, l.aiming, l.topic = opponent, "", nil, nil
	}
	return false
}

func (l *listener) hearPronoun(i int) bool {
	key := l.key(i)
	if twinned := l.latest(func(t *thing) bool { return t.twin != nil }); twinned != nil && setOf("theirs mine his hers").has(key) &&
		l.verb == blockingWith {
		l.hearThing(i, twinned.heldBy(l.subject))
		return true
	}
	noun := creatureWords.has(key) && !l.used[i] && (setOf("that the this").has(l.key(i-1)) || l.key(i-2) == "the")
	if !setOf("it him her them itself").has(key) && !noun {
		return false
	}
	anything := l.latest(func(t *thing) bool { return !t.isSpell() })
	if noun || setOf("attack block kill").has(l.verb) || l.verb == blockingWith || attackWords.hasForm(l.key(i+1)) ||
		deathWords.has(l.key(i+1)) {
		fits := func(t *thing) bool { return t.fights() && (t.copies == 1 || key == "them") || noun && l.isAimedAt(t) }
		anything = cmp.Or(l.latest(fits), anything)
	}
	if l.verb == "hit" && l.key(l.verbAt) != "target" && len(l.actions) > 0 && setOf("counter counters copy copies").has(l.key(l.verbAt)) {
		anything = l.actions[len(l.actions)-1].thing
	}
	switch {
	case key == "itself":
		if a := l.acted; a != nil && a.verb == scenario.Activates && len(a.targets) == 0 && len(a.need.phrases) > 0 {
			a.targets = []target{{thing: a.thing}}
		}
		return false
	case l.aiming != nil && key == "them" && l.aiming.need.several && !l.aiming.need.player():
		for _, t := range l.recent {
			l.aimAt(l.aiming, t)
		}
		return true
	case l.aiming != nil && len(l.aiming.targets) == 0:
		if key == "them" && l.aiming.aim(target{player: other(l.aiming.actor())}) {
			return true
		}
		return l.latest(func(t *thing) bool { return (t.copies == 1 || key == "them") && l.aimAt(l.aiming, t) }) != nil ||
			l.aiming.aim(target{player: opponent})
	case (l.verb == "cast" || l.verb == "use") && len(l.recent) > 0:
		anything = l.recent[len(l.recent)-1]
	case anything == nil || l.verb == "have":
		return false
	}
	if l.verb != "" {
		l.hearThing(i, anything)
		return true
	}
	l.topic, l.pronoun = anything, true
	return false
}

// hearTime takes in words that move the game on: "during my next upkeep", "at end of turn".
func (l *listener) hearTime(i int) bool {
	key, before := l.key(i), l.key(i-1)
	switch {
	case key == "upkeep" && (before == "next" || l.ownerAt(i) != "" && before != "cumulative"):
		l.pass(scenario.NextUpkeep, cmp.Or(l.ownerAt(i), l.subject))
	case key == "turn" && before == "next" && len(l.actions) > 0 && l.key(i-3) != "until":
		l.pass(scenario.NextTurn, l.ownerAt(i))
	case key == "turn" && l.ownerAt(i) != "" && len(l.actions) <= 1 && setOf("on during its").has(l.key(i-2)),
		key == "turn" && before == "opponents":
		l.active = l.ownerAt(i)
	case key == "cleanup" || key == "up" && before == "clean":
		l.pass(scenario.NextTurn, "")
	case key == "step" && before == "end", key == "turn" && strings.Contains(l.phrase(max(i-3, 0), i), "end of") &&
		!strings.Contains(l.phrase(max(i-5, 0), i), "until"):
		l.pass(scenario.GoToEndStep, "")
	default:
		return false
	}
	return true
}

func (l *listener) hearResponse(i int) bool {
	key := l.key(i)
	switch {
	case key == "resolves" && (l.key(i-2) == "before" || l.key(i-3) == "before" && l.words[i-1].card != nil) && l.acted == nil,
		key == "stack" && l.key(i-2) == "on" && setOf("is still").has(l.key(i-3)) && len(l.actions) > 0,
		key == "answer" && l.key(i+1) == "with", key == "priority" && strings.HasPrefix(l.key(i-1), "hold"):
		l.responding = true
	case !responseWords.has(key):
		return false
	case key == "response" && l.acted != nil:
		l.acted.response = true
		l.aiming = nil
		if l.key(i+1) == "to" {
			l.answered = l.acted
		}
	default:
		l.responding = true
	}
	return true
}

func (l *listener) hearNumber(i int) bool {
	w := l.words[i]
	n, isNumber := w.number()
	before, after := l.key(i-1), l.key(i+1)
	latest := l.latest(func(*thing) bool { return true })
	switch {
	case (w.key[0] == '+' || w.key[0] == '-') && !strings.Contains(w.key, "/"):
		walker := l.latest(func(t *thing) bool { return t.is(card.Planeswalker) })
		l.verb = "use"
		if walker != nil && (i+1 == len(l.words) || l.words[i+1].card == nil) {
			if l.acted == nil || l.acted.thing != walker || l.acted.verb != scenario.Activates {
				l.use(i, walker)
			}
			l.verb = ""
		}
		return true
	case strings.HasPrefix(after, "counter") && l.topic != nil && !l.asking && !isNumber && !grammarWords.has(w.key):
		count, counted := l.numberAt(i - 1)
		if !counted {
			count = 1
		}
		if !setOf("with has have").has(l.key(i-2)) && !setOf("with has have").has(before) {
			return false
		}
		l.topic.counters, l.used[i-1] = append(l.topic.counters, counters{card.Counter(w.key), count}), true
		return true
	case w.size() && latest != nil && latest.standIn && l.pronoun && l.key(i-2) == "is":
		latest.face.Power, latest.face.Toughness, _ = strings.Cut(w.key, "/")
		latest.named()
		return true
	case !isNumber:
		return false
	case after == "loyalty" && l.topic != nil && l.key(i+2) != "counters" && l.key(i+2) != "counter" && setOf("with has at on").has(before):
		l.topic.counters = append(l.topic.counters, counters{card.Loyalty, n})
		return true
	case latest != nil && strings.Contains(latest.face.Cost.String(), "{X}") && setOf("x for on equal equals").has(before) && after != "life":
		latest.clauses.X, latest.clauses.HasX = n, true
		return true
	case (before == "at" || before == "on") && (after == "life" || setOf("i im we is am are both theyre hes").has(l.key(i-2))),
		after == "life" && haveWords.has(before):
		l.life[l.subject] = n
		if l.key(i-2) == "both" {
			l.life[asker], l.life[opponent] = n, n
		}
		return true
	}
	return false
}

func (l *listener) hearVerb(i int) bool {
	key, passive := l.key(i), linkWords.has(l.key(i-1))
	noun := setOf("in into the a an my their of first").has(l.key(i - 1))
	for _, stem := range catalog.Stems(key) {
		if manner := manners[stem]; manner != 0 && l.acted != nil && l.acted.verb == scenario.Casts && l.key(i-1) == "with" {
			l.acted.thing.clauses.How |= manner
			return true
		}
		l.manner |= manners[stem]
	}
	switch {
	case setOf("copy copies copying").has(key) && l.latest((*thing).entersAsCopy) != nil:
		if copier := l.latest((*thing).entersAsCopy); copier.copying == nil {
			l.copier = copier
		}
	case setOf("gain gains").has(key) && (l.key(i+1) == "life" || l.key(i+2) == "life" || l.counted(i+2) && l.key(i+1) != "a") && !l.asking &&
		!l.denied(i):
		amount, _ := l.numberAt(i + 1)
		l.supposed = &action{verb: scenario.Applies, player: l.subject, thing: nothing(), text: fmt.Sprintf("You gain %d life.", max(amount, 1))}
	case key == "card" && l.key(i-1) == "a" && l.key(i-2) == "draw" && !l.asking && !l.denied(i):
		l.supposed = &action{verb: scenario.Applies, player: l.subject, thing: nothing(), text: "Draw a card."}
	case key == "and" && l.aiming != nil && !l.aiming.need.several:
		next := l.key(i + 1)
		if len(l.aiming.targets) > 0 || !hitWords.hasForm(next) && !killWords.hasForm(next) && !strings.HasPrefix(next, "take") {
			l.aiming = nil
		}
	case setOf("sacrificing discarding exiling tapping").has(key) && l.acted != nil && !strings.Contains(l.acted.thing.face.Text, "arget") &&
		key != "discarding":
		l.verb = "pay"
	case key == "by" && l.key(i-1) == "attacked":
		l.subject, l.verb = other(l.subject), "attack"
	case key == "control" && l.key(i+1) == "of":
		l.verb = "hit"
	case key == "with" && l.attacker != nil, key == "with" && l.verb == "block", key == "by" && l.key(i-1) == "blocked":
		l.verb = blockingWith
	case (key == "with" || key == "using") && len(l.aimedAt) > 0:
		l.verb, l.aiming = "use", nil
	case key == "with" && l.key(i-1) == "along":
	case key == "with" && (l.key(i-1) == "" || l.words[i].before == '.' || l.key(i+1) == "both"):
		l.verb, l.aiming = "have", nil
	case key == "with" && (responseWords.has(l.key(i-1)) || l.key(i-1) == "answer"):
		l.verb = "cast"
	case key == "unblocked" && l.topic == nil || key == "unblocked" && l.key(i-1) == "an":
		l.verb = "attack"
		if l.key(i-2) == "take" {
			l.subject = other(l.subject)
		}
	case key == "with" && l.verb != "attack":
		l.verb, l.aiming = "", nil
	case noun && !strings.HasSuffix(key, "ed"):
	case haveWords.has(key) && (l.key(i+1) == "to" || strings.HasSuffix(l.key(i+1), "ed") && l.key(i+1) != "tapped" || l.key(i+1) == "it"):
	case haveWords.has(key) && key != "own":
		l.verb, l.aiming = "have", nil
	case l.topic != nil && l.hearPredicate(i, passive):
		return true
	case strings.HasPrefix(key, "resolv") && l.key(i-1) != "i" && (key != "resolves" || l.words[max(i-1, 0)].person == ""):
	case castWords.hasForm(key):
		l.verb, l.aiming = "cast", nil
	case l.aiming != nil && len(l.aiming.targets) == 0 && l.key(i-1) == "to" && !setOf("attack block sacrifice pay").has(key):
	case key == "tap" || key == "taps":
		l.verb, l.aiming = "tap", nil
	case setOf("equip equips").has(key) && l.meansFollow(i+2):
		l.verb, l.aiming = "hit", nil
	case useWords.hasForm(key) && !passive && key != "equipped" && key != "crewed" && key != "animated":
		l.verb, l.aiming = "use", nil
	case key == "sac" || key == "sacs" || setOf("sacrifice").hasForm(key):
		l.verb, l.aiming = "sacrifice", nil
	case setOf("discard").hasForm(key):
		l.verb, l.aiming = "discard", nil
	case key == "attacking" && l.ownerAt(i) != "", l.denied(i), l.key(i-1) == "no":
	case attackWords.hasForm(key) || key == "attackers" && strings.HasPrefix(l.key(i-1), "declare"):
		l.verb, l.aiming = "attack", nil
	case setOf("block").hasForm(key):
		l.verb, l.aiming = "block", nil
	case killWords.hasForm(key) && l.aiming == nil:
		l.verb = "kill"
	case strings.HasPrefix(key, "counter") && !setOf("i they he she to and opponent").has(l.key(i-1)) && l.words[max(i-1, 0)].person == "":
	case hitWords.hasForm(key) && (l.aiming == nil || len(l.aiming.targets) > 0 && !l.aiming.need.several):
		l.verb, l.aiming = "hit", nil
	case key == "put" || key == "puts":
		l.verb = "put"
	}
	return false
}

// denied reports whether one of the few words before i is a "not".
func (l *listener) denied(i int) bool {
	return slices.ContainsFunc(l.words[max(i-3, 0):i], func(w word) bool { return setOf("cant cannot dont doesnt wont not").has(w.key) })
}

// tellsOrder reports whether the words from i on are "entered the battlefield in that order", or the like.
func (l *listener) tellsOrder(i int) bool {
	return strings.Contains(l.phrase(i, min(i+6, len(l.words))), "in that order")
}

// hearPredicate takes in a verb whose subject is the thing just named: "Ilharg attacks".
func (l *listener) hearPredicate(i int, passive bool) bool {
	t, key := l.topic, l.key(i)
	if l.key(i-1) == "and" || l.key(i-2) == "and" && passive {
		t = cmp.Or(l.first, t)
		if key == "attack" || key == "block" { // it is the player who does
			return false
		}
	}
	switch {
	case key == "blocked" && passive, key == "unblocked":
		l.attack(t, t.player())
		l.attacker = t
	case key == "attacking" && !passive:
		return false
	case attackWords.hasForm(key) && l.acted == nil || attackWords.hasForm(key) && l.acted.thing != t && key != "attack":
		if l.first != nil && l.first.fights() && l.first.player() == t.player() && l.verb != "have" {
			l.attack(l.first, t.player())
		}
		l.attack(t, t.player())
	case key == "blocks" || key == "block" && l.asking:
		l.subject, l.verb = t.player(), "block"
		if l.block(t) {
			l.verb = ""
		}
	case enterWords.has(key) && l.key(i-1) != "that" && t.arrival == nil && !t.isSpell() && !t.present && !l.tellsOrder(i) &&
		!(l.pronoun && len(l.actions) > 0) && !t.token:
		l.cast(t, t.player())
	case deathWords.has(key) && !l.asking && l.key(i-2) != "before":
		l.destroy(t)
	case key == "tapped" && passive && !l.asking:
		t.tapped = true
	default:
		return false
	}
	return true
}
