package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/pace"
	"moonglass/rules/scenario"
)

// A name is what an object is called in a heading, and within a sentence.
type name struct{ full, short string }

// Name is what an object or player is called: the name it was introduced under, numbered from the second on.
func (n *Narrator) Name(id board.ID) string { return n.name(id).full }

// short is Name with a legend called as players do, "Urborg", unless that could be another.
func (n *Narrator) short(id board.ID) string { return n.name(id).short }

func (n *Narrator) name(id board.ID) name {
	const work = 50 // with the sentence around it
	pace.Tick(work)
	if n.names == nil {
		n.nameAll()
	}
	return n.names[id]
}

// nameAll counts hidden cards apart from the others, since "Forest #2" would give a face-down Forest away.
func (n *Narrator) nameAll() {
	n.names = make([]name, n.Now.Len())
	labels := map[string]string{} // by short form; empty if two labels share it
	for id := range board.ID(n.Now.Len()) {
		o := n.Now.Object(id)
		label := cmp.Or(o.Label, "Unnamed card")
		if n.Hidden(id) {
			label = scenario.FaceDownName
		} else if n.typed(id) {
			label = fmt.Sprintf("The spell of step %d", n.stepThatMade(id))
		}
		short, _, _ := strings.Cut(label, ", ")
		if other, seen := labels[short]; seen && other != label {
			labels[short] = ""
		} else {
			labels[short] = label
		}
		n.names[id] = name{label, short}
	}
	count := map[string]int{}
	for id := 1; id < len(n.names); id++ {
		called := &n.names[id]
		if o := n.Now.Object(board.ID(id)); labels[called.short] == "" || !isLegendary(o) {
			called.short = called.full
		}
		if n.typed(board.ID(id)) {
			called.short = uncapital(called.full)
		}
		count[called.full]++
		if count[called.full] > 1 {
			number := " #" + strconv.Itoa(count[called.full])
			*called = name{called.full + number, called.short + number}
		}
	}
}

// typed reports whether an object stands for text that the judge applied as a spell, and so has no name.
func (n *Narrator) typed(id board.ID) bool {
	o := n.Now.Object(id)
	return o.Printed != nil && o.Printed.Card.Name == "" && n.game.Ref(id).IsZero()
}

func (n *Narrator) stepThatMade(id board.ID) int {
	return n.number(n.story.Scenario.Index(scenario.StepID(n.Now.Object(id).Step)))
}

func isLegendary(o *board.Object) bool {
	return o.Printed != nil && slices.ContainsFunc(o.Printed.Card.Faces, func(f card.Face) bool { return f.Types.Has(card.Legendary) })
}

// unnumbered is the short name that an object shares with others of its label.
func (n *Narrator) unnumbered(id board.ID) string {
	name, _, _ := strings.Cut(n.short(id), " #")
	return name
}

// namedIn lists the objects whose names a text from the engine has.
func (n *Narrator) namedIn(text string) (ids []board.ID) {
	for _, o := range either(text == "", nil, n.Now.Objects()) {
		if o.Label != "" && strings.Contains(text, o.Label) {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

// list names objects in a sentence.
func (n *Narrator) list(ids []board.ID) string { return and(each(ids, n.short)) }

// Censor takes the names of hidden cards out of text that comes from elsewhere.
func (n *Narrator) Censor(text string) string {
	if n.censor == nil {
		n.censor = n.newCensor()
	}
	return n.censor.Replace(text)
}

// newCensor puts the narrator's own name in place of the scenario's, for each hidden card and each that could be taken for one.
func (n *Narrator) newCensor() *strings.Replacer {
	objects := n.Now.Objects()
	secrets := distinct(each(those(objects, func(o *board.Object) bool { return n.Hidden(o.ID) }),
		func(o *board.Object) string { return o.Label }))
	var pairs [][2]string
	for _, o := range objects {
		if o.Label == "" || !slices.ContainsFunc(secrets, func(secret string) bool { return strings.Contains(o.Label, secret) }) {
			continue
		}
		if nth := n.game.Ref(o.ID).Nth; nth > 1 {
			pairs = append(pairs, [2]string{fmt.Sprintf("%s #%d", o.Label, nth), n.Name(o.ID)},
				[2]string{fmt.Sprintf("%s#%d", o.Label, nth), n.Name(o.ID)})
		} else {
			pairs = append(pairs, [2]string{o.Label, n.Name(o.ID)})
		}
	}
	slices.SortStableFunc(pairs, func(a, b [2]string) int { return cmp.Compare(len(b[0]), len(a[0])) })
	return strings.NewReplacer(slices.Concat(each(pairs, func(pair [2]string) []string { return pair[:] })...)...)
}

// spoken is the short name of an object, and for text that the judge applied, just "the spell".
func (n *Narrator) spoken(id board.ID) string {
	if id == board.None {
		return "an effect"
	}
	if n.typed(id) {
		return "the spell"
	}
	if printed := n.Now.Object(id).Printed; printed != nil && printed.Card.Layout == card.Emblem {
		return "the emblem"
	}
	return n.short(id)
}

// shortened calls legends by their short names in text from the engine.
func (n *Narrator) shortened(text string) string {
	for _, o := range n.Now.Objects() {
		if strings.Contains(o.Label, ", ") && o.Zone != card.Gone {
			text = strings.ReplaceAll(text, o.Label, n.unnumbered(o.ID))
		}
	}
	return text
}
