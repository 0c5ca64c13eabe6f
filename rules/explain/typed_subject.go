package explain

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

// subjectsOf is the objects that a query is about: those that its clause names, or else those that "it" or "my creature" may be.
func (n *Narrator) subjectsOf(q typedQuestion, query ask.Query, told bool) []board.ID {
	suiting := func(ids []board.ID) []board.ID {
		return those(ids, func(id board.ID) bool {
			return n.suits(id, query.Matter) && (!query.OfToken || len(query.About) > 0 || n.Now.Object(id).Token)
		})
	}
	alike := func(ids []board.ID) []board.ID {
		return those(ids, func(id board.ID) bool { return n.unnumbered(id) == n.unnumbered(ids[0]) })
	}
	if about := suiting(q.ids(query.About)); len(about) > 0 && !query.Unnamed {
		return about[:min(len(about), maxListed)]
	}
	if named := suiting(q.ids(q.Named)); query.Several && len(named) > 1 {
		return named[:min(len(named), maxListed)]
	}
	_, ofState := queriedFacts[query.Matter]
	ofState = ofState || query.Matter == ask.Mana || query.Matter == ask.Sickness
	if it := suiting(q.ids(query.It)); len(it) > 0 && !query.Unnamed && ofState {
		if others := except(it, alike(it)); query.Matter == ask.ManaValue && len(others) > 0 && len(n.changes(others[0])) > 0 {
			return []board.ID{others[0], it[0]} // a copy is likelier to be asked about than its original
		}
		return alike(it)[:min(len(alike(it)), maxListed)]
	}
	if len(query.About) > 0 && len(query.It) == 0 && !query.Unnamed && query.Matter != ask.Survival {
		return nil // it is about what it names, and nothing can be said of that
	}
	var unnamed []board.ID
	for _, o := range slices.Backward(n.Now.Objects()) {
		if n.isNamed(o) && !slices.Contains(q.ids(q.Named), o.ID) {
			unnamed = append(unnamed, o.ID)
		}
	}
	ids := suiting(slices.Concat(q.ids(query.About), q.ids(q.Named), unnamed))
	if query.Unnamed {
		ids = distinct(slices.Concat(suiting(unnamed), ids))
	}
	if once := those(ids, func(id board.ID) bool { return n.Now.Object(id).Last != nil }); query.Unnamed && query.Matter == ask.Whereabouts {
		ids = either(len(once) > 0 && !slices.Contains(q.Words, "spell"), once, ids)
	}
	vague := query.Matter == ask.Cost || slices.Contains([]string{"keep", "sacrifice", "sac", "hand", "battlefield"}, query.Word)
	if told && (!query.Unnamed || vague) && query.Matter != ask.Triggering || len(ids) == 0 {
		return nil
	}
	ids = distinct(ids)
	if len(alike(ids)) > 1 {
		return alike(ids)[:min(len(alike(ids)), maxListed)]
	}
	return ids[:min(len(ids), either(query.Matter == ask.Triggering, 2, 1))]
}

// suits reports whether a matter can be asked of an object.
func (n *Narrator) suits(id board.ID, matter ask.Matter) bool {
	o, state := n.Now.Object(id), n.Now.State(id)
	fighter := n.isPermanent(id) && state.Types.Has(card.Creature)
	switch matter {
	case ask.Triggering:
		held := slices.Concat(state.Abilities, printedAbilities(o))
		if o.Last != nil {
			held = append(held, o.Last.State.Abilities...)
		}
		return len(n.triggersOf(id)) > 0 || slices.ContainsFunc(held, func(h board.Held) bool { return len(h.Triggered) > 0 })
	case ask.Survival:
		q := n.question()
		meant := state.Types.Has(card.Creature) || o.Last != nil || !slices.Contains(q.Words, "die") || slices.Contains(q.ids(q.Focus), id)
		return (n.isPermanent(id) || o.Last != nil) && !state.Types.Has(card.Basic) && meant
	case ask.Whereabouts:
		q := n.question()
		return o.Last != nil || either(n.isPermanent(id), slices.Contains(q.ids(q.Focus), id), o.From != 0)
	case ask.Damage:
		return fighter || slices.ContainsFunc(n.facts(), func(f fact) bool {
			return f.is(ability.DamageDealt) && (f.event.Source == id || f.event.Subject == id)
		})
	case ask.Counters:
		return fighter || n.isPermanent(id) && len(o.Counters) > 0
	case ask.Resolving, ask.Cost:
		return slices.ContainsFunc(n.facts(), func(f fact) bool { return f.is(ability.SpellCast) && f.event.Subject == id })
	case ask.Mana:
		return n.isPermanent(id) && (state.Types.Has(card.Land) || slices.ContainsFunc(printedAbilities(o), tapsForMana))
	case ask.Size, ask.Keyword, ask.Attacking, ask.Blocking, ask.Sickness:
		return fighter
	case ask.Targeting:
		return n.lastItemOf(id) != nil
	case ask.Attachment:
		return n.isPermanent(id) && (state.Subtypes.Has(card.Aura) || state.Subtypes.Has(card.Equipment))
	case ask.Pairing:
		return fighter
	case ask.ManaAbility:
		return n.isPermanent(id) && len(n.mana.Source(id).Abilities) > 0
	case ask.Copying:
		return n.isPermanent(id) && strings.Contains(strings.Join(texts(printedAbilities(o)), " "), "enter as a copy")
	case ask.Types, ask.Colors, ask.Name, ask.Control:
		q := n.question()
		return n.isPermanent(id) && (len(n.changes(id)) > 0 || fighter || slices.Contains(q.ids(q.Focus), id))
	case ask.Ownership:
		return o.Zone != card.Gone && (o.Token || n.isPermanent(id))
	case ask.ManaValue, ask.Tapping, ask.Nature, ask.Abilities:
		return n.isPermanent(id)
	}
	return false
}
