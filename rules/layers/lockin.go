package layers

import (
	"slices"
	"strconv"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

// The words in a granted keyword that stand for a choice of the granting effect.
const (
	chosenColor = "the chosen color"
	chosenType  = "the chosen type"
)

// isConstant reports whether a change does the same on any board.
func isConstant(c ability.Change) bool {
	fixed := func(amounts ...ability.Amount) bool {
		return !slices.ContainsFunc(amounts, func(a ability.Amount) bool {
			_, isNumber := a.(ability.Number)
			return a != nil && !isNumber
		})
	}
	switch c := c.(type) {
	case ability.SetTypes, ability.RemoveTypes, ability.SwitchSize, ability.NoManaCost, ability.SwapSigns, ability.AllNames:
		return true
	case ability.SetName:
		return c.Name != ""
	case ability.SetSubtypes:
		return !c.Chosen
	case ability.AddTypes:
		return !c.Chosen
	case ability.SetColors:
		return !c.Chosen
	case ability.Lose:
		return !c.ThisOne
	case ability.Gain:
		return !slices.ContainsFunc(c.Abilities, refersToChoice)
	case ability.SetSize:
		return fixed(c.Power, c.Toughness)
	case ability.ModifySize:
		return fixed(c.Power, c.Toughness)
	}
	return false
}

func refersToChoice(a *ability.Ability) bool {
	return a.Keyword.Name != "" && (board.Mentions(a.Text, chosenColor) || board.Mentions(a.Text, chosenType))
}

// loseOne removes one particular ability.
type loseOne struct{ ability *ability.Ability }

func (loseOne) Layer() ability.Layer { return ability.AbilityLayer }

// takenTypes replaces the creature types, also with none.
type takenTypes struct{ subtypes card.Subtypes }

func (takenTypes) Layer() ability.Layer { return ability.TypeLayer }

// LockIn is a change with all that it reads from the board put in as plain values, for the object
// that r sees as Each. It is nil if the change does nothing, as when its choice is undefined (607.5a).
func (e *Evaluator) LockIn(r *board.Reader, change ability.Change) ability.Change {
	number := func(a ability.Amount) ability.Amount {
		if a == nil {
			return nil
		}
		return ability.Number(r.Amount(a))
	}
	if isConstant(change) {
		return change
	}
	switch c := change.(type) {
	case ability.Provided:
		if r.Passes(c.Filter, r.Each) {
			return e.LockIn(r, c.Change)
		}
	case ability.Copy:
		return e.lockCopy(r, c)
	case ability.Control:
		if player := r.First(c.Player); player != board.None {
			return board.GiveControl{Player: player}
		}
	case ability.FullText:
		if of := r.First(c.Of); of != board.None {
			_, state := r.Look(of, ability.CopiableAspects)
			return board.TakeText{Values: state.Copiable, Plus: c.Plus}
		}
	case ability.TextBox:
		return e.lockTextBox(r, c)
	case ability.ReplaceNumber:
		return lockRenumber(r)
	case ability.ReplaceWord:
		if c.Every {
			if choice, ok := r.Chosen(ability.ChooseColor); ok {
				return board.Reword{New: choice.Colors.Words()[0]}
			}
		} else if choice, ok := r.Chosen(ability.ChooseSubtype); ok {
			return board.Reword{Old: choice.Subtype.String(), New: c.With}
		}
	case ability.GainEach:
		return e.lockGainEach(r, c)
	case ability.SetName:
		if choice, ok := r.Chosen(ability.ChooseName); ok {
			return ability.SetName{Name: choice.Word}
		}
	case ability.SetSubtypes:
		if choice, ok := r.Chosen(ability.ChooseSubtype); ok {
			return ability.SetSubtypes{Subtypes: c.Subtypes.With(card.SubtypesOf(choice.Subtype))}
		}
	case ability.TakeCreatureTypes:
		if of := r.Select(c.Of); len(of) > 0 {
			_, state := r.Look(of[len(of)-1], ability.TypeAspect)
			return takenTypes{state.Subtypes.Without(card.Subtypes{Every: ^card.CreatureType})}
		}
	case ability.AddTypes:
		if choice, ok := r.Chosen(ability.ChooseSubtype); ok {
			c.Subtypes = c.Subtypes.With(card.SubtypesOf(choice.Subtype))
		}
		return ability.AddTypes{Types: c.Types, Subtypes: c.Subtypes}
	case ability.SetColors:
		if c.BeforeGame {
			return ability.SetColors{Colors: r.PregameColor(r.Self)}
		}
		if choice, ok := r.Chosen(ability.ChooseColor); ok {
			return ability.SetColors{Colors: c.Colors | choice.Colors, Add: c.Add}
		}
	case ability.Gain:
		return e.lockGain(r, c)
	case ability.GainWithX:
		if size, ok := firstMeasure(c.X); ok && r.Resolution == nil && (size == ability.Power || size == ability.Toughness) {
			return ability.Gain{Abilities: c.Abilities} // sizes come in a later layer, so the ability works X out itself (702.1b)
		}
		var gain ability.Gain
		for _, a := range c.Abilities {
			gain.Abilities = append(gain.Abilities, e.Compiler.Reword(a, "X", strconv.Itoa(r.Amount(c.X))))
		}
		return gain
	case ability.GainChosen:
		var gain ability.Gain
		for _, choice := range choicesMade(r, ability.ChooseWord) {
			gain.Abilities = append(gain.Abilities, e.Compiler.Text(strings.ToUpper(choice.Word[:1])+choice.Word[1:])...)
		}
		return gain
	case ability.GainFrom:
		return e.lockGainFrom(r, c)
	case ability.Lose:
		return loseOne{r.Ability}
	case ability.SetSize:
		return ability.SetSize{Power: number(c.Power), Toughness: number(c.Toughness)}
	case ability.ModifySize:
		return ability.ModifySize{Power: number(c.Power), Toughness: number(c.Toughness)}
	default:
		r.Unread(r.Ability.Text)
	}
	return nil
}

// firstMeasure is what an amount measures of an object, if it does.
func firstMeasure(a ability.Amount) (ability.Stat, bool) {
	for m := range ability.Nodes[ability.Measure](a) {
		return m.Stat, true
	}
	return 0, false
}

// choicesMade is every choice of a kind that an ability's object has made, oldest first; none while one is open.
func choicesMade(r *board.Reader, kind ability.ChoiceKind) []board.Choice {
	if _, made := r.Chosen(kind); !made {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.Object(r.Self).Choices), func(c board.Choice) bool { return c.Kind != kind || c.Link != r.Link })
}

func (e *Evaluator) lockGain(r *board.Reader, c ability.Gain) ability.Change {
	var gained []*ability.Ability
	for _, a := range c.Abilities {
		switch {
		case !refersToChoice(a):
			gained = append(gained, a)
		case board.Mentions(a.Text, chosenColor):
			choice, _ := r.Chosen(ability.ChooseColor)
			for _, color := range choice.Colors.Words() {
				gained = append(gained, e.Compiler.Reword(a, chosenColor, color))
			}
		default:
			if choice, ok := r.Chosen(ability.ChooseSubtype); ok {
				gained = append(gained, e.Compiler.Reword(a, chosenType, choice.Subtype.String()))
			}
		}
	}
	return ability.Gain{Abilities: gained}
}

func (e *Evaluator) lockGainEach(r *board.Reader, c ability.GainEach) ability.Change {
	var words []string
	switch {
	case c.Of == nil:
		if choice, ok := r.Chosen(ability.ChooseSubtype); ok {
			words = append(words, choice.Subtype.String())
		}
	case c.OutsideIdentity:
		words = outsideIdentity(r, c.Of).Words()
	default:
		for _, id := range r.Select(c.Of) {
			words = append(words, traitWords(r.Recalling(c.Of, id), id, c.Trait)...)
		}
	}
	var gain ability.Gain
	for i, word := range words {
		text := string(c.Keyword) + " from " + word
		if c.Keyword == "landwalk" {
			text = word + "walk"
		}
		if c.Snow {
			text = "snow " + text
		}
		if slices.Index(words, word) == i {
			gain.Abilities = append(gain.Abilities, e.Compiler.Text(strings.ToUpper(text[:1])+text[1:])...)
		}
	}
	return gain
}

// outsideIdentity is the colors that the color identity of some commanders lacks. Without one there are none (903.4f).
func outsideIdentity(r *board.Reader, commanders ability.Selector) (colors card.Colors) {
	for i, id := range r.Select(commanders) {
		if i == 0 {
			colors = card.AllColors
		}
		colors &^= r.Identity(id)
	}
	return colors
}

// traitWords is an object's values of a trait, as a keyword names them.
func traitWords(r *board.Reader, id board.ID, trait ability.Trait) (words []string) {
	switch trait {
	case ability.ColorTrait:
		_, state := r.Look(id, ability.ColorAspect)
		return state.Colors.Words()
	case ability.ManaValueTrait:
		_, state := r.Look(id, ability.CostAspect)
		return []string{"mana value " + strconv.Itoa(state.ManaValue)}
	}
	_, state := r.Look(id, ability.TypeAspect)
	if trait == ability.BasicLandTypeTrait {
		return state.Subtypes.Without(card.Subtypes{Every: ^card.BasicLandType}).Words()
	}
	for _, word := range (state.Types & card.CardTypes).Words() {
		words = append(words, strings.Replace(strings.ToLower(word)+"s", "ys", "ies", 1))
	}
	return words
}

func (e *Evaluator) lockGainFrom(r *board.Reader, c ability.GainFrom) ability.Change {
	var gained []*ability.Ability
	for _, id := range r.Select(c.Of) {
		_, state := r.Recalling(c.Of, id).Look(id, ability.AbilityAspect)
		for _, held := range state.Abilities {
			if isAmong(held, c.Kinds, c.Keywords) && !slices.Contains(gained, held.Ability) {
				gained = append(gained, held.Ability)
			}
		}
	}
	for i := 0; i < len(gained) && c.PerTurn > 0; i++ {
		gained[i] = e.limited(gained[i], c.PerTurn)
	}
	return ability.Gain{Abilities: gained}
}

// limited is a with a limit on activating it. It is the same ability in every pass, so that its uses add up.
func (e *Evaluator) limited(a *ability.Ability, perTurn int) *ability.Ability {
	if e.limits[a] == nil {
		own := *a
		own.Activated = nil
		for _, activated := range a.Activated {
			limited := *activated
			limited.PerTurn, own.Activated = perTurn, append(own.Activated, &limited)
		}
		e.limits[a] = &own
	}
	return e.limits[a]
}

func isAmong(held board.Held, kinds ability.Kinds, keywords []ability.Keyword) bool {
	// An effect that spares mana abilities spares one that may be a mana ability, so that its unread words still cast doubt.
	if kinds&ability.ActivatedAbility == ability.LoyaltyAbility|ability.OtherActivatedAbility && len(ability.UnreadMana(held.Activated)) > 0 {
		kinds &^= ability.OtherActivatedAbility
	}
	return kinds == ability.AnyAbility || kinds != 0 && held.Kinds()&kinds != 0 ||
		slices.ContainsFunc(keywords, func(k ability.Keyword) bool { return k.Covers(held.Keyword) })
}

func (e *Evaluator) lockCopy(r *board.Reader, c ability.Copy) ability.Change {
	if c.Of == nil {
		return e.LockInCopy(r, c, board.None)
	}
	if of := r.First(c.Of); of != board.None {
		return e.LockInCopy(asFirstCopied(r, of), c, of)
	}
	return nil
}

// asFirstCopied is a reader that sees of with the values that a static ability's copy effect first found (707.2c).
func asFirstCopied(r *board.Reader, of board.ID) *board.Reader {
	for _, e := range r.Effects {
		if e.Original != nil && e.Scope.Self == r.Self && r.Resolution == nil {
			return r.As(&board.Known{Object: r.Object(of), State: board.State{Copiable: e.Original}})
		}
	}
	return r
}

// LockInCopy is a copy effect with the copiable values that of has now (707.2b).
func (e *Evaluator) LockInCopy(r *board.Reader, c ability.Copy, of board.ID) board.CopyValues {
	values := board.CopyValues{Of: of, Retain: c.Retain}
	if of != board.None {
		_, state := r.Recalling(c.Of, of).Look(of, ability.CopiableAspects)
		values.Values = state.Copiable
	}
	if c.Loyalty != nil {
		values.Loyalty = ability.Number(r.Amount(c.Loyalty))
	}
	for _, except := range c.Except {
		if provided, ok := except.(ability.Provided); ok && values.Values != nil {
			// 707.9f: the exception looks at the copy as it would be without it.
			would := &board.Known{Object: r.Object(of), State: board.State{Characteristics: values.Values.Characteristics}}
			except = provided.Change
			if !r.As(would).Passes(provided.Filter, of) {
				continue
			}
		}
		if change := e.LockIn(r, except); change != nil {
			values.Except = append(values.Except, change)
		}
	}
	var kept []*ability.Ability
	if c.ThisAbility {
		kept = append(kept, r.Ability)
	}
	for _, held := range r.State(r.Self).Abilities {
		if c.OtherAbilities && held.Ability != r.Ability && held.Origin == board.FromText {
			kept = append(kept, held.Ability)
		}
	}
	if kept != nil {
		values.Except = append(values.Except, ability.Gain{Abilities: kept})
	}
	return values
}
