package board

import (
	"cmp"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// An Event is something that happened. Its fields answer those of an [ability.Event].
type Event struct {
	Kind    ability.EventKind
	Subject ID
	Player  ID
	Source  ID
	Item    *StackItem // the spell or ability that was cast or activated, or that targets
	Known   *Known     // the subject at the time; on the battlefield, if it entered or left
	Dealer  *Known     // the source of damage, as it was when it dealt that or as it last was (113.7a)

	From, To  card.Zones
	Cause     ability.Cause
	Counter   card.Counter
	Mana      card.Mana
	Status    card.Statuses
	Keyword   ability.KeywordName
	Step      ability.Steps // that begins
	Combat    bool          // the damage is combat damage
	FirstDraw bool          // it is the first card that the player drew in their draw step
	Clash     ClashResult   // for the player
	Defending ID            // the defending player, in an event of combat
	Amount    int           // of counters, damage or life
	Excess    int           // of the damage (120.10)
	Moment    int           // the same for events that happened together
	Number    int           // the level gained, the door unlocked, or the counters there were before
}

// Matches reports whether e is such an event as pattern describes.
func (r *Reader) Matches(pattern ability.Event, e Event) bool {
	if pattern.Kind == ability.Chapter { // 714.2b
		return e.Kind == ability.CountersPut && e.Counter == cmp.Or(pattern.Counter, card.Lore) && e.Subject == r.Self &&
			e.Number < pattern.Number && pattern.Number <= e.Number+e.Amount
	}
	if pattern.Kind == ability.Expends {
		return e.Kind == ability.SpellCast && r.Includes(pattern.Player, e.Player) && r.expends(pattern, e)
	}
	widened := pattern.Kind == ability.AddsMana && e.Kind == ability.TappedForMana || pattern.AnyKind && e.Kind == ability.ManaActivated
	if pattern.Kind != e.Kind && !widened || pattern.NoTap && e.Status == card.Tapped {
		return false
	}
	if pattern.HasX && (e.Item == nil || e.Item.Activated == nil ||
		!e.Item.Activated.Cost.Mana.HasX()) {
		return false
	}
	if (pattern.Keyword != "" || pattern.Kind == ability.Aimed) && pattern.Keyword != e.Keyword {
		return false
	}
	if pattern.UpToThis && r.Resolution != nil && r.Spell != nil && e.Known.Arrived > r.Spell.Arrived {
		return false
	}
	if pattern.Steps != 0 && pattern.Steps&e.Step == 0 || !pattern.Damage.Covers(e.Combat) || pattern.Excess && e.Excess == 0 {
		return false
	}
	if pattern.NotFirst && e.FirstDraw {
		return false
	}
	if e.Defending != None {
		inCombat := *r
		inCombat.Defending = e.Defending
		r = &inCombat
	}
	mana := pattern.Mana
	if pattern.Chosen {
		choice, ok := r.Chosen(ability.ChooseColor)
		mana = choice.Colors.Mana()
		if !ok {
			return false
		}
	}
	then := r.As(e.Known)
	return within(pattern.From, e.From) && within(pattern.To, e.To) && within(mana, e.Mana.Types()) && within(pattern.Status, e.Status) &&
		(pattern.Cause == 0 || pattern.Cause == e.Cause) && (pattern.Counter == "" || pattern.Counter == e.Counter) &&
		(pattern.Kind != ability.LevelGained && pattern.Keyword != ability.Venturing || pattern.Number == 0 || pattern.Number == e.Number) &&
		then.isSubject(pattern.Subject, e.Subject) && then.Includes(pattern.Player, e.Player) &&
		r.As(e.Dealer).isSubject(pattern.Source, e.Source)
}

// expends reports whether the spell of e takes the mana spent on spells this turn up to the pattern's number (700.14).
func (r *Reader) expends(pattern ability.Event, e Event) bool {
	r.Doubts.Add(Doubt{Kind: AssumedHistory, Source: r.Self, Text: pattern.Text})
	before := 0
	for _, earlier := range r.Log {
		if earlier == e {
			break
		}
		if earlier.Kind == ability.SpellCast && earlier.Player == e.Player {
			before += r.As(earlier.Known).spent(ability.ManaSpent, earlier.Subject)
		}
	}
	return before < pattern.Number && pattern.Number <= before+r.As(e.Known).spent(ability.ManaSpent, e.Subject)
}

// isSubject judges the subject as the event found it, unless s describes it in another zone.
func (r *Reader) isSubject(s ability.Selector, id ID) bool {
	if all, ok := s.(ability.All); ok && all.Zones != 0 && id != None && !r.object(id, 0).In(all.Zones) {
		// "A creature card is put into a graveyard" judges the card where it arrived.
		now := *r
		now.pinned = nil
		return now.Includes(s, id)
	}
	return r.Includes(s, id)
}

func within[S ~uint8 | ~uint64](wanted, got S) bool { return wanted == 0 || wanted&got != 0 }
