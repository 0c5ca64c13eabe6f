package game

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/combat"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

// A Plan is what the players do in the turn-based actions of a step. The zero value attacks and blocks with nothing.
type Plan struct {
	Attacks, Blocks []combat.Pair
	Declaring       []board.ID // the players who say how they attack or block; the others are taken not to
	Assignments     []combat.Assignment
	// Draw names the card that the active player draws for the turn; nil takes the usual one.
	Draw func() board.ID
	// WithDraw keeps the first draw step of a two-player game, which is otherwise skipped (103.8a).
	WithDraw bool
}

// NextStep ends this step or phase and begins the next, with its turn-based actions. The stack must be empty.
func (g *Game) NextStep(plan Plan) {
	g.RenewWork()
	g.Resolver = board.Scope{}
	g.endStep()
	opening := g.advance()
	for g.skips(plan) && g.Spend() {
		opening = g.advance()
	}
	b := g.Edit()
	b.Played, b.Ending, b.Began = true, false, b.Clock
	switch b.Step {
	case ability.PrecombatMain, ability.PostcombatMain:
		b.Mains++
	case ability.BeginningOfCombat:
		b.Combats, b.Attacked = b.Combats+1, false
	case ability.UpkeepStep:
		g.EndEffects(cite.EffectDuration, func(e *board.Effect) bool {
			return e.Duration.Until == ability.YourNextUpkeep && e.Scope.You == b.Active
		})
	case ability.EndStep:
		g.EndEffects(cite.EffectDuration, func(e *board.Effect) bool {
			return e.Duration.Until == ability.NextEndStep || e.Duration.Until == ability.YourNextEndStep && e.Scope.You == b.Active
		})
	case ability.CleanupStep:
		g.cleanUp()
	}
	g.Announce(nil, board.Event{Kind: ability.StepBegins, Step: b.Step, Player: b.Active})
	if opening != nil {
		t := *opening
		t.Scope.Resolution = new(*t.Scope.Resolution) // other boards share the original
		g.Trigger(t)
	}
	switch b.Step {
	case ability.UntapStep:
		g.untapStep()
	case ability.DrawStep:
		g.DrawForTurn(plan.Draw)
	case ability.PrecombatMain:
		g.addLore()
	case ability.DeclareAttackers:
		g.DeclareAttackers(plan)
	case ability.DeclareBlockers:
		g.declareBlockers(plan)
	case ability.FirstStrikeDamage, ability.CombatDamageStep:
		g.dealCombatDamage(plan)
	case ability.CleanupStep:
		g.CheckStateBased()
		if len(g.Pending) > 0 { // 514.3a
			g.Edit().Rest = ability.CleanupStep
		}
	}
}

func (g *Game) endStep() {
	b := g.Board
	switch {
	case b.Step == ability.UpkeepStep:
		g.Edit().Player(b.Active).LastUpkeep = b.Began
		g.EndEffects(cite.EffectDuration, func(e *board.Effect) bool {
			return e.Duration.Until == ability.EndOfYourNextUpkeep && e.Scope.You == b.Active && e.Timestamp <= b.Began
		})
	case b.Step == ability.CleanupStep && g.needsCleanup():
		g.Edit().Rest = ability.CleanupStep
	case b.Step == ability.EndOfCombatStep, b.Ending:
		g.EmptyPools(ability.EndOfCombat)
		g.EndCombat()
		return
	}
	g.EmptyPools(0)
}

// advance moves the schedule on by one step, into the next turn if this one is over.
// It gives the ability that waits for the phase so begun, if there is one.
func (g *Game) advance() (opening *board.Trigger) {
	b := g.Edit()
	if b.Rest == 0 && len(b.Later) == 0 {
		g.beginTurn()
	}
	if b.Rest == 0 {
		b.Rest, opening, b.Later = b.Later[0].Steps, b.Later[0].Opening, b.Later[1:]
	}
	b.Step = b.Rest & -b.Rest
	b.Rest &^= b.Step
	return opening
}

// skips reports whether the step that the schedule has reached does not happen.
func (g *Game) skips(plan Plan) bool {
	b := g.Board
	switch b.Step {
	case ability.DeclareBlockers, ability.CombatDamageStep: // 508.8
		return !g.IsUnderAttack()
	case ability.FirstStrikeDamage:
		return !g.IsUnderAttack() || !g.markFirstStrikers()
	case ability.DrawStep:
		if b.Turn == 1 && b.Mains == 0 && len(b.Seats()) == 2 && !plan.WithDraw {
			g.Tell(b.Active, cite.FirstPlayerSkipsDraw, "plays first, and so skips the draw step")
			return true
		}
	}
	var doubts board.Doubts
	defer func() { g.CastDoubt(b.Active, ability.ZoneAspect, doubts...) }()
	for r := range board.Rules[ability.SkipSteps](g.View().View, &doubts) {
		if r.Effect.Steps&b.Step == 0 || !r.Covers(r.Effect.Players, b.Active) {
			continue
		}
		g.Tell(b.Active, cite.Skipping, "skips the "+r.Effect.Steps.String()+" because of "+g.Name(r.Self))
		if r.Effect.Once {
			g.Expend(r.Timestamp, cite.Skipping)
		}
		g.Edit().Rest &^= r.Effect.Steps
		return true
	}
	return false
}

// Rewind puts the start of a scenario back before the first upkeep, since its turn has not been played yet.
func (g *Game) Rewind() {
	b := g.Edit()
	b.Step, b.Rest, b.Later, b.Mains = ability.UntapStep, ability.UpkeepStep|ability.DrawStep, board.TurnPhases[1:], 0
}

func (g *Game) beginTurn() {
	g.EndEffects(cite.EffectDuration, func(e *board.Effect) bool {
		return e.Duration.Until == ability.TurnIsOver || e.Duration.Until == ability.EndOfTurn
	})
	player := g.nextToPlay()
	b := g.Edit()
	b.Active, b.Turn, b.LastActive, b.LastTurn, b.Log = player, b.Turn+1, b.Active, b.Log, nil
	b.Later, b.Mains, b.Combats = board.TurnPhases, 0, 0
	b.Player(player).Turns++
	g.Tell(player, cite.Phases, "begins a turn")
	g.endUntilTurnOf(player)
	g.Revise(func(e *board.Effect) *board.Effect {
		whose := e.Duration.NextTurnOf
		if whose == nil || !g.View().Read(*e.Scope, &g.Journal.Doubts).Includes(whose, player) {
			return e
		}
		begun := *e
		begun.Duration = ability.Duration{Until: ability.TurnIsOver}
		return &begun
	})
	g.CheckStateBased()
	for _, id := range g.Controlled(player) { // 302.6
		if g.Board.Object(id).Sick {
			g.Edit().Edit(id).Sick = false
		}
	}
	g.doubtSchedule()
}

func (g *Game) endUntilTurnOf(player board.ID) {
	left := g.Board.Player(player).Left
	g.EndEffects(cite.EffectDuration, func(e *board.Effect) bool {
		until := e.Duration.Until
		later := until == ability.YourNextUpkeep || until == ability.EndOfYourNextUpkeep || until == ability.EndOfYourNextTurn
		return e.Scope.You == player && (until == ability.YourNextTurn || left && later)
	})
}

// doubtSchedule warns of unread text that may add or skip turns and steps.
func (g *Game) doubtSchedule() {
	v := g.View()
	doubts := slices.Concat(v.Doubts(v.Active, ability.GameAspect), v.UnreadEffectsOn(v.Active, ability.GameAspect))
	g.CastDoubt(v.Active, ability.ZoneAspect, doubts.About(topic.Skipping)...)
	g.CastDoubtOnAll(ability.EveryAspect, doubts.About(topic.ExtraTurn)...)
	g.CastDoubtOnAll(ability.EveryAspect, doubts.About(topic.Skipping).About(topic.Turn)...) // it may be another player's turn
}

// nextToPlay is the player whose turn comes next: extra turns first (500.7), and past any that are skipped (614.10a, 800.4k).
func (g *Game) nextToPlay() board.ID {
	for g.Spend() {
		b := g.Edit()
		last := len(b.ExtraTurns) - 1
		if last < 0 {
			b.Regular = b.Regular%board.ID(len(b.Seats())) + 1
		}
		player := b.Regular
		if last >= 0 {
			player, b.ExtraTurns = b.ExtraTurns[last], b.ExtraTurns[:last]
		}
		switch skip := slices.Index(b.Skips, player); {
		case b.Player(player).Left:
			g.endUntilTurnOf(player) // 800.4m
		case last >= 0 && !g.Permits(ability.HavingExtraTurns, player, ability.GameAspect, "skips an extra turn"):
		case skip >= 0:
			b.Skips = slices.Concat(b.Skips[:skip], b.Skips[skip+1:])
			g.Tell(player, cite.Skipping, "skips a turn")
		default:
			return player
		}
	}
	return g.Board.Active
}

// untapStep performs the turn-based actions of the untap step (502).
func (g *Game) untapStep() {
	if !g.hasUntapStep() {
		return
	}
	g.phaseForUntap()
	b, spells := g.Board, 0
	for _, e := range b.LastTurn {
		if e.Kind == ability.SpellCast && e.Player == b.LastActive {
			spells++
		}
	}
	switch {
	case b.Turn == 1:
	case b.Daylight == ability.Day && spells == 0: // 502.2
		g.SetDaylight(ability.Night)
	case b.Daylight == ability.Night && spells >= 2:
		g.SetDaylight(ability.Day)
	}
	g.CheckStateBased()
	g.untapForTurn()
}

// addLore puts a lore counter on each Saga of the active player's (714.3c).
func (g *Game) addLore() {
	for _, id := range g.Controlled(g.Board.Active) {
		if state := g.View().State(id); state.Subtypes.Has(card.Saga) && event.FinalChapter(state) > 0 {
			g.CastDoubt(id, ability.CounterAspect, g.View().Doubts(id, ability.AbilityAspect|ability.TypeAspect|ability.ControlAspect)...)
			g.PutCounters(id, card.Lore, 1, g.Board.Active, false)
		}
	}
}
