package board

import (
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/topic"
)

// A Doubt is a reason not to trust an answer fully. Whatever reads a doubted value inherits its doubts.
type Doubt struct {
	Kind   DoubtKind
	Source ID     // the object or player whose text or fact it is; None if it is a step's
	Text   string // the words in doubt, or what is assumed
	Step   int    // the ID of the step that left it, or 0
}

// A DoubtKind says what a [Doubt] is about.
type DoubtKind uint8

// The kinds of doubt. Those from AssumedLife on are assumptions: defaults that the answer relied on.
const (
	UnreadText       DoubtKind = iota + 1 // the grammar doesn't know Text
	OpenChoice                            // Step lacks a choice
	AskedFact                             // an "answer" step can say yes or no to Text
	AskedNumber                           // an "answer" step can give the number for Text
	BrokenStep                            // Step could not be done
	Caution                               // Text says what Step left out, such as a clause that nothing asks for
	UnknownCard                           // a card that the scenario counts but does not name
	MissingCommander                      // no commander of the player Source is in the scenario
	MissingExiled                         // Source was there already, and no step says what it exiled
	Contested                             // the rules allow another reading with another result
	TooComplex                            // a search passed its limit

	AssumedLife     // Source has the starting life total, but for what steps changed
	AssumedStart    // the starting life total that Source reads is the usual one; an "answer" step overrules it
	AssumedHand     // Source's hand holds only what the scenario put there
	AssumedLibrary  // Source's library holds plenty of cards
	AssumedHistory  // nothing else of the kind that Text counts happened this turn; an "answer" step overrules it
	AssumedDeclined // a "may" with a cost was not done
	AssumedPaid     // Text says what was taken to pay a cost
	AssumedAnswer   // an answer from an earlier turn still holds
	JudgesWord      // the judge said to ignore Text, or what it means
)

// Assumed reports whether the doubt is only an assumption.
func (d Doubt) Assumed() bool { return d.Kind >= AssumedLife }

// Question reports whether the judge has something to say before the answer stands.
func (d Doubt) Question() bool {
	return d.Kind == OpenChoice || d.Kind == AskedFact || d.Kind == AskedNumber
}

// Doubts is a set of doubts, in the order met.
type Doubts []Doubt

// Add puts in those that it lacks.
func (ds *Doubts) Add(more ...Doubt) {
	if len(more) == 0 {
		return
	}
	all := slices.Clip(*ds) // others may share its array
	for _, d := range more {
		if !slices.Contains(all, d) {
			all = append(all, d)
		}
	}
	*ds = all
}

// merged is the doubts of both, and may be either of them.
func merged(some, more Doubts) Doubts {
	if len(some) == 0 {
		return more
	}
	some.Add(more...)
	return some
}

// Unsure reports whether there is any doubt beyond assumptions.
func (ds Doubts) Unsure() bool {
	return slices.ContainsFunc(ds, func(d Doubt) bool { return !d.Assumed() })
}

// An AspectDoubt is a doubt about some aspects of an object or player.
type AspectDoubt struct {
	Doubt
	Aspects ability.Aspects
}

// WithDoubts is aspectDoubts with each of doubts added for these aspects. It leaves aspectDoubts itself alone.
func WithDoubts(aspectDoubts []AspectDoubt, aspects ability.Aspects, doubts ...Doubt) []AspectDoubt {
	for _, d := range doubts {
		switch i := slices.IndexFunc(aspectDoubts, func(t AspectDoubt) bool { return t.Doubt == d }); {
		case i < 0:
			aspectDoubts = Appended(aspectDoubts, AspectDoubt{d, aspects})
		case aspectDoubts[i].Aspects&aspects != aspects:
			aspectDoubts = slices.Clone(aspectDoubts)
			aspectDoubts[i].Aspects |= aspects
		}
	}
	return aspectDoubts
}

// fewDoubts is as many as most answers inherit.
const fewDoubts = 4

// inherit adds the doubts about these aspects. No two entries hold the same one, so only the earlier are searched.
func (ds *Doubts) inherit(aspectDoubts []AspectDoubt, aspects ability.Aspects) {
	if len(aspectDoubts) == 0 {
		return
	}
	had := slices.Clip(*ds)
	all := had
	for i := range aspectDoubts {
		if t := &aspectDoubts[i]; t.Aspects&aspects != 0 && !slices.Contains(had, t.Doubt) {
			all = append(slices.Grow(all, min(len(aspectDoubts)-i, fewDoubts)), t.Doubt)
		}
	}
	if len(all) > len(had) {
		*ds = all
	}
}

// About is those whose text speaks of a topic.
func (ds Doubts) About(t topic.Topic) (found Doubts) {
	for _, d := range ds {
		if t.In(d.Text) {
			found = append(found, d)
		}
	}
	return found
}

// OfKind is those of one kind.
func (ds Doubts) OfKind(kind DoubtKind) (found Doubts) {
	for _, d := range ds {
		if d.Kind == kind {
			found = append(found, d)
		}
	}
	return found
}
