package resolve

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

// top is the top cards of a player's library, the uppermost first.
func (r *Resolution) top(player board.ID, count int) []board.ID {
	return r.Read().For(player).Select(ability.Top{Zone: card.Library, Players: ability.Each{}, Count: ability.Number(count)})
}

func (r *Resolution) draw(d ability.Draw) {
	_, fixed := d.Amount.(ability.Number)
	givesAmount := !fixed && !ability.Contains[ability.ThatMuch](d) && (!r.hasAmount || !r.triggered)
	for _, player := range r.pick(d.Players) {
		n := r.amount(d.Amount, r.inTurn(d.Players, player))
		r.recordEvents(r.DrawCards(player, n, &r.doubts))
		if givesAmount {
			r.ThatMuch, r.hasAmount = n, true
		}
	}
	r.Did = true
}

func (r *Resolution) reveal(ids []board.ID) {
	for _, id := range ids {
		r.recordEvents([]board.Event{{Kind: ability.Revealed, Subject: id, Player: r.You}})
	}
	r.Refer(ids)
	r.ReferenceDoubts.Add(r.doubts...)
}

func (r *Resolution) dig(d ability.Dig) {
	var seen, found []board.ID
	wanted := r.amount(d.Count, r.Each)
	for _, player := range r.Read().Select(d.Player) {
		for _, id := range r.top(player, board.MaxNumber) {
			if a := (ability.Measure{Stat: d.Total, Of: ability.Each{}}); d.Total != 0 && len(seen) > 0 {
				wanted -= r.Read().For(seen[len(seen)-1]).Amount(a)
			}
			if wanted <= 0 || d.Total == 0 && len(found) == wanted {
				break
			}
			seen = append(seen, id)
			if r.Read().Passes(d.Until, id) {
				found = append(found, id)
			}
		}
	}
	for _, player := range r.Read().Select(d.Player) { // where it stopped may hang on a shuffle
		if len(found) < wanted && d.Total == 0 && r.Board.Player(player).HasUnnamed() {
			r.doubts.Add(board.Doubt{Kind: board.Caution, Source: player, Text: "no card that the scenario names in the library ends the search"})
		}
		r.top(player, len(seen)-1)
		r.top(player, len(seen))
	}
	r.reveal(seen)
	if d.Exile {
		countsThem := !r.hasAmount || !r.triggered
		for at := range seen { // each is exiled on its own, which "one or more" can tell
			r.send(seen[at:at+1], ability.Move{To: card.Exile})
		}
		if countsThem {
			r.ThatMuch, r.hasAmount = len(seen), true
		}
	}
	r.Refer(found)
	r.Did = true
}

func (r *Resolution) shuffle(players []board.ID) {
	r.forgetOrder(players)
	for _, player := range slices.Compact(slices.Sorted(slices.Values(players))) {
		r.Acted(ability.Shuffling, player, board.None)
	}
}

// forgetOrder gives the cards of these players' libraries one timestamp, so that their order is unknown.
func (r *Resolution) forgetOrder(players []board.ID) {
	now := r.Edit().Stamp()
	for _, o := range slices.Clone(r.Board.Objects()) {
		if o.Zone == card.Library && slices.Contains(players, o.Owner) {
			r.Edit().Edit(o.ID).Timestamp = now
		}
	}
}

// forgetOrderOf leaves unknown the order of cards that lie together in a library, as shuffle does.
func (r *Resolution) forgetOrderOf(ids []board.ID) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id board.ID) bool { return r.Board.Object(id).Zone != card.Library })
	for _, id := range ids {
		r.Edit().Edit(id).Timestamp = r.Board.Object(ids[len(ids)-1]).Timestamp
	}
}

// fateseal leaves the opponents' libraries in an unknown order, since steps don't say where the cards go (701.29a).
func (r *Resolution) fateseal(a ability.Announce) {
	if a.Keyword == "fateseal" {
		r.forgetOrder(r.Read().Select(ability.Players{Filter: ability.IsOpponent{}}))
	}
}

// milled is the cards that a mill of these takes, after replacement effects (701.17a).
func (r *Resolution) milled(top ability.Top) (ids []board.ID) {
	for _, player := range r.Read().Select(top.Players) {
		ids = append(ids, r.top(player, r.Scaled(ability.Mill, player, r.amount(top.Count, player), &r.doubts))...)
	}
	r.Refer(ids)
	return ids
}

// search is the candidates that a search may find (701.23a).
func (r *Resolution) search(p ability.Pick, candidates []board.ID) []board.ID {
	player := r.player(p.By)
	from, _ := p.From.(ability.All)
	if from.Zones&card.Library == 0 {
		return candidates
	}
	r.doubts.Add(event.UnreadAbout(r.View().View, player, ability.EveryAspect, topic.Searching)...)
	// A card may do something while it is searched through.
	for rule := range board.Rules[ability.Unread](r.View().View, new(board.Doubts)) {
		if o := r.Board.Object(rule.Self); o.Zone == card.Library && o.Owner == player && topic.Searching.In(rule.Text) {
			rule.Unread(rule.Effect.Text)
			r.CastDoubt(o.ID, ability.ZoneAspect, *rule.Doubts...)
		}
	}
	if !r.Permits(ability.SearchingLibraries, player, ability.ZoneAspect, "can't search libraries") {
		return slices.DeleteFunc(candidates, func(id board.ID) bool { return r.Board.Object(id).Zone == card.Library })
	}
	for rule := range board.Rules[ability.SearchDepth](r.View().View, &r.doubts) {
		if rule.Covers(rule.Effect.Players, player) {
			candidates = slices.DeleteFunc(candidates, func(id board.ID) bool {
				o := r.Board.Object(id)
				return o.Zone == card.Library && !slices.Contains(r.top(o.Owner, rule.Effect.Cards), id)
			})
		}
	}
	searched := board.Event{Kind: ability.Acted, Keyword: ability.Searching, Player: player, Amount: 1}
	for owned := range ability.Nodes[ability.OwnedBy](from.Filter) {
		if r.Read().Includes(owned.Players, player) && !slices.Contains(r.Events, searched) {
			r.recordEvents([]board.Event{searched})
			r.Announce(nil, searched)
		}
	}
	return candidates
}

// putBeneath moves cards that were just put on top of their libraries beneath so many others (401.7).
func (r *Resolution) putBeneath(ids []board.ID, depth int) {
	for _, id := range ids {
		if o := r.Board.Object(id); o.Zone == card.Library {
			for _, above := range slices.Backward(r.top(o.Owner, depth+1)) {
				if above != id {
					r.Edit().Edit(above).Timestamp = r.Board.Stamp()
				}
			}
		}
	}
}

// withoutPlaced narrows a pick from the cards that were looked at to those that have not been put anywhere yet, if there are any.
func (r *Resolution) withoutPlaced(s ability.Selector) ability.Selector {
	pick, _ := s.(ability.Pick)
	if pile, _ := pick.From.(ability.ThisWay); pile.Event.Kind != ability.Revealed {
		return s
	}
	placed := ability.ThisWay{Event: ability.Event{Kind: ability.ZoneChange, From: card.Library}}
	pick.From = ability.Among{Of: pick.From, Filter: ability.Not{Filter: ability.Is{Selector: placed}}}
	if r.Read().First(pick.From) == board.None {
		return s
	}
	return pick
}

// isLeftover reports whether s is "the rest" of the cards that were revealed.
func isLeftover(s ability.Selector) bool {
	among, _ := s.(ability.Among)
	if inner, narrowed := among.Of.(ability.Among); narrowed {
		return isLeftover(inner)
	}
	pile, ok := among.Of.(ability.ThisWay)
	if !ok || pile.Event.Kind != ability.Revealed && pile.Event.From != card.Library {
		return false
	}
	not, _ := among.Filter.(ability.Not)
	_, unmoved := not.Filter.(ability.Is)
	return unmoved || among.Filter == ability.InZone{Zones: card.Exile}
}

// maxUnnamed bounds the unnamed cards that one instruction makes objects of.
const maxUnnamed = 100

// fillLibraries makes sure that the cards which an instruction takes from the top of a library are there.
func (r *Resolution) fillLibraries(action ability.Action) {
	operand := ability.Operand(action)
	pick, picks := operand.(ability.Pick)
	if picks {
		operand = pick.From
	}
	if all, _ := operand.(ability.All); pick.Search && !pick.UpTo && all.Zones == card.Library { // it must find something
		for owned := range ability.Nodes[ability.OwnedBy](all.Filter) {
			for _, player := range r.Read().Select(owned.Players) {
				r.FillLibrary(player, min(r.amount(pick.Count, player), maxUnnamed))
			}
		}
	}
	if top, ok := operand.(ability.Top); ok && top.Zone == card.Library && top.Filter == nil && !top.Bottom {
		for _, player := range r.Read().Select(top.Players) {
			r.FillLibrary(player, min(r.amount(top.Count, player), maxUnnamed))
		}
	}
}
