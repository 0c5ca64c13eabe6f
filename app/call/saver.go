package call

import (
	"fmt"
	"strings"
	"time"

	"moonglass/rules/scenario"
)

// A saver keeps one tab's open call in the history.
type saver struct {
	history        *History
	tab            Tab
	publicScenario func() *scenario.Scenario // of the open call
	paused         bool
	viewUnsaved    bool
	identity

	printed *scenario.Scenario // the one whose text is at hand
	text    string
}

// An identity says which call of the history is open, and how this tab's copy stands to it.
type identity struct {
	id        ID        // empty until the first save
	changed   time.Time // of the last edit
	edits     edits
	writer    string
	wasStored bool  // so if the history lacks the call, it was deleted
	err       error // why the last edit is not stored
}

// print is the text of a scenario, which is slow enough to keep from one tap to the next.
func (s *saver) print(open *scenario.Scenario) string {
	if open != s.printed {
		s.printed, s.text = open, textOf(open)
	}
	return s.text
}

// ID names the open call in the history. It is empty until there is something to save.
func (s *saver) ID() ID { return s.id }

// SaveError says why the last edit is not saved, or is nil. It is tried again at each edit, deletion and leaving of the call.
func (s *saver) SaveError() error { return s.err }

// movedOn gives the call as the history has it, if it has been edited or deleted elsewhere.
func (s *saver) movedOn() (stored Saved, moved bool) {
	record, found := s.history.record(s.id)
	if !found {
		return Saved{Err: ErrNotSaved}, s.wasStored
	}
	if head := decodeHead(s.id, record); head.Err != nil || !s.edits.includes(head.edits) {
		return head.whole(), true
	}
	return Saved{}, false
}

func (s *saver) encode(l scenario.Link) string {
	text := s.print(l.Scenario)
	public := text
	if concealed := s.publicScenario(); concealed != l.Scenario {
		public = textOf(concealed)
	}
	return encode(Saved{Time: s.changed, Link: l, edits: s.edits, paused: s.paused}, text, public)
}

// A snapshot is a call as an entry of the tab's history holds it: a line with its ID and any flags, then its record.
type snapshot struct {
	Saved
	unsaved   bool // the history lacks its last edit
	wasStored bool
}

const (
	unsavedFlag     = " unsaved"
	neverStoredFlag = " new"
)

func (s *saver) mark(l scenario.Link) { s.markWith(s.encode(l)) }

func (s *saver) markWith(record string) {
	line := string(s.id)
	if s.err != nil {
		line += unsavedFlag
	}
	if !s.wasStored {
		line += neverStoredFlag
	}
	s.tab.Replace(line + "\n" + record)
	s.viewUnsaved = false
}

func decodeSnapshot(text string) snapshot {
	s, record := cutSnapshot(text)
	s.Saved = decode(s.ID, record)
	return s
}

// cutSnapshot reads only the ID and the flags, which is quick, and gives the record as it is.
func cutSnapshot(text string) (s snapshot, record string) {
	line, record, _ := strings.Cut(text, "\n")
	line, neverStored := strings.CutSuffix(line, neverStoredFlag)
	id, unsaved := strings.CutSuffix(line, unsavedFlag)
	return snapshot{Saved{ID: ID(id)}, unsaved, id != "" && !neverStored}, record
}

// save records an edit.
func (s *saver) save(l scenario.Link) {
	if s.id == "" {
		s.id = newID()
	}
	s.changed, s.edits = s.history.now(), s.edits.oneMoreBy(s.writer)
	s.store(l)
}

func (s *saver) store(l scenario.Link) {
	if _, moved := s.movedOn(); moved {
		// Both sides have work that the other lacks, as when storage was full. Each keeps its own.
		s.id, s.wasStored = newID(), false
	}
	record := s.encode(l)
	if isBlank(s.print(l.Scenario)) {
		s.history.Delete(s.id)
		s.wasStored, s.err = false, nil
	} else if err := s.history.storage.Set(callPrefix+string(s.id), record); err != nil {
		s.err = fmt.Errorf("this call is not saved: %w", err)
	} else {
		s.wasStored, s.err = true, nil
	}
	s.markWith(record)
}

// saveView saves the selection and step shown. They are not worth a second copy of the call, or a warning.
func (s *saver) saveView(l scenario.Link) {
	record := s.encode(l)
	s.markWith(record)
	if _, moved := s.movedOn(); !moved && s.wasStored && s.err == nil {
		_ = s.history.storage.Set(callPrefix+string(s.id), record)
	}
}
