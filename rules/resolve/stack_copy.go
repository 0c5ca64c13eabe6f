package resolve

import (
	"cmp"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
)

// copySpell puts copies of spells and abilities on the stack (707.10). One that has left it is copied as it last was.
func (r *Resolution) copySpell(c ability.CopySpell) {
	player := r.player(c.By)
	originals, count := r.originals(c.Copy.Of), r.amount(c.Count, r.Each)
	var copies []board.ID
	r.Did = false
	for _, original := range originals {
		original = cmp.Or(r.Board.Item(original.ID), original)
		if original.IsSpell() && !r.Permits(ability.BeingCopied, original.Source, 0, "can't be copied") {
			continue
		}
		var aimed []board.ID
		if c.ForEach != nil {
			aimed = r.couldTarget(original, c.ForEach)
			count = len(aimed)
		}
		for n := count; n > 0 && r.Spend(); n-- {
			item := r.copyOf(original, c.Copy, player)
			if aimed != nil {
				r.aimAllAt(item, aimed[n-1])
			}
			item.Doubts.Add(r.doubts...)
			if c.NewTargets {
				r.retarget(item, ability.ChangeTargets{}, player)
			}
			r.Push(item)
			r.nested(item.Scope, func(other *Resolution) {
				other.Item = item
				other.AnnounceTargets(item.Aims)
			})
			r.Did = true
			if item.IsSpell() {
				copies = append(copies, item.Source)
				r.Announce(nil, board.Event{Kind: ability.Copied, Subject: item.Source, Player: player, Item: item})
			}
		}
	}
	r.Refer(copies)
}

// couldTarget is those of s that would be legal for every target of a spell or ability (707.10d).
func (r *Resolution) couldTarget(item *board.StackItem, s ability.Selector) []board.ID {
	ids := slices.DeleteFunc(slices.Clone(r.Read().Select(s)), func(id board.ID) bool {
		return slices.ContainsFunc(item.Aims, func(aim board.Aim) bool { return aim.Object == id })
	})
	r.nested(item.Scope, func(other *Resolution) {
		other.Item = item
		for _, aim := range item.Aims {
			legal := choice.Pick(other.slotFor(aim, nil).legal(nil)...).Objects()
			ids = slices.DeleteFunc(ids, func(id board.ID) bool { return !slices.Contains(legal, id) })
		}
	})
	return ids
}

// aimAllAt makes id every target of a copy.
func (r *Resolution) aimAllAt(item *board.StackItem, id board.ID) {
	item.Aims = slices.Clone(item.Aims)
	r.nested(item.Scope, func(other *Resolution) {
		for i, aim := range item.Aims {
			aim.Trusted = false
			item.Aims[i] = other.slotFor(aim, nil).aimAt(choice.Option{Object: id})
		}
		other.recordAims(item)
	})
}

// uncopied is the statuses of a spell that come from its card or from its being cast, and not from a choice (707.10).
const uncopied = card.Cast | card.Commander | card.Transformed | card.Foretold | card.Escaped

// copyOf is a copy of a spell or ability with all that was chosen for it, under player's control.
func (r *Resolution) copyOf(original *board.StackItem, c ability.Copy, player board.ID) *board.StackItem {
	item := new(*original)
	item.ID, item.Copy, item.Step, item.Riders = r.Board.NextItem(), true, r.StepID, nil
	item.Scope.You, item.Scope.Resolution = player, new(*item.Scope.Resolution)
	if !item.IsSpell() {
		r.Tell(cmp.Or(item.Source, player), cite.CopyingSpells, "has its ability copied")
		return item
	}
	was := r.View().Known(original.Source)
	if r.Board.Item(original.ID) == nil {
		was = cmp.Or(r.Spell, r.lastCast(original), was)
	}
	spec := r.specOfCopy(r.Read().As(was), c, was.ID)
	id := r.Introduce(&board.Object{Label: cmp.Or(was.State.Name, was.Label), Owner: player, Token: true, Printed: spec.printed})
	o := r.Relocate(id, card.Stack)
	o.Status, o.X, o.OpenX, o.Kicks = was.Status&^uncopied, was.X, was.OpenX, was.Kicks
	o.Casting, o.Face = was.Casting.AsCopied(), spec.face
	if spec.face > 0 {
		o.Status |= card.Transformed
	}
	item.Source, item.Scope.Self, item.Scope.Announced = id, id, o.Arrived
	r.Tell(id, cite.CopyingSpells, "is a copy of the spell")
	return item
}

// lastCast is a spell as it was cast, or nil.
func (r *Resolution) lastCast(item *board.StackItem) *board.Known {
	for _, e := range slices.Backward(r.Board.Log) {
		if e.Kind == ability.SpellCast && e.Item != nil && e.Item.ID == item.ID {
			return e.Known
		}
	}
	return nil
}

// originals is what there is to copy. A spell that has just been countered is copied as it last was (707.2, 608.2h).
func (r *Resolution) originals(s ability.Selector) []*board.StackItem {
	items := r.Read().Items(s)
	if len(items) > 0 || !ability.Contains[ability.ThisWay](s) {
		return items
	}
	for _, aim := range r.Aims {
		if aim.Item != nil && r.Read().Includes(s, aim.Object) {
			items = append(items, aim.Item)
		}
	}
	return items
}
