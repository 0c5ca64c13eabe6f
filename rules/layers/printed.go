package layers

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

// Print compiles a card, once.
func (e *Evaluator) Print(c *card.Card) *board.Printed {
	if known, ok := e.printed[c]; ok {
		return known
	}
	p := &board.Printed{Card: c}
	for i := range c.Faces {
		p.Faces = append(p.Faces, e.printFace(&c.Faces[i]))
		if c.Layout != card.Meld || i == 0 {
			p.Identity |= identity(&c.Faces[i], p.Faces[i])
		}
	}
	p.Whole = p.Faces[0]
	if len(p.Faces) > 1 {
		joinFaces(p)
	}
	for form := range board.Own[ability.Arrangement](&p.Whole.Characteristics) {
		if form.How == card.Prototyped {
			small := *p.Whole
			small.Cost, small.ManaValue, small.Colors = form.Cost, form.Cost.Value(), form.Cost.Colors()
			small.Power, small.Toughness = form.Power, form.Toughness
			p.Prototype = &small
		}
	}
	e.printed[c] = p
	return p
}

// PrintValues is a token with these copiable values (111.3, 707.2).
func (e *Evaluator) PrintValues(faces ...*board.Copiable) *board.Printed {
	c := &card.Card{Name: faces[0].Name, Layout: card.Token}
	if len(faces) > 1 {
		c.Layout = card.Transforming // 707.8a
	}
	p := &board.Printed{Card: c}
	for _, values := range faces {
		face := *values
		face.Abilities = e.withLandMana(face.Abilities, face.Subtypes)
		p.Faces = append(p.Faces, &face)
	}
	p.Whole = p.Faces[0]
	return p
}

// siegeAbility is intrinsic to a Siege (310.12b).
const siegeAbility = "When the last defense counter is removed from this permanent, exile it, " +
	"then you may cast it transformed without paying its mana cost."

const station ability.KeywordName = "station"

func (e *Evaluator) printFace(f *card.Face) *board.Copiable {
	abilities := e.Compiler.Face(f)
	if f.Subtypes.Has(card.Siege) {
		abilities = slices.Concat(abilities, e.Compiler.Text(siegeAbility))
	}
	if strings.Contains(f.Power+f.Toughness, ".") { // sizes here are whole numbers (107.1)
		text := "Its printed size is " + f.Power + "/" + f.Toughness + "."
		unread := ability.Unread{Text: text, Aspects: ability.SizeAspect, Within: ability.Self{}}
		abilities = append(slices.Clip(abilities),
			&ability.Ability{Text: text, Card: f.Name, Statics: []ability.Static{{Text: text, Effect: unread, Zones: card.EveryZone}}})
	}
	values := &board.Copiable{
		Characteristics: board.Characteristics{
			Name: f.Name, Cost: f.Cost, ManaValue: f.Cost.Value(), Colors: f.Colors, Types: f.Types, Subtypes: f.Subtypes,
			Abilities: e.withLandMana(board.Hold(abilities), f.Subtypes),
			Power:     printedNumber(f.Power), Toughness: printedNumber(f.Toughness), Sized: f.Power != "",
		},
		Loyalty: printedCounters(f.Loyalty), Defense: printedCounters(f.Defense),
	}
	if values.Has(station) && !f.Types.Has(card.Creature) { // the size is part of an ability (721.2)
		values.Power, values.Toughness, values.Sized = 0, 0, false
	}
	return values
}

var starTerms = strings.NewReplacer("+*", "", "-*", "", "*+", "")

// printedNumber takes a star to be 0, as it is without the ability that defines it (208.2a).
func printedNumber(box string) int {
	n, _ := strconv.Atoi(strings.Trim(starTerms.Replace(box), "*"))
	return min(max(n, -board.MaxNumber), board.MaxNumber)
}

func printedCounters(box string) ability.Amount {
	switch box {
	case "":
		return nil
	case "X":
		return ability.X{}
	}
	return ability.Number(printedNumber(box))
}

var manaSymbol = regexp.MustCompile(`\{[^{}]+\}`)

// identity is a face's colors and those of the symbols in its rules text, reminder text aside (903.4).
func identity(f *card.Face, values *board.Copiable) card.Colors {
	colors := f.Colors | f.Cost.Colors()
	for _, held := range values.Abilities {
		for a := range quoted(held.Ability) {
			for _, symbol := range manaSymbol.FindAllString(a.Text, -1) {
				if cost, err := card.ParseCost(symbol); err == nil && held.Origin == board.FromText {
					colors |= cost.Colors()
				}
			}
		}
		for set := range ability.Nodes[*ability.Continuous](held.Ability) {
			for own := range ability.Nodes[ability.SetColors](set) {
				if set.Defining && !board.Mentions(held.Text, "affect its color identity") {
					colors |= own.Colors
				}
			}
		}
	}
	return colors
}

// quoted is an ability and those that it grants, such as the ones printed in a level block.
func quoted(a *ability.Ability) map[*ability.Ability]bool {
	all := map[*ability.Ability]bool{a: true}
	for gain := range ability.Nodes[ability.Gain](a.Statics) {
		for _, inner := range gain.Abilities {
			all[inner] = true
		}
	}
	return all
}

func joinFaces(p *board.Printed) {
	front, back := p.Faces[0], p.Faces[1]
	switch p.Card.Layout {
	case card.Transforming:
		back.ManaValue = front.ManaValue // 712.8e
	case card.Flip:
		back.Cost, back.ManaValue, back.Colors = front.Cost, front.ManaValue, front.Colors // 710.1c
		front.Flipped = &back.Characteristics
	case card.Split:
		whole := *front
		for _, half := range p.Faces[1:] {
			whole.Characteristics = combined(whole.Characteristics, &half.Characteristics)
		}
		if whole.Types&card.PermanentTypes != 0 {
			whole.Doors = []*board.Characteristics{&front.Characteristics, &back.Characteristics}
		}
		p.Whole = &whole
	}
}

// combined is two halves of a split card as one (709.4).
func combined(c board.Characteristics, half *board.Characteristics) board.Characteristics {
	c.Name = strings.Join(append(c.Names(), half.Name), " // ")
	c.Cost, c.ManaValue = slices.Concat(c.Cost, half.Cost), c.ManaValue+half.ManaValue
	c.Colors, c.Types, c.Subtypes = c.Colors|half.Colors, c.Types|half.Types, c.Subtypes.With(half.Subtypes)
	c.Abilities = slices.Concat(c.Abilities, half.Abilities)
	return c
}

// printedValues is the side or form of its card that an object shows where it is.
func printedValues(b *board.Board, o *board.Object) *board.Copiable {
	p := o.Printed
	switch {
	case o.Zone&(card.Battlefield|card.Stack) == 0, o.Fused, o.Zone == card.Battlefield && p.Whole.Doors != nil:
		return p.Whole
	case o.Status.Has(card.Prototyped) && p.Prototype != nil:
		return p.Prototype
	case p.Card.Layout == card.Meld && o.Face == 1:
		melded := *p.Faces[1]
		melded.ManaValue = p.Faces[0].ManaValue
		for _, part := range o.Merged { // 712.8g
			melded.ManaValue += b.Object(part).Printed.Whole.ManaValue
		}
		return &melded
	}
	return p.Faces[o.Face]
}

// setCopiable gives an object these copiable values, as its status lets it use them.
func setCopiable(state *board.State, o *board.Object, values *board.Copiable) {
	state.Copiable, state.Characteristics = values, values.Characteristics
	switch {
	case values.Flipped != nil && o.Status.Has(card.Flipped):
		state.Characteristics = *values.Flipped
	case values.Doors != nil && o.Zone == card.Battlefield: // 709.5
		state.Characteristics = board.Characteristics{Types: values.Types, Subtypes: values.Subtypes}
		for i, door := range values.Doors {
			if o.Doors[i] {
				state.Characteristics = combined(state.Characteristics, door)
			}
		}
	}
}

func (e *Evaluator) compileLandMana() {
	for set := range e.landMana {
		for t := range card.ManaTypes(set).All() {
			for _, a := range e.Compiler.Text("{T}: Add " + t.String() + ".") {
				e.landMana[set] = append(e.landMana[set], board.Held{Ability: a, Original: a, Origin: board.FromLandType})
			}
		}
	}
}

// withLandMana is these abilities with the mana abilities of exactly these basic land types (305.6).
func (e *Evaluator) withLandMana(abilities []board.Held, subtypes card.Subtypes) []board.Held {
	set := 0
	for i, basic := range card.BasicLandTypes {
		if subtypes.Has(basic) {
			set |= 1 << i
		}
	}
	own := without(abilities, func(h board.Held) bool { return h.Origin == board.FromLandType })
	if len(own) == 0 {
		return e.landMana[set]
	}
	return board.Appended(own, e.landMana[set]...)
}

// without is the abilities that don't pass gone. It leaves the list alone, and copies it only if it must.
func without(abilities []board.Held, gone func(board.Held) bool) []board.Held {
	first := slices.IndexFunc(abilities, gone)
	if first < 0 {
		return abilities
	}
	kept := abilities[:first:first]
	for _, held := range abilities[first+1:] {
		if !gone(held) {
			kept = append(kept, held)
		}
	}
	return kept
}
