package eights

import (
	"slices"

	"cardroom/domain/game"
)

// A Board is what everyone sees.
type Board struct {
	Round     int
	Top       Card
	Suit      Suit
	Direction Direction
	Next      game.Seat
	Owed      int
	// Payable is as much of what is owed as there are cards to take.
	Payable    int
	StockCount int
	Refills    int
	// Discards are the top card and those under it.
	Discards Cards

	scored *ScoredRound
}

// ScoredRounds is the score sheet, oldest first.
func (b Board) ScoredRounds() []*ScoredRound {
	var sheet []*ScoredRound
	for scored := b.scored; scored != nil; scored = scored.previous {
		sheet = append(sheet, scored)
	}
	slices.Reverse(sheet)
	return sheet
}

// A ScoredRound says how a round ended. Its lists are by seat.
type ScoredRound struct {
	Round int
	// WentOut is NoSeat if the round was blocked.
	WentOut game.Seat
	Hands   [][]Card
	Points  []int
	Totals  []int

	previous *ScoredRound
}

// A Hand is what only one seat sees.
type Hand struct {
	Held Cards
	// Progress is zero unless it is the seat's turn. Others do not learn it,
	// since it tells whether a drawn card fits.
	Progress
}

// Cards lists the cards held, by suit and then rank.
func (h Hand) Cards() []Card { return h.Held.List() }

// Answering says whether an answer was begun.
func (h Hand) Answering() bool { return h.Phase == Answering }

// Open is a position with every hand face up.
type Open struct {
	Hands     [][]Card  `json:"hands"`
	Round     int       `json:"round"`
	Scores    []int     `json:"scores"`
	Top       Card      `json:"top"`
	Suit      Suit      `json:"suit"`
	Direction Direction `json:"direction"`
	Owed      int       `json:"owed"`
	Stock     int       `json:"stock"`
}

func (p *position) Board() game.Board {
	r := &p.round
	board := Board{
		Round: p.number, Top: r.Top, Suit: r.Suit, Direction: r.Direction, Next: game.NoSeat,
		Owed: r.Owed, Payable: r.Payable(), StockCount: r.StockCount, Refills: r.Refills, Discards: r.Discards, scored: p.scored,
	}
	if r.Phase != Over {
		board.Next = r.After(r.Turn)
	}
	return board
}

func (p *position) Standings() []game.Standing {
	standings := make([]game.Standing, p.round.Seats)
	for seat := range standings {
		standings[seat] = game.Standing{CardCount: p.round.Hands[seat].Count(), Score: p.totals[seat]}
	}
	return standings
}

func (p *position) Hand(seat game.Seat) game.Hand {
	hand := Hand{Held: p.round.Hands[seat]}
	if seat == p.Turn() {
		hand.Progress = p.round.Progress
	}
	return hand
}

func (p *position) Open() game.Open {
	r := &p.round
	open := Open{
		Round: p.number, Scores: slices.Clone(p.totals[:r.Seats]), Top: r.Top, Suit: r.Suit,
		Direction: r.Direction, Owed: r.Owed, Stock: r.StockCount,
	}
	for _, hand := range r.Hands[:r.Seats] {
		open.Hands = append(open.Hands, hand.List())
	}
	return open
}
