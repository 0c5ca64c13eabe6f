package call

import (
	"testing"

	"moonglass/rules/scenario"
)

func TestAQuestionCountsOnce(t *testing.T) {
	d, set := newDevice(), scenario.Practice{Seed: 7, Topic: "mana"}
	d.values["moonglass.practice.1.7.mana."], d.values["moonglass.score.1.mana"] = "10", "1/2" // as the first release left them
	p := NewProgress(d)
	place := p.Place(set)
	must(t, p.Mark(&place, "mana", false))
	place.Rows = 1
	must(t, p.Keep(set, place))

	place = p.Place(set)
	if place.Index != 2 || place.Rows != 1 || p.Seed(set) != 7 {
		t.Fatalf("the place is %+v", place)
	}
	must(t, p.Mark(&place, "mana", true))
	place.Restart()
	must(t, p.Mark(&place, "mana", true))
	if right, asked := p.Score("mana"); right != 1 || asked != 3 {
		t.Errorf("%d of %d right", right, asked)
	}
}
