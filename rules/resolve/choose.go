package resolve

import (
	"cmp"
	"slices"
	"strconv"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
)

// choose makes a choice, and keeps it for the rest of the text and for linked abilities (607.2d).
func (r *Resolution) choose(c ability.Choose) {
	made := board.Choice{Kind: c.Kind, Link: r.Link}
	var open board.Doubts
	if c.Kind == ability.ChooseEntity {
		made.Who, open = r.pickWithDoubts(c.Entities)
		r.Refer(made.Who)
	} else {
		open = r.chooseValue(c, &made)
	}
	open = append(open, r.doubts...)
	if at := slices.IndexFunc(open, func(d board.Doubt) bool { return !d.Assumed() }); at >= 0 {
		made.Open = &open[at]
	}
	if c.Kind == ability.ChooseEntity {
		r.Did = len(made.Who) > 0
		r.ReferenceDoubts.Add(open...)
	}
	r.remember(made)
}

func (r *Resolution) chooseValue(c ability.Choose, made *board.Choice) board.Doubts {
	q := choice.Question{Player: r.player(c.By), Source: r.Self, Text: "Which " + choiceNoun(c) + " is chosen?", Options: r.values(c),
		Min: 1, Max: 1}
	q.Most, q.Random = board.MaxNumber, c.Random
	if c.Most != nil {
		q.Most = r.amount(c.Most, r.Each)
	}
	switch c.Kind {
	case ability.ChooseColor:
		q.Kind = choice.Color
		if c.Most != nil {
			q.Max = q.Most
		}
	case ability.ChooseWord:
		q.Kind, q.Text, q.Options = choice.Alternative, "Which is chosen?", choice.Numbered(c.Words)
	case ability.ChooseName:
		q.Kind = choice.Name
	case ability.ChooseNumber:
		q.Kind = choice.Number
	default:
		q.Kind = choice.Word
	}
	if q.Most == 0 {
		q.Need = choice.Forced
	}
	answer, open := r.Ask(q)
	for _, o := range answer.Picked {
		made.Colors |= o.Color
	}
	switch o := answer.First(); c.Kind {
	case ability.ChooseWord:
		made.Word = c.Words[max(choice.IndexOf(q.Options, o), 0)]
	case ability.ChooseName:
		made.Word = o.Label
		if open == nil {
			r.checkName(c, o.Label)
		}
	case ability.ChooseNumber:
		made.Number = o.Number
		if o.Number > q.Most && !r.doubts.Unsure() {
			r.Forbid(cite.ChoicesOnResolution, r.Self, "does not let a number above "+strconv.Itoa(q.Most)+" be chosen")
		}
	case ability.ChooseCardType:
		made.Types, _ = card.ParseType(o.Label)
	case ability.ChooseSubtype:
		made.Subtype, _ = r.View().Vocabulary.Subtype(o.Label)
	}
	return open
}

// checkName refuses a name that is not that of the kind of card which the text asks for (201.4a).
func (r *Resolution) checkName(c ability.Choose, name string) {
	cards, limited := c.Entities.(ability.All)
	named, face, err := r.Cards.Card(name)
	if !limited || err != nil {
		return
	}
	printed := r.Layers.Print(named)
	known := &board.Known{Object: &board.Object{Printed: printed}, State: board.State{Characteristics: printed.Faces[face].Characteristics}}
	var doubts board.Doubts
	if !r.View().Read(r.Scope, &doubts).As(known).Passes(cards.Filter, board.None) && !doubts.Unsure() {
		r.Forbid(cite.ChoosingCardName, r.Self, "does not let "+name+" be named")
	}
}

func (r *Resolution) note(n ability.Note) {
	noted := board.Choice{Kind: ability.ChooseNumber, Link: r.Link, Number: r.Read().Amount(n.Amount)}
	if at := slices.IndexFunc(r.doubts, func(d board.Doubt) bool { return !d.Assumed() }); at >= 0 && n.Kept {
		noted.Open = new(r.doubts[at])
	}
	if n.Kept {
		r.remember(noted)
	} else {
		r.Choices = board.Appended(r.Choices, noted)
	}
	r.ReferenceDoubts.Add(r.doubts...)
}

// poolChoices makes one choice of the objects that were chosen from the given choice on, as in a loop.
func (r *Resolution) poolChoices(from int) {
	all := board.Choice{Kind: ability.ChooseEntity, Link: r.Link}
	for _, c := range r.Choices[from:] {
		if c.Kind == ability.ChooseEntity {
			all.Who, all.Open = append(all.Who, c.Who...), cmp.Or(all.Open, c.Open)
		}
	}
	if all.Who != nil || all.Open != nil {
		r.remember(all)
	}
}

func (r *Resolution) remember(made board.Choice) {
	r.Choices = board.Appended(r.Choices, made)
	if r.Self != board.None && r.Board.Object(r.Self).Zone&(card.Battlefield|card.Exile) != 0 && !r.isNewObject(r.Self) {
		o := r.Edit().Edit(r.Self)
		o.Choices = board.Appended(o.Choices, made)
	}
}

func choiceNoun(c ability.Choose) string {
	switch c.Kind {
	case ability.ChooseColor:
		return "color"
	case ability.ChooseSubtype:
		return c.Subtypes.String()
	case ability.ChooseCardType:
		return "card type"
	case ability.ChooseName:
		return "card name"
	}
	return "number"
}

// values lists the answers to c, where they can be listed.
func (r *Resolution) values(c ability.Choose) (options []choice.Option) {
	words := c.Words
	switch {
	case c.Kind == ability.ChooseColor:
		for color := range card.AllColors.All() {
			if c.Colors == 0 || c.Colors&color != 0 {
				options = append(options, choice.Option{Label: color.String(), Color: color})
			}
		}
		return options
	case len(words) > 0:
	case c.Kind == ability.ChooseCardType:
		words = card.CardTypes.Words()
	case c.Kind == ability.ChooseSubtype:
		words = r.subtypesInPlayFirst(c.Subtypes)
	}
	options = slices.Grow(options, len(words))
	for _, word := range words {
		o := choice.Option{Label: word}
		if c.Kind == ability.ChooseNumber {
			o.Number, _ = strconv.Atoi(word)
		}
		options = append(options, o)
	}
	return options
}

func (r *Resolution) subtypesInPlayFirst(kinds card.SubtypeKinds) []string {
	var present card.Subtypes
	for _, state := range r.View().States {
		present = present.With(card.SubtypesOf(state.Subtypes.List...))
	}
	return present.Without(card.Subtypes{Every: ^kinds}).With(card.SubtypesOf(r.View().Vocabulary.Of(kinds)...)).Words()
}

// chooseWords asks for the words of a text change: the old word, then the new (612.2).
func (r *Resolution) chooseWords(c ability.ReplaceWord) (ability.Change, board.Doubts) {
	var options []choice.Option
	if c.Colors {
		options = r.values(ability.Choose{Kind: ability.ChooseColor})
	}
	if c.Subtypes != 0 {
		options = append(options, r.values(ability.Choose{Kind: ability.ChooseSubtype, Subtypes: c.Subtypes})...)
	}
	var words [2]string
	for i, text := range [...]string{"Which word is replaced?", "Which word takes its place?"} {
		answer, open := r.Ask(choice.Question{Kind: choice.Word, Source: r.Self, Text: text, Options: options})
		if answer.Missing {
			return nil, open
		}
		word := answer.First()
		words[i] = word.Label
		options = slices.DeleteFunc(slices.Clone(options), func(o choice.Option) bool {
			return o.Same(word) || (o.Color == 0) != (word.Color == 0)
		})
	}
	return board.Reword{Old: words[0], New: words[1]}, nil
}
