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
	"moonglass/rules/layers"
)

// layerReasons is all that the trace gives for why an object is what it is.
func (n *Narrator) layerReasons(id board.ID) []reason {
	_, entries := n.history(id)
	var reasons []reason
	for layer := range ability.LayerCount {
		reasons = append(reasons, each(n.dependenciesOn(id, layer), func(d layers.Dependency) reason { return n.dependencyReason(id, d) })...)
	}
	for _, layer := range []ability.Layer{ability.SetSizeLayer, ability.AbilityLayer, ability.ControlLayer, ability.TypeLayer,
		ability.ColorLayer} {
		inLayer := those(entries, func(e layers.Entry) bool { return e.Layer == layer })
		for _, o := range slices.Backward(n.overrides(id, inLayer)) {
			reasons = append(reasons, n.overrideReason(id, o))
		}
	}
	for _, e := range entries {
		if e.Effect.RemovedBy != nil {
			reasons = append(reasons, n.outlivingReason(e.Application, id))
		}
		if e.Barred {
			text := n.cause(e.Effect) + " can't give it an ability that it can't have, even by coming later"
			reasons = append(reasons, because(puzzling, CantHave, cite.CantHaveAbility, text, id, e.Effect.Source))
		}
	}
	for _, applied := range n.outliving(id) {
		reasons = append(reasons, n.outlivingReason(applied, id))
	}
	reasons = slices.Concat(reasons, n.sizeReasons(id, entries), n.missReasons(id), n.copyReasons(id, entries))
	return slices.Concat(reasons, n.lastingReasons(id, entries), n.plainReasons(id, entries))
}

// cause names an effect by its source alone, as players do: "Humility", "the +1/+1 counters".
func (n *Narrator) cause(e *layers.Effect) string {
	if e.Kind == layers.FromStatic || e.Kind == layers.FromResolution {
		return n.spoken(e.Source)
	}
	return n.called(e)
}

func (n *Narrator) dependencyReason(id board.ID, d layers.Dependency) reason {
	effect, on := n.cause(d.Effect), n.cause(d.On)
	objects := []board.ID{id, d.Effect.Source, d.On.Source}
	if slices.ContainsFunc(n.Now.Trace.Loops, func(loop []*layers.Effect) bool {
		return slices.Contains(loop, d.Effect) && slices.Contains(loop, d.On)
	}) {
		return because(puzzling, Timestamps, cite.DependentEffectWaits,
			effect+" and "+on+" depend on each other, so the older one applies first", objects...)
	}
	if n.position(d.Effect, d.Layer) < n.position(d.On, d.Layer) {
		return because(expected, 0, cite.DependencyReevaluated, "the order of the effects is worked out afresh after each one", objects...)
	}
	what := "changes what " + effect + " applies to"
	switch d.Reason {
	case layers.Existence:
		what = "takes away " + possessive(effect) + " ability"
	case layers.Wording:
		what = "changes " + possessive(effect) + " text"
	case layers.Instruction:
		what = "changes what " + effect + " does"
	}
	return because(puzzling, Dependency, cite.DependsOn, on+" "+what+", so "+on+" applies first, whichever is older", objects...)
}

func (n *Narrator) outlivingReason(applied *layers.Application, id board.ID) reason {
	e := applied.Effect
	source, remover := n.cause(e), n.cause(e.RemovedBy)
	objects := []board.ID{id, e.Source, e.RemovedBy.Source}
	switch {
	case e.Source == e.RemovedBy.Source:
		return because(subtle, EffectOutlivesAbility, cite.EffectAcrossLayers,
			source+" loses its own ability, but an effect that has begun to apply carries on", objects...)
	case applied.Orphaned || e.RemovedIn <= applied.Layer:
		text := fmt.Sprintf("%s effect has begun by the time %s takes the ability away, so it carries on", possessive(source), remover)
		return because(subtle, EffectOutlivesAbility, cite.EffectAcrossLayers, text, objects...)
	}
	if e.Source == id && len(applied.Touches) == 1 {
		_, entries := n.history(id)
		overridden := slices.ContainsFunc(entries, func(other layers.Entry) bool {
			return other.Layer == applied.Layer && other.Effect.Source != id
		})
		text := fmt.Sprintf("its own ability has already changed its %s when %s takes that away, in a later layer", layerObject[applied.Layer],
			remover)
		return because(either(overridden, expected, puzzling), EffectOutlivesAbility, cite.LayerOrder, text, objects...)
	}
	text := fmt.Sprintf("%s has already changed %s when %s takes its ability away, in a later layer", source, layerObject[applied.Layer],
		remover)
	return because(either(touches(applied, id), puzzling, subtle), EffectOutlivesAbility, cite.LayerOrder, text, objects...)
}

// layerObject is what each layer changes.
var layerObject = [ability.LayerCount]string{
	"what is copied", "what is copied", "control", "text", "types", "colors", "abilities", "size", "size", "size", "size",
}

func (n *Narrator) overrideReason(id board.ID, o override) reason {
	first, second := n.cause(o.earlier.Effect), n.cause(o.later.Effect)
	objects := []board.ID{id, o.earlier.Effect.Source, o.later.Effect.Source}
	switch {
	case o.earlier.Effect.Source == o.later.Effect.Source && first == second:
		return because(notable, Timestamps, cite.Timestamps, "the later of "+possessive(first)+" effects wins", objects...)
	case o.defining:
		return because(subtle, Timestamps, cite.DefiningAbilitiesFirst, "its own ability applies first, and "+second+" overrides it",
			objects...)
	case o.kept:
		gained := those(o.later.After.Abilities, func(h board.Held) bool { return h.Since == o.later.Effect.Timestamp && isKeyword(h) })
		text := either(o.later.Effect.Source == id && o.later.Effect.Kind <= layers.FromResolution, "its own effect", second) + " came after " +
			first + ", so "
		text += either(len(gained) == 0, "what it gives stays", n.short(id)+" keeps "+and(distinct(each(gained, abilityWords))))
		return because(subtle, GainedLater, cite.Timestamps, text, objects...)
	}
	what := "change its " + layerObject[o.later.Layer]
	if o.later.Layer == ability.SetSizeLayer {
		what = "set its size"
	}
	if first == second {
		return because(subtle, Timestamps, cite.Timestamps, "two effects "+what+", and the later one wins", objects...)
	}
	return because(subtle, Timestamps, cite.Timestamps, fmt.Sprintf("%s and %s both %s, and %s came later", first, second, what, second),
		objects...)
}

// sizeReasons is the order of the parts of layer 7, where more than one has a say.
func (n *Narrator) sizeReasons(id board.ID, entries []layers.Entry) (reasons []reason) {
	if !n.Now.State(id).Types.Has(card.Creature) {
		return nil
	}
	in := func(layer ability.Layer) []layers.Entry {
		return those(entries, func(e layers.Entry) bool { return e.Layer == layer })
	}
	causes := func(entries []layers.Entry) string {
		return and(distinct(each(entries[:min(len(entries), maxListed)], func(e layers.Entry) string { return n.cause(e.Effect) })))
	}
	objects := append(each(entries, func(e layers.Entry) board.ID { return e.Effect.Source }), id)
	set, modified, switched := in(ability.SetSizeLayer), in(ability.ModifySizeLayer), in(ability.SwitchSizeLayer)
	if len(switched) > 0 && len(set)+len(modified) > 0 {
		reasons = append(reasons, because(subtle, SwitchComesLast, cite.SwitchSizeLayer,
			"a switch applies after every other change to its size, even a later one", objects...))
	}
	if len(set) > 0 && len(modified) > 0 && causes(set[len(set)-1:]) != causes(modified) {
		last := set[len(set)-1]
		setter := either(last.Effect.Source == id, "its own ability", n.cause(last.Effect))
		text := fmt.Sprintf("%s sets only its base size, to %s, and the change from %s applies on top", setter, size(&last.After),
			causes(modified))
		// A base size of 0/0 is there only to be added to.
		level := either(last.After.Toughness == 0 || last.Effect.Source == id, notable, subtle)
		reasons = append(reasons, because(level, SetThenModified, cite.SizeSublayers, text+either(level == subtle, ", whichever came first", ""),
			objects...))
	}
	if len(set) > 0 && len(in(ability.DefineSizeLayer)) > 0 {
		reasons = append(reasons, because(subtle, SetThenModified, cite.SizeSublayers,
			causes(set[len(set)-1:])+" sets its size after its own ability has defined it", objects...))
	}
	return reasons
}

// missReasons is the effects that seem to be about an object and do nothing to it.
func (n *Narrator) missReasons(id board.ID) (reasons []reason) {
	trace := &n.Now.Trace
	for _, skip := range trace.Skipped {
		if e := skip.Effect; e.Held.Keyword.Name == "" && n.Now.Describes(e, id) {
			reasons = append(reasons, n.skipReason(skip, id))
		}
	}
	for i := range trace.Applied {
		if applied := &trace.Applied[i]; n.tooLateFor(applied, i, id) {
			text := "it doesn't yet fit " + possessive(n.cause(applied.Effect)) + " words when that effect has its one turn"
			reasons = append(reasons, because(puzzling, 0, cite.LayerOrder, text, id, applied.Effect.Source))
		}
	}
	for _, e := range n.Now.Effects {
		for layer := range ability.LayerCount {
			if n.lockedOut(e, id, layer) {
				text := n.spoken(e.Scope.Self) + " affects only what fitted its words as it resolved"
				reasons = append(reasons, because(puzzling, LockedIn, cite.LockedIn, text, id, e.Scope.Self))
			}
		}
	}
	return reasons
}

func (n *Narrator) skipReason(skip layers.Skip, id board.ID) reason {
	e := skip.Effect
	source := n.cause(e)
	if e.RemovedBy != nil && e.RemovedIn <= skip.Layer {
		text := n.cause(e.RemovedBy) + " takes away " + possessive(source) + " ability before it can apply"
		return because(either(e.RemovedBy.Source == e.Source, idle, subtle), AbilityLost, cite.StaticAbilities, text, id, e.Source,
			e.RemovedBy.Source)
	}
	if holds, _ := n.condition(e); holds {
		return because(puzzling, 0, cite.LayerOrder, possessive(source)+" condition is not yet met when its effect has its one turn", id,
			e.Source)
	}
	condition := cmp.Or(wordsFrom(e.Text, "as long as "), wordsFrom(e.Text, "during "))
	if condition == "" || n.Hidden(e.Source) {
		return because(idle, 0, cite.StaticNotLockedIn, possessive(source)+" effect applies only while its condition is met", id, e.Source)
	}
	text := possessive(source) + " effect applies only " + n.asSaidBy(ownWords(condition, "it"), n.Now.State(e.Source).Controller)
	return because(expected, 0, cite.StaticNotLockedIn, text, id, e.Source)
}

// copyReasons says what a copy has taken from its original.
func (n *Narrator) copyReasons(id board.ID, entries []layers.Entry) []reason {
	original, values := n.copied(id, entries), n.Now.State(id).Copiable
	if original == "" || values == nil {
		return nil
	}
	say := func(level surprise, text string) []reason {
		return []reason{because(level, CopiableValues, cite.CopiableValues, text, id)}
	}
	for o := range n.Now.In(card.Battlefield) {
		switch state := n.Now.State(o.ID); {
		case o.ID != id && state.Link == 0 && o.Label == original && state.Copiable != nil && state.Types != state.Copiable.Types &&
			!n.Hidden(o.ID):
			return say(subtle, "a copy takes what is printed on "+original+", not its counters or the effects on it")
		case o.ID == id || state.Copiable == nil || !state.Copiable.Characteristics.Equal(&values.Characteristics) || n.Hidden(o.ID):
		case (o.Token || state.Link != 0) && o.Arrived < n.Now.Object(id).Arrived && !n.isPrinted(values):
			return say(subtle, "a copy of a copy takes the same values, with any exceptions that were made")
		case state.Link == 0 && (!state.Equal(&values.Characteristics) || len(o.Counters) > 0):
			return say(subtle, "a copy takes what is printed on "+original+", not its counters or the effects on it")
		}
	}
	copying := entries[lastIndex(entries, func(e layers.Entry) bool { return e.Layer == ability.CopyLayer })].Effect
	if strings.Contains(copying.Text, "except") && len(strings.Fields(copying.Text)) <= maxQuoted+maxListed {
		return say(notable, n.says(copying.Source, copying.Text))
	}
	return say(expected, "a copy takes the copiable values of "+original+", and not its counters or the effects on it")
}

// isPrinted reports whether some card of the scenario has just these values.
func (n *Narrator) isPrinted(values *board.Copiable) bool {
	return slices.ContainsFunc(n.Now.Objects(), func(o *board.Object) bool {
		return !o.Token && o.Printed != nil && slices.ContainsFunc(o.Printed.Faces, func(f *board.Copiable) bool {
			return f.Equal(&values.Characteristics)
		})
	})
}
