package bot

import (
	"math/rand/v2"
	"slices"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// A world is a round as a bot imagines it, with what everyone at that table
// would have noticed. It is a plain value, so that playouts allocate nothing.
type world struct {
	eights.Round
	// lacks are the cards that each seat's draws suggest it does not hold.
	lacks    [eights.MaxSeats]eights.Cards
	policies [eights.MaxSeats]policy
}

// A policy picks a move from what the seat to move could see of a world. It leaves the call to calling.
type policy func(*world, *rand.Rand) eights.Move

// visible is the world of a sight, without the cards that the seat cannot see.
// The other hands are of the right sizes, and say nothing else.
func visible(sight game.Sight) world {
	board, hand := sight.Board.(eights.Board), sight.Hand.(eights.Hand)
	w := world{Round: eights.Round{
		House: *houseOf(sight), Discards: board.Discards, Refills: board.Refills,
		Seats: len(sight.Standings), Turn: sight.Seat, Direction: board.Direction, Top: board.Top, Suit: board.Suit,
		Owed: board.Owed, StockCount: board.StockCount, Progress: hand.Progress,
	}}
	for seat, standing := range sight.Standings {
		w.Hands[seat] = 1<<standing.CardCount - 1
	}
	w.Hands[sight.Seat] = hand.Held
	return w
}

func houseOf(sight game.Sight) *eights.House { return sight.Rules.(eights.Rules).House() }

// luck shuffles the refills of an imagined world.
type luck rand.Rand

// Refill implements eights.Shuffler.
func (l *luck) Refill(_ int, cards eights.Cards) (stock eights.Stock) {
	dealt := 0
	for card := range cards.All() {
		place := (*rand.Rand)(l).IntN(dealt + 1)
		stock[dealt] = stock[place]
		stock[place] = card
		dealt++
	}
	return stock
}

// calling adds the call to a move that needs it.
func (w *world) calling(move eights.Move) eights.Move {
	move.Call = w.CallIsDue(move.Card) && move.Plays()
	return move
}

// debtsBind says whether a card played now leaves a stock to take a debt or a penalty from.
func (w *world) debtsBind() bool { return w.StockCount > 0 || w.MayRefill() }

func (w *world) play(move eights.Move) {
	if !move.Plays() {
		w.noteDraw()
	}
	w.Apply(move)
}

// noteDraw notes what the others make of a draw, or of a drawn card that is kept.
func (w *world) noteDraw() {
	seat, fitting := w.Turn, w.Fitting(w.Top, w.Suit)
	switch {
	case w.Phase == eights.Owing, w.Phase == eights.Hit:
		w.lacks[seat] = 0
	case fitting.Has(w.Stock[w.StockCount-1]):
		w.lacks[seat] |= fitting
	default:
		w.lacks[seat] = fitting
	}
}

// playOut finishes the round.
func (w *world) playOut(random *rand.Rand) {
	for w.Phase != eights.Over {
		w.play(w.calling(w.policies[w.Turn](w, random)))
	}
}

// unseen holds the cards that the seat to move cannot place: those of the stock and the other hands.
func (w *world) unseen() eights.Cards { return w.Pack &^ w.Discards &^ w.Hands[w.Turn] }

// fewest is the size of the smallest hand but that of the seat to move.
func (w *world) fewest() int {
	fewest := eights.Pack.Count()
	for seat, hand := range w.Hands[:w.Seats] {
		if game.Seat(seat) != w.Turn {
			fewest = min(fewest, hand.Count())
		}
	}
	return fewest
}

// nextAfter is the seat to which a card that ends the turn would pass it.
func (w *world) nextAfter(card eights.Card) game.Seat {
	switch card.Rank() {
	case w.Skip:
		return w.After(w.After(w.Turn))
	case w.Reverse:
		return game.Seat((int(w.Turn) - int(w.Direction) + w.Seats) % w.Seats)
	default:
		return w.After(w.Turn)
	}
}

func (w *world) lacksSuit(seat game.Seat, suit eights.Suit) bool {
	return suit.Cards()&^w.lacks[seat] == 0
}

// options are the legal moves, but with one wild card standing for all, since they play
// alike, and with no call forgotten.
func (w *world) options() []eights.Move {
	wild := w.Playable() & w.Wild.Cards()
	return slices.DeleteFunc(w.AppendLegal(nil), func(move eights.Move) bool {
		return wild.Has(move.Card) && move.Card != wild.First() || move != w.calling(move)
	})
}
