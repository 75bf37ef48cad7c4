package eights

import "cardroom/domain/game"

// MaxSeats is the most players that one pack serves.
const MaxSeats = 6

// MaxRefills is how often a round's stock may be refilled, so that every round ends.
const MaxRefills = 10

// A Direction is the step from one seat to the next.
type Direction int8

// Left is joining order.
const (
	Left  Direction = 1
	Right Direction = -1
)

func (d Direction) String() string {
	if d == Left {
		return "left"
	}
	return "right"
}

func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// A Phase says how far a turn has come.
type Phase uint8

// The phases of a turn.
const (
	// Free: play a card that fits, or draw.
	Free Phase = iota
	// Owing: take the cards owed, or begin an answer.
	Owing
	// Paid: the cards owed were taken, and the turn goes on as a free one.
	Paid
	// Answering: an answer was begun and must be finished.
	Answering
	// Missed: a drawn card did not fit, so draw again.
	Missed
	// Hit: a drawn card fits, and must be played unless it may be kept.
	Hit
	// Over: the round has ended.
	Over
)

// Progress is what the player to move has done so far in their turn.
type Progress struct {
	Phase  Phase
	Misses uint8
	// Drawn is the card to play in the phase Hit.
	Drawn Card
	// BeganOwing makes a debt card cost the next player four.
	BeganOwing bool
}

// A Stock is drawn from the end of the cards that it has.
type Stock [52]Card

// A Shuffler makes the discards a new stock. A round's refills count from 1.
type Shuffler interface {
	Refill(number int, cards Cards) Stock
}

// A Round is one deal in play. It is a plain value, so that a bot can copy one
// of its own making and play it out without allocating.
type Round struct {
	House
	Shuffler Shuffler

	Hands      [MaxSeats]Cards
	Stock      Stock
	StockCount int
	// Discards are the top card and those under it.
	Discards Cards
	Refills  int

	Seats     int
	Turn      game.Seat
	Direction Direction
	Top       Card
	Suit      Suit
	Owed      int
	Progress
}

// After is the seat that follows another in the present direction.
func (r *Round) After(seat game.Seat) game.Seat {
	switch next := seat + game.Seat(r.Direction); {
	case next < 0:
		return game.Seat(r.Seats - 1)
	case int(next) == r.Seats:
		return 0
	default:
		return next
	}
}

// Apply makes a move, which must be legal.
func (r *Round) Apply(move Move) {
	switch {
	case move.Plays():
		r.play(move)
	case move.Card == passing:
		r.endTurn()
	case r.Phase == Owing:
		r.takeDebt()
	default:
		r.draw()
	}
}

func (r *Round) play(move Move) {
	forgotten := r.CallIsDue(move.Card) && !move.Call
	r.Hands[r.Turn] &^= move.Card.Set()
	r.Discards |= move.Card.Set()
	r.Top, r.Suit = move.Card, move.Suit
	if r.Hands[r.Turn] == 0 {
		r.Owed, r.Progress = 0, Progress{Phase: Over}
		return
	}
	r.refillIfEmpty()
	if forgotten {
		r.take(2)
	}
	switch rank := move.Card.Rank(); {
	case rank == r.Debt:
		r.beginTurn(r.After(r.Turn), r.NextDebt())
	case r.Owed > 1:
		r.Owed--
		r.Phase = Answering
	case rank == r.Skip:
		r.beginTurn(r.After(r.After(r.Turn)), 0)
	case rank == r.Reverse:
		r.Direction = -r.Direction
		r.endTurn()
	default:
		r.endTurn()
	}
}

// NextDebt is what a debt card played now makes the next player owe.
func (r *Round) NextDebt() int {
	switch {
	case r.StackDebts:
		return r.Owed + 2
	case r.BeganOwing && !r.NoAnswers:
		return 4
	default:
		return 2
	}
}

func (r *Round) takeDebt() {
	r.take(r.Owed)
	r.Owed, r.Phase = 0, Paid
	if r.DebtEndsTurn || r.StockCount == 0 && r.Playable() == 0 {
		r.endTurn()
	}
}

func (r *Round) draw() {
	card := r.takeCard()
	r.refillIfEmpty()
	if r.Fitting(r.Top, r.Suit).Has(card) {
		r.Phase, r.Drawn = Hit, card
		return
	}
	r.Phase = Missed
	r.Misses++
	if r.Misses == r.DrawLimit || r.StockCount == 0 {
		r.endTurn()
	}
}

// take draws so many cards, or what there is.
func (r *Round) take(count int) {
	for ; count > 0 && r.StockCount > 0; count-- {
		r.takeCard()
		r.refillIfEmpty()
	}
}

func (r *Round) takeCard() Card {
	r.StockCount--
	card := r.Stock[r.StockCount]
	r.Hands[r.Turn] |= card.Set()
	return card
}

// MayRefill says whether an empty stock would be refilled from the cards under the top one.
func (r *Round) MayRefill() bool { return r.Reshuffle && r.Refills < MaxRefills }

func (r *Round) refillIfEmpty() {
	if r.StockCount == 0 {
		r.refill()
	}
}

func (r *Round) refill() {
	if under := r.Discards &^ r.Top.Set(); under != 0 && r.MayRefill() {
		r.Refills++
		r.Stock, r.StockCount, r.Discards = r.Shuffler.Refill(r.Refills, under), under.Count(), r.Top.Set()
	}
}

// Payable is as much of what is owed as there are cards to take.
func (r *Round) Payable() int {
	if r.MayRefill() {
		return min(r.Owed, r.StockCount+r.Discards.Count()-1)
	}
	return min(r.Owed, r.StockCount)
}

func (r *Round) endTurn() { r.beginTurn(r.After(r.Turn), 0) }

// beginTurn gives the turn to a seat. With an empty stock nothing is owed, and
// the turn goes on to the first seat that can play, or the round is blocked.
func (r *Round) beginTurn(seat game.Seat, owed int) {
	r.Turn, r.Owed, r.Progress = seat, 0, Progress{}
	if r.StockCount > 0 {
		if owed > 0 {
			r.Owed, r.Progress = owed, Progress{Phase: Owing, BeganOwing: true}
		}
		return
	}
	for range r.Seats {
		if r.Playable() != 0 {
			return
		}
		r.Turn = r.After(r.Turn)
	}
	r.Phase = Over
}
