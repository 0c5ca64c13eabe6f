package call

import (
	"errors"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

// A plainRun stands in for the rules: it knows the cards that steps name, and takes face-down ones as secret.
type plainRun struct {
	s           *scenario.Scenario
	all, secret []scenario.Ref
}

func run(s *scenario.Scenario) (p plainRun) {
	p.s = s
	count := map[string]int{}
	for _, step := range s.Steps {
		for i, name := range slices.Repeat(step.Names, max(step.Count, 1)) {
			count[name]++
			r := scenario.Ref{Name: name, Nth: count[name], Origin: scenario.Origin{Step: step.ID, Index: i}}
			p.all = append(p.all, r)
			if step.How.Has(card.FaceDown) {
				p.secret = append(p.secret, r)
			}
		}
	}
	return p
}

func (p plainRun) Introduced() []scenario.Ref { return p.all }
func (p plainRun) Secret() []scenario.Ref     { return p.secret }
func (p plainRun) Hides() bool                { return len(p.secret) > 0 }

func (p plainRun) Concealed() plainRun {
	s, _ := p.WithStandIns()
	return run(s)
}

func (p plainRun) WithStandIns() (*scenario.Scenario, error) {
	secrets := scenario.Secrets{Cards: map[scenario.Origin]int{}}
	for _, r := range p.secret {
		secrets.Cards[r.Origin] = 0
	}
	return p.s.Bind(p.all).Conceal(p.all, secrets), nil
}

func (p plainRun) Fingerprints() scenario.Fingerprints {
	return scenario.Fingerprints{Cards: "cards", Result: "result"}
}

// A device is storage and a clock that ticks whenever it is read.
type device struct {
	values map[string]string
	full   bool
	room   int // in bytes; 0 for no limit
	clock  time.Time
}

func newDevice() *device {
	return &device{values: map[string]string{}, clock: time.Date(2026, 9, 1, 12, 0, 0, 0, time.UTC)}
}

var errFull = errors.New("storage is full")

func (d *device) Get(key string) (string, bool) { v, ok := d.values[key]; return v, ok }
func (d *device) Delete(key string)             { delete(d.values, key) }
func (d *device) Keys() []string                { return slices.Collect(maps.Keys(d.values)) }
func (d *device) Set(key, value string) error {
	used := len(value) - len(d.values[key])
	for _, stored := range d.values {
		used += len(stored)
	}
	if d.full || d.room > 0 && used > d.room && len(value) > len(d.values[key]) {
		return errFull
	}
	d.values[key] = value
	return nil
}

func (d *device) history() *History {
	tick := func() time.Time {
		d.clock = d.clock.Add(time.Second)
		return d.clock
	}
	return NewHistory(d, tick, func(s *scenario.Scenario) scenario.Outcome { return run(s) })
}

func runners() Runner[plainRun] { return run }

func (d *device) tab() *Call[plainRun] {
	return New(runners, d.history(), &fakeTab{entries: []string{""}})
}

// A fakeTab is the entries of a tab's history, and the address of the one it is at.
type fakeTab struct {
	entries  []string
	at       int
	fragment string
}

func (f *fakeTab) Entry() (fragment, snapshot string) { return f.fragment, f.entries[f.at] }
func (f *fakeTab) Replace(snapshot string)            { f.entries[f.at], f.fragment = snapshot, "" }
func (f *fakeTab) Push(snapshot string) {
	f.at++
	f.entries, f.fragment = append(f.entries[:f.at], snapshot), ""
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func add(t *testing.T, c *Call[plainRun], line string) scenario.StepID {
	t.Helper()
	id, err := c.Insert(len(c.Scenario().Steps), scenario.ParseStep(line, c.Scenario().Players))
	must(t, err)
	return id
}

func wantText(t *testing.T, c *Call[plainRun], lines ...string) {
	t.Helper()
	if got, want := strings.TrimSpace(c.Scenario().String()), strings.Join(lines, "\n"); got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
}

func TestEditsKeepReferencesAndUndo(t *testing.T) {
	c := newDevice().tab()
	first := add(t, c, "A has [Forest]")
	second := add(t, c, "B has [Forest]")
	add(t, c, "tap [Forest]")
	c.Select(scenario.Ref{Name: "Forest", Nth: 1})
	c.Show(first)
	original := c.Scenario()

	must(t, c.Move(second, 0))
	wantText(t, c, "B has [Forest]", "A has [Forest]", "tap [Forest#2]")
	if c.Selected().Nth != 2 || c.Shown() != first {
		t.Errorf("selected %v as of %d", c.Selected(), c.Shown())
	}
	must(t, c.Replace(first, scenario.ParseStep("A has [Island]", original.Players)))
	wantText(t, c, "B has [Forest]", "A has [Island]", "tap [Island]")
	must(t, c.Delete(first))
	wantText(t, c, "B has [Forest]")
	if !c.Selected().IsZero() || c.Shown() != 0 {
		t.Errorf("still selected %v as of %d", c.Selected(), c.Shown())
	}

	for range 3 {
		c.Undo()
	}
	wantText(t, c, "A has [Forest]", "B has [Forest]", "tap [Forest]")
	c.Redo()
	wantText(t, c, "B has [Forest]", "A has [Forest]", "tap [Forest#2]")
	if original.String() != "A has [Forest]\nB has [Forest]\ntap [Forest]\n" {
		t.Errorf("an edit changed an earlier scenario: %s", original)
	}

	for c.CanUndo() {
		c.Undo()
	}
	if id := add(t, c, "A has [Swamp]"); id <= 3 || c.CanRedo() {
		t.Errorf("after undoing all, a new step has ID %d", id)
	}
}

func TestUndoAndRedoGiveBackEveryVersion(t *testing.T) {
	c, random := newDevice().tab(), rand.New(rand.NewPCG(1, 2))
	lines := []string{"A has [Forest]", "B has [Forest]", "A has [Island]", "tap [Forest]", "attach [Island] to [Forest#2]"}
	versions := []*scenario.Scenario{c.Scenario()}
	for len(versions) <= maxUndo {
		steps := c.Scenario().Steps
		switch kind := random.IntN(6); {
		case kind < 2 || len(steps) == 0:
			_, err := c.Insert(random.IntN(len(steps)+1), scenario.ParseStep(lines[random.IntN(len(lines))], c.Scenario().Players))
			must(t, err)
		case kind == 2:
			must(t, c.Delete(steps[random.IntN(len(steps))].ID))
		case kind == 3:
			must(t, c.SetText(c.Scenario().String())) // new IDs, but no edit
		default:
			must(t, c.Move(steps[random.IntN(len(steps))].ID, random.IntN(len(steps))))
		}
		if c.Scenario() != versions[len(versions)-1] {
			versions = append(versions, c.Scenario())
		}
	}
	walk := func(order iter.Seq2[int, *scenario.Scenario], onward func()) {
		for i, want := range order {
			if got := c.Scenario(); len(got.Steps) != len(want.Steps) || scenario.CommonStart(got.Steps, want.Steps) != len(want.Steps) {
				t.Fatalf("version %d comes back as\n%s\nand was\n%s", i, got, want)
			}
			onward()
		}
	}
	walk(slices.Backward(versions), c.Undo)
	walk(slices.All(versions), c.Redo)
}

func TestGoingBackOneEditNeedsNoRun(t *testing.T) {
	runs := 0
	counting := func() Runner[plainRun] {
		return func(s *scenario.Scenario) plainRun {
			runs++
			return run(s)
		}
	}
	c := New(counting, newDevice().history(), &fakeTab{entries: []string{""}})
	add(t, c, "A has [Forest]")
	add(t, c, "A has [Island]")
	before := runs
	c.Undo()
	c.Redo()
	c.Undo()
	if objects := len(c.Result().Introduced()); runs != before || objects != 1 {
		t.Errorf("%d more runs left %d objects, want 0 and 1", runs-before, objects)
	}
	c.Undo()
	if objects := len(c.Result().Introduced()); runs == before || objects != 0 {
		t.Errorf("a second undo took %d runs and left %d objects", runs-before, objects)
	}
}

func TestUndoKeepsOnlyWhatAnEditTouched(t *testing.T) {
	c := newDevice().tab()
	for range maxUndo + 5 {
		add(t, c, "A has [Forest]")
	}
	must(t, c.Delete(c.Scenario().Steps[7].ID))
	kept := 0
	for _, v := range c.past {
		kept += cap(v.link.Scenario.Steps)
	}
	if len(c.past) != maxUndo || kept != 1 {
		t.Errorf("%d versions keep %d steps", len(c.past), kept)
	}
}

func TestInsertMeansTheObjectsOnScreen(t *testing.T) {
	c := newDevice().tab()
	add(t, c, "A has [Forest]")
	_, err := c.Insert(0, scenario.ParseStep("B plays [Forest] copying [Forest]", c.Scenario().Players))
	must(t, err)
	wantText(t, c, "B plays [Forest] copying [Forest#2]", "A has [Forest]")
}

func TestRefusedEditsChangeNothing(t *testing.T) {
	c := newDevice().tab()
	id := add(t, c, "B has [Forest]")
	_, stranger := c.Insert(0, scenario.Step{Verb: scenario.Plays, Player: "Z", Names: []string{"Forest"}})
	typeless := c.Define(scenario.Definition{Faces: []scenario.Face{{Name: "Blank"}}})
	for want, err := range map[string]error{
		"is not a player":    stranger,
		"type line":          typeless,
		"at most 2000 cards": c.Replace(id, scenario.ParseStep("A has 2001 [Forest]", c.Scenario().Players)),
		"no longer":          c.Delete(99),
		"second scenario":    c.SetText("scenario One\nscenario Two"),
		"over the limit":     c.SetTitle(strings.Repeat("x", scenario.MaxBytes)),
		"B is still in":      c.SetPlayers([]string{"C", "A"}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	wantText(t, c, "B has [Forest]")
}

func TestTextAndPlayers(t *testing.T) {
	c := newDevice().tab()
	add(t, c, "A has [Forest]")
	c.Select(scenario.Ref{Name: "Forest"})
	must(t, c.SetText("b has [Island]\nA has [Forest] on B\noops"))
	if c.Selected().Origin.Step != c.Scenario().Steps[1].ID || c.Scenario().Errors()[0].Line != 3 {
		t.Errorf("selected %+v, errors %v", c.Selected(), c.Scenario().Errors())
	}
	must(t, c.SetPlayers([]string{"A", "Ben", "Cy"}))
	must(t, c.SetText(c.Scenario().String()))
	wantText(t, c, "players A, Ben, Cy", "Ben has [Island]", "A has [Forest] on Ben", "oops")
	c.Undo()
	wantText(t, c, "B has [Island]", "A has [Forest] on B", "oops")
}

func TestSharing(t *testing.T) {
	sender, receiver := newDevice().tab(), newDevice().tab()
	must(t, sender.Define(scenario.Definition{Faces: []scenario.Face{{Name: "New Land", TypeLine: "Land"}}}))
	add(t, sender, "A has [New Land]")
	add(t, sender, "B casts [Willbender] face down")
	sender.Select(scenario.Ref{Name: "New Land"})
	if file, err := sender.File(Sharing{}); err != nil || strings.Contains(file, "Willbender") {
		t.Errorf("the file is %q, %v", file, err)
	}

	fragment, err := sender.Share(Sharing{ShowFaceDown: true})
	must(t, err)
	l, err := scenario.DecodeLink(fragment)
	must(t, err)
	l.Sender.Result = "another"
	must(t, receiver.Open(l))
	wantText(t, receiver, "card [New Land] | Land", "A has [New Land]", "B casts [Willbender] face down")
	if cards, result := receiver.Differs(); cards || !result || receiver.Selected().Name != "New Land" {
		t.Errorf("cards differ: %t, result: %t, selected %v", cards, result, receiver.Selected())
	}
	add(t, receiver, "next turn")
	if _, result := receiver.Differs(); result {
		t.Error("an edited call is still compared with the sender's")
	}
}

// BenchmarkEdit is what an edit costs on top of the rules: binding, checking and saving 60 steps.
func BenchmarkEdit(b *testing.B) {
	c := newDevice().tab()
	if err := c.SetText(strings.Repeat("A has [Forest]\nB casts [Spreading Seas] on [Forest]\n", 30)); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if err := c.Move(c.Scenario().Steps[0].ID, 59); err != nil {
			b.Fatal(err)
		}
	}
}
