package game

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

// hasUntapStep reports whether the active player does not skip their untap step (614.10).
func (g *Game) hasUntapStep() bool {
	var doubts board.Doubts
	defer func() {
		for _, id := range g.Controlled(g.Board.Active) {
			g.CastDoubt(id, ability.StatusAspect, doubts...)
		}
	}()
	for r := range board.Rules[ability.Forbid](g.View().View, &doubts) {
		if r.Effect.What != ability.HavingUntapStep || !r.Covers(r.Effect.Whom, g.Board.Active) {
			continue
		}
		g.Tell(g.Board.Active, cite.Skipping, "skips the untap step because of "+g.Name(r.Self))
		if r.Resolution != nil {
			g.Expend(r.Timestamp, cite.Skipping)
		}
		return false
	}
	return true
}

// phaseForUntap phases the active player's permanents out and in together (502.1).
func (g *Game) phaseForUntap() {
	v := g.View()
	var barring board.Doubts // not by UnreadEffectsOn, since no words describe a permanent that is phased out
	for r := range board.Rules[ability.Unread](v.View, &barring) {
		if text := r.Effect.Text; topic.Phasing.In(text) || topic.Skipping.In(text) && topic.UntapStep.In(text) {
			r.Unread(r.Effect.Text)
		}
	}
	var coming, going []board.ID
	for _, o := range v.Objects() {
		switch {
		case o.Zone != card.Battlefield || o.LastController != v.Active || o.Indirect:
		case o.Status.Has(card.PhasedOut):
			coming = append(coming, o.ID)
		case v.State(o.ID).Has(ability.Phasing):
			going = append(going, o.ID)
		}
	}
	for _, id := range slices.Concat(coming, going) {
		g.CastDoubt(id, ability.StatusAspect|ability.ZoneAspect, barring...)
	}
	g.PhaseOut(going...)
	g.PhaseIn(coming...)
}

// untapForTurn untaps the active player's permanents (502.3), which stop being summoning sick (302.6).
func (g *Game) untapForTurn() {
	v, own := g.View(), g.Controlled(g.Board.Active)
	var untapping []board.ID
	for _, id := range own {
		o := v.Object(id)
		if o.Sick || o.Status.Has(card.Exerted) {
			edited := g.Edit().Edit(id)
			edited.Sick, edited.Status = false, o.Status&^card.Exerted
		}
		if !o.Status.Has(card.Tapped) {
			continue
		}
		var doubts board.Doubts
		_, held := v.Forbids(ability.UntappingInUntapStep, id, &doubts)
		_, optional := v.Forbids(ability.UntappingUnasked, id, &doubts)
		g.CastDoubt(id, ability.StatusAspect, doubts...)
		switch {
		case held || o.Status.Has(card.Exerted):
			g.Tell(id, cite.Untapping, "does not untap")
		case optional && !g.choosesToUntap(id):
		default:
			untapping = append(untapping, id)
		}
	}
	g.Untap(append(slices.DeleteFunc(g.withinLimits(untapping), g.ReplaceUntapping), g.untappingToo()...)...)
	g.Revise(func(e *board.Effect) *board.Effect {
		if e.Duration.Until != ability.ControllersNextUntap {
			return e
		}
		if e.Locked != nil {
			return event.Narrowed(e, func(id board.ID) bool { return slices.Contains(own, id) })
		}
		var doubts board.Doubts
		forbid, ok := e.Effect.(ability.Forbid)
		if whom, narrow := forbid.Whom.(ability.Among); narrow && whom.Filter == ability.Filter(ability.ControlledBy{Players: ability.You{}}) &&
			e.Scope.You == v.Active {
			return nil // "your next untap step" has passed, whoever controls it
		}
		if ok && !slices.ContainsFunc(own, func(id board.ID) bool { return v.Read(*e.Scope, &doubts).Includes(forbid.Whom, id) }) {
			return e
		}
		return nil
	})
}

// choosesToUntap answers "you may choose not to untap", a free "may" that is done unless the step says no.
func (g *Game) choosesToUntap(id board.ID) bool {
	if g.Confirm(g.Board.Active, id, "Does "+g.Name(id)+" stay tapped?", true) {
		g.Tell(id, cite.Untapping, "stays tapped by its controller's choice")
		return false
	}
	return true
}

// withinLimits is those of ids that the active player untaps, where effects limit how many (502.3).
func (g *Game) withinLimits(ids []board.ID) []board.ID {
	var doubts board.Doubts
	all := slices.Clone(ids)
	for limit := range board.Rules[ability.UntapLimit](g.View().View, &doubts) {
		e := limit.Effect
		limited := slices.DeleteFunc(slices.Clone(ids), func(id board.ID) bool { return !limit.Includes(e.Of, id) })
		if len(limited) <= e.Count || !limit.Covers(e.Players, g.Board.Active) {
			continue
		}
		r := g.NewResolution(limit.Scope)
		r.Refer(limited)
		picked, open := r.ChoosePick(ability.Pick{Text: "what untaps", From: ability.Those{}, Count: ability.Number(e.Count),
			By: ability.ActivePlayer{}})
		for _, id := range limited {
			g.CastDoubt(id, ability.StatusAspect, open...)
			if !slices.Contains(picked, id) {
				ids = slices.DeleteFunc(ids, func(other board.ID) bool { return other == id })
				g.Tell(id, cite.Untapping, "does not untap because of "+g.Name(limit.Self))
			}
		}
	}
	for _, id := range all {
		g.CastDoubt(id, ability.StatusAspect, doubts...)
	}
	return ids
}

// untappingToo is the permanents that effects untap in another player's untap step.
func (g *Game) untappingToo() []board.ID {
	var ids []board.ID
	var doubts board.Doubts
	v := g.View().View
	for o := range v.In(card.Battlefield) {
		if o.Status.Has(card.Tapped) {
			g.CastDoubt(o.ID, ability.StatusAspect,
				append(event.UnreadAbout(v, o.ID, ability.StatusAspect, topic.Untapping), v.Doubts(o.ID, ability.ControlAspect)...)...)
		}
	}
	for r := range board.Rules[ability.ExtraUntap](v, &doubts) {
		for o := range v.In(card.Battlefield) {
			doubts = nil
			if r.You == v.Active || !o.Status.Has(card.Tapped) || slices.Contains(ids, o.ID) {
				continue
			}
			if r.Covers(r.Effect.What, o.ID) {
				ids = append(ids, o.ID)
			}
			g.CastDoubt(o.ID, ability.StatusAspect, doubts...)
		}
	}
	return ids
}
