package explain

import (
	"cmp"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
)

const (
	maxAsks       = 4 // likely questions that are offered
	maxCandidates = 6 // permanents that are looked at closely for each topic
)

// A candidate is a question, and how surprising its answer is.
type candidate struct {
	Ask
	surprise surprise
}

// Likely lists the questions most likely to be asked, the likeliest first. A typed question comes first. The rest go by what
// was entered, and by what was surprising in what followed. It is empty only for an empty board.
func (n *Narrator) Likely() (asks []Ask) {
	defer Recover(func(Caveat) { asks = []Ask{{Topic: WhatHappens}} }) // whose answer will show the fault
	return kept(&n.likely, func() []Ask {
		all := slices.Concat(n.costCandidates(), n.eventCandidates(), n.playCandidates(), n.combatCandidates(), n.manaCandidates(),
			n.objectCandidates())
		all = likeliestFirst(append(each(all, n.asQueried), n.undecidedCandidates()...))
		// A question with nothing to say for itself is offered only if there is no other.
		if worth := those(all, func(c candidate) bool { return c.surprise > plain }); len(worth) > 0 {
			all = worth
		}
		asks := distinct(each(all, func(c candidate) Ask { return c.Ask }))
		saysAll := func(ask Ask) bool { return ask.Topic == WhatItIs && n.onlyChanges(ask.Subject) }
		if at := slices.Index(asks, Ask{Topic: WhatHappens}); at > 0 && slices.ContainsFunc(asks[:at], saysAll) {
			asks = slices.Delete(asks, at, at+1)
		}
		if n.TurnEnd() >= 0 && len(asks) > 0 {
			asks = slices.Insert(asks, 1, Ask{Topic: BeforeTurnEnds})
		}
		if q := n.question(); q.text != "" && len(asks)+len(q.Named) > 0 {
			asks = slices.Insert(asks, 0, Ask{Topic: AsTyped})
		}
		return slices.Clip(asks[:min(len(asks), maxAsks)])
	})
}

// onlyChanges reports whether all that happened of note is that effects changed one permanent.
func (n *Narrator) onlyChanges(id board.ID) bool {
	other := func(o outcome) bool {
		return o.weight >= changed && (o.at < len(n.facts()) || !slices.Equal(o.subjects, []board.ID{id}))
	}
	return !slices.ContainsFunc(n.outcomes(), other) && greatest(n.eventReasons()) < subtle && len(n.undecided()) == 0
}

// Eventful reports whether something that was done is surprising, and so likelier to be asked about than what was not done.
func (n *Narrator) Eventful() bool {
	fought := slices.ContainsFunc(n.facts(), func(f fact) bool { return f.is(ability.DamageDealt) && f.event.Combat })
	return n.Refuses() || fought || greatest(those(n.eventReasons(), func(r reason) bool { return !r.idle })) >= subtle
}

// asQueried is a candidate about a permanent, made likelier if the scenario asks just that, and less so if it asks something else.
func (n *Narrator) asQueried(c candidate) candidate {
	such := map[Topic]func(query) bool{WhatItIs: query.ofNature, WhatItTapsFor: query.ofMana}[c.Topic]
	switch {
	case such == nil || len(n.queries()) == 0:
	case n.queried(c.Subject, such):
		c.surprise = min(max(c.surprise, notable)+1, puzzling)
	default:
		c.surprise = min(c.surprise, expected)
	}
	return c
}

func likeliestFirst(all []candidate) []candidate {
	return slices.SortedStableFunc(slices.Values(all), func(a, b candidate) int { return cmp.Compare(b.surprise, a.surprise) })
}

// AskAbout is the question most likely to be asked about one object.
func (n *Narrator) AskAbout(id board.ID) Ask {
	at := slices.IndexFunc(n.Likely(), func(ask Ask) bool { return ask.Subject == id })
	if at >= 0 && n.Likely()[at].Topic == WhatItTapsFor && len(n.changes(id)) == 0 {
		return n.Likely()[at]
	}
	return Ask{WhatItIs, id}
}

// undecided lists the objects whose text asks a question that is still open.
func (n *Narrator) undecided() (ids []board.ID) {
	for _, record := range n.story.Records {
		if record.Report == nil {
			continue
		}
		for _, q := range record.Report.Questions {
			if q.Default == "" && q.Source != board.None {
				ids = append(ids, q.Source)
			}
		}
	}
	return distinct(ids)
}

// undecidedCandidates is the permanents that wait for a choice.
func (n *Narrator) undecidedCandidates() []candidate {
	waiting := those(n.undecided(), func(id board.ID) bool { return n.Now.Object(id).In(card.Battlefield) })
	return each(waiting, func(id board.ID) candidate { return candidate{Ask{WhatItIs, id}, notable} })
}

// objectCandidates is the permanents that most effects meet on, or else the newest.
func (n *Narrator) objectCandidates() []candidate { return kept(&n.candidates, n.findObjectCandidates) }

func (n *Narrator) findObjectCandidates() []candidate {
	trace, interest := &n.Now.Trace, make([]int, n.Now.Len())
	for _, applied := range trace.Applied {
		for _, touch := range applied.Touches {
			interest[touch.Object] += either(applied.Effect.Source == touch.Object, 1, 3)
			if applied.Effect.RemovedBy != nil && applied.Effect.Source != touch.Object {
				interest[touch.Object] += 10
			}
		}
	}
	changer := map[board.ID]bool{}
	for _, applied := range trace.Applied {
		if source := applied.Effect.Source; interest[source] > 2 && !changer[source] || applied.Layer == ability.CopyLayer {
			interest[source], changer[source] = interest[source]+12, true
		}
	}
	for _, d := range trace.Dependencies {
		interest[d.Witness] += 10
	}
	for _, l := range n.lapses() {
		interest[l.id] += 10
	}
	for _, q := range n.queries() {
		interest[q.subject] += 100
	}
	for _, f := range those(n.recentFacts(), fact.enters) {
		interest[f.event.Subject] += either(interest[f.event.Subject] > 0, 3, 0)
	}
	permanents := n.newestPermanents()
	for _, q := range those(n.queries(), query.ofNature) {
		permanents = distinct(append(permanents, q.subject))
	}
	slices.SortStableFunc(permanents, func(a, b board.ID) int { return cmp.Compare(interest[b], interest[a]) })
	return each(permanents[:min(len(permanents), maxCandidates)], func(id board.ID) candidate {
		return candidate{Ask{WhatItIs, id}, greatest(append(n.layerReasons(id), n.reasonsAbout(id)...))}
	})
}

// manaCandidates is the permanents whose mana something else has a say in.
func (n *Narrator) manaCandidates() (found []candidate) {
	sources := those(n.newestPermanents(), func(id board.ID) bool {
		return slices.ContainsFunc(n.Now.State(id).Abilities, tapsForMana) || n.queried(id, query.ofMana)
	})
	rank := func(id board.ID) int {
		return either(n.queried(id, query.ofMana), 0, either(n.Now.State(id).Types.Has(card.Basic), 2, 1))
	}
	slices.SortStableFunc(sources, func(a, b board.ID) int { return rank(a) - rank(b) })
	quiet := !slices.ContainsFunc(n.facts(), fact.resolves)
	for _, id := range sources[:min(len(sources), maxCandidates)] {
		level := greatest(n.manaReasons(id))
		if level == plain && (quiet && !n.Now.State(id).Types.Has(card.Creature) || rank(id) == 0) {
			level = expected
		}
		if level > plain {
			found = append(found, candidate{Ask{WhatItTapsFor, id}, level})
		}
	}
	return found
}

// newestPermanents lists one permanent of each name and state, the newest first.
func (n *Narrator) newestPermanents() (ids []board.ID) {
	alike := map[string][]board.ID{}
	for _, o := range slices.Backward(n.Now.Objects()) {
		if !o.In(card.Battlefield) {
			continue
		}
		state := n.Now.State(o.ID)
		same := func(other board.ID) bool { return state.Equal(&n.Now.State(other).Characteristics) }
		if !slices.ContainsFunc(alike[o.Label], same) || n.queried(o.ID, func(query) bool { return true }) {
			ids, alike[o.Label] = append(ids, o.ID), append(alike[o.Label], o.ID)
		}
	}
	return ids
}
