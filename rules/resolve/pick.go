package resolve

import (
	"cmp"
	"fmt"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/event"
)

// pick is the objects or players that an instruction acts on, with any choice made. It leaves out
// an object that has become a new one since the ability knew it (400.7). They become [ability.Those].
func (r *Resolution) pick(s ability.Selector) []board.ID {
	ids, open := r.pickWithDoubts(s)
	r.doubts.Add(open...)
	switch s.(type) {
	case ability.Self, ability.Host, ability.That, *ability.Target, ability.You, ability.Each, ability.Grantor, ability.CardOf:
	default:
		if len(ids) == 0 || !r.Board.IsPlayer(ids[0]) {
			r.Refer(ids)
		}
	}
	r.Did = len(ids) > 0
	return ids
}

func (r *Resolution) pickWithDoubts(s ability.Selector) ([]board.ID, board.Doubts) {
	switch s := s.(type) {
	case nil:
		return []board.ID{r.You}, nil
	case ability.Pick:
		ids, open := r.ChoosePick(s)
		r.noteDevoured(ids)
		return ids, open
	case ability.Union:
		var ids []board.ID
		var open board.Doubts
		for _, part := range s {
			more, doubts := r.pickWithDoubts(part)
			ids = append(ids, slices.DeleteFunc(more, func(id board.ID) bool { return slices.Contains(ids, id) })...)
			open.Add(doubts...)
		}
		return ids, open
	case ability.Host:
		if !s.Then && !r.isNewObject(r.Self) { // else it is the host that it last had
			return r.Read().Select(s), nil
		}
	}

	return r.present(r.Read(), s), nil
}

// present is what s picks out, less any object that it names and that has become a new one since (400.7).
// A description takes whatever fits it now, and later words may refer to that.
func (r *Resolution) present(reader *board.Reader, s ability.Selector) []board.ID {
	if r.HasLost(s) {
		return nil
	}
	ids := slices.Clone(reader.Select(s))
	if !board.Particular(s) {
		r.described = slices.Concat(r.described, slices.DeleteFunc(slices.Clone(ids), func(id board.ID) bool { return !r.isNewObject(id) }))
		return ids
	}
	namesEarlier := ability.Contains[ability.Self](s) || ability.Contains[ability.That](s) || ability.Contains[ability.ThatSource](s)
	return slices.DeleteFunc(ids, func(id board.ID) bool {
		return r.isNewObject(id) && (namesEarlier || !slices.Contains(r.described, id))
	})
}

// noteDevoured keeps what a permanent's own ability sacrifices as it enters (702.82b).
func (r *Resolution) noteDevoured(ids []board.ID) {
	if r.Newcomer == nil || r.Newcomer.ID != r.Self {
		return
	}
	for move := range ability.Nodes[ability.Move](r.Ability.Statics) {
		if move.Cause == ability.Sacrificing {
			self := r.Edit().Edit(r.Self)
			self.Devoured = board.Appended(self.Devoured, ids...)
			return
		}
	}
}

// bounds is how many of some candidates are to be picked.
func (r *Resolution) bounds(count ability.Amount, upTo bool, candidates int) (least, most int) {
	if count == nil {
		return 0, candidates
	}
	most = max(r.Read().Amount(count), 0)
	if upTo {
		return 0, most
	}
	return most, most
}

// ChoosePick has a player choose objects as a spell or ability resolves (608.2d).
func (r *Resolution) ChoosePick(p ability.Pick) ([]board.ID, board.Doubts) {
	var doubts, open board.Doubts
	reader := r.View().Read(r.Scope, &doubts)
	candidates := r.present(reader, p.From)
	if p.Search {
		candidates = r.search(p, candidates)
	}
	least, most := r.bounds(p.Count, p.UpTo, len(candidates))
	var picked []board.ID
	free := func(id board.ID) bool {
		return slices.Contains(candidates, id) && !slices.Contains(picked, id) && reader.Jointly(p.Joint, board.Appended(picked, id))
	}
	stated := false
	for len(picked) < most && (len(picked) == 0 || len(picked) < least) {
		rest := slices.DeleteFunc(slices.Clone(candidates), func(id board.ID) bool { return !free(id) })
		if len(rest) == 0 {
			break
		}
		q := r.pickQuestion(p, rest, max(least-len(picked), 0), most-len(picked))
		if q.Need == choice.Forced && !reader.Jointly(p.Joint, slices.Concat(picked, choice.Pick(q.Usual...).Objects())) {
			q.Need, q.Usual = choice.Required, nil
		}
		var answer choice.Answer
		answer, open = r.Ask(q)
		for _, id := range answer.Objects() {
			if !free(id) && !doubts.Unsure() {
				r.Forbid(cite.ChoicesOnResolution, id, "can't be among the “"+p.Text+"”")
			}
			picked = append(picked, id)
		}
		if answer.Missing || len(answer.Picked) == 0 {
			break
		}
		stated = true
	}
	if stated && reader.FallShort(p.Joint, picked) && !doubts.Unsure() {
		r.Forbid(cite.ChoicesOnResolution, picked[0], "is not enough for “"+p.Text+"”")
	}
	if stated && len(picked) >= least && ability.Contains[ability.Confirmed](p.From) { // naming them confirms them
		doubts = slices.DeleteFunc(doubts, func(d board.Doubt) bool { return d.Kind == board.AskedFact })
	}
	r.doubts.Add(doubts...)
	return picked, open
}

func (r *Resolution) pickQuestion(p ability.Pick, rest []board.ID, least, most int) choice.Question {
	q := choice.Question{
		Kind: choice.Objects, Player: r.player(p.By), Source: r.Self, Options: r.Options(rest), Min: least, Max: most,
		Text: fmt.Sprintf("Which is chosen for “%s”?", cmp.Or(p.Text, r.Ability.Text)), Reserved: r.targetsToCome(), Random: p.Random,
	}
	if r.paying {
		q.Kind = choice.Payment
	}
	named := func(id board.ID) bool {
		return r.Board.IsPlayer(id) || r.Board.Object(id).Printed.Card != event.UnnamedCard
	}
	from, _ := p.From.(ability.All)
	switch {
	case least >= len(rest), least > 0 && !slices.ContainsFunc(rest, named):
		q.Need, q.Usual = choice.Forced, q.Options[:min(least, len(rest))]
	case from.Zones&card.Library != 0 && len(rest) == 1: // to find nothing is to decline a free "may" (701.23b)
		q.Need, q.Usual, q.Default = choice.Defaulted, q.Options, r.Name(rest[0])
	}
	return q
}
