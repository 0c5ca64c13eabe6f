package paraphrase

import (
	"fmt"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

func (w *writer) effect(e ab.Effect) {
	switch e := e.(type) {
	case *ab.Continuous:
		w.continuous(e)
	case ab.Entering:
		w.under("as "+w.anyOf(e.Which)+when(e.Once, " next")+" enters", func() { w.do(e.Do) })
	case ab.TurningFaceUp:
		w.under("as this is turned face up", func() { w.do(e.Do) })
	case ab.TurningOver:
		w.under("as this transforms into this face", func() { w.do(e.Do) })
	case ab.Attaching:
		w.under("as this becomes attached", func() { w.do(e.Do) })
	case ab.DestructionReplacement:
		w.under("if "+w.anyOf(e.Which)+" would be destroyed, instead", func() { w.do(e.Do) })
	case ab.UntapReplacement:
		w.under("if "+w.anyOf(e.Which)+" would untap in its untap step, instead", func() { w.do(e.Do) })
	case ab.DrawReplacement:
		w.under(join(either(e.Once, "the next time", "if"), w.anyOf(e.Players), "would draw a card,",
			when(e.NotFirst, "but for the first of their draw step,"), when(e.Optional, "optionally"), "instead"), func() { w.do(e.Do) })
	case ab.DamageReplacement:
		w.followedBy(join(w.damageReplacement(e), when(e.Optional, "(if you choose)")), e.Then)
	case ab.LifeReplacement:
		w.followedBy(
			join("life that", w.anyOf(e.Players), "would gain is", either(e.Prevent || e.Instead != nil, "not gained", scale(e.Scale))),
			e.Instead,
		)
	case ab.ZoneReplacement:
		w.followedBy(
			join(
				"if",
				w.anyOf(e.Which),
				"would go",
				when(e.Cause != 0, "by being "+causedWords[e.Cause]),
				when(e.From != 0, "from "+zone(e.From)),
				w.causedBy(e.By),
				"to",
				either(
					e.To == 0,
					"any other zone",
					zone(e.To),
				)+",",
				either(e.Optional, "it may go to", "it goes to"),
				when(e.Bottom, "the bottom of"),
				zone(e.Instead),
				"instead",
			),
			e.Then,
		)
	case ab.Watching:
		w.under(either(e.Once, "the next time only", "each time"), func() { w.ability(e.Ability) })
	case ab.Arrangement:
		w.arrangement(e)
	default:
		if !w.casting(e) {
			w.say(w.statement(e))
		}
	}
}

func (w *writer) followedBy(phrase string, then ab.Action) {
	if then == nil {
		w.say(phrase)
		return
	}
	w.under(phrase+", and then", func() { w.do(then) })
}

var useWords = map[ab.Use]string{ab.EveryTime: "each time", ab.NextTime: "the next time only", ab.NextPoints: "until that much is used up"}

func (w *writer) damageReplacement(e ab.DamageReplacement) string {
	fate := "not dealt"
	switch {
	case e.Prevent && e.Scale != ab.Scale{}:
		fate = scale(e.Scale) + ", by prevention"
	case e.Prevent:
		fate = "prevented" + when(e.AllBut > 0, fmt.Sprint(", all but ", e.AllBut))
	case e.Redirect != nil:
		fate = "dealt instead to " + w.who(e.Redirect)
	case e.AtLeast != nil:
		fate = "raised to at least " + w.amount(e.AtLeast)
	case e.AtMost != 0:
		fate = fmt.Sprint("lowered to at most ", e.AtMost)
	case e.Plus != nil:
		fate = "increased by " + w.amount(e.Plus)
	case e.Scale != ab.Scale{}:
		fate = scale(e.Scale)
	}
	return join(
		w.labelled("up to", e.Points),
		damageWords[e.Damage],
		"from",
		w.anyOr(e.Source, "any source"),
		"to",
		w.anyOr(e.To, "anything"),
		"is",
		fate,
		when(e.IfPrevented, "(what follows counts only what is prevented)"),
		when(e.Use != ab.EveryTime, word(w, useWords, e.Use)),
	)
}

func (w *writer) arrangement(a ab.Arrangement) {
	heading := either(a.How == card.Cast, "as the spell resolves", "it can be cast "+a.How.String())
	if a.Body != nil {
		w.under(heading, func() { w.body(*a.Body) })
		return
	}
	w.say(heading, when(len(a.Cost) > 0, fmt.Sprintf("as a %d/%d that costs %s", a.Power, a.Toughness, a.Cost)))
}

// statement words an effect that takes one phrase.
func (w *writer) statement(e ab.Effect) string {
	switch e := e.(type) {
	case ab.ManaReplacement:
		return w.manaReplacement(e)
	case ab.CounterReplacement:
		return join("if", counterKind(e.Kind), "would be put on", w.anyOf(e.On), when(e.By != nil, "by "+w.anyOr(e.By, "")),
			when(e.EffectOnly, "through an effect")) + ", their number is " + scale(e.Scale)
	case ab.TokenReplacement:
		return join("if any", w.noun(e.Filter, "token", ""), "would be created for", w.anyOf(e.For)) + ", " + list(
			when(e.Scale != ab.Scale{}, "their number is "+scale(e.Scale)),
			when(len(e.Plus) > 0, "there is also "+series(each(e.Plus, w.token), "and")+when(e.PerEach, " for each")),
			when(len(e.Instead) > 0, "each is instead "+series(each(e.Instead, w.token), either(e.Optional, "or", "and"))),
			when(e.CopyOf != nil, "each is instead a copy of "+w.whoOr(e.CopyOf, "")), when(e.Optional, "if that player likes"))
	case ab.ActionReplacement:
		return join("if", w.anyOf(e.Players), "would", string(e.Keyword)+", its number is", scale(e.Scale))
	case ab.SearchDepth:
		return fmt.Sprint(w.who(e.Players), " searches only the top ", e.Cards, " cards of a library")
	case ab.ExtraDie:
		return "you roll one more die, and ignore the lowest roll"
	case ab.ExtraVote:
		return either(e.Optional, "you may vote once more", "you vote once more")
	case ab.LifeLossReplacement:
		return join("life that", w.anyOf(e.Players), "would lose is", scale(e.Scale))
	case ab.UntapLimit:
		return join("in their untap step,", w.anyOf(e.Players), "can untap at most", fmt.Sprint(e.Count), "of", w.who(e.Of))
	case ab.ExtraUntap:
		return "in each other player's untap step, untap " + w.who(e.What)
	case ab.LifeFloor:
		return join("damage can't reduce the life of", w.who(e.Players), "below", fmt.Sprint(e.Life))
	case ab.IgnoreHexproof:
		return join(w.anyOr(e.By, "any player"), "can target", w.who(e.Of), "in spite of hexproof")
	case ab.Goading:
		return "this goads " + w.who(e.Whom)
	case ab.Enchant:
		return "this can be attached only to " + w.anyOf(e.What)
	case ab.Protection:
		return join("protection for", w.who(e.Who), "from any", w.noun(e.From, "object", ""))
	case ab.HexproofFrom:
		return "opponents can't target " + w.whoOr(e.Players, "this") + " with any " + w.noun(e.From, "source", "")
	case ab.CantTarget:
		return join(
			w.whoOr(e.By, "players"),
			"can't target",
			w.who(e.Whom),
			"(spells:",
			w.whoOr(e.Spells, "none")+"; abilities of:",
			w.whoOr(e.Sources, "none")+")",
		)
	case ab.DevotionBonus:
		return "each devotion of yours is 1 greater"
	case ab.HandLimit:
		if e.Size == nil {
			return "there is no maximum hand size for " + w.who(e.Players)
		}
		return join("the maximum hand size of", w.who(e.Players), either(e.Relative, "changes by", "is"), w.amount(e.Size))
	case ab.KeepCounters:
		return "counters stay on this as it goes to " + zone(e.To)
	case ab.Lingering:
		return "if this leaves the battlefield, the effect goes on " + w.duration(ab.Duration{Until: e.Until})
	case ab.StaysAttached:
		return "the protection that this grants doesn't remove this"
	case ab.KeepsAttached:
		return "the protection that this grants doesn't remove " + w.anyOf(e.Which)
	case ab.Forbid:
		return join(
			w.whoOr(e.Whom, "any source"),
			word(w, prohibitionWords, e.What),
			when(e.What == ab.GettingCounters, counterKind(e.Counter)),
			when(e.Damage != ab.AnyDamage, "(only "+damageWords[e.Damage]+")"),
			w.causedBy(e.By),
		)
	case ab.CantActivate:
		return join(w.kinds(e.Kinds), when(e.TapOnly, "with {T}"), "of", w.who(e.Of), "can't be activated by", w.anyOr(e.By, "any player"))
	case ab.AsThoughHaste:
		return join("abilities of", w.who(e.Of), "can be activated as though it had haste")
	case ab.ActivationLimit:
		return join(string(e.Keyword), "abilities of", w.who(e.Of), "can be activated", times(e.Times), "each turn")
	case ab.LoyaltyLimit:
		return join("loyalty abilities of", w.who(e.Of), "can be activated", times(e.Times), "each turn")
	case ab.SpendAsThough:
		return join(
			w.who(e.Players),
			"may spend mana of",
			manaTypes(e.Mana),
			when(e.Only, "only"),
			"as though it were",
			manaTypes(e.As),
			w.purpose(e.For),
		)
	case ab.ManaBurn:
		return "a player who loses unspent mana loses as much life"
	case ab.CantPay:
		return w.cantPay(e)
	case ab.ManaAction:
		return w.manaAction(e)
	case ab.LifeForMana:
		return "you may pay 2 life for each " + e.Types.String() + " in a cost"
	case ab.SpendOnly:
		return "this can be paid for only with mana from any " + w.noun(e.Source, "source", "")
	case ab.KeepMana:
		return join(does(w.who(e.Players), "keep"), "unspent mana of", manaTypes(e.Types), when(e.Becomes != 0, "as "+manaTypes(e.Becomes)))
	case ab.CounterLimit:
		return join("this keeps at most", fmt.Sprint(e.Most), counterKind(e.Kind))
	case ab.LethalByPower:
		return "power decides what damage is lethal to " + w.who(e.Of)
	case ab.NoLegendRule:
		return "the legend rule doesn't apply to " + w.anyOf(e.Of)
	case ab.TriggerCount:
		return join("abilities of", w.anyOr(e.Of, "any object"), either(e.Never, "don't trigger", "trigger an additional time"),
			when(len(e.Causes) > 0, "when "+w.events(e.Causes)))
	case ab.Inert:
		return w.quoted(e.Text, Inert)
	case ab.Unread:
		return w.unread(e)
	}
	return w.combatRule(e)
}

func (w *writer) causedBy(players ab.Selector) string {
	return when(players != nil, "through a spell or ability of "+w.anyOr(players, ""))
}

func scale(s ab.Scale) string {
	text := series([]string{
		when(s.Times != 0, fmt.Sprint("multiplied by ", s.Times)), when(s.Halve, "halved, rounded down"),
		when(s.Plus != 0, fmt.Sprintf("changed by %+d", s.Plus)),
	}, "and")
	return either(text == "", "unchanged", text)
}

var prohibitionWords = map[ab.Prohibition]string{
	ab.UntappingInUntapStep:     "doesn't untap in its untap step",
	ab.UntappingUnasked:         "may stay tapped in its untap step",
	ab.Untapping:                "can't untap",
	ab.GettingCounters:          "can't get",
	ab.BeingEnchanted:           "can't be enchanted",
	ab.BeingEquipped:            "can't be equipped",
	ab.Transforming:             "can't transform",
	ab.TurningUp:                "can't be turned face up",
	ab.PhasingOut:               "can't phase out",
	ab.EnteringBattlefield:      "can't enter the battlefield",
	ab.BeingSacrificed:          "can't be sacrificed",
	ab.BeingRegenerated:         "can't be regenerated",
	ab.BeingTargeted:            "can't be targeted",
	ab.BeingTargetedByOpponents: "can't be targeted by opponents",
	ab.HavingDamagePrevented:    "can't have its damage prevented",
	ab.HavingUntapStep:          "can't have an untap step",
	ab.LosingLife:               "can't lose life",
	ab.HavingExtraTurns:         "skips extra turns",
	ab.LosingGame:               "can't lose the game",
	ab.WinningGame:              "can't win the game",
	ab.LosingForLife:            "doesn't lose the game for having no life",
	ab.Crewing:                  "can't crew Vehicles",
	ab.BeingDiscarded:           "can't be discarded",
	ab.SearchingLibraries:       "can't search libraries",
	ab.BeingCountered:           "can't be countered",
	ab.BeingCopied:              "can't be copied",
	ab.LosingDamage:             "keeps its damage in cleanup",
	ab.ChangingController:       "can't come under another player's control",
	ab.HavingAbilitiesCountered: "can't have its abilities countered",
	ab.BecomingSuspected:        "can't become suspected",
	ab.DrawingCards:             "can't draw cards",
	ab.DrawingSecondCard:        "can't draw a second card in a turn",
}
