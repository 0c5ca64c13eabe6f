package board

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// Recalling is a reader that sees id by last known information, if s refers to it and it has left (608.2h).
func (r *Reader) Recalling(s ability.Selector, id ID) *Reader {
	o := r.objects[id]
	if r.Resolution != nil && r.Spell != nil && r.Spell.ID == id && o.Zone != card.Stack && refers(s) {
		return r.As(r.Spell)
	}
	if among, ok := s.(ability.Among); ok {
		return r.Recalling(among.Of, id)
	}
	if _, asCard := s.(ability.CardOf); asCard && o.Zone == card.Battlefield { // whatever the permanent copies, the card is as printed
		state := *r.States[id]
		state.Cost, state.ManaValue = o.Printed.Whole.Cost, o.Printed.Whole.ManaValue
		return r.As(&Known{Object: o, State: state})
	}
	if s == (ability.Devoured{}) {
		return r.As(o.Last)
	}
	if spell := r.targetSpell(s, id); spell != nil {
		then := r.As(spell)
		then.recalling = true
		return then
	}
	if last := r.lastKnown(id); last != nil && refers(s) {
		then := r.As(last)
		then.recalling = true
		return then
	}
	return r
}

// RecallingAll is the view in which the permanents that s refers to are as they last were, if they have left (608.2h).
func (r *Reader) RecallingAll(s ability.Selector) *View {
	v := r.View
	if r.Resolution == nil || !refers(s) {
		return v
	}
	for _, id := range r.Select(s) {
		if last := r.lastKnown(id); last != nil {
			v = new(*v)
			v.States, v.gathered = slices.Clone(v.States), nil
			v.States[id] = &last.State
		}
	}
	return v
}

// targetSpell is a spell that s targets as it was when the resolution began, if it has left the stack since.
func (r *Reader) targetSpell(s ability.Selector, id ID) *Known {
	if _, targeted := s.(*ability.Target); !targeted || r.Resolution == nil || r.objects[id].Zone == card.Stack {
		return nil
	}
	for _, spell := range r.Spells {
		if spell.ID == id {
			return spell
		}
	}
	return nil
}

// isUnshown reports whether s is a target spell that the scenario leaves out.
func (r *Reader) isUnshown(s ability.Selector) bool {
	t, targeted := s.(*ability.Target)
	return targeted && r.Resolution != nil && slices.ContainsFunc(r.Aims, func(aim Aim) bool {
		return aim.Target == t && aim.Object == None && aim.Item == nil
	})
}

// hasComeBack reports whether a permanent has left and come back since the spell or ability began, and so is another (400.7).
func (r *Reader) hasComeBack(id ID) bool {
	return (r.pinned == nil || r.pinned.ID != id) && r.objects[id].Zone == card.Battlefield && r.lastKnown(id) != nil
}

// isIn tests where an object is now, which last known information does not tell. One that has come back is another (400.7).
func (r *Reader) isIn(zones card.Zones, id ID) bool {
	if o := r.object(id, ability.ZoneAspect); !r.recalling || r.pinned == nil || r.pinned.ID != id {
		return o.Zone&zones != 0
	}
	return r.objects[id].Zone&zones&^card.Battlefield != 0
}

// lastKnown is a permanent as it was when it left the battlefield or phased out, if it has since the spell or ability began; otherwise nil.
func (r *Reader) lastKnown(id ID) *Known {
	o := r.objects[id]
	if r.Resolution != nil && o.Phased != nil && o.Phased.At >= r.Began { // it is treated as though it does not exist (702.26b)
		return o.Phased.Known
	}
	if r.Resolution == nil || o.Last == nil || o.Left < r.Began {
		return nil
	}
	returned := slices.ContainsFunc(r.Events, func(e Event) bool {
		return e.Kind == ability.ZoneChange && e.Subject == id && e.To == card.Battlefield
	})
	if returned && o.Zone == card.Battlefield { // the resolution knows what it has put there itself (400.7)
		return nil
	}
	last := o.Last
	for !returned && last.Arrived > r.Sees && last.Last != nil && last.Left >= r.Began { // skip the new objects that it became since
		last = last.Last
	}
	return last
}

// Particular reports whether s means certain objects, whether as they last were or as the cards that they are now.
func Particular(s ability.Selector) bool {
	_, asCard := s.(ability.CardOf)
	return asCard || refers(s)
}

// refers reports whether s names particular objects, as against describing what is there now.
func refers(s ability.Selector) bool {
	switch s := s.(type) {
	case ability.All, ability.Players, ability.Top, ability.ExiledWith, ability.Candidate, ability.CardOf:
		return false
	case ability.Among:
		return refers(s.Of)
	case ability.Union:
		return !slices.ContainsFunc(s, func(part ability.Selector) bool { return !refers(part) })
	}
	return true
}

// inGraveyard is a card as it was in a graveyard, if it has left to pay the cost or this resolution has hidden it (608.2h); or nil.
func (r *Reader) inGraveyard(s ability.Selector, id ID) *Known {
	if r.Resolution == nil || !refers(s) {
		return nil
	}
	for _, e := range slices.Backward(r.Events) {
		if e.Kind == ability.ZoneChange && e.Subject == id && e.From == card.Graveyard && e.To == r.objects[id].Zone {
			return e.Known
		}
	}
	return nil
}

// asCast is the spell that a cast trigger is about as it was on the stack, if it has left.
func (r *Reader) asCast(id ID) *Known {
	if r.Resolution == nil || r.Ability == nil || !slices.Contains(r.That, id) {
		return nil
	}
	spell := r.ThatItem // the card may have been cast again since, as another spell (400.7)
	if r.objects[id].Zone == card.Stack && (spell == nil || r.Item(spell.ID) != nil) {
		return nil
	}
	for pattern := range ability.Nodes[ability.Event](r.Ability.Triggered) {
		for _, e := range slices.Backward(r.Log) {
			if pattern.Kind == ability.SpellCast && e.Kind == ability.SpellCast && e.Subject == id &&
				(spell == nil || e.Item == nil || e.Item.ID == spell.ID) {
				return e.Known
			}
		}
	}
	return nil
}

// attachments is what was attached to a permanent when it last left the battlefield, each as it was then.
func (r *Reader) attachments(host ID) (all []*Known) {
	for _, e := range slices.Backward(r.Log) {
		if e.Kind == ability.ZoneChange && e.Subject == host && e.From == card.Battlefield {
			break
		}
		if e.Kind != ability.BecomesUnattached || e.Subject != host {
			continue
		}
		if o := r.objects[e.Source]; o.Zone == card.Battlefield {
			all = append(all, r.Known(o.ID))
		} else if o.Last != nil {
			all = append(all, o.Last)
		}
	}
	return all
}

// bears also looks back for a permanent that is being read as it last was.
func (r *Reader) bears(id ID, f ability.Filter) bool {
	r.Doubts.inherit(r.Everywhere, ability.AttachmentAspect|ability.ZoneAspect)
	for _, o := range r.View.Objects() {
		if o.Host != id && !o.MayBeAttached() && r.pinned == nil {
			continue
		}
		if r.object(o.ID, ability.AttachmentAspect).Host == id && o.In(card.Battlefield) && r.Passes(f, o.ID) {
			return true
		}
	}
	return r.pinned != nil && r.pinned.ID == id && r.objects[id].Zone != card.Battlefield &&
		slices.ContainsFunc(r.attachments(id), func(k *Known) bool { return r.As(k).Passes(f, k.ID) })
}

func (r *Reader) isAttached(id ID, f ability.AttachedTo) bool {
	if host := r.object(id, ability.AttachmentAspect).Host; host != None && r.Includes(f.Hosts, host) {
		return true
	}
	return f.Formerly && slices.ContainsFunc(r.Select(f.Hosts), func(host ID) bool {
		return r.lastKnown(host) != nil && slices.ContainsFunc(r.attachments(host), func(k *Known) bool { return k.ID == id })
	})
}

// fallenOff counts the attachments that s would describe, had their host not left.
func (r *Reader) fallenOff(s ability.Selector) (count int) {
	if _, sweeps := s.(ability.All); !sweeps || r.Resolution == nil {
		return 0
	}
	for f := range ability.Nodes[ability.AttachedTo](s) {
		if !refers(f.Hosts) {
			continue
		}
		for _, host := range r.Select(f.Hosts) {
			for _, k := range r.attachments(host) {
				was := *k.Object
				was.Host = host
				if r.lastKnown(host) != nil && !r.Includes(s, k.ID) && r.As(&Known{Object: &was, State: k.State}).Includes(s, k.ID) {
					count++
				}
			}
		}
	}
	return count
}

// departed goes by the latest step that took an object off the battlefield this turn, and asks if none did.
func (r *Reader) departed(id ID, f ability.Departed) bool {
	for _, e := range slices.Backward(r.Log) {
		if e.Kind == ability.ZoneChange && e.Subject == id && e.From == card.Battlefield {
			return within(f.To, e.To) && (f.Cause == 0 || f.Cause == e.Cause)
		}
	}
	return r.confirmed(id, f.Text)
}

func (r *Reader) hostThen() ID {
	if r.Resolution == nil {
		return None
	}
	return r.HostThen
}

// departedPlayers counts those who have left the game and whom s describes by what happened this turn (800.4i).
func (r *Reader) departedPlayers(s ability.Selector) (count int) {
	for player := ID(1); r.IsPlayer(player); player++ {
		if r.Player(player).Left && ability.Contains[ability.Tally](s) && r.Includes(s, player) {
			count++
		}
	}
	return count
}
