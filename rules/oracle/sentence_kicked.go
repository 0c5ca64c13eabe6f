package oracle

import (
	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// A costedTarget is one that a spell has only if it was cast in a certain way (601.2c).
type costedTarget struct {
	target *ab.Target
	only   ab.Condition
}

// costedTargets finds them in a sentence: those that it names under "if this spell was kicked", and those of
// the sentence that it replaces then.
func (p *parser) costedTargets(action ab.Action, replaced, fresh []*ab.Target) (costed []costedTarget) {
	if !p.setting.spell || len(fresh) == 0 {
		return nil
	}
	for branch := range ab.Nodes[ab.If](action) {
		if !isHowCast(branch.Condition) {
			continue
		}
		for _, t := range fresh {
			if occurrences(action, t) == occurrences(branch.Then, t) {
				costed = append(costed, costedTarget{t, branch.Condition})
			}
		}
		for _, t := range replaced {
			if occurrences(action, t) == occurrences(branch.Else, t) && costed != nil {
				costed = append(costed, costedTarget{t, unless(branch.Condition)})
			}
		}
		break
	}
	return costed
}

func isHowCast(c ab.Condition) bool {
	for s := range ab.Nodes[ab.HasStatus](c) {
		return s.Statuses&card.HowCast&^card.Cast != 0
	}
	return ab.Contains[ab.TimesPaid](c)
}

// limit makes the target's number nothing unless its condition holds.
func (c costedTarget) limit() {
	if c.target.Count == nil {
		c.target.Count = ab.Count{Of: c.target.From}
	}
	c.target.Count = ab.Either{If: c.only, Then: c.target.Count, Else: zero}
}
