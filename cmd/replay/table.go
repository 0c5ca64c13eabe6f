package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moonglass/rules"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/combat"
	"moonglass/rules/event"
	"moonglass/rules/explain"
	"moonglass/rules/scenario"
)

// A table is one attempt at playing a game.
type table struct {
	*replayer
	game     *game
	live     *rules.Table
	labels   map[string][]board.ID
	plays    []*play     // not yet made
	late     []placement // set up after the others
	fallen   []placement // that did not outlast their own setting up
	forks    forks
	mostX    int                // the X to try where the record gives none; below 0 until one is asked for
	refusals map[*play]*failure // of the plays that wait
	blocks   []combat.Pair      // in the order declared
	record

	looping bool
	stopped *failure  // why the game could not be played to its end
	checks  []verdict // one for each expectation checked
}

// A record is the answers that are left, and what the replayer has had to supply. A refused step leaves it as it was.
type record struct {
	queues     []answers // by player
	intent     intent
	shares     map[board.ID]int // of a division, given with its targets
	agreed     board.ID         // the source of the "may" that was just taken
	lastNamed  string           // the answer that picked the latest object, which may also say how that card is cast
	counters   queue            // the kind of each counter still to be removed
	asksLater  bool             // the record had no answer yet to that "may", which XMage may ask after what it leads to
	willing    board.ID         // the player who has just taken up an offer to any player
	thwarted   int              // how often the record said yes to what could not be done
	unrecorded []string         // questions that a complete record has no answer to
	guessed    string           // the first choice that XMage's own player made by taste
}

// A failure is a play that could not be made.
type failure struct {
	what, cause string
	doubts      board.Doubts
}

func (f *failure) Error() string { return f.what + ": " + f.cause }

func (r *replayer) attempt(g *game, late []placement, reading []int) (t *table) {
	t = &table{replayer: r, game: g, late: late, labels: map[string][]board.ID{}, forks: forks{reading: reading}}
	defer explain.Recover(func(fault explain.Caveat) { t.stopped = &failure{what: "the game", cause: fault.Text} })
	for i := range g.Plays {
		t.plays = append(t.plays, &g.Plays[i])
	}
	t.stopped = t.setUp()
	if t.stopped == nil {
		t.stopped = t.playToStop()
	}
	if t.stopped == nil {
		for i := range g.Expect {
			t.checks = append(t.checks, t.check(&g.Expect[i]))
		}
	}
	return t
}

// libraryMountains is how many Mountains XMage puts in a library.
const libraryMountains = 71

func (t *table) setUp() *failure {
	g, start := t.game, scenario.New()
	start.Title, start.Cards = g.ID+", "+g.Topic, t.defined
	err := scenario.CheckPlayers(g.Players)
	if err == nil {
		start.Players = g.Players
	}
	t.live = t.engine.Begin(start)
	if err != nil {
		return &failure{what: "the players", cause: err.Error()}
	}
	t.queues = make([]answers, 1+len(g.Players))
	steps := []scenario.Step{{Verb: scenario.FirstTurn}, {Verb: scenario.LibrariesInOrder}}
	if g.Commander {
		steps = append(steps, scenario.Step{Verb: scenario.FormatCommander})
	}
	for _, player := range g.Players {
		t.queues[t.player(player)] = g.Answers[player]
		steps = append(steps, scenario.Step{Verb: scenario.SetLibrary, Player: player})
		if life, given := g.Life[player]; given {
			steps = append(steps, scenario.Step{Verb: scenario.SetLife, Player: player, Count: life})
		} else if g.Commander {
			steps = append(steps, scenario.Step{Verb: scenario.SetLife, Player: player, Count: board.StartingLife})
		}
	}
	for _, step := range steps {
		if failed := t.do(step); failed != nil {
			return failed
		}
	}
	return t.placeAll()
}

func (t *table) placeAll() *failure {
	for _, p := range t.game.placements(t.late) {
		first := t.live.View().Len()
		if failed := t.place(t.openingHand(p)); failed != nil {
			return failed
		}
		fell := func(o *board.Object) bool { return o.Last != nil }
		if slices.ContainsFunc(t.live.View().Objects()[first-len(t.game.Players)-1:], fell) {
			t.fallen = append(t.fallen, p)
		}
	}
	return nil
}

// beginSagas has the first chapter of each Saga of the set-up trigger, as it does in XMage.
func (t *table) beginSagas() (failed *failure) {
	v := t.live.View()
	for o := range v.In(card.Battlefield) {
		if o.ArrivedTurn == 0 && v.State(o.ID).Subtypes.Has(card.Saga) && o.Count(card.Lore) == 1 {
			for _, verb := range []scenario.Verb{scenario.RemoveCounters, scenario.AddCounters} {
				failed = cmp.Or(failed, t.do(scenario.Step{Verb: verb, Object: t.live.Ref(o.ID), Count: 1, Counter: card.Lore}))
			}
		}
	}
	return failed
}

// placements is the set-up in XMage's order: a player at a time, with the permanents last, and after them those that are late.
func (g *game) placements(late []placement) []placement {
	var hidden, permanents []placement
	for _, p := range g.Setup {
		if p.Zone == zone(card.Battlefield) {
			permanents = append(permanents, p)
		} else {
			hidden = append(hidden, p)
		}
	}
	var mountains []placement
	for _, player := range g.Players {
		if !slices.Contains(g.Bare, player) {
			mountains = append(mountains, placement{Player: player, Card: "Mountain", Zone: zone(card.Library), Count: libraryMountains})
		}
	}
	slices.SortStableFunc(permanents, func(a, b placement) int {
		return slices.Index(g.Players, a.Player) - slices.Index(g.Players, b.Player)
	})
	permanents = append(slices.DeleteFunc(permanents, func(p placement) bool { return slices.Contains(late, p) }), late...)
	if g.Shuffled { // a Mountain is then by far the likeliest top card
		return slices.Concat(hidden, mountains, permanents)
	}
	return slices.Concat(mountains, hidden, permanents)
}

// openingHand has a card that may begin the game on the battlefield do so, unless its player declines (103.6a).
func (t *table) openingHand(p placement) placement {
	c, _, found := t.cards.Lookup(p.Card)
	if !found || p.Zone != zone(card.Hand) || !strings.Contains(c.Faces[0].Text, "you may begin the game with it on the battlefield.") {
		return p
	}
	queues, begins := t.queues[t.player(p.Player)], !t.game.Complete
	for i := 0; i < p.Count && isYesOrNo(queues.Choices.head()); i++ {
		begins = queues.Choices.take(0) == "yes"
	}
	t.queues[t.player(p.Player)] = queues
	if begins {
		p.Zone = zone(card.Battlefield)
	}
	return p
}

func (t *table) place(p placement) *failure {
	if p.Count == 0 {
		return nil
	}
	first := board.ID(t.live.View().Len())
	step := scenario.Step{Verb: scenario.Has, Player: p.Player, Names: []string{p.Card}, Count: p.Count, Zone: card.Zones(p.Zone)}
	if failed := t.do(step); failed != nil {
		return failed
	}
	for i := range p.Count {
		id := first + board.ID(i)
		if label := "@" + p.Label; p.Label != "" {
			t.labels[label] = append(t.labels[label], id)
			t.labels[label+"."+strconv.Itoa(i+1)] = []board.ID{id}
		}
		if p.Tapped {
			if failed := t.do(scenario.Step{Verb: scenario.Set, Object: t.live.Ref(id), Status: card.Tapped}); failed != nil {
				return failed
			}
		}
	}
	return nil
}

func (t *table) player(name string) board.ID { return board.ID(slices.Index(t.game.Players, name) + 1) }

func (t *table) playerName(id board.ID) string { return t.game.Players[id-1] }

func (t *table) now() *rules.Moment { return t.live.Now() }

// do does a step, or the several lines of one declaration.
func (t *table) do(steps ...scenario.Step) *failure {
	before := t.record
	t.queues = slices.Clone(t.queues)
	report, err := t.live.DoTogether(steps, choice.Func(t.choose))
	if err == nil && report.Refusal == nil {
		return nil
	}
	t.record = before
	if err != nil {
		return &failure{what: steps[0].String(), cause: err.Error()}
	}
	return &failure{steps[0].String(), t.now().Edition().Cite(report.Refusal.Reason, report.Refusal.Rule), doubtsOf(report.Refusal)}
}

// doubtsOf is a doubt if Moonglass refused for lack of understanding, and none if it holds the step to be illegal.
func doubtsOf(refusal *event.Refusal) board.Doubts {
	if refusal.Illegal {
		return nil
	}
	return board.Doubts{{Kind: board.Caution, Text: refusal.Reason}}
}

// unused lists the answers that are left over.
func (t *table) unused() []string {
	var left []string
	for _, player := range t.game.Players {
		left = append(left, t.queues[t.player(player)].unused()...)
	}
	return left
}

// misfit says how far this attempt is from the record of the game's plays and answers; 0 if not at all.
func (t *table) misfit() int {
	const playLeft = 100
	misfit := len(t.unused()) + len(t.unrecorded) + t.thwarted
	if t.stopped != nil {
		misfit += playLeft * (1 + len(t.plays))
	}
	return misfit
}

var particulars = regexp.MustCompile(`\{[^ ]*\}|[“"].*[”"]|\b[A-Z][\w',#-]*( (of|the|[A-Z][\w',#-]*))*`)

// verdict is that of the first of the worst checks, or else says why the game stopped short.
func (t *table) verdict() verdict {
	var v verdict
	for _, check := range t.checks {
		if check.outcome > v.outcome {
			v = check
		}
	}
	switch {
	case v.outcome == wrong && t.guessed != "":
		v = verdict{unplayed, v.why + ", but the record lacks a choice: " + t.guessed, "the record lacks a choice"}
	case v.outcome == ok && t.stopped != nil:
		v = verdict{unplayed, t.stopped.Error(), particulars.ReplaceAllString(t.stopped.cause, "…")}
		if doubts := slices.DeleteFunc(slices.Clone(t.stopped.doubts), board.Doubt.Assumed); len(doubts) > 0 {
			v = doubted(t.now(), t.stopped.Error(), doubts)
		}
	}
	if v.outcome == ok {
		return v
	}
	if left := t.unused(); len(left) > 0 && t.stopped == nil {
		v.why += fmt.Sprintf(" (unused answers: %s)", strings.Join(left, "; "))
	}
	if len(t.unrecorded) > 0 {
		v.why += fmt.Sprintf(" (not in the record: %s)", t.unrecorded[0])
	}
	return v
}

func (t *table) scenario() *scenario.Scenario { return t.live.Scenario() }
