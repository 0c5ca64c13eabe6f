package explain

import (
	"strings"

	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/layers"
)

// nature is an object's types, size, colors and keywords as a card would word them: "a 2/2 green Bear creature with flying".
func (n *Narrator) nature(result *layers.Result, id board.ID) string {
	state := result.State(id)
	words := n.kind(result, id, true)
	if with := keywordWords(state.Abilities, those(state.Abilities, worthSaying)); len(with) > 0 {
		words += either(strings.Contains(words, " with "), " and ", " with ") + and(with)
	}
	return words
}

// kind is the nature without its keywords, and if so wanted without its colors.
func (n *Narrator) kind(result *layers.Result, id board.ID, colors bool) string {
	o, state := result.Object(id), result.State(id)
	words := lower((state.Types & (card.Basic | card.Legendary)).Words())
	if state.HasSize(o.Zone) {
		words = append(words, size(&state.Characteristics))
	}
	switch printed, _ := n.history(id); {
	case !colors:
	case state.Colors == card.AllColors:
		words = append(words, "five-color")
	case state.Colors != 0:
		words = append(words, and(state.Colors.Words()))
	case printed.Colors != 0 || state.Types.Has(card.Creature):
		words = append(words, "colorless")
	}
	words = append(words, lower((state.Types & card.Supertypes &^ (card.Basic | card.Legendary)).Words())...)
	words = append(words, each(state.Subtypes.List, card.Subtype.String)...)
	types := state.Types & card.CardTypes
	// Players say "a Mountain" and "an Aura", not "a Mountain land".
	implied := types == card.Land && state.Subtypes.Kinds() == card.BasicLandType ||
		types == card.Enchantment && state.Subtypes.Has(card.Aura)
	if !implied || len(state.Subtypes.List) == 0 {
		words = append(words, lower(types.Words())...)
	}
	var with []string
	switch {
	case o.Printed != nil && o.Printed.Card.Layout == card.Emblem:
		words = append(words, "emblem")
	case o.Token:
		words = append(words, "token")
	case o.Zone != card.Battlefield:
		words = append(words, "card")
	case types == 0:
		words, with = append(words, "permanent"), []string{"no card type"}
	}
	for _, family := range (card.Subtypes{Every: state.Subtypes.Every}).Words() {
		with = append(with, unbracketed(family))
	}
	if len(with) > 0 {
		words = append(words, "with", and(with))
	}
	return article(strings.Join(words, " "))
}

func lower(words []string) []string { return each(words, strings.ToLower) }

func isKeyword(h board.Held) bool {
	return h.Keyword.Name != "" && !strings.ContainsAny(h.Text, "—.\n")
}

// worthSaying leaves out the printed keywords that only say how a card is used, such as enchant and equip.
func worthSaying(h board.Held) bool {
	return isKeyword(h) && (h.Origin == board.FromEffect || h.Keyword.Name == "ward" ||
		h.Keyword.Name != "enchant" && !strings.Contains(h.Text, "{"))
}

// abilityWords is an ability within a sentence: a keyword bare, any other in quotes.
func abilityWords(h board.Held) string {
	if isKeyword(h) {
		return uncapital(h.Text)
	}
	return quote(h.Text)
}
