package card

import (
	"math/bits"
	"slices"
	"strings"
)

// Types is a set of supertypes (205.4a) and card types (205.2a).
type Types uint32

// The supertypes and card types, in the order a type line prints them.
const (
	Basic Types = 1 << iota
	Legendary
	Ongoing
	Snow
	World
	Kindred
	Enchantment
	Artifact
	Land
	Planeswalker
	Creature
	Battle
	Instant
	Sorcery
	Conspiracy
	Dungeon
	Phenomenon
	Plane
	Scheme
	Vanguard

	Supertypes     = Basic | Legendary | Ongoing | Snow | World
	CardTypes      = (Vanguard<<1 - 1) &^ Supertypes
	PermanentTypes = Artifact | Battle | Creature | Enchantment | Land | Planeswalker // 110.4
)

var typeWords = strings.Fields(`Basic Legendary Ongoing Snow World Kindred Enchantment Artifact Land
	Planeswalker Creature Battle Instant Sorcery Conspiracy Dungeon Phenomenon Plane Scheme Vanguard`)

// ParseType reads one supertype or card type in any letter case.
func ParseType(word string) (Types, bool) {
	if strings.EqualFold(word, "Tribal") { // the name of kindred on older cards (308.3)
		return Kindred, true
	}
	i := slices.IndexFunc(typeWords, func(w string) bool { return len(w) == len(word) && strings.EqualFold(w, word) })
	if i < 0 {
		return 0, false
	}
	return 1 << i, true
}

// Has reports whether the set holds all of want.
func (t Types) Has(want Types) bool { return t&want == want }

// Count is the number of types in the set.
func (t Types) Count() int { return bits.OnesCount32(uint32(t)) }

// Words names each type of the set.
func (t Types) Words() []string {
	var words []string
	for one := range Members(t) {
		words = append(words, typeWords[bits.TrailingZeros32(uint32(one))])
	}
	return words
}

func (t Types) String() string { return strings.Join(t.Words(), " ") }

// TypeLine prints types and subtypes as a card does.
func TypeLine(types Types, subtypes Subtypes) string {
	if subtypes.Empty() {
		return types.String()
	}
	return types.String() + " — " + subtypes.String()
}
