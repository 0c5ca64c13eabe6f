package ask

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

// ordered is the actions as they were told, but each after the one that it answers.
func (l *listener) ordered() []*action {
	var order, seen []*action
	var place func(*action)
	place = func(a *action) {
		if a == nil || slices.Contains(seen, a) {
			return
		}
		seen = append(seen, a)
		place(a.thing.arrival)
		place(a.after)
		if a.thing.copying != nil {
			place(a.thing.copying.arrival)
		}
		order = append(order, a)
	}
	for _, a := range l.actions {
		place(a)
	}
	return order
}

// A writer turns things and actions into steps.
type writer struct {
	*scenario.Scenario
	counts map[string]int // objects so far, by name
}

func (l *listener) scenario() *scenario.Scenario {
	w := writer{scenario.New(), map[string]int{}}
	actions := l.ordered()
	if cmp.Or(l.active, activePlayer(actions)) == opponent {
		slices.Reverse(w.Players)
	}
	if text := strings.Join(strings.Fields(strings.ToValidUTF8(l.text, "")), " "); len(l.things) > 0 {
		w.add(scenario.Step{Verb: scenario.Question, Text: text})
	}
	if slices.ContainsFunc(l.things, func(t *thing) bool { return t.leader }) {
		w.add(scenario.Step{Verb: scenario.FormatCommander})
	}
	for _, player := range slices.Sorted(maps.Keys(l.life)) {
		w.add(scenario.Step{Verb: scenario.SetLife, Player: player, Count: l.life[player]})
	}
	for _, attached := range []bool{false, true} {
		for _, t := range l.things {
			if (t.arrival == nil || t.zone&^card.Hand != 0) && attached == (t.host != nil && t.host.arrival == nil || t.copying != nil) {
				w.has(t)
			}
		}
	}
	fighting, active := false, w.Players[0]
	for i, a := range actions {
		if a.verb >= scenario.NextTurn {
			active, fighting = w.pass(a, active), false
			continue
		}
		a.response = a.response && a.canRespond() && i > 0 && actions[i-1].verb != scenario.Blocks
		for range a.times() {
			w.act(a)
		}
		fighting = fighting || a.verb == scenario.Attacks
	}
	if fighting {
		w.add(scenario.Step{Verb: scenario.CombatDamage})
	} else if len(actions) > 0 {
		w.add(scenario.Step{Verb: scenario.ResolveAll})
	}
	return w.Scenario
}

// times is how often an action is taken: "I cast two Giant Growths".
func (a *action) times() int {
	if a.verb == scenario.Casts && a.thing.zone == 0 {
		return a.thing.copies
	}
	return 1
}

// activePlayer is whose turn it must be: the attacker's, or else that of whoever first does what takes sorcery timing.
func activePlayer(actions []*action) string {
	if len(actions) > 0 && actions[0].verb == scenario.NextUpkeep {
		return other(cmp.Or(actions[0].player, asker))
	}
	if end := slices.IndexFunc(actions, func(a *action) bool { return a.verb == scenario.NextTurn }); end >= 0 {
		actions = actions[:end]
	}
	if i := slices.IndexFunc(actions, func(a *action) bool { return a.verb == scenario.Attacks }); i >= 0 {
		return actions[i].actor()
	}
	for _, a := range actions {
		sorcery := a.thing.arrival == a && !a.canRespond() && !a.response
		if sorcery || a.verb == scenario.Activates && a.thing.is(card.Planeswalker) {
			return a.actor()
		}
	}
	return asker
}

func (w writer) add(step scenario.Step) {
	w.LastID++
	step.ID = w.LastID
	w.Steps = append(w.Steps, step)
}

// introduce numbers a thing among those of its name, and defines it if it is a stand-in.
func (w writer) introduce(t *thing) {
	if t.standIn && w.counts[t.name] == 0 {
		w.Cards = append(w.Cards, t.definition())
	}
	if t.copying != nil && w.counts[t.copying.name] > 0 {
		t.clauses.Copying = t.copying.ref()
	}
	t.nth = w.counts[t.name] + 1
	w.counts[t.name] += t.copies
}

func (w writer) has(t *thing) {
	w.introduce(t)
	step := scenario.Step{Verb: scenario.Has, Player: t.player(), Names: []string{t.name}, Count: t.copies}
	if t.arrival == nil {
		step.Clauses = t.clauses
	}
	step.Zone = cmp.Or(t.zone, card.Battlefield)
	if t.host != nil && w.counts[t.host.name] > 0 {
		step.Targets = []scenario.Target{{Ref: t.host.ref()}}
	}
	w.add(step)
	if t.leader && t.zone == 0 {
		w.add(scenario.Step{Verb: scenario.Set, Object: t.ref(), Status: card.Commander})
	}
	if t.tapped {
		w.add(scenario.Step{Verb: scenario.Tap, Object: t.ref()})
	}
	for _, c := range t.counters {
		// It has entered with some already.
		had, _ := strconv.Atoi(map[card.Counter]string{card.Loyalty: t.face.Loyalty, card.Lore: "1"}[c.kind])
		if c.count > had {
			w.add(scenario.Step{Verb: scenario.AddCounters, Object: t.ref(), Counter: c.kind, Count: c.count - had})
		} else if c.count < had {
			w.add(scenario.Step{Verb: scenario.RemoveCounters, Object: t.ref(), Counter: c.kind, Count: had - c.count})
		}
	}
}

// pass writes the steps that take the game to the time of an action, and says whose turn it then is.
func (w writer) pass(a *action, active string) string {
	if a.verb > scenario.NextUpkeep {
		w.add(scenario.Step{Verb: a.verb})
		return active
	}
	if a.player == active {
		w.add(scenario.Step{Verb: scenario.NextTurn})
	}
	w.add(scenario.Step{Verb: a.verb})
	return cmp.Or(a.player, other(active))
}

func (w writer) act(a *action) {
	t := a.thing
	step := scenario.Step{Verb: a.verb, Player: a.actor(), Fragment: a.fragment, Text: a.text}
	switch a.verb {
	case scenario.Casts, scenario.Plays:
		if t.zone&^card.Hand != 0 {
			step.Verb = map[scenario.Verb]scenario.Verb{scenario.Casts: scenario.Recasts, scenario.Plays: scenario.Replays}[a.verb]
			step.Object, step.Clauses = t.ref(), t.clauses
			break
		}
		t.copies = 1
		w.introduce(t)
		step.Names, step.Clauses = []string{t.name}, t.clauses
	case scenario.Applies:
		if t.zone == card.Hand { // it is discarded
			step.Choices = []scenario.Choice{{Kind: scenario.Named, Ref: t.ref()}}
		}
	case scenario.Activates, scenario.TapsForMana:
		step.Object = t.ref()
	case scenario.Attacks, scenario.Blocks:
		for i := range t.copies {
			step.Objects = append(step.Objects, scenario.Ref{Name: t.name, Nth: t.nth + i})
		}
		if a.blocked != nil {
			step.Object = a.blocked.ref()
		}
		if last := &w.Steps[len(w.Steps)-1]; last.Verb == a.verb && last.Object == step.Object && last.Player == step.Player {
			last.Objects = append(last.Objects, step.Objects...)
			return
		}
	}
	for _, aimed := range a.targets {
		switch {
		case aimed.thing == nil:
			step.Targets = append(step.Targets, scenario.Target{Ref: scenario.Ref{Player: aimed.player}})
		case w.counts[aimed.thing.name] > 0:
			ability := a.need.ability() && (!a.need.spell() || aimed.thing.arrival == nil)
			step.Targets = append(step.Targets, scenario.Target{Ref: aimed.thing.ref(), Ability: ability})
		}
	}
	if a.paying != nil && w.counts[a.paying.name] > 0 {
		step.Paying = []scenario.Ref{a.paying.ref()}
	}
	step.InResponse = a.response
	if targets := step.Targets; a.need.byTrigger && len(targets) > 0 {
		step.Targets = nil
		w.add(step)
		step = scenario.Step{Verb: scenario.Resolve, Object: t.ref(), Clauses: scenario.Clauses{Targets: targets}}
	}
	w.add(step)
}
