package explain

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/scenario"
	"moonglass/rules/script"
)

// A bill is a total cost, with what it is for.
type bill struct {
	board.TotalCost
	name   string
	player board.ID
	spell  board.ID            // None if it is on no board
	ofItem bool                // it is that of an ability
	helper ability.KeywordName // of the spell's own, that can pay in place of mana
}

// changes is the parts of a cost that come from another card or from the rules.
func (b bill) changes() []board.CostPart {
	return those(b.Parts[min(1, len(b.Parts)):], func(p board.CostPart) bool {
		return p.Kind >= board.CostIncrease || p.Source == board.None && p.Kind == board.AdditionalCost
	})
}

// billOf is the total cost of what an event casts or activates.
func (n *Narrator) billOf(f fact) (bill, bool) {
	if !f.is(ability.SpellCast) && !f.is(ability.AbilityActivated) || f.event.Item == nil || f.event.Item.Scope.Casting == nil {
		return bill{}, false
	}
	item := f.event.Item
	return bill{item.Scope.Casting.Total, n.item(item), item.Controller(), item.Source, !item.IsSpell(), ""}, true
}

// costCandidates is the spells and abilities whose cost other cards changed, and the cards in hand that they would tax or bar.
func (n *Narrator) costCandidates() (found []candidate) {
	// The cost is the question unless something more surprising came of the spell.
	level := either(greatest(n.eventReasons()) >= subtle || len(n.queries()) > 0, notable, puzzling)
	for _, f := range slices.Backward(n.facts()) {
		switch b, ok := n.billOf(f); {
		case !ok || len(found) == maxAsks:
		case slices.ContainsFunc(b.changes(), func(p board.CostPart) bool { return p.Source != b.spell || p.Kind == board.CostReduction }):
			found = append(found, candidate{Ask{WhatItCosts, b.spell}, level})
		case len(b.changes()) > 0 || n.otherPayment(f.event.Item.Scope.Casting) != "":
			found = append(found, candidate{Ask{WhatItCosts, b.spell}, min(level, subtle)})
		}
	}
	tried := 0
	for _, o := range slices.Backward(n.Now.Objects()) {
		if tried == maxListed || !n.mayBeCast(o) {
			continue
		}
		tried++
		if b, verdict := n.quote(n.castingStep(o.ID)); len(b.changes()) > 0 || n.isBan(verdict) {
			found = append(found, candidate{Ask{WhatItCosts, o.ID}, either(len(n.facts()) == 0, puzzling, notable)})
		}
	}
	return found
}

// mayBeCast reports whether an object is a card that the judge put where it could be cast from.
func (n *Narrator) mayBeCast(o *board.Object) bool {
	return o.In(card.Hand|card.Command) && o.From == 0 && !n.Hidden(o.ID) && !n.game.Ref(o.ID).IsZero() &&
		len(n.Now.State(o.ID).Cost) > 0 && !n.Now.State(o.ID).Types.Has(card.Land)
}

func (n *Narrator) castingStep(id board.ID) scenario.Step {
	return scenario.Step{Verb: scenario.Recasts, Player: n.game.Ref(n.Now.Object(id).Owner).Player, Object: n.game.Ref(id)}
}

// quote works out what a step would cost, and whether the rules allow it.
func (n *Narrator) quote(step scenario.Step) (bill, script.Verdict) {
	priced := n.game.Try(step, 0)
	player, _ := n.game.Find(scenario.Ref{Player: step.Player})
	b := bill{TotalCost: priced.Total, player: player, ofItem: step.Verb == scenario.Activates}
	b.Doubts = priced.Doubts
	for _, helper := range []ability.KeywordName{"convoke", "delve", "improvise"} {
		if priced.View != nil && priced.Source != board.None && !b.ofItem && priced.View.State(priced.Source).Has(helper) {
			b.helper = helper
		}
	}
	if id, found := n.object(step.Object); found {
		b.spell, b.name = id, either(b.ofItem, possessive(n.short(id))+" ability", n.short(id))
	} else if len(step.Names) > 0 {
		b.name, _, _ = strings.Cut(step.Names[0], ", ")
	}
	return b, n.game.Try(step, script.IsLegal)
}

// isBan reports whether a step is refused by an effect, and not merely for its timing or targets.
func (n *Narrator) isBan(verdict script.Verdict) bool {
	return verdict.Refusal != nil && verdict.Refusal.Illegal &&
		slices.Contains([]cite.Rule{cite.PermissionToCast, cite.CantBeatsCan, cite.NoManaCost}, verdict.Refusal.Rule)
}

// whatItCosts answers for the last time that an object was cast or activated, or else for casting it now.
func (n *Narrator) whatItCosts(id board.ID) Answer {
	waits := n.mayBeCast(n.Now.Object(id)) || n.Now.Object(id).Zone == card.Command && n.question().text != ""
	for _, f := range slices.Backward(n.facts()) {
		if b, ok := n.billOf(f); ok && b.spell == id && !waits {
			return n.costAnswer(b, n.otherPayment(f.event.Item.Scope.Casting))
		}
	}
	return n.AnswerTrial(n.castingStep(id), WhatItCosts)
}

// AnswerTrial says of a step that is not taken what it would cost, or with [CanItBeDone] whether it could be.
func (n *Narrator) AnswerTrial(step scenario.Step, topic Topic) Answer {
	b, verdict := n.quote(step)
	isLand := step.Verb == scenario.Plays || step.Verb == scenario.Replays
	if n.isBan(verdict) || topic == CanItBeDone && verdict.Refusal != nil {
		told := n.refused(step, verdict.Refusal, verdict.Doubts)
		told.Text = Sentence(step.Player + " can't " + either(b.ofItem, "activate ", either(isLand, "play ", "cast ")) + b.name)
		return told
	}
	if isLand {
		told := Answer{Text: Sentence(step.Player + " can play " + b.name), Caveats: n.Caveats(verdict.Doubts)}
		return n.explained(told, []reason{because(plain, 0, cite.OneLandPerTurn, step.Player+" has a land play left this turn")})
	}
	if len(b.Parts) == 0 {
		return Answer{Text: Sentence(b.name + " has no cost to work out here"), Caveats: n.Caveats(b.Doubts)}
	}
	rest := ""
	if n.Available(b.player).Total > 0 {
		paid := n.game.Try(step, script.IsPayable)
		b.Doubts.Add(paid.Doubts...)
		rest = ", which " + step.Player + either(paid.Possible(), " can pay", " can't pay")
	}
	told := n.costAnswer(b, rest)
	if topic == CanItBeDone {
		told.Text = Sentence(step.Player + " can cast " + b.name + ", for " + b.String() + rest)
		told.Caveats = distinct(append(told.Caveats, n.Caveats(verdict.Doubts)...))
	}
	return told
}

// otherPayment says how much of a cost was left for mana, if something else paid a part: ", and delve pays all but {B}".
func (n *Narrator) otherPayment(c *board.Casting) string {
	if c.Owed.String() == c.Total.Mana.String() {
		return ""
	}
	paid := those(c.Paid, func(p board.PaidCost) bool { return p.Keyword != "" && len(p.With) > 0 })
	helpers := distinct(each(paid, func(p board.PaidCost) string { return string(p.Keyword) }))
	if len(helpers) == 0 {
		return ""
	}
	return ", and " + and(helpers) + pick(len(helpers), " pays", " pay") + either(len(c.Owed) == 0, " all of it", " all but "+c.Owed.String())
}

func (n *Narrator) costAnswer(b bill, rest string) Answer {
	total := b.String()
	if b.Life > 0 {
		total += fmt.Sprintf(" and %d life", b.Life)
	}
	doubts := n.leftOut()
	doubts.Add(b.Doubts...)
	told := Answer{Text: Sentence(b.name + " costs " + total + rest), Caveats: n.Caveats(doubts)}
	if len(b.Parts) > 1 {
		chain := each(b.Parts, n.costLink)
		told.Chains = []Chain{append(chain, Link{b.String(), "total"})}
	}
	reasons := []reason{n.costReason(b)}
	if len(b.changes()) == 0 && strings.Contains(rest, " pay") && !strings.Contains(rest, " can") {
		reasons[0] = because(subtle, PaidOtherwise, cite.TotalCost, "that doesn't lower the cost: it pays part of it once the total is set",
			b.spell)
	}
	for _, r := range n.eventReasons() {
		if r.Kind == PaidOtherwise && r.Objects[0] == b.spell {
			reasons = slices.Insert(reasons, 0, r)
		}
	}
	return n.explained(told, reasons)
}

// partName is what a part of a cost is called: its source, or for one that the rules give, its own words.
func (n *Narrator) partName(p board.CostPart) string {
	if p.Source == board.None || int(p.Source) >= n.Now.Len() || p.Kind < board.CostIncrease {
		return uncapital(firstClause(p.Text))
	}
	return n.spoken(p.Source)
}

func (n *Narrator) costLink(p board.CostPart) Link {
	link := Link{"+" + p.Mana.String(), Capital(n.partName(p))}
	switch {
	case p.Kind == board.BaseCost:
		link.Value = board.TotalCost{Mana: p.After}.String()
	case len(p.Mana) == 0 && p.Life > 0:
		link.Value = fmt.Sprintf("+%d life", p.Life)
	case len(p.Mana) == 0:
		link.Value = "no mana"
	case p.Kind == board.CostReduction || p.Kind == board.PaidWithLife:
		link.Value = "−" + p.Mana.String()
	}
	return link
}

// costOutcomes is what the last spell or ability cost, if another card changed that.
func (n *Narrator) costOutcomes() []outcome {
	for _, f := range slices.Backward(n.recentFacts()) {
		b, billed := n.billOf(f)
		if billed && slices.ContainsFunc(b.changes(), func(p board.CostPart) bool { return p.Source != b.spell }) {
			return []outcome{b.outcome(f, changed+5)}
		}
	}
	return nil
}

func (b bill) outcome(f fact, w weight) outcome {
	told := outcomeOf(b.spell, "costs "+b.String(), ability.PriceAspect, w, f.index)
	told.subject = either(b.ofItem, b.name, "")
	return told
}
