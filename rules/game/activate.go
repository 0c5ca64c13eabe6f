package game

import (
	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cost"
	"moonglass/rules/topic"
)

// ActivateByEffect has a player activate a mana ability as a resolving spell or ability says.
func (g *Game) ActivateByEffect(player board.ID, a board.Activatable) {
	g.Attempt(func() { g.Activate(player, a, Declaration{}) })
}

// Activate activates an ability (602.2), and gives it on the stack. A mana ability resolves at once (605.3b), and gives nil.
func (g *Game) Activate(player board.ID, a board.Activatable, d Declaration) *board.StackItem {
	id := a.Source
	try := &attempt{Game: g, Declaration: &d, player: player, source: id, cannot: "'s ability can't be activated", vouched: true}
	if !try.mayActivate(a) {
		return nil
	}
	b := try.newBill(cost.OfAbility(g.View().View, a, player))
	item := &board.StackItem{
		ID: g.Board.NextItem(), Kind: b.Kind, Source: id, Text: a.Held.Text, Step: g.StepID, Activated: a.Activated,
		Scope: b.Items[0].Scope, Parts: []board.Part{{Ability: a.Held.Ability, Body: a.Activated.Body}},
	}
	if item.Kind != ability.ManaAbility {
		g.Push(item)
	}
	b.r = g.BeginAnnouncing(item)
	b.Items[0].Scope = b.r.Scope
	if matters := ability.Contains[ability.X](a.Activated); matters || cost.HasX(g.View().View, id, b.Items) {
		b.chooseX(matters)
	}
	b.r.ChooseModesAndTargets()
	b.r.AnnounceTargets(item.Aims)
	b.noteTargets(item)
	known, aimed := g.View().Known(id), b.r.AimedEvents(ability.Activating)
	g.countUse(a)
	if g.Refused() || !b.pay() {
		return nil
	}
	b.r.Announced = g.Board.Clock
	b.announceKeyword()
	b.doubtUnreadAbility(a, item.Kind)

	happened := board.Event{Kind: ability.AbilityActivated, Subject: id, Player: player, Known: known, Keyword: b.Keyword, Item: item}
	if a.Activated.Cost.Tap {
		happened.Status = card.Tapped
	}
	if item.Kind == ability.LoyaltyAbility {
		happened.Keyword = ability.LoyaltyCost
	}
	if item.Kind != ability.ManaAbility {
		g.Announce(nil, append([]board.Event{happened}, aimed...)...)
		return item
	}
	happened.Kind = ability.ManaActivated
	g.Announce(nil, happened)
	g.ResolveAddingMana(item, a.Activated.Cost.Tap, known)
	return nil
}

// mayActivate judges all that comes before targets and costs (602.5).
func (a *attempt) mayActivate(what board.Activatable) bool {
	return a.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle {
		return v.Obstacle(what, a.player, doubts)
	}) && a.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle {
		return v.Restriction(what, doubts)
	}) && (!a.Timed || a.allowed(func(v *board.View, doubts *board.Doubts) board.Obstacle {
		return cost.AbilityTiming(v, what, a.player, doubts)
	}))
}

// countUse notes an activation of an ability that has a limit.
func (g *Game) countUse(a board.Activatable) {
	if loyalty := a.Activated.Cost.Loyalty != nil; loyalty || a.Activated.Once || a.Activated.PerTurn > 0 {
		instance, _ := g.View().FreeInstance(a, new(board.Doubts))
		o := g.Edit().Edit(a.Source)
		o.Uses = board.Appended(o.Uses, board.Use{Ability: a.Held.Original, Instance: instance, Loyalty: loyalty, Turn: g.Board.Turn})
	}
}

// announceKeyword tells of what paying the cost of a keyword ability counts as.
func (b *bill) announceKeyword() {
	switch b.Keyword {
	case ability.Cycling: // 702.29c
		b.Announce(nil, board.Event{Kind: ability.Acted, Keyword: b.Keyword, Subject: b.source, Player: b.player, Amount: b.X})
	case ability.Crew, ability.Saddle: // 702.122b, 702.171c
		for _, id := range b.r.Paid {
			b.r.Acted(b.Keyword, id, b.source)
		}
	}
}

// doubtUnreadAbility notes that unread words of an ability may have forbidden its activation, or made it a mana ability (605.1a).
func (b *bill) doubtUnreadAbility(a board.Activatable, kind ability.Kinds) {
	unread := b.View().UnreadIn(a.Source, []board.Held{a.Held})
	b.CastDoubtOnAll(ability.EveryAspect, unread.About(topic.ActivationLimit)...)
	if kind != ability.ManaAbility && ability.UnreadMana(a.Activated) != nil {
		b.CastDoubt(b.player, ability.ManaAspect, unread...)
	}
}
