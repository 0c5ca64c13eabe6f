package board

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// MaxNumber bounds every amount, so that doubling can't overflow.
const MaxNumber = 1_000_000_000

// Amount is the number that a stands for now.
func (r *Reader) Amount(a ability.Amount) int {
	n := r.amount(a)
	if n > MaxNumber || n < -MaxNumber {
		r.Doubts.Add(Doubt{Kind: TooComplex, Source: r.Self, Text: "a number is past one billion"})
		return min(max(n, -MaxNumber), MaxNumber)
	}
	return n
}

func (r *Reader) amount(a ability.Amount) int {
	switch a := a.(type) {
	case ability.Number:
		return int(a)
	case ability.X:
		if spell := r.objects[r.Self]; r.Resolution == nil && spell != nil && spell.Zone == card.Stack { // 107.3a
			return r.x(spell)
		}
		if open := r.resolution().OpenX; open != nil {
			r.Doubts.Add(*open)
		}
		return r.resolution().X
	case ability.ThatMuch:
		return r.resolution().ThatMuch
	case ability.ChosenNumber:
		choice, _ := r.Chosen(ability.ChooseNumber)
		return choice.Number
	case ability.Count:
		if all, ok := a.Of.(ability.All); ok && all.Zones == card.Hand {
			r.assumeHands(all)
		}
		return len(r.whenCast(a.Of).Select(a.Of)) + len(r.Arriving(a.Of)) + r.fallenOff(a.Of) + r.unnamedIn(a) + r.departedPlayers(a.Of)
	case ability.Measure:
		if r.isUnshown(a.Of) && a.Stat == ability.ManaValue {
			return r.ask(HowMany, "that spell's mana value")
		}
		r := r.whenCast(a.Of)
		return combined(r.Select(a.Of), a.Combine, func(id ID) int {
			return r.Recalling(a.Of, id).As(r.inGraveyard(a.Of, id)).stat(a.Stat, id)
		})
	case ability.Extreme:
		return combined(r.Select(a.Among), a.Combine, func(id ID) int {
			inner := *r.Recalling(a.Among, id)
			inner.candidate = id
			return inner.Amount(a.Of)
		})
	case ability.Counters:
		total := 0
		for _, id := range r.Select(a.On) {
			total += r.Recalling(a.On, id).object(id, ability.CounterAspect).Count(a.Kind)
		}
		return total
	case ability.Variety:
		return r.variety(a)
	case ability.Kinship:
		return r.mostSharingCreatureType(a)
	case ability.Devotion:
		return r.devotion(a)
	case ability.TurnsTaken:
		r.Doubts.Add(Doubt{Kind: AssumedHistory, Source: r.Self, Text: "turns before the scenario began"})
		return r.Player(r.you()).Turns
	case ability.Party:
		return r.party()
	case ability.Unspent:
		r.Look(r.you(), ability.ManaAspect)
		total, pool := 0, r.Player(r.you()).Mana()
		for t := range a.Types.All() {
			total += pool[t]
		}
		return total
	case ability.Tally:
		return r.tally(a)
	case ability.Caused:
		return r.caused(a.Event)
	case ability.Numbers:
		return r.numbers(a.How)
	case ability.Flips:
		return r.flips(a)
	case ability.TimesPaid:
		return r.timesPaid(a)
	case ability.Spent:
		return r.spentAmount(a)
	case ability.AskedNumber:
		if _, answered := r.answer(HowMany, a.Text); !answered && a.Shown != nil && r.Played {
			return r.Amount(a.Shown)
		}
		return r.ask(HowMany, a.Text)
	case ability.Sum:
		if len(a) == 1 {
			return r.variable(&a[0])
		}
		total := 0
		for _, term := range a {
			total += r.Amount(term)
		}
		return total
	case ability.Product:
		total := 1
		for _, factor := range a {
			total = r.Amount(ability.Number(total * r.Amount(factor)))
		}
		return total
	case ability.Fraction:
		n := max(r.Amount(a.Of), 0)
		if a.RoundUp {
			n += a.By - 1
		}
		return n / max(a.By, 1)
	case ability.Floor:
		return max(r.Amount(a.Of), 0)
	case ability.Either:
		if r.Holds(a.If) {
			return r.Amount(a.Then)
		}
		return r.Amount(a.Else)
	}
	r.unknown()
	return 0
}

// variable is a defined X, which keeps the value that its first use found (608.2h).
func (r *Reader) variable(definition *ability.Amount) int {
	if r.Resolution == nil || r.Defined == nil || r.candidate != None && ability.Contains[ability.Candidate](*definition) {
		return r.Amount(*definition)
	}
	key := Variable{definition: definition}
	for s := range ability.Nodes[ability.Selector](*definition) {
		switch s.(type) {
		case ability.Each, ability.Those, ability.ThisWay, ability.Chosen:
			key.each = r.Each
		}
	}
	value, known := r.Defined[key]
	if !known {
		fresh := *r
		fresh.Doubts = &value.doubts
		value.number = fresh.Amount(*definition)
		r.Defined[key] = value
	}
	r.Doubts.Add(value.doubts...)
	return value.number
}

// ask is the judge's answer, or 0 and a question.
func (r *Reader) ask(kind AnswerKind, question string) int {
	n, ok := r.answer(kind, question)
	if !ok {
		doubt := Doubt{Kind: AskedFact, Source: r.Self, Text: question}
		if kind == HowMany {
			doubt.Kind = AskedNumber
		}
		r.Doubts.Add(doubt)
	}
	return n
}

func combined(ids []ID, how ability.Combine, number func(ID) int) int {
	result := 0
	for i, id := range ids {
		switch n := number(id); {
		case i == 0 || how == ability.Total:
			result += n
		case how == ability.Greatest:
			result = max(result, n)
		default:
			result = min(result, n)
		}
	}
	return result
}

func (r *Reader) devotion(a ability.Devotion) int {
	colors := a.Colors
	if colors == 0 {
		choice, _ := r.Chosen(ability.ChooseColor)
		colors = choice.Colors
	}
	total := 0
	for _, id := range r.Select(a.Among) {
		state := r.Recalling(a.Among, id).state(id, ability.CostAspect)
		if a.Proper && state.Copiable != nil { // losing the ability in a later layer comes too late (700.5a)
			for range Own[ability.DevotionBonus](&state.Copiable.Characteristics) {
				total++
			}
		}
		for _, symbol := range state.Cost {
			if symbol.Types&colors.Mana() != 0 {
				total++
			}
		}
	}
	return total
}

func (r *Reader) tally(a ability.Tally) int {
	if a.Text != "" {
		if n, ok := r.answer(HowMany, a.Text); ok {
			return n
		}
		r.Doubts.Add(Doubt{Kind: AssumedHistory, Source: r.Self, Text: a.Text})
	}
	switch a.Event.Kind {
	case ability.LifeGained, ability.LifeLost, ability.DamageDealt: // text in doubt may have caused more
		for _, who := range [...]ability.Selector{a.Event.Subject, a.Event.Player} {
			if who == nil {
				continue
			}
			for _, id := range r.Select(who) {
				r.Look(id, ability.LifeAspect)
			}
		}
	default:
		r.Doubts.inherit(r.Everywhere, ability.ZoneAspect)
	}
	total := 0
	var sources []ID
	var attackers []Timestamp
	_, ofAnyAttacker := a.Event.Subject.(ability.All)
	for _, e := range r.logOf(a.Period) {
		if e.From == card.Battlefield && e.Known != nil && a.Event.From == 0 && a.Event.Cause == 0 && a.Event.To != 0 {
			e.Known = asCard(e.Known.Object, e.To) // "from anywhere" goes by the card where it arrived (603.6c)
		}
		switch {
		case e.Kind == ability.Resolved && e.Known.Arrived != r.Recalling(ability.Self{}, r.Self).object(r.Self, 0).Arrived: // 400.7
		case e.Kind == ability.ZoneChange && e.To == card.Battlefield && r.startsAfresh(a.Event, e):
			total = 0 // what came before happened to another object (400.7)
		case !r.inPast(e).Matches(a.Event, e):
		case a.Sources:
			if !slices.Contains(sources, e.Source) {
				sources, total = append(sources, e.Source), total+1
			}
		case ofAnyAttacker && e.Kind == ability.CreatureAttacks: // one that attacks in two combats is one creature
			if !slices.Contains(attackers, e.Known.Arrived) {
				attackers, total = append(attackers, e.Known.Arrived), total+1
			}
		case a.Greatest:
			total = max(total, r.As(e.Known).stat(a.Stat, e.Subject))
		case a.Stat != 0:
			total += r.As(e.Known).stat(a.Stat, e.Subject)
		case a.Amounts:
			total += e.Amount
		default:
			total++
		}
	}
	return total
}

// inPast is a reader for an earlier event, to which its subject in an earlier life is another permanent or spell (400.7).
func (r *Reader) inPast(e Event) *Reader {
	var now *Object
	switch {
	case e.Kind == ability.SpellCast:
		now = r.objects[e.Subject]
	case e.Subject == r.Self && e.Known != nil && e.Known.Zone == card.Battlefield:
		now = r.Recalling(ability.Self{}, r.Self).object(r.Self, 0)
	}
	if now == nil || now.Zone != e.Known.Zone || now.Arrived <= e.Known.Arrived {
		return r
	}
	then := *r
	then.former = e.Subject
	return &then
}

// isBackAs reports whether e is the entering of the very permanent that s names.
func (r *Reader) isBackAs(s ability.Selector, e Event) bool {
	return s != nil && refers(s) && r.Includes(s, e.Subject) && r.Recalling(s, e.Subject).object(e.Subject, 0).Arrived >= e.Known.Arrived
}

// startsAfresh reports whether such events are part of one permanent's own past, and entering is that permanent's.
func (r *Reader) startsAfresh(such ability.Event, entering Event) bool {
	switch such.Kind {
	case ability.DamageDealt, ability.CountersPut, ability.CountersRemoved, ability.BecomesTapped, ability.BecomesTarget, ability.TurnedFaceUp,
		ability.CreatureAttacks, ability.CreatureBlocks, ability.BecomesBlocked, ability.DealsCombatDamage:
		one := such.Subject != nil && (refers(such.Subject) || such.Subject == ability.Candidate{})
		return one && r.Includes(such.Subject, entering.Subject) || r.isBackAs(such.Source, entering)
	}
	return false
}
