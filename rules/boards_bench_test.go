package rules_test

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moonglass/rules"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/catalog/catalogtest"
	"moonglass/rules/layers"
	"moonglass/rules/mana"
	"moonglass/rules/scenario"
	"moonglass/rules/script/playtest"
)

// BenchmarkManaAvailable times the total on each of the three boards that XMage was timed on.
func BenchmarkManaAvailable(b *testing.B) {
	engine := rules.New(catalogtest.Full(b))
	for _, s := range playtest.ReadFile(b, "../testdata/bench/mana.scenario") {
		name, _, _ := strings.Cut(s.Title, " ")
		sources, _ := strconv.Atoi(name)
		v := engine.Run(s).At(rules.End).Now.View
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if got := mana.Analyze(v).Available(v.Active); got.Total != sources {
					b.Fatalf("%d mana from %d sources", got.Total, sources)
				}
			}
		})
	}
}

// answer runs a scenario from its first step, and gives every permanent's ruling and every player's mana.
func answer(engine *rules.Engine, s *scenario.Scenario) *rules.Result {
	engine.Run(scenario.New())
	result := engine.Run(s)
	end := result.At(rules.End)
	for _, id := range end.Objects(card.Battlefield, board.None) {
		end.Ruling(id)
	}
	for _, player := range end.Players() {
		end.Available(player)
	}
	return result
}

// BenchmarkCommander answers each of the four-player boards, with its cards compiled already.
// A board's time is the median of its runs.
func BenchmarkCommander(b *testing.B) {
	boards := playtest.ReadFile(b, "../testdata/bench/commander.scenario")
	engine := rules.New(catalogtest.Full(b))
	for _, s := range boards {
		answer(engine, s)
	}
	runs := make([][]time.Duration, len(boards))
	for b.Loop() {
		for i, s := range boards {
			start := time.Now()
			answer(engine, s)
			runs[i] = append(runs[i], time.Since(start))
		}
	}
	reportTimes(b, boards, runs)
}

// BenchmarkUncompiled is [BenchmarkCommander] on a new engine, as when a link is opened.
func BenchmarkUncompiled(b *testing.B) {
	boards, cards := playtest.ReadFile(b, "../testdata/bench/commander.scenario"), catalogtest.Full(b)
	runs := make([][]time.Duration, len(boards))
	for b.Loop() {
		for i, s := range boards {
			start := time.Now()
			answer(rules.New(cards), s)
			runs[i] = append(runs[i], time.Since(start))
		}
	}
	reportTimes(b, boards, runs)
}

// BenchmarkUnlikeLayers is [BenchmarkLayers] on the four-player boards, where few permanents are alike.
func BenchmarkUnlikeLayers(b *testing.B) {
	boards := playtest.ReadFile(b, "../testdata/bench/commander.scenario")
	engine := rules.New(catalogtest.Full(b))
	ends := make([]*layers.Result, len(boards))
	for i, s := range boards {
		ends[i] = engine.Run(s).At(rules.End).Now
	}
	runs := make([][]time.Duration, len(boards))
	for b.Loop() {
		for i, end := range ends {
			start := time.Now()
			end.Evaluator().Evaluate(end.Board)
			runs[i] = append(runs[i], time.Since(start))
		}
	}
	reportTimes(b, boards, runs)
}

// BenchmarkFirstAnswer chooses and answers the likeliest question on each of the four-player boards, once it has been played.
func BenchmarkFirstAnswer(b *testing.B) {
	boards := playtest.ReadFile(b, "../testdata/bench/commander.scenario")
	engine := rules.New(catalogtest.Full(b))
	runs := make([][]time.Duration, len(boards))
	for b.Loop() {
		for i, s := range boards {
			end := engine.Run(s).At(rules.End)
			start := time.Now()
			end.Best()
			end.NoPart()
			runs[i] = append(runs[i], time.Since(start))
		}
	}
	reportTimes(b, boards, runs)
}

// reportTimes gives the median and the worst of the boards' times.
func reportTimes(b *testing.B, boards []*scenario.Scenario, runs [][]time.Duration) {
	times := make([]time.Duration, len(boards))
	for i := range boards {
		times[i] = median(runs[i])
	}
	worst := slices.Max(times)
	b.Logf("the slowest is %s", boards[slices.Index(times, worst)].Title)
	b.ReportMetric(median(times).Seconds()*1000, "median-ms")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

// BenchmarkHeavy answers each board that is made to be slow, on a new engine, and measures the memory that its result holds.
func BenchmarkHeavy(b *testing.B) {
	cards, boards := catalogtest.Full(b), playtest.ReadFile(b, "../testdata/bench/heavy.scenario")
	var worst time.Duration
	var most float64
	for b.Loop() {
		for _, s := range boards {
			before, start := heapInUse(), time.Now()
			result := answer(rules.New(cards), s)
			took, held := time.Since(start), (heapInUse()-before)/1e6
			runtime.KeepAlive(result)
			worst, most = max(worst, took), max(most, held)
			b.Logf("%s: %v, %.0f MB", s.Title, took.Round(time.Millisecond), held)
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(most, "held-MB")
}

func heapInUse() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
