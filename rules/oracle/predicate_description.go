package oracle

import (
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A description says what a token is, or what something becomes: "a 1/1 white Soldier creature with flying".
type description struct {
	size
	colors                  card.Colors
	colored                 bool // it gives colors, or says "colorless"
	types                   card.Types
	subtypes, sheds         card.Subtypes
	chosenType, chosenColor bool
	abilities               []*ab.Ability
	x                       ab.Amount   // in those abilities
	varied                  []ab.Change // keywords that depend on other objects
	name                    properName
	keepsTypes, keepsColors bool      // 205.1b, 105.3
	choice                  ab.Action // "the color of your choice"
}

func (d description) plus(e description) description {
	if e.power != nil {
		d.size = e.size
	}
	if e.x != nil {
		d.x = e.x
	}
	d.colors, d.colored, d.types, d.subtypes = d.colors|e.colors, d.colored || e.colored, d.types|e.types, d.subtypes.With(e.subtypes)
	d.sheds, d.varied = d.sheds.With(e.sheds), with(d.varied, e.varied...)
	d.chosenType, d.chosenColor = d.chosenType || e.chosenType, d.chosenColor || e.chosenColor
	d.keepsTypes, d.keepsColors = d.keepsTypes || e.keepsTypes, d.keepsColors || e.keepsColors
	d.abilities, d.name, d.choice = with(d.abilities, e.abilities...), d.name+e.name, sequence(d.choice, e.choice)
	return d
}

func described(m *match) (d description) {
	for _, e := range every[description](m) {
		d = d.plus(e)
	}
	return d
}

// typeWord reads a color, a type or a subtype, singular or plural.
func typeWord(p *parser, next func(meaning) bool) bool {
	if color, ok := card.ParseColor(p.word()); ok || p.word() == "colorless" {
		return p.take(1, description{colors: color, colored: true}, next)
	}
	if types, _, ok := inflected(p.word(), card.ParseType); ok {
		return p.take(1, description{types: types}, next)
	}
	subtype, length, _ := p.subtypeAt(p.word(), p.pos)
	return length > 0 && p.take(length, description{subtypes: card.SubtypesOf(subtype)}, next)
}

var typeRuns = table[description]{
	{"<type-word> [[,] [and] <type-run>]", func(m *match) description {
		// A conjunction joins words of one sort, or two whole type lines: "creatures and Forest lands".
		left, right := first[description](m), nth[description](m, 1)
		m.require(!m.has(",") || left.types&card.CardTypes == 0)
		m.require(!m.has("and") || left.colored == right.colored)
		return described(m)
	}},
	{"<size> [<type-run>]", func(m *match) description { return described(m).plus(description{size: first[size](m)}) }},
}

var subtypeFamilies = table[card.SubtypeKinds]{
	{"creature types?", means(card.CreatureType)},
	{"basic land types?", means(card.BasicLandType)},
	{"nonbasic land types?", means(card.NonbasicLandType)},
	{"land types?", means(card.LandType)},
	{"artifact types?", means(card.ArtifactType)},
	{"planeswalker types?", means(card.PlaneswalkerType)},
}

func everySubtype(m *match) description {
	if first[card.SubtypeKinds](m) == card.BasicLandType { // few enough to name
		return description{subtypes: card.SubtypesOf(card.BasicLandTypes[:]...), keepsTypes: true}
	}
	return description{subtypes: card.Subtypes{Every: first[card.SubtypeKinds](m)}, keepsTypes: true}
}

// descriptionCores are the core of a description.
var descriptionCores = table[description]{
	{"[a|an] <type-run>", described},
	{"(every | all) <family>", everySubtype},
	{"all colors", means(description{colors: card.AllColors, colored: true})},
	{"<chosen>", func(m *match) description {
		chosen, ok := m.filter().(ab.IsChosen)
		kind := chosen.Kind
		m.require(ok && kind != ab.ChooseCardType)
		return description{chosenColor: kind == ab.ChooseColor, chosenType: kind == ab.ChooseSubtype}
	}},
	{"the color of your choice", func(m *match) description {
		return description{chosenColor: true, choice: ab.Choose{Text: m.text(), Kind: ab.ChooseColor}}
	}},
	{"the color or colors of your choice", func(m *match) description {
		return description{chosenColor: true, choice: ab.Choose{Text: m.text(), Kind: ab.ChooseColor, Most: ab.Number(5)}}
	}},
	{"the <family> of your choice", func(m *match) description {
		return description{
			chosenType: true,
			choice:     ab.Choose{Text: m.text(), Kind: ab.ChooseSubtype, Subtypes: first[card.SubtypeKinds](m)},
		}
	}},
}

// features follow "with" in a description.
var features = table[description]{
	{"<base-size>", func(m *match) description { return description{size: first[size](m)} }},
	{"all <family>", func(m *match) description { return description{subtypes: everySubtype(m).subtypes} }},
	{"<varied-keyword>", func(m *match) description {
		m.require(m.quoting != created)
		return description{varied: []ab.Change{first[ab.GainEach](m)}}
	}},
	{"<grant>", (*match).granted},
}

var featureLists = table[description]{
	{"<feature> [(, [and] | and) [with] <features>]", described},
}

var baseSizes = table[size]{
	{"base power and [base] toughness <size>", first[size]},
	{"[base] power and [base] toughness each equal to <amount>", func(m *match) size { return size{m.amount(0), m.amount(0)} }},
	{"[base] power and [base] toughness equal to <whose> power and toughness", func(m *match) size { return sizeOf(m.sel(0)) }},
	{"base power (equal to <amount> | <number>)", func(m *match) size { return size{power: m.amount(0)} }},
	{"base toughness (equal to <amount> | <number>)", func(m *match) size { return size{toughness: m.amount(0)} }},
}

func sizeOf(s ab.Selector) size { return size{measure(ab.Power, s), measure(ab.Toughness, s)} }

// details follow the core of a description.
var details = table[description]{
	{"(with | that has) <features>", described},
	{"named <name>", func(m *match) description { return description{name: first[properName](m)} }},
	{"that is|are <description-core>", described},
	{"[,] in addition to its|their|his|her other [colors [and]] [[creature|land|card] types] [and colors]", func(m *match) description {
		return description{keepsTypes: m.has("types"), keepsColors: m.has("colors")}
	}},
	{"that is|are no longer [a|an] <subtype>", func(m *match) description {
		return description{sheds: card.SubtypesOf(first[card.Subtype](m))}
	}},
	{"<still>", first[description]},
}

var stills = table[description]{
	{"(that | . it|they|he|she) is|are still [a|an] <type-run>", means(description{keepsTypes: true})},
}

var descriptions = table[description]{
	{"<description-core> [<detail> [<detail> [<detail>]]]", described},
}

// changes is what it takes to become d (205.1a, 205.1b).
func (d description) changes() []ab.Change {
	var changes []ab.Change
	if d.name != "" {
		changes = append(changes, ab.SetName{Name: string(d.name)})
	}
	hasSubtypes := !d.subtypes.Empty() || d.chosenType
	switch types := d.types & card.CardTypes; {
	case d.keepsTypes && (d.types != 0 || hasSubtypes):
		changes, hasSubtypes = append(changes, ab.AddTypes{Types: d.types, Subtypes: d.subtypes, Chosen: d.chosenType}), false
	case types == card.Artifact|card.Creature || types == 0 && d.types != 0:
		changes = append(changes, ab.AddTypes{Types: d.types})
	case types != 0:
		changes = append(changes, ab.SetTypes{Types: types})
		if d.types != types {
			changes = append(changes, ab.AddTypes{Types: d.types &^ types})
		}
	}
	if hasSubtypes {
		changes = append(changes, ab.SetSubtypes{Subtypes: d.subtypes, Chosen: d.chosenType})
	}
	if !d.sheds.Empty() {
		changes = append(changes, ab.RemoveTypes{Subtypes: d.sheds})
	}
	if d.colored || d.chosenColor {
		changes = append(changes, ab.SetColors{Colors: d.colors, Chosen: d.chosenColor, Add: d.keepsColors})
	}
	if d.x != nil {
		changes = append(changes, ab.GainWithX{Abilities: d.abilities, X: d.x})
	} else if d.abilities != nil {
		changes = append(changes, ab.Gain{Abilities: d.abilities})
	}
	if d.power != nil || d.toughness != nil {
		changes = append(changes, ab.SetSize{Power: d.power, Toughness: d.toughness})
	}
	return append(changes, d.varied...)
}

// withoutOtherTypes makes changes that would add card types replace them instead.
func withoutOtherTypes(changes []ab.Change) []ab.Change {
	changes = slices.Clone(changes)
	for i, c := range changes {
		if add, ok := c.(ab.AddTypes); ok && add.Types&card.CardTypes != 0 {
			return slices.Insert(changes, i, ab.Change(ab.SetTypes{Types: add.Types & card.CardTypes}))
		}
	}
	return changes
}

// keepingTypes makes changes that would replace types add them instead (205.1b).
func keepingTypes(changes []ab.Change) []ab.Change {
	changes = slices.Clone(changes)
	for i, c := range changes {
		switch c := c.(type) {
		case ab.SetTypes:
			changes[i] = ab.AddTypes{Types: c.Types}
		case ab.SetSubtypes:
			changes[i] = ab.AddTypes{Subtypes: c.Subtypes, Chosen: c.Chosen}
		}
	}
	return changes
}
