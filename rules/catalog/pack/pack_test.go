package pack_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"moonglass/rules/card"
	"moonglass/rules/catalog"
	"moonglass/rules/catalog/catalogtest"
	"moonglass/rules/catalog/pack"
)

// Invented cards, rulings and rules in the shapes of the real files.
const (
	someCards = `{"name":"Pale Drone","oracle_id":"1","layout":"normal","mana_cost":"{1}{U}","colors":[],"type_line":"Creature — Time Lord Newt","oracle_text":"Devoid (No color.)","legalities":{"legacy":"legal"},"edhrec_rank":7,"keywords":[]}
{"name":"Sun // Moon","layout":"transform","card_faces":[{"name":"Sun","mana_cost":"{W}","type_line":"Creature — Newt"},{"name":"Moon","type_line":"Land — Crater","colors":["B"]}],"produced_mana":["B","C"]}
{"name":"Page // Errand","layout":"adventure","colors":["G"],"card_faces":[{"name":"Page","mana_cost":"{G}","type_line":"Creature"},{"name":"Errand","mana_cost":"{R}","type_line":"Sorcery — Adventure"}]}
{"name":"Pupil // Master","layout":"flip","card_faces":[{"name":"Pupil","mana_cost":"{U}","type_line":"Creature"},{"name":"Master","type_line":"Legendary Creature"}]}
{"name":"Left","layout":"meld","type_line":"Land","oracle_text":"Exile it and a land named Right, then meld them into Both, Joined."}
{"name":"Pale Drone","oracle_id":"2","layout":"normal","type_line":"Instant","oracle_text":"Add {C}.","set_type":"funny"}
{"name":"Right","layout":"meld","type_line":"Land"}
{"name":"Both, Joined","layout":"meld","type_line":"Creature","color_indicator":["G"]}
{"name":"Joke","layout":"normal","mana_cost":"{HW}","type_line":"Summon Creature — The Biggest","set_type":"funny","legalities":{"legacy":"not_legal"}}
{"name":"Art // Art","layout":"art_series","card_faces":[{"name":"Art","type_line":"Card"},{"name":"Art","type_line":"Card"}]}
{"name":"Newt","layout":"token","type_line":"Token Creature — Newt","colors":["G"]}
{"name":"Sun Emblem","layout":"emblem","type_line":"Emblem — Sun"}
`
	someRulings = `{"oracle_id":"1","source":"wotc","published_at":"2020-01-02","comment":"It is pale."}
{"oracle_id":"1","source":"scryfall","published_at":"2020-01-03","comment":"Not official."}
{"oracle_id":"2","source":"wotc","published_at":"2020-01-04","comment":"Of its playtest namesake."}
`
	someRules = "These rules are effective as of May 4, 2026.\n\n205. Types\n\nGlossary\n\nCredits\n\n205. Types\n\n" +
		"205.3i The land types are Urza’s (see rule 1.2), Crater, and Forest. Of those, one is basic.\nExample: A crater.\n\n" +
		"205.3m One creature type is two words long: Time Lord. All other creature types are one word long: Ant and Bee.\n\n" +
		"Glossary\n\nCrater\n1. A hole.\n2. A land type.\n\nCredits\n"
)

func zip(text string) string {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	w.Write([]byte(text))
	w.Close()
	return zipped.String()
}

func someFiles() map[string]string {
	return map[string]string{"oracle-cards.jsonl.gz": zip(someCards), "rulings.jsonl.gz": zip(someRulings), "comprehensive-rules.txt": someRules}
}

func folderOf(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// must is for steps that another test covers.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func describe(cards *catalog.Catalog, name string) string {
	c, i, ok := cards.Lookup(name)
	if !ok {
		return "none"
	}
	f := c.Faces[i]
	return fmt.Sprintf("%s, face %d of %d: %v | %v | %s", c.Name, i+1, len(c.Faces), f.Cost, f.Colors, card.TypeLine(f.Types, f.Subtypes))
}

func TestFaces(t *testing.T) {
	cards := must(pack.Load(folderOf(t, someFiles())))
	for name, want := range map[string]string{
		"Pale Drone":   "Pale Drone, face 1 of 1: {1}{U} | blue | Creature — Time Lord Newt",
		"Moon":         "Sun // Moon, face 2 of 2:  | black | Land — Crater",
		"Errand":       "Page // Errand, face 2 of 2: {R} | red | Sorcery — Adventure",
		"Master":       "Pupil // Master, face 2 of 2: {U} | blue | Legendary Creature",
		"Right":        "Right, face 1 of 2:  | colorless | Land",
		"Both, Joined": "Left, face 2 of 2:  | green | Creature",
		"Newt":         "Newt, face 1 of 1:  | green | Creature — Newt",
		"Sun Emblem":   "Sun Emblem, face 1 of 1:  | colorless | ",
		"Art":          "none",
	} {
		if got := describe(cards, name); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	if joke, _, _ := cards.Lookup("Joke"); !strings.Contains(joke.Faces[0].Text, "{HW}") || !strings.Contains(joke.Faces[0].Text, "Summon") {
		t.Errorf("an odd cost and type vanish without a trace: %+v", joke)
	}
	for name, want := range map[string]catalog.Facts{
		"Pale Drone": {Legal: true, Rank: 7, ProducesKnown: true},
		"Sun":        {Produces: card.BlackMana.Set() | card.ColorlessMana.Set(), ProducesKnown: true},
		"Joke":       {},
	} {
		if c, _, _ := cards.Lookup(name); cards.Facts(c) != want {
			t.Errorf("%s: %+v, want %+v", name, cards.Facts(c), want)
		}
	}
	expectFamilies(t, cards, map[string]card.SubtypeKinds{
		"Crater": card.NonbasicLandType, "Forest": card.BasicLandType, "Bee": card.CreatureType, "Newt": card.CreatureType, "Biggest": 0,
	})
}

func expectFamilies(t *testing.T, cards *catalog.Catalog, families map[string]card.SubtypeKinds) {
	t.Helper()
	for name, want := range families {
		if got, _ := cards.Vocabulary().Subtype(name); got.Kind != want {
			t.Errorf("%s is of family %d, want %d", name, got.Kind, want)
		}
	}
}

func TestRulingsAndRules(t *testing.T) {
	packs := must(pack.Build(folderOf(t, someFiles())))
	if got := must(catalog.OpenRulings(packs.Rulings)).Of(&card.Card{Name: "Pale Drone"}); !slices.Equal(got, []catalog.Ruling{{Date: "2020-01-02", Text: "It is pale."}}) {
		t.Errorf("rulings: %v", got)
	}
	rules := must(catalog.OpenRules(packs.Rules))
	rule, _ := rules.Lookup("205.3i")
	if rules.Date() != "2026-05-04" || len(rules.Section("205")) != 3 || !strings.HasSuffix(rule.Text, "basic.\nExample: A crater.") ||
		!slices.Equal(rules.Search("crater", 1), []catalog.Rule{{Term: "Crater", Text: "1. A hole.\n2. A land type."}}) {
		t.Errorf("rules of %s: %q, %q", rules.Date(), rules.Section("205"), rules.Search("crater", 1))
	}
}

func TestOnlyCardsAreNeeded(t *testing.T) {
	for _, data := range []string{pack.Starter, folderOf(t, map[string]string{"oracle-cards.jsonl.gz": zip(someCards)})} {
		packs := must(pack.Build(data))
		if info := must(catalog.Open(packs.Cards)).Info(); packs.Rules != nil || packs.Rulings != nil || info.Starter != (data == pack.Starter) {
			t.Errorf("%s: %+v, with %d bytes of rules and %d of rulings", data, info, len(packs.Rules), len(packs.Rulings))
		}
	}
}

func TestFilesSavedOnWindowsGiveTheSamePacks(t *testing.T) {
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n" }
	got := must(pack.Build(folderOf(t, map[string]string{
		"oracle-cards.jsonl.gz": zip(windows(someCards)), "rulings.jsonl.gz": zip(windows(someRulings)), "comprehensive-rules.txt": windows(someRules),
	})))
	want := must(pack.Build(folderOf(t, someFiles())))
	if !bytes.Equal(got.Cards, want.Cards) || !bytes.Equal(got.Rulings, want.Rulings) || !bytes.Equal(got.Rules, want.Rules) {
		t.Error("the packs differ")
	}
}

func TestRulesInUTF16GiveTheSamePacks(t *testing.T) {
	want := must(pack.Build(folderOf(t, someFiles())))
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		files := someFiles()
		files["comprehensive-rules.txt"] = must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(someRules))
		if got := must(pack.Build(folderOf(t, files))); !bytes.Equal(got.Cards, want.Cards) || !bytes.Equal(got.Rules, want.Rules) {
			t.Error("the packs differ")
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	cards := zip(someCards)
	for _, c := range []struct{ file, content, want string }{
		{"oracle-cards.jsonl.gz", zip(someCards + "\n{\"name\": oops}"), "line 14: "},
		{"oracle-cards.jsonl.gz", zip(`{"name":"A","layout":"normal","colors":7}`), "line 1: "},
		{"oracle-cards.jsonl.gz", zip("null"), "line 1: not a card"},
		{"oracle-cards.jsonl.gz", zip(strings.Repeat(" ", 2<<20)), "line 1: "},
		{"oracle-cards.jsonl.gz", zip(""), "no cards"},
		{"oracle-cards.jsonl.gz", cards[:len(cards)/2], "cut off"},
		{"oracle-cards.jsonl.gz", cards[:len(cards)-3], "cut off"},
		{"oracle-cards.jsonl.gz", someCards, "not a gzip file"},
		{"rulings.jsonl.gz", zip(someRulings + "{}"), "line 4: not a ruling"},
		{"comprehensive-rules.txt", someRules[:200], "cut off"},
		{"comprehensive-rules.txt", "<html>", "not the Comprehensive Rules"},
		{"comprehensive-rules.txt", strings.Replace(someRules, "’", "\x92", 1), "line 11: this is not UTF-8, but perhaps Windows-1252"},
		{"comprehensive-rules.txt", strings.Join(strings.Split(someRules, ""), "\x00"), "line 1: this is not UTF-8"},
		{"cards-date.txt", "soon", "line 1: "},
	} {
		files := someFiles()
		files[c.file] = c.content
		if _, err := pack.Build(folderOf(t, files)); err == nil || !strings.Contains(err.Error(), c.file+": ") ||
			!strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s: … %s", err, c.file, c.want)
		}
	}
	if _, err := pack.Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "not a data folder") {
		t.Errorf("an empty folder: %v", err)
	}
}

func TestRealData(t *testing.T) {
	cards, packs := catalogtest.Full(t), must(pack.Build(catalogtest.Folder(t)))
	expectFamilies(t, cards, map[string]card.SubtypeKinds{
		"Time Lord": card.CreatureType, "Zubera": card.CreatureType, "C'tan": card.CreatureType, "Urza's": card.NonbasicLandType,
		"Power-Plant": card.NonbasicLandType, "Urza": card.PlaneswalkerType, "Spacecraft": card.ArtifactType, "Shrine": card.EnchantmentType,
		"Siege": card.BattleType, "Omen": card.SpellType, "The": 0, "Moon": 0, "Time": 0, "and": 0, "of": 0,
	})
	for c := range cards.All() {
		if several := c.Layout != card.Normal && c.Layout != card.Token && c.Layout != card.Emblem; several && len(c.Faces) < 2 {
			t.Errorf("%s has one face", c.Name)
		}
		if strings.Contains(c.Faces[0].Text, "Melds with") && c.Layout != card.Meld {
			t.Errorf("%s has no melded face", c.Name)
		}
	}
	moon, _, _ := cards.Lookup("Blood Moon")
	rules := must(catalog.OpenRules(packs.Rules))
	rule, _ := rules.Lookup("613.8a")
	if !strings.Contains(rule.Text, "depend on") || rules.Search("zone", 1)[0].Term != "Zone" ||
		len(must(catalog.OpenRulings(packs.Rulings)).Of(moon)) == 0 {
		t.Errorf("613.8a is %q; or the glossary lacks Zone, or Blood Moon its rulings", rule.Text)
	}
}

func TestUntrimmedScryfallObjects(t *testing.T) {
	sample, err := os.ReadFile(filepath.Join(catalogtest.Folder(t), "scryfall-sample.jsonl"))
	if err != nil {
		t.Skip(err)
	}
	cards := must(pack.Load(folderOf(t, map[string]string{"oracle-cards.jsonl.gz": zip(string(sample))})))
	for c := range cards.All() {
		for _, f := range c.Faces {
			if f.Types == 0 || strings.Contains(f.Text, "Its printed") || len(c.Faces) == 2 && c.Faces[0].Name == c.Faces[1].Name {
				t.Errorf("%s is read as %+v", c.Name, f)
			}
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		must(pack.Load(catalogtest.Data()))
	}
}

// BenchmarkPack times the packing of every tenth card of the data, and of all.
func BenchmarkPack(b *testing.B) {
	const name = "oracle-cards.jsonl.gz"
	zipped := must(os.ReadFile(filepath.Join(catalogtest.Folder(b), name)))
	lines := bytes.SplitAfter(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(zipped))))), []byte("\n"))
	catalogtest.Scale(b, func(b *testing.B, scale int) {
		var cards []byte
		for run := range slices.Chunk(lines, 10/scale) {
			cards = append(cards, run[0]...)
		}
		folder := folderOf(b, map[string]string{name: zip(string(cards))})
		for b.Loop() {
			must(pack.Build(folder))
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	packs := must(pack.Build(catalogtest.Data()))
	for b.Loop() {
		must(catalog.Open(packs.Cards))
	}
}

func BenchmarkRulesSearch(b *testing.B) {
	rules := must(catalog.OpenRules(must(pack.Build(catalogtest.Folder(b))).Rules))
	words := strings.Fields("mana ability activated target could add player pool when resolves loyalty following criteria meets all the not require and that")
	catalogtest.Scale(b, func(b *testing.B, scale int) {
		for b.Loop() {
			rules.Search(strings.Join(words[:2*scale], " "), 30)
		}
	})
}
