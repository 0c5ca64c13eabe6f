package board

import (
	"cmp"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// Select lists what s picks out. For a target not yet chosen, or a Pick, that is nothing.
func (r *Reader) Select(s ability.Selector) []ID {
	ids := r.pickOut(s)
	if r.Reading != nil {
		for _, id := range ids {
			r.Reading.note(id, 0)
		}
	}
	return ids
}

func (r *Reader) pickOut(s ability.Selector) []ID {
	switch s := s.(type) {
	case ability.Self:
		return one(r.Self)
	case ability.Grantor:
		return r.grantor()
	case ability.You, ability.YouAsCast:
		return one(r.you())
	case ability.ActivePlayer:
		return one(r.Active)
	case ability.DefendingPlayer:
		return r.defendingPlayer()
	case ability.AttackedBy:
		return r.attackedBy(s.Of)
	case ability.Neighbor:
		players, step := r.Players(), 1
		if s.Right {
			step = len(players) - 1
		}
		return r.related(cmp.Or[ability.Selector](s.Of, ability.You{}), 0, func(o *Object, _ *State) ID {
			return players[(slices.Index(players, o.ID)+step)%len(players)]
		})
	case ability.Each:
		return r.named(one(r.Each))
	case ability.Candidate:
		if r.Findings != nil {
			r.Findings.candidateLooks++
		}
		return one(r.candidate)
	case ability.That:
		return r.named(r.resolution().That)
	case ability.ThatPlayer:
		return r.named(one(r.resolution().ThatPlayer))
	case ability.ThatSource:
		return r.named(one(r.resolution().ThatSource))
	case ability.Those:
		// After an instruction that was passed over, it is rightly nothing.
		if r.Resolution == nil {
			r.unknown()
		}
		r.Doubts.Add(r.resolution().OpenThose...)
		return r.resolution().Those
	case ability.PaidFor:
		return r.paidFor(s.Keyword)
	case ability.Paid:
		return r.resolution().Paid
	case *ability.Target:
		return r.targeted(s)
	case ability.ThisWay:
		return r.subjects(s.Event)
	case ability.ExiledWith:
		return r.exiledWith()
	case ability.Devoured:
		self, _ := r.Recalling(ability.Self{}, r.Self).Look(r.Self, ability.CounterAspect) // an open choice has put its counters in doubt
		return self.Devoured
	case ability.Chosen:
		choice, _ := r.Chosen(ability.ChooseEntity)
		return choice.Who
	case ability.Partner:
		return r.related(cmp.Or[ability.Selector](s.Of, ability.Self{}), ability.StatusAspect, func(o *Object, _ *State) ID { return o.Partner })
	case ability.CardOf:
		return slices.DeleteFunc(slices.Clone(r.Select(s.Of)), func(id ID) bool { return r.objects[id].Token })
	case ability.All:
		return r.all(s)
	case ability.Players:
		return slices.DeleteFunc(r.Players(), func(id ID) bool { return !r.Passes(s.Filter, id) })
	case ability.Top:
		return r.top(s)
	case ability.Host:
		if then := r.hostThen(); s.Then && then != None {
			r.Look(r.Self, ability.AttachmentAspect)
			return one(then)
		}
		return r.related(s.Of, ability.AttachmentAspect, func(o *Object, _ *State) ID {
			static := r.Resolution == nil && r.Ability != nil && r.Ability.Triggered == nil
			if host := r.objects[o.Host]; static && o.Host != None && host.Left > o.Timestamp && host.Zone != card.Battlefield {
				return None // a new object, though the attachment has yet to fall off (400.7)
			}
			if then := r.hostThen(); o.ID == r.Self && o.Host == None && r.lastKnown(then) != nil {
				return then
			}
			return o.Host
		})
	case ability.ControllerOf:
		return r.controllers(s.Of)
	case ability.ThatSpellOrAbility:
		if about := r.resolution().ThatItem; about != nil {
			return one(about.Source)
		}
	case ability.OwnerOf:
		return r.related(s.Of, 0, func(o *Object, _ *State) ID { return o.Owner })
	case ability.Among:
		return slices.DeleteFunc(slices.Clone(r.Select(s.Of)), func(id ID) bool { return !r.Recalling(s.Of, id).Passes(s.Filter, id) })
	case ability.Union:
		var ids []ID
		for _, part := range s {
			for _, id := range r.Select(part) {
				ids = including(ids, id)
			}
		}
		return ids
	}
	r.unknown()
	return nil
}

// Includes reports whether s picks out id; a nil s picks out anything. Unlike Select, it sees a newcomer.
func (r *Reader) Includes(s ability.Selector, id ID) bool {
	switch s := s.(type) {
	case nil:
		return true
	case ability.Self:
		return id == r.Self
	case ability.You:
		return id == r.you()
	case ability.All:
		o, _ := r.Look(id, 0)
		// A doubt about its zone matters only if it would pass otherwise.
		if (o.In(zonesOf(s)) || o.zoneIsDoubted()) && !r.IsPlayer(id) && r.Passes(s.Filter, id) {
			r.Look(id, ability.ZoneAspect)
			return o.In(zonesOf(s))
		}
		return false
	case ability.Players:
		return r.IsPlayer(id) && r.Passes(s.Filter, id)
	case ability.Among:
		return r.Includes(s.Of, id) && r.Passes(s.Filter, id)
	case ability.Union:
		return slices.ContainsFunc(s, func(part ability.Selector) bool { return r.Includes(part, id) })
	}
	return slices.Contains(r.Select(s), id)
}

// First is the first of what s picks out, or None. A nil s means You.
func (r *Reader) First(s ability.Selector) ID {
	if s == nil {
		return r.you()
	}
	if ids := r.Select(s); len(ids) > 0 {
		return ids[0]
	}
	return None
}

// named is what a pronoun means. One that means nothing here, with no question open, was misread.
func (r *Reader) named(ids []ID) []ID {
	if len(ids) == 0 && !r.resolution().ReferenceDoubts.Unsure() {
		r.unknown()
	}
	return ids
}

func one(id ID) []ID {
	if id == None {
		return nil
	}
	return []ID{id}
}

func including(ids []ID, id ID) []ID {
	if id == None || slices.Contains(ids, id) {
		return ids
	}
	return append(ids, id)
}

func zonesOf(s ability.All) card.Zones { return cmp.Or(s.Zones, card.Battlefield) }

// you follows the source's controller for a static ability, and is fixed for a resolving one (109.5).
func (r *Reader) you() ID {
	if r.Resolution != nil || r.Self == None {
		return r.You
	}
	_, self := r.Look(r.Self, ability.ControlAspect)
	return self.Controller
}

func (r *Reader) targeted(t *ability.Target) []ID {
	if r.isUnshown(t) {
		r.Doubts.Add(Doubt{Kind: OpenChoice, Source: r.Self, Text: `which is the “` + t.Text + `”; say it with "on"`})
	}
	return r.resolution().Targets[t]
}

// ownedByEach is one value, since [Findings] know a search by the identity of its filter.
var ownedByEach ability.Filter = ability.OwnedBy{Players: ability.Each{}}

// top relies on each zone being in timestamp order; the bottom of a library has negative timestamps.
func (r *Reader) top(s ability.Top) []ID {
	var ids []ID
	for _, player := range r.Select(s.Players) {
		r.Look(player, ability.ZoneAspect)
		pile := r.For(player).all(ability.All{Zones: s.Zone, Filter: ownedByEach})
		pile = slices.DeleteFunc(pile, func(id ID) bool { return !r.Passes(s.Filter, id) })
		slices.SortFunc(pile, func(a, b ID) int { return cmp.Compare(r.objects[b].Timestamp, r.objects[a].Timestamp) })
		if s.Bottom {
			slices.Reverse(pile)
		}
		cut := min(len(pile), max(r.For(player).Amount(s.Count), 0))
		if 0 < cut && cut < len(pile) && r.shuffledAcross(pile, cut) {
			r.Doubts.Add(Doubt{Kind: Caution, Source: player,
				Text: "the order of the " + s.Zone.String() + " is not known, so say what is on top by moving that card there"})
		}
		ids = append(ids, pile[:cut]...)
	}
	return ids
}

// shuffledAcross reports whether a cut falls among unlike cards that were shuffled, which gave them one timestamp.
func (r *Reader) shuffledAcross(pile []ID, cut int) bool {
	above := r.objects[pile[cut-1]]
	return r.objects[pile[cut]].Timestamp == above.Timestamp && slices.ContainsFunc(pile, func(id ID) bool {
		return r.objects[id].Timestamp == above.Timestamp && r.objects[id].Label != above.Label
	})
}

func (r *Reader) related(of ability.Selector, aspects ability.Aspects, relation func(*Object, *State) ID) []ID {
	var ids []ID
	for _, id := range r.Select(of) {
		ids = including(ids, relation(r.Recalling(of, id).Look(id, aspects)))
	}
	return ids
}

func (r *Reader) subjects(pattern ability.Event) []ID {
	var ids []ID
	for _, e := range r.resolution().Events {
		if r.Matches(pattern, e) {
			ids = including(ids, e.Subject)
		}
	}
	return ids
}
