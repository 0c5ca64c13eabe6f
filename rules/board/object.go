package board

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// An Object is a card, token or emblem, with everything about it that is not a characteristic.
type Object struct {
	ID      ID
	Owner   ID
	Label   string   // the name it was introduced under
	Step    int      // the ID of the step that introduced it
	Index   int      // among the objects that its step introduced, from 0
	Key     string   // Label, folded
	Nth     int      // among the objects with its Key, from 1; 0 if the scenario has no name for it
	Printed *Printed // nil for a player
	// Pregame is the color chosen for a commander before the game began (903.4b); nil if none was.
	Pregame      *Choice
	AspectDoubts []AspectDoubt
	Last         *Known    // as it last was on the battlefield
	Left         Timestamp // when it last left the battlefield
	Creator      ID        // of a token: the object whose ability made it

	Casts int // from the command zone (903.8)
	Token bool
	// IsCommander is said of the card (903.3). A merged permanent has the status if any of its cards is one.
	IsCommander bool
	Incarnation
}

// An Incarnation is what an object forgets when it changes zones (400.7).
// Each change copies the object, so small fields stand together.
type Incarnation struct {
	Zone        card.Zones
	From        card.Zones // where it was cast or put from
	Doors       [2]bool
	Arrived     Timestamp
	ArrivedTurn int
	Timestamp   Timestamp // 613.7d-g
	Controller  ID        // before layer 2
	Status      card.Statuses
	Face        int
	Counters    []Counters
	Combat      Combat
	Host        ID // what it is attached to
	Partner     ID
	Protector   ID // of a battle (310.9)
	PartOf      ID // the permanent that this card is merged into

	LastController     ID        // its controller when last looked at, to notice a change
	ControlChanged     Timestamp // when its controller last changed
	Sick               bool      // not controlled continuously since its controller's turn began (302.6)
	Fused              bool      // both halves are the spell (702.102b)
	CommandZoneOffered bool      // it is a commander whose owner has been offered the command zone (903.9a)
	Deathtouched       bool
	DealtDamage        bool
	Indirect           bool // phased out with its host (702.26g)
	TurnedDown         bool // an effect made it face down without manifesting or cloaking it

	Damage   int
	Shields  int     // of regeneration
	Phased   *Phased // nil unless it is phased out
	Level    int     // above the first (716.2d)
	X, Kicks int     // of the spell it was (107.3m)
	OpenX    *Doubt  // the judge has not said what X was

	Casting  *Casting         // nil unless a step cast it
	Disguise []ability.Change // its values while face down, beyond a plain 2/2 (708.2)
	Merged   []ID             // the other cards of a merged or melded permanent
	Devoured []ID             // sacrificed as it entered
	Choices  []Choice
	Exiled   []Exiled
	Uses     []Use
}

// Phased is a permanent as it was when it phased out.
type Phased struct {
	*Known
	At Timestamp
}

// Counters is the counters of one kind on an object or player.
type Counters struct {
	Kind      card.Counter
	Count     int
	Timestamp Timestamp // 613.7c
}

// A Choice is a value chosen for a spell or ability, kept for the abilities linked to it (607.2d).
type Choice struct {
	Kind ability.ChoiceKind
	Link Timestamp // see [State.Link]

	Colors  card.Colors
	Subtype card.Subtype
	Types   card.Types
	Word    string // also a card name
	Number  int
	Who     []ID
	Open    *Doubt // the judge has not said
}

// Exiled is a card that an ability of this object exiled (607.2a).
type Exiled struct {
	ID      ID
	Arrived Timestamp
	Link    Timestamp
	Open    *Doubt // the judge has not said which card it was
	Returns bool   // when this object leaves the battlefield (610.3)
}

// A Use is one activation or triggering of an ability that has a limit.
type Use struct {
	Ability  *ability.Ability
	Instance Timestamp // which of the object's like abilities it was, by [View.FreeInstance]; 0 for its own
	Loyalty  bool
	Turn     int
}

// In reports whether the object is in one of these zones, is not phased out, and is an object in its own right.
func (o *Object) In(zones card.Zones) bool {
	return o.Zone&zones != 0 && o.Status&card.PhasedOut == 0 && o.PartOf == None
}

// Count is how many counters of that kind it has; an empty kind counts them all.
func (o *Object) Count(kind card.Counter) int {
	total := 0
	for _, c := range o.Counters {
		if kind == "" || c.Kind == kind {
			total += c.Count
		}
	}
	return total
}

// AddCounters puts on counters, which restamps their kind (613.7c), or takes them off if n is negative.
func (o *Object) AddCounters(kind card.Counter, n int, now Timestamp) {
	o.Counters = slices.Clone(o.Counters)
	i := slices.IndexFunc(o.Counters, func(c Counters) bool { return c.Kind == kind })
	if i < 0 {
		i, o.Counters = len(o.Counters), append(o.Counters, Counters{Kind: kind})
	}
	c := &o.Counters[i]
	c.Count += n
	if n > 0 {
		c.Timestamp = now
	}
	if c.Count <= 0 {
		o.Counters = slices.Delete(o.Counters, i, i+1)
	}
}

// Appended is list with more after it, in storage of its own, as shared slices need.
func Appended[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }
