//go:build !js

package app

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"moonglass/rules"
	"moonglass/rules/catalog/catalogtest"
	"moonglass/rules/scenario"
	"moonglass/rules/script/playtest"
)

var (
	caseCount = flag.Int("cases", 40, "how many of the cases to enter by taps")
	caseFiles = flag.String("from", "", "a pattern of files from which to draw the cases, in place of the usual ones")
	caseSeed  = flag.Uint64("seed", 1, "which cases to draw")
)

// passingCases is the cases of the files that match a pattern which the rules core gets right, in a random order.
func passingCases(t *testing.T, engine *rules.Engine, pattern string, wanted func(title string) bool) (cases []*scenario.Scenario) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		for _, s := range playtest.ReadFile(t, path) {
			if wanted(s.Title) && engine.Run(s).Verdict().Status == rules.OK {
				cases = append(cases, s)
			}
		}
	}
	rand.New(rand.NewPCG(*caseSeed, 0)).Shuffle(len(cases), func(a, b int) { cases[a], cases[b] = cases[b], cases[a] })
	return cases
}

// casesToEnter are listed by title, so that a new case does not change them. Core cases stand in for those whose cards are missing.
func casesToEnter(t *testing.T, engine *rules.Engine) []*scenario.Scenario {
	if *caseFiles != "" {
		return passingCases(t, engine, *caseFiles, func(string) bool { return true })
	}
	list, err := os.ReadFile("testdata/cases-by-taps.txt")
	if err != nil {
		t.Fatal(err)
	}
	titles := strings.Split(string(list), "\n")
	listed := passingCases(t, engine, "../testdata/cases/*.scenario", func(title string) bool { return slices.Contains(titles, title) })
	others := passingCases(t, engine, "../testdata/cases/core.scenario", func(title string) bool { return !slices.Contains(titles, title) })
	return append(listed, others...)
}

// TestCasesByTaps enters cases with no word of the language, and holds the result to their expectations.
func TestCasesByTaps(t *testing.T) {
	cards := catalogtest.Best(t)
	engine := rules.New(cards)
	cases := casesToEnter(t, engine)
	cases = cases[:min(*caseCount, len(cases))]
	if len(cases) < min(*caseCount, 40) {
		t.Fatalf("only %d cases to pick from", len(cases))
	}

	j := newJudge(t)
	steps := 0
	for _, s := range cases {
		passed := t.Run(s.Title, func(t *testing.T) {
			j.t = t
			j.Page.Page = j.CancelTimeout().Timeout(3 * time.Minute) // for each case, not for all
			j.tap("New")
			c := &driver{judge: j, cards: cards, engine: engine, want: engine.Run(s)}
			steps += c.enterAll()
			if verdict := c.verdict(c.entered()); verdict.Status != rules.OK {
				t.Errorf("%s\nentered:\n%s", verdict.Text, j.text())
			}
		})
		j.t = t
		if !passed {
			j.visit(j.site.URL)
		}
	}
	t.Logf("%d cases of %d steps took %d taps", len(cases), steps, j.taps)
}

// entered is the open call.
func (c *driver) entered() *scenario.Scenario {
	taps := c.taps // reading the text is the test's work, not the judge's
	s := parse(c.t, c.text())
	c.taps = taps
	if len(withoutAnswers(s.Steps)) != c.done {
		c.t.Fatalf("%d steps made:\n%s", c.done, s)
	}
	return s
}

// withoutAnswers leaves out the lines that only answer a question of the step before.
func withoutAnswers(steps []scenario.Step) []scenario.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step scenario.Step) bool { return step.Verb == scenario.Chooses })
}

// verdict runs the case with the steps entered so far in place of its own.
func (c *driver) verdict(got *scenario.Scenario) rules.Check {
	entered := got.Steps
	s := *c.want.Scenario()
	for _, d := range got.Cards {
		s = *s.Define(d)
	}
	s.Players, s.Steps = got.Players, nil
	for i, step := range c.want.Scenario().Steps {
		if slices.Contains(c.joined, step.ID) {
			continue
		}
		if !c.enters(i) || len(entered) == 0 || slices.Contains(c.replaced, step.ID) {
			s.Steps = append(s.Steps, step)
			continue
		}
		for first := true; len(entered) > 0 && (first || entered[0].Verb == scenario.Chooses); first = false {
			s.Steps, entered = append(s.Steps, entered[0]), entered[1:]
		}
	}
	return c.engine.Run(parse(c.t, s.String())).Verdict()
}
