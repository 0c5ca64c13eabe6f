package board

import (
	"bytes"
	"iter"
	"slices"
	"unsafe"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// A Reading is the record of what has been read from a view. It shows which changes to the board can't alter the answers.
type Reading struct {
	Judging  ID              // the object that is being judged on its own
	Aspects  ability.Aspects // all that was looked at
	Across   ability.Aspects // what was looked at of objects other than that one
	Others   []bool          // by ID: it was read while another was being judged
	Searches []Search

	// Statuses holds the objects whose status was looked at, in hand or not. It is nil if no effect asks what is tapped.
	Statuses map[ID]bool
	// Closed says that Others and Searches may not grow.
	Closed bool
	// Incomplete says that something was read which the record does not show.
	Incomplete bool
}

// A Search is one look through all the objects for those that fit a description. Those found count as read.
type Search struct {
	of        ability.All
	scope     Scope
	candidate ID
}

// maxSearches is where checking an object against each search stops being quicker than making them again.
const maxSearches = 100

func (n *Reading) note(id ID, aspects ability.Aspects) {
	if aspects&ability.StatusAspect != 0 && n.Statuses != nil {
		n.Statuses[id] = true
	}
	n.Aspects |= aspects
	if id == n.Judging {
		return
	}
	n.Across |= aspects
	switch {
	case int(id) < len(n.Others) && n.Others[id]:
	case n.Closed:
		n.Incomplete = true
	default:
		n.Others[id] = true
	}
}

func (r *Reader) noteSearch(of ability.All) {
	n := r.Reading
	if n.Closed || len(n.Searches) == maxSearches || r.pinned != nil {
		n.Incomplete = true
		return
	}
	n.Searches = append(n.Searches, Search{of, r.Scope, r.candidate})
}

// Finds reports whether the search would find an object, or meet a doubt about it.
func (s Search) Finds(r *Reader, id ID) bool {
	r.Scope, r.candidate, *r.Doubts = s.scope, s.candidate, nil
	found := r.Includes(s.of, id) || *r.Doubts != nil
	r.candidate = None
	return found
}

// Objects is [Board.Objects], which a [Reading] can't follow.
func (r *Reader) Objects() []*Object {
	if r.Reading != nil {
		r.Reading.Incomplete = true
	}
	return r.View.Objects()
}

// In is [Board.In], which a [Reading] can't follow.
func (r *Reader) In(zones card.Zones) iter.Seq[*Object] {
	r.Objects()
	return r.View.In(zones)
}

// Identical reports whether two values are the same bit for bit, and so share their slices.
// Unlike a list of fields, it can't overlook one that is added later. It may be false for values that are merely equal.
func Identical[T any](a, b *T) bool {
	size := unsafe.Sizeof(*a)
	return bytes.Equal(unsafe.Slice((*byte)(unsafe.Pointer(a)), size), unsafe.Slice((*byte)(unsafe.Pointer(b)), size))
}

// LooksLike reports whether o differs from an earlier state of itself only in ways that a reading can't have seen.
func (o *Object) LooksLike(earlier *Object, n *Reading) bool {
	masked, aspects := *o, n.Aspects
	masked.Uses = earlier.Uses
	if n.Statuses == nil || !n.Statuses[o.ID] {
		masked.Status = o.Status&^card.Tapped | earlier.Status&card.Tapped
	}
	if aspects&ability.StatusAspect == 0 {
		const passing = card.Tapped | card.Attacking | card.Blocking | card.Blocked
		masked.Status, masked.Combat = masked.Status&^passing|earlier.Status&passing, earlier.Combat
	}
	if aspects&ability.LifeAspect == 0 {
		masked.Damage, masked.Deathtouched = earlier.Damage, earlier.Deathtouched
	}
	if aspects&ability.EnteringAspect == 0 { // see [Reader.Chosen]
		masked.Choices = earlier.Choices
	}
	masked.Sick = earlier.Sick
	return Identical(&masked, earlier)
}

// OnlyMoreDoubted reports whether o looks like an earlier state of itself but for more doubts,
// none about what was read or about these aspects.
func (o *Object) OnlyMoreDoubted(earlier *Object, n *Reading, aspects ability.Aspects) bool {
	if len(o.AspectDoubts) <= len(earlier.AspectDoubts) {
		return false
	}
	aspects |= n.Aspects
	masked := *o
	masked.AspectDoubts = earlier.AspectDoubts
	had := len(earlier.AspectDoubts)
	return slices.Equal(o.AspectDoubts[:had], earlier.AspectDoubts) && masked.LooksLike(earlier, n) &&
		!slices.ContainsFunc(o.AspectDoubts[had:], func(t AspectDoubt) bool { return t.Aspects&aspects != 0 })
}

// PlayersLookLike is [Object.LooksLike] for what the players have besides counters and designations.
func (b *Board) PlayersLookLike(earlier *Board, aspects ability.Aspects) bool {
	if &b.players[0] == &earlier.players[0] {
		return true
	}
	for i, masked := range b.players {
		was := &earlier.players[i]
		if aspects&ability.LifeAspect == 0 {
			masked.Life, masked.LifeGiven = was.Life, was.LifeGiven
		}
		if aspects&ability.ManaAspect == 0 {
			masked.Pool = was.Pool
		}
		if !Identical(&masked, was) {
			return false
		}
	}
	return true
}

// SameMoment reports whether two snapshots differ in nothing but their objects, players and clock.
func (b *Board) SameMoment(other *Board) bool {
	masked := *b
	masked.objects, masked.players, masked.Clock, masked.lastItem = other.objects, other.players, other.Clock, other.lastItem
	masked.snapshotLen, masked.frozenPlayers = other.snapshotLen, other.frozenPlayers
	return Identical(&masked, other)
}
