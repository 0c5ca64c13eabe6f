// Package call holds what a judge has open: the scenario, its edits with undo and redo,
// and the selection. It also keeps the calls and cards saved on the device.
// It is plain Go: the browser comes in through [Storage], [Tab] and [Fetch].
package call

import (
	"slices"

	"moonglass/rules/scenario"
)

// A Result is what a call needs of a run of its scenario.
type Result[R any] interface {
	scenario.Outcome
	// Concealed is the run with a stand-in for each hidden card, and Hides reports whether there is any.
	Concealed() R
	Hides() bool
}

// A Runner runs scenarios. One that was stopped is not used again.
type Runner[R any] = func(*scenario.Scenario) R

// A Call is the open scenario, with the result R of running it. Each edit is saved at once.
// The scenario's references are always bound, so no edit retargets one.
type Call[R Result[R]] struct {
	newRunner func() Runner[R]
	run       Runner[R]
	state[R]

	past, future []version
	left         state[R]        // by the latest edit, undo or redo. Going back to it needs no run.
	lastID       scenario.StepID // not undone, so that no ID is used twice
	revealed     bool
	saver
}

// A state is a scenario with what running it gave.
type state[R scenario.Outcome] struct {
	now     scenario.Link
	result  R
	objects scenario.Objects // that the run introduced

	withoutHidden *scenario.Scenario // nil until asked for
}

// New opens an empty call. [Call.Arrive] then opens what the tab holds.
func New[R Result[R]](newRunner func() Runner[R], history *History, tab Tab) *Call[R] {
	c := &Call[R]{newRunner: newRunner, run: newRunner(), saver: saver{history: history, tab: tab}}
	c.publicScenario = c.public
	c.open(blank())
	return c
}

// Scenario is the open scenario, hidden cards and all: edit from it, but draw from [Call.Result] and [Call.ShownStep].
// It is a new value after each edit, and must not be changed.
func (c *Call[R]) Scenario() *scenario.Scenario { return c.now.Scenario }

// Result is the run of the open scenario as the screen may show it: concealed, unless the judge has revealed it.
func (c *Call[R]) Result() R { return c.ResultFor(Sharing{ShowFaceDown: c.revealed}) }

// ResultFor is the run as the sender chooses to hand it on, whatever the screen shows.
func (c *Call[R]) ResultFor(how Sharing) R {
	if how.ShowFaceDown {
		return c.whole()
	}
	return c.whole().Concealed()
}

// ShownStep is a step as the screen may show it. One that would give a hidden card away is an empty comment.
func (c *Call[R]) ShownStep(id scenario.StepID) (step scenario.Step) {
	s := c.shown()
	if i := s.Index(id); i >= 0 {
		step = s.Steps[i]
	}
	return step
}

// Title is the call's name as the screen may show it.
func (c *Call[R]) Title() string { return c.shown().Title }

// HasHidden reports whether there is anything to reveal.
func (c *Call[R]) HasHidden() bool { return c.whole().Hides() }

// Revealed reports whether the judge has asked to see the hidden cards.
func (c *Call[R]) Revealed() bool { return c.revealed }

// SetRevealed shows or hides the hidden cards on this screen, until another call is opened.
func (c *Call[R]) SetRevealed(revealed bool) { c.revealed = revealed }

func (c *Call[R]) shown() *scenario.Scenario {
	if c.revealed {
		return c.Scenario()
	}
	return c.public()
}

// public is the open scenario without its hidden cards, or that very scenario if it has none.
func (c *Call[R]) public() *scenario.Scenario {
	switch {
	case c.paused:
		return pausedStandIn()
	case !c.result.Hides():
		return c.Scenario()
	case c.withoutHidden == nil:
		c.withoutHidden = publicOf(c.result)
	}
	return c.withoutHidden
}

// Link is the scenario with its selection, step shown and quiz settings.
// Its Sender is set if it came as a link and has not been edited since.
func (c *Call[R]) Link() scenario.Link { return c.now }

// Selected is the object asked about, or the zero Ref.
func (c *Call[R]) Selected() scenario.Ref { return c.now.Selected }

// Select makes r the object asked about; the zero Ref selects nothing.
func (c *Call[R]) Select(r scenario.Ref) { c.Ask("", r) }

// Ask selects r, and puts a kind of question about it. See [scenario.Link.Asked].
func (c *Call[R]) Ask(topic string, r scenario.Ref) {
	c.now.Asked, c.now.Selected = topic, r
	c.settleView()
	c.viewUnsaved = true
}

// Shown is the step as of which the board is shown, or 0 for the end.
func (c *Call[R]) Shown() scenario.StepID { return c.now.Shown }

// Show shows the board as of that step; 0 is the end.
func (c *Call[R]) Show(id scenario.StepID) {
	c.now.Shown = id
	c.settleView()
	c.viewUnsaved = true
}

// ViewUnsaved reports whether the selection or the step shown waits for [Call.SaveView].
func (c *Call[R]) ViewUnsaved() bool { return c.viewUnsaved }

// SaveView saves them, unless the tab has moved to another entry meanwhile. It is slow enough to leave until the screen is painted.
func (c *Call[R]) SaveView() {
	if !c.viewUnsaved {
		return
	}
	fragment, text := c.tab.Entry()
	if entry, _ := cutSnapshot(text); fragment == "" && entry.ID == c.id {
		c.saveView(c.now)
	}
}

// SetQuiz hides or reveals the answer.
func (c *Call[R]) SetQuiz(hidden bool) {
	c.now.Quiz = hidden
	c.saveView(c.now)
}

// Differs reports whether the sender of the link had other card texts, or got another result.
func (c *Call[R]) Differs() (cards, result bool) {
	if c.now.Sender == (scenario.Fingerprints{}) {
		return false, false
	}
	return c.now.Sender.Differ(c.whole().Fingerprints())
}

// Sharing is the sender's choices. The zero value is the safe default.
type Sharing struct{ Quiz, ShowFaceDown bool }

// Share is the fragment of a link to this call, without the "#".
func (c *Call[R]) Share(how Sharing) (string, error) {
	l := c.now
	l.Quiz, l.ShowFaceDown = how.Quiz, how.ShowFaceDown
	return l.Share(func(s *scenario.Scenario) scenario.Outcome {
		if s == c.now.Scenario {
			return c.whole()
		}
		return c.run(s)
	})
}

// File is the scenario as text to hand to someone: it holds just what a link would.
func (c *Call[R]) File(how Sharing) (string, error) {
	fragment, err := c.Share(how)
	if err != nil {
		return "", err
	}
	l, err := scenario.DecodeLink(fragment)
	if err != nil {
		return "", err
	}
	return l.Scenario.String(), nil
}

// workOut runs l's scenario and makes it the open one, with its references bound and renumbered.
func (c *Call[R]) workOut(l scenario.Link) {
	result := c.run(l.Scenario)
	bound := l.Scenario.Bind(result.Introduced())
	// Most edits change no binding, and then the text that was printed still holds.
	if same := scenario.CommonStart(bound.Steps, l.Scenario.Steps); same < len(bound.Steps) {
		if !slices.EqualFunc(bound.Steps[same:], l.Scenario.Steps[same:], spelledAlike) {
			result = c.run(bound) // so that the result's messages call objects what the text now does
		}
		l.Scenario = bound
	}
	c.state = state[R]{now: l, result: result, objects: scenario.NewObjects(result.Introduced())}
	c.settleView()
	// A stand-in takes the place of a whole step, and the concealed run must have the same steps as this one.
	if apart, split := c.now.Separate(result.Secret()); split {
		c.lastID = max(c.lastID, apart.Scenario.LastID)
		c.workOut(apart)
	}
}

func spelledAlike(a, b scenario.Step) bool { return a.Equal(&b) || a.String() == b.String() }

// settleView drops a selection or shown step that is not in the scenario.
func (c *Call[R]) settleView() {
	selected := c.objects.Bind(c.now.Selected)
	if !selected.IsPlayer() && (!selected.Bound() || selected.Nth == scenario.Lost) {
		selected = scenario.Ref{}
	}
	c.now.Selected = selected
	if c.now.Scenario.Index(c.now.Shown) < 0 {
		c.now.Shown = 0
	}
}
