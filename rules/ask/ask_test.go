package ask

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"moonglass/rules/catalog"
	"moonglass/rules/catalog/catalogtest"
	"moonglass/rules/scenario"
)

func read(t testing.TB, reader *Reader, text string) *Question {
	t.Helper()
	q, err := reader.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func TestFindsCards(t *testing.T) {
	reader := NewReader(catalogtest.Full(t))
	for text, want := range map[string]string{
		"Does [[blood moon]] stop [[Urborg|PLC]]?":                              "Blood Moon; Urborg",
		"can i bolt a goyf":                                                     "Lightning Bolt; Tarmogoyf",
		"Thalia’s tax, with my Electromancer and O-Ring":                        "Thalia, Guardian of Thraben; Goblin Electromancer; Oblivion Ring",
		"I Bolted their Grizly Bears. Do the bears die?":                        "Lightning Bolt; Grizzly Bears",
		"Is Jace the Mind Sculptor safe from JÖTUN GRUNT?":                      "Jace, the Mind Sculptor; Jötun Grunt",
		"Trinisphere is out. What if the Sphere is tapped?":                     "Trinisphere",
		"I cast Flash, then a creature with flash.":                             "Flash",
		"Does Deathtouch work with Trample, Lifelink and Vigilance?":            "",
		"Wait, can I sacrifice a Treasure or a Goblin in response to damage?":   "",
		"Are nonbasics Mountains if I tap a Swamp?":                             "Swamp",
		"Does Circle of Protection: Red stop chapter II?":                       "Circle of Protection: Red",
		"Kaya controls Humility. Can she stop it with a counterspell?":          "Humility",
		"Dana controls Humility and destroys Nico's Hill Giant (First Strike).": "Humility; Hill Giant",
		"At a Grand Prix, who wins a race? Consider the order.":                 "",
	} {
		var names []string
		for _, found := range read(t, reader, text).Cards {
			names = append(names, found.Name())
		}
		if got := strings.Join(names, "; "); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestProposes(t *testing.T) {
	reader := NewReader(catalogtest.Full(t))
	for text, want := range map[string]string{
		"I have Torbran and Furnace of Rath and Bolt my opponent. How much?": `A has [Torbran, Thane of Red Fell]; A has [Furnace of Rath];
			A casts [Lightning Bolt] on B; resolve all`,
		"I Giant Growth my Grizzly Bears and they Shock it in response.": `A has [Grizzly Bears]; A casts [Giant Growth] on [Grizzly Bears];
			B casts [Shock] on [Grizzly Bears] in response; resolve all`,
		"Can I target Supreme Verdict with Remand?": `players B, A; B casts [Supreme Verdict];
			A casts [Remand] on [Supreme Verdict]; resolve all`,
		"At 29 life I block Vengevine with Serra Ascendant. Who dies?": `players B, A; set A life 29; B has [Vengevine]; A has [Serra Ascendant];
			B attacks with [Vengevine]; A blocks [Vengevine] with [Serra Ascendant]; combat damage`,
		"My Craw Wurm is blocked by two 2/2s.": `card [Plain 2/2] {2} | Creature | 2/2; A has [Craw Wurm]; B has 2 [Plain 2/2];
			A attacks with [Craw Wurm]; B blocks [Craw Wurm] with [Plain 2/2], [Plain 2/2#2]; combat damage`,
		"They have Chalice on one. I play Jace Beleren and +2 him.": `B has [Chalice of the Void] with X=1; A casts [Jace Beleren];
			A activates [Jace Beleren] "Each player draws"; resolve all`,
		"Dana controls Conspiracy naming Ferret. Lee casts Clone copying Hill Giant.": `players B, A; A has [Conspiracy] choosing Ferret;
			B has [Hill Giant]; B casts [Clone] copying [Hill Giant]; resolve all`,
		"I control Megrim and my opponent discards Hill Giant.": `A has [Megrim]; B has [Hill Giant] in hand;
			B applies "Discard a card." choosing [Hill Giant]; resolve all`,
		"The top card of my graveyard is a Hill Giant, and I have three other creatures.": `card [Plain 2/2] {2} | Creature | 2/2;
			A has [Hill Giant] in graveyard; A has 3 [Plain 2/2]`,
		"I cast Rancor on my 1/1 Wolf token, and I have Young Wolf.": `card token [Plain 1/1 Wolf token] | Creature — Wolf | 1/1;
			A has [Plain 1/1 Wolf token]; A has [Young Wolf]; A casts [Rancor] on [Plain 1/1 Wolf token]; resolve all`,
		"I sacrifice Hill Giant to Viscera Seer.": `A has [Hill Giant]; A has [Viscera Seer];
			A activates [Viscera Seer] paying [Hill Giant]; resolve all`,
		"I have Soul Echo. What happens on my next upkeep?": `players B, A; A has [Soul Echo]; next turn to upkeep; resolve all`,
		"Dana casts Shock targeting Lee's Hill Giant. Before it resolves, Lee casts Unsummon on it.": `B has [Hill Giant];
			A casts [Shock] on [Hill Giant]; B casts [Unsummon] on [Hill Giant] in response; resolve all`,
		"They bounce my Serra Angel with Man-o'-War.": `players B, A; A has [Serra Angel]; B casts [Man-o'-War];
			resolve [Man-o'-War] on [Serra Angel]; resolve all`,
		"I cast Zombify on Craw Wurm.":              `A has [Craw Wurm] in graveyard; A casts [Zombify] on [Craw Wurm]; resolve all`,
		"May I cast Think Twice from my graveyard?": `A has [Think Twice] in graveyard; A recasts [Think Twice]; resolve all`,
		"I use Boros Charm for double strike on my Hill Giant.": `A has [Hill Giant]; A casts [Boros Charm] on [Hill Giant] choosing mode 3;
			resolve all`,
		"I am attacked by a 3/3 flier. Can Giant Spider block?": `players B, A; card [Plain 3/3 with flying] {2} | Creature | 3/3 | Flying;
			B has [Plain 3/3 with flying]; A has [Giant Spider]; B attacks with [Plain 3/3 with flying];
			A blocks [Plain 3/3 with flying] with [Giant Spider]; combat damage`,
		"I control Guttersnipe and cast a sorcery.": `card [Plain sorcery] {2} | Sorcery; A has [Guttersnipe]; A casts [Plain sorcery];
			resolve all`,
		"With Mana Flare out, I tap a Mountain for mana.": `A has [Mana Flare]; A has [Mountain]; A taps [Mountain] for mana; resolve all`,
		"My Serra Angel is enchanted with Rancor, and I have Anger in my graveyard": `A has [Serra Angel]; A has [Anger] in graveyard;
			A has [Rancor] on [Serra Angel]`,
	} {
		before, after, asks := strings.Cut(read(t, reader, text).Propose().Scenario.String(), "question "+text+"\n")
		got := before + after
		want = strings.ReplaceAll(strings.Join(strings.Fields(want), " "), "; ", "\n") + "\n"
		if got != want || !asks {
			t.Errorf("%s\n got:\n%s\nwant:\n%s", text, got, want)
		}
	}
}

func TestSaysWhatItLeftOut(t *testing.T) {
	q := read(t, NewReader(catalogtest.Full(t)), "We rolled for first turn. I have [[Blorbo the Great]] and Thalia. What does Bolt cost?")
	p := q.Propose()
	if !slices.Equal(q.Unknown, []string{"Blorbo the Great"}) || !slices.Equal(p.Unused, []string{"We rolled for first turn"}) {
		t.Errorf("unknown %q, unused %q", q.Unknown, p.Unused)
	}
	const cathar = "Thalia, Heretic Cathar"
	if thalia := q.Cards[0]; !slices.Contains(thalia.Others, cathar) || !q.Correct(thalia, cathar) ||
		q.Propose().Scenario.Steps[1].Names[0] != cathar {
		t.Errorf("could not choose another Thalia among %q", thalia.Others)
	}
}

func TestEveryNicknameIsOfACard(t *testing.T) {
	cards := catalogtest.Full(t)
	for short, key := range nicknames() {
		if _, ok := cards.NameWithKey(key); !ok || short != catalog.Key(short) {
			t.Errorf("%q = %q", short, key)
		}
	}
}

const sample = "I'm on 10 — they have Humility & [[Blood Moon]], attack with two 3/3s; " +
	"I −3 it, cast Clone (X=2) and block in response to it. OK?"

// As a question is typed, and with any words left out, each state gives a scenario that reads back.
func TestAnyTextGivesAScenario(t *testing.T) {
	reader, words := NewReader(catalogtest.Best(t)), strings.Fields(sample)
	var texts []string
	for i := range sample {
		texts = append(texts, sample[:i], sample[i:])
	}
	for i := range words {
		for j := i; j < len(words); j++ {
			texts = append(texts, strings.Join(slices.Concat(words[:i], words[j:]), " "))
		}
	}
	for _, text := range texts {
		GistOf(text, []string{"Humility", "Clone", ""})
		written := read(t, reader, text).Propose().Scenario.String()
		if s, err := scenario.ParseOne(written); err != nil || len(s.Errors()) > 0 {
			t.Errorf("%q gives\n%s", text, written)
		}
	}
	if _, err := reader.Read(strings.Repeat("a ", MaxBytes)); !errors.Is(err, ErrTooLong) {
		t.Errorf("a long text gives %v", err)
	}
}

// BenchmarkKeystroke reads a question again after each letter.
func BenchmarkKeystroke(b *testing.B) {
	const text = "I have Torbran and Fiery Emancipation, and they cast Lightening Helix on my Electromancer in response. How much damage?"
	cards, i := catalogtest.Best(b), 0
	var reader *Reader
	for b.Loop() {
		if i%len(text) == 0 {
			reader = NewReader(cards)
		}
		read(b, reader, text[:i%len(text)+1])
		i++
	}
}
