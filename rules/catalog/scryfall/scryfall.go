// Package scryfall turns card objects in Scryfall's shape into cards, for the packer and for the app's look-ups.
package scryfall

import (
	"bytes"
	"slices"
	"strings"

	"moonglass/rules/card"
	"moonglass/rules/catalog"
)

// An Object is a card in Scryfall's shape. A missing field is unknown, not empty.
type Object struct {
	Face
	OracleID     string    `json:"oracle_id"`
	Layout       string    `json:"layout"`
	Faces        []Face    `json:"card_faces"`
	SetType      string    `json:"set_type"`
	Legalities   Legality  `json:"legalities"`
	Rank         int       `json:"edhrec_rank"`
	Keywords     *[]string `json:"keywords"`
	ProducedMana []string  `json:"produced_mana"`
}

// A Face is the printed facts of one face, or of a card that has only one.
type Face struct {
	Name      string   `json:"name"`
	Cost      string   `json:"mana_cost"`
	TypeLine  string   `json:"type_line"`
	Text      string   `json:"oracle_text"`
	Colors    []string `json:"colors"`
	Indicator []string `json:"color_indicator"`
	Power     string   `json:"power"`
	Toughness string   `json:"toughness"`
	Loyalty   string   `json:"loyalty"`
	Defense   string   `json:"defense"`
}

// A Legality is what a card's map of formats comes to.
type Legality uint8

// The zero Legality is unknown.
const (
	_ Legality = iota
	LegalSomewhere
	LegalNowhere
)

// UnmarshalJSON looks only for the two values that count, since building each map is slow.
func (l *Legality) UnmarshalJSON(formats []byte) error {
	*l = LegalNowhere
	if bytes.Contains(formats, []byte(`"legal"`)) || bytes.Contains(formats, []byte(`"restricted"`)) {
		*l = LegalSomewhere
	}
	return nil
}

var layouts = map[string]card.Layout{
	"split": card.Split, "flip": card.Flip, "transform": card.Transforming, "modal_dfc": card.ModalDouble,
	"meld": card.Meld, "adventure": card.Inset, "omen": card.Inset, "prepare": card.Inset,
	"token": card.Token, "double_faced_token": card.Token, "emblem": card.Emblem,
}

// IsGamePiece leaves out art cards, checklists, sticker sheets, and reprints with one card on both sides.
func (o *Object) IsGamePiece() bool {
	if o.Layout == "art_series" || o.Layout == "reversible_card" {
		return false
	}
	line := o.AllFaces()[0].TypeLine
	return !slices.Contains([]string{"", "Card", "Token", "Stickers"}, line)
}

// IsSerious leaves out joke and playtest cards, but not cards that are legal nowhere only because they are new.
func (o *Object) IsSerious() bool {
	switch o.Legalities {
	case LegalSomewhere:
		return true
	case LegalNowhere:
		return slices.Contains([]string{"expansion", "core", "commander"}, o.SetType)
	}
	return o.SetType != "funny" && o.IsCard()
}

// AllFaces lists its one or more faces.
func (o *Object) AllFaces() []Face {
	if len(o.Faces) > 0 {
		return o.Faces
	}
	return []Face{o.Face}
}

// Card is the card as printed. A meld card comes without its melded face, which is an object of its own.
func (o *Object) Card(vocabulary *card.Vocabulary) card.Card {
	c := card.Card{Name: o.Name, Layout: layouts[o.Layout]}
	for _, f := range o.AllFaces() {
		c.Faces = append(c.Faces, f.face(vocabulary))
	}
	switch {
	case len(c.Faces) == 1 && o.IsCard():
		c.Layout = card.Normal
	case len(c.Faces) > 1 && c.Layout == card.Normal: // a layout named for its front, such as battle or saga
		c.Layout = card.Transforming
	case c.Layout == card.Flip: // 710.1c: flipping changes neither cost nor color
		c.Faces[1].Cost, c.Faces[1].Colors = c.Faces[0].Cost, c.Faces[0].Colors
	}
	return c
}

// IsCard reports whether it is neither a token nor an emblem.
func (o *Object) IsCard() bool {
	return layouts[o.Layout] != card.Token && layouts[o.Layout] != card.Emblem
}

// Facts is what the object says beyond what is printed.
func (o *Object) Facts() catalog.Facts {
	return catalog.Facts{
		Legal: o.Legalities == LegalSomewhere, Rank: o.Rank,
		Produces: manaTypes(o.ProducedMana), ProducesKnown: o.ProducedMana != nil || o.Keywords != nil,
	}
}

// face reads the printed facts. What it can't read becomes a line of text, which raises a doubt like any unread line.
func (p Face) face(vocabulary *card.Vocabulary) card.Face {
	f := card.Face{Name: p.Name, Text: p.Text, Power: p.Power, Toughness: p.Toughness, Loyalty: p.Loyalty, Defense: p.Defense}
	var err error
	if f.Cost, err = card.ParseCost(p.Cost); err != nil {
		f.Text = strings.TrimSpace(f.Text + "\nIts printed mana cost is " + p.Cost + ".")
	}
	var whole bool
	f.Types, f.Subtypes, whole = p.Types(vocabulary)
	if !whole {
		f.Text = strings.TrimSpace(f.Text + "\nIts printed type line is " + p.TypeLine + ".")
	}
	// The data's colors have devoid applied; the layers do that themselves (702.114a).
	f.Colors = f.Cost.Colors() | manaTypes(p.Indicator).Colors() | manaTypes(p.Colors).Colors()
	return f
}

// Types reads the type line, and reports whether it knew every type in it.
func (p Face) Types(vocabulary *card.Vocabulary) (types card.Types, subtypes card.Subtypes, whole bool) {
	left, right, _ := strings.Cut(p.TypeLine, "—")
	if strings.HasPrefix(left, "Emblem") { // 114.3: an emblem has no types
		return 0, subtypes, true
	}
	words := strings.Fields(strings.TrimPrefix(left, "Token"))
	known := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		_, ok := card.ParseType(word)
		return !ok
	})
	types, subtypes, err := vocabulary.ParseTypeLine(strings.Join(known, " ") + "—" + right)
	return types, subtypes, err == nil && len(known) == len(words)
}

func manaTypes(letters []string) card.ManaTypes {
	var set card.ManaTypes
	for _, letter := range letters {
		if cost, err := card.ParseCost("{" + letter + "}"); err == nil {
			set |= cost[0].Types
		}
	}
	return set
}
