package oracle

import (
	"slices"
	"strings"
)

// A program is some patterns, compiled. It is a few flat lists, since the grammar's tens of thousands of nodes
// would otherwise be most of what a collection of garbage has to follow.
type program struct {
	patterns []pattern
	opening  wordSet // what any of them can start with
	nodes    []node  // the first is unused, so that it can stand for the end of a pattern
	words    []wordKey
	parts    []*part
	branches []nodeID
	needs    []wordSet
}

// A pattern is where one starts in its program, and what rules it out at a glance.
type pattern struct {
	opening wordSet
	start   nodeID
	needs   span // it can't match without a word of each of these
}

type nodeID int32

const endOfPattern nodeID = 0

// A span is a run of one of the lists of a program.
type span struct{ from, to int32 }

func spanFrom[T any](from int, list []T) span { return span{int32(from), int32(len(list))} }

// A node is one step of a pattern: one of some words, a part, or a fork.
type node struct {
	kind nodeKind
	span // of the program's words, parts or branches
	next nodeID
}

type nodeKind uint8

const (
	wordNode nodeKind = iota + 1
	partNode
	forkNode
)

func compileProgram(patterns ...string) *program {
	g := &program{nodes: make([]node, 1), patterns: make([]pattern, len(patterns))}
	var items []string
	for i, text := range patterns {
		items = appendItems(items[:0], text)
		start, needs, rest := g.compileChoice(items, endOfPattern)
		if len(rest) > 0 {
			panic("oracle: unbalanced pattern: " + text)
		}
		from := len(g.needs)
		for _, n := range needs {
			g.needs = append(g.needs, n.words)
		}
		g.patterns[i] = pattern{start: start, needs: spanFrom(from, g.needs)}
		g.addOpening(&g.patterns[i].opening, start)
		g.opening.addAll(&g.patterns[i].opening)
	}
	return g
}

// appendItems splits a pattern at spaces and around brackets.
func appendItems(items []string, pattern string) []string {
	for pattern != "" {
		end := strings.IndexAny(pattern, " ()[]")
		if end < 0 {
			return append(items, pattern)
		}
		end = max(end, 1)
		if pattern[0] != ' ' {
			items = append(items, pattern[:end])
		}
		pattern = pattern[end:]
	}
	return items
}

// A need is some words of which a pattern must have one. Most phrases that open with a part of speech
// are ruled out by one before that part is read yet again.
type need struct {
	words  wordSet
	length int // of the first; a longer word is taken to be rarer
}

// compileChoice compiles items from the last back to an opening bracket, which it leaves in rest.
func (g *program) compileChoice(items []string, after nodeID) (start nodeID, needs []need, rest []string) {
	var branches []nodeID
	var either []need // the rarest of each branch that has any
	endBranch := func() {
		branches = append(branches, start)
		if len(needs) > 0 {
			either = append(either, slices.MaxFunc(needs, func(a, b need) int { return a.length - b.length }))
		}
		start, needs = after, nil
	}
	start = after
	for len(items) > 0 && lastOf(items) != "(" && lastOf(items) != "[" {
		item := lastOf(items)
		items = items[:len(items)-1]
		switch {
		case item == "|":
			endBranch()
		case item == ")" || item == "]":
			inner, innerNeeds, before := g.compileChoice(items, start)
			items = before[:len(before)-1]
			if item == "]" {
				start = g.addFork(inner, start)
			} else {
				start, needs = inner, append(needs, innerNeeds...)
			}
		case item == "~" || item[0] == '<':
			start = g.addPart(strings.Trim(item, "<>"), start)
		default:
			start = g.addWords(item, start)
			needs = append(needs, need{length: strings.IndexByte(item+"|", '|')})
			g.addOpening(&needs[len(needs)-1].words, start)
		}
	}
	if branches == nil {
		return start, needs, items
	}
	endBranch()
	if len(either) == len(branches) {
		for i := range either {
			either[0].words.addAll(&either[i].words)
		}
		needs = either[:1]
	}
	slices.Reverse(branches)
	return g.addFork(branches...), needs, items
}

func (g *program) add(n node) nodeID {
	g.nodes = append(g.nodes, n)
	return nodeID(len(g.nodes) - 1)
}

func (g *program) addFork(branches ...nodeID) nodeID {
	g.branches = append(g.branches, branches...)
	return g.add(node{kind: forkNode, span: spanFrom(len(g.branches)-len(branches), g.branches)})
}

func (g *program) addPart(name string, next nodeID) nodeID {
	if parts[name] == nil {
		panic("oracle: no such part of speech: " + name)
	}
	g.parts = append(g.parts, parts[name])
	return g.add(node{partNode, spanFrom(len(g.parts)-1, g.parts), next})
}

func (g *program) addWords(item string, next nodeID) nodeID {
	from := len(g.words)
	for word := range strings.SplitSeq(item, "|") {
		word, optional := strings.CutSuffix(word, "?")
		g.words = append(g.words, keyOf(word))
		if optional {
			g.words = append(g.words, keyOf(word[:len(word)-1]))
		}
	}
	return g.add(node{wordNode, spanFrom(from, g.words), next})
}

// addOpening adds to set the words that a pattern can go on with at a node.
func (g *program) addOpening(set *wordSet, at nodeID) {
	switch n := g.nodes[at]; n.kind {
	case wordNode:
		for _, key := range g.words[n.from:n.to] {
			set.add(key)
		}
	case forkNode:
		for _, branch := range g.branches[n.from:n.to] {
			g.addOpening(set, branch)
		}
	default:
		*set = everyWord
	}
}

// mayMatch is false if a pattern can't match what the parser has before it.
func (g *program) mayMatch(p *pattern, before *outlook) bool {
	if !p.opening.mayHave(before.next) {
		return false
	}
	for i := p.needs.from; i < p.needs.to; i++ {
		if !g.needs[i].mayMeet(&before.ahead) {
			return false
		}
	}
	return true
}
