package oracle

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A step is what a sentence does, and how it stands to the sentence before.
type step struct {
	action      ab.Action
	replaces    bool // the action takes the place of an earlier sentence's
	replacesAll bool // of all the sentences before
	back        int  // how many sentences lie between that one and this
}

// sentences are whole sentences of instructions.
var sentences = table[step]{
	{"<row>", func(m *match) step { return step{action: m.action(0)} }},
	{"(otherwise | if it doesn't|isn't ) , <clauses>", func(m *match) step {
		last := lastOf(m.earlier)
		action := otherwise(m.previous, m.action(0), last.grown)
		m.require(action != nil && (len(m.earlier) < 2 || !testSame(m.earlier[len(m.earlier)-2].action, last.action)))
		return replacing(action)
	}},
	{"[if it is <state> ,] <entered> <predicates>", func(m *match) step { return m.arrivesAs(nil) }},
	{"if <condition> , <entered> <predicates>", func(m *match) step { return m.arrivesAs(m.cond(0)) }},
	{"round up|down each time", func(m *match) step {
		m.require(m.among(0, m.from, "half", "third"))
		return step{action: ab.Sequence{}}
	}},
	{"<amendment>", func(m *match) step { return replacing(m.action(0)) }},
	{"<unmade> if <condition> , <anew> (instead [only] <variant> | <variant> instead) [<where>]", instead},
	{"<unmade> <anew> <variant> instead if <condition>", instead},
	{"when <reflexive-condition> , <reflexive>", reflexively},
	{"when you lose control of <definite> , <clauses>", func(m *match) step {
		m.require(!m.says("target") && single(m.sel(0)) && !ab.Contains[ab.Those](m.sel(0)))
		lost := holds(m.sel(0), ab.And{ab.InZone{Zones: card.Battlefield}, not(yours)})
		event := ab.Event{Kind: ab.StateReached, Text: m.span(m.from, m.last.from-1), State: lost}
		return step{action: delayed(m.text(), &ab.Triggered{Events: []ab.Event{event}, Body: ab.Body{Do: m.action(0)}})}
	}},
	{"this ability still resolves if its target becomes illegal", func(m *match) step { return step{action: inert(m)} }},
	{"<resumed-loop> <instructions>", resumeLoop},
	{"[then] ~ deals <count> damage to <resumed-loop>", func(m *match) step {
		return m.resumed(ab.Damage{Source: self, To: each, Amount: m.amount(0)})
	}},
	{"for <resumed-loop> , <clauses>", resumeLoop},
	{"[then] each player who searched a|their library this way shuffles", means(step{action: ab.Shuffle{Player: searchers}})},
	{"if you|they search|searched your|their library this way , [they] shuffle", means(step{action: ab.Shuffle{Player: searchers}})},
	{tieBreak, func(m *match) step { m.require(ab.Contains[ab.Pick](m.previous)); return step{action: ab.Sequence{}} }},
	{"if you don't [cast|reveal it | cast that card this way] , <clauses>", forgone},
	{"[then] <actor> does the same", sameAgain},
	{"[then] repeat this process (once | <count> more times)", func(m *match) step {
		m.require(!m.afterUnread() && len(m.earlier) > 0 && m.wordAt(m.sentenceEnd()) != "then")
		n := ab.Sum{one, times(one, m.amount(0))}
		return step{action: ab.Repeat{Times: n, Do: m.soFar()}, replacesAll: true}
	}},
	{"you may repeat this process any number of times", func(m *match) step {
		m.require(!m.afterUnread() && len(m.earlier) > 0)
		again := ab.May{Text: "repeat this process", Do: ab.Again{}, Costly: true}
		return step{action: ab.Process{Do: sequence(m.soFar(), again)}, replacesAll: true}
	}},
	{"repeat the following process <count> times . <rest-of-line>", func(m *match) step {
		m.require(!does[ab.Unread](m.action(0)))
		return step{action: ab.Repeat{Times: m.amount(0), Do: m.action(0)}}
	}},
	{"<clauses> <trigger>", func(m *match) step { // "exile that token when this leaves the battlefield"
		events := first[[]ab.Event](m)
		m.require(m.previous != nil && !m.afterUnread() && m.wordAt(m.last.from) == "when" && !m.says("target") && len(events) <= 2)
		m.require(!ab.Contains[ab.That](m.action(0)) || events[0].Subject == self)
		return step{action: delayed(m.text(), &ab.Triggered{Events: events, Body: ab.Body{Do: m.action(0)}})}
	}},
	{"you may pay <symbols> to end this effect", endable},
	{"[then] if <condition> , repeat this process once", func(m *match) step {
		m.require(len(m.earlier) > 0 && !ab.Contains[ab.Those](m.cond(0)))
		return step{action: ab.If{Condition: m.cond(0), Then: m.soFar()}}
	}},
	{"[then] repeat this process for a|an <nouns> [, a|an <nouns> ,] and a|an <nouns>", repeatedFor},
	{"[then] <clauses>", func(m *match) step { return step{action: m.action(0)} }},
	{"<imperative> (<instruction> | <subject> <object-instruction>) or <subject> <object-instructions>", func(m *match) step {
		m.require(!m.among(m.index(m.from, m.to, "or"), m.to, "target"))
		return step{action: offered(m, asIs)}
	}},
	{"x can't be greater than <amount>", func(m *match) step { // the payment has read ahead for it
		m.require(len(m.x) == 1 && m.x[0] == ab.ChosenNumber{})
		return step{action: ab.Sequence{}}
	}},
	{"<within-loop> if (<condition> | <in-round>) , <clauses>", goOnWithRound},
	{"<as-previous> , then <resumed-loop> <instructions>", func(m *match) step {
		return step{action: m.resumed(m.action(1)).action}
	}},
	{"<clause> before it fights if <condition>", func(m *match) step {
		m.require(does[ab.Fight](m.previous) && !m.says("target"))
		return replacing(sequence(ab.If{Condition: m.cond(0), Then: m.action(0)}, m.previous))
	}},
	{"if <condition> , do all of the above", func(m *match) step {
		var all ab.Action
		for _, earlier := range m.earlier {
			branch, _ := earlier.action.(ab.If)
			m.require(branch.Then != nil && branch.Else == nil)
			all = sequence(all, branch.Then)
		}
		return step{action: ab.If{Condition: m.cond(0), Then: all}}
	}},
	{"if <condition> , [you may] <instruction> instead of <number>", moreInstead},
	{"if <condition> , [you may] put <number> <nouns> onto the battlefield instead of <number>", moreInstead},
	{"if two or more players are tied for lowest|highest life total , you choose one of them , and that player gains " +
		"control of ~", func(m *match) step {
		m.require(m.find("life total gains control of ~ .", 0, m.from) != nil)
		return step{action: ab.Sequence{}}
	}},
	{"[then] each player who owns a spell you cast this way loses life equal to its <stat>", func(m *match) step {
		m.require(ab.Contains[ab.CastCard](m.previous))
		loss := ab.ChangeLife{Players: ab.OwnerOf{Of: each}, Amount: measure(first[ab.Stat](m), each), How: ab.LoseLife}
		return step{action: ab.ForEach{Of: ab.ThisWay{Event: ab.Event{Kind: ab.SpellCast}}, Do: loss}}
	}},
}

func replacing(action ab.Action) step { return step{action: action, replaces: true} }

// endable lets the judge end an earlier sentence's effect by an answer, since no step takes a special action (116.2c).
func endable(m *match) step {
	for back := range m.earlier {
		if e, ok := m.earlier[len(m.earlier)-1-back].action.(ab.Establish); ok && !lasts(e.Duration) {
			e.Duration.While = unless(ab.Asked{Text: m.span(m.from+2, m.to)})
			return step{action: e, replaces: true, back: back}
		}
	}
	m.require(false)
	return step{}
}

// anew has "those creatures" name the group of the sentence before afresh, since a variant is done in place of that.
func anew(p *parser) bool {
	if e, ok := p.previous.(ab.Establish); ok {
		if c, ok := e.Effect.(*ab.Continuous); ok && isA[ab.All](c.Affects) {
			p.rebind(those, c.Affects)
		}
	}
	return true
}

// unmade puts the tokens of the sentence before out of a pronoun's way, for a sentence that speaks before they exist.
func unmade(p *parser) bool {
	if n := p.latest; n != nil && n.selector == those && does[ab.CreateToken](p.previous) {
		p.latest = n.older
	}
	return true
}

// testSame reports whether two conditions in a row test one object, so that an "otherwise" may deny both.
func testSame(a, b ab.Action) bool {
	tested := func(action ab.Action) ab.Selector {
		branch, _ := action.(ab.If)
		exists, _ := branch.Condition.(ab.Exists)
		objects, _ := exists.Selector.(ab.Among)
		return objects.Of
	}
	return same(tested(a), tested(b))
}

func reflexively(m *match) step {
	return step{action: ab.If{Condition: m.cond(0), Then: m.action(0)}}
}

// reflexiveConditions set off a reflexive trigger. They are a part of their own so that they look back past its instructions.
var reflexiveConditions = table[ab.Condition]{
	{"(you|they do | you pay this cost one or more times)", did},
	{"<coin-fact>", func(m *match) ab.Condition {
		return m.cond(0)
	}},
	{"it connives this way", func(m *match) ab.Condition {
		m.require(m.among(0, m.from, "connives") && m.find("~ enters , it connives .", 0, 2) != nil)
		return ab.Exists{Selector: self}
	}},
	{"<condition>", func(m *match) ab.Condition {
		m.require(ab.Contains[ab.ThisWay](m.cond(0)) || ab.Contains[ab.Caused](m.cond(0)))
		return m.cond(0)
	}},
	{"this ability resolves for the <ordinal> time this turn", func(m *match) ab.Condition {
		return ab.Compare{Left: resolutions(m), Right: ab.Number(first[int](m))}
	}},
	{"<whose> <stat> becomes <number> this way", func(m *match) ab.Condition {
		m.require(isA[ab.Establish](m.previous))
		return ab.Compare{Left: measure(first[ab.Stat](m), m.sel(0)), Right: m.amount(0)}
	}},
	{"you cast that spell", func(m *match) ab.Condition {
		m.require(does[ab.CastCard](m.previous))
		return did(m)
	}},
}

// variants may leave out what they share with the sentence that they replace.
var variants = table[ab.Action]{
	{"(it | <definite>) deals (twice that much | double that | <count>) damage [to that <nouns> | to that player | to that " +
		"permanent|creature or player | to itself]", func(m *match) ab.Action {
		d, ok := m.previous.(ab.Damage)
		m.require(ok && (same(d.Source, cmp.Or(m.sel(0), self)) || m.has("itself")) && single(d.To))
		if m.has("twice", "double") {
			d.Amount = times(ab.Number(2), d.Amount)
		} else {
			d.Amount = m.amount(0)
		}
		return d
	}},
	{"<clause> and the damage can't be prevented", func(m *match) ab.Action { return m.unpreventable(m.action(0)) }},
	{"<clauses>", first[ab.Action]},
	{"<actor> mills twice that many cards", func(m *match) ab.Action {
		mill, _ := m.previous.(ab.Move)
		top, ok := mill.What.(ab.Top)
		m.require(ok && same(top.Players, m.sel(0)))
		top.Count = times(ab.Number(2), top.Count)
		mill.What = top
		return mill
	}},
}

// instead puts a condition and its variant in the place of what the sentence before did of that sort (614.1a).
func instead(m *match) step {
	variant := m.action(0)
	m.require(m.previous != nil && !m.afterUnread() && !ab.Contains[ab.Did](m.fact()))
	// What it replaces is never done, so that gives it no objects and no amount.
	m.require(!ab.Contains[ab.Those](ab.If{Condition: m.cond(0), Then: variant}) ||
		ab.Contains[ab.Those](m.previous) && !names(m.previous) && !isA[ab.Sequence](m.previous))
	m.require(!ab.Contains[ab.ThatMuch](variant) || ab.Contains[ab.ThatMuch](m.previous))
	if steps, ok := variant.(ab.Sequence); ok && len(m.earlier) > 1 &&
		!isA[ab.Sequence](m.previous) { // it may restate more than one sentence
		m.require(len(steps) == 0 || reflect.TypeOf(steps[0]) != reflect.TypeOf(m.earlier[len(m.earlier)-2].action))
	}
	if m.says("target") && len(m.targets) > 1 { // from here on "it" is the target of either
		m.unmention()
	}
	for n := m.latest; n != nil; n = n.older {
		if isA[ab.All](n.selector) {
			m.mention(those, n.sorts, n.plural) // from here on they are the objects that were affected
			break
		}
	}
	alike := func(a ab.Action) bool {
		old, moved := soleOption(a)
		now, moves := soleOption(variant)
		return reflect.TypeOf(a) == reflect.TypeOf(variant) && (!moved || !moves || reflect.TypeOf(old.What) == reflect.TypeOf(now.What))
	}
	var replace func(a ab.Action) ab.Action
	replace = func(a ab.Action) ab.Action {
		switch old := a.(type) {
		case ab.If:
			if isA[ab.If](variant) && !isA[ab.If](old.Then) { // the variant brings its own condition in place of this one
				break
			}
			if old.Else == nil && reflect.DeepEqual(variant, old.Then) { // it does the same, so it is the condition that it does without
				break
			}
			if m.require(old.Else == nil); old.Else == nil {
				old.Then = replace(old.Then)
				return old
			}
		case ab.Sequence:
			if hasUnlessCost(old) && alike(lastOf(old).(ab.If).Else) {
				break
			}
			if i := slices.IndexFunc(old, alike); !alike(old) {
				if m.require(i >= 0 && !slices.ContainsFunc(old[i+1:], alike)); i >= 0 {
					return sequence(ab.Sequence(old[:i]), replace(old[i]), ab.Sequence(old[i+1:]))
				}
			}
		case ab.Establish:
			if e, ok := variant.(ab.Establish); ok && !lasts(e.Duration) { // "gets -4/-4 instead"
				e.Duration = old.Duration
				variant = e
			}
			variant = m.keeping(old, variant)
		case ab.May:
			if m.require(alike(old)); alike(old) { // declining the variant leaves the first option
				variant = ab.Sequence{variant, ab.If{Condition: ab.Did{}, Else: old}}
			}
		case ab.ForEach, ab.Reveal, ab.Inert, ab.Choose:
			m.require(alike(old))
		}
		return ab.If{Condition: m.cond(0), Then: variant, Else: a}
	}
	return replacing(replace(m.previous))
}

// keeping adds to a variant that only sets a size the other changes of what it replaces.
// It refuses any other that restates some layers and not all, since it is unclear what stays.
func (m *match) keeping(old ab.Establish, variant ab.Action) ab.Action {
	e, _ := variant.(ab.Establish)
	was, ok := old.Effect.(*ab.Continuous)
	now, ok2 := e.Effect.(*ab.Continuous)
	if !ok || !ok2 {
		return variant
	}
	left := slices.DeleteFunc(slices.Clone(was.Changes), func(c ab.Change) bool {
		return slices.ContainsFunc(now.Changes, func(d ab.Change) bool { return c.Layer() == d.Layer() })
	})
	if len(left) == 0 || len(left) == len(was.Changes) {
		return variant
	}
	m.require(len(now.Changes) == 1 && isA[ab.SetSize](now.Changes[0]))
	whole := *now
	whole.Changes, e.Effect = append(left, now.Changes...), &whole
	return e
}

// soleOption is the move that an optional action offers, if that is all it does.
func soleOption(a ab.Action) (ab.Move, bool) {
	may, _ := a.(ab.May)
	move, ok := may.Do.(ab.Move)
	return move, ok
}

// soFar is what all the sentences before do.
func (m *match) soFar() (all ab.Action) {
	for _, earlier := range m.earlier {
		m.require(!does[ab.Unread](earlier.action))
		all = sequence(all, earlier.action)
	}
	return all
}

// forgone is what is done with a card unless an offer to cast or move it was both made and taken.
func forgone(m *match) step {
	offer, _ := m.previous.(ab.If)
	may, isMay := offer.Then.(ab.May)
	if bare, ok := m.previous.(ab.May); ok && m.has("cast", "reveal") {
		return replacing(sequence(bare, ab.If{Condition: ab.Did{}, Else: m.action(0)}))
	}
	m.require(isMay && !may.Costly && offer.Else == nil && (isA[ab.CastCard](may.Do) || isA[ab.Move](may.Do)) && !m.says("target"))
	offer.Then, offer.Else = sequence(may, ab.If{Condition: ab.Did{}, Else: m.action(0)}), m.action(0)
	return replacing(offer)
}

// sameAgain has the phrase's players do what the sentence before told You to.
func sameAgain(m *match) step {
	m.require(m.previous != nil && !m.afterUnread() && !ab.Contains[*ab.Target](m.previous))
	if m.refused {
		return step{}
	}
	do := m.expand(m.span(lastOf(m.earlier).from, m.from))
	return step{action: m.endLoopUnlessSingle(m.sel(0), do)}
}

// repeatedFor reads the sentences before anew for each of the phrase's nouns, in place of "a creature".
func repeatedFor(m *match) (s step) {
	words := m.span(m.effectStart(), m.from)
	m.require(strings.Count(words, "a creature") == 1 && len(m.targets) <= 1 && m.effectStart() == 0 && !m.afterUnread())
	if m.refused {
		return s
	}
	words = strings.NewReplacer("Target opponent", "That player", "Target player", "That player").Replace(words)
	for c := m.last; c != nil; c = c.earlier {
		s.action = sequence(m.expand(strings.Replace(words, "a creature", m.span(c.from-1, c.to), 1)), s.action)
	}
	return s
}

// moreInstead raises how many cards an earlier sentence picks, where the phrase says a greater number "instead of" that one.
func moreInstead(m *match) step {
	was, greater := lastOf(every[ab.Amount](m)), m.find("<number> <nouns>", m.index(m.from, m.to, ",")+1, m.to)
	for back := range m.earlier {
		changed := 0
		raised := func(s ab.Selector) ab.Selector {
			pick, ok := s.(ab.Pick)
			if !ok || pick.Count != was || greater == nil {
				return s
			}
			changed++
			pick.Count, pick.UpTo = ab.Either{If: m.cond(0), Then: greater.amount(0), Else: was}, true
			return pick
		}
		action := m.earlier[len(m.earlier)-1-back].action
		action = throughout(action, func(a ab.Move) ab.Action { a.What = raised(a.What); return a })
		action = throughout(action, func(a ab.Reveal) ab.Action { a.What = raised(a.What); return a })
		action = throughout(action, func(a ab.CastCard) ab.Action { a.What = raised(a.What); return a })
		if changed > 0 {
			return step{action: action, replaces: true, back: back}
		}
	}
	m.require(false)
	return step{}
}
