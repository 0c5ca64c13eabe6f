package board

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// Findings is what some searches found. While no object changes, it spares making one again for each object that is judged.
type Findings struct {
	known          []finding
	candidateLooks int // how often a reader has asked which object a filter is about
}

type finding struct {
	Search
	anyCandidate bool // it did not ask which object the filter around it is about
	ids          []ID
	doubts       Doubts
}

func (f *finding) answers(s *Search) bool {
	return f.scope == s.scope && (f.anyCandidate || f.candidate == s.candidate) &&
		f.of.Zones == s.of.Zones && Identical(&f.of.Filter, &s.of.Filter)
}

// maxFindings is more than one effect searches for, unless it does so anew for each object.
const maxFindings = 8

// Forget must be called once an object has changed.
func (f *Findings) Forget() { f.known = f.known[:0] }

// all lists the objects that fit a description.
func (r *Reader) all(s ability.All) []ID {
	if r.Findings == nil || r.pinned != nil {
		return r.search(s)
	}
	f, asked := r.Findings, Search{s, r.Scope, r.candidate}
	for i := range f.known {
		if known := &f.known[i]; known.answers(&asked) {
			if !known.anyCandidate {
				f.candidateLooks++
			}
			if r.Reading != nil && known.candidate != r.candidate { // on another board, it might have asked
				r.noteSearch(s)
			}
			r.Doubts.Add(known.doubts...)
			return slices.Clone(known.ids)
		}
	}
	looks, earlier := f.candidateLooks, *r.Doubts
	*r.Doubts = nil
	found := finding{Search: asked, ids: r.search(s)}
	found.doubts, found.anyCandidate = *r.Doubts, f.candidateLooks == looks
	*r.Doubts = merged(earlier, *r.Doubts)
	if len(f.known) == maxFindings {
		return found.ids
	}
	f.known = append(f.known, found)
	return slices.Clone(found.ids)
}

// search judges each object in its turn. If the view's reading is recorded, one counts as read only if it mattered.
func (r *Reader) search(s ability.All) (ids []ID) {
	r.Doubts.inherit(r.Everywhere, ability.ZoneAspect)
	if zonesOf(s)&card.Battlefield != 0 {
		r.Doubts.inherit(r.Everywhere, ability.MoreObjectsAspect)
	}
	n, sieve := r.Reading, r.sieve(s)
	if n != nil {
		r.noteSearch(s)
		defer func(outer ID) { n.Judging = outer }(n.Judging)
	}
	for _, o := range r.View.Objects() {
		if o.ID == r.Newcomer || r.pinned == nil && sieve.Stops(o, r.States[o.ID]) {
			continue
		}
		if n != nil {
			n.Judging = o.ID
		}
		found := r.Includes(s, o.ID)
		if found {
			ids = append(ids, o.ID)
		}
		if n != nil && (found || r.States[o.ID].AspectDoubts != nil) {
			n.Judging = None
			n.note(o.ID, 0)
		}
	}
	return ids
}
