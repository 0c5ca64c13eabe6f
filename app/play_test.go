//go:build !js

package app

import (
	"strings"
	"testing"

	"moonglass/rules/catalog/catalogtest"
)

// inPlay is the tile of a permanent.
const inPlay = ".tile:not(.away)"

func TestSwiftspearSurvivesPyroclasm(t *testing.T) {
	j := newJudge(t)
	j.add("Monastery Swiftspear")
	j.add("Pyroclasm")
	j.sees(inPlay, "Monastery Swiftspear", "2/3", "2 damage")
	if items := j.names(".the-stack .card"); len(items) != 2 || !strings.HasPrefix(items[0], "Monastery") ||
		!strings.HasPrefix(items[1], "Pyroclasm") {
		t.Errorf("the stack is %q", items)
	}
}

func TestASpellWithAResponseInSixTaps(t *testing.T) {
	j := newJudge(t)
	j.add("Grizzly Bears")
	j.add("Giant Growth")
	j.sees(inPlay, "5/5")
	j.tap("Respond")
	j.add("Shock")
	j.tapTile("Grizzly Bears")
	if j.taps > 6 {
		t.Errorf("it took %d taps", j.taps)
	}
	j.sees(".tray .tile", "Grizzly Bears")
	j.sees(".the-stack li:first-child", "Shock", "on Grizzly Bears")
	j.Until(`() => [...document.querySelectorAll("[data-kind=targets] path")].filter((path) => path.getAttribute("d")).length === 4`)
	j.has("A has [Grizzly Bears]", "A casts [Giant Growth] on [Grizzly Bears]", "B casts [Shock] on [Grizzly Bears] in response")
}

func TestALandIsTappedInResponseToTheMoon(t *testing.T) {
	j := newJudge(t)
	j.tap("For B")
	j.add("Tundra")
	j.tap("For A")
	j.tap("Enters now")
	j.add("Imprisoned in the Moon")
	j.tap("Respond")
	j.tapTile("Tundra")
	j.tap("{T}: Add {U}*")
	j.sees(".player", "pool {U}")
	j.sees(".pile", "Tundra", "tapped", "{C}", "Imprisoned in the Moon")
}

func TestTriggersAreResolvedOrMissed(t *testing.T) {
	j := newJudge(t)
	j.open("A has 3 [Steppe Lynx]\nA plays [Plains]")
	j.tapIn(".the-stack .card", "Steppe Lynx #2 *")
	j.tap("It was missed")
	j.tap("Resolve all")
	j.sees(".tile", "×2", "2/3", "0/1")
	if j.offers("", "Resolve") {
		t.Error("something still waits")
	}
}

func TestChangingControlTargetsNothing(t *testing.T) {
	j := newJudge(t)
	j.open("card [Scout] | Creature | 1/1 | Hexproof\nA has [Scout]")
	j.tapTile("Scout")
	j.tap("Actions")
	j.tap("Change control")
	j.sees(`[aria-label="B’s seat"] .tile`, "Scout", "A owns")
}

func TestATokenThatEntersNowIsCreated(t *testing.T) {
	j := newJudge(t)
	j.add("Doubling Season")
	j.tap("Enters now")
	j.add("Treasure")
	j.sees(".tile", "Treasure", "×2")
}

func TestASacrificeIsPickedOnTheTable(t *testing.T) {
	j := newJudge(t)
	j.open("card [Altar] | Artifact | | Sacrifice a creature: You gain 1 life.\nA has [Grizzly Bears]\nA has [Serra Angel]\nA has [Altar]")
	j.tapTile("Altar")
	j.tap("Actions")
	j.tap("Activate *")
	j.tapTile("Serra Angel")
	j.sees(".tray .tile", "Serra Angel")
	j.sees(".life", "21")
}

func TestBoltCostsMoreUnderThalia(t *testing.T) {
	j := newJudge(t)
	j.tap("For B")
	j.add("Thalia, Guardian of Thraben")
	j.tap("For A")
	j.add("Lightning Bolt")
	j.tap("Player B *")
	j.sees(".the-stack .card", "Lightning Bolt", "{1}{R}")
}

func TestAnAttackABlockAndTheDamageInEightTaps(t *testing.T) {
	j := newJudge(t)
	j.add("Hill Giant")
	j.tap("For B")
	j.add("Grizzly Bears")
	j.tap("Attack")
	j.tapTile("Hill Giant")
	j.sees(".tile.tapped .role", "attacks")
	j.tap("Block")
	j.tapTile("Grizzly Bears")
	j.Until(`() => document.querySelector("[data-kind=blocks] path")?.getAttribute("d")`)
	j.tap("Damage")
	if j.taps > 8 {
		t.Errorf("it took %d taps", j.taps)
	}
	j.sees(inPlay, "Hill Giant", "2 damage")
	j.sees(".tray .tile", "Grizzly Bears")
}

func TestDamageIsDividedAmongBlockers(t *testing.T) {
	j := newJudge(t)
	j.open("A has [Hill Giant]\nA has [Serra Angel]\nB has 2 [Grizzly Bears]\nA attacks with [Hill Giant], [Serra Angel]")
	j.tap("Block")
	for _, blocker := range []string{"Grizzly Bears", "Grizzly Bears #2"} {
		j.tapTile(blocker)
		j.tapTile("Hill Giant")
	}
	j.tap("Damage")
	j.tap("More for Grizzly Bears")
	j.tap("The rest for Grizzly Bears #2")
	j.tap("Done")
	j.sees(inPlay, "1 damage")
	j.sees(".tray .tile", "Grizzly Bears #2")
	j.sees(".life", "16")
}

func TestEachAttackerHasItsOwnDefender(t *testing.T) {
	j := newJudge(t)
	j.open("players A, B, C\nB has [Hill Giant]\nB has [Serra Angel]")
	j.tap("Attack")
	j.tapTile("Hill Giant")
	j.tapTile("Serra Angel")
	j.tap("Player A *")
	j.has("players B, C, A", "B has [Hill Giant]", "B has [Serra Angel]", "B attacks with [Hill Giant] at C", "B attacks with [Serra Angel] at A")
}

func TestAnIllegalBlockSaysWhyAndIsTakenBackWithATap(t *testing.T) {
	j := newJudge(t)
	j.open("A has [Serra Angel]\nB has [Grizzly Bears]\nA attacks with [Serra Angel]")
	j.tap("Block")
	j.tapTile("Grizzly Bears")
	j.sees(".message", "neither flying nor reach")
	j.tapTile("Grizzly Bears")
	j.tap("Damage")
	j.sees(".life", "16")
}

func TestOtherWaysToPayAreOffered(t *testing.T) {
	catalogtest.Full(t)
	j := newJudge(t)
	j.open("A has [Grizzly Bears]\nA has 3 [Mountain]\nA casts [Stoke the Flames] on B")
	j.tap("Convoke…")
	j.tap("Grizzly Bears *")
	j.tap("Done")
	j.tap("Tap for the mana")
	j.sees(".tile.tapped", "Grizzly Bears", "Mountain ×3")

	j.open("A casts [Mulldrifter]")
	j.tap("Evoke {2}{U}")
	j.sees(".the-stack .waiting", "Evoke")
	j.open("B has [Hill Giant]\nA casts [Dismember] on [Hill Giant]")
	j.tap("4 life")
	j.sees(".player", "16 life")
}

func TestTheSettingsOfACallAreOneTap(t *testing.T) {
	j := newJudge(t)
	for _, setting := range []string{"First turn of the game", "Libraries are in order"} {
		j.tap("Add a step")
		j.tap(setting)
	}
	j.has("libraries in order", "first turn")
}
