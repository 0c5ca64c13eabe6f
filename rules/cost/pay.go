package cost

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
)

// A Payer judges the costs other than mana of one spell, ability or special action (118.3).
// Its reader has the player who pays as You, and the value of X.
type Payer struct {
	*board.Reader
	// Kind is that of the ability; a ban on paying may spare mana abilities.
	Kind    ability.Kinds
	Keyword ability.KeywordName
	// Special says that it is neither a spell nor an ability, and so beyond such bans.
	Special bool
}

func cannot(reason string, rule cite.Rule) board.Obstacle {
	return board.Obstacle{Reason: reason, Rule: rule}
}

// ban finds an effect that stops a kind of payment.
func (p Payer) ban(forbids func(board.Rule[ability.CantPay]) bool) board.Obstacle {
	for rule := range board.Rules[ability.CantPay](p.View, p.Doubts) {
		spared := p.Special || rule.Effect.ButMana && p.Kind == ability.ManaAbility
		if !spared && forbids(rule) && rule.Covers(rule.Effect.Players, p.You) {
			return board.Obstacle{Reason: "an effect forbids paying its cost", Rule: cite.CantPayWithImpossibleEvent, Source: rule.Self,
				Text: rule.Text}
		}
	}
	return board.Obstacle{}
}

// LifeBan finds what keeps the player from paying any life at all (119.8).
func (p Payer) LifeBan() board.Obstacle {
	if source, fixed := p.Forbids(ability.LosingLife, p.You, p.Doubts); fixed {
		return board.Obstacle{Reason: "its player can't lose life, and so can't pay any", Rule: cite.CantLoseLife, Source: source}
	}
	return p.ban(func(rule board.Rule[ability.CantPay]) bool { return rule.Effect.Life })
}

// Life judges a payment of so much life (119.4).
func (p Payer) Life(n int) board.Obstacle {
	if n <= 0 {
		return board.Obstacle{}
	}
	if obstacle := p.LifeBan(); obstacle.Reason != "" {
		return obstacle
	}
	if p.Amount(ability.Measure{Stat: ability.Life, Of: ability.You{}}) < n {
		return cannot("its player has too little life to pay", cite.PayingLife)
	}
	return board.Obstacle{}
}

// With judges whether one object or player can be what a part of a cost acts on.
func (p Payer) With(part ability.Action, id board.ID) board.Obstacle {
	switch part := part.(type) {
	case ability.Move:
		if part.Cause == ability.Sacrificing {
			return p.sacrifice(id)
		}
	case ability.Tap:
		if o, _ := p.Look(id, ability.StatusAspect); o.Status.Has(card.Tapped) {
			return cannot("what would be tapped for its cost is tapped already", cite.PayingInFull)
		}
		if p.Keyword != ability.Crew {
			break
		}
		if source, barred := p.Forbids(ability.Crewing, id, p.Doubts); barred {
			return board.Obstacle{Reason: "it can't crew Vehicles", Rule: cite.CantCrew, Source: source}
		}
	case ability.Untap:
		if o, _ := p.Look(id, ability.StatusAspect); !o.Status.Has(card.Tapped) {
			return cannot("what would be untapped for its cost is untapped already", cite.PayingInFull)
		}
	case ability.RemoveCounters:
		need := 0
		if pick, picked := part.From.(ability.Pick); picked && pick.Count == nil { // "from among"
			need = 1
		} else if part.Counters.Count != nil {
			need = p.For(id).Amount(part.Counters.Count)
		}
		if o, _ := p.Look(id, ability.CounterAspect); o.Count(part.Counters.Kind) < need {
			return cannot("there are too few counters to pay its cost", cite.PayingInFull)
		}
	case ability.PutCounters:
		for rule := range board.Rules[ability.Forbid](p.View, p.Doubts) {
			if e := rule.Effect; e.ForbidsCounters(part.Counters.Kind) && rule.Covers(e.Whom, id) {
				return board.Obstacle{Reason: "the counters of its cost can't be put on", Rule: cite.CantPayWithImpossibleEvent,
					Source: rule.Self, Text: rule.Text}
			}
		}
	case ability.ChangeLife:
		if part.How == ability.PayLife {
			return p.Life(p.For(id).Amount(part.Amount))
		}
		for rule := range board.Rules[ability.LifeReplacement](p.View, p.Doubts) {
			if part.How == ability.GainLife && rule.Effect.Prevent && rule.Covers(rule.Effect.Players, id) {
				return board.Obstacle{Reason: "the life of its cost can't be gained", Rule: cite.CantGainLife, Source: rule.Self,
					Text: rule.Text}
			}
		}
	}
	return board.Obstacle{}
}

func (p Payer) sacrifice(id board.ID) board.Obstacle {
	if o, state := p.Look(id, ability.ControlAspect); o.Zone != card.Battlefield || state.Controller != p.You {
		return cannot("a player can sacrifice only a permanent that they control", cite.Sacrifice)
	}
	if source, forbidden := p.Forbids(ability.BeingSacrificed, id, p.Doubts); forbidden {
		return board.Obstacle{Reason: "what would pay its cost can't be sacrificed", Rule: cite.CantPayWithImpossibleEvent, Source: source}
	}
	return p.sacrificeBan(p.Known(id))
}

func (p Payer) sacrificeBan(victim *board.Known) board.Obstacle {
	return p.ban(func(rule board.Rule[ability.CantPay]) bool {
		return rule.Effect.Sacrifice != nil && rule.As(victim).Passes(rule.Effect.Sacrifice, victim.ID)
	})
}

// Fixed judges a part of a cost that leaves no objects to choose.
func (p Payer) Fixed(part ability.Action) board.Obstacle {
	what := ability.Operand(part)
	if what == nil {
		return board.Obstacle{}
	}
	ids := p.Select(what)
	switch what := what.(type) {
	case ability.All:
		if _, sweeps := part.(ability.Move); sweeps {
			return board.Obstacle{}
		}
	case ability.Top:
		if what.Zone == card.Library && p.hasInLibrary(p.First(what.Players), len(ids), p.Amount(what.Count)) {
			return board.Obstacle{}
		}
		if len(ids) < p.Amount(what.Count) {
			return cannot("there are too few cards to pay its cost", cite.PayingInFull)
		}
	case ability.Self, ability.Among, ability.Host, ability.Grantor:
		if len(ids) == 0 {
			return cannot("what its cost names is not there", cite.PayingInFull)
		}
	}
	for _, id := range ids {
		if obstacle := p.With(part, id); obstacle.Reason != "" {
			return obstacle
		}
	}
	return board.Obstacle{}
}

// ForAnyChoice judges a part of a cost that leaves a choice of whom or what it acts on. It fails only if every choice would.
func (p Payer) ForAnyChoice(part ability.Action) (obstacle board.Obstacle) {
	whom := ability.Operand(part)
	if steps, _ := part.(ability.Sequence); len(steps) > 1 && ability.Operand(steps[1]) == (ability.Chosen{}) {
		whom, part = Operand(steps[0]), steps[1]
	}
	switch s := whom.(type) {
	case nil, ability.Union:
		return obstacle
	case ability.Pick:
		whom = s.From
	}
	for _, id := range p.Select(whom) {
		if _, changesLife := part.(ability.ChangeLife); changesLife {
			p.Doubts.Add(p.UnreadEffectsOn(id, ability.LifeAspect)...)
		}
		obstacle = p.With(part, id)
		if obstacle.Reason == "" {
			break
		}
	}
	return obstacle
}

// hasInLibrary reports whether a player's library holds so many cards, of which some are named.
func (p Payer) hasInLibrary(player board.ID, named, wanted int) bool {
	return player == board.None || !p.Player(player).LibraryGiven || named+p.Player(player).Unnamed >= wanted
}

// Candidates lists what the board shows that could pay a part of a cost which picks objects, leaving out taken.
// The obstacle is an effect that forbids paying with anything that the pick describes.
func (p Payer) Candidates(part ability.Action, pick ability.Pick, taken []board.ID) ([]board.ID, board.Obstacle) {
	ids := slices.DeleteFunc(slices.Clone(p.Select(pick.From)), func(id board.ID) bool {
		return slices.Contains(taken, id) || p.With(part, id).Reason != ""
	})
	if move, moves := part.(ability.Move); len(ids) > 0 || !moves || move.Cause != ability.Sacrificing {
		return ids, board.Obstacle{}
	}
	return nil, p.sacrificeBan(p.described(pick))
}

// Bounds is how many objects a part of a cost takes. One that asks for a total takes at least one.
func (p Payer) Bounds(part ability.Action, pick ability.Pick, enough ability.Condition, candidates int) (least, most int) {
	_, removes := part.(ability.RemoveCounters)
	switch {
	case pick.Count == nil && (enough != nil || pick.Joint.AtLeast || removes && !p.IsEnough(part, pick, nil, nil)):
		return 1, candidates
	case pick.Count == nil:
		return 0, candidates
	case pick.UpTo:
		return 0, max(p.Amount(pick.Count), 0)
	}
	most = max(p.Amount(pick.Count), 0)
	return most, most
}

// IsEnough reports whether these objects reach the total that a part of a cost asks for, if it asks for one.
func (p Payer) IsEnough(part ability.Action, pick ability.Pick, enough ability.Condition, ids []board.ID) bool {
	scope, resolution := p.Scope, *p.Resolution
	resolution.Paid, scope.Resolution = ids, &resolution
	r := p.Read(scope, p.Doubts)
	if remove, removes := part.(ability.RemoveCounters); removes && pick.Count == nil {
		return r.Amount(ability.Counters{Kind: remove.Counters.Kind, On: ability.Paid{}}) >= r.Amount(remove.Counters.Count)
	}
	if total, ok := enough.(ability.Compare); ok && (p.Keyword == ability.Crew || p.Keyword == ability.Saddle) {
		total.Left = ability.Sum{total.Left, ability.Number(p.crewBonus(ids))}
		enough = total
	}
	return r.Holds(enough) && !r.FallShort(pick.Joint, ids)
}

// crewBonus is how much more than their power some creatures count for as they crew or saddle.
func (p Payer) crewBonus(ids []board.ID) (bonus int) {
	for rule := range board.Rules[ability.CrewPower](p.View, p.Doubts) {
		for _, id := range ids {
			if e := rule.Effect; (e.Saddles || p.Keyword == ability.Crew) && rule.Covers(e.Of, id) {
				bonus += e.Plus
				if e.Toughness {
					bonus += p.State(id).Toughness - p.State(id).Power
				}
			}
		}
	}
	return bonus
}

// described stands for a permanent that no step shows, with the types that a pick names.
func (p Payer) described(pick ability.Pick) *board.Known {
	known := p.Known(p.Self)
	known.State.Characteristics = board.Characteristics{}
	for is := range ability.Nodes[ability.IsType](pick.From) {
		known.State.Types |= is.Types
	}
	for is := range ability.Nodes[ability.IsSubtype](pick.From) {
		for t := range card.Members(card.Creature | card.Land | card.Artifact) {
			if t.SubtypeKinds()&is.Subtype.Kind != 0 {
				known.State.Types |= t
			}
		}
	}
	return known
}
