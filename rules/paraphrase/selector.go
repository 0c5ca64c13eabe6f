package paraphrase

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// who words a selector as a noun phrase in the singular, or as "you".
func (w *writer) who(s ab.Selector) string { return w.determined("each", s) }

// anyOf words a selector of which one is enough.
func (w *writer) anyOf(s ab.Selector) string { return w.determined("any", s) }

// whoOr words a selector that may be left out.
func (w *writer) whoOr(s ab.Selector, otherwise string) string {
	if s == nil {
		return otherwise
	}
	return w.who(s)
}

// anyOr is whoOr for a selector of which one is enough.
func (w *writer) anyOr(s ab.Selector, otherwise string) string {
	if s == nil {
		return otherwise
	}
	return w.anyOf(s)
}

func (w *writer) determined(determiner string, s ab.Selector) string {
	inner := func(s ab.Selector) string { return w.determined(determiner, s) }
	switch s := s.(type) {
	case ab.Self:
		return "this"
	case ab.Grantor:
		return "the object that granted this ability"
	case ab.You:
		return "you"
	case ab.ActivePlayer:
		return "the active player"
	case ab.YouAsCast:
		return "you (as things were when this was cast)"
	case ab.DefendingPlayer:
		return "the defending player"
	case ab.AttackedBy:
		return "what " + w.who(s.Of) + " is attacking"
	case ab.StackAbilities:
		return w.who(ab.Among{Of: ab.All{Zones: card.Stack}, Filter: s.Filter}) + " (abilities, not spells)"
	case ab.Neighbor:
		return "the player to " + possessed(either(s.Right, "right", "left"), w.whoOr(s.Of, "you"))
	case ab.That:
		return "that object"
	case ab.ThatPlayer:
		return "that player"
	case ab.ThatSource:
		return "that source"
	case ab.ThatSpellOrAbility:
		return "that spell or ability"
	case ab.Those:
		return "what was just picked or made"
	case ab.ThisWay:
		return "what this resolution affected when " + w.event(s.Event)
	case ab.Each:
		return w.each
	case ab.Candidate:
		return "that candidate"
	case ab.Paid:
		return "what paid the cost"
	case ab.PaidFor:
		return "what paid for this by " + string(s.Keyword)
	case ab.Devoured:
		return "what was sacrificed as this entered"
	case ab.ExiledWith:
		return determiner + " card exiled with this"
	case ab.Chosen:
		return "the chosen one"
	case ab.Partner:
		return "the creature paired with " + w.whoOr(s.Of, "this")
	case ab.CardOf:
		return "the card that " + inner(s.Of) + " is now"
	case ab.All:
		if s.Zones == 0 || s.Zones == card.Battlefield {
			return join(determiner, w.noun(s.Filter, "permanent", ""))
		}
		if s.Zones == card.EveryZone {
			return join(determiner, w.noun(s.Filter, "object", place(s.Zones)))
		}
		return join(determiner, w.noun(s.Filter, "", either(s.Zones == card.Stack, "spell", "card "+place(s.Zones))))
	case ab.Players:
		return join(either(s.Sole, "the", determiner), w.noun(s.Filter, "player", ""))
	case ab.Top:
		cards := join(
			either(s.Bottom, "the bottom", "the top"),
			w.counted(s.Count, "card"),
			"of",
			possessed(s.Zone.String(), w.who(s.Players)),
		)
		if s.Filter != nil {
			cards += ", counting only " + w.who(ab.All{Zones: s.Zone, Filter: s.Filter})
		}
		return cards
	case ab.Host:
		return "what " + inner(s.Of) + either(s.Then, " was attached to as it triggered", " is attached to")
	case ab.ControllerOf:
		return "the controller of " + inner(s.Of)
	case ab.OwnerOf:
		return "the owner of " + inner(s.Of)
	case ab.Among:
		if all, ok := s.Of.(ab.All); ok {
			all.Filter = ab.And{all.Filter, s.Filter}
			return inner(all)
		}
		return inner(s.Of) + " (if it " + w.predicate(s.Filter, true) + ")"
	case ab.Union:
		return grouped(each(s, inner), either(determiner == "any", "or", "and"))
	case *ab.Target:
		if name, known := w.targets[s]; known {
			return name
		}
		return "the earlier target"
	case ab.Pick:
		return w.some(
			s.Count,
			s.UpTo,
			s.From,
		) + w.joint(
			s.Joint,
		) + either(
			s.Random,
			" (at random)",
			" ("+either(s.Search, "searched for", "picked")+" by "+w.whoOr(s.By, "you")+")",
		)
	}
	return w.unworded()
}

// joint words what objects must satisfy together, to follow them.
func (w *writer) joint(j ab.Joint) (text string) {
	if j.Total != 0 {
		text += ", with total " + word(w, statWords, j.Total) + either(j.AtLeast, " at least ", " at most ") + w.amount(j.Limit)
	}
	if j.Same != 0 {
		text += ", sharing a " + word(w, traitWords, j.Same)
	}
	if j.Different != 0 {
		text += ", no two sharing a " + word(w, traitWords, j.Different)
	}
	return text
}

// targetable words how many of what a target may be.
func (w *writer) targetable(t *ab.Target) string {
	if t.Abilities == 0 {
		return w.some(t.Count, t.UpTo, t.From)
	}
	abilities := w.kinds(t.Abilities) + " on the stack" + when(t.AbilityFilter != nil, " of any "+w.noun(t.AbilityFilter, "source", ""))
	if none, ok := t.From.(ab.Union); !ok || len(none) > 0 {
		return w.some(t.Count, t.UpTo, t.From) + ", or " + abilities
	}
	if t.Count == nil {
		return "any number of " + abilities
	}
	return join(when(t.UpTo, "up to"), w.amount(t.Count), "of the", abilities)
}

// aimed words what else a target's choice is bound by, to follow it.
func (w *writer) aimed(t *ab.Target) string {
	return when(
		t.Random,
		", at random",
	) + w.chooser(
		t.By,
	) + when(
		t.Some,
		", but at least one",
	) + w.joint(
		t.Joint,
	) + when(
		t.ForEach != nil,
		", chosen anew for "+w.whoOr(t.ForEach, ""),
	)
}

var roleWords = map[ab.CombatRole]string{
	ab.Attacks:      "attacking",
	ab.Blocks:       "blocking",
	ab.IsBlockedBy:  "blocked by",
	ab.IsBandedWith: "banded with",
}

// some words how many are to be targeted or picked, and from what.
func (w *writer) some(count ab.Amount, upTo bool, from ab.Selector) string {
	if count == nil {
		return "any number of " + w.anyOf(from)
	}
	pool := w.anyOf(from)
	if _, mixed := from.(ab.Union); mixed && count == ab.Number(1) && !upTo {
		return strings.TrimSuffix(strings.TrimPrefix(pool, "("), ")")
	}
	if noun, described := strings.CutPrefix(pool, "any "); described && count == ab.Number(1) {
		return join(when(upTo, "up to"), "one", noun)
	}
	return join(when(upTo, "up to"), w.amount(count), "of", pool)
}

// noun words a filter as what can stand before a noun, and then clauses. The noun is the last type
// among the former, or else fallback; head follows in either case.
func (w *writer) noun(f ab.Filter, fallback, head string) string {
	var before, nouns, after []string
	for _, part := range members(f) {
		switch text, isNoun := attribute(part); {
		case text == "":
			after = append(after, w.predicate(part, true))
		case text == "other":
			before = slices.Insert(before, 0, text)
		case isNoun:
			nouns = append(nouns, text)
		default:
			before = append(before, text)
		}
	}
	if nouns == nil {
		nouns = []string{fallback}
	}
	return join(join(before...), join(nouns...), head, when(after != nil, "that "+strings.Join(after, " and ")))
}

func members(f ab.Filter) (parts []ab.Filter) {
	all, isAnd := f.(ab.And)
	if !isAnd && f != nil {
		return []ab.Filter{f}
	}
	for _, part := range all {
		parts = append(parts, members(part)...)
	}
	return parts
}

var opposites = map[string]string{"colored": "colorless", "tapped": "untapped"}

// attribute is a filter as a noun or an adjective, or empty if it needs a clause.
func attribute(f ab.Filter) (text string, isNoun bool) {
	switch f := f.(type) {
	case ab.IsType:
		if f.Types == card.PermanentTypes {
			return "permanent", true
		}
		return grouped(typeWords(f.Types), "or"), f.Types&card.CardTypes != 0
	case ab.IsSubtype:
		return f.Subtype.String(), true
	case ab.IsColor:
		return either(f.Colors == card.AllColors, "colored", grouped(f.Colors.Words(), "or")), false
	case ab.IsToken:
		return "token", true
	case ab.IsPlayer:
		return "player", true
	case ab.IsOpponent:
		return "opponent", true
	case ab.HasStatus:
		return grouped(f.Statuses.Words(), "or"), false
	case ab.Not:
		if is, ok := f.Filter.(ab.Is); ok && ab.Selector(ab.Self{}) == is.Selector {
			return "other", false
		}
		if twice, ok := f.Filter.(ab.Not); ok {
			return attribute(twice.Filter)
		}
		text, _ = attribute(f.Filter)
		if opposite, known := opposites[text]; known {
			return opposite, false
		}
		return when(text != "", "non-"+text), false
	case ab.Or:
		parts := each(f, func(part ab.Filter) string {
			text, isNoun = attribute(part)
			return text
		})
		return when(!slices.Contains(parts, ""), grouped(parts, "or")), isNoun
	}
	return "", false
}

// predicate words a filter, or its opposite, to follow a subject in the singular.
func (w *writer) predicate(f ab.Filter, so bool) string {
	is, has := either(so, "is", "isn't"), either(so, "has", "doesn't have")
	member := func(part ab.Filter) string { return w.predicate(part, so) }
	switch f := f.(type) {
	case nil:
		return is + " anything"
	case ab.And:
		return either(len(f) == 0, is+" anything", grouped(each(f, member), either(so, "and", "or")))
	case ab.Or:
		return grouped(each(f, member), either(so, "or", "and"))
	case ab.Not:
		return w.predicate(f.Filter, !so)
	case ab.IsNamed:
		return join(is, "named", f.Name)
	case ab.IsChosen:
		return join(has, "the chosen", word(w, choiceWords, f.Kind), when(f.Kind == ab.ChooseNumber, "as its mana value"))
	case ab.Is:
		return join(is, w.anyOf(f.Selector))
	case ab.InZone:
		return join(is, place(f.Zones))
	case ab.CameFrom:
		return join(either(so, "came", "didn't come"), "from", zone(f.Zones))
	case ab.ArrivedThisTurn:
		return either(so, "came", "didn't come") + " to its zone this turn"
	case ab.HasKeyword:
		return join(has, keyword(f.Keyword))
	case ab.HasAbility:
		return join(has, "any", w.kinds(f.Kinds), when(f.TapOnly, "with {T} in its cost"))
	case ab.HasVariableCost:
		return has + " {X} in its mana cost"
	case ab.ControlledBy:
		return join(is, "controlled by", w.anyOf(f.Players))
	case ab.OwnedBy:
		return join(is, "owned by", w.anyOf(f.Players))
	case ab.AttachedTo:
		return join(is, when(f.Formerly, "or last was"), "attached to", w.anyOf(f.Hosts))
	case ab.CanBear:
		return join(is, "something that", w.who(f.What), "could be attached to")
	case ab.Departed:
		return join(
			is,
			"such that",
			w.event(ab.Event{Kind: ab.ZoneChange, Subject: ab.Candidate{}, From: card.Battlefield, To: f.To, Cause: f.Cause}),
		)
	case ab.Bears:
		return join(has, "attached to it any", w.noun(f.Filter, "permanent", ""))
	case ab.IsDoubleFaced:
		return is + " double-faced"
	case ab.IsPaired:
		return is + " paired"
	case ab.ProtectedBy:
		return join(has, "as its protector", w.anyOf(f.Players))
	case ab.OfAnyChosenType:
		return has + " a type that any player chose"
	case ab.HasAdventure:
		return has + " an Adventure"
	case ab.HasCost:
		return join(has, "the mana cost", f.Cost.String())
	case ab.CreatedWith:
		return is + " a token created by this"
	case ab.CastAsInstant:
		return join(is, "cast when a sorcery couldn't have been")
	case ab.KeptSinceTurnBegan:
		return join(has, "had one controller since the turn began")
	case ab.HasDealtDamage:
		return join(has, "dealt damage")
	case ab.CameSinceUpkeep:
		return join(is, "new to its controller since their last upkeep")
	case ab.InCombat:
		return join(is, word(w, roleWords, f.Role), w.anyOf(f.Opposite))
	case ab.Confirmed:
		return join(is, "one of which the judge confirms", w.quoted(f.Text, Asks), w.provided("— taken as no if", f.Presumed))
	case ab.Targets:
		return join(
			either(so, "targets", "doesn't target"),
			when(f.Only, "only"),
			w.anyOr(f.What, "anything"),
			when(f.Single, "with a single target"),
		)
	case ab.Shares:
		return join(either(so, "shares any", "shares no"), word(w, traitWords, f.Trait), "with", w.anyOf(f.With))
	case ab.Where:
		if text, simple := w.having(f.Condition); simple {
			return join(has, text)
		}
		return join(is, "such that", w.condition(f.Condition))
	}
	text, isNoun := attribute(f)
	if text == "" {
		return w.unworded()
	}
	return join(is, either(isNoun, indefinite(text), text))
}

var kindWords = map[ab.Kinds]string{
	ab.ManaAbility: "mana", ab.LoyaltyAbility: "loyalty", ab.OtherActivatedAbility: "non-mana activated",
	ab.TriggeredAbility: "triggered", ab.StaticAbility: "static", ab.ActivatedAbility: "activated", ab.AnyAbility: "",
}

func (w *writer) kinds(kinds ab.Kinds) string {
	text, known := kindWords[kinds]
	if !known {
		text = series(each(slices.Collect(card.Members(kinds)), func(k ab.Kinds) string { return word(w, kindWords, k) }), "or")
	}
	return join(text, "abilities")
}

var traitWords = map[ab.Trait]string{
	ab.ColorTrait: "color", ab.CardTypeTrait: "card type", ab.PermanentTypeTrait: "permanent type", ab.SupertypeTrait: "supertype",
	ab.CreatureTypeTrait: "creature type", ab.BasicLandTypeTrait: "basic land type", ab.LandTypeTrait: "land type",
	ab.NameTrait: "name", ab.PowerTrait: "power", ab.ManaValueTrait: "mana value", ab.CounterKindTrait: "counter kind",
	ab.ManaCostTrait: "mana cost", ab.SubtypeTrait: "subtype", ab.IdentityTrait: "identity color",
	ab.ControllerTrait: "controller",
}

var choiceWords = map[ab.ChoiceKind]string{
	ab.ChooseColor: "color", ab.ChooseSubtype: "subtype", ab.ChooseCardType: "card type", ab.ChooseName: "card name",
	ab.ChooseNumber: "number", ab.ChooseWord: "word", ab.ChooseEntity: "object or player",
}
