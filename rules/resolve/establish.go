package resolve

import (
	"cmp"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

// establish starts a lasting effect.
func (r *Resolution) establish(e ability.Establish) {
	if e.Unique &&
		slices.ContainsFunc(r.Board.Effects, func(had *board.Effect) bool { return had.Text == e.Text && had.Scope.You == r.You }) {
		return
	}
	switch effect := e.Effect.(type) {
	case ability.Inert:
	case ability.Unread:
		r.Do(effect)
	case *ability.Continuous:
		var locked []board.Locked
		r.Answering(r.askerFor(e), func() { locked = r.lock(r.pick(effect.Affects), effect.Changes) })
		if len(locked) > 0 {
			r.Begin(e, locked)
			r.handOverSpells(locked)
		}
	case ability.DamageReplacement:
		if effect.Points != nil { // 608.2h
			effect.Points = ability.Number(r.amount(effect.Points, r.Each))
		}
		e.Effect = effect
		r.Begin(e, nil)
	case ability.Forbid:
		// "Each attacking creature doesn't untap" means those that fit now; "creatures that player controls" is a rule for that
		// player's step.
		ownStep := e.Duration.Until == ability.ControllersNextUntap && !board.Particular(effect.Whom) &&
			!ability.Contains[ability.ControlledBy](effect.Whom)
		if !ownStep && !ability.Contains[ability.Each](e.Duration.While) {
			r.Begin(e, nil)
			return
		}
		// A duration that looks at each object ends for each on its own, so each gets an effect of its own.
		whom, each := effect.Whom, r.Each
		effect.Whom = ability.Each{}
		e.Effect = effect
		for _, r.Each = range r.pick(whom) {
			r.Begin(e, nil)
		}
		r.Each = each
	case ability.Goading:
		for _, id := range r.Read().Select(effect.Whom) {
			r.recordEvents([]board.Event{{Kind: ability.GainsStatus, Subject: id, Status: card.Goaded}})
		}
		r.Begin(e, nil)
	case ability.MustAttack:
		if !board.Particular(effect.Attackers) { // "those creatures" may follow
			r.Refer(r.Read().Select(effect.Attackers))
		}
		r.Begin(e, nil)
	case ability.CostChange, ability.NextSpell:
		for defined := range ability.Nodes[ability.Sum](effect) { // an X that the text defines is worked out now (608.2h)
			if len(defined) == 1 && !ability.Contains[ability.That](defined) {
				r.Read().Amount(defined)
			}
		}
		r.Begin(e, nil)
	default:
		r.Begin(e, nil)
	}
}

// askerFor puts an effect's questions. One that lasted for the turn on which its permanent entered, long ago, needs no answer.
func (r *Resolution) askerFor(e ability.Establish) func(choice.Question, choice.Chooser) choice.Answer {
	return func(q choice.Question, outer choice.Chooser) choice.Answer {
		if r.Quiet && r.Newcomer != nil && e.Duration.Until == ability.EndOfTurn {
			q.Need = choice.Optional
		}
		return outer.Choose(q)
	}
}

// handOverSpells makes "you" on each of these that is a spell mean its controller now (109.5).
func (r *Resolution) handOverSpells(locked []board.Locked) {
	for _, one := range locked {
		if item := r.Board.SpellItem(one.ID); item != nil {
			controller := r.View().State(one.ID).Controller
			if controller != item.Scope.You {
				r.Tell(one.ID, cite.ControlLayer, "is now controlled by "+r.Name(controller))
			}
			r.EditItem(item.ID).Scope.You = controller
		}
	}
}

// lock locks in what some changes do to each of these objects (611.2c, 608.2h).
func (r *Resolution) lock(ids []board.ID, changes []ability.Change) []board.Locked {
	changes = slices.Clone(changes)
	chosen := make([]ability.Change, len(changes)) // those that need an answer, which is asked once for all objects
	for i, change := range changes {
		var open board.Doubts
		switch c := change.(type) {
		case ability.ReplaceWord:
			if c.With == "" && !c.Every {
				chosen[i], open = r.chooseWords(c)
				changes[i] = nil
			}
			if words, ok := chosen[i].(board.Reword); ok && words.New == c.Never {
				r.Forbid(cite.ChoicesOnResolution, r.Self, "can't make the new word "+c.Never)
			}
		case ability.Copy:
			if pick, picks := c.Of.(ability.Pick); picks {
				var of []board.ID
				if r.Newcomer == nil {
					of, open = r.pickWithDoubts(pick)
				} else if id := r.copySource(r.Newcomer, pick); id != board.None {
					of = append(of, id)
				}
				if len(of) > 0 {
					chosen[i] = r.Layers.LockInCopy(r.Read(), c, of[0])
				}
				changes[i] = nil
			}
		}
		r.doubts.Add(open...)
	}
	var locked []board.Locked
	for _, id := range ids {
		one := board.Locked{ID: id}
		for i, change := range changes {
			value := chosen[i]
			if change != nil {
				value = r.Layers.LockIn(r.Read().For(id), change)
			}
			if gain, ok := value.(ability.Gain); ok { // 113.11
				r.doubts.Add(event.UnreadAbout(r.View().View, id, ability.AbilityAspect, topic.AbilityBan)...)
				value = ability.Gain{Abilities: slices.DeleteFunc(slices.Clone(gain.Abilities),
					func(a *ability.Ability) bool { return r.View().CantHave(id, a.Keyword) })}
			}
			if give, ok := value.(board.GiveControl); value != nil && (!ok || r.MayGain(id, give.Player)) {
				one.Changes = append(one.Changes, value)
			}
		}
		if !r.Board.IsPlayer(id) && one.Changes != nil {
			locked = append(locked, one)
		}
	}
	return locked
}

// Begin starts an effect that outlasts the resolution, with what has been locked in for each object.
func (r *Resolution) Begin(e ability.Establish, locked []board.Locked) {
	if ability.Contains[ability.Self](e.Duration.While) && r.isNewObject(r.Self) {
		r.Tell(r.Self, cite.ForAsLongAs, "is no longer the object that the duration tracks, so the effect never starts")
		return
	}
	if r.hasLapsed(e.Duration.While) {
		r.Tell(r.Self, cite.ForAsLongAs, "makes no effect, since its “for as long as” stopped being true while the ability waited")
		return
	}
	scope := r.remembered()
	effect := r.Lasting(&board.Effect{
		Text: cmp.Or(e.Text, r.Ability.Text), Effect: e.Effect, Scope: &scope, Locked: locked,
		Duration: e.Duration, Turn: r.Board.Turn, Step: r.StepID,
	})
	if effect == nil {
		r.Tell(r.Self, cite.ForAsLongAs, "makes no effect, since its “for as long as” is not true")
		return
	}
	effect.Timestamp = r.Edit().Stamp() // 613.7b
	r.Board.Effects = append(r.Board.Effects, effect)
}

// hasLapsed reports whether the source has untapped or changed hands since its ability began, where a duration forbids that (611.2b).
func (r *Resolution) hasLapsed(while ability.Condition) bool {
	for among := range ability.Nodes[ability.Among](while) {
		if among.Of != (ability.Self{}) {
			continue
		}
		changed := r.Board.Object(r.Self).ControlChanged
		if ability.Contains[ability.ControlledBy](among.Filter) && r.Began <= changed && changed <= r.started {
			return true
		}
		if among.Filter == (ability.HasStatus{Statuses: card.Tapped}) && r.hasUntappedSinceActivated() {
			return true
		}
	}
	return false
}

func (r *Resolution) hasUntappedSinceActivated() (untapped bool) {
	for _, e := range slices.Backward(r.Board.Log) {
		if e.Kind == ability.AbilityActivated && e.Item.ID == r.Item.ID {
			return untapped
		}
		untapped = untapped || e.Kind == ability.BecomesUntapped && e.Subject == r.Self
	}
	return false
}

func (r *Resolution) exchangeControl(a ability.ExchangeControl) {
	pair := r.pickIn(card.Battlefield|card.Stack, a.Of)
	r.Did = len(pair) == 2
	if !r.Did { // 701.12a
		return
	}
	var locked []board.Locked
	for i, id := range pair {
		_, other := r.Read().Look(pair[1-i], ability.ControlAspect)
		r.Did = r.MayGain(id, other.Controller)
		if !r.Did || other.Controller == r.View().State(id).Controller { // 701.12a-b
			return
		}
		locked = append(locked, board.Locked{ID: id, Changes: []ability.Change{board.GiveControl{Player: other.Controller}}})
	}
	r.Begin(ability.Establish{}, locked)
	r.handOverSpells(locked)
}

// divideShield gives each target a shield of its share (615.7).
func (r *Resolution) divideShield(d ability.DividedShield) {
	ids, each := r.permanents(d.To), r.Each
	for i, share := range r.shares(d.To, ids, func(board.ID) int { return r.amount(d.Amount, each) }, true) {
		r.Each = ids[i]
		shield := ability.DamageReplacement{To: ability.Each{}, Prevent: true, Points: ability.Number(share), Use: ability.NextPoints}
		r.Begin(ability.Establish{Effect: shield, Duration: ability.Duration{Until: ability.EndOfTurn}}, nil)
	}
	r.Each = each
}
