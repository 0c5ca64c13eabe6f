package resolve

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

// flipCoins asks how each flip comes out (705).
func (r *Resolution) flipCoins(f ability.FlipCoin) {
	player, count := r.player(f.By), -1
	if f.Count != nil {
		count = r.amount(f.Count, player)
	}
	r.doubts.Add(event.UnreadAbout(r.View().View, player, ability.EveryAspect, topic.CoinFlip)...)
	coins, answered := r.Read().AnsweredFlips(count)
	for !answered && coins.Open == nil && coins.Won+coins.Lost != count && (count >= 0 || coins.Lost == 0) && r.Spend() {
		var answer choice.Answer
		answer, coins.Open = r.Ask(r.coinQuestion(f, player))
		if answer.IsYes() {
			coins.Won++
		} else if coins.Open == nil {
			coins.Lost++
		}
	}
	coins.Open.Add(r.doubts...)
	r.Coins, r.Did = coins, true
	if f.Called {
		r.announceFlips(player, coins)
	}
}

func (r *Resolution) coinQuestion(f ability.FlipCoin, player board.ID) choice.Question {
	text := "Does the coin come up heads?"
	if f.Called {
		text = "Does " + r.Name(player) + " win the flip?"
	}
	return choice.Question{
		Kind: choice.Coin, Player: player, Source: r.Self, Text: text, Options: []choice.Option{choice.Yes, choice.No}, Random: true,
	}
}

func (r *Resolution) announceFlips(player board.ID, coins board.Coins) {
	for n := 0; n < coins.Won+coins.Lost && r.Spend(); n++ {
		if n < coins.Won {
			r.Acted(ability.WinningFlip, player, board.None)
		} else {
			r.Acted(ability.LosingFlip, player, board.None)
		}
	}
	if coins.Open.Unsure() {
		r.DoubtListeners(func(_ board.Trigger, e ability.Event) bool {
			return e.Keyword == ability.WinningFlip || e.Keyword == ability.LosingFlip
		})
	}
}

// vote leaves as Those the objects that have the most votes (701.38a).
func (r *Resolution) vote(v ability.Vote) {
	each, votes, most := r.Each, map[board.ID]int{}, 0
	players := r.Board.Players()
	first := slices.Index(players, r.You)
	for _, r.Each = range slices.Concat(players[first:], players[:first]) {
		for _, optional := range r.ballots(r.Each) {
			ballot := ability.Pick{Text: "the vote of " + r.Name(r.Each), From: v.Among, Count: ability.Number(1), UpTo: optional,
				By: ability.Each{}}
			ids, open := r.ChoosePick(ballot)
			r.doubts.Add(open...)
			for _, id := range ids {
				votes[id]++
				most = max(most, votes[id])
			}
		}
	}
	r.Each = each
	if r.doubts.Unsure() {
		r.maybeThose, r.maybeThoseDoubts = r.possible(v.Among, true), r.doubts
	}
	r.ReferenceDoubts.Add(r.doubts...)
	r.Refer(slices.DeleteFunc(slices.Sorted(maps.Keys(votes)), func(id board.ID) bool { return votes[id] < most }))
}

// ballots says of each vote that a player gets whether it is optional (701.38d).
func (r *Resolution) ballots(player board.ID) []bool {
	optional := []bool{false}
	for rule := range board.Rules[ability.ExtraVote](r.View().View, &r.doubts) {
		if rule.Covers(ability.You{}, player) {
			optional = append(optional, rule.Effect.Optional)
		}
	}
	return optional
}

// roll asks for the results of dice, and keeps them as numbers chosen (706).
func (r *Resolution) roll(dice ability.Roll) {
	var results []board.Choice
	for n := r.amount(cmp.Or[ability.Amount](dice.Count, ability.Number(1)), r.Each); n > 0 && r.Spend(); n-- {
		result, _ := r.rollDie(dice.Sides, choice.Required)
		results = append(results, result)
		if result.Open != nil {
			break
		}
	}
	r.rollExtraDice(dice.Sides, results)
	var events []board.Event
	for _, result := range results {
		events = append(events, board.Event{Kind: ability.Acted, Keyword: ability.Rolling, Player: r.You, Amount: result.Number})
	}
	if dice.Choose && len(results) == 2 && results[0].Number != results[1].Number && results[1].Open == nil {
		q := choice.Question{Kind: choice.Number, Source: r.Self, Text: "Which result is chosen?", Most: dice.Sides}
		for _, result := range results {
			q.Options = append(q.Options, choice.Option{Label: strconv.Itoa(result.Number), Number: result.Number})
		}
		if answer, open := r.Ask(q); open != nil {
			results[1].Open = &open[0]
		} else if answer.First().Number == results[0].Number {
			slices.Reverse(results) // the latest is the one that "that result" means
		}
	}
	r.Choices, r.Did = board.Appended(r.Choices, results...), true
	r.Announce(nil, events...)
}

// rollExtraDice lets each extra die take the place of the lowest result. A step that gives no more has given those that count.
func (r *Resolution) rollExtraDice(sides int, results []board.Choice) {
	if len(results) == 0 || results[len(results)-1].Open != nil {
		return
	}
	for rule := range board.Rules[ability.ExtraDie](r.View().View, &r.doubts) {
		if !rule.Covers(ability.You{}, r.You) {
			continue
		}
		extra, given := r.rollDie(sides, choice.Optional)
		lowest := slices.MinFunc(results, func(a, b board.Choice) int { return a.Number - b.Number }).Number
		if given {
			r.Tell(rule.Self, cite.Instead, fmt.Sprintf("has the roll of %d ignored", min(lowest, extra.Number)))
		}
		if extra.Number > lowest {
			results[slices.IndexFunc(results, func(c board.Choice) bool { return c.Number == lowest })] = extra
		}
	}
}

func (r *Resolution) rollDie(sides int, need choice.Need) (result board.Choice, given bool) {
	text := fmt.Sprintf("What is rolled on the d%d?", sides)
	answer, open := r.Ask(choice.Question{Kind: choice.Roll, Source: r.Self, Text: text, Most: sides, Random: true, Need: need})
	result = board.Choice{Kind: ability.ChooseNumber, Link: r.Link, Number: answer.First().Number}
	if open != nil {
		result.Open = &open[0]
	} else if !answer.Missing && (result.Number < 1 || result.Number > sides) {
		r.Refuse(&event.Refusal{Reason: fmt.Sprintf("a d%d can't roll %d", sides, result.Number), Rule: cite.Dice, Illegal: true})
	}
	return result, !answer.Missing
}

// clash decides who wins, if both top cards are shown. Each player then says where theirs goes (701.30c).
func (r *Resolution) clash(c ability.Clash) {
	var doubts board.Doubts
	reader := r.View().Read(r.Scope, &doubts)
	top := ability.Top{Zone: card.Library, Players: ability.Each{}, Count: ability.Number(1)}
	shown, values := map[board.ID]board.ID{}, []int{}
	for _, player := range []board.ID{r.You, reader.First(c.With)} {
		if id := reader.For(player).First(top); id != board.None && r.Board.Object(id).Printed.Card != event.UnnamedCard {
			shown[player], values = id, append(values, reader.For(id).Amount(ability.Measure{Stat: ability.ManaValue, Of: ability.Each{}}))
		}
	}
	r.Clash = board.ClashUnknown
	if len(values) == 2 && !doubts.Unsure() {
		r.Clash = clashResult(values[0], values[1])
	}
	for _, player := range r.Board.Players() {
		if id := shown[player]; id != board.None &&
			r.Confirm(player, r.Self, "Is "+r.Name(id)+" put on the bottom of the library?", false) {
			r.putOnBottom(id, cite.Clash)
		}
	}
	for i, player := range []board.ID{r.You, reader.First(c.With)} {
		result := board.ClashUnknown
		if r.Clash != board.ClashUnknown {
			result = clashResult(values[i], values[1-i])
		}
		r.Announce(nil, board.Event{Kind: ability.Acted, Keyword: ability.Clashing, Player: player, Clash: result})
		if result == board.ClashWon {
			r.Acted(ability.WinningClash, player, board.None)
		}
	}
	if r.Clash == board.ClashUnknown {
		r.DoubtListeners(func(_ board.Trigger, e ability.Event) bool { return e.Keyword == ability.WinningClash })
	}
}

func clashResult(own, other int) board.ClashResult {
	if own > other {
		return board.ClashWon
	}
	return board.ClashNotWon
}
