package explain

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/ask"
	"moonglass/rules/board"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
)

// The replies here come from the choices that the game put to the players: who made them, and what was on offer.

// told is a reply that says something of a decision's player.
func (d decision) told(predicate string, why reason) reply {
	return reply{outcomes: []outcome{outcomeOf(d.Player, predicate, 0, replied+decisive, d.at)}, reasons: []reason{why}, ofChoice: true}
}

// forWhat names the source of a decision, to follow what is chosen.
func (n *Narrator) forWhat(d decision) string {
	return either(n.isNamed(n.Now.Object(d.Source)), " for "+n.spoken(d.Source), "")
}

// offerReason says what a decision asks for.
func (n *Narrator) offerReason(d decision) reason {
	rule, text := cite.Resolving, n.spoken(d.Source)+" asks for "+quote(n.Censor(d.words()))
	switch {
	case d.Kind == choice.Original:
		rule, text = cite.EntersReplacement, "what it copies is chosen as it enters, from what is there by then"
	case d.Kind == choice.Host:
		rule, text = cite.AuraWithNothingToEnchant, "an Aura that isn't cast goes on something that is there already and that it could enchant"
	case d.words() == "" || n.forWhat(d) == "":
		text = ""
	case d.Kind == choice.Targets:
		rule = cite.AnnouncingTargets
	}
	return because(subtle, 0, rule, text, d.Source, d.Player)
}

// pickReply says whether the object that a deed is done to could be chosen for it.
func (n *Narrator) pickReply(q typedQuestion, query ask.Query) reply {
	objects := q.ids(query.Object)
	all := those(n.picks(query.Deed), func(d decision) bool { return !slices.Contains(objects, d.Source) })
	if len(objects) == 0 || len(all) == 0 {
		return reply{}
	}
	all = nearest(all, q.ids(query.About))
	for _, d := range all {
		if offered := those(objects, d.offers); len(offered) > 0 {
			r := d.told("can choose "+n.spoken(offered[0])+n.forWhat(d), n.offerReason(d))
			r.unsure = q.Again && len(all) == 1
			return r
		}
	}
	picked := slices.ContainsFunc(n.decisions(), func(d decision) bool { return len(except(objects, d.Objects())) < len(objects) })
	if d := all[0]; !picked {
		r := d.told("can't choose "+n.spoken(objects[0])+n.forWhat(d), n.offerReason(d))
		r.unsure = d.at < n.lastPlay() && !slices.Contains(q.ids(query.About), d.Source)
		return r
	}
	return reply{}
}

// optionsReply lists what could be chosen.
func (n *Narrator) optionsReply(q typedQuestion, query ask.Query) reply {
	all := those(n.picks(query.Deed), func(d decision) bool {
		return d.line >= n.facts()[n.lastPlay()].line || slices.Contains(q.ids(query.About), d.Source)
	})
	all = nearest(all, q.ids(query.About), q.ids(q.Focus))
	if open := those(all, func(d decision) bool { return d.Missing }); len(open) > 0 {
		all = open
	}
	if len(all) == 0 || len(all[0].Options) > 2*maxListed || all[0].Missing && len(n.Now.Stack) > 0 && !all[0].Open {
		return reply{}
	}
	d := all[0]
	labels := n.optionWords(d)
	words := "can choose " + pick(len(labels), "only ", "") + either(d.Max > 1 && len(labels) > 1, "among "+and(labels), or(labels))
	r := d.told(either(len(labels) == 0, "has nothing to choose", words)+n.forWhat(d), n.offerReason(d))
	r.unsure = d.Kind == choice.Targets && query.Deed != "target" && query.Word != "targets" && !slices.Contains(q.ids(q.Focus), d.Source)
	return r
}

// dutyReply says whether a player has to pick anything, where no "may" came first.
func (n *Narrator) dutyReply(q typedQuestion, query ask.Query) reply {
	all := nearest(n.picks(query.Deed), q.ids(query.About))
	if query.Deed == "find" {
		all = those(n.picks(""), func(d decision) bool { return d.Kind == choice.Objects })
	}
	if len(all) == 0 || query.Deed == "" || len(all[0].Options) == 0 || len(all[0].Options) > 2*maxListed {
		return reply{}
	}
	d := all[0]
	offered := slices.ContainsFunc(n.decisions(), func(may decision) bool { return may.Kind == choice.YesOrNo && may.Source == d.Source })
	ofPlay := d.Kind == choice.Payment || d.Kind == choice.Targets && len(n.triggersOf(d.Source)) == 0 // which nobody has to make
	switch {
	case ofPlay || offered && d.Kind != choice.Targets:
		return reply{}
	case d.Min == 0:
		return d.told("doesn't have to choose anything"+n.forWhat(d), n.offerReason(d))
	}
	return d.told("has to choose "+or(n.optionWords(d))+n.forWhat(d), n.offerReason(d))
}

func (n *Narrator) optionWords(d decision) []string {
	return distinct(each(d.Options, func(o choice.Option) string {
		return either(o.Object == d.Source, n.spoken(o.Object)+" itself", n.several([]board.ID{o.Object}))
	}))
}

// offerReply says that a card leaves a deed up to a player, and how often.
func (n *Narrator) offerReply(q typedQuestion, query ask.Query) reply {
	all := those(n.decisions(), func(d decision) bool { return d.Kind == choice.YesOrNo && d.says(query.Deed) && n.sourceStayed(d) })
	all = nearest(all, q.ids(query.About), q.ids(query.It))
	if len(all) == 0 {
		return reply{}
	}
	d := all[0]
	deed := quote(n.Censor(d.words())) + n.forWhat(d)
	why := because(expected, 0, cite.Resolving, n.spoken(d.Source)+" offers that choice once each time it comes up", d.Source, d.Player)
	if d.IsYes() && slices.Contains(movingDeeds, query.Deed) && !n.isFollowed(d, query.Deed) {
		why.text = n.says(d.Source, n.Censor(d.words())) + ", which can't be done here"
		r := d.told("can't "+query.Deed+" anything"+n.forWhat(d), why)
		r.unsure = n.story.Records[d.line].Report.Doubts.Unsure() // an unnamed card may have done
		return r
	}
	offers := len(those(all, func(other decision) bool {
		return other.Source == d.Source && other.Text == d.Text && other.Player == d.Player
	}))
	counted := offers > 1 || q.Again || query.Several || slices.Contains(q.Words, "times")
	r := d.told(either(query.Matter == ask.Obligation, "doesn't have to ", "may ")+deed+either(counted, ", "+times(offers), ""), why)
	if query.Matter == ask.Obligation { // what comes of it is half the answer
		later := those(n.outcomes(), func(o outcome) bool { return o.at >= d.at && o.weight > considered })
		r.outcomes = append(r.outcomes, each(later, asAsked)...)
	}
	ofAnother := len(query.Object) > 0 && !slices.Contains(q.ids(query.Object), d.Source)
	untouched := ofAnother && !n.isTouchedAfter(d, q.ids(query.Object), query.Deed)
	stray := slices.ContainsFunc(except(q.ids(query.About), []board.ID{d.Source}), func(id board.ID) bool {
		return !n.isTouchedAfter(d, []board.ID{id}, query.Deed) && n.unnumbered(id) != n.unnumbered(d.Source)
	})
	r.unsure = untouched || stray || len(query.Means) > 0 && query.Deed == "pay" || slices.Contains(q.Words, "instead")
	return either(untouched && d.IsYes(), reply{}, r)
}

// withProviso adds to an outcome that it comes only of a "may" which no step settles, if that costs its player a permanent.
func (n *Narrator) withProviso(o outcome) outcome {
	if o.subject != "" || o.at >= len(n.facts()) || !n.facts()[o.at].leaves() || n.facts()[o.at].during == nil {
		return o
	}
	for _, d := range n.decisions() {
		theirs := func(id board.ID) bool {
			return n.Now.Object(id).Last != nil && n.Now.Object(id).Last.State.Controller == d.Player
		}
		assumed := d.Kind == choice.YesOrNo && d.Missing && d.IsYes() && slices.ContainsFunc(o.subjects, theirs)
		if assumed && d.at < o.at && n.facts()[d.at].during == n.facts()[o.at].during {
			o.predicate += " unless " + n.short(d.Player) + " declines the “may”"
			break
		}
	}
	return o
}

// movingDeeds always leave an event in the journal.
var movingDeeds = []string{"cast", "play", "exile", "sacrifice", "return", "put", "discard"}

// chooserReply says who makes the choice that a question points to.
func (n *Narrator) chooserReply(q typedQuestion, query ask.Query) reply {
	ordered := slices.Contains(q.Words, "order") || slices.Contains(q.Words, "first")
	all := those(n.decisions(), func(d decision) bool { return d.isOrder() == ordered })
	if len(all) == 0 {
		all = n.decisions()
	}
	all = nearest(all, q.ids(query.About))
	if len(all) == 0 {
		return reply{}
	}
	if open := those(all, func(d decision) bool { return d.Open }); len(open) > 0 {
		all = open
	}
	d := slices.MaxFunc(all, func(a, b decision) int { return q.shared(a.Text) - q.shared(b.Text) })
	r := n.choosingReply(d)
	players := distinct(each(all, func(d decision) board.ID { return d.Player }))
	r.unsure = len(players) > 1 && q.shared(d.Text) == 0 || n.anythingInertResolved()
	return r
}

// choosingReply says who makes a decision, and why.
func (n *Narrator) choosingReply(d decision) reply {
	say := func(rule cite.Rule, what, why string) reply {
		return d.told("chooses "+what, because(subtle, 0, rule, why, d.Source, d.Player))
	}
	const asItEnters = "that falls to the player under whose control it enters"
	sources := distinct(each(d.Options, func(o choice.Option) string { return n.spoken(o.Object) }))
	switch d.Kind {
	case choice.TriggerOrder:
		return say(cite.TriggerOrder, "the order of the triggers", "each player puts their own triggers in order, the active player first")
	case choice.ReplacementOrder:
		return say(cite.ReplacementOrder, "whether "+or(sources)+" applies first", "the player affected puts replacement effects in order")
	case choice.Original:
		return say(cite.EntersReplacement, "what "+n.spoken(d.Source)+" copies", asItEnters)
	case choice.Host:
		return say(cite.AuraWithNothingToEnchant, "what "+n.spoken(d.Source)+" enchants", asItEnters)
	case choice.Legend:
		return say(cite.LegendRule, "which one stays", "the legend rule leaves that to their controller")
	case choice.Modes:
		return say(cite.Modes, "the mode"+n.forWhat(d), "")
	case choice.Name:
		return say(cite.Resolving, "the name"+n.forWhat(d), "")
	case choice.YesOrNo:
		return say(cite.Resolving, "yes or no to "+quote(n.Censor(d.words()))+n.forWhat(d), "")
	case choice.Targets:
		const why = "whoever controls a spell or ability chooses its targets, unless it says otherwise"
		return say(cite.AnnouncingTargets, either(d.words() == "", "the target", quote(n.Censor(d.words())))+n.forWhat(d), why)
	}
	return say(cite.Resolving, either(n.forWhat(d) == "" || d.words() == "", "which", quote(n.Censor(d.words())))+n.forWhat(d), "")
}

// anythingInertResolved reports whether an instruction was passed over as changing no board. It may still change who decides.
func (n *Narrator) anythingInertResolved() bool {
	return slices.ContainsFunc(n.facts(), func(f fact) bool { return f.resolves() && calls[ability.Inert](f.move.Item) })
}
