package oracle

// A reading calls next with the meaning of each way to read the tokens at the parser's position,
// likeliest first, until next accepts one. If none is accepted it leaves the parser as it was.
type reading func(p *parser, next func(meaning) bool) bool

// A part is a part of speech.
type part struct {
	read           reading
	hangsOnContext bool
	index          int
}

// byWords is a part of which the words alone say whether it can be read, and to where, except as it adds to [parser.refusals].
func byWords(read reading) part { return part{read: read} }

// byContext is a part that may be read in one context and not in another.
func byContext(read reading) part { return part{read: read, hangsOnContext: true} }

// parts are the parts of speech, by the names that patterns use. They are set in init because they refer to one another.
var parts = map[string]*part{}

func init() {
	for _, group := range []map[string]part{
		nounParts(), staticParts(), manaParts(), instructionParts(), frameParts(), castingParts(), combatParts(),
	} {
		for name, part := range group {
			part.index = len(parts)
			parts[name] = &part
		}
	}
	if len(parts) > maxParts {
		panic("oracle: there are more parts of speech than maxParts")
	}
}

const maxParts = 448

// A partSet has a bit for each part, by its index.
type partSet [maxParts / 64]uint64

func (s *partSet) add(p *part) { s[p.index/64] |= 1 << (p.index % 64) }

func (s *partSet) has(p *part) bool { return s[p.index/64]&(1<<(p.index%64)) != 0 }
