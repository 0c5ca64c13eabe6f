package explain

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/catalog"
	"moonglass/rules/choice"
	"moonglass/rules/script"
)

// A decision is a choice that came up, with its place among the facts.
type decision struct {
	script.Decision
	line, at int
}

// decisions is those of the latest plays, the latest first. One that would give away a face-down card is left out.
func (n *Narrator) decisions() (all []decision) {
	for _, step := range slices.Backward(those(n.recentFacts(), fact.isStep)) {
		for _, d := range slices.Backward(step.report.Decisions) {
			if d.Source == board.None || n.Hidden(d.Source) {
				continue
			}
			at := lastIndex(n.facts(), func(f fact) bool {
				return f.line == step.line && f.before <= d.At && (f.event == nil || f.before < d.At)
			})
			all = append(all, decision{d, step.line, max(at, 0)})
		}
	}
	return all
}

// words is what a card says of a decision: “target creature”. It is empty if the rules ask it.
func (d decision) words() string {
	_, rest, _ := strings.Cut(d.Text, "“")
	return strings.TrimSuffix(rest, "”?")
}

func (d decision) says(word string) bool {
	isForm := func(own string) bool { return slices.Contains(catalog.Stems(own), word) }
	return slices.ContainsFunc(strings.Fields(catalog.Key(d.words())), isForm)
}

func (d decision) offers(id board.ID) bool {
	return slices.ContainsFunc(d.Options, func(o choice.Option) bool { return o.Object == id })
}

func (d decision) isOrder() bool {
	return d.Kind == choice.ReplacementOrder || d.Kind == choice.TriggerOrder
}

// picksFor reports whether a decision picks the objects that such a deed is done to.
func (d decision) picksFor(deed string) bool {
	switch deed {
	case "target":
		return d.Kind == choice.Targets || d.Kind == choice.NewTarget
	case "copy":
		return d.Kind == choice.Original
	case "enchant", "attach":
		return d.Kind == choice.Host
	case "choose", "pick", "":
		return d.Kind == choice.Objects || d.Kind == choice.Original || d.Kind == choice.Host || d.Kind == choice.Targets
	}
	return d.Kind == choice.Objects || d.Kind == choice.Payment
}

// nearest keeps the decisions of the first group of sources that has any, or else all.
func nearest(all []decision, groups ...[]board.ID) []decision {
	for _, sources := range groups {
		if own := those(all, func(d decision) bool { return slices.Contains(sources, d.Source) }); len(own) > 0 {
			return own
		}
	}
	return all
}

// picks is the decisions that pick the objects for such a deed.
func (n *Narrator) picks(deed string) []decision {
	return those(n.decisions(), func(d decision) bool { return d.picksFor(deed) && n.isFor(d, deed) })
}

// isFor reports whether the text that asks for a decision speaks of a deed.
func (n *Narrator) isFor(d decision, deed string) bool {
	if d.Kind != choice.Objects && d.Kind != choice.Payment || slices.Contains([]string{"", "choose", "pick", "take", "remove"}, deed) {
		return true
	}
	own := slices.Concat(n.Now.State(d.Source).Abilities, printedAbilities(n.Now.Object(d.Source)))
	return strings.Contains(strings.ToLower(d.Text+strings.Join(texts(own), " ")), deed)
}

// isFollowed reports whether what asked for a decision went on to do anything.
func (n *Narrator) isFollowed(d decision, deed string) bool {
	during := n.facts()[d.at].during
	return during == nil || len(n.undecided()) > 0 || slices.ContainsFunc(n.facts()[d.at:], func(f fact) bool {
		return f.event != nil && f.during == during && f.before >= d.At && (deed != "cast" || f.is(ability.SpellCast))
	})
}

// isTouchedAfter reports whether what asked for a decision went on to do something to one of these.
func (n *Narrator) isTouchedAfter(d decision, ids []board.ID, deed string) bool {
	return slices.ContainsFunc(n.facts()[d.at:], func(f fact) bool {
		return f.event != nil && f.during == n.facts()[d.at].during && slices.Contains(ids, f.event.Subject) &&
			(deed != "cast" || f.is(ability.SpellCast))
	})
}

// sourceStayed reports whether the card that offers a deed is still where it was as its ability triggered.
func (n *Narrator) sourceStayed(d decision) bool {
	item, earlier := n.facts()[d.at].during, n.facts()[:d.at]
	put := slices.IndexFunc(earlier, func(f fact) bool { return item != nil && f.move != nil && f.move.Item.ID == item.ID })
	if put < 0 || d.IsYes() {
		return true
	}
	if drawn := lastIndex(earlier, func(f fact) bool { return f.draws() && f.event.Subject == d.Source }); drawn >= 0 {
		put = min(put, drawn+1) // a trigger on its draw waits for the rest of the spell that drew it
	}
	return !slices.ContainsFunc(earlier[put:], func(f fact) bool { return f.is(ability.ZoneChange) && f.event.Subject == d.Source })
}
