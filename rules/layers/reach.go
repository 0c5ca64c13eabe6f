package layers

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

// A target is an object that an effect would apply to now, and what it would do to it.
type target struct {
	id      board.ID
	changes []ability.Change // locked in; those of other layers may be among them
}

// doubted is an object of which it is not certain whether or how an effect applies.
type doubted struct {
	id     board.ID
	doubts board.Doubts
}

// A reach is all that an effect would do if it applied now.
type reach struct {
	active  bool         // it exists and its condition holds
	general board.Doubts // about that
	targets []target
	doubted []doubted
	uniform *lockedValues // what it does to every object, once that is known to be the same
	latest  lockedValues  // for the last of targets
}

// lockedValues is an effect's changes in one layer with their values read, and the doubts met in reading them.
type lockedValues struct {
	changes []ability.Change
	doubts  board.Doubts
}

// reachOf works out an effect's reach without changing anything. With only set, it looks at that object alone.
func (p *pass) reachOf(e *Effect, only board.ID, targets []target) reach {
	if e.Kind != FromStatic {
		for _, l := range e.locked {
			if (only == board.None || l.ID == only) && p.Object(l.ID).In(card.EveryZone) {
				targets = append(targets, target{l.ID, l.Changes})
			}
		}
		return reach{active: true, targets: targets}
	}
	r := p.read(e)
	if only == board.None {
		p.findings.Forget()
		r.Findings = &p.findings
		defer func() { r.Findings = nil }()
	}
	found := reach{active: true, targets: targets}
	if e.started { // 613.6
		found.doubted = slices.Clip(e.doubted)
		for _, id := range e.objects {
			if (only == board.None || id == only) && p.afford(1) {
				p.reachObject(e, &found, id, nil)
			}
		}
		return found
	}
	p.noteJudging(board.None)
	r.Look(e.Source, ability.AbilityAspect|ability.ZoneAspect)
	_, exists := p.held(e)
	found.active = exists && !e.elsewhere && r.Holds(e.condition)
	found.general = p.doubts
	if !found.active && found.general == nil || !p.afford(0) {
		return found
	}
	sieve := r.Sieve(e.affects)
	for _, o := range p.candidates(e, only) {
		if sieve.Stops(o, p.States[o.ID]) {
			continue
		}
		p.judge(e, &found, o)
		if !p.afford(0) {
			break
		}
	}
	return found
}

// noteJudging tells the record of what is read which object is being judged.
func (p *pass) noteJudging(id board.ID) {
	if p.Reading != nil {
		p.Reading.Judging = id
	}
}

// judge adds an object to the reach of a static ability's effect if the words fit it, or may.
func (p *pass) judge(e *Effect, found *reach, o *board.Object) {
	if !o.In(card.EveryZone) {
		return
	}
	p.noteJudging(o.ID)
	p.doubts = nil
	fits := p.reader.Includes(e.affects, o.ID)
	doubts := found.general
	if p.doubts != nil {
		doubts = append(p.doubts, found.general...)
	}
	if fits && found.active {
		p.reachObject(e, found, o.ID, doubts)
	} else if fits || p.doubts != nil {
		found.doubted = append(found.doubted, doubted{o.ID, doubts})
	}
}

// candidates is the objects that an effect's words need trying on.
func (p *pass) candidates(e *Effect, only board.ID) []*board.Object {
	_, onlyItself := e.affects.(ability.Self)
	if onlyItself || e.Source == p.Newcomer { // 614.12
		if only != board.None && only != e.Source {
			return nil
		}
		only = e.Source
	}
	all := p.Objects()
	if only == board.None && len(p.twins.leaders) > 0 {
		return p.twins.leaders
	}
	if only == board.None {
		return all
	}
	at := int(only) - (p.Len() - len(all))
	return all[at : at+1]
}

func (p *pass) reachObject(e *Effect, found *reach, id board.ID, doubts board.Doubts) {
	changes := e.plan.changes
	if !e.plan.constant {
		values := p.valuesFor(e, found, id)
		changes = values.changes
		doubts.Add(values.doubts...)
	}
	found.targets = append(found.targets, target{id, changes})
	if doubts != nil {
		found.doubted = append(found.doubted, doubted{id, doubts})
	}
}

// valuesFor reads the values of an effect's changes for one object, unless they are known to be as for the one before.
func (p *pass) valuesFor(e *Effect, found *reach, id board.ID) lockedValues {
	if found.uniform != nil {
		return *found.uniform
	}
	if n := len(found.targets); n > 0 && e.plan.symmetric && p.areAlike(e, found.targets[n-1].id, id) {
		if p.Reading != nil && e.plan.searches { // a search for this one might have found that one
			p.Reading.Others[found.targets[n-1].id] = true
		}
		return found.latest
	}
	p.noteJudging(id)
	if e.plan.uniform {
		p.noteJudging(board.None)
	}
	p.doubts, p.reader.Each, found.latest = nil, id, lockedValues{}
	for _, change := range e.plan.changes {
		if e.layerOf(change) != p.layer {
			continue
		}
		if locked := p.LockIn(&p.reader, change); locked != nil {
			found.latest.changes = append(found.latest.changes, locked)
		}
	}
	found.latest.doubts, p.reader.Each = p.doubts, board.None
	if e.plan.uniform {
		found.uniform = new(found.latest)
	}
	return found.latest
}

// areAlike reports whether an effect whose plan is symmetric can't tell two objects apart.
func (p *pass) areAlike(e *Effect, a, b board.ID) bool {
	x, y, s, t := p.Object(a), p.Object(b), p.States[a], p.States[b]
	return a != e.Source && b != e.Source && a != p.Newcomer && b != p.Newcomer &&
		standAlike(x, y) && s.Controller == t.Controller && slices.Equal(s.AspectDoubts, t.AspectDoubts) && s.Equal(&t.Characteristics)
}
