package layers

import (
	"reflect"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

// A slot is one effect's place in the order of a pass, with all that is the same whichever object it is applied to.
type slot struct {
	layer      ability.Layer
	effect     *Effect
	active     bool
	continuing bool            // its objects were fixed in an earlier layer (613.6)
	unread     ability.Aspects // what it puts in doubt, if it is unread
	general    board.Doubts    // about whether it applies at all
	uniform    *lockedValues   // what it does to every object, if that is the same and was worked out
	everywhere []board.AspectDoubt
	rivals     []int // the later slots that it could come to depend on
}

// A recording is the order of a pass, and what the pass read on the way. An object that it did not read for the sake of
// any other can be sent through the recording alone, unless it would be read now or would change the order.
type recording struct {
	slots   []slot
	reading *board.Reading
	// searched is how many of the reading's searches had been made as each layer ended.
	searched [ability.LayerCount]int
	// witnessed says that some dependency hangs on which other objects there are.
	witnessed bool
	timeless  bool // all its effects are; see [plan]
	unread    bool // some slots are of unread abilities
	rivals    int  // how many there are; negative until they are needed
}

// maxRivals is where following a recording stops being quicker than a whole pass.
const maxRivals = 10_000

// recordingOf is the recording of a finished pass, or nil if it can't be followed.
func (p *pass) recordingOf(reading *board.Reading) *recording {
	if reading.Incomplete || p.unrepeatable || p.Trace.Loops != nil || p.contested || p.Newcomer != board.None {
		return nil
	}
	s := &recording{slots: p.slots, reading: reading, searched: p.searched, timeless: true, unread: p.unread != nil, rivals: -1}
	s.witnessed = p.witnessed
	for _, effects := range [...][]*Effect{p.effects, p.unread} {
		for _, e := range effects {
			if e.Kind == FromStatic {
				reading.Others[e.Source], reading.Others[p.Object(e.Source).Host] = true, true

				s.timeless = s.timeless && (e.plan == nil && isTimeless(e.affects) || e.plan != nil && e.plan.timeless)
			}
		}
	}
	return s
}

// findRivals works out, once, which slots could come to depend on which, and reports whether they are few enough.
func (p *pass) findRivals(s *recording) bool {
	if s.rivals >= 0 {
		return s.rivals <= maxRivals
	}
	s.rivals = 0
	for i := range s.slots {
		first := &s.slots[i]
		if first.effect.plan == nil || first.unread != 0 {
			continue
		}
		p.layer = first.layer
		read := first.effect.plan.values[p.layer]
		if !first.continuing {
			read.add(first.effect.plan.scope)
		}
		for j := i + 1; j < len(s.slots) && s.slots[j].layer == p.layer && s.rivals <= maxRivals; j++ {
			if wrote, _ := p.writesOf(s.slots[j].effect); read.meets(wrote) {
				first.rivals, s.rivals = append(first.rivals, j), s.rivals+1
			}
		}
	}
	return s.rivals <= maxRivals
}

// A passage is one object on its way through a recording.
type passage struct {
	*pass
	id    board.ID
	begun []begunEffect
}

// A begunEffect is what an effect that goes on in later layers made of the object as it began.
type begunEffect struct {
	effect  *Effect
	reached bool
	doubted []doubted
}

// sendThrough takes one object through the recording, and reports whether the recording still holds.
func (p *pass) sendThrough(id board.ID) bool {
	s, o := p.recording, p.Object(id)
	p.effects = nil
	p.start(o)
	p.fixBaseSize(id)
	if o.AspectDoubts == nil && !o.In(card.EveryZone) && !s.unread {
		return true
	}
	if hasStatics(o, p.States[id]) && !p.gatherOwn(id) || !p.afford(len(s.slots)+s.rivals/changeEffort) {
		return false
	}
	g, slots := passage{pass: p, id: id}, s.slots
	p.Reading.Judging, p.Everywhere = id, p.localDoubts()
	for p.layer = range ability.LayerCount {
		n := 0
		for n < len(slots) && slots[n].layer == p.layer {
			n++
		}
		if p.layer == ability.ModifySizeLayer && !g.takeCounters(slots[:n]) {
			return false
		}
		if !g.ownEffectsWait(slots[:n]) || n > 0 && !g.throughLayer(len(s.slots)-len(slots), n) {
			return false
		}
		g.applyOwn()
		slots = slots[n:]
		if p.layer == ability.SetSizeLayer {
			p.fixBaseSize(id)
		}
	}
	return true
}

// takeCounters gives the object the size of its counters ahead of the slots of layer 7c.
// It reports whether that is the same as in timestamp order, as it is unless one of them reads a size.
func (g *passage) takeCounters(slots []slot) bool {
	power, toughness, anySized := 0, 0, false
	for _, c := range g.Object(g.id).Counters {
		plusPower, plusToughness, sized := c.Kind.Size()
		power, toughness, anySized = power+plusPower*c.Count, toughness+plusToughness*c.Count, anySized || sized
	}
	if !anySized || !g.Object(g.id).In(card.EveryZone) {
		return true
	}
	state := g.edit(g.id)
	state.Power, state.Toughness = state.Power+power, state.Toughness+toughness
	readsSize := func(e *Effect) bool { return e.plan != nil && e.plan.reads(g.layer).aspects&ability.SizeAspect != 0 }
	return !slices.ContainsFunc(g.effects, readsSize) && !slices.ContainsFunc(slots, func(t slot) bool { return readsSize(t.effect) })
}

// throughLayer takes the object through the n slots of one layer, from the first on.
func (g *passage) throughLayer(first, n int) bool {
	g.Reading.Across = 0
	slots := g.recording.slots
	for i, fresh := first, true; i < first+n; i++ {
		t := &slots[i]
		fresh = fresh || len(t.everywhere) != len(g.Everywhere)
		if fresh { // it has changed since it was last tried
			g.Everywhere = t.everywhere
			if g.isSought() || g.showsDependency(slots[i:first+n]) {
				return false
			}
		}
		g.Everywhere = t.everywhere
		aspectDoubts := len(g.States[g.id].AspectDoubts)
		reached, ok := g.take(t)
		if !ok {
			return false
		}
		fresh = reached || len(g.States[g.id].AspectDoubts) != aspectDoubts
	}
	// The other objects are as the whole pass left them, which is no guide to what this layer or a later one changes.
	return !g.Reading.Incomplete && g.Reading.Across&changedFrom(g.layer) == 0
}

// changedFrom is the aspects that a layer or a later one can change.
func changedFrom(layer ability.Layer) (aspects ability.Aspects) {
	for _, changed := range layerAspects[layer:] {
		aspects |= changed
	}
	return aspects
}

// take applies one slot's effect to the object. It reports whether it reached it, and whether the recording still holds.
func (g *passage) take(t *slot) (reached, ok bool) {
	e := t.effect
	if t.unread != 0 {
		g.doubtIfWithin(e, g.id, t.unread, t.general)
		return false, true
	}
	if e.Kind == FromCounters && e.Source == g.id { // those that it now has are taken already
		return false, true
	}
	found := g.reachOfTurn(t, t.active)
	if g.doubtObjects(e, found) {
		return false, false
	}
	reached = len(found.targets) > 0
	if t.active && !t.continuing && (reached || found.doubted != nil) && e.layers>>(g.layer+1) != 0 {
		g.begun = append(g.begun, begunEffect{e, reached, found.doubted})
	}
	if !reached {
		return false, true
	}
	target := found.targets[0]
	g.change(e, target)
	return true,
		!slices.ContainsFunc(target.changes, isCantHave) && (g.layer > ability.AbilityLayer || !g.hasNewStatics())
}

// reachOfTurn is what a slot's effect would do to the object now.
func (g *passage) reachOfTurn(t *slot, active bool) reach {
	e := t.effect
	if e.Kind != FromStatic {
		return g.reachOf(e, g.id, g.targets[:0])
	}
	g.read(e)
	found := reach{active: active, general: t.general, uniform: t.uniform, targets: g.targets[:0]}
	if t.continuing {
		if at := slices.IndexFunc(g.begun, func(b begunEffect) bool { return b.effect == e }); at >= 0 {
			found.doubted = slices.Clip(g.begun[at].doubted)
			if g.begun[at].reached {
				g.reachObject(e, &found, g.id, nil)
			}
		}
	} else if _, onlyItself := e.affects.(ability.Self); !onlyItself && (active || t.general != nil) {
		g.judge(e, &found, g.Object(g.id))
	}
	g.targets, g.Reading.Judging = found.targets, g.id
	return found
}

// isSought reports whether one of this layer's searches would find the object as it now is. None finds a newcomer.
func (g *passage) isSought() bool {
	from := 0
	if g.layer > 0 {
		from = g.recording.searched[g.layer-1]
	}
	return g.id != g.Newcomer &&
		slices.ContainsFunc(g.recording.reading.Searches[from:g.recording.searched[g.layer]], func(s board.Search) bool {
			return s.Finds(&g.reader, g.id)
		})
}

// showsDependency reports whether the object shows that one of these slots depends on a later one.
func (g *passage) showsDependency(slots []slot) bool {
	for i := range slots {
		for _, j := range slots[i].rivals {
			if g.changesReach(&g.recording.slots[j], &slots[i]) {
				return true
			}
		}
	}
	return false
}

// changesReach reports whether applying one effect to the object could change whether or how another applies.
func (g *passage) changesReach(one, other *slot) bool {
	targets := g.reachOfTurn(one, true).targets
	if len(targets) == 0 {
		return false
	}
	trial := targets[0]
	if other.effect.plan.searches {
		return true
	}
	before := slices.Clone(g.reachOfTurn(other, true).targets)
	saved := *g.States[g.id]
	g.change(one.effect, trial)
	after := g.reachOfTurn(other, true).targets
	*g.States[g.id] = saved
	return len(before) != len(after) || len(after) > 0 && !other.effect.plan.constant && !reflect.DeepEqual(before, after)
}

func isCantHave(c ability.Change) bool {
	lose, ok := c.(ability.Lose)
	return ok && lose.ForGood
}
