package explain

import (
	"fmt"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/mana"
)

// The replies here are the characteristics that no effect need have changed.

// cardReply is a characteristic of something that is no permanent: of a spell as it was cast, or of a card where it is.
func (n *Narrator) cardReply(q typedQuestion, query ask.Query) (r reply) {
	named := q.ids(query.About)
	if len(named) == 0 && !query.Unnamed {
		named = q.ids(query.It)
	}
	if len(named) == 0 {
		return r
	}
	id := named[0]
	o, state := n.Now.Object(id), n.Now.State(id)
	zone, where := o.Zone, " "+n.place(o)
	cast := lastIndex(n.facts(), func(f fact) bool { return f.is(ability.SpellCast) && f.event.Subject == id && f.event.Known != nil })
	ofSpell := slices.Contains(q.Words, "stack") || slices.Contains(q.Words, "spell")
	ofZone := slices.Contains(q.Words, "graveyard") || slices.Contains(q.Words, "exile") || slices.Contains(q.Words, "hand")
	switch {
	case cast >= 0 && o.Zone != card.Stack && (ofSpell || o.Last == nil && !ofZone && !n.isPermanent(id)):
		zone, where, state = card.Stack, " on the stack", &n.facts()[cast].event.Known.State
	case n.isPermanent(id) || o.Zone == card.Gone || o.Last != nil && !ofZone:
		return r
	}
	words := ""
	switch query.Matter {
	case ask.ManaValue:
		value := state.ManaValue
		for _, symbol := range state.Cost {
			if symbol.Variable && zone == card.Stack && cast >= 0 { // 202.3e
				value += n.facts()[cast].event.Item.Scope.X
			}
		}
		words = fmt.Sprintf("has mana value %d", value)
	case ask.Colors:
		words = "is " + either(state.Colors == 0, "colorless", and(state.Colors.Words()))
	case ask.Size:
		words = either(state.HasSize(zone), "is "+article(size(&state.Characteristics)), "has no power or toughness")
	case ask.Name:
		words = either(state.Name == "", "has no name", "is named "+state.Name)
	case ask.Types, ask.Nature:
		words = "is " + article(and(lower(state.Colors.Words()))+either(state.Colors == 0, "colorless ", " ")+state.TypeLine())
	default:
		return r
	}
	r.outcomes = []outcome{outcomeOf(id, words+where, 0, replied+final, len(n.facts()))}
	r.doubts = n.Now.Doubts(id, ability.CopiableAspects)
	return r
}

// keywordsReply lists the abilities of a permanent that has a few, all of them keywords.
func (n *Narrator) keywordsReply(q typedQuestion, query ask.Query) (r reply) {
	subjects := n.subjectsOf(q, query, false)
	if len(subjects) != 1 || query.Word == "ability" {
		return r
	}
	id := subjects[0]
	if own := n.Now.State(id).Abilities; len(own) > 0 && len(own) <= 2*maxListed && len(those(own, isKeyword)) == len(own) {
		words := "has " + pick(len(own), "only ", "") + and(distinct(each(own, abilityWords)))
		r.outcomes = []outcome{outcomeOf(id, words, ability.AbilityAspect, replied+final, len(n.facts()))}
		r.passesOver = isAnyOf(subjects)
	}
	return r
}

// manaAbilitiesReply sorts the permanents that a question lists by whether they have a mana ability.
func (n *Narrator) manaAbilitiesReply(q typedQuestion) (r reply) {
	listed := q.ids(q.Named)
	if len(listed) <= maxListed {
		return r
	}
	slices.Reverse(listed)
	having := those(listed, func(id board.ID) bool {
		r.doubts.Add(n.Now.UnreadIn(id, n.Now.State(id).Abilities)...)
		return slices.ContainsFunc(n.mana.Source(id).Abilities, func(a mana.Ability) bool { return a.NotMana == mana.Reason{} })
	})
	told := outcome{subjects: listed, subject: "none of them", predicate: "has a mana ability", weight: replied + final, at: len(n.facts())}
	if len(having) > 0 {
		told.subject = either(len(having) < len(listed), "only ", "") + n.list(having)
		told.predicate = pick(len(having), "has", "have") + " a mana ability"
	}
	r.outcomes = []outcome{told}
	for _, id := range except(listed, having) {
		if predicate, reasons := n.manaAbilityReply(id); predicate != "" {
			reasons[0].text = "as for " + n.short(id) + ", " + reasons[0].text
			r.reasons = append(r.reasons, reasons...)
		}
	}
	return r
}
