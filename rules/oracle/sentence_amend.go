package oracle

import (
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// amended is root with a change to how its last step puts something onto the battlefield; nil if that step does not.
func amended(root ab.Action, change func(*ab.Arrival)) ab.Action {
	return atLast(root, func(last ab.Action) ab.Action {
		switch a := last.(type) {
		case ab.CreateToken:
			change(&a.Arrival)
			return a
		case ab.Move:
			if a.To == card.Battlefield {
				change(&a.Arrival)
				return a
			}
		}
		return nil
	})
}

// arrives reports whether the last step of root puts something onto the battlefield.
func arrives(root ab.Action) bool { return amended(root, func(*ab.Arrival) {}) != nil }

// arrivingAs is root with the phrase's predicates as what its last step's permanent is as it enters (611.2e),
// or as it is turned face down (708.2). It is nil if they say what that becomes or gains, or if there is no such step.
func (m *match) arrivingAs(root ab.Action) ab.Action {
	p := first[predicate](m)
	if !isListed("is are has have", m.wordAt(m.last.from)) || p.effects != nil || p.choice != nil || lasts(p.duration) ||
		does[ab.CreateToken](root) {
		return nil
	}
	changes := exception{Copy: ab.Copy{Except: p.finished()}}.provided(m.filter()).Except
	if entering := amended(
		root,
		func(a *ab.Arrival) { a.Changes, a.Text = with(a.Changes, changes...), a.Text+m.text() },
	); entering != nil {
		return entering
	}
	return atLast(root, func(last ab.Action) ab.Action {
		turn, _ := last.(ab.SetStatus)
		turn.As = changes
		if turn.Status != card.FaceDown || turn.Off {
			return nil
		}
		return turn
	})
}

// arrivesAs is a sentence that says what the permanent of an earlier one is, where c holds. Counters may be put on it between.
func (m *match) arrivesAs(c ab.Condition) step {
	s, before := step{replaces: true}, m.previous
	if n := len(m.earlier); isA[ab.PutCounters](before) && n > 1 {
		s.back, before = 1, m.earlier[n-2].action
	}
	s.action = m.arrivingAs(before)
	if m.require(s.action != nil && !ab.Contains[ab.Those](c) && !ab.Contains[ab.Did](c) && !ab.Contains[ab.ThisWay](c)); c != nil {
		s.action = ab.If{Condition: c, Then: s.action, Else: before}
	}
	return s
}

// atLast is root with its last instruction changed, or nil if change gives nil. It passes over putting the rest away.
func atLast(root ab.Action, change func(ab.Action) ab.Action) ab.Action {
	switch a := root.(type) {
	case ab.Sequence:
		for i, step := range slices.Backward(a) {
			if changed := atLast(step, change); changed != nil {
				return slices.Concat(a[:i], ab.Sequence{changed}, a[i+1:])
			}
			if move, moves := step.(ab.Move); !isA[ab.Inert](step) && !isA[ab.Shuffle](step) &&
				(!moves || !isA[ab.Among](move.What) && !isA[ab.Top](move.What)) {
				break
			}
		}
	case ab.May:
		a.Do = atLast(a.Do, change)
		if a.Do != nil {
			return a
		}
	case ab.If:
		a.Then = atLast(a.Then, change)
		if a.Then != nil && a.Else == nil {
			return a
		}
	case ab.Reflexive:
		a.Body.Do = atLast(a.Body.Do, change)
		if a.Body.Do != nil {
			return a
		}
	case ab.Establish:
		return withinDelay(a, func(do ab.Action) ab.Action { return atLast(do, change) })
	default:
		return change(root)
	}
	return nil
}

// enteredObjects are the words for what the sentence before puts onto the battlefield.
var enteredObjects = table[wording]{
	{"(it | he | she | they | each of them | that|the|those <nouns> | each of those <nouns> | <name>)", func(m *match) wording {
		m.require(!got[properName](m) || m.created.Token != nil && m.created.Token.Name == m.text())
		m.require(!m.entering && !m.afterUnread() && m.previous != nil)
		return ""
	}},
}

// extraCounters are counters that something enters with, perhaps only if it is of some kind.
var extraCounters = table[[]ab.CounterBatch]{
	{"<counters> on (it | them) [<multiplier>] [if it is <state>] [and <extra-counters>]", func(m *match) []ab.CounterBatch {
		batches := scaled(first[[]ab.CounterBatch](m), m.amount(0))
		if m.has("if") {
			batches = provided(batches, holds(each, m.filter()))
		}
		return append(batches, nth[[]ab.CounterBatch](m, 1)...)
	}},
	{"a number of [additional] <counter-kind> counters on it equal to <amount>", func(m *match) []ab.CounterBatch {
		return []ab.CounterBatch{{Kind: first[card.Counter](m), Count: m.amount(0)}}
	}},
	{"half <count> <counter-kind> counters on it , rounded up|down", func(m *match) []ab.CounterBatch {
		return []ab.CounterBatch{{Kind: first[card.Counter](m), Count: m.rounded(m.amount(0), 2)}}
	}},
}

func scaled(batches []ab.CounterBatch, by ab.Amount) []ab.CounterBatch {
	batches = slices.Clone(batches)
	for i := range batches {
		batches[i].Count = times(batches[i].Count, by)
	}
	return batches
}

func provided(batches []ab.CounterBatch, c ab.Condition) []ab.CounterBatch {
	if c == nil {
		return batches
	}
	return scaled(batches, ab.Either{If: c, Then: one, Else: zero})
}

func (m *match) enteringWith(c ab.Condition) ab.Action {
	m.require(!m.says("target") && !ab.Contains[ab.Did](c) && (!ab.Contains[ab.Those](c) || !does[ab.CreateToken](m.previous)))
	return amended(m.previous, func(a *ab.Arrival) { a.Counters = with(a.Counters, provided(first[[]ab.CounterBatch](m), c)...) })
}

// amendments say more of what the sentence before does. Each gives that sentence's action anew.
var amendments = table[ab.Action]{
	{"if <condition> , instead choose <target>", func(m *match) ab.Action {
		if len(m.targets) != 2 || !isNothing(m.previous) || !isHowCast(m.cond(0)) {
			return nil
		}
		usual, either := m.targets[0], *m.targets[1]
		either.From = among(either.From, ab.Or{ab.Where{Condition: m.cond(0)}, ab.Is{Selector: usual.From}})
		as := m.latest.sorts
		m.targets, m.latest = []*ab.Target{&either}, nil
		m.mention(&either, as, false)
		return ab.Sequence{}
	}},
	{"if that card is <state> , it enters tapped and attacking", func(m *match) ab.Action {
		f := m.filter()
		return atLast(m.previous, func(last ab.Action) ab.Action {
			usual, _ := last.(ab.Move)
			pick, ok := usual.What.(ab.Pick)
			if !ok || usual.To != card.Battlefield {
				return nil
			}
			usual.What = those
			special := usual
			special.Arrival.Status |= card.Tapped | card.Attacking
			return ab.Sequence{
				ab.Choose{Text: pick.Text, Kind: ab.ChooseEntity, Entities: pick},
				ab.If{Condition: holds(those, f), Then: special, Else: usual},
			}
		})
	}},
	{"[if you do ,] <entered> enters? tapped [and attacking [that player|opponent]]", func(m *match) ab.Action {
		return amended(m.previous, func(a *ab.Arrival) { a.Status, a.Against = a.Status|m.tokenArrival().Status, m.attacked() })
	}},
	{"if <condition> , <entered> enters? tapped and attacking", func(m *match) ab.Action {
		m.require(!ab.Contains[ab.Those](m.cond(0)) && !ab.Contains[ab.Did](m.cond(0)) && arrives(m.previous))
		return ab.If{
			Condition: m.cond(0),
			Then:      amended(m.previous, func(a *ab.Arrival) { a.Status |= card.Tapped | card.Attacking }),
			Else:      m.previous,
		}
	}},
	{"this ability can't cause the total number of <counter-kind> counters on ~ to be greater than <number>", func(m *match) ab.Action {
		steps, _ := m.previous.(ab.Sequence)
		if len(steps) != 2 || !isA[ab.Choose](steps[0]) {
			return nil
		}
		choice, room := steps[0].(ab.Choose), ab.Sum{m.amount(0), minus(ab.Counters{Kind: first[card.Counter](m), On: self})}
		choice.Most = ab.Either{If: ab.Compare{Left: choice.Most, Relation: ab.AtMost, Right: room}, Then: choice.Most, Else: room}
		return ab.Sequence{choice, steps[1]}
	}},
	{"[if you do ,] <entered> enters? with <extra-counters> [<where>]", func(m *match) ab.Action { return m.enteringWith(nil) }},
	{"if (a | an) <nouns> enters this way , <entered> enters with <extra-counters>", func(m *match) ab.Action {
		return m.enteringWith(holds(each, m.kind().filter()))
	}},
	{"if it enters as (a | an) <nouns> , <entered> enters with <extra-counters>", func(m *match) ab.Action {
		return m.enteringWith(holds(each, m.kind().filter()))
	}},
	{"if <condition> , <entered> enters? with <extra-counters>", func(m *match) ab.Action { return m.enteringWith(m.cond(0)) }},
	{"<unmade> its power is equal to <amount> and its toughness is equal to <amount>", func(m *match) ab.Action {
		m.require(!ab.Contains[ab.Those](every[ab.Amount](m)))
		m.mention(those, sortToken|sortPermanent|sortTypes, false)
		return atLast(m.previous, func(last ab.Action) ab.Action {
			create, ok := last.(ab.CreateToken)
			if !ok || create.Token == nil || create.Token.Power != nil {
				return nil
			}
			token := *create.Token
			token.Power, token.Toughness, create.Token = m.amount(0), m.amount(1), &token
			return create
		})
	}},
	{"if (that spell | a spell cast this way | that card) would be put into (a | your | its owner 's) graveyard [this turn] , " +
		"exile it instead", func(m *match) ab.Action {
		return atLast(m.previous, func(last ab.Action) ab.Action {
			cast, ok := last.(ab.CastCard)
			cast.ThenExile = true
			if !ok {
				return nil
			}
			return cast
		})
	}},
	{"(a creature | creatures | artifacts | the|that|those creature|creatures | it | they) [destroyed this way] can't " +
		"be regenerated", func(m *match) ab.Action {
		destroys := false
		changed := throughout(m.previous, func(move ab.Move) ab.Action {
			move.NoRegeneration = move.Cause == ab.Destroying
			destroys = destroys || move.NoRegeneration
			return move
		})
		m.require(destroys)
		return changed
	}},
	{"[if <condition> ,] [you may] put (that card | those cards | it) <destination> instead [of putting it|them into your hand] [if " +
		"<condition>]", func(m *match) ab.Action {
		m.require(m.cond(0) != nil && !ab.Contains[ab.Those](m.cond(0)) &&
			m.among(lastOf(append([]passage{{}}, m.earlier...)).from, m.from, "search"))
		moves := 0
		changed := throughout(m.previous, func(usual ab.Move) ab.Action {
			moves++
			special := first[ab.Move](m)
			special.What = usual.What
			if m.has("may") {
				return ab.If{Condition: m.cond(0), Then: options([]string{"instead", "as usual"}, special, usual), Else: usual}
			}
			return ab.If{Condition: m.cond(0), Then: special, Else: usual}
		})
		m.require(moves == 1)
		return changed
	}},
	{"if <condition> , search your library for [up to] <number> <kind> instead of <number>", func(m *match) ab.Action {
		m.require(len(m.earlier) > 0)
		searches := 0
		more := func(s ab.Selector) ab.Selector {
			pick, ok := s.(ab.Pick)
			if !ok || pick.Count != m.amount(1) {
				return s
			}
			searches++
			pick.Count = ab.Either{If: m.cond(0), Then: m.amount(0), Else: pick.Count}
			return pick
		}
		changed := throughout(m.previous, func(move ab.Move) ab.Action { move.What = more(move.What); return move })
		m.require(searches == 1)
		return changed
	}},
	{"if <condition> , put each of those cards into your hand instead", allToHand},
	{"put each of those cards into your hand instead if <condition>", allToHand},
	{"if it is a|an <nouns> , <clauses>", func(m *match) ab.Action { // the first test may have made tokens, which "it" does not mean
		earlier, _ := m.previous.(ab.If)
		exists, _ := earlier.Condition.(ab.Exists)
		tested, _ := exists.Selector.(ab.Among)
		m.require(earlier.Else == nil && does[ab.CreateToken](earlier.Then) && tested.Of == those && m.says("nonland"))
		m.require(m.find("if it is a land card ,", 0, m.from) != nil)
		earlier.Else = ab.If{Condition: holds(those, m.kind().filter()), Then: m.action(0)}
		return earlier
	}},
	{"if <condition> , prevent the next <count> damage instead", func(m *match) ab.Action {
		shield, _ := m.previous.(ab.Establish)
		more, prevents := shield.Effect.(ab.DamageReplacement)
		m.require(prevents && more.Points != nil)
		more.Points = m.amount(0)
		shield.Effect = more
		return ab.If{Condition: m.cond(0), Then: shield, Else: m.previous}
	}},
}

// allToHand has every card that was looked at go to the hand where the phrase's condition holds.
func allToHand(m *match) ab.Action {
	m.require(m.pile != nil && does[ab.Move](m.previous) && !does[ab.Reveal](m.previous))
	return ab.If{Condition: m.cond(0), Then: ab.Move{What: m.pile, To: card.Hand}, Else: m.previous}
}
