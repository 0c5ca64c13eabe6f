package ask

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"moonglass/rules/catalog"
)

// A word is a word or number of a question.
type word struct {
	key        string // as in a name's key; a signed number or a size stays as typed: "+2", "3/3"
	start, end int    // in the text
	capital    bool
	before     rune // the strongest punctuation since the last word: '.' for any that ends a sentence, ',', '-', '(' or none
	asking     bool // its sentence is a question
	aside      bool // it stands in parentheses
	possessive bool
	bracket    int    // which pair of brackets it stands in, from 1
	card       *Found // that it names or helps to name
	person     string // the player whom it names, if it is somebody's name
	continues  bool   // the word before it is of the same mention
}

func split(text string) []word {
	var words []word
	before, brackets, inside, aside, sentence := '.', 0, false, false, 0
	for at := 0; at < len(text); {
		if length := wordLength(text[at:], before == 0 && at > 0 && text[at-1] != ' '); length > 0 {
			w := newWord(text, at, at+length)
			w.before, w.aside = before, aside
			if inside {
				w.bracket = brackets
			}
			if w.key != "" {
				words, before = append(words, w), 0
			}
			at += length
			continue
		}
		switch mark := text[at]; {
		case strings.HasPrefix(text[at:], "(s)"): // "color(s)" opens no aside
			at += len("(s")
		case mark == '[' && !inside:
			brackets, inside = brackets+1, true
		case mark == ']':
			inside = false
		case inside:
		case mark == '(' || mark == ')':
			aside = mark == '(' && strings.Contains(text[at:], ")")
			before = max(before, '(')
		case strings.IndexByte(".?!\n", mark) >= 0:
			for ; sentence < len(words); sentence++ {
				words[sentence].asking = mark == '?'
			}
			before = '.'
		case strings.IndexByte(",;:", mark) >= 0 && before != '.':
			before = ','
		case mark == '-' && before == 0:
			before = '-'
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		at += size
	}
	for i := sentence; i < len(words); i++ { // people leave off the last question mark
		words[i].asking = true
	}
	return words
}

// wordLength is the length of the word that text starts with, or 0. A sign that is joined to the last word is a hyphen.
func wordLength(text string, joined bool) int {
	text = text[:min(len(text), 100)]
	if rest := strings.TrimLeft(text, "+-−"); !joined && len(text)-len(rest) <= len("−") && rest != "" && unicode.IsDigit(rune(rest[0])) {
		number := strings.TrimRight(text[:len(text)-len(strings.TrimLeft(text, "+-−/0123456789"))], "+-−/")
		if strings.ContainsAny(number, "+-−/") {
			return len(text) - len(strings.TrimPrefix(text[len(number):], "s"))
		}
	}
	length := 0
	for at, r := range text {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r):
			length = at + len(string(r))
		case (r == '\'' || r == '’') && length == at && at > 0:
		default:
			return length
		}
	}
	return length
}

func newWord(text string, start, end int) word {
	typed := text[start:end]
	w := word{key: catalog.Key(typed), start: start, end: end, capital: unicode.IsUpper([]rune(typed)[0])}
	w.possessive = strings.HasSuffix(typed, "'s") || strings.HasSuffix(typed, "’s")
	if strings.ContainsAny(typed, "+-−/") {
		w.key = strings.TrimSuffix(strings.ReplaceAll(typed, "−", "-"), "s")
	}
	return w
}

// stressed reports whether a word has a capital that its place in the sentence doesn't explain.
func (w word) stressed() bool { return w.capital && w.before != '.' && !pronounI.has(w.key) }

// number reads digits, or a small number in words.
func (w word) number() (int, bool) {
	if n := slices.Index(numberWords, w.key); n >= 0 {
		return n, true
	}
	n, err := strconv.Atoi(w.key)
	return n, err == nil && unicode.IsDigit(rune(w.key[0])) && n < 1000
}

// size reports whether the word is a power and toughness, such as "3/3".
func (w word) size() bool {
	power, toughness, found := strings.Cut(w.key, "/")
	return found && len(w.key) <= len("99/99") && power != "" && toughness != "" && strings.Trim(power+toughness, "0123456789") == ""
}

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")

// A wordSet is some words with a space on each side of each.
type wordSet string

func setOf(words string) wordSet {
	return wordSet(" " + strings.Join(strings.Fields(words), " ") + " ")
}

func (s wordSet) has(key string) bool { return key != "" && strings.Contains(string(s), " "+key+" ") }

// hasForm reports whether the set has the word or one of its stems.
func (s wordSet) hasForm(key string) bool { return slices.ContainsFunc(catalog.Stems(key), s.has) }

var pronounI = setOf("i im ive id ill")

//go:embed everyday.txt
var everydayText string

//go:embed terms.txt
var termsText string

var everydayWords, gameTerms = wordList(everydayText), wordList(termsText)

// wordList makes a test for the words of a file and their inflections.
func wordList(text string) func(key string) bool {
	listed := sync.OnceValue(func() map[string]bool {
		words := map[string]bool{}
		for line := range entries(text) {
			for key := range strings.FieldsSeq(line) {
				words[key] = true
			}
		}
		return words
	})
	return func(key string) bool {
		return slices.ContainsFunc(catalog.Stems(key), func(stem string) bool { return listed()[stem] })
	}
}

// common reports whether people write this word without meaning a card.
func common(key string) bool {
	return len(key) < 2 || everydayWords(key) || gameTerms(key) || strings.Trim(key, "+-/0123456789") == ""
}

func without(list []string, unwanted string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(item string) bool { return item == unwanted })
}
