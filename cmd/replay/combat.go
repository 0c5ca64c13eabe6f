package main

import (
	"slices"

	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/combat"
	"moonglass/rules/scenario"
)

// attack declares the attacks of the plays that can be made now, and those that are required.
// A play that can't be made waits for a later combat of the turn.
func (t *table) attack() (declared bool, failed *failure) {
	m := t.now()
	v, active := m.Now.View, m.Now.Active
	var pairs []combat.Pair
	for _, p := range t.playsNow(doAttack, active) {
		for _, id := range t.called(v, p.Name, card.Battlefield, active) {
			obstacle, doubts := m.CanAttack(id)
			if obstacle != nil {
				t.refused(p, &failure{p.String(), m.Edition().Cite("it "+obstacle.Text, obstacle.Rule), doubts})
			}
			if obstacle == nil && !inCombat(pairs, id) {
				if pair := (combat.Pair{Creature: id, Against: t.defender(v, p.At)}); t.paysToAttack(v, pair) {
					pairs = append(pairs, pair)
				}
				t.made(p)
				break
			}
		}
	}
	required := combat.Over(v, new(board.Doubts)).RequiredAttacks()
	lines := func(pairs []combat.Pair) []scenario.Step {
		return t.declaration(pairs, func(against scenario.Ref) scenario.Step {
			return scenario.Step{Verb: scenario.Attacks, Player: t.playerName(active), Other: against, Clauses: spending}
		})
	}
	// XMage takes back an illegal attack and goes on, and some games are there to show just that.
	for _, attempt := range [][]combat.Pair{pairs, withRest(pairs, required), required} {
		if len(attempt) == 0 {
			continue
		}
		failed = t.do(lines(attempt)...)
		if failed == nil || failed.doubts != nil {
			return failed == nil, failed
		}
	}
	return false, nil
}

// paysToAttack reports whether an attack is free, or its player agrees to its cost.
func (t *table) paysToAttack(v *board.View, attack combat.Pair) bool {
	if dues, _ := combat.Over(v, new(board.Doubts)).CheckAttacks([]combat.Pair{attack}); len(dues) == 0 {
		return true
	}
	queues := t.queues[v.Active]
	answer, _ := queues.Choices.takeFirst(isYesOrNo)
	t.queues[v.Active] = queues
	return answer != "no"
}

// defender is the player, planeswalker or battle of that name; with no name, the next opponent.
func (t *table) defender(v *board.View, name string) board.ID {
	if player := t.player(name); player != board.None {
		return player
	}
	if named := t.called(v, name, card.Battlefield, board.None); name != "" && len(named) > 0 {
		return named[0]
	}
	return t.playersLeft()[1]
}

// block declares each player's blocks. As in XMage, one that is illegal is left out, and those that are required are added.
func (t *table) block() *failure {
	m := t.now()
	v := m.Now.View
	var wanted, required []combat.Pair
	for _, player := range t.playersLeft()[1:] {
		for _, p := range t.playsNow(doBlock, player) {
			if pair, found := t.blockOf(p, wanted); found {
				t.made(p)
				if obstacle, doubts := m.CanBlock(pair.Creature, pair.Against); obstacle == nil || doubts.Unsure() {
					wanted = append(wanted, pair)
				}
			}
		}
		required = append(required, combat.Over(v, new(board.Doubts)).RequiredBlocks(player)...)
	}
	t.blocks = wanted
	attempts := [][]combat.Pair{wanted, withRest(wanted, required), withRest(required, wanted)}
	for _, left := range wanted {
		sameAttacker := func(p combat.Pair) bool { return p.Against == left.Against }
		attempts = append(attempts, slices.DeleteFunc(withRest(wanted, required), sameAttacker))
	}
	for _, pairs := range append(attempts, required) {
		var lines []scenario.Step
		for _, player := range t.playersLeft() {
			own := slices.DeleteFunc(slices.Clone(pairs), func(p combat.Pair) bool { return v.State(p.Creature).Controller != player })
			lines = append(lines, t.declaration(own, func(attacker scenario.Ref) scenario.Step {
				return scenario.Step{Verb: scenario.Blocks, Player: t.playerName(player), Object: attacker, Clauses: spending}
			})...)
		}
		if len(lines) > 0 && t.do(lines...) == nil {
			return nil
		}
	}
	return t.do(scenario.Step{Verb: scenario.GoToBlockers})
}

// blockOf finds the creatures of a play. Among several of one name it takes one that is not yet in a block, if it can.
func (t *table) blockOf(p *play, others []combat.Pair) (pair combat.Pair, found bool) {
	v := t.live.View()
	blockers := t.called(v, p.Name, card.Battlefield, t.player(p.Player))
	attackers := slices.DeleteFunc(t.called(v, p.At, card.Battlefield, board.None), func(id board.ID) bool {
		return !v.Object(id).Status.Has(card.Attacking)
	})
	if len(blockers) == 0 || len(attackers) == 0 {
		return pair, false
	}
	free := slices.IndexFunc(blockers, func(id board.ID) bool { return !inCombat(others, id) && !v.Object(id).Status.Has(card.Tapped) })
	return combat.Pair{Creature: blockers[max(free, 0)], Against: attackers[0]}, true
}

func inCombat(pairs []combat.Pair, id board.ID) bool {
	return slices.ContainsFunc(pairs, func(p combat.Pair) bool { return p.Creature == id })
}

// withRest is first, and those of rest whose creatures it lacks.
func withRest(first, rest []combat.Pair) []combat.Pair {
	return slices.Concat(first, slices.DeleteFunc(slices.Clone(rest), func(p combat.Pair) bool { return inCombat(first, p.Creature) }))
}

// declaration is a line for each thing that is attacked or blocked.
func (t *table) declaration(pairs []combat.Pair, line func(against scenario.Ref) scenario.Step) []scenario.Step {
	var lines []scenario.Step
	var against []board.ID
	for _, p := range pairs {
		if !slices.Contains(against, p.Against) {
			against, lines = append(against, p.Against), append(lines, line(t.live.Ref(p.Against)))
		}
		step := &lines[slices.Index(against, p.Against)]
		step.Objects = append(step.Objects, t.live.Ref(p.Creature))
	}
	return lines
}

func (t *table) playsNow(do action, player board.ID) []*play {
	turn := t.when().Turn
	return slices.DeleteFunc(slices.Clone(t.plays), func(p *play) bool {
		return p.Do != do || p.Turn != turn || t.player(p.Player) != player
	})
}
