package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
)

// fizzleReason is why a spell or ability had no legal target left.
func (n *Narrator) fizzleReason(facts []fact, i int) reason {
	item := facts[i].during
	illegal := those(facts[:i], func(f fact) bool { return f.during == item && f.cites(cite.IllegalTargets) })
	targets := distinct(each(illegal, func(f fact) board.ID { return f.consequence.Object }))
	why := "every target of " + n.item(item) + " is gone or illegal"
	if len(targets) == 1 {
		_, cause, _ := strings.Cut(illegal[0].consequence.Text, ", since it ")
		if cause == "is no longer there" {
			cause = either(n.isPermanent(targets[0]), "has come back as a new object", "is gone")
		}
		why = n.spoken(targets[0]) + ", the only target of " + n.item(item) + ", " + n.shortened(cmp.Or(cause, "is no longer legal"))
	}
	rest := "so none of it happens"
	draws := slices.ContainsFunc(item.Parts, func(p board.Part) bool { return ability.Contains[ability.Draw](p.Body) })
	if len(item.Modes) > 0 {
		draws = slices.ContainsFunc(chosenModes(item), func(m ability.Mode) bool { return ability.Contains[ability.Draw](m.Body) })
	}
	if draws {
		rest += ", not even the draw"
	}
	return because(puzzling, NoLegalTarget, facts[i].consequence.Rule, why+", "+rest, append([]board.ID{item.Source}, targets...)...)
}

// mutualDeed is "fight" or "exchange", if that is what a spell or ability has its two targets do.
func mutualDeed(item *board.StackItem) string {
	has := func(test func(ability.Body) bool) bool {
		return len(item.Aims) == 2 && len(item.Modes) == 0 && slices.ContainsFunc(item.Parts, func(p board.Part) bool { return test(p.Body) })
	}
	return either(has(holds[ability.Fight]), "fight", either(has(holds[ability.ExchangeControl]), "exchange", ""))
}

// chosenModes is the modes that were chosen for a spell or ability, in the order written.
func chosenModes(item *board.StackItem) (modes []ability.Mode) {
	for _, part := range item.Parts {
		for modal := range ability.Nodes[ability.Modal](part.Body) {
			for _, chosen := range those(item.Modes, func(c board.ChosenModes) bool { return c.Of == &modal.Modes[0] }) {
				modes = append(modes, each(chosen.Modes, func(i int) ability.Mode { return modal.Modes[i] })...)
			}
		}
	}
	return modes
}

// spellReasons is what players get wrong about how a spell itself resolves.
func (n *Narrator) spellReasons(f fact) (reasons []reason) {
	item := f.move.Item
	if !item.IsSpell() || item.Copy || n.Hidden(item.Source) {
		return nil
	}
	aimed, name := each(item.Aims, func(aim board.Aim) board.ID { return aim.Object }), n.item(item)
	objects := append(slices.Clip(aimed), item.Source, item.Controller())
	if len(chosenModes(item)) > 1 && len(distinct(aimed)) < len(aimed) {
		reasons = append(reasons, because(notable, 0, cite.Modes, possessive(name)+" modes happen one by one, in the order printed", objects...))
	}
	if callsSuch(item, countsSpellCards) {
		reasons = append(reasons, because(notable, 0, cite.Resolving, name+" is on the stack until it has resolved, so it doesn't count itself",
			objects...))
	}
	return reasons
}

// sourceReasons is what is surprising in an ability's resolving, given what has become of its source or of what it is about.
func (n *Narrator) sourceReasons(f fact) (reasons []reason) {
	item, earlier := f.move.Item, n.facts()[:f.index]
	if item.IsSpell() {
		return nil
	}
	name, source := n.item(item), n.spoken(item.Source)
	put := slices.IndexFunc(earlier, func(f fact) bool {
		return f.move != nil && f.move.Item.ID == item.ID || f.event != nil && f.event.Item != nil && f.event.Item.ID == item.ID
	})
	events := those(n.effectsOf(f), func(f fact) bool { return f.event != nil })
	did := len(events) > 0 || establishes(item)
	say := func(level surprise, kind PointKind, rule cite.Rule, text string, others ...board.ID) {
		reasons = append(reasons, because(level, kind, rule, text, append([]board.ID{item.Source}, others...)...))
	}
	if item.Trigger != nil && len(events) == 0 && len(item.Aims) == 0 && removes(item) {
		for _, id := range slices.Concat(item.Scope.That, item.Scope.Those, []board.ID{item.Source}) {
			if o := n.Now.Object(id); o.In(card.Battlefield) && o.Arrived > item.Scope.Sees && o.Left != 0 {
				say(puzzling, NewObject, cite.NewObject, n.short(id)+" left and came back as a new object, so "+name+" can't find it", id)
				stays := outcome{subjects: []board.ID{id}, predicate: "stays on the battlefield", aspects: ability.ZoneAspect, weight: decisive}
				return []reason{reasons[0].so(stays)}
			}
		}
	}
	if item.Trigger != nil {
		reasons = append(reasons, n.delayedReasons(f, events)...)
	}
	if put < 0 || !did {
		return reasons
	}
	for _, meanwhile := range earlier[put:] {
		switch e := meanwhile.event; {
		case meanwhile.is(ability.Countered) && item.Scope.Spell != nil && e.Subject == item.Scope.Spell.ID:
			text := name + " is on the stack by itself, so countering " + n.short(e.Subject) + " doesn't stop it"
			say(puzzling, SpellCountered, cite.AbilityOutlivesSource, text, e.Subject)
		case meanwhile.is(ability.ControlChanges) && e.Subject == item.Source && n.Now.State(e.Subject).Controller != item.Controller():
			text := name + " stays under " + possessive(n.short(item.Controller())) + " control, though " + source + " changes hands"
			say(puzzling, 0, cite.AbilityOutlivesSource, text)
		case !meanwhile.leaves() || e.Subject != item.Source || n.isCost(meanwhile, item):
		case callsSuch(item, func(m ability.Measure) bool { return m.Stat == ability.Power }):
			say(subtle, LastKnown, cite.LastKnownInformation, name+" still resolves, and goes by "+source+" as it last was on the battlefield")
		case isReckoned(itemText(item)):
			say(subtle, SourceGone, cite.AbilityOutlivesSource, name+" still resolves without "+source+", and looks at the game only then")
		default:
			say(subtle, SourceGone, cite.AbilityOutlivesSource, name+" is on the stack by itself, so it resolves without "+source)
		}
	}
	hits := those(earlier, func(f fact) bool {
		return f.is(ability.DamageDealt) && f.event.Combat && f.event.Subject == item.Source
	})
	if t := item.Trigger; t != nil && t.Event.Kind == ability.DamageDealt && len(hits) > 1 && item.Scope.ThatMuch > hits[0].event.Amount {
		say(subtle, DamageAtOnce, cite.CombatDamageAtOnce, "combat damage is dealt all at once, so it is one event for "+source)
	}
	return reasons
}

// removes reports whether a spell or ability would put something into a graveyard or exile.
func removes(item *board.StackItem) bool {
	return callsSuch(item, func(move ability.Move) bool {
		_, sweeps := move.What.(ability.All)
		return !sweeps && move.To&(card.Graveyard|card.Exile) != 0
	})
}

// isCost reports whether an event pays for an ability.
func (n *Narrator) isCost(f fact, item *board.StackItem) bool {
	return f.during == nil && item.Trigger == nil && int(n.story.Scenario.Steps[f.line].ID) == item.Step
}

// delayedReasons is what players get wrong about the source and the moment of a trigger that takes a permanent away later.
func (n *Narrator) delayedReasons(resolving fact, events []fact) (reasons []reason) {
	item, earlier := resolving.move.Item, n.facts()[:resolving.index]
	thisTurn := earlier[lastIndex(earlier, func(f fact) bool { return f.cites(cite.Phases) })+1:]
	for _, f := range those(events, fact.leaves) {
		id := f.event.Subject
		if item.Trigger.Watching != 0 && f.event.Known.State.LostAllAbilities {
			text := "the delayed trigger comes from " + n.spoken(item.Source) + ", and is not among the abilities that " + n.short(id) + " lost"
			reasons = append(reasons, because(puzzling, 0, cite.DelayedTriggers, text, item.Source, id))
		}
		pump := lastIndex(thisTurn, func(f fact) bool {
			return f.resolves() && f.move.Item.Source != item.Source && callsSuch(f.move.Item, lastsTheTurn) &&
				slices.ContainsFunc(f.move.Item.Aims, func(aim board.Aim) bool { return aim.Object == id })
		})
		if item.Trigger.Event.Steps == ability.EndStep && pump >= 0 {
			text := "the end step comes first, and " + n.item(thisTurn[pump].move.Item) + " lasts until the cleanup step"
			reasons = append(reasons, because(notable, 0, cite.DamageWearsOff, text, item.Source, id))
		}
	}
	return reasons
}

// orderReasons is why a spell or ability resolves before the one under it.
func (n *Narrator) orderReasons(f fact) []reason {
	item, stack := f.move.Item, f.move.Stack
	if len(stack) < 2 {
		return nil
	}
	below := stack[len(stack)-2]
	name, other := n.item(item), n.item(below)
	say := func(level surprise, kind PointKind, rule cite.Rule, text string) []reason {
		return []reason{because(level, kind, rule, text, item.Source, below.Source)}
	}
	meets := n.changesWhatMeets(f, below)
	switch {
	case item.Copy && !below.Copy && item.Scope.X > 0:
		text := fmt.Sprintf("the copy has the same X of %d, and resolves before %s", item.Scope.X, other)
		return say(subtle, SpellCopied, cite.CopyingSpells, text)
	case item.Copy && !below.Copy:
		return say(notable, SpellCopied, cite.CopyingSpells,
			"the copy keeps the choices made for "+n.spoken(below.Source)+", and resolves first")
	case slices.ContainsFunc(item.Aims, func(aim board.Aim) bool { return aim.Item != nil }) || item.Copy:
		return nil
	case item.Trigger == nil:
		return say(either(meets, subtle, notable), 0, cite.TopOfStackResolves, name+" is on top of the stack, so it resolves before "+other)
	case below.Trigger == nil:
		text := name + " goes on the stack above " + other + ", so it resolves first"
		if when := n.whenWords(*item.Trigger); !meets && when != "" {
			text = n.triggerSubject(*item.Trigger) + " triggers " + when + ", and that resolves before " + other
		}
		return say(either(meets, subtle, expected), ResolvesFirst, cite.TriggerGoesOnStack, text)
	case item.Step != below.Step || (item.Text == below.Text || name == other) && below.Controller() == item.Controller():
		return nil
	case below.Controller() != item.Controller():
		return say(subtle, 0, cite.TriggerOrder, "the active player's trigger goes on the stack first, so "+name+" resolves before it")
	}
	text := n.short(item.Controller()) + " orders the triggers, and here " + name + " resolves before " + other
	return say(either(meets, subtle, notable), 0, cite.TriggerOrder, text)
}

// changesWhatMeets reports whether what resolves touches the source or a target of the spell or ability under it.
func (n *Narrator) changesWhatMeets(resolving fact, below *board.StackItem) bool {
	objects := func(aims []board.Aim) []board.ID {
		return each(aims, func(aim board.Aim) board.ID { return aim.Object })
	}
	touched := objects(resolving.move.Item.Aims)
	for _, f := range n.effectsOf(resolving) {
		touched = append(touched, concerns(f)...)
	}
	return slices.ContainsFunc(touched, func(id board.ID) bool {
		return !n.Now.IsPlayer(id) && id != board.None && (id == below.Source && !below.IsSpell() || slices.Contains(objects(below.Aims), id))
	})
}

// refundReasons says that what paid for a spell or ability stays spent when that is countered.
func (n *Narrator) refundReasons(f fact) []reason {
	if !f.is(ability.Countered) || f.event.Item == nil {
		return nil
	}
	paid := those(n.facts()[:f.index], func(cost fact) bool {
		return cost.is(ability.ZoneChange) && cost.event.To&(card.Graveyard|card.Exile) != 0 && n.isCost(cost, f.event.Item)
	})
	if len(paid) == 0 {
		return nil
	}
	ids := each(paid, func(f fact) board.ID { return f.event.Subject })
	text := n.several(ids) + " paid a cost, and countering " + n.item(f.event.Item) + " gives no cost back"
	return []reason{because(subtle, 0, cite.Countering, text, append(ids, f.event.Subject)...)}
}

// lostTokenReasons says why a token that a spell or ability would exile and return stays away.
func (n *Narrator) lostTokenReasons(resolving fact) (reasons []reason) {
	item := resolving.move.Item
	returns := callsSuch(item, movesTo(card.Battlefield))
	for _, f := range those(n.effectsOf(resolving), fact.leaves) {
		if id := f.event.Subject; returns && f.event.To == card.Exile && n.Now.Object(id).Token {
			r := because(puzzling, 0, cite.TokenCantReturn, "a token that has left the battlefield can't come back", id, item.Source)
			reasons = append(reasons, r.so(outcomeOf(id, "doesn't return", ability.ZoneAspect, decisive-2, f.index+1)))
		}
	}
	return reasons
}
