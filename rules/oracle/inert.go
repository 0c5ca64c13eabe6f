package oracle

import ab "moonglass/rules/ability"

// The stops of the parts that pass over words. They keep a phrase from swallowing one that matters.
const (
	// <aside> is the rest of a clause.
	asideStops = `. , " • — : target then instead`
	// <words> is a stretch without a verb that could change the board.
	wordStops = asideStops + " get gets gain gains lose loses has have become becomes is are isn't add adds put puts" +
		" create creates draw draws discard discards destroy exile exiles sacrifice sacrifices return returns enter enters" +
		" deal deals tap untap untaps doesn't don't mill mills remove prevented suspected activate activated if unless when whenever"
	// <terms> is the rest of a sentence about costs or permission.
	termStops = `. " • — then instead enters gains gain becomes`
)

func inert(m *match) ab.Inert { return ab.Inert{Text: m.text()} }

// inertPredicates bear only on building a deck, which is outside the product.
var inertPredicates = table[ab.Inert]{{"can be your commander", inert}}

// inertSentences can change nothing that the product shows, as static abilities or as instructions.
var inertSentences = table[ab.Inert]{
	{"<player> may look at <aside> any time", inert},
	{"<player> plays? with <words> revealed", inert},
	{"play with <words> revealed", inert},
	{"if ~ is in your opening hand [<words>] [are not the starting player] , you may begin the game with <aside> [. if you do , exile a " +
		"card from your hand]", inert},
	{"a deck can have <terms>", inert},
	{"remove ~ from your deck before playing if you are not playing for ante", inert},
	{"<player> may look at (cards exiled with ~ | it | that card | those cards) [for as long as (it remains | they remain) exiled]", inert},
	{"this ability doesn't affect its color identity", inert},                           // package layers reads this as it prints the card
	{"you (control | gain control of) <player-target> during <words> next turn", inert}, // the judge makes every choice
	{"<player> (reveals? each card (you | they) draws? | may look at <kind>)", func(m *match) ab.Inert {
		m.require(m.static)
		return inert(m)
	}},
}

// inertInstructions are instructions that can change nothing that the product shows.
var inertInstructions = table[ab.Inert]{
	{"looks? at <someone's> hand", inert},
	{"reveals? your|their hand", inert},
}
