package layers

import (
	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

// A pass is one run through the layers.
type pass struct {
	*Evaluator
	*Result
	layer     ability.Layer
	effects   []*Effect
	unread    []*Effect // unread static abilities, which cast doubt layer by layer
	reading   loopReading
	block     []*Effect // the loop being applied, under loopIsBlock
	contested bool      // a loop was met while other effects were waiting

	alone        bool // it sends just one object through a recording
	unrepeatable bool // it did something that following a recording would not repeat
	witnessed    bool // see [recording]
	reworded     bool // an effect has been given other words, and so perhaps other layers
	slots        []slot
	searched     [ability.LayerCount]int // see [recording]
	fresh        []board.State           // room for more states of its own
	mayFork      bool                    // a copy of a state may outlive a change to it, so no list may grow in place

	reader    board.Reader // reused for each question, to spare allocations
	doubts    board.Doubts
	statuses  map[board.ID]bool // see [board.Reading]
	rereading board.Reading     // of a pass that follows a recording
	scratch
}

// scratch is what a pass needs only while it runs. One pass leaves the room to the next.
type scratch struct {
	owned    []bool // the objects whose state is this pass's own, to change in place
	grown    []bool // those whose list of abilities is too
	targets  []target
	waiting  []*Effect
	saved    []board.State       // during a trial
	noted    map[Dependency]bool // those in the trace, without their reasons
	twins    twins
	findings board.Findings // for one effect
}

// sparePass is a pass that fills in a new result, and is over before the next such begins. A game needs hundreds.
func (e *Evaluator) sparePass(result *Result) *pass { return e.spare.reset(result) }

func (p *pass) reset(result *Result) *pass {
	*p = pass{Evaluator: result.evaluator, Result: result, scratch: p.scratch, mayFork: true}
	p.reader = board.Reader{View: result.View, Doubts: &p.doubts}
	p.owned = zeroed(p.owned, result.Len())
	p.twins.leaders = p.twins.leaders[:0]
	clear(p.noted)
	return p
}

// zeroed is n zero values, in the room of a list if that is enough.
func zeroed[T any](room []T, n int) []T { return append(room[:0], make([]T, n)...) }

// prepare is a pass over b that is ready to run.
func (e *Evaluator) prepare(b *board.Board, newcomer board.ID, reading loopReading) *pass {
	p := new(pass).reset(e.newResult(b.Frozen(), newcomer))
	p.reading = reading
	p.startAll()
	return p
}

// startAll gives each object its printed values, and gathers the effects there are before any applies.
func (p *pass) startAll() {
	p.States = make([]*board.State, p.Len())
	p.States[board.None] = p.blank
	p.Everywhere = p.localDoubts()
	for id := board.ID(1); int(id) < p.Len(); id++ {
		p.start(p.Object(id))
	}
	p.Effort = p.Len()
	p.gatherResolved()
	for _, o := range p.Objects() {
		if o.Counters != nil || o.Status != 0 {
			p.gatherMarks(o)
		}
		if !o.Status.Has(card.FaceDown) && !p.States[o.ID].NoContinuous {
			p.gatherStatics(o.ID, false)
		}
	}
}

func (p *pass) run() {
	work := 0
	for _, e := range p.effects {
		work += e.layers.count()
	}
	p.slots = make([]slot, 0, work)
	if !p.Untraced {
		p.Trace.Applied = make([]Application, 0, work)
	}
	p.grown, p.mayFork = zeroed(p.grown, p.Len()), false
	var busy layerSet
	for known := 0; p.layer < ability.LayerCount; p.layer++ {
		for ; known < len(p.effects); known++ {
			busy |= p.effects[known].layers
		}
		p.spreadUnread()
		if busy.has(p.layer) || p.reworded {
			p.applyLayer()
		}
		p.endLayer()
		if p.Reading != nil {
			p.searched[p.layer] = len(p.Reading.Searches)
		}
	}
	p.chargeBudget()
}

// localDoubts is the board's doubts about every object, less those about where things are. These bear on every
// answer as it is, so the pass need not hand them on from object to object, and puts them back as it ends.
func (p *pass) localDoubts() (local []board.AspectDoubt) {
	for _, t := range p.AspectDoubts {
		if t.Aspects&ability.ZoneAspect == 0 {
			local = append(local, t)
		}
	}
	return local
}

// start gives an object its printed values (613.1). Most objects can share the state that their card keeps.
func (p *pass) start(o *board.Object) {
	controller := o.Owner
	if o.Zone&(card.Battlefield|card.Stack) != 0 {
		controller = o.Controller
	}
	var values *board.Copiable
	if o.Printed != nil {
		values = printedValues(p.Board, o)
	}
	p.owned[o.ID] = false
	switch {
	case o.AspectDoubts != nil:
	case values == nil:
		p.States[o.ID] = p.playerState(o.ID)
		return
	case o.Merged == nil && o.Face == 0 && values.Flipped == nil && values.Doors == nil:
		p.States[o.ID] = o.Printed.Untouched(values, controller)
		return
	}
	p.States[o.ID] = p.blank
	state := p.edit(o.ID)
	state.AspectDoubts, state.Controller = o.AspectDoubts, controller
	if values != nil {
		setCopiable(state, o, values)
	}
}

// playerState is the state of a player about whom there is no doubt.
func (e *Evaluator) playerState(id board.ID) *board.State {
	for int(id) >= len(e.players) {
		e.players = append(e.players, &board.State{Controller: board.ID(len(e.players))})
	}
	return e.players[id]
}

// statesAtATime is how many states a whole pass makes room for at once.
const statesAtATime = 4

// edit is an object's state, for changing. Its twins change with it.
func (p *pass) edit(id board.ID) *board.State {
	if p.owned[id] {
		return p.States[id]
	}
	if len(p.fresh) == 0 && p.Followed {
		p.fresh = make([]board.State, 1)
	} else if len(p.fresh) == 0 {
		p.fresh = make([]board.State, statesAtATime)
	}
	state := &p.fresh[0]
	*state, p.fresh = *p.States[id], p.fresh[1:]
	state.NoContinuous = false
	p.States[id], p.owned[id] = state, true
	for twin := p.twins.after(id); twin != board.None; twin = p.twins.after(twin) {
		p.States[twin] = state
	}
	return state
}

// read is the shared reader, set to an effect's scope with no doubts yet.
func (p *pass) read(e *Effect) *board.Reader {
	p.reader.Scope, p.doubts = e.scope, nil
	return &p.reader
}
