package explain

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/mana"
)

// whatItTapsFor answers with the mana that a permanent can make now.
func (n *Narrator) whatItTapsFor(id board.ID) Answer {
	printed, _ := n.history(id)
	doubts := n.leftOut()
	clause, _ := n.manaClause(id, &printed, &doubts)
	clause, _, _ = strings.Cut(clause, ", counting ")
	told := Answer{Text: Sentence(n.short(id) + " " + clause), Caveats: n.Caveats(doubts)}
	switch {
	case clause == "" && doubts.Unsure():
		told.Text = "What " + n.short(id) + " taps for is not settled."
	case clause == "":
		told.Text = n.short(id) + " doesn't tap for mana."
	}
	return n.explained(told, slices.Concat(n.manaReasons(id), n.layerReasons(id), n.idleReasonsUnder(cite.ReplacingTappedMana),
		n.ownManaReasons(id)))
}

// manaWords is what a permanent taps for, to follow its name. It is empty if that is not known.
func (n *Narrator) manaWords(id board.ID) string {
	printed, _ := n.history(id)
	clause, _ := n.manaClause(id, &printed, new(board.Doubts))
	return clause
}

// ownManaReasons is where a permanent's mana comes from when nothing else has a say.
func (n *Narrator) ownManaReasons(id board.ID) []reason {
	tapping := those(n.Now.State(id).Abilities, tapsForMana)
	printed := those(tapping, func(h board.Held) bool { return h.Origin != board.FromLandType })
	switch others := n.mana.Source(id).Abilities; {
	case n.Hidden(id):
	case len(printed) > 0:
		text := n.unnumbered(id) + " says " + and(each(distinct(texts(printed)), quote))
		return onlyIf(len(strings.Fields(text)) <= maxQuoted+maxListed, because(plain, OwnWords, cite.TappingForMana, text, id))
	case len(tapping) > 0:
		return []reason{because(plain, 0, cite.BasicLandTypes, "each basic land type comes with its mana ability", id)}
	case len(others) > 0 && others[0].NotMana != (mana.Reason{}):
		return []reason{because(subtle, 0, others[0].NotMana.Rule, "that is not a mana ability, because "+others[0].NotMana.Text, id)}
	}
	return nil
}

// manaReasons is what has a say in a permanent's mana, beyond its own ability.
func (n *Narrator) manaReasons(id board.ID) (reasons []reason) {
	printed, _ := n.history(id)
	if _, hindrance := n.manaClause(id, &printed, new(board.Doubts)); hindrance.Text != "" {
		reasons = append(reasons, because(either(printed.Types.Has(card.Creature) && hindrance.Rule == cite.SummoningSickness, expected,
			subtle), 0, hindrance.Rule, strings.TrimPrefix(hindrance.Text, "but "), id))
	}
	var replacing, triggering []board.ID
	var orders [][]board.ID
	for _, a := range n.mana.Source(id).Abilities {
		if a.Taps && a.WhyNone != (mana.Reason{}) && !slices.ContainsFunc(a.Flows, func(f mana.Flow) bool { return f.Total.Total() > 0 }) {
			text := either(len(strings.Fields(a.Held.Text)) > maxQuoted || n.Hidden(id), "", n.says(id, a.Held.Text)+", and ") + a.WhyNone.Text
			reasons = append(reasons, because(subtle, either(strings.Contains(text, "could produce"), CouldProduce, 0), a.WhyNone.Rule, text, id))
		}
		for _, flow := range a.Flows {
			for _, part := range flow.Parts {
				order := each(part.Stages, func(s board.Stage[card.Mana]) board.ID { return s.Source })
				replacing, orders = append(replacing, order...), append(orders, order)
				if part.Triggered {
					triggering = append(triggering, part.Source)
				}
			}
		}
	}
	replacing, triggering = distinct(replacing), distinct(triggering)
	objects := slices.Concat(replacing, triggering, []board.ID{id})
	say := func(level surprise, kind PointKind, rule cite.Rule, text string) {
		reasons = append(reasons, because(level, kind, rule, text, objects...))
	}
	reordered := slices.ContainsFunc(orders, func(order []board.ID) bool { return len(order) > 0 && order[0] != replacing[0] })
	switch {
	case reordered:
		say(puzzling, ReplacementOrder, cite.ReplacementOrder,
			n.list(replacing)+" each change the mana, and "+n.short(n.Now.State(id).Controller)+" puts them in order")
	case len(replacing) > 0 && len(triggering) > 0:
		say(puzzling, TriggeredMana, cite.ReplacingTappedMana,
			n.list(replacing)+pick(len(replacing), " changes", " change")+" only the mana of "+n.short(id)+" itself, not what "+
				n.list(triggering)+pick(len(triggering), " adds", " add"))
	case len(replacing) > 0:
		text := n.list(replacing) + pick(len(replacing), " changes", " each change") + " the mana as it is made"
		words := pick(len(replacing), n.quoted(replacing[0], has[ability.ManaReplacement]), "")
		say(subtle, ManaReplaced, mana.ReplacementRule, cmp.Or(words, text))
	case len(triggering) > 0:
		say(notable, TriggeredMana, cite.TriggeredManaResolvesAtOnce,
			n.list(triggering)+pick(len(triggering), " adds", " add")+" mana whenever it is tapped for mana")
	}
	var through []board.ID
	for _, origin := range n.mana.CouldProduce(id).Origins {
		through = append(through, origin.Through...)
	}
	through = distinct(through)
	if len(through) > 0 {
		say(subtle, CouldProduce, cite.CouldProduce,
			"it goes by what "+n.list(through[:min(len(through), maxListed)])+" could produce, whatever that would cost")
	}
	return reasons
}

// poolReasons is why a player's mana is gone, or still there, in a later step of the turn.
func (n *Narrator) poolReasons(player board.ID) []reason {
	if n.Now.Player(player).Mana().Total() == 0 {
		return []reason{because(notable, 0, cite.ManaPool, "unspent mana is lost as each step and phase ends", player)}
	}
	for rule := range board.Rules[ability.KeepMana](n.Now.View, new(board.Doubts)) {
		if words := n.quoted(rule.Self, has[ability.KeepMana]); words != "" {
			return []reason{because(notable, 0, cite.ManaPool, words, player, rule.Self)}
		}
	}
	return nil
}

// addedManaReasons is why the permanent that was last tapped for mana made what it did.
func (n *Narrator) addedManaReasons() []reason {
	at := lastIndex(n.facts(), func(f fact) bool { return f.is(ability.ManaActivated) })
	if at < 0 || !n.isPermanent(n.facts()[at].event.Subject) {
		return nil
	}
	tapped := n.facts()[at].event
	reasons := append(those(n.manaReasons(tapped.Subject), func(r reason) bool { return r.Kind != 0 }), n.ownManaReasons(tapped.Subject)...)
	for i := range reasons {
		reasons[i].Objects = append(slices.Clip(reasons[i].Objects), tapped.Player)
	}
	return reasons
}
