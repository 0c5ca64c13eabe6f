package event

import (
	"math"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/choice"
)

// A candidate is a replacement or prevention effect that applies to an event as it now stands.
type candidate struct {
	source board.ID
	text   string
	apply  func()
}

// A proposal is an event that is about to happen.
type proposal struct {
	affected board.ID
	order    []board.ID // of sources, as far as it is chosen
	// candidates lists the effects of which one may apply next, in the usual order.
	candidates func() []candidate
	// results says what applying each of them next could lead to. It is nil, or gives nil, if all come to the same.
	results func(order []board.ID, next []candidate) []string
}

// replace is the loop of 616.1: the affected player picks an effect, it applies, and what applies is looked at again.
// It gives the doubt that is left if the order matters and nobody says.
func (w *World) replace(p proposal) (open board.Doubts) {
	for next := p.candidates(); len(next) > 0 && w.Spend(); next = p.candidates() {
		at := firstInOrder(next, p.order)
		if at < 0 && len(next) > 1 && open == nil {
			q := w.orderQuestion(p.affected, next)
			if p.results != nil {
				for i, result := range p.results(p.order, next) {
					q.Options[i].Result, q.Need = result, choice.Required
				}
			}
			var answer choice.Answer
			answer, open = w.Ask(q)
			p.order = append(p.order, answer.Objects()...)
			at = slices.Index(q.Options, answer.First())
		}
		next[max(at, 0)].apply()
	}
	return open
}

func firstInOrder(next []candidate, order []board.ID) int {
	for _, source := range order {
		if at := slices.IndexFunc(next, func(c candidate) bool { return c.source == source }); at >= 0 {
			return at
		}
	}
	return -1
}

func (w *World) orderQuestion(affected board.ID, next []candidate) choice.Question {
	q := choice.Question{
		Kind: choice.ReplacementOrder, Player: w.View().State(affected).Controller, Source: affected,
		Text: "Which replacement effect applies first?", Min: 1, Max: 1, Need: choice.Optional,
	}
	for _, c := range next {
		q.Options = append(q.Options, choice.Option{Label: w.Name(c.source), Text: c.text, Object: c.source})
	}
	return q
}

// StatedOrder is as much of the order of these sources' effects as the affected player cares to give beforehand.
func (w *World) StatedOrder(affected board.ID, sources []board.ID) []board.ID {
	if len(sources) < 2 {
		return nil
	}
	next := make([]candidate, len(sources))
	for i, source := range sources {
		next[i].source = source
	}
	q := w.orderQuestion(affected, next)
	q.Min, q.Max = 0, len(sources)
	answer, _ := w.Ask(q)
	return answer.Objects()
}

// A Modifiable is an event whose every outcome can be foreseen, since its replacement effects only change a value.
type Modifiable[E comparable] struct {
	Affected board.ID
	Event    E
	Effects  []board.Replacement[E]
	order    []board.ID
	Words    func(E) string
}

// Outcome is what the event becomes. Any doubt about that is added to doubts.
func (m Modifiable[E]) Outcome(w *World, doubts *board.Doubts) board.Outcome[E] {
	done := board.Outcome[E]{Event: m.Event}
	if len(m.Effects) == 0 {
		return done
	}
	unused := slices.Clone(m.Effects)
	applies := func(at int) bool { return unused[at].Apply != nil && len(unused[at].Apply(done.Event)) > 0 }
	candidates := func() (next []candidate) {
		for at, effect := range unused {
			if !applies(at) {
				continue
			}
			next = append(next, candidate{effect.Source, effect.Text, func() {
				unused[at].Apply = nil // 614.5
				m.apply(w, &done, board.Stage[E]{Source: effect.Source, Text: effect.Text, Event: effect.Apply(done.Event)[0]})
			}})
		}
		return next
	}
	oneOutcome := false
	results := func(order []board.ID, next []candidate) []string {
		if oneOutcome {
			return nil
		}
		left := slices.DeleteFunc(slices.Clone(unused), func(r board.Replacement[E]) bool { return r.Apply == nil })
		oneOutcome = len(board.Replace(done.Event, left, order, doubts)) == 1
		if oneOutcome {
			return nil
		}
		return m.resultsOf(done.Event, left, order, next)
	}
	doubts.Add(w.replace(proposal{m.Affected, m.order, candidates, results})...)
	return done
}

// Reach takes the event to an outcome that was foreseen, and has been chosen as a whole.
func (m Modifiable[E]) Reach(w *World, chosen board.Outcome[E]) board.Outcome[E] {
	done := board.Outcome[E]{Event: m.Event}
	w.replace(proposal{affected: m.Affected, candidates: func() []candidate {
		if len(done.Stages) == len(chosen.Stages) {
			return nil
		}
		stage := chosen.Stages[len(done.Stages)]
		return []candidate{{stage.Source, stage.Text, func() { m.apply(w, &done, stage) }}}
	}})
	return done
}

func (m Modifiable[E]) apply(w *World, done *board.Outcome[E], stage board.Stage[E]) {
	w.modified = append(w.modified, Change{
		Subject: m.Affected, Source: stage.Source, Text: stage.Text, Before: m.Words(done.Event), After: m.Words(stage.Event),
	})
	done.Event, done.Stages = stage.Event, append(done.Stages, stage)
}

// maxForeseen is how many competing effects get their results worked out for the question.
const maxForeseen = 6

func (m Modifiable[E]) resultsOf(event E, left []board.Replacement[E], order []board.ID, next []candidate) []string {
	results := make([]string, len(next))
	for i := 0; i < len(next) && len(left) <= maxForeseen; i++ {
		var words []string
		for _, outcome := range board.Replace(event, left, append([]board.ID{next[i].source}, order...), new(board.Doubts)) {
			if one := m.Words(outcome.Event); !slices.Contains(words, one) {
				words = append(words, one)
			}
		}
		results[i] = strings.Join(words, " or ")
	}
	return results
}

// A substitute is a replacement effect that does something else in place of the whole event.
type substitute struct {
	source board.ID
	text   string
	class  string // the same for effects between which there is nothing to choose
	// do reports whether it was done, since an optional one may be declined.
	do func() bool
}

// substituted has one of these effects take the place of an event, and reports whether one did.
// The sources inherit the doubt about which.
func (w *World) substituted(kind ability.EventKind, affected board.ID, event string, effects []substitute,
	doubts *board.Doubts) (done bool) {
	if len(effects) == 0 {
		return false
	}
	left := slices.Clone(effects)
	candidates := func() (next []candidate) {
		for at := 0; at < len(left) && !done; at++ {
			effect := left[at]
			next = append(next, candidate{effect.source, effect.text, func() {
				left = slices.Delete(left, at, at+1)
				done = effect.do()
				if done {
					w.modified = append(w.modified, Change{Subject: affected, Source: effect.source, Text: effect.text, Before: event})
					w.recordReplaced(kind, affected)
				}
			}})
		}
		return next
	}
	results := func([]board.ID, []candidate) []string {
		if !slices.ContainsFunc(left, func(other substitute) bool { return other.class != left[0].class }) {
			return nil
		}
		return make([]string, len(left))
	}
	open := w.replace(proposal{affected: affected, candidates: candidates, results: results})
	doubts.Add(open...)
	for _, effect := range effects {
		w.CastDoubt(effect.source, ability.ZoneAspect|ability.CounterAspect|ability.StatusAspect, open...)
	}
	return done
}

// An appliedEffect tells one replacement effect from another, as each applies only once (614.5).
type appliedEffect struct {
	source    board.ID
	ability   *ability.Ability
	text      string
	timestamp board.Timestamp
	grantor   board.ID // two effects may grant the same ability
}

func identify[T ability.Effect](r board.Rule[T]) appliedEffect {
	return appliedEffect{r.Self, r.Ability, r.Text, r.Timestamp, r.Grantor}
}

// About is the scope of a replacement effect as it applies to an object and a player.
func About(scope board.Scope, id, player board.ID) board.Scope {
	resolution := board.Resolution{Began: math.MaxInt32, Sees: math.MaxInt32}
	if scope.Resolution != nil {
		resolution = *scope.Resolution
	}
	resolution.That, resolution.ThatLost, resolution.ThatPlayer, scope.Resolution = []board.ID{id}, nil, player, &resolution
	return scope
}
