package oracle

import (
	"regexp"
	"slices"
	"strings"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
	"moonglass/rules/pace"
)

// paragraphs joins lines that belong to the one before: modes (700.2) and the rows of a die's table (706.3).
func paragraphs(lines []string) []string {
	var all []string
	for _, line := range lines {
		if before, ends := strings.CutSuffix(line, " X can't be 0."); ends && !strings.ContainsAny(line, ":{"+bullet) &&
			!strings.HasPrefix(line, "As an") {
			all = append(all, before, "X can't be 0.")
			continue
		}
		line = barred(line)
		mode := strings.HasPrefix(line, bullet+" ") || strings.HasPrefix(line, "+ ") || strings.HasPrefix(line, "{P}")
		row := strings.Contains(line, " | ") && !strings.Contains(line, "+ | ") ||
			len(all) > 0 && strings.Contains(line, " | ") && strings.Contains(strings.ToLower(lastOf(all)), "roll ")
		if len(all) > 0 && (row || mode && !anchors(all, line)) {
			all[len(all)-1] += "\n" + line
		} else {
			all = append(all, line)
		}
	}
	return all
}

// barred writes a row that is headed "3 — " or "1 or 2 — " in the usual way, so that its numbers are not taken for a flavor word.
func barred(line string) string {
	heading, rest, labelled := label(line)
	if !labelled || heading == "" || strings.Trim(heading, "0123456789-—+, or") != "" {
		return line
	}
	low, high, pair := strings.Cut(heading, " or ")
	from, _ := readNumber(low)
	if to, _ := readNumber(high); pair && to == from+1 {
		heading = low + "—" + high
	}
	return strings.ReplaceAll(heading, "-", "—") + " | " + rest
}

// anchors reports whether line starts with a word that an earlier "as this enters, choose" offers (614.12c).
func anchors(earlier []string, line string) bool {
	word, _, ok := label(strings.TrimPrefix(line, bullet+" "))
	return ok && slices.ContainsFunc(earlier, func(p string) bool {
		return strings.HasPrefix(p, "As ") && !strings.Contains(p, "\n") && strings.Contains(p, "choose") && strings.Contains(p, word)
	})
}

// abilities compiles the paragraphs of a text.
func (c *Compiler) abilities(texts []string, s setting) []*ab.Ability {
	var all []*ab.Ability
	var instructions []string
	rooms := 0
	for len(texts) > 0 {
		if _, _, isRoom := label(texts[0]); s.dungeon { // 309.4c
			if isRoom {
				rooms++
				all = append(all, c.room(texts[0], rooms, s))
			}
			texts = texts[1:]
			continue
		}
		if block, length := c.block(texts, s); length > 0 {
			all, texts = append(all, block...), texts[length:]
			continue
		}
		if list := c.paragraph(texts[0], s); list != nil {
			all = append(all, list...)
		} else {
			instructions = append(instructions, texts[0])
		}
		texts = texts[1:]
	}
	if instructions == nil {
		return withBackup(all)
	}
	text := strings.Join(instructions, "\n")
	for _, a := range all {
		if rewrite := rewritings[a.Keyword.Name]; rewrite != nil && len(a.Statics) > 0 {
			if arrangement, ok := a.Statics[0].Effect.(ab.Arrangement); ok {
				arrangement.Body = c.spell(rewrite(text), s).Spell
				a.Statics[0].Effect = arrangement
			}
		}
		if a.Keyword.Name == "cleave" {
			text = strings.NewReplacer("[", "", "]", "").Replace(text)
		}
	}
	spell := c.spell(text, s)
	if modal, ok := spell.Spell.Do.(ab.Modal); ok &&
		slices.ContainsFunc(all, func(a *ab.Ability) bool { return a.Keyword.Name == "entwine" }) {
		modal.Max = len(modal.Modes) // 702.42a
		spell.Spell.Do = modal
	}
	return append(all, spell)
}

// rewritings are what a way of casting a spell does to its text (702.96a, 702.148a).
var rewritings = map[ab.KeywordName]func(string) string{
	"overload": strings.NewReplacer("target", "each", "Target", "Each").Replace,
	"cleave":   func(text string) string { return strings.TrimSpace(without(text, "[", "]")) },
}

func (c *Compiler) room(text string, number int, s setting) *ab.Ability {
	p := c.newParser(text, s)
	entered := ab.Event{
		Kind:    ab.Acted,
		Text:    "When you move your venture marker into this room",
		Keyword: ab.Venturing,
		Subject: self,
		Number:  number,
	}
	return &ab.Ability{
		Text:      text,
		Card:      s.name,
		Triggered: []*ab.Triggered{{Zones: card.Command, Events: []ab.Event{entered}, Body: p.body(len(p.tokens))}},
	}
}

// withBackup makes each backup ability grant the abilities that are printed below it (702.165a).
func withBackup(all []*ab.Ability) []*ab.Ability {
	isBackup := func(a *ab.Ability) bool { return a.Keyword.Name == "backup" }
	for i, a := range all {
		if !isBackup(a) || len(a.Triggered) != 1 || len(a.Triggered[0].Body.Targets) != 1 {
			continue
		}
		t := *a.Triggered[0]
		another := among(t.Body.Targets[0], not(ab.Is{Selector: self}))
		gain := &ab.Continuous{
			Affects: another,
			Changes: []ab.Change{ab.Gain{Abilities: slices.DeleteFunc(slices.Clone(all[i:]), isBackup)}},
		}
		t.Body.Do = sequence(t.Body.Do, ab.Establish{Text: a.Text, Effect: gain, Duration: ab.Duration{Until: ab.EndOfTurn}})
		a.Triggered = []*ab.Triggered{&t}
	}
	return all
}

func (c *Compiler) spell(text string, s setting) *ab.Ability {
	p := c.newParser(inTheSameWay(text), s)
	body := p.body(len(p.tokens))
	return c.remember(&ab.Ability{Text: text, Card: s.name, Spell: &body}, text, s)
}

// paragraph compiles one ability, or a line of keywords. It returns nil for the instructions of a spell.
func (c *Compiler) paragraph(text string, s setting) []*ab.Ability {
	pace.Step()
	if list := c.keywordLine(text, s); list != nil {
		return list
	}
	p := c.newParser(limitLast(c.spelledOut(inTheSameWay(text))), s)
	a := &ab.Ability{Text: text, Card: s.name}
	heading, _, _ := label(text)
	comma, colon := p.index(0, len(p.tokens), ","), p.index(0, p.sentenceEnd(), ":")
	switch {
	case chapters(heading) != nil:
		a.Triggered = []*ab.Triggered{{Events: chapters(heading), Body: p.body(len(p.tokens))}}
	case heading == "Visit" || heading == "Prize": // 702.159
		p.mention(self, sortPermanent, false)
		a.Triggered = []*ab.Triggered{{Events: []ab.Event{{Text: heading, Subject: self}}, Body: p.body(len(p.tokens))}}
	case firstDraw.MatchString(text) && c.revealedDraws(text, s) != nil:
		a.Triggered = c.revealedDraws(text, s)
	case p.peek(fromOpeningHand) != nil:
		a.Triggered = []*ab.Triggered{p.openingTrigger()}
	case heading == "To solve": // 719.3a
		a.Triggered = c.compile("At the beginning of your end step, if this Case "+
			"isn't solved and "+p.span(0, len(p.tokens)-1)+", this Case becomes solved.", s)[0].Triggered
	case p.peek(exerting) != nil, isListed("when whenever at", p.word()) &&
		(!s.spell || p.find("~", 0, comma) != nil || p.homeZones(0) != 0):
		if m := p.peek(exerting); m != nil {
			a.Statics = []ab.Static{{Text: m.text(), Effect: ab.MayExert{Do: exert(m.text())}}}
			if m.has("if") {
				a.Statics[0].If = ab.Compare{Left: ab.Tally{Event: ab.Event{Kind: ab.Acted, Keyword: ab.Exert, Subject: self}}, Right: zero}
			}
		}
		t := p.triggered()
		p.placeTrigger(t)
		a.Triggered = []*ab.Triggered{t}
	case p.wordAt(colon) == ":" && !p.inOwnName(colon):
		activated := p.activated(colon)
		activated.Zones |= p.homeZones(0)
		limitBy(heading, activated, a)
		a.Activated = []*ab.Activated{activated}
		for u := range ab.Nodes[ab.Unread](activated.Cost) {
			if strings.Contains(u.Text, "may activate") { // who may do so matters even where costs are ignored
				a.Statics = append(a.Statics, ab.Static{Text: u.Text, Effect: u})
			}
		}
	case s.spell && !p.aboutTheCard():
		return nil
	default:
		a.Statics = p.statics()
	}
	return []*ab.Ability{c.remember(a, text, s)}
}

func (p *parser) inOwnName(at int) bool {
	m := p.find("~", 0, at)
	return m != nil && m.to > at
}

// limitLast moves a limit on activating that stands before an ability's modes to after them.
func limitLast(text string) string {
	head, modes, modal := strings.Cut(text, "\n"+bullet)
	if before, limit, found := strings.Cut(head, ". Activate "); modal && found {
		return before + ".\n" + bullet + modes + "\nActivate " + limit
	}
	return text
}

var forOtherKeywords = regexp.MustCompile(`^(.*)\. (?:The same is true|Do the same|Repeat this process) for ([^.]*\.)(.*)$`)

// spelledOut repeats a sentence about one keyword for each of those that "the same is true for".
func (c *Compiler) spelledOut(text string) string {
	if !strings.Contains(text, " for ") { // far quicker than the search
		return text
	}
	cut := forOtherKeywords.FindStringSubmatch(text)
	if cut == nil {
		return text
	}
	before, list, after := cut[1], cut[2], cut[3]
	if strings.Count(list, ",") > 16 {
		return text
	}
	sentence := before
	if i := strings.LastIndex(before, ". "); i >= 0 {
		sentence = before[i+2:]
	} else if strings.HasPrefix(before, "At ") || strings.HasPrefix(before, "When") {
		_, sentence, _ = strings.Cut(before, ", ")
	}
	p := c.newParser(sentence, setting{})
	m := p.find("has|have|gains? <keyword-name>", 0, len(p.tokens))
	if m == nil || strings.Count(sentence, p.span(m.from+1, m.to)) != 2 || p.among(0, len(p.tokens), "target") {
		return text
	}
	for item := range strings.SplitSeq(strings.TrimSuffix(list, "."), ", ") {
		before += ". " + strings.ReplaceAll(sentence, p.span(m.from+1, m.to), strings.TrimPrefix(item, "and "))
	}
	return before + "." + after
}

// aboutTheCard reports whether a paragraph of an instant or sorcery is a static ability (113.6).
func (p *parser) aboutTheCard() bool {
	end := p.sentenceEnd()
	return p.peek(
		"(reveal ~ as you draft it | ~ (is | has | can't be | costs) | as an additional cost | cast ~ only | you can't cast ~ | x can't "+
			"be | spend only | as long as | if ~ would be put)",
	) != nil ||
		p.find("(rather than pay | may cast ~ | cast ~ without | ~ costs | opening hand | ~ can't be countered)", 0, end) != nil
}

// keywordLine compiles text if it is a list of keywords, perhaps with a sentence about their cost or timing.
func (c *Compiler) keywordLine(text string, s setting) []*ab.Ability {
	p := c.newParser(text, s)
	if heading, _, _ := label(text); heading == "Companion" || strings.HasPrefix(heading, "Prototype {") {
		p = c.parserOf(text, append(appendTokens(nil, strings.TrimSuffix(text, "."), 0), token{".", len(text), len(text)}), s)
	}
	p.listing = true
	m := p.accept("<keyword-line> .")
	if m == nil {
		return nil
	}
	list := first[[]*ab.Ability](m)
	if p.pos == len(p.tokens) {
		return list
	}
	a := *lastOf(list)
	a.Text = text
	if len(a.Activated) == 1 {
		limited := *a.Activated[0]
		for p.restriction(&limited) {
			a.Activated = []*ab.Activated{&limited}
		}
	}
	a.Statics = with(a.Statics, p.statics()...)
	return with(list[:len(list)-1], c.remember(&a, text, s))
}

// limitBy applies a keyword that heads an activated ability.
func limitBy(heading string, activated *ab.Activated, a *ab.Ability) {
	switch heading {
	case "Exhaust", "Power-up": // 702.177a, 702.193a
		activated.Once = true
	case "Boast": // 702.142a
		activated.PerTurn, activated.OnlyIf = 1, allOf(activated.OnlyIf, attackedThisTurn("this creature attacked this turn"))
	case "Forecast": // 702.57
		activated.PerTurn, activated.Zones, activated.During = 1, card.Hand, allOf(yourTurn, ab.During{Steps: ab.UpkeepStep})
	default:
		return
	}
	a.Keyword.Name = ab.KeywordName(strings.ToLower(heading))
}

var numerals = []string{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"}

// chapters is the events of a heading such as "I, II" (714.2), or nil.
func chapters(heading string) (events []ab.Event) {
	for numeral := range strings.SplitSeq(heading, ", ") {
		n := slices.Index(numerals, numeral) + 1
		if n == 0 {
			return nil
		}
		events = append(events, ab.Event{Kind: ab.Chapter, Text: numeral, Subject: self, Number: n})
	}
	return events
}
