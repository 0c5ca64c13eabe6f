package explain

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
)

// keptOff reports whether an effect kept a newcomer from getting its counters.
func keptOff(m event.Modification) bool { return m.Result == event.NoCounters }

// enteringReasons is what is surprising in how a permanent entered.
func (n *Narrator) enteringReasons(facts []fact, i int) (reasons []reason) {
	f := facts[i]
	if !f.enters() {
		return nil
	}
	id, entry := f.event.Subject, entryOf(f)
	name := n.short(id)
	say := func(level surprise, kind PointKind, rule cite.Rule, text string, others ...board.ID) {
		reasons = append(reasons, because(level, kind, rule, text, append([]board.ID{id}, others...)...))
	}
	for _, lost := range those(entry.Lost, func(l event.Lost) bool { return l.To != board.None && l.To != id && !n.Hidden(id) }) {
		text := n.spoken(lost.To) + " takes away " + possessive(name) + " ability before it can "
		if !lost.Trigger {
			say(puzzling, AbilityLost, cite.ReplacingEntering, text+"change how it enters", lost.To)
			continue
		}
		results := n.notTriggering(board.Trigger{Source: id, Held: board.Held{Ability: new(ability.Ability)}}, considered)
		reasons = append(reasons, because(puzzling, AbilityLost, cite.EffectsApplyOnEntering, text+"trigger", id, lost.To).so(results...))
	}
	reasons = append(reasons, n.twinLegendReasons(id)...)
	companions := enteredTogether(f)
	together := each(companions, func(e event.Occurrence) board.ID { return e.Subject })
	for _, m := range entry.Applied {
		switch own := m.Source == id; {
		case keptOff(m):
			say(puzzling, Forbidden, cite.CantEffects, cmp.Or(n.forbidding(m.Source, "counters put"), n.spoken(m.Source)+" keeps counters off it"),
				m.Source)
		case own && strings.Contains(m.Text, "copy") && !n.missedCopy(id, m):
		case own && n.missedCopy(id, m) && len(together) > 0:
			say(puzzling, EntersTogether, cite.ReplacingEntering, name+" can't copy "+n.several(together)+", because they enter together",
				together...)
		case own && len(together) > 0 && (strings.Contains(m.Text, "you control") || strings.Contains(m.Text, "on the battlefield")):
			text := name + either(strings.Contains(m.Text, "choose"), " can't choose ", " doesn't count ") + n.several(together) +
				", because they enter together"
			say(puzzling, EntersTogether, cite.ReplacingEntering, text, together...)
		case m.Source == board.None || m.Text == "" || strings.HasSuffix(m.Result, " chosen") || n.Hidden(m.Source):
		case own && !strings.Contains(m.Text, "copy"):
			say(either(isReckoned(m.Text), expected, plain), 0, m.Rule, n.says(id, m.Text))
		case !own && m.Result != "" && len(f.event.Changes) == 0:
			say(notable, EntersReplaced, m.Rule, n.says(m.Source, m.Text), m.Source)
		}
	}
	modifies := func(source board.ID) bool {
		return slices.ContainsFunc(entryOf(f).Applied, func(m event.Modification) bool { return m.Source == source })
	}
	for _, e := range companions {
		if modifies(e.Subject) {
			text := n.short(e.Subject) + " enters at the same time, so its effect still applies from where it was"
			say(puzzling, EntersTogether, cite.ReplacementMustPreexist, text, e.Subject)
		} else if watchesEntering(e.Known) {
			text := n.short(e.Subject) + " enters at the same time, so its effect is not yet there to apply to " + name
			say(puzzling, EntersTogether, cite.ReplacingEntering, text, e.Subject)
		}
	}
	for _, earlier := range those(facts[:i], fact.leaves) {
		switch gone := earlier.event.Subject; {
		case gone == id && !n.Hidden(id):
			reasons = append(reasons, n.returningReasons(earlier.event.Known, f)...)
		case modifies(gone):
			text := n.short(gone) + " leaves only as " + name + " enters, so its effect still applies"
			if earlier.during == f.during {
				say(puzzling, EntersReplaced, cite.ReplacingEntering, text, gone)
			}
		case earlier.during == f.during && f.during != nil && watchesEntering(earlier.event.Known):
			text := n.short(gone) + " " + n.departure(earlier.event) + " first, so it is no longer there to change how anything enters"
			say(puzzling, 0, cite.ReplacementMustPreexist, text, gone)
		}
	}
	return reasons
}

// returningReasons says that a permanent that comes back is a new one, which surprises if something was on it.
func (n *Narrator) returningReasons(was *board.Known, entering fact) []reason {
	now, lost := entering.event.Known, ""
	gone := func(h board.Held) bool {
		return h.Origin == board.FromEffect && !slices.Contains(texts(now.State.Abilities), h.Text)
	}
	switch {
	case was.Count("") > 0 && now.Count("") == 0:
		lost = "its counters"
	case was.Count(card.Loyalty) > 0 && was.Count(card.Loyalty) != now.Count(card.Loyalty):
		lost = "the loyalty that it had"
	case was.Damage > 0 && was.Damage < was.State.Toughness:
		lost = "its damage"
	case was.State.Controller != now.State.Controller || was.State.Controller != was.Controller:
		lost = "the effect that changed its control"
	case was.Status&(card.FaceDown|card.Transformed) != 0:
		lost = "being " + (was.Status & (card.FaceDown | card.Transformed)).Words()[0]
	case was.Status&(card.Attacking|card.Blocking) != 0:
		lost = "being in combat"
	case was.State.Name == now.State.Name && was.Count("") == now.Count("") &&
		(was.State.Power != now.State.Power || slices.ContainsFunc(was.State.Abilities, gone)):
		lost = "the effects that were on it"
	}
	if lost == "" || now.Status&was.Status&(card.FaceDown|card.Transformed|card.Attacking) != 0 {
		return []reason{because(slight, 0, cite.NewObject, n.short(now.ID)+" comes back as a new object", now.ID)}
	}
	return []reason{because(subtle, NewObject, cite.NewObject, n.short(now.ID)+" comes back as a new object, with no memory of "+lost,
		now.ID)}
}

// entryOf is the account of an entering.
func entryOf(f fact) (entry event.Entry) {
	earlier := 0
	for i := range f.report.Events {
		if e := &f.report.Events[i]; e == f.event {
			break
		} else if e.Subject == f.event.Subject && e.Kind == ability.ZoneChange && e.To == card.Battlefield {
			earlier++
		}
	}
	if own := those(f.report.Entries, func(e event.Entry) bool { return e.Object == f.event.Subject }); earlier < len(own) {
		return own[earlier]
	}
	return entry
}

// watchesEntering reports whether a permanent had an effect on how others enter.
func watchesEntering(known *board.Known) bool {
	if known == nil {
		return false
	}
	for entering := range board.Own[ability.Entering](&known.State.Characteristics) {
		if _, own := entering.Which.(ability.Self); !own {
			return true
		}
	}
	return false
}

// enteredTogether is the entering of each other permanent at the same time as that of a fact.
func enteredTogether(f fact) []event.Occurrence {
	return those(f.report.Events, func(e event.Occurrence) bool {
		return e.Kind == ability.ZoneChange && e.To == card.Battlefield && e.Moment == f.event.Moment && e.Subject != f.event.Subject
	})
}

// missedCopy reports whether a modification is a permanent's own copy effect, and copied nothing.
func (n *Narrator) missedCopy(id board.ID, m event.Modification) bool {
	return m.Source == id && m.Result == "" && slices.ContainsFunc(printedAbilities(n.Now.Object(id)), func(h board.Held) bool {
		return strings.Contains(h.Text, m.Text) && ability.Contains[ability.EnterAsCopy](h.Ability)
	})
}

// twinLegendReasons says why a legendary permanent stays beside another player's of the same name.
func (n *Narrator) twinLegendReasons(id board.ID) []reason {
	state := n.Now.State(id)
	if !n.isPermanent(id) || !state.Types.Has(card.Legendary) || state.Name == "" {
		return nil
	}
	for o := range n.Now.In(card.Battlefield) {
		twin := n.Now.State(o.ID)
		alike := o.Label == n.Now.Object(id).Label && twin.Name == state.Name // of a copy, what it has become says more
		if alike && twin.Types.Has(card.Legendary) && twin.Controller != state.Controller {
			stay := outcome{subjects: []board.ID{o.ID, id}, predicate: "stays on the battlefield", aspects: ability.ZoneAspect, weight: small}
			const why = "the legend rule counts only the permanents that one player controls"
			return []reason{because(notable, LegendRule, cite.LegendRule, why, id, o.ID).so(stay)}
		}
	}
	return nil
}
