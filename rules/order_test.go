package rules

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"moonglass/rules/board"
	"moonglass/rules/catalog/catalogtest"
	"moonglass/rules/explain"
	"moonglass/rules/scenario"
)

// askAbout runs a scenario on the starter set, and finds an object at its end.
func askAbout(t testing.TB, name string, s *scenario.Scenario) (*Result, *Moment, board.ID) {
	t.Helper()
	result := New(catalogtest.Starter(t)).Run(s)
	if problems := result.Problems(); problems != nil {
		t.Fatal(problems)
	}
	id, err := result.At(End).Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return result, result.At(End), id
}

func TestOrder(t *testing.T) {
	for _, c := range []struct{ subject, steps, want string }{
		{"Taiga", "A has [Taiga]; B has [Blood Moon]; B casts [Spreading Seas] on [Taiga]",
			"Which came first, Blood Moon or Spreading Seas? Blood Moon first: an Island; Spreading Seas first: a Mountain"},
		{"Taiga", "A has [Taiga]; B has [Magus of the Moon]; B casts [Spreading Seas] on [Taiga]; B casts [Blood Moon]",
			"Did Spreading Seas come after both Magus of the Moon and Blood Moon? No, before at least one: a Mountain; Yes, after both: an Island"},
		{"Urborg, Tomb of Yawgmoth", "A has [Urborg, Tomb of Yawgmoth]; B has [Blood Moon]", "Same in any timestamp order"},
		{"Hill Giant", "A has [Hill Giant]; B has [Gravity Sphere]; add 1 flying counter to [Hill Giant]",
			"Which came first, Gravity Sphere or the flying counter on Hill Giant? Gravity Sphere first: a 3/3 red Giant creature with flying; " +
				"The flying counter on Hill Giant first: a 3/3 red Giant creature with no abilities"},
		{"Tundra", "A has [Tundra]; B puts [Blood Moon] and [Harbinger of the Seas]",
			"Which came first, Blood Moon or Harbinger of the Seas? Blood Moon first: an Island; Harbinger of the Seas first: a Mountain"},
		{"Grizzly Bears", "A has [Grizzly Bears]; B has [Control Magic] on [Grizzly Bears]; A casts [Act of Treason] on [Grizzly Bears]",
			"Which came first, Control Magic or Act of Treason? Control Magic first: a 2/2 green Bear creature with haste, controlled by A; " +
				"Act of Treason first: a 2/2 green Bear creature with haste, controlled by B"},
		// An effect on an object can't be older than the object, nor older than what it entered as.
		{"Gideon Blackblade", "A has [Gideon Blackblade]; B casts [Ovinize] on [Gideon Blackblade]",
			"Same in any timestamp order"},
		{"Clone", "A has [Hill Giant]; A has [Serra Angel]; A casts [Clone] copying [Hill Giant]; B casts [Mirrorweave] on [Serra Angel]", "Same in any timestamp order"},
	} {
		result, end, id := askAbout(t, c.subject, mustParse(t, strings.Split(c.steps, "; ")...))
		check := result.CheckOrder(end, id)
		order := check.Order()
		var outcomes []string
		for _, o := range order.Outcomes {
			outcomes = append(outcomes, o.Order+": "+o.Result)
		}
		if got := strings.TrimSpace(order.Text + " " + strings.Join(outcomes, "; ")); got != c.want || order.Remark != "" ||
			order.Caveats != nil {
			t.Errorf("%s:\n got %s %s %v\nwant %s", c.steps, got, order.Remark, order.Caveats, c.want)
		}
		if order.Verdict != explain.OrderMatters {
			continue
		}
		adopted, err := check.Adopt(1)
		if err != nil {
			t.Fatalf("%s: %v", c.steps, err)
		}
		result, end, id = askAbout(t, c.subject, mustParse(t, adopted.String()))
		if now := result.CheckOrder(end, id).Order().Outcomes[0]; now != order.Outcomes[1] {
			t.Errorf("%s: once adopted it is %v, want %v", c.steps, now, order.Outcomes[1])
		}
	}
}

func TestAnOrderThatStepsCannotGiveIsRefused(t *testing.T) {
	result, end, id := askAbout(t, "Forest", mustParse(t, "A has [Forest]", "B has [Living Plane]", "B casts [Ovinize] on [Forest]"))
	check := result.CheckOrder(end, id)
	if order := check.Order(); len(order.Outcomes) != 2 {
		t.Fatalf("got %+v", order)
	}
	if s, err := check.Adopt(1); !errors.Is(err, ErrNoSuchOrder) {
		t.Errorf("Ovinize has no target before Living Plane, but got %v:\n%s", err, s)
	}
}

func TestOrderPastTheLimitIsNotChecked(t *testing.T) {
	lines := []string{"A has [Hill Giant]", "A has [Archetype of Imagination]"}
	for range 12 {
		lines = append(lines, "B has [Grizzly Bears]")
	}
	for i := range 12 { // each pair could matter to Kwende's effect, and none to the Giant
		lines = append(lines, fmt.Sprintf("B casts [Jump] on [Grizzly Bears#%d]", i+1))
	}
	result, end, id := askAbout(t, "Hill Giant", mustParse(t, append(lines, "B has [Kwende, Pride of Femeref]", "expect [Hill Giant] order matters: no")...))
	if order := result.CheckOrder(end, id).Order(); order.Verdict != explain.OrderNotChecked || len(order.Caveats) != 1 {
		t.Errorf("got %+v", order)
	}
	if got := result.Verdict().Status; got != Unsure {
		t.Errorf("the expectation is %s", got)
	}
}

func TestOrderKeepsDoubts(t *testing.T) {
	result, end, id := askAbout(t, "Hill Giant", mustParse(t, "card [Fog Machine] {1} | Artifact | | Creatures flumph and have base power askew.", "A has [Hill Giant]", "A has [Fog Machine]"))
	if order := result.CheckOrder(end, id).Order(); len(order.Caveats) == 0 {
		t.Errorf("got %+v", order)
	}
}
