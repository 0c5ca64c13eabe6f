package oracle

import (
	"slices"
	"sync"

	"moonglass/rules/pace"
)

// A meaning is what a part stands for: a node of the tree, or a piece of one. Phrases fetch theirs by type.
type meaning interface{}

// A phrase is one wording, as a pattern (see the package comment), and what it means.
// Build may refuse by returning nil or through [match.require].
type phrase[T any] struct {
	pattern string
	build   func(m *match) T
}

// A table is the phrases of one part of speech, tried in order.
type table[T any] []phrase[T]

// means builds the same value whatever matched.
func means[T any](value T) func(*match) T { return func(*match) T { return value } }

// first builds the first meaning of its type that the pattern's parts gave.
func first[T any](m *match) T { return nth[T](m, 0) }

// oneOf is the part whose phrases are those of the tables. Their patterns are compiled on first use.
func oneOf[T any](tables ...table[T]) part {
	return byWords(firstMatching(sync.OnceValues(func() (*program, []builder) {
		var patterns []string
		var builders []builder
		for _, ph := range slices.Concat(tables...) {
			patterns, builders = append(patterns, ph.pattern), append(builders, func(m *match) meaning { return ph.build(m) })
		}
		return compileProgram(patterns...), builders
	})))
}

type builder func(*match) meaning

// firstMatching tries each pattern of a program in turn, with the builder at its index.
func firstMatching(compiled func() (*program, []builder)) reading {
	return func(p *parser, next func(meaning) bool) bool {
		g, builders := compiled()
		before := p.outlook()
		if !g.opening.mayHave(before.next) {
			return false
		}
		var a *attempt
		for i := range g.patterns {
			if !g.mayMatch(&g.patterns[i], before) {
				continue
			}
			if a == nil {
				a = &attempt{program: g, from: p.pos, older: p.latest, next: next}
			}
			a.build = builders[i]
			if p.walk(g.patterns[i].start, nil, a) {
				return true
			}
		}
		return false
	}
}

// An attempt is a phrase being tried at one position.
type attempt struct {
	program *program
	from    int
	older   *mention // the latest mention before it
	build   builder
	next    func(meaning) bool
}

// A capture is the meaning that a part of the pattern gave to some tokens.
type capture struct {
	meaning  meaning
	from, to int
	earlier  *capture
}

// walk matches the pattern from a node on, and then everything that follows the phrase.
func (p *parser) walk(at nodeID, got *capture, a *attempt) bool {
	start, g := p.pos, a.program
	n := &g.nodes[at]
	for ; n.kind == wordNode; n = &g.nodes[n.next] {
		if !slices.Contains(g.words[n.from:n.to], p.outlook().next) {
			p.pos = start
			return false
		}
		p.pos++
	}
	p.fuel--
	p.depth++
	within := p.fuel > 0 && p.depth < maxDepth
	ok := within && p.step(n, got, a)
	p.depth--
	if !ok {
		p.pos = start
	}
	if !within {
		p.refusals++
	}
	return ok
}

func (p *parser) step(n *node, got *capture, a *attempt) bool {
	switch n.kind {
	case partNode:
		return p.readPart(a.program.parts[n.from], n.next, got, a)
	case forkNode:
		for _, branch := range a.program.branches[n.from:n.to] {
			if p.walk(branch, got, a) {
				return true
			}
		}
		return false
	}
	return p.finish(got, a)
}

// readPart reads a part, and then the pattern from the node after it.
// The parser comes back to the same words many times, so it remembers where a part can't be read.
func (p *parser) readPart(part *part, after nodeID, got *capture, a *attempt) bool {
	here := p.outlook()
	if here.unreadable.has(part) {
		return false
	}
	pace.Tick(partWork)
	from, refusals := p.pos, p.refusals
	if part.hangsOnContext {
		p.refusals++
	}
	accepted := part.read(p, func(value meaning) bool {
		here.read.add(part)
		return p.walk(after, &capture{value, from, p.pos, got}, a)
	})
	if p.refusals == refusals && !here.read.has(part) && 0 <= from && from <= len(p.tokens) {
		here.unreadable.add(part)
	}
	return accepted
}

// finish builds the meaning of a phrase whose pattern has matched, and offers it to what follows.
func (p *parser) finish(got *capture, a *attempt) bool {
	saved := p.context
	m := &match{parser: p, attempt: a, last: got, to: p.pos}
	if value := a.build(m); value == nil || m.refused {
		p.refusals++
	} else if a.next(value) {
		return true
	}
	p.context = saved
	return false
}

// partWork is about how many looks at an object it takes to try a part of speech.
const partWork = 10

var lonePatterns sync.Map // the program of each pattern that stands outside the tables

func programOf(pattern string) *program {
	g, ok := lonePatterns.Load(pattern)
	if !ok {
		g = compileProgram(pattern)
		lonePatterns.Store(pattern, g)
	}
	return g.(*program)
}

// accept reads pattern at the parser's position and moves past it, or returns nil and stays.
func (p *parser) accept(pattern string) *match { return p.acceptProgram(programOf(pattern)) }

func (p *parser) acceptProgram(g *program) *match {
	if !g.mayMatch(&g.patterns[0], p.outlook()) {
		return nil
	}
	var found *match
	a := &attempt{program: g, from: p.pos, older: p.latest, next: func(meaning) bool { return true }}
	a.build = func(m *match) meaning {
		found = m
		return m
	}
	p.walk(g.patterns[0].start, nil, a)
	return found
}

// peek is accept without moving or changing the context.
func (p *parser) peek(pattern string) *match { return p.find(pattern, p.pos, p.pos+1) }

// longest is the one of the patterns that reads the most at the parser's position.
func (p *parser) longest(patterns ...string) string {
	reach := func(pattern string) int {
		if m := p.peek(pattern); m != nil {
			return m.to
		}
		return 0
	}
	return slices.MaxFunc(patterns, func(a, b string) int { return reach(a) - reach(b) })
}

// find peeks for pattern at each position from from up to to.
func (p *parser) find(pattern string, from, to int) *match {
	g, pos, saved := programOf(pattern), p.pos, p.context
	var m *match
	for at := from; at < to && m == nil; at++ {
		p.pos = at
		m = p.acceptProgram(g)
	}
	p.pos, p.context = pos, saved
	return m
}
