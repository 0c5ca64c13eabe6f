package resolve

import (
	"cmp"
	"fmt"
	"slices"

	"moonglass/rules/ability"
	"moonglass/rules/board"
	"moonglass/rules/card"
	"moonglass/rules/choice"
	"moonglass/rules/cite"
	"moonglass/rules/event"
	"moonglass/rules/topic"
)

func (r *Resolution) scry(s ability.Scry) {
	for _, player := range r.Read().Select(cmp.Or[ability.Selector](s.By, ability.You{})) {
		n, keyword := r.amount(s.Amount, player), ability.Surveilling
		if !s.Surveil {
			n, keyword = r.Scaled(ability.Scrying, player, n, &r.doubts), ability.Scrying
		}
		if n == 0 { // 701.22b, 701.25c
			continue
		}
		r.CastDoubtOnAll(ability.ZoneAspect, event.UnreadAbout(r.View().View, player, ability.EveryAspect, topic.ReplacedScrying)...)
		seen := n
		if p := r.Board.Player(player); p.LibraryGiven {
			seen = min(n, p.Unnamed+len(r.top(player, board.MaxNumber)))
		}
		if s.Surveil {
			r.surveil(player, n)
		} else {
			r.sortTop(player, n)
		}
		r.Announce(nil, board.Event{Kind: ability.Acted, Keyword: keyword, Player: player, Amount: seen})
	}
	r.Did = true
}

// surveil lets a player put any of the top cards into their graveyard (701.25a).
func (r *Resolution) surveil(player board.ID, n int) {
	each := r.Each
	r.Each = player
	top := ability.Top{Zone: card.Library, Players: ability.Each{}, Count: ability.Number(n)}
	cards := ability.Pick{Text: "cards to put into the graveyard", From: top, UpTo: true, By: ability.Each{}}
	r.Do(ability.May{Text: fmt.Sprint("surveil ", n), By: ability.Each{}, Costly: true, Do: ability.Move{What: cards, To: card.Graveyard}})
	r.Each = each
}

// sortTop lets a player put any of the top cards on the bottom (701.22a). If nobody says which, the order is unknown.
func (r *Resolution) sortTop(player board.ID, n int) {
	var unknown board.Doubts
	top := ability.Top{Zone: card.Library, Players: ability.Each{}, Count: ability.Number(n)}
	seen := r.View().Read(r.Scope, &unknown).For(player).Select(top)
	if len(seen) == 0 {
		return
	}
	answer := choice.Answer{Missing: true}
	if !unknown.Unsure() {
		answer, _ = r.Ask(choice.Question{
			Kind: choice.Objects, Player: player, Source: r.Self, Text: "Which cards are put on the bottom of the library?",
			Options: r.Options(seen), Max: len(seen), Need: choice.Defaulted, Default: "not known",
		})
	}
	if answer.Missing {
		r.forgetOrder([]board.ID{player})
		return
	}
	bottom := answer.Objects()
	for _, id := range bottom {
		r.putOnBottom(id, cite.Scry)
	}
	r.forgetOrderOf(bottom)
	r.forgetOrderOf(slices.DeleteFunc(seen, func(id board.ID) bool { return slices.Contains(bottom, id) }))
}

func (r *Resolution) putOnBottom(id board.ID, rule cite.Rule) {
	r.Edit().Edit(id).Timestamp = -r.Board.Stamp()
	r.Tell(id, rule, "goes to the bottom of the library")
}
