package oracle

import (
	"slices"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// Bounds on the work that typed-in text can cause. Text past them is unread.
const (
	maxText      = 8000    // bytes of one text
	maxFuel      = 100_000 // pattern steps for one paragraph
	maxDepth     = 1500    // pattern steps under way at once
	maxQuotation = 4       // abilities within abilities
)

// A parser reads one paragraph.
type parser struct {
	compiler *Compiler
	setting  setting
	source   string
	tokens   []token
	outlooks []outlook
	name     []token // of the object that the text is on
	pos      int
	fuel     int
	depth    int
	refusals int         // how often a reading has been passed over for more than its words; see [byWords]
	limits   func() bool // reads a sentence that limits the ability, such as "Activate only as a sorcery"
	context
}

// A context is what the text so far has settled. It is restored when the parser backs up.
type context struct {
	latest  *mention
	targets []*ab.Target
	x, y    ab.Sum   // a slot that "where X is" fills; nil if the text does not define it
	ahead   ab.Union // a slot for the target that "each other" looks forward to

	static        bool // reading a static ability, not instructions
	entering      bool // reading how a permanent enters
	inMode        bool
	choosing      bool        // a choice that a noun phrase calls for is made first
	listing       bool        // reading a line of keywords
	preventing    bool        // reading what follows the prevention of damage
	looping       bool        // inside a ForEach
	quoting       origin      // how quoted abilities come to be had
	subject       ab.Selector // of the verb being read
	beforeSubject *mention
	inRound       *mention // the latest one within the latest loop
	subjectAt     int
	actor         ab.Selector // the player who follows the instruction; nil means You
	addressee     ab.Selector // whom the definition of a keyword action calls "you"; nil means You
	inflects      bool        // the actor's verbs end in -s
	lasting       ab.Duration // given at the start of the sentence
	event         ab.EventKind
	anySorts      sorts // of the latest subject of an event

	sentence  int            // how many instructions came before
	trailing  int            // where the latest trailing condition ends
	standing  ab.Condition   // of the static sentence before
	leansOn   int            // the latest sentence that a pronoun of this one reached into, or 0
	previous  ab.Action      // the sentence before
	ridden    ab.Action      // what a replacement effect does, as far as that is read
	earlier   []passage      // all the sentences before
	created   ab.CreateToken // "those tokens", as a description
	copied    bool           // a spell has been copied
	pile      ab.Selector    // the cards looked at, revealed or dug through
	rest      ab.Selector    // those of them that have not moved on
	piles     ab.Selector    // what was separated into piles
	sides     ab.TakeSides   // "friend or foe"
	number    ab.Amount      // "that number"
	gap       ab.Amount      // "the difference" between the sides of the latest comparison
	total     bool           // "that much" means number
	counted   bool           // an event or instruction has given "that many" a value
	chosen    ab.ChoiceKind
	palette   ab.Palette     // "that type"
	spendable card.ManaTypes // what "other mana" is other than
}

func (c *Compiler) newParser(source string, s setting) *parser {
	return c.parserOf(source, lex(source), s)
}

func (c *Compiler) parserOf(source string, tokens []token, s setting) *parser {
	return &parser{
		compiler: c, setting: s, source: source, tokens: tokens, outlooks: outlooksOf(tokens), name: appendTokens(nil, s.name, 0),
		fuel: maxFuel, context: context{quoting: granted},
	}
}

// word is the next token's word, or "" at the end.
func (p *parser) word() string { return p.wordAt(p.pos) }

func (p *parser) wordAt(i int) string {
	if i < 0 || i >= len(p.tokens) {
		return ""
	}
	return p.tokens[i].word
}

// span is the source of the tokens from from up to to.
func (p *parser) span(from, to int) string {
	to = min(to, len(p.tokens))
	if from >= to {
		return ""
	}
	return p.source[p.tokens[from].start:p.tokens[to-1].end]
}

// index is the position of the first of these words from from up to to, or to if there is none.
func (p *parser) index(from, to int, words ...string) int {
	for from < to && !slices.Contains(words, p.wordAt(from)) {
		from++
	}
	return min(from, to)
}

func (p *parser) among(from, to int, words ...string) bool { return p.index(from, to, words...) < to }

// sentenceEnd is the position just after the sentence that the parser is in.
func (p *parser) sentenceEnd() int { return min(p.index(p.pos, len(p.tokens), ".")+1, len(p.tokens)) }

// take offers value as the meaning of the next n tokens.
func (p *parser) take(n int, value meaning, next func(meaning) bool) bool {
	p.pos += n
	if next(value) {
		return true
	}
	p.pos -= n
	return false
}

// oneWord is the part that is a single token which read knows.
func oneWord[T any](read func(word string) (T, bool)) reading {
	return func(p *parser, next func(meaning) bool) bool {
		value, ok := read(p.word())
		return ok && p.take(1, value, next)
	}
}

// listed is the part that is one of the words of a map.
func listed[T any](words map[string]T) reading {
	return oneWord(func(word string) (T, bool) {
		value, ok := words[word]
		return value, ok
	})
}

// cue is a part of no words that tests or changes the context for what follows it.
func cue(apply func(p *parser) bool) part {
	return byWords(func(p *parser, next func(meaning) bool) bool {
		saved := p.context
		if !apply(p) {
			p.refusals++
		} else if next(nil) {
			return true
		}
		p.context = saved
		return false
	})
}

// words is the words of the next n tokens.
func (p *parser) words(n int) string {
	words := p.word()
	for i := 1; i < n; i++ {
		words += " " + p.wordAt(p.pos+i)
	}
	return words
}
