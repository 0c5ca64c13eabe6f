package ask

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// A need is what a spell or ability can target, judged loosely from its words. The engine has the last word.
type need struct {
	phrases   []string // none if it has no target
	several   bool
	byTrigger bool // the target is that of a permanent's "enters" trigger
}

func needOf(body *ability.Body) need {
	var n need
	for target := range ability.Nodes[*ability.Target](body) {
		text := strings.ToLower(target.Text)
		n.phrases = withNew(n.phrases, text)
		n.several = n.several || strings.Contains(text, "targets") || strings.Contains(text, "two")
	}
	n.several = n.several || len(n.phrases) > 1 && !ability.Contains[ability.Modal](body)
	return n
}

// spellNeed is what a card targets as it is cast, or else as it enters.
func (t *thing) spellNeed() need {
	for _, a := range t.abilities {
		switch {
		case a.Spell != nil && ability.Contains[*ability.Target](a.Spell):
			return needOf(a.Spell)
		case a.Spell != nil && strings.Contains(a.Text, "target spell"):
			return need{phrases: []string{"target spell"}}
		case a.Keyword.Name == "enchant":
			return need{phrases: []string{strings.ToLower(a.Text)}}
		}
	}
	for _, a := range t.abilities {
		if triggersOnEntering(a) {
			n := needOf(&a.Triggered[0].Body)
			n.byTrigger = true
			return n
		}
	}
	return need{}
}

func triggersOnEntering(a *ability.Ability) bool {
	return len(a.Triggered) == 1 && strings.HasPrefix(a.Text, "When ") && strings.Contains(a.Text, " enters")
}

func (n need) any() bool { return n.mentions("any target") || n.mentions("targets") }

func (n need) player() bool {
	return n.any() || slices.ContainsFunc([]string{"target player", "target opponent", "or player", "enchant player"}, n.mentions)
}

func (n need) spell() bool { return n.mentions(" spell") }

func (n need) ability() bool { return n.mentions(" ability") }

func (n need) mentions(words string) bool {
	return slices.ContainsFunc(n.phrases, func(phrase string) bool { return strings.Contains(phrase, words) })
}

// permanent reports whether a thing on the battlefield would do.
func (n need) permanent(t *thing) bool {
	if n.any() && t.is(card.Creature|card.Planeswalker|card.Battle) {
		return true
	}
	return !t.isSpell() && slices.ContainsFunc(n.phrases, func(phrase string) bool {
		return !strings.Contains(phrase, " card") && (!strings.HasSuffix(phrase, " spell") || strings.Contains(phrase, "permanent or")) &&
			describes(phrase, t)
	})
}

// buried reports whether a thing would do if it were in a graveyard.
func (n need) buried(t *thing) bool {
	return slices.ContainsFunc(n.phrases, func(phrase string) bool {
		kind, _, isCard := strings.Cut(phrase, " card")
		return isCard && strings.Contains(phrase, "graveyard") && (strings.HasSuffix(kind, "target") && !t.is(card.Basic) || describes(kind, t))
	})
}

// describes reports whether the words of a target name a type that a thing has, or can get.
func describes(phrase string, t *thing) bool {
	types := strings.Fields(strings.ToLower(strings.Join((t.face.Types & card.CardTypes).Words(), " ")))
	words := strings.Fields(strings.ReplaceAll(phrase, ",", ""))
	if slices.ContainsFunc(types, func(kind string) bool { return slices.Contains(words, "non"+kind) }) {
		return false
	}
	return slices.ContainsFunc(words, func(word string) bool {
		word = strings.TrimSuffix(word, "s")
		return word == "permanent" && !t.isSpell() || slices.Contains(types, word) ||
			(word == "creature" || word == "artifact") && t.animated(word) ||
			slices.ContainsFunc(t.face.Subtypes.Words(), func(subtype string) bool { return strings.EqualFold(subtype, word) })
	})
}
