package ability

import "moonglass/rules/card"

// A Selector picks out objects or players. Pronouns are resolved when text is
// compiled: "it" becomes Self, Host, the same *Target, That, Those or Each.
type Selector interface{ selector() }

type (
	// Self is the object that has the ability.
	Self struct{}
	// Grantor is the object that granted the ability, when quoted text names it (201.5a).
	Grantor struct{}
	// You is the controller of the ability (109.5).
	You struct{}
	// ActivePlayer is the player whose turn it is.
	ActivePlayer struct{}
	// DefendingPlayer is the player being attacked.
	DefendingPlayer struct{}

	// Neighbor is the player to your left, who is next in turn order, or else to your right.
	Neighbor struct {
		Right bool
		Of    Selector // nil means You
	}

	// That is the object that the trigger or replacement is about, or the newcomer of an [Entering].
	That struct{}
	// ThatPlayer is the player that the trigger or replacement is about.
	ThatPlayer struct{}
	// ThatSource is the source of the damage that the trigger is about.
	ThatSource struct{}
	// Those is what the latest instruction made, or picked out by anything but Self, Host, That or a target.
	Those struct{}
	// ThisWay is the subjects of the events of this resolution that match: "creatures destroyed this way".
	ThisWay struct {
		Event Event
		Sole  bool // the text has named just one
	}
	// Each is the one being dealt with: the object a [Change] applies to, or the current one of a [ForEach].
	Each struct{}
	// Candidate is the one that the nearest [Where] is testing.
	Candidate struct{}
	// Paid is the objects used to pay the cost: "the sacrificed creature".
	Paid struct{}

	// Devoured is what was sacrificed as this permanent entered, each as it last was (702.82b).
	Devoured struct{}
	// ExiledWith is the cards that this object's linked ability exiled (607.2a).
	ExiledWith struct{}
	// Chosen is the objects or players that a [Choose] of ChooseEntity settled on.
	Chosen struct{}
	// Partner is the creature that Of is paired with (702.95); nil means Self.
	Partner struct{ Of Selector }
	// CardOf is the card that Of is now, which last known information does not stand in for: "that card" of a creature that died.
	CardOf struct{ Of Selector }

	// All is every object in Zones that passes Filter. Zero Zones means the battlefield; a nil Filter passes all.
	// Off the battlefield and the stack, owners count as controllers (108.4a).
	All struct {
		Zones  card.Zones
		Filter Filter
	}
	// Players is every player that passes Filter, the active player first. A nil Filter passes all.
	Players struct {
		Filter Filter
		Sole   bool // the text has made sure that just one passes
	}
	// Top is the top Count cards of the library or graveyard of each of Players.
	Top struct {
		Zone    card.Zones
		Players Selector
		Count   Amount
		Filter  Filter // only such cards are counted; nil means all
		Bottom  bool   // counted from the other end
	}

	// Host is what Of is attached to: with Self, "enchanted creature" or "equipped creature".
	Host struct {
		Of   Selector
		Then bool // as the ability triggered: "it" or "that creature", once the trigger condition has named it
	}
	// ControllerOf is the controllers of Of.
	ControllerOf struct{ Of Selector }
	// OwnerOf is the owners of Of.
	OwnerOf struct{ Of Selector }
	// Among is those of Of that pass Filter.
	Among struct {
		Of     Selector
		Filter Filter
	}
	// Union is all of its members, each once.
	Union []Selector

	// A Target is one use of the word "target" (115.1). It is shared by pointer with every later mention.
	Target struct {
		Text     string
		From     Selector
		Count    Amount // nil means any number
		UpTo     bool
		Some     bool // though it is UpTo, at least one: "one or two"
		Distinct bool // "another target": not one that an earlier target took
		Joint    Joint
		By       Selector // who chooses it, or of whom You choose one to; nil means You
		Random   bool
		// ForEach is the players for each of whom it is chosen, whom From sees as [Each]; nil means once.
		ForEach Selector
		// Abilities are the kinds of ability on the stack that it may also be. If only those fit, From is an empty Union.
		Abilities Kinds
		// AbilityFilter is tested on such an ability's source, with the ability's controller and targets; nil passes all.
		AbilityFilter Filter
	}
	// A Pick is a choice made on resolution: "a land you control". It stands only as the direct operand of an [Action].
	Pick struct {
		Text   string
		From   Selector
		Count  Amount // nil means any number
		UpTo   bool
		By     Selector // nil means You
		Random bool
		Search bool // it is a search of the zones of From (701.23)
		Joint  Joint
	}
)

// A Joint is what must be true of several objects taken together. The zero value asks nothing.
type Joint struct {
	Total     Stat // which may add up to Limit at most
	Limit     Amount
	AtLeast   bool  // Total must reach Limit instead
	Same      Trait // of which any two share a value
	Different Trait // of which no two do
}

// Binds reports whether j asks anything.
func (j Joint) Binds() bool { return j.Total != 0 || j.Same != 0 || j.Different != 0 }

func (Self) selector()            {}
func (Grantor) selector()         {}
func (You) selector()             {}
func (ActivePlayer) selector()    {}
func (DefendingPlayer) selector() {}
func (Neighbor) selector()        {}
func (That) selector()            {}
func (ThatPlayer) selector()      {}
func (ThatSource) selector()      {}
func (Those) selector()           {}
func (ThisWay) selector()         {}
func (Each) selector()            {}
func (Candidate) selector()       {}
func (Paid) selector()            {}
func (Devoured) selector()        {}
func (ExiledWith) selector()      {}
func (Chosen) selector()          {}
func (Partner) selector()         {}
func (CardOf) selector()          {}
func (All) selector()             {}
func (Players) selector()         {}
func (Top) selector()             {}
func (Host) selector()            {}
func (ControllerOf) selector()    {}
func (OwnerOf) selector()         {}
func (Among) selector()           {}
func (Union) selector()           {}
func (*Target) selector()         {}
func (Pick) selector()            {}
