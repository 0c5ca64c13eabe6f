package oracle

import (
	"cmp"
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// agrees tests that the next verb fits its actor, which keeps "each opponent discards, then draw" apart.
func agrees(p *parser) bool {
	verb := p.word()
	return p.inflects == (strings.HasSuffix(verb, "s") && !strings.HasSuffix(verb, "ss"))
}

var actors = table[ab.Selector]{
	{"(<player> | <side>)", func(m *match) ab.Selector {
		m.actor, m.inflects, m.subject = m.sel(0), (!isListed("you they players opponents", m.wordAt(m.to-1)) ||
			m.wordAt(m.from) == "each") && !isA[ab.Union](m.sel(0)), nil
		switch {
		case m.actor == you:
			m.actor = nil
		case !single(m.actor):
			m.require(!m.looping)
			m.actor, m.looping = m.onePlayer(each), true
		}
		return m.sel(0)
	}},
}

// chosenOpponents are actors whom You must choose first.
var chosenOpponents = table[ab.Action]{
	{"an opponent", func(m *match) ab.Action { // the target that the step names shows which one chose it
		m.require(m.words(2) == "chooses target")
		m.actor, m.inflects = opponents, true
		m.latest = &mention{selector: opponents, sorts: sortPlayer, sentence: m.sentence, older: m.latest}
		return ab.Sequence{}
	}},
	{"(an opponent [of your choice] | a player of your choice)", func(m *match) ab.Action {
		m.actor, m.inflects = (ab.Chosen{}), true
		if m.peek(
			"(chooses <number> | gains control) of them",
		) == nil { // else "them" would be this player
			m.onePlayer(m.actor)
		}
		from := opponents
		if m.has("player") {
			from = everyone
		}
		return ab.Choose{Text: m.text(), Kind: ab.ChooseEntity, Entities: ab.Pick{Text: m.text(), From: from, Count: one}}
	}},
	{"the player with the lowest|highest life total", func(m *match) ab.Action { // what follows says that you break a tie
		m.require(m.find(". if two or more players are tied for <words> , you choose one of them", m.to, len(m.tokens)) != nil)
		end := ab.Measure{Stat: ab.Life, Of: everyone, Combine: extreme(m)}
		tied := among(everyone, ab.Where{Condition: ab.Compare{Left: measure(ab.Life, candidate), Right: end}})
		m.actor, m.inflects = m.onePlayer(ab.Chosen{}), true
		return ab.Choose{Text: m.text(), Kind: ab.ChooseEntity, Entities: ab.Pick{Text: m.text(), From: tied, Count: one}}
	}},
}

// anyPlayers are the one player, of several who may, who does.
var anyPlayers = table[ab.Action]{
	{"any [other] player|opponent may", func(m *match) ab.Action {
		from := playersNamed(m)
		if m.has("other") {
			from = ab.Players{Filter: not(ab.Is{Selector: m.thatPlayer()})}
		}
		m.actor, m.inflects = m.onePlayer(ab.Chosen{}), false
		return ab.Choose{Text: m.text(), Kind: ab.ChooseEntity, Entities: ab.Pick{Text: "the player who does", From: from, Count: one}}
	}},
}

// imperative starts a clause whose actor is You.
func imperative(p *parser) bool {
	p.actor, p.inflects, p.subject = p.addressee, false, nil
	return true
}

// joinedBy puts two actions in a row. After "and", a duration or condition on the second may cover the first as well.
func (m *match) joinedBy(a, b ab.Action) ab.Action {
	if waiting, ok := a.(ab.Establish); ok && b != nil && m.has("then") { // what follows a delayed step waits with it
		if both := withinDelay(waiting, func(do ab.Action) ab.Action { return sequence(do, b) }); both != nil {
			m.require(!m.among(m.last.from, m.to, "target", "at"))
			return both
		}
	}
	if b == nil || m.has("then") {
		return sequence(a, b)
	}
	open, isOpen := a.(ab.Establish)
	if isOpen && !lasts(open.Duration) {
		for later := range ab.Nodes[ab.Establish](b) {
			if lasts(later.Duration) {
				c, ok := open.Effect.(*ab.Continuous)
				m.require(ok && c.Changes[0].Layer() >= ab.AbilityLayer)
				open.Duration = later.Duration
			}
		}
		a = open
	}
	m.require(m.has(",") || m.trailing <= m.from || isA[ab.If](a))
	return sequence(a, b)
}

const joiner = "(, [and] [then] | and [then] | then)"

func chain(m *match) ab.Action { return m.joinedBy(m.action(0), m.action(1)) }

var instructionLists = table[ab.Action]{
	{"may [each | also | then] <chooser> <plainly> <instructions>", func(m *match) ab.Action {
		m.require(!isA[ab.Again](m.action(0))) // taken by default, it would never end
		if copying, ok := m.action(0).(ab.EnterAsCopy); ok && isA[ab.Pick](copying.Copy.Of) || isA[ab.Inert](m.action(0)) {
			return m.action(0)
		}
		if free, ok := m.action(0).(ab.ChangeTargets); ok && !free.Must && free.To == nil || isNothing(m.action(0)) {
			return m.action(0)
		}
		return ab.May{Text: m.span(m.from+1, m.to), By: first[decider](m).player, Do: m.action(0), Costly: costly(m.action(0))}
	}},
	{"<agrees> <instruction> [twice | <count> times] [<where>] [" + joiner + " <instructions>]", func(m *match) ab.Action {
		if !m.has("twice", "times") {
			return chain(m)
		}
		repeat := ab.Repeat{Times: m.amount(0), Do: m.action(0)}
		if m.has("twice") {
			repeat.Times = ab.Number(2)
		}
		if copying, ok := repeat.Do.(ab.CopySpell); ok { // its target is named once
			copying.Count = times(copying.Count, repeat.Times)
			return m.joinedBy(copying, m.action(1))
		}
		m.forget(those)
		m.require(!ab.Contains[ab.Those](m.action(1)) && !does[ab.Roll](repeat.Do))
		return m.joinedBy(repeat, m.action(1))
	}},
	{"<chooser> <agrees> <instruction> or <agrees> <instruction>", func(m *match) ab.Action {
		m.require(!m.says("target"))
		return m.chosenBy(offered(m, asIs), first[decider](m).player)
	}},
}

var objectInstructionLists = table[ab.Action]{
	{"<object-instruction> [<where>] [" + joiner + " <object-instructions>]", chain},
}

// acts are clauses without their trailing conditions.
var acts = table[ab.Action]{
	{"<imperative> <permission>", func(m *match) ab.Action { return m.establish(first[statement](m)) }},
	{"[starting with you ,] <actor> [each | starting with you] [also] <instructions> [<unless-cost>]", func(m *match) ab.Action {
		return m.endLoopUnlessSingle(m.sel(0), m.unlessPaid(m.action(0)))
	}},
	{"<any-player> <instructions>", func(m *match) ab.Action {
		return ab.May{Text: m.text(), Costly: true, Do: sequence(m.action(0), m.action(1))}
	}},
	{"it <as-newcomer> enters <entry>", first[ab.Action]},
	{"<imperative> <the-copy> <object-instructions>", first[ab.Action]},
	{"<chosen-opponent> <instructions>", func(m *match) ab.Action {
		m.require(!ab.Contains[ab.Chosen](m.targets) &&
			(!m.says("target") || !m.says("then", "and"))) // targets are named before anyone is chosen
		return sequence(m.action(0), m.action(1))
	}},
	{"<imperative> <as-it-enters>", onCastSpell},
	{"<imperative> [also] <instructions> [<unless-cost>]", func(m *match) ab.Action {
		m.require(m.wordAt(m.from) != "may")
		return m.unlessPaid(m.action(0))
	}},
	{"<imperative> <subject> <object-instructions> [<unless-cost>]", func(m *match) ab.Action { return m.unlessPaid(m.action(0)) }},
	{"<each-player's> life total becomes <amount>", func(m *match) ab.Action { m.forget(each); return setLife(m) }},
	{"<player's> life total becomes? [equal to] <amount>", setLife},
	{"<player-target> exchange life totals", exchangeTargetsLife},
	{"copy the next <kind> you cast this turn when you cast it", func(m *match) ab.Action {
		text := "When you next cast a " + m.span(m.from+3, m.to-8) + " this turn, copy it."
		if m.find(newTargets, m.to, m.lineEnd(m.from)) != nil {
			text += " You may choose new targets for the copy."
		}
		return m.expand(text)
	}},
	{"prevent the next <count> damage that would be dealt to <recipient> this turn", func(m *match) ab.Action { // 615.11
		m.require(m.says("each") && !m.looping)
		shield := ab.DamageReplacement{To: each, Prevent: true, Points: m.amount(0), Use: ab.NextPoints}
		return ab.ForEach{Of: m.sel(0), Do: ab.Establish{Text: m.text(), Effect: shield, Duration: ab.Duration{Until: ab.EndOfTurn}}}
	}},
	{"for each <each-value> , [you may] put|return|exile (a | up to one) <nouns> of that color|type <qualifier> " +
		"[<destination>]", func(m *match) ab.Action {
		k, from, move := m.kind(), first[qualifier](m), first[ab.Move](m)
		k.zones, k.within, k.rest = from.zones, from.within, from.filter
		m.require(m.has("may", "up") && m.has("exile") == (move.To == 0))
		move.What, move.To = m.pickEach(m.all(k), k.sorts, true, first[[]ab.Filter](m)), cmp.Or(move.To, card.Exile)
		return move
	}},
	{"for each color , return up to one target <nouns> of that color from your graveyard to your hand", func(m *match) ab.Action {
		var all ab.Union
		for color := range card.Members(card.AllColors) {
			cards := m.kind().in(card.Graveyard, ab.And{ab.OwnedBy{Players: you}, ab.IsColor{Colors: color}})
			t := &ab.Target{Text: "up to one target " + color.String() + " card", From: cards.selector(), Count: one, UpTo: true}
			m.targets, all = with(m.targets, t), append(all, t)
		}
		m.unmention()
		return ab.Move{What: all, To: card.Hand}
	}},
	{"the copy targets <definite>", func(m *match) ab.Action {
		m.require(does[ab.CopySpell](m.previous) && m.sel(0) == self)
		m.leansOn = m.sentence
		return ab.ChangeTargets{Of: those, To: self}
	}},
	{"it becomes day [as ~ enters]", means[ab.Action](ab.SetDaylight{Daylight: ab.Day})},
	{"it becomes night", means[ab.Action](ab.SetDaylight{Daylight: ab.Night})},
	{"<imperative> <rule> [<duration> | for the rest of the game]", func(m *match) ab.Action {
		s := first[statement](m)
		m.require(lasts(s.duration) || lasts(m.lasting) || got[ab.Duration](m) || m.says("target", "leave", "become", "becomes") ||
			m.has("game") ||
			m.wordAt(m.from) == "its" && m.says("activated") && isA[ab.Establish](m.previous) && !lasts(m.previous.(ab.Establish).Duration))
		return m.establish(s)
	}},
	{"<inert-sentence>", func(m *match) ab.Action {
		if !slices.ContainsFunc(m.targets, func(t *ab.Target) bool { return strings.Contains(m.text(), t.Text) }) {
			m.skipTargets(m.from, m.to) // the step still names them
		}
		return m.action(0)
	}},
	{"<modes>", first[ab.Action]},
	{"<watch>", first[ab.Action]},
	{"the ring tempts you", tempting},
	{"chaos ensues", means[ab.Action](ab.Announce{Keyword: ab.Chaos})},
	{"each opponent can't <bans> during that player 's next turn", func(m *match) ab.Action {
		m.require(!m.looping && len(first[[]ban](m)) == 1)
		banned := ab.Establish{Text: m.text(), Effect: first[[]ban](m)[0](each), Duration: ab.Duration{NextTurnOf: each}}
		return ab.ForEach{Of: opponents, Do: banned}
	}},
	{"(<kind> don't untap during <player's> next untap step | during <player's> next untap step , <nouns> they control " +
		"don't untap)", func(m *match) ab.Action {
		m.require(single(m.sel(0)))
		held := ab.Forbid{Whom: m.controlledBy(m.kind(), m.sel(0)), What: ab.UntappingInUntapStep}
		return ab.Establish{Text: m.text(), Effect: held, Duration: ab.Duration{NextTurnOf: m.sel(0)}}
	}},
	{"<each-one's> <instructions>", func(m *match) ab.Action {
		m.require(!m.among(m.last.from, m.to, "target"))
		return m.endLoop(m.sel(0), m.action(0))
	}},
	{"it becomes equal to <amount>", func(m *match) ab.Action {
		m.require(m.previous == nil && m.find("if your life total is", 0, m.from) != nil)
		return ab.ChangeLife{Players: you, How: ab.SetLife, Amount: m.amount(0)}
	}},
	{"[simultaneously | <actor> simultaneously] untaps? (all|each) tapped <kind> and taps? (all|each) " +
		"untapped <kind>", func(m *match) ab.Action {
		m.require(m.sel(0) == nil || single(m.sel(0)))
		untapped := ab.Is{Selector: ab.ThisWay{Event: ab.Event{Kind: ab.BecomesUntapped}}}
		m.forget(those)
		return ab.Sequence{ab.Untap{What: m.group()}, ab.Tap{What: among(m.all(nth[kind](m, 1)), not(untapped))}}
	}},
}

// delayed is a delayed triggered ability (603.7).
func delayed(text string, t *ab.Triggered) ab.Establish {
	return ab.Establish{
		Text:   text,
		Effect: ab.Watching{Ability: &ab.Ability{Text: capitalized(text), Triggered: []*ab.Triggered{t}}, Once: true},
	}
}

func (m *match) later(action ab.Action) ab.Action {
	waiting := delayed(m.text(), &ab.Triggered{Events: every[ab.Event](m), Body: ab.Body{Do: action}})
	if m.find("(of that turn 's | step on your next turn)", m.from, m.to) != nil { // "that turn" is an extra one
		waiting.Duration.NextTurnOf = you
	}
	if strings.HasSuffix(first[ab.Event](m).Text, " this turn") {
		waiting.Duration.Until = ab.EndOfTurn
	}
	return waiting
}

// permittedWhile is a "for as long as" permission to play cards whose condition is tested as each is played; nil if action is none.
func permittedWhile(action ab.Action, condition ab.Condition) ab.Action {
	e, _ := action.(ab.Establish)
	may, permits := e.Effect.(ab.MayCast)
	if !permits || may.Cards == nil || e.Duration.While == nil {
		return nil
	}
	may.Cards = among(may.Cards, ab.Where{Condition: condition})
	e.Effect = may
	return e
}

var clauses = table[ab.Action]{
	{"<act> [<moment>] [if|unless <condition>] [<where>]", func(m *match) ab.Action {
		action := m.action(0)
		if got[ab.Event](m) {
			m.require(!isA[ab.Sequence](action) || !m.says("then"))
			// In "exile it and return it at the next end step", only the return waits.
			steps, _ := action.(ab.Sequence)
			m.require(len(steps) == 0 || !exiles(steps[0]) || !arrives(lastOf(steps)))
			if m.cond(0) != nil { // it is tested at that moment
				action = ab.If{Condition: unlessIf(m.has("unless"), m.cond(0)), Then: action}
			}
			return m.later(action)
		}
		if m.cond(0) == nil {
			return action
		}
		m.trailing = m.to
		if permission := permittedWhile(action, unlessIf(m.has("unless"), m.cond(0))); permission != nil {
			return permission
		}
		if steps, ok := action.(ab.Sequence); ok && m.says("then") { // the condition belongs to the last step alone
			return ab.Sequence(
				with(steps[:len(steps)-1], ab.Action(ab.If{Condition: unlessIf(m.has("unless"), m.cond(0)), Then: lastOf(steps)})),
			)
		}
		m.require(!ab.Contains[ab.Those](m.cond(0)) || ab.Contains[ab.Those](action))
		return ab.If{Condition: unlessIf(m.has("unless"), m.cond(0)), Then: action}
	}},
	{"if (<outcome> | <vote-result> | <spell-fact>) , <clauses>", func(m *match) ab.Action {
		m.leansOn = 0 // it holds also where the sentence before did not apply
		return ab.If{Condition: m.cond(0), Then: m.action(0)}
	}},
	{"if <condition> , <clauses>", func(m *match) ab.Action { return ab.If{Condition: m.fact(), Then: m.action(0)} }},
	{"(for each player , choose | each player|opponent chooses) <any-word> or <any-word>", takeSides},
	{"<unless-cost> , <clauses>", func(m *match) ab.Action { return m.unlessPaid(m.action(0)) }},
	{"[starting with you ,] each player [secretly] votes for <ballot> [, then those votes " +
		"are revealed]", means[ab.Action](ab.Sequence{})}, // the outcome is asked
	{"<lasting> , <clauses>", func(m *match) ab.Action { m.lasting = ab.Duration{}; return m.action(0) }},
	{"<moment> , <clauses>", func(m *match) ab.Action { m.require(!m.says("target")); return m.later(m.action(0)) }},
	{"<moment> , <reflexive>", func(m *match) ab.Action { // its targets are chosen when it triggers (603.3d)
		body := first[ab.Reflexive](m).Body
		m.require(len(body.Targets) > 0 && !does[ab.Unread](body.Do) && !m.among(m.from, m.last.from, "target") &&
			!m.among(m.from, m.to-1, "."))
		waiting := m.later(body.Do).(ab.Establish)
		waiting.Effect.(ab.Watching).Ability.Triggered[0].Body = body
		return waiting
	}},
	{"at <beginning> this turn , <clauses>", func(m *match) ab.Action {
		m.require(!m.says("target") && m.wordAt(m.from+4) == "each")
		e := first[ab.Event](m)
		e.Text = m.span(m.from, m.last.from-1)
		each := &ab.Ability{
			Text:      capitalized(m.text()),
			Triggered: []*ab.Triggered{{Events: []ab.Event{e}, Body: ab.Body{Do: m.action(0)}}},
		}
		return ab.Establish{Text: m.text(), Effect: ab.Watching{Ability: each}, Duration: ab.Duration{Until: ab.EndOfTurn}}
	}},
	{"<loop> , <clauses>", func(m *match) ab.Action {
		m.require(!m.among(m.last.from, m.to, "target") || m.targetsEach())
		return m.endLoop(m.sel(0), m.action(0))
	}},
	{"<multiplier> , <clause>", targetsForEach},
	{"<multiplier> , <clauses>", func(m *match) ab.Action {
		// A pronoun here would mean what is counted, unless that is no object.
		pronoun := m.among(m.last.from, m.to, "it", "its", "that", "their", "they", "them")
		m.require(!m.among(m.last.from, m.to, "target") && (!pronoun || m.countsNoObjects()))
		m.forget(those)
		if isA[ab.CreateToken](m.action(0)) {
			m.mention(those, sortToken|sortPermanent|sortTypes, true)
		}
		if all := multiplied(m.action(0), m.amount(0)); all != nil {
			return all
		}
		return ab.Repeat{Times: m.amount(0), Do: m.action(0)}
	}},
	{"as <definite> enters [the battlefield] , <clauses>", func(m *match) ab.Action {
		m.require(m.entering && m.sel(0) == that)
		return m.action(0)
	}},
}

var clauseLists = table[ab.Action]{
	{"<act> and it|they <predicates>", func(m *match) ab.Action { return m.arrivingAs(m.action(0)) }},
	{"<clause> [" + joiner + " <clauses>]", chain},
}

var lastings = table[ab.Duration]{
	{"<duration>", func(m *match) ab.Duration { m.lasting = first[ab.Duration](m); return m.lasting }},
	{"as long as ~ remains on the battlefield", func(m *match) ab.Duration {
		m.lasting = ab.Duration{While: holds(self, ab.InZone{Zones: card.Battlefield})}
		return m.lasting
	}},
}

// fact is the phrase's condition. One with "would" starts a replacement effect, and is no question for the judge.
func (m *match) fact() ab.Condition {
	for asked := range ab.Nodes[ab.Asked](m.cond(0)) {
		m.require(!strings.Contains(asked.Text, " would "))
	}
	return m.cond(0)
}

// outcomes are conditions on how earlier instructions turned out, which hold also if those were passed over.
var outcomes = table[ab.Condition]{
	{"you don't|didn't put (it | the [revealed] card | that card) (into your hand | onto the " +
		"battlefield) [this way]", func(m *match) ab.Condition {
		if ab.Contains[ab.ExiledWith](m.it()) {
			return holds(m.it(), ab.InZone{Zones: card.Exile})
		}
		if isA[*ab.Target](m.it()) {
			return holds(m.it(), ab.InZone{Zones: card.Graveyard})
		}
		return holds(m.it(), ab.InZone{Zones: card.Library})
	}},
	{"you didn't create a token this way", func(m *match) ab.Condition {
		m.require(!m.afterUnread())
		return unless(ab.Exists{Selector: ab.ThisWay{Event: ab.Event{Kind: ab.ZoneChange, Cause: ab.Creating}}})
	}},
	{"no counters were removed this way", func(m *match) ab.Condition {
		m.require(isA[ab.RemoveCounters](m.previous))
		return unless(ab.Did{})
	}},
	{"(no one|player does | a player does [either] | you don't or can't make an exchange)", func(m *match) ab.Condition {
		m.require(isA[ab.May](m.previous) || isA[ab.ExchangeControl](m.previous))
		return unlessIf(m.has("no", "don't"), ab.Did{})
	}},
}

// contrary holds if the judge answers no to question. It keeps its own words as a second question that changes
// nothing, so that a yes which quotes those is not taken for a yes to the first.
func contrary(question ab.Asked, text string) ab.Condition {
	return ab.AnyOf{unless(question), ab.AllOf{unless(question), ab.Asked{Text: text}}}
}

// asNewcomer lets "it" be the permanent that is entering, where the objects named since are several.
func asNewcomer(p *parser) bool {
	n := p.recall(isObject)
	p.mention(that, sortPermanent, false)
	return p.entering && n != nil && n.plural
}
