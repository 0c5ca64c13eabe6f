package explain

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/catalog"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/layers"
)

// The replies here read off the journal what no outcome tells.

// itemControlReply says who controls the latest spell or ability of what a query names.
func (n *Narrator) itemControlReply(q typedQuestion, query ask.Query) reply {
	about, ofSpell := q.ids(query.About), slices.Contains(query.Next, "spell")
	for _, f := range slices.Backward(n.recentFacts()) {
		if f.move == nil || f.move.Item.IsSpell() != ofSpell || len(about) > 0 && !slices.Contains(about, f.move.Item.Source) {
			continue
		}
		item := f.move.Item
		why := "an ability is controlled by the player who activated it, whatever becomes of its source"
		if item.Trigger != nil {
			why = "a trigger is controlled by whoever controlled its source as it triggered"
		}
		told := outcomeOf(item.Controller(), "controls "+n.item(item), 0, replied+final, f.index)
		usual := !ofSpell && !item.Copy && (item.Trigger == nil || item.Trigger.Watching == 0)
		return reply{outcomes: []outcome{told}, reasons: onlyIf(usual, because(puzzling, 0, cite.AbilityController, why, item.Source))}
	}
	return reply{}
}

// preventionReply says that no damage was prevented, if all of it was dealt unchanged.
func (n *Narrator) preventionReply() reply {
	hits := those(n.facts(), isOf(ability.DamageDealt))
	lessened := slices.ContainsFunc(n.facts(), func(f fact) bool {
		return f.cites(cite.ProtectionFromDamage, cite.ShieldCounters) || isOf(ability.DamageDealt)(f) && len(f.event.Changes) > 0
	})
	if len(hits) == 0 || lessened {
		return reply{}
	}
	victims := distinct(each(hits, func(f fact) board.ID { return f.event.Subject }))
	told := outcome{subjects: victims, subject: "no damage", predicate: "is prevented", weight: replied + final, at: hits[0].index}
	return reply{outcomes: []outcome{told}}
}

// playerSurvivalReply says whether a player loses the game.
func (n *Narrator) playerSurvivalReply(query ask.Query, all []outcome) reply {
	player, ofLife := n.playerCalled(query.Player), slices.Contains([]string{"survive", "die", "live", "alive", "dead"}, query.Word)
	if player == board.None || !ofLife || query.Pronoun || len(query.About)+len(query.It) > 0 || query.Unnamed {
		return reply{}
	}
	own := those(all, func(o outcome) bool {
		return slices.Contains(o.subjects, player) && (o.aspects == ability.LifeAspect || o.weight == final)
	})
	if !n.Now.Player(player).Lost {
		own = append(own, outcomeOf(player, "doesn't lose the game", 0, decisive, len(n.facts())))
	}
	return reply{outcomes: each(own, asAsked)}
}

// discardsReply says what the player of a query discards, wherever the cards then go.
func (n *Narrator) discardsReply(query ask.Query) reply {
	player := n.playerCalled(query.Player)
	discards := those(n.facts(), func(f fact) bool {
		return f.is(ability.ZoneChange) && f.event.Cause == ability.Discarding && n.Now.Object(f.event.Subject).Owner == player
	})
	if len(discards) == 0 {
		return reply{}
	}
	cards := each(discards, func(f fact) board.ID { return f.event.Subject })
	told := outcomeOf(player, "discards "+n.several(cards), 0, replied+small, discards[0].index)
	return reply{outcomes: []outcome{told}, passesOver: func(o outcome) bool { return o.isOf(cards) && o.predicate == "is discarded" }}
}

// applyingReply says whether one card that a query names has an effect on another, or on what happens.
func (n *Narrator) applyingReply(q typedQuestion, query ask.Query) reply {
	about := q.ids(query.About)
	for _, source := range about {
		for _, id := range except(about, []board.ID{source}) {
			_, entries := n.history(id)
			changes := func(c event.Change) bool { return c.Source == source }
			if slices.ContainsFunc(entries, func(e layers.Entry) bool { return e.Effect.Source == source }) ||
				slices.ContainsFunc(n.facts(), func(f fact) bool {
					return f.event != nil && (f.event.Subject == id || f.event.By.Source == id) && slices.ContainsFunc(f.event.Changes, changes)
				}) {
				told := append(n.stateOutcomes(id, nil), outcomeOf(source, "applies to "+n.spoken(id), 0, final, 0))
				return reply{outcomes: each(told, asAsked)}
			}
		}
	}
	for _, why := range n.idleReasons() {
		if why.Kind != 0 && why.Kind != Forbidden && slices.Contains(about, why.Objects[0]) {
			return reply{outcomes: []outcome{outcomeOf(why.Objects[0], "doesn't apply", 0, replied+final, 0)}, reasons: []reason{why}}
		}
	}
	return reply{}
}

// actionReply says which of the objects that a query names took its keyword action, such as a fight.
func (n *Narrator) actionReply(query ask.Query) (r reply) {
	for _, f := range those(n.recentFacts(), isOf(ability.Acted)) {
		verb := string(f.event.Keyword)
		if slices.Contains(catalog.Stems(query.Word), verb) && (f.event.Subject != board.None || query.Leads) {
			does := strings.NewReplacer("ys", "ies", "chs", "ches").Replace(verb + "s")
			r.outcomes = append(r.outcomes, outcomeOf(cmp.Or(f.event.Subject, f.event.Player), does, 0, replied+small, f.index))
		}
	}
	return r
}
