// Package catalog reads packed cards, rulings and rules in place, and looks them up.
//
// Each pack is a flat blob with offset tables: opening one checks it and decodes no card.
// Package pack fills them from data files. All methods are safe for concurrent use.
package catalog

import (
	"iter"
	"strconv"
	"sync"

	"moonglass/rules/card"
	"moonglass/rules/cite"
)

// A Catalog is an open pack of cards.
type Catalog struct {
	info       Info
	vocabulary *card.Vocabulary
	edition    cite.Edition
	records    table   // those of like text side by side, where they compress well
	places     numbers // of each card in records
	names      nameIndex
	partial    *Partial // nil if the catalog is whole

	mutex   sync.Mutex
	decoded map[int]*card.Card
	facts   map[*card.Card]Facts
}

// Info says what a pack of cards holds.
type Info struct {
	Date    string // of the card data, as 2006-01-02; empty if the data does not say
	Cards   int    // not counting tokens and emblems
	Starter bool   // only the starter set, which has no rulings and no rules text
}

// Facts is what the data says about a card beyond what is printed on it.
type Facts struct {
	Legal         bool // known to be legal or restricted in some format
	Rank          int  // by popularity, from 1; 0 if unknown
	Produces      card.ManaTypes
	ProducesKnown bool
}

// Open reads a pack of cards. The catalog keeps the bytes, which must not change afterwards.
func Open(cards []byte) (*Catalog, error) {
	c := &Catalog{decoded: map[int]*card.Card{}, facts: map[*card.Card]Facts{}}
	var about, subtypes, edition, places, references table
	if err := openPack("cards", cards, &about, &subtypes, &edition, &c.records, &places, &c.names.keys, &references); err != nil {
		return nil, err
	}
	c.edition, c.places, c.names.references = decodeEdition(edition), numbers(places.rows), numbers(references.rows)
	if !c.names.valid(c.records.len()) || c.places.len() != c.records.len() || !c.places.allBelow(c.records.len()) {
		return nil, ErrDamaged
	}
	row := fields(about.rows)
	c.info = Info{Date: row.next(), Cards: row.number(), Starter: row.flag()}
	var known []card.Subtype
	for _, text := range subtypes.all() {
		row := fields(text)
		known = append(known, card.NewSubtype(row.next(), card.SubtypeKinds(row.number())))
	}
	c.vocabulary = card.NewVocabulary(known)
	return c, nil
}

// EncodeCards writes the pack that [Open] reads. It counts info.Cards itself.
func EncodeCards(info Info, vocabulary *card.Vocabulary, edition cite.Edition, entries []Entry) []byte {
	var subtypes []string
	for _, s := range vocabulary.Of(^card.SubtypeKinds(0)) {
		subtypes = append(subtypes, joinFields(s.String(), strconv.Itoa(int(s.Kind))))
	}
	var keys []string
	var references string
	var names sync.WaitGroup
	names.Go(func() { keys, references = encodeNames(entries) })
	count := 0
	records := make([]string, len(entries))
	for i, e := range entries {
		records[i] = e.encode()
		if kindOf(e.Card.Layout) == CardKind {
			count++
		}
	}
	about := joinFields(info.Date, strconv.Itoa(count), encodeFlag(info.Starter))
	names.Wait()
	return encodeCatalog([]string{about}, subtypes, encodeEdition(edition), records, keys, references)
}

func encodeCatalog(about, subtypes, edition, records, keys []string, references string) []byte {
	sorted, placeOf := sortRows(records, likenessKey)
	var places []byte
	for _, place := range placeOf {
		places = appendNumber(places, place)
	}
	return encodePack("cards", about, subtypes, edition, sorted, []string{string(places)}, keys, []string{references})
}

func (c *Catalog) record(i int) string { return c.records.at(int(c.places.at(i))) }

// Info says what the pack holds.
func (c *Catalog) Info() Info { return c.info }

// Vocabulary knows the subtypes that exist.
func (c *Catalog) Vocabulary() *card.Vocabulary { return c.vocabulary }

// Facts is what is known about a card that this catalog gave out.
func (c *Catalog) Facts(of *card.Card) Facts {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.facts[of]
}

// All yields every card, token and emblem.
func (c *Catalog) All() iter.Seq[*card.Card] {
	return func(yield func(*card.Card) bool) {
		for i := 0; i < c.records.len() && yield(c.card(i)); i++ {
		}
	}
}

func (c *Catalog) card(i int) *card.Card {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found := c.decoded[i]
	if found == nil {
		var facts Facts
		found, facts = decodeRecord(c.record(i), c.vocabulary)
		c.decoded[i], c.facts[found] = found, facts
	}
	return found
}

// Lookup finds a card by its whole name or by a face's, compared by [Fold]. A whole card's name wins over
// a face's, and a face's over a token's or an emblem's. The same card is always the same pointer.
func (c *Catalog) Lookup(name string) (found *card.Card, face int, ok bool) {
	for found, face := range c.named(name) {
		return found, face, true
	}
	return nil, 0, false
}

// Tokens lists the different tokens of that name, such as the 3/3 and the 4/4 Beast.
func (c *Catalog) Tokens(name string) []*card.Card {
	var tokens []*card.Card
	for found := range c.named(name) {
		if found.Layout == card.Token {
			tokens = append(tokens, found)
		}
	}
	return tokens
}

// named yields what bears the name, best claim first.
func (c *Catalog) named(name string) iter.Seq2[*card.Card, int] {
	return func(yield func(*card.Card, int) bool) {
		key, holder := Key(name), c
		if c.partial != nil {
			holder = c.partial.holder(key)
		}
		for i := range holder.names.keys.find(key) {
			found, face, borne := holder.resolve(holder.names.reference(i))
			if (borne == name || Fold(borne) == Fold(name)) && !yield(found, face) {
				return
			}
		}
	}
}

// resolve follows a reference to its card and face, and to the English name that it stands for.
func (c *Catalog) resolve(r reference) (found *card.Card, face int, name string) {
	found = c.card(r.card())
	if part := r.part(); part > 0 && part <= len(found.Faces) {
		return found, part - 1, found.Faces[part-1].Name
	}
	return found, 0, found.Name
}
