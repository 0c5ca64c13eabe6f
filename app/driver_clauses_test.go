//go:build !js

package app

import (
	"slices"
	"strconv"
	"strings"

	"moonglass/app/entry"
	"moonglass/app/kit"
	"moonglass/rules"
	"moonglass/rules/card"
	"moonglass/rules/explain"
	"moonglass/rules/scenario"
)

// option finds the item of the open sheet that stands for an object, a player or a word.
func (c *driver) option(name string) (string, bool) {
	for _, item := range c.names(".item:not([aria-pressed=true])") {
		rest, found := strings.CutPrefix(strings.ToLower(item), strings.ToLower(name))
		if owner, _, described := strings.Cut(rest, "’s "); found && (rest == "" || described && len(strings.Fields(owner)) == 1) {
			return item, true
		}
	}
	return "", false
}

func (c *driver) tapOption(name string) {
	item, found := c.option(name)
	if !found {
		c.t.Fatalf("%s is not among %q", name, c.names(".item"))
	}
	c.tapIn(".item", item)
}

// answers lists what the step says, as the choices that questions would ask for.
func (c *driver) answers() (answers []scenario.Choice) {
	step := c.step
	if step.HasX {
		answers = append(answers, scenario.Choice{Kind: scenario.Number, Number: step.X})
	}
	for _, target := range step.Targets {
		answers = append(answers, entry.ChoiceOf(target.Ref))
	}
	for _, ref := range slices.Concat([]scenario.Ref{step.About, step.Copying}, step.Paying, step.Ordering, step.Keeping) {
		if !ref.IsZero() {
			answers = append(answers, entry.ChoiceOf(ref))
		}
	}
	return append(answers, step.Choices...)
}

// answerQuestions gives each question the first answer that it offers, and closes one that offers none.
func (c *driver) answerQuestions() {
	for answers := c.answers(); c.asked(); {
		switch i := slices.IndexFunc(answers, c.try); {
		case c.offers(".share button", "More for *"):
			c.divide()
		case i >= 0:
			answers = slices.Delete(answers, i, i+1)
		case c.offers("", "List the answers"):
			c.tap("List the answers")
		case c.offers("dialog button", "Done"):
			c.tap("Done")
		default:
			c.tap("Close")
		}
	}
}

func (c *driver) asked() bool {
	return c.offers("dialog button", "Close") || c.offers("", "List the answers")
}

// tryOnTable taps the card or player that an answer names, if the table is being asked for it.
func (c *driver) tryOnTable(choice scenario.Choice) bool {
	const open = ".eligible[aria-pressed=false]"
	name := c.name(choice.Ref) + ",*"
	if choice.Kind == scenario.Player {
		name = "Player " + choice.Ref.Player + " *"
	}
	if choice.Ref.IsZero() || !c.offers(open, name) {
		return false
	}
	c.tapIn(open, name)
	return true
}

// try gives an answer if the open question has a control for it.
func (c *driver) try(choice scenario.Choice) bool {
	if c.offers("", "List the answers") {
		return c.tryOnTable(choice)
	}
	label := choice.String()
	switch choice.Kind {
	case scenario.Number:
		if c.offers("input", "Another number") {
			c.number(choice.Number)
			return true
		}
	case scenario.Mode, scenario.Option:
		if items := c.names(".item"); choice.Number <= len(items) && !strings.Contains(items[0], "’s ") {
			c.tapIn(".item", items[choice.Number-1])
			return true
		}
	case scenario.Color:
		label = choice.Color.Mana().String()
		if !c.offers(".item", label) {
			label += " " + choice.String()
		}
	case scenario.Named, scenario.Player:
		label = c.name(choice.Ref)
		if c.offers("input", "Card name") {
			c.pickCard(choice.Ref.Name)
			return true
		}
	}
	item, found := c.option(label)
	if !found && choice.Kind == scenario.Words && c.offers("input", "Find an answer") {
		c.fill("Find an answer", label)
		item, found = c.option(label)
	}
	if found {
		c.tapIn(".item", item)
	}
	return found
}

func (c *driver) pickCard(name string) {
	c.write(c.cardName(name))
	c.tapIn("[role=option]", c.cardName(name)+" *")
}

// amend uses the step's editor for what no question asked, if the case needs it.
func (c *driver) amend() {
	want := c.step
	got := c.entered()
	step := withoutAnswers(got.Steps)[c.done-1]
	if step.Label == want.Label && step.Introduces() == want.Introduces() && c.verdict(got).Status == rules.OK {
		return
	}
	c.t.Logf("the editor is needed to make\n%s of\n%s", want, step)
	c.leavePrompt()
	c.openStep(c.done + len(got.Steps) - len(withoutAnswers(got.Steps)))
	c.tap("Edit")
	if step.Player != want.Player {
		c.tap("Player " + want.Player)
	}
	for _, way := range entry.CardVerbs {
		if way.Verb == want.Verb && step.Verb != want.Verb {
			c.tap(way.Label)
		}
	}
	if step.Count != want.Count {
		c.tap("How many*")
		c.number(want.Count)
	}
	for _, name := range want.Names[min(len(step.Names), len(want.Names)):] {
		c.tap("Together with…")
		c.pickCard(name)
	}
	for manner := range card.Members(step.How ^ want.How) {
		c.tapInEditor(explain.Capital(manner.String()))
	}
	if want.Mutating != step.Mutating {
		c.tapInEditor(map[scenario.Mutating]string{scenario.Over: "Mutating over", scenario.Under: "Mutating under"}[want.Mutating])
	}
	c.amendClauses(step, want)
	c.tap("Done")
}

// tapInEditor also leaves any question that the tap brings up.
func (c *driver) tapInEditor(name string) {
	if c.tap(name); c.offers("", "Back") {
		c.tap("Back")
	}
}

// redo clears a clause that differs, and gives each of its values.
func redo[T any](c *driver, clause string, got, want []T, words func(T) string, give func(T)) {
	if kit.Listed(got, words) == kit.Listed(want, words) {
		return
	}
	if len(got) > 0 {
		c.tapInEditor("Clear " + strings.ToLower(clause))
	}
	for _, value := range want {
		c.tap(clause + "*")
		give(value)
	}
}

func ifGiven[T any](given bool, value T) []T {
	if !given {
		return nil
	}
	return []T{value}
}

func (c *driver) amendClauses(got, want scenario.Step) {
	object := func(ref scenario.Ref) { c.tapOption(c.name(ref)) }
	refs := func(clause string, got, want []scenario.Ref) { redo(c, clause, got, want, scenario.Ref.String, object) }
	redo(c, "Nickname", ifGiven(got.Label != "", got.Label), ifGiven(want.Label != "", want.Label), strings.TrimSpace, c.say)
	redo(c, "Value of X", ifGiven(got.HasX, got.X), ifGiven(want.HasX, want.X), strconv.Itoa, c.number)
	redo(c, "Times kicked", nil, ifGiven(want.Kicks > 1, want.Kicks), strconv.Itoa, c.number)
	redo(c, "Dice", got.Rolls, want.Rolls, strconv.Itoa, c.number)
	redo(c, "From zone", nil, ifGiven(want.From != 0, want.From.String()), strings.TrimSpace, c.tapOption)
	if kit.Listed(got.Targets, scenario.Target.String) != kit.Listed(want.Targets, scenario.Target.String) {
		for range got.Targets {
			c.tapInEditor("Clear target*")
		}
		redo(c, "Add a target", nil, want.Targets, scenario.Target.String, func(t scenario.Target) {
			if t.Ability {
				c.tap("Back")
				c.tap("An ability as target")
			}
			object(t.Ref)
		})
	}
	refs("Copy of", ifGiven(!got.Copying.IsZero(), got.Copying), ifGiven(!want.Copying.IsZero(), want.Copying))
	refs("Trigger is about", ifGiven(!got.About.IsZero(), got.About), ifGiven(!want.About.IsZero(), want.About))
	refs("Order of replacements", got.Ordering, want.Ordering)
	refs("Paid with", got.Paying, want.Paying)
	refs("Tapped for the mana", got.Spending, want.Spending)
	c.amendPlay(got, want)
	refs("Legend kept", got.Keeping, want.Keeping)
	redo(c, "Choices", got.Choices, want.Choices, scenario.Choice.String, func(choice scenario.Choice) {
		switch {
		case choice.Kind == scenario.Player || choice.Ref.Bound():
			c.tap("An object or player")
			object(choice.Ref)
		case choice.Kind == scenario.Named:
			c.tap("A card name")
			c.pickCard(choice.Ref.Name)
		default:
			c.say(choice.String())
		}
	})
}
