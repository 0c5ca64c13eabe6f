package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

func and(items []string) string { return series(items, "and") }
func or(items []string) string  { return series(items, "or") }

// series writes "a", "a and b" or "a, b and c".
func series(items []string, word string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + word + " " + items[last]
}

// quote puts a card's words in quotation marks, without their full stop, to stand within a sentence.
func quote(text string) string {
	return "“" + strings.TrimSuffix(strings.Join(strings.Fields(text), " "), ".") + "”"
}

// Capital starts text with a capital letter.
func Capital(text string) string { return withFirst(text, unicode.ToUpper) }

func withFirst(text string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(change(first)) + text[size:]
}

// Sentence gives text its capital and its full stop.
func Sentence(text string) string {
	if text == "" || strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return Capital(text)
	}
	return Capital(text) + "."
}

// article puts "a" or "an" before a phrase, by how it is spoken.
func article(phrase string) string {
	lower := strings.ToLower(phrase)
	starts := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(lower, p) })
	}
	if starts("a", "e", "i", "o", "u", "8", "11/", "18/") && !starts("uni", "uti") {
		return "an " + phrase
	}
	return "a " + phrase
}

// count writes "a stun counter" or "3 stun counters".
func count(n int, noun string) string {
	if n == 1 {
		return article(noun)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// pick is one form for a single thing and another for several.
func pick(n int, one, several string) string { return either(n == 1, one, several) }

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func possessive(name string) string {
	if strings.HasSuffix(name, "s") {
		return name + "'"
	}
	return name + "'s"
}

func uncapital(text string) string { return withFirst(text, unicode.ToLower) }

// clauseList joins clauses that may have an "and" of their own: "a, and b" or "a, b, and c".
func clauseList(clauses []string) string {
	last := len(clauses) - 1
	if last < 1 {
		return strings.Join(clauses, "")
	}
	return strings.Join(clauses[:last], ", ") + ", and " + clauses[last]
}

var pluralVerbs = map[string]string{
	"is": "are", "has": "have", "goes": "go", "copies": "copy", "doesn't": "don't", "can": "can", "can't": "can't",
}

// plural turns a predicate that is said of one into that of several.
func plural(predicate string) string {
	for _, adverb := range []string{"still ", "no longer "} {
		if rest, found := strings.CutPrefix(predicate, adverb); found {
			return adverb + plural(rest)
		}
	}
	verb, rest, _ := strings.Cut(predicate, " ")
	if kind, each := strings.CutPrefix(rest, "a"); verb == "is" && each && (kind[0] == ' ' || strings.HasPrefix(kind, "n ")) {
		rest = "each " + rest
	}
	rest = strings.NewReplacer("and stays", "and stay", "no longer a creature", "no longer creatures", "its ", "their ", "itself",
		"themselves").Replace(rest)
	return strings.TrimSpace(cmp.Or(pluralVerbs[verb], strings.TrimSuffix(verb, "s")) + " " + rest)
}

func unbracketed(text string) string { return strings.Trim(text, "()") }
