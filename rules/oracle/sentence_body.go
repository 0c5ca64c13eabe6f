package oracle

import (
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// body reads the instructions up to end, with targets of their own.
func (p *parser) body(end int) ab.Body {
	outer := p.targets
	p.targets, p.previous, p.lasting = nil, nil, ab.Duration{}
	do := p.instructions(end)
	b := ab.Body{Targets: p.targets, Do: do}
	p.targets = outer
	return b
}

// A passage is one or more sentences and what they do.
type passage struct {
	action   ab.Action
	from     int
	sentence int
	targets  int  // how many were named before it
	grown    bool // later sentences have come inside it
}

// instructions reads sentence after sentence up to end; one that it cannot read is Unread.
func (p *parser) instructions(end int) ab.Action { return p.instructionsAfter(nil, end) }

// instructionsAfter is what was read before, and then the instructions up to end.
func (p *parser) instructionsAfter(read []passage, end int) ab.Action {
	var costed []costedTarget
	for p.pos < end {
		if p.limits != nil && p.limits() {
			continue
		}
		p.sentence++
		p.leansOn, p.earlier = 0, read
		now := passage{from: p.pos, sentence: p.sentence, targets: len(p.targets)}
		defines := p.openDefinitions()
		saved := p.context
		m := p.accept("<sentence> <stop>")
		switch {
		case m == nil || p.pos > end || outrunsWatch(read, first[step](m)) || p.ahead != nil || defines && len(p.x) > 0 && p.x[0] == nil:
			p.pos, p.context = now.from, saved
			read = p.skipSentence(read, end)
		case first[step](m).replacesAll:
			read = []passage{{action: first[step](m).action, from: read[0].from, sentence: p.sentence, targets: read[0].targets}}
		case first[step](m).replaces:
			old := &read[len(read)-1-first[step](m).back]
			old.action = first[step](m).action
			costed = append(costed, p.costedTargets(old.action, p.targets[old.targets:now.targets], p.targets[now.targets:])...)
		default:
			now.action = first[step](m).action
			costed = append(costed, p.costedTargets(now.action, nil, p.targets[now.targets:])...)
			read = p.appendPassage(read, now)
		}
		p.previous = lastOf(read).action
	}
	for _, c := range costed {
		c.limit()
	}
	do := ab.Action(ab.Sequence{})
	for _, one := range read {
		do = sequence(do, one.action)
		if does[ab.Again](one.action) && !isA[ab.Process](one.action) {
			do = ab.Process{Do: do}
		}
	}
	return do
}

// openDefinitions makes room for the variables that the next sentence defines, and reports whether there are any.
func (p *parser) openDefinitions() bool {
	end := p.index(p.pos, p.sentenceEnd(), bullet)
	stated := p.wordAt(end) == "x" && p.wordAt(end+1) == "is" && !p.among(0, p.pos, "{x}", "{x}{x}") && p.among(p.pos, end, "x")
	if p.find("where x is", p.pos, end) == nil && !stated {
		return false
	}
	p.x = make(ab.Sum, 1)
	if p.find("y is", p.pos, end) != nil {
		p.y = make(ab.Sum, 1)
	}
	return true
}

// abandonDefinitions leaves to the judge the variables that an unread sentence defines, which its targets may use.
func (p *parser) abandonDefinitions() {
	for _, slot := range [...]ab.Sum{p.x, p.y} {
		if len(slot) > 0 && slot[0] == nil {
			slot[0] = ab.AskedNumber{Text: "the number that the text defines"}
		}
	}
}

// stop is the end of a sentence, or the place just after one that a part has read to its end.
func stop(p *parser, next func(meaning) bool) bool {
	if p.word() == "." {
		return p.take(1, nil, next)
	}
	return p.pos == len(p.tokens) && next(nil) || p.wordAt(p.pos-1) == "." && next(nil)
}

// lineEnd is the position just after the line that the token at i is on.
func (p *parser) lineEnd(i int) int {
	length := strings.IndexByte(p.source[p.tokens[i].start:], '\n')
	if length < 0 {
		return len(p.tokens)
	}
	limit := p.tokens[i].start + length
	for i < len(p.tokens) && p.tokens[i].start <= limit {
		i++
	}
	return i
}

// committed is the part for text that read takes in one way only, as it does a whole body.
func committed(read func(p *parser) meaning) reading {
	return func(p *parser, next func(meaning) bool) bool {
		pos, saved := p.pos, p.context
		if p.pos < len(p.tokens) {
			if value := read(p); value != nil && next(value) {
				return true
			}
		}
		p.pos, p.context = pos, saved
		return false
	}
}

// reflexive reads the rest of the line as a reflexive triggered ability (603.12).
func reflexive(p *parser) meaning {
	end := p.abilityEnd()
	if other := p.find("when you win|lose the flip ,", p.pos, end); other != nil { // it stands beside this one
		end = other.from
	}
	return ab.Reflexive{Body: p.body(end)}
}

// abilityEnd is the end of the line, and of the modes that follow it.
func (p *parser) abilityEnd() int {
	end := p.lineEnd(p.pos)
	for end < len(p.tokens) && !p.inMode && (p.wordAt(end) == bullet || p.among(end, end+4, "|")) {
		end = p.lineEnd(end)
	}
	return end
}

// tableRow reads a row of a results table, such as "1—9 | Draw a card" (706.3a).
func tableRow(p *parser) meaning {
	low, open := strings.CutSuffix(p.word(), "+")
	from, ok := readNumber(low)
	to, bar := from, p.pos+1
	if p.wordAt(bar) == "—" {
		to, _ = readNumber(p.wordAt(bar + 1))
		bar += 2
	} else if left, right, ranged := strings.Cut(low, "-"); ranged {
		from, _ = readNumber(left)
		to, ok = readNumber(right)
	}
	if !ok || p.wordAt(bar) != "|" || p.chosen != ab.ChooseNumber {
		return nil
	}
	rolled := atLeast(ab.ChosenNumber{}, from)
	if !open {
		rolled = allOf(rolled, comparison{ab.AtMost, ab.Number(to)}.of(ab.ChosenNumber{}))
	}
	before, end := p.context, p.lineEnd(bar)
	p.pos, p.previous = bar+1, nil
	then := p.instructions(end)
	before.targets, before.created = p.targets, p.created
	p.context = before
	return ab.If{Condition: rolled, Then: then}
}

// skipSentence adds the next sentence to read as Unread, along with what it may change the meaning of.
func (p *parser) skipSentence(read []passage, end int) []passage {
	from, to := p.pos, min(p.sentenceEnd(), end)
	if p.among(from, to, bullet, "—") || p.wordAt(to) == bullet || p.wordAt(from) == "when" ||
		p.among(from, to, "choose", "roll") && !p.setting.spell {
		to = end
	}
	p.abandonDefinitions()
	p.skipTargets(from, to)
	definesX := p.find("x is|can't", from, to) != nil
	if definesX {
		p.x, p.y = ab.Sum{}, ab.Sum{}
	}
	// One that replaces or goes on with the sentences before takes them with it.
	for back := 0; len(read) > 0; back++ {
		replaces := back == 0 && p.among(p.pos, to, "instead", "still", "rather") || isA[ab.Unread](lastOf(read).action)
		if !replaces && !p.among(p.pos, to, "repeat") && !(definesX && p.wordAt(p.pos) == "x") {
			break
		}
		from, read = lastOf(read).from, read[:len(read)-1]
	}
	unread := p.unread(from, to)
	p.pos, p.chosen, p.pile, p.rest, p.piles = to, 0, nil, nil, nil
	p.latest = &mention{opaque: true, older: p.latest}
	return append(slices.Clip(read), passage{action: unread, from: from, sentence: p.sentence, targets: len(p.targets)})
}

// skipTargets notes the targets of unread words, so that the others keep their places.
func (p *parser) skipTargets(from, to int) {
	defer func(pos int) { p.pos = pos }(p.pos)
	for p.pos = from; p.pos < to && p.among(p.pos, p.index(p.pos, to, bullet), "target", "targets"); {
		if isListed("the that new single a it", p.word()) && isListed("target targets", p.wordAt(p.pos+1)) {
			p.pos += 2
		} else if m := p.accept("<ability-target>"); m != nil {
			continue
		} else if p.word() == "target" && p.peek("<recipient>") == nil {
			anything := ab.Union{ab.All{Zones: card.EveryZone}, everyone}
			p.targets = with(p.targets, &ab.Target{Text: "target", From: anything, Count: one, UpTo: true})
			p.pos++
		} else if !p.among(p.pos, p.pos+6, "target", "targets") ||
			p.accept(p.longest("<wide-target>", "<target>", "<player-target>")) == nil {
			p.pos++
		}
	}
	p.ahead = nil
}

// afterUnread reports whether the sentence before was unread.
func (p *parser) afterUnread() bool { return isA[ab.Unread](p.previous) }

// restOfLine reads the sentences up to the end of the line.
func restOfLine(p *parser) meaning { return p.instructions(p.lineEnd(p.pos)) }
