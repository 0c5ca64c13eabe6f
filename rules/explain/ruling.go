package explain

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/event"
	"moonglass/rules/layers"
	"moonglass/rules/scenario"
)

// maxListed is how many things a ruling names before it only counts them.
const maxListed = 3

// Ruling says what an object is, and what is most likely to be asked about it, in a sentence or two.
func (n *Narrator) Ruling(id board.ID) (told Ruling) {
	defer Recover(func(fault Caveat) { told.Caveats = append(told.Caveats, fault) })
	told.Name = n.Name(id)
	o, doubts := n.Now.Object(id), n.leftOut()
	doubts.Add(Whereabouts(n.Now.View, id)...)
	switch name := n.short(id); {
	case n.Now.IsPlayer(id):
		player := n.Now.Player(id)
		told.Text = fmt.Sprintf("%s has %d life and %s in their mana pool.", name, player.Life, manaOr(player.Mana(), "nothing"))
		doubts.Add(n.Now.Doubts(id, ability.LifeAspect|ability.ManaAspect)...)
	case o.PartOf != board.None:
		told.Text = name + " is part of the same permanent as " + n.short(o.PartOf) + "."
	case o.Zone == card.Gone:
		fate, _ := n.fateOf(id)
		told.Text = strings.TrimSpace(Capital(name) + " no longer exists. " + fate.Text)
	case o.Status.Has(card.PhasedOut):
		told.Text = name + " is phased out, so it is treated as though it doesn't exist."
	case n.blank(id) && o.Zone == card.Battlefield:
		told.Text = "This card is hidden, since it is turned face down later. Reveal it to see what it is at this step."
	case n.blank(id):
		told.Text = name + " is " + n.place(o) + "."
	default:
		doubts.Add(n.Now.Doubts(id, ability.CopiableAspects|ability.ControlAspect)...)
		told.Text = n.describe(id, &doubts)
	}
	told.Caveats = n.Caveats(doubts)
	return told
}

func (n *Narrator) describe(id board.ID, doubts *board.Doubts) string {
	o, state := n.Now.Object(id), n.Now.State(id)
	printed, entries := n.history(id)
	opening := n.short(id) + " is "
	if o.Zone != card.Battlefield {
		var about []string
		opening += n.place(o)
		if !printed.Equal(&state.Characteristics) {
			opening += ", where it is " + n.nature(n.Now, id)
			about = each(n.abilityClauses(id, &printed), func(clause string) string { return "it " + clause })
		}
		fate, _ := n.fateOf(id)
		return sentences(slices.Concat([]string{opening}, about, []string{fate.Text}, n.reachSentences(id)))
	}
	switch renamed := state.Name != "" && state.Name != printed.Name; {
	case n.Hidden(id) && o.Status.Has(card.FaceDown):
		opening = "This face-down permanent is "
	case o.Status.Has(card.FaceDown):
		opening += "face down: "
	case n.copied(id, entries) != "":
		opening += "a copy of " + n.copied(id, entries) + either(state.Name == n.copied(id, entries), "", ", now named "+state.Name) + ": "
	case !renamed && state.Name != "" && (o.Printed.Card.Layout.DoubleFaced() || o.Printed.Card.Layout == card.Meld) &&
		state.Name != o.Label:
		opening += "now " + state.Name + ", "
	case renamed || o.Status&(card.Transformed|card.Flipped) != 0 && state.Name != o.Label:
		opening += "now named " + state.Name + ": "
	}
	// A copy is measured against what it copies.
	for _, e := range entries {
		if e.Layer <= ability.FaceDownLayer || e.Layer == ability.TextLayer && e.After.Name != e.Before.Name {
			printed = e.After
		}
	}
	taps, hindrance := n.manaClause(id, &printed, doubts)
	clauses := n.abilityClauses(id, &printed)
	switch {
	case len(state.Abilities) == 0 && taps != "":
		clauses = []string{"has no abilities, so it " + taps}
	case taps != "":
		clauses = slices.Insert(clauses, 0, taps)
	}
	// Two clauses make one sentence; a third starts another.
	var about []string
	for pair := range slices.Chunk(clauses, 2) {
		about = append(about, "it "+strings.Join(pair, ", and it "))
	}
	return sentences(slices.Concat([]string{opening + n.nature(n.Now, id)}, about, []string{hindrance.Text}, n.locks(id, doubts),
		n.standing(id, doubts), n.reachSentences(id)))
}

func sentences(all []string) string {
	return strings.Join(each(except(all, []string{""}), Sentence), " ")
}

// standing says what else a player would ask of a permanent: who controls it, its loyalty, its host, and if it is tapped.
func (n *Narrator) standing(id board.ID, doubts *board.Doubts) (facts []string) {
	o, state := n.Now.Object(id), n.Now.State(id)
	if state.AllNames {
		facts = append(facts, "it also has "+moreNames(&state.Characteristics))
	}
	if state.Controller != o.Owner {
		facts = append(facts, n.short(state.Controller)+" controls it")
	}
	if state.Types.Has(card.Planeswalker) {
		facts = append(facts, fmt.Sprintf("it has %d loyalty", o.Count(card.Loyalty)))
	}
	if o.Host != board.None {
		facts = append(facts, "it is attached to "+n.short(o.Host))
	}
	entry, justEntered := n.justEntered(id)
	tapped := o.Status.Has(card.Tapped)
	if !tapped && !justEntered {
		return facts
	}
	doubts.Add(n.Now.Doubts(id, ability.StatusAspect)...)
	var causes []board.ID
	for _, m := range entry.Applied {
		if m.Result == "enters tapped" && m.Source != id && m.Source != board.None {
			causes = append(causes, m.Source)
		}
	}
	switch {
	case !justEntered:
		return append(facts, "it is tapped")
	case tapped && len(causes) > 0:
		facts = append(facts, "it enters"+manner(entry, " tapped", "")+", because of "+n.list(distinct(causes)))
	case tapped || len(entry.Counters) > 0 && !state.Types.Has(card.Planeswalker) || o.Printed.Whole.Types.Has(card.Land):
		facts = append(facts, "it enters"+manner(entry, " tapped", either(len(entry.Counters) == 0, " untapped", "")))
	}
	if silent := len(those(entry.Lost, func(l event.Lost) bool { return l.Trigger })); silent > 0 && !n.Hidden(id) {
		facts = append(facts, "its printed "+pick(silent, "ability doesn't", "abilities don't")+" trigger as it enters")
	}
	return facts
}

// justEntered is how a permanent entered, if that was in the latest step and not on an earlier turn.
func (n *Narrator) justEntered(id board.ID) (event.Entry, bool) {
	for i, record := range slices.Backward(n.story.Records) {
		verb := n.story.Scenario.Steps[i].Verb
		if !IsEvent(verb) {
			continue
		}
		if at := slices.IndexFunc(record.Report.Entries, func(e event.Entry) bool { return e.Object == id }); at >= 0 && verb != scenario.Has {
			return record.Report.Entries[at], true
		}
		break
	}
	return event.Entry{}, false
}

func (n *Narrator) place(o *board.Object) string {
	switch o.Zone {
	case card.Exile:
		return "in exile"
	case card.Command:
		return "in the command zone"
	case card.Stack:
		return "on the stack"
	case card.Battlefield:
		return "on the battlefield"
	}
	return "in " + possessive(n.short(o.Owner)) + " " + o.Zone.String()
}

// reachSentences say which other objects an object's static abilities affect.
func (n *Narrator) reachSentences(id board.ID) []string {
	var reached []board.ID
	var effects []*ability.Ability
	for _, applied := range n.Now.Trace.Applied {
		for _, touch := range applied.Touches {
			if e := applied.Effect; e.Source == id && e.Kind == layers.FromStatic && touch.Object != id {
				reached, effects = append(reached, touch.Object), append(effects, e.Held.Original)
			}
		}
	}
	reached, effects = distinct(reached), distinct(effects)
	if len(reached) == 0 ||
		len(n.outliving(id)) == 0 && slices.Equal(reached, []board.ID{n.Now.Object(id).Host}) {
		return nil
	}
	whom, still := n.list(reached), ""
	if len(reached) > maxListed {
		elsewhere := slices.ContainsFunc(reached, func(id board.ID) bool { return n.Now.Object(id).Zone != card.Battlefield })
		whom = count(len(reached), "other permanent")
		if elsewhere {
			whom = count(len(reached), "other object")
		}
	}
	if len(n.outliving(id)) > 0 {
		still = "still "
	}
	return []string{"its " + pick(len(effects), "effect "+still+"applies", "effects "+still+"apply") + " to " + whom}
}
