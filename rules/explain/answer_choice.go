package explain

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/script"
)

// Outcomes says what comes of each of some answers to a question, with only as much as tells them apart.
// Each answer has the games that it can lead to. The words are empty if all come to the same.
func Outcomes(answers [][]*Narrator) []string {
	all := slices.Concat(answers...)
	apart := map[*Narrator][]string{}
	for i, own := range differing(all) {
		apart[all[i]] = each(own, all[i].clause)
	}
	words := each(answers, func(games []*Narrator) string {
		return Capital(alternatives(each(games, func(n *Narrator) string { return strings.Join(apart[n], ", ") })))
	})
	if len(distinct(words)) == 1 {
		return make([]string, len(answers))
	}
	return each(words, func(text string) string { return either(text == "", "None of that", text) })
}

// differing is, for each game, the outcomes that not all of them share.
func differing(games []*Narrator) (apart [][]outcome) {
	told := each(games, (*Narrator).telltale)
	var clauses [][]string
	for i, n := range games {
		clauses = append(clauses, each(told[i], n.clause))
	}
	for i, n := range games {
		own := those(told[i], func(o outcome) bool {
			clause := n.clause(o)
			return slices.ContainsFunc(clauses, func(other []string) bool { return !slices.Contains(other, clause) })
		})
		apart = append(apart, own[:min(len(own), 2)])
	}
	return apart
}

// telltale is the outcomes by which one game is worth telling from another, the heaviest first.
func (n *Narrator) telltale() []outcome {
	return heaviestFirst(those(n.outcomes(), func(o outcome) bool {
		// The size of a permanent goes without saying beside its counters.
		counted := slices.ContainsFunc(n.outcomes(), func(other outcome) bool {
			return slices.Equal(other.subjects, o.subjects) && other.aspects&ability.CounterAspect != 0
		})
		idle := o.predicate == "triggers" && o.weight == changed || o.predicate == triggersInVain
		return o.weight >= changed && !o.gloss && !idle && !(counted && o.at == len(n.facts()))
	}))
}

// together is one or two outcomes as a clause that names no subject twice.
func (n *Narrator) together(told []outcome) string {
	clauses := each(told, n.clause)
	if len(told) == 2 && n.subjectWords(told[0]) == n.subjectWords(told[1]) {
		clauses[1] = told[1].agreeing()
	}
	return and(clauses)
}

// alternatives joins texts with "or", and says once the words that they start and end with: "B takes 8 or 10 damage".
func alternatives(texts []string) string {
	texts = distinct(texts)
	if joined, ok := sharedFrame(texts); ok {
		return joined
	}
	return strings.Join(texts, ", or ")
}

// sharedFrame is alternatives for texts that differ in a single word.
func sharedFrame(texts []string) (string, bool) {
	words := each(texts, strings.Fields)
	if len(texts) < 2 || slices.ContainsFunc(words, func(w []string) bool { return len(w) != len(words[0]) }) {
		return "", false
	}
	frame, gaps := slices.Clone(words[0]), 0
	for i := range frame {
		if column := distinct(each(words, func(w []string) string { return w[i] })); len(column) > 1 {
			slices.SortFunc(column, func(a, b string) int { return 2*(len(a)-len(b)) + strings.Compare(a, b) })
			frame[i], gaps = or(column), gaps+1
		}
	}
	return strings.Join(frame, " "), gaps == 1
}

// AnswerPending is the answer to "What happens?" where a choice is open and its outcomes can't be told.
func (n *Narrator) AnswerPending(q script.Question) Answer {
	told := n.Answer(Ask{Topic: WhatHappens})
	told.Because, told.Rule = "", ""
	if q.Asks == choice.Legend {
		told.Because = "A player can't keep two legendary permanents with the same name."
		told.Rule = n.RuleNumber(cite.LegendRule)
	} else if !slices.ContainsFunc(n.outcomes(), func(o outcome) bool { return o.weight >= changed }) {
		told.Because = "Nothing more can be said until then."
	} else {
		told.Because = "Until then: " + told.Text
	}
	told.Text = n.short(q.Player) + " has to choose: " + uncapital(n.shortened(n.Censor(q.Text)))
	return told
}

// AnswerWhatever answers the typed question despite an open choice, if what it asks for is the same in each game that can follow.
func (n *Narrator) AnswerWhatever(q script.Question, games []*Narrator) (Answer, bool) {
	answers := each(games, func(game *Narrator) Answer { return game.Answer(Ask{Topic: AsTyped}) })
	first := answers[0]
	differs := func(other Answer) bool {
		return other.asked != first.asked || other.hedge != "" || Unsure(other.Caveats)
	}
	if first.asked == "" || slices.ContainsFunc(answers, differs) {
		return Answer{}, false
	}
	told := Answer{Text: first.asked, Because: first.Because, Rule: first.Rule, Caveats: n.ownCaveats(first.Caveats)}
	if slices.ContainsFunc(answers, func(other Answer) bool { return other.Because != first.Because }) {
		told.Because, told.Rule = "That is so whatever "+n.short(q.Player)+" chooses.", ""
	}
	return told, true
}

// askedIn is what the typed question asks for in each game, as a clause. It is nil unless each has a reply.
func askedIn(games []*Narrator) []string {
	answers := each(games, func(game *Narrator) Answer { return game.Answer(Ask{Topic: AsTyped}) })
	if slices.ContainsFunc(answers, func(told Answer) bool { return told.asked == "" || told.hedge != "" }) {
		return nil
	}
	return distinct(each(answers, func(told Answer) string { return strings.TrimSuffix(told.asked, ".") }))
}

// AnswerOpen is the answer to "What happens?" or the typed question, where that hangs on a choice. games is all that it can lead to.
// It is false if the choice makes no difference to what would be told.
func (n *Narrator) AnswerOpen(ask Ask, q script.Question, games []*Narrator) (Answer, bool) {
	told := n.Answer(Ask{Topic: WhatHappens})
	var apart []string
	for i, own := range differing(games) {
		apart = distinct(append(apart, games[i].together(own)))
	}
	if ask.Topic == AsTyped {
		asked := askedIn(games)
		if _, alike := sharedFrame(asked); alike {
			apart = asked
		}
	}
	if len(apart) < 2 {
		return told, false
	}
	chooser := n.short(q.Player)
	if joined, ok := sharedFrame(apart); ok && strings.HasPrefix(joined, chooser+" ") && !strings.HasPrefix(joined, chooser+" or ") {
		told.Text = Sentence(joined + ", and chooses which")
	} else if ok {
		told.Text = Sentence(joined + ", as " + chooser + " chooses")
	} else if some := except(apart, []string{""}); len(some) < len(apart) {
		told.Text = Sentence("it is up to " + chooser + " whether " + strings.Join(some, ", or "))
	} else {
		told.Text = Sentence(chooser + " chooses: " + strings.Join(apart, ", or "))
	}
	told.Chains, told.Caveats = nil, nil
	if told.level <= expected {
		told.Because, told.Rule = "The steps don't say what "+chooser+" chooses.", ""
	}
	for _, game := range games {
		answer := game.Answer(Ask{Topic: WhatHappens})
		told.Caveats = distinct(append(told.Caveats, answer.Caveats...))
		if len(answer.Chains) > 0 && len(told.Chains) < maxChains {
			chain := answer.Chains[len(answer.Chains)-1]
			if !slices.ContainsFunc(told.Chains, func(other Chain) bool { return other[len(other)-1] == chain[len(chain)-1] }) {
				told.Chains = append(told.Chains, chain)
			}
		}
	}
	sources := distinct(each(q.Options, func(o script.Option) board.ID { return o.Object }))
	switch q.Asks {
	case choice.ReplacementOrder:
		text := n.several(sources) + " " + either(len(sources) == 2, "both", "all") + " change it, and the player affected puts them in order"
		return n.explained(told, []reason{because(puzzling, ReplacementOrder, cite.ReplacementOrder, text, sources...)}), true
	case choice.Legend:
		const text = "a player can't keep two legendary permanents with the same name"
		return n.explained(told, []reason{because(puzzling, LegendRule, cite.LegendRule, text, sources...)}), true
	case choice.TriggerOrder:
		return n.explained(told, []reason{because(puzzling, 0, cite.TriggerOrder,
			chooser+" controls the triggers, and so puts them in order", sources...)}), true
	}
	return told, true
}
