//go:build !js

package app

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"moonglass/rules/card"
	"moonglass/rules/catalog/catalogtest"
)

// axeScript is where "make test" puts axe-core.
const axeScript = "../build/node_modules/axe-core/axe.min.js"

var screenSizes = [][2]int{{1180, 820}, {820, 1180}, {390, 844}}

// crowdedBoard is 60 permanents, with a dependency, an Aura, counters, a doubt and a broken step.
func crowdedBoard(t testing.TB) string {
	lines := []string{
		"card [Riddle] | Artifact | | {T}: Frobnicate the moon.", "A has [Urborg, Tomb of Yawgmoth]", "B has [Blood Moon]", "A has [Mana Reflection]",
		"A has [Wild Growth] on [Urborg, Tomb of Yawgmoth]", "B has [Glorious Anthem]", "B has [Riddle]", "A has [Grizzly Bears]", "A has [Walking Ballista] with X=2",
	}
	for c := range catalogtest.Starter(t).All() {
		face := c.Faces[0]
		if simple := c.Layout == card.Normal && face.Types&(card.Creature|card.Land) != 0 && !strings.Contains(face.Text, "\n") &&
			len(face.Text) < 30; simple && len(lines) < 60 {
			lines = append(lines, fmt.Sprintf("%c has [%s]", "AB"[len(lines)%2], c.Name))
		}
	}
	if len(lines) < 60 {
		t.Fatalf("only %d permanents", len(lines))
	}
	return strings.Join(append(lines, "B plays [Breeding Pool]", "tap [Grizzly Bears]", "A has [Wonder] in graveyard"), "\n")
}

func (j *judge) setScheme(scheme string) {
	features := []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	if err := (proto.EmulationSetEmulatedMedia{Features: features}).Call(j.Page.Page); err != nil {
		j.t.Fatal(err)
	}
}

// audit reports what axe-core finds, what scrolls sideways, and what is too small to tap.
func (j *judge) audit(screen string, width, height int, scheme string) {
	j.Resize(width, height)
	j.setScheme(scheme)
	for _, fault := range j.ask("audit").Value.Arr() {
		j.t.Errorf("%s at %dx%d, %s: %s", screen, width, height, scheme, fault.Str())
	}
}

func auditor(t *testing.T) *judge {
	axe, err := os.ReadFile(axeScript)
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip(`axe-core is missing; "make test" fetches it with npm`)
	} else if err != nil {
		t.Fatal(err)
	}
	j := newJudge(t)
	if _, err := (proto.RuntimeEvaluate{Expression: string(axe)}).Call(j.Page.Page); err != nil {
		t.Fatal(err)
	}
	return j
}

func TestPageIsAccessible(t *testing.T) {
	j := auditor(t)
	everywhere := func(screen string) {
		for _, size := range screenSizes {
			j.audit(screen, size[0], size[1], "light")
			j.audit(screen, size[0], size[1], "dark")
		}
	}
	everywhere("the start")
	j.open(crowdedBoard(t))
	j.tapTile("Urborg, Tomb of Yawgmoth")
	everywhere("60 permanents")
	j.open(commanderGame + "\nA attacks with [Serra Angel] at B\nB casts [Shock] on [Serra Angel]")
	everywhere("four seats, with an attack and the stack")
	j.tap("Block")
	everywhere("a question on the table")
}

func TestOtherScreensAreAccessible(t *testing.T) {
	j := auditor(t)
	j.open("card [Riddle] | Enchantment | | Lands frobnicate.\nA has [Urborg, Tomb of Yawgmoth]\nB has [Blood Moon]\nA has [Mana Reflection]\n" +
		"A has [Riddle]\nA has [Steppe Lynx]\nA has [Utopia Sprawl]\nB plays [Breeding Pool]\ntap [Nothing]\nA plays [Forest]")
	j.tapTile("Urborg, Tomb of Yawgmoth")
	j.Resize(390, 844)
	// Each walk is some taps, and the screen after the last of them is audited.
	for _, walk := range [][]string{
		{"Mana"}, {"Can A pay…?", "Add {R}"}, {"Close", "Card"}, {"How Moonglass reads it"}, {"Close", "Actions"}, {"Counters"}, {"Close", "Attach to…"}, {"Close", "Show players"},
		{"Close", "Layers", "Layers of the whole board"}, {"never applies"}, {"Rule 613.8a"}, {"Close", "Steps", "7 *"}, {"Edit"}, {"Value of X"},
		{"Close", "Choose"}, {"Close", "Share"}, {"Close", "Menu"}, {"Saved calls*"}, {"Back", "Offline use*"}, {"Back", "Open a link*"},
		{"Close", "Add a step"}, {"Type in a card"}, {"Back", "Paste a list"}, {"Back", "Edit as text"}, {"Close", "Steps", "Player A*"}, {"Add a card"},
	} {
		for _, name := range walk {
			j.tap(name)
		}
		screen := walk[len(walk)-1]
		if screen == "Add a card" {
			j.write("moon")
		}
		j.audit(screen, 1180, 820, "dark")
		j.audit(screen, 390, 844, "light")
	}
}
