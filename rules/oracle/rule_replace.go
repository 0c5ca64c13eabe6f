package oracle

import (
	"cmp"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// scales say how a replacement changes an amount.
var scales = table[ab.Scale]{
	{"(twice | double) (that many|much | that | as much)", means(ab.Scale{Times: 2})},
	{"(triple | three times) (that many|much | that | as much)", means(ab.Scale{Times: 3})},
	{"half that [many]", means(ab.Scale{Halve: true})},
	{"that many|much [life|damage | <counter-kind> counters] plus|minus <number>", func(m *match) ab.Scale {
		if m.has("minus") {
			return ab.Scale{Plus: -m.integer()}
		}
		return ab.Scale{Plus: m.integer()}
	}},
}

// rider reads, as instructions, what a replacement effect does. A static ability has no targets.
func rider(p *parser, next func(meaning) bool) bool {
	outer := p.context
	p.static, p.counted, p.lasting, p.previous = false, true, ab.Duration{}, nil
	if parts["clauses"].read(p, func(action meaning) bool {
		inner := p.context
		p.static, p.counted, p.lasting, p.previous = outer.static, outer.counted, outer.lasting, outer.previous
		p.ridden = action.(ab.Action)
		if (len(p.targets) == len(outer.targets) || !outer.static) && next(action) {
			return true
		}
		p.context = inner
		return false
	}) {
		return true
	}
	p.context = outer
	return false
}

// riderGoingOn reads the rest of a static ability as more of what its replacement effect does.
func riderGoingOn(p *parser) meaning {
	if !p.static || p.ridden == nil {
		return nil
	}
	outer := p.context
	p.static, p.previous = false, p.ridden
	all := p.instructionsAfter([]passage{{action: p.ridden, sentence: p.sentence}}, len(p.tokens))
	targeted := len(p.targets) > len(outer.targets)
	p.context = outer
	if does[ab.Unread](all) || targeted {
		return nil
	}
	p.pos-- // the period ends the declaration
	return all
}

// whenReplaced reads a reflexive trigger that follows a static replacement effect.
func whenReplaced(p *parser) meaning {
	if !p.static {
		return nil
	}
	opening := p.accept("when (you do | (damage is prevented | one or more counters are removed from ~) this way) ,")
	if opening == nil {
		return nil
	}
	outer := p.context
	p.static = false
	if opening.has("way") {
		p.counted = true
	}
	trigger := ab.Reflexive{Body: p.body(len(p.tokens))}
	p.context = outer
	p.pos-- // the period ends the declaration
	return trigger
}

// wouldMove are what would change zones, which later words may call "it".
var wouldMove = table[ab.Selector]{
	{"<any>", func(m *match) ab.Selector {
		if m.static {
			m.mention(that, m.anySorts|sortCard, false)
		}
		return m.sel(0)
	}},
}

// A departure is a zone change that an effect replaces. A zero from or to means any zone.
type departure struct {
	which    ab.Selector
	from, to card.Zones
}

var departures = table[departure]{
	{"<would-move> would leave the battlefield", func(m *match) departure { return departure{m.sel(0), card.Battlefield, 0} }},
	{"<would-move> (would die | [not on the battlefield] would be put into (a | <someone's>) graveyard [from anywhere | from the " +
		"battlefield])", func(m *match) departure {
		d := departure{which: m.sel(0), to: card.Graveyard}
		if m.has("not") {
			d.from = card.EveryZone &^ card.Battlefield
		} else if m.has("die", "battlefield") {
			d.from = card.Battlefield
		}
		if m.sel(1) != nil {
			d.which = among(d.which, ab.OwnedBy{Players: m.sel(1)})
		}
		return d
	}},
}

// otherDestinations say where something goes instead.
var otherDestinations = table[ab.ZoneReplacement]{
	{"exile (it | that card|creature|permanent | ~) [with <counters> on it]", func(m *match) ab.ZoneReplacement {
		r := ab.ZoneReplacement{Instead: card.Exile}
		for _, batch := range first[[]ab.CounterBatch](m) {
			r.Then = sequence(r.Then, ab.PutCounters{On: that, Counters: batch})
		}
		return r
	}},
	{"return (it | that card|creature) to its owner 's hand", means(ab.ZoneReplacement{Instead: card.Hand})},
	{"[reveal ~ and] shuffle it into its owner 's library", means(ab.ZoneReplacement{Instead: card.Library})},
	{"(put (it | that card) | that card is revealed and put) on (top | the bottom) of (your | (its owner | that " +
		"player) 's) library", func(m *match) ab.ZoneReplacement {
		return ab.ZoneReplacement{Instead: card.Library, Bottom: m.has("bottom")}
	}},
}

// wouldDraw would draw a card or gain life; later words may call them "that player".
var wouldDraw = table[ab.Selector]{
	{"<someone>", func(m *match) ab.Selector {
		if !single(m.sel(0)) {
			m.onePlayer(ab.ThatPlayer{})
		}
		return m.sel(0)
	}},
}

// replacements put one event in the place of another (614.1a).
var replacements = table[statement]{
	{"if <would> <departure> [or <departure>] [<duration>] , [you may] [instead] <other-destination> [instead] [of putting it anywhere " +
		"else] [and <rider>] [instead] [. <when-replaced>]", func(m *match) statement {
		s, r := statement{duration: first[ab.Duration](m)}, first[ab.ZoneReplacement](m)
		r.Then, r.Optional = sequence(r.Then, sequence(every[ab.Action](m)...)), m.has("may")
		for _, d := range every[departure](m) {
			m.require(m.has("instead") && (m.static || r.Then == nil && (d.to == 0 || got[ab.Duration](m))))
			m.require(s.effects == nil || r.From != 0 && d.from != 0 && r.From&d.from == 0) // it applies once to a move (614.5)
			r.Which, r.From, r.To = d.which, d.from, d.to
			s.effects = append(s.effects, r)
		}
		return s
	}},
	{"if <would> <would-move> would be destroyed , (regenerate it | instead <rider> | <rider> instead)", func(m *match) statement {
		m.require(m.static)
		return stating(ab.DestructionReplacement{Which: m.sel(0), Do: cmp.Or(m.action(0), ab.Action(ab.Regenerate{What: that}))})
	}},
	{"if <would> <would-move> would untap during (your | its controller 's) untap step , <rider> instead [. if you " +
		"do , <rider>]", func(m *match) statement {
		m.require(m.static && (!m.has("your") || m.sel(0) == self || m.says("control")))
		do := m.action(0)
		if m.action(1) != nil {
			do = sequence(do, ab.If{Condition: ab.Did{}, Then: m.action(1)})
		}
		return stating(ab.UntapReplacement{Which: m.sel(0), Do: do})
	}},
	{"(if | the next time) <would> <would-draw> would draw a card [except the first one (you | they) draw in each of your|their draw " +
		"steps] [<duration>] [while <condition>] , [you may] [instead] (<rider> | [that player] skips? that draw [and <rider>]) " +
		"[instead] [. <rider-going-on>]", func(m *match) statement {
		r := ab.DrawReplacement{
			Players:  m.sel(0),
			Do:       sequence(ab.Sequence{}, cmp.Or(m.action(1), m.action(0))),
			Optional: m.has("may"),
			Once:     m.has("next"),
		}
		m.require(m.has("instead") && !isA[ab.May](r.Do) && (!m.static || !r.Once) && (!r.Optional || r.Players == you))
		m.require(m.find("(reveals? | exiles?) (it | that card)", m.index(m.from, m.to, ","), m.index(m.from, m.to, ".")) == nil)
		r.NotFirst = m.has("except")
		return statement{effects: []ab.Effect{r}, duration: first[ab.Duration](m), condition: m.cond(0)}
	}},
	{"if you would create (a | an | one or more) <nouns> , instead create one of each", func(m *match) statement {
		var r ab.TokenReplacement
		for kind := range ab.Nodes[ab.IsSubtype](m.kind().filter()) {
			c, ok := m.compiler.Token(kind.Subtype.String() + " token")
			m.require(ok)
			r.Instead = append(r.Instead, c.Token)
		}
		return stating(m.tokenReplacement(r))
	}},
	{"if (you would create (a | an | one or more) <nouns> | one or more <nouns> would be created under your control) , [instead] " +
		"[create] (a | an | that many) <token> [are created] [instead]", func(m *match) statement {
		m.require(m.has("many") == m.has("more") && first[ab.CreateToken](m).Arrival.Status == 0)
		return stating(m.tokenReplacement(ab.TokenReplacement{Instead: []*ab.Token{first[ab.CreateToken](m).Token}}))
	}},
	{"if one or more [<counter-kind>] counters would be put on <victim> , <scale> [<counter-kind> counters | of [each of] those [kinds " +
		"of] counters] are put on (it | that <same>) instead", func(m *match) statement {
		m.require(isListed("it that", m.wordAt(m.index(m.from, m.to, "are")+3)))
		return stating(ab.CounterReplacement{On: m.sel(0), Kind: first[card.Counter](m), Scale: first[ab.Scale](m)})
	}},
	{"if <would> (an effect | <someone>) would put one or more [<counter-kind>] counters on <victim> [or on yourself] , [it|they] puts? " +
		"<scale> (of [each of] those [kinds of] counters | <counter-kind> counters) on (it | that <same>) instead [, " +
		"rounded down]", func(m *match) statement {
		r := ab.CounterReplacement{
			On:         lastOf(every[ab.Selector](m)),
			Kind:       first[card.Counter](m),
			EffectOnly: m.has("effect"),
			Scale:      first[ab.Scale](m),
		}
		if m.has("yourself") {
			r.On = union(r.On, you)
		}
		if !r.EffectOnly {
			r.By = m.sel(0)
		}
		return stating(r)
	}},
	{"if (an effect would create one or more <nouns> | one or more <nouns> would be created) [under your control] , [it creates] <scale> " +
		"of those tokens [are created] instead", func(m *match) statement {
		return stating(m.tokenReplacement(ab.TokenReplacement{Scale: first[ab.Scale](m)}))
	}},
	{"if (you would create one or more <nouns> | one or more <nouns> would be created under your control) , [instead] [create] those " +
		"tokens plus (a | an | that many) [additional] <token> [are created] [instead]", func(m *match) statement {
		return stating(m.tokenReplacement(ab.TokenReplacement{Plus: []*ab.Token{first[ab.CreateToken](m).Token}, PerEach: m.has("many")}))
	}},
	{"if you would get one or more counters , you get <scale> of each of those kinds of counters instead", func(m *match) statement {
		return stating(ab.CounterReplacement{On: you, Scale: first[ab.Scale](m)})
	}},
	{"if you would get one or more {e} , you get <scale> {e} instead", func(m *match) statement {
		return stating(ab.CounterReplacement{On: you, Kind: card.Energy, Scale: first[ab.Scale](m)})
	}},
	{"if <would> <someone> would gain life [while <condition>] , (you | they | that player) gains? <scale> " +
		"[life] instead", func(m *match) statement {
		return statement{effects: []ab.Effect{ab.LifeReplacement{Players: m.sel(0), Scale: first[ab.Scale](m)}}, condition: m.cond(0)}
	}},
	{"if <would> <would-draw> would gain life , <rider> instead", func(m *match) statement {
		m.require(!m.among(m.index(m.from, m.to, ","), m.to, "gain", "gains"))
		return stating(ab.LifeReplacement{Players: m.sel(0), Instead: m.action(0)})
	}},
	{"if <would> <someone> would gain life , that player gains no life instead", func(m *match) statement {
		return stating(ab.LifeReplacement{Players: m.sel(0), Instead: ab.Sequence{}})
	}},
	{"<player> can't gain life", func(m *match) statement { return stating(ab.LifeReplacement{Players: m.sel(0), Prevent: true}) }},
	{"if <would> <someone> would mill one or more cards , they mill (<scale> cards | that many cards plus " +
		"<number>) instead", func(m *match) statement {
		return stating(
			ab.ActionReplacement{Players: m.sel(0), Keyword: ab.Mill, Scale: cmp.Or(first[ab.Scale](m), ab.Scale{Plus: m.integer()})},
		)
	}},
	{"if you would scry a number of cards , scry that many cards plus <number> instead", func(m *match) statement {
		return stating(ab.ActionReplacement{Players: you, Keyword: ab.Scrying, Scale: ab.Scale{Plus: m.integer()}})
	}},
	{"if you would proliferate , proliferate " +
		"twice instead", means(stating(ab.ActionReplacement{Players: you, Keyword: ab.Proliferating, Scale: ab.Scale{Times: 2}}))},
	{"if <would> <someone> would lose life [<circumstance>] , they lose <scale> life instead", func(m *match) statement {
		return statement{effects: []ab.Effect{ab.LifeLossReplacement{Players: m.sel(0), Scale: first[ab.Scale](m)}}, condition: m.cond(0)}
	}},
	{"if a spell or ability an opponent controls causes you to discard ~ , put it onto the battlefield instead of putting it into " +
		"your graveyard", func(m *match) statement {
		return stating(ab.ZoneReplacement{Which: self, Cause: ab.Discarding, By: opponents, To: card.Graveyard, Instead: card.Battlefield})
	}},
	{"(if | the first time) you would create one or more tokens [each turn] , you may instead create that many " +
		"<token-options>", func(m *match) statement {
		r := first[ab.TokenReplacement](m)
		r.For, r.Optional = you, true
		s := stating(r)
		if m.require(m.has("first") == m.has("each")); m.has("first") {
			s.condition = noneYet("tokens you created this turn", ab.Event{Kind: ab.ZoneChange, Cause: ab.Creating, Player: you})
		}
		return s
	}},
	{"the first time you would draw a card each turn , instead <rider> [. <rider-going-on>]", func(m *match) statement {
		s := stating(ab.DrawReplacement{Players: you, Do: cmp.Or(m.action(1), m.action(0))})
		s.condition = noneYet("cards you drew this turn", ab.Event{Kind: ab.ZoneChange, Cause: ab.Drawing, Player: you})
		return s
	}},
	{"if a spell or ability an opponent controls causes you to discard a card , you may reveal that card and <other-destination> instead " +
		"of putting it anywhere else", func(m *match) statement {
		r := first[ab.ZoneReplacement](m)
		r.Which, r.Cause, r.By, r.Optional = ab.All{Zones: card.Hand, Filter: yours}, ab.Discarding, opponents, true
		return stating(r)
	}},
}

func (m *match) tokenReplacement(r ab.TokenReplacement) ab.Effect {
	m.require(m.kind().sorts&sortToken != 0 && m.has("instead"))
	r.For = everyone
	if m.has("you", "your") {
		r.For = you
	}
	if f := m.kind().filter(); !isA[ab.IsToken](f) {
		r.Filter = f
	}
	return r
}

// ahead is a cue that spares the parser a phrase unless one of these words is still to come in the sentence.
func ahead(words ...string) reading {
	return func(p *parser, next func(meaning) bool) bool {
		return p.among(p.pos, p.sentenceEnd(), words...) && next(nil)
	}
}

// sameOnes follow "that" where it can only mean a party to the event that is replaced.
var sameOnes = table[wording]{
	{"(source | spell | creature | permanent | planeswalker | player | opponent) [or <same>]", means[wording]("")},
}

// noneYet holds until such an event has happened this turn.
func noneYet(text string, e ab.Event) ab.Condition {
	return ab.Compare{Left: ab.Tally{Text: text, Event: e}, Right: zero}
}

// tokenOptions are what may be created in place of other tokens.
var tokenOptions = table[ab.TokenReplacement]{
	{"<token> [or that many <token>]", func(m *match) ab.TokenReplacement {
		var r ab.TokenReplacement
		for _, c := range every[ab.CreateToken](m) {
			r.Instead = append(r.Instead, c.Token)
		}
		return r
	}},
	{"tokens that are copies of <definite>", func(m *match) ab.TokenReplacement {
		return ab.TokenReplacement{CopyOf: m.sel(0)}
	}},
}
