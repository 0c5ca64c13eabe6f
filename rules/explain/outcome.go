package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/cite"
	"moonglass/rules/event"
)

// An outcome is one thing that became of a player or object, as a clause: "B takes 8 damage", "Grizzly Bears dies".
type outcome struct {
	subjects  []board.ID
	subject   string // in place of their names, if not empty
	predicate string // as said of one
	aspects   ability.Aspects
	weight    weight
	at        int  // where in the facts it was settled; past them for a state that holds in the end
	order     int  // among those settled at once
	gloss     bool // it only follows from another outcome, as a life total does from damage
}

func outcomeOf(id board.ID, predicate string, aspects ability.Aspects, w weight, at int) outcome {
	return outcome{subjects: []board.ID{id}, predicate: predicate, aspects: aspects, weight: w, at: at}
}

// isOf reports whether an outcome is about any of these.
func (o outcome) isOf(ids []board.ID) bool {
	return slices.ContainsFunc(o.subjects, func(id board.ID) bool { return slices.Contains(ids, id) })
}

// saysNone reports whether an outcome is that nothing of some kind happened: "no card is drawn".
func (o outcome) saysNone() bool { return strings.HasPrefix(o.subject, "no ") }

// A weight says how likely an outcome is to be what was asked about.
type weight int

const (
	routine     weight = 10 // a card arrives, or a cost is paid
	changed     weight = 30 // an effect changes a permanent
	worthAsking weight = 45 // from here on, "What happens?" is the likeliest question
	small       weight = 50
	considered  weight = 60
	decisive    weight = 75
	final       weight = 100
	replied     weight = 200 // it is what a typed question asks about

	perSurprise weight = 3  // is added for each degree of surprise in what a permanent has become
	inReason    weight = 12 // is added for what the because speaks of
	inFocus     weight = 20 // is added for what a typed question names as it asks
	inQuestion  weight = 40 // is added for what the scenario asks about
)

// outcomes is what became of each player and object.
func (n *Narrator) outcomes() []outcome { return kept(&n.allOutcomes, n.findOutcomes) }

func (n *Narrator) findOutcomes() (all []outcome) {
	bySubject := map[board.ID][]fact{}
	var subjects []board.ID
	lostIn := -1
	for _, f := range n.facts() {
		if f.is(ability.LosesGame) && len(n.Now.Seats()) == 2 {
			lostIn = f.line
		}
		if f.resolves() && f.line == lostIn { // the game is over
			break
		}
		if f.cites(cite.AllLoseAtOnce) {
			all = append(all, outcome{subject: "the game", predicate: "is a draw", weight: final, at: f.index})
		}
		for _, id := range distinct(concerns(f)) {
			if bySubject[id] == nil {
				subjects = append(subjects, id)
			}
			bySubject[id] = append(bySubject[id], f)
		}
	}
	for _, id := range subjects {
		own := either(n.Now.IsPlayer(id), n.playerOutcomes, n.objectOutcomes)(id, bySubject[id])
		for _, o := range append(own, n.toldOutcomes(bySubject[id])...) {
			o.subjects = []board.ID{id}
			all = append(all, o)
		}
	}
	all = slices.Concat(all, n.triggerOutcomes(), n.copyOutcomes(), n.undoneOutcomes(), n.sparedOutcomes(), n.costOutcomes(),
		n.lapseOutcomes(), n.unusualPlays(), n.turnOutcomes())
	for _, r := range n.eventReasons() {
		all = append(all, r.results...)
	}
	return joined(append(all, n.effectOutcomes(all)...))
}

// concerns lists the objects and players that a fact may settle something for.
func concerns(f fact) (ids []board.ID) {
	switch {
	case f.consequence != nil:
		ids = []board.ID{f.consequence.Object}
	case f.entersAsToken():
		ids = []board.ID{cmp.Or(f.event.Player, f.event.Known.State.Controller), f.event.Subject}
	case f.draws(), f.is(ability.AddsMana):
		ids = []board.ID{f.event.Player, f.event.Subject}
	case f.event != nil:
		ids = []board.ID{f.event.Subject}
	}
	return except(ids, []board.ID{board.None})
}

// toldWeights has the consequences whose words in the journal serve as an outcome, by their rule.
var toldWeights = map[cite.Rule]weight{
	cite.WinByEffect: final, cite.Skipping: considered, cite.CreatingEmblems: small, cite.Ascend: small, cite.ChangingTargets: considered,
	cite.PhasingOut: considered, cite.PhasingIn: small, cite.Meld: considered, cite.Mutate: changed, cite.TurnedFaceDown: small,
	cite.Attach: changed - 1, cite.Soulbond: small, cite.Unpairing: small, cite.ReselectingAttack: considered, cite.PayingToAttack: small,
	cite.CommanderReplacement: changed - 1, cite.SpeedIncreases: changed, cite.StunCounters: considered,
}

// toldOutcomes is the latest of each such consequence among one subject's facts.
func (n *Narrator) toldOutcomes(facts []fact) (all []outcome) {
	seen := map[cite.Rule]bool{}
	for _, f := range slices.Backward(facts) {
		if c := f.consequence; c != nil && toldWeights[c.Rule] > 0 && !seen[c.Rule] && !n.restates(f) {
			seen[c.Rule] = true
			if c.Rule == cite.TurnedFaceDown && slices.ContainsFunc(facts, isLater(f, ability.TurnedFaceUp)) {
				continue
			}
			text, _, _ := strings.Cut(n.shortened(n.Censor(c.Text)), " because of ")
			all = append(all, outcome{predicate: text, weight: toldWeights[c.Rule], at: f.index})
		}
	}
	return all
}

func isLater(than fact, kind ability.EventKind) func(fact) bool {
	return func(f fact) bool { return f.index > than.index && f.is(kind) }
}

// joined makes one outcome of those that say the same of several objects.
func joined(all []outcome) (joined []outcome) {
	places := map[[2]string]int{}
	for _, o := range all {
		at, known := places[[2]string{o.subject, o.predicate}]
		if !known {
			o.order = len(joined)
			places[[2]string{o.subject, o.predicate}], joined = len(joined), append(joined, o)
			continue
		}
		joined[at].subjects = distinct(slices.Concat(joined[at].subjects, o.subjects))
		joined[at].weight = max(joined[at].weight, o.weight)
	}
	return joined
}

// clause is an outcome in words.
func (n *Narrator) clause(o outcome) string { return n.subjectWords(o) + " " + o.agreeing() }

// agreeing is the predicate, with a verb that agrees with the subjects.
func (o outcome) agreeing() string {
	return either(o.subject == "" && len(o.subjects) > 1, plural(o.predicate), o.predicate)
}

func (n *Narrator) subjectWords(o outcome) string {
	switch {
	case o.subject != "":
		return o.subject
	case len(o.subjects) > 1 && n.Now.IsPlayer(o.subjects[0]):
		return n.list(o.subjects) + " each"
	}
	return n.several(o.subjects)
}

// sentence tells some outcomes in their order, and names each subject once.
func (n *Narrator) sentence(outcomes []outcome) string {
	var subjects []string
	predicates := map[string][]string{}
	for _, o := range apart(those(outcomes, func(o outcome) bool { return !o.isImpliedBy(outcomes) })) {
		subject, predicate := n.subjectWords(o), o.agreeing()
		said := predicates[subject]
		if len(said) == 0 {
			subjects = append(subjects, subject)
		}
		predicates[subject] = withPredicate(said, predicate)
	}
	clauses := each(subjects, func(subject string) string {
		said := predicates[subject]
		tangled := slices.ContainsFunc(said, func(p string) bool { return strings.Contains(p, " and ") || strings.Contains(p, ", ") })
		return subject + " " + either(tangled, clauseList, and)(said)
	})
	clauses = withTokensDescribed(subjects, clauses)
	if len(clauses) > 1 && slices.ContainsFunc(clauses, func(clause string) bool { return strings.Contains(clause, ", ") }) {
		return Sentence(strings.Join(clauses, "; "))
	}
	return Sentence(clauseList(clauses))
}

// isImpliedBy reports whether another outcome says at greater length what this one says its subject is.
func (o outcome) isImpliedBy(others []outcome) bool {
	nature, is := strings.CutPrefix(strings.Replace(o.predicate, "is now ", "is ", 1), "is a")
	return is && slices.ContainsFunc(others, func(other outcome) bool {
		longer := len(other.predicate) > len(o.predicate) && strings.Contains(other.predicate, "a"+nature+" ")
		return longer && other.subject == o.subject && slices.Equal(other.subjects, o.subjects)
	})
}

// apart tells an outcome of two objects once for each, if each has a clause of its own anyway.
func apart(outcomes []outcome) (all []outcome) {
	alone := func(id board.ID) bool {
		return slices.ContainsFunc(outcomes, func(o outcome) bool { return o.subject == "" && slices.Equal(o.subjects, []board.ID{id}) })
	}
	for _, o := range outcomes {
		if first, second := o, o; o.subject == "" && len(o.subjects) == 2 && alone(o.subjects[0]) && alone(o.subjects[1]) {
			first.subjects, second.subjects = o.subjects[:1], o.subjects[1:]
			all = append(all, first, second)
		} else {
			all = append(all, o)
		}
	}
	return all
}

// withTokensDescribed joins the clause about a token to the one that ends with its creation.
func withTokensDescribed(subjects, clauses []string) []string {
	for i, subject := range subjects {
		token, is := strings.TrimPrefix(subject, "the "), strings.Contains(subject, " token")
		creates := func(clause string) bool {
			return strings.Contains(clause, " creates ") && strings.HasSuffix(strings.Replace(clause, " tapped ", " ", 1), " "+token)
		}
		if at := slices.IndexFunc(clauses, creates); is && at >= 0 && at != i {
			clauses[at], clauses[i] = clauses[at]+", which"+strings.TrimPrefix(clauses[i], subject), ""
		}
	}
	return except(clauses, []string{""})
}

// withPredicate adds to what is said of a subject. What it is goes with its entering.
func withPredicate(said []string, predicate string) []string {
	nature, is := strings.CutPrefix(predicate, "is ")
	if slices.Equal(said, []string{"enters"}) && is && (strings.HasPrefix(nature, "a ") || strings.HasPrefix(nature, "an ")) {
		return []string{"enters as " + nature}
	}
	if keywords, has := strings.CutPrefix(predicate, "has "); has && len(said) > 0 && strings.HasSuffix(said[len(said)-1], " "+keywords+")") {
		return said
	}
	switch earlier := strings.Join(said, "|"); {
	case predicate == "stays on the battlefield" && strings.HasSuffix(earlier, " the battlefield"):
		predicate = "stays there"
	case strings.HasPrefix(predicate, "is in ") && (strings.HasSuffix(earlier, "doesn't resolve") || strings.HasSuffix(earlier, "countered")),
		predicate == "can attack" && strings.Contains(earlier, "attack"):
		return said
	case predicate == "stays in exile" && strings.HasSuffix(earlier, "is exiled"):
		return append(said[:len(said)-1], predicate)
	case strings.HasSuffix(earlier, "is countered") && strings.HasPrefix(predicate, "is ") && strings.Contains(predicate, "ed"):
		return append(said[:len(said)-1], "is countered and "+nature)
	}
	return append(said, predicate)
}

// several names objects, and counts those of one name: "Serra Angel and 2 Soldier tokens".
func (n *Narrator) several(ids []board.ID) string {
	labels := distinct(each(ids, n.unnumbered))
	if len(labels) > maxListed {
		creatures := !slices.ContainsFunc(ids, func(id board.ID) bool { return !n.Now.Object(id).Printed.Whole.Types.Has(card.Creature) })
		return count(len(ids), either(creatures, "creature", "card"))
	}
	return and(each(labels, func(name string) string {
		alike := those(ids, func(id board.ID) bool { return n.unnumbered(id) == name })
		switch o := n.Now.Object(alike[0]); {
		case o.Printed != nil && o.Printed.Card == event.UnnamedCard:
			return count(len(alike), "card")
		case len(alike) == 1 && o.Token && o.Printed.Whole.Types&(card.Instant|card.Sorcery) != 0:
			return "the copy of " + name
		case len(alike) == 1 && o.Token && n.soleToken(o):
			return "the " + name + " token"
		case len(alike) == 1:
			return n.spoken(o.ID)
		case !slices.ContainsFunc(alike, func(id board.ID) bool { return !n.Now.Object(id).Token }):
			return count(len(alike), name+" token")
		}
		return fmt.Sprintf("%d %s", len(alike), pluralName(name))
	}))
}

// pluralName is a card's name as said of several. One whose plural is not plain stays as it is.
func pluralName(name string) string {
	if strings.ContainsAny(name[len(name)-1:], "sxzfhy") || strings.Contains(name, " of ") || strings.Contains(name, " the ") {
		return name
	}
	return name + "s"
}

// soleToken reports whether no other token has the same label.
func (n *Narrator) soleToken(token *board.Object) bool {
	return !n.Hidden(token.ID) &&
		!slices.ContainsFunc(n.Now.Objects(), func(o *board.Object) bool { return o.Token && o.Label == token.Label && o.ID != token.ID })
}
