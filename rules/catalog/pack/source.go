package pack

import (
	"errors"
	"io"
	"math/bits"
	"runtime"
	"slices"
	"strings"
	"sync"

	"moonglass/rules/card"
	"moonglass/rules/catalog"
	"moonglass/rules/catalog/scryfall"
	"moonglass/rules/cite"
)

// A source is cards as read from a folder or from the starter set.
type source struct {
	objects  []scryfall.Object
	subtypes []card.Subtype // those whose family is stated
	edition  cite.Edition
	aliases  map[string][]string // foreign names by English name
}

func decodeObjects(file io.Reader) ([]scryfall.Object, error) {
	var objects []scryfall.Object
	err := decodeLines(file, func(o *scryfall.Object) error {
		if o.Name == "" || o.Layout == "" {
			return errors.New("not a card: it has no name or no layout")
		}
		if o.IsGamePiece() {
			objects = append(objects, *o)
		}
		return nil
	})
	if err == nil && len(objects) == 0 {
		err = errors.New("the file holds no cards")
	}
	return objects, err
}

// encode packs the cards. Those that are also in asked come first in searches.
func (s source) encode(info catalog.Info, asked source) []byte {
	often := map[string]bool{}
	for _, o := range asked.objects {
		often[o.Name] = true
	}
	vocabulary := s.vocabulary()
	entries := make([]catalog.Entry, len(s.objects))
	onAllCores(len(entries), func(i int) {
		o := &s.objects[i]
		e := catalog.Entry{Card: o.Card(vocabulary), Facts: o.Facts()}
		if o.IsCard() {
			e.Weight, e.Aliases = weight(o, often[o.Name]), s.aliases[o.Name]
		}
		entries[i] = e
	})
	entries = s.joinMelds(entries)
	// The order of the file should not matter.
	slices.SortStableFunc(entries, func(a, b catalog.Entry) int { return strings.Compare(a.Card.Name, b.Card.Name) })
	return catalog.EncodeCards(info, vocabulary, s.edition, entries)
}

// onAllCores calls do with each index below n.
func onAllCores(n int, do func(i int)) {
	var all sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for core := range cores {
		all.Go(func() {
			for i := n * core / cores; i < n*(core+1)/cores; i++ {
				do(i)
			}
		})
	}
	all.Wait()
}

// vocabulary adds the subtypes that are newer than the rules, each from a type line that allows only one family.
func (s source) vocabulary() *card.Vocabulary {
	stated := card.NewVocabulary(s.subtypes)
	var sure, likely []card.Subtype
	seen := map[string]bool{}
	for i := range s.objects {
		for _, f := range s.objects[i].AllFaces() {
			if seen[f.TypeLine] || !s.objects[i].IsSerious() {
				continue
			}
			seen[f.TypeLine] = true
			types, subtypes, whole := f.Types(stated)
			switch kinds := types.SubtypeKinds() &^ card.BasicLandType; {
			case !whole || kinds&^card.OtherType == 0:
			case bits.OnesCount16(uint16(kinds)) == 1:
				sure = append(sure, subtypes.List...)
			default:
				likely = append(likely, subtypes.List...)
			}
		}
	}
	return card.NewVocabulary(slices.Concat(s.subtypes, sure, likely))
}

// joinMelds makes each melded permanent the second face of its two cards (712.4), in place of a card of its own.
func (s source) joinMelds(entries []catalog.Entry) []catalog.Entry {
	var melds []*card.Card
	for i := range s.objects {
		if s.objects[i].Layout == "meld" {
			melds = append(melds, &entries[i].Card)
		}
	}
	melded := map[string]bool{}
	for _, lead := range melds {
		pair, into, _ := strings.Cut(lead.Faces[0].Text, "meld them into ")
		result := slices.IndexFunc(melds, func(c *card.Card) bool { return strings.HasPrefix(into, c.Name) })
		if result < 0 {
			continue
		}
		melded[melds[result].Name] = true
		for _, half := range melds {
			if half == lead || strings.Contains(pair, "named "+half.Name) {
				half.Layout, half.Faces = card.Meld, []card.Face{half.Faces[0], melds[result].Faces[0]}
			}
		}
	}
	return slices.DeleteFunc(entries, func(e catalog.Entry) bool { return melded[e.Card.Name] && e.Card.Layout == card.Normal })
}

// Words of cards that bear on layers, entering or mana. They only order search results.
var tellingWords = []string{
	"Add ", " mana", " are ", " is a", "become", "lose all", "loses all", "base power", "in addition to", "copy of",
	"ain control", "enters tapped", "enter tapped", "enters with", " get +", " get -", " have ", "Enchanted ", "Equipped ",
}

func weight(o *scryfall.Object, oftenAsked bool) int {
	total := 0
	if oftenAsked {
		total += catalog.StarterWeight
	}
	if o.IsSerious() {
		total += catalog.TournamentWeight
	}
	if slices.ContainsFunc(o.AllFaces(), func(f scryfall.Face) bool {
		return slices.ContainsFunc(tellingWords, func(words string) bool { return strings.Contains(f.Text, words) })
	}) {
		total += 35
	}
	if o.Rank > 0 { // three points for each halving of the rank
		total += 3 * max(0, 15-bits.Len(uint(o.Rank)))
	}
	return total
}
