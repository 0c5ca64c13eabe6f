package board

import (
	"cmp"
	"iter"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// A Trigger is a triggered ability that an event has set off (603.2).
type Trigger struct {
	Source      ID
	Held        Held
	Triggered   *ability.Triggered
	Event       ability.Event // the one of its events that matched
	Scope       Scope         // with what the event was about
	Times       int           // how often it triggers; 0 if an effect stops it
	Because     []ID          // the sources of the effects that changed Times
	Unmet       bool          // its event came, but its "if" was false (603.4)
	KnowsX      bool          // its X is that of the event
	KnowsAmount bool          // its "that much" is known
	Reflexive   bool          // it is a "when you do" (603.12)
	Vouched     bool          // no step shows its event
	Confirmed   bool          // the judge has a line for it, and so says that it triggered
	Doubts      Doubts        // about whether it triggers, and how often
	WhoseDoubts Doubts        // about who controls it (603.3a)
	Watching    Timestamp     // of the effect that created it, if it is a delayed one
}

// maxRepeats is more triggers of one ability than a scenario has steps to resolve.
const maxRepeats = 10_000

// Triggers lists the abilities that e sets off, oldest object first, and then those that it might but for a doubt or an unmet "if".
// Limits of once a turn, and "one or more", are left to the caller, which knows the other events.
func (v *View) Triggers(e Event, doubts *Doubts) (found, perhaps []Trigger) {
	var t *Trigger // one for all that are tried, since it is large and escapes
	for listener := range v.ListenersFor(func(pattern *ability.Event) bool { return mayMatch(pattern, &e) }) {
		for _, pattern := range listener.Triggered.Events {
			if !mayMatch(&pattern, &e) {
				continue
			}
			if t == nil {
				t = new(Trigger)
			}
			*t = listener
			heard := t.isSetOffBy(v, pattern, e, &t.Doubts)
			if heard {
				t.count(v, e, &t.Doubts)
			}
			doubts.Add(t.Doubts...)
			if !heard {
				if t.Doubts.Unsure() || t.Unmet {
					t.Event = pattern
					t.SetOff(v, e)
					perhaps = append(perhaps, *t)
				}
				continue
			}
			// Unless it says "one or more", it triggers once for each counter (603.2c).
			if (pattern.Kind == ability.CountersPut || pattern.Kind == ability.CountersRemoved) && !pattern.Batch {
				t.Times, t.Scope.ThatMuch = t.Times*min(e.Amount, maxRepeats), 1
			}
			found = append(found, *t)
			if pattern.Kind != ability.Chapter { // "I, II" is two abilities (714.2c)
				break
			}
		}
	}
	return found, perhaps
}

// mayMatch is a quick test that rules out most patterns.
func mayMatch(pattern *ability.Event, e *Event) bool {
	switch pattern.Kind {
	case e.Kind, ability.Chapter, ability.Expends, ability.AddsMana:
		return true
	}
	return pattern.AnyKind || pattern.Maybe != nil
}

// Listeners yields every triggered ability that functions now, not yet set off.
func (v *View) Listeners(yield func(Trigger) bool) {
	v.listeners(func(*ability.Triggered) bool { return true }, yield)
}

// ListenersFor is [View.Listeners], but only those that wait for such an event.
func (v *View) ListenersFor(such func(*ability.Event) bool) iter.Seq[Trigger] {
	wanted := func(t *ability.Triggered) bool {
		for i := range t.Events {
			if such(&t.Events[i]) {
				return true
			}
		}
		return false
	}
	return func(yield func(Trigger) bool) { v.listeners(wanted, yield) }
}

func (v *View) listeners(wanted func(*ability.Triggered) bool, yield func(Trigger) bool) {
	for _, id := range v.gather().listening {
		o := v.objects[id]
		for _, held := range v.States[id].Abilities {
			for _, triggered := range held.Triggered {
				if !wanted(triggered) || !o.Functions(triggered.Zones) {
					continue
				}
				if !yield(Trigger{Source: id, Held: held, Triggered: triggered, Scope: v.ScopeOf(id, held)}) {
					return
				}
			}
		}
	}
	for player := ID(1); v.IsPlayer(player); player++ {
		for _, a := range v.inherentAbilities(player) {
			held := Held{Ability: a, Original: a}
			if wanted(a.Triggered[0]) && !yield(Trigger{Source: player, Held: held, Triggered: a.Triggered[0], Scope: v.ScopeOf(player, held)}) {
				return
			}
		}
	}
	for _, e := range v.Effects {
		watching, ok := e.Effect.(ability.Watching)
		if !ok || e.Duration.NextTurnOf != nil {
			continue
		}
		for _, triggered := range watching.Ability.Triggered {
			held := Held{Ability: watching.Ability, Original: watching.Ability}
			if wanted(triggered) &&
				!yield(Trigger{Source: e.Scope.Self, Held: held, Triggered: triggered, Scope: *e.Scope, Watching: e.Timestamp}) {
				return
			}
		}
	}
}

func (t *Trigger) isSetOffBy(v *View, pattern ability.Event, e Event, doubts *Doubts) bool {
	r := v.Read(t.Scope, doubts)
	if slices.Contains(pattern.Maybe, e.Kind) || e.Kind == ability.ManaActivated && slices.Contains(pattern.Maybe, ability.AbilityActivated) {
		r.Unread(pattern.Text)
	}
	if e.Kind == ability.AbilityActivated && pattern.Kind == e.Kind && !pattern.AnyKind && e.Item != nil {
		v.Read(e.Item.Scope, doubts).doubtManaAbility(e.Item.Activated)
	}
	switch {
	case e.Kind != pattern.Kind:
	case e.From == card.Library && e.To == card.Library: // it changed no zones
		return false
	case e.From == card.Battlefield && pattern.From == 0 && pattern.Cause == 0:
		e.Known = nil // "from anywhere" does not look back, so the card is judged where it arrived (603.6c)
	case e.Dealer != nil && t.Watching == 0 && pattern.Source != nil && refers(pattern.Source) &&
		v.Object(e.Source).Zone == card.Battlefield && v.Object(e.Source).Arrived > e.Dealer.Arrived: // another object dealt it (400.7)
		return false
	case e.Kind == ability.DamageDealt && e.Source == None && pattern.Source != nil:
		pattern = r.withoutNamedSource(pattern, e)
	case e.Kind == ability.TurnedFaceUp: // the words may still call it face-down
		o := *e.Known.Object
		o.Status |= card.FaceDown
		e.Known = &Known{&o, e.Known.State}
	}
	if pattern.Kind == ability.StateReached || !r.Matches(pattern, e) || t.watchesAnother(pattern, e) {
		return false
	}
	t.Event = pattern
	t.SetOff(v, e)
	r.Scope = t.Scope
	r.Look(t.Source, ability.AbilityAspect|ability.ZoneAspect|ability.TriggerAspect)
	doubts.Add(v.UnreadEffectsOn(t.Source, ability.TriggerAspect)...)
	if !r.isNth(pattern, e) || !r.Holds(pattern.State) || !r.Holds(t.Triggered.While) {
		return false
	}
	// One whose "if" hangs on a question waits all the same, since that is asked again as it resolves (603.4).
	had := len(*doubts)
	t.Unmet = !r.MeetsIf(t.Triggered) && !slices.ContainsFunc((*doubts)[had:], Doubt.Question)
	return !t.Unmet
}

// withoutNamedSource is pattern as it applies to damage whose source the step does not name.
func (r *Reader) withoutNamedSource(pattern ability.Event, e Event) ability.Event {
	anySource := pattern
	anySource.Source = nil
	if all, ok := pattern.Source.(ability.All); ok && all.Filter == nil {
		return anySource
	}
	if r.Matches(anySource, e) {
		r.Doubts.Add(Doubt{Kind: Caution, Source: r.Self, Text: "the step does not say what dealt the damage"})
	}
	return pattern
}

// MeetsIf reports whether the intervening "if" of a triggered ability holds (603.4). One that is unread does, in doubt.
func (r *Reader) MeetsIf(t *ability.Triggered) bool {
	if t.UnreadIf != nil {
		r.Unread(t.UnreadIf.Text)
	}
	return r.Holds(t.If)
}

// watchesAnother reports whether t is a delayed trigger about an object that has since become a new one (603.7c).
func (t *Trigger) watchesAnother(pattern ability.Event, e Event) bool {
	return t.Watching != 0 && e.Kind != ability.SpellCast && e.Known != nil && pattern.Subject != nil && refers(pattern.Subject) &&
		e.Known.Arrived > t.Watching
}

// isNth checks "your second spell each turn" against the log, which ends with e.
func (r *Reader) isNth(pattern ability.Event, e Event) bool {
	if pattern.Number == 0 || pattern.Kind == ability.Chapter || pattern.Kind == ability.LevelGained || pattern.Kind == ability.Expends ||
		pattern.Keyword == ability.Venturing {
		return true
	}
	r.Doubts.Add(Doubt{Kind: AssumedHistory, Source: r.Self, Text: pattern.Text})
	n, counted := 0, 0
	for _, earlier := range r.Log {
		// What happened before its source last changed zones happened to another object (400.7).
		formerSelf := pattern.Subject == ability.Self{} && earlier.Known != nil && e.Known != nil && earlier.Known.Arrived != e.Known.Arrived
		if (pattern.Player == nil || earlier.Player == e.Player) && !formerSelf && !(pattern.Batch && earlier.Moment == counted) &&
			r.Matches(pattern, earlier) {
			n, counted = n+1, earlier.Moment
		}
		if earlier.Moment == e.Moment && earlier.Kind == e.Kind && earlier.Subject == e.Subject {
			break
		}
	}
	if pattern.Later {
		return n > pattern.Number
	}
	return n == pattern.Number
}

// SetOff gives the trigger a scope of its own, about e.
func (t *Trigger) SetOff(v *View, e Event) {
	about := Resolution{Began: v.Clock + 1, Sees: v.Clock}
	if t.Scope.Resolution != nil { // a delayed trigger remembers what made it (603.7c)
		about = *t.Scope.Resolution
		if e.Kind == ability.StepBegins { // the beginning of a step has no player or amount to replace those
			e.Player, e.Amount = cmp.Or(about.ThatPlayer, e.Player), about.ThatMuch
		}
		if !ability.Contains[ability.ThisWay](t.Triggered) {
			about.Events = nil
		}
	}
	if e.Kind == ability.ZoneChange && e.Subject == t.Source && e.To == card.Battlefield {
		about.X, about.OpenX = v.Object(t.Source).X, v.Object(t.Source).OpenX // 107.3m
	}
	if e.Kind == ability.SpellCast && e.Known != nil {
		t.KnowsX = e.Subject == t.Source || ability.Contains[ability.HasVariableCost](t.Event.Subject)
		about.Spell = e.Known
		if t.KnowsX {
			about.X, about.OpenX = e.Known.X, e.Known.OpenX
		}
	}
	about.HostThen = cmp.Or(about.HostThen, v.Object(t.Source).Host)
	if e.Item != nil {
		about.ThatItem = e.Item
	}
	// A delayed trigger on its own source's leaving is still about the object that it was made for.
	keepsThat := about.That != nil && e.Kind == ability.ZoneChange && t.Event.Subject == ability.Self{}
	if e.Subject != None && !v.IsPlayer(e.Subject) && !keepsThat {
		about.That, about.ThatLost = []ID{e.Subject}, nil
	}
	about.ThatPlayer = cmp.Or(e.Player, about.ThatPlayer)
	if v.IsPlayer(e.Subject) {
		about.That, about.ThatPlayer = []ID{e.Subject}, e.Subject
	}
	about.ThatSource, about.ThatMuch, about.Produced = cmp.Or(e.Source, about.ThatSource), e.Amount, e.Mana.Types()
	about.Clash = cmp.Or(e.Clash, about.Clash)
	if t.Event.Excess {
		about.ThatMuch = e.Excess
	}
	if e.Kind == ability.CountersPut && e.Amount > 0 {
		about.Put = []Counters{{Kind: e.Counter, Count: e.Amount}}
	}
	t.Scope.Defending = cmp.Or(e.Defending, t.Scope.Defending)
	if t.Event.Batch && e.Kind == ability.ZoneChange {
		about.ThatMuch = 1
	}
	t.Scope.Resolution, t.WhoseDoubts = &about, v.Doubts(t.Source, ability.ControlAspect)
}

// waitsFor is false where t waits for another side of a zone change than cause describes:
// for sacrificing and not dying, or for creating or leaving a graveyard and not entering.
func (t *Trigger) waitsFor(cause ability.Event) bool {
	return cause.Kind != ability.ZoneChange ||
		t.Event.Cause == cause.Cause && (cause.To != card.Battlefield || t.Event.To == card.Battlefield)
}

func (t *Trigger) count(v *View, e Event, doubts *Doubts) {
	t.Times = 1
	if e.Kind == ability.Aimed && e.Keyword == "" { // it is the casting that sets it off
		e = Event{Kind: ability.SpellCast, Subject: e.Source, Player: e.Player}
	}
	for r := range Rules[ability.TriggerCount](v, doubts) {
		caused := len(r.Effect.Causes) == 0 ||
			slices.ContainsFunc(r.Effect.Causes, func(cause ability.Event) bool { return t.waitsFor(cause) && r.Matches(cause, e) })
		// A delayed trigger is no ability of a permanent.
		if !caused || t.Watching != 0 && r.Effect.Of != nil || !r.Covers(r.Effect.Of, t.Source) {
			continue
		}
		if r.Effect.Never {
			t.Times, t.Because = 0, []ID{r.Self}
			return
		}
		t.Times, t.Because = t.Times+1, append(t.Because, r.Self)
	}
}
