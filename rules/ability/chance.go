package ability

// FlipCoin has By flip a coin (705). [Flips] then says how it went.
type FlipCoin struct {
	By     Selector // nil means You
	Count  Amount   // nil means until a flip is lost
	Called bool     // the flip is won or lost; otherwise only heads or tails counts (705.2)
}

// Flips is how many coins of the latest [FlipCoin] were won or came up heads, or else how many were not.
type Flips struct {
	Text string
	Lost bool
}

// Vote has each player, starting with You, vote for one of Among (701.38). Those with the most votes become [Those].
type Vote struct {
	Text  string
	Among Selector
}

// ExtraVote gives You one more vote (701.38d).
type ExtraVote struct{ Optional bool }

// ExtraDie has You roll one more die, and ignore the lowest roll (706.6).
type ExtraDie struct{}

// SearchDepth has Players search only the top Cards of a library (701.23f).
type SearchDepth struct {
	Players Selector
	Cards   int
}

// Clash has You and the player With compare the top cards of their libraries, and each put theirs on the bottom if they wish (701.30).
type Clash struct{ With Selector }

// WonClash holds if You won the latest [Clash]. Where the cards are not shown, the judge is asked.
type WonClash struct{ Text string }

// Scry has By scry or surveil (701.22, 701.25).
type Scry struct {
	By      Selector // nil means You
	Amount  Amount
	Surveil bool
}

// The keyword actions of this file, as they are announced.
const (
	WinningFlip  KeywordName = "win a coin flip"
	LosingFlip   KeywordName = "lose a coin flip"
	Clashing     KeywordName = "clash"
	WinningClash KeywordName = "win a clash"
	Scrying      KeywordName = "scry"
	Surveilling  KeywordName = "surveil"
	Searching    KeywordName = "search"
	Shuffling    KeywordName = "shuffle"
)

func (FlipCoin) action() {}
func (Vote) action()     {}
func (Scry) action()     {}
func (Flips) amount()    {}

func (ExtraVote) effect() {}
func (ExtraDie) effect()  {}

func (SearchDepth) effect() {}

func (Clash) action()       {}
func (WonClash) condition() {}
