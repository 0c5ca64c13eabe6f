package oracle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

var numberWords = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen
	fourteen fifteen sixteen seventeen eighteen nineteen twenty`)

var tensWords = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

// readNumber reads an unsigned number in digits or words.
func readNumber(word string) (int, bool) {
	if i := slices.Index(numberWords, word); i >= 0 {
		return i, true
	}
	if i := slices.Index(tensWords, word); i >= 0 {
		return 20 + 10*i, true
	}
	if tens, units, joined := strings.Cut(word, "-"); joined && slices.Contains(tensWords, tens) {
		n := slices.Index(numberWords[:10], units)
		return 20 + 10*slices.Index(tensWords, tens) + n, n > 0
	}
	if word == "" || word[0] < '0' || word[0] > '9' {
		return 0, false
	}
	n, err := strconv.ParseUint(word, 10, 20)
	return int(n), err == nil
}

// value reads a number or a variable. One that the text defines is never negative (107.1b).
func (p *parser) value(word string) (ab.Amount, bool) {
	if word == "x" || word == "y" {
		p.refusals++
	}
	switch {
	case word == "x" && p.x == nil:
		return ab.X{}, true
	case word == "x":
		return ab.Floor{Of: p.x}, len(p.x) > 0
	case word == "y":
		return ab.Floor{Of: p.y}, len(p.y) > 0
	}
	n, ok := readNumber(word)
	return ab.Number(n), ok
}

func number(p *parser, next func(meaning) bool) bool {
	if p.word() == "one" && p.wordAt(p.pos+1) == "hundred" {
		return p.take(2, ab.Number(100), next)
	}
	n, ok := p.value(p.word())
	return ok && p.take(1, n, next)
}

// A size is a power and a toughness, or a change to them.
type size struct{ power, toughness ab.Amount }

// sizeWord is the part for "2/2" or, if signed, for "+1/-1".
func sizeWord(signed bool) reading {
	return func(p *parser, next func(meaning) bool) bool {
		half := func(word string) (ab.Amount, bool) {
			digits := strings.TrimLeft(word, "+-")
			n, ok := p.value(digits)
			if strings.HasPrefix(word, "-") {
				n = minus(n)
			}
			if floor, defined := n.(ab.Floor); defined && !signed {
				n = floor.Of // a size may be set below zero (107.1b)
			}
			return n, ok && signed == (len(word) == len(digits)+1)
		}
		left, right, found := strings.Cut(p.word(), "/")
		if !found {
			return false
		}
		power, okPower := half(left)
		toughness, okToughness := half(right)
		return okPower && okToughness && p.take(1, size{power, toughness}, next)
	}
}

func readSymbols(word string) (card.Cost, bool) {
	if !strings.HasPrefix(word, "{") {
		return nil, false
	}
	cost, err := card.ParseCost(word)
	return cost, err == nil
}

// plurals pairs the endings of plurals with those of their singulars, rarest first.
var plurals = [...][2]string{
	{"mice", "mouse"}, {"oxen", "ox"}, {"children", "child"}, {"cyclopes", "cyclops"}, {"lves", "lf"}, {"rves", "rf"},
	{"ies", "y"}, {"xes", "x"}, {"ches", "ch"}, {"roes", "ro"}, {"ses", "s"}, {"i", "us"}, {"s", ""},
}

// inflected looks up a word that may be plural.
func inflected[T any](word string, lookUp func(string) (T, bool)) (value T, plural, ok bool) {
	if value, ok = lookUp(word); ok {
		return value, false, true
	}
	for _, ending := range plurals {
		if stem, found := strings.CutSuffix(word, ending[0]); found {
			if value, ok = lookUp(stem + ending[1]); ok {
				return value, true, true
			}
		}
	}
	return value, false, false
}

// subtypeAt reads a subtype that starts with word and may go on into the token after at: "Urza's", "Time Lord".
func (p *parser) subtypeAt(word string, at int) (subtype card.Subtype, length int, plural bool) {
	lookUp := p.compiler.vocabulary.Subtype
	switch after := p.wordAt(at + 1); after {
	case "'s":
		if subtype, ok := lookUp(word + after); ok {
			return subtype, 2, false
		}
	case "lord", "lords":
		if subtype, plural, ok := inflected(word+" "+after, lookUp); ok {
			return subtype, 2, plural
		}
	}
	if subtype, plural, ok := inflected(word, lookUp); ok {
		return subtype, 1, plural
	}
	return subtype, 0, false
}

func subtypeWord(p *parser, next func(meaning) bool) bool {
	subtype, length, _ := p.subtypeAt(p.word(), p.pos)
	return length > 0 && p.take(length, subtype, next)
}

// counterKind reads the word or two before "counter" (122.1).
func counterKind(p *parser, next func(meaning) bool) bool {
	n, kind := 1, p.word()
	if p.wordAt(p.pos+1) == "strike" {
		n, kind = 2, kind+" strike"
	}
	_, isNumber := p.value(kind)
	if isNumber || isListed("a an the all no any each that those more additional another other many of or and , . with", kind) {
		return false
	}
	return isListed("counter counters", p.wordAt(p.pos+n)) && p.take(n, card.Counter(kind), next)
}

// A properName is the name of a card or token.
type properName string

// cardName reads capitalized words and the small words between them, longest first.
func cardName(p *parser, next func(meaning) bool) bool {
	capital := func(i int) bool {
		r, _ := utf8.DecodeRuneInString(p.span(i, i+1))
		return unicode.IsUpper(r)
	}
	end := p.pos
	alone := isListed("a an", p.wordAt(p.pos-3)) // "an artifact named" has one name, so an "and" may be part of it
	for capital(end) || end > p.pos && isListed(", 's of the to from in", p.wordAt(end)) || alone && p.wordAt(end) == "and" {
		end++
	}
	for ; end > p.pos; end-- {
		if capital(end-1) && !capital(end) && p.take(end-p.pos, properName(p.span(p.pos, end)), next) {
			return true
		}
	}
	return false
}

// A wording is words that the grammar passes over.
type wording string

// wordsUntil is the part that is any run of words without a stop, shortest first.
func wordsUntil(stops string) reading {
	return func(p *parser, next func(meaning) bool) bool {
		for end := p.pos; end < len(p.tokens) && !isListed(stops, p.wordAt(end)); end++ {
			if p.take(end+1-p.pos, wording(p.span(p.pos, end+1)), next) {
				return true
			}
		}
		return false
	}
}

// isListed reports whether word is one of the space-separated words of list.
func isListed(list, word string) bool {
	for listed := range strings.SplitSeq(list, " ") {
		if listed == word {
			return true
		}
	}
	return false
}
