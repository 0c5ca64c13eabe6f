package explain

import (
	"fmt"
	"slices"

	"moonglass/rules/board"
	"moonglass/rules/cite"
)

// costReason is what each card does to a cost, in the order of 601.2f.
func (n *Narrator) costReason(b bill) reason {
	changes := b.changes()
	if len(changes) == 0 && b.helper != "" {
		return because(subtle, PaidOtherwise, cite.TotalCost,
			string(b.helper)+" doesn't lower the cost: it pays part of it once the total is set", b.spell)
	}
	if len(changes) == 0 {
		if idle := n.idleReasonsUnder(cite.TotalCost); len(idle) > 0 && slices.Contains(idle[0].Objects, b.spell) {
			return idle[0]
		}
		return because(expected, 0, cite.TotalCost, "nothing changes its cost", b.spell)
	}
	objects := []board.ID{b.spell}
	var clauses []string
	for _, p := range changes[:min(len(changes), maxClauses)] {
		if int(p.Source) < n.Now.Len() {
			objects = append(objects, p.Source)
		}
		switch name := either(p.Source == b.spell && p.Source != board.None, "its own ability", n.partName(p)); {
		case p.Kind == board.CostMinimum:
			clauses = append(clauses, either(len(clauses) > 0, "last of all ", "")+name+" raises it to "+p.After.String())
		case p.Kind == board.CostReduction:
			clauses = append(clauses, name+either(len(p.Mana) == 0, " finds nothing that it can take off", " takes off "+p.Mana.String()))
		case len(p.Mana) == 0:
			clauses = append(clauses, fmt.Sprintf("%s adds %d life", name, p.Life))
		default:
			clauses = append(clauses, name+" adds "+p.Mana.String())
		}
	}
	return because(notable, CostChanged, cite.TotalCost, clauseList(clauses), objects...)
}

// castingReasons is how what was paid for a spell bears on the abilities that look at it.
func (n *Narrator) castingReasons(f fact) (reasons []reason) {
	b, ok := n.billOf(f)
	if !ok || b.ofItem {
		return nil
	}
	casting, value := f.event.Item.Scope.Casting, f.event.Known.State.ManaValue
	for _, t := range slices.Concat(f.report.Triggers, f.report.Unmet) {
		if t.Scope.Spell == nil || t.Scope.Spell.ID != b.spell || t.Source == b.spell {
			continue
		}
		say := func(kind PointKind, rule cite.Rule, text string) {
			reasons = append(reasons, because(puzzling, kind, rule, text, b.spell, t.Source))
		}
		switch spent := readsManaSpent(t.Held.Ability); {
		case spent && len(casting.Owed) == 0 && n.otherPayment(casting) != "":
			say(PaidOtherwise, cite.PayingTotalCost, "no mana is spent on "+b.name+": it costs "+b.String()+n.otherPayment(casting))
		case spent && len(casting.Owed) == 0:
			say(0, cite.PayingTotalCost, "no mana is spent on "+b.name+", so "+n.spoken(t.Source)+" triggers")
		case spent && len(b.changes()) > 0:
			say(CostChanged, cite.PayingTotalCost,
				"the "+casting.Owed.String()+" for "+n.partName(b.changes()[0])+" is mana spent on "+b.name)
		case len(b.changes()) > 0 && readsManaValue(t.Held.Ability):
			say(ManaValueStays, cite.ManaValue, fmt.Sprintf("%s costs %s, but its mana value is still %d", b.name, b, value))
		}
	}
	ownWords := func(h board.Held) bool { return readsManaSpent(h.Ability) }
	if changes := b.changes(); len(changes) > 0 && changes[0].Kind == board.CostIncrease &&
		slices.ContainsFunc(f.event.Known.State.Abilities, ownWords) {
		text := "the " + changes[0].Mana.String() + " for " + n.partName(changes[0]) + " is mana spent on " + b.name + ", so it counts"
		reasons = append(reasons, because(puzzling, CostChanged, cite.PayingTotalCost, text, b.spell, changes[0].Source))
	}
	if last := len(b.Parts) - 1; last > 0 && b.Parts[last].Kind == board.CostMinimum && n.otherPayment(casting) != "" {
		text := "the total cost is set first, and " + n.partName(b.Parts[last]) + " doesn't care what pays it"
		reasons = append(reasons, because(notable, PaidOtherwise, cite.TotalCost, text, b.spell, b.Parts[last].Source))
	}
	return reasons
}
