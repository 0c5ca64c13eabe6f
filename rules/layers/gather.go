package layers

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

func (p *pass) gatherResolved() {
	for _, e := range p.Effects {
		if e.Locked != nil {
			p.addLocked(&Effect{
				Kind: FromResolution, Source: e.Scope.Self, Text: e.Text, Step: e.Step, Duration: e.Duration, Timestamp: e.Timestamp,
			}, e.Locked...)
		} else if c, ok := e.Effect.(*ability.Continuous); ok {
			lingering := &Effect{
				Source: e.Scope.Self, Text: e.Text, Held: board.Held{Ability: e.Scope.Ability}, Step: e.Step, Duration: e.Duration,
				Timestamp: e.Timestamp,
				scope:     *e.Scope, lingers: true,
			}
			p.setContinuous(lingering, c, false)
			p.effects = append(p.effects, lingering)
		}
	}
}

func (p *pass) addLocked(e *Effect, locked ...board.Locked) {
	e.locked = locked
	for _, l := range locked {
		for _, change := range l.Changes {
			e.layers |= 1 << e.layerOf(change)
		}
	}
	p.effects = append(p.effects, e)
}

// keywordCounters is the list in 122.1b.
var keywordCounters = []string{
	"flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof",
	"indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance",
}

// GrantsKeyword reports whether a counter is a keyword counter, variants included.
func GrantsKeyword(kind card.Counter) bool {
	keyword, _, _ := strings.Cut(string(kind), " from ")
	return slices.Contains(keywordCounters, keyword)
}

// gatherMarks makes effects of an object's counters, face-down status and designations.
func (p *pass) gatherMarks(o *board.Object) {
	mark := func(kind EffectKind, text string, stamp board.Timestamp, on board.ID, change ability.Change) {
		p.addLocked(&Effect{Kind: kind, Source: o.ID, Text: text, Timestamp: stamp}, board.Locked{ID: on, Changes: []ability.Change{change}})
	}
	if o.Status.Has(card.FaceDown) && o.Zone&(card.Battlefield|card.Stack) != 0 {
		mark(FromFaceDown, "face down", o.Timestamp, o.ID, board.CopyValues{Values: p.faceDown, Except: o.Disguise})
	}
	if o.Status.Has(card.FaceDown) && o.Zone == card.Exile { // 406.3a
		mark(FromFaceDown, "face down", o.Timestamp, o.ID, board.CopyValues{Values: &board.Copiable{}})
	}
	if o.Status.Has(card.Suspected) { // 701.60c
		mark(FromDesignation, "suspected", o.Timestamp, o.ID, ability.Gain{Abilities: p.Compiler.Text("Menace\nThis creature can't block.")})
	}
	for _, c := range o.Counters {
		kind := string(c.Kind)
		power, toughness, sized := c.Kind.Size()
		switch {
		case sized:
			mark(FromCounters, kind, c.Timestamp, o.ID,
				ability.ModifySize{Power: ability.Number(power * c.Count), Toughness: ability.Number(toughness * c.Count)})
		case GrantsKeyword(c.Kind):
			mark(FromCounters, kind, c.Timestamp, o.ID, ability.Gain{Abilities: p.Compiler.Text(strings.ToUpper(kind[:1]) + kind[1:])})
		case kind == "hone" && o.Host != board.None && !p.IsPlayer(o.Host): // 122.1j
			mark(FromCounters, kind, c.Timestamp, o.Host, ability.ModifySize{Power: ability.Number(c.Count), Toughness: ability.Number(0)})
		}
	}
}

// gatherStatics makes effects of an object's static abilities. With again set,
// its abilities have just changed, and those that it had before are known already.
func (p *pass) gatherStatics(id board.ID, again bool) {
	o := p.Object(id)
	for _, held := range p.States[id].Abilities {
		for i := range held.Statics {
			static := &held.Statics[i]
			if !worksInLayers(o, static) {
				continue
			}
			continuous, isRead := static.Effect.(*ability.Continuous)
			unread, isUnread := static.Effect.(ability.Unread)
			list := &p.effects
			if isUnread {
				list = &p.unread
			}
			var e *Effect
			if again {
				e = known(*list, id, held, i)
			}
			if e == nil {
				e = &Effect{Source: id, statement: i, Timestamp: max(o.Timestamp, held.Since)} // 613.7a
				*list = append(*list, e)
			} else if e.Held.Ability == held.Ability {
				continue
			} else {
				p.reworded, e.wrote = true, written{}
			}
			e.Held, e.Text, e.scope, e.condition, e.affects, e.layers = held, static.Text, p.ScopeOf(id, held), static.If, unread.Within, 0
			if isUnread && readsTaps(unread.Within) {
				p.noteStatuses()
			}
			e.elsewhere = !o.Functions(static.Zones)
			if isRead {
				p.setContinuous(e, continuous, again)
			}
		}
	}
}

// worksInLayers reports whether a static ability of o makes, or may make, a continuous effect.
func worksInLayers(o *board.Object, static *ability.Static) bool {
	return board.MayBeContinuous(static.Effect) && (o.Functions(static.Zones) || o.MayBeElsewhere())
}

func hasStatics(o *board.Object, state *board.State) bool {
	if state.NoContinuous {
		return false
	}
	for i := range state.Abilities {
		statics := state.Abilities[i].Statics
		for j := range statics {
			if worksInLayers(o, &statics[j]) {
				return true
			}
		}
	}
	return false
}

// isMarked reports whether an object may be looked for as an attachment, or make effects with neither an ability nor a size counter.
func isMarked(o *board.Object) bool {
	return o.Host != board.None || o.Status&(card.FaceDown|card.Suspected) != 0 || o.MayBeAttached() ||
		slices.ContainsFunc(o.Counters, func(c board.Counters) bool { return GrantsKeyword(c.Kind) })
}

func known(effects []*Effect, source board.ID, held board.Held, statement int) *Effect {
	for _, e := range effects {
		if e.Kind == FromStatic && e.Source == source && e.statement == statement && e.Held.Same(held) {
			return e
		}
	}
	return nil
}

// setContinuous gives an effect its tree. One that appears during the pass has no work in the layers gone by.
func (p *pass) setContinuous(e *Effect, c *ability.Continuous, late bool) {
	e.affects, e.plan = c.Affects, p.planOf(c, e.condition)
	if e.plan.readsTaps {
		p.noteStatuses()
	}
	e.Defining = c.Defining && e.Held.Origin != board.FromEffect // 604.3a
	for _, change := range c.Changes {
		if layer := e.layerOf(change); !late || layer >= p.layer {
			e.layers |= 1 << layer
		}
	}
}

// held is the static ability behind an effect as its source now has it, if it still does.
func (p *pass) held(e *Effect) (board.Held, bool) {
	if e.lingers {
		return e.Held, true
	}
	for _, held := range p.States[e.Source].Abilities {
		if held.Same(e.Held) {
			return held, true
		}
	}
	return board.Held{}, false
}

// unreadAspects is what an unread static ability puts in doubt as each layer begins.
var unreadAspects = [ability.LayerCount]ability.Aspects{
	ability.ControlLayer: ability.ControlAspect, ability.TextLayer: ability.NameAspect | ability.CostAspect,
	ability.TypeLayer: ability.TypeAspect, ability.ColorLayer: ability.ColorAspect,
	ability.AbilityLayer: ability.AbilityAspect, ability.DefineSizeLayer: ability.SizeAspect,
}

// spreadUnread casts the doubt of each unread static ability on what it could change in this layer.
// Since its place in the order is not known, that is done again after every effect.
func (p *pass) spreadUnread() {
	for _, e := range p.unread {
		if e.statement >= len(e.Held.Statics) || !p.afford(len(p.unread)) {
			continue
		}
		unread, _ := e.Held.Statics[e.statement].Effect.(ability.Unread)
		aspects := unread.Aspects & unreadAspects[p.layer]
		if aspects == ability.TypeAspect {
			aspects |= ability.AbilityAspect // 305.7
		}
		if _, exists := p.held(e); aspects == 0 || !exists && !e.started {
			continue
		}
		e.started = true // 613.6
		r := p.read(e)
		r.Unread(unread.Text)
		doubts := p.doubts
		if e.affects == nil && e.Source != p.Newcomer {
			p.Everywhere = board.WithDoubts(p.Everywhere, aspects, doubts...)
			continue
		}
		if e.Source == p.Newcomer {
			p.doubtIfWithin(e, e.Source, aspects, doubts)
			continue
		}
		p.slots = append(p.slots, slot{layer: p.layer, effect: e, unread: aspects, general: doubts, everywhere: p.Everywhere})
		for _, o := range p.candidates(e, board.None) {
			p.doubtIfWithin(e, o.ID, aspects, doubts)
		}
	}
}

// doubtIfWithin leaves the doubts of an unread ability on an object that it may be about.
func (p *pass) doubtIfWithin(e *Effect, id board.ID, aspects ability.Aspects, doubts board.Doubts) {
	p.noteJudging(id)
	if p.read(e).Includes(e.affects, id) || p.doubts.Unsure() {
		p.castDoubt(id, aspects, doubts)
	}
}

func (p *pass) castDoubt(id board.ID, aspects ability.Aspects, doubts board.Doubts) {
	if len(doubts) > 0 {
		state := p.edit(id)
		state.AspectDoubts = board.WithDoubts(state.AspectDoubts, aspects, doubts...)
	}
}

// noteStatuses has the pass record whose status it looks at, since tapping those objects could change its result.
func (p *pass) noteStatuses() {
	if p.statuses == nil {
		p.statuses = map[board.ID]bool{}
	}
	if p.Reading != nil && !p.Reading.Closed {
		p.Reading.Statuses = p.statuses
	}
}
