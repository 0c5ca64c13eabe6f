package explain

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
)

// objectOutcomes is what is of note among an object's facts.
func (n *Narrator) objectOutcomes(id board.ID, facts []fact) []outcome {
	all := n.stackOutcomes(id, facts)
	switch {
	case n.Now.Object(id).Zone == card.Battlefield:
		return append(all, n.permanentOutcomes(id, facts)...)
	case slices.ContainsFunc(all, func(o outcome) bool { return o.aspects == ability.ZoneAspect }):
		return all
	}
	return append(all, n.departureOutcomes(id, facts)...)
}

// stackOutcomes is the last time that a spell, or an ability of an object, was stopped or could not be.
func (n *Narrator) stackOutcomes(id board.ID, facts []fact) []outcome {
	for _, f := range slices.Backward(facts) {
		told := outcome{weight: decisive, at: f.index}
		switch {
		case f.is(ability.Countered) && f.event.Item != nil && !f.event.Item.IsSpell():
			told.subject, told.predicate = n.item(f.event.Item), "is countered"
		case f.is(ability.Countered):
			told.predicate = "is countered"
		case n.fizzles(f):
			told.subject, told.predicate, told.weight = n.item(f.during), "doesn't resolve", decisive+1
		case resistsCountering(f) && slices.ContainsFunc(f.during.Aims, func(aim board.Aim) bool { return aim.Object == id }):
			told.predicate = "is not countered"
		case f.cites(cite.CantBeatsCan) && strings.Contains(f.consequence.Text, "be countered"):
			told.predicate = "is not countered"
		default:
			continue
		}
		if to := n.Now.Object(id).Zone; told.subject == "" && to == card.Graveyard && f.event != nil {
			told.aspects = ability.ZoneAspect
		}
		if o := n.Now.Object(id); f.is(ability.Countered) && n.isPermanent(id) && isArrivalTrigger(f.event.Item) {
			host := either(o.Host == board.None, "", ", attached to "+n.short(o.Host))
			return []outcome{told, {predicate: "stays on the battlefield" + host, weight: worthAsking, at: f.index + 1}}
		}
		return []outcome{told}
	}
	return nil
}

func isArrivalTrigger(item *board.StackItem) bool {
	return item != nil && item.Trigger != nil && event.IsOwnEntering(item.Trigger.Event)
}

// resistsCountering reports whether a fact says that the target of what is resolving can't be countered.
func resistsCountering(f fact) bool {
	return f.cites(cite.CantBeatsCan) && f.during != nil &&
		slices.ContainsFunc(f.during.Aims, func(aim board.Aim) bool { return aim.Item != nil && aim.Object == f.consequence.Object })
}

// departureOutcomes is how an object came to a zone other than the battlefield.
func (n *Narrator) departureOutcomes(id board.ID, facts []fact) []outcome {
	moves := those(facts, func(f fact) bool { return f.is(ability.ZoneChange) && f.event.To&(card.Stack|card.Battlefield) == 0 })
	if len(moves) == 0 {
		return nil
	}
	f := moves[len(moves)-1]
	e := f.event
	told := outcome{predicate: n.departure(e), aspects: ability.ZoneAspect, weight: small, at: f.index}
	switch {
	case n.restates(f) || f.draws() || e.From == card.Stack && e.To == card.Graveyard || e.From == e.To && len(e.Changes) == 0:
		return nil
	case e.From == e.To:
		told.predicate += " instead"
	case e.From == card.Stack && f.during != nil && f.during.Source == id:
		told.weight = either(len(e.Changes) > 0, small, changed)
	case f.during == nil && e.By.Source != board.None && len(e.Changes) == 0: // a cost
		told.weight = either(e.From == card.Battlefield && e.By.Source != id, changed, routine)
	case e.From == card.Battlefield:
		aura := e.Known != nil && e.Known.State.Subtypes.Has(card.Aura)
		told.weight = either(aura, considered, decisive-2)
		told.predicate += either(len(e.Changes) > 0, " instead", "")
	case len(moves) > 1 && moves[len(moves)-2].leaves():
		told.weight = decisive - 2
	case len(moves) > 1 && moves[0].event.From == e.To:
		told.predicate, told.weight = "ends up "+n.place(n.Now.Object(id))+" again", changed
	}
	if n.Now.Object(id).Token && e.To&(card.Graveyard|card.Exile) == 0 {
		return []outcome{told, {predicate: "ceases to exist", weight: told.weight, at: f.index, gloss: true}}
	}
	return []outcome{told}
}

// permanentOutcomes is what became of something that is on the battlefield in the end.
func (n *Narrator) permanentOutcomes(id board.ID, facts []fact) (all []outcome) {
	o := n.Now.Object(id)
	say := func(f fact, w weight, aspects ability.Aspects, predicate string) {
		all = append(all, outcome{predicate: predicate, aspects: aspects, weight: w, at: f.index})
	}
	since := max(lastIndex(facts, fact.enters), 0) // the first of its facts as this object (400.7)
	if f := facts[since]; f.enters() && !n.restates(f) {
		if predicate, w := n.arrival(f, slices.ContainsFunc(facts[:since], fact.leaves)); predicate != "" {
			say(f, w, ability.ZoneAspect|aspectsIn(predicate), predicate)
		}
	}
	var hits, counters []fact
	tapped, fighting := o.Status.Has(card.Tapped), n.Now.Step < ability.CombatDamageStep
	for _, f := range facts[since:] {
		switch {
		case f.event != nil && f.event.Kind == ability.DamageDealt:
			hits = append(hits, f)
		case n.restates(f):
		case f.is(ability.CountersPut) && !enteredWith(facts[since], f):
			counters = append(counters, f)
		case f.event != nil && f.event.Kind == ability.CountersPut && f.event.Replaced:
			say(f, considered, ability.CounterAspect, "gets no counters")
		case f.is(ability.CountersRemoved) && f.during != nil && f.event.Counter != card.Loyalty:
			say(f, worthAsking, ability.CounterAspect, "loses "+count(f.event.Amount, string(f.event.Counter)+" counter"))
		case f.cites(cite.Regenerate) && f.consequence.Text == "regenerates":
			say(f, decisive, ability.ZoneAspect, "regenerates")
		case f.cites(cite.Indestructible, cite.UmbraArmor, cite.ShieldCounters) && f.during != nil && len(hits) == 0:
			say(f, decisive, ability.ZoneAspect, "survives")
		case f.is(ability.CreatureAttacks) && o.Status.Has(card.Attacking) && fighting:
			say(f, either(n.isLatestPlay(f), worthAsking, routine), ability.StatusAspect, "can attack")
		case f.is(ability.CreatureBlocks) && o.Status.Has(card.Blocking) && fighting && f.event.Source != board.None:
			say(f, worthAsking, ability.StatusAspect, "can block "+n.short(f.event.Source))
		case f.cites(cite.RemovedFromCombat):
			say(f, decisive, ability.StatusAspect, "is out of combat")
		case f.is(ability.Transforms) && n.Now.State(id).Name != o.Printed.Faces[o.Face].Name && n.Now.State(id).Name != "":
			say(f, considered, ability.NameAspect, "transforms and stays named "+n.Now.State(id).Name)
		case f.is(ability.Transforms):
			say(f, considered, ability.NameAspect, "transforms"+either(o.Face == 0, " back", " into "+o.Printed.Faces[o.Face].Name))
		case f.is(ability.TurnedFaceUp) && f.during != nil:
			say(f, small, ability.StatusAspect, "is turned face up")
		case f.is(ability.GainsStatus) && f.during != nil && o.Status.Has(f.event.Status) && f.event.Status&^card.Commander != 0:
			say(f, changed, ability.StatusAspect, "is now "+f.event.Status.String())
		case f.is(ability.BecomesUntapped) && f.during != nil && !tapped:
			say(f, small, ability.StatusAspect, "untaps")
		case f.is(ability.BecomesTapped) && f.during != nil && tapped && !o.Status.Has(card.Attacking):
			say(f, worthAsking, ability.StatusAspect, "becomes tapped")
		case f.cites(cite.IllegalEquipment, cite.IllegallyAttached, cite.BestowedAuraUnattached):
			say(f, either(n.hostIsGone(f), changed, considered), ability.AttachmentAspect, "falls off and stays on the battlefield")
		case f.is(ability.ControlChanges) && len(o.Counters) > 0 && o.Counters[0].Kind != card.Loyalty && len(counters) == 0:
			say(f, worthAsking, ability.CounterAspect, "keeps its "+string(o.Counters[0].Kind)+pick(o.Counters[0].Count, " counter", " counters"))
		case f.cites(cite.Untapping) && tapped:
			say(f, considered, ability.StatusAspect, "stays tapped")
		}
	}
	for _, c := range o.Counters {
		put := those(counters, func(f fact) bool { return f.event.Counter == c.Kind })
		modified := slices.ContainsFunc(put, func(f fact) bool { return f.during != nil || len(f.event.Changes) > 0 })
		if len(put) > 0 && (c.Kind != card.Loyalty || modified) {
			words := count(total(put), string(c.Kind)+" counter")
			say(put[len(put)-1], either(modified, small+1, worthAsking), ability.CounterAspect, "gets "+words)
		}
	}
	if len(hits) > 0 {
		predicate, w := n.survival(id, hits)
		say(hits[len(hits)-1], w, ability.ZoneAspect|ability.LifeAspect|aspectsIn(predicate), predicate)
	}
	return all
}

// aspectsIn is what the words for an arrival or survival tell besides that.
func aspectsIn(predicate string) (aspects ability.Aspects) {
	for words, aspect := range map[string]ability.Aspects{
		" with": ability.CounterAspect, " as ": ability.SizeAspect, "tapped": ability.StatusAspect, " control": ability.ControlAspect,
	} {
		aspects |= either(strings.Contains(predicate, words), aspect, 0)
	}
	return aspects
}

// hostIsGone reports whether an attachment fell off only because what it was on has left.
func (n *Narrator) hostIsGone(f fact) bool {
	host := f.consequence.Other
	return !f.cites(cite.BestowedAuraUnattached) && host != board.None && !n.Now.Object(host).In(card.Battlefield)
}

// survival says what came of the damage to a permanent that is still there.
func (n *Narrator) survival(id board.ID, hits []fact) (string, weight) {
	o, state, damage := n.Now.Object(id), n.Now.State(id), total(hits)
	switch {
	case damage == 0:
		return "takes no damage", considered
	case state.Types.Has(card.Planeswalker):
		return fmt.Sprintf("survives with %d loyalty", o.Count(card.Loyalty)), decisive - 2
	case state.Types.Has(card.Creature) && o.Damage > 0 && state.Toughness != o.Printed.Faces[o.Face].Toughness:
		return fmt.Sprintf("survives %d damage as %s", damage, article(size(&state.Characteristics))), decisive - 2
	}
	return fmt.Sprintf("survives %d damage", damage), considered + 5
}

// enteredWith reports whether some counters came with a permanent as it entered.
func enteredWith(entering, counters fact) bool {
	return entering.enters() && entering.report == counters.report && entering.event.Moment == counters.event.Moment
}

// arrival says how a permanent entered. It is empty for a token of which its creator's outcome says all.
func (n *Narrator) arrival(f fact, again bool) (string, weight) {
	e, entry := f.event, entryOf(f)
	o := n.Now.Object(e.Subject)
	how := manner(entry, " tapped", "")
	byAnother := func(m event.Modification) bool { return m.Source != o.ID && m.Source != board.None }
	modified := len(entry.Lost) > 0 || slices.ContainsFunc(entry.Applied, byAnother)
	if len(entry.Counters) == 1 && entry.Counters[0].Kind == card.Loyalty {
		how = either(modified, fmt.Sprintf(" with %d loyalty", entry.Counters[0].Count), "")
	}
	if e.Known.Status.Has(card.Attacking) {
		how += either(how == " tapped", " and attacking", " attacking")
	}
	switch {
	case slices.ContainsFunc(entry.Applied, keptOff):
		how = " without " + either(again, "the counter", "counters")
	case how != "" || n.Hidden(o.ID):
	case mightEnter(f, "counter"):
		how = " with no counters"
	case mightEnter(f, "tapped") || slices.ContainsFunc(entry.Applied, func(m event.Modification) bool {
		return m.Result == "enters untapped"
	}):
		how = " untapped"
	}
	if e.Known.Status.Has(card.Transformed) && again {
		how = " transformed" + how
	}
	if controller := e.Known.Controller; controller != o.Owner {
		how += " under " + possessive(n.short(controller)) + " control"
	}
	if host := e.Known.Host; host != board.None && e.From != card.Stack && f.during != nil && host == o.Host {
		how += " attached to " + n.short(host)
	}
	switch {
	case f.entersAsToken() && f.hadAnEffect() && len(entry.Counters) == 0:
		return "", 0
	case again || e.From == card.Graveyard || e.From == card.Exile && !o.Status.Has(card.Cast):
		return "returns" + either(how == "", " to the battlefield", how), decisive - 2
	case how != "":
		return "enters" + how, either(modified || len(entry.Counters) > 0 || f.during != nil, considered, changed)
	case e.From != card.Stack && f.during != nil:
		return "enters", small
	}
	return "enters", routine
}

// mightEnter reports whether a newcomer's own text could have had it enter in the way that these words say.
func mightEnter(f fact, words string) bool {
	if slices.ContainsFunc(entryOf(f).Lost, func(l event.Lost) bool { return !l.Trigger && strings.Contains(l.Text, words) }) {
		return true
	}
	return slices.ContainsFunc(f.event.Known.State.Abilities, func(h board.Held) bool {
		return slices.ContainsFunc(h.Statics, func(s ability.Static) bool { return changesOwnEntering(s) && strings.Contains(s.Text, words) })
	})
}

func changesOwnEntering(s ability.Static) bool {
	entering, is := s.Effect.(ability.Entering)
	return is && entering.Which == ability.Selector(ability.Self{})
}

// copyOutcomes is how often each spell was copied.
func (n *Narrator) copyOutcomes() (all []outcome) {
	copies := those(n.facts(), func(f fact) bool { return f.is(ability.Copied) && n.Now.Object(f.event.Subject).Printed != nil })
	nameOf := func(f fact) string { return n.unnumbered(f.event.Subject) }
	for _, name := range distinct(each(copies, nameOf)) {
		own := those(copies, func(f fact) bool { return nameOf(f) == name })
		told := outcomeOf(own[0].event.Subject, "is copied "+times(len(own)), 0, either(len(own) > 1, considered, changed), own[0].index)
		told.subject = name
		all = append(all, told)
	}
	return all
}
