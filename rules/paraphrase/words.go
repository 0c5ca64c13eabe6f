package paraphrase

import (
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/card"
)

func present(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// join puts spaces between the parts that are not empty, and list commas.
func join(parts ...string) string { return strings.Join(present(parts), " ") }
func list(parts ...string) string { return strings.Join(present(parts), ", ") }

// series writes "a", "a or b" or "a, b or c".
func series(parts []string, conjunction string) string {
	parts = present(parts)
	if len(parts) < 2 {
		return join(parts...)
	}
	last := len(parts) - 1
	return join(list(parts[:last]...), conjunction, parts[last])
}

// grouped is a series in brackets where it has several members, so that "and" within "or" is plain.
func grouped(parts []string, conjunction string) string {
	text := series(parts, conjunction)
	return either(len(parts) > 1, "("+text+")", text)
}

func each[T any](items []T, wording func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = wording(item)
	}
	return texts
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func when(so bool, text string) string { return either(so, text, "") }

func indefinite(noun string) string {
	return either(strings.IndexAny(noun, "aeiouAEIOU") == 0, "an ", "a ") + noun
}

func times(n int) string {
	return either(n == 1, "once", either(n == 2, "twice", fmt.Sprint(n, " times")))
}

// does makes a regular verb agree with its subject.
func does(subject, verb string) string { return subject + " " + verb + when(subject != "you", "s") }

func possessed(thing, owner string) string {
	return either(owner == "you", "your "+thing, "the "+thing+" of "+owner)
}

// thirdPerson lets a subject take a verb in the singular.
func thirdPerson(subject string) string {
	return either(subject == "you", "this ability's controller", subject)
}

func place(zones card.Zones) string {
	if zones == card.EveryZone {
		return "in any zone"
	}
	return series(each(slices.Collect(card.Members(zones)), func(z card.Zones) string {
		return either(z == card.Battlefield || z == card.Stack, "on ", "in ") + zoneWords[z]
	}), "or")
}

var zoneWords = map[card.Zones]string{
	card.Battlefield: "the battlefield", card.Hand: "a hand", card.Library: "a library", card.Graveyard: "a graveyard",
	card.Exile: "exile", card.Command: "the command zone", card.Stack: "the stack",
}

func zone(zones card.Zones) string {
	return series(each(slices.Collect(card.Members(zones)), func(z card.Zones) string { return zoneWords[z] }), "or")
}

func colors(c card.Colors, conjunction string) string {
	return either(c == 0, "colorless", series(c.Words(), conjunction))
}

func manaTypes(types card.ManaTypes) string {
	switch types {
	case card.AnyColor:
		return "any color"
	case card.AnyType, 0:
		return "any type"
	}
	return series(each(slices.Collect(types.All()), card.ManaType.String), "or")
}

func typeWords(types card.Types) []string { return each(types.Words(), strings.ToLower) }

func counterKind(kind card.Counter) string {
	return either(kind == "", "counters of any kind", string(kind)+" counters")
}
