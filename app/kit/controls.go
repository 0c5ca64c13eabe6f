package kit

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"moonglass/rules/pace"
)

// Control is a button with no look of its own.
func (c *Canvas) Control(class string, do func(), body ...app.UI) app.HTMLButton {
	return app.Button().Type("button").Class(class).OnClick(c.Act(do)).Body(body...)
}

// Button is the usual button.
func (c *Canvas) Button(label string, do func()) app.HTMLButton {
	return c.Control("button", do, Symbols(label)...)
}

// IconButton shows one of the icons of the stylesheet.
func (c *Canvas) IconButton(icon, label string, do func()) app.HTMLButton {
	return c.Control("icon icon-"+icon, do).Aria("label", label)
}

// Toggle is a button that is on or off.
func (c *Canvas) Toggle(label string, on bool, do func()) app.HTMLButton {
	return c.Button(label, do).Aria("pressed", on)
}

// Item is a row of a menu, with an optional second line.
func (c *Canvas) Item(label, detail string, do func()) app.HTMLButton {
	body := []app.UI{app.Span().Body(Symbols(label)...)}
	if detail != "" {
		body = append(body, app.Text(" "), app.Small().Body(Symbols(detail)...))
	}
	return c.Control("item", do, body...)
}

// Segments is a row of toggles of which one is on.
func Segments(label string, toggles ...app.UI) app.HTMLDiv {
	return Box("segments", toggles...).Role("group").Aria("label", label)
}

// Box is a block with a class of the stylesheet.
func Box(class string, body ...app.UI) app.HTMLDiv { return app.Div().Class(class).Body(body...) }

// Span is a Box that may stand inside a button or a sentence.
func Span(class string, body ...app.UI) app.HTMLSpan { return app.Span().Class(class).Body(body...) }

// Unseen is text for a screen reader alone.
func Unseen(text string) app.UI { return app.Span().Class("unseen").Text(text) }

// Group is a heading over its content, or nothing if there is no content.
func Group(title, class string, body ...app.UI) app.UI {
	body = app.FilterUIElems(body...)
	if len(body) == 0 {
		return nil
	}
	return Box("group", app.H3().Text(title), Box(class, body...))
}

// When is ui, or nothing.
func When(shown bool, ui app.UI) app.UI {
	if !shown {
		return nil
	}
	return ui
}

// itemWork is about what drawing one item of a list takes; see [pace.Tick].
const itemWork = 200

// Each draws every item of a list.
func Each[T any](list []T, draw func(T) app.UI) []app.UI {
	drawn := make([]app.UI, 0, len(list))
	for _, item := range list {
		pace.Tick(itemWork)
		drawn = append(drawn, draw(item))
	}
	return drawn
}
