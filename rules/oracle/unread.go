package oracle

import (
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

const (
	characteristics = ab.TypeAspect | ab.ColorAspect | ab.AbilityAspect | ab.SizeAspect
	// A new object, or one that has gone, changes whatever counts it.
	whereabouts = ab.ZoneAspect | ab.EnteringAspect
)

// hints pair words with what unread text that holds them could change. Verbs are given without their -s.
var hints = [...]struct {
	words   string
	aspects ab.Aspects
}{
	{"become is are isn't aren't", characteristics | ab.NameAspect | ab.StatusAspect},
	{"copy copie text face", ab.CopiableAspects | ab.ZoneAspect | ab.StatusAspect},
	{"transform convert flip meld specialize unlock lock", ab.CopiableAspects | ab.StatusAspect},
	{"get power toughness switch double bushido rampage exalted prowess melee", ab.SizeAspect},
	{"has have gain lose", ab.AbilityAspect},
	{"type", ab.TypeAspect},
	{"names", ab.NameAspect},
	{"color", ab.ColorAspect},
	{"exchange", ab.ControlAspect | ab.LifeAspect | ab.ZoneAspect | ab.SizeAspect},
	{"destroy destroyed exile sacrifice sacrificed return discard draw mill search shuffle create created cast play hand library " +
		"graveyard battlefield die regenerate regenerated", whereabouts},
	{"enter entering riot unleash bloodthirst devour modular sunburst", ab.EnteringAspect | ab.StatusAspect | ab.CounterAspect},
	{"counter", ab.CounterAspect | ab.ZoneAspect},
	{"wither infect", ab.CounterAspect},
	{"undying persist afterlife suspend rebound myriad", whereabouts | ab.CounterAspect},
	{"tap untap phase suspected", ab.StatusAspect},
	{"attach attached unattach equip", ab.AttachmentAspect},
	{"life damage fight", ab.LifeAspect},
	{"add produce spend unspent", ab.ManaAspect},
	{"activate activated", ab.ActivationAspect},
	{"activates", ab.LifeAspect | ab.StatusAspect}, // by the costs and effects of what a player is made to activate
	{"trigger triggered when whenever day night", ab.TriggerAspect},
	{"cost pay affinity convoke delve improvise", ab.PriceAspect},
	{"cast play played flash", ab.CastingAspect},
	{"attack attacked attacking block blocked blocking assign goad goaded", ab.CombatAspect},
	{"game skip extra", ab.GameAspect},
	{"choose chosen", ab.EnteringAspect},
}

// wideWords are those of instructions that could do nearly anything.
const wideWords = "venture dungeon initiative ring tempt attraction sticker planeswalk discover cascade learn incubate" +
	" cloak manifest amass explore connive populate proliferate bolster investigate forage earthbend airbend blight" +
	" endure support adapt monstrosity vote villainous travel assemble restart repeat recruit surveil evidence"

// unread is the tokens from from up to to as an Unread, which doubts what their words suggest.
func (p *parser) unread(from, to int) ab.Unread {
	u := ab.Unread{Text: p.span(from, to)}
	if subject, verb := p.certainSubject(from, to); subject != nil {
		u.Within, from = subject, verb
	}
	u.Aspects = p.aspects(from, to)
	if p.find("(this|that mana is spent | when you spend this mana)", from, from+3) != nil && !p.among(from, to, "add") {
		u.Aspects = u.Aspects&^ab.ManaAspect | ab.AbilityAspect // a rider changes what the mana pays for, not the mana (106.6)
	}
	if !p.entering && !p.setting.spell && p.find("choose a (number | color | <family>)", from, to) != nil {
		u.Aspects |= characteristics | ab.ManaAspect // a linked ability may go by the last choice (607.2d)
	}
	if p.entering {
		u.Aspects |= ab.EnteringAspect
	}
	return u
}

func (p *parser) aspects(from, to int) (aspects ab.Aspects) {
	for i := from; i < to; i++ {
		word, after := p.wordAt(i), p.wordAt(i+1)
		stem := strings.TrimSuffix(word, "s")
		switch {
		case word == quotation: // what it grants could do anything that its own words say
			inner := p.compiler.newParser(p.source[p.tokens[i].start+1:p.tokens[i].end-1], setting{})
			aspects |= ab.AbilityAspect | inner.aspects(0, len(inner.tokens))
		case isListed(wideWords, stem), isListed(wideWords, word), word == "end" && after == "the":
			aspects |= ab.EveryAspect &^ ab.ManaAspect
		case stem == "control" && (after == "of" || p.wordAt(i-2) == "under" || i == from+1):
			aspects |= ab.ControlAspect
		case word == "mana" && !isListed("value values cost costs", after):
			aspects |= ab.ManaAspect
		case strings.HasPrefix(word, "{e}"), strings.HasPrefix(word, "{tk}"):
			aspects |= ab.CounterAspect
		case stem == "phase" && isListed("in out", after): // 702.26b
			aspects |= ab.StatusAspect | ab.ZoneAspect
		case isListed("is are", word) && (isListed("x y that there", p.wordAt(i-1)) || isListed("put dealt equal", after)):
		default:
			for _, hint := range hints {
				if isListed(hint.words, stem) || isListed(hint.words, word) {
					aspects |= hint.aspects
				}
			}
		}
	}
	// A word of combat may only describe what is affected, unless a verb says that combat is the matter.
	if aspects == 0 || aspects&^(ab.CombatAspect|ab.GameAspect) == 0 &&
		!p.among(from, to, "can", "can't", "able", "assign", "reselect", "skip", "skips") {
		return ab.EveryAspect
	}
	return aspects
}

// certainSubject finds the objects of which a lone sentence says what they are or have, and its verb.
func (p *parser) certainSubject(from, to int) (subject ab.Selector, verb int) {
	defer func(pos int, saved context) { p.pos, p.context = pos, saved }(p.pos, p.context)
	p.pos, p.static, p.latest, p.fuel = from, true, nil, max(p.fuel, maxFuel/10)
	if p.among(from, to-1, ".", bullet, quotation) {
		return nil, 0
	}
	if isListed("as if during until", p.word()) && !p.among(from, to, "would") {
		p.pos = p.index(from, to, ",") + 1
	}
	if p.word() == "they" { // what it stands for is not known here
		return nil, 0
	}
	m := p.accept(
		"<objects> (gets? | has | have | gains? | loses? | is | are | isn't | becomes? | can't | can | enters? | doesn't | don't | 's " +
			"power|toughness)",
	)
	if m == nil ||
		p.among(
			m.to,
			to,
			"then",
			"create",
			"draw",
			"put",
			"sacrifice",
			"destroy",
			"exile",
			"return",
			"deal",
			"deals",
			"fights",
			"life",
			"same",
			"prevented",
		) {
		return nil, 0
	}
	for i := m.to; i < to; i++ { // a second subject may have a verb of its own
		if isListed("get gets has have gain gains lose loses is are becomes become can't", p.wordAt(i)) &&
			!isListed("and , x y that it there", p.wordAt(i-1)) && !p.among(m.to, i, "long", "if", "where", "unless") {
			return nil, 0
		}
	}
	return m.sel(0), m.last.to
}

// unreadCost is a part of a cost that the grammar does not know.
func (p *parser) unreadCost(from, to int) ab.Unread {
	return ab.Unread{Text: p.span(from, to), Aspects: p.aspects(from, to)&^ab.ManaAspect | ab.ActivationAspect}
}

// eventHints pair words with the events that an unread trigger condition which holds them may be waiting for.
var eventHints = [...]struct {
	words string
	kinds []ab.EventKind
}{
	{"enter die leave put exiled exile returned discard draw mill milled sacrifice sacrificed create " +
		"destroyed cycle", []ab.EventKind{ab.ZoneChange}},
	{"cast copy expend", []ab.EventKind{ab.SpellCast}},
	{"play", []ab.EventKind{ab.LandPlayed, ab.SpellCast}},
	{"activate activated cycle crew crewed", []ab.EventKind{ab.AbilityActivated}},
	{"target crime", []ab.EventKind{ab.BecomesTarget}},
	{"tap tapped", []ab.EventKind{ab.BecomesTapped}},
	{"untap untapped", []ab.EventKind{ab.BecomesUntapped}},
	{"counter proliferate", []ab.EventKind{ab.CountersPut, ab.CountersRemoved}},
	{"turned", []ab.EventKind{ab.TurnedFaceUp}},
	{"transform", []ab.EventKind{ab.Transforms}},
	{"attached unattached", []ab.EventKind{ab.BecomesAttached}},
	{"damage fight", []ab.EventKind{ab.DamageDealt}},
	{"attack attacked attacking", []ab.EventKind{ab.CreatureAttacks}},
	{"block blocked", []ab.EventKind{ab.CreatureBlocks}},
	{"beginning", []ab.EventKind{ab.StepBegins}},
	{"life", []ab.EventKind{ab.LifeGained, ab.LifeLost}},
	{"phase", []ab.EventKind{ab.PhasesIn, ab.PhasesOut}},
	{"search searche explore connive scry surveil roll flip vote discover investigate", []ab.EventKind{ab.Acted}},
}

func (p *parser) unreadEvent(from, to int) ab.Event {
	e := ab.Event{Kind: ab.UnreadEvent, Text: p.span(from, to)}
	for _, hint := range eventHints {
		for i := from; i < to; i++ {
			if isListed(hint.words, strings.TrimSuffix(p.wordAt(i), "s")) {
				e.Maybe = append(e.Maybe, hint.kinds...)
				break
			}
		}
	}
	if p.find("(for mana | adds? | for <symbols>)", from, to) != nil {
		e.Maybe = append(e.Maybe, ab.TappedForMana, ab.AddsMana)
	}
	if e.Maybe == nil {
		e.Maybe = []ab.EventKind{ab.ZoneChange, ab.AbilityActivated, ab.Acted, ab.GainsStatus, ab.StateReached}
	}
	return e
}

// unreadAbility is text that is too long to read at all.
func unreadAbility(text string, s setting) *ab.Ability {
	unread := ab.Unread{Text: text, Aspects: ab.EveryAspect}
	if s.spell {
		return &ab.Ability{Text: text, Card: s.name, Spell: &ab.Body{Do: unread}}
	}
	return &ab.Ability{Text: text, Card: s.name, Statics: []ab.Static{{Text: text, Zones: card.EveryZone, Effect: unread}}}
}
