package rules

import (
	"strings"
	"testing"

	"moonglass/rules/catalog/catalogtest"
)

func TestUnreadTextDoubtsWhatFollowsFromIt(t *testing.T) {
	engine := New(catalogtest.Starter(t))
	for text, lines := range map[string]string{
		"Flying, frobnicate":                                                      "expect [Odd] has: flying",
		"{T}: Frobnical permanents phase out.":                                    "A activates [Odd]; expect [Grizzly Bears] pt: 0/1",
		"Permanents can't phase in frobnically.":                                  "phase out [Grizzly Bears]; next turn; next turn; expect [Grizzly Bears] tapped: yes",
		"{T}: Untap frobnical creatures.":                                         "add 1 stun counter to [Grizzly Bears]; A activates [Odd]; expect [Grizzly Bears] counters: none",
		"All damage is dealt frobnically with wither.":                            "deal 1 damage to [Grizzly Bears]; expect [Grizzly Bears] pt: 1/1",
		"If you would draw a card, sacrifice a frobnical creature instead.":       `A applies "Draw a card."; expect [Grizzly Bears] zone: graveyard`,
		"If you would mill a card, exile frobnical creatures instead.":            `A has [Forest] in library; A applies "Mill a card."; expect [Grizzly Bears] zone: exile`,
		"If you would lose life, you lose frobnically much life instead of that.": `A applies "You lose 1 life."; expect A life: 18`,
	} {
		all := append([]string{"card [Odd] {1} | Artifact | | " + text, "A has [Odd]", "A has [Grizzly Bears]"}, strings.Split(lines, "; ")...)
		if verdict := engine.Run(mustParse(t, all...)).Verdict(); verdict.Status != Unsure ||
			!strings.Contains(verdict.Text, "frobni") && !strings.Contains(verdict.Text, "Frobni") {
			t.Errorf("%s: %v (%s), want UNSURE because of that text", text, verdict.Status, verdict.Text)
		}
	}
}
