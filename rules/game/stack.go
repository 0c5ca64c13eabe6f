package game

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/resolve"
)

// ResolveTop resolves the spell or ability on top of the stack (608), and reports whether its instructions were followed.
func (g *Game) ResolveTop() (followed bool) {
	item := g.Board.Top()
	g.RenewWork()
	g.RecordTop(true)
	if item.IsSpell() {
		followed = g.resolveSpell(item)
	} else {
		followed = g.ResolveAbility(g.withCurrentNumber(item))
	}
	g.RemoveItem(item.ID)
	g.Resolver = board.Scope{}
	if g.Board.Ending { // 724.1c-d
		g.CheckStateBased()
		g.NextStep(Plan{})
	}
	return followed
}

func (g *Game) resolveSpell(item *board.StackItem) bool {
	id := item.Source
	state := g.View().State(id)
	if state.Types&card.PermanentTypes != 0 {
		return g.resolvePermanent(item)
	}
	r := g.Resume(g.asItNowReads(item))
	halfInDoubt := slices.DeleteFunc(g.View().Doubts(id, ability.NameAspect),
		func(d board.Doubt) bool { return !d.Question() || d.Source != id })
	r.Spread(ability.Unread{Aspects: ability.EveryAspect}, halfInDoubt)
	if state.Has(event.Ascend) && len(g.Controlled(r.You)) >= 10 { // 702.131a
		g.SetStatus(r.You, card.CitysBlessing, true)
	}
	arrived := g.Board.Object(id).Arrived
	resolved := r.FollowParts()
	switch o := g.Board.Object(id); {
	case o.Arrived != arrived:
	case o.Nth == 0 && o.Printed.Card != event.UnnamedCard: // it is text that the judge applies
		g.Relocate(id, card.Gone)
	case resolved:
		g.Move([]board.ID{id}, ability.Move{To: destination(o, state, resolved), Cause: ability.Resolving})
		g.followInset(r, state)
	default:
		g.Move([]board.ID{id}, ability.Move{To: destination(o, state, resolved)})
	}
	return resolved
}

// followInset does the rest of what becomes of an Adventure or Omen that has resolved (715.3d, 720.3d).
func (g *Game) followInset(r *resolve.Resolution, spell *board.State) {
	switch o := g.Board.Object(r.Self); {
	case spell.Subtypes.Has(omen) && o.Zone == card.Library:
		r.Do(ability.Shuffle{Player: ability.OwnerOf{Of: ability.Self{}}})
	case !spell.Subtypes.Has(adventure) || o.Zone != card.Exile:
	case o.Owner == r.You:
		g.Edit().Edit(o.ID).Status |= card.Adventuring
	default: // it is the spell's controller who may play it
		exiled := ability.Among{Of: ability.Self{}, Filter: ability.InZone{Zones: card.Exile}}
		may := ability.MayCast{Cards: exiled, Spells: ability.Not{Filter: ability.IsSubtype{Subtype: adventure}}, Lands: ability.And{}}
		whileExiled := ability.Duration{While: ability.Exists{Selector: exiled}}
		r.Begin(ability.Establish{Text: "after its Adventure", Effect: may, Duration: whileExiled}, nil)
	}
}

// asItNowReads is a spell with the instructions that a change of its text or abilities has left it (612.1), and the same targets.
func (g *Game) asItNowReads(item *board.StackItem) *board.StackItem {
	parts := g.partsOf(item.Source, item.Merges)
	same := func(a, b board.Part) bool { return a.Ability.Text == b.Ability.Text }
	if n := len(item.Parts); len(parts) > n && slices.EqualFunc(parts[:n], item.Parts, same) { // it has gained rebound or the like
		longer := new(*item)
		longer.Parts = slices.Concat(item.Parts, parts[n:])
		return longer
	}
	if len(parts) != len(item.Parts) || slices.EqualFunc(parts, item.Parts, same) {
		return item
	}
	reworded := new(*item)
	reworded.Parts, reworded.Aims, reworded.Modes = parts, slices.Clone(item.Aims), slices.Clone(item.Modes)
	for i, part := range parts {
		was := item.Parts[i].Body
		old, now := slices.Collect(ability.Nodes[*ability.Target](was)), slices.Collect(ability.Nodes[*ability.Target](part.Body))
		for j, aim := range reworded.Aims {
			if at := slices.Index(old, aim.Target); at >= 0 && at < len(now) {
				reworded.Aims[j].Target = now[at]
			}
		}
		modals := slices.Collect(ability.Nodes[ability.Modal](part.Body))
		for at, modal := range slices.Collect(ability.Nodes[ability.Modal](was)) {
			if j := slices.IndexFunc(item.Modes, func(c board.ChosenModes) bool { return c.Of == &modal.Modes[0] }); j >= 0 && at < len(modals) {
				reworded.Modes[j].Of = &modals[at].Modes[0]
			}
		}
	}
	return reworded
}

// destination is where an instant or sorcery goes from the stack.
func destination(o *board.Object, state *board.State, resolved bool) card.Zones {
	switch {
	case !resolved:
	case state.Subtypes.Has(adventure): // 715.3d
		return card.Exile
	case state.Subtypes.Has(omen): // 720.3d
		return card.Library
	case state.Has("paradigm"): // 702.192a
		return card.Exile
	case o.Status.Has(card.BoughtBack): // 702.27a
		return card.Hand
	}
	return card.Graveyard // 608.2n
}

// resolvePermanent puts a permanent spell onto the battlefield (608.3).
func (g *Game) resolvePermanent(item *board.StackItem) bool {
	r := g.Resume(item)
	id, spell := item.Source, g.Board.Object(item.Source)
	legal := r.CheckTargets()
	g.CastDoubt(id, ability.ZoneAspect, slices.DeleteFunc(slices.Clone(r.Item.Doubts), board.Doubt.Assumed)...)
	a := event.Arrival{ID: id, Riders: item.Riders, Stated: !item.Copy, Placed: true}
	a.Controller, a.From, a.Face, a.Disguise = r.You, spell.From, spell.Face, spell.Disguise
	a.Status, a.X, a.OpenX, a.Kicks = spell.Status, spell.X, spell.OpenX, spell.Kicks
	a.Choices, a.Exiled, a.Casting = r.Choices, r.ExiledToPay(), spell.Casting
	if spell.Printed.Whole.Doors != nil && !spell.Status.Has(card.FaceDown) {
		a.Doors[spell.Face] = true // 709.5d
	}
	switch {
	case len(item.Parts) == 0 || len(item.Parts[0].Body.Targets) == 0:
	case !legal && spell.Status.Has(card.Bestowed): // 702.103e
		a.Status &^= card.Bestowed
	case !legal && item.Merges != board.NotMerging: // 702.140b
	case !legal:
		g.Tell(id, cite.PermanentSpellTarget, "has no legal target left, so it does not resolve")
		g.Move([]board.ID{id}, ability.Move{To: card.Graveyard})
		return false
	case len(r.Item.Aims) == 0:
		possible := g.View().Read(r.Scope, new(board.Doubts)).Select(item.Parts[0].Body.Targets[0].From)
		if item.Merges != board.NotMerging {
			r.Spread(ability.Unread{Aspects: ability.CopiableAspects, Within: item.Parts[0].Body.Targets[0]}, r.ReferenceDoubts)
			g.Relocate(id, card.Gone)
			return true
		}
		a.HostOpen = true
		g.DoubtHost(id, possible, r.ReferenceDoubts)
	case item.Merges != board.NotMerging:
		g.merge(r, r.Item.Aims[0].Object, item.Merges == board.MergingOver)
		return true
	default:
		a.Host = r.Item.Aims[0].Object
	}
	g.Enter(a)
	return true
}

// merge merges a mutating creature spell with its target (702.140).
func (g *Game) merge(r *resolve.Resolution, host board.ID, over bool) {
	// 730.2e: only the card beneath is face down.
	if under := g.View().State(host).Copiable; over && g.Board.Object(host).Status.Has(card.FaceDown) {
		r.Begin(ability.Establish{Text: "Face down"}, []board.Locked{{ID: host, Changes: []ability.Change{board.CopyValues{Values: under}}}})
		g.Edit().Edit(host).Status &^= card.FaceDown
	}
	merge := board.Merge{Values: g.View().State(r.Self).Copiable, Over: over}
	g.Relocate(r.Self, card.Battlefield).PartOf = host
	o := g.Edit().Edit(host)
	o.Merged, o.Token = board.Appended(o.Merged, r.Self), o.Token && !over // 730.2d
	o.Status |= g.Board.Object(r.Self).Status & card.Commander             // 903.3c
	r.Begin(ability.Establish{Text: "Mutate"}, []board.Locked{{ID: host, Changes: []ability.Change{merge}}})
	g.Tell(r.Self, cite.Mutate, "merges with "+g.Name(host))
	g.Announce(nil, board.Event{Kind: ability.Mutates, Subject: host, Player: r.You})
}

// withCurrentNumber is the trigger of a granted keyword such as "bushido X" with the number that the keyword has by now (702.1b).
func (g *Game) withCurrentNumber(item *board.StackItem) *board.StackItem {
	t := item.Trigger
	if t == nil || t.Held.Ability == nil || t.Held.Keyword.Name == "" || t.Held.Since == 0 || len(item.Aims) > 0 {
		return item
	}
	at := slices.Index(t.Held.Triggered, t.Triggered)
	if at < 0 || g.Board.Object(t.Source).Arrived > item.Scope.Began {
		return item
	}
	sameGrant := slices.DeleteFunc(slices.Clone(g.View().State(t.Source).Abilities), func(h board.Held) bool {
		return h.Keyword.Name != t.Held.Keyword.Name || h.Since != t.Held.Since || h.Grantor != t.Held.Grantor
	})
	if len(sameGrant) != 1 || sameGrant[0].Text == t.Held.Text || at >= len(sameGrant[0].Triggered) {
		return item
	}
	now := new(*item)
	now.Parts = []board.Part{{Ability: sameGrant[0].Ability, Body: sameGrant[0].Triggered[at].Body}}
	return now
}
