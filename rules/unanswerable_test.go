package rules

import (
	"strings"
	"testing"
)

// Each scenario has no answer to stand by, and the verdict must say why.
func TestWhatCannotBeAnsweredSaysWhy(t *testing.T) {
	cards, _ := bestCases(t)
	const (
		bear   = "card [Test Bear] {G} | Creature — Bear | 2/2 | Swampwalk"
		vein   = "card [Test Vein] | Land | | {T}, Sacrifice this land: Add {C}{C}."
		growth = "card [Test Growth] {G} | Enchantment — Aura | | Enchant land | Whenever enchanted land is tapped for mana, its controller adds an additional {G}."
		limit  = "limit on how many effects"
	)
	for name, c := range map[string]struct {
		why   string
		lines []string
	}{
		"hundreds of effects that may depend on each other": {limit, []string{
			"card [Test Glow] {W} | Enchantment | | Each other enchantment is a 2/2 creature in addition to its other types and each creature is an artifact in addition to its other types.",
			"A has 300 [Test Glow]", "expect A life: 20",
		}},
		"hundreds of counts of hundreds": {limit, []string{
			"card [Test Rat] {B} | Creature — Rat | 1/1 | Each creature gets +1/+1 for each other creature on the battlefield.",
			"A has 200 [Test Rat]", "expect A life: 20",
		}},
		"a text change that feeds an earlier one": {"may depend on it", []string{
			bear, "A has [Test Bear]",
			`A applies "Change the text of target permanent by replacing all instances of one basic land type with another." on [Test Bear] choosing Island, Forest`,
			`A applies "Change the text of target permanent by replacing all instances of one basic land type with another." on [Test Bear] choosing Swamp, Island`,
			"expect [Test Bear] has: forestwalk",
		}},
		"an Aura on a land that is sacrificed for mana": {"left to pay the cost", []string{
			vein, growth, "A has [Test Vein]", "A has [Test Growth] on [Test Vein]", "A taps [Test Vein] for mana paying [Test Vein]", "expect A pool: {C}{C}",
		}},
		"what such a land taps for": {"left to pay the cost", []string{vein, growth, "A has [Test Vein]", "A has [Test Growth] on [Test Vein]", "expect [Test Vein] taps for: {C}{C}"}},
		"a banned target": {"can't be targeted", []string{
			bear, "card [Test Hedge] {G} | Enchantment | | Creatures can't be the targets of spells.",
			"A has [Test Bear]", "A has [Test Hedge]", `B applies "Destroy target creature." on [Test Bear]`, "expect [Test Bear] zone: graveyard",
		}},
	} {
		if verdict := New(cards).Run(mustParse(t, c.lines...)).Verdict(); verdict.Status != Unsure || !strings.Contains(verdict.Text, c.why) {
			t.Errorf("%s: got %v, want it unsure because of %q", name, verdict, c.why)
		}
	}
}
