package oracle

// castingParts are the phrases about casting and what it costs.
func castingParts() map[string]part {
	return map[string]part{
		"price":          oneOf(prices),
		"cost-words":     byContext(costWords),
		"derived-cost":   oneOf(derivedCosts),
		"spell-kind":     stated(oneOf(castKinds)),
		"costly":         stated(oneOf(costlyThings)),
		"surcharge":      oneOf(surcharges),
		"cost-scale":     stated(oneOf(costScales)),
		"cost-change":    oneOf(costChanges),
		"permission":     oneOf(permissions),
		"playable":       oneOf(playables),
		"cast-source":    oneOf(castSources),
		"cast-term":      oneOf(castTerms),
		"cast-terms":     oneOf(castTermLists),
		"while-there":    oneOf(whileThere),
		"turn-part":      oneOf(turnParts),
		"turn-owner":     oneOf(turnOwners),
		"window":         oneOf(windows),
		"windows":        oneOf(windowLists),
		"ban":            oneOf(bans),
		"bans":           oneOf(banLists),
		"cast-zones":     oneOf(castZones),
		"aim-of":         oneOf(aimsOf),
		"cost-limit":     oneOf(costLimits),
		"replaced-cost":  oneOf(replacedCosts),
		"that-spell":     cue(thatSpell),
		"next-spell":     oneOf(nextSpells),
		"each-as-player": cue(eachAsPlayer),
		"mana-spent":     oneOf(manaSpent),
		"spent-on":       oneOf(spentOn),
		"any-turn":       byContext(anyTurn),
	}
}

// stated reads a part as a static ability would, since it describes spells and abilities that are yet to come.
func stated(inner part) part {
	return byContext(func(p *parser, next func(meaning) bool) bool {
		was := p.static
		p.static = true
		ok := inner.read(p, func(value meaning) bool {
			p.static = was
			if next(value) {
				return true
			}
			p.static = true
			return false
		})
		if !ok {
			p.static = was
		}
		return ok
	})
}
