// Package screen is what all parts of the page share. A [Session] holds the state of the tab. Each part is a region
// that draws it through a [View], and is drawn again only when the session has changed. What opens over the page is a sheet.
package screen

import (
	"errors"
	"fmt"
	"reflect"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"moonglass/app/browser"
	"moonglass/app/call"
	"moonglass/app/kit"
	"moonglass/rules"
	"moonglass/rules/board"
	"moonglass/rules/catalog"
	"moonglass/rules/pace"
	"moonglass/rules/scenario"
)

// A Session is the state of one tab.
type Session struct {
	Ctx      app.Context   // of the root component
	mounted  chan struct{} // closed once Ctx is set
	Cards    *catalog.Catalog
	Call     *call.Call[*rules.Result]
	History  *call.History
	Kept     call.Cards
	Progress call.Progress
	Scryfall *call.Scryfall
	Rulebook lazy[catalog.Rules]
	Rulings  lazy[catalog.Rulings]
	Offline  browser.Status

	revision int // moves on with each change
	findings int // moves on whenever work in the background is done
	Opened   int // how many calls this tab has opened
	Sheets   []OpenSheet
	Message  Message
	Crashed  string // the cause, once something has panicked
	Scene    *Scene
	lasting  map[reflect.Type]any // see [Lasting]
	callView
}

// A callView is how the open call is being looked at. Another call starts afresh.
type callView struct {
	Seat     int                  // of the player for whom cards are added
	InView   board.ID             // the player whose cards a crowded phone shows
	ListOpen bool                 // the list of steps is out
	Picking  func() *Pick         // gives nil once the question on the table is out of date
	parts    map[reflect.Type]any // see [State]

	earlierScene *Scene // the one on screen before, to which Undo returns
}

// State is what a part of the screen remembers of the open call, in a type of its own. Another call starts from the zero value.
func State[T any](s *Session) *T { return held[T](s.parts) }

// Lasting is like [State], for as long as the tab is open.
func Lasting[T any](s *Session) *T { return held[T](s.lasting) }

func held[T any](all map[reflect.Type]any) *T {
	return kit.Remembered(all, reflect.TypeFor[T](), func(reflect.Type) any { return new(T) }).(*T)
}

// NewSession has an empty call open.
func NewSession(cards *catalog.Catalog) *Session {
	browser.PaceWork()
	s := &Session{
		mounted:  make(chan struct{}),
		Cards:    cards,
		History:  call.NewHistory(browser.DeviceStorage, time.Now, runAside(cards)),
		Kept:     call.NewCards(browser.DeviceStorage),
		Progress: call.NewProgress(browser.DeviceStorage),
		Scryfall: call.NewScryfall(browser.Fetch, cards.Vocabulary()),
		Rulebook: lazy[catalog.Rules]{open: browser.Rules},
		Rulings:  lazy[catalog.Rulings]{open: browser.Rulings},
		lasting:  map[reflect.Type]any{},
		callView: callView{parts: map[reflect.Type]any{}},
	}
	s.Call = call.New(runners(cards), s.History, browser.Tab{})
	return s
}

func runners(cards *catalog.Catalog) func() call.Runner[*rules.Result] {
	return func() call.Runner[*rules.Result] { return rules.New(cards).Run }
}

// runAside runs calls that are not open, and keeps them out of the memory of the open one's engine.
func runAside(cards *catalog.Catalog) func(*scenario.Scenario) scenario.Outcome {
	var idle *rules.Engine
	return func(s *scenario.Scenario) scenario.Outcome {
		engine := idle
		if engine == nil {
			engine = rules.New(cards)
		}
		idle = nil // an engine that is stopped is not used again
		result := engine.Run(s)
		idle = engine
		return result
	}
}

// Mount gives the session the page, once that has been drawn.
func (s *Session) Mount(ctx app.Context) {
	s.Ctx = ctx
	close(s.mounted)
}

// Change runs f, which may change anything on screen.
func (s *Session) Change(f func()) {
	defer s.Survive()
	s.revision++
	pace.Step() // which starts the clock
	f()
	if s.Call.ViewUnsaved() {
		s.afterPainting(s.Call.SaveView)
	}
}

// Later makes a change from outside the update loop.
func (s *Session) Later(f func()) { s.Ctx.Dispatch(func(app.Context) { s.Change(f) }) }

// Await runs work that blocks, and then the change that it returns.
func (s *Session) Await(work func() (then func())) { s.Ctx.Async(func() { s.Later(work()) }) }

// AfterDrawing runs f once the page shows the present change.
func (s *Session) AfterDrawing(f func()) {
	if s.Ctx.Context != nil { // there is no page yet while the first call opens
		s.Ctx.Defer(func(app.Context) {
			browser.RestIfDue() // f may have the browser lay out the page, which would add to a long turn
			f()
		})
	}
}

// Begin looks at a call that has just been opened.
func (s *Session) Begin() {
	s.Opened++
	s.Sheets = nil
	s.Scene = nil // or the last call's run would be kept as the earlier scene
	s.AfterDrawing(ShowSelection)
	s.callView = callView{parts: map[reflect.Type]any{}}
	if s.Call.Link().Quiz && s.Call.Selected().IsPlayer() {
		s.Call.Select(scenario.Ref{})
	}
}

// Leave opens another call by way of open, and says so if the one that was open could not be saved.
func (s *Session) Leave(open func() error) bool {
	s.Call.Refresh()
	unsaved := s.Call.SaveError() != nil
	if !s.Ok(open()) {
		return false
	}
	s.Begin()
	if unsaved {
		s.Ok(errors.New("the call that was open is not saved; the browser’s Back button returns to it"))
	}
	return true
}

// NewCall opens an empty call.
func (s *Session) NewCall() {
	s.Leave(func() error {
		s.Call.Reset()
		return nil
	})
	s.AfterDrawing(FocusSearch)
}

// Open opens a link's call.
func (s *Session) Open(link scenario.Link) { s.Leave(func() error { return s.Call.Open(link) }) }

// Player is the name of the player for whom cards are added.
func (s *Session) Player() string {
	players := s.Call.Scenario().Players
	return players[s.Seat%len(players)]
}

// Step finds a step of the open scenario.
func (s *Session) Step(id scenario.StepID) (scenario.Step, bool) {
	now := s.Call.Scenario()
	if i := now.Index(id); i >= 0 {
		return now.Steps[i], true
	}
	return scenario.Step{}, false
}

// Empty reports whether the call has no steps yet.
func (s *Session) Empty() bool { return len(s.Call.Scenario().Steps) == 0 }

// Survive turns a panic into the crash screen. Left alone, it would freeze a page that looks alive.
func (s *Session) Survive() {
	if cause := recover(); cause != nil {
		s.Crash(cause)
	}
}

// Crash puts the crash screen in place of the page, or pauses the call if the cause is that the judge stopped the work.
func (s *Session) Crash(cause any) {
	if cause == pace.ErrStopped {
		s.Call.Pause()
		s.Begin()
	} else {
		s.Crashed = fmt.Sprint(cause)
	}
	s.revision++
	s.AfterDrawing(s.Ctx.Update)
}
