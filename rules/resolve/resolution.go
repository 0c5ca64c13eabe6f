package resolve

import (
	"cmp"
	"maps"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/event"
)

// A Resolution is a spell or ability following its instructions (608.2c).
type Resolution struct {
	*Interpreter
	board.Scope
	doubts    board.Doubts     // met by the current instruction
	started   board.Timestamp  // when it began to resolve; objects that arrived later were moved by it
	joint     *jointMove       // while a loop gathers what moves together
	lost      []board.ID       // new objects that it can't find, though their timestamps do not tell so (400.7)
	described []board.ID       // newer objects that its own descriptions have picked out
	found     []board.ID       // newer objects that it has as targets all the same
	hits      []event.Hit      // that wait for the rest of their sentence
	Item      *board.StackItem // that is being put on the stack, or resolved; never nil
	paying    bool             // a cost is being paid
	absent    ability.Selector // what it last tried to put onto the battlefield, if none of that got there

	triggered        bool
	again            bool       // the current process is to be repeated
	maybeThose       []board.ID // what a description may have added to Those, by the doubts in maybeThoseDoubts
	maybeThoseDoubts board.Doubts
	keepsThose       bool // the current instruction leaves Those as it is
	declined         bool // its first "may" was not done
	spreading        bool // it is passing doubt to the rest of the stack
	hasAmount        bool // ThatMuch is known
	tapping          bool // it is a mana ability with {T} (106.12)
	seesPhasedOut    bool
	atOnce           bool // it is a triggered mana ability (605.4a)
	produced         card.Mana
	waiting          []pendingMana
}

// NewResolution begins a resolution, which keeps what the words of a trigger already refer to.
func (i *Interpreter) NewResolution(scope board.Scope) *Resolution {
	resolution := board.Resolution{Began: i.Board.Clock + 1, Sees: i.Board.Clock}
	if scope.Resolution != nil {
		resolution = *scope.Resolution
	}
	resolution.Targets = maps.Clone(resolution.Targets)
	if resolution.Targets == nil {
		resolution.Targets = map[*ability.Target][]board.ID{}
	}
	scope.Resolution = &resolution
	i.Resolver = scope
	return &Resolution{Interpreter: i, Scope: scope, started: i.Board.Clock,
		Item: &board.StackItem{Source: scope.Self, Kind: ability.StaticAbility}}
}

// Read is a reader of the board as it is now, whose doubts go to the current instruction.
func (r *Resolution) Read() *board.Reader { return r.View().Read(r.Scope, &r.doubts) }

// amount is a number for an instruction's result, which is never negative (107.1b).
func (r *Resolution) amount(a ability.Amount, each board.ID) int {
	return max(r.Read().For(each).Amount(a), 0)
}

// player is who an instruction's "by" names; nil means You.
func (r *Resolution) player(by ability.Selector) board.ID {
	if pick, picks := by.(ability.Pick); picks {
		by = pick.From
	}
	return cmp.Or(r.View().Read(r.Scope, new(board.Doubts)).First(by), r.You)
}

// follow follows instructions whose targets, if any, are chosen only now.
func (r *Resolution) follow(body ability.Body) {
	if r.chooseTargets(body.Targets, 0, nil) {
		r.Do(body.Do)
	}
}

// Do follows one instruction. Whatever doubt it meets passes to all that it could have changed.
func (r *Resolution) Do(action ability.Action) {
	if action == nil || !r.Spend() {
		return
	}
	outer, waited := r.doubts, len(r.Pending)
	r.doubts = nil
	if !r.followCompound(action) {
		r.needAmount(action)
		r.fillLibraries(action)
		r.keepsThose = leavesThose(action)
		r.act(action)
		r.keepsThose = false
		if _, picks := ability.Operand(action).(ability.Pick); picks {
			r.OpenThose = slices.DeleteFunc(slices.Clone(r.doubts), func(d board.Doubt) bool { return d.Kind != board.OpenChoice })
		}
	}
	for _, t := range r.Pending[min(waited, len(r.Pending)):] { // what it set off may count more or fewer
		if ability.Contains[ability.ThatMuch](t.Trigger.Triggered) {
			t.Scope.ReferenceDoubts.Add(r.doubts...)
		}
	}
	r.Spread(action, r.doubts)
	r.doubtThose(action)
	r.doubts = outer
}

// followCompound follows an instruction that decides which others are followed; it reports whether action was one.
func (r *Resolution) followCompound(action ability.Action) bool {
	switch a := action.(type) {
	case ability.Sequence:
		r.inOrder(a)
	case ability.If:
		r.needAmount(ability.If{Condition: a.Condition})
		if r.takesBranch(a) {
			r.Do(a.Then)
			break
		}
		if !ability.Contains[ability.Did](a.Condition) {
			r.Did = false // "if you do" after an instruction that was passed over
		}
		r.Do(a.Else)
	case ability.May:
		r.may(a)
	case ability.Modal:
		r.modal(a)
	case ability.OneOf:
		r.oneOf(a)
	case ability.ForEach:
		r.forEach(a)
	case ability.Repeat:
		for n := r.amount(a.Times, r.Each); n > 0 && r.Spend(); n-- {
			r.Do(a.Do)
		}
	case ability.Process:
		r.process(a)
	case ability.Reflexive:
		r.triggerReflexive(a)
	default:
		return false
	}
	return true
}

func (r *Resolution) inOrder(steps ability.Sequence) {
	for len(steps) > 0 {
		n := max(counterRun(steps), 1)
		switch now := steps[:n]; {
		case n > 1:
			r.Together(func() {
				for _, part := range now {
					r.Do(part)
				}
			})
		case len(steps) > 1 && asksIfDone(steps[1]) && r.fallsShort(now[0]):
			r.Did = false
		case len(steps) > 1 && choosesAfresh(now[0]) && choosesAfresh(steps[1]): // "the chosen cards" are those of both
			from := len(r.Choices)
			r.Do(steps[0])
			r.Do(steps[1])
			r.poolChoices(from)
			n = 2
		default:
			r.Do(now[0])
		}
		steps = steps[n:]
	}
}

// choosesAfresh reports whether an instruction chooses objects from a zone, and not from among earlier ones.
func choosesAfresh(action ability.Action) bool {
	choose, _ := action.(ability.Choose)
	pick, _ := choose.Entities.(ability.Pick)
	return isAll(pick.From)
}

// counterRun is how many of the first steps put counters of different kinds, as "a +1/+1 counter and a flying counter" does in one event.
func counterRun(steps ability.Sequence) int {
	var kinds []card.Counter
	for _, step := range steps {
		put, ok := step.(ability.PutCounters)
		if !ok || slices.Contains(kinds, put.Counters.Kind) {
			break
		}
		kinds = append(kinds, put.Counters.Kind)
	}
	return len(kinds)
}

// Refer makes ids what "those" means from here on.
func (r *Resolution) Refer(ids []board.ID) {
	if !r.keepsThose {
		r.Those, r.OpenThose = append([]board.ID{}, ids...), nil
	}
}

// leavesThose reports whether what an instruction picks out is not what "those" means, in it or after it.
func leavesThose(action ability.Action) bool {
	switch a := action.(type) {
	case ability.Damage:
		return ability.Contains[ability.Those](a)
	case ability.Choose:
		pick, _ := a.Entities.(ability.Pick)
		_, player := pick.From.(ability.Players)
		return player
	}
	return false
}

// inherited is the choices that a token's or emblem's text may refer to (607.2d).
func (r *Resolution) inherited() []board.Choice {
	choices := slices.Clone(r.Choices)
	if r.Self != board.None {
		choices = slices.Concat(r.Board.Object(r.Self).Choices, choices)
	}
	choices = slices.DeleteFunc(choices, func(c board.Choice) bool { return c.Link != r.Link })
	for i := range choices {
		choices[i].Link = 0
	}
	return choices
}

// needAmount asks for "that much" where no event or instruction has given it.
func (r *Resolution) needAmount(action ability.Action) {
	if made, ok := action.(ability.Establish); ok {
		if shield, ok := made.Effect.(ability.DamageReplacement); ok { // what follows it has the damage as its amount
			shield.Then = nil
			action = ability.Establish{Effect: shield}
		}
	}
	if r.hasAmount || !ability.Contains[ability.ThatMuch](action) {
		return
	}
	if t := r.Item.Trigger; t != nil && (t.Event.Kind == ability.DealsCombatDamage || t.Event.Damage == ability.CombatDamage) {
		r.ThatMuch, r.hasAmount = r.View().
			Read(r.Scope, &r.ReferenceDoubts).
			Amount(ability.AskedNumber{Text: "the combat damage dealt"}),
			true
		return
	}
	n, open := r.ChooseNumber(r.Self, "How much is “that much”?")
	r.ReferenceDoubts.Add(open...)
	r.ThatMuch, r.hasAmount = n, true
}

// triggerReflexive sets off a "when you do" ability, which remembers the resolution so far (603.12).
func (r *Resolution) triggerReflexive(a ability.Reflexive) { r.Trigger(r.madeTrigger(a.Body)) }

// madeTrigger is a triggered ability that the resolution creates, and that no event sets off.
func (r *Resolution) madeTrigger(body ability.Body) board.Trigger {
	scope := r.remembered()
	scope.ReferenceDoubts.Add(r.doubts...)
	held := board.Held{Ability: r.Ability, Original: r.Ability}
	return board.Trigger{
		Source: r.Self, Held: held, Triggered: &ability.Triggered{Body: body}, Scope: scope,
		Times: 1, KnowsX: true, KnowsAmount: r.hasAmount, Reflexive: true,
	}
}

// remembered is the scope as it is now, for an effect or ability that outlasts the resolution.
func (r *Resolution) remembered() board.Scope {
	scope, resolution := r.Scope, *r.Resolution
	resolution.SourceLost = r.SourceLost || r.isNewObject(r.Self) && !r.Board.Object(r.Self).Status.Has(card.PhasedOut)
	for _, id := range r.That {
		if r.isNewObject(id) && !r.Board.Object(id).Status.Has(card.PhasedOut) {
			resolution.ThatLost = board.Appended(resolution.ThatLost, id)
		}
	}
	resolution.Targets, resolution.Sees, resolution.Events = maps.Clone(resolution.Targets), r.Board.Clock, slices.Clip(resolution.Events)
	scope.Resolution = &resolution
	return scope
}
