package call

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"moonglass/rules/scenario"
)

func wantNames(t *testing.T, calls Listing, want ...string) {
	t.Helper()
	var got []string
	for _, saved := range calls.First(calls.Len()) {
		got = append(got, saved.Name())
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
}

func TestEveryEditIsSaved(t *testing.T) {
	d := newDevice()
	c, h := d.tab(), d.history()
	wantNames(t, h.List(""))
	add(t, c, "A has [Jötun Grunt]")
	add(t, c, "A has [Willbender] face down")
	c.Select(scenario.Ref{Name: "Jotun Grunt"})
	first := c.ID()
	c.Reset()
	add(t, c, "A puts [Forest] and [Island] and [Swamp] and [Plains]")
	wantNames(t, h.List(""), "Forest · Island · Swamp · …", "Jötun Grunt")
	wantNames(t, h.List("grunt JOTUN"), "Jötun Grunt")

	c.Undo()
	must(t, h.Rename(first, "Table 12"))
	wantNames(t, h.List(""), "Table 12")
	must(t, c.OpenSaved(first))
	if c.Selected().Name != "Jötun Grunt" {
		t.Errorf("selected %v", c.Selected())
	}
	must(t, c.Open(c.Link()))
	wantNames(t, h.List(""), "Table 12")

	h.Delete(first)
	c.Select(scenario.Ref{})
	if err := c.OpenSaved(first); !errors.Is(err, ErrNotSaved) {
		t.Errorf("a deleted call gave %v", err)
	}
}

func TestTabsThatMissedEachOthersEditsKeepBothVersions(t *testing.T) {
	d := newDevice()
	one, two := d.tab(), d.tab()
	add(t, one, "A has [Forest]")
	must(t, two.OpenSaved(one.ID()))
	add(t, one, "A has [Island]")
	two.Select(scenario.Ref{Name: "Forest"})
	wantNames(t, d.history().List(""), "Forest · Island")
	add(t, two, "A has [Swamp]")
	add(t, one, "A has [Plains]")
	wantNames(t, d.history().List(""), "Forest · Island · Plains", "Forest · Swamp")
}

func TestWorkGoesOnWithFullStorage(t *testing.T) {
	d := newDevice()
	c := d.tab()
	add(t, c, "A has [Forest]")
	d.full = true
	add(t, c, "A has [Island]")

	reloaded := New(runners, d.history(), c.tab)
	must(t, reloaded.Arrive())
	wantText(t, reloaded, "A has [Forest]", "A has [Island]")
	if !errors.Is(c.SaveError(), errFull) || !errors.Is(reloaded.SaveError(), errFull) {
		t.Errorf("reported %v, then %v", c.SaveError(), reloaded.SaveError())
	}

	d.full = false
	add(t, reloaded, "A has [Swamp]")
	must(t, reloaded.SaveError())
	wantNames(t, d.history().List(""), "Forest · Island · Swamp")
}

func TestReloadPrefersTheNewerCopy(t *testing.T) {
	d := newDevice()
	c := d.tab()
	add(t, c, "A has [Forest]")
	_, stale := c.tab.Entry()
	add(t, c, "A has [Island]")
	c.tab.Replace(stale)
	must(t, c.Arrive())
	wantText(t, c, "A has [Forest]", "A has [Island]")
}

func TestLinksBackAndForward(t *testing.T) {
	sender := newDevice().tab()
	add(t, sender, "A has [Forest]")
	fragment, err := sender.Share(Sharing{})
	must(t, err)

	d, tab := newDevice(), &fakeTab{entries: []string{""}, fragment: fragment}
	c := New(runners, d.history(), tab)
	must(t, c.Arrive())
	add(t, c, "tap [Forest]")
	c.Reset()
	c.Reset()
	add(t, c, "A has [Island]")
	if len(tab.entries) != 2 {
		t.Fatalf("two calls made %d entries", len(tab.entries))
	}

	tab.at = 0
	must(t, c.Arrive())
	wantText(t, c, "A has [Forest]", "tap [Forest]")
	tab.at = 1
	must(t, c.Arrive())
	wantText(t, c, "A has [Island]")

	tab.Push("")
	tab.fragment = fragment[:20]
	if err := c.Arrive(); !errors.Is(err, scenario.ErrCutOffLink) {
		t.Errorf("a cut-off link gave %v", err)
	}
	wantText(t, c, "A has [Island]")
	wantNames(t, d.history().List(""), "Island", "Forest")
}

func TestUnreadableCallsAreListedAndKept(t *testing.T) {
	d := newDevice()
	d.values[callPrefix+"a"], d.values[callPrefix+"b"], d.values["other app"] = "moonglass call 3\n?", "noise", "x"
	calls := d.history().List("").First(10)
	if len(calls) != 2 || !errors.Is(calls[0].Err, ErrNewerCall) || !errors.Is(calls[1].Err, ErrDamagedCall) {
		t.Errorf("got %v", calls)
	}
}

// The samples are of version 1 and never change: they must open as long as Moonglass exists.
func TestVersion1StillOpens(t *testing.T) {
	record, err := os.ReadFile("testdata/v1.call")
	must(t, err)
	export, err := os.ReadFile("testdata/v1-export.scenario")
	must(t, err)

	d := newDevice()
	d.values["moonglass.call.ABC"] = string(record)
	d.values["moonglass.recent.1"] = "Humility\nForest"
	d.values["moonglass.card.1.new land"] = "card [New Land] | Land"
	c := d.tab()
	must(t, c.OpenSaved("ABC"))
	wantText(t, c, "scenario Table 12", "A has 2 [Urza's Mine]", "B casts [Blood Moon]")
	if c.Selected().String() != "[Urza's Mine#2]" || c.Shown() != 1 {
		t.Errorf("selected %v as of %d", c.Selected(), c.Shown())
	}
	if kept := NewCards(d).Kept(""); len(kept) != 1 {
		t.Errorf("kept %v", kept)
	}

	// The export has this very call, and one more.
	for _, want := range []Imported{{Added: 1, Known: 1}, {Known: 2}} {
		if done, err := d.history().Import(string(export)); done != want || err != nil {
			t.Errorf("imported %+v: %v", done, err)
		}
	}
	wantNames(t, d.history().List(""), "Table 12", "Untitled call")
	wantNames(t, d.history().List("willbender"))

	elsewhere := newDevice().history()
	_, err = elsewhere.Import(d.history().Export()[0])
	must(t, err)
	if got := elsewhere.load("ABC"); got.Err != nil || got.Link.Text() != c.Link().Text() {
		t.Errorf("by way of an export it is %+v", got)
	}
}

func TestAVersion1CallIsListedWithoutItsHiddenCards(t *testing.T) {
	d := newDevice()
	const text = "scenario Willbender?\nA has [Willbender] face down\n"
	d.values[callPrefix+"ABC"] = "moonglass call 1\n2026-08-30T09:15:00.25Z\n\n" + text
	for _, d.full = range []bool{true, false, false} {
		wantNames(t, d.history().List("willbender"))
		wantNames(t, d.history().List(""), "Face-down card?")
	}
	if record := d.values[callPrefix+"ABC"]; !strings.HasPrefix(record, recordHeader) || !strings.HasSuffix(record, text) {
		t.Errorf("it is now %q", record)
	}
}

func TestAVersion1ExportKeepsCallsThatReadTheSame(t *testing.T) {
	const one = "# Moonglass call, version 1, saved 2026-08-30T09:15:00Z\nscenario\nA has [Tundra]\n\n"
	h := newDevice().history()
	for _, want := range []Imported{{Added: 3}, {Known: 3}} {
		if done, err := h.Import(one + one + strings.Replace(one, "09:", "10:", 1)); done != want || err != nil {
			t.Errorf("imported %+v: %v", done, err)
		}
	}
}

func TestImportTakesLaterEditsAndLosesNone(t *testing.T) {
	phone, tablet := newDevice(), newDevice()
	onPhone, onTablet := phone.tab(), tablet.tab()
	carry := func(want Imported) {
		t.Helper()
		if done, err := tablet.history().Import(phone.history().Export()[0]); done != want || err != nil {
			t.Fatalf("imported %+v: %v", done, err)
		}
	}
	add(t, onPhone, "A has [Forest]")
	carry(Imported{Added: 1})
	add(t, onPhone, "A has [Island]")
	carry(Imported{Updated: 1})
	must(t, onTablet.OpenSaved(onPhone.ID()))
	add(t, onTablet, "A has [Swamp]")
	carry(Imported{Known: 1})
	add(t, onPhone, "A has [Plains]")
	carry(Imported{Copied: 1})
	carry(Imported{Known: 1})
	if tablet.history().List("swamp").Len() != 1 || tablet.history().List("plains").Len() != 1 {
		t.Error("an edit is lost")
	}
}

func TestABigHistoryExportsInParts(t *testing.T) {
	from, to := newDevice(), newDevice()
	for i := range 3 {
		add(t, from.tab(), fmt.Sprint("note ", i, strings.Repeat("x", scenario.MaxBytes*2/5)))
	}
	files := from.history().Export()
	for _, file := range files {
		_, err := to.history().Import(file)
		must(t, err)
	}
	if calls := to.history().List("").First(10); len(files) != 2 || len(calls) != 3 || !calls[0].Time.Equal(from.clock) {
		t.Errorf("%d files gave %d calls", len(files), len(calls))
	}
}

func TestImportNamesItsFailure(t *testing.T) {
	d := newDevice()
	if _, err := d.history().Import("Dear judge,\nhello"); err == nil || len(d.values) > 0 {
		t.Error("a letter was imported")
	}
	d.full = true
	if done, err := d.history().Import("A has [Forest]"); done.Added != 0 || !errors.Is(err, errFull) {
		t.Errorf("imported %+v: %v", done, err)
	}
}

func TestCards(t *testing.T) {
	cards := NewCards(newDevice())
	must(t, cards.Keep(scenario.Definition{Faces: []scenario.Face{{Name: "Éowyn's Horse", TypeLine: "Creature"}}}))
	if len(cards.Kept("eowyn’s")) != 1 || len(cards.Kept("rider")) != 0 {
		t.Errorf("kept %v", cards.Kept(""))
	}
}

func TestTheSelectionIsSavedOnlyInItsOwnEntry(t *testing.T) {
	d, tab := newDevice(), &fakeTab{entries: []string{""}}
	c := New(runners, d.history(), tab)
	add(t, c, "A has [Forest]")
	c.Reset()
	add(t, c, "A has [Island]")
	reloaded := func() scenario.Ref {
		again := New(runners, d.history(), tab)
		must(t, again.Arrive())
		return again.Selected()
	}
	c.Select(scenario.Ref{Name: "Island"})
	c.SaveView()
	if got := reloaded(); got.Name != "Island" || c.ViewUnsaved() {
		t.Errorf("a reload selects %v", got)
	}

	c.Select(scenario.Ref{})
	tab.at, tab.fragment = 0, ""
	earlier := tab.entries[0]
	c.SaveView()
	tab.at, tab.fragment = 1, "a link"
	c.SaveView()
	if tab.entries[0] != earlier || tab.fragment == "" {
		t.Errorf("it overwrote another entry: %q, with the fragment %q", tab.entries, tab.fragment)
	}
}
