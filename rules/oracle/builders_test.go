package oracle

import (
	"go/ast"
	goparser "go/parser"
	gotoken "go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A grammarSource is the declarations of this package and of package ability.
type grammarSource struct {
	files     *gotoken.FileSet
	values    map[string]ast.Expr
	functions map[string]*ast.FuncDecl
	sums      map[string][]string // the interfaces that each node implements: "ab.Choose" is an "ab.Action"
	gives     map[string][]string // the types of meaning that each part of speech gives
}

// wordParts are the meanings of the parts that are functions and not tables. Cues give none.
var wordParts = map[string]string{
	"~":              "ab.Selector",
	"number":         "ab.Amount",
	"energy":         "ab.Amount",
	"tickets":        "ab.Amount",
	"any-turn":       "ab.Condition",
	"loyalty":        "ab.Amount",
	"size":           "size",
	"boost":          "size",
	"symbols":        "card.Cost",
	"color":          "card.Colors",
	"subtype":        "card.Subtype",
	"counter-kind":   "card.Counter",
	"name":           "properName",
	"zone-word":      "card.Zones",
	"ordinal":        "int",
	"quotation":      "[]*ab.Ability",
	"nouns":          "kind",
	"adjectives":     "kind",
	"choice":         "ab.Selector",
	"own-choice":     "ab.Selector",
	"hand-choice":    "ab.Selector",
	"type-word":      "description",
	"words":          "wording",
	"aside":          "wording",
	"terms":          "wording",
	"any-word":       "wording",
	"landwalk":       "wording",
	"typecycling":    "wording",
	"plain-keyword":  "named",
	"costed-keyword": "named",
	"worded-keyword": "named",
	"predefined":     "*ab.Token",
	"chooser":        "decider",
	"rider":          "ab.Action",
	"rider-going-on": "ab.Action",
	"row":            "ab.Action",
	"watch":          "ab.Action",
	"rest-of-line":   "ab.Action",
	"reflexive":      "ab.Reflexive",
	"when-replaced":  "ab.Reflexive",
	"mode-list":      "[]ab.Mode",
	"cost-words":     "ab.Cost",
	"spell-kind":     "ab.Filter",
	"costly":         "ab.CostChange",
	"cost-scale":     "ab.CostChange",
}

// fetchers are the methods of match that fetch a meaning, with its type.
var fetchers = map[string]string{
	"sel": "ab.Selector", "amount": "ab.Amount", "integer": "ab.Amount", "cond": "ab.Condition", "action": "ab.Action",
	"filter": "ab.Filter", "kind": "kind", "group": "kind",
}

func readGrammarSource(t *testing.T) *grammarSource {
	s := &grammarSource{
		gotoken.NewFileSet(),
		map[string]ast.Expr{},
		map[string]*ast.FuncDecl{},
		map[string][]string{},
		map[string][]string{},
	}
	own, _ := filepath.Glob("*.go")
	tree, _ := filepath.Glob("../ability/*.go")
	for _, path := range slices.Concat(own, tree) {
		file, err := goparser.ParseFile(s.files, path, nil, goparser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(path, "_test.go") {
			s.declare(file)
		}
	}
	for name, meaning := range wordParts {
		s.gives[name] = append([]string{meaning}, s.sums[meaning]...)
	}
	for name, f := range s.functions {
		if strings.HasSuffix(name, "Parts") {
			ast.Inspect(f, s.declarePart)
		}
	}
	return s
}

func (s *grammarSource) declare(file *ast.File) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if file.Name.Name == "oracle" {
				s.functions[decl.Name.Name] = decl
			} else if decl.Recv != nil && len(decl.Body.List) == 0 {
				node := "ab." + types.ExprString(decl.Recv.List[0].Type)
				s.sums[node] = append(s.sums[node], "ab."+capitalized(decl.Name.Name))
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if value, ok := spec.(*ast.ValueSpec); ok && len(value.Values) == 1 && file.Name.Name == "oracle" {
					s.values[value.Names[0].Name] = value.Values[0]
				}
			}
		}
	}
}

// declarePart notes the meaning of a part that is declared as "name": oneOf(tables).
func (s *grammarSource) declarePart(n ast.Node) bool {
	if entry, ok := n.(*ast.KeyValueExpr); ok {
		if call, ok := entry.Value.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "oneOf" {
			meaning := tableMeaning(s.values[types.ExprString(call.Args[0])])
			s.gives[s.text(entry.Key)] = append([]string{meaning}, s.sums[meaning]...)
		}
	}
	return true
}

// tableMeaning is the T of a table[T], or "" if n is none.
func tableMeaning(n ast.Node) string {
	if literal, ok := n.(*ast.CompositeLit); ok {
		if generic, ok := literal.Type.(*ast.IndexExpr); ok && types.ExprString(generic.X) == "table" {
			return types.ExprString(generic.Index)
		}
	}
	return ""
}

// text is the value of a constant string expression.
func (s *grammarSource) text(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value)
		return text
	case *ast.BinaryExpr:
		return s.text(e.X) + s.text(e.Y)
	case *ast.Ident:
		return s.text(s.values[e.Name])
	}
	return ""
}

// A supply is what some patterns can give to their builder.
type supply struct {
	meanings map[string]int
	words    []string
}

func (s *grammarSource) supplyOf(patterns []string) supply {
	all := supply{meanings: map[string]int{}}
	for _, pattern := range patterns {
		counts := map[string]int{}
		for _, item := range appendItems(nil, pattern) {
			if item != "~" && item[0] != '<' {
				for word := range strings.SplitSeq(item, "|") {
					word, optional := strings.CutSuffix(word, "?")
					all.words = append(all.words, word)
					if optional {
						all.words = append(all.words, word[:len(word)-1])
					}
				}
				continue
			}
			for _, meaning := range s.gives[strings.Trim(item, "<>")] {
				counts[meaning]++
				all.meanings[meaning] = max(all.meanings[meaning], counts[meaning])
			}
		}
	}
	return all
}

// lacks says what a call on the match m fetches that the supply does not have; "" if nothing.
func (s *grammarSource) lacks(call *ast.CallExpr, from supply) string {
	meaning, index := "", 0
	if len(call.Args) > 0 {
		index, _ = strconv.Atoi(types.ExprString(lastOf(call.Args)))
	}
	switch fun := call.Fun.(type) {
	case *ast.SelectorExpr:
		if types.ExprString(fun.X) != "m" {
			return ""
		}
		said := func(word ast.Expr) bool { return s.text(word) == "" || slices.Contains(from.words, s.text(word)) }
		if fun.Sel.Name == "has" && !slices.ContainsFunc(call.Args, said) {
			return "the word " + types.ExprString(call.Args[0])
		}
		meaning = fetchers[fun.Sel.Name]
	case *ast.IndexExpr:
		if isListed("first nth every got", types.ExprString(fun.X)) && len(call.Args) > 0 && types.ExprString(call.Args[0]) == "m" {
			meaning = types.ExprString(fun.Index)
		}
	}
	// A sum's members may be fetched by their own types.
	if meaning == "" || from.meanings[meaning] > index ||
		slices.ContainsFunc(s.sums[meaning], func(sum string) bool { return from.meanings[sum] > index }) {
		return ""
	}
	return meaning + " number " + strconv.Itoa(index+1)
}

// A builder that serves several patterns may fetch what any one of them has.
func TestBuildersFetchOnlyWhatTheirPatternsHave(t *testing.T) {
	s := readGrammarSource(t)
	patterns, lent := map[ast.Node][]string{}, map[ast.Node][]string{}
	collect := func(n ast.Node) bool {
		if tableMeaning(n) == "" {
			return true
		}
		for _, entry := range n.(*ast.CompositeLit).Elts {
			pair := entry.(*ast.CompositeLit).Elts
			var builder ast.Node = pair[1]
			if name, ok := builder.(*ast.Ident); ok && s.functions[name.Name] != nil {
				builder = s.functions[name.Name]
			} else if generic, ok := builder.(*ast.IndexExpr); ok {
				builder = &ast.CallExpr{Fun: generic, Args: []ast.Expr{ast.NewIdent("m")}}
			}
			patterns[builder] = append(patterns[builder], s.text(pair[0]))
			ast.Inspect(pair[1], func(n ast.Node) bool { // one builder may hand its match to another
				if call, ok := n.(*ast.CallExpr); ok && len(call.Args) == 1 {
					if f := s.functions[types.ExprString(call.Fun)]; f != nil {
						lent[f] = append(lent[f], s.text(pair[0]))
					}
				}
				return true
			})
		}
		return true
	}
	for value := range maps.Values(s.values) {
		ast.Inspect(value, collect)
	}
	for f := range maps.Values(s.functions) {
		ast.Inspect(f, collect)
	}
	if len(patterns) < 1000 {
		t.Fatalf("found only %d builders", len(patterns))
	}
	for builder, served := range patterns {
		from := s.supplyOf(slices.Concat(served, lent[builder]))
		ast.Inspect(builder, func(n ast.Node) bool {
			if call, ok := n.(*ast.CallExpr); ok && s.lacks(call, from) != "" {
				t.Errorf("%s: fetches %s, which %q lacks", s.files.Position(call.Pos()), s.lacks(call, from), served[0])
			}
			return true
		})
	}
}
