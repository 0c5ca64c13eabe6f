// Package topic tells from its words what unread text may be about.
//
// The aspects of an unread clause say what it could change. Its topics say when, so that it casts no doubt until then.
// A topic only ever adds a doubt, and never decides a result.
package topic

import (
	"slices"

	"moonglass/rules/catalog"
)

// A Topic is the phrases by which card text speaks of one thing.
type Topic []string

// In reports whether a text speaks of the topic.
func (t Topic) In(text string) bool {
	return slices.ContainsFunc(t, func(phrase string) bool { return catalog.Contains(text, phrase) })
}

// Casting, costs and activating.
var (
	AdditionalCost   = Topic{"additional cost"}
	AlternativeCost  = Topic{"rather than"}
	Ban              = Topic{"can't", " only "}
	Cost             = Topic{"cost"}
	CostOrPermission = Topic{"cost", "pay", "can't", "may cast", "may play", "can attack", "can block"}
	OtherWayToCast   = Topic{"rather than pay", "may cast"}
	FreeCast         = Topic{"without paying"}
	PermissionTerms  = Topic{"may cast", "may play", "this way", "if you do"}
	ThisWay          = Topic{"this way"}
	AttackTrigger    = Topic{"annihilator", "battle cry", "firebending", "mentor", "mobilize", "myriad", "provoke"}
	DeathTrigger     = Topic{"afterlife", "haunt", "soulshift"}
	EnteringTrigger  = Topic{"backup", "exploit", "fabricate"}
	CastTrigger      = Topic{"cascade", "casualty", "conspire", "demonstrate", "offspring", "replicate", "squad", "storm"}
	LandPlay         = Topic{"land"}
	Loyalty          = Topic{"loyalty"}
	ActivationLimit  = Topic{"activate only"}
	ValueOfX         = Topic{"x is", "x can't"}
	PayingForMana    = Topic{"that mana"}
)

// The stack.
var (
	Countering       = Topic{"be countered"}
	Targeting        = Topic{"can't be the target"}
	TargetingKeyword = Topic{"hexproof", "shroud", "protection from"}
	Retargeting      = Topic{"new target", "change the target", "change a target"}
	EndingEffect     = Topic{"end this effect"}
	Stack            = Topic{"counter ", "counters ", "spell", "ability", "the turn"}
	DelayedTrigger   = Topic{"when"}
	Daytime          = Topic{"becomes day"}
)

// Damage, life and losing.
var (
	Damage           = Topic{"damage"}
	Redirection      = Topic{"is dealt to", "deals that damage to"}
	Lethal           = Topic{"lethal damage"}
	Killing          = Topic{"damage", "/-"}
	Fighting         = Topic{"fight"}
	Shrinking        = Topic{"get -", "gets -"}
	DamageAsCounters = Topic{"wither", "infect"}
	Lifelink         = Topic{"lifelink"}
	UmbraArmor       = Topic{"umbra armor"}
	Replacement      = Topic{"would"}
	Losing           = Topic{"lose the game"}
	Winning          = Topic{"win the game"}
)

// Combat and the turn.
var (
	Requirement       = Topic{"if able", "able to block"}
	Exerting          = Topic{"as it attacks"}
	Vigilance         = Topic{"vigilance"}
	Goad              = Topic{"goaded"}
	Skipping          = Topic{"skip"}
	Turn              = Topic{"turn"}
	ExtraTurn         = Topic{"extra turn", "additional upkeep", "additional combat", "additional beginning", "additional end"}
	UntapStep         = Topic{"untap step"}
	Untapping         = Topic{"untap"}
	ReplacedUntapping = Topic{"would untap"}
	Phasing           = Topic{"can't phase"}
	Cleanup           = Topic{"cleanup"}
	HandSize          = Topic{"maximum hand size"}
)

// Objects and zones.
var (
	Prohibition      = Topic{"can't"}
	EnteringBan      = Topic{"can't enter"}
	AbilityBan       = Topic{"can't have"}
	Transforming     = Topic{"transform"}
	TransformingBan  = Topic{"can't transform"}
	CounterLimit     = Topic{"can't have more"}
	FixedCounters    = Topic{"can't be removed"}
	KeptCounters     = Topic{"counters remain"}
	Attaching        = Topic{"be attached"}
	Protection       = Topic{"protection from"}
	Tokens           = Topic{"token"}
	Creating         = Topic{"create"}
	ReplacedTokens   = Topic{"would be created"}
	DrawingElsewhere = Topic{"draw cards from"}
	Searching        = Topic{"search"}
	CoinFlip         = Topic{"flip"}
	ReplacedScrying  = Topic{"would scry", "would surveil"}
	PregameColor     = Topic{"before the game", "chosen color"}
)
