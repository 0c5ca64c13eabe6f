package oracle

import (
	"slices"

	ab "moonglass/rules/ability"
)

var loops = table[ab.Selector]{
	{"for (<side> | each other opponent | each player|opponent <player-test>)", func(m *match) ab.Selector {
		of := m.sel(0)
		if got[playerTest](m) {
			of = m.playersWho()
		} else if of == nil {
			of = ab.Players{Filter: ab.And{ab.IsOpponent{}, not(ab.Is{Selector: m.thatPlayer()})}}
		}
		m.require(!m.looping)
		m.looping = true
		m.forget(those)
		m.onePlayer(each)
		return of
	}},
	{"for each (<kind> | opponent | player | of <definite>)", func(m *match) ab.Selector {
		of, as := playersNamed(m), sortPlayer
		if !m.has("opponent", "player") {
			of, as = m.thingOrGroup(), m.kind().sorts|sortPermanent
			m.require(!ab.Contains[ab.Paid](of) || m.peek(", that") == nil) // which would be taken for each of them
			if !got[kind](m) {
				as |= m.latest.sorts
			}
		}
		m.require(!m.looping)
		m.looping = true
		m.forget(those)
		m.mention(each, as, false)
		return of
	}},
}

// targetsForEach is "for each counter on it, exile up to one target creature": as many targets, moved together.
func targetsForEach(m *match) ab.Action {
	move, _ := m.action(0).(ab.Move)
	once, ok := move.What.(*ab.Target)
	if !ok || !once.UpTo || once != lastOf(m.targets) || m.among(m.last.from, m.to, "it", "its", "that", "their") || !m.says("target") {
		return nil
	}
	all := *once
	all.Count = times(once.Count, m.amount(0))
	move.What, m.targets = &all, with(m.targets[:len(m.targets)-1], &all)
	m.unmention()
	return move
}

// endLoop closes the ForEach that the phrase opened.
func (m *match) endLoop(of ab.Selector, do ab.Action) ab.Action {
	m.inRound = m.latest
	made := m.recall(func(n *mention) bool { return n.selector == those || n.selector == (ab.Chosen{}) })
	for n := m.older; n != nil && made != nil; n = n.older {
		if n.selector == made.selector && n.sentence == made.sentence && !names(do) {
			made = nil // it was named before the loop
		}
	}
	m.looping = false
	if ab.Contains[ab.Each](m.rest) {
		m.rest = nil
	}
	m.forget(each)
	m.forget(those)
	if m.forget(ab.Chosen{}); made != nil && !made.isPlayer() {
		m.mention(made.selector, made.sorts, true) // all that the rounds made or chose
	}
	if steps, ok := do.(ab.Sequence); ok && isA[ab.Players](of) &&
		m.wordAt(m.from) != "for" { // all do one thing, and then all the next (608.2e)
		var rounds ab.Action
		from := 0
		for at := 1; at <= len(steps); at++ {
			if at == len(steps) || !looksBack(steps[at:]) {
				rounds, from = sequence(rounds, m.forAll(of, sequence(steps[from:at]...))), at
			}
		}
		return rounds
	}
	return m.forAll(of, do)
}

// looksBack reports whether steps need what the same player's earlier ones left behind.
func looksBack(steps ab.Sequence) bool {
	return ab.Contains[ab.Those](steps) || ab.Contains[ab.ThatMuch](steps) || ab.Contains[ab.Did](steps) || ab.Contains[ab.Chosen](steps) ||
		ab.Contains[ab.ChosenNumber](steps) || ab.Contains[ab.Flips](steps) || ab.Contains[ab.IsChosen](steps) ||
		ab.Contains[ab.ThisWay](steps) && !ab.Contains[ab.Extreme](steps) ||
		does[ab.Shuffle](steps) || does[ab.Announce](steps)
}

// forAll does something for each of some objects or players.
func (m *match) forAll(of ab.Selector, do ab.Action) ab.Action {
	if reveal, ok := do.(ab.Reveal); ok {
		if top, ok := reveal.What.(ab.Top); ok && top.Players == each {
			top.Players = of
			return ab.Reveal{What: m.mention(top, sortCard, true)}
		}
	}
	if ab.Contains[ab.Neighbor](do) && ab.Contains[ab.Control](do) { // it speaks of all the players already
		return do
	}
	if all := multiplied(do, ab.Count{Of: of}); all != nil && !ab.Contains[ab.Each](do) {
		return all
	}
	// What is done for each happens at once, where the tree can say so.
	switch a := do.(type) {
	case ab.CreateToken:
		if rest := a; a.For == each {
			rest.For = of
			if !ab.Contains[ab.Each](rest) {
				return rest
			}
		}
		if rest := a; a.For == ab.Selector(ab.ControllerOf{Of: each}) && a.Also == nil { // each controller creates theirs in one event
			rest.For = (ab.ControllerOf{Of: of})
			if !ab.Contains[ab.Each](rest) {
				rest.Count = times(a.Count, ab.Count{Of: among(of, ab.ControlledBy{Players: each})})
				return rest
			}
		}
		if rest := a; a.Copy != nil && a.Copy.Of == each && !ab.Contains[ab.Each](a.Copy.Except) {
			rest.Copy = nil
			if !ab.Contains[ab.Each](rest) {
				all := *a.Copy
				all.Of, a.Copy = of, &all
				return a
			}
		}
	case ab.Draw:
		if a.Players == each {
			return ab.Draw{Players: of, Amount: a.Amount}
		}
	case ab.ChangeLife:
		if a.Players == each {
			return ab.ChangeLife{Players: of, How: a.How, Amount: a.Amount}
		}
	}
	return ab.ForEach{Of: of, Do: do}
}

// multiplied is an instruction to create tokens or put on counters, done n times in one event. It is nil for any other.
func multiplied(action ab.Action, n ab.Amount) ab.Action {
	switch a := action.(type) {
	case ab.CreateToken:
		a.Count, a.Also = times(a.Count, n), slices.Clone(a.Also)
		for i, more := range a.Also {
			a.Also[i].Count = times(more.Count, n)
		}
		action = a
	case ab.PutCounters:
		a.Counters.Count = times(a.Counters.Count, n)
		action = a
	default:
		return nil
	}
	if ab.Contains[ab.Pick](action) { // it is picked anew each time
		return nil
	}
	return action
}

// names reports whether an action makes or chooses objects.
func names(a ab.Action) bool { return does[ab.CreateToken](a) || ab.Contains[ab.Pick](a) }

// eachPlayers is "each player's", after which "they" are each of them in turn.
var eachPlayers = table[ab.Selector]{
	{"each player 's", func(m *match) ab.Selector { m.onePlayer(each); return everyone }},
}

// resumedLoops go on with the loop of the sentence before, for the players who did or did not do as it said.
var resumedLoops = table[ab.Condition]{
	{"each player whose coin comes up tails", func(m *match) ab.Condition {
		m.require(isA[ab.FlipCoin](lastLoop(m.previous).Do))
		m.actor, m.inflects, m.looping = m.onePlayer(each), true, true
		return atLeast(ab.Flips{Lost: true}, 1)
	}},
	{"each opponent|player who (does|doesn't|didn't|can't | searches a library this way | discarded their " +
		"hand this way)", func(m *match) ab.Condition {
		m.require(isA[ab.Players](lastLoop(m.previous).Of))
		if n := m.latest; n != nil && n.selector == those && n.plural { // each round has its own
			m.latest = n.older
		}
		m.actor, m.inflects, m.looping = m.onePlayer(each), true, true
		return allOf(holds(playersNamed(m), ab.Is{Selector: each}), unlessIf(!m.has("does", "searches", "discarded"), ab.Did{}))
	}},
}

func resumeLoop(m *match) step { return m.resumed(m.action(0)) }

// resumed is the loop of the sentence before, with more done for the players who meet the phrase's condition.
func (m *match) resumed(more ab.Action) step {
	loop := lastLoop(m.previous)
	m.require(!m.says("target"))
	if m.find("who searches", m.from, m.last.from) != nil {
		search, optional := loop.Do.(ab.May)
		m.require(optional)
		search.Regardless = true
		loop.Do = search
	}
	resumed := m.endLoop(loop.Of, sequence(loop.Do, ab.If{Condition: m.cond(0), Then: more}))
	return replacing(atLast(m.previous, func(ab.Action) ab.Action { return resumed }))
}

// lastLoop is the last instruction of root, if that is a loop.
func lastLoop(root ab.Action) (loop ab.ForEach) {
	atLast(root, func(last ab.Action) ab.Action {
		loop, _ = last.(ab.ForEach)
		return last
	})
	return loop
}

// ballots are the named options of a vote (701.38).
var ballots = table[wording]{{"<any-word> or <any-word>", means[wording]("")}}

var voteResults = table[ab.Condition]{
	{"<any-word> gets more votes [or the vote is tied]", func(m *match) ab.Condition {
		// One question settles both outcomes: a tie goes to the option that says so.
		ballot := m.find("votes for <ballot>", 0, m.from)
		if ballot == nil {
			return nil
		}
		if !m.has("tied") {
			return ab.Asked{Text: m.text()}
		}
		rival := m.wordAt(ballot.from + 2)
		if rival == m.wordAt(m.from) {
			rival = m.wordAt(ballot.from + 4)
		}
		return contrary(ab.Asked{Text: rival + " gets more votes"}, m.text())
	}},
}

// eachOnes open a loop over some objects, whose controller or owner acts for each.
var eachOnes = table[ab.Selector]{
	{"the controller|owner of each (<kind> | of <definite>)", func(m *match) ab.Selector {
		of := m.thingOrGroup()
		m.require(!m.looping && !single(of))
		m.looping, m.inflects, m.actor = true, true, ab.ControllerOf{Of: each}
		if m.has("owner") {
			m.actor = ab.OwnerOf{Of: each}
		}
		m.forget(those)
		m.onePlayer(m.actor)
		m.mention(each, m.kind().sorts|sortPermanent, false)
		return of
	}},
}

// countsNoObjects reports whether what the phrase's "for each" counts is nothing that a pronoun after it could mean.
func (m *match) countsNoObjects() bool {
	switch n := m.amount(0).(type) {
	case ab.Flips:
		return !m.says("player")
	case ab.Spent, ab.Numbers, ab.Devotion:
		return true
	case ab.Counters:
		return !m.among(m.last.from, m.to, "it", "its", "them")
	case ab.Count: // what has paid a cost is gone
		return ab.Contains[ab.Paid](n) && !m.among(m.last.from, m.to, "it", "its")
	}
	return m.wordAt(m.from+2) == "1"
}

// withinLoop takes up the pronouns of the loop in the sentence before, for a sentence that goes on with each round.
func withinLoop(p *parser) bool {
	loop, ok := p.previous.(ab.ForEach)
	if !ok || p.inRound == nil || p.word() != "if" {
		return false
	}
	p.latest, p.looping, p.previous = p.inRound, true, loop.Do
	return true
}

// goOnWithRound adds the phrase to each round of that loop, if its condition is about the round.
func goOnWithRound(m *match) step {
	loop, c := lastOf(m.earlier).action.(ab.ForEach), m.cond(0)
	m.require(!m.says("target", "instead") && (ab.Contains[ab.Did](c) || ab.Contains[ab.Flips](c) || ab.Contains[ab.Each](c)))
	m.require(m.wordAt(m.from+1) != "you" || !ab.Contains[ab.Did](c) || !isA[ab.Players](loop.Of))
	return replacing(m.endLoop(loop.Of, sequence(loop.Do, ab.If{Condition: c, Then: m.action(0)})))
}

// roundOutcomes are conditions on what the player of a round did.
var roundOutcomes = table[ab.Condition]{
	{"a player does", func(m *match) ab.Condition {
		m.require(isA[ab.May](m.previous) && m.previous.(ab.May).By == each)
		return ab.Did{}
	}},
}

// loopsSoFar is a loop that the rest of its own sentence goes on with.
var loopsSoFar = table[ab.Action]{
	{"<clause>", func(m *match) ab.Action {
		m.require(isA[ab.ForEach](m.action(0)))
		m.previous = m.action(0)
		return m.previous
	}},
}
