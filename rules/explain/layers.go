package explain

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/layers"
	"moonglass/rules/scenario"
)

// Layers tells how an object went from its printed values to what it now is.
func (n *Narrator) Layers(id board.ID) (told Layers) {
	defer Recover(func(fault Caveat) { told.Remarks = []Line{{Text: fault.Text}} })
	told.Result = n.Sheet(id)
	printed, entries := n.history(id)
	told.Printed = (Sheet{Name: n.Name(id)})
	if !n.Hidden(id) {
		told.Printed = printedSheet(n.Now.Object(id), &printed)
	}
	if n.blank(id) {
		return told
	}
	told.Rows = n.rows(func(layer ability.Layer, row *Row) {
		here := those(entries, func(e layers.Entry) bool { return e.Layer == layer })
		for i := range here {
			row.Effects = append(row.Effects, n.effectOn(id, &here[i]))
		}
		dependencies := n.dependenciesAbout(id, layer)
		row.Notes = slices.Concat(n.dependencyNotes(dependencies), n.orderNotes(id, here), n.missNotes(id, layer, dependencies))
		if told.Result.Size != "" {
			row.Notes = append(row.Notes, n.sublayerNotes(layer, entries)...)
		}
		row.Graph = n.graph(dependencies)
	})
	told.Remarks = n.remarks(id, entries)
	if other := n.Now.Other; other != nil &&
		(!other.State(id).Equal(&n.Now.State(id).Characteristics) || other.State(id).Controller != n.Now.State(id).Controller) {
		sheet := n.sheetIn(other, id)
		told.Other = &sheet
		told.Remarks = append(told.Remarks, Line{
			"Judges may differ here.",
			"The rules don't say how a dependency loop is ordered among other effects. Here the loop waits for all it depends on, " +
				"and the order is looked at again after each effect. On another reading, " + n.short(id) + " is " + n.nature(other, id) + ".",
			n.RuleNumber(cite.DependentEffectWaits),
		})
	}
	return told
}

// A history is an object's printed values, and each application of an effect to it.
type history struct {
	printed board.Characteristics
	entries []layers.Entry
}

// history is [layers.Result.History], which for a hidden card starts from nothing as it turns face down.
func (n *Narrator) history(id board.ID) (board.Characteristics, []layers.Entry) {
	h, known := n.histories[id]
	if !known {
		if n.histories == nil {
			n.histories = map[board.ID]history{}
		}
		h.printed, h.entries = n.findHistory(id)
		n.histories[id] = h
	}
	return h.printed, h.entries
}

func (n *Narrator) findHistory(id board.ID) (board.Characteristics, []layers.Entry) {
	printed, entries := n.Now.History(id)
	if !n.Hidden(id) {
		return printed, entries
	}
	entries = those(entries, func(e layers.Entry) bool { return e.Layer > ability.CopyLayer })
	if len(entries) == 0 {
		return board.Characteristics{}, nil
	}
	entries[0].Before = board.Characteristics{}
	return entries[0].After, entries
}

// WholeBoard lists each layer's effects in the order applied, and what each touched.
func (n *Narrator) WholeBoard() (told []Row) {
	defer Recover(func(fault Caveat) { told = []Row{{Notes: []Line{{Text: fault.Text}}}} })
	trace := &n.Now.Trace
	return n.rows(func(layer ability.Layer, row *Row) {
		for i := range trace.Applied {
			applied := &trace.Applied[i]
			if applied.Layer != layer || layer == ability.CopyLayer && n.Hidden(applied.Effect.Source) {
				continue
			}
			effect := n.effect(applied)
			effect.Touched = each(applied.Touches, func(t layers.Touch) string { return n.Name(t.Object) })
			row.Effects = append(row.Effects, effect)
		}
		dependencies := those(trace.Dependencies, func(d layers.Dependency) bool { return d.Layer == layer })
		row.Notes = append(n.dependencyNotes(dependencies), n.skipNotes(layer, dependencies, func(*layers.Effect) bool { return true })...)
		row.Graph = n.graph(dependencies)
	})
}

// rows has a row for each layer that fill finds something to say about, and one for each run of the others.
func (n *Narrator) rows(fill func(ability.Layer, *Row)) []Row {
	var all []Row
	quiet := ability.CopyLayer // where the current run began
	for layer := range ability.LayerCount {
		row := Row{Number: layer.String(), Name: layer.Name(), Rule: n.RuleNumber(layer.Rule())}
		if fill(layer, &row); len(row.Effects)+len(row.Notes) > 0 {
			all, quiet = append(append(all, quietRows(quiet, layer)...), row), layer+1
		}
	}
	return append(all, quietRows(quiet, ability.LayerCount)...)
}

// quietRows is the one row, if any, for the layers from first up to end. A whole layer goes by its own number.
func quietRows(first, end ability.Layer) []Row {
	var numbers, names []string
	for layer := first; layer < end; layer++ {
		number, name := layer.String(), strings.ToLower(layer.Name())
		switch {
		case layer == ability.CopyLayer && end > ability.FaceDownLayer:
			number, layer = "1", ability.FaceDownLayer
		case layer == ability.DefineSizeLayer && end == ability.LayerCount:
			number, name, layer = "7", "power and toughness", ability.SwitchSizeLayer
		}
		numbers, names = append(numbers, number), append(names, name)
	}
	if len(numbers) == 0 {
		return nil
	}
	span := distinct([]string{numbers[0], numbers[len(numbers)-1]})
	return []Row{{Number: strings.Join(span, "–"), Name: Capital(strings.Join(names, ", "))}}
}

// effect says where an application came from, and why it happened although its ability is gone.
func (n *Narrator) effect(applied *layers.Application) Effect {
	e := applied.Effect
	told := Effect{Object: e.Source, Source: n.Name(e.Source), Step: n.stepOf(e), Rule: n.RuleNumber(applied.Layer.Rule())}
	switch e.Kind {
	case layers.FromCounters:
		told.Source = Capital(count(n.Now.Object(e.Source).Count(card.Counter(e.Text)), e.Text+" counter"))
	case layers.FromFaceDown:
		told.Source, told.Rule = "Being face down", n.RuleNumber(cite.FaceDownCharacteristics)
	case layers.FromDesignation:
		told.Source = "Being " + e.Text
	default:
		told.Words = n.Censor(e.Text)
	}
	if e.RemovedBy != nil {
		told.Notes = []Line{n.stillApplies(applied)}
	}
	return told
}

func (n *Narrator) effectOn(id board.ID, entry *layers.Entry) Effect {
	told, e := n.effect(entry.Application), entry.Effect
	note := func(text string, rule cite.Rule) {
		told.Notes = append(told.Notes, Line{Text: text, Rule: n.RuleNumber(rule)})
	}
	if entry.Layer > ability.AbilityLayer && !n.Now.State(id).HasSize(n.Now.Object(id).Zone) {
		note("This does nothing for now: it isn't a creature, so it has no power or toughness.", cite.NoncreatureHasNoSize)
		return told
	}
	switch told.Added, told.Removed = n.difference(entry); {
	case entry.LandReset:
		told.Rule = n.RuleNumber(cite.SettingLandType)
	case entry.Barred:
		note("It can't have that ability, even from a later effect.", cite.CantHaveAbility)
	case len(told.Added)+len(told.Removed) == 0:
		note("This applies, but changes nothing here.", "")
	}
	if began := n.began(e); began < entry.Layer && e.Kind == layers.FromStatic && !n.Now.Describes(e, id) {
		note(fmt.Sprintf("%s no longer fits these words, but it did in layer %s, and the effect keeps to the objects it began with.",
			n.short(id), began), cite.EffectAcrossLayers)
	}
	return told
}

func (n *Narrator) stepOf(e *layers.Effect) int {
	if e.Step != 0 {
		return n.number(n.story.Scenario.Index(scenario.StepID(e.Step)))
	}
	return n.stepAt(e.Timestamp)
}

// began is the first layer in which an effect applied, or LayerCount if it never did.
func (n *Narrator) began(e *layers.Effect) ability.Layer {
	for _, applied := range n.Now.Trace.Applied {
		if applied.Effect == e {
			return applied.Layer
		}
	}
	return ability.LayerCount
}

// position is where in the trace an effect applied in a layer; past the end if it did not.
func (n *Narrator) position(e *layers.Effect, layer ability.Layer) int {
	applied := n.Now.Trace.Applied
	if i := slices.IndexFunc(applied, func(a layers.Application) bool { return a.Effect == e && a.Layer == layer }); i >= 0 {
		return i
	}
	return len(applied)
}

func touches(applied *layers.Application, id board.ID) bool {
	return slices.ContainsFunc(applied.Touches, func(t layers.Touch) bool { return t.Object == id })
}

// called names an effect within a sentence: "Zhao's effect", "the flying counter".
func (n *Narrator) called(e *layers.Effect) string {
	switch e.Kind {
	case layers.FromCounters:
		// Keyword counters stay singular, since they may be the subject of a sentence.
		several := strings.Contains(e.Text, "/") && n.Now.Object(e.Source).Count(card.Counter(e.Text)) > 1
		return "the " + e.Text + either(several, " counters", " counter")
	case layers.FromFaceDown, layers.FromDesignation:
		return "being " + e.Text
	}
	return n.effectOf(e.Source)
}

func (n *Narrator) effectOf(source board.ID) string {
	if n.typed(source) {
		return fmt.Sprintf("the effect of step %d", n.stepThatMade(source))
	}
	return possessive(n.short(source)) + " effect"
}

// calledBeside is called for a sentence that has named first already.
func (n *Narrator) calledBeside(e, first *layers.Effect) string {
	switch {
	case e == first:
		return "this very effect"
	case n.called(e) == n.called(first) && !n.typed(e.Source):
		return possessive(n.short(e.Source)) + " other effect"
	}
	return n.called(e)
}
