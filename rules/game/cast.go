package game

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/cost"
	"moonglass/rules/resolve"
)

// A Casting is a player's word that they cast a card.
type Casting struct {
	Card, Player board.ID
	Face         int // or [event.WholeCard], to be asked
	From         card.Zones
	Vouched      bool // the card is new to the scenario, so the judge vouches that it may be cast from there
	Declaration

	effect *cost.Permit // of the resolving spell or ability that has it cast (608.2g)
}

// A proposal is a spell while it is being cast (601.2).
type proposal struct {
	*bill
	Face    int
	From    card.Zones
	Vouched bool
	effect  *cost.Permit

	way  cost.Way
	item *board.StackItem
}

// CastByEffect has a player cast a card as a resolving spell or ability says. If the rules don't let them, it stays where it is.
func (g *Game) CastByEffect(id, player board.ID, face int, how ability.CastCard) bool {
	permit := cost.Permit{MayCast: ability.MayCast{Spells: ability.And{how.Spells}, Terms: how.Terms}, Scope: g.Resolver,
		Rule: cite.CastingDuringResolution}
	permit.ID.Source, permit.Text = g.Resolver.Self, g.Resolver.Ability.Text
	c := Casting{Card: id, Player: player, Face: face, From: g.Board.Object(id).Zone, effect: &permit}
	known := len(g.Journal.Doubts)
	var raised board.Doubts
	refusal := g.Attempt(func() {
		g.Cast(c)
		raised = slices.Clone(g.Journal.Doubts[known:])
	})
	if refusal != nil {
		unread := raised.OfKind(board.UnreadText) // they outlast the attempt, which they may have spoiled
		g.Journal.Doubts.Add(unread...)
		g.CastDoubtOnAll(ability.EveryAspect, unread...)
		g.Tell(board.None, refusal.Rule, refusal.Reason)
	}
	return refusal == nil && !g.Refused()
}

// Cast casts a card (601.2), and gives the spell on the stack; nil if it can't be cast.
func (g *Game) Cast(c Casting) *board.StackItem {
	a := &attempt{
		Game:        g,
		Declaration: &c.Declaration,
		player:      c.Player,
		source:      c.Card,
		cannot:      " can't be cast",
		vouched:     c.effect == nil,
	}
	p := &proposal{
		bill:    a.newBill(cost.Proposal{Player: c.Player, Source: c.Card, Spell: true}),
		Face:    c.Face,
		From:    c.From,
		Vouched: c.Vouched,
		effect:  c.effect,
	}
	if !p.propose() {
		return nil
	}
	p.announce()
	if !p.isLegal() || !p.pay() {
		return nil
	}
	return p.complete()
}

// propose moves the card to the stack, as the spell that it is in the way that it is cast (601.2a).
func (p *proposal) propose() bool {
	id := p.source
	if p.Board.Object(id).Zone != p.From {
		p.Relocate(id, p.From)
	}
	permits := p.permits()
	face, ok := p.chooseFace(permits)
	if !ok {
		return false
	}
	p.moveToStack(face)
	p.applyNextSpellEffects()
	return p.chooseWay(permits)
}

func (p *proposal) moveToStack(face int) {
	id, was := p.source, p.Board.Object(p.source)
	if p.From&(card.Graveyard|card.Exile) != 0 && !was.Token {
		p.Announce(nil, board.Event{Kind: ability.ZoneChange, Subject: id, Player: p.player, From: p.From, To: card.Stack, Amount: 1})
	}
	var kept []board.Counters
	if was.Counters != nil {
		kept = p.KeptCounters(p.View().View, id, card.Stack)
	}
	o := p.Relocate(id, card.Stack)
	o.Counters, o.Status = kept, o.Status|was.Status&card.Foretold
	p.becomeSpell(o, face, p.How)
	if was.Printed.Card.Layout == card.Inset {
		p.castPrepared(face)
	}
}

// becomeSpell makes an object the spell with that face up and these statuses.
func (p *proposal) becomeSpell(o *board.Object, face int, how card.Statuses) {
	as := p.IncarnationAs(o.ID, face, how|card.Cast)
	if o.Printed.Card.Layout == card.Inset {
		as.Face = face
	}
	o.Zone, o.From, o.Controller, o.Fused = card.Stack, p.From, p.player, p.Fused
	o.Face, o.Disguise, o.Status = as.Face, as.Disguise, o.Status&(card.Commander|card.Foretold)|as.Status
}

// castPrepared makes a prepare spell the copy that it must be, and has the permanent that offered it stop being prepared (722.3c).
func (p *proposal) castPrepared(face int) {
	printed := p.Board.Object(p.source).Printed
	if subtypes := printed.Faces[face].Subtypes; face == 0 || subtypes.Has(adventure) || subtypes.Has(omen) {
		return
	}
	p.Edit().Edit(p.source).Token = true
	for _, permanent := range p.Controlled(p.player) {
		if o := p.Board.Object(permanent); o.Printed.Card.Name == printed.Card.Name && o.Status.Has(card.Prepared) {
			p.SetStatus(permanent, card.Prepared, false)
			return
		}
	}
}

// aboutSpell is a scope in which [ability.That] is the spell.
func (a *attempt) aboutSpell(scope board.Scope) board.Scope {
	resolution := board.Resolution{Began: a.Board.Clock + 1}
	if scope.Resolution != nil {
		resolution = *scope.Resolution
	}
	resolution.That, resolution.Sees, scope.Resolution = []board.ID{a.source}, a.Board.Clock, &resolution
	return scope
}

// applyNextSpellEffects uses up what was waiting for the player's next such spell (611.2f).
func (p *proposal) applyNextSpellEffects() {
	if len(p.Board.Effects) == 0 {
		return
	}
	var doubts board.Doubts
	for rule := range board.Rules[ability.NextSpell](p.View().View, &doubts) {
		if rule.Passes(rule.Effect.Spells, p.source) {
			p.Expend(rule.Timestamp, cite.EffectOnNextSpell)
			scope := p.aboutSpell(rule.Scope)
			p.FollowInstead(scope, rule.Effect.Do, scope.ThatMuch, doubts)
		}
	}
}

// announce makes the choices of 601.2b-d.
func (p *proposal) announce() {
	id := p.source
	p.item = &board.StackItem{ID: p.Board.NextItem(), Source: id, Step: p.StepID, Merges: p.Merges}
	p.item.Scope = board.Scope{Self: id, You: p.player, Ability: &ability.Ability{Text: p.View().State(id).Name}}
	p.Push(p.item)
	p.r = p.BeginAnnouncing(p.item)
	p.Items = p.way.Items(p.View().View, id, p.player)
	p.applyTerms()
	extras := p.chooseExtras()
	if len(extras) > 0 || p.way.Terms().Instead != nil { // its modes and targets may hang on them
		p.Edit().Edit(id).Casting = &board.Casting{Paid: p.paidCosts()}
	}
	p.item.Parts = append(p.partsOf(id, p.Merges), p.splice()...)
	p.announceX()

	choose := func() { p.chooseForSpell(p.r) }
	if p.isEntwined(extras) {
		p.Answering(allModes, choose)
	} else {
		choose()
	}
	p.noteTargets(p.item)
	p.addCostsOfModes(extras)
}

// applyTerms has the spell follow what its permits say beside its cost.
func (p *proposal) applyTerms() {
	for _, permit := range p.way {
		if permit.Limit > 0 {
			p.usePermit(permit)
		}
		if permit.AnyMana != nil {
			p.r.Begin(ability.Establish{Text: permit.Text, Effect: cost.SpendingOnItself(*permit.AnyMana), Duration: whileOnStack}, nil)
		}
		if then, ok := permit.Then.(ability.AsItEnters); ok {
			p.changeSpell(permit, then.Do)
		}
		switch {
		case permit.ThenExile && permit.Keyword != "":
			p.record.ExiledFor = card.EveryZone &^ (card.Exile | card.Battlefield) // 702.34a
		case permit.ThenExile:
			p.record.ExiledFor |= card.Graveyard
		}
	}
}

// changeSpell follows what a permit says of its spell. An effect on what it is begins now (601.2a); the rest waits until it enters.
func (p *proposal) changeSpell(permit cost.Permit, do ability.Action) {
	switch do := do.(type) {
	case ability.Sequence:
		for _, part := range do {
			p.changeSpell(permit, part)
		}
		return
	case ability.Establish:
		if _, continuous := do.Effect.(*ability.Continuous); continuous {
			p.Follow(p.aboutSpell(permit.Scope), do, nil)
			return
		}
	}
	p.r.AddRider(p.aboutSpell(permit.Scope), permit.Text, do)
}

var whileOnStack = ability.Duration{
	While: ability.Exists{Selector: ability.Among{Of: ability.Self{}, Filter: ability.InZone{Zones: card.Stack}}},
}

// announceX has X chosen if a cost has one. Otherwise it is 0 (107.3b).
func (p *proposal) announceX() {
	o, state := p.Board.Object(p.source), p.View().State(p.source)
	if !cost.HasX(p.View().View, p.source, p.Items) {
		if p.effect == nil && state.Cost.HasX() {
			if x, _ := p.ChooseX(p.source, choice.Forced); x != 0 {
				p.refuse(board.Obstacle{Reason: "X must be 0 where its mana cost is not paid", Rule: cite.XIsZeroWhenFree})
			}
		}
		return
	}
	p.chooseX(usesX(o.Printed.Faces[o.Face]))
	edited := p.Edit().Edit(p.source)
	edited.X, edited.OpenX = p.r.X, p.r.OpenX
}

// isLegal checks the proposal against bans and timing (601.2e).
func (p *proposal) isLegal() bool {
	id, resolving := p.source, p.effect != nil
	p.record.AsInstant = resolving || cost.SorceryTiming(p.View().View, p.player, id, "").Reason != ""
	return p.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle {
		doubts.Add(cost.UnreadBans(v, id, p.player)...)
		if p.r.X > 0 && !p.way.Allows(v, id, doubts) { // X counts toward its mana value now
			return board.Obstacle{Reason: "with that X it is not such a spell as may be cast in that way", Rule: cite.PermissionToCast}
		}
		if p.Strict || resolving { // otherwise the judge may have left the legend out
			if obstacle := cost.LegendBan(v, id, p.player, doubts); obstacle.Reason != "" {
				return obstacle
			}
		}
		return cost.SpellBan(v, id, p.player, doubts)
	}) && p.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle {
		if !p.Timed && !resolving {
			return board.Obstacle{}
		}
		if obstacle := cost.SplitSecond(v, id, doubts); obstacle.Reason != "" {
			return obstacle
		}
		if p.way.Terms().Keyword == ability.Plot && !resolving {
			return cost.SorceryTiming(v, p.player, id, cite.CastingPlotted)
		}
		return cost.SpellTiming(v, id, p.player, p.flash || p.way.Terms().Flash, resolving, doubts)
	})
}

// complete has the spell become cast (601.2i).
func (p *proposal) complete() *board.StackItem {
	id := p.source
	looksBack := func(h board.Held) bool { return ability.Contains[ability.YouAsCast](h.Ability) }
	if v := p.View(); slices.ContainsFunc(v.State(id).Abilities, looksBack) {
		p.r.Casting.Then = v.View
	}
	o := p.Edit().Edit(id)
	o.Casting = p.r.Casting
	if p.From == card.Command && o.Status.Has(card.Commander) {
		o.Casts++
	}
	p.keepGrantedKeywords()
	p.r.ApplyRiders()
	if p.View().State(id).Types.Has(card.Creature) {
		p.EndEffects(cite.EffectDuration, func(e *board.Effect) bool { return e.Duration.Until == ability.CreatureSpellCast })
	}
	p.r.Announced = p.Board.Clock
	cast := board.Event{Kind: ability.SpellCast, Subject: id, Player: p.player, From: p.From, Item: p.item}
	p.Announce(nil, append([]board.Event{cast}, p.r.AimedEvents("")...)...)
	return p.item
}

// keepGrantedKeywords makes a keyword last that a static ability gives the spell, if part of it functions on the battlefield (611.3d).
func (p *proposal) keepGrantedKeywords() {
	for _, held := range p.View().State(p.source).Abilities {
		resolved := func(e *board.Effect) bool { return e.Timestamp == held.Since && e.Locked != nil }
		if held.Origin != board.FromEffect || !spansStackAndBattlefield(held.Ability) || slices.ContainsFunc(p.Board.Effects, resolved) {
			continue
		}
		gain := ability.Gain{Abilities: []*ability.Ability{held.Ability}}
		lasting := ability.Establish{Text: held.Text, Effect: &ability.Continuous{Affects: ability.That{}, Changes: []ability.Change{gain}}}
		p.Follow(p.aboutSpell(board.Scope{Self: held.Grantor, You: p.player, Ability: held.Ability}), lasting, nil)
	}
}

// spansStackAndBattlefield reports whether an ability bears both on casting a spell and on its permanent, as evoke does.
func spansStackAndBattlefield(a *ability.Ability) bool {
	in := func(zones card.Zones) bool {
		return slices.ContainsFunc(a.Statics, func(s ability.Static) bool { return s.Zones == zones }) ||
			slices.ContainsFunc(a.Triggered, func(t *ability.Triggered) bool { return t.Zones == zones })
	}
	return in(card.Stack) && in(0)
}

// chooseForSpell has the modes and targets of a spell chosen. An Aura may leave its target open.
func (g *Game) chooseForSpell(r *resolve.Resolution) {
	id := r.Self
	if state := g.View().State(id); state.Subtypes.Has(card.Aura) && len(r.Item.Parts) == 1 {
		target := r.Item.Parts[0].Body.Targets[0]
		legal := g.View().Read(r.Scope, new(board.Doubts)).Select(target.From)
		if len(legal) == 0 { // its host may be entered later
			answer, open := g.Ask(choice.Question{
				Kind: choice.Targets, Source: id, Text: "What does " + g.Name(id) + " enchant?",
				Fits: func([]choice.Option, choice.Option) bool { return true },
			})
			if !answer.Missing && !g.View().Doubts(answer.First().Object, ability.TypeAspect|ability.ControlAspect).Unsure() {
				g.Forbid(cite.Targets, answer.First().Object, "is not a legal “"+target.Text+"”")
			}
			for _, host := range answer.Objects() {
				r.Item.Aims = append(
					r.Item.Aims,
					board.Aim{Target: target, Object: host, Arrived: g.Board.Object(host).Arrived, Trusted: true},
				)
			}
			r.ReferenceDoubts.Add(open...)
			return
		}
	}
	r.ChooseModesAndTargets()
	r.AnnounceTargets(r.Item.Aims)
}
