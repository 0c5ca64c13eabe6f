package oracle

// frameParts are the phrases around an ability's effect, and the keywords that stand for whole abilities.
func frameParts() map[string]part {
	return map[string]part{
		// Costs and triggers.
		"cost":              oneOf(costs),
		"limit":             oneOf(limits),
		"limits":            oneOf(limitLists),
		"object-trigger":    oneOf(objectTriggers, combatObjectTriggers),
		"tapped-for":        oneOf(tappedFor),
		"watched":           oneOf(watchedParties),
		"player-action":     oneOf(playerActions),
		"occasion":          oneOf(turnOccasions, occasions),
		"aim":               oneOf(aims),
		"cost-part":         oneOf(costParts),
		"to-cost":           byWords(toCost),
		"materials":         oneOf(materials),
		"player-trigger":    oneOf(combatPlayerTriggers, playerTriggers),
		"events":            oneOf(combatEvents, events),
		"trigger":           oneOf(triggers),
		"trigger-condition": oneOf(triggerConditions),

		// Keywords.
		"plain-keyword":    byWords(namedKeyword(plain)),
		"costed-keyword":   byWords(namedKeyword(costed)),
		"worded-keyword":   byWords(namedKeyword(worded)),
		"keyword-argument": oneOf(keywordArguments),
		"keyword-words":    oneOf(keywordWords),
		"landwalk":         byWords(suffixed("walk")),
		"typecycling":      byWords(suffixed("cycling")),
		"quality":          oneOf(qualityPhrases),
		"qualities":        oneOf(qualities),
		"keyword":          oneOf(castKeywordPhrases, keywordPhrases),
		"keyword-name":     oneOf(keywordNames),
		"keyword-line":     oneOf(keywordLines),
		"activator":        oneOf(activators),
	}
}
