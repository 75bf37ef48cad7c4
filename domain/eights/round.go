package eights

import "cardroom/domain/game"

// MaxSeats is the most players that one pack serves.
const MaxSeats = 6

// A turn ends after this many draws that do not fit.
const maxMisses = 3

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
	// Hit: a drawn card fits and must be played.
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
	// BeganOwing makes a two cost the next player four.
	BeganOwing bool
}

// A Round is one deal in play. It is a plain value, so that a bot can copy one
// of its own making and play it out without allocating.
type Round struct {
	Hands [MaxSeats]Cards
	// Stock is drawn from the end of its first StockCount cards.
	Stock      [52]Card
	StockCount int

	Seats     int
	Turn      game.Seat
	Direction Direction
	Top       Card
	Suit      Suit
	Owed      int
	StackTwos bool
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

// CanDraw says whether Draw is legal.
func (r *Round) CanDraw() bool {
	return r.StockCount > 0 && r.Phase != Hit && r.Phase != Answering && r.Phase != Over
}

// Playable holds the cards that may be played now. For an eight, Allows says
// with which suits.
func (r *Round) Playable() Cards {
	switch r.Phase {
	case Free, Paid:
		return r.Hands[r.Turn] & Fitting(r.Top, r.Suit)
	case Hit:
		return r.Drawn.Set()
	case Owing, Answering:
		return r.answers()
	default:
		return 0
	}
}

// Allows says whether a playable eight may name a suit.
func (r *Round) Allows(eight Card, suit Suit) bool {
	if r.Phase != Owing && r.Phase != Answering {
		return true
	}
	return completes(r.Hands[r.Turn]&^eight.Set(), Fitting(eight, suit), r.Owed-1)
}

// AppendLegal adds every legal move to moves.
func (r *Round) AppendLegal(moves []Move) []Move {
	for card := range r.Playable().All() {
		if card.Rank() != Eight {
			moves = append(moves, Play(card))
			continue
		}
		for _, suit := range Suits {
			if r.Allows(card, suit) {
				moves = append(moves, Move{Card: card, Suit: suit})
			}
		}
	}
	if r.CanDraw() {
		moves = append(moves, Draw)
	}
	return moves
}

// answers holds the cards with which an answer can go on and still be finished.
func (r *Round) answers() Cards {
	hand := r.Hands[r.Turn]
	if r.StackTwos {
		return hand & Two.Cards()
	}
	var answers Cards
	for card := range (hand & Fitting(r.Top, r.Suit)).All() {
		if leadsOn(hand, card, r.Owed) {
			answers |= card.Set()
		}
	}
	return answers
}

// leadsOn says whether an answer that needs owed more cards can be finished by
// playing card first.
func leadsOn(hand Cards, card Card, owed int) bool {
	rest := hand &^ card.Set()
	switch card.Rank() {
	case Two:
		return true
	case Eight:
		// Some suit can be named for any card at all.
		return completes(rest, Pack, owed-1)
	default:
		return completes(rest, Fitting(card, card.Suit()), owed-1)
	}
}

func completes(hand, fitting Cards, owed int) bool {
	if owed == 0 {
		return true
	}
	for rest := hand & fitting; rest != 0; rest &= rest - 1 {
		if leadsOn(hand, rest.First(), owed) {
			return true
		}
	}
	return false
}

// Apply makes a move, which must be legal.
func (r *Round) Apply(move Move) {
	switch {
	case move != Draw:
		r.play(move)
	case r.Phase == Owing:
		r.takeDebt()
	default:
		r.draw()
	}
}

func (r *Round) takeCard() Card {
	r.StockCount--
	card := r.Stock[r.StockCount]
	r.Hands[r.Turn] |= card.Set()
	return card
}

func (r *Round) takeDebt() {
	for range min(r.Owed, r.StockCount) {
		r.takeCard()
	}
	r.Owed, r.Phase = 0, Paid
	if r.StockCount == 0 && r.Playable() == 0 {
		r.beginTurn(r.After(r.Turn), 0)
	}
}

func (r *Round) draw() {
	if card := r.takeCard(); Fitting(r.Top, r.Suit).Has(card) {
		r.Phase, r.Drawn = Hit, card
		return
	}
	r.Phase = Missed
	r.Misses++
	if r.Misses == maxMisses || r.StockCount == 0 {
		r.beginTurn(r.After(r.Turn), 0)
	}
}

func (r *Round) play(move Move) {
	r.Hands[r.Turn] &^= move.Card.Set()
	r.Top, r.Suit = move.Card, move.Suit
	switch rank := move.Card.Rank(); {
	case r.Hands[r.Turn] == 0:
		r.Owed, r.Progress = 0, Progress{Phase: Over}
	case rank == Two:
		r.beginTurn(r.After(r.Turn), r.debtOfTwo())
	case r.Owed > 1:
		r.Owed--
		r.Phase = Answering
	case rank == Queen:
		r.beginTurn(r.After(r.After(r.Turn)), 0)
	case rank == Ace:
		r.Direction = -r.Direction
		r.beginTurn(r.After(r.Turn), 0)
	default:
		r.beginTurn(r.After(r.Turn), 0)
	}
}

func (r *Round) debtOfTwo() int {
	switch {
	case r.StackTwos:
		return r.Owed + 2
	case r.BeganOwing:
		return 4
	default:
		return 2
	}
}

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
