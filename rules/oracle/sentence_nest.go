package oracle

import (
	"reflect"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// How far a condition, a "may" or a delay reaches (608.2c). It covers its own sentence, and each next one that
// needs what it governs: an object made, moved, picked or first named there, a choice made there, or a coin flipped
// there. Any other sentence ends its reach. A second "if" stands beside the first unless it too needs such a thing.

// appendPassage adds a passage, inside the one before if that reaches it.
func (p *parser) appendPassage(read []passage, now passage) []passage {
	if len(read) > 0 {
		last := &read[len(read)-1]
		if joined := p.nested(last.action, last, now); joined != nil {
			last.action, last.grown = joined, true
			return read
		}
	}
	return append(read, now)
}

// nested is action with now inside it, or nil if it does not reach now. If action is all that
// a passage does, whole is that passage, and what its words first named counts as well.
func (p *parser) nested(action ab.Action, whole *passage, now passage) ab.Action {
	within := func(inner ab.Action) ab.Action {
		if deeper := p.nested(inner, whole, now); deeper != nil {
			return deeper
		}
		return sequence(inner, now.action)
	}
	leans := whole != nil && p.leansOn >= whole.sentence
	usesThose, usesDid := ab.Contains[ab.Those](now.action), ab.Contains[ab.Did](now.action)
	switch before := action.(type) {
	case ab.Sequence:
		if n := len(before) - 1; n >= 0 {
			if last := p.nested(before[n], nil, now); last != nil {
				return sequence(before[:n], last)
			}
		}
	case ab.If:
		branch, _ := now.action.(ab.If)
		if whole != nil && before.Else == nil && isA[ab.Did](before.Condition) && branch.Condition == unless(ab.Did{}) {
			before.Else = branch.Then
			return before
		}
		if before.Then == nil && isA[ab.Did](before.Condition) && branch.Else == nil { // "if they do" looks back on an "unless"
			switch {
			case isA[ab.Did](branch.Condition):
				before.Then = branch.Then
				return before
			case reflect.DeepEqual(branch.Condition, unless(ab.Did{})):
				before.Else = sequence(before.Else, branch.Then)
				return before
			}
		}
		beside := p.opensWithIf(now) && (p.wordAt(now.from) == "then" || !isA[ab.Did](before.Condition))
		opened := leans && !beside && p.among(whole.from, whole.from+2, "if", "when")
		switch {
		case before.Else == nil && (opened || leans && (usesThose || usesDid) || p.needs(now, before.Then)):
			before.Then = within(before.Then)
			return before
		case before.Then != nil && p.needs(now, before.Else) && !p.needs(now, before.Then):
			before.Else = within(before.Else)
			return before
		}
	case ab.May:
		if branch, _ := now.action.(ab.If); before.Costly && comesBack(before.Do, branch.Then) {
			before.Costly = false
			return sequence(before, now.action)
		}
		named := leans && (usesThose && mayName(before.Do) || isA[ab.Move](before.Do) && isA[ab.Establish](now.action))
		if !usesDid && (named || p.needs(now, before.Do)) {
			before.Do = sequence(before.Do, now.action)
			return before
		}
	case ab.Establish:
		if r, replaces := before.Effect.(ab.DrawReplacement); replaces && leans && usesThose { // the card comes only with the draw
			r.Do = sequence(r.Do, now.action)
			before.Effect = r
			return before
		}
		return withinDelay(before, func(do ab.Action) ab.Action {
			if !usesDid && !p.needs(now, do) || p.among(now.from, p.pos, "target") {
				return nil
			}
			return within(do)
		})
	}
	return nil
}

func (p *parser) opensWithIf(now passage) bool {
	return isA[ab.If](now.action) && p.among(now.from, now.from+2, "if")
}

// needs reports whether now speaks of something that there is only if earlier is done.
func (p *parser) needs(now passage, earlier ab.Action) bool {
	says := func(words ...string) bool { return p.among(now.from, p.pos, words...) }
	if later := awaited(now.action); later != nil {
		now.action = later
	}
	return ab.Does(earlier, func(a ab.Action) bool {
		switch a := a.(type) {
		case ab.Establish:
			return p.needs(now, awaited(a))
		case ab.FlipCoin:
			return ab.Contains[ab.Flips](now.action) && !does[ab.FlipCoin](now.action)
		case ab.Roll:
			return ab.Contains[ab.ChosenNumber](now.action)
		case ab.Choose:
			if p.find("not chosen", now.from, p.pos) != nil {
				return false
			}
			return says("chosen") && !does[ab.Choose](now.action) ||
				a.Kind == ab.ChooseEntity && ab.Contains[ab.Chosen](now.action) && !does[ab.Choose](now.action)
		case ab.CreateToken:
			return !p.opensWithIf(now) && ab.Contains[ab.Those](now.action) && p.leansOn > 0 && !ab.Contains[ab.Chosen](now.action)
		case ab.Move: // what enters is a new object (400.7)
			return a.To == card.Battlefield && (!p.opensWithIf(now) || says("entered")) && p.namesAgain(now, a.What)
		}
		return false
	})
}

// awaited is the instructions of a delayed trigger, or nil if action sets up none.
func awaited(action ab.Action) ab.Action {
	e, _ := action.(ab.Establish)
	if watching, ok := e.Effect.(ab.Watching); ok && watching.Once {
		return watching.Ability.Triggered[0].Body.Do
	}
	return nil
}

// namesAgain reports whether now refers to what an earlier instruction moved.
func (p *parser) namesAgain(now passage, moved ab.Selector) bool {
	if isListed("it they he she that those", p.wordAt(now.from)) && !p.among(now.from, now.from+2, "player", "opponent") {
		return true
	}
	switch moved.(type) {
	case ab.That, *ab.Target:
		return occurrences(now.action, moved) > 0
	case ab.Self:
		return false // its name finds it wherever it is
	}
	return ab.Contains[ab.Those](now.action)
}

// occurrences is how often s, a single object, stands under root.
func occurrences[Root any](root Root, s ab.Selector) (n int) {
	for other := range ab.Nodes[ab.Selector](root) {
		if same(s, other) {
			n++
		}
	}
	return n
}

// outrunsWatch reports whether a sentence looks back on what an earlier delayed trigger has yet to do.
func outrunsWatch(read []passage, now step) bool {
	if now.replaces || isA[ab.Establish](now.action) {
		return false
	}
	for i, earlier := range read {
		e, _ := earlier.action.(ab.Establish)
		branch, _ := now.action.(ab.If)
		asksAtOnce := i == len(read)-1 && lasts(e.Duration) && ab.Contains[ab.Did](branch.Condition)
		if isA[ab.Watching](e.Effect) && (asksAtOnce || ab.Contains[ab.ThisWay](now.action)) {
			return true
		}
	}
	return false
}

// mayName reports whether an optional action is what gives Those its meaning, as against using the one it had.
func mayName(do ab.Action) bool {
	move, moves := do.(ab.Move)
	return !moves || move.What != those || move.To == card.Battlefield || move.To == card.Exile
}

// withinDelay is a delayed trigger with its instructions changed; it is nil if e is none, or if change gives nil.
func withinDelay(e ab.Establish, change func(ab.Action) ab.Action) ab.Action {
	watching, ok := e.Effect.(ab.Watching)
	if !ok || !watching.Once || lasts(e.Duration) {
		return nil
	}
	t := *watching.Ability.Triggered[0]
	t.Body.Do = change(t.Body.Do)
	if t.Body.Do == nil {
		return nil
	}
	return delayed(e.Text, &t)
}

// otherwise is previous with action as the other branch of its last "if", or nil if there is none to take it.
// Where later sentences have come inside an "if", theirs is the last.
func otherwise(previous, action ab.Action, grown bool) ab.Action {
	switch p := previous.(type) {
	case ab.If:
		if p.Else != nil {
			return nil
		}
		if inner := otherwise(p.Then, action, grown); grown && inner != nil {
			p.Then = inner
		} else {
			p.Else = action
			if isOtherFate(p.Then, action) {
				p.Then = sequence(p.Then, ab.If{Condition: ab.Did{}, Else: action})
			}
		}
		return p
	case ab.Sequence:
		if n := len(p) - 1; n >= 0 {
			if last := otherwise(p[n], action, grown); last != nil {
				return sequence(p[:n], last)
			}
		}
	case ab.May:
		p.Do = otherwise(p.Do, action, grown)
		if grown && p.Do != nil {
			return p
		}
	}
	return nil
}

// isOtherFate reports whether action moves the card that an optional instruction would have put onto the battlefield or cast.
// An "otherwise" then covers declining too, as the rulings on such cards have it.
func isOtherFate(optional, action ab.Action) bool {
	may, _ := optional.(ab.May)
	if other, ok := action.(ab.May); ok {
		action = other.Do
	}
	return (arrives(may.Do) || isA[ab.CastCard](may.Do)) && isA[ab.Move](action) && same(ab.Operand(may.Do), ab.Operand(action))
}
