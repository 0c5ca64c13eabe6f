package explain

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/scenario"
)

// The replies here are to questions about the course of events: what happens, in which order, and when.

// fateReply is all that becomes of the objects that a query names. If it names none, any outcome will do.
func (n *Narrator) fateReply(q typedQuestion, query ask.Query, all []outcome) reply {
	r := reply{settles: true}
	subjects := q.ids(query.About)
	if it := q.ids(query.It); len(subjects) == 0 && len(it) > 0 {
		subjects = it[:1]
	}
	if last := n.lastPlay(); len(subjects) == 0 && q.Timed && n.movesTheTurnOn(last) {
		r.outcomes = each(those(all, func(o outcome) bool { return o.at >= last && o.weight >= worthAsking }), asAsked)
	}
	if len(subjects) == 0 && slices.ContainsFunc(all, func(o outcome) bool { return o.weight >= small && o.at < len(n.facts()) }) {
		r.passesOver = func(o outcome) bool { // what a permanent was all along is not what happens
			if o.predicate == "can attack" && n.Now.Step >= ability.CombatDamageStep {
				return true
			}
			return o.at == len(n.facts()) && o.subject == "" && o.weight < small && n.isPermanent(o.subjects[0]) && !n.changedByPlay(o.subjects[0])
		}
	}
	if len(subjects) == 0 {
		r.outcomes = append(r.outcomes, n.looseEnds(q, all)...)
	}
	for _, id := range subjects[:min(len(subjects), maxListed)] {
		own := those(all, func(o outcome) bool { return o.subject == "" && o.weight >= changed && slices.Contains(o.subjects, id) })
		if n.isPermanent(id) {
			own = append(own, n.stateOutcomes(id, own)...)
		}
		if words := n.restingPlace(id); len(own) == 0 && words != "" {
			own = []outcome{outcomeOf(id, words, ability.ZoneAspect, 0, len(n.facts()))}
		}
		r.outcomes = append(r.outcomes, each(own, asAsked)...)
	}
	return r
}

// looseEnds is what a judge would add to the outcomes of the last play: what stays where it was, and what is still to be chosen.
func (n *Narrator) looseEnds(q typedQuestion, all []outcome) (ends []outcome) {
	last := n.lastPlay()
	for _, d := range n.decisions() {
		if d.Open && d.Kind == choice.ReplacementOrder && d.at >= last {
			return n.choosingReply(d).outcomes
		}
	}
	for _, id := range q.ids(q.Named) {
		own := those(all, func(o outcome) bool { return slices.Contains(o.subjects, id) && o.weight >= changed })
		moved := slices.ContainsFunc(own, func(o outcome) bool { return o.aspects&ability.ZoneAspect != 0 && o.at >= last })
		inVain := slices.ContainsFunc(own, func(o outcome) bool { return o.predicate == triggersInVain })
		switch o := n.Now.Object(id); {
		case len(n.Now.Stack) > 0:
		case len(own) == 0 && o.Zone&(card.Graveyard|card.Exile) != 0 && n.failedToMove(id) >= 0:
			ends = append(ends, outcomeOf(id, "stays "+n.place(o), ability.ZoneAspect, considered, n.failedToMove(id)))
		case moved && !inVain || len(own) == 0:
		case inVain && o.Zone&(card.Graveyard|card.Exile) != 0, o.Zone == card.Exile && o.Last != nil:
			ends = append(ends, outcomeOf(id, "stays "+n.place(o), ability.ZoneAspect, considered, own[len(own)-1].at))
		}
	}
	return ends
}

// failedToMove is where among the facts something resolves that targets a card to move it, if that never moves. Otherwise it is -1.
func (n *Narrator) failedToMove(id board.ID) int {
	if slices.ContainsFunc(n.facts(), func(f fact) bool {
		return f.is(ability.ZoneChange) && f.event.Subject == id && f.event.From != f.event.To
	}) {
		return -1
	}
	return lastIndex(n.facts(), func(f fact) bool {
		isIt := func(aim board.Aim) bool { return aim.Object == id }
		return f.resolves() && calls[ability.Move](f.move.Item) && slices.ContainsFunc(f.move.Item.Aims, isIt)
	})
}

// lastPlay is the place among the facts of the last step that does more than let the stack resolve. It is 0 if there is none.
func (n *Narrator) lastPlay() int {
	return max(0, lastIndex(n.facts(), func(f fact) bool {
		return f.isStep() && !slices.Contains([]scenario.Verb{scenario.Resolve, scenario.ResolveAll}, n.verbOf(f))
	}))
}

// movesTheTurnOn reports whether the fact at that place is a step that goes to a later part of the turn, or to the next.
func (n *Narrator) movesTheTurnOn(at int) bool {
	return at < len(n.facts()) && n.verbOf(n.facts()[at]) >= scenario.NextTurn && n.verbOf(n.facts()[at]) <= scenario.GoToCleanup
}

// restingPlace says where an object ends up, when nothing more remarkable became of it. It is empty if nothing happened at all.
func (n *Narrator) restingPlace(id board.ID) string {
	switch o := n.Now.Object(id); {
	case len(n.facts()) == 0 || o.Zone&(card.Gone|card.Stack) != 0:
		return ""
	case n.isPermanent(id) && o.Host != board.None:
		return "is attached to " + n.short(o.Host)
	case n.isPermanent(id):
		return either(n.hasResolved(id), "resolves and enters", "stays on the battlefield")
	default:
		return either(o.From == 0, "stays ", "ends up ") + n.place(o)
	}
}

// survivorsReply lists the creatures that are left.
func (n *Narrator) survivorsReply(q typedQuestion, query ask.Query) reply {
	if query.Word != "battlefield" || !query.Leads || !strings.Contains(strings.ToLower(q.Asking), " creatures are") || len(n.facts()) == 0 {
		return reply{}
	}
	var left []board.ID
	for o := range n.Now.In(card.Battlefield) {
		left = append(left, onlyIf(n.Now.State(o.ID).Types.Has(card.Creature), o.ID)...)
	}
	if len(left) > 2*maxListed || len(n.Now.Stack) > 0 {
		return reply{}
	}
	told := outcome{subjects: left, subject: "no creature", predicate: "is left on the battlefield", at: len(n.facts()), weight: replied}
	if len(left) > 0 {
		told.subject = pick(len(left), "the only creature left", "the creatures left")
		told.predicate = pick(len(left), "is ", "are ") + n.list(left)
	}
	return reply{outcomes: []outcome{told}, passesOver: isAnyOf(left)}
}

// heldCountersReply is the counters that a permanent has in the end, where the question is that and not how many it gets.
func (n *Narrator) heldCountersReply(q typedQuestion, query ask.Query) (r reply) {
	held := slices.Contains(query.Next, "have") || strings.HasPrefix(strings.Join(query.Next, " "), "are on")
	if !held || len(n.undecided()) > 0 {
		return r
	}
	holders := those(n.subjectsOf(q, query, false), n.isPermanent)
	for _, id := range holders {
		words := n.stateWords(queryOf(id, scenario.FactCounters))[0]
		r.outcomes = append(r.outcomes, outcomeOf(id, words, ability.CounterAspect, replied, len(n.facts())))
	}
	r.passesOver = isAnyOf(holders)
	return r
}

// orderReply is the reasons that say what comes first.
func (n *Narrator) orderReply(q typedQuestion, query ask.Query) (r reply) {
	rules := []cite.Rule{
		cite.ReplacementOrder, cite.TriggerOrder, cite.TopOfStackResolves, cite.TriggerGoesOnStack, cite.Modes, cite.FirstStrikeStep,
		cite.DamageWearsOff,
	}
	for _, why := range those(n.eventReasons(), func(why reason) bool { return query.Leads && slices.Contains(rules, why.rule) }) {
		why.surprise = puzzling
		r.reasons = append(r.reasons, why)
	}
	r.settles = len(r.reasons) > 0
	if items := n.itemsInOrder(q); len(items) > 1 && (query.Leads || query.Word == "first" && len(query.Next) == 0) {
		names := each(items, n.item)
		if n.unnumbered(items[0].Source) == n.unnumbered(items[1].Source) && items[0].Controller() != items[1].Controller() {
			names = each(items, func(item *board.StackItem) string {
				return possessive(n.short(item.Controller())) + " " + n.unnumbered(item.Source)
			})
		}
		told := outcome{subjects: []board.ID{items[0].Source}, subject: names[0], weight: replied + final}
		told.predicate = "resolves first, then " + strings.Join(names[1:], ", then ")
		r.outcomes = onlyIf(len(distinct(names)) == len(names) && !n.game.OrderIsOpen(), told)
	}
	return r
}

// itemsInOrder is the few spells and abilities of the named cards that were last on the stack together, as they resolve.
func (n *Narrator) itemsInOrder(q typedQuestion) []*board.StackItem {
	named := q.ids(either(len(q.Focus) > 0, q.Focus, q.Named))
	for _, f := range slices.Backward(n.recentFacts()) {
		if f.move == nil {
			continue
		}
		items := those(f.move.Stack, func(item *board.StackItem) bool { return len(named) == 0 || slices.Contains(named, item.Source) })
		if slices.Reverse(items); len(items) > 1 && len(items) <= maxListed {
			return items
		}
	}
	return nil
}

// earlierTriggerReply says that a card triggers only in the steps that set the scene, and not for the last play.
func (n *Narrator) earlierTriggerReply(q typedQuestion, query ask.Query) reply {
	subjects, last := n.subjectsOf(q, query, false), n.lastPlay()
	if len(subjects) != 1 || last == 0 || len(n.triggersOf(subjects[0])) == 0 || slices.Contains(q.Words, "many") {
		return reply{}
	}
	id, step := subjects[0], n.story.Scenario.Steps[n.facts()[last].line]
	since := slices.ContainsFunc(n.facts()[last:], func(f fact) bool {
		return f.move != nil && f.move.Item.Source == id && f.move.Item.Trigger != nil
	})
	waits := slices.ContainsFunc(n.Now.Stack, func(item *board.StackItem) bool { return item.Source == id })
	if since || waits || playVerbs[step.Verb] == nil {
		return reply{}
	}
	words := "triggers earlier, but not when " + strings.TrimSuffix(n.shortened(n.stepWords(step)), ".")
	passesOver := func(o outcome) bool { return o.at < last }
	return reply{outcomes: []outcome{outcomeOf(id, words, ability.TriggerAspect, replied+final, last)}, passesOver: passesOver}
}

// noPhaseReply says that no combat phase is added, if nothing has changed the course of the turn.
func (n *Narrator) noPhaseReply(query ask.Query) reply {
	altered := slices.ContainsFunc(n.facts(), func(f fact) bool { return f.cites(cite.ExtraPhases, cite.EndingTheTurn) })
	if altered || len(n.facts()) == 0 || len(n.Now.Stack) > 0 || len(query.Next) == 0 || query.Next[0] != "combat" {
		return reply{}
	}
	return reply{outcomes: []outcome{{subject: "no phase", predicate: "is added", weight: replied, at: len(n.facts()) - 1}}}
}

// whoseTurnReply says whose turn the last step has brought.
func (n *Narrator) whoseTurnReply() reply {
	if last := n.lastPlay(); !n.movesTheTurnOn(last) || len(n.turnFacts()) == len(n.facts()) {
		return reply{}
	}
	return reply{outcomes: []outcome{outcomeOf(n.Now.Active, "takes the next turn", 0, replied+final, len(n.facts()))}}
}

// momentReply says in which step of whose turn the outcome came that a question's verb points to.
func (n *Narrator) momentReply(q typedQuestion, all []outcome) reply {
	fitting := those(all, func(o outcome) bool {
		return o.at < len(n.facts()) && o.isOf(q.ids(q.Named)) && q.shared(o.predicate) > 0 && !strings.HasPrefix(o.predicate, "doesn't")
	})
	if len(fitting) == 0 {
		return reply{}
	}
	told := slices.MaxFunc(fitting, func(a, b outcome) int { return a.at - b.at })
	f := n.facts()[told.at]
	step := n.turnStepOf(f)
	if step.Kind != ability.StepBegins || f.is(ability.PhasesIn) && step.Step != ability.UntapStep {
		return reply{}
	}
	told.predicate += " during " + possessive(n.short(step.Player)) + " " + step.Step.String()
	told.weight = replied + decisive
	return reply{outcomes: []outcome{told}, passesOver: isAnyOf(told.subjects)}
}
