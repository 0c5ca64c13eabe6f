package explain

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/cite"
)

// maxQuoted is how many words of a card a because may quote.
const maxQuoted = 32

// textReasons is the because where nothing is surprising: the words of the card that an outcome comes from.
func (n *Narrator) textReasons(o outcome) []reason {
	item := n.causeOf(o)
	if last := lastIndex(n.facts(), fact.resolves); item == nil && o.at == len(n.facts()) && o.subject != "" && last >= 0 {
		item = n.facts()[last].move.Item
	}
	if item == nil && o.aspects == ability.ManaAspect && o.at == len(n.facts()) && n.Now.IsPlayer(o.subjects[0]) {
		return n.poolReasons(o.subjects[0])
	}
	if item == nil && o.aspects == ability.ManaAspect {
		return n.addedManaReasons()
	}
	if item == nil || n.Hidden(item.Source) {
		return nil
	}
	source := cmp.Or(item.Source, item.Controller())
	words := wordsBehind(itemText(item), n.clause(o))
	level := either(isReckoned(words) || item.Trigger != nil && item.Trigger.Held.Keyword.Name != "", expected, plain)
	switch t := item.Trigger; {
	case t != nil && t.Watching != 0 && level == plain:
		text := n.spoken(source) + " has set up a trigger for " + strings.TrimPrefix(n.whenWords(*t), "at ")
		return []reason{because(plain, 0, cite.DelayedTriggers, text, source)}
	case t != nil && (level == plain || words == "") && n.whenWords(*t) != "":
		return []reason{because(plain, 0, cite.Triggering, n.triggerSubject(*t)+" triggers "+n.whenWords(*t), source)}
	case slices.ContainsFunc(n.facts(), func(f fact) bool { return f.during == item && f.cites(cite.Mutate) }):
		return []reason{because(plain, 0, cite.Mutate, "a mutating spell doesn't enter, but becomes one permanent with its target", source)}
	case words == "":
		return nil
	case t != nil && t.Held.Keyword.Name != "":
		return []reason{because(level, OwnWords, cite.Triggering, string(t.Held.Keyword.Name)+" means "+quote(words), source)}
	}
	return []reason{because(level, OwnWords, cite.Resolving, n.says(source, words), source)}
}

// says quotes a card.
func (n *Narrator) says(source board.ID, words string) string {
	name, _, _ := strings.Cut(n.spoken(source), " #")
	if rest, own := strings.CutPrefix(words, name+" deals "); own {
		return name + " " + quote("deals "+rest)
	}
	return name + " says " + quote(words)
}

// itemText is the instructions of a spell or ability, without an activated one's cost.
func itemText(item *board.StackItem) string {
	switch {
	case item.IsSpell():
		return strings.Join(each(item.Parts, func(p board.Part) string { return p.Ability.Text }), "\n")
	case item.Trigger != nil:
		return cmp.Or(item.Trigger.Triggered.Text, item.Text)
	}
	_, effect, _ := strings.Cut(cmp.Or(item.Activated.Text, item.Text), ": ")
	return effect
}

// instructionWords has the words by which a card would call for an outcome, for the words that tell of it.
var instructionWords = [][2]string{
	{"damage", "damage"}, {"draw", "draw"}, {"cop", "cop"}, {"loses the game", "the game"}, {"token", "create"}, {"life", "life"},
	{"exiled", "exile"}, {"sacrificed", "sacrifice"},
	{"discard", "discard"}, {"milled", "mill"}, {"is countered", "counter "}, {"counter", "counter"}, {"dies", "destroy"},
	{"destroyed", "destroy"}, {"dies", "damage"}, {"stays", "destroy"}, {"stays", "exile"}, {"return", "return"}, {"enters", "battlefield"},
	{"hand", "hand"}, {"library", "library"}, {"to spend", "add "}, {"tap", "tap"}, {"transform", "transform"}, {"phase", "phase"},
}

// wordsBehind is a text if it is short, and else its one sentence that calls for an outcome. It is empty if there is none.
func wordsBehind(text, clause string) string {
	fits := func(words string) bool {
		return len(strings.Fields(words)) <= maxQuoted && !strings.Contains(words, "\n")
	}
	if fits(text) && (isReckoned(text) || !strings.Contains(text, ". ")) {
		return text
	}
	sentences := sentencesOf(text)
	for _, pair := range instructionWords {
		calling := those(sentences, func(s string) bool { return strings.Contains(strings.ToLower(s), pair[1]) })
		if whole := strings.Join(calling, ". "); strings.Contains(clause, pair[0]) && len(calling) > 0 && fits(whole) {
			return either(strings.Contains(text, whole), whole, "")
		}
	}
	return either(fits(text), text, "")
}

// isReckoned reports whether some words of a card have a condition, or an amount to work out.
func isReckoned(text string) bool {
	text = " " + strings.ToLower(text)
	cues := []string{" if ", " unless ", " instead", "equal to", "for each", "where x", "that many", "that much", "as long as", " during "}
	return slices.ContainsFunc(cues, func(cue string) bool { return strings.Contains(text, cue) })
}

// quoted is what a permanent says in its only static ability of some kind. It is empty if there is not just one.
func (n *Narrator) quoted(source board.ID, such func(ability.Static) bool) string {
	if n.Hidden(source) || n.Now.IsPlayer(source) {
		return ""
	}
	var found []string
	for _, held := range slices.Concat(n.Now.State(source).Abilities, printedAbilities(n.Now.Object(source))) {
		for _, static := range held.Statics {
			if such(static) && held.Keyword.Name == "" {
				found = append(found, static.Text)
			}
		}
	}
	found = distinct(found)
	if len(found) != 1 {
		return ""
	}
	return n.says(source, found[0])
}

// divertingWords is what a card says that sends a newcomer elsewhere, given the journal's account of that. It may be empty.
func (n *Narrator) divertingWords(account string) string {
	diverts := func(s ability.Static) bool {
		return ability.Contains[ability.EnterNowhere](s) && strings.Contains(account, s.Text)
	}
	for _, o := range those(n.Now.Objects(), n.isNamed) {
		if words := n.quoted(o.ID, diverts); words != "" {
			return words
		}
	}
	return ""
}

// has reports whether a static ability has an effect of that type.
func has[E ability.Effect](s ability.Static) bool {
	_, is := s.Effect.(E)
	return is
}

// forbidding is the words by which a permanent forbids something, or empty. Among several, the cue picks one.
func (n *Narrator) forbidding(source board.ID, cue string) string {
	forbids := func(s ability.Static) bool {
		switch s.Effect.(type) {
		case ability.Forbid, ability.CantCast, ability.CantPlay, ability.CantActivate, ability.CantPay, ability.CantTarget:
			return true
		case ability.CastOnly: // a card's limit on its own casting forbids nothing else
			return !n.isPermanent(source) || !strings.Contains(s.Text, "this ")
		}
		return false
	}
	return cmp.Or(n.quoted(source, forbids), n.quoted(source, func(s ability.Static) bool {
		return forbids(s) && strings.Contains(s.Text, cue)
	}))
}
