package oracle

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a run of symbols such as {2}{G}, a punctuation mark, or a whole quotation.
type token struct {
	word       string // in lower case, contractions spelled out
	start, end int    // in the source
}

// The words of tokens that are not spelled as in the source.
const (
	quotation = `"`
	bullet    = "•"
)

var typography = strings.NewReplacer(
	"’", "'", "‘", "'", "“", `"`, "”", `"`, "\r", "", "\ufeff", "",
	"[+", "+", "[−", "−", "[0]", "0", "]:", ":", // loyalty costs
	" - ", " — ", "–", "—",
)

// lines splits text into lines without reminder text (207.2a), odd spacing or blank lines.
func lines(text string) []string {
	var all []string
	for line := range strings.Lines(typography.Replace(text)) {
		line = strings.Join(strings.Fields(without(line, "(", ")")), " ")
		if line != "" {
			all = append(all, line)
		}
	}
	return all
}

// without is line without whatever stands between such brackets.
func without(line, opening, closing string) string {
	var kept strings.Builder
	for {
		before, rest, opened := strings.Cut(line, opening)
		_, after, closed := strings.Cut(rest, closing)
		if !opened || !closed {
			return kept.String() + line
		}
		kept.WriteString(strings.TrimRight(before, " "))
		line = after
	}
}

// label cuts a short heading and its dash off a line: an ability word, a flavor word (207.2c-d) or a chapter.
func label(line string) (heading, rest string, ok bool) {
	heading, rest, ok = strings.Cut(line, " — ")
	if !ok {
		return "", line, false
	}
	words := strings.Fields(strings.ToLower(heading))
	instructs := func(w string) bool {
		return slices.Contains([]string{"choose", "chooses", "faces", "when", "whenever", "target", "if", "unless"}, w)
	}
	if len(words) > 7 || strings.ContainsAny(heading, `:"|`) || slices.ContainsFunc(words, instructs) {
		return "", line, false
	}
	return heading, rest, true
}

func isLabelled(line string) bool {
	_, _, ok := label(line)
	return ok
}

// lex splits source into tokens. Each line loses its labels and ends in a period or a dash.
func lex(source string) []token {
	tokens := make([]token, 0, len(source)/4+2)
	end := 0
	for line := range strings.Lines(source) {
		start := end
		end += len(line)
		if mark, _, _ := strings.Cut(line, " "); mark == bullet || mark == "+" || strings.HasPrefix(mark, "{P}") {
			tokens = append(tokens, token{bullet, start, start + len(mark)})
			line = line[min(len(mark)+1, len(line)):]
		}
		if head, row, barred := strings.Cut(line, " | "); barred && isLabelled(row) { // the label is inside a table's row
			tokens = appendTokens(tokens, source[:start+len(head)+len(" |")], start)
			line = row
		}
		for labelled := true; labelled; {
			_, line, labelled = label(line)
		}
		last := end - len(line) + len(strings.TrimSuffix(line, "\n"))
		tokens = appendTokens(tokens, source[:last], end-len(line))
		if n := len(tokens); n == 0 || tokens[n-1].word != "." && tokens[n-1].word != "—" {
			tokens = append(tokens, token{".", last, last})
		}
	}
	return tokens
}

func appendTokens(tokens []token, source string, at int) []token {
	for at < len(source) {
		r, size := utf8.DecodeRuneInString(source[at:])
		end := at + size
		switch {
		case r == ' ':
		case r == '"' || r == '\'' && strings.ContainsRune(source[end:], r): // a name may have a lone one
			tokens, end = appendQuotation(tokens, source, at)
		case r == '{':
			end = symbolsEnd(source, at)
			tokens = append(tokens, token{strings.ToLower(source[at:end]), at, end})
		case inWord(r):
			end = len(source) - len(strings.TrimLeftFunc(source[at:], inWord))
			tokens = appendWord(tokens, source, at, end)
		default:
			tokens = append(tokens, token{source[at:end], at, end})
		}
		at = end
	}
	return tokens
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("+-−/*'", r)
}

func symbolsEnd(source string, at int) int {
	for at < len(source) && source[at] == '{' {
		length := strings.IndexByte(source[at:], '}')
		if length < 0 {
			return len(source)
		}
		at += length + 1
	}
	return at
}

var contractions = [...]struct{ ending, word string }{{"'s", "'s"}, {"'re", "are"}, {"'ve", "have"}, {"'", "'s"}}

func appendWord(tokens []token, source string, start, end int) []token {
	word := strings.ReplaceAll(strings.ToLower(source[start:end]), "−", "-")
	for _, c := range contractions {
		stem, ok := strings.CutSuffix(word, c.ending)
		if !ok {
			continue
		}
		if slices.Contains([]string{"it", "he", "she", "that", "there", "who"}, stem) && c.word == "'s" {
			c.word = "is"
		}
		return append(tokens, token{stem, start, end - len(c.ending)}, token{c.word, end - len(c.ending), end})
	}
	return append(tokens, token{word, start, end})
}

// appendQuotation adds a quotation, and after it the comma or period that it shares with the sentence around it.
func appendQuotation(tokens []token, source string, start int) (_ []token, end int) {
	mark := source[start]
	closes := func(i int) bool {
		return source[i] == mark && (mark == '"' || strings.IndexByte(".,}", source[i-1]) >= 0 || i+1 == len(source))
	}
	for end = start + 1; end < len(source) && !closes(end); {
		end++
	}
	if end == len(source) {
		return append(tokens, token{"unclosed quotation", start, end}), end
	}
	last := source[end-1]
	end++
	tokens = append(tokens, token{quotation, start, end})
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(source[end:], " "))
	if last == ',' || last == '.' && unicode.IsUpper(next) {
		tokens = append(tokens, token{string(last), end, end})
	}
	return tokens, end
}

func capitalized(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(r)) + text[size:]
}
