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
)

// plainReasons says what each source does to an object.
func (n *Narrator) plainReasons(id board.ID, entries []layers.Entry) []reason {
	entries = those(entries, func(e layers.Entry) bool { return n.contribution(id, e) != "" })
	if others := those(entries, func(e layers.Entry) bool { return !isInnate(id, e) }); len(others) > 0 {
		entries = others
	}
	if len(entries) == 0 {
		return nil
	}
	sourceOf := func(e layers.Entry) string {
		own := e.Effect.Source == id && e.Effect.Kind <= layers.FromResolution
		return either(own, "its own ability", n.cause(e.Effect))
	}
	sources := distinct(each(entries, sourceOf))
	objects := append(each(entries, func(e layers.Entry) board.ID { return e.Effect.Source }), id)
	rule, kind := entries[0].Layer.Rule(), PointKind(0)
	if slices.ContainsFunc(entries, func(e layers.Entry) bool { return e.LandReset }) {
		rule, kind = cite.SettingLandType, LandTypeSet
	}
	text := clauseList(each(sources[:min(len(sources), maxListed)], func(source string) string {
		own := those(entries, func(e layers.Entry) bool { return sourceOf(e) == source })
		if source == "its own ability" && kind == LandTypeSet && n.contribution(id, own[0]) == "gives it an ability" {
			return "it keeps the ability that it gained"
		}
		return n.contributions(id, source, own, len(sources) == 1)
	}))
	if len(sources) > maxListed {
		text = fmt.Sprintf("%s and %s change it", strings.Join(sources[:maxListed-1], ", "), count(len(sources)-maxListed+1, "other effect"))
	}
	level := expected
	if slices.ContainsFunc(entries, func(e layers.Entry) bool { return e.Effect.Source != id && e.Layer <= ability.SetSizeLayer }) {
		level = notable
	}
	reasons := []reason{because(level, kind, rule, text, objects...)}
	state := n.Now.State(id)
	if state.LostAllAbilities && slices.ContainsFunc(state.Subtypes.List, func(s card.Subtype) bool { return s.Kind == card.BasicLandType }) {
		reasons = append(reasons, because(level, LandTypeKept, cite.AbilityLayer, "it keeps its land types, but not their mana", objects...))
	}
	gained := those(state.Abilities, func(h board.Held) bool { return h.Origin == board.FromEffect && isKeyword(h) && stacks(h) })
	if len(distinct(texts(gained))) < len(gained) {
		text := either(len(gained[0].Triggered) > 0, "each instance triggers by itself", "each instance counts by itself")
		reasons = append(reasons, because(subtle, Instances, cite.AbilityInstances, text, objects...))
	}
	return reasons
}

// contributions says what one source does to an object. If it is alone and has something to work out, its own words do that best.
func (n *Narrator) contributions(id board.ID, source string, entries []layers.Entry, alone bool) string {
	e := entries[len(entries)-1].Effect
	alone = alone && len(distinct(each(entries, func(e layers.Entry) string { return e.Effect.Text }))) == 1
	if alone && e.Kind <= layers.FromResolution && isReckoned(e.Text) && len(strings.Fields(e.Text)) <= maxQuoted && !n.Hidden(e.Source) {
		return n.says(e.Source, e.Text)
	}
	var gifts, others []string
	for _, entry := range entries {
		if gift, gives := strings.CutPrefix(n.contribution(id, entry), "gives it "); gives {
			gifts = append(gifts, strings.Split(gift, " and ")...)
		} else {
			others = append(others, n.contribution(id, entry))
		}
	}
	if sums := those(entries, func(e layers.Entry) bool { return e.Layer == ability.ModifySizeLayer }); len(sums) > 1 {
		own := gifts[len(gifts)-len(sums):]
		gifts = append(gifts[:len(gifts)-len(sums)], either(len(distinct(own)) == 1, own[0]+" "+times(len(own)), strings.Join(own, ", then ")))
	}
	if len(gifts) > 0 {
		others = append(others, either(strings.HasSuffix(source, " counters"), "give it ", "gives it ")+and(distinct(gifts)))
	}
	others = distinct(others)
	if len(others) > 2 {
		return source + " changes its " + and(distinct(each(entries, func(e layers.Entry) string { return layerObject[e.Layer] })))
	}
	return source + " " + and(others)
}

// contribution is what one application does to an object, to follow the name of its source. It is empty if that is nothing.
func (n *Narrator) contribution(id board.ID, e layers.Entry) string {
	was, now := &e.Before, &e.After
	switch e.Layer {
	case ability.FaceDownLayer:
		return "makes it a plain 2/2"
	case ability.ControlLayer:
		return "gives " + n.short(e.Controller) + " control of it"
	case ability.TextLayer:
		return "changes its text"
	case ability.TypeLayer:
		added := append(lower((now.Types &^ was.Types).Words()), surplus(now.Subtypes.Words(), was.Subtypes.Words())...)
		switch lost := was.Types&^now.Types != 0 || len(surplus(was.Subtypes.Words(), now.Subtypes.Words())) > 0; {
		case e.LandReset && slices.ContainsFunc(was.Abilities, func(h board.Held) bool { return h.Origin == board.FromText }):
			return "replaces its land types and printed abilities"
		case lost && len(added) == 0 && was.Types&^now.Types != 0:
			return "keeps it from being " + article(strings.Join(lower((was.Types&^now.Types).Words()), " "))
		case lost && len(added) == 0 && !e.LandReset:
			return "takes away a subtype"
		case lost:
			return either(e.LandReset, "replaces its land types", "replaces its types")
		case len(added) > 0:
			return "adds " + and(each(added[:min(len(added), maxListed)], unbracketed)) + " to its types"
		}
	case ability.ColorLayer:
		if now.Colors == was.Colors || now.Colors == 0 && now.Types.Has(card.Land) {
			return ""
		}
		return "makes it " + either(now.Colors == 0, "colorless", either(now.Colors == card.AllColors, "all colors", and(now.Colors.Words())))
	case ability.AbilityLayer:
		gained, lost := surplus(texts(now.Abilities), texts(was.Abilities)), surplus(texts(was.Abilities), texts(now.Abilities))
		keywords := those(now.Abilities, func(h board.Held) bool { return isKeyword(h) && slices.Contains(gained, h.Text) })
		switch {
		case len(lost) > 0 && clears(e):
			return "takes away its abilities"
		case len(lost) == 1 && !strings.ContainsAny(lost[0], ".:"):
			return "takes away " + uncapital(lost[0])
		case len(lost) > 0:
			return "takes away " + pick(len(lost), "an ability", "abilities")
		case len(keywords) > 0:
			return "gives it " + and(distinct(each(keywords, abilityWords)))
		case len(gained) > 0:
			return "gives it " + pick(len(gained), "an ability", "abilities")
		}
	}
	switch {
	case e.Layer < ability.DefineSizeLayer || !n.Now.State(id).Types.Has(card.Creature):
		return ""
	case e.Layer == ability.ModifySizeLayer:
		return "gives it " + sizeChange(e)
	case e.Layer == ability.SwitchSizeLayer:
		return "switches its power and toughness"
	}
	return "makes it " + size(now)
}
