package explain

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/mana"
)

func tapsForMana(h board.Held) bool {
	return slices.ContainsFunc(h.Activated, func(a *ability.Activated) bool { return a.Cost.Tap && a.Kind() == ability.ManaAbility })
}

// manaClause follows "it": "taps only for {R}". The hindrance is a sentence on why it can't do so now, being tapped aside.
func (n *Narrator) manaClause(id board.ID, printed *board.Characteristics, doubts *board.Doubts) (clause string, hindrance mana.Reason) {
	state := n.Now.State(id)
	had, has := texts(those(printed.Abilities, tapsForMana)), texts(those(state.Abilities, tapsForMana))
	if len(had)+len(has) == 0 && !state.Types.Has(card.Land) {
		return "", mana.Reason{}
	}
	source := n.mana.Source(id)
	doubts.Add(source.Doubts...)
	switch {
	case len(source.TapsFor) == 0 && source.Doubts.Unsure():
		return "", mana.Reason{}
	case len(source.TapsFor) == 0 && len(has) > 0:
		return "makes no mana if tapped now", mana.Reason{}
	case len(source.TapsFor) == 0:
		return "doesn't tap for mana", mana.Reason{}
	}
	clause = "taps for "
	replaced := len(except(texts(printed.Abilities), texts(state.Abilities))) > 0 && len(except(has, had)) > 0
	if len(source.TapsFor) == 1 && (replaced || len(except(had, has)) > 0) {
		clause = "taps only for "
	}
	tapping := those(source.Abilities, func(a mana.Ability) bool { return a.Taps })
	for _, a := range tapping {
		doubts.Add(a.ObstacleDoubts...)
	}
	usable, barred := n.usable(id, tapping)
	flows := flowsOf(usable)
	clause += totalsInWords(totalsOf(flows))
	if missing := except(totalsOf(flowsOf(barred)), totalsOf(flows)); len(missing) > 0 {
		text := "it can't make " + totalsInWords(missing) + " now: " + n.obstacle(barred[0].Obstacle)
		hindrance = mana.Reason{Text: text, Rule: barred[0].Obstacle.Rule}
	}
	if restricted := those(flows, isRestricted); len(restricted) > 0 {
		clause += either(len(restricted) == len(flows), " (with a spending restriction)", " (in part with a spending restriction)")
	}
	if others := modifiers(flows...); len(others) > 0 {
		clause += ", counting " + n.list(others)
	}
	if !n.Now.Object(id).Status.Has(card.Tapped) &&
		!slices.ContainsFunc(tapping, func(a mana.Ability) bool { return a.Obstacle == board.Obstacle{} }) {
		clause = "would tap" + strings.TrimPrefix(clause, "taps")
		hindrance = mana.Reason{Text: "but it can't be tapped for mana now: " + n.obstacle(tapping[0].Obstacle), Rule: tapping[0].Obstacle.Rule}
	}
	return clause, hindrance
}

// usable parts a permanent's mana abilities into those that can be activated and those that can't. If none can, all count as usable.
func (n *Narrator) usable(id board.ID, tapping []mana.Ability) (usable, barred []mana.Ability) {
	for _, a := range tapping {
		obstacle := a.Obstacle
		if n.Now.Object(id).Status.Has(card.Tapped) { // being tapped hides the ability's own restriction
			obstacle = n.Now.Restriction(board.Activatable{Source: id, Held: a.Held, Activated: a.Activated}, new(board.Doubts))
		}
		a.Obstacle = obstacle
		if obstacle == (board.Obstacle{}) {
			usable = append(usable, a)
		} else {
			barred = append(barred, a)
		}
	}
	if len(totalsOf(flowsOf(usable))) == 0 {
		return tapping, nil
	}
	return usable, barred
}

func flowsOf(abilities []mana.Ability) []mana.Flow {
	return slices.Concat(each(abilities, func(a mana.Ability) []mana.Flow { return a.Flows })...)
}

func totalsOf(flows []mana.Flow) []card.Mana {
	return except(distinct(each(flows, func(f mana.Flow) card.Mana { return f.Total })), []card.Mana{{}})
}

// locks say which effects forbid a permanent's activated abilities, other than those that tap for mana (602.5).
func (n *Narrator) locks(id board.ID, doubts *board.Doubts) []string {
	var sources []board.ID
	var locked []string
	all := 0
	for a := range n.Now.Activatables(id) {
		if !n.Now.Object(id).Functions(a.Activated.Zones) {
			continue
		}
		all++
		var unsure board.Doubts
		if obstacle := n.Now.Obstacle(a, n.Now.State(id).Controller, &unsure); obstacle.Source != board.None {
			locked = append(locked, quote(a.Held.Text))
			doubts.Add(unsure...)
			if !tapsForMana(a.Held) {
				sources = append(sources, obstacle.Source)
			}
		}
	}
	if len(sources) == 0 {
		return nil
	}
	which := "its activated " + pick(all, "ability", "abilities")
	if len(locked) < all { // no count: being tapped or summoning sick may hide a lock on the others
		which = and(distinct(locked))
	}
	return []string{which + " can't be activated, because of " + n.list(distinct(sources))}
}

// abilityClauses follow "it": what it has gained and lost, beyond its keywords and its mana.
func (n *Narrator) abilityClauses(id board.ID, printed *board.Characteristics) (clauses []string) {
	state := n.Now.State(id)
	missingFrom := func(others []board.Held) func(board.Held) bool {
		return func(h board.Held) bool { return !tapsForMana(h) && !slices.Contains(texts(others), h.Text) }
	}
	lost := those(printed.Abilities, func(h board.Held) bool {
		return !tapsForMana(h) && !slices.ContainsFunc(state.Abilities, func(now board.Held) bool {
			return now.Original == h.Original || now.Text == h.Text
		})
	})
	gained := those(those(state.Abilities, missingFrom(printed.Abilities)), func(h board.Held) bool { return !isKeyword(h) })
	reworded := func(h board.Held) bool { return h.Ability != h.Original && h.Origin == board.FromText }
	if words := distinct(each(gained, abilityWords)); len(words) > 0 && len(those(gained, reworded)) == len(gained) {
		clauses = append(clauses, "now reads "+and(words))
	} else if len(words) >= maxListed {
		clauses = append(clauses, fmt.Sprintf("has gained %d abilities", len(words)))
	} else if len(words) > 0 {
		clauses = append(clauses, "has gained "+and(words))
	}
	keptNone := !slices.ContainsFunc(state.Abilities, func(h board.Held) bool { return h.Origin == board.FromText })
	switch {
	case len(state.Abilities) == 0 && (len(printed.Abilities) > 0 || state.LostAllAbilities):
		return append(clauses, "has no abilities")
	case len(lost) == 1 && n.undone(id, lost[0]) != "":
		return append(clauses, n.undone(id, lost[0]))
	case len(lost) > 0 && keptNone && (len(lost) > 1 || !isKeyword(lost[0])):
		return append(clauses, "has lost its printed "+pick(len(printed.Abilities), "ability", "abilities"))
	case len(lost) > 1 && len(those(lost, isKeyword)) < len(lost):
		return append(clauses, fmt.Sprintf("has lost %d of its abilities", len(lost)))
	case len(lost) > 0:
		return append(clauses, "has lost "+and(each(lost, abilityWords)))
	}
	return clauses
}

// undone says what a lost ability that only hands out a subtype now fails to do: "makes no land a Swamp".
func (n *Narrator) undone(id board.ID, lost board.Held) string {
	if len(lost.Statics) != 1 || len(n.outliving(id)) > 0 {
		return ""
	}
	effect, ok := lost.Statics[0].Effect.(*ability.Continuous)
	if !ok || len(effect.Changes) != 1 {
		return ""
	}
	all, _ := effect.Affects.(ability.All)
	kind, _ := all.Filter.(ability.IsType)
	add, _ := effect.Changes[0].(ability.AddTypes)
	if kind.Types.Count() != 1 || kind.Types&card.CardTypes == 0 || add.Types != 0 || len(add.Subtypes.List) != 1 {
		return ""
	}
	return "makes no " + strings.ToLower(kind.Types.String()) + " " + article(add.Subtypes.List[0].String())
}
