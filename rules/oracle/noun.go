package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A kind is a noun phrase without its determiner: "nontoken creatures you control".
type kind struct {
	choices   []ab.Filter // what the nouns say, one for each side of an "or"
	rest      ab.Filter   // what the qualifiers say
	zones     card.Zones  // zero for cards whose place is not given
	within    ab.Selector // the objects that they are among, if not a whole zone
	place     qualifier   // the one that said where they are
	joint     ab.Joint    // what those chosen must be together
	sorts     sorts
	plural    bool
	lastAlone bool // the last choice is a creature and the others are not
	opposed   bool // an opponent's, whom "that player" may then mean
}

func (k kind) filter() ab.Filter { return and(or(k.choices...), k.rest) }

func (k kind) placed() bool { return k.zones != 0 || k.within != nil }

func (k kind) selector() ab.Selector {
	switch {
	case k.within != nil:
		return among(k.within, k.filter())
	case k.zones == card.Battlefield:
		return ab.All{Filter: k.filter()}
	case k.sorts&sortCard != 0 && k.zones&card.Battlefield != 0:
		return ab.All{Zones: k.zones, Filter: and(k.filter(), not(ab.IsToken{}))}
	}
	return ab.All{Zones: k.zones, Filter: k.filter()}
}

// in is k, placed in these zones unless it says where it is.
func (k kind) in(zones card.Zones, f ab.Filter) kind {
	if !k.placed() {
		k.zones, k.rest = zones, and(k.rest, f)
	}
	return k
}

// A term is one adjective or noun of a kind.
type term struct {
	filter ab.Filter
	role   role
	sorts  sorts
	plural bool
}

type role uint8

const (
	adjective role = iota
	subtypeNoun
	typeNoun
	headNoun // "card", "spell", "permanent", "token"
)

func colorCount(r ab.Relation, n int) ab.Filter {
	return ab.Where{Condition: ab.Compare{Left: ab.Variety{Trait: ab.ColorTrait, Among: candidate}, Relation: r, Right: ab.Number(n)}}
}

func anySubtype(names ...string) ab.Filter {
	var choices ab.Or
	for _, name := range names {
		choices = append(choices, ab.IsSubtype{Subtype: card.NewSubtype(name, card.CreatureType)})
	}
	return choices
}

var (
	permanent = ab.IsType{Types: card.PermanentTypes}

	ownCommander = and(status(card.Commander), ab.OwnedBy{Players: you})

	adjectives = map[string]ab.Filter{
		"colorless":    not(ab.IsColor{Colors: card.AllColors}),
		"colored":      ab.IsColor{Colors: card.AllColors},
		"monocolored":  colorCount(ab.Equal, 1),
		"multicolored": colorCount(ab.AtLeast, 2),
		"untapped":     not(status(card.Tapped)),
		"face-down":    status(card.FaceDown),
		"face-up":      not(status(card.FaceDown)),
		"unblocked": ab.And{
			status(card.Attacking),
			not(status(card.Blocked)),
			ab.Where{Condition: unless(ab.During{Steps: ab.DeclareAttackers})},
		},
		"suspended": ab.And{ // 702.62b
			ab.InZone{
				Zones: card.Exile,
			},
			ab.HasKeyword{Keyword: ab.Keyword{Name: "suspend"}},
			ab.Where{Condition: atLeast(ab.Counters{Kind: "time", On: candidate}, 1)},
		},
		"stickered":    ab.Confirmed{Text: "stickered"},
		"premium":      ab.Confirmed{Text: "premium"},
		"alliterative": ab.Confirmed{Text: "alliterative"}, // by sound, which no name shows
		"double-faced": ab.IsDoubleFaced{},
		"paired":       ab.IsPaired{},
		"unpaired":     not(ab.IsPaired{}),
		"enchanted":    ab.Bears{Filter: ab.IsSubtype{Subtype: card.Aura}},
		"equipped":     ab.Bears{Filter: ab.IsSubtype{Subtype: card.Equipment}},
		"historic":     ab.Or{ab.IsType{Types: card.Legendary | card.Artifact}, ab.IsSubtype{Subtype: card.Saga}}, // 700.6
		"modified": ab.Or{ // 700.9
			ab.Where{Condition: atLeast(ab.Counters{On: candidate}, 1)},
			ab.Bears{Filter: ab.IsSubtype{Subtype: card.Equipment}},
			ab.Where{Condition: holds(ab.All{Filter: ab.IsSubtype{Subtype: card.Aura}},
				ab.And{ab.AttachedTo{Hosts: candidate}, ab.ControlledBy{Players: ab.ControllerOf{Of: candidate}}})},
		},
	}

	commonNouns = map[string]term{
		"card":        {role: headNoun, sorts: sortCard},
		"spell":       {role: headNoun, sorts: sortSpell},
		"permanent":   {role: headNoun, filter: permanent},
		"token":       {role: headNoun, sorts: sortToken, filter: ab.IsToken{}},
		"commander":   {role: subtypeNoun, filter: status(card.Commander)},
		"ring-bearer": {role: subtypeNoun, filter: status(card.RingBearer)},
		"outlaw":      {role: subtypeNoun, filter: anySubtype("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")}, // 700.12
	}
)

// termAt reads the term that starts with word, the token at position at.
func (p *parser) termAt(word string, at int) (t term, length int) {
	if f, ok := adjectives[word]; ok {
		return term{filter: f}, 1
	}
	if t, plural, ok := inflected(word, func(w string) (term, bool) { t, ok := commonNouns[w]; return t, ok }); ok {
		t.plural = plural
		return t, 1
	}
	if color, ok := card.ParseColor(word); ok {
		return term{filter: ab.IsColor{Colors: color}}, 1
	}
	if types, plural, ok := inflected(word, card.ParseType); ok {
		if types&card.Supertypes != 0 {
			return term{filter: ab.IsType{Types: types}}, 1
		}
		return term{ab.IsType{Types: types}, typeNoun, sorts(types), plural}, 1
	}
	if s, ok := card.ParseStatus(word); ok && s&(card.PlayerStatuses|card.Cast) == 0 {
		return term{filter: status(s)}, 1
	}
	if subtype, length, plural := p.subtypeAt(word, at); length > 0 {
		return term{ab.IsSubtype{Subtype: subtype}, subtypeNoun, sortsOf(subtype.Kind), plural}, length
	}
	if rest, negated := strings.CutPrefix(word, "non"); negated && !strings.HasPrefix(rest, "non") {
		t, length = p.termAt(strings.TrimPrefix(rest, "-"), at)
		return term{filter: not(t.filter)}, length
	}
	if left, right, ok := strings.Cut(word, "/"); ok {
		power, okPower := readNumber(left)
		toughness, okToughness := readNumber(right)
		if okPower && okToughness {
			return term{filter: ab.Where{Condition: ab.AllOf{
				ab.Compare{Left: measure(ab.Power, candidate), Right: ab.Number(power)},
				ab.Compare{Left: measure(ab.Toughness, candidate), Right: ab.Number(toughness)},
			}}}, 1
		}
	}
	return t, 0
}

func sortsOf(kinds card.SubtypeKinds) sorts {
	for t := range card.Members(card.PermanentTypes) {
		if t.SubtypeKinds()&kinds != 0 {
			return sorts(t)
		}
	}
	return 0
}

// termsAt reads a run of terms, which ends with a plural.
func (p *parser) termsAt(at int) (run []term, end int) {
	for len(run) < 8 {
		t, length := p.termAt(p.wordAt(at), at)
		if length == 0 || len(run) > 0 && t.role == adjective && (run[len(run)-1].role > subtypeNoun || p.wordAt(at+2) == "way") {
			break
		}
		run, at = append(run, t), at+length
		if t.plural {
			break
		}
		if p.wordAt(at) == "," && t.role == adjective && isA[ab.Not](t.filter) && strings.HasPrefix(p.wordAt(at+1), "non") &&
			p.wordAt(at-1) != "untapped" {
			at++ // "nonartifact, nonblack creature"
		}
	}
	return run, at
}

// nouns is the part for runs of terms, joined by "or" or "and". If bare, adjectives alone will do: "is white or blue".
func nouns(bare bool) reading {
	return func(p *parser, next func(meaning) bool) bool {
		var extend func(runs [][]term, at int, conjunction string) bool
		extend = func(runs [][]term, at int, conjunction string) bool {
			run, end := p.termsAt(at)
			if len(run) == 0 || len(runs) > 30 {
				return false
			}
			runs = with(runs, run)
			after := end
			if p.wordAt(after) == "," {
				after++
			}
			if p.wordAt(after) == "and" && p.wordAt(after+1) == "all" && lastOf(run).role == adjective && extend(runs, after+2, "or") {
				return true // "all black and all red creature cards"
			}
			if word := p.wordAt(after); isListed("or and and/or", word) {
				if extend(runs, after+1, word) {
					return true
				}
			} else if after > end && conjunction == "" && extend(runs, after, "") {
				return true
			}
			k, ok := coordinate(runs, conjunction, bare)
			return ok && p.take(end-p.pos, k, next)
		}
		return extend(nil, p.pos, "")
	}
}

func lastOf[T any](list []T) T { return list[len(list)-1] }

// leading is how many adjectives a run starts with.
func leading(run []term) int {
	if i := slices.IndexFunc(run, func(t term) bool { return t.role != adjective }); i >= 0 {
		return i
	}
	return len(run)
}

// coordinate makes one kind of runs joined by a conjunction, handing round the words that they share.
func coordinate(runs [][]term, conjunction string, bare bool) (kind, bool) {
	runs = withAdjectivesJoined(runs)
	head, last := runs[0], lastOf(runs)
	if len(runs) > 1 && conjunction == "" || !bare && lastOf(last).role == adjective {
		return kind{}, false
	}
	if conjunction == "and" && (bare || isA[ab.IsColor](lastOf(head).filter)) {
		return kind{}, false // "red and white" may mean both or either
	}
	// The first run's adjectives cover the others unless they have their own: "tapped artifact or creature".
	prefix := head[:min(leading(head), len(head)-1)]
	if lastOf(head).role == headNoun || len(prefix) > 0 && prefix[0].is(card.Basic) && lastOf(head).role == typeNoun ||
		lastOf(head).role != adjective && slices.ContainsFunc(runs[1:], func(run []term) bool { return leading(run) > 0 }) {
		prefix = nil
	}
	if len(head) == 2 && len(last) == 2 && head[1].role == typeNoun && last[1].role == typeNoun && head[1].sorts == last[1].sorts {
		prefix = nil // each side is whole: "enchanted creature or enchantment creature"
	}
	if len(head) == 2 && head[0].role == subtypeNoun && head[0].sorts == 0 && head[1].role == typeNoun {
		prefix = head[:1] // a spell type: "Adventure instant or sorcery"
	}
	if len(runs) > 1 && len(last) == 1 && last[0].role == headNoun && lastOf(head).role == headNoun && last[0].sorts == lastOf(head).sorts {
		return kind{}, false // "Assassin card or card with freerunning" is two kinds
	}
	if len(prefix) > 0 && isA[ab.Bears](prefix[0].filter) && conjunction == "and" {
		prefix = nil // "each equipped creature and Equipment"
	}
	var whole [][]term
	for i, run := range runs {
		// The last run's more general nouns cover the others: "Elf or Goblin creature card".
		shared := slices.IndexFunc(last[1:], func(t term) bool { return t.role > lastOf(run).role && lastOf(run).admits(t) })
		if shared >= 0 && i < len(runs)-1 &&
			(last[shared].role <= lastOf(run).role || lastOf(run).role == adjective || last[shared+1].role == headNoun) {
			run = with(run, last[shared+1:]...)
		} else if n := len(run); lastOf(last).sorts&(sortCard|sortSpell) != 0 && len(last) > 1 && run[n-1].role == headNoun &&
			run[n-1].sorts == 0 && !run[n-1].plural {
			run = with(run, lastOf(last))
		}
		if i > 0 {
			run = with(prefix, run...)
		}
		if end := lastOf(run); !bare && end.role == adjective ||
			end.plural != lastOf(last).plural && end.role != subtypeNoun && lastOf(last).role != subtypeNoun {
			return kind{}, false
		}
		whole = append(whole, run)
	}
	return kindOf(whole)
}

// withAdjectivesJoined makes one term of the adjectives that open "red or green instant or sorcery spell".
func withAdjectivesJoined(runs [][]term) [][]term {
	at := slices.IndexFunc(runs, func(run []term) bool { return len(run) > 1 || run[0].role != adjective })
	if at < 1 || at == len(runs)-1 && leading(runs[at]) < 2 || runs[at][0].role != adjective {
		return runs
	}
	var either ab.Or
	for _, run := range runs[:at+1] {
		either = append(either, run[0].filter)
	}
	return append([][]term{append([]term{{filter: either}}, runs[at][1:]...)}, runs[at+1:]...)
}

// admits reports whether noun can follow t: not in "Auras, Equipment, and modified creatures".
func (t term) admits(noun term) bool {
	return !t.plural && (t.role != subtypeNoun || noun.role != typeNoun || t.sorts == 0 || t.sorts&noun.sorts != 0)
}

func (t term) is(types card.Types) bool {
	f, ok := t.filter.(ab.IsType)
	return ok && f.Types == types
}

// kindOf gives each run its zone: a noun alone means a permanent (109.2).
func kindOf(runs [][]term) (kind, bool) {
	var k kind
	var zones []card.Zones
	for i, run := range runs {
		var all sorts
		for _, t := range run {
			all |= t.sorts
		}
		var zone card.Zones
		switch {
		case all&sortSpell != 0:
			zone = card.Stack
		case all&sortCard == 0:
			zone, all = card.Battlefield, all|sortPermanent
		}
		var f ab.Filter
		for _, t := range run {
			if zone != card.Battlefield || !t.is(card.PermanentTypes) {
				f = and(f, t.filter)
			}
		}
		k.lastAlone = i > 0 && all&sorts(card.Creature) != 0 && k.sorts&sorts(card.Creature) == 0
		k.choices, zones = append(k.choices, f), append(zones, zone)
		k.zones, k.sorts, k.plural = k.zones|zone, k.sorts|all, k.plural || lastOf(run).plural
	}
	if slices.Min(zones) == slices.Max(zones) {
		if slices.ContainsFunc(k.choices, func(f ab.Filter) bool { return f == nil }) {
			k.choices = nil
		}
		return k, true
	}
	for i, zone := range zones {
		k.choices[i] = and(ab.InZone{Zones: zone}, k.choices[i])
	}
	return k, slices.Min(zones) != 0
}
