package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// triggerConditions run up to their comma, and set what "it" and "that player" then mean.
var triggerConditions = table[*ab.Triggered]{
	{"<trigger> [this turn|combat] [for the first time [each|this turn]] [<occasion>] [other than (your first | the first) spell [they " +
		"cast] each|that turn] [while (~ is on the battlefield | <condition>)] ,", func(m *match) *ab.Triggered {
		_, numbered := readNumber(m.word())
		m.require(!isListed("or and and/or", m.word()) && (!numbered || m.wordAt(m.to+1) != ",")) // the condition goes on
		t := &ab.Triggered{Events: first[[]ab.Event](m), While: allOf(first[occasion](m).holds, m.cond(0))}
		if m.require(t.Events != nil && (!m.has("first") || m.has("each", "this") || got[occasion](m))); m.refused {
			return nil
		}
		if e := t.Events[0]; e.Kind == ab.Aimed && m.says("if") { // 603.4
			t.If = holds(that, ab.Is{Selector: e.Subject})
		}
		if m.has("first") {
			m.require(len(t.Events) == 1)
			t.Events = []ab.Event{t.Events[0]}
			t.Events[0].Number, t.Events[0].Later = 1, m.has("other")
		}
		m.latest = m.older
		m.introduce(t.Events)
		return t
	}},
}

// An occasion is the part of the game during which an event triggers an ability.
type occasion struct{ holds ab.Condition }

var occasions = table[occasion]{
	{"during [each of] their turns?", means(occasion{holds(ab.ActivePlayer{}, ab.Is{Selector: ab.ThatPlayer{}})})},
	{"during each opponent 's turn", means(occasion{unless(yourTurn)})},
	{"during each of your turns", means(occasion{yourTurn})},
	{"during <someone's> turn", func(m *match) occasion { return occasion{holds(ab.ActivePlayer{}, ab.Is{Selector: m.sel(0)})} }},
	{"while it is exiled", means(occasion{holds(self, ab.InZone{Zones: card.Exile})})},
}

// introduce mentions what the events are about.
func (m *match) introduce(all []ab.Event) {
	e := all[0]
	alike := !slices.ContainsFunc(all, func(o ab.Event) bool {
		return (o.Subject == nil) != (e.Subject == nil) || namesSource(o) != namesSource(e)
	})
	m.event = e.Kind
	m.counted = e.Keyword == ab.Rolling && e.State != nil || e.Kind == ab.Aimed && e.Subject == nil ||
		isListed("damage life", m.wordAt(m.index(m.from, m.to, "damage", "life"))) && e.Kind != ab.Vouched || e.Kind == ab.CountersPut ||
		e.Batch && (e.Kind == ab.ZoneChange || e.Kind == ab.CountersRemoved || e.Kind.OfCombat())
	switch {
	case e.Kind == ab.AbilityTriggers:
		m.mention(thatSpellOrAbility, sortAbility, false)
		return
	case e.Kind == ab.ZoneChange && m.find("a spell or ability an opponent controls", m.from, m.to) != nil && alike:
		m.onePlayer(ab.ControllerOf{Of: ab.ThatSource{}})
	case e.Kind == ab.StateReached:
		if e.Player != nil {
			m.onePlayer(e.Player)
		}
		m.mention(self, sortPermanent, false)
	case !alike:
		m.latest = &mention{opaque: true}
		own := !slices.ContainsFunc(all, func(o ab.Event) bool { return o.Subject != self || namesSource(o) && o.Kind != ab.BecomesTarget })
		if own || m.find("when|whenever ~", m.from, m.from+1) != nil && !m.among(m.from+1, m.to, "a", "an", "another", "one") {
			m.mention(self, sortPermanent, false) // nothing else is named
		}
	case e.Kind == ab.StepBegins && e.Player != you:
		m.onePlayer(ab.ThatPlayer{})
		if m.says("enchanted") && !m.says("player") {
			m.mention(host, sortPermanent|sortTypes, false)
		}
	case e.Player != nil && e.Player != you:
		m.onePlayer(ab.ThatPlayer{})
	case m.find("during each|an opponent 's turn", m.from, m.to) != nil:
		m.onePlayer(ab.ActivePlayer{})
	}
	if e.Kind == ab.DamageDealt && e.Source != nil && alike {
		m.mentionParty(e.Source, ab.ThatSource{}, e)
		if e.Subject == you && m.says("opponent") { // "that player" is never you
			m.onePlayer(ab.ControllerOf{Of: ab.ThatSource{}})
		} else if isA[ab.Players](e.Subject) || e.Subject == you {
			m.onePlayer(that)
		} else if e.Subject != nil {
			m.mention(that, sortPermanent|sortTypes, false)
		}
		return
	}
	if !alike {
		return
	}
	switch {
	case e.Kind == ab.Aimed && e.Subject == nil:
		m.mention(ab.ThatSource{}, sortSpell, false)
	case e.Kind == ab.Aimed && e.Source != nil && !isA[ab.Self](e.Subject):
		m.mention(that, m.anySorts, m.says("more"))
		m.mention(ab.ThatSource{}, sortSpell, false)
		m.latest = &mention{sorts: sortCard, older: m.latest} // "it" may be either
		return
	case (e.Kind == ab.BecomesTarget || e.Kind == ab.Aimed) && e.Source != nil:
		m.mention(ab.ThatSource{}, sortSpell, false)
	case e.Kind == ab.BecomesAttached || e.Kind == ab.BecomesUnattached:
		m.mentionParty(e.Source, ab.ThatSource{}, e)
		m.anySorts = sortPermanent | sortTypes
		if m.find("that aura|equipment", m.to, len(m.tokens)) != nil {
			m.unmention() // it would be taken for the host
			return
		}
	case e.Kind == ab.Acted && e.Source != nil:
		m.mention(ab.ThatSource{}, sortPermanent|sortTypes, false)
		if isA[ab.Host](e.Subject) && m.find("that <nouns>", m.to, len(m.tokens)) != nil { // the host is never called so
			return
		}
		if e.Subject != self {
			m.mention(nil, m.anySorts, false) // either could be meant
			return
		}
	}
	if e.Subject != nil && m.anySorts == sortPlayer {
		m.onePlayer(that)
	} else if e.Subject != nil {
		if m.says("attached") && e.Kind == ab.ZoneChange && m.wordAt(m.from+1) == "this" {
			m.mention(host, sortPermanent|sorts(card.Creature), false)
		}
		m.mentionParty(e.Subject, that, e)
	}
	switch {
	case facesCreature(e) && m.wordAt(m.to-2) == "planeswalker":
		m.note(ab.ThatSource{}, sortPermanent|sorts(card.Planeswalker), false).oblique = true
	case facesCreature(e):
		m.mentionOpposite()
	case e.Source == self || isA[ab.Host](e.Source):
	case single(e.Subject) && m.find("blocks or becomes blocked by one or more creatures ,", m.from, m.to) != nil:
		opposed := ab.Or{inCombat(m, ab.Blocks, e.Subject), inCombat(m, ab.IsBlockedBy, e.Subject)}
		m.note(ab.All{Filter: opposed}, sortPermanent|sorts(card.Creature), true)
	case e.Kind.OfCombat() && (e.Source != nil || e.Kind != ab.BecomesBlocked) &&
		m.among(m.index(m.from, m.to, "blocks", "blocked", "damage"), m.to, "creature", "creatures") && !m.isOnlySingular():
		m.mention(nil, sortPermanent|sortTypes, false) // the other creature in combat, which no event holds
	}
}

// isOnlySingular reports whether the effect begins with an "it" that can't be the several creatures that end the condition.
func (m *match) isOnlySingular() bool {
	return m.wordAt(m.to-2) == "creatures" && m.wordAt(m.to) == "it" && !m.among(m.to, len(m.tokens), "those", "them", "they", "their")
}

// mentionOpposite mentions the other creature in combat. It is "that creature"; "it" is still the trigger's own subject.
func (m *match) mentionOpposite() {
	subject := *m.latest
	m.mention(ab.ThatSource{}, sortPermanent|sorts(card.Creature), false)
	at := m.index(m.to, len(m.tokens), "that", "it", "its")
	if isA[ab.Host](subject.selector) && m.find("that creature", at, at+1) != nil &&
		!m.among(m.to, len(m.tokens), "equipped", "enchanted") {
		return // the host is always called "equipped creature" or "it"
	}
	if subject.selector != self {
		m.latest.selector = nil // either could be meant
		return
	}
	subject.older, m.latest = m.latest, &subject
}

// mentionParty mentions s, a party to e, which the tree knows as role unless it is plainly one object.
func (m *match) mentionParty(s, role ab.Selector, e ab.Event) {
	if a, ok := s.(ab.Among); ok && single(a.Of) {
		s = a.Of
	}
	switch {
	case s == self || isA[ab.Host](s) && e.Kind != ab.ZoneChange:
		m.mention(s, m.anySorts, false)
	case e.Batch && e.Kind != ab.CountersPut && e.Kind != ab.CountersRemoved:
		if role != that {
			role = nil // only subjects are gathered
		}
		if e.Kind == ab.ZoneChange && e.To != card.Battlefield {
			m.anySorts |= sortCard
		}
		m.mention(role, m.anySorts, true)
	default:
		if e.Player == nil && m.says("opponent") && !m.says("you") {
			m.onePlayer(m.opponentOf(role))
		}
		if e.Kind == ab.ZoneChange && e.To != card.Battlefield {
			m.anySorts |= sortCard
		}
		m.mention(role, m.anySorts, false)
	}
}

const exerting = "[if ~ hasn't been exerted this turn ,] you may exert ~ as it|he|she attacks . [when you do ,]"

// triggered reads the rest of the line as a triggered ability (603.1).
func (p *parser) triggered() *ab.Triggered {
	from, end := p.pos, p.abilityEnd()
	t := &ab.Triggered{}
	if m := p.accept(exerting); m != nil { // 701.43d
		e := ab.Event{Text: m.text(), Subject: p.mention(self, sortPermanent, false)}
		if m.has("when") {
			e.Kind, e.Keyword = ab.Acted, ab.Exert
		}
		// A trigger that the judge vouches for follows no attack in which it was exerted.
		exerted := ab.Shown{Condition: atLeast(ab.Tally{Event: ab.Event{Kind: ab.Acted, Keyword: ab.Exert, Subject: self}}, 1)}
		t.Events, t.Body = []ab.Event{e}, p.body(end)
		t.Body.Do = sequence(ab.If{Condition: unless(exerted), Then: exert(m.text())}, t.Body.Do)
		return t
	}
	if m := p.accept("<trigger-condition>"); m != nil {
		t = first[*ab.Triggered](m)
		p.rebind(host, ab.Host{Of: self, Then: true})
	} else {
		p.pos = min(p.index(from, end, ",")+1, end)
		t.Events = []ab.Event{p.unreadEvent(from, p.pos-1)}
		if e := &t.Events[0]; p.among(
			from,
			p.pos,
			"prevented",
			"pay",
			"roll",
			"stack",
			"scrying",
			"countered",
			"copies",
		) { // no event of ours tells of these
			e.Maybe = append(e.Maybe, ab.StateReached)
		}
		p.latest = (&mention{opaque: true})
		if p.find("when|whenever ~ <words> ,", from, from+1) != nil &&
			!p.among(from, p.pos, "a", "an", "another", "one") {
			p.mention(self, sortPermanent, false)
		}
	}
	if p.word() == "if" {
		if m := p.accept("if <condition> ,"); m != nil {
			t.If = m.cond(0)
		} else if comma := p.index(p.pos, end, ","); comma < end {
			t.UnreadIf = &ab.Unread{Text: p.span(p.pos, comma), Aspects: ab.TriggerAspect, Within: self}
			if p.among(p.pos, comma, "a", "an", "another", "one", "more") { // it may have named what a pronoun means
				p.latest = &mention{opaque: true}
			}
			p.pos = comma + 1
		}
	}
	outer := p.limits
	p.limits = func() bool {
		m := p.accept("(this ability triggers only (once|twice each turn | once) | do this only once each turn) .")
		switch {
		case m == nil:
			return false
		case m.has("do"):
			t.DoneOnce = true
		case m.has("twice"):
			t.PerTurn = 2
		case m.has("turn"):
			t.PerTurn = 1
		default:
			t.Once = true
		}
		return true
	}
	rest := p.span(p.pos, p.sentenceEnd())
	t.Body, p.limits = p.body(end), outer
	for u := range ab.Nodes[ab.Unread](t.Body) {
		if _, after, listed := strings.Cut(rest, ", or "); listed && strings.Contains(after, ", ") && t.If == nil &&
			strings.HasPrefix(u.Text, strings.TrimSuffix(rest, ".")) {
			t.Events = with(
				t.Events,
				ab.Event{Kind: ab.UnreadEvent, Text: u.Text, Maybe: []ab.EventKind{ab.StateReached}},
			) // the condition may go on
		}
		if strings.Contains(strings.ToLower(u.Text), "this ability triggers") { // it bears on whether it does
			t.UnreadIf = &ab.Unread{Text: u.Text, Aspects: ab.TriggerAspect, Within: self}
		}
	}
	return t
}

// goingOn opens a sentence that belongs to the delayed trigger before it.
const goingOn = "(it gains | (it | a creature destroyed this way) can't be regenerated | if you|they do|don't|can't , | sacrifice them | " +
	"put each other card | [<duration> ,] you may play|cast (it | that card | those cards | the copy))"

// watch reads a delayed triggered ability: one that an instruction keeps up for a time, or until its event (603.7b).
func watch(p *parser) meaning {
	from, duration := p.pos, p.lasting
	if !isListed("when whenever", p.word()) || p.peek("<trigger-condition>") == nil {
		return nil
	}
	comma := p.index(from, len(p.tokens), ",")
	if p.find("this turn", from, comma) != nil {
		duration.Until = ab.EndOfTurn
	} else if p.find("this combat", from, comma) != nil {
		duration.Until = ab.EndOfCombat
	}
	if !lasts(duration) && (p.word() != "when" || p.previous == nil || p.afterUnread() || p.entering ||
		p.among(from, comma, "way")) { // 603.7a
		return nil
	}
	outer := p.context
	if !p.among(from, comma, "that", "it", "the") { // its own event takes over That
		p.forget(that)
	}
	m := p.accept("<trigger-condition>")
	if m == nil {
		return nil
	}
	t := first[*ab.Triggered](m)
	if !lasts(duration) && t.Events[0].To == card.Battlefield { // the instruction before has put it there already
		return nil
	}
	outer.targets = p.targets
	end := p.sentenceEnd()
	for p.find(goingOn, end, end+1) != nil {
		end = min(p.index(end, len(p.tokens), ".")+1, len(p.tokens))
	}
	t.Body = p.body(end)
	p.context = outer
	text := p.span(from, p.pos)
	watching := ab.Watching{
		Ability: &ab.Ability{Text: capitalized(text), Card: p.setting.name, Triggered: []*ab.Triggered{t}},
		Once:    p.wordAt(from) == "when",
	}
	if does[ab.Unread](t.Body.Do) || t.Events[0].Kind == ab.StateReached {
		return nil
	}
	return ab.Establish{Text: text, Effect: watching, Duration: duration}
}

// placeTrigger settles where t functions (113.6k). Where only some of its events can happen off the battlefield, the others wait there.
func (p *parser) placeTrigger(t *ab.Triggered) {
	e := t.Events[0]
	switch {
	case len(t.Events) == 1 && isOwn(e) && e.Kind == ab.SpellCast:
		t.Zones = card.Stack
	case p.find("the creature (it | ~) haunts", 0, len(p.tokens)) != nil: // 702.55c
		t.Zones = card.Battlefield | card.Exile
	case p.find("while it is exiled", 0, len(p.tokens)) != nil, e.Status == card.Plotted && isOwn(e):
		t.Zones = card.Exile
	case slices.ContainsFunc(t.Events, happensElsewhere):
		t.Zones, t.Events = card.EveryZone, slices.Clone(t.Events)
		for i, other := range t.Events {
			if !isOwn(other) && other.Kind != ab.Vouched {
				t.Events[i].State = allOf(other.State, holds(self, ab.InZone{Zones: card.Battlefield}))
			}
		}
	case isOwn(e):
		for in := range ab.Nodes[ab.InZone](t.If) {
			if e.Kind != ab.ZoneChange {
				t.Zones = in.Zones
				break
			}
		}

	case ab.Contains[ab.Host](e.Subject): // only on the battlefield does it enchant anything (113.6m)
	case e.Kind == ab.UnreadEvent && p.find("cast|cycle|discard ~", 0, p.index(0, len(p.tokens), ",")) != nil:
		t.Zones = card.EveryZone
	default:
		t.Zones = p.homeZones(0)
	}
}

// isOwn reports whether e happens to the object that has the ability.
func isOwn(e ab.Event) bool {
	if a, ok := e.Subject.(ab.Among); ok {
		return a.Of == self
	}
	return e.Subject == self
}

// happensElsewhere reports whether e can befall its own object only off the battlefield.
func happensElsewhere(e ab.Event) bool {
	return isOwn(e) && (e.Kind == ab.SpellCast || e.Keyword == ab.Cycling ||
		e.Kind == ab.ZoneChange && e.From != card.Battlefield && e.To != card.Battlefield)
}

// opponentOf is the opponent by whom a trigger describes its object.
func (m *match) opponentOf(object ab.Selector) ab.Selector {
	if m.says("controls") || !m.says("owns") && !m.says("graveyard") {
		return ab.ControllerOf{Of: object}
	}
	return ab.OwnerOf{Of: object}
}
