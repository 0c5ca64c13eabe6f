package resolve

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
	"moonglass/rules/topic"
)

// A tokenSpec is one kind of token to be created.
type tokenSpec struct {
	printed *board.Printed
	label   string
	face    int
	choices []board.Choice
}

func (m tokenSpec) equal(other tokenSpec) bool {
	return m.face == other.face &&
		slices.EqualFunc(m.printed.Faces, other.printed.Faces, func(a, b *board.Copiable) bool { return a.Equal(&b.Characteristics) })
}

// A tokenCounts is how many tokens of each of a few specs are created.
type tokenCounts [32]int

func (r *Resolution) createTokens(c ability.CreateToken) {
	players, _ := r.pickWithDoubts(c.For)
	var specs []tokenSpec
	var copies []int // the tokenSpec for each original
	batches := c.Also
	if c.Token != nil {
		batches = slices.Insert(slices.Clone(batches), 0, ability.TokenCount{Count: c.Count, Token: c.Token})
	}
	for _, b := range batches {
		specs = append(specs, r.specOf(b.Token))
	}
	if c.Copy != nil {
		originals, open := r.pickWithDoubts(c.Copy.Of)
		if _, picks := c.Copy.Of.(ability.Pick); !picks {
			originals = r.Read().Select(c.Copy.Of) // one that has left is copied as it last was
		}
		r.doubts.Add(open...)
		for _, id := range originals {
			m := r.specOfCopy(r.Read(), *c.Copy, id)
			at := slices.IndexFunc(specs, m.equal)
			if at < 0 {
				at, specs = len(specs), append(specs, m)
			}
			copies = append(copies, at)
		}
	}
	var arrivals []event.Arrival
	for _, player := range players {
		each := cmp.Or(r.Each, player)
		r.doubts.Add(r.View().UnreadEffectsOn(player, ability.ZoneAspect)...)
		r.doubts.Add(event.UnreadAbout(r.View().View, player, ability.EveryAspect, topic.ReplacedTokens)...)
		var counts tokenCounts
		for i, b := range batches[:min(len(batches), len(counts))] {
			counts[i] = r.amount(b.Count, each)
		}
		for _, at := range copies {
			counts[min(at, len(counts)-1)] += r.amount(c.Count, each) // too many specs are refused
		}
		arrivals = append(arrivals, r.introduceTokens(specs, counts, player, c.Arrival)...)
	}
	r.Refer(r.enterAll(arrivals...))
	r.Did = len(r.Those) > 0
	for _, id := range r.Those {
		r.CastDoubt(id, ability.CopiableAspects, r.doubts...)
	}
}

// under is the token as it would be on the battlefield under a player's control.
func (m tokenSpec) under(player board.ID) *board.Known {
	return &board.Known{
		Object: &board.Object{Token: true, Owner: player, Printed: m.printed, Incarnation: board.Incarnation{Zone: card.Battlefield}},
		State:  board.State{Characteristics: m.printed.Whole.Characteristics, Controller: player},
	}
}

// receiver is who will get a token that player creates.
func (r *Resolution) receiver(m tokenSpec, player board.ID) board.ID {
	var waiting []board.Rule[ability.Entering]
	for rule := range board.Rules[ability.Entering](r.View().View, &r.doubts) {
		if _, handsOver := rule.Effect.Do.(ability.EnterUnder); handsOver {
			waiting = append(waiting, rule)
		}
	}
	for {
		at := slices.IndexFunc(waiting, func(rule board.Rule[ability.Entering]) bool {
			return rule.As(m.under(player)).Includes(rule.Effect.Which, board.None) && rule.InForce()
		})
		if at < 0 {
			return player
		}
		player = cmp.Or(waiting[at].First(waiting[at].Effect.Do.(ability.EnterUnder).Player), player)
		waiting = slices.Delete(waiting, at, at+1)
	}
}

// introduceTokens introduces the tokens that a player creates in one event, after replacement effects.
func (r *Resolution) introduceTokens(specs []tokenSpec, counts tokenCounts, player board.ID, how ability.Arrival) []event.Arrival {
	specs, made := r.replaceTokens(slices.Clip(specs), counts, player)
	return r.newTokens(specs, made, player, how)
}

// CreateNamed treats a token that a step names as being created (111.2). It reports whether that one still is,
// and introduces those that replacement effects add.
func (r *Resolution) CreateNamed(token, player board.ID) (stays bool, others []event.Arrival) {
	o := r.Board.Object(token)
	specs, made := r.replaceTokens([]tokenSpec{{printed: o.Printed, label: o.Label}}, tokenCounts{1}, player)
	stays = made[0] > 0
	if stays {
		made[0]--
	}
	unread := r.View().UnreadReplacing(ability.ZoneChange).About(topic.Creating)
	r.CastDoubtOnAll(ability.MoreObjectsAspect, unread...)
	r.CastDoubt(token, ability.ZoneAspect, unread...)
	r.CastDoubt(token, ability.CopiableAspects, r.doubts...)
	return stays, r.newTokens(specs, made, player, ability.Arrival{})
}

func (r *Resolution) newTokens(specs []tokenSpec, made tokenCounts, player board.ID, how ability.Arrival) []event.Arrival {
	var arrivals []event.Arrival
	for i, m := range specs {
		if !r.RoomFor(made[i]) {
			return nil
		}
		for range made[i] {
			id := r.Introduce(&board.Object{Label: m.label, Owner: player, Token: true, Printed: m.printed})
			r.Cards.Introduced(id)
			for _, a := range r.arrivals([]board.ID{id}, how, player) {
				a.Cause, a.Choices = ability.Creating, m.choices
				if m.face > 0 {
					a.Face, a.Status = m.face, a.Status|card.Transformed
				}
				arrivals = append(arrivals, a)
			}
		}
	}
	return arrivals
}

func (r *Resolution) specOf(t *ability.Token) tokenSpec {
	if t.OfCard {
		named, _, err := r.Cards.Card(t.Name)
		r.Refuse(err)
		if err == nil {
			return tokenSpec{printed: r.Layers.Print(named), label: t.Name}
		}
	}
	if t.Chosen != 0 {
		t = r.withChoices(*t)
	}
	faces := []*board.Copiable{r.tokenFace(t)}
	if t.Back != nil {
		faces = append(faces, r.tokenFace(t.Back))
	}
	return tokenSpec{printed: r.Layers.PrintValues(faces...), label: cmp.Or(t.Name, t.Subtypes.String(), "Token"), choices: r.inherited()}
}

func (r *Resolution) tokenFace(t *ability.Token) *board.Copiable {
	values := board.Characteristics{
		Name:   cmp.Or(t.Name, t.Subtypes.String()+" Token"), // 111.4
		Colors: t.Colors, Types: t.Types, Subtypes: t.Subtypes, Abilities: board.Hold(t.Abilities), Sized: t.Power != nil,
	}
	if values.Sized {
		values.Power, values.Toughness = r.Read().Amount(t.Power), r.Read().Amount(t.Toughness)
	}
	return &board.Copiable{Characteristics: values}
}

func (r *Resolution) withChoices(t ability.Token) *ability.Token {
	if t.Chosen&ability.ColorAspect != 0 {
		choice, _ := r.Read().Chosen(ability.ChooseColor)
		t.Colors |= choice.Colors
	}
	if t.Chosen&ability.TypeAspect != 0 {
		if choice, ok := r.Read().Chosen(ability.ChooseSubtype); ok {
			t.Subtypes = t.Subtypes.With(card.SubtypesOf(choice.Subtype))
		}
	}
	return &t
}

func (r *Resolution) specOfCopy(reader *board.Reader, c ability.Copy, of board.ID) tokenSpec {
	copied := r.Layers.LockInCopy(reader, c, of)
	o, state := reader.Recalling(c.Of, of).Look(of, 0)
	faces := []*board.Copiable{copied.Values}
	var m tokenSpec
	// 707.8a, 707.10g: a copy of a double-faced permanent or permanent spell has both faces.
	if layout := o.Printed.Card.Layout; layout.DoubleFaced() && state.Copiable == o.Printed.Faces[o.Face] &&
		(o.Zone != card.Stack || state.Types&card.PermanentTypes != 0) {
		faces, m.face = slices.Clone(o.Printed.Faces), o.Face
	}
	for i, face := range faces {
		copied.Values = face
		faces[i] = r.Layers.Copied(&board.Copiable{}, copied, 0)
		if len(faces) > 1 && m.face == 0 && c.Retain&ability.CostAspect == 0 {
			faces[i].ManaValue = face.ManaValue // a copy of the back face has none (202.3b)
		}
	}
	m.printed, m.label = r.Layers.PrintValues(faces...), cmp.Or(faces[m.face].Name, o.Label)
	if o.Token && faces[m.face].Name == o.Printed.Whole.Name {
		m.label = strings.TrimSuffix(m.label, " Token")
	}
	return m
}

// replaceTokens applies the effects that change which tokens a player creates, and how many (614.16).
// Creating comes before entering (616.1g), and a change of hands then brings the receiver's effects to bear (616.2).
func (r *Resolution) replaceTokens(specs []tokenSpec, counts tokenCounts, player board.ID) ([]tokenSpec, tokenCounts) {
	specs, counts = r.replaceTokensFor(specs, counts, player, player)
	for _, m := range specs {
		if receiver := r.receiver(m, player); receiver != player {
			return r.replaceTokensFor(specs, counts, player, receiver)
		}
	}
	return specs, counts
}

// replaceTokensFor applies the effects on a player's tokens. If another created them, it leaves out those that applied then.
func (r *Resolution) replaceTokensFor(specs []tokenSpec, counts tokenCounts, creator, player board.ID) ([]tokenSpec, tokenCounts) {
	theirs := func(m tokenSpec) bool { return player == creator || r.receiver(m, creator) == player }
	indexes := func(tokens []*ability.Token) []int {
		var at []int
		for _, t := range tokens {
			m := r.specOf(t)
			i := slices.IndexFunc(specs, m.equal)
			if i < 0 {
				i, specs = len(specs), append(specs, m)
			}
			at = append(at, i)
		}
		return at
	}
	var effects []board.Replacement[tokenCounts]
	for rule := range board.Rules[ability.TokenReplacement](r.View().View, &r.doubts) {
		e := rule.Effect
		if !rule.Covers(e.For, player) || player != creator && rule.Covers(e.For, creator) {
			continue
		}
		if e.Optional && !r.Confirm(rule.You, rule.Self, "Is this done: “"+rule.Text+"”?", true) {
			continue
		}
		plus, instead := indexes(e.Plus), indexes(e.Instead)
		if e.CopyOf != nil {
			original := rule.First(e.CopyOf)
			if original == board.None {
				continue
			}
			instead, specs = []int{len(specs)}, append(specs, r.specOfCopy(r.Read(), ability.Copy{Of: e.CopyOf}, original))
		}
		effects = append(effects, board.Replacement[tokenCounts]{Source: rule.Self, Text: rule.Text, Class: rule.Text,
			Apply: func(before tokenCounts) []tokenCounts {
				return replaceCounts(before, e, plus, instead, func(i int) bool {
					return theirs(specs[i]) && rule.As(specs[i].under(player)).Passes(e.Filter, board.None)
				})
			}})
	}
	if len(specs) > len(tokenCounts{}) {
		r.Refuse(
			&event.Refusal{Reason: fmt.Sprintf("it would pass the limit of %d kinds of token from one instruction", len(tokenCounts{}))},
		)
		return nil, tokenCounts{}
	}
	words := func(b tokenCounts) string {
		var parts []string
		for i, m := range specs {
			if b[i] > 0 {
				parts = append(parts, fmt.Sprintf("%d %s", b[i], m.label))
			}
		}
		return strings.Join(parts, ", ")
	}
	outcome := event.Modifiable[tokenCounts]{Affected: player, Event: counts, Effects: effects, Words: words}.Outcome(r.World, &r.doubts)
	for _, stage := range outcome.Stages {
		r.Tell(stage.Source, cite.ReplacingTokensAndCounters, "changes the tokens that are created")
	}
	return specs, outcome.Event
}

func replaceCounts(before tokenCounts, e ability.TokenReplacement, plus, instead []int, fits func(int) bool) []tokenCounts {
	if e.Optional && len(instead) > 1 { // the player takes one of them
		var ways []tokenCounts
		for i := range instead {
			ways = append(ways, replaceCounts(before, e, plus, instead[i:i+1], fits)...)
		}
		return ways
	}
	after, affected := before, 0
	for i, n := range before {
		if n == 0 || !fits(i) {
			continue
		}
		affected += n
		if len(instead) > 0 {
			after[i] -= n
		} else {
			after[i] = min(e.Scale.Apply(n), board.MaxNumber)
		}
	}
	if affected == 0 {
		return nil
	}
	for _, i := range instead {
		after[i] += affected
	}
	for _, i := range plus {
		after[i]++
		if e.PerEach {
			after[i] += affected - 1
		}
	}
	return []tokenCounts{after}
}
