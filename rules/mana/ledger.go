package mana

import (
	"cmp"
	"hash/maphash"
	"slices"

	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/layers"
)

// A ledger is the edits that a payment has made so far. It knows the board that they lead to by
// sums of hashes, so that the order of the edits makes no difference, and untapping undoes tapping.
type ledger struct {
	edits    []edit
	accounts []account // by ID
	life     int

	world *Analysis // of the board after the first so many edits, if it has been needed
	shown int

	layerHash uint64 // of the edits that the layers must see
	exact     uint64 // of all edits
	taps      uint64 // of those that tap and untap
	twinHash  uint64 // as exact, but the same whichever of some twins was used
}

type account struct {
	hash        uint64
	tapped      bool
	left        card.Zones
	activations int
}

var seed = maphash.MakeSeed()

func hash[T comparable](v T) uint64 { return maphash.Comparable(seed, v) }

func (ls lots) hash() uint64 {
	var sum uint64
	for _, l := range ls {
		sum += hash(l)
	}
	return sum
}

// recordEdit records an edit, or with sign -1 takes the latest one back.
func (p *planner) recordEdit(e edit, sign int) {
	l, id, n := &p.ledger, e.id, sign
	if sign > 0 {
		l.edits = append(l.edits, e)
	} else {
		l.edits = l.edits[:len(l.edits)-1]
		if len(l.edits) < l.shown {
			l.world, l.shown = nil, 0
		}
	}
	acct := &l.accounts[id]
	switch e.kind {
	case tapping:
		acct.tapped = sign > 0
	case untapping:
		acct.tapped, e.kind, n = sign < 0, tapping, -sign
	case moving:
		acct.left ^= e.from
	case changingCounters:
		n *= e.n
	case changingLife, payingLife:
		e.kind, n = changingLife, sign*e.n
		if id == p.player {
			l.life += n
		}
	}
	e.n, e.id = 0, board.None
	own := hash(e)
	exact := hash([2]uint64{uint64(id), own}) * uint64(n)
	l.exact += exact
	if e.kind == moving || e.kind == changingCounters || e.kind == tapping && p.tapsMatter {
		l.layerHash += exact
	}
	if e.kind == tapping {
		l.taps += exact
	}
	like := func() uint64 { return hash([2]uint64{uint64(p.leader[id]), acct.hash}) }
	l.twinHash -= like()
	acct.hash += own * uint64(n)
	l.twinHash += like()
}

// affordable reports whether the player has the life that the move pays (119.4).
func (p *planner) affordable(m *move) bool {
	return lifePaid(m.edits) <= max(p.ledger.life, 0)
}

func lifePaid(edits []edit) int {
	total := 0
	for _, e := range edits {
		if e.kind == payingLife {
			total -= e.n
		}
	}
	return total
}

func (p *planner) make(m *move) {
	p.ledger.accounts[m.source].activations++
	for _, e := range m.edits {
		p.recordEdit(e, 1)
	}
}

func (p *planner) unmake(m *move) {
	p.ledger.accounts[m.source].activations--
	for _, e := range slices.Backward(m.edits) {
		p.recordEdit(e, -1)
	}
}

// edited is the board of v after these edits.
func edited(v *board.View, edits []edit) *board.Board {
	b := v.Snapshot()
	for _, e := range edits {
		e.apply(b)
	}
	return b
}

// runLayers runs the layers over b, and counts the work.
func (p *planner) runLayers(b *board.Board) *board.View {
	v := p.evaluate(b)
	p.work += layeredWork(v)
	return v
}

func layeredWork(v *board.View) int {
	if layers.ResultOf(v).Followed {
		return v.Len()
	}
	return max(v.Len()*workPerLayered, v.Effort/looksPerWork)
}

// world is an analysis of the board as the ledger has left it, with pool in the player's pool if that is set.
func (p *planner) world(pool lots) *Analysis {
	l := &p.ledger
	if l.exact == 0 && pool == nil {
		return p.Analysis
	}
	if pool == nil && l.shown == len(l.edits) {
		return l.world
	}
	b := edited(cmp.Or(l.world, p.Analysis).view, l.edits[l.shown:])
	if pool != nil {
		b.Player(p.player).Pool = nil
		for t := range card.AnyType.All() {
			b.Player(p.player).Pool = append(b.Player(p.player).Pool, board.PoolMana{Type: t, Count: pool.count(1 << (maxClasses + t))})
		}
	}
	layered, ok := p.layered[l.layerHash]
	p.work += workPerView
	if !ok {
		layered = p.runLayers(b)
		p.layered[l.layerHash] = layered
	}
	world := p.of(withBoard(layered, b))
	if pool == nil {
		l.world, l.shown = world, len(l.edits)
	}
	return world
}

type movesKey struct {
	id                    board.ID // negative for any twin of that leader
	layerHash, own, exact uint64
}

// moves lists what the player can now do with an object.
func (p *planner) moves(id board.ID) []*move {
	s, account := p.sources[p.leader[id]], &p.ledger.accounts[id]
	if s.onlyTaps && account.tapped && account.hash != 0 && p.ledger.layerHash == 0 { // this payment has tapped it
		return nil
	}
	key := movesKey{id: id, layerHash: p.ledger.layerHash, own: account.hash}
	if s.reads || s.picks {
		key.exact = p.ledger.exact
		if !s.picks && !p.watchesTaps() {
			key.exact -= p.ledger.taps
		}
	}
	asSurveyed := s.surveyed && key == movesKey{id: id}
	if asSurveyed && id == s.id {
		return s.moves
	}
	moves, known := p.movesKnown[key]
	if known {
		return moves
	}
	shared, shares := key, len(p.twins[s.id]) > 1 && !s.picks && !affectsOthers(p.view, id)
	shared.id = -s.id
	theirs, known := p.movesKnown[shared]
	if asSurveyed && shares {
		theirs, known = s.moves, true
	}
	for _, m := range theirs {
		moves = append(moves, m.swapped(id))
	}
	if !known {
		moves = p.movesIn(p.world(nil), id, nil)
	}
	if !known && shares {
		p.movesKnown[shared] = moves
	}
	p.movesKnown[key] = moves
	return moves
}

// swapped is the same move by a twin of its source.
func (m *move) swapped(twin board.ID) *move {
	swap := func(id *board.ID) {
		if *id == m.source || *id == twin {
			*id = m.source + twin - *id
		}
	}
	theirs := *m
	theirs.source, theirs.edits, theirs.doubts = twin, slices.Clone(m.edits), slices.Clone(m.doubts)
	for i := range theirs.edits {
		swap(&theirs.edits[i].id)
	}
	for i := range theirs.doubts {
		swap(&theirs.doubts[i].Source)
	}
	return &theirs
}
