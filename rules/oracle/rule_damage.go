package oracle

import (
	"cmp"
	"reflect"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A source deals damage.
type source struct {
	selector ab.Selector
	choice   ab.Action // made as the effect begins
}

var sources = table[source]{
	{"(a | an) ([<adjectives>] source | <nouns>) of your choice [of <chosen> | with <trait>]", func(m *match) source { // 609.7
		m.require(!m.static)
		f := and(m.kind().filter(), m.filter())
		// If nothing is chosen, the judge may mean a spell that a later step casts.
		meant := allOf(unless(ab.Exists{Selector: ab.Chosen{}}), ab.Asked{Text: "that spell is the source of your choice"})
		spell := ab.All{Zones: card.Stack, Filter: and(f, ab.Where{Condition: meant})}
		choosable := ab.All{Zones: card.Battlefield | card.Stack | card.Command, Filter: f}
		pick := ab.Pick{Text: m.text(), From: choosable, Count: one, UpTo: true}
		return source{ab.Union{among(ab.Chosen{}, f), spell}, ab.Choose{Text: m.text(), Kind: ab.ChooseEntity, Entities: pick}}
	}},
	{"sources of the color of your choice", func(m *match) source {
		m.require(!m.static)
		return source{
			ab.All{Zones: card.EveryZone, Filter: ab.IsChosen{Kind: ab.ChooseColor}},
			ab.Choose{Text: m.text(), Kind: ab.ChooseColor},
		}
	}},
	{"[a|an|any|another] [<adjectives>] sources? [<someone> [don't] controls?] [of <chosen> | with <trait>] [<someone> controls?] " +
		"[other than ~]", func(m *match) source {
		m.require(!m.has("other") || m.sel(0) != self)
		f := and(m.kind().filter(), m.filter())
		if m.sel(0) != nil {
			f = and(f, negatedIf(m.has("don't"), ab.ControlledBy{Players: m.sel(0)}))
		}
		if m.has("another", "other") {
			f = and(f, not(ab.Is{Selector: self}))
		}
		return source{selector: ab.All{Zones: card.EveryZone, Filter: f}}
	}},
	{"<any>", func(m *match) source { return source{selector: m.sel(0)} }},
	{"<objects>", func(m *match) source { return source{selector: m.sel(0)} }},
	{"(<adjectives> sources and | <any> or by) <source>", func(m *match) source {
		one := cmp.Or[ab.Selector](m.sel(0), ab.All{Zones: card.EveryZone, Filter: m.kind().filter()})
		m.require(first[source](m).choice == nil)
		return source{selector: union(one, first[source](m).selector)}
	}},
}

// victims are dealt damage, in an event or a replacement.
var victims = table[ab.Selector]{
	{"(a permanent or player | a player or permanent | any target)", means[ab.Selector](ab.Union{ab.All{}, everyone})},
	{"a|an <targetable> [, <targetable> ,] or <targetable>", func(m *match) ab.Selector {
		var either ab.Union
		for _, t := range every[targetable](m) {
			either = append(either, t.from)
		}
		m.require(m.says("player", "opponent"))
		return either
	}},
	{"(<someone> | <any> | <sweep>) [(or | and | and/or) <victim>]", func(m *match) ab.Selector { return union(m.sel(0), m.sel(1)) }},
	{"<recipient>", first[ab.Selector]},
}

// A damageEvent is damage that would be dealt, with what is done about it as far as that has been read.
type damageEvent struct {
	ab.DamageReplacement
	choice    ab.Action
	duration  ab.Duration
	condition ab.Condition
}

// damageEventOf gathers the parts of a phrase about damage.
func damageEventOf(m *match) damageEvent {
	h := damageEvent{choice: first[source](m).choice, duration: first[ab.Duration](m), condition: m.cond(0)}
	h.Source, h.To, h.Damage = first[source](m).selector, m.sel(0), first[ab.DamageKind](m)
	return h
}

// damageSources and damageRecipients are the source and the recipient of damage, which later words may call "it".
var (
	damageSources = table[source]{{"<source>", func(m *match) source {
		if s := first[source](m); !single(s.selector) {
			m.mention(ab.ThatSource{}, m.anySorts|sortPermanent, false)
		}
		return first[source](m)
	}}}
	damageRecipients = table[ab.Selector]{{"<victim>", func(m *match) ab.Selector {
		m.require(m.static || !m.says("target") || ab.Contains[*ab.Target](m.sel(0)))
		switch s := m.sel(0); {
		case single(s):
		case isA[ab.Players](s):
			m.onePlayer(ab.ThatPlayer{})
		case isA[ab.All](s):
			m.mention(that, m.anySorts|sortPermanent, false)
		default:
			m.mention(that, sortPlayer|sortPermanent, false)
		}
		return m.sel(0)
	}}}
)

// damageEvents open a replacement effect with the event that it waits for.
var damageEvents = table[damageEvent]{
	{"<damage-source> would deal [<damage-kind>] damage [<duration>] [to <damage-recipient>] [<duration>] [while " +
		"<condition>]", damageEventOf},
	{"[<damage-kind>] damage would be dealt to <damage-recipient> [<duration>] [by <source>] [<duration>] [while " +
		"<condition>]", damageEventOf},
	{"<damage-recipient> would be dealt [<damage-kind>] damage [<duration>] [while <condition>]", damageEventOf},
}

// damages are damage as a noun: "the next 3 damage that would be dealt to you this turn".
var damages = table[damageEvent]{
	{"<extent> [<damage-kind>] damage that would be dealt [<duration>] [to <damage-recipient>] [<duration>] [by <source>] " +
		"[<duration>]", extended},
	{"<extent> [<damage-kind>] damage [that] <source> would deal [to <damage-recipient>] [<duration>]", extended},
}

// An extent is how much damage an effect takes in; nil points are all of it.
type extent struct{ points ab.Amount }

var extents = table[extent]{{"(all | the next <count>)", func(m *match) extent { return extent{m.amount(0)} }}}

func extended(m *match) damageEvent {
	h := damageEventOf(m)
	if h.To != nil && !single(h.To) && !m.says("target") && m.word() != "is" { // no later word means one of them
		m.latest = m.older
	}
	h.Points = first[extent](m).points
	if h.Points != nil {
		// Several that are "each" given it have a shield apiece (615.11), and others share one.
		m.require(!m.static && (h.To == nil || single(h.To) || m.says("and/or")) && !m.says("each"))
		h.Use = ab.NextPoints
	}
	return h
}

// damageOutcomes say what becomes of damage.
var damageOutcomes = table[ab.DamageReplacement]{
	{"prevent half that damage , rounded up", means(ab.DamageReplacement{Prevent: true, Scale: ab.Scale{Halve: true}})},
	{"prevent all but <number> of that damage", func(m *match) ab.DamageReplacement {
		return ab.DamageReplacement{Prevent: true, AllBut: m.integer()}
	}},
	{"you may prevent <count> of that damage [<where>]", func(m *match) ab.DamageReplacement {
		m.require(m.static)
		return ab.DamageReplacement{Prevent: true, Points: m.amount(0), Optional: true}
	}},
	{"prevent (that damage | <count> of that damage [<where>]) [(, [and] | and | .) <rider>] [. " +
		"<when-replaced>]", func(m *match) ab.DamageReplacement {
		m.require(m.static || !m.has("."))
		then := sequence(every[ab.Action](m)...)
		return ab.DamageReplacement{Prevent: true, Points: m.amount(0), Then: then, IfPrevented: m.says("prevented")}
	}},
	{"[instead] (it | that <same>) deals <scale> [damage] [, rounded down ,] [to that <same> | to it|you | to ~ | to equipped " +
		"creature] [instead]", func(m *match) ab.DamageReplacement {
		named := m.has("you", "equipped") || m.sel(0) != nil
		m.require(!named || m.find("damage to (you | ~ | equipped creature) ,", m.sentenceStart(), m.from) != nil)
		m.require(m.has("instead") && m.has("down") == first[ab.Scale](m).Halve && !m.says("controller", "owner"))
		return ab.DamageReplacement{Scale: first[ab.Scale](m)}
	}},
	{"[instead] (it | that source) deals that much damage plus (an amount of damage equal to <amount> | <count>) [to that <same>] " +
		"[instead] [<where>]", func(m *match) ab.DamageReplacement {
		m.require(m.has("instead") && m.static && !m.says("controller", "owner"))
		return ab.DamageReplacement{Plus: m.amount(0)}
	}},
	{"(that damage is dealt | (it | that source) deals that damage) to <recipient> instead", func(m *match) ab.DamageReplacement {
		vague := m.among(m.last.from, m.to, "its", "it", "itself", "controller")
		m.require(single(m.sel(0)) && !vague || m.has("is") && isA[*ab.Target](m.sel(0)))
		return ab.DamageReplacement{Redirect: m.sel(0)}
	}},
	{"[instead] (that damage is dealt | (it | that source|spell) deals that damage) to (its | that source 's) " +
		"controller [instead]", func(m *match) ab.DamageReplacement {
		m.require(m.has("instead") && (m.has("deals") || m.has("source")))
		return ab.DamageReplacement{Redirect: ab.ControllerOf{Of: ab.ThatSource{}}}
	}},
	{"(instead <rider> | <rider> instead)", func(m *match) ab.DamageReplacement {
		m.require(!does[ab.Damage](m.action(0)))
		return ab.DamageReplacement{Then: m.action(0)}
	}},
	{"that creature deals that damage to itself instead", means(ab.DamageReplacement{Redirect: ab.ThatSource{}})},
	{"you may have that damage dealt to you instead", means(ab.DamageReplacement{Redirect: you, Optional: true})},
	{"prevent <number> damage that <same> would deal to that <same>", func(m *match) ab.DamageReplacement {
		return ab.DamageReplacement{Prevent: true, Points: m.amount(0)}
	}},
}

func (h damageEvent) stated() statement {
	return statement{effects: []ab.Effect{h.DamageReplacement}, choice: h.choice, duration: h.duration, condition: h.condition}
}

// damageRules change, prevent and redirect damage (614.9, 615).
var damageRules = table[statement]{
	{"prevent all [<damage-kind>] damage that would be dealt to and dealt by <objects>", func(m *match) statement {
		kind := first[ab.DamageKind](m)
		return stating(
			ab.DamageReplacement{To: m.sel(0), Damage: kind, Prevent: true},
			ab.DamageReplacement{Source: m.sel(0), Damage: kind, Prevent: true},
		)
	}},
	{"damage isn't removed from <objects> during cleanup steps", func(m *match) statement {
		return stating(ab.Forbid{Whom: m.sel(0), What: ab.LosingDamage})
	}},
	{"lethal damage dealt to <objects> is determined by its|their power rather than its|their toughness", func(m *match) statement {
		return stating(ab.LethalByPower{Of: m.sel(0)})
	}},
	{"prevent all [<damage-kind>] damage that would be dealt this turn except combat damage that would be dealt " +
		"by <opposing>", func(m *match) statement {
		shield := ab.DamageReplacement{Source: allBut(m.sel(0)), Damage: first[ab.DamageKind](m), Prevent: true}
		return statement{effects: []ab.Effect{shield}, duration: ab.Duration{Until: ab.EndOfTurn}}
	}},
	{"prevent <damage>", func(m *match) statement {
		h := first[damageEvent](m)
		h.Prevent = true
		return h.stated()
	}},
	{"<damage> is dealt to <recipient> instead", func(m *match) statement {
		h := first[damageEvent](m)
		h.Redirect = m.sel(0)
		m.require(single(h.Redirect) && !isA[ab.Pick](h.Redirect) && (!m.says("its") || h.Source == nil))
		return h.stated()
	}},
	{"(if | the next time | each time) <would> <damage-event> , <damage-outcome>", func(m *match) statement {
		h, fate := first[damageEvent](m), first[ab.DamageReplacement](m)
		fate.Source, fate.To, fate.Damage = h.Source, h.To, h.Damage
		if m.has("next") {
			m.require(!m.static)
			fate.Use = ab.NextTime
		}
		h.DamageReplacement = fate
		return h.stated()
	}},
	{"if <source> would deal an amount of noncombat damage less than <amount> to <victim> , that source deals damage equal to " +
		"<amount> instead", func(m *match) statement {
		m.require(reflect.DeepEqual(m.amount(0), m.amount(1)))
		return stating(
			ab.DamageReplacement{Source: first[source](m).selector, To: m.sel(0), AtLeast: m.amount(0), Damage: ab.NoncombatDamage},
		)
	}},
	{"if <source> would deal <number> or more damage to <victim> , (it | that source) deals <number> damage to (you | that permanent or " +
		"player) instead", func(m *match) statement {
		most, _ := m.amount(1).(ab.Number)
		m.require(m.integer() == int(most)+1)
		return stating(ab.DamageReplacement{Source: first[source](m).selector, To: m.sel(0), AtMost: int(most)})
	}},
	{"all damage is dealt [to <victim>] as though its source had infect|wither", func(m *match) statement {
		return stating(ab.DamageAsThough{To: m.sel(0), Keyword: ab.KeywordName(m.wordAt(m.to - 1))})
	}},
	{"double all damage [that] <source> would deal", func(m *match) statement {
		return stating(ab.DamageReplacement{Source: first[source](m).selector, Scale: ab.Scale{Times: 2}})
	}},
	{"the damage can't be prevented", func(m *match) statement {
		m.require(m.setting.spell && m.static)
		return stating(ab.Forbid{Whom: self, What: ab.HavingDamagePrevented})
	}},
	{"[<damage-kind>] damage [that would be dealt by <source>] can't be prevented", func(m *match) statement {
		return stating(ab.Forbid{Whom: first[source](m).selector, What: ab.HavingDamagePrevented, Damage: first[ab.DamageKind](m)})
	}},
	{"damage that would reduce your life total to less than <number> reduces it to <number> instead", func(m *match) statement {
		m.require(m.amount(0) == m.amount(1))
		return stating(ab.LifeFloor{Players: you, Life: m.integer()})
	}},
	{"<damage> is dealt to its controller instead", func(m *match) statement {
		h := first[damageEvent](m)
		m.require(h.Source != nil && single(h.Source) && h.To == you)
		h.Redirect = ab.ControllerOf{Of: ab.ThatSource{}}
		return h.stated()
	}},
}
