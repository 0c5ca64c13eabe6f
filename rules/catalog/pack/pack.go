// Package pack builds the packs that package catalog reads: from a data folder,
// which it can download, or from the starter set. It is never linked into the browser app.
package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"moonglass/rules/catalog"
	"moonglass/rules/catalog/scryfall"
	"moonglass/rules/cite"
)

// Starter names the built-in starter set wherever a data folder is expected.
const Starter = "starter"

// The files of a data folder. Only the first must exist.
const (
	cardsFile   = "oracle-cards.jsonl.gz"
	rulingsFile = "rulings.jsonl.gz"
	rulesFile   = "comprehensive-rules.txt"
	namesFile   = "foreign-names.jsonl.gz"
	dateFile    = "cards-date.txt"
)

// Packs is all the packs of one source of data. Rulings and Rules are nil if it has none, as the starter set hasn't.
type Packs struct{ Cards, Rulings, Rules []byte }

// Load opens just the cards of data, which is a folder or [Starter].
func Load(data string) (*catalog.Catalog, error) {
	packed, _, err := packCards(data)
	if err != nil {
		return nil, err
	}
	return catalog.Open(packed)
}

// Build packs everything in data, which is a folder or [Starter].
func Build(data string) (Packs, error) {
	cards, objects, err := packCards(data)
	packs := Packs{Cards: cards}
	if err != nil || data == Starter {
		return packs, err
	}
	if packs.Rulings, err = packRulings(filepath.Join(data, rulingsFile), objects); optional(err) != nil {
		return Packs{}, err
	}
	book, err := readRulebook(filepath.Join(data, rulesFile))
	if err == nil {
		packs.Rules = catalog.EncodeRules(book.date, book.rules, book.glossary)
	}
	return packs, optional(err)
}

// HasCards reports whether the folder holds a file of cards.
func HasCards(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, cardsFile))
	return err == nil
}

func packCards(data string) ([]byte, []scryfall.Object, error) {
	starter, err := readStarter()
	if err != nil {
		return nil, nil, err
	}
	if data == Starter {
		return starter.encode(catalog.Info{Starter: true}, starter), nil, nil
	}
	if !HasCards(data) {
		return nil, nil, fmt.Errorf("%s is not a data folder: it has no %s", data, cardsFile)
	}
	var from source
	var cardsErr error
	var cards sync.WaitGroup // every command waits for this, so the rules are read meanwhile
	cards.Go(func() {
		cardsErr = readFile(filepath.Join(data, cardsFile), func(file io.Reader) (err error) {
			from.objects, err = decodeObjects(file)
			return err
		})
	})
	book, err := readRulebook(filepath.Join(data, rulesFile))
	if err == nil {
		from.edition = book.edition(cite.All())
	}
	from.subtypes = append(book.subtypes(), starter.subtypes...)
	cards.Wait()
	if err := cmp.Or(cardsErr, optional(err)); err != nil {
		return nil, nil, err
	}
	if from.aliases, err = readAliases(filepath.Join(data, namesFile)); optional(err) != nil {
		return nil, nil, err
	}
	date, err := readDate(filepath.Join(data, dateFile))
	if optional(err) != nil {
		return nil, nil, err
	}
	return from.encode(catalog.Info{Date: date}, starter), from.objects, nil
}

// optional forgives a file's absence, but not its damage.
func optional(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func readDate(path string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	date := strings.TrimSpace(strings.TrimPrefix(string(text), byteOrderMark))
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		return "", fmt.Errorf("%s: line 1: not a date like 2026-06-14", path)
	}
	return date, nil
}
