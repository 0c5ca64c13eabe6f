package oracle

import (
	"cmp"
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// An offer is the options of an [ab.AddMana].
type offer [][]ab.Batch

func offering(n ab.Amount, palette ab.Palette, mix ab.Mix) offer {
	return offer{{{Amount: n, Palette: palette, Mix: mix}}}
}

func (o offer) times(n ab.Amount) offer {
	var scaled offer
	for _, option := range o {
		option = slices.Clone(option)
		for i := range option {
			option[i].Amount = times(option[i].Amount, n)
		}
		scaled = append(scaled, option)
	}
	return scaled
}

// forEach is the offer made n times over, so that a choice of one mana is made anew each time.
func (o offer) forEach(n ab.Amount) offer {
	if n == nil || slices.ContainsFunc(o, func(option []ab.Batch) bool { return len(option) != 1 || option[0].Amount != one }) {
		return o.times(n)
	}
	var types card.ManaTypes
	for _, option := range o {
		fixed, ok := option[0].Palette.(ab.Fixed)
		switch types |= fixed.Types; {
		case ok:
		case len(o) > 1 || isA[ab.ChosenColors](option[0].Palette):
			return o.times(n)
		default:
			return offering(n, option[0].Palette, ab.AnyCombination)
		}
	}
	if types&(types-1) == 0 {
		return o.times(n)
	}
	return offering(n, ab.Fixed{Types: types}, ab.AnyCombination)
}

// mana is the phrase's symbols as plain mana.
func (m *match) mana() card.Mana {
	mana, ok := first[card.Cost](m).Mana()
	m.require(ok)
	return mana
}

var symbolOffers = table[offer]{
	{"<symbols> [(, [or] | or) <symbol-offer>]", func(m *match) offer {
		var option []ab.Batch
		for t, n := range m.mana() {
			if n > 0 {
				option = append(option, ab.Batch{Amount: ab.Number(n), Palette: ab.Fixed{Types: card.ManaType(t).Set()}})
			}
		}
		return append(offer{option}, first[offer](m)...)
	}},
}

var anyColor ab.Palette = ab.Fixed{Types: card.AnyColor}

var offers = table[offer]{
	{"<symbol-offer> [,] and <symbol-offer>", func(m *match) offer { // "{W}, {U}, and {B}" is their sum
		m.require(!m.says("or"))
		return offer{slices.Concat(slices.Concat(every[offer](m)...)...)}
	}},
	{"<symbol-offer> [[,] or <offer>]", func(m *match) offer { return slices.Concat(every[offer](m)...) }},
	{"<count> <symbol-offer> [or <offer>]", func(m *match) offer {
		return append(first[offer](m).times(m.amount(0)), nth[offer](m, 1)...)
	}},
	{"<count> mana of any one color and <count> mana of any other color", func(m *match) (o offer) {
		for a := range card.AnyColor.All() {
			for b := range (card.AnyColor &^ a.Set()).All() {
				o = append(
					o,
					[]ab.Batch{
						{Amount: m.amount(0), Palette: ab.Fixed{Types: a.Set()}},
						{Amount: m.amount(1), Palette: ab.Fixed{Types: b.Set()}},
					},
				)
			}
		}
		return o
	}},
	{"~ 's last noted type and amount of mana", means(offering(nil, nil, ab.AsNoted))},
	{"mana equal to <whose> mana cost", func(m *match) offer { return offering(nil, ab.ColorsOf{Of: m.sel(0)}, ab.AsCost) }},
	{"<count> mana in any combination of <whose> colors", func(m *match) offer {
		return offering(m.amount(0), ab.ColorsOf{Of: m.sel(0)}, ab.AnyCombination)
	}},
	{"an amount of <symbol-offer> equal to <amount>", func(m *match) offer { return first[offer](m).times(m.amount(0)) }},
	{"<count> [additional] mana of <palette>", func(m *match) offer { return offering(m.amount(0), first[ab.Palette](m), ab.OneType) }},
	{"[an amount of] mana of <palette> equal to <amount>", func(m *match) offer {
		return offering(m.amount(0), first[ab.Palette](m), ab.OneType)
	}},
	{"<count> mana in any combination of colors", func(m *match) offer { return offering(m.amount(0), anyColor, ab.AnyCombination) }},
	{"<count> mana in any combination of <mana-types>", func(m *match) offer {
		return offering(m.amount(0), ab.Fixed{Types: first[card.ManaTypes](m)}, ab.AnyCombination)
	}},
	{"<count> mana of different colors", func(m *match) offer { return offering(m.amount(0), anyColor, ab.Different) }},
}

var manaTypes = table[card.ManaTypes]{
	{"<symbols> [[,] [and/or|or] <mana-types>]", func(m *match) card.ManaTypes {
		m.require(m.mana().Total() == 1)
		return m.mana().Types() | first[card.ManaTypes](m)
	}},
	{"<color> mana", func(m *match) card.ManaTypes { return first[card.Colors](m).Mana() }},
	{"colorless mana", means(card.ColorlessMana.Set())},
}

func typesOrColors(m *match) card.ManaTypes {
	if m.has("type") {
		return card.AnyType
	}
	return card.AnyColor
}

// palettes follow "mana of".
var palettes = table[ab.Palette]{
	{"any color in your commander 's color identity", means[ab.Palette](ab.CommanderIdentity{})},
	{"any color|type [that] (<thing> | (a | an) <kind>) could produce", func(m *match) ab.Palette {
		m.palette = ab.CouldProduce{Of: m.thingOrGroup(), Types: typesOrColors(m)}
		return m.palette
	}},
	{"any type that <nouns> produced", func(m *match) ab.Palette {
		m.require(m.event == ab.TappedForMana)
		return ab.Produced{}
	}},
	{"(either of the circled colors | any color chosen as you drafted cards named ~)", func(m *match) ab.Palette {
		var told ab.Told
		for color := range card.AllColors.All() {
			told.Questions = append(told.Questions, ab.Asked{Text: color.String() + " counts as " + m.text()})
		}
		return told
	}},
	{"~ 's last noted type", means[ab.Palette](ab.Noted{})},
	{"any color among <kind>", func(m *match) ab.Palette { return ab.ColorsOf{Of: m.group()} }},
	{"any of <whose> colors", func(m *match) ab.Palette { return ab.ColorsOf{Of: m.sel(0)} }},
	{"(any [one] color [they choose] | a color of your choice)", means(anyColor)},
	{"the chosen color", means[ab.Palette](ab.ChosenColors{})},
	{"that type", func(m *match) ab.Palette { return m.palette }},
	{"that color", func(m *match) ab.Palette {
		m.require(m.chosen == ab.ChooseColor || m.among(0, m.from, "chosen"))
		return ab.ChosenColors{}
	}},
}

var manaInstructions = table[ab.Action]{
	{"adds? <offer> and <clause> . <spending>", func(m *match) ab.Action { return sequence(m.addMana(first[offer](m)), m.action(0)) }},
	{"adds? [an additional] <offer> [<multiplier>] [<where>] [. <spending>] [. <spending>]", func(m *match) ab.Action {
		return m.addMana(first[offer](m).forEach(m.amount(0)))
	}},
	{"choose a color of (a | an) <kind> . add one mana of that color", func(m *match) ab.Action {
		return m.addMana(offering(one, ab.ColorsOf{Of: m.group()}, ab.OneType))
	}},
	{"for each color among (<kind> | <objects>) , add one mana of that color", func(m *match) ab.Action {
		return m.addMana(offering(one, ab.ColorsOf{Of: m.thingOrGroup()}, ab.EachType))
	}},
	{"note the type [and amount] of mana spent to pay this activation cost", func(m *match) ab.Action {
		if m.has("amount") {
			m.require(m.wordAt(0) == "{x}" && m.wordAt(1) == ",")
			return ab.NoteMana{Amount: ab.X{}}
		}
		return ab.Choose{Text: m.text(), Kind: ab.ChooseWord, Words: []string{"white", "blue", "black", "red", "green", "colorless"}}
	}},
	{"loses? all unspent mana [and you add the mana lost this way]", func(m *match) ab.Action {
		if m.has("add") {
			return ab.LoseMana{Player: m.actor, Taker: you}
		}
		return ab.LoseMana{Player: m.actor}
	}},
	{"activates? a mana ability of each <kind>", func(m *match) ab.Action {
		m.require(m.says("they") && m.wordAt(m.to-1) == "control")
		return ab.ActivateMana{Of: m.group()}
	}},

	{"tap all <kind> that could produce any type of mana <thing> could produce", func(m *match) ab.Action {
		return ab.TapProducers{What: m.group(), Like: m.sel(0)}
	}},
	{"double the amount of each type of unspent mana you have", func(m *match) ab.Action {
		return m.addMana(offering(nil, nil, ab.AsUnspent))
	}},
}

func (m *match) addMana(o offer) ab.Action {
	add := ab.AddMana{Player: m.actor, Options: o}
	for _, s := range every[ab.AddMana](m) {
		add.Keep, add.Only, add.Rider = max(add.Keep, s.Keep), cmp.Or(s.Only, add.Only), cmp.Or(s.Rider, add.Rider)
	}
	return add
}

// yields say what a replaced source produces (106.12b).
var yields = table[ab.ManaReplacement]{
	{"<scale> of that mana instead", func(m *match) ab.ManaReplacement { return ab.ManaReplacement{Times: first[ab.Scale](m).Times} }},
	{"(<mana-types> | [one] mana of <palette>) [instead of (any other type|color [and amount] | " +
		"<mana-types>)]", func(m *match) ab.ManaReplacement {
		r, types := ab.ManaReplacement{Into: first[ab.Palette](m)}, every[card.ManaTypes](m)
		if r.Into == nil {
			r.Into, types = ab.Fixed{Types: types[0]}, types[1:]
		}
		switch {
		case len(types) > 0:
			r.Of = types[0]
		case m.has("color"):
			r.Of = card.AnyColor
		}
		if m.has("amount") {
			r.Amount = 1
		}
		m.require(m.has("instead") || m.word() == "," && !m.among(m.pos, m.sentenceEnd(), "amount", "color"))
		return r
	}},
}

func (m *match) yielding(source, by ab.Selector) ab.Effect {
	r := first[ab.ManaReplacement](m)
	r.Source, r.By, r.AtLeast = source, by, m.integer()
	return r
}

var yieldLists = table[statement]{
	{"<kind> [tapped for mana] produce <yield> [, [and] <yields>]", func(m *match) statement {
		return stating(with([]ab.Effect{m.yielding(m.group(), nil)}, first[statement](m).effects...)...)
	}},
}

var manaRules = table[statement]{
	{"if <any> is tapped for [<number> or more] mana , (it | that <nouns>) produces <yield>", func(m *match) statement {
		return stating(m.yielding(m.sel(0), nil))
	}},
	{"if <someone> taps? <any> for mana , (it | that <nouns>) produces <yield>", func(m *match) statement {
		return stating(m.yielding(m.sel(1), m.sel(0)))
	}},
	{"spells and abilities you control that would add colored mana instead add that much <mana-types>", func(m *match) statement {
		return stating(ab.ManaReplacement{By: you, Untapped: true, Of: card.AnyColor, Into: ab.Fixed{Types: first[card.ManaTypes](m)}})
	}},
	{"a player losing unspent mana causes that player to lose that much life", means(stating(ab.ManaBurn{}))},
	{"as you create your deck , circle <number> of the colors below", func(m *match) statement { // see [ab.Told]
		return stating(inert(m))
	}},
	{"[if tapped for mana ,] <yields>", first[statement]},
	{"<player> may spend (mana | other mana | <mana-types>) [only] as though it were (mana of any color|type | " +
		"<mana-types>) [<purpose>]", func(m *match) statement {
		s, types := ab.SpendAsThough{
			Players: m.sel(0),
			Mana:    card.AnyType,
			As:      typesOrColors(m),
			Only:    m.has("only"),
		}, every[card.ManaTypes](
			m,
		)
		if !m.has("any") {
			s.As, types = lastOf(types), types[:len(types)-1]
		}
		if len(types) > 0 {
			s.Mana = types[0]
		} else if m.require(!m.has("other") || m.spendable != 0); m.has("other") {
			s.Mana &^= m.spendable
		}
		m.spendable = s.Mana
		if got[ab.Purpose](m) {
			s.For = restricted(m, first[ab.Purpose](m)).Only
		}
		return stating(s)
	}},
	{"<player> can't (pay life [or sacrifice <kind>] | sacrifice <kind>) to cast spells or [to] activate abilities [that aren't " +
		"mana abilities]", func(m *match) statement {
		return stating(ab.CantPay{Players: m.sel(0), Life: m.has("life"), Sacrifice: m.kind().filter(), ButMana: m.has("mana")})
	}},
	{"mana of any color|type can be spent to activate <whose> abilities", func(m *match) statement {
		purpose := ab.Purpose{Activating: ab.Is{Selector: m.sel(0)}}
		return stating(ab.SpendAsThough{Players: you, Mana: card.AnyType, As: typesOrColors(m), For: restricted(m, purpose).Only})
	}},
	{"any time you could activate a mana ability , you may <cost-part> . if you do , add <offer>", func(m *match) statement {
		action := &ab.Activated{Cost: ab.Cost{Other: []ab.Action{m.action(0)}}, Body: ab.Body{Do: m.addMana(first[offer](m))}}
		return stating(ab.ManaAction{Ability: &ab.Ability{Text: capitalized(m.text()), Activated: []*ab.Activated{action}}})
	}},
	{"you can spend mana of any type to <use>", func(m *match) statement {
		return stating(ab.SpendAsThough{Players: you, Mana: card.AnyType, As: card.AnyType, For: restricted(m, first[ab.Purpose](m)).Only})
	}},
	{"for each <symbols> in a cost , you may pay 2 life rather than pay that mana", func(m *match) statement {
		cost := first[card.Cost](m)
		m.require(m.static && len(cost) == 1)
		return stating(ab.LifeForMana{Types: cost[0].Types})
	}},
	{"spend only mana produced by <kind> to cast ~", func(m *match) statement { return stating(ab.SpendOnly{Source: m.kind().filter()}) }},
	{"<player> don't lose unspent (mana | <mana-types>) as steps and phases end", func(m *match) statement {
		if got[card.ManaTypes](m) {
			return stating(ab.KeepMana{Players: m.sel(0), Types: first[card.ManaTypes](m)})
		}
		return stating(ab.KeepMana{Players: m.sel(0), Types: card.AnyType})
	}},
	{"if you would lose unspent mana , that mana becomes (colorless | <color>) instead", func(m *match) statement {
		keep := ab.KeepMana{Players: you, Types: card.AnyType, Becomes: first[card.Colors](m).Mana()}
		if m.has("colorless") {
			keep.Becomes = card.ColorlessMana.Set()
		}
		return stating(keep)
	}},
}
