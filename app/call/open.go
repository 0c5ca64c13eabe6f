package call

import (
	"errors"

	"moonglass/rules/scenario"
)

// A Tab is the back and forward history of a browser tab. Each entry holds a snapshot
// of its call, so that reloading and going back lose nothing even if storage fails.
type Tab interface {
	// Entry is the present entry: its address's fragment and its snapshot. Either may be empty.
	Entry() (fragment, snapshot string)
	// Replace sets the present entry's snapshot, and takes the fragment off its address.
	Replace(snapshot string)
	// Push adds an entry with no fragment.
	Push(snapshot string)
}

func blank() Saved { return Saved{Link: scenario.Link{Scenario: scenario.New()}} }

// Arrive opens what the tab's present entry holds: a link, an earlier call, or nothing. Call it at the
// start and whenever the tab moves to another entry. After an error, the call that was open still is.
func (c *Call[R]) Arrive() error {
	var err error
	switch fragment, snapshot := c.tab.Entry(); {
	case fragment != "":
		var l scenario.Link
		if l, err = scenario.DecodeLink(fragment); err == nil {
			err = checkLimits(l.Scenario, c.print(l.Scenario))
		}
		if err == nil {
			c.openLink(l)
		}
	case snapshot != "":
		if err = c.resume(decodeSnapshot(snapshot)); err != nil {
			return err // the snapshot stays, since a newer Moonglass may read it
		}
	default:
		c.open(blank())
	}
	c.mark(c.now)
	return err
}

// Reset starts a new call. The old one stays in the history.
func (c *Call[R]) Reset() {
	c.newEntry()
	c.open(blank())
	c.saveView(c.now)
}

// Open opens a pasted link, example or file as a new call. A quiz, or a call that the history
// already has word for word, is saved only once it is edited.
func (c *Call[R]) Open(l scenario.Link) error {
	if err := checkLimits(l.Scenario, c.print(l.Scenario)); err != nil {
		return err
	}
	c.newEntry()
	c.openLink(l)
	c.mark(c.now)
	return nil
}

// OpenSaved opens a call of the history.
func (c *Call[R]) OpenSaved(id ID) error {
	c.retry()
	saved := c.history.load(id)
	if saved.Err != nil {
		return saved.Err
	}
	c.newEntry()
	c.open(saved)
	c.saveView(c.now)
	return nil
}

// DeleteSaved deletes a call of the history for good, and closes it if it is open. The room that it frees goes to the open call.
func (c *Call[R]) DeleteSaved(id ID) (closed bool) {
	c.history.Delete(id)
	closed = id == c.id
	if closed {
		c.close()
	}
	c.retry()
	return closed
}

// A Change is what another tab did to the open call.
type Change uint8

// The changes.
const (
	Unchanged Change = iota
	Renamed
	Edited
	Deleted
)

// Refresh catches up with what other tabs did to the open call. Call it whenever the storage changes.
// Edits made here can't be undone past one that was made elsewhere.
func (c *Call[R]) Refresh() Change {
	stored, moved := c.movedOn()
	switch {
	case !moved || c.err != nil && stored.Err == nil:
		c.retry()
		return Unchanged
	case errors.Is(stored.Err, ErrNotSaved):
		c.close()
		return Deleted
	case stored.Err != nil:
		return Unchanged
	}
	change, s, view, revealed := Edited, stored.Link.Scenario, c.now, c.revealed
	renamed := *c.Scenario()
	renamed.Title = s.Title
	if textOf(&renamed) == textOf(s) {
		change, s = Renamed, &renamed
	} else {
		// The steps get new IDs, so that nothing on screen takes another step for the one that it meant.
		for i := range s.Steps {
			s.Steps[i].ID += c.lastID
		}
		s.LastID += c.lastID
		view.Selected.Origin = scenario.Origin{}
	}
	view.Scenario, view.Sender = s, scenario.Fingerprints{}
	stored.Link = view
	c.open(stored)
	c.revealed = revealed
	c.mark(c.now)
	return change
}

// retry saves the open call if the last try failed.
func (c *Call[R]) retry() {
	if c.err != nil {
		c.store(c.now)
	}
}

// close leaves a call that has been deleted, so that neither a reload nor Back returns to it.
func (c *Call[R]) close() {
	c.open(blank())
	c.mark(c.now)
}

// newEntry lets Back return to the open call, unless it is empty.
func (c *Call[R]) newEntry() {
	c.retry()
	c.SaveView()
	if !isBlank(c.print(c.Scenario())) || c.now.Practice.Seed != 0 {
		c.tab.Push("")
	}
}

func (c *Call[R]) openLink(l scenario.Link) {
	c.open(Saved{Link: l})
	if !l.Quiz && c.history.withText(c.print(c.Scenario())) == nil {
		c.save(c.now)
	}
}

// resume opens a snapshot, or the saved form of its call if that has moved on.
func (c *Call[R]) resume(from snapshot) error {
	if from.Err != nil {
		return from.Err
	}
	switch stored := c.history.load(from.ID); {
	case errors.Is(stored.Err, ErrNotSaved) && from.wasStored:
		c.open(blank()) // it has been deleted
	case from.unsaved && (stored.Err != nil || !stored.edits.includes(from.edits)):
		c.open(from.Saved)
		c.wasStored = from.wasStored
		c.store(c.now)
	case stored.Err != nil:
		c.open(Saved{Link: from.Link, paused: from.paused})
	case textOf(stored.Link.Scenario) == textOf(from.Link.Scenario):
		stored.Link, stored.paused = from.Link, from.paused // with this tab's own selection
		c.open(stored)
	default:
		c.open(stored)
	}
	return nil
}

func (c *Call[R]) open(saved Saved) {
	c.left = state[R]{}
	c.past, c.future, c.lastID, c.revealed = nil, nil, saved.Link.Scenario.LastID, false
	if saved.paused {
		c.pauseAt(saved.Link)
	} else {
		c.settle(saved.Link)
	}
	c.identity = identity{id: saved.ID, changed: saved.Time, edits: saved.edits, writer: randomName(), wasStored: saved.ID != ""}
}
