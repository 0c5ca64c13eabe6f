// Package paraphrase prints a compiled ability back as plain English, so that a judge can see how it was read.
//
// It works from the tree alone. The card's words appear only in quotation marks, and only where the tree
// holds nothing else: in an unread or inert clause, a question, or a trigger that the judge vouches for.
package paraphrase

import (
	"fmt"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A Phrase is one line of an outline.
type Phrase struct {
	Text    string
	Depth   int // it belongs to the nearest phrase above it with a smaller depth
	Mark    Mark
	Layer   ab.Layer // where it applies, if Layered
	Layered bool
}

// A Mark says how far a phrase is understood.
type Mark uint8

// The marks. Where several apply, the greatest stands.
const (
	Read   Mark = iota
	Inert       // it can change nothing that the product shows
	Asks        // the judge will be asked for a fact
	Unread      // it is not understood
)

func (m Mark) String() string { return [...]string{"read", "inert", "asks", "unread"}[m] }

// String is the phrase as indented text, with its layer and any mark but [Read] in brackets.
func (p Phrase) String() string {
	text := strings.Repeat("  ", p.Depth) + p.Text
	if p.Layered {
		text += " [layer " + p.Layer.String() + "]"
	}
	return text + when(p.Mark != Read, " ["+p.Mark.String()+"]")
}

// Of is the outline of an ability, with those that it grants beneath the phrases that grant them.
func Of(a *ab.Ability) []Phrase {
	w := writer{each: "it", targets: map[*ab.Target]string{}}
	w.ability(a)
	return w.phrases
}

// A writer collects phrases. Wording a node may leave a mark, or more to say, for the phrase being built.
type writer struct {
	phrases []Phrase
	depth   int
	mark    Mark
	beneath []func()
	each    string // the words for [ab.Each] here
	targets map[*ab.Target]string
}

func (w *writer) say(parts ...string) { w.write(Phrase{Text: join(parts...)}) }

func (w *writer) sayIn(layer ab.Layer, parts ...string) {
	w.write(Phrase{Text: join(parts...), Layer: layer, Layered: true})
}

func (w *writer) write(p Phrase) {
	p.Depth, p.Mark = w.depth, w.mark
	w.phrases = append(w.phrases, p)
	more := w.beneath
	w.mark, w.beneath = Read, nil
	w.depth++
	for _, say := range more {
		say()
	}
	w.depth--
}

// under says a heading, and then what belongs to it.
func (w *writer) under(heading string, say func()) {
	w.beneath = append(w.beneath, say)
	w.say(heading + ":")
}

// quoted is the card's own words, which leave a mark on the phrase.
func (w *writer) quoted(text string, mark Mark) string {
	w.mark = max(w.mark, mark)
	return "“" + strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ".") + "”"
}

// unworded stands for a node that this package does not know.
func (w *writer) unworded() string {
	w.mark = Unread
	return "(something that can't be put into words)"
}

// word is the entry of a table of wordings.
func word[K comparable](w *writer, table map[K]string, key K) string {
	if text, known := table[key]; known {
		return text
	}
	return w.unworded()
}

func (w *writer) ability(a *ab.Ability) {
	switch {
	case a.Keyword.Name == "":
		w.parts(a)
	case isBare(a):
		w.say("keyword", w.bareKeyword(a.Keyword))
	default:
		w.under("keyword "+keyword(a.Keyword), func() { w.parts(a) })
	}
}

func (w *writer) parts(a *ab.Ability) {
	for _, s := range a.Statics {
		w.static(s)
	}
	for _, activated := range a.Activated {
		w.activated(activated)
	}
	for _, t := range a.Triggered {
		w.triggered(t)
	}
	if a.Spell != nil {
		w.body(*a.Spell)
	}
}

func (w *writer) static(s ab.Static) {
	heading := ""
	if _, inert := s.Effect.(ab.Inert); !inert {
		heading = functioning(s.Zones)
	}
	heading = join(heading, w.provided("as long as", s.If))
	if heading == "" {
		w.effect(s.Effect)
		return
	}
	w.under(heading, func() { w.effect(s.Effect) })
}

func functioning(zones card.Zones) string {
	return when(zones != 0 && zones != card.Battlefield, "(works "+place(zones)+")")
}

func (w *writer) activated(a *ab.Activated) {
	heading := join(word(w, kindWords, a.Kind()), "ability", functioning(a.Zones))
	w.under(heading, func() {
		w.cost(a.Cost)
		for _, change := range a.Changes {
			w.say("its cost is", w.surcharge(change))
		}
		if limits := list(
			w.provided("only if", a.OnlyIf), when(a.PerTurn > 0, "at most "+times(a.PerTurn)+" each turn"),
			when(a.Once, "only once"), when(a.Instant, "only as an instant"), when(a.AnyPlayer, "by any player"),
			when(a.OnlyBy != nil, "who is "+w.anyOr(a.OnlyBy, "")),
			when(a.Sorcery, "only as a sorcery"), w.provided("only while", a.During),
		); limits != "" {
			w.say("activated", limits)
		}
		w.body(a.Body)
	})
}

func (w *writer) cost(c ab.Cost) {
	text := list(w.mana(c), when(c.Tap, "{T}"), when(c.Untap, "{Q}"))
	if c.Loyalty != nil {
		text = list(text, "a loyalty change of "+w.signed(c.Loyalty))
	}
	if len(c.Other) == 0 {
		w.say("cost:", either(text == "", "nothing", text))
		return
	}
	w.under(list("cost"+when(text != "", ": "+text+", and"), w.provided("such that", c.Enough)), func() { w.do(ab.Sequence(c.Other)) })
}

func (w *writer) triggered(t *ab.Triggered) {
	unread := ""
	if t.UnreadIf != nil {
		unread = w.quoted(t.UnreadIf.Text, Unread)
	}
	w.under(list(
		join(when(t.IsManaAbility(), "mana ability:"), "when", w.events(t.Events), w.provided("while", t.While), functioning(t.Zones)),
		w.provided(
			"if then and on resolution",
			t.If,
		),
		unread,
		when(t.PerTurn > 0, "at most "+times(t.PerTurn)+" each turn"),
		when(t.Once, "only once"),
		when(t.DoneOnce, "until it is done once this turn"),
	), func() { w.body(t.Body) })
}

func (w *writer) body(b ab.Body) {
	for _, t := range b.Targets {
		name := "the target"
		if len(b.Targets) > 1 || len(w.targets) > 0 {
			name = fmt.Sprint("target ", len(w.targets)+1)
		}
		w.targets[t] = name
		w.say(name+":", w.targetable(t)+w.aimed(t)+when(t.Distinct, ", not an earlier target"))
	}
	w.do(b.Do)
}
