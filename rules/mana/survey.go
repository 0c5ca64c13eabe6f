package mana

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cost"
	"moonglass/rules/topic"
)

// A planner looks for ways in which one player can pay.
//
// Objects that nothing tells apart are twins, and the first of them, their leader, is worked out for all.
// A source whose use can neither help nor hinder another, such as an ordinary land, is used first and
// needs no search. The others are searched in every order that leads to a different state, on the board as the
// earlier ones have left it. A bound on what the remaining sources can add ends most searches at once.
type planner struct {
	*Analysis
	request       Request
	player, spell board.ID
	maxX          int
	sureOnly      bool // leave out the moves that are in doubt

	classes   []class
	usesKnown map[kind]uses
	leader    []board.ID   // for each object, the first of its twins
	twins     [][]board.ID // by leader, itself included

	asPrinted                                      bool // see [cost.AbilitiesCostAsPrinted]
	readsPool, lifeMatters, tapsMatter, restricted bool

	sources  []*source  // by leader
	start    lots       // the pool, and the mana of the first moves
	first    []board.ID // what needs no search, and has only one move
	choosers []board.ID // what needs no search over orders, but has a choice
	searched []*source
	untaps   []bool // by leader: some move untaps it

	budgets     []budget
	kinds       lots // of all mana that there can be
	ledger      ledger
	layered     map[uint64]*board.View
	probed      map[uint64]*Analysis // by the sum of their edits' hashes
	movesKnown  map[movesKey][]*move
	simulation  simulation // of the ability whose moves are being listed
	work, limit int

	always  board.Doubts // about any answer
	missed  board.Doubts // about an answer of no
	ignored board.Doubts // met in a first look, and again wherever they matter
}

// A source is an object with a mana ability. It stands for its twins too.
type source struct {
	id            board.ID
	abilities     int
	listed        []Ability // those abilities, if it is the player's own
	reads         bool      // its abilities look at the board
	picks         bool      // their costs use other objects
	untapping     bool      // they may need one that is tapped
	plain         bool      // they all add fixed mana, and nothing stops or changes that
	onlyTaps      bool      // they all have {T} in their cost
	searched      bool
	surveyed      bool // its moves are known
	moves         []*move
	possibleMoves []*move // also the moves that other activations may open up
}

func (a *Analysis) newPlanner(request Request) *planner {
	player, spell := request.Player, request.Spell
	a.budget.Left = maxLayersEffort
	p := &planner{
		Analysis: a, request: request, player: player, spell: spell, classes: make([]class, 1, usualClasses), usesKnown: map[kind]uses{},
		leader: make([]board.ID, a.view.Len()), twins: make([][]board.ID, a.view.Len()),
		untaps: make([]bool, a.view.Len()), sources: make([]*source, a.view.Len()),
		layered: map[uint64]*board.View{0: a.view}, movesKnown: map[movesKey][]*move{},
		ledger: ledger{accounts: make([]account, a.view.Len()), life: a.view.Player(player).Life - request.Life},
	}
	p.asPrinted = cost.AbilitiesCostAsPrinted(a.view, player)
	ids := slices.Grow(a.view.Players(), a.view.Len())
	var apart [][]board.ID // what the request tells from its twins
	for _, o := range a.view.Objects() {
		if p.isSingledOut(o.ID) {
			apart = append(apart, []board.ID{o.ID})
		} else if o.ID != spell {
			ids = append(ids, o.ID)
		}
		p.ledger.accounts[o.ID].tapped = o.Status.Has(card.Tapped)
	}
	for _, group := range append(twins(a.view, ids), append(apart, []board.ID{spell})...) {
		p.twins[group[0]] = group
		for _, id := range group {
			p.leader[id] = group[0]
		}
	}
	p.always.Add(a.around().missing...)
	p.missed.Add(a.view.UnreadEffectsOn(player, ability.PriceAspect).About(topic.PayingForMana)...) // something else may pay for a symbol
	for _, id := range []board.ID{player, spell} {
		if id != board.None {
			p.always.Add(a.view.Doubts(id, ability.ManaAspect)...)
			p.always.Add(a.view.UnreadEffectsOn(id, ability.ManaAspect)...)
		}
	}
	if spell != board.None { // its own text may limit what pays for it, wherever it is
		for unread := range board.Own[ability.Unread](&a.view.State(spell).Characteristics) {
			if unread.Aspects&ability.ManaAspect != 0 {
				a.view.Read(a.view.ScopeOf(spell, board.Held{}), &p.always).Unread(unread.Text)
			}
		}
	}
	return p
}

func (p *planner) giveUp() {
	p.missed.Add(tooManyWays)
}

var tooManyWays = board.Doubt{Kind: board.TooComplex, Text: "there are too many ways to pay to try them all"}

// survey finds the sources, and which of them need a search.
func (p *planner) survey() {
	sources := p.findSources()
	for _, s := range sources {
		if p.maySurvey() {
			s.moves, s.surveyed = p.movesIn(p.world(nil), s.id, nil), true
		}
		s.possibleMoves = slices.Clip(s.moves)
	}
	p.probe(sources)
	for _, m := range p.view.Player(p.player).Pool {
		p.start.add(lot{p.usesOf(m.Type, pooled(m), m.Source), m.Count})
	}
	wanted := make([]uint8, len(p.leader)) // by leader: the kinds of edit that other sources make to it
	for _, s := range sources {
		for _, m := range s.possibleMoves {
			for _, e := range m.edits {
				if e.id != s.id {
					wanted[p.leader[e.id]] |= 1 << e.kind
				}
			}
		}
	}
	// Mana is best made before anything leaves the board, so a sacrifice is harmless only if no later source looks.
	watched := slices.ContainsFunc(sources, func(s *source) bool { return s.reads && !p.independent(s, tapping, wanted) })
	var last []*source
	for _, s := range sources {
		switch {
		case len(s.possibleMoves) == 0:
		case p.independent(s, tapping, wanted):
			p.takeFirst(s)
		case !watched && !affectsOthers(p.view, s.id) && p.independent(s, moving, wanted):
			last = append(last, s)
		default:
			p.searched, s.searched = append(p.searched, s), true
		}
	}
	for _, s := range last {
		p.takeFirst(s)
	}
	if p.lifeMatters {
		p.missed.Add(p.lifeDoubts()...)
	}
	p.chargeBudgets(sources)
	p.work = 0
}

// lifeDoubts is the doubts about whether the player has life to pay, and may pay it.
func (p *planner) lifeDoubts() board.Doubts {
	doubts := p.view.UnreadEffectsOn(p.player, ability.LifeAspect)
	doubts.Add(p.view.UnreadReplacing(ability.LifeGained)...)
	p.view.Read(board.Scope{You: p.player}, &doubts).Amount(ability.Measure{Stat: ability.Life, Of: ability.You{}})
	return doubts
}

func (p *planner) takeFirst(s *source) {
	twins := p.twins[s.id]
	if len(s.moves) > 1 {
		p.choosers = append(p.choosers, twins...)
		return
	}
	p.first = append(p.first, twins...)
	for _, l := range s.moves[0].yield {
		p.start.add(lot{l.uses, l.n * len(twins)})
	}
}

// independent reports whether every move of s is free but for tapping it, or but for that and moving it,
// and nothing else that the player does can want it or improve it.
func (p *planner) independent(s *source, spends editKind, wanted []uint8) bool {
	rivals := wanted[p.leader[s.id]]
	if spends == tapping {
		rivals &^= 1 << moving // a tapped permanent can still be sacrificed
	}
	if p.tapsMatter || rivals != 0 || len(s.possibleMoves) > len(s.moves) {
		return false
	}
	return !slices.ContainsFunc(s.moves, func(m *move) bool {
		return len(m.price.needs) > 0 || m.facts.pool || !m.does(spends, s.id) ||
			slices.ContainsFunc(m.edits, func(e edit) bool { return e.id != s.id || e.kind != tapping && e.kind != spends })
	})
}

func (m *move) does(kind editKind, id board.ID) bool {
	return slices.ContainsFunc(m.edits, func(e edit) bool { return e.kind == kind && e.id == id })
}

// findSources lists the objects that have a mana ability or might gain one, and notes the classes in their costs.
func (p *planner) findSources() []*source {
	var sources []*source
	for id := range board.ID(p.view.Len()) {
		o := p.view.Object(id)
		if p.leader[id] != id || id != p.player && (p.view.IsPlayer(id) || !o.In(card.EveryZone&^(card.Library|card.Stack))) {
			continue
		}
		var abilities []Ability
		mine := p.view.State(o.ID).Controller == p.player
		if mine {
			abilities = p.manaAbilities(p.Analysis, o.ID, &p.missed)
		} else if slices.ContainsFunc(p.view.State(o.ID).Abilities, isOpenToAll) {
			abilities = p.manaAbilities(p.Analysis, o.ID, &p.ignored)
		}
		if o.Zone == card.Battlefield && (mine || len(abilities) > 0 || slices.ContainsFunc(p.view.State(o.ID).Abilities, activatable)) {
			p.missed.Add(p.view.Doubts(o.ID, ability.ControlAspect)...)
		}
		if o.ID == p.spell || len(abilities) == 0 && (!mine || o.Zone != card.Battlefield) {
			continue
		}
		s := &source{id: o.ID, abilities: len(abilities), plain: p.around().leavesManaAlone(), onlyTaps: true}
		if mine {
			s.listed = abilities
		}
		for i := range abilities {
			ab := &abilities[i]
			f, total := p.factsOf(ab), p.totalCost(p.Analysis, o.ID, ab, 1)
			s.onlyTaps = s.onlyTaps && ab.Activated.Cost.Tap
			p.prices(total.Mana, 1, o.ID)
			if !slices.Equal(total.Mana, ab.Activated.Cost.Mana) {
				p.prices(ab.Activated.Cost.Mana, 1, o.ID)
			}
			if total.Life > 0 {
				p.lifeMatters, s.plain = true, false
			}
			s.plain = s.plain && f.plain && !f.reads && p.canActivate(p.view, ab.activatable(o.ID), &p.ignored)
			s.reads = s.reads || f.reads || ab.Activated.OnlyIf != nil
			p.readsPool = p.readsPool || f.pool
			for _, action := range ab.Activated.Cost.Other {
				_, life := action.(ability.ChangeLife)
				p.lifeMatters = p.lifeMatters || life
				s.untapping = s.untapping || needsTapped(action)
				s.picks = s.picks || !life && ability.Operand(action) != (ability.Self{})
			}
		}
		sources, p.sources[o.ID] = append(sources, s), s
	}
	return sources
}

// needsTapped reports whether tapping something may help to pay part of a cost.
func needsTapped(cost ability.Action) bool {
	switch cost.(type) {
	case ability.Untap:
		return true
	case ability.Tap:
		return false
	}
	return ability.Contains[ability.HasStatus](cost)
}

func activatable(held board.Held) bool { return len(held.Activated) > 0 }

// isOpenToAll reports whether any player may activate an ability.
func isOpenToAll(held board.Held) bool {
	return slices.ContainsFunc(held.Activated, func(a *ability.Activated) bool { return a.AnyPlayer })
}

// isSingledOut reports whether the request treats an object otherwise than one just like it.
func (p *planner) isSingledOut(id board.ID) bool {
	if id == p.spell || p.request.Usable == nil {
		return false
	}
	for a := range p.view.Activatables(id) {
		if !p.request.Usable(id, a.Activated) {
			return true
		}
	}
	return id == p.request.Source || slices.Contains(p.request.Tapped, id) || slices.Contains(p.request.Moved, id)
}
