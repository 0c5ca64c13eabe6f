package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules"
	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/scenario"
)

// An intent is what the play in hand says of its own spell or ability.
type intent struct {
	player  board.ID
	source  board.ID
	targets queue
	mana    string // what a mana ability is to add
}

// makePlays makes a player's plays for this step, until they pass. It reports whether they took any action.
func (t *table) makePlays(player board.ID) (acted bool, failed *failure) {
	now := t.when()
	for at := 0; at < len(t.plays) && !t.over(); at++ {
		p, v := t.plays[at], t.live.View()
		if p.when != now || t.player(p.Player) != player || p.Do == doAttack || p.Do == doBlock {
			continue
		}
		if p.While != "" && !t.onStack(v, p.While) || p.Unless != "" && t.onStack(v, p.Unless) || p.Do == doWait && v.Top() != nil {
			break
		}
		switch failed := t.make(p); {
		case failed != nil && p.Patient:
			t.refused(p, failed)
			continue
		case failed != nil:
			return acted, failed
		}
		t.made(p)
		if p.Do == doPass && v.Top() != nil {
			break
		}
		acted = acted || p.Do == doCast || p.Do == doPlay || p.Do == doActivate
		at = -1
	}
	return acted, nil
}

func (t *table) made(p *play) {
	t.plays = slices.DeleteFunc(t.plays, func(other *play) bool { return other == p })
}

// refused notes why a play that can wait was not made.
func (t *table) refused(p *play, why *failure) {
	if t.refusals == nil {
		t.refusals = map[*play]*failure{}
	}
	t.refusals[p] = why
}

func (t *table) onStack(v *board.View, words string) bool {
	return slices.ContainsFunc(v.Stack, func(item *board.StackItem) bool {
		if item.IsSpell() {
			return t.isCalled(v, item.Source, words) || board.Mentions(v.Object(item.Source).Printed.Card.Name, spellName(words))
		}
		source := nameOf(v, item.Source)
		return strings.Contains(t.wordings.plain(item.Text, source), t.wordings.plain(words, source)) ||
			item.Trigger != nil && t.wordings.likeness(words, item.Trigger.Triggered.Text, source) == perfect
	})
}

// spellName is the name in XMage's words for a spell, "Cast fused Wear // Tear".
func spellName(words string) string {
	return strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(words, "Cast "), "Play "), "fused ")
}

func (t *table) make(p *play) *failure {
	v, player := t.live.View(), t.player(p.Player)
	var moves []move
	switch p.Do {
	case doWait, doPass:
		return nil
	case doExpect:
		t.checks = append(t.checks, t.check(p.That))
		return nil
	case doCounters:
		for _, id := range t.called(v, p.Name, card.Battlefield, board.None) {
			step := scenario.Step{Verb: scenario.AddCounters, Object: t.live.Ref(id), Count: p.Count, Counter: p.Kind}
			moves = append(moves, move{step: step, source: id})
		}
	case doCast:
		moves = t.casts(v, player, p.Card, t.isCard)
		if moves == nil {
			moves = t.casts(v, player, p.Card, beginsName)
		}
	case doPlay:
		moves = t.cardMoves(v, player, scenario.Replays, p.Card, t.isCard)
	case doActivate:
		moves = t.activations(v, player, p.Text)
	default:
		return &failure{what: p.String(), cause: fmt.Sprintf("%q is no kind of play", p.Do)}
	}
	if len(moves) == 0 {
		return &failure{p.String(), "there is no such card or ability", t.doubtsOfName(v, cmp.Or(p.Card, p.Name), player)}
	}
	if p.Do == doCast && t.isBarredFromTarget(moves[0], p.Targets) {
		return nil
	}
	if p.Do == doCast {
		t.payAhead(player)
	}
	var first *failure
	start := t.forks.take(alike(moves))
	for _, m := range slices.Concat(moves[start:], moves[:start]) {
		failed := t.try(m, player, p.Targets)
		if failed == nil {
			return nil
		}
		failed.doubts.Add(v.Doubts(m.source, ability.EveryAspect)...)
		first = cmp.Or(first, failed)
	}
	return first
}

// isBarredFromTarget reports whether a spell can't target the one player that its play names.
// Unless its record is complete, XMage then leaves the play out, and some games are there to show just that.
func (t *table) isBarredFromTarget(m move, targets []string) bool {
	if t.game.Complete || len(targets) != 1 || t.player(targets[0]) == board.None {
		return false
	}
	m.step.SpendingMana, m.step.Targets = false, []scenario.Target{{Ref: t.live.Ref(t.player(targets[0]))}}
	tried := t.now().Try(m.step, rules.IsLegal)
	bars := []cite.Rule{cite.Shroud, cite.HexproofPlayer, cite.ProtectionFromTargeting}
	return tried.Refusal != nil && slices.Contains(bars, tried.Refusal.Rule) && !tried.Doubts.Unsure()
}

// payAhead activates, in another reading, the mana abilities whose costs take the permanents that the record names next.
func (t *table) payAhead(player board.ID) {
	v := t.live.View()
	namesPermanent := func() bool {
		next := t.queues[player].Choices.head()
		return next != "" && len(t.called(v, next, card.Battlefield, player)) > 0
	}
	for _, id := range t.called(v, "", card.Battlefield, player) {
		for a := range v.Activatables(id) {
			if a.Activated.Kind() != ability.ManaAbility || !ability.Contains[ability.Pick](a.Activated.Cost) ||
				!namesPermanent() || t.forks.take(2) == 0 {
				continue
			}
			step := scenario.Step{Verb: scenario.Activates, Player: t.playerName(player), Object: t.live.Ref(id), Fragment: a.Held.Text}
			step.SpendingMana = true
			for left := len(t.queues[player].Choices); left > 0 && namesPermanent() && t.do(step) == nil; left-- {
			}
		}
	}
}

// alike is how many moves from the first could as well be meant, up to a few.
func alike(moves []move) int {
	const few = 3
	n := 1
	for n < min(len(moves), few) && moves[n].likeness == moves[0].likeness && moves[n].likeness > 0 {
		n++
	}
	return n
}

// A move is one step that a play could mean.
type move struct {
	step     scenario.Step
	source   board.ID
	mana     string
	likeness int
}

// try makes a move. Where the record gives no X, XMage's own player spends all spare mana on it.
func (t *table) try(m move, player board.ID, targets []string) *failure {
	defer func() { t.intent = intent{} }()
	for t.mostX = -1; ; t.mostX-- {
		t.intent = intent{player: player, source: m.source, targets: targets, mana: m.mana}
		if failed := t.do(m.step); failed == nil || t.mostX <= 0 {
			return failed
		}
	}
}
