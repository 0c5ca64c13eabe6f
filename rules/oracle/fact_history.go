package oracle

import (
	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// histories are doings of which no board keeps a record.
var histories = table[wording]{
	{"[was|were|has|have|hasn't|haven't|didn't|wasn't] [been] " +
		"attack|attacked|deal|blocked|gained|lost|dealt|committed|descended|surveilled|scried|rolled|searched|activated|cycled " +
		"[<words>]", first[wording]},
}

// tally counts events of this turn whose subjects are of the phrase's kind.
func (m *match) tally(e ab.Event) ab.Amount {
	k := m.kind()
	if m.require(k.within == nil); m.has("another") && e.Kind != ab.SpellCast {
		other := m.me()
		if m.has("that") && m.has("had") { // than the one that the trigger is about
			other = that
		}
		k.rest = and(k.rest, not(ab.Is{Selector: other}))
	}
	e.Text = m.text()
	if m.has("under") {
		k.rest = and(k.rest, ab.ControlledBy{Players: m.sel(0)})
	} else if e.Player = m.sel(0); m.has("graveyard") && e.Player != nil {
		k.rest, e.Player = and(k.rest, ab.OwnedBy{Players: m.sel(0)}), nil
	}
	e.Subject = k.in(card.EveryZone, nil).selector()
	return ab.Tally{Text: m.text(), Event: e}
}

func tallies(e ab.Event) func(*match) ab.Amount {
	return func(m *match) ab.Amount { return m.tally(e) }
}

var (
	dying    = ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, To: card.Graveyard} // 700.4
	arriving = ab.Event{Kind: ab.ZoneChange, To: card.Battlefield}
	leaving  = ab.Event{Kind: ab.ZoneChange, From: card.Battlefield}
	drawing  = ab.Event{Kind: ab.ZoneChange, Cause: ab.Drawing}
	casting  = ab.Event{Kind: ab.SpellCast}
)

var turnCounts = table[ab.Amount]{
	{"<nouns> you had enter [the battlefield] under <player's> control this turn", tallies(arriving)},
	{"<nouns> you controlled (died | left the battlefield) this turn", func(m *match) ab.Amount {
		e := leaving
		e.Subject = m.controlledBy(m.kind(), you)
		if m.has("died") {
			e.To = card.Graveyard
		}
		return ab.Tally{Text: m.text(), Event: e}
	}},
	{"<nouns> you controlled that died this turn", func(m *match) ab.Amount {
		return ab.Tally{Text: m.text(), Event: about(dying, m.controlledBy(m.kind(), you))}
	}},
	{"<kind> [that] died [under <someone's> control] this turn", tallies(dying)},
	{"<kind> [that] entered [the battlefield] under <someone's> control this turn", tallies(arriving)},
	{"<kind> [that] left the battlefield [under <player's> control] this turn", tallies(leaving)},
	{"<kind> [that] [was|were] put into (<player's> graveyard | graveyards) from " +
		"anywhere this turn", tallies(ab.Event{Kind: ab.ZoneChange, To: card.Graveyard})},
	{"<kind> [that] [was|were] put into (<player's> graveyard | a graveyard | graveyards) from the battlefield this turn", tallies(dying)},
	{"<kind> that was|were exiled under <player's> " +
		"control this turn", tallies(ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, To: card.Exile})},
	{"<kind> [that] left <player's> graveyard this turn", tallies(ab.Event{Kind: ab.ZoneChange, From: card.Graveyard})},
	{"<kind> [<player> [has|have]] cast this turn", tallies(casting)},
	{"<kind> <player> has|have drawn this turn", tallies(drawing)},
	{"<kind> <player> [has|have] [cycled or] discarded this turn", tallies(ab.Event{Kind: ab.ZoneChange, Cause: ab.Discarding})},
	{"<kind> [<player> [has|have]] sacrificed this turn", tallies(ab.Event{Kind: ab.ZoneChange, Cause: ab.Sacrificing})},
	{"<kind> <player> [has|have] created this turn", tallies(ab.Event{Kind: ab.ZoneChange, Cause: ab.Creating})},
	{"<kind> [that] [was|were] put into exile this turn", tallies(ab.Event{Kind: ab.ZoneChange, To: card.Exile})},
	{"<nouns> was|were put into <player's> hand from the battlefield this turn", func(m *match) ab.Amount {
		returned := ab.Event{Kind: ab.ZoneChange, From: card.Battlefield, To: card.Hand}
		return ab.Tally{Text: m.text(), Event: about(returned, among(m.group(), ab.OwnedBy{Players: m.sel(0)}))}
	}},
	{"<kind> [that] was|were put into <player's> graveyard from (anywhere other than the battlefield | your hand or " +
		"library) this turn", func(m *match) ab.Amount {
		if m.has("hand") {
			return m.tally(ab.Event{Kind: ab.ZoneChange, From: card.Hand | card.Library, To: card.Graveyard})
		}
		return m.tally(ab.Event{Kind: ab.ZoneChange, From: card.EveryZone &^ card.Battlefield, To: card.Graveyard})
	}},
	{"<nouns> you have cast (from anywhere other than your hand this turn | this turn from anywhere other " +
		"than your hand)", func(m *match) ab.Amount {
		cast := about(casting, among(m.group(), not(ab.CameFrom{Zones: card.Hand})))
		cast.Player = you
		return ab.Tally{Text: m.text(), Event: cast}
	}},
	{"[other] <nouns> [you have] cast before it|that [spell] this turn", func(m *match) ab.Amount {
		m.require(m.event == ab.SpellCast && m.find("whenever (you cast a|an <nouns> | a|an <nouns> is cast)", 0, 1) != nil)
		cast := ab.Event{Kind: ab.SpellCast, Subject: m.group(), UpToThis: true}
		if m.has("you") {
			cast.Player = you
		}
		return ab.Sum{ab.Tally{Text: m.text(), Event: cast}, ab.Number(-1)}
	}},
	{"[<counter-kind>] counters? (was|were put | you have put) on (<thing> | [a] <kind> [under your " +
		"control]) this turn", func(m *match) ab.Amount {
		put := ab.Event{Kind: ab.CountersPut, Counter: first[card.Counter](m), Subject: m.thingOrGroup()}
		if m.has("under") {
			put.Subject = among(put.Subject, yours)
		}
		if m.has("you") {
			put.Player = you
		}
		return ab.Tally{Text: m.text(), Event: put, Amounts: true}
	}},
}

// experienced is a test of what befell a player this turn, which compares the amounts of such events.
func experienced(m *match, e ab.Event) playerTest {
	text, c := m.span(m.from-1, m.to), m.quantity().negatedIf(m.negative())
	if isListed("an a", m.wordAt(m.from-2)) {
		text = m.span(m.from-2, m.to)
	}
	return func(p ab.Selector) ab.Condition {
		e.Subject = p
		return c.of(ab.Tally{Text: text, Event: e, Amounts: true})
	}
}

func lifeEvent(m *match) ab.Event {
	if m.has("lost", "lose") {
		return ab.Event{Kind: ab.LifeLost}
	}
	return ab.Event{Kind: ab.LifeGained}
}

// descents is how often you descended this turn (700.11).
func descents(m *match) ab.Amount {
	cards := ab.All{Zones: card.EveryZone, Filter: ab.And{permanent, not(ab.IsToken{}), ab.OwnedBy{Players: you}}}
	return ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.ZoneChange, To: card.Graveyard, Subject: cards}}
}

func resolutions(m *match) ab.Amount {
	return ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.Resolved, Subject: self}}
}

// experiences are what the steps of a turn may have done to a player.
var experiences = table[playerTest]{
	{"[has|have] gained or|and lost life this turn", func(m *match) playerTest {
		gained, lost, both := experienced(m, ab.Event{Kind: ab.LifeGained}), experienced(m, ab.Event{Kind: ab.LifeLost}), m.has("and")
		return func(p ab.Selector) ab.Condition {
			if both {
				return ab.AllOf{gained(p), lost(p)}
			}
			return ab.AnyOf{gained(p), lost(p)}
		}
	}},
	{"[has|have|hasn't|haven't|didn't] gained|lost|gain|lose [<quantity>] life this turn", func(m *match) playerTest {
		m.require(m.negative() || m.has("gained", "lost"))
		return experienced(m, lifeEvent(m))
	}},
	{"discarded a card this turn", func(m *match) playerTest {
		m.require(m.wordAt(m.from-1) == "who")
		text := m.text()
		return func(p ab.Selector) ab.Condition {
			return atLeast(ab.Tally{Text: text, Event: ab.Event{Kind: ab.ZoneChange, Cause: ab.Discarding, Player: p}}, 1)
		}
	}},
	{"[didn't|doesn't] <participle> <quantity> <kind> this way", func(m *match) playerTest {
		m.require(m.wordAt(m.from-1) == "who" && m.kind().within == nil)
		// Grantor holds the place of the player to be tested.
		done, c, negated := among(m.doneThisWay(ab.Grantor{}), m.kind().filter()), m.quantity(), m.negative()
		return func(p ab.Selector) ab.Condition {
			return unlessIf(negated, counting(substituted(done, ab.Grantor{}, p), c))
		}
	}},
	{"([has] cast | drew) <quantity> <nouns> this turn", func(m *match) playerTest {
		m.require(m.wordAt(m.from-1) == "who")
		e, c, text := casting, m.quantity(), m.text()
		if m.has("drew") {
			e = drawing
		}
		e.Subject = m.kind().in(card.EveryZone, nil).selector()
		return func(p ab.Selector) ab.Condition {
			e.Player = p
			return c.of(ab.Tally{Text: text, Event: e})
		}
	}},
	{"tapped a land for mana this turn", func(m *match) playerTest {
		text := m.text()
		return func(p ab.Selector) ab.Condition {
			return atLeast(
				ab.Tally{
					Text:  text,
					Event: ab.Event{Kind: ab.TappedForMana, Subject: ab.All{Filter: ab.IsType{Types: card.Land}}, Player: p},
				},
				1,
			)
		}
	}},
	{"(was|were | has|have been) dealt [<quantity>] damage this turn", func(m *match) playerTest {
		return experienced(m, ab.Event{Kind: ab.DamageDealt})
	}},
	{"attacked [you or a planeswalker you control | with a creature] this turn", func(m *match) playerTest {
		m.require(m.wordAt(m.from-1) == "who")
		e := ab.Event{Kind: ab.CreatureAttacks}
		if m.has("you") {
			e.Source = withPlaneswalkers(you)
		}
		attacked := shownOrAsked(m.text(), past{events: []ab.Event{e}}.doneBy(ab.All{Zones: card.EveryZone}), false)
		return func(p ab.Selector) ab.Condition { return allOf(holds(ab.ActivePlayer{}, ab.Is{Selector: p}), attacked) } // 508.1
	}},
	{"was dealt combat damage by <source> this turn", func(m *match) playerTest {
		m.require(m.wordAt(m.from-1) == "who")
		shown := ab.Where{Condition: ab.Shown{Condition: atLeast(m.combatDamageTo(candidate), 1)}}
		asked := ab.Confirmed{Text: m.text(), Presumed: ab.TurnsPlayed{}}
		return func(p ab.Selector) ab.Condition { return holds(p, or(shown, asked)) }
	}},
	{"had <quantity> <nouns> (enter the battlefield under their control | put into their graveyard from " +
		"anywhere) this turn", func(m *match) playerTest {
		e, c, text := about(arriving, m.kind().in(card.EveryZone, nil).selector()), m.quantity(), m.text()
		buried := m.has("graveyard")
		return func(p ab.Selector) ab.Condition {
			e := e
			if buried {
				e.To, e.Subject = card.Graveyard, among(e.Subject, ab.OwnedBy{Players: p})
			} else {
				e.Player = p
			}
			return c.of(ab.Tally{Text: text, Event: e})
		}
	}},
}

// turnTotals are amounts that the steps of a turn add up to.
var turnTotals = table[ab.Amount]{
	{"(the [total] [amount of] | 1) life (<someone> [has|have] gained|lost | gained|lost by " +
		"<someone>) this turn", func(m *match) ab.Amount {
		e := lifeEvent(m)
		e.Subject = m.sel(0)
		return ab.Tally{Text: m.text(), Event: e, Amounts: true}
	}},
	{"(the [total] [amount of] | 1) [<damage-kind>] damage [already] dealt to (<someone> | <thing>) [so far] this turn [by sources they " +
		"controlled | by <nouns>]", func(m *match) ab.Amount {
		e := ab.Event{Kind: ab.DamageDealt, Subject: m.sel(0), Damage: first[ab.DamageKind](m)}
		if m.has("they") {
			e.Player = m.thatPlayer()
		} else if got[kind](m) {
			e.Source = ab.All{Zones: card.EveryZone, Filter: m.kind().filter()}
		}
		return ab.Tally{Text: m.text(), Event: e, Amounts: true}
	}},
}

// pastKeywordActions are the keyword actions that a fact may look back on, by their past tenses.
var pastKeywordActions = map[string]ab.KeywordName{"committed": ab.Crime, "surveilled": "surveil", "scried": "scry", "rolled": ab.Rolling}

// acts counts the times this turn that a keyword action was done: by the candidate to something, or else by you.
func (m *match) acts(name ab.KeywordName, to ab.Selector) ab.Amount {
	e := ab.Event{Kind: ab.Acted, Keyword: name, Player: you}
	if to != nil {
		e.Player, e.Subject, e.Source = nil, candidate, to
	}
	return ab.Tally{Text: m.text(), Event: e}
}

// boarded passes what a step has tapped this turn to crew or saddle this permanent, as the phrase says.
func (m *match) boarded() ab.Filter {
	name := ab.Crew
	if m.has("saddled") {
		name = ab.Saddle
	}
	return ab.Where{Condition: ab.Shown{Condition: atLeast(m.acts(name, self), 1)}}
}

// yourSources is the sources of the phrase's kind that you control, or own once they have left.
func (m *match) yourSources() ab.Selector {
	return ab.All{Zones: card.EveryZone, Filter: and(m.kind().filter(), yours)}
}

// hits counts the times that the candidate was dealt damage this turn, by source unless that is nil.
func (m *match) hits(source ab.Selector) ab.Amount {
	return ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.DamageDealt, Subject: candidate, Source: source}}
}

// damagedBy passes what source dealt damage this turn. It asks only about damage that a step marked without naming a source.
func (m *match) damagedBy(source ab.Selector) ab.Filter {
	unattributed := comparison{ab.MoreThan, m.hits(ab.All{Zones: card.EveryZone})}.of(m.hits(nil))
	return ab.Or{ab.Where{Condition: atLeast(m.hits(source), 1)}, ab.And{ab.Where{Condition: unattributed}, ab.Confirmed{Text: m.text()}}}
}

// records qualify an object by its past. What steps can do is looked up, and the rest is asked.
var records = table[ab.Filter]{
	{"[that (was|were | has|have been)] dealt damage this turn", func(m *match) ab.Filter {
		m.require(m.word() != "by")
		return ab.Where{Condition: atLeast(m.hits(nil), 1)}
	}},
	{"[that was|were] dealt damage (by <thing> this turn | this turn by <thing>)", func(m *match) ab.Filter {
		m.latest = m.older
		return m.damagedBy(m.sel(0))
	}},
	{"[that was|were] dealt damage this turn by a (source | <nouns>) you controlled", func(m *match) ab.Filter {
		return m.damagedBy(m.yourSources())
	}},
	{"that (crewed|saddled (it | ~) this turn | convoked (it | ~))", func(m *match) ab.Filter {
		if m.has("convoked") {
			return ab.Is{Selector: ab.PaidFor{Keyword: ab.Convoke}}
		}
		return and(not(ab.Is{Selector: m.me()}), or(m.boarded(), confirmed(m)))
	}},
	{"that fought this turn", func(m *match) ab.Filter {
		return ab.Where{
			Condition: atLeast(ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.Acted, Keyword: ab.Fighting, Subject: candidate}}, 1),
		}
	}},
	{"that was turned face up this turn", func(m *match) ab.Filter {
		return ab.Where{Condition: atLeast(ab.Tally{Text: m.text(), Event: ab.Event{Kind: ab.TurnedFaceUp, Subject: candidate}}, 1)}
	}},
	{"that was|were cast this turn", means[ab.Filter](ab.And{status(card.Cast), ab.ArrivedThisTurn{}})},
	{"that you have put one or more <counter-kind> counters on this turn", func(m *match) ab.Filter {
		put := ab.Event{Kind: ab.CountersPut, Subject: candidate, Player: you, Counter: first[card.Counter](m)}
		return ab.Where{Condition: atLeast(ab.Tally{Text: m.text(), Event: put}, 1)}
	}},
	{"controlled by a player who was dealt combat damage [by <words>] this turn", confirmedWhole},
	{"that was|were milled this turn", func(m *match) ab.Filter {
		milled := ab.Event{Kind: ab.ZoneChange, Cause: ab.Milling, Subject: candidate}
		return ab.Where{Condition: atLeast(ab.Tally{Text: m.text(), Event: milled}, 1)}
	}},
	{"dealt damage by <thing>", func(m *match) ab.Filter {
		m.require(m.peek("[would] die|dies this turn") != nil)
		m.latest = m.older
		return m.damagedBy(m.sel(0))
	}},
	{"that was activated this turn", func(m *match) ab.Filter {
		e := ab.Event{Kind: ab.AbilityActivated, Subject: candidate}
		return or(ab.Where{Condition: ab.Shown{Condition: atLeast(ab.Tally{Text: m.text(), Event: e}, 1)}}, confirmed(m))
	}},
}

func confirmed(m *match) ab.Filter {
	m.latest = m.older
	return ab.Confirmed{Text: m.span(m.from+1, m.to)}
}

func inCombat(m *match, role ab.CombatRole, opposite ab.Selector) ab.Filter {
	return ab.InCombat{Text: m.text(), Role: role, Opposite: opposite}
}

// opposite is the other party that the phrase names.
func (m *match) opposite() ab.Selector {
	s := m.thingOrGroup()
	m.latest = m.older
	return s
}

// combatRoles say whom a creature is up against.
var combatRoles = table[ab.Filter]{
	{"attacking alone", means[ab.Filter](ab.And{
		status(card.Attacking), ab.Where{Condition: ab.Compare{Left: ab.Count{Of: ab.All{Filter: status(card.Attacking)}}, Right: one}},
	})},
	{"attacking <someone> [or|and/or [a] planeswalkers? you|they control]", func(m *match) ab.Filter {
		m.require(m.wordAt(m.from+1) != "target")
		whom := m.sel(0)
		if m.has("control") {
			whom = ab.Union{whom, ab.All{Filter: ab.And{ab.IsType{Types: card.Planeswalker}, ab.ControlledBy{Players: whom}}}}
		}
		return inCombat(m, ab.Attacks, whom)
	}},
	{"attacking the same player or planeswalker", func(m *match) ab.Filter {
		return ab.And{status(card.Attacking), ab.Confirmed{Text: m.text()}}
	}},
	{"attacking a battle", func(m *match) ab.Filter {
		return inCombat(m, ab.Attacks, ab.All{Filter: ab.IsType{Types: card.Battle}})
	}},
	{"blocking or blocked by (<thing> | a|an <kind>)", func(m *match) ab.Filter {
		return ab.Or{inCombat(m, ab.Blocks, m.opposite()), inCombat(m, ab.IsBlockedBy, m.opposite())}
	}},
	{"it is blocking", func(m *match) ab.Filter {
		m.require(m.recall(func(n *mention) bool { return isObject(n) && n.selector != self }) == nil)
		return inCombat(m, ab.IsBlockedBy, self)
	}},
	{"blocking <thing>", func(m *match) ab.Filter { return inCombat(m, ab.Blocks, m.opposite()) }},
	{"blocked by <thing>", func(m *match) ab.Filter {
		m.require(m.word() != "this" && m.word() != "or")
		return inCombat(m, ab.IsBlockedBy, m.opposite())
	}},
	{"attacking its owner or a permanent its owner controls", func(m *match) ab.Filter {
		owner := ab.OwnerOf{Of: m.subject}
		m.require(single(m.subject))
		return inCombat(m, ab.Attacks, ab.Union{owner, ab.All{Filter: ab.ControlledBy{Players: owner}}})
	}},
	{"attacking <one-party>", func(m *match) ab.Filter {
		m.require(m.wordAt(m.from+1) == "the" && first[party](m).players)
		return inCombat(m, ab.Attacks, first[party](m).selector)
	}},
	{"banded with <thing>", func(m *match) ab.Filter {
		return inCombat(m, ab.IsBandedWith, m.opposite())
	}},
	{"<thing> is blocking", func(m *match) ab.Filter {
		m.require(m.wordAt(m.from) != "it" || m.wordAt(m.from-3) == "and")
		return inCombat(m, ab.IsBlockedBy, m.opposite())
	}},
}

// asCast is words that fix a fact as the spell is cast or the ability activated. Steps resolve
// it at once, so the board is still that one unless an instruction has moved something since.
var asCast = table[wording]{
	{"as you (cast this spell | activate this ability)", func(m *match) wording {
		m.require(!m.afterUnread() && !does[ab.Move](m.previous) && !does[ab.CreateToken](m.previous) &&
			!ab.Contains[ab.Control](m.previous))
		return ""
	}},
}

// pastObjects are the objects to which something happened this turn, each as it then was.
var pastObjects = table[ab.Tally]{
	{"<tally>", func(m *match) ab.Tally {
		tally, ok := m.amount(0).(ab.Tally)
		m.require(ok && !tally.Amounts && tally.Event.Subject != nil)
		return tally
	}},
}
