package resolve

import (
	"fmt"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/choice"
	"moonglass/rules/event"
)

// asksIfDone reports whether an instruction makes the one before it a cost (118.12).
func asksIfDone(action ability.Action) bool {
	branch, _ := action.(ability.If)
	return ability.Contains[ability.Did](branch.Condition)
}

// movesNewObject reports whether an instruction would move the trigger's object, which has become a new one (400.7).
func (r *Resolution) movesNewObject(action ability.Action) bool {
	return ability.Does(action, func(a ability.Action) bool {
		move, _ := a.(ability.Move)
		switch move.What.(type) {
		case ability.That, ability.Self, ability.CardOf:
			ids, _ := r.pickWithDoubts(move.What)
			return len(ids) == 0
		}
		return false
	})
}

func (r *Resolution) may(m ability.May) {
	q := event.YesOrNo(r.Self, fmt.Sprintf("Is this done: “%s”?", m.Text), !m.Costly)
	q.Player = r.player(m.By)
	q.Leads = func(o choice.Option, id board.ID) bool { return o == choice.Yes && r.couldPick(m.Do, id) }
	q.Reserved = r.targetsToCome()
	lack := r.shortageOf(m.Do)
	short := lack.some
	q.Vouches = m.Costly && (short || lack.none)
	switch {
	case short && (!m.Costly || r.Newcomer != nil), m.Costly && r.movesNewObject(m.Do), r.cannotPay(m), r.lacksMana(m.Do),
		q.Vouches && lack.known:
		q.Need, q.Usual = choice.Forced, []choice.Option{choice.No}
	case short: // the judge may vouch for a cost whose cards the scenario leaves out
		q.Need = choice.Optional
	case m.Unless && !lack.none:
		q.Need, q.Default = choice.Required, ""
	}
	r.ReferenceDoubts.Add(r.doubts.OfKind(board.UnreadText)...) // it may not have been possible
	answer, open := r.Ask(q)
	r.doubts.Add(open...)
	r.ReferenceDoubts.Add(open...)
	r.Did = answer.IsYes() && q.Need != choice.Forced
	if r.Did {
		before := len(r.Events)
		r.Do(m.Do)
		_, moves := m.Do.(ability.Move) // it counts as done though a replacement effect changed where it led (118.12)
		r.Did = r.Did || m.Regardless || searches(m.Do) || !answer.Missing && m.Costly || moves && len(r.Events) > before
		return
	}
	r.declined = r.declined || len(r.Events) == 0
	if _, moves := m.Do.(ability.Move); redefinesThose(m.Do) || moves && q.Need == choice.Forced || short {
		r.Refer(nil)
	}
	if answer.Missing && !answer.Open && q.Need <= choice.Defaulted {
		declined := board.Doubt{Kind: board.AssumedDeclined, Source: r.Self, Text: m.Text, Step: r.StepID}
		r.Journal.Doubts.Add(declined)
		r.ReferenceDoubts.Add(declined)
	}
}

// searches reports whether an instruction has a player search, which is done even if nothing is found (701.23b).
func searches(action ability.Action) bool {
	return ability.Does(action, func(a ability.Action) bool {
		pick, _ := ability.Operand(a).(ability.Pick)
		return pick.Search
	})
}

// couldPick reports whether an instruction may go on to pick an object. Where it first looks at cards, any may be.
func (r *Resolution) couldPick(action ability.Action, id board.ID) bool {
	for pick := range ability.Nodes[ability.Pick](action) {
		late := ability.Contains[ability.Those](pick.From) || ability.Contains[ability.ThisWay](pick.From)
		if late || r.View().Read(r.Scope, new(board.Doubts)).Includes(pick.From, id) {
			return true
		}
	}
	return r.Newcomer != nil && ability.Contains[ability.EnterAsCopy](r.Ability)
}

// targetsToCome is 1 if the text may yet choose a target, as a "when you do" part does, and otherwise 0.
func (r *Resolution) targetsToCome() int {
	for reflexive := range ability.Nodes[ability.Reflexive](r.Ability) {
		if ability.Contains[*ability.Target](reflexive.Body) && (r.Item.Trigger == nil || !r.Item.Trigger.Reflexive) {
			return 1
		}
	}
	return 0
}
