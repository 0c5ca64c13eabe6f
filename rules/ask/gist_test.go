package ask

import (
	"slices"
	"testing"
)

func TestTheGistIsWhatIsAskedAndNotWhatIsTold(t *testing.T) {
	names := []string{"Soul Warden", "Grizzly Bears", "Lightning Bolt"}
	for text, want := range map[string][]Query{
		"I Bolt the Bears and they die. Does my Warden trigger?":     {{Matter: Triggering, About: []int{0}}},
		"If I attack with Soul Warden, do I gain life when it dies?": {{Matter: Life, Player: asker}},
		"do the bears survive, and does my opponent draw":            {{Matter: Survival, About: []int{1}}, {Matter: Drawing, Player: opponent}},
		"Can they counter Bolt?":                                     {{Matter: Permission, About: []int{2}, Player: opponent}, {Matter: Resolving, About: []int{2}, Player: opponent}},
		"How many counters does Grizzly Bears get?":                  {{Matter: Counters, About: []int{1}}},
		"Dana controls Soul Warden. Lee casts Bolt. Does Lee draw?":  {{Matter: Drawing, Player: opponent}},
		"I destroy Soul Warden. What happens?":                       {{Matter: Fate}},
		"I cast Bolt. What happens to the Bears?":                    {{Matter: Fate, About: []int{1}}},
		"What can the Bears block?":                                  {{Matter: Options, About: []int{1}}, {Matter: Blocking, About: []int{1}}},
		"Do I draw as Bolt resolves?":                                {{Matter: Drawing, About: []int{2}, Player: asker}},
		"I like Soul Warden.":                                        nil,
	} {
		same := func(a, b Query) bool {
			return a.Matter == b.Matter && a.Player == b.Player && slices.Equal(a.About, b.About)
		}
		if got := GistOf(text, names).Queries; !slices.EqualFunc(got, want, same) {
			t.Errorf("%s\n got %+v\nwant %+v", text, got, want)
		}
	}
}

func TestAQuestionMayCallThePlayersByName(t *testing.T) {
	for text, want := range map[string]string{
		"Lee has a Bear, and Dana attacks. Does Dana draw?":       "Dana",
		"Dana casts a spell targeting Lee's Bear. Do they draw?":  "Dana",
		"Dana attacks, and Lee blocks. Does their opponent draw?": opponent,
	} {
		if got := GistOf(text, nil, "Dana", "Lee").Queries; len(got) != 1 || got[0].Player != want {
			t.Errorf("%s\n got %+v\nwant %s", text, got, want)
		}
	}
}
