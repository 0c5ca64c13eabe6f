package ask

import (
	_ "embed"
	"iter"
	"strings"
	"sync"

	"moonglass/rules/catalog"
)

//go:embed nicknames.txt
var nicknameText string

// longestNickname is how many words a nickname may have.
const longestNickname = 3

// nicknames gives the key of a card's name for the key of what players call it. A well-known name stands for itself.
var nicknames = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for line := range entries(nicknameText) {
		for entry := range strings.SplitSeq(line, "; ") {
			name, short, _ := strings.Cut(entry, " = ")
			key := catalog.Key(name)
			all[key] = key
			for nickname := range strings.SplitSeq(short, ", ") {
				all[nickname] = key
			}
		}
	}
	delete(all, "")
	return all
})

// entries yields the lines of a list that are neither blank nor comments.
func entries(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(line)
			if line != "" && line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

func wellKnown(n catalog.Name) bool {
	return n.Weight() >= catalog.StarterWeight || nicknames()[n.Key] == n.Key
}
