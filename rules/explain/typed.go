package explain

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/scenario"
)

// A typedQuestion is the scenario's "question" line, with the objects that its words name.
type typedQuestion struct {
	ask.Gist
	text    string
	objects []board.ID // by the index of their name
}

func (q typedQuestion) ids(names []int) []board.ID {
	return distinct(each(names, func(i int) board.ID { return q.objects[i] }))
}

// question is the last such line, wherever it stands. It has no text if there is none.
func (n *Narrator) question() typedQuestion {
	return kept(&n.typedQuestion, func() (q typedQuestion) {
		steps := n.story.Scenario.Steps
		at := lastIndex(steps, func(s scenario.Step) bool { return s.Verb == scenario.Question })
		if at < 0 {
			return q
		}
		var names []string
		for _, o := range n.Now.Objects() {
			if !n.isNamed(o) {
				continue
			}
			for _, name := range distinct(append(each(o.Printed.Card.Faces, func(f card.Face) string { return f.Name }), o.Label)) {
				names, q.objects = append(names, name), append(q.objects, o.ID)
			}
		}
		q.text = n.Censor(steps[at].Text)
		q.Gist = ask.GistOf(q.text, names, n.story.Scenario.Players...)
		isToken := func(id board.ID) bool { return n.Now.Object(id).Token }
		gets := slices.ContainsFunc(strings.Fields(q.Asking), func(word string) bool { return word == "get" || word == "make" })
		if len(q.Queries) == 0 && gets && slices.ContainsFunc(q.ids(q.Focus), isToken) { // only the board tells that a name is a token's
			q.Queries = []ask.Query{{Matter: ask.Tokens, Leads: true}}
		}
		for _, query := range q.Queries {
			q.Words = append(q.Words, strings.Fields(reasonWords[query.Matter])...)
		}
		return q
	})
}

// isNamed reports whether an object is a card or token that the players can name.
func (n *Narrator) isNamed(o *board.Object) bool {
	return o.Printed != nil && o.Printed.Card != event.UnnamedCard && o.Label != "" && !n.typed(o.ID) && !n.Hidden(o.ID)
}

// maxLabel is how many bytes of a typed question fit on its button.
const maxLabel = 44

func (n *Narrator) typedLabel() string {
	words := n.question().Asking
	return either(words == "" || len(words) > maxLabel || len(n.question().Queries) == 0, "As asked", Capital(words))
}

// asTyped answers the scenario's own question, and says so if what it tells may not be that.
func (n *Narrator) asTyped() Answer {
	told, settled := n.replyAsTyped(n.question())
	var unread []board.ID
	for _, c := range told.Caveats {
		if c.Kind == Unread && c.Doubt.Source != board.None {
			unread = append(unread, c.Doubt.Source)
		}
	}
	switch {
	case strings.Contains(told.Text, notUnderstood):
		return told
	case !n.Refuses() && len(n.leftOut()) > 0:
		told.hedge = "A step was left out, so this may be wrong"
	case len(unread) > 0:
		told.hedge = "Some text of " + and(distinct(each(unread, n.unnumbered))) + " is not understood, so this may be wrong"
	case slices.ContainsFunc(told.Caveats, isUnusedClause) && told.Rule != n.RuleNumber(cite.Targets): // that says why
		told.hedge = "Part of a step was left out, so this may be wrong"
	case slices.ContainsFunc(told.Caveats, func(c Caveat) bool { return c.Doubt.Kind == board.AskedNumber }):
		told.hedge = "A number is missing, so this may be wrong"
	case settled:
		return told
	default:
		told.hedge = mayNotAnswer
	}
	told.Text = told.opened(told.hedge)
	return told
}

const mayNotAnswer = "This may not answer the question"

// isUnusedClause reports whether a caveat is about a payment or choice that a step gives and the game had no use for.
func isUnusedClause(c Caveat) bool {
	return c.Doubt.Kind == board.Caution && c.Doubt.Source == board.None && c.Doubt.Step != 0
}

// opened is the text of an answer with these words before it, in place of any hedge.
func (told Answer) opened(words string) string {
	return words + ": " + strings.TrimPrefix(told.Text, told.hedge+": ")
}

// replyAsTyped tells first what a question's words ask about, then whatever else of note there is room for.
// It reports whether each thing that is asked has its reply.
func (n *Narrator) replyAsTyped(q typedQuestion) (Answer, bool) {
	if n.Refuses() {
		return n.canItBeDone(), true
	}
	if told, tried := n.untriedPlay(q); tried {
		return told, true
	}
	all := those(n.withQueries(n.outcomes()), func(o outcome) bool { return o.predicate != notUnderstood }) // the opening says that
	var replies []reply
	var own []reason
	for _, query := range q.Queries {
		r := n.replyTo(q, query, all)
		if r.refusal != nil {
			return *r.refusal, !r.unsure
		}
		if query.Matter == ask.Permission && len(r.outcomes) > 0 { // it says so in other words
			all = those(all, func(o outcome) bool { return !strings.HasPrefix(o.predicate, "can ") || isAsked(o) })
		}
		if query.OfWhom && !isDoneByCreatures(query.Matter) && !slices.ContainsFunc(those(r.outcomes, isAsked), n.namesPlayer) {
			r.unsure = true
		}
		all = joined(append(those(all, r.keeps), r.outcomes...))
		replies, own = append(replies, r), append(own, r.reasons...)
	}
	settled := q.isSettledBy(replies)
	if len(all) == 0 || len(n.facts()) == 0 && !slices.ContainsFunc(all, isAsked) {
		return n.withoutReply(q), settled
	}
	if slices.ContainsFunc(all, isAsked) {
		all = those(all, func(o outcome) bool { return isAsked(o) || q.hasRoomFor(o) })
	}
	all = each(all, n.withProviso)
	n.weighByQuestion(q, all)
	told := n.tell(all, func(heaviestFirst []outcome) []reason { return n.reasonsAsked(q, heaviestFirst, own) })
	if asked := those(n.chosen(heaviestFirst(all)), isAsked); len(asked) > 0 {
		told.asked = n.sentence(asked)
	}
	for _, r := range replies {
		told.Caveats = distinct(append(n.Caveats(r.doubts), told.Caveats...))
		told.ofChoice = told.ofChoice || r.ofChoice && settled
	}
	return told, settled
}

// isDoneByCreatures reports whether a "who" may mean a creature, as in "Who dies?".
func isDoneByCreatures(matter ask.Matter) bool {
	return slices.Contains([]ask.Matter{ask.Survival, ask.Damage, ask.Attacking, ask.Blocking, ask.Counters}, matter)
}

// namesPlayer reports whether an outcome says of any player that they have a part in it.
func (n *Narrator) namesPlayer(o outcome) bool {
	return strings.HasPrefix(o.subject, "no") || slices.ContainsFunc(n.Now.Seats(), func(player board.ID) bool {
		return slices.Contains(o.subjects, player) || strings.Contains(o.predicate, " "+n.short(player))
	})
}

func isAsked(o outcome) bool { return o.weight >= replied }

// asAsked is an outcome with the weight of a reply, and its own rank among the others.
func asAsked(o outcome) outcome {
	o.weight = replied + o.weight/perSurprise
	return o
}

// hasRoomFor reports whether an outcome that was not asked about may stand beside one that was.
func (q typedQuestion) hasRoomFor(o outcome) bool {
	if o.predicate == "doesn't trigger" {
		return q.mayTurnOnTriggers()
	}
	return !o.saysNone() && o.aspects != ability.TriggerAspect && !strings.HasPrefix(o.predicate, "can ")
}

// mayTurnOnTriggers reports whether a question asks for something that a silent trigger would have brought.
func (q typedQuestion) mayTurnOnTriggers() bool {
	return slices.ContainsFunc(q.Queries, func(query ask.Query) bool {
		_, ofState := queriedFacts[query.Matter]
		return !ofState && query.Matter != ask.Survival
	})
}

// isSettledBy reports whether each clause of a question has a reply. The replies are in the order of the queries.
func (q typedQuestion) isSettledBy(replies []reply) bool {
	var settled []ask.Query
	for i, r := range replies {
		settled = append(settled, onlyIf(r.answers(), q.Queries[i])...)
	}
	leads := 0
	for i, query := range q.Queries {
		if !query.Leads {
			continue
		}
		leads++
		spokenFor := slices.ContainsFunc(settled, func(other ask.Query) bool { return speaksFor(other, query) })
		if replies[i].unsure || !replies[i].answers() && !spokenFor {
			return false
		}
	}
	return leads > 0
}

// speaksFor reports whether the reply to one query also settles a "can" or "must": what is told of countering settles "Can I counter it?".
func speaksFor(other, whether ask.Query) bool {
	switch {
	case whether.Matter == ask.Options:
		return other.Word == whether.Deed && other.Matter != ask.Survival && other.Matter != ask.Whereabouts
	case whether.Matter != ask.Permission && whether.Matter != ask.Obligation:
		return false
	case whether.Matter == ask.Obligation && (other.Matter == ask.Blocking || other.Matter == ask.Attacking):
		return true
	case whether.Deed == "tap":
		return other.Matter == ask.Mana && (whether.Plain || other.Word == "for") || other.Matter == ask.Tapping
	case slices.Contains([]string{"", "make", "get"}, whether.Deed):
		return !other.Leads && len(other.About)+len(other.It) > 0
	}
	return other.Word == whether.Deed
}

// weighByQuestion favors the outcomes that a question's names and words point to.
func (n *Narrator) weighByQuestion(q typedQuestion, all []outcome) {
	focus, named, last := q.ids(q.Focus), q.ids(q.Named), n.lastPlay()
	for i, o := range all {
		if o.predicate == "triggers" && isAsked(o) && (q.Again || slices.Contains(q.Words, "many")) { // "triggers" alone would not say how often
			all[i].predicate = "triggers once"
		}
		if o.weight < changed {
			continue
		}
		all[i].weight += either(o.at >= last && o.at < len(n.facts()), inFocus/4, 0) // the earlier steps mostly set the scene
		all[i].weight += inFocus / 2 * weight(min(q.shared(o.predicate), 2))
		if o.subject == "" || isAsked(o) {
			all[i].weight += either(o.isOf(focus), inFocus, either(o.isOf(named), inFocus/2, 0))
		}
	}
}

// withoutReply is the likeliest answer about what a question names, where none of its words says more.
func (n *Narrator) withoutReply(q typedQuestion) Answer {
	asks := except(n.Likely(), []Ask{{Topic: AsTyped}})
	if len(asks) == 0 {
		return n.whatHappens()
	}
	return n.Answer(asks[max(0, slices.IndexFunc(asks, func(a Ask) bool { return slices.Contains(q.ids(q.Focus), a.Subject) }))])
}
