package call

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"moonglass/rules/card"
	"moonglass/rules/catalog"
	"moonglass/rules/scenario"
)

// A Summary is a saved call as a list shows it. It holds no hidden card.
type Summary struct {
	ID       ID
	Time     time.Time
	Scenario *scenario.Scenario // with stand-ins; nil if there is an Err
	Err      error              // why the call cannot be opened
}

// Name is the call's title, or else its first few cards that both players can see.
func (s Summary) Name() string {
	const few = 3
	if s.Err != nil {
		return "Unreadable call"
	}
	names := s.cards()
	if len(names) > few {
		names = append(names[:few], "…")
	}
	return cmp.Or(s.Scenario.Title, strings.Join(names, " · "), "Untitled call")
}

// cards names each card that came in where both players could see it, once.
func (s Summary) cards() (names []string) {
	for _, step := range s.Scenario.Steps {
		if step.How.Has(card.FaceDown) || step.Zone&(card.Hand|card.Library) != 0 {
			continue
		}
		for _, name := range step.Names {
			if name != scenario.FaceDownName && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// A Listing is calls of the history, newest first. Each is parsed only when asked for, since a season leaves hundreds.
type Listing struct {
	history *History
	heads   []head
}

// List is the calls whose text, without its hidden cards, holds every word of query. Case and accents make no difference.
func (h *History) List(query string) Listing {
	matches := catalog.Matcher(query)
	holds := func(text string) bool { return matches(catalog.Fold(strings.TrimPrefix(text, "scenario"))) }
	calls := Listing{history: h}
	for _, id := range suffixes(h.storage, callPrefix) {
		record, _ := h.record(ID(id))
		head := decodeHead(ID(id), record)
		if query != "" && head.public == "" && holds(head.link) {
			head = h.migrate(head)
		}
		if query == "" || holds(head.public) {
			calls.heads = append(calls.heads, head)
		}
	}
	slices.SortFunc(calls.heads, func(a, b head) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(a.ID, b.ID)) })
	return calls
}

// migrate runs a call of version 1 to learn what it hides.
func (h *History) migrate(old head) head {
	saved := old.whole()
	old.Err = saved.Err
	if old.Err == nil {
		old.public = h.publicText(saved.Link.Scenario)
		// If there is no room, the record stays as it is, and is run again next time.
		_ = h.storage.Set(callPrefix+string(old.ID), encode(saved, textOf(saved.Link.Scenario), old.public))
	}
	return old
}

// Len is how many calls there are.
func (l Listing) Len() int { return len(l.heads) }

// First is at most so many of the calls.
func (l Listing) First(n int) (calls []Summary) {
	for _, head := range l.heads[:min(n, len(l.heads))] {
		if head.public == "" {
			head = l.history.migrate(head)
		}
		summary := Summary{ID: head.ID, Time: head.Time, Err: head.Err}
		if summary.Err == nil {
			summary.Scenario, summary.Err = scenario.ParseOne(head.public)
		}
		calls = append(calls, summary)
	}
	return calls
}

// RecentCards names the cards that both players saw in the latest calls but one, newest first.
func (h *History) RecentCards(except ID) (names []string) {
	const latestCalls = 6
	for _, call := range h.List("").First(latestCalls) {
		if call.Err != nil || call.ID == except {
			continue
		}
		for _, name := range slices.Backward(call.cards()) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}
