package explain

import (
	"slices"

	"moonglass/rules/board"
)

// An Answer is what a judge would say to one question: the answer, one because, and one rule.
type Answer struct {
	Ask      Ask      `json:"-"`
	Question string   `json:"question"` // "What is Humility?"
	Text     string   `json:"text"`
	Because  string   `json:"because,omitempty"`
	Rule     string   `json:"rule,omitempty"`
	Remedy   string   `json:"remedy,omitempty"` // what would make a refused play legal
	Chains   []Chain  `json:"chains,omitempty"`
	Caveats  []Caveat `json:"caveats,omitempty"`

	Points   []Point    `json:"-"` // what the answer turns on, the most surprising first
	parts    []board.ID // the objects that its reasons name
	level    surprise   // of its because
	hedge    string     // the words that open its text, if that may not settle a typed question
	ofChoice bool       // it tells of a choice, and holds however that is made
	asked    string     // the part of its text that a typed question asks for
}

// Outweighs reports whether an answer has more to explain than another.
func (told Answer) Outweighs(other Answer) bool {
	return told.level > other.level || told.level == other.level && len(told.parts) > len(other.parts)
}

// TellsOfChoice reports whether an answer says who chooses or what they can, and so need not wait for the choice.
func (told Answer) TellsOfChoice() bool { return told.ofChoice }

// An Ask is a question that can be put to a narrator.
type Ask struct {
	Topic   Topic
	Subject board.ID // None for [WhatHappens]
}

// Valid reports whether the topic is a known one, with a subject just if it needs one.
func (a Ask) Valid() bool {
	if a.Subject == board.None {
		return slices.Contains([]Topic{WhatHappens, CanItBeDone, AsWritten, AsTyped, BeforeTurnEnds}, a.Topic)
	}
	return slices.Contains([]Topic{WhatItIs, WhatItTapsFor, WhatItCosts, CanItBePlayed, CanItAttack, CanItBlock}, a.Topic)
}

// A Topic is a kind of question. Links hold these words, so they stay as they are.
type Topic string

// The topics.
const (
	WhatHappens    Topic = "happens"
	CanItBeDone    Topic = "legal"
	WhatItIs       Topic = "is"
	WhatItTapsFor  Topic = "mana"
	WhatItCosts    Topic = "cost"
	CanItBePlayed  Topic = "play"
	CanItAttack    Topic = "attack"
	CanItBlock     Topic = "block"
	AsWritten      Topic = "written" // what an "expect" line asks
	AsTyped        Topic = "typed"   // what the "question" line asks
	BeforeTurnEnds Topic = "earlier" // what had happened before play went on to the next turn
)

// explained gives an answer the most surprising of its reasons, or of equals the first.
func (n *Narrator) explained(told Answer, reasons []reason) Answer {
	reasons = bySurprise(those(reasons, func(r reason) bool { return r.text != "" }))
	if len(reasons) > 0 {
		told.Because, told.Rule, told.level = Sentence(reasons[0].text), n.RuleNumber(reasons[0].rule), reasons[0].surprise
	}
	told.Points, told.parts = nil, nil
	for _, r := range reasons {
		if r.Kind != 0 && (r.surprise >= subtle || r.surprise == told.level) {
			told.Points = append(told.Points, r.Point)
		}
		if r.surprise > expected && !r.idle {
			told.parts = append(told.parts, r.Objects...)
		}
	}
	return told
}

// Answer answers a question.
func (n *Narrator) Answer(ask Ask) Answer {
	told, known := n.answers[ask]
	if !known {
		told = n.findAnswer(ask)
		told.Caveats = slices.Clip(told.Caveats)
		if n.answers == nil {
			n.answers = map[Ask]Answer{}
		}
		n.answers[ask] = told
	}
	return told
}

func (n *Narrator) findAnswer(ask Ask) (told Answer) {
	defer Recover(func(fault Caveat) { told = Answer{Ask: ask, Text: fault.Text, Caveats: []Caveat{fault}} })
	switch ask.Topic {
	case WhatHappens, BeforeTurnEnds:
		told = n.whatHappens()
	case AsTyped:
		told = n.asTyped()
	case CanItBeDone:
		told = n.canItBeDone()
	case WhatItTapsFor:
		told = n.whatItTapsFor(ask.Subject)
	case WhatItCosts:
		told = n.whatItCosts(ask.Subject)
	case CanItBePlayed:
		told = n.canItBePlayed(ask.Subject)
	case CanItAttack:
		told = n.canItAttack(ask.Subject)
	case CanItBlock:
		told = n.canItBlock(ask.Subject)
	default:
		told = n.whatItIs(ask.Subject)
	}
	told.Ask, told.Question = ask, n.Question(ask)
	if slices.ContainsFunc(told.Caveats, isOpenChoice) && told.level <= expected && !told.ofChoice {
		told.Because, told.Rule = "That may change, as a choice is still open.", ""
	}
	return told
}

// Question is a question in words.
func (n *Narrator) Question(ask Ask) string {
	name := n.short(ask.Subject)
	switch ask.Topic {
	case WhatHappens:
		return "What happens?"
	case AsTyped:
		return n.typedLabel()
	case BeforeTurnEnds:
		return "And before the turn ends?"
	case CanItBeDone:
		return "Is it legal?"
	case WhatItTapsFor:
		return "What does " + name + " tap for?"
	case WhatItCosts:
		return "What does " + name + " cost?"
	case CanItBePlayed:
		return "Can " + name + " be played?"
	case CanItAttack:
		return "Can " + name + " attack?"
	case CanItBlock:
		return "Can " + name + " block?"
	}
	return "What is " + name + "?"
}
