// Package examples holds classic and current interactions, a scenario file each, in a folder for each topic.
//
// The first note of a file asks its question, and the last gives the reason. Its first expectation is about the
// object to open on. A comment "featured" above the title puts it on the start screen. All run on the starter set.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"moonglass/rules/catalog"
	"moonglass/rules/scenario"
)

//go:embed */*.scenario
var files embed.FS

// An Example is one interaction. It is shared, and must not be changed.
type Example struct {
	*scenario.Scenario
	Topic    string // "copies and control"
	Question string
	Featured bool

	folded string // all that a search looks at
}

// All lists the examples by topic, the simplest first.
var All = sync.OnceValue(func() (all []Example) {
	// The files are built in, and the tests read them all.
	paths, _ := fs.Glob(files, "*/*.scenario")
	for _, name := range paths {
		text, _ := files.ReadFile(name)
		s, _ := scenario.ParseOne(string(text))
		_, topic, _ := strings.Cut(path.Dir(name), "-")
		e := Example{
			Scenario: s, Topic: strings.ReplaceAll(topic, "-", " "), Question: s.Steps[0].Text, Featured: slices.Contains(s.Preface, "featured"),
		}
		s.Preface = nil
		e.folded = catalog.Fold(e.Topic + " " + s.String())
		all = append(all, e)
	}
	return all
})

// Search lists the examples whose topic, cards or notes hold every word of query.
func Search(query string) []Example {
	matches := catalog.Matcher(query)
	return slices.DeleteFunc(slices.Clone(All()), func(e Example) bool { return !matches(e.folded) })
}
