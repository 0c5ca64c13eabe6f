package ask

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

// pass moves the game on to a later step or turn, which may be a certain player's.
func (l *listener) pass(verb scenario.Verb, player string) {
	if !slices.ContainsFunc(l.actions, func(a *action) bool { return a.verb == verb }) {
		l.actions = append(l.actions, &action{verb: verb, player: player, thing: nothing()})
	}
}

func (l *listener) add(a *action) *action {
	a.response, l.responding = l.responding, false
	l.actions, l.acted = append(l.actions, a), a
	return a
}

func (l *listener) cast(t *thing, player string) *action {
	l.verb = ""
	if t.arrival != nil {
		return t.arrival
	}
	t.owner, t.clauses.How, t.present = player, t.clauses.How|l.manner, false
	t.arrival = l.add(&action{verb: scenario.Casts, thing: t, need: t.spellNeed()})
	if t.is(card.Land) {
		t.arrival.verb = scenario.Plays
	}
	l.startAiming(t.arrival)
	return t.arrival
}

func (l *listener) startAiming(a *action) {
	for _, earlier := range l.aimedAt {
		if earlier.thing == nil {
			a.aim(earlier)
		} else {
			l.aimAt(a, earlier.thing)
		}
	}
	l.aiming, l.aimedAt, l.manner = a, nil, 0
}

// actionOf is the latest action of a thing. If it has none, one is added, as the words take it for granted.
func (l *listener) actionOf(t *thing, player string) *action {
	for _, a := range slices.Backward(l.actions) {
		if a.thing == t {
			return a
		}
	}
	if t.owner != "" {
		player = t.owner
	}
	if abilities := t.activated(); len(abilities) > 0 && !t.isSpell() {
		t.owner = player
		return l.activate(t, 0)
	}
	return l.cast(t, player)
}

func (l *listener) attack(t *thing, player string) {
	if !t.is(card.Creature) && !l.animate(t) && !l.isAimedAt(t) || l.did(t, scenario.Attacks) {
		return
	}
	attack := l.add(&action{verb: scenario.Attacks, thing: t})
	for _, a := range l.actions {
		if strings.Contains(a.thing.face.Text, "ain control") && slices.Contains(a.targets, target{thing: t}) {
			attack.player = a.actor()
			return
		}
	}
	t.owner = cmp.Or(t.owner, player)
}

// animate has a permanent become a creature by its own ability, and reports whether it has one.
func (l *listener) animate(t *thing) bool {
	at := slices.IndexFunc(t.activated(), func(a *ability.Ability) bool {
		return strings.Contains(a.Text, "becomes a") || a.Keyword.Name == "crew"
	})
	if at >= 0 && !l.did(t, scenario.Activates) {
		l.activate(t, at)
	}
	return at >= 0
}

// beforehand does something that the present action takes as done: "my attacking Bears", "an animated Mutavault".
func (l *listener) beforehand(do func()) {
	present, aiming, responding, count := l.acted, l.aiming, l.responding, len(l.actions)
	l.responding = false
	do()
	if at := slices.Index(l.actions, present); at >= 0 && present == aiming {
		added := slices.Clone(l.actions[count:])
		l.actions = slices.Insert(l.actions[:count], at, added...)
	}
	l.acted, l.aiming, l.responding = present, aiming, responding
}

// aimAt makes a thing a target of an action if it fits. The first action to target a thing shows whose it likely is.
func (l *listener) aimAt(a *action, t *thing) bool {
	first := !l.isAimedAt(t)
	if a != nil && len(a.targets) == 0 && t.standIn && t.token && a.need.mentions("target artifact") {
		t.face.Types |= card.Artifact
	}
	fits := a.aim(target{thing: t})
	if fits && first {
		t.guess = a.victim()
	}
	return fits
}

func (l *listener) isAimedAt(t *thing) bool {
	return slices.ContainsFunc(l.actions, func(a *action) bool { return slices.Contains(a.targets, target{thing: t}) })
}

func (l *listener) did(t *thing, verb scenario.Verb) bool {
	return l.actionBy(t, verb) != nil
}

func (l *listener) actionBy(t *thing, verb scenario.Verb) *action {
	if at := slices.IndexFunc(l.actions, func(a *action) bool { return a.thing == t && a.verb == verb }); at >= 0 {
		return l.actions[at]
	}
	return nil
}

// block has a creature block the attacker that the clause is about, or else the last one.
func (l *listener) block(t *thing) bool {
	blocked := l.attacker
	for _, a := range slices.Backward(l.actions) {
		if blocked == nil && a.verb == scenario.Attacks && a.thing != t {
			blocked = a.thing
		}
	}
	if blocked == nil || !l.did(blocked, scenario.Attacks) || !t.is(card.Creature) || l.did(t, scenario.Blocks) || l.did(t, scenario.Attacks) {
		return false
	}
	t.owner = other(l.actionBy(blocked, scenario.Attacks).actor())
	l.add(&action{verb: scenario.Blocks, thing: t, blocked: blocked})
	return true
}

// applyTo has a player cast some text on a permanent.
func (l *listener) applyTo(t *thing, player, text string) {
	l.add(&action{verb: scenario.Applies, player: player, thing: t, text: text, targets: []target{{thing: t}}})
}

// discard stands in for whatever had a card discarded.
func (l *listener) discard(t *thing) {
	t.zone, t.owner, l.verb = card.Hand, cmp.Or(t.owner, l.subject), ""
	for _, a := range slices.Backward(l.actions) {
		cost, _, _ := strings.Cut(a.thing.face.Text, ":")
		switch {
		case a.actor() == t.owner && (strings.Contains(cost, "Discard a") || strings.Contains(cost, "this spell, discard")):
			a.paying = t
			return
		case a.thing.isSpell() && strings.Contains(a.thing.face.Text, "discard"):
			return
		}
	}
	l.add(&action{verb: scenario.Applies, player: t.owner, thing: t, text: "Discard a card."})
	l.assume("The question doesn't say why " + t.name + " is discarded, so a spell stands in.")
}

// canRespond reports whether an action can be taken with something on the stack.
func (a *action) canRespond() bool {
	if a.verb == scenario.Casts {
		return a.thing.is(card.Instant) || a.thing.hasFlash()
	}
	return a.verb == scenario.Applies || a.verb == scenario.Activates && !a.thing.is(card.Planeswalker)
}

// destroy stands in for whatever killed a permanent.
func (l *listener) destroy(t *thing) {
	fought := slices.ContainsFunc(l.actions, func(a *action) bool { return a.blocked != nil && (a.thing == t || a.blocked == t) })
	swept := slices.ContainsFunc(l.actions, func(a *action) bool {
		return a.thing.isSpell() &&
			(strings.Contains(a.thing.face.Text, " all creatures") || strings.Contains(a.thing.face.Text, "each creature"))
	})
	l.verb = ""
	if !t.isSpell() && !fought && !swept && !l.isAimedAt(t) && t.sacrifice == nil {
		l.applyTo(t, other(t.player()), "Destroy target permanent.")
		l.assume("The question doesn't say what kills " + t.name + ", so a spell that destroys it stands in.")
	}
}

// friendly reports whether the spell is one that a player aims at their own creature.
func (a *action) friendly() bool {
	text := a.thing.face.Text
	if a.thing.face.Subtypes.Has(card.Aura) {
		return !slices.ContainsFunc([]string{"can't", "loses", "gets -", "ontrol", "doesn't"}, func(cue string) bool {
			return strings.Contains(text, cue)
		})
	}
	return a.need.mentions("you control") || a.need.mentions("your graveyard") || strings.Contains(text, "+1/+1 counter") ||
		strings.Contains(text, "gets +") ||
		strings.Contains(text, " gains ") && !strings.Contains(text, "ain control")
}

// An action is one thing that a player did.
type action struct {
	verb     scenario.Verb
	player   string // empty where it follows from the thing's owner
	thing    *thing
	fragment string
	text     string
	need     need
	targets  []target
	blocked  *thing
	paying   *thing
	response bool
	after    *action // what must come before it
}

func (a *action) actor() string {
	return cmp.Or(a.player, a.thing.player())
}

// A target is a thing or a player.
type target struct {
	thing  *thing
	player string
}

// aim adds a target if the action has room for it and it fits.
func (a *action) aim(t target) bool {
	if a == nil || len(a.targets) > 0 && !a.need.several || t.thing == a.thing && t.thing != nil || slices.Contains(a.targets, t) {
		return false
	}
	fits := a.need.player()
	if t.thing != nil {
		fits = t.thing.zone == 0 && a.need.permanent(t.thing) || a.need.spell() && !t.thing.is(card.Land) && !t.thing.present ||
			a.need.ability() && !t.thing.isSpell()
		if !fits && a.need.buried(t.thing) {
			fits = true
			if t.thing.arrival == nil && !t.thing.present {
				t.thing.zone = card.Graveyard
			}
		}
	}
	if fits {
		a.targets = append(a.targets, t)
	}
	return fits
}

// victim is whose permanent the action is likely aimed at.
func (a *action) victim() string {
	if a.friendly() {
		return a.actor()
	}
	return other(a.actor())
}
