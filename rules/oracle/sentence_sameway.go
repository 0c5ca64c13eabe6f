package oracle

import (
	"regexp"
	"slices"
	"strings"
)

var sameWay = regexp.MustCompile(`(?:Players|Each player) (discard|sacrifice)s? (\w+)(?: and (discard|sacrifice) (\w+))? the same way\.`)

// inTheSameWay spells out a sentence that has players even out their cards or creatures "the same way" as their lands.
func inTheSameWay(text string) string {
	if !strings.Contains(text, "the player who controls the fewest, then sacrifices the rest") {
		return text
	}
	found := sameWay.FindStringSubmatch(text)
	if found == nil {
		return text
	}
	var sentences []string
	for pair := range slices.Chunk(found[1:], 2) {
		switch verb, noun := pair[0], pair[1]; verb {
		case "discard":
			sentences = append(sentences, "Each player chooses a number of cards in their hand equal to the number of cards "+
				"in the hand of the player with the fewest, then discards the rest.")
		case "sacrifice":
			sentences = append(sentences, "Each player chooses a number of "+noun+" they control equal to the number of "+noun+
				" controlled by the player who controls the fewest, then sacrifices the rest.")
		}
	}
	return strings.Replace(text, found[0], strings.Join(sentences, " "), 1)
}
