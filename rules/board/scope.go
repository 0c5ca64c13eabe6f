package board

import (
	"moonglass/rules/ability"
	"moonglass/rules/card"
)

// A Scope is what the words of one ability refer to.
type Scope struct {
	Ability *ability.Ability
	Self    ID
	You     ID
	Grantor ID
	Link    Timestamp
	Each    ID
	// Defending is the defending player of the attack that is being judged or that triggered the ability (508.5).
	Defending ID

	*Resolution // nil for a static ability
}

// A Resolution is what the words of a spell or ability have come to refer to, as it triggers or resolves.
type Resolution struct {
	// Began is when it was cast, activated or triggered. A permanent that has left
	// since is read as it last was (608.2h).
	Began Timestamp
	// Sees is the last moment whose objects it knows; one that arrived later is a new object (400.7).
	Sees Timestamp
	// Announced is when its costs had been paid. It can find what they moved (400.7j).
	Announced Timestamp
	// SourceLost says that its source had become a new object before this effect or delayed ability was made.
	SourceLost bool
	// ThatLost is those of That which had by then.
	ThatLost []ID

	X          int
	OpenX      *Doubt
	That       []ID
	Spell      *Known     // that the trigger is about, as it was cast
	ThatItem   *StackItem // the spell or ability that the trigger is about
	ThatPlayer ID
	HostThen   ID // what the source was attached to as it triggered
	ThatSource ID
	ThatMuch   int
	Put        []Counters // that the trigger is about
	Produced   card.ManaTypes
	Targets    map[*ability.Target][]ID
	Aims       []Aim    // those that are still legal
	Spells     []*Known // that it targets, as they were when it began to resolve
	Those      []ID
	OpenThose  Doubts // a choice of Those that nobody made
	Paid       []ID
	Casting    *Casting // how it was paid for
	Choices    []Choice
	Events     []Event // that it has caused
	Did        bool
	Coins      Coins       // of its latest flip
	Clash      ClashResult // of its latest clash
	// Defined is the variables worked out so far. While it is nil, as targets are chosen, none is kept.
	Defined map[Variable]Value
	// ReferenceDoubts is why the objects that its words refer to may be other than recorded.
	ReferenceDoubts Doubts
}

// A Variable is one that the text defines, for one object or player if it differs between them.
type Variable struct {
	definition *ability.Amount
	each       ID
}

// A Value is a number and the doubts behind it.
type Value struct {
	number int
	doubts Doubts
}
