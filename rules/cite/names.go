package cite

// The comment after each rule is its cue, which is read when the data is packed. See [Named].

// Game concepts.
const (
	CantBeatsCan            Rule = "101.2"   // golden rules: can't, precedence, allows
	FirstPlayerSkipsDraw    Rule = "103.8a"  // starting: two-player game, player who plays first, skips
	LastPlayerWins          Rule = "104.2a"  // ending the game: wins, opponents, all left, immediately, overrides
	WinByEffect             Rule = "104.2b"  // ending the game: may state, player wins
	Conceding               Rule = "104.3a"  // ending the game: concede, any time, immediately, loses
	LoseByEffect            Rule = "104.3e"  // ending the game: may state, player loses
	AllLoseAtOnce           Rule = "104.4a"  // ending the game: all the players, remaining in, lose simultaneously, draw
	MandatoryLoop           Rule = "104.4b"  // ending the game: mandatory, draw, not using, optional action
	ManaSection             Rule = "106"     // mana
	ProducingMana           Rule = "106.3"   // mana: produced by, spells, source of, instructs
	ManaPool                Rule = "106.4"   // mana: pool, unspent, empties, each step, phase
	UndefinedManaType       Rule = "106.5"   // mana: undefined type, no mana, instead
	SpendingRestriction     Rule = "106.6"   // mana: restrict, spent, additional effect, doesn't affect, type
	CouldProduce            Rule = "106.7"   // mana: could produce, replacement effects, any possible order, ignore, costs
	TappingForMana          Rule = "106.12"  // mana: tap, to activate, mana ability, T symbol, activation cost
	ReplacingTappedMana     Rule = "106.12b" // mana: replacement effect, tapped for mana, modifies, production event
	TakingUnspentMana       Rule = "106.13"  // mana: Drain Power, unspent, restrictions, unchanged
	AnnouncingX             Rule = "107.3a"  // symbols: isn't defined, announces, as part of casting, announced value
	XIsZeroWhenFree         Rule = "107.3b"  // symbols: X, paying neither, only legal choice, 0
	XOnEntering             Rule = "107.3m"  // symbols: X, enters-the-battlefield, replacement effect, same, permanent is 0
	PhyrexianMana           Rule = "107.4f"  // symbols: Phyrexian, its color, 2 life, either
	SnowMana                Rule = "107.4h"  // symbols: snow source, any type, generic, don't affect
	TapSymbol               Rule = "107.5"   // symbols: tap symbol, already tapped, continuously
	UntapSymbol             Rule = "107.6"   // symbols: untap symbol, already untapped, continuously
	Permanents              Rule = "110.1"   // permanents: card or token, indefinitely, stops being, another zone
	PermanentTypes          Rule = "110.4"   // permanents: six, instant and sorcery, can't enter
	EnteringStatus          Rule = "110.5b"  // permanents: enter, untapped, phased in, unless
	TokenCantReturn         Rule = "111.8"   // tokens: has left, can't move, come back, remains
	AbilityInstances        Rule = "113.2c"  // abilities: multiple abilities, same ability, functions independently
	WhereAbilitiesWork      Rule = "113.6"   // abilities: usually function, stack, battlefield, exceptions
	AbilityOutlivesSource   Rule = "113.7a"  // abilities: on the stack, independently, removal, last known information
	AbilityController       Rule = "113.8"   // abilities: controller of an activated ability, player who activated it, when it triggered
	CantHaveAbility         Rule = "113.11"  // abilities: can't have, loses it, impossible, keyword counter
	CreatingEmblems         Rule = "114.2"   // emblems: gets an emblem, command zone, owned, controlled
	Targets                 Rule = "115.1"   // targets: declared, putting, can't be changed, explicitly
	ChangingTargets         Rule = "115.7"   // targets: some effects, change the, other effects, new targets
	SpecialActions          Rule = "116.2"   // special actions: there are, twelve, special actions
	TurningFaceUp           Rule = "116.2b"  // special actions: face-down creature, creature face up, priority
	ActionAtLaterTime       Rule = "116.2c"  // special actions: later time, end a continuous effect, delayed, priority
	SpellTiming             Rule = "117.1a"  // timing: instant, noninstant, main phase, stack is empty
	PayingInFull            Rule = "118.3"   // costs: can't pay, resources, fully
	NoManaCost              Rule = "118.6"   // costs: no mana cost, unpayable, attempting, illegal action
	AdditionalCosts         Rule = "118.8"   // costs: additional cost, listed, must pay, same time
	AlternativeCosts        Rule = "118.9"   // costs: alternative cost, listed, may pay, rather than
	OnePaymentOneCost       Rule = "118.10"  // costs: each payment, only one, resolution
	LifeChange              Rule = "119.3"   // life: gain life, lose life, adjusted
	PayingLife              Rule = "119.4"   // life: their life total, or equal, amount of the payment, subtracted
	CantGainLife            Rule = "119.7"   // life: can't gain, exchange, higher, can't be paid
	CantLoseLife            Rule = "119.8"   // life: can't lose, exchange, lower, can't be paid
	DamageResults           Rule = "120.3"   // damage: results, recipient, characteristics, source
	Drawing                 Rule = "121.1"   // drawing: top card, hand, turn-based action, draw step
	DrawingFromEmptyLibrary Rule = "121.4"   // drawing: attempts, no cards, loses, priority
	Counters                Rule = "122.1"   // counters: marker, not objects, interchangeable
	ShieldCounters          Rule = "122.1c"  // counters: shield counter, destroyed, result of an effect, prevent
	StunCounters            Rule = "122.1d"  // counters: stun counter, become untapped, instead remove
	PuttingCounters         Rule = "122.6"   // counters: being put on, on the battlefield, given counters, as it enters
)

// Parts of a card.
const (
	ChoosingCardName     Rule = "201.4a" // name: choose, certain characteristics, Oracle text, matches
	ManaCost             Rule = "202.1"  // mana cost: is indicated, mana symbols, top of the card
	ManaValue            Rule = "202.3"  // mana cost: mana value, total amount, regardless of color
	TypeLineSection      Rule = "205"    // type line
	SettingCardType      Rule = "205.1a" // type line: effects set, replaces, instant or sorcery, appropriate set
	LegendarySorcery     Rule = "205.4e" // supertypes: legendary, instant or sorcery, casting restriction
	NoncreatureHasNoSize Rule = "208.3"  // toughness: noncreature permanent, no power, printed
)

// Card types.
const (
	SummoningSickness         Rule = "302.6"  // creatures: tap symbol, can't attack, continuously, most recent turn
	AuraWithNothingToEnchant  Rule = "303.4g" // enchantments: Aura is entering, no legal, current zone
	AuraEntersOnIllegalObject Rule = "303.4i" // enchantments: can't legally enchant, undefined, current zone
	LandsSection              Rule = "305"    // lands
	PlayingLands              Rule = "305.1"  // lands: main phase, stack is empty, special action, never a spell
	OneLandPerTurn            Rule = "305.2"  // lands: one land, normally, increase
	BasicLandTypes            Rule = "305.6"  // lands: basic land type, intrinsic ability, add, mana symbol
	SettingLandType           Rule = "305.7"  // lands: sets, old land type, loses all abilities, rules text, granted
	LandsAreNotCast           Rule = "305.9"  // lands: another card type, played only, can't be cast
	EnteringLoyalty           Rule = "306.5b" // planeswalkers: intrinsic, enters with, printed loyalty, replacement effect
	SorceryTiming             Rule = "307.5"  // sorceries: only as a sorcery, must have priority, main phase, be empty
	EnteringDefense           Rule = "310.4b" // battles: intrinsic, enters with, printed defense, replacement effect
)

// Zones.
const (
	OwnersZones        Rule = "400.3"   // general: would go to any library, other than its owner's, corresponding zone
	NewObject          Rule = "400.7"   // general: another, new object, no memory, previous existence
	OutsideTheGame     Rule = "400.11b" // general: bring cards, from outside the game, remain in the game, whichever comes first
	TopOfStackResolves Rule = "405.5"   // stack: all players pass, succession, top, resolves
)

// The turn and combat.
const (
	Phases                   Rule = "500.1"  // general: five phases, precombat main, postcombat main, order
	UntilEndOfCombat         Rule = "500.5a" // general: until end of combat, expire, combat phase
	ExtraPhases              Rule = "500.8"  // general: add phases, specified phase, most recently created phase
	Untapping                Rule = "502.3"  // untap step: determines, untap, simultaneously, keep
	CombatSteps              Rule = "506.1"  // combat phase: five steps, skipped, two combat damage steps
	AttackingPlayer          Rule = "506.2"  // combat phase: active player, attacking player, two-player, nonactive player
	OnlyCreaturesFight       Rule = "506.3"  // combat phase: only a creature, attack or block, can be attacked
	RemovedFromCombat        Rule = "506.4"  // combat phase: removed, leaves, phases out, regenerates, becomes a battle
	TappingDoesNotRemove     Rule = "506.4b" // combat phase: tapping, untapping, doesn't remove, doesn't prevent
	AttackedPermanentRemoved Rule = "506.4c" // combat phase: removing, continues, not attacking, no combat damage
	DeclaringAttackers       Rule = "508.1"  // attackers: declares attackers, turn-based, unable to comply, returns
	ChoosingAttackers        Rule = "508.1a" // attackers: untapped, battles, haste, continuously
	ChoosingWhatIsAttacked   Rule = "508.1b" // attackers: protector, announces which, multiple other players
	AttackRestrictions       Rule = "508.1c" // attackers: any restrictions, can't attack, disobeyed, are being
	AttackRequirements       Rule = "508.1d" // attackers: requirements, if able, maximum possible, not required to pay
	PayingToAttack           Rule = "508.1j" // attackers: enough mana, all costs, partial payments
	BecomingAttacker         Rule = "508.1k" // attackers: still controlled, becomes an attacking, remains, phase ends
	EntersAttacking          Rule = "508.4"  // attackers: put onto, chooses which, trigger events, never attacked
	ReselectingAttack        Rule = "508.7a" // attackers: isn't removed, second time, reselected
	NoAttackers              Rule = "508.8"  // attackers: no creatures, skip, declare blockers, combat damage
	DeclaringBlockers        Rule = "509.1"  // blockers: declares blockers, turn-based, unable to comply, returns
	ChoosingBlockers         Rule = "509.1a" // blockers: untapped, battles, chooses one creature
	BlockRestrictions        Rule = "509.1b" // blockers: any restrictions, can't block, disobeyed, evasion
	BlockRequirements        Rule = "509.1c" // blockers: requirements, must block, maximum possible, not required to pay
	PayingToBlock            Rule = "509.1f" // blockers: enough mana, all costs, partial payments
	BecomingBlocker          Rule = "509.1g" // blockers: still controlled, becomes a blocking, remains, phase ends
	StaysBlocked             Rule = "509.1h" // blockers: unblocked creature, remains blocked, even if, removed
	AssigningCombatDamage    Rule = "510.1"  // combat damage: active player announces, then the defending, assigns
	AssignsItsPower          Rule = "510.1a" // combat damage: its power, 0 or less, don't assign
	UnblockedCreatureAssigns Rule = "510.1b" // combat damage: unblocked, attacking anything, no combat damage
	BlockedCreatureAssigns   Rule = "510.1c" // combat damage: blocked creature, blocking it, among them, currently blocking it
	BlockerAssigns           Rule = "510.1d" // combat damage: a blocking creature, it's blocking, divided
	CombatDamageAtOnce       Rule = "510.2"  // combat damage: dealt simultaneously, no player, chance
	FirstStrikeStep          Rule = "510.4"  // combat damage: first strike, double strike, second, had neither
	DiscardingToHandSize     Rule = "514.1"  // cleanup: maximum hand size, seven, discard
	DamageWearsOff           Rule = "514.2"  // cleanup: simultaneously, damage marked, removed, until end of turn
	AnotherCleanup           Rule = "514.3a" // cleanup: state-based actions, triggered, gets priority, another cleanup
)

// Spells, abilities and effects.
const (
	ProposingSpell            Rule = "601.2a" // casting: propose, first moves, topmost, its controller
	AnnouncingChoices         Rule = "601.2b" // casting: modal, splice, intentions, two alternative, variable cost
	AnnouncingTargets         Rule = "601.2c" // casting: each target, how many targets, same target, appropriate
	AnnouncingDivision        Rule = "601.2d" // casting: divide, announces, division, at least one
	TotalCost                 Rule = "601.2f" // casting: total cost, increases, minus, reductions, locked in
	ManaAbilitiesWhileCasting Rule = "601.2g" // casting: chance, mana abilities, before costs
	PayingTotalCost           Rule = "601.2h" // casting: pays the total, any order, partial payments, unpayable
	PermissionToCast          Rule = "601.3"  // casting: can begin, only if a rule, allows, prohibits

	Activating            Rule = "602.2"  // activating: pay its costs, only an object's controller, unable to comply
	ActivatingLikeCasting Rule = "602.2b" // activating: remainder, identical, casting a spell, analog
	ProhibitedActivation  Rule = "602.5"  // activating: can't begin, prohibited, being activated
	ActivationRestriction Rule = "602.5b" // activating: restriction, continues to apply, controller changes
	ActivateAsSorcery     Rule = "602.5d" // activating: only as a sorcery, timing rules, sorcery spell

	TriggersSection        Rule = "603"    // handling triggered abilities
	Triggering             Rule = "603.2"  // triggered: game state, matches, trigger event, automatically
	TriggersAgain          Rule = "603.2d" // triggered: additional times, how many, doesn't invoke itself
	OnceEachTurn           Rule = "603.2h" // triggered: do this only once, not yet taken, that turn
	TriggerGoesOnStack     Rule = "603.3"  // triggered: has triggered, next time, receive priority, topmost
	TriggerOrder           Rule = "603.3b" // triggered: multiple abilities, two-part, APNAP, any order
	TriggerChoices         Rule = "603.3d" // triggered: identical, no legal choices, removed
	InterveningIf          Rule = "603.4"  // triggered: intervening, checks, condition again, does nothing
	EntersTriggers         Rule = "603.6a" // triggered: enters-the-battlefield, all permanents, newcomers, checked
	EffectsApplyOnEntering Rule = "603.6b" // triggered: continuous effects, the moment, never, unmodified
	LeavesTriggers         Rule = "603.6c" // triggered: leaves-the-battlefield, from anywhere, never treated
	DelayedTriggers        Rule = "603.7"  // triggered: delayed triggered ability, later time, contain, usually begin
	ReflexiveTriggers      Rule = "603.12" // triggered: reflexive, checked immediately, earlier, resolution

	StaticAbilities Rule = "604.2" // static: continuous effects, active, as long as, has the ability

	ManaAbilitiesSection        Rule = "605"    // mana abilities
	ActivatedManaAbility        Rule = "605.1a" // mana abilities: criteria, target, could add, loyalty, library
	TriggeredManaAbility        Rule = "605.1b" // mana abilities: criteria, triggers from, being added, activation or resolution
	TriggeredManaResolvesAtOnce Rule = "605.4a" // mana abilities: triggered mana, immediately after, without waiting
	NotManaAbility              Rule = "605.5a" // mana abilities: with a target, not a mana ability, event other than

	LoyaltyTiming    Rule = "606.3" // loyalty abilities: priority, main phase, previously activated, that turn
	TooLittleLoyalty Rule = "606.6" // loyalty: negative, can't be activated, at least

	Resolving               Rule = "608.2"  // resolving: several steps, followed first, followed last
	IllegalTargets          Rule = "608.2b" // resolving: still legal, all its targets, no longer, every instance
	ChoicesOnResolution     Rule = "608.2d" // resolving: offers, choices, while applying, impossible
	CastingDuringResolution Rule = "608.2g" // resolving: cast, during resolution, topmost, continues to resolve
	LastKnownInformation    Rule = "608.2h" // resolving: requires information, determined only once, last known information
	PermanentSpellTarget    Rule = "608.3b" // resolving: illegal target, bestowed, mutating, doesn't resolve
	PermanentSpellCantEnter Rule = "608.3e" // resolving: permanent spell resolves, can't put it, graveyard

	ZoneChangeUntil Rule = "610.3" // one-shot: change zones, immediately after, returns, previous zone
	PhaseOutUntil   Rule = "610.4" // one-shot: phase out, immediately after, to phase in

	ContinuousEffectsSection Rule = "611"    // continuous effects
	EffectDuration           Rule = "611.2a" // continuous: resolution, stated by the spell, no duration, creating it
	ForAsLongAs              Rule = "611.2b" // continuous: for as long as, never starts, does nothing
	LockedIn                 Rule = "611.2c" // continuous: set of objects, determined, begins, won't change, rules of the game
	EffectOnNextSpell        Rule = "611.2f" // continuous: next spell, not begin immediately, on the stack
	StaticNotLockedIn        Rule = "611.3a" // continuous: static ability, isn't locked in, given moment

	TextChangesSection Rule = "612" // text-changing effects

	LayersSection           Rule = "613"    // interaction of continuous effects
	LayerOrder              Rule = "613.1"  // continuous: actual object, printed, series of layers
	ControlLayer            Rule = "613.1b" // continuous: layer 2, control-changing
	TextLayer               Rule = "613.1c" // continuous: layer 3, text-changing
	TypeLayer               Rule = "613.1d" // continuous: layer 4, type-changing, supertype
	ColorLayer              Rule = "613.1e" // continuous: layer 5, color-changing
	AbilityLayer            Rule = "613.1f" // continuous: layer 6, ability-adding, keyword counters, ability-removing
	CopyLayer               Rule = "613.2a" // continuous: layer 1a, copy effects, merging
	FaceDownLayer           Rule = "613.2b" // continuous: layer 1b, face-down
	DefiningAbilitiesFirst  Rule = "613.3"  // continuous: layers 2-6, characteristic-defining abilities first, then all
	SizeSublayers           Rule = "613.4"  // continuous: within layer 7, sublayers
	DefineSizeLayer         Rule = "613.4a" // continuous: layer 7a, characteristic-defining, define power
	SetSizeLayer            Rule = "613.4b" // continuous: layer 7b, that set power, base power
	ModifySizeLayer         Rule = "613.4c" // continuous: layer 7c, counters, modify power
	SwitchSizeLayer         Rule = "613.4d" // continuous: layer 7d, switch, value of power
	EffectAcrossLayers      Rule = "613.6"  // continuous: different layers, starts to apply, same set, removed
	Timestamps              Rule = "613.7"  // continuous: timestamp system, earlier timestamp, later timestamp
	ResolvedEffectTimestamp Rule = "613.7b" // continuous: resolution, receives a timestamp, time it's created
	CounterTimestamp        Rule = "613.7c" // continuous: each counter, that kind, new timestamp
	AttachmentTimestamp     Rule = "613.7e" // continuous: Aura, new timestamp, becomes attached
	Dependency              Rule = "613.8"  // continuous: dependency system, override, dependency exists
	DependsOn               Rule = "613.8a" // continuous: depend on, same layer, existence, what it does, characteristic-defining
	DependentEffectWaits    Rule = "613.8b" // continuous: waits, just after, dependency loop, timestamp order
	DependencyReevaluated   Rule = "613.8c" // continuous: after each effect, remaining, reevaluated

	ReplacementSection         Rule = "614"     // replacement effects
	ReplacementEffects         Rule = "614.1"   // replacement: continuously, watch for, partially replace
	Instead                    Rule = "614.1a"  // replacement: word instead, use, most replacement effects
	EntersWithOrAs             Rule = "614.1c"  // replacement: read, enters with, enters as
	EntersReplacement          Rule = "614.1d"  // replacement: continuous effects that read, objects enter
	ReplacementMustPreexist    Rule = "614.4"   // replacement: replacement effects must exist, before, in response
	ReplacementAppliesOnce     Rule = "614.5"   // replacement: invoke itself, one opportunity, modified events
	ReplacedEventNeverHappens  Rule = "614.6"   // replacement: is replaced, never happens, modified event, ignored
	Redirection                Rule = "614.9"   // replacement: redirection, same damage, no longer, does nothing
	Skipping                   Rule = "614.10"  // replacement: skip, do nothing, has started, wait
	ReplacingDraws             Rule = "614.11"  // replacement: card draws, even if, no cards
	ReplacingEntering          Rule = "614.12"  // replacement: would exist, general subset, which replacement effects, how they apply
	ReplacingTokensAndCounters Rule = "614.16"  // replacement: an effect would, tokens, counters, original event
	CantEffects                Rule = "614.17"  // replacement: can't happen, aren't replacement, similar rules
	CantPayWithImpossibleEvent Rule = "614.17b" // replacement: can't happen, can't choose, pay a cost

	PreventionEffects   Rule = "615.1"  // prevention: continuously, watch for, partially prevent
	PreventingAnAmount  Rule = "615.7"  // prevention: specific amount, remaining shield, chooses which
	PreventingNextTime  Rule = "615.8"  // prevention: next time, next instance, regardless, subsequent
	UnpreventableDamage Rule = "615.12" // prevention: can't be prevented, still applied, additional effects, reduced

	ReplacementOrderSection Rule = "616"   // interaction of replacement and/or prevention effects
	ReplacementOrder        Rule = "616.1" // replacement: two or more, affected player, chooses one, APNAP
)

// Keywords, state-based actions and kinds of card.
const (
	Modes         Rule = "700.2"  // general: modal, bulleted list, options
	ChoosingModes Rule = "700.2a" // general: modal spell, as part of casting, illegal, can't be chosen
	ModeCosts     Rule = "700.2h" // general: cost listed, mode, additional cost, must be paid
	PawprintModes Rule = "700.2i" // general: pawprint, worth of modes, total, not greater
	Dies          Rule = "700.4"  // general: dies, term, means is put, graveyard from the battlefield
	Devotion      Rule = "700.5"  // general: devotion to, number of mana symbols, among the mana costs

	Attach                       Rule = "701.3a"  // attach: take it from, couldn't enchant, can't be attached
	CantAttach                   Rule = "701.3b"  // attach: tries to attach, doesn't move, already attached
	Countering                   Rule = "701.6a"  // counter: cancel, doesn't resolve, graveyard
	Destroy                      Rule = "701.8a"  // destroy: to destroy, move it, owner's graveyard
	Discard                      Rule = "701.9a"  // discard: to discard a card, move it, owner's hand
	Exchange                     Rule = "701.12a" // exchange: entire exchange, can't be completed, no part
	Goaded                       Rule = "701.15b" // goad: each combat, other than, designation, copiable
	Mill                         Rule = "701.17a" // mill: that many, from the top, into their graveyard
	Regenerate                   Rule = "701.19a" // regenerate: resolving, next time, this turn, taps it, from combat
	Sacrifice                    Rule = "701.21a" // sacrifice: directly, don't control, doesn't destroy
	Scry                         Rule = "701.22a" // scry: top N, bottom, any order
	Clash                        Rule = "701.30a" // clash: to clash, player reveals the top, may then put, bottom
	Transform                    Rule = "701.27a" // transform: turn it over, other face, only permanents, double-faced
	OnlyDoubleFacedTransforms    Rule = "701.27c" // transform: isn't represented, double-faced card, nothing happens
	TransformsOnce               Rule = "701.27f" // transform: hasn't transformed, since, delayed, ignored
	ManifestedSpellStaysFaceDown Rule = "701.40g" // manifest: instant or sorcery, reveals, leaves it
	Meld                         Rule = "701.42a" // meld: back faces up, combined, single object, keyword action
	MeldPair                     Rule = "701.42b" // meld: only two cards, same meld pair, tokens
	CantMeld                     Rule = "701.42c" // meld: can't be melded, stay, current zone
	Venture                      Rule = "701.49"  // venture into the dungeon
	RingTempts                   Rule = "701.54a" // ring tempts: each time, choose a creature, Ring-bearer, gains control

	Deathtouch              Rule = "702.2b"   // deathtouch: dealt damage, since the last time, destroyed
	Defender                Rule = "702.3b"   // defender: with defender, can't attack
	DoubleStrike            Rule = "702.4b"   // double strike: only creatures, had neither, phase gets
	DoubleStrikeRemoved     Rule = "702.4c"   // double strike: removing, will stop, second
	Flying                  Rule = "702.9b"   // flying: can't be blocked, except, reach
	HexproofPermanent       Rule = "702.11b"  // hexproof: hexproof on a permanent, permanent can't be, spells or abilities your opponents
	HexproofPlayer          Rule = "702.11c"  // hexproof: hexproof on a player, you can't be, spells or abilities your opponents
	Indestructible          Rule = "702.12b"  // indestructible: can't be destroyed, lethal damage, ignore
	Intimidate              Rule = "702.13b"  // intimidate: can't be blocked, artifact, share a color
	Landwalk                Rule = "702.14c"  // landwalk: can't be blocked, defending player, at least one land
	ProtectionFromTargeting Rule = "702.16b"  // protection: can't be targeted, spells with, abilities from
	ProtectionFromDamage    Rule = "702.16e"  // protection: any damage, stated quality, is prevented
	ProtectionFromBlocking  Rule = "702.16f"  // protection: attacking, can't be blocked, stated quality
	Shroud                  Rule = "702.18a"  // shroud: permanent or player, can't be the target
	Trample                 Rule = "702.19b"  // trample: first assigns, once all, excess, already marked
	TrampleWithNoBlockers   Rule = "702.19d"  // trample: no creatures blocking, is blocked, as though
	FormingABand            Rule = "702.22c"  // banding: declares attackers, up to one, without banding, member
	BandIsBlockedTogether   Rule = "702.22h"  // banding: blocked by a creature, same band, same blocking creature
	PhasingOut              Rule = "702.26b"  // phasing: phases out, does not exist, removed from combat
	PhasingIn               Rule = "702.26c"  // phasing: phases in, once again, it exists
	Shadow                  Rule = "702.28b"  // shadow: can't be blocked, with shadow, without shadow
	Horsemanship            Rule = "702.31b"  // horsemanship: can't be blocked, without horsemanship, can block
	Fear                    Rule = "702.36b"  // fear: can't be blocked, artifact, black
	Unmorphing              Rule = "702.37e"  // morph: priority, special action, pay that cost, regains
	Splice                  Rule = "702.47a"  // splice: reveal this card, gains the text, additional cost
	SplitSecond             Rule = "702.61a"  // split second: can't cast, activate, aren't mana abilities
	Changeling              Rule = "702.73a"  // changeling: characteristic-defining, every creature type, everywhere
	UmbraArmor              Rule = "702.89a"  // umbra armor: would be destroyed, remove all damage, destroy this Aura
	Soulbond                Rule = "702.95a"  // soulbond: two triggered, both are unpaired, may pair
	Unpairing               Rule = "702.95e"  // soulbond: becomes unpaired, gains control, stops being, leaves
	Fuse                    Rule = "702.102a" // fuse: from their hand, cast both halves, before putting
	BestowedAuraUnattached  Rule = "702.103f" // bestow: becomes unattached, ceases, illegal object
	Menace                  Rule = "702.111b" // menace: can't be blocked, two or more
	Skulk                   Rule = "702.118b" // skulk: can't be blocked, greater power
	CantCrew                Rule = "702.122d" // crew: can't crew, can't be tapped, crew cost
	Ascend                  Rule = "702.131b" // ascend: static ability, any time, ten or more, city's blessing
	Mutate                  Rule = "702.140c" // mutate: is legal, doesn't enter, merges, on top, bottom
	Foretell                Rule = "702.143a" // foretell: their turn, pay 2, face down, has ended
	Daybound                Rule = "702.145b" // daybound: front faces, enters transformed, becomes night, can't transform
	Nightbound              Rule = "702.145e" // nightbound: back faces, becomes day, can't transform
	Plot                    Rule = "702.170a" // plot: priority, main phase, exile this card, becomes a plotted
	CastingPlotted          Rule = "702.170d" // plot: without paying, main phase, turn after
	SpeedIncreases          Rule = "702.179d" // engines: inherent, lose life, less than 4, only once

	StateBasedSection     Rule = "704"     // state-based actions
	StateBasedCheck       Rule = "704.3"   // state-based: get priority, simultaneously, single event, repeated
	ZeroLife              Rule = "704.5a"  // state-based: a player has 0, less life, player loses
	DrewFromEmptyLibrary  Rule = "704.5b"  // state-based: attempted, draw, no cards, loses
	TenPoison             Rule = "704.5c"  // state-based: ten or more, poison, player loses, player has
	TokenCeasesToExist    Rule = "704.5d"  // state-based: token, other than the battlefield, ceases
	ZeroToughness         Rule = "704.5f"  // state-based: toughness 0 or less, graveyard, regeneration can't
	LethalDamage          Rule = "704.5g"  // state-based: damage marked, or equal, lethal, destroyed
	DeathtouchDamage      Rule = "704.5h"  // state-based: source, deathtouch, creature is destroyed
	ZeroLoyalty           Rule = "704.5i"  // state-based: planeswalker, loyalty 0, graveyard
	LegendRule            Rule = "704.5j"  // state-based: two or more legendary, same name, same player, chooses one, graveyards
	WorldRule             Rule = "704.5k"  // state-based: world, shortest, tie, graveyards
	IllegalAura           Rule = "704.5m"  // state-based: Aura, illegal object, not attached, graveyard
	IllegalEquipment      Rule = "704.5n"  // state-based: Equipment, illegal permanent, to a player, unattached from
	IllegallyAttached     Rule = "704.5p"  // state-based: battle or creature, neither an Aura, becomes unattached
	CountersCancel        Rule = "704.5q"  // state-based: has both, +1/+1, removed, smaller
	TooManyCounters       Rule = "704.5r"  // state-based: can't have more, certain kind, all but
	SagaSacrificed        Rule = "704.5s"  // state-based: lore, or equal, final chapter, not yet left, sacrifices
	SiegeWithoutDefense   Rule = "704.5v"  // state-based: a Siege, defense 0, isn't the source, graveyard
	BattleWithoutDefense  Rule = "704.5w"  // state-based: non-Siege, defense 0, graveyard
	SecondRole            Rule = "704.5z"  // state-based: Role, same player, most recent, graveyard
	SpeedStarts           Rule = "704.5aa" // state-based: engines, no speed, becomes 1
	LethalCommanderDamage Rule = "704.6c"  // state-based: 21, combat damage, same commander, loses

	Dice Rule = "706.1a" // die: N-sided, equally likely, numbered

	CopyingSection           Rule = "707"    // copying objects
	CopiableValues           Rule = "707.2"  // copying: acquires, derived, printed, other copy effects, not copied
	CopyWithAdditionalEffect Rule = "707.9e" // copying: exception, additional effect, another copy effect, doesn't happen
	CopyingSpells            Rule = "707.10" // copying: isn't cast, all decisions, made on resolution

	FaceDownSection         Rule = "708"    // face-down spells and permanents
	FaceDownCharacteristics Rule = "708.2"  // face-down: no characteristics, other than, listed characteristics
	TurnedFaceDown          Rule = "708.2a" // face-down: 2/2, no text, no name, no mana cost
	CastingFaceDown         Rule = "708.4"  // face-down: cast face down, before, prohibitions

	Unlocking Rule = "709.5e" // split: unlock cost, special action, main phase
	Locking   Rule = "709.5g" // split: to lock, chooses an unlocked, loses

	FrontFaceOffBattlefield Rule = "712.8a"      // double-faced: outside the game, battlefield or stack, front face
	DoubleFacedStaysFaceUp  Rule = "712.16"      // double-faced: can't be turned face down, tries to turn, nothing happens
	MeldedStaysFaceUp       Rule = "712.16/meld" // meld|double-faced: meld|melded, can't be turned face down

	SagaEntersWithLore Rule = "714.3a" // saga: without read ahead, a lore counter, enters with
	SagaReadsAhead     Rule = "714.3b" // saga: with read ahead, choose a number, chosen number

	AdventureIsExiled Rule = "715.3d" // adventurer: as it resolves, exiles it, may play it, can't be cast

	EndingTheTurn Rule = "724.1" // ending turns: end the turn, ends the turn, steps in order

	DayAndNight Rule = "731.1" // day and night: designations, starts with neither, exactly one

	Loops Rule = "732.1b" // shortcuts: repeated indefinitely, how many times, broken
)

// Multiplayer games.
const (
	LeavingTheGame Rule = "800.4a" // general: leaves the game, owned by, cease to exist, exiled, not a state-based
)

// Commander.
const (
	CommanderTax         Rule = "903.8"   // commander: additional 2, each previous time, command zone
	CommanderReturns     Rule = "903.9a"  // commander: graveyard, exile, owner may, state-based action
	CommanderReplacement Rule = "903.9b"  // commander: hand or library, owner may, instead, more than once
	CommanderDamage      Rule = "903.10a" // commander: 21, combat damage, same commander, loses
)
