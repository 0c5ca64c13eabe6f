package oracle

import (
	"reflect"
	"testing"

	ab "moonglass/rules/ability"
	"moonglass/rules/catalog/catalogtest"
)

// A part that is wrongly declared with [byWords] would lose readings.
func TestRememberingUnreadablePartsChangesNoTree(t *testing.T) {
	const every = 5
	cards := catalogtest.Best(t)
	compileSample := func() (all []*ab.Ability) {
		c, n := New(cards.Vocabulary()), 0
		for one := range cards.All() {
			n++
			if n%every == 0 {
				all = append(all, c.Face(&one.Faces[0])...)
			}
		}
		return all
	}
	quick := compileSample()
	for _, p := range parts {
		defer func(was part) { *p = was }(*p)
		p.hangsOnContext = true
	}
	for i, plain := range compileSample() {
		// Without the memory, a long paragraph can run out of fuel.
		if !ab.Contains[ab.Unread](plain) && !reflect.DeepEqual(plain, quick[i]) {
			t.Errorf("%s: %q is read otherwise", plain.Card, plain.Text)
		}
	}
}
