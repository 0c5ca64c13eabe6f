package screen

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"moonglass/app/browser"
	"moonglass/rules/pace"
)

// The browser runs Go on its one thread, so long work goes in slices, with a pause for taps and painting before each.
// A collection of garbage takes the place of a slice.
const (
	sliceLength = 10 * time.Millisecond
	slicePause  = 4 * time.Millisecond
)

// InBackground calls advance, once the page shows the present change, until it is false. Then it calls done,
// which may change only the regions that await findings. It gives up as soon as the result is no longer wanted.
func (s *Session) InBackground(wanted, advance func() bool, done func()) {
	slice := func() (more bool) {
		pace.Step()
		for start := time.Now(); advance(); {
			if time.Since(start) > sliceLength {
				return true
			}
		}
		return false
	}
	go func() { // not through the page's context, which the first drawing lacks
		s.Painted()
		for more := true; more; time.Sleep(slicePause) {
			s.inTurn(func(ctx app.Context) {
				defer s.Survive()
				more = false
				if !wanted() {
					return
				}
				more = browser.CollectGarbage() || slice()
				if more {
					ctx.PreventUpdate()
					return
				}
				s.findings++
				done()
			})
		}
	}()
}

// afterPainting runs f, which changes nothing on screen, once the page shows the present change.
func (s *Session) afterPainting(f func()) {
	go func() {
		s.Painted()
		s.inTurn(func(ctx app.Context) {
			defer s.Survive()
			ctx.PreventUpdate()
			f()
		})
	}()
}

// inTurn blocks until go-app's loop has run f.
// All use of the rules is in that loop, so that work which waits for the browser meets no other.
func (s *Session) inTurn(f func(app.Context)) {
	over := make(chan struct{})
	s.Ctx.Dispatch(func(ctx app.Context) {
		defer close(over)
		f(ctx)
	})
	<-over
}

// AtOnce is for a callback, which can't wait for the browser: it does f without a pause. It gives nothing while other work is half done.
func AtOnce[T any](s *Session, f func(*Session) T) (nothing T) {
	if browser.Working() || s.Call.Paused() {
		return nothing
	}
	hook := pace.SetHook(nil)
	defer func() { pace.SetHook(hook) }()
	return f(s)
}

// Painted blocks until the browser has painted the present drawing, or for a moment if the tab is hidden and never will.
func (s *Session) Painted() {
	<-s.mounted
	s.inTurn(app.Context.PreventUpdate) // a long drawing lets the browser paint before it is over
	frame := make(chan struct{})
	var callback app.Func
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		close(frame)
		return nil
	})
	app.Window().Call("requestAnimationFrame", callback)
	select {
	case <-frame:
		time.Sleep(time.Millisecond) // the paint comes after the frame's callbacks
	case <-time.After(100 * time.Millisecond):
	}
}
