package explain

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/cite"
)

// The most that the first sentence holds.
const (
	maxClauses = 4 // each with a subject of its own
	maxWords   = 34

	maxWordsWithAsides = 18 // where it tells more than was asked
)

// eventCandidates is the questions about what was done: whether it can be, and what comes of it.
func (n *Narrator) eventCandidates() (found []candidate) {
	if n.Refuses() {
		found = append(found, candidate{Ask{Topic: CanItBeDone}, blocking})
	}
	if len(n.facts()) == 0 {
		return found
	}
	var heaviest weight
	for _, o := range n.withQueries(n.outcomes()) {
		heaviest = max(heaviest, o.weight)
	}
	level := greatest(n.eventReasons())
	switch ofNature := those(n.queries(), query.ofNature); {
	case len(ofNature) == len(n.queries()) && len(distinct(each(ofNature, func(q query) board.ID { return q.subject }))) == 1:
		level = min(level, subtle)
	case heaviest >= worthAsking || len(n.undecided()) > 0 && slices.ContainsFunc(n.facts(), fact.resolves):
		level = puzzling
	case n.sharedSurprise() > expected:
		level = max(level, n.sharedSurprise())
	case heaviest == 0:
		level = idle
	case level >= subtle:
	case heaviest > routine || level > expected:
		level = expected
	default:
		level = idle
	}
	return append(found, candidate{Ask{Topic: WhatHappens}, level})
}

// sharedSurprise is how surprising the permanents are that were changed about equally. It is idle unless there are several.
func (n *Narrator) sharedSurprise() surprise {
	states := heaviestFirst(those(n.outcomes(), func(o outcome) bool { return o.at == len(n.facts()) && o.weight >= changed }))
	near := those(states, func(o outcome) bool { return o.weight >= states[0].weight-perSurprise })
	if len(distinct(each(near, n.subjectWords))) < 2 {
		return idle
	}
	return min(puzzling, surprise((states[0].weight-changed)/perSurprise))
}

// whatHappens answers with the few outcomes that are likeliest to be asked about, in the order that they came.
func (n *Narrator) whatHappens() Answer { return n.tell(n.withQueries(n.outcomes()), n.reasonsFor) }

// tell answers with the heaviest outcomes, and the first of the reasons that are found for them.
func (n *Narrator) tell(all []outcome, reasonsFor func(heaviestFirst []outcome) []reason) Answer {
	reasons := reasonsFor(heaviestFirst(all))
	if len(reasons) > 0 && reasons[0].surprise > expected {
		for i, o := range all {
			all[i].weight += either(n.bearsOn(reasons[0], o), inReason, 0)
		}
	}
	chosen := n.chosen(heaviestFirst(all))
	told := Answer{Text: n.sentence(chosen), Chains: n.chains()}
	if len(chosen) == 0 {
		told.Text = "Nothing else happens."
	}
	doubts := n.leftOut()
	for _, f := range those(n.facts(), fact.isStep) {
		doubts.Add(slices.Concat(f.report.Doubts, f.report.TriggerDoubts)...)
	}
	for _, o := range chosen {
		for _, id := range o.subjects {
			doubts.Add(n.outcomeDoubts(o, id)...)
		}
	}
	told.Caveats = n.Caveats(doubts)
	if subjects := distinct(each(chosen, n.subjectWords)); len(subjects) == 1 && len(reasons) > 0 { // "it" is clear enough
		reasons[0].text = strings.TrimPrefix(reasons[0].text, "as for "+subjects[0]+", ")
	}
	return n.explained(told, reasons)
}

func heaviestFirst(all []outcome) []outcome {
	return slices.SortedStableFunc(slices.Values(all), func(a, b outcome) int { return cmp.Or(cmp.Compare(b.weight, a.weight), b.at-a.at) })
}

func (n *Narrator) outcomeDoubts(o outcome, id board.ID) board.Doubts {
	if !n.Now.IsPlayer(id) {
		return append(Whereabouts(n.Now.View, id), n.Now.Doubts(id, ability.CopiableAspects|ability.ControlAspect|ability.StatusAspect)...)
	}
	// What a player takes, gains or draws is the same from any life total and hand.
	doubts := n.Now.Doubts(id, ability.LifeAspect|ability.ZoneAspect|ability.CounterAspect|ability.ManaAspect)
	return those(doubts, func(d board.Doubt) bool { return !d.Assumed() || o.gloss && d.Kind == board.AssumedLife })
}

// chosen is as many of the outcomes as one sentence holds, in the order that they came.
func (n *Narrator) chosen(heaviestFirst []outcome) (chosen []outcome) {
	var subjects []string
	words := 0
	for _, o := range heaviestFirst {
		subject := n.subjectWords(o)
		known := slices.Contains(subjects, subject)
		length := len(strings.Fields(either(known, "", subject) + " " + o.predicate))
		least := either(known || len(subjects) < maxClauses-1, changed, worthAsking)
		room := maxWords
		if isAsked(heaviestFirst[0]) && !isAsked(o) { // the rest must not bury what was asked
			least, room = either(known, worthAsking, considered), maxWordsWithAsides
		}
		if len(chosen) > 0 && (o.weight < least || words+length > room || !known && len(subjects) == maxClauses) {
			continue
		}
		chosen, words = append(chosen, o), words+length
		if !known {
			subjects = append(subjects, subject)
		}
	}
	slices.SortStableFunc(chosen, func(a, b outcome) int { return cmp.Or(a.at-b.at, a.order-b.order) })
	return chosen
}

// reasonsFor ranks all the reasons for some outcomes. A slight one counts only if it bears on an outcome that will be told.
func (n *Narrator) reasonsFor(heaviestFirst []outcome) []reason {
	told := n.chosen(heaviestFirst)
	reasons := slices.Clone(n.eventReasons())
	for _, o := range told {
		if o.at == len(n.facts()) && o.subject == "" && !n.Now.IsPlayer(o.subjects[0]) {
			reasons = append(reasons, n.stateReasons(o.subjects[0], !slices.Equal(told[len(told)-1].subjects, o.subjects[:1]))...)
		}
	}
	if len(told) > 0 {
		reasons = append(reasons, n.textReasons(heaviestFirst[0])...)
	}
	for i, r := range reasons {
		switch bears := func(o outcome) bool { return n.bearsOn(r, o) }; {
		case r.surprise > notable || len(told) == 0 || bears(heaviestFirst[0]):
		case slices.ContainsFunc(told, bears): // why a card did nothing must not displace why something did happen
			reasons[i].surprise = either(r.surprise == notable && !(r.idle && heaviestFirst[0].weight > considered), expected, slight)
		default:
			reasons[i].surprise = idle
		}
	}
	return bySurprise(reasons)
}

// stateReasons is why a permanent is what it is. Those reasons call it "it", so they may have to name it first.
func (n *Narrator) stateReasons(id board.ID, named bool) []reason {
	return each(n.layerReasons(id), func(r reason) reason {
		if named && !strings.Contains(r.text, n.unnumbered(id)) && strings.Contains(" "+r.text, " it") {
			r.text = "as for " + n.several([]board.ID{id}) + ", " + r.text
		}
		if r.surprise == expected && r.rule == cite.ModifySizeLayer && strings.Contains(r.text, "/+1 counter") && len(distinct(r.Objects)) == 1 {
			r.surprise = slight // where the counters came from says more
		}
		return r
	})
}

// bearsOn reports whether a reason speaks of an outcome's subject, or of what brought it about.
func (n *Narrator) bearsOn(r reason, o outcome) bool {
	ids := o.subjects
	if cause := n.causeOf(o); cause != nil {
		ids = append(slices.Clip(ids), cause.Source)
	}
	return slices.ContainsFunc(ids, func(id board.ID) bool { return slices.Contains(r.Objects, id) })
}

// causeOf is the spell or ability that an outcome comes from, or nil.
func (n *Narrator) causeOf(o outcome) *board.StackItem {
	switch facts := n.facts(); {
	case o.at >= len(facts):
		return nil
	case facts[o.at].move != nil:
		return facts[o.at].move.Item
	}
	return n.facts()[o.at].during
}
