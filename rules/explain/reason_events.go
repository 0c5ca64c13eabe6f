package explain

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/cite"
)

// eventReasons is all that the journal gives for why things went as they did, the latest first.
func (n *Narrator) eventReasons() []reason { return kept(&n.allReasons, n.findEventReasons) }

func (n *Narrator) findEventReasons() []reason {
	reasons := append(n.untriggeredReasons(), n.lostTriggerReasons()...)
	for _, f := range slices.Backward(n.recentFacts()) {
		for _, r := range append(n.reasonsOf(f), n.splitSecondReasons(f)...) {
			reasons = append(reasons, r.at(f))
		}
	}
	return slices.Concat(reasons, n.lapseReasons(), n.idleReasons())
}

func (n *Narrator) reasonsOf(f fact) []reason {
	switch facts := n.facts(); {
	case f.isStep():
		return append(n.triggerReasons(f.report), n.permitReasons(f)...)
	case f.consequence != nil:
		return n.consequenceReasons(facts, f.index)
	case f.resolves():
		return slices.Concat(n.sourceReasons(f), n.orderReasons(f), n.spellReasons(f), n.lookBackReasons(f), n.turnReasons(f),
			n.lostTokenReasons(f))
	case f.event != nil:
		return slices.Concat(n.replacementReasons(f), n.enteringReasons(facts, f.index), n.damageReasons(facts, f.index),
			n.castingReasons(f), n.refundReasons(f), n.unshieldedReasons(f), n.allowedReasons(f), n.combatReasons(facts, f.index))
	}
	return nil
}

// reasonsAbout is the reasons from the journal that can explain what a permanent is, and not only what it did.
func (n *Narrator) reasonsAbout(id board.ID) []reason {
	return those(n.eventReasons(), func(r reason) bool {
		shapes := r.Kind == EffectEnded || r.surprise >= subtle && slices.Contains(shapingPoints, r.Kind)
		return shapes && len(r.Objects) > 0 && r.Objects[0] == id
	})
}

var shapingPoints = []PointKind{AbilityLost, EntersTogether, EntersReplaced, Forbidden, AmountReplaced, ReplacementOrder, NewObject}

// consequenceLevels is how surprising a consequence is, by its rule. Others count only if they give a cause of their own.
var consequenceLevels = map[cite.Rule]struct {
	surprise
	PointKind
}{
	cite.CantBeatsCan:              {puzzling, Forbidden},
	cite.PermissionToCast:          {puzzling, Forbidden},
	cite.TriggerChoices:            {subtle, 0},
	cite.OnceEachTurn:              {puzzling, 0},
	cite.PhaseOutUntil:             {puzzling, SourceGone},
	cite.ForAsLongAs:               {puzzling, SourceGone},
	cite.TransformsOnce:            {puzzling, 0},
	cite.AuraWithNothingToEnchant:  {puzzling, 0},
	cite.AuraEntersOnIllegalObject: {puzzling, 0},
	cite.CantAttach:                {puzzling, 0},
	cite.DoubleFacedStaysFaceUp:    {puzzling, 0},
	cite.MeldedStaysFaceUp:         {puzzling, 0},
	cite.Indestructible:            {subtle, Indestructible},
	cite.ProtectionFromDamage:      {subtle, Prevented},
	cite.UnpreventableDamage:       {puzzling, Prevented},
	cite.ShieldCounters:            {subtle, 0},
	cite.StunCounters:              {subtle, 0},
	cite.UmbraArmor:                {subtle, 0},
	cite.DeathtouchDamage:          {notable, 0},
	cite.ZeroLoyalty:               {notable, 0},
	cite.LegendRule:                {subtle, LegendRule},
	cite.WorldRule:                 {subtle, 0},
	cite.IllegalEquipment:          {subtle, AttachmentFalls},
	cite.IllegallyAttached:         {subtle, AttachmentFalls},
	cite.CountersCancel:            {subtle, 0},
	cite.SagaSacrificed:            {expected, 0},
	cite.RemovedFromCombat:         {puzzling, RemovedFromCombat},
	cite.MandatoryLoop:             {puzzling, 0},
	cite.Loops:                     {puzzling, 0},
	cite.Untapping:                 {notable, 0},
	cite.ZeroLife:                  {expected, 0},
	cite.DrewFromEmptyLibrary:      {subtle, 0},
	cite.TenPoison:                 {notable, 0},
	cite.LethalCommanderDamage:     {puzzling, 0},
	cite.CommanderDamage:           {puzzling, 0},
	cite.CommanderReturns:          {expected, 0},
}

// consequenceReasons is what is surprising in a consequence.
func (n *Narrator) consequenceReasons(facts []fact, i int) []reason {
	f, c := facts[i], facts[i].consequence
	text := n.shortened(n.consequence(*c))
	say := func(level surprise, kind PointKind, rule cite.Rule, text string, results ...outcome) []reason {
		return []reason{because(level, kind, rule, text, c.Object, c.Other, c.By.Source).so(results...)}
	}
	before := func(such func(fact) bool) bool {
		return slices.ContainsFunc(facts[:i], func(earlier fact) bool { return earlier.line == f.line && such(earlier) })
	}
	result := func(predicate string) outcome {
		return outcome{subjects: []board.ID{c.Object}, predicate: predicate, weight: considered}
	}
	switch {
	case n.fizzles(f):
		return []reason{n.fizzleReason(facts, i)}
	case f.cites(cite.IllegalTargets):
		if slices.ContainsFunc(facts[i:], func(later fact) bool { return later.during == f.during && n.fizzles(later) }) {
			return nil
		}
		if deed := mutualDeed(f.during); deed != "" {
			undone := outcome{subjects: []board.ID{f.during.Source}, subject: "no " + deed, predicate: "takes place", weight: decisive}
			return say(puzzling, SomeTargetsIllegal, c.Rule, n.short(c.Object)+" is no longer a legal target, and the "+deed+" needs both", undone)
		}
		text = n.short(c.Object) + " is no longer a legal target, but " + n.item(f.during) + " has another and still does what it can"
		return say(puzzling, SomeTargetsIllegal, c.Rule, text)
	case f.cites(cite.AuraWithNothingToEnchant) && n.isPermanent(c.Object):
		return nil // it did enter later
	case f.cites(cite.IllegalAura) && strings.Contains(c.Text, "gone"):
		return say(slight, 0, c.Rule, n.auraFalls(facts, i))
	case f.cites(cite.IllegalAura):
		return say(subtle, AttachmentFalls, c.Rule, n.auraFalls(facts, i))
	case f.cites(cite.InterveningIf) && f.during != nil && f.during.Trigger != nil:
		text = n.item(f.during) + " checks again as it resolves, and does something only " + n.ifWords(*f.during.Trigger)
		once := len(n.triggersOf(c.Object)) <= 2 // the journal has each trigger as it triggers and as it resolves
		nothing := outcome{subjects: []board.ID{c.Object}, subject: n.item(f.during), predicate: "does nothing", weight: considered}
		return say(puzzling, InterveningIf, c.Rule, text, onlyIf(once, nothing)...)
	case resistsCountering(f) && f.during.Trigger == nil:
		return say(puzzling, CantBeCountered, c.Rule, text+", but it is a legal target, so the rest of "+n.item(f.during)+" still happens")
	case f.cites(cite.CantBeatsCan) && c.Other != board.None && !strings.Contains(c.Text, "be countered"):
		predicate, _, _ := strings.Cut(n.Censor(c.Text), " because of ")
		return say(puzzling, Forbidden, c.Rule, cmp.Or(n.forbidding(c.Other, predicate[strings.LastIndex(predicate, " ")+1:]), text),
			result(predicate))
	case f.cites(cite.CommanderReturns) && before(func(f fact) bool { return f.dies() && f.event.Subject == c.Object }):
		triggers := slices.ContainsFunc(facts[i:], func(later fact) bool { return later.move != nil && later.move.Item.Trigger != nil })
		text = n.short(c.Object) + " does go to the graveyard, and only then to the command zone"
		return say(either(triggers, subtle, expected), 0, c.Rule, text+either(triggers, ", so that still triggers abilities", ""))
	case f.cites(cite.DiscardingToHandSize) && before(func(f fact) bool { return f.cites(cite.DiscardingToHandSize) }):
		return say(puzzling, 0, cite.AnotherCleanup, "a trigger in the cleanup step brings another cleanup step, with another discard")
	case f.cites(cite.TriggerChoices) && strings.HasSuffix(c.Text, "does nothing"):
		nothing := outcome{subjects: []board.ID{c.Object}, subject: possessive(n.short(c.Object)) + " trigger", predicate: "does nothing",
			weight: small}
		return say(subtle, 0, c.Rule, strings.TrimSuffix(text, ", so its ability does nothing"), nothing)
	case f.cites(cite.IllegalEquipment) && n.hostIsGone(f):
		return say(slight, 0, c.Rule, "an Equipment stays when its creature leaves")
	case f.cites(cite.Untapping) && !strings.Contains(c.Text, "because"):
		return say(expected, 0, c.Rule, cmp.Or(n.forbidding(c.Object, "untap"), "an effect keeps "+n.short(c.Object)+" from untapping"))
	case f.cites(cite.ZoneChangeUntil) && strings.HasPrefix(c.Text, "has left"):
		text = n.short(c.Object) + " exiles only until it leaves, and it has left already, so nothing is exiled"
		return say(puzzling, SourceGone, c.Rule, text)
	case f.cites(cite.ZoneChangeUntil):
		return say(expected, 0, c.Rule, n.short(c.Object)+" was exiled only until another permanent left, and comes back at once")
	case f.cites(cite.ForAsLongAs) && c.Object == board.None:
		return nil // the lapse tells of it
	case f.cites(cite.ReplacingTokensAndCounters):
		doubles := func(s ability.Static) bool {
			replacement, is := s.Effect.(ability.TokenReplacement)
			return is && replacement.Scale == ability.Scale{Times: 2}
		}
		if n.quoted(c.Object, doubles) != "" {
			text = n.short(c.Object) + " doubles the tokens that are created"
		} else {
			text = cmp.Or(n.quoted(c.Object, has[ability.TokenReplacement]), text)
		}
		return say(subtle, AmountReplaced, c.Rule, text)
	case f.cites(cite.ProtectionFromDamage) && c.By.Source != board.None && !n.isPermanent(c.Object):
		return say(subtle, Prevented, c.Rule, text, result("takes no damage from "+n.spoken(c.By.Source)))
	case strings.HasPrefix(c.Text, "gets no mana") && before(func(other fact) bool { return other.cites(cite.ManaPool) }):
		return nil // another of its instructions did add some
	case f.cites(cite.Instead) && strings.Contains(c.Text, "instead of entering, because of"):
		return say(notable, 0, c.Rule, cmp.Or(n.divertingWords(c.Text), text))
	case f.cites(cite.SpeedStarts) && n.Now.Player(c.Object).Speed > 1:
		return nil // it is no longer so
	case f.cites(cite.SpeedIncreases):
		return say(expected, 0, c.Rule, "a player's speed goes up once on each of their turns, when an opponent loses life")
	case f.cites(cite.ZeroToughness, cite.ZeroLife, cite.TenPoison) && n.followsCleanup(f):
		return say(puzzling, 0, cite.AnotherCleanup, "once this turn's effects end in the cleanup step, "+text)
	case f.cites(cite.PermissionToCast) && c.Object == board.None && strings.Contains(c.Text, "can't be cast") && f.during != nil:
		uncast := outcome{subjects: []board.ID{f.during.Source}, subject: "nothing", predicate: "is cast", weight: decisive}
		return say(puzzling, Forbidden, c.Rule, text, uncast)
	case f.cites(cite.DrawingFromEmptyLibrary) && !n.Now.Player(c.Object).Lost:
		return say(expected, 0, c.Rule, text, result("draws no card"), result("doesn't lose the game"))
	case f.cites(cite.ZeroToughness):
		return []reason{n.toughnessReason(facts, i)}
	case f.cites(cite.LethalDamage):
		return n.lethalReasons(facts, i)
	}
	if level, listed := consequenceLevels[c.Rule]; listed {
		return say(level.surprise, level.PointKind, c.Rule, text)
	}
	if c.Rule != "" && c.Rule != cite.Instead && (strings.Contains(c.Text, "because") || strings.Contains(c.Text, ", since ")) {
		return say(subtle, 0, c.Rule, text)
	}
	return onlyIf(c.StateBased && !f.cites(cite.TokenCeasesToExist), say(expected, 0, c.Rule, text)[0])
}
