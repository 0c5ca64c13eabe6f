package mana

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/resolve"
)

// A trial takes a branch one stage further, on a copy of its world and with one set of answers.
// It is all that the interpreter needs around it: the players, the cards and the game.
type trial struct {
	branch
	s    *simulation
	path *choice.Path
}

// maxTrials bounds the trials of one ability.
const maxTrials = 1500

// explore runs a stage once for each set of answers to the questions that it asks, and gives the branches that the rules allow.
func (s *simulation) explore(from branch, stage func(*trial)) (branches []branch) {
	defer s.layers.Charge(s.layers.Charge(s.budget))
	if from.game != nil {
		from.game.View() // once, for all the copies
	}
	for path, more := new(choice.Path), true; more; more = path.Advance() {
		s.trials++
		if s.trials > maxTrials || s.budget.Left <= 0 {
			s.doubtUntried(s.scope.Self, "there are too many ways to use it to try them all")
			break
		}
		t, left := s.newTrial(from, path), s.budget.Left
		before := t.game.Board.Frozen()
		stage(t)
		s.work += workPerTrial + (left-s.budget.Left)/looksPerWork
		if refusal := t.game.Journal.Refusal; refusal == nil {
			t.readJournal(&before)
			branches = append(branches, t.branch)
		} else if !refusal.Illegal {
			s.doubtUntried(s.scope.Self, refusal.Reason)
		}
	}
	return branches
}

func (s *simulation) newTrial(from branch, path *choice.Path) *trial {
	t := &trial{branch: from, s: s, path: path}
	if from.game == nil {
		t.game = resolve.NewInterpreter(event.WorldOf(s.view), t)
	} else {
		t.game = from.game.Clone(t)
		t.game.Pending = nil
	}
	t.game.UseInstructions(postponing{t.game, t})
	t.game.Begin(t, t, 0)
	t.game.Heeds = s.heeds
	return t
}

// heeds reports whether an event could bear on the mana, by setting off more or by being counted.
func (s *simulation) heeds(kind ability.EventKind) bool {
	return s.facts.counts || s.around().listening && (kind == ability.TappedForMana || kind == ability.AddsMana)
}

// viewOf is the board of a branch's game after the layers.
func (s *simulation) viewOf(game *resolve.Interpreter) *board.View {
	defer s.layers.Charge(s.layers.Charge(s.budget))
	return game.View().View
}

// readJournal adds to the branch what the journal says has happened.
func (t *trial) readJournal(before *board.Board) {
	s, journal := t.s, t.game.Journal
	for _, part := range journal.Productions {
		t.Parts = joined(t.Parts, part)
	}
	if journal.NoMana != (Reason{}) {
		s.whyNone = journal.NoMana
	}
	for _, doubted := range t.game.Doubted {
		if doubted.Aspects&ability.ManaAspect != 0 {
			s.doubts.Add(doubted.Doubt)
		} else if !doubted.Assumed() && !slices.Contains(*s.doubts, doubted.Doubt) && !s.isAboutEverything(doubted.Doubt) {
			t.unknown = true
		}
	}
	if s.question == paying {
		edits, whole := editsBetween(before, t.game.Board, journal.Events)
		t.edits, t.unknown = slices.Concat(t.edits, edits), t.unknown || !whole
	}
	if s.ability.NotMana == (Reason{}) {
		return // after a mana ability, a "when you do" waits on the stack
	}
	for _, item := range t.game.Pending {
		if item.Trigger.Reflexive && ability.Contains[ability.AddMana](item.Trigger.Triggered) {
			t.due = board.Appended(t.due, *item.Trigger)
		}
	}
}

func (s *simulation) isAboutEverything(doubt board.Doubt) bool {
	return slices.ContainsFunc(s.view.Everywhere, func(t board.AspectDoubt) bool { return t.Doubt == doubt })
}

// joined adds part to parts. An ability's own like mana is shown as one production.
func joined(parts []Production, part Production) []Production {
	n := len(parts) - 1
	if n >= 0 && !part.Triggered && parts[n].Player == part.Player && parts[n].Only == part.Only &&
		len(parts[n].Stages)+len(part.Stages) == 0 {
		part.Base, part.Through = part.Base.Plus(parts[n].Base), slices.Concat(parts[n].Through, part.Through)
		part.Mana, parts = part.Base, parts[:n]
	}
	return board.Appended(parts, part)
}

// resolveActivated resolves the activated ability, whose cost has been paid.
func (t *trial) resolveActivated() {
	s := t.s
	item := s.item(t.branch)
	r := t.game.BeginAnnouncing(item)
	if !s.facts.reads && item.Parts[0].Body.Targets != nil {
		item.Parts[0].Body.Targets = nil
	}
	r.ChooseModesAndTargets()
	t.game.Journal.Refusal = nil // what it would produce is asked whether or not it has a target
	t.game.ResolveAddingMana(item, s.ability.Taps, s.view.Known(s.scope.Self))
	if s.question == couldProduce {
		t.due = nil
	} else if s.around().listening {
		s.triggersMoreMana(t.game.View().View, t.game.Journal.Productions)
	}
}

func (s *simulation) item(b branch) *board.StackItem {
	a, held := s.ability.Activated, s.ability.Held
	return &board.StackItem{
		Kind: a.Kind(), Source: s.scope.Self, Text: held.Text, Activated: a, Scope: s.scopeOf(b),
		Parts: []board.Part{{Ability: held.Ability, Body: s.instructions()}},
	}
}

// resolveOwn resolves some triggered instructions whose mana counts as the ability's own.
func (t *trial) resolveOwn(scope board.Scope, body ability.Body) {
	if !t.s.facts.reads {
		body.Targets = nil
	}
	t.game.ResolveAtOnce(board.Trigger{Scope: scope, Triggered: &ability.Triggered{Body: body}})
	for i := range t.game.Journal.Productions {
		t.game.Journal.Productions[i].Triggered = false
	}
	t.due = nil
}

func (t *trial) resolveTrigger(trigger board.Trigger) {
	if !trigger.Reflexive {
		t.game.ResolveAtOnce(trigger)
		return
	}
	due := t.due
	t.resolveOwn(trigger.Scope, trigger.Triggered.Body)
	t.due = due
}

// postponing leaves each triggered mana ability for a stage of its own.
type postponing struct {
	event.Instructions
	trial *trial
}

func (p postponing) ResolveAtOnce(trigger board.Trigger) {
	p.trial.due = board.Appended(p.trial.due, trigger)
}

// CouldProduce, and the methods after it, make a trial the [resolve.Caster] of a game in which nothing else is cast or activated.
func (t *trial) CouldProduce(r *board.Reader, of ability.Selector) []resolve.Producer {
	return t.s.Producers().CouldProduce(r, of)
}

func (t *trial) CastByEffect(board.ID, board.ID, int, ability.CastCard) bool {
	t.leaveOut()
	return false
}

func (t *trial) ActivateByEffect(board.ID, board.Activatable) { t.leaveOut() }

func (t *trial) CanPayMana(board.ID, board.ID, card.Cost) bool { return true }

func (t *trial) PayMana(board.ID, board.ID, card.Cost) bool {
	if t.s.question == paying {
		t.s.doubtUntried(t.s.scope.Self, "it asks for a payment as it resolves")
	}
	return true
}

// Card, and the methods after it, make a trial the [event.Cards] of a game that has no cards but those on its board.
func (t *trial) Card(name string) (*card.Card, int, error) {
	return nil, 0, &event.Refusal{Reason: "it needs the card " + name}
}

func (t *trial) NextLabel() string { return "" }

func (t *trial) Edition() cite.Edition { return nil }

func (t *trial) Introduced(board.ID) {}

// leaveOut notes that something which the ability does or asks is not tried. No payment counts on mana that may hang on it.
func (t *trial) leaveOut() {
	t.unknown = true
	if !t.s.facts.reads {
		return
	}
	t.s.doubtUntried(t.s.scope.Self, "its mana may depend on a choice or a chance that is not tried")
	if t.s.question == paying {
		t.game.Refuse(&event.Refusal{Illegal: true})
	}
}
