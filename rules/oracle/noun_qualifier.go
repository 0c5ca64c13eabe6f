package oracle

import (
	"cmp"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A qualifier is words after a noun that narrow it.
type qualifier struct {
	filter      ab.Filter
	zones       card.Zones
	within      ab.Selector
	ofCreatures bool // it speaks of what only creatures have
	ofSize      bool // of power or toughness, which no other permanent has (208.3)
	opposed     bool
	joint       ab.Joint
	best        func(among ab.Selector) ab.Filter // "with the greatest power", among the rest of the kind
}

var kinds = table[kind]{
	{"[other] [[face-up] exiled] <nouns> [<qualifier> [<qualifier> [<qualifier> [<qualifier>]]]]", func(m *match) kind {
		k := m.kind()
		if m.has("exiled") || m.wordAt(m.from) == "suspended" {
			m.require(k.zones == 0 && (!isListed("the that those", m.wordAt(m.from-1)) || m.says("craft")))
			k.zones = card.Exile
		}
		if m.has("face-up") {
			k.rest = not(status(card.FaceDown))
		}
		all := every[qualifier](m)
		for i, q := range all {
			if q.joint.Binds() {
				m.require(m.isChosen() && (k.plural || q.zones != 0))
				k.joint = ab.Joint{
					Total: cmp.Or(
						k.joint.Total,
						q.joint.Total,
					),
					Limit:     joined[ab.Sum](k.joint.Limit, q.joint.Limit),
					AtLeast:   k.joint.AtLeast || q.joint.AtLeast,
					Same:      cmp.Or(k.joint.Same, q.joint.Same),
					Different: cmp.Or(k.joint.Different, q.joint.Different),
				}
			}
			if q.best != nil {
				m.require(i == len(all)-1)
				q.filter = q.best(m.all(k))
			}
			if n := len(k.choices) - 1; q.ofCreatures && k.lastAlone && n > 0 { // "artifact or creature with flying"
				k.choices = with(k.choices[:n], and(k.choices[n], q.filter))
				continue
			}
			if q.ofSize && k.zones == card.Battlefield && k.sorts&sortTypes != sorts(card.Creature) {
				k.rest = and(creature, k.rest)
			}
			k.rest, k.opposed = and(k.rest, q.filter), k.opposed || q.opposed

			if q.within != nil || q.zones != 0 {
				k.place = q
			}
			if q.within != nil {
				k.within = q.within
			}
			if q.zones != 0 {
				m.require(k.zones == 0 || k.zones == q.zones || q.zones&card.Command != 0 && m.says("commander", "commanders"))
				k.zones = q.zones
			}
		}
		if !k.placed() && isListed(", and or and/or", m.word()) { // the last of a list says where all of its cards are
			if next := m.peek(listJoiner + " (all [other] | [<portion>] target | <portion>) <kind>"); next != nil &&
				next.kind().placed() && next.kind().sorts&sortCard != 0 {
				k.place = next.kind().place
				k.zones, k.within, k.rest = k.place.zones, k.place.within, and(k.rest, k.place.filter)
			}
		}
		if m.has("other") {
			other := m.other(k.sorts)
			if isA[ab.ExiledWith](k.within) && m.toldTo(0, "exile") { // than what has just joined them
				other = not(ab.Is{Selector: exiledThisWay})
			}
			k.rest = and(other, k.rest)
		}
		return k
	}},
}

const listJoiner = "(, [and | or | and/or] | and | or | and/or)"

// isChosen reports whether the kind follows words that have some of it chosen, and so can bind them jointly.
func (m *match) isChosen() bool {
	_, counted := m.value(m.wordAt(m.from - 1))
	return m.wordAt(m.from-1) == "target" || m.wordAt(m.from-2) == "number" && m.wordAt(m.from-3) == "any" ||
		m.wordAt(m.from-1) == "more" && isListed("exile sacrifice tap", m.wordAt(m.from-4)) ||
		(counted || isListed("a an", m.wordAt(m.from-1))) &&
			isListed("to for exile sacrifice discard reveal choose tap put return", m.wordAt(m.from-2))
}

// isPicked reports whether a number of things has been named in this sentence.
func (m *match) isPicked() bool { return m.find("<portion> <nouns>", m.sentenceStart(), m.from) != nil }

func narrows(build func(m *match) ab.Filter) func(*match) qualifier {
	return func(m *match) qualifier { return qualifier{filter: build(m)} }
}

var qualifiers = table[qualifier]{
	{"other than the <nouns> tapped this way", func(m *match) qualifier {
		m.require(m.find("tap enchanted <nouns> :", 0, 1) != nil)
		return qualifier{filter: not(ab.Is{Selector: host})}
	}},
	{"crewed|saddled by (it | ~) this turn", func(m *match) qualifier {
		e := ab.Event{Kind: ab.Acted, Keyword: ab.Crew, Subject: self, Source: candidate}
		if m.has("saddled") {
			e.Keyword = ab.Saddle
		}
		shown := ab.Where{Condition: ab.Shown{Condition: atLeast(ab.Tally{Text: m.text(), Event: e}, 1)}}
		return qualifier{filter: or(shown, ab.Confirmed{Text: "was " + m.text()})}
	}},
	{"one of their opponents controls", func(m *match) qualifier {
		m.require(m.actor != nil && single(m.actor))
		return qualifier{filter: not(ab.ControlledBy{Players: m.actor})}
	}},
	{"you didn't control", means(qualifier{filter: not(yours)})},
	{"[that] <someone> [already] [don't|doesn't] controls? [but don't own]", func(m *match) qualifier {
		f := negatedIf(m.has("don't", "doesn't") && !m.has("but"), ab.ControlledBy{Players: m.sel(0)})
		if m.has("but") {
			f = and(f, not(ab.OwnedBy{Players: m.sel(0)}))
		}
		return qualifier{filter: f, opposed: m.says("opponent", "player", "don't") && !single(m.sel(0))}
	}},
	{"they control", func(m *match) qualifier {
		players := m.find("each opponent|player and each", max(m.from-8, 0), m.from)
		if players == nil {
			m.require(false)
			return qualifier{}
		}
		return qualifier{filter: ab.ControlledBy{Players: playersNamed(players)}}
	}},
	{"you controlled <as-cast>", means(qualifier{filter: ab.ControlledBy{Players: ab.YouAsCast{}}})},
	{"controlled by <someone>", narrows(func(m *match) ab.Filter { return ab.ControlledBy{Players: m.sel(0)} })},
	{"played by <someone>", narrows(func(m *match) ab.Filter { // cast, or played as a land
		asLand := ab.And{ab.IsType{Types: card.Land}, ab.Confirmed{Text: m.text()}}
		return ab.And{ab.ControlledBy{Players: m.sel(0)}, ab.Or{status(card.Cast), asLand}}
	})},
	{"whose controller controls <holding>", narrows(func(m *match) ab.Filter {
		return ab.ControlledBy{Players: among(everyone, ab.Where{Condition: first[holding](m)(m, candidate)})}
	})},
	{"you neither own nor control", means(qualifier{filter: ab.And{not(yours), not(ab.OwnedBy{Players: you})}})},
	{"you own but don't control", means(qualifier{filter: ab.And{not(yours), ab.OwnedBy{Players: you}}})},
	{"<someone> [both] [don't] owns? [and controls?]", narrows(func(m *match) ab.Filter {
		f := negatedIf(m.has("don't"), ab.OwnedBy{Players: m.sel(0)})
		if m.has("and") {
			return and(f, ab.ControlledBy{Players: m.sel(0)})
		}
		return f
	})},
	{"<someone> casts? [from <zone>]", func(m *match) qualifier {
		m.require(m.static || m.words(5) == "this turn can't be countered")
		q := qualifier{zones: card.Stack, filter: ab.ControlledBy{Players: m.sel(0)}}
		if m.has("from") {
			q.filter = and(q.filter, m.castFrom())
		}
		return q
	}},
	{"in|from <zone>", first[qualifier]},
	{"[chosen] at random", func(m *match) qualifier {
		m.require(m.isPicked() && m.find("target <nouns>", m.from-4, m.from) == nil)
		return qualifier{}
	}},
	{"on|from the battlefield", func(m *match) qualifier {
		m.require(m.has("on") || isListed("to and and/or or ,", m.word()) && m.toldTo(m.sentenceStart(), "exile", "return"))
		return qualifier{zones: card.Battlefield}
	}},
	{"with total <stat> (<number> or less|greater | less than or equal to <amount>)", func(m *match) qualifier {
		m.require(m.has("less") || !m.among(m.sentenceStart(), m.from, "target"))
		return qualifier{joint: ab.Joint{Total: first[ab.Stat](m), Limit: m.amount(0), AtLeast: m.has("greater")}}
	}},
	{"(with | that [each] have) [a] different <variety>", func(m *match) qualifier {
		return qualifier{joint: ab.Joint{Different: first[ab.Trait](m)}}
	}},
	{"(that share a | with the same) <variety>", func(m *match) qualifier {
		m.require(!isListed("with as", m.word()))
		return qualifier{joint: ab.Joint{Same: first[ab.Trait](m)}}
	}},
	{"that share no <variety>", func(m *match) qualifier { return qualifier{joint: ab.Joint{Different: first[ab.Trait](m)}} }},
	{"(controlled by different players | with different controllers)", means(qualifier{joint: ab.Joint{Different: ab.ControllerTrait}})},
	{"controlled by the same player|opponent", func(m *match) qualifier {
		q := qualifier{joint: ab.Joint{Same: ab.ControllerTrait}}
		if m.has("opponent") {
			q.filter = ab.ControlledBy{Players: opponents}
		}
		return q
	}},
	{"with the same (controller | <stat>)", func(m *match) qualifier {
		first := m.recall(func(n *mention) bool { return isObject(n) && !n.plural && n.selector != nil })
		m.require(m.word() != "as" && first != nil && first.selector != those && !first.says("attached"))
		if m.refused {
			return qualifier{}
		}
		if m.has("controller") {
			return qualifier{filter: ab.ControlledBy{Players: ab.ControllerOf{Of: first.selector}}}
		}
		stat := nth[ab.Stat](m, 0)
		return qualifier{filter: ab.Where{Condition: ab.Compare{Left: measure(stat, candidate), Right: measure(stat, first.selector)}}}
	}},
	{"with the greatest|least|highest|lowest <stat> [or tied for [the] greatest|least|highest|lowest [<stat>]]", func(m *match) qualifier {
		m.require(m.word() != "among")
		stat, combine := first[ab.Stat](m), extreme(m)
		return qualifier{best: func(among ab.Selector) ab.Filter {
			return ab.Where{
				Condition: ab.Compare{Left: measure(stat, candidate), Right: ab.Measure{Stat: stat, Of: among, Combine: combine}},
			}
		}}
	}},
	{"that aren't|isn't on the battlefield", means(qualifier{zones: card.EveryZone &^ card.Battlefield})},
	{"[each] with|without <trait>", func(m *match) qualifier {
		q := qualifier{filter: negatedIf(m.has("without"), m.filter())}
		q.ofSize = m.among(m.from, m.index(m.from, m.to, "mana", "than", "as", "to"), "power", "toughness")
		q.ofCreatures = q.ofSize || m.says("flying", "defender")
		return q
	}},
	{"that|which [each] has|have <trait>", narrows(first[ab.Filter])},
	{"that don't|doesn't have <trait>", narrows(func(m *match) ab.Filter { return not(m.filter()) })},
	{"that is|are|isn't|aren't [not] <state>", narrows(func(m *match) ab.Filter { return negatedIf(m.negative(), m.filter()) })},
	{"that is|are <state> or [that] <description-of>", narrows(func(m *match) ab.Filter { return or(every[ab.Filter](m)...) })},
	{
		"that <description-of> and <description-of>",
		narrows(func(m *match) ab.Filter { m.require(m.says("shares")); return and(every[ab.Filter](m)...) }),
	},
	{"that are <nouns> , [are] <nouns> , and/or have <trait>", narrows(func(m *match) ab.Filter {
		return or(m.kind().filter(), nth[kind](m, 1).filter(), m.filter())
	})},
	{"and with <trait>", narrows(func(m *match) ab.Filter { m.require(m.among(m.sentenceStart(), m.from, "with")); return m.filter() })},
	{"owned by <someone>", narrows(func(m *match) ab.Filter { return ab.OwnedBy{Players: m.sel(0)} })},
	{"you own or control", means(qualifier{filter: ab.Or{yours, ab.OwnedBy{Players: you}}})},
	{"enchanting <thing>", narrows(func(m *match) ab.Filter { return ab.AttachedTo{Hosts: m.sel(0)} })},
	{"that didn't enter [the battlefield] this turn", means(qualifier{filter: not(ab.ArrivedThisTurn{})})},
	{"that entered the battlefield under your control this turn", narrows(func(m *match) ab.Filter {
		entered := about(arriving, among(candidate, yours))
		return ab.Where{Condition: atLeast(ab.Tally{Text: m.text(), Event: entered}, 1)}
	})},
	{"<someone> controlled", func(m *match) qualifier { // each is judged as it last was
		m.require(m.peek("(that was|were|died | was|were | died | or a token was)") != nil)
		return qualifier{filter: ab.ControlledBy{Players: m.sel(0)}}
	}},
	{"(not | that weren't) chosen this way", func(m *match) qualifier {
		m.require(m.toldTo(0, "choose") && m.chosen == ab.ChooseEntity && !m.afterUnread())
		return qualifier{filter: not(ab.Is{Selector: ab.Chosen{}})}
	}},
	{"(other than | except for) a|an <nouns>", narrows(func(m *match) ab.Filter { return not(m.kind().filter()) })},
	{"from among [all|the] <kind>", func(m *match) qualifier {
		m.require(m.kind().plural)
		return qualifier{within: m.group()}
	}},
	{"that shares? <shared>", narrows(first[ab.Filter])},
	{"that doesn't|don't share <shared>", narrows(func(m *match) ab.Filter { return not(m.filter()) })},
	{"that entered [the battlefield] this turn", means(qualifier{filter: ab.ArrivedThisTurn{}})},
	{"that was|were put there [from (the battlefield | anywhere | [their] <zone>)] this turn", narrows(func(m *match) ab.Filter {
		from := first[qualifier](m).zones
		if m.has("battlefield") {
			from = card.Battlefield
		}
		if from == 0 {
			return ab.ArrivedThisTurn{}
		}
		return ab.And{ab.ArrivedThisTurn{}, ab.CameFrom{Zones: from}}
	})},
	{"that was|were put into <zone> from the battlefield this turn", func(m *match) qualifier {
		q := first[qualifier](m)
		q.filter = and(q.filter, ab.ArrivedThisTurn{}, ab.CameFrom{Zones: card.Battlefield})
		return q
	}},
	{"that targets? <aiming>", narrows(first[ab.Filter])},
	{"with a single target", means(qualifier{filter: ab.Targets{Single: true}})},
	{"that was|wasn't cast [from (<zone> | its owner 's hand)]", narrows(func(m *match) ab.Filter {
		m.require(m.word() != "this")
		if m.has("hand") {
			return negatedIf(m.negative(), and(status(card.Cast), ab.CameFrom{Zones: card.Hand}))
		}
		return negatedIf(m.negative(), m.castFrom())
	})},
	{"cast from <zone>", narrows((*match).castFrom)},
	{"<combat-role>", narrows(first[ab.Filter])},
	{"<record>", narrows(first[ab.Filter])},
	{"named <name> , <name> , and <name>", narrows(func(m *match) ab.Filter {
		m.require(m.static && m.word() == "have") // each of them does
		return m.anyName()
	})},
	{"[not] named <name> [or <name>]", narrows(func(m *match) ab.Filter { return negatedIf(m.has("not"), m.anyName()) })},
	{"of the (creature type | color) of your choice", func(m *match) qualifier {
		m.require(m.choosing && !m.among(0, m.from, "choose"))
		return qualifier{filter: ab.IsChosen{Kind: m.chosen}}
	}},
	{"[not] of <chosen>", narrows(func(m *match) ab.Filter { return negatedIf(m.has("not"), m.filter()) })},
	{"attached to <attachment>", narrows(first[ab.Filter])},
	{"that was|were attached to <thing>", narrows(func(m *match) ab.Filter {
		m.require(!isA[*ab.Target](m.sel(0)) || m.find("destroy|exile|return target", 0, m.from) != nil)
		return ab.AttachedTo{Hosts: m.sel(0), Formerly: true}
	})},
	{"[that] <thing> can|could (enchant | be attached to)", narrows(func(m *match) ab.Filter { return ab.CanBear{What: m.sel(0)} })},
	{"whose power and toughness aren't equal", means(qualifier{filter: ab.Where{
		Condition: unless(ab.Compare{Left: measure(ab.Power, candidate), Right: measure(ab.Toughness, candidate)}),
	}})},
	{"[,] except for <kind>", narrows(func(m *match) ab.Filter {
		m.require(m.kind().plural && m.kind().zones&^card.Battlefield == 0 && m.kind().within == nil)
		return not(m.kind().filter())
	})},
	{"except <nouns> chosen this way", func(m *match) qualifier {
		m.require(m.chosen == ab.ChooseEntity)
		return qualifier{filter: not(ab.Is{Selector: ab.Chosen{}})}
	}},
	{"you cast this turn", func(m *match) qualifier {
		m.require(m.wordAt(m.from-2) == "target")
		return qualifier{filter: ab.And{status(card.Cast), ab.ArrivedThisTurn{}, yours}}
	}},
	{"of their choice", func(m *match) qualifier {
		m.require(isListed("that with other from of", m.word()) && m.actor != nil && !m.among(m.subjectAt, m.from, "targets"))
		return qualifier{}
	}},
	{"(other than | except for) <thing> " +
		"[or <thing>]", narrows(func(m *match) ab.Filter { return not(ab.Is{Selector: union(m.sel(0), m.sel(1))}) })},
	{"other than <nouns>", narrows(func(m *match) ab.Filter { return not(m.kind().filter()) })},
	{"exiled with <thing>", func(m *match) qualifier {
		m.require(m.itself(m.sel(0)))
		return qualifier{within: ab.ExiledWith{}}
	}},
	{"(exiled with ~ 's delve ability | used to craft (it | ~))", means(qualifier{within: ab.ExiledWith{}})},
	{"created with <thing>", func(m *match) qualifier {
		m.require(m.sel(0) == self)
		return qualifier{filter: ab.CreatedWith{}}
	}},
	{"from|in it", func(m *match) qualifier {
		n := m.recall((*mention).isPlayer)
		m.require(m.find("(reveals?|reveal their | at <player's>) hand .|and|,", 0, m.from) != nil && !m.afterUnread())
		return qualifier{zones: card.Hand, filter: ab.OwnedBy{Players: m.refer(n)}}
	}},
	{"(from among | among) (them | those cards | the milled cards | the revealed cards | the cards " +
		"milled|revealed this way)", func(m *match) qualifier {
		return qualifier{within: m.refer(m.recall(func(n *mention) bool { return n.plural && isObject(n) }))}
	}},
	{"whose controller has <possession>", func(m *match) qualifier {
		return qualifier{filter: ab.ControlledBy{Players: among(everyone, ab.Where{Condition: first[playerTest](m)(candidate)})}}
	}},
	{"that could enchant <thing>", func(m *match) qualifier {
		return qualifier{filter: ab.Where{Condition: holds(m.sel(0), ab.CanBear{What: candidate})}}
	}},
	{"<someone> protects?", func(m *match) qualifier {
		return qualifier{filter: ab.ProtectedBy{Players: m.sel(0)}}
	}},
	{"they protect", func(m *match) qualifier {
		m.require(m.find("each opponent and each", m.sentenceStart(), m.from) != nil)
		return qualifier{filter: ab.ProtectedBy{Players: opponents}}
	}},
	{"[that are | that aren't] of a type chosen this way", func(m *match) qualifier {
		m.require(m.chosen == ab.ChooseSubtype)
		return qualifier{filter: negatedIf(m.negative(), ab.OfAnyChosenType{})}
	}},
	{"that was|were exiled with ~", means(qualifier{within: ab.ExiledWith{}})},
	{"from among (the exiled cards | those <nouns>)", func(m *match) qualifier {
		if m.has("exiled") {
			return qualifier{within: m.exiledCards()}
		}
		return qualifier{within: m.demonstrative(m.kind().sorts&^narrowing(m.kind()), true), filter: m.kind().filter()}
	}},
	{"total in all graveyards", means(qualifier{zones: card.Graveyard})},
	{"[that] they|you [have] controlled [continuously] since the beginning of the turn", func(m *match) qualifier {
		m.require(m.has("they") && m.find("beginning of each player 's", 0, m.from) != nil)
		return qualifier{filter: ab.KeptSinceTurnBegan{}}
	}},
	{", except for <nouns> the player hasn't controlled continuously since the beginning of the turn", func(m *match) qualifier {
		m.require(m.event == ab.PlayerAttacks)
		return qualifier{filter: ab.Or{not(m.kind().filter()), ab.KeptSinceTurnBegan{}}}
	}},
	{"that didn't attack (or enter this turn | <attack-over>)", func(m *match) qualifier {
		stayed := not(status(card.Attacking))
		if m.has("enter") {
			stayed = and(
				m.compiler.newParser("that didn't attack this turn", m.setting).accept("<record>").filter(),
				not(ab.ArrivedThisTurn{}),
			)
		}
		return qualifier{filter: stayed}
	}},
	{"that you cycled or discarded this turn", func(m *match) qualifier {
		discarded := ab.Event{Kind: ab.ZoneChange, Cause: ab.Discarding, Subject: candidate, Player: you}
		return qualifier{
			filter: ab.And{ab.CameFrom{Zones: card.Hand}, ab.Where{Condition: atLeast(ab.Tally{Text: m.text(), Event: discarded}, 1)}},
		}
	}},
	{"that was|were put there from anywhere other than the battlefield this turn", func(m *match) qualifier {
		return qualifier{filter: ab.And{ab.ArrivedThisTurn{}, not(ab.CameFrom{Zones: card.Battlefield})}}
	}},
}

// anyName passes an object with any of the phrase's names.
func (m *match) anyName() ab.Filter {
	var names []ab.Filter
	for _, name := range every[properName](m) {
		names = append(names, ab.IsNamed{Name: string(name)})
	}
	return or(names...)
}

var zoneWords = map[string]card.Zones{
	"graveyard": card.Graveyard, "graveyards": card.Graveyard, "hand": card.Hand, "hands": card.Hand,
	"library": card.Library, "libraries": card.Library,
}

// zones are places where cards are, and whose they are.
var zones = table[qualifier]{
	{"exile and in your graveyard", func(m *match) qualifier {
		m.require(m.wordAt(m.from-2) == "own")
		return qualifier{zones: card.Exile | card.Graveyard}
	}},
	{"that graveyard", func(m *match) qualifier {
		if len(m.targets) != 1 || m.find("exile target card from (a | an opponent 's) graveyard .", m.effectStart(), m.from) == nil {
			m.require(false)
			return qualifier{}
		}
		return qualifier{zones: card.Graveyard, filter: ab.OwnedBy{Players: ab.OwnerOf{Of: m.targets[0]}}}
	}},
	{"a single graveyard", means(qualifier{zones: card.Graveyard, joint: ab.Joint{Same: ab.ControllerTrait}})},
	{"[all] <someone's> <zone-word> [or|and/or|and [from] [your] <zone-word>]", func(m *match) qualifier {
		return qualifier{
			zones:   first[card.Zones](m) | nth[card.Zones](m, 1),
			filter:  ab.OwnedBy{Players: m.sel(0)},
			opposed: !single(m.sel(0)),
		}
	}},
	{"the command zone and from your graveyard", func(m *match) qualifier {
		m.require(m.wordAt(m.from-2) == "own")
		return qualifier{zones: card.Command | card.Graveyard}
	}},
	{"[a|all|each|any] <zone-word>", func(m *match) qualifier { return qualifier{zones: first[card.Zones](m)} }},
	{"exile", means(qualifier{zones: card.Exile})},
	{"the command zone", means(qualifier{zones: card.Command})},
	{"their graveyards", func(m *match) qualifier {
		m.require(m.find("your opponents control", m.sentenceStart(), m.from) != nil)
		return qualifier{zones: card.Graveyard, filter: ab.OwnedBy{Players: opponents}}
	}},
}

// typeChoice reads ahead for a choice that a noun phrase of this sentence calls for.
func typeChoice(p *parser) bool {
	if !p.among(p.pos, len(p.tokens), "choice") {
		return false
	}
	m := p.find("<nouns> of the (creature type | color) of your choice", p.pos, p.sentenceEnd())
	p.choosing, p.chosen = true, ab.ChooseSubtype
	if m != nil && m.has("color") {
		p.chosen = ab.ChooseColor
	}
	return m != nil
}

// choosingActs make that choice first.
var choosingActs = table[ab.Action]{
	{"<type-choice> <imperative> (<instructions> | <subject> <object-instructions>)", func(m *match) ab.Action {
		m.require(m.find("(creature type | color) of your choice", m.from, m.to) != nil)
		m.choosing = false
		if m.chosen == ab.ChooseColor {
			return sequence(ab.Choose{Text: "a color", Kind: ab.ChooseColor}, m.action(0))
		}
		return sequence(ab.Choose{Text: "a creature type", Kind: ab.ChooseSubtype, Subtypes: card.CreatureType}, m.action(0))
	}},
}
