package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// modeList reads bulleted modes (700.2).
func modeList(p *parser) meaning {
	var modes []ab.Mode
	before := p.context
	for p.word() == bullet && !before.inMode {
		from, end := p.pos, p.index(p.pos+1, p.lineEnd(p.pos), bullet) // typed text has them on one line
		p.pos++
		p.inMode = true
		text := strings.TrimLeft(p.source[p.tokens[from].end:p.tokens[end-1].end], " —")
		p.accept("—")
		modes = append(
			modes,
			ab.Mode{
				Text: strings.TrimSpace(text),
				Cost: modeCost(text),
				Paws: strings.Count(p.span(from, from+1), "{P}"),
				Body: p.body(end),
			},
		)
		p.context = before
	}
	if modes == nil {
		return nil
	}
	return modes
}

// modeCost is the additional cost among the labels that open a mode: "{2} — ", "Fira — {2} — ".
func modeCost(text string) card.Cost {
	for heading, rest, ok := label(text); ok; heading, rest, ok = label(rest) {
		if cost, isCost := readSymbols(heading); isCost {
			return cost
		}
	}
	return nil
}

// modeCounts say how many modes are chosen. A Max of zero is as many as there are.
var modeCounts = table[ab.Modal]{
	{"one or both|more", means(ab.Modal{Min: 1})},
	{"both", means(ab.Modal{Min: 2, Max: 2})},
	{"any number", means(ab.Modal{})},
	{"up to <number> {p} worth of modes", func(m *match) ab.Modal { return ab.Modal{Max: m.integer()} }},
	{"up to <count> [<where>]", func(m *match) ab.Modal {
		if n, fixed := m.amount(0).(ab.Number); fixed {
			return ab.Modal{Max: int(n)}
		}
		return ab.Modal{Most: m.amount(0)}
	}},
	{"<number>", func(m *match) ab.Modal { return ab.Modal{Min: m.integer(), Max: m.integer()} }},
}

// modal is the phrase's modes, of which its i-th count are chosen.
func (m *match) modal(i int) ab.Modal {
	modal := nth[ab.Modal](m, i)
	modal.Modes, modal.Repeat = first[[]ab.Mode](m), m.has("same")
	if modal.Max == 0 {
		modal.Max = len(modal.Modes)
		m.require(!modal.Repeat)
	}
	if m.has("chosen") {
		modal.Fresh, modal.EachTurn = true, m.has("turn")
	}
	return modal
}

// limiting reads a sentence that limits the ability, where one stands before the modes.
func limiting(p *parser) meaning {
	if p.limits == nil || !p.limits() {
		return nil
	}
	return wording("")
}

var modals = table[ab.Action]{
	{"choose <mode-count> [at random] [that hasn't been chosen [this turn]] (— | .) [you may choose the same mode more than once . | " +
		"each mode must target a different player .] [<limiting>] <mode-list>", func(m *match) ab.Action {
		modal := m.modal(0)
		modal.Random = m.has("random")
		if m.has("different") {
			for _, mode := range modal.Modes {
				for _, t := range mode.Body.Targets {
					t.Distinct = true
				}
			}
		}
		return modal
	}},
	{"choose <mode-count> [that hasn't been chosen] and <clause> (— | .) <mode-list>", func(m *match) ab.Action {
		m.require(!m.among(m.from, m.last.from, "target"))
		return sequence(m.action(1), m.modal(0)) // the count is the first action
	}},
	{"choose <mode-count> . if <condition> [as you cast this spell] , [you may] choose <mode-count> instead " +
		". <mode-list>", func(m *match) ab.Action {
		usual, greater := m.modal(0), m.modal(1)
		if m.has("may") {
			greater.Min = usual.Min
		}
		return ab.If{Condition: m.cond(0), Then: greater, Else: usual}
	}},
	{"spree|tiered . <mode-list>", func(m *match) ab.Action {
		modal := ab.Modal{Modes: first[[]ab.Mode](m), Min: 1, Max: 1}
		if m.has("spree") {
			modal.Max = len(modal.Modes)
		}
		return modal
	}},
}

// offered is a choice between the phrase's parts of type T, each of which does what do says.
func offered[T any](m *match, do func(T) ab.Action) ab.Action {
	var choice ab.OneOf
	for c := m.last; c != nil; c = c.earlier {
		if option, ok := c.meaning.(T); ok {
			choice.Options = slices.Insert(choice.Options, 0, ab.Mode{Text: m.span(c.from, c.to), Body: ab.Body{Do: do(option)}})
		}
	}
	return choice
}

func asIs(a ab.Action) ab.Action { return a }

const grantOptions = "<grant> (, <grant> [, <grant>] , or | or) <grant>"

// gaining is a choice between the phrase's abilities for the subject to gain, or to lose.
func gaining(m *match) ab.Action {
	choice := offered(m, func(abilities []*ab.Ability) ab.Action {
		if !m.has("loses", "lose") {
			return m.establish(m.continuous(m.subject, ab.Gain{Abilities: abilities}))
		}
		var loss ab.Lose
		for _, a := range abilities {
			m.require(a.Keyword.Name != "")
			loss.Keywords = append(loss.Keywords, a.Keyword)
		}
		return m.establish(m.continuous(m.subject, loss))
	}).(ab.OneOf)
	choice.Random = m.has("random")
	return choice
}

// counterChoice is a choice between one counter of each of the phrase's kinds.
func (m *match) counterChoice(do func(ab.CounterBatch) ab.Action) ab.Action {
	var choice ab.OneOf
	for _, kind := range first[[]card.Counter](m) {
		choice.Options = append(choice.Options, ab.Mode{Text: string(kind), Body: ab.Body{Do: do(ab.CounterBatch{Kind: kind, Count: one})}})
	}
	return choice
}

// A decider is the player who makes a choice; nil means You.
type decider struct{ player ab.Selector }

// chooser is a part of no words that keeps the actor, whom the words after it may change.
func chooser(p *parser, next func(meaning) bool) bool { return next(decider{p.actor}) }

// chosenBy is a choice between instructions, made by this player.
func (m *match) chosenBy(offer ab.Action, player ab.Selector) ab.Action {
	choice := offer.(ab.OneOf)
	choice.By = player
	return choice
}
