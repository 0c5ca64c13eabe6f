package explain

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/cost"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// trialReply tries some ways of making a play on the board as it ends. exact says that they are all that the question asks.
func (n *Narrator) trialReply(q typedQuestion, steps []scenario.Step, exact bool) reply {
	if len(steps) == 0 || len(n.Now.Stack) > 0 {
		return reply{}
	}
	var refused *Answer
	for _, step := range steps {
		switch verdict := n.game.Try(step, script.IsLegal); {
		case verdict.Refusal == nil:
			id, _ := n.object(step.Object)
			told := outcomeOf(n.playerCalled(step.Player), "can "+n.playIn(step, ""), 0, replied+final, len(n.facts()))
			why := because(plain, 0, either(step.Verb == scenario.Activates, cite.Activating, cite.PermissionToCast), "nothing forbids it", id)
			return reply{outcomes: []outcome{told}, reasons: []reason{why}, doubts: verdict.Doubts, unsure: len(steps) > 1 || !exact}
		case !verdict.Refusal.Illegal || !q.Timed && slices.Contains(timingRules, verdict.Refusal.Rule):
			return reply{}
		case !q.Again && verdict.Refusal.Rule != cite.Targets && n.wasActivated(step): // it may be refused only for having been done
			return reply{}
		case refused == nil:
			refused = new(n.refused(step, verdict.Refusal, verdict.Doubts))
		}
	}
	return reply{refusal: refused, unsure: !exact}
}

// wasActivated reports whether the step is an activation of an object that has had one already.
func (n *Narrator) wasActivated(step scenario.Step) bool {
	id, _ := n.object(step.Object)
	return step.Verb == scenario.Activates &&
		slices.ContainsFunc(n.facts(), func(f fact) bool { return f.is(ability.AbilityActivated) && f.event.Subject == id })
}

// furtherLands says that no land can follow one that was played. "Another land" may mean that one, or one more.
func (n *Narrator) furtherLands(made fact) []outcome {
	step := n.story.Scenario.Steps[made.line]
	if step.Verb != scenario.Plays {
		return nil
	}
	refusal := n.game.Try(step, script.IsLegal).Refusal
	told := outcomeOf(n.playerCalled(step.Player), "has no land play left after that", 0, replied+final, len(n.facts()))
	return onlyIf(refusal != nil && refusal.Rule == cite.OneLandPerTurn, told)
}

// retrialReply tries a play once more, where a question asks for another and the steps have it just once.
func (n *Narrator) retrialReply(q typedQuestion, made fact) reply {
	steps := n.story.Scenario.Steps[:len(n.story.Records)]
	step := steps[made.line]
	alike := those(steps, func(other scenario.Step) bool { return other.Verb == step.Verb && other.Player == step.Player })
	if len(alike) > 1 || step.Verb != scenario.Plays && (step.Verb != scenario.Activates || step.InResponse) {
		return reply{}
	}
	step.Paying, step.Spending, step.SpendingMana = nil, nil, false
	r := n.trialReply(q, []scenario.Step{step}, true)
	if step.Verb == scenario.Plays && r.refusal != nil {
		r.refusal.Text = Sentence(step.Player + " can't play another land")
	}
	switch {
	case len(r.outcomes) == 0:
	case step.Verb == scenario.Plays:
		r.outcomes[0].predicate = "can play another land"
		r.reasons = []reason{because(notable, 0, cite.OneLandPerTurn, step.Player+" has a land play left this turn")}
	default:
		r.outcomes[0].predicate += " again"
	}
	return r
}

// responseReply says that the last play leaves no time to respond, if it doesn't use the stack.
func (n *Narrator) responseReply(query ask.Query) reply {
	if query.Deed != "respond" || len(n.facts()) == 0 {
		return reply{}
	}
	verb := n.verbOf(n.facts()[n.lastPlay()])
	if stackless[verb] == "" {
		return reply{}
	}
	told := outcome{subject: "nobody", predicate: "can respond to " + stackless[verb], weight: replied + final, at: n.lastPlay()}
	rule := either(verb == scenario.TapsForMana, cite.ActivatedManaAbility, cite.SpecialActions)
	why := because(blocking, 0, rule, "it doesn't use the stack")
	return reply{outcomes: []outcome{told}, reasons: []reason{why}}
}

// stepsAskedFor is the play that a query puts in words, once for each ability that it may mean.
func (n *Narrator) stepsAskedFor(q typedQuestion, query ask.Query) (steps []scenario.Step) {
	sources, targets := q.ids(query.Object), q.ids(query.Target)
	switch query.Deed {
	case "cast", "activate", "use":
	case "equip":
		if len(targets) == 0 {
			sources, targets = q.ids(query.Means), sources
		}
	case "target":
		sources, targets = q.ids(query.Means), sources
		if len(sources) == 0 {
			sources = except(q.ids(query.About), targets)
		}
	default:
		return nil
	}
	if len(sources) == 0 || query.Deed == "target" && len(targets) == 0 {
		return nil
	}
	id := sources[0]
	step := n.castingStep(id)
	if n.isPermanent(id) {
		step.Player = n.game.Ref(n.Now.State(id).Controller).Player
	}
	if n.playerCalled(query.Player) != board.None {
		step.Player = query.Player
	}
	if len(targets) > 0 {
		step.Targets = []scenario.Target{{Ref: n.game.Ref(targets[0])}}
	}
	if !n.isPermanent(id) && query.Deed != "activate" {
		wasCast := slices.ContainsFunc(n.facts(), func(f fact) bool { return f.is(ability.SpellCast) && f.event.Subject == id })
		return onlyIf(n.Now.Object(id).Zone&(card.Gone|card.Stack) == 0 && (!wasCast || query.Deed == "cast"), step)
	}
	step.Verb = scenario.Activates
	for _, held := range n.Now.State(id).Abilities {
		if len(held.Activated) > 0 && query.Deed != "cast" && (query.Deed != "equip" || held.Keyword.Name == "equip") {
			step.Fragment = held.Text
			steps = append(steps, step)
		}
	}
	return steps
}

// waitsToBeCast reports whether a card that no step casts could be cast from its graveyard or from exile.
func (n *Narrator) waitsToBeCast(o *board.Object) bool {
	return o.Zone&(card.Graveyard|card.Exile) != 0 && o.From != card.Stack && len(cost.Permits(n.Now.View, o.ID, o.Owner)) > 0
}
