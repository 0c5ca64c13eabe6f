package explain

import (
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/cost"
	"moonglass/rules/scenario"
)

// playVerbs has the words by which a question asks about each kind of play.
var playVerbs = map[scenario.Verb][]string{
	scenario.Casts: {"cast", "play"}, scenario.Recasts: {"cast", "play", "recast"}, scenario.Plays: {"play"}, scenario.Replays: {"play"},
	scenario.Activates:   {"activate", "use", "ability", "sacrifice", "sac", "tap", "equip", "crew", "cycle"},
	scenario.TapsForMana: {"tap", "mana"}, scenario.Attacks: {"attack", "swing"}, scenario.Blocks: {"block"},
	scenario.TurnsFaceUp: {"turn", "unmorph"},
	scenario.Suspends:    {"suspend"}, scenario.Foretells: {"foretell"}, scenario.Plots: {"plot"}, scenario.Unlocks: {"unlock"},
	scenario.Resolve: {"target"},
}

// untriedPlay answers a question about a play that no step makes: a card that is still in hand, an attack or a block.
func (n *Narrator) untriedPlay(q typedQuestion) (Answer, bool) {
	done := func(kind ability.EventKind) bool { return slices.ContainsFunc(n.facts(), isOf(kind)) }
	for _, query := range q.Queries {
		fights := query.Matter == ask.Attacking && !done(ability.CreatureAttacks) || query.Matter == ask.Blocking && !done(ability.CreatureBlocks)
		if subjects := n.subjectsOf(q, query, false); fights && q.asksWhether(query.Word) && len(subjects) > 0 &&
			(query.Unnamed || slices.Contains(q.ids(q.Named), subjects[0]) && !n.hasLeft(q.ids(q.Focus)) || len(q.Named) == 0) {
			if query.Matter == ask.Attacking {
				return n.canItAttack(subjects[0]), true
			}
			if blockers := except(subjects, n.attackers()); len(blockers) > 0 {
				return n.canItBlock(blockers[0]), true
			}
		}
		for _, id := range q.ids(either(query.Matter == ask.Cost, q.Named, query.About)) {
			switch o, casts := n.Now.Object(id), slices.Contains(q.Words, "cast") || slices.Contains(q.Words, "play"); {
			case query.Matter == ask.Cost && slices.Contains(q.ids(query.About), id) && n.waitsToBeCast(o):
				return n.AnswerTrial(n.castingStep(id), WhatItCosts), true
			case !n.mayBeCast(o) && o.Zone != card.Command:
			case query.Matter == ask.Cost:
				return n.whatItCosts(id), true
			case query.Matter == ask.Permission && casts && query.Target == nil && query.Plain:
				return n.AnswerTrial(n.castingStep(id), CanItBeDone), true
			}
		}
	}
	return Answer{}, false
}

// asksWhether reports whether a question asks if that can be done.
func (q typedQuestion) asksWhether(deed string) bool {
	return slices.ContainsFunc(q.Queries, func(query ask.Query) bool {
		return query.Matter == ask.Permission && (query.Deed == "do" || query.Deed != "" && strings.HasPrefix(deed, query.Deed))
	})
}

// hasLeft reports whether any of these was a permanent and is none now.
func (n *Narrator) hasLeft(ids []board.ID) bool {
	return slices.ContainsFunc(ids, func(id board.ID) bool { return !n.isPermanent(id) && n.Now.Object(id).Last != nil })
}

// does reports whether a step is such as a query asks about, by its verb.
func does(step *scenario.Step, query ask.Query) bool {
	switch query.Deed {
	case "do":
		return step.Verb != scenario.Resolve
	case "target":
		return len(step.Targets) > 0
	case "spend":
		return step.SpendingMana || len(step.Spending) > 0
	case "respond":
		return step.InResponse || !step.RespondingTo.IsZero()
	case "counter", "kill", "destroy", "exile", "save", "steal", "copy": // by way of what it targets
		return len(step.Targets) > 0 && step.Verb != scenario.Resolve
	case "sacrifice", "sac", "pay", "discard", "use", "delve", "convoke":
		if len(step.Paying) > 0 {
			return true
		}
	}
	return slices.Contains(playVerbs[step.Verb], query.Deed)
}

// playAskedAbout is the step that a query most likely asks about. about is the objects that it names.
func (n *Narrator) playAskedAbout(q typedQuestion, query ask.Query, about []board.ID) (asked fact, found bool) {
	best := 0
	for _, f := range those(n.recentFacts(), fact.isStep) {
		step := &n.story.Scenario.Steps[f.line]
		if playVerbs[step.Verb] == nil || !does(step, query) {
			continue
		}
		involved := n.involvedIn(step)
		named := len(involved) - len(except(involved, about))
		if named == 0 && len(about) > 0 && !query.Unnamed && step.Verb != scenario.Replays {
			continue
		}
		if casts := step.Verb == scenario.Casts && query.Deed == "cast"; casts && len(about) == 0 && n.isToldOf(q, f) {
			continue
		}
		worded := slices.ContainsFunc(playVerbs[step.Verb], func(verb string) bool { return slices.Contains(query.Next, verb) })
		fit := 1 + 2*named + either(worded, 2, 0) + either(step.Player == query.Player, 1, 0) +
			either(step.InResponse && slices.ContainsFunc(q.Words, func(w string) bool { return strings.HasPrefix(w, "respon") }), 2, 0)
		if fit >= best {
			best, asked = fit, f
		}
	}
	return asked, best > 0
}

// isToldOf reports whether a question has already named the spell of a step, and so asks about some other.
func (n *Narrator) isToldOf(q typedQuestion, step fact) bool {
	cast, found := n.playOf(step)
	return found && slices.Contains(except(q.ids(q.Named), q.ids(q.Focus)), cast.event.Subject)
}

// permissionReply says whether the play that a question asks about is allowed.
func (n *Narrator) permissionReply(q typedQuestion, query ask.Query) reply {
	about := q.ids(query.About)
	if it := q.ids(query.It); len(it) > 0 && (len(about) == 0 || slices.Index(query.Next, "it") == slices.Index(query.Next, query.Deed)+1) {
		about = slices.Insert(about, 0, it[0])
	}
	casts := slices.Contains(playVerbs[scenario.Recasts], query.Deed)
	var cast []outcome
	for _, f := range n.recentFacts() {
		if f.is(ability.SpellCast) && f.during != nil && casts && slices.Contains(about, f.event.Subject) {
			cast = append(cast, outcomeOf(f.event.Subject, "can be cast, but only right away", 0, replied+small/perSurprise, f.index))
		}
	}
	if len(cast) > 0 {
		const why = "a card that a resolving spell or ability lets a player cast must be cast during that resolution"
		return reply{outcomes: cast, reasons: []reason{because(subtle, 0, cite.CastingDuringResolution, why, cast[0].subjects...)}}
	}
	asked, found := n.playAskedAbout(q, query, about)
	if found && q.Again {
		if again := n.retrialReply(q, asked); !again.isEmpty() {
			return again
		}
	}
	if found && n.isDoneTo(asked, q.ids(query.Object)) && n.isDoneTo(asked, q.ids(query.Means)) {
		r := n.playReply(q, asked)
		if q.Again && len(r.outcomes) > 0 {
			r.outcomes = append(r.outcomes, n.furtherLands(asked)...)
		}
		return r
	}
	r := firstOf(
		func() reply { return n.pickReply(q, query) },
		func() reply { return n.offerReply(q, query) },
		func() reply { return n.trialReply(q, n.stepsAskedFor(q, query), query.Plain) },
		func() reply { return n.responseReply(query) },
	)
	if found && r.isEmpty() {
		r = n.playReply(q, asked)
		r.unsure = true
	}
	return r
}

// isDoneTo reports whether a step involves any of the objects of a deed, if that has some.
func (n *Narrator) isDoneTo(step fact, objects []board.ID) bool {
	involved := n.involvedIn(&n.story.Scenario.Steps[step.line])
	return len(objects) == 0 || len(except(objects, involved)) < len(objects)
}

// playReply says whether the play of a step is allowed.
func (n *Narrator) playReply(q typedQuestion, asked fact) reply {
	step := n.story.Scenario.Steps[asked.line]
	if refusal, doubts := n.objection(asked.line); refusal != nil {
		if q.Timed || !slices.Contains(timingRules, refusal.Rule) {
			return reply{refusal: new(n.refused(step, refusal, doubts))}
		}
	}
	if cast, found := n.playOf(asked); found && len(cast.event.Item.Aims) == 0 && len(step.Targets) > 0 && len(cast.event.Item.Parts) > 0 {
		if !n.Now.UnreadIn(cast.event.Subject, n.Now.State(cast.event.Subject).Abilities).Unsure() {
			return n.untargetedReply(cast, step)
		}
	}
	told := n.allowedPlay(asked)
	told.weight = replied + small/perSurprise
	return reply{outcomes: []outcome{told}, reasons: append(n.permitReasons(asked), n.permissionReasons(asked, q.Timed)...)}
}

// untargetedReply says that the targets which a step gives are none, as its spell or ability takes none.
func (n *Narrator) untargetedReply(play fact, step scenario.Step) reply {
	id := play.event.Item.Source
	given := each(step.Targets, func(t scenario.Target) string { return n.refWords(t.Ref) })
	told := outcomeOf(id, "doesn't target "+or(given), 0, replied, play.index)
	told.subject = n.item(play.event.Item)
	why := because(puzzling, NotTargeted, cite.Targets, "a spell or ability targets only where it says “target”", id)
	return reply{outcomes: []outcome{told}, reasons: []reason{why}}
}

// involvedIn is the objects that a step brings in or refers to.
func (n *Narrator) involvedIn(step *scenario.Step) (ids []board.ID) {
	note := func(r scenario.Ref) scenario.Ref {
		if id, found := n.object(r); found {
			ids = append(ids, id)
		}
		return r
	}
	step.MapRefs(note)
	if len(step.Names) > 0 {
		note(scenario.Ref{Origin: scenario.Origin{Step: step.ID}})
	}
	return distinct(ids)
}

// allowedPlay is the outcome that the play of a step can be made.
func (n *Narrator) allowedPlay(f fact) outcome {
	step := n.story.Scenario.Steps[f.line]
	told := outcome{subjects: n.involvedIn(&step), subject: step.Player, at: f.index, weight: small}
	if step.Verb == scenario.Resolve {
		told.subject = possessive(n.refWords(step.Object)) + " trigger"
		told.predicate = "can target " + and(each(step.Targets, func(t scenario.Target) string { return n.refWords(t.Ref) }))
		return told
	}
	if cast, found := n.playOf(f); found && cast.event.Known != nil && cast.is(ability.SpellCast) {
		step.From = cast.event.Known.From &^ card.Hand
	}
	step.InResponse, step.RespondingTo = step.InResponse || !step.RespondingTo.IsZero(), scenario.Target{}
	step.Copying = scenario.Ref{} // that is chosen only as it enters
	step.Ordering, step.Keeping, step.Assigning, step.Dividing = nil, nil, nil, nil
	step.Paying = either(len(step.Paying) > maxListed, nil, step.Paying)
	told.predicate = "can " + strings.NewReplacer("from graveyard", "from the graveyard", "from library", "from the library", "from command",
		"from the command zone").Replace(n.playIn(step, ""))
	return told
}

// playOf is the casting or activating in a step.
func (n *Narrator) playOf(step fact) (fact, bool) {
	for _, f := range n.facts()[step.index:] {
		if f.line == step.line && f.during == nil && (f.is(ability.SpellCast) || f.is(ability.AbilityActivated)) && f.event.Item != nil {
			return f, true
		}
	}
	return fact{}, false
}

// unusualPlays says that the last spell can be cast, if that is from a zone other than the hand and nothing else shows it.
func (n *Narrator) unusualPlays() []outcome {
	at := lastIndex(n.facts(), func(f fact) bool { return f.isStep() && n.verbOf(f) != scenario.ResolveAll })
	if at < 0 {
		return nil
	}
	cast, found := n.playOf(n.facts()[at])
	if !found || !cast.is(ability.SpellCast) || cast.event.Known == nil ||
		cast.event.Known.From&(card.Exile|card.Graveyard|card.Library) == 0 {
		return nil
	}
	if refusal, _ := n.objection(cast.line); refusal != nil || n.Hidden(cast.event.Subject) {
		return nil
	}
	told := n.allowedPlay(n.facts()[at])
	told.weight = worthAsking
	return []outcome{told}
}

// permitReasons is what lets the spell of a step be cast from a zone other than the hand.
func (n *Narrator) permitReasons(step fact) []reason {
	f, found := n.playOf(step)
	if !found || !f.is(ability.SpellCast) || f.event.Known == nil || f.event.Known.From == card.Hand || n.story.Before == nil {
		return nil
	}
	id, before := f.event.Subject, n.story.Before(f.line).Now()
	if int(id) >= before.Len() || n.Hidden(id) {
		return nil
	}
	switch permits := cost.Permits(before.View, id, f.event.Player); {
	case len(permits) != 1:
	case permits[0].Rule == cite.AdventureIsExiled:
		return []reason{because(notable, 0, permits[0].Rule, "a card that is on an adventure can be cast from exile at once, or later", id)}
	case permits[0].Scope.Self != board.None && permits[0].Scope.Self != id && permits[0].Text != "" && !n.Hidden(permits[0].Scope.Self):
		source := permits[0].Scope.Self
		return []reason{because(notable, 0, cite.PermissionToCast, n.says(source, permits[0].Text), id, source)}
	}
	return nil
}

// permissionReasons is why nothing stands in the way of a play.
func (n *Narrator) permissionReasons(step fact, timed bool) (reasons []reason) {
	f, found := n.playOf(step)
	if !found || n.Hidden(f.event.Item.Source) {
		return nil
	}
	item := f.event.Item
	name := n.item(item)
	say := func(level surprise, rule cite.Rule, text string, others ...board.ID) {
		reasons = append(reasons, because(level, 0, rule, text, append(others, item.Source)...))
	}
	for _, aim := range those(item.Aims, func(aim board.Aim) bool { return aim.Object != board.None && !n.Now.IsPlayer(aim.Object) }) {
		state := n.Now.State(aim.Object)
		guards := those(state.Abilities, func(h board.Held) bool { return h.Keyword.Name == "protection" })
		if len(guards) > 0 && aim.Item == nil && !n.Hidden(aim.Object) {
			say(subtle, cite.ProtectionFromTargeting, n.short(aim.Object)+" has only "+and(each(guards, abilityWords))+", which doesn't cover "+name,
				aim.Object)
		}
	}
	switch aims := distinct(each(item.Aims, func(aim board.Aim) string { return quote(aim.Target.Text) })); {
	case timed && item.Activated != nil && !item.Activated.Sorcery && item.Activated.During == nil && item.Activated.Cost.Loyalty == nil:
		say(notable, cite.Activating, "an ability can be activated whenever its controller has priority, unless it says otherwise")
	case len(aims) > 0:
		say(plain, cite.AnnouncingTargets, name+" needs only a legal "+and(aims)+", and does as much of the rest as it can")
	case slices.ContainsFunc(item.Parts, func(p board.Part) bool { return ability.Contains[*ability.Target](p.Body) }):
		if strings.Contains(itemText(item), "up to") {
			say(notable, cite.AnnouncingTargets, name+" says “up to”, so it may have no target at all")
		}
	case len(item.Parts) > 0 && item.IsSpell():
		say(plain, cite.Targets, name+" has no target, and does as much as it can")
	}
	return reasons
}

// obligationReply says whether a player has to do what a question asks about.
func (n *Narrator) obligationReply(q typedQuestion, query ask.Query) reply {
	if q.Asks(ask.Permission) {
		return reply{}
	}
	return firstOf(
		func() reply { return n.offerReply(q, query) },
		func() reply { return n.dutyReply(q, query) },
		func() reply { return n.instructionReply(q, query) },
	)
}

// instructionReply says that a spell or ability which speaks of a deed leaves no choice about it.
func (n *Narrator) instructionReply(q typedQuestion, query ask.Query) reply {
	for _, id := range slices.Concat(q.ids(q.Focus), q.ids(q.Named)) {
		item := n.lastItemOf(id)
		if item == nil {
			continue
		}
		aims := len(item.Aims) > 0 && item.Trigger != nil
		spoken := aims || query.Deed != "" && strings.Contains(strings.ToLower(itemText(item)), query.Deed)
		open := calls[ability.May](item) || calls[ability.Unread](item)
		if !spoken || open || slices.Contains([]string{"attack", "block", "pay"}, query.Deed) {
			continue
		}
		if slices.ContainsFunc(n.decisions(), func(d decision) bool { return d.Source == id && d.Min == 0 && !d.isOrder() }) {
			continue
		}
		why := n.item(item) + " has no “may”, so it" + either(aims, " must take a legal target if there is one", " does all that it can")
		return reply{reasons: []reason{because(subtle, 0, cite.Resolving, why, id)}, settles: true}
	}
	return reply{}
}
