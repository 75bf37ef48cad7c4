package bot

import (
	"math/rand/v2"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// A world is a round as a bot imagines it, with what everyone at that table
// would have noticed. It is a plain value, so that playouts allocate nothing.
type world struct {
	eights.Round
	policies [eights.MaxSeats]policy
	tells    [eights.MaxSeats]tell
	// lacks are the cards that each seat's real draws suggest it does not hold.
	lacks [eights.MaxSeats]eights.Cards
	// chances are each seat's of winning the game, as the round began.
	chances [eights.MaxSeats]float64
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
		w.Hands[seat] = anyCards(standing.CardCount)
	}
	w.Hands[sight.Seat] = hand.Held
	return w
}

// anyCards stands for a hand of which only the size is known.
func anyCards(count int) eights.Cards { return 1<<count - 1 }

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
	switch {
	case move.Plays():
		w.tells[w.Turn].notePlay(move)
	case move == eights.Draw && w.Phase != eights.Owing:
		w.tells[w.Turn].noteDraw(w.Hands[w.Turn]|w.Stock[w.StockCount-1].Set(), w.Suit)
	}
	w.Apply(move)
}

// playOut finishes the round.
func (w *world) playOut(random *rand.Rand) {
	for w.Phase != eights.Over {
		w.play(w.nextMove(random))
	}
}

// nextMove asks a policy only where there is a choice, which most moves lack.
func (w *world) nextMove(random *rand.Rand) eights.Move {
	switch playable := w.Playable(); {
	case playable == 0:
		return eights.Draw
	case playable&(playable-1) == 0 && playable&w.Wild.Cards() == 0:
		return w.calling(eights.Play(playable.First()))
	default:
		return w.calling(w.policies[w.Turn](w, random))
	}
}

// mostPlays is twelve cards of a suit, three of a rank, and a wild card naming each suit.
const mostPlays = 12 + 3 + 4

// appendPlays adds the ways to play a card, with one wild card standing for all.
func (w *world) appendPlays(moves []eights.Move) []eights.Move {
	playable := w.Playable()
	for card := range (playable &^ w.Wild.Cards()).All() {
		moves = append(moves, eights.Play(card))
	}
	if wild := playable & w.Wild.Cards(); wild != 0 {
		for _, suit := range eights.Suits {
			if w.Allows(wild.First(), suit) {
				moves = append(moves, eights.PlayWild(wild.First(), suit))
			}
		}
	}
	return moves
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
	moves := w.appendPlays(nil)
	for i, move := range moves {
		moves[i] = w.calling(move)
	}
	if w.CanDraw() {
		moves = append(moves, eights.Draw)
	}
	if w.CanPass() {
		moves = append(moves, eights.Pass)
	}
	return moves
}
