package paraphrase

import (
	"fmt"
	"maps"

	ab "moonglass/rules/ability"
	"moonglass/rules/card"
)

// do says an action, and beneath it those that it steers.
func (w *writer) do(a ab.Action) {
	steer := func(heading string, inner ab.Action) { w.under(heading, func() { w.do(inner) }) }
	switch a := a.(type) {
	case nil:
	case ab.Sequence:
		for _, part := range a {
			w.do(part)
		}
	case ab.If:
		if a.Then == nil {
			steer("unless "+w.condition(a.Condition), a.Else)
			return
		}
		steer("if "+w.condition(a.Condition), a.Then)
		if a.Else != nil {
			steer("otherwise", a.Else)
		}
	case ab.AddMana:
		if w.say(w.addMana(a)); a.Rider != nil {
			w.rider(a.Rider)
		}
	case ab.AsItEnters:
		steer("as that spell's permanent enters", a.Do)
	case ab.May:
		steer(
			"optionally"+w.chooser(
				a.By,
			)+either(
				a.Unless,
				", always asked",
				when(a.Costly, ", at a cost"),
			)+when(
				a.Regardless,
				", counting as done whatever comes of it",
			),
			a.Do,
		)
	case ab.Modal:
		count := fmt.Sprint(a.Min) + when(a.Max != a.Min, fmt.Sprint(" to ", a.Max))
		if a.Most != nil {
			count += " (at most " + w.amount(a.Most) + ")"
		}
		w.under(
			"choose "+count+" of these modes"+w.chooser(
				a.By,
			)+when(
				a.Random,
				", at random",
			)+when(
				a.Repeat,
				", repeats allowed",
			)+when(
				a.Fresh,
				", not chosen before",
			)+when(
				a.EachTurn,
				" this turn",
			),
			func() {
				w.modes("mode", a.Modes)
			},
		)
	case ab.OneOf:
		w.under("choose 1 of these"+w.chooser(a.By)+when(a.Random, ", at random"), func() { w.modes("option", a.Options) })
	case ab.ForEach:
		if empty, ok := a.Do.(ab.Sequence); ok && len(empty) == 0 || a.Do == nil {
			return // it only named targets
		}
		heading, outer := "in turn for "+w.who(a.Of), w.each
		w.each = "the one in turn"
		steer(heading, a.Do)
		w.each = outer
	case ab.Repeat:
		steer(w.counted(a.Times, "time"), a.Do)
	case ab.Process:
		steer("as a process", a.Do)
	case ab.Again:
		w.say("go through the process once more")
	case ab.AddPhases:
		w.say(w.turnInstruction(a))
		if a.Opening != nil {
			w.under("at the beginning of that phase", func() { w.do(a.Opening) })
		}
	case ab.Reflexive:
		w.under("as a trigger of its own", func() { w.body(a.Body) })
	case ab.Establish:
		w.under(w.duration(a.Duration)+when(a.Unique, ", unless you have this effect already"), func() { w.effect(a.Effect) })
	case ab.EnterAsCopy:
		text := "it enters as " + w.copyOf(a.Copy)
		if a.Then != nil {
			w.beneath = append(w.beneath, func() { steer("if it does", a.Then) })
		}
		w.sayIn(ab.CopyLayer, text)
	default:
		w.say(w.instruction(a))
	}
}

func (w *writer) modes(label string, modes []ab.Mode) {
	outer := w.targets
	defer func() { w.targets = outer }()
	for i, m := range modes {
		w.targets = maps.Clone(outer) // a mode counts its targets apart from the others
		w.under(
			fmt.Sprint(
				label,
				" ",
				i+1,
			)+when(
				m.Cost != nil,
				", for "+m.Cost.String()+" more",
			)+when(
				m.Paws > 0,
				fmt.Sprint(", which counts as ", m.Paws),
			),
			func() {
				w.body(m.Body)
			},
		)
	}
}

func (w *writer) duration(d ab.Duration) string {
	if d.NextTurnOf != nil {
		return "during the next turn of " + w.who(d.NextTurnOf)
	}
	text := series([]string{w.until(d.Until), w.provided("for as long as", d.While)}, "and")
	return either(text == "", "with no end", text)
}

func (w *writer) until(u ab.Until) string {
	if u == 0 {
		return ""
	}
	return "until " + word(w, untilWords, u)
}

var untilWords = map[ab.Until]string{
	ab.NextEndStep:          "the next end step",
	ab.Perpetual:            "the game ends, in whatever zone",
	ab.EndOfYourNextUpkeep:  "the end of your next upkeep",
	ab.YourNextEndStep:      "your next end step",
	ab.TurnIsOver:           "the turn is over",
	ab.EndOfTurn:            "end of turn",
	ab.EndOfCombat:          "end of combat",
	ab.YourNextTurn:         "your next turn",
	ab.YourNextUpkeep:       "your next upkeep",
	ab.CreatureSpellCast:    "a creature spell is cast",
	ab.EndOfYourNextTurn:    "the end of your next turn",
	ab.ControllersNextUntap: "just after its controller's next untap step",
}

// instruction words an action that steers no other.
func (w *writer) instruction(a ab.Action) string {
	switch a := a.(type) {
	case ab.Choose:
		return w.choose(a) + when(a.Kind != ab.ChooseEntity, w.chooser(a.By))
	case ab.FlipCoin:
		coins := "coins until a flip is lost"
		if a.Count != nil {
			coins = w.counted(a.Count, "coin")
		}
		return join(does(w.whoOr(a.By, "you"), either(a.Called, "call", "flip")), coins)
	case ab.Vote:
		return "each player votes for " + w.anyOf(a.Among) + ", and those with the most votes are picked"
	case ab.Scry:
		return join(either(a.Surveil, "surveil", "scry"), w.amount(a.Amount)) + w.chooser(a.By)
	case ab.Roll:
		if a.Count == nil {
			return fmt.Sprint("roll a d", a.Sides)
		}
		return join("roll", w.amount(a.Count), fmt.Sprint("d", a.Sides), when(a.Choose, "and choose one result"))
	case ab.Clash:
		return "clash with " + w.who(a.With)
	case ab.BringIn:
		what := either(a.Name != "", a.Name, w.noun(a.Cards, "card", ""))
		return list(join("bring", when(a.UpTo, "up to"), w.amount(a.Count), "of", what, "from outside the game to", zone(a.To)),
			when(a.Replacing != nil, "in place of "+w.whoOr(a.Replacing, "")))
	case ab.AnotherCounter:
		return join(
			"give",
			w.who(a.On),
			"another counter of",
			either(a.EveryKind, "each kind", "one kind"),
			"that it has",
			when(a.OrRemove, "or remove one"),
		)
	case ab.DividedShield:
		return join("prevent the next", w.amount(a.Amount), "damage this turn, divided among", w.who(a.To))
	case ab.TurnDoor:
		return join(when(a.OrLock, "lock or"), "unlock a door of", w.who(a.Of))
	case ab.Move:
		return w.move(a)
	case ab.CreateToken:
		return w.create(a)
	case ab.CastCard:
		cast := join(does(w.whoOr(a.By, "you"), either(a.Play, "play", "cast")), when(a.Copy, "a copy of"), w.who(a.What))
		return list(cast, when(a.Spells != nil, "as any "+w.noun(a.Spells, "spell", "")), w.terms(a.Terms))
	case ab.CopySpell:
		return list(
			join(does(w.whoOr(a.By, "you"), "put"), "on the stack,", w.counted(a.Count, "time")+",", w.copyOf(a.Copy)),
			when(a.NewTargets, "with new targets if wanted"),
			when(a.ForEach != nil, "one aimed at "+w.whoOr(a.ForEach, "")+" that it could target"),
		)
	case ab.CounterSpell:
		return list(
			"counter "+w.who(a.What),
			when(a.Instead != 0, join("which goes to", when(a.Bottom, "the bottom of"), zone(a.Instead), "in place of a graveyard")),
		)
	case ab.ChangeTargets:
		if a.To != nil {
			return join(does(w.whoOr(a.By, "you"), "change"), "a target of", w.who(a.Of), "to", w.who(a.To))
		}
		return join(w.whoOr(a.By, "you"), either(a.Must, "must, if able,", "may"), "change the targets of", w.who(a.Of))
	case ab.TakeSides:
		return join("choose", a.Words[0], "or", a.Words[1], "for", w.who(a.Players)+"; each", a.Words[0], "is a chosen one")
	case ab.Shuffle:
		if a.Only != nil {
			return "put " + w.who(a.Only) + " back in any order"
		}
		return does(w.who(a.Player), "shuffle")
	case ab.ExtraTurn:
		return join(does(w.who(a.Player), "take"), "an extra turn")
	case ab.EndTurn, ab.LoseGame, ab.WinGame, ab.Reselect, ab.IncreaseSpeed, ab.TakeInitiative:
		return w.turnInstruction(a)
	case ab.SkipTurn:
		return join(does(w.who(a.Player), "skip"), "a turn")
	case ab.Dig:
		found := w.who(ab.All{Zones: card.Library, Filter: a.Until})
		if a.Total != 0 {
			return join(does(w.who(a.Player), either(a.Exile, "exile", "reveal")), "cards from the top of the library until their",
				word(w, statWords, a.Total), "adds up to", w.amount(a.Count))
		}
		return join(
			does(w.who(a.Player), either(a.Exile, "exile", "reveal")),
			"cards from the top of the library until",
			w.amount(a.Count),
			"of them are among",
			found,
		)
	case ab.Note:
		return "take " + w.amount(a.Amount) + " as the chosen number" + when(a.Kept, ", and keep it")
	case ab.MoveCounters:
		return join("move", w.counters(a.Counters), "from", w.who(a.From), "onto", w.who(a.To))
	case ab.Reveal:
		return "reveal or look at " + w.who(a.What)
	case ab.Tap:
		return "tap " + w.who(a.What)
	case ab.Untap:
		return "untap " + w.who(a.What)
	case ab.Attach:
		return join(either(a.To == nil, "unattach", "attach"), w.who(a.What), when(a.To != nil, "to "+w.whoOr(a.To, "")))
	case ab.Transform:
		return "transform " + w.who(a.What)
	case ab.SetStatus:
		w.copiable(ab.FaceDownLayer, "face down, it", a.As)
		return join("make", w.who(a.What), when(a.Off, "no longer"), a.Status.String())
	case ab.PhaseOutUntil:
		return "phase out " + w.who(a.What) + " until this leaves the battlefield" + when(a.Tap, ", and tap it then")
	case ab.SetLevel:
		return fmt.Sprint("this becomes level ", a.Level)
	case ab.Pair:
		return "pair this with " + w.who(a.With)
	case ab.MeldWith:
		return "meld this with " + w.who(a.With)
	case ab.ExchangeControl:
		return "exchange control of " + w.who(a.Of)
	case ab.PutCounters:
		return join(
			"put",
			w.counters(a.Counters),
			either(a.Divided, "divided among", "on"),
			w.who(a.On),
			when(a.By != nil, "(put by "+w.whoOr(a.By, "")+")"),
		)
	case ab.RemoveCounters:
		return join("remove", w.counters(a.Counters), "from", w.who(a.From))
	case ab.CopyCounters:
		if a.From == nil {
			return join("put the same counters as set this off on", w.who(a.On), "(put by "+w.whoOr(a.By, "you")+")")
		}
		return join("put as many", counterKind(a.Kind), "as are or were on", w.who(a.From), "on", w.who(a.On))
	case ab.Announce:
		return join("that counts as “"+string(a.Keyword)+"” by", w.whoOr(a.By, "you"), when(a.To != nil, "on "+w.whoOr(a.To, "")))
	case ab.Tempt:
		return "you choose a Ring-bearer, and your Ring emblem gains the next of " + w.abilities(a.Abilities)
	case ab.Venture:
		return "you venture into " + either(a.Into == "", "a dungeon", a.Into)
	case ab.Proliferate:
		return "proliferate"
	case ab.Damage:
		return join(
			does(w.who(a.Source), "deal"),
			w.amount(a.Amount),
			"damage",
			either(a.Divided, "divided among", "to"),
			w.who(a.To),
			when(a.WithNext, "together with the next"),
			when(a.Evenly, "(divided evenly, rounded down)"),
			when(a.ToEach, "(worked out for each recipient)"),
			when(a.Unpreventable, "(which can't be prevented)"),
			when(a.Direct, "(or redirected)"),
			when(a.ExcessToController, "(any excess to its controller)"),
		)
	case ab.Fight:
		return "a fight between " + w.who(a.Of)
	case ab.Regenerate:
		return "regenerate " + w.who(a.What)
	case ab.Draw:
		return join(does(w.who(a.Players), "draw"), w.counted(a.Amount, "card"))
	case ab.ChangeLife:
		return join(does(w.who(a.Players), word(w, lifeWords, a.How)), when(a.How == ab.SetLife, "at"), w.amount(a.Amount), "life")
	case ab.ExchangeLife:
		return "exchange the life totals of " + w.who(a.Of)
	case ab.Pay:
		owed := []string{a.Mana.String(), w.labelled("generic mana of", a.Generic)}
		if a.CostOf != nil {
			owed = append(owed, "the mana cost of "+w.who(a.CostOf))
		}
		return join(does(w.whoOr(a.By, "you"), "pay"), series(owed, "and"))
	case ab.GetEmblem:
		return join(does(w.who(a.Players), "get"), "an emblem with", w.abilities(a.Abilities))
	case ab.SetDaylight:
		return "it becomes " + word(w, daylightWords, a.Daylight)
	case ab.LoseMana:
		return w.loseMana(a)
	case ab.ActivateMana:
		return join("its controller activates a mana ability of", w.who(a.Of))
	case ab.NoteMana:
		return join("note which", w.amount(a.Amount), "mana paid the cost")
	case ab.TapProducers:
		return join("tap", w.who(a.What), "if it could produce a type of mana that", w.who(a.Like), "could")
	case ab.EnterTapped:
		return "it enters tapped"
	case ab.EnterUntapped:
		return "it enters untapped"
	case ab.EnterWithCounters:
		return "it enters with " + w.counters(a.Counters)
	case ab.EnterNowhere:
		return "it goes to " + zone(a.To) + " instead"
	case ab.EnterUnder:
		return "it enters under the control of " + w.who(a.Player)
	case ab.Effect: // inert and unread clauses are both
		return w.statement(a)
	}
	return w.unworded()
}

var lifeWords = map[ab.LifeChange]string{ab.GainLife: "gain", ab.LoseLife: "lose", ab.SetLife: "end", ab.PayLife: "pay"}

func (w *writer) choose(c ab.Choose) string {
	if c.Kind == ab.ChooseEntity {
		return "choose " + w.who(c.Entities)
	}
	noun := word(w, choiceWords, c.Kind)
	if c.Kind == ab.ChooseSubtype {
		noun = c.Subtypes.String()
	}
	if c.Entities != nil {
		noun += " of " + w.anyOf(c.Entities)
	}
	if c.Most != nil {
		noun += " up to " + w.amount(c.Most)
	}
	allowed := series(append(c.Colors.Words(), c.Words...), "or")
	return "choose " + indefinite(
		noun,
	) + when(
		allowed != "",
		": "+allowed,
	) + when(
		c.Except != "",
		" other than "+c.Except,
	) + when(
		c.Random,
		", at random",
	)
}

func (w *writer) counters(b ab.CounterBatch) string {
	if b.Count == nil {
		return "all " + counterKind(b.Kind)
	}
	return w.counted(b.Count, join(string(b.Kind), "counter"))
}

// chooser words who makes a choice, to follow it; nothing if that is you.
func (w *writer) chooser(by ab.Selector) string {
	return when(by != nil, " (the choice of "+w.whoOr(by, "")+")")
}
