package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/scenario"
)

// A reply is what settles one query of a typed question.
type reply struct {
	outcomes []outcome
	reasons  []reason
	refusal  *Answer      // in place of all else, if what is asked about could not be done
	settles  bool         // even if it has no outcome to show for it
	unsure   bool         // it is near to what is asked, but may not be that
	ofChoice bool         // it tells of a choice, and holds however that is made
	doubts   board.Doubts // on what it read besides its outcomes' subjects

	passesOver func(outcome) bool // the other outcomes that it leaves no need for; may be nil
}

// answers reports whether a reply leaves nothing of its query open.
func (r reply) answers() bool {
	return !r.unsure && (r.settles || slices.ContainsFunc(r.outcomes, isAsked))
}

func (r reply) isEmpty() bool { return len(r.outcomes) == 0 && !r.settles && r.refusal == nil }

// firstOf is the first of some replies that has anything to say.
func firstOf(replies ...func() reply) (r reply) {
	for _, find := range replies {
		r = find()
		if !r.isEmpty() {
			break
		}
	}
	return r
}

// keeps reports whether an outcome is still worth telling beside a reply.
func (r reply) keeps(o outcome) bool { return isAsked(o) || r.passesOver == nil || !r.passesOver(o) }

func everything(outcome) bool { return true }

func isAnyOf(ids []board.ID) func(outcome) bool { return func(o outcome) bool { return o.isOf(ids) } }

// tellingWords has the words by which a clause tells of a matter, with "|" between them.
var tellingWords = map[ask.Matter]string{
	ask.Triggering:  "trigger",
	ask.Survival:    " dies|survives|destroyed|sacrificed|exiled|stays on|regenerates|graveyard|returns|ceases|goes to the|loses the game",
	ask.Whereabouts: " dies|destroyed|sacrificed|exiled|stays on|graveyard|returns|ceases|goes to the|hand|library|enters|discarded|milled",
	ask.Damage:      "damage|poison|loyalty",
	ask.Life:        " life|takes ",
	ask.Drawing:     "draw",
	ask.Discarding:  "discard",
	ask.Counters:    " counter | counters|loyalty",
	ask.Resolving:   "countered|resolve|does nothing",
	ask.Copying:     "copy|copied",
	ask.Tokens:      "creates|is created",
	ask.Mana:        " to spend|makes |no mana|taps ",
	ask.Cost:        " costs | pays ",
	ask.Control:     "control|goes back to",
	ask.Abilities:   "abilit|has gained|has lost",
	ask.Tapping:     "tapped|untaps",
	ask.Attacking:   "attack|combat",
	ask.Blocking:    "block|deals no damage",
	ask.Winning:     "the game",
	ask.Attachment:  "attached|falls off",
	ask.Turns:       "additional|extra|skip|no phase|the turn ends",
}

// queriedFacts has the matters that the present state of a permanent settles.
var queriedFacts = map[ask.Matter]scenario.Fact{
	ask.Size: scenario.FactSize, ask.Types: scenario.FactType, ask.Colors: scenario.FactColors, ask.ManaValue: scenario.FactManaValue,
	ask.Keyword: scenario.FactHas, ask.Control: scenario.FactController, ask.Tapping: scenario.FactTapped,
}

// nothingDone has the words for a matter of which nothing happened: to a player, and at all.
var nothingDone = map[ask.Matter][3]string{
	ask.Damage:     {"takes no damage", "no damage", "is dealt"},
	ask.Life:       {"neither gains nor loses life", "no life", "is gained or lost"},
	ask.Drawing:    {"draws no card", "no card", "is drawn"},
	ask.Discarding: {"", "no card", "is discarded"},
	ask.Tokens:     {"creates no token", "no token", "is created"},
	ask.Winning:    {"", "nobody", "wins or loses"},
}

// replyTo settles a query with a reply that is made for its matter, or else with the outcomes that speak of it.
func (n *Narrator) replyTo(q typedQuestion, query ask.Query, all []outcome) reply {
	r := n.requirementReply(q, query)
	if r.isEmpty() {
		r = n.ownReply(q, query, all)
	}
	if !r.isEmpty() || slices.Contains(beyondOutcomes, query.Matter) {
		return r
	}
	if query.Matter == ask.Prevention {
		query.Matter, query.Word = ask.Damage, "prevent"
	}
	return n.outcomesReply(q, query, all)
}

// beyondOutcomes has the matters of which no outcome speaks.
var beyondOutcomes = []ask.Matter{
	ask.Permission, ask.Obligation, ask.Options, ask.Chooser, ask.Order, ask.Moment, ask.Assigning, ask.Applying, ask.WhoseTurn,
	ask.HandLimit, ask.ZoneCount, ask.Devotion, ask.ItemControl,
}

func (n *Narrator) ownReply(q typedQuestion, query ask.Query, all []outcome) reply {
	switch query.Matter {
	case ask.Fate:
		return n.fateReply(q, query, all)
	case ask.Permission:
		return n.permissionReply(q, query)
	case ask.Obligation:
		return n.obligationReply(q, query)
	case ask.Options:
		return either(query.Deed == "attack" || query.Deed == "block", n.fightersReply, n.optionsReply)(q, query)
	case ask.Chooser:
		return n.chooserReply(q, query)
	case ask.Order:
		return n.orderReply(q, query)
	case ask.Moment:
		return n.momentReply(q, all)
	case ask.WhoseTurn:
		return n.whoseTurnReply()
	case ask.Turns:
		return n.noPhaseReply(query)
	case ask.Assigning:
		return n.assigningReply()
	case ask.Applying:
		return n.applyingReply(q, query)
	case ask.Survival:
		return n.playerSurvivalReply(query, all)
	case ask.Whereabouts:
		return n.survivorsReply(q, query)
	case ask.Triggering:
		return n.earlierTriggerReply(q, query)
	case ask.Discarding:
		return n.discardsReply(query)
	case ask.Counters:
		return n.heldCountersReply(q, query)
	case ask.Prevention:
		return n.preventionReply()
	case ask.Action:
		return n.actionReply(query)
	case ask.ItemControl:
		return n.itemControlReply(q, query)
	case ask.HandLimit, ask.ZoneCount, ask.Devotion:
		return n.playerAmountReply(q, query)
	case ask.Abilities:
		return n.keywordsReply(q, query)
	case ask.ManaAbility:
		return n.manaAbilitiesReply(q)
	case ask.ManaValue, ask.Colors, ask.Size, ask.Name, ask.Types, ask.Nature:
		return n.cardReply(q, query)
	}
	return reply{}
}

// outcomesReply is the outcomes that speak of a query's matter. If none does, it says that nothing of the kind happened.
func (n *Narrator) outcomesReply(q typedQuestion, query ask.Query, all []outcome) (r reply) {
	if _, ofState := queriedFacts[query.Matter]; ofState || query.Matter == ask.Nature || query.Matter == ask.Abilities {
		for _, id := range n.subjectsOf(q, query, false) {
			all = append(slices.Clip(all), n.stateOutcomes(id, all)...)
		}
	}
	cues := strings.Split(tellingWords[query.Matter], "|")
	if query.Matter == ask.Action {
		cues = []string{query.Word[:min(len(query.Word), len("phas"))]}
	}
	fitting := those(all, func(o outcome) bool {
		said := o.predicate
		if query.Matter != ask.Keyword {
			said, _, _ = strings.Cut(said, "“") // an ability that it quotes has not happened
		}
		clause := " " + either(o.subject == "", "", strings.ToLower(o.subject)+" ") + said + " "
		if query.Matter == ask.Nature {
			return o.at == len(n.facts()) && o.aspects&(ability.CopiableAspects|ability.ManaAspect) != 0
		}
		if fact, ofState := queriedFacts[query.Matter]; ofState && cues[0] == "" {
			return query.Matter != ask.ManaValue && o.aspects&queriedAspects[fact] != 0 &&
				(query.Matter != ask.Keyword || strings.Contains(clause, query.Word) || strings.Contains(clause, "no abilities"))
		}
		return cues[0] != "" && slices.ContainsFunc(cues, func(cue string) bool { return strings.Contains(clause, cue) })
	})
	subjects := n.subjectsOf(q, query, len(fitting) > 0)
	if !query.Leads && query.Matter == ask.Whereabouts { // a zone may be named in passing
		meant := len(query.About)+len(query.It) > 0 || query.Unnamed
		subjects = those(subjects, func(id board.ID) bool { return meant && (!n.isPermanent(id) || n.Now.Object(id).Last != nil) })
	}
	say := func(o outcome) { r.outcomes = append(r.outcomes, asAsked(o)) }
	for _, o := range fitting {
		if len(subjects) == 0 || n.Now.IsPlayer(cmp.Or(o.subjects...)) || o.isOf(subjects) || o.saysNone() {
			say(o)
		} else if o.weight >= changed && o.at < len(n.facts()) {
			o.weight = small + o.weight/perSurprise
			r.outcomes = append(r.outcomes, o)
		}
	}
	isTold := func(id board.ID) bool {
		return slices.ContainsFunc(fitting, func(o outcome) bool { return slices.Contains(o.subjects, id) })
	}
	for _, id := range subjects {
		// Where something is told of one subject, the others are mostly there to say how it came about.
		told := isTold(id) || slices.ContainsFunc(subjects, isTold) && n.unnumbered(id) != n.unnumbered(subjects[0])
		predicate, reasons := n.objectReply(id, query, told)
		r.reasons = append(r.reasons, reasons...)
		if predicate != "" {
			say(outcomeOf(id, predicate, 0, small, n.replyPlace(id, query)))
		}
	}
	if query.Matter == ask.Cost {
		r.reasons = append(r.reasons, n.costReasonsFor(fitting)...)
	}
	if query.Matter == ask.Drawing && len(fitting) == 0 {
		r.outcomes = append(r.outcomes, each(n.turnDraws(), asAsked)...)
	}
	words, known := nothingDone[query.Matter]
	player := n.playerCalled(query.Player)
	if query.Matter == ask.Life && slices.ContainsFunc(q.Words, func(word string) bool { return word == "total" }) {
		for _, id := range those(n.Now.Seats(), func(id board.ID) bool { return id == player || player == board.None }) {
			total := outcomeOf(id, fmt.Sprintf("is at %d life", n.Now.Player(id).Life), ability.LifeAspect, 0, len(n.facts()))
			total.gloss = true
			if !n.Now.Player(id).LifeGiven || !n.happened(ask.Life, id) {
				say(total)
			}
		}
		return r
	}
	vague := slices.Contains([]string{"prevent", "hit", "trample", "tramples", "drain"}, query.Word) ||
		query.Word == "take" && player == board.None || query.Matter == ask.Tokens && slices.Contains(q.Words, "copy")
	switch spoken := slices.ContainsFunc(fitting, func(o outcome) bool { return slices.Contains(o.subjects, player) }); {
	case !known || vague || slices.ContainsFunc(fitting, func(o outcome) bool { return o.subject == words[1] }):
	case len(n.facts()) == 0 || len(n.undecided()) > 0 || len(n.Now.Stack) > 0 || n.happened(query.Matter, player):
	case len(r.outcomes) == 0 && !n.happened(query.Matter, board.None):
		say(outcome{subject: words[1], predicate: words[2], at: len(n.facts()) - 1})
	case player != board.None && words[0] != "" && !spoken && query.Matter != ask.Tokens &&
		(query.Matter != ask.Damage || slices.Contains(q.Words, "take")):
		say(outcomeOf(player, words[0], 0, 0, len(n.facts())-1))
	}
	return r
}

// happened reports whether the journal has an event of a matter for a player, or with None for anyone.
func (n *Narrator) happened(matter ask.Matter, player board.ID) bool {
	return slices.ContainsFunc(n.facts(), func(f fact) bool {
		if f.event == nil || player != board.None && !slices.Contains(concerns(f), player) {
			return false
		}
		return map[ask.Matter]bool{
			ask.Damage: f.is(ability.DamageDealt), ask.Life: f.is(ability.LifeGained) || f.is(ability.LifeLost), ask.Drawing: f.draws(),
			ask.Discarding: f.event.Cause == ability.Discarding, ask.Tokens: f.entersAsToken() &&
				f.hadAnEffect(), ask.Winning: f.is(ability.LosesGame),
		}[matter]
	})
}

// playerCalled is the player of that name, or None.
func (n *Narrator) playerCalled(name string) board.ID {
	if id, err := n.game.Find(scenario.Ref{Player: name}); name != "" && err == nil {
		return id
	}
	return board.None
}

// replyPlace is where in the facts a reply belongs: with the object's trigger or the damage to it, or else at the end.
func (n *Narrator) replyPlace(id board.ID, query ask.Query) int {
	hit := slices.IndexFunc(n.facts(), func(f fact) bool { return f.is(ability.DamageDealt) && f.event.Subject == id })
	if hit >= 0 && query.Matter == ask.Damage {
		return hit
	}
	if query.Word == "battlefield" && !n.isPermanent(id) && n.entryPlace(id) >= 0 && slices.Contains(n.question().Words, "enter") {
		return n.entryPlace(id)
	}
	at := slices.IndexFunc(n.facts(), func(f fact) bool { return f.move != nil && f.move.Item.Source == id })
	return either(at >= 0 && (query.Matter == ask.Triggering || query.Matter == ask.Cost), at, len(n.facts()))
}
