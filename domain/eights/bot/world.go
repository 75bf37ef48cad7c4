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
	discards eights.Cards
	// lacks are the cards that each seat's draws suggest it does not hold.
	lacks    [eights.MaxSeats]eights.Cards
	policies [eights.MaxSeats]policy
}

// A policy picks a move from what the seat to move could see of a world.
type policy func(*world, *rand.Rand) eights.Move

// visible is the world of a sight, without the cards that the seat cannot see.
// The other hands are of the right sizes, and say nothing else.
func visible(sight game.Sight) world {
	board, hand := sight.Board.(eights.Board), sight.Hand.(eights.Hand)
	w := world{discards: board.Discards, Round: eights.Round{
		Seats: len(sight.Standings), Turn: sight.Seat, Direction: board.Direction, Top: board.Top, Suit: board.Suit,
		Owed: board.Owed, StockCount: board.StockCount, StackTwos: sight.Rules.(eights.Rules).StackTwos, Progress: hand.Progress,
	}}
	for seat, standing := range sight.Standings {
		w.Hands[seat] = 1<<standing.CardCount - 1
	}
	w.Hands[sight.Seat] = hand.Held
	return w
}

func (w *world) play(move eights.Move) {
	seat, fitting := w.Turn, eights.Fitting(w.Top, w.Suit)
	switch {
	case move != eights.Draw:
		w.discards |= move.Card.Set()
	case w.Phase == eights.Owing:
		w.lacks[seat] = 0
	case fitting.Has(w.Stock[w.StockCount-1]):
		w.lacks[seat] |= fitting
	default:
		w.lacks[seat] = fitting
	}
	w.Apply(move)
}

// playOut finishes the round.
func (w *world) playOut(random *rand.Rand) {
	for w.Phase != eights.Over {
		w.play(w.policies[w.Turn](w, random))
	}
}

// unseen holds the cards that the seat to move has not seen in this round.
func (w *world) unseen() eights.Cards { return eights.Pack &^ w.discards &^ w.Hands[w.Turn] }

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
	case eights.Queen:
		return w.After(w.After(w.Turn))
	case eights.Ace:
		return game.Seat((int(w.Turn) - int(w.Direction) + w.Seats) % w.Seats)
	default:
		return w.After(w.Turn)
	}
}

func (w *world) lacksSuit(seat game.Seat, suit eights.Suit) bool {
	return suit.Cards()&^w.lacks[seat] == 0
}

// options are the legal moves, but with one eight standing for all, since they play alike.
func (w *world) options() []eights.Move {
	wild := w.Playable() & allEights
	return slices.DeleteFunc(w.AppendLegal(nil), func(move eights.Move) bool {
		return wild.Has(move.Card) && move.Card != wild.First()
	})
}
