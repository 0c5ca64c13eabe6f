package ask

import (
	"cmp"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/catalog"
	"moonglass/rules/scenario"
)

// use activates the ability that the words around i point to, or casts a card that has none to suit.
func (l *listener) use(i int, t *thing) {
	abilities := t.activated()
	onlyCast := len(l.aimedAt) > 0 && len(t.spellNeed().phrases) > 0 &&
		!slices.ContainsFunc(abilities, func(a *ability.Ability) bool { return len(needOf(&a.Activated[0].Body).phrases) > 0 })
	l.verb = ""
	if len(abilities) == 0 || t.isSpell() && !strings.HasPrefix(l.key(i-1), "cycl") || onlyCast {
		if t.isSpell() || !t.present && len(t.spellNeed().phrases) > 0 {
			l.cast(t, l.subject)
		}
		return
	}
	t.owner, t.present = cmp.Or(t.owner, l.subject), t.arrival == nil
	best, most := 0, 0
	for n, a := range abilities {
		if fit := l.abilityFit(i, t, a); fit > most {
			best, most = n, fit
		}
	}
	l.startAiming(l.activate(t, best))
}

var ordinals = strings.Fields("first second third fourth")

// abilityFit is how well the sentence around i points to one of a thing's abilities.
func (l *listener) abilityFit(i int, t *thing, a *ability.Ability) int {
	const named = 100 // outweighs any words in common
	text, place := strings.ToLower(strings.ReplaceAll(a.Text, "−", "-")), slices.Index(t.abilities, a)
	fit := 2 * l.wordsShared(i, a.Text)
	need := needOf(&a.Activated[0].Body)
	if l.latest(func(other *thing) bool { return other != t && need.permanent(other) }) != nil {
		fit++
	}
	for at := max(i-2, 0); at < min(l.wordAfter(i)+2, len(l.words)); at++ {
		key := strings.NewReplacer("minus", "-", "plus", "+", "animated", "becomes", "animate", "becomes", "crewed", "crew").Replace(l.key(at))
		opens := (key[0] == '+' || key[0] == '-' || useWords.hasForm(key)) && strings.HasPrefix(text, strings.TrimSuffix(key, "s"))
		last := setOf("ult ults ultimate last").has(key) && a == t.activated()[len(t.activated())-1]
		if opens || last || key == "becomes" && strings.Contains(text, key) || slices.Index(ordinals, key) == place {
			fit += named
		}
	}
	return fit
}

// slang has the word that cards use for what players say.
var slang = map[string]string{
	"bounce": "return", "kill": "destroy", "pump": "gets", "boost": "gets", "steal": "control", "reanimate": "return", "ping": "damage",
	"burn": "damage", "tutor": "search", "fetch": "search", "sac": "sacrifice",
}

// wordsShared is how many telling words of a card's text the sentence around i has.
func (l *listener) wordsShared(i int, text string) int {
	from := l.sentenceStart(i)
	var said []string
	for at := from; at < len(l.words) && (at == from || l.words[at].before != '.'); at++ {
		if key := l.key(at); l.words[at].card == nil && !fillers.has(key) && !grammarWords.has(key) && !strings.HasPrefix(key, "target") {
			for _, stem := range catalog.Stems(key) {
				said = append(said, stem, slang[stem])
			}
		}
	}
	var counted []string
	for _, w := range split(text) {
		if !joiners.has(w.key) && !slices.Contains(counted, w.key) &&
			slices.ContainsFunc(catalog.Stems(w.key), func(stem string) bool { return slices.Contains(said, stem) }) {
			counted = append(counted, w.key)
		}
	}
	return len(counted)
}

// chooseModes gives a modal spell the modes that its sentence or its target points to, if they stand out.
func (l *listener) chooseModes(a *action) {
	at := slices.IndexFunc(l.words, func(w word) bool { return w.card != nil && l.byCard[w.card] == a.thing })
	spell := slices.IndexFunc(a.thing.abilities, func(own *ability.Ability) bool { return own.Spell != nil })
	if a.verb != scenario.Casts || at < 0 || spell < 0 {
		return
	}
	modal, isModal := a.thing.abilities[spell].Spell.Do.(ability.Modal)
	if !isModal {
		return
	}
	var worded, aimed []int
	for n, mode := range modal.Modes {
		if l.wordsShared(at, mode.Text) > 0 {
			worded = append(worded, n)
		}
		if trial := (action{thing: a.thing, need: needOf(&mode.Body)}); len(a.targets) > 0 && trial.aim(a.targets[0]) {
			aimed = append(aimed, n)
		}
	}
	chosen := worded
	if len(chosen) < modal.Min || len(chosen) > modal.Max {
		chosen = aimed
	}
	if len(chosen) < max(modal.Min, 1) || len(chosen) > modal.Max {
		return
	}
	a.need = need{}
	for _, n := range chosen {
		a.thing.clauses.Choices = append(a.thing.clauses.Choices, scenario.Choice{Kind: scenario.Mode, Number: n + 1})
		a.need.phrases = append(a.need.phrases, needOf(&modal.Modes[n].Body).phrases...)
	}
	if len(a.targets) == 1 && len(a.need.phrases) == 2 && len(chosen) == 2 && slices.Contains(aimed, chosen[0]) &&
		slices.Contains(aimed, chosen[1]) {
		a.targets = append(a.targets, a.targets[0])
	}
}

func (l *listener) activate(t *thing, index int) *action {
	picked := t.activated()[index]
	a := &action{verb: scenario.Activates, thing: t, need: needOf(&picked.Activated[0].Body)}
	if zones := picked.Activated[0].Zones; zones == card.Hand || zones == card.Graveyard {
		t.zone, t.present = zones, false
	}
	if len(t.abilities) > 1 {
		a.fragment = fragmentOf(picked.Text, t)
	}
	return l.add(a)
}

// fragmentOf is the first words of an ability's effect, as many as tell it from the thing's others.
func fragmentOf(text string, t *thing) string {
	if _, effect, found := strings.Cut(text, ": "); found {
		text = effect
	}
	words := strings.Fields(strings.NewReplacer(`"`, " ", ".", " .").Replace(text))
	if stop := slices.Index(words, "."); stop > 0 {
		words = words[:stop]
	}
	for n := min(3, len(words)); n < len(words); n++ {
		if fragment := strings.Join(words[:n], " "); strings.Count(t.face.Text, fragment) == 1 {
			return fragment
		}
	}
	return strings.Join(words, " ")
}
