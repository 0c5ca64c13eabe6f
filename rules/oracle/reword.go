package oracle

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	ab "moonglass/rules/ability"
)

type rewording struct {
	ability  *ab.Ability
	old, new string
}

// Reword is a with every use of the color word or subtype old changed to new (612.2), in all its
// forms but never within a name. Old may also be "the chosen color" or "the chosen type",
// or, where new is a numeral, a numeral or "X". It returns a itself if nothing changes.
func (c *Compiler) Reword(a *ab.Ability, old, new string) *ab.Ability {
	return c.rewritten(rewording{a, old, new}, func(source passageIn) string {
		if _, isNumber := readNumber(new); isNumber {
			return replaceNumber(source, old, new)
		}
		return c.replaceWord(source, old, new)
	})
}

var signed = regexp.MustCompile(`(^|[\s/"'])[-+−][\dXY]`)

// SwapSigns is a with each plus sign changed to a minus sign and the other way round; a itself if it has none.
func (c *Compiler) SwapSigns(a *ab.Ability) *ab.Ability {
	return c.rewritten(rewording{a, "+", "-"}, func(source passageIn) string {
		return signed.ReplaceAllStringFunc(source.text, strings.NewReplacer("+", "-", "-", "+", "−", "+").Replace)
	})
}

var digitsOrLetters = regexp.MustCompile(`\d+|\pL+`)

// replaceNumber is the text of source with a number replaced, in digits and in words, but not within its name.
func replaceNumber(source passageIn, old, new string) string {
	spelled := func(numeral string) string {
		if n, ok := readNumber(numeral); ok && n < len(numberWords) {
			return numberWords[n]
		}
		return numeral
	}
	forms := map[string]string{spelled(old): spelled(new), capitalized(spelled(old)): capitalized(spelled(new))}
	forms[old] = new
	parts := []string{source.text}
	if source.name != "" {
		parts = strings.Split(source.text, source.name)
	}
	for i, part := range parts {
		parts[i] = digitsOrLetters.ReplaceAllStringFunc(part, func(word string) string { return cmp.Or(forms[word], word) })
	}
	return strings.Join(parts, source.name)
}

// rewritten compiles an ability anew from the text that edit makes of its own.
func (c *Compiler) rewritten(key rewording, edit func(passageIn) string) *ab.Ability {
	a := key.ability
	if done, known := c.reworded[key]; known {
		return done
	}
	source, known := c.sources[a]
	if !known {
		source = passageIn{a.Text, setting{name: a.Card, spell: a.Spell != nil}}
	}
	result := a
	if text := edit(source); text != source.text {
		if list := c.compile(text, source.setting); len(list) == 1 {
			result = list[0]
		} else {
			result = unreadAbility(text, source.setting)
		}
	}
	c.reworded[key] = result
	return result
}

// replaceWord is the text of source with the word replaced.
func (c *Compiler) replaceWord(source passageIn, old, new string) string {
	if strings.Contains(old, " chosen ") {
		if _, isSubtype := c.vocabulary.Subtype(new); isSubtype {
			new = pluralOf(new)
		}
		return strings.ReplaceAll(source.text, old, new)
	}
	// Quotation marks become spaces, so that the words within them are tokens like any others.
	flat := strings.NewReplacer(`"`, " ", " '", "  ").Replace(source.text)
	p := c.newParser(flat, source.setting)
	var b strings.Builder
	done := 0
	for ; p.pos < len(p.tokens); p.pos++ {
		if m := p.peek("(named <name> | name is <name> | create <name> , a | ~)"); m != nil && p.word() != "this" {
			p.pos = m.to - 1
			continue
		}
		t := p.tokens[p.pos]
		word, ok := p.inflectLike(old, new)
		if !ok {
			continue
		}
		if before := p.pos - 1; isListed("a an", p.wordAt(before)) && p.tokens[before].start >= done {
			b.WriteString(source.text[done : p.tokens[before].start+1])
			done = p.tokens[before].end
			if strings.ContainsRune("aeiou", unicode.ToLower(rune(word[0]))) {
				b.WriteString("n")
			}
		}
		b.WriteString(source.text[done:t.start])
		b.WriteString(word)
		done = t.end
	}
	return b.String() + source.text[done:]
}

// inflectLike is new in the form that old has in the next token, if that token is a form of old.
func (p *parser) inflectLike(old, new string) (string, bool) {
	word, written := p.word(), p.span(p.pos, p.pos+1)
	if _, isSubtype := p.compiler.vocabulary.Subtype(new); isSubtype {
		new = capitalized(new)
	} else {
		new = strings.ToLower(new)
	}
	lowerOld := strings.ToLower(old)
	var form string
	switch {
	case new == "":
		return "", false
	case word == lowerOld && pluralOf(capitalized(old)) == capitalized(old) && p.isUsedAsPlural():
		form = pluralOf(new)
	case word == lowerOld:
		form = new
	case word == strings.ToLower(pluralOf(capitalized(old))):
		form = pluralOf(new)
	case word == "non"+lowerOld:
		form = "non" + new
	case word == "non-"+lowerOld:
		form = "non-" + new
	case word == lowerOld+"walk", word == lowerOld+"cycling":
		form = strings.ToLower(new) + word[len(lowerOld):]
	default:
		return "", false
	}
	if written == capitalized(written) {
		form = capitalized(form)
	}
	return form, true
}

// isUsedAsPlural reports whether the next word, which is its own plural, stands for several.
func (p *parser) isUsedAsPlural() bool {
	_, modifies := p.termAt(p.wordAt(p.pos+1), p.pos+1)
	return modifies == 0 && !p.among(max(p.pos-3, 0), p.pos, "a", "an", "each", "target", "another", "enchant", "enchanted", "that")
}

// ownPlurals are the subtypes that are the same in the plural.
var ownPlurals = strings.Fields(`Aetherborn Astartes Aurochs Bison Custodes Djinn Drix Efreet Eldrazi Elk Equipment Fish Jellyfish Kavu
	Kithkin Kor Merfolk Moonfolk Myr Nephilim Plains Samurai Sheep Squid Starfish Thalakos Treefolk Vedalken Zubera`)

func pluralOf(subtype string) string {
	if slices.Contains(ownPlurals, subtype) {
		return subtype
	}
	for _, ending := range [...][2]string{{"ey", "eys"}, {"oy", "oys"}, {"Mouse", "Mice"}, {"Ox", "Oxen"}, {"lf", "lves"}, {"rf", "rves"},
		{"y", "ies"}, {"x", "xes"}, {"ch", "ches"}, {"Hero", "Heroes"}, {"s", "ses"}} {
		if stem, found := strings.CutSuffix(subtype, ending[0]); found {
			return stem + ending[1]
		}
	}
	return subtype + "s"
}
