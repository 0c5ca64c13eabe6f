package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/catalog"
	"moonglass/rules/explain"
	"moonglass/rules/scenario"
)

// A finding is what the game says to an expectation.
type finding struct {
	holds  bool
	got    string
	doubts board.Doubts
}

// examine reads the value that an "expect" line is about. The error is for a line that can't be judged.
func (r *Result) examine(m *Moment, step *scenario.Step) (finding, error) {
	want := &step.Expect
	if want.Fact >= scenario.FactCost && want.Fact <= scenario.FactCanPlay {
		return m.examineCasting(step)
	}
	refs := make([]board.ID, len(want.Refs))
	for i, ref := range want.Refs {
		var err error
		if refs[i], err = m.Find(ref); err != nil {
			return finding{}, err
		}
	}
	if want.Fact == scenario.FactStack {
		return m.examineStack(refs), nil
	}
	if want.Fact == scenario.FactTriggers || want.Fact == scenario.FactRefused {
		return r.examineStep(m, want.Fact, refs)
	}
	id, err := m.Find(step.Object)
	if err != nil {
		return finding{}, err
	}
	o, state := m.Now.Object(id), m.Now.State(id)
	read := func(aspects ability.Aspects, holds bool, got string) (finding, error) {
		return finding{holds, cmp.Or(got, "none"), m.Now.Doubts(id, aspects)}, nil
	}
	switch want.Fact {
	case scenario.FactSize:
		got := m.Sheet(id).Size
		holds := got == "" && want.None || !want.None && got == fmt.Sprintf("%d/%d", want.Power, want.Toughness)
		return read(ability.SizeAspect|ability.TypeAspect, holds, got)
	case scenario.FactType:
		return read(ability.TypeAspect, sameSet(typeWords(want.Text), typeWords(state.TypeLine())), state.TypeLine())
	case scenario.FactIs:
		holds, err := isAll(m.Now.Vocabulary, state, want.Words, !want.Not)
		return finding{holds, state.TypeLine(), m.Now.Doubts(id, ability.TypeAspect)}, err
	case scenario.FactColors:
		return read(ability.ColorAspect, state.Colors == want.Colors, list(state.Colors.Words()))
	case scenario.FactName:
		return read(ability.NameAspect, catalog.Fold(state.Name) == catalog.Fold(want.Text), state.Name)
	case scenario.FactManaValue:
		var doubts board.Doubts
		value := m.Now.Read(board.Scope{Self: id}, &doubts).Amount(ability.Measure{Stat: ability.ManaValue, Of: ability.Self{}})
		return finding{value == want.Number, strconv.Itoa(value), doubts}, nil
	case scenario.FactHas:
		return read(ability.AbilityAspect, hasAll(state, want), list(abilityTexts(state)))
	case scenario.FactNoAbilities:
		return read(ability.AbilityAspect, len(state.Abilities) == 0, list(abilityTexts(state)))
	case scenario.FactController:
		return read(ability.ControlAspect, state.Controller == refs[0], m.Name(state.Controller))
	case scenario.FactZone:
		return finding{o.Zone == want.Zone, o.Zone.String(), explain.Whereabouts(m.Now.View, id)}, nil
	case scenario.FactAttached:
		host := slices.DeleteFunc([]board.ID{o.Host}, func(id board.ID) bool { return id == board.None })
		doubts := explain.Whereabouts(m.Now.View, id)
		doubts.Add(m.Now.Doubts(id, ability.AttachmentAspect)...)
		return finding{slices.Equal(host, refs), m.refList(host), doubts}, nil
	case scenario.FactTapped:
		tapped := o.Status.Has(card.Tapped)
		return read(ability.StatusAspect, tapped != want.Not, yesOrNo(tapped))
	case scenario.FactStatus:
		status, doubts := m.Status(id)
		return finding{!want.Not && status.Has(want.Statuses) || want.Not && status&want.Statuses == 0, list(status.Words()), doubts}, nil
	case scenario.FactCounters:
		var wanted board.Object
		for _, c := range want.Counters {
			wanted.AddCounters(c.Kind, c.Count, 0)
		}
		return read(ability.CounterAspect, sameSet(counterWords(&wanted), counterWords(o)), list(counterWords(o)))
	case scenario.FactDependsOn:
		return m.dependsOn(id, refs), nil
	case scenario.FactCanActivate:
		return m.canActivate(id, step), nil
	case scenario.FactTapsFor, scenario.FactCouldProduce, scenario.FactCanPay:
		return m.examineMana(id, want)
	case scenario.FactPool:
		pool := m.Now.Player(id).Mana()
		return read(ability.ManaAspect, pool == want.Pool, pool.String())
	case scenario.FactLife:
		life := m.Now.Player(id).Life
		return read(ability.LifeAspect, life == want.Number, strconv.Itoa(life))
	case scenario.FactDamage:
		return read(ability.LifeAspect, o.Damage == want.Number, strconv.Itoa(o.Damage))
	case scenario.FactLost, scenario.FactWon, scenario.FactCanAttack, scenario.FactCanBlock:
		return m.examineGame(id, want, refs), nil
	case scenario.FactCount:
		return m.examineCount(id, want), nil
	case scenario.FactHand:
		var found finding
		inHand := ability.All{Zones: card.Hand, Filter: ability.OwnedBy{Players: ability.You{}}}
		hand := m.Now.Read(board.Scope{Self: id, You: id}, &found.doubts).Select(inHand)
		found.doubts.Add(m.Now.Doubts(id, ability.ZoneAspect)...)
		return finding{len(hand) == want.Number, strconv.Itoa(len(hand)), found.doubts}, nil
	}
	return m.orderMatters(id, !want.Not), nil
}

// examineStep judges an expectation about the step before it.
func (r *Result) examineStep(m *Moment, fact scenario.Fact, sources []board.ID) (finding, error) {
	last := lastEvent(r.story.Scenario.Steps[:m.done])
	if last < 0 {
		return finding{}, errors.New("no step comes before this line")
	}
	report := r.story.Records[last].Report
	if fact == scenario.FactRefused {
		return finding{report.Refusal != nil, "a step that was done", report.Doubts}, nil
	}
	var triggered []board.ID
	for _, t := range report.Triggers {
		triggered = append(triggered, slices.Repeat([]board.ID{t.Source}, t.Times)...)
	}
	return finding{sameSet(triggered, sources), m.refList(triggered), report.TriggerDoubts}, nil
}

func (m *Moment) dependsOn(id board.ID, wanted []board.ID) finding {
	var on []board.ID
	for _, d := range m.Now.Trace.Dependencies {
		if d.Effect.Source == id && !slices.Contains(on, d.On.Source) {
			on = append(on, d.On.Source)
		}
	}
	missing := slices.ContainsFunc(wanted, func(id board.ID) bool { return !slices.Contains(on, id) })
	found := finding{holds: !missing && (len(wanted) > 0 || len(on) == 0), got: m.refList(on)}
	for _, involved := range slices.Concat([]board.ID{id}, wanted, on) {
		found.doubts.Add(m.Now.Doubts(involved, ability.CopiableAspects|ability.ControlAspect)...)
		printed, _ := m.Now.History(involved)
		found.doubts.Add(m.Now.UnreadIn(involved, slices.Concat(printed.Abilities, m.Now.State(involved).Abilities))...)
	}
	return found
}

// isAll reports whether the object is of all these types, or with wanted false, of none.
func isAll(vocabulary *card.Vocabulary, state *board.State, words []string, wanted bool) (bool, error) {
	for _, word := range words {
		is := slices.ContainsFunc(state.Subtypes.List, func(s card.Subtype) bool { return catalog.Fold(s.String()) == catalog.Fold(word) })
		if types, ok := card.ParseType(word); ok {
			is = state.Types.Has(types)
		} else if subtype, ok := vocabulary.Subtype(word); ok {
			is = state.Subtypes.Has(subtype)
		} else if !is {
			return false, fmt.Errorf("no card has the type %q", word)
		}
		if is != wanted {
			return false, nil
		}
	}
	return true, nil
}

// hasAll reports whether the object has all the abilities named, or for "lacks", none.
func hasAll(state *board.State, want *scenario.Expectation) bool {
	fails := func(matches func(board.Held, string) bool) func(string) bool {
		return func(words string) bool {
			return slices.ContainsFunc(state.Abilities, func(h board.Held) bool { return matches(h, words) }) == want.Not
		}
	}
	mentions := func(h board.Held, fragment string) bool { return board.Mentions(h.Text, fragment) }
	return !slices.ContainsFunc(want.Words, fails(isKeyword)) && !slices.ContainsFunc(want.Fragments, fails(mentions))
}

// isKeyword matches a keyword ability by its name, "ward", or by all its words, "ward {1}".
func isKeyword(h board.Held, words string) bool {
	name := string(h.Keyword.Name)
	detail, ok := strings.CutPrefix(catalog.Fold(words), name+" ")
	if ok && (ability.Keyword{Name: h.Keyword.Name, Detail: detail}).Covers(h.Keyword) {
		return true
	}
	return slices.ContainsFunc([]string{name, name + " " + h.Keyword.Detail, strings.TrimSuffix(h.Text, ".")}, func(form string) bool {
		return catalog.Fold(form) == catalog.Fold(words)
	})
}

func typeWords(line string) []string {
	words := strings.Fields(catalog.Fold(strings.ReplaceAll(line, "—", " ")))
	return slices.DeleteFunc(words, func(word string) bool { return strings.Trim(word, "-–") == "" })
}

func abilityTexts(state *board.State) (texts []string) {
	for _, held := range state.Abilities {
		texts = append(texts, strconv.Quote(held.Text))
	}
	return texts
}

func counterWords(o *board.Object) (words []string) {
	for _, c := range o.Counters {
		words = append(words, fmt.Sprintf("%d %s", c.Count, c.Kind))
	}
	return words
}

// sameSet reports whether both hold the same values as often, in any order.
func sameSet[T cmp.Ordered](a, b []T) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func (m *Moment) refList(ids []board.ID) string {
	refs := make([]string, len(ids))
	for i, id := range ids {
		refs[i] = m.Ref(id).String()
	}
	return list(refs)
}

// list writes values as an expectation would.
func list(values []string) string { return cmp.Or(strings.Join(values, ", "), "none") }

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func (m *Moment) examineMana(id board.ID, want *scenario.Expectation) (finding, error) {
	switch want.Fact {
	case scenario.FactTapsFor:
		source := m.Analysis().Source(id)
		return finding{sameSet(printed(source.TapsFor), printed(want.Totals)), list(printed(source.TapsFor)), source.Doubts}, nil
	case scenario.FactCouldProduce:
		could := m.Analysis().CouldProduce(id)
		return finding{could.Types == want.ManaTypes, list(printed(slices.Collect(could.Types.All()))), could.Doubts}, nil
	}
	payment, err := m.CanPay(id, want.Cost, want.Text)
	found := finding{holds: payment.Possible != want.Not, got: "no way to pay"}
	if payment.Possible {
		found.got = "a way to pay"
	}
	for _, caveat := range payment.Caveats {
		found.doubts.Add(caveat.Doubt)
	}
	return found, err
}

func printed[T fmt.Stringer](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.String()
	}
	return texts
}

// orderMatters judges "expect X order matters". One difference settles it.
func (m *Moment) orderMatters(id board.ID, wanted bool) finding {
	search := m.SearchOrders(id)
	for search.Advance() && len(search.Outcomes) < 2 {
	}
	matters := len(search.Outcomes) > 1
	return finding{matters == wanted, yesOrNo(matters), search.Doubts}
}
