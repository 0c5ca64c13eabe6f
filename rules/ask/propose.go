package ask

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

// Propose guesses who has each card and what was done with it.
func (q *Question) Propose() Proposal {
	l := q.listen()
	l.supposeEvent()
	l.giveAsTold()
	for _, t := range slices.Clone(l.things) {
		l.completeThing(t)
	}
	for i := 0; i < len(l.actions); i++ { // one may call for another
		l.complete(l.actions[i])
	}
	l.giveAsTold()
	l.inferResponses()
	p := Proposal{Scenario: l.scenario(), Players: map[*Found]string{}, Assumed: l.assumed, Unused: l.unused()}
	for found, t := range l.byCard {
		p.Players[found] = t.player()
	}
	return p
}

// giveAsTold puts the judge's word on who has a card above any guess.
func (l *listener) giveAsTold() {
	for found, t := range l.byCard {
		t.owner = cmp.Or(found.Player, t.owner)
	}
}

// supposeEvent makes something happen if no card is played: what the question supposes, or else the entering of the last card that
// does something as it enters, or the step that a card waits for.
func (l *listener) supposeEvent() {
	if l.supposed != nil && len(l.actions) == 0 {
		l.actions = append(l.actions, l.supposed)
	}
	enters := func(t *thing) bool {
		triggers := slices.ContainsFunc(t.abilities, triggersOnEntering)
		return t.zone == 0 && t.host == nil && !t.present && (triggers || strings.Contains(t.face.Text, "enters with") || t.entersAsCopy())
	}
	if t := l.latest(enters); t != nil && len(l.actions) == 0 && len(l.things) > 1 {
		l.clause = clause{}
		l.cast(t, t.player())
	}
	if len(l.actions) > 0 || !l.gist.Asks(Permission) && !l.gist.Asks(Triggering) && !strings.Contains(l.text, "upkeep") {
		return
	}
	for _, t := range l.things {
		switch text := strings.ToLower(t.face.Text); {
		case len(l.actions) > 0 || t.zone != 0:
		case strings.Contains(text, "beginning of your upkeep") || strings.Contains(text, "cumulative upkeep"):
			l.pass(scenario.NextUpkeep, t.player())
		case strings.Contains(text, "beginning of combat"):
			l.pass(scenario.GoToCombat, "")
		case strings.Contains(text, "beginning of your end step"):
			l.pass(scenario.GoToEndStep, "")
		}
	}
}

// completeThing gives a thing the host, original or way of being sacrificed that the question takes for granted.
func (l *listener) completeThing(t *thing) {
	l.clause = clause{}
	others := func(such func(*thing) bool) []*thing {
		return slices.DeleteFunc(slices.Clone(l.things), func(other *thing) bool { return other == t || other.zone != 0 || !such(other) })
	}
	switch need := t.spellNeed(); {
	case t.sacrifice != nil:
		l.sacrifice(t)
	case t.entersAsCopy() && t.copying == nil:
		if originals := others(func(other *thing) bool { return other.is(card.Creature) }); len(originals) == 1 {
			t.copying = originals[0]
		}
	case t.face.Subtypes.Has(card.Aura) && t.arrival == nil && t.host == nil && t.zone == 0:
		if hosts := others(need.permanent); len(hosts) > 0 {
			t.host = hosts[0]
		} else if need.mentions("creature") {
			t.host = l.anyCreature(t.player())
		}
	}
}

// sacrifice has a permanent pay for a spell or ability that takes a sacrifice, or else for a spell that stands in.
func (l *listener) sacrifice(t *thing) {
	takesOne := func(text string) bool { return strings.Contains(strings.ToLower(text), "sacrifice a") }
	for _, a := range l.actions {
		if a.thing != t && a.paying == nil && (a.verb == scenario.Casts && a.thing.isSpell() || a.verb == scenario.Activates) &&
			takesOne(a.thing.face.Text) {
			l.actions = slices.DeleteFunc(l.actions, func(other *action) bool { return other == t.sacrifice })
			a.paying = t
			return
		}
	}
	for _, outlet := range l.things {
		if at := slices.IndexFunc(outlet.activated(), func(a *ability.Ability) bool { return takesOne(a.Text) }); at >= 0 {
			outlet.owner = t.player()
			paid := l.activate(outlet, at)
			paid.paying, paid.response = t, t.sacrifice.response
			*t.sacrifice, l.actions = *paid, l.actions[:len(l.actions)-1]
			return
		}
	}
	l.assume("The question doesn't say what " + t.name + " is sacrificed to, so a spell stands in.")
}

// inferResponses takes an instant or ability as a response if it comes just after an opponent's spell aimed at the same permanent.
func (l *listener) inferResponses() {
	if slices.ContainsFunc(l.words, func(w word) bool { return setOf("after then later resolves").has(w.key) }) {
		return
	}
	for i, a := range l.actions[min(1, len(l.actions)):] {
		earlier := l.actions[i]
		meets := slices.ContainsFunc(earlier.targets, func(t target) bool {
			return t.thing != nil && (t.thing == a.thing || t.thing == a.paying || slices.Contains(a.targets, t))
		})
		harms := !earlier.friendly() && earlier.thing.isSpell()
		a.response = a.response || a.verb != scenario.Applies && meets && harms && earlier.actor() != a.actor()
	}
}

// complete gives an action the target that the question takes for granted, if only one would do.
func (l *listener) complete(a *action) {
	l.clause = clause{}
	l.chooseModes(a)
	if len(a.targets) == 0 && len(a.need.phrases) > 0 {
		l.findTarget(a)
	}
	for _, t := range a.targets {
		if t.thing != nil && t.thing.animated("creature") && len(a.need.phrases) == 1 && strings.HasSuffix(a.need.phrases[0], " creature") &&
			!strings.Contains(a.need.phrases[0], " or ") && l.animate(t.thing) {
			a.after = l.actionBy(t.thing, scenario.Activates)
		} else if t.thing != nil && a.need.ability() && t.thing.arrival == nil && len(t.thing.activated()) > 0 {
			a.after = l.actionOf(t.thing, other(a.actor()))
		} else if t.thing != nil && a.need.spell() && !a.need.permanent(t.thing) && t.thing.zone == 0 {
			a.after = l.cast(t.thing, cmp.Or(t.thing.owner, other(a.actor())))
		} else if t.thing != nil && t.thing.arrival != nil && a.after == nil && t.thing.zone == 0 {
			a.after = t.thing.arrival
		}
	}
}

func (l *listener) findTarget(a *action) {
	for _, earlier := range slices.Backward(l.actions[:slices.Index(l.actions, a)]) {
		if a.need.ability() && earlier.verb == scenario.Activates && a.aim(target{thing: earlier.thing}) {
			return
		}
	}
	if a.need.spell() {
		at := slices.Index(l.actions, a)
		candidates := slices.Concat(l.actions[at:], l.actions[:at])
		if a.need.mentions("permanent") { // it has other uses, so a later spell is no likelier
			candidates = l.actions[:at]
		}
		for _, earlier := range slices.Backward(candidates) {
			if earlier.verb == scenario.Casts && earlier.after != a && a.aim(target{thing: earlier.thing}) {
				if earlier.actor() == a.actor() && !strings.Contains(a.thing.face.Text, "Copy") {
					a.thing.owner = other(earlier.actor())
				}
				return
			}
		}
	}
	fitting := slices.DeleteFunc(slices.Clone(l.things), func(t *thing) bool {
		return t == a.thing || t == a.paying || (t.zone != 0 || !a.need.permanent(t)) && (t.zone != card.Graveyard || !a.need.buried(t))
	})
	for _, earlier := range l.actions[:slices.Index(l.actions, a)] {
		animates := strings.Contains(earlier.thing.face.Text, "becomes a") && len(earlier.targets) == 1 && earlier.targets[0].thing != nil
		if len(fitting) == 0 && animates && a.need.mentions("creature") {
			a.targets = earlier.targets
			return
		}
	}
	likely := slices.DeleteFunc(slices.Clone(fitting), func(t *thing) bool { return cmp.Or(t.owner, a.victim()) != a.victim() })
	if len(likely) > 1 {
		likely = slices.DeleteFunc(likely, func(t *thing) bool { return t.present && t.owner == "" || t.host != nil })
	}
	if len(likely) == 0 && len(fitting) == 1 && !a.need.player() && !a.need.byTrigger {
		likely = fitting
	}
	switch {
	case a.need.byTrigger && len(likely) != 1:
	case len(fitting) == 0 && a.need.mentions("creature card") && a.need.mentions("graveyard") && !a.need.mentions("up to"):
		a.aim(target{thing: l.anyCreature(a.actor())})
	case a.need.player() && (len(likely) != 1 || l.gist.Asks(Cost) || l.isAimedAt(likely[0]) && a.verb == scenario.Activates):
		a.aim(target{player: other(a.actor())})
	case len(likely) == 1:
		l.aimAt(a, likely[0])
	case len(fitting) == 0 && a.need.mentions("target land") && !a.need.mentions("card"):
		if land := l.anyLand(a.victim()); land != nil {
			a.aim(target{thing: land})
		}
	case len(fitting) == 0 && !a.need.mentions("up to") &&
		(a.need.spell() || a.need.mentions("target permanent") || a.need.mentions("creature") && !a.need.mentions("card")):
		a.aim(target{thing: l.anyCreature(a.victim())})
	}
}

// unused is each statement of the question that no step came from.
func (l *listener) unused() []string {
	var left []string
	for from := 0; from < len(l.words); {
		to := from + 1
		for to < len(l.words) && !l.opensClause(to) && !(l.key(to) == "and" && l.words[to].card == nil) {
			to++
		}
		first := l.key(from)
		if first == "and" {
			first = l.key(from + 1)
		}
		states := !askingWords.has(first) && (!l.words[from].asking || setOf("if when while after").has(first))
		if states && to-from > 2 && !slices.Contains(l.used[from:to], true) {
			left = append(left, l.typed(from, to))
		}
		from = to
	}
	return left
}
