// Package pace lets a host that has only one thread interrupt long work. Whatever may loop for long counts its work here.
// That does nothing until the host sets a hook, and only the browser does.
package pace

import "errors"

// ErrStopped is what a hook panics with to end the work. Whatever recovers from a panic must pass this one on,
// and the host must not use again an engine that it has passed through.
var ErrStopped = errors.New("the work was stopped")

// A Hook may block. If it may stop the work, it does so by panicking with [ErrStopped].
type Hook func(mayStop bool)

// interval is how much work lies between two calls of the hook.
const interval = 2000

var (
	hook Hook
	left int
)

// SetHook has h called every so often during long work; nil ends that. With a hook, only one goroutine at a time may use the rules.
func SetHook(h Hook) (before Hook) {
	before, hook = hook, h
	return before
}

// Tick counts some work, in about the time of one look at an object.
func Tick(work int) {
	if hook != nil {
		count(work, true)
	}
}

// Step counts a piece of work that is far more than a look, such as a step, an instruction or a paragraph of card text.
func Step() { Tick(interval) }

// Line counts reading or writing a line of a scenario. That is never stopped, so that nothing is left half saved.
func Line() {
	if hook != nil {
		count(interval/10, false)
	}
}

func count(work int, mayStop bool) {
	left -= work
	if left <= 0 {
		left = interval
		hook(mayStop)
	}
}
