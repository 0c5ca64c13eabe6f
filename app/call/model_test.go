package call

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"moonglass/rules/scenario"
)

// A model is what a judge expects of saved calls: each is one thing with one content, until it is deleted.
// It knows calls by number, and nothing of IDs, records or snapshots.
type model struct {
	saved   map[int]content
	deleted map[int]bool
	tabs    [2]modelTab
	file    map[int]content // the last export
	calls   int
}

// A content is a call's title and cards. Its history names each edit that led to it.
type content struct {
	title          string
	cards, history []string
}

func (c content) String() string { return fmt.Sprint(c.title, c.cards) }

func (c content) grewFrom(earlier content) bool {
	return len(c.history) >= len(earlier.history) && slices.Equal(c.history[:len(earlier.history)], earlier.history)
}

// A modelTab is the entries that Back goes through, the open one last.
type modelTab []modelEntry

type modelEntry struct {
	call    int      // 0 for none
	unsaved *content // what storage had no room for
}

func (m *model) open(tab int) *modelEntry { return &m.tabs[tab][len(m.tabs[tab])-1] }

func (m *model) shown(tab int) content {
	if entry := m.open(tab); entry.unsaved != nil {
		return *entry.unsaved
	}
	return m.saved[m.open(tab).call]
}

func (m *model) newCall() int {
	m.calls++
	return m.calls
}

// settle is what a tab does with the call that it has open. stored says whether there was room for what it had not saved.
func (m *model) settle(tab int, stored bool) {
	entry := m.open(tab)
	if m.deleted[entry.call] {
		*entry = modelEntry{}
	}
	if entry.unsaved == nil {
		return
	}
	if saved, found := m.saved[entry.call]; found && !entry.unsaved.grewFrom(saved) {
		entry.call = m.newCall() // it was also edited elsewhere, and neither edit may be lost
	}
	if stored {
		m.saved[entry.call], entry.unsaved = *entry.unsaved, nil
	}
}

// A trial does the same things to real tabs and to the model.
type trial struct {
	model
	t      *testing.T
	random *rand.Rand
	device *device
	real   [2]*Call[plainRun]
	ids    map[int]ID
	export string
	log    []string
}

func (tr *trial) settle(tab int) {
	tr.model.settle(tab, tr.real[tab].SaveError() == nil)
	if call := tr.open(tab).call; call != 0 {
		tr.ids[call] = tr.real[tab].ID()
	}
}

// word is a title or card name that has not been used.
func (tr *trial) word() string { return fmt.Sprint("W", len(tr.log)) }

func (tr *trial) edit(tab int, change func(*content)) {
	edited := tr.shown(tab)
	change(&edited)
	edited.history = append(slices.Clip(edited.history), tr.word())
	entry := tr.open(tab)
	entry.unsaved = &edited
	if entry.call == 0 {
		entry.call = tr.newCall()
	}
}

func (tr *trial) leave(tab, next int) {
	if tr.open(tab).call != 0 {
		tr.tabs[tab] = append(tr.tabs[tab], modelEntry{})
	}
	tr.open(tab).call = next
}

func (tr *trial) someSaved() (call int, found bool) {
	calls := slices.Sorted(maps.Keys(tr.saved))
	if len(calls) == 0 {
		return 0, false
	}
	return calls[tr.random.IntN(len(calls))], true
}

var moves = []struct {
	name string
	odds int
	do   func(tr *trial, tab int, c *Call[plainRun])
}{
	{"edit", 6, func(tr *trial, tab int, c *Call[plainRun]) {
		// Few names, so that different calls often read the same.
		name := []string{"Tundra", "Blood Moon"}[tr.random.IntN(2)]
		add(tr.t, c, "A has ["+name+"]")
		tr.edit(tab, func(c *content) { c.cards = append(slices.Clip(c.cards), name) })
	}},
	{"name", 1, func(tr *trial, tab int, c *Call[plainRun]) {
		must(tr.t, c.SetTitle(tr.word()))
		tr.edit(tab, func(c *content) { c.title = tr.word() })
	}},
	{"rename", 1, func(tr *trial, tab int, c *Call[plainRun]) {
		if call, found := tr.someSaved(); found && call != tr.open(tab).call && c.history.Rename(tr.ids[call], tr.word()) == nil {
			was := tr.saved[call]
			tr.saved[call] = content{tr.word(), was.cards, append(slices.Clip(was.history), tr.word())}
		}
	}},
	{"new", 2, func(tr *trial, tab int, c *Call[plainRun]) {
		c.Reset()
		tr.leave(tab, 0)
	}},
	{"open", 2, func(tr *trial, tab int, c *Call[plainRun]) {
		if call, found := tr.someSaved(); found {
			must(tr.t, c.OpenSaved(tr.ids[call]))
			tr.leave(tab, call)
		}
	}},
	{"delete", 2, func(tr *trial, _ int, c *Call[plainRun]) {
		if call, found := tr.someSaved(); found {
			c.DeleteSaved(tr.ids[call])
			delete(tr.saved, call)
			tr.deleted[call] = true
		}
	}},
	{"reload", 2, func(tr *trial, tab int, c *Call[plainRun]) {
		tr.real[tab] = New(runners, tr.device.history(), c.tab)
		must(tr.t, tr.real[tab].Arrive())
	}},
	{"back", 2, func(tr *trial, tab int, c *Call[plainRun]) {
		if entries := tr.tabs[tab]; len(entries) > 1 {
			c.tab.(*fakeTab).at--
			must(tr.t, c.Arrive())
			tr.tabs[tab] = entries[:len(entries)-1]
		}
	}},
	{"export", 1, func(tr *trial, _ int, c *Call[plainRun]) {
		tr.export, tr.file = strings.Join(c.history.Export(), ""), maps.Clone(tr.saved)
	}},
	{"import", 1, (*trial).importFile},
}

// importFile brings back, on purpose, what was deleted since the export. The other calls have only moved on from it.
func (tr *trial) importFile(_ int, c *Call[plainRun]) {
	_, err := c.history.Import(tr.export)
	for call, exported := range tr.file {
		if _, arrived := c.history.record(tr.ids[call]); tr.deleted[call] && (err == nil || arrived) {
			tr.saved[call], tr.deleted[call] = exported, false
		}
	}
}

func contentOf(s *scenario.Scenario) string {
	c := content{title: s.Title}
	for _, step := range s.Steps {
		c.cards = append(c.cards, step.Names...)
	}
	return c.String()
}

func (tr *trial) compare() {
	got, want := map[ID]string{}, map[ID]string{}
	calls := tr.device.history().List("")
	for _, call := range calls.First(calls.Len()) {
		got[call.ID] = contentOf(call.Scenario)
	}
	for call, saved := range tr.saved {
		want[tr.ids[call]] = saved.String()
	}
	if len(want) != len(tr.saved) || !maps.Equal(got, want) {
		tr.t.Fatalf("after %v\nthe calls are %v\nwant %v", tr.log, got, want)
	}
	for tab, c := range tr.real {
		if got, want := contentOf(c.Scenario()), tr.shown(tab).String(); got != want {
			tr.t.Fatalf("after %v\ntab %d shows %s, want %s", tr.log, tab, got, want)
		}
		if c.SaveError() != nil && tr.device.Set(callPrefix+string(c.ID()), c.encode(c.now)) == nil {
			tr.t.Fatalf("after %v\ntab %d has not saved, though there is room", tr.log, tab)
		}
	}
}

func TestSavedCallsAreThoseOfASimpleModel(t *testing.T) {
	var lottery []int
	for i, move := range moves {
		lottery = append(lottery, slices.Repeat([]int{i}, move.odds)...)
	}
	const seeds, length = 400, 80
	short := 0
	for seed := range uint64(seeds) {
		tr := &trial{t: t, random: rand.New(rand.NewPCG(seed, 0)), device: newDevice(), ids: map[int]ID{}}
		tr.model = model{saved: map[int]content{}, deleted: map[int]bool{}, tabs: [2]modelTab{{{}}, {{}}}}
		tr.device.room = 300 + tr.random.IntN(900) // two to eight calls
		tr.real = [2]*Call[plainRun]{tr.device.tab(), tr.device.tab()}
		for range length {
			tab, move := tr.random.IntN(2), moves[lottery[tr.random.IntN(len(lottery))]]
			tr.log = append(tr.log, fmt.Sprint(move.name, tab))
			move.do(tr, tab, tr.real[tab])
			tr.settle(tab)
			// Each tab hears of what the other stored, and may then store something itself.
			for _, hearer := range []int{tab, 1 - tab, tab, 1 - tab} {
				tr.real[hearer].Refresh()
				tr.settle(hearer)
			}
			tr.compare()
			if tr.real[tab].SaveError() != nil {
				short++
			}
		}
	}
	if t.Logf("%d of %d moves ended with no room to save", short, seeds*length); short == 0 {
		t.Error("the storage was never full")
	}
}
