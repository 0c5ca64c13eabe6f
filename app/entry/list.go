package entry

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"moonglass/app/call"
	"moonglass/app/kit"
	"moonglass/app/screen"
	"moonglass/rules/card"
	"moonglass/rules/catalog"
	"moonglass/rules/pace"
	"moonglass/rules/scenario"
)

// maxProblems is how many bad lines of a list are named. Finding the nearest name for each is slow.
const maxProblems = 8

// A cardList is a pasted list, as steps.
type cardList struct {
	steps     []scenario.Step
	own       []scenario.Definition // the judge's own cards among them
	lines     int                   // that gave steps
	problems  []string              // lines that could not be used
	sideboard int                   // cards left out as such
	leftOut   []string              // cards that don't belong on the battlefield
	original  []string              // cards that stand for their rebalanced forms on Arena
}

// listedCard finds the card that a line names, among the real ones and the judge's own.
func listedCard(s *screen.Session, name string, list *cardList) (c *card.Card, face int, known bool) {
	pace.Step()
	c, face, known = s.Cards.Lookup(name)
	if known {
		return c, face, true
	}
	for _, d := range s.Kept.Kept(name) {
		face := slices.IndexFunc(d.Faces, func(f scenario.Face) bool { return catalog.Fold(f.Name) == catalog.Fold(name) })
		if own, err := d.Card(s.Cards.Vocabulary()); err == nil && (face >= 0 || catalog.Fold(d.Name()) == catalog.Fold(name)) {
			list.own = append(list.own, d)
			return &own, max(face, 0), true
		}
	}
	if original, rebalanced := scenario.OriginalName(name); rebalanced {
		c, face, known = s.Cards.Lookup(original)
		if known {
			list.original = append(list.original, original)
		}
	}
	return c, face, known
}

// readList adds each card of a list in the way that the judge has chosen for single ones.
func readList(s *screen.Session, text string) (cardList, error) {
	entries, bad, err := scenario.ParseDecklist(text)
	way := screen.State[adding](s).way
	onlyPermanents := Ways[way].Zone == card.Battlefield && way != FaceDown
	var list cardList
	problem := func(line int, cause func() string) {
		if len(list.problems) < maxProblems {
			list.problems = append(list.problems, fmt.Sprintf("Line %d: %s", line, cause()))
		}
	}
	for _, e := range bad {
		problem(e.Line, func() string { return e.Cause + "." })
	}
	for _, entry := range entries {
		if entry.Sideboard {
			list.sideboard += entry.Count
			continue
		}
		c, face, known := listedCard(s, entry.Name, &list)
		switch {
		case !known:
			problem(entry.Line, func() string {
				cause := "no card is named “" + entry.Name + "”."
				for _, nearest := range s.Cards.Nearest(entry.Name, 1) {
					cause += " Did you mean " + nearest + "?"
				}
				return cause
			})
		case c.Layout == card.Emblem || onlyPermanents && c.Faces[face].Types&card.PermanentTypes == 0:
			list.leftOut = append(list.leftOut, entry.Name)
		default:
			name := c.Faces[face].Name
			if c.Layout == card.Split && catalog.Fold(name) != catalog.Fold(entry.Name) {
				name = c.Name
			}
			list.lines++
			list.steps = append(list.steps, copies(way.stepsFor(s.Player(), name, c, face)[0], entry.Count)...)
		}
	}
	return list, err
}

// copies is the steps that bring in a step's card so many times.
func copies(step scenario.Step, n int) []scenario.Step {
	if step.Verb == scenario.Has {
		step.Count, n = n, 1
	}
	return slices.Repeat([]scenario.Step{step}, n)
}

// remarks says what of a list was not taken as written.
func (list cardList) remarks() string {
	some := func(names []string) string {
		return strings.Join(names[:min(len(names), maxProblems)], ", ") + kit.TextIf(len(names) > maxProblems, " and more") + ". "
	}
	return strings.TrimSpace(kit.TextIf(list.sideboard > 0, "Left out: "+kit.Count(list.sideboard, "sideboard card")+". ") +
		kit.TextIf(len(list.leftOut) > 0, "Left out, as not permanents: "+some(list.leftOut)) +
		kit.TextIf(len(list.original) > 0, "With the paper text, not Arena’s rebalanced one: "+some(list.original)))
}

// openList adds many cards at once.
func openList(s *screen.Session, pasted string) {
	resumed := false
	if pasted == "" {
		pasted, resumed = s.Call.Draft(call.ListDraft)
	}
	var list cardList
	add := func() {
		edited := s.Call.Scenario()
		for _, d := range list.own {
			edited = withCard(edited, d)
		}
		if !addTo(s, edited, true, list.steps...) {
			return
		}
		s.Call.DropDraft(call.ListDraft)
		if list.remarks() != "" {
			s.Say(list.remarks())
		}
	}
	s.Push("Paste a list", screen.Fitted, func(v *screen.View) []app.UI {
		return []app.UI{
			v.Form("Add for "+v.Player(), func(f screen.Fields) {
				var err error
				list, err = readList(v.Session, f("list"))
				switch {
				case !v.Ok(err) || len(list.problems) > 0:
				case len(list.steps) == 0:
					v.Say("The list has no card for the " + Ways[screen.State[adding](v.Session).way].Zone.String() + ".")
				default:
					add()
				}
			}, screen.Field("One card a line", screen.Textarea("list", 8).Required(true).
				Placeholder("4 Forest\n1 Blood Moon (A25) 122").DataSet("focus", true).Text(pasted))).
				OnInput(keepsDraft(v, call.ListDraft, func(f screen.Fields) string { return f("list") })),
			kit.When(len(list.problems) > 0, kit.Box("notice bad stack", kit.Each(list.problems, kit.Paragraph)...).Role("alert")),
			kit.When(len(list.problems) > 0 && len(list.steps) > 0, v.Button("Add the "+kit.Count(list.lines, "good line"), add)),
			v.Button("Open a deck file", func() { v.PickFile(func(text string) { v.Settle(func() { openList(v.Session, text) }) }) }),
			kit.When(resumed, discardButton(v, call.ListDraft, func() { openList(v.Session, "") })),
		}
	})
}
