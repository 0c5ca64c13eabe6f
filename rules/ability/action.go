package ability

import "moonglass/rules/card"

// An Action is an instruction that a resolving spell or ability follows (608.2c).
type Action interface{ action() }

// Actions that steer other actions.
type (
	// Sequence does its members in order. An empty one does nothing.
	Sequence []Action
	// If does Then or Else; either may be nil. "Do A. If C, do B instead" is If{C, B, A}.
	If struct {
		Condition  Condition
		Then, Else Action
	}
	// May is optional. Unanswered, it is done unless it is Costly. [Did] then says what happened,
	// and "do A unless you pay B" is a May of B followed by If{Did{}, nil, A}.
	May struct {
		Text       string
		By         Selector // who chooses; nil means You
		Do         Action
		Unless     bool // it spares a player something ("unless you pay"), so it is asked and never assumed
		Costly     bool // it pays, sacrifices, discards, reveals or otherwise gives something up
		Regardless bool // once chosen it counts as done, as a search that finds nothing does
	}
	// Modal does the chosen modes, in the order written (700.2).
	Modal struct {
		By       Selector // who chooses; nil means You
		Modes    []Mode
		Min, Max int
		Most     Amount // a further limit that the board sets, or nil
		Random   bool   // chance picks, and no player
		Repeat   bool   // a mode may be chosen more than once
		Fresh    bool   // only modes that this object has not chosen before
		EachTurn bool   // Fresh looks at this turn alone
	}
	// OneOf is a choice between instructions that are not modes: "your choice of flying or haste".
	OneOf struct {
		By      Selector // who chooses; nil means You
		Options []Mode
		Random  bool // chance picks, and no player
	}
	// ForEach does Do once for each of Of, which it sees as [Each]. If Do is one move, all move at once.
	ForEach struct {
		Of Selector
		Do Action
	}
	// Repeat does Do so many times.
	Repeat struct {
		Times Amount
		Do    Action
	}
	// Process does Do, and once more whenever that reaches an [Again]: "repeat this process".
	Process struct{ Do Action }
	// Again has the [Process] around it go round once more.
	Again struct{}
	// Reflexive is a "when you do" part, with its own targets (603.12). Put it inside an If.
	Reflexive struct{ Body Body }
	// Choose makes a choice that later text, or a linked ability, refers to (607.2d).
	Choose struct {
		Text     string
		By       Selector // who chooses; nil means You
		Kind     ChoiceKind
		Colors   card.Colors       // of ChooseColor: the colors allowed; zero means any
		Subtypes card.SubtypeKinds // of ChooseSubtype
		Words    []string          // of ChooseWord; for another kind, the only values allowed
		Random   bool              // chance picks the value
		Except   string            // the one subtype that is not allowed
		// of ChooseEntity: usually a Pick, whose result is also [Those]; of ChooseName: the cards that may be named
		Entities Selector
		Most     Amount // the greatest number, or nil; the most colors, or nil for one
	}
	// TakeSides has one of two words chosen for each of Players. Those of the first are then [Chosen].
	TakeSides struct {
		Players Selector
		Words   [2]string
	}
	// Note keeps a number as [ChosenNumber], for when what it measures is about to change.
	Note struct {
		Amount Amount
		Kept   bool // on the object, for a linked ability (607.2e)
	}
	// Roll rolls a die; the result is [ChosenNumber].
	Roll struct {
		Sides  int
		Count  Amount // nil means one; see [Numbers]
		Choose bool   // You choose which of the results is the [ChosenNumber]
	}
)

// A Mode is one of the things that a [Modal] or [OneOf] offers.
type Mode struct {
	Text string
	Body Body
	Cost card.Cost // an additional cost of choosing it (702.172a, 702.183a)
	Paws int       // how much of a Modal's Max it uses up, if not just one (700.2i)
}

// A ChoiceKind is what a [Choose] asks for.
type ChoiceKind uint8

// The kinds of choice.
const (
	ChooseColor ChoiceKind = iota + 1
	ChooseSubtype
	ChooseCardType
	ChooseName
	ChooseNumber
	ChooseWord
	ChooseEntity
)

// Establish starts an effect (611.2). A *Continuous is locked to its objects and values then (611.2c).
type Establish struct {
	Text     string // its own words
	Effect   Effect
	Duration Duration
	Unique   bool // it does not start if You have an effect with the same Text already
}

// A Duration says when an effect ends. The zero value never does (611.2a).
type Duration struct {
	Until Until
	While Condition // "for as long as" (611.2b); it sees each affected object as [Each]
	// NextTurnOf is the player for whose next turn, and only then, an effect on the rules holds.
	NextTurnOf Selector
}

// Until is a moment at which an effect ends.
type Until uint8

// The moments.
const (
	EndOfTurn Until = iota + 1
	EndOfCombat
	YourNextTurn
	EndOfYourNextTurn
	ControllersNextUntap // of each affected object, just after that step
	YourNextUpkeep
	YourNextEndStep
	EndOfYourNextUpkeep
	CreatureSpellCast // by any player
	NextEndStep       // of any player
	TurnIsOver        // its cleanup steps too
	Perpetual         // never, and it stays with a card from zone to zone
)

// Actions on objects.
type (
	// Move puts objects into a zone, all at once. Destroying, sacrificing, discarding,
	// milling, exiling, searching and returning are all moves. Cards it exiles are [ExiledWith] the source.
	Move struct {
		What     Selector
		To       card.Zones
		Cause    Cause
		By       Selector // who sacrifices what is not picked; nil means You
		Bottom   bool     // of a library
		Shuffled bool     // into it
		Beneath  Amount   // so many cards of the library stay above it
		Arrival  Arrival  // on the battlefield; its counters also apply in exile
		// UntilSourceLeaves returns the objects when the source leaves the battlefield (610.3).
		UntilSourceLeaves bool
		NoRegeneration    bool // "it can't be regenerated" (701.19c)
	}
	// CreateToken has each of For (nil means You) create Count of Token, or of a copy of each of Copy.Of.
	CreateToken struct {
		For     Selector
		Count   Amount
		Token   *Token
		Copy    *Copy
		Also    []TokenCount // created with Token, in the one event
		Arrival Arrival
	}
	// CastCard casts cards from where they are, during a resolution (608.2g).
	CastCard struct {
		What   Selector
		By     Selector // nil means You
		Play   bool     // a land is played
		Copy   bool     // a copy of each is cast, and the card stays (707.12)
		Spells Filter   // what each must be as a spell; nil means anything
		Terms
	}
	// Dig reveals or exiles cards from the top of Player's library until Count of them pass Until. These become [Those].
	Dig struct {
		Player Selector
		Until  Filter
		Count  Amount
		Total  Stat // if not zero, it goes on until theirs adds up to Count, and all the cards become Those
		Exile  bool
	}
	// Reveal shows or looks at cards, which become [Those]. It is not done if there are none.
	Reveal struct{ What Selector }
	// Tap taps.
	Tap struct{ What Selector }
	// Untap untaps.
	Untap struct{ What Selector }
	// Attach attaches What to To, or unattaches it if To is nil (701.3).
	Attach struct{ What, To Selector }
	// Transform turns double-faced permanents over (701.27).
	Transform struct{ What Selector }
	// SetStatus gives or takes a status or designation: face down, flipped, phased out, monstrous, monarch.
	SetStatus struct {
		What   Selector
		Status card.Statuses
		Off    bool
		As     []Change // the values of what is turned face down, beyond a plain 2/2 (708.2)
	}
	// PhaseOutUntil phases What out until this permanent leaves the battlefield (610.4).
	PhaseOutUntil struct {
		What Selector
		Tap  bool // it is tapped as it phases in
	}
	// SetLevel sets the level of this Class (716.2a).
	SetLevel struct{ Level int }
	// Pair pairs this creature with another (702.95).
	Pair struct{ With Selector }
	// MeldWith exiles this permanent and With, and returns them melded (701.42).
	MeldWith struct{ With Selector }
	// ExchangeControl swaps the controllers of the two permanents that Of picks out (701.12).
	ExchangeControl struct{ Of Selector }
	// PutCounters puts counters on objects or players.
	PutCounters struct {
		By       Selector // nil means You
		On       Selector
		Counters CounterBatch
		Divided  bool // distributed among them
	}
	// RemoveCounters takes counters off; a nil Count removes all, an empty Kind any kind.
	RemoveCounters struct {
		From     Selector
		Counters CounterBatch
	}
	// CopyCounters puts the counters that From has, or last had, on On; an empty Kind means all kinds.
	// With From and On both Each, inside a ForEach, it doubles them.
	CopyCounters struct {
		From, On Selector // a nil From means the counters that the trigger is about
		By       Selector // nil means You
		Kind     card.Counter
	}
	// MoveCounters moves counters from each of From onto To (122.5); a nil Count moves all, an empty Kind any kind.
	MoveCounters struct {
		From, To Selector
		Counters CounterBatch
	}
	// Proliferate adds one of each kind of counter to the chosen objects and players (701.34).
	Proliferate struct{}
	// Damage has each of Source deal damage to each of To. Amount sees the source as [Each].
	Damage struct {
		Source, To Selector
		Amount     Amount
		Divided    bool
		Evenly     bool // it is divided evenly among the recipients, rounded down
		// ToEach has Amount see the recipient as [Each], and not the source.
		ToEach             bool
		Unpreventable      bool // 615.12
		Direct             bool // it can't be dealt to anything else instead
		ExcessToController bool // excess damage to a creature is dealt to its controller instead (120.4a)
		WithNext           bool // it is dealt at the same time as that of the next instruction
	}
	// Fight has the two creatures that Of picks out fight (701.14).
	Fight struct{ Of Selector }
	// Regenerate gives a regeneration shield for the turn (701.19).
	Regenerate struct{ What Selector }
)

// Actions of players.
type (
	// Draw has each of Players draw. Amount sees the player as [Each].
	Draw struct {
		Players Selector
		Amount  Amount
	}
	// ChangeLife has each of Players gain or lose life, or sets their life. Amount sees the player as [Each].
	ChangeLife struct {
		Players Selector
		How     LifeChange
		Amount  Amount
	}
	// ExchangeLife swaps the life totals of the two players that Of picks out (701.12c).
	ExchangeLife struct{ Of Selector }
	// Pay is mana that a resolving spell or ability asks for (118.12).
	Pay struct {
		Text    string
		By      Selector // nil means You
		Mana    card.Cost
		Generic Amount   // so much generic mana more, or nil
		CostOf  Selector // and the mana cost of this object, if not nil
	}
	// GetEmblem gives each of Players an emblem (114).
	GetEmblem struct {
		Players   Selector
		Abilities []*Ability
	}
	// Shuffle leaves the order of Player's library unknown (701.24).
	Shuffle struct {
		Player Selector
		Only   Selector // just these cards, which are put back in any order
	}
	// ExtraTurn gives Player a turn after this one (500.7).
	ExtraTurn struct{ Player Selector }
	// SkipTurn has Player skip their next turn (614.10).
	SkipTurn struct{ Player Selector }
	// SetDaylight makes it day or night.
	SetDaylight struct{ Daylight Daylight }
)

// A LifeChange is a way to change a life total.
type LifeChange uint8

// The ways.
const (
	GainLife LifeChange = iota
	LoseLife
	SetLife
	PayLife // it can't be done with less life than that (119.4)
)

// Actions that stand only inside an [Entering].
type (
	// EnterTapped makes the newcomer enter tapped.
	EnterTapped struct{}
	// EnterUntapped makes the newcomer enter untapped.
	EnterUntapped struct{}
	// EnterWithCounters gives the newcomer counters.
	EnterWithCounters struct{ Counters CounterBatch }
	// EnterAsCopy makes the newcomer a copy. Where Copy.Of is a Pick, the step's "copying" answers
	// it and none is fine, so no May surrounds it. Then is done only if it copies (707.9e).
	EnterAsCopy struct {
		Copy Copy
		Then Action
	}
	// EnterUnder makes the newcomer enter under the control of Player.
	EnterUnder struct{ Player Selector }
)

// A CounterBatch is a number of counters of one kind. Count sees their holder as [Each].
type CounterBatch struct {
	Kind  card.Counter
	Count Amount
}

// An Arrival is how an instruction puts something onto the battlefield.
type Arrival struct {
	Under      Selector      // nil means You (110.2a); it sees the object as [Each]
	Status     card.Statuses // Tapped, Attacking, FaceDown, Transformed
	Counters   []CounterBatch
	AttachedTo Selector
	Against    Selector // what it may be attacking or is blocking; nil leaves the choice to its controller (508.4)
	Changes    []Change // what the same instruction says it is (611.2e); for a face-down one, its values (708.2)
	Text       string   // the words of Changes
	Manifested bool     // or cloaked, so that a creature card may be turned face up for its mana cost (701.40b, 701.58b)
}

// A TokenCount is a number of tokens of one kind.
type TokenCount struct {
	Count Amount
	Token *Token
}

// A Token is the definition of a token (111.3).
type Token struct {
	Name             string // empty unless the effect names it (111.4)
	Colors           card.Colors
	Types            card.Types
	Subtypes         card.Subtypes
	Power, Toughness Amount // nil if it has none
	Abilities        []*Ability
	Chosen           Aspects // it also has the chosen color, the chosen subtype, or both
	OfCard           bool    // it has just the characteristics of the card with that Name (111.11)
	Back             *Token  // its other face, if it has one
}

func (Sequence) action()          {}
func (If) action()                {}
func (May) action()               {}
func (Modal) action()             {}
func (OneOf) action()             {}
func (ForEach) action()           {}
func (Repeat) action()            {}
func (Reflexive) action()         {}
func (Choose) action()            {}
func (Roll) action()              {}
func (Establish) action()         {}
func (Move) action()              {}
func (CreateToken) action()       {}
func (CastCard) action()          {}
func (TakeSides) action()         {}
func (SkipTurn) action()          {}
func (PhaseOutUntil) action()     {}
func (Shuffle) action()           {}
func (ExtraTurn) action()         {}
func (Dig) action()               {}
func (Note) action()              {}
func (MoveCounters) action()      {}
func (Process) action()           {}
func (Again) action()             {}
func (Reveal) action()            {}
func (Tap) action()               {}
func (Untap) action()             {}
func (Attach) action()            {}
func (Transform) action()         {}
func (SetStatus) action()         {}
func (SetLevel) action()          {}
func (Pair) action()              {}
func (MeldWith) action()          {}
func (ExchangeControl) action()   {}
func (PutCounters) action()       {}
func (RemoveCounters) action()    {}
func (CopyCounters) action()      {}
func (Proliferate) action()       {}
func (Damage) action()            {}
func (Fight) action()             {}
func (Regenerate) action()        {}
func (Draw) action()              {}
func (ExchangeLife) action()      {}
func (ChangeLife) action()        {}
func (Pay) action()               {}
func (GetEmblem) action()         {}
func (SetDaylight) action()       {}
func (AddMana) action()           {}
func (EnterTapped) action()       {}
func (EnterUntapped) action()     {}
func (EnterWithCounters) action() {}
func (EnterAsCopy) action()       {}
func (EnterUnder) action()        {}
func (Inert) action()             {}
func (Unread) action()            {}
