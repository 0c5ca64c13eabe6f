package main

import (
	"cmp"
	"math/bits"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

// stepVerbs has the step of a scenario that goes on to each part of a turn.
var stepVerbs = map[step]scenario.Verb{
	upkeep: scenario.GoToUpkeep, draw: scenario.GoToDrawStep, firstMain: scenario.GoToFirstMain, beginCombat: scenario.GoToCombat,
	declareAttackers: scenario.GoToAttackers, declareBlockers: scenario.GoToBlockers,
	firstStrikeDamage: scenario.FirstStrikeDamage, combatDamage: scenario.CombatDamage, endOfCombat: scenario.GoToEndOfCombat,
	secondMain: scenario.GoToSecondMain, endStep: scenario.GoToEndStep, cleanup: scenario.GoToCleanup,
}

func stepOf(one ability.Steps) step { return step(bits.TrailingZeros(uint(one))) }

func (t *table) when() when {
	v := t.live.View()
	return when{v.Turn, stepOf(v.Step)}
}

func (t *table) playToStop() *failure {
	stop := t.game.Stop
	if stop.Step == untap {
		stop = when{stop.Turn - 1, cleanup}
	}
	failed := cmp.Or(t.do(scenario.Step{Verb: scenario.GoToUpkeep}), t.beginSagas())
	for failed == nil {
		failed = t.takePriority()
		if failed != nil {
			break
		}
		if now := t.when(); now.Step == cleanup && stop.Step != cleanup && now.Turn == stop.Turn {
			stop.Turn++ // an effect ended the turn, and XMage plays on to the next such step
		}
		if t.over() || !t.when().before(stop) {
			if len(t.plays) > 0 {
				return t.missed(t.plays[0])
			}
			break
		}
		failed = t.moveOn(stop)
	}
	return failed
}

// missed is the failure of a play whose time never came.
func (t *table) missed(p *play) *failure {
	v := t.live.View()
	failed := &failure{what: p.String(), cause: "its time never came"}
	switch {
	case t.over():
		failed.cause = "the game was over"
	case p.Do == doAttack || p.Do == doBlock:
		failed.cause, failed.doubts = "no such creature could", t.doubtsOfName(v, p.Name, board.None)
		for _, id := range t.called(v, p.Name, card.Battlefield, board.None) {
			failed.doubts.Add(v.Doubts(id, ability.EveryAspect)...)
		}
	}
	if refused := t.refusals[p]; refused != nil {
		return refused
	}
	return failed
}

func (t *table) over() bool { return t.looping || len(t.playersLeft()) < 2 }

// playersLeft lists the players who have not lost, the active one first.
func (t *table) playersLeft() []board.ID {
	v := t.live.View()
	return slices.DeleteFunc(v.Players(), func(id board.ID) bool { return v.Player(id).Lost })
}

// moveOn goes to the next step in which anything is to be done or decided.
func (t *table) moveOn(stop when) *failure {
	now, v := t.when(), t.live.View()
	fighting := false
	for o := range v.In(card.Battlefield) {
		fighting = fighting || o.Status.Has(card.Attacking)
	}
	switch {
	case now.Step == beginCombat:
		if declared, failed := t.attack(); declared || failed != nil {
			return failed
		}
	case now.Step == declareAttackers && fighting:
		return t.block()
	}
	busy := now.Turn == stop.Turn || slices.ContainsFunc(t.plays, func(p *play) bool { return p.Turn == now.Turn })
	for _, phase := range append([]board.Phase{{Steps: v.Rest}}, v.Later...) {
		for one := range card.Members(phase.Steps) {
			next := when{now.Turn, stepOf(one)}
			switch {
			case next.Step == untap, !fighting && declareBlockers <= next.Step && next.Step <= combatDamage:
			case next.Step == declareAttackers && !t.hasPlays(next) && next != stop:
			case t.hasPlays(next) || !next.before(stop) || next.Step == beginCombat,
				busy && (next.Step == endOfCombat && fighting || next.Step == secondMain): // more phases may have been added by then
				return t.do(scenario.Step{Verb: stepVerbs[next.Step], Clauses: spending})
			}
		}
	}
	return t.do(scenario.Step{Verb: scenario.NextUpkeep, Clauses: spending})
}

func (t *table) hasPlays(at when) bool {
	return slices.ContainsFunc(t.plays, func(p *play) bool { return p.when == at && p.Do != doAttack && p.Do != doBlock })
}

// takePriority has the players act in turn until all pass with the stack empty (117.4).
func (t *table) takePriority() *failure {
	for !t.over() {
		players := t.playersLeft()
		for at, passes := 0, 0; passes < len(players) && !t.over(); at = (at + 1) % len(players) {
			acted, failed := t.makePlays(players[at])
			if failed != nil {
				return failed
			}
			passes++
			if acted {
				passes = 1
			}
		}
		if t.live.View().Top() == nil || t.over() {
			break
		}
		if len(t.scenario().Steps) > maxSteps {
			t.looping = true
			break
		}
		t.intent = intent{}
		if failed := t.do(scenario.Step{Verb: scenario.ResolveTop, Clauses: spending}); failed != nil {
			return failed
		}
	}
	return nil
}

// maxSteps is where a game is taken to be in an endless loop, which is a draw (104.4b).
const maxSteps = 2000

// spending has mana really paid, as it is in XMage.
var spending = scenario.Clauses{SpendingMana: true}
