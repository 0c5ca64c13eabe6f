package main

import "slices"

// packages hold the benchmarks of the figures.
var packages = []string{
	"./rules", "./rules/mana", "./rules/ask", "./rules/quiz", "./rules/catalog/pack", "./rules/coverage", "./cmd/replay", "./app", "./web",
}

// A figure is a row of the table.
type figure struct {
	label, benchmark, metric string
	target                   float64 // the most allowed, in the metric's unit; 0 if there is none
	tenfold                  string  // the benchmark at ten times the size, if there is one
}

const perRun = "ns/op"

var figures = slices.Concat(
	[]figure{
		{"Layers, 10 permanents", "Layers/10", perRun, 9e3, ""},
		{"Layers, 40", "Layers/40", perRun, 22e3, ""},
		{"Layers, 200", "Layers/200", perRun, 95e3, ""},
		{"Layers, 200, 37 with effects", "Layers/200x5", perRun, 410e3, ""},
		{"Layers, Commander board, median", "UnlikeLayers", "median-ms", 0, ""},
		{"Mana available, 10 sources", "ManaAvailable/10", perRun, 35e3, ""},
		{"Mana available, 20", "ManaAvailable/20", perRun, 69e3, ""},
		{"Mana available, 40", "ManaAvailable/40", perRun, 188e3, ""},
		{"A whole game, median", "Game", "median-ms", 0.4, ""},
		{"Commander board, median", "Commander", "median-ms", 5, ""},
		{"Commander board, worst", "Commander", "worst-ms", 40, ""},
		{"Commander board with its cards to compile, median", "Uncompiled", "median-ms", 0, ""},
		{"Heavy board, slowest", "Heavy", "worst-ms", 1000, ""},
		{"Heavy board, most memory held", "Heavy", "held-MB", 0, ""},
		{"Start from cache to a search box", "Screen/40", "start-ms", 1500, ""},
	},
	screen("40", 50),
	screen("200", 250),
	taps("Screen/commander", "Commander board, median: ", 100),
	[]figure{
		{"Longest stall, heavy and largest boards", "Stall", "stall-ms", 200, ""},
		{"Memory after those boards", "Stall", "used-MB", 0, ""},
		{"Practice: first question", "Lessons", "first-question-ms", 0, ""},
		{"Practice: next question", "Lessons", "next-question-ms", 100, ""},
		{"Practice: longest stall", "Lessons", "stall-ms", 100, ""},
		{"Memory", "Memory", "used-MB", 150, ""},
		{"Memory: growth over 500 edits", "Memory", "growth-MB", 1, ""},
		{"First visit by link: the ruling", "Download", "first-ruling-ms", 18e3, ""},
		{"First visit by link: the table", "Download", "first-table-ms", 0, ""},
		{"Download: the wasm", "Download", "wasm-MB", 0, ""},
		{"Download: all for offline use", "Download", "all-MB", 7.5, ""},
		{"Largest file", "Download", "largest-MB", 25 * (1 << 20) / 1e6, ""},
		scaled("10 responses", "Play/responses"),
		scaled("10 spells paid from 10 lands", "Play/payments"),
		scaled("A sweeper and 39 triggers", "Play/triggers"),
		scaled("Combat, 10 attackers", "Play/combat"),
		scaled("10 turns", "Play/turns"),
		{"Reading a typed question, each key", "Keystroke", perRun, 0, ""},
		scaled("What 40 sources tap for", "TapsFor40Sources"),
		scaled("Could produce, 60 lands", "CouldProduce60Lands"),
		scaled("Mana available, 40 varied sources", "Available40Sources"),
		scaled("Can pay, 40 sources: a spell", "CanPay40Sources/spell"),
		scaled("Can pay: nearly all of them", "CanPay40Sources/nearly_all"),
		scaled("Can pay: too much", "CanPay40Sources/too_much"),
		scaled("Ten replacement effects on mana", "TenReplacements"),
		{"Order search, 20 permanents", "OrderSearch/20", perRun, 0, "OrderSearch/200"},
		{"What-if, 20 permanents", "WhatIf/20", perRun, 0, "WhatIf/200"},
		{"Making 10 quiz questions", "Practice/10", perRun, 0, "Practice/100"},
		scaled("Rules search, 2 words", "RulesSearch"),
		scaled("Packing a tenth of the cards", "Pack"),
		scaled("`check`, 100 scenarios", "Check"),
		scaled("`coverage`, a tenth of the cards", "Survey"),
	},
)

// screen is the figures of the browser with so many permanents, where a tap may take so many milliseconds.
func screen(permanents string, tap float64) []figure {
	benchmark, with := "Screen/"+permanents, permanents+" permanents: "
	return slices.Concat(
		[]figure{{with + "link to its ruling", benchmark, "link-ms", 2000, ""}},
		taps(benchmark, with, tap),
		[]figure{{with + "edit the first step", benchmark, "first-step-ms", tap, ""}},
	)
}

// taps is the figures of the usual taps, each with a label that starts with some words.
func taps(benchmark, with string, tap float64) []figure {
	return []figure{
		{with + "keystroke", benchmark, "key-ms", 50, ""},
		{with + "tap a tile", benchmark, "tile-ms", tap, ""},
		{with + "Mana tab", benchmark, "mana-tab-ms", tap, ""},
		{with + "Layers tab", benchmark, "layers-tab-ms", tap, ""},
		{with + "add Blood Moon", benchmark, "add-ms", tap, ""},
		{with + "undo", benchmark, "undo-ms", tap, ""},
	}
}

// scaled is the figure of a benchmark that has the parts "usual" and "tenfold".
func scaled(label, benchmark string) figure {
	return figure{label, benchmark + "/usual", perRun, 0, benchmark + "/tenfold"}
}
