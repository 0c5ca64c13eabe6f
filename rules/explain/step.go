package explain

import (
	"slices"
	"strconv"
	"strings"

	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/scenario"
)

// narrated has the words for each step that does not read as a sentence in the language.
var narrated = map[scenario.Verb]string{
	scenario.Creates: "<P> creates <text>", scenario.CreatesCopy: "<P> creates a token copy of <X>", scenario.Applies: "<P> applies <text>",
	scenario.Activates: "<P> activates <X> <fragment>", scenario.TapsForMana: "<P> taps <X> for mana <fragment>",
	scenario.GetsEmblem: "<P> gets an emblem with <text>",
	scenario.Resolve:    "<X's> triggered ability <fragment> resolves", scenario.Tap: "<X> becomes tapped", scenario.Untap: "<X> untaps",
	scenario.Transform: "<X> transforms", scenario.PhaseOut: "<X> phases out", scenario.PhaseIn: "<X> phases in",
	scenario.TurnFaceUp: "<X> is turned face up", scenario.TurnFaceDown: "<X> is turned face down",
	scenario.Attach: "<X> is attached to <other>", scenario.Detach: "<X> becomes unattached",
	scenario.AddCounters: "<X> gets <counters>", scenario.RemoveCounters: "<X> loses <counters>",
	scenario.Deal: "<X> is dealt <count> damage", scenario.Move: "<X> moves to <zone>",
	scenario.Unlock: "a door of <X> is unlocked <text>", scenario.Meld: "<X> and <other> meld",
	scenario.NextTurn: "the next turn begins", scenario.GoToUpkeep: "the upkeep begins", scenario.GoToDrawStep: "the draw step begins",
	scenario.GoToCombat: "combat begins", scenario.GoToSecondMain: "the second main phase begins", scenario.GoToEndStep: "the end step begins",
	scenario.ResolveAll: "everything on the stack resolves", scenario.ResolveTop: "the top of the stack resolves",
	scenario.Miss: "<X's> trigger <fragment> is missed", scenario.FirstStrikeDamage: "first-strike damage is dealt",
	scenario.CombatDamage: "combat damage is dealt", scenario.NextUpkeep: "the next turn begins, as far as the upkeep",
	scenario.GoToFirstMain: "the first main phase begins", scenario.GoToAttackers: "the declare attackers step begins",
	scenario.GoToBlockers: "the declare blockers step begins", scenario.GoToEndOfCombat: "the end of combat step begins",
	scenario.GoToCleanup: "the cleanup step begins", scenario.FormatCommander: "the game is Commander",
	scenario.SetLibrary: "<P's> library holds <cards>", scenario.SetSpells: "<P> has cast <spells> this turn",
	scenario.SetCasts:           "<X> has been cast from the command zone <times>",
	scenario.SetCommanderDamage: "<P> has taken <count> combat damage from <X>",
	scenario.SetDay:             "it becomes day", scenario.SetNight: "it becomes night",
	scenario.SetLife: "<P's> life total becomes <count>", scenario.SetHand: "<P's> hand holds <cards>",
	scenario.Set: "<X> <has status>", scenario.Unset: "<X> <lacks status>", scenario.Answer: "for <X> <fragment>, the answer is <answer>",
	scenario.Ignore: "<X's> <fragment> is ignored", scenario.Read: "<X's> <fragment> is read as <text>",
}

// spoken has the words for clauses that don't read aloud as the language writes them.
var spoken = strings.NewReplacer(" mutating over on ", ", mutating over ", " mutating under on ", ", mutating under ", " choosing ",
	", choosing ", " paying ", ", paying with ", " about ", " for ")

// stepWords is a step as plain words, with each object under the name that the narrator has for it.
func (n *Narrator) stepWords(step scenario.Step) string {
	if step.Verb == scenario.Note {
		return n.Censor(step.Text)
	}
	if step.Verb == scenario.Question {
		return "Asked: " + n.Censor(step.Text)
	}
	if !step.Verb.Acts() {
		return n.Censor(step.String())
	}
	// A player's name prints bare, so every reference passes for one.
	step = step.MapRefs(func(r scenario.Ref) scenario.Ref { return scenario.Ref{Player: n.refWords(r)} })
	if len(step.Objects) > 1 {
		step.Objects = []scenario.Ref{{Player: and(each(step.Objects, scenario.Ref.String))}}
	}
	step.Names = slices.Clone(step.Names)
	for i := range step.Names {
		step.Names[i] = n.introduced(&step, i)
	}
	if slices.ContainsFunc(step.Names, func(name string) bool { return strings.HasPrefix(name, scenario.FaceDownName) }) {
		step.Label = ""
	}
	ordering := step.Ordering
	step.Ordering = nil
	bare := step
	bare.Clauses = scenario.Clauses{}
	line, clauses := bare.String(), ""
	if !step.Equal(&bare) {
		clauses = spoken.Replace(strings.TrimPrefix(step.String(), line))
	}
	if pattern, ok := narrated[step.Verb]; ok {
		line = fill(pattern, &step)
	} else if step.Verb == scenario.Puts {
		line += " onto the battlefield"
	}
	line += clauses
	if len(ordering) > 0 {
		line += ", applying " + strings.Join(each(ordering, scenario.Ref.String), ", then ") + pick(len(ordering), " first", "")
	}
	for _, name := range append(step.Names, step.Label) {
		line = strings.ReplaceAll(line, "["+name+"]", name)
	}
	return Capital(strings.ReplaceAll(strings.Join(strings.Fields(line), " "), " ,", ","))
}

func fill(pattern string, step *scenario.Step) string {
	quoted := func(text string) string {
		if text == "" {
			return ""
		}
		return quote(text)
	}
	zone := "its owner's " + step.Zone.String()
	switch step.Zone {
	case card.Battlefield:
		zone = "the battlefield"
	case card.Command:
		zone = "the command zone"
	case card.Exile:
		zone = "exile"
	}
	status := step.Status.String()
	has, lacks := "is now "+status, "is no longer "+status
	switch step.Status {
	case card.Commander:
		has, lacks = "is a commander", "is no longer a commander"
	case card.Monarch, card.RingBearer:
		has, lacks = "becomes the "+status, "is no longer the "+status
	case card.Initiative, card.CitysBlessing:
		has, lacks = "has the "+status, "no longer has the "+status
	}
	values := map[string]string{
		"P": step.Player, "P's": possessive(step.Player), "X": step.Object.Player, "X's": possessive(step.Object.Player),
		"other": step.Other.Player,
		"count": strconv.Itoa(step.Count), "cards": count(step.Count, "card"), "counters": count(step.Count, string(step.Counter)+" counter"),
		"spells": count(step.Count, "spell"), "times": times(step.Count),
		"zone": zone, "fragment": quoted(step.Fragment), "text": quoted(step.Text), "answer": step.Answer.String(), "has status": has,
		"lacks status": lacks,
	}
	filled := ""
	for piece := range strings.SplitSeq(pattern, ">") {
		words, slot, _ := strings.Cut(piece, "<")
		filled += words + values[slot]
	}
	return filled
}

// object is the very card that a reference means, even if it is now part of another permanent.
func (n *Narrator) object(r scenario.Ref) (board.ID, bool) {
	if n.made == nil {
		n.made = make(map[scenario.Origin]board.ID, n.Now.Len())
		for _, o := range n.Now.Objects() {
			if ref := n.game.Ref(o.ID); ref.Bound() {
				n.made[ref.Origin] = o.ID
			}
		}
	}
	if !r.Bound() {
		r = n.binder().Bind(r)
	}
	id, found := n.made[r.Origin]
	return id, found
}

func (n *Narrator) refWords(r scenario.Ref) string {
	if id, found := n.object(r); found {
		return n.short(id)
	}
	return n.Censor(strings.Trim(r.String(), "[]"))
}

// introduced is what to call the card that a step names in that place.
func (n *Narrator) introduced(step *scenario.Step, i int) string {
	find := func(index int) (board.ID, bool) {
		return n.object(scenario.Ref{Origin: scenario.Origin{Step: step.ID, Index: index}})
	}
	copies := step.Introduces() / len(step.Names)
	for index := i; index < i+copies; index++ {
		if id, found := find(index); found && n.Hidden(id) || !found && !n.reveal && step.How.Has(card.FaceDown) {
			return scenario.FaceDownName
		}
	}
	if id, found := find(i); found && step.Label == "" {
		return pick(copies, n.Name(id), n.Now.Object(id).Label)
	}
	return step.Names[i]
}
