package coverage_test

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/catalog/catalogtest"
	"moonglass/rules/coverage"
	"moonglass/rules/mana"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
	"moonglass/rules/script/playtest"
)

// testBoard gives most targets and choices something to pick.
const testBoard = `card [Test Beast] {1}{G} | Legendary Creature — Human Elf | 2/3 | Flying
card [Test Golem] {4} | Enchantment Artifact Creature — Golem | 4/4 |
card [Test Field] | Basic Land — Forest | |
card [Test Spark] {R} | Instant | | Draw a card.
A has [Test Beast]
A has [Test Field]
B has [Test Golem]
B has [Test Field]
A has [Test Golem] in graveyard
A has [Test Spark] in graveyard
A has [Test Beast] in hand
A has [Test Field] in library
`

// hang is far beyond what any card takes, even on a busy machine.
const hang = time.Minute

// A trial uses the abilities of one card, each on a board of its own.
type trial struct {
	*testing.T
	doubts board.Doubts
	done   int
}

func fork(table *playtest.Table) *playtest.Table {
	s := *table.Scenario
	s.Steps = slices.Clone(s.Steps)
	return &playtest.Table{Run: table.Clone(), Scenario: &s, Rand: table.Rand}
}

// try does a step on a copy of the table, and gives that copy unless the step is refused.
func (t *trial) try(from *playtest.Table, step scenario.Step) (after *playtest.Table) {
	table := fork(from)
	defer func() {
		if problem := recover(); problem != nil {
			t.Errorf("panic: %v\n%s\n%s", problem, table.Scenario, debug.Stack())
		}
	}()
	report := table.Do(step)
	if report.Refusal != nil {
		return nil
	}
	t.done++
	t.doubts.Add(report.Doubts...)
	view := table.Now().View
	analysis := mana.Analyze(view)
	for o := range view.In(card.Battlefield) {
		t.doubts.Add(view.Doubts(o.ID, ability.EveryAspect)...)
		t.doubts.Add(analysis.Source(o.ID).Doubts...)
		t.doubts.Add(analysis.CouldProduce(o.ID).Doubts...)
	}
	return table
}

func (t *trial) useFace(start *playtest.Table, face card.Face) {
	bring := scenario.Step{Verb: scenario.Casts, Player: "A", Names: []string{face.Name}}
	if face.Types.Has(card.Land) {
		bring.Verb = scenario.Plays
	}
	table := t.try(start, bring)
	if table == nil {
		bring.Verb, bring.Count, bring.Zone = scenario.Has, 1, card.Battlefield
		table = t.try(start, bring)
		if table == nil {
			return
		}
	}
	ref := table.Refs()[len(start.Refs())]
	id, _ := table.Find(ref)
	var rested *playtest.Table // summoning sickness has ended
	for _, held := range table.Now().State(id).Abilities {
		if len(held.Triggered) > 0 {
			t.try(table, scenario.Step{Verb: scenario.Resolve, Object: ref, Fragment: held.Text})
		}
		if len(held.Activated) == 0 {
			continue
		}
		if rested == nil {
			rested = fork(table)
			rested.Do(scenario.Step{Verb: scenario.NextTurn})
			rested.Do(scenario.Step{Verb: scenario.NextTurn})
		}
		from := rested
		if zones := held.Activated[0].Zones; zones != 0 && zones&card.Battlefield == 0 {
			from = fork(rested)
			from.Do(scenario.Step{Verb: scenario.Move, Object: ref, Zone: zones & -zones})
		}
		t.try(from, scenario.Step{Verb: scenario.Activates, Player: "A", Object: ref, Fragment: held.Text})
	}
}

// checkAgainst lists, for -v, a card whose use shows it to be less understood than coverage says.
func (t *trial) checkAgainst(c *card.Card, status coverage.Status) {
	for _, d := range t.doubts {
		switch {
		case d.Kind == board.UnreadText && status != coverage.Unread:
			t.Logf("%s counts as %q, but its use leaves %q unread", c.Name, status, d.Text)
		case (d.Kind == board.AskedFact || d.Kind == board.AskedNumber) && status == coverage.Read:
			t.Logf("%s counts as %q, but its use asks %q", c.Name, status, d.Text)
		}
	}
}

func setTable(t *testing.T, dealer *playtest.Dealer) *playtest.Table {
	s, err := scenario.ParseOne(testBoard)
	if err != nil {
		t.Fatal(err)
	}
	table := &playtest.Table{Run: dealer.Start(s), Scenario: s}
	for i := range s.Steps {
		if refusal := table.Play(s, i).Refusal; refusal != nil {
			t.Fatalf("%s: %v", s.Steps[i], refusal)
		}
	}
	return table
}

func TestEveryCardCanBeUsed(t *testing.T) {
	cards := catalogtest.Best(t)
	pool, workers := slices.Collect(cards.All()), runtime.GOMAXPROCS(0)
	for first := range workers {
		t.Run(fmt.Sprint(first), func(t *testing.T) {
			t.Parallel()
			dealer := &playtest.Dealer{Referee: script.NewReferee(cards)}
			start, steps := setTable(t, dealer), 0
			var idle []string
			for i := first; i < len(pool); i += workers {
				c := pool[i]
				if c.Layout == card.Token || c.Layout == card.Emblem {
					continue
				}
				watch := time.AfterFunc(hang, func() { panic(c.Name + " hangs") })
				start.Rand = dealer.Sit(uint64(i)).Rand
				use, status := trial{T: t}, coverage.Read
				for j, face := range c.Faces {
					use.useFace(start, face)
					for _, held := range dealer.Layers().Print(c).Faces[j].Abilities {
						status = max(status, coverage.ReadingOf(held.Ability).Status())
					}
				}
				watch.Stop()
				use.checkAgainst(c, status)
				steps += use.done
				if use.done == 0 {
					idle = append(idle, c.Name)
				}
			}
			if t.Logf("%d steps done; none for %d cards: %.300s", steps, len(idle), strings.Join(idle, "; ")); len(idle) > steps/10 {
				t.Error("too many cards could not be used at all")
			}
		})
	}
}
