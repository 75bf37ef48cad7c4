// Package bot plays Crazy Eights from one seat's sight and nothing else.
package bot

import (
	"math/rand/v2"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// Player implements game.Bot.
type Player struct{}

// Choose implements game.Bot.
func (Player) Choose(level game.Level, sight game.Sight, random *rand.Rand) string {
	round := visible(sight)
	if level == game.Easy {
		return anyFitting(&round, random).String()
	}
	fewest := 52
	for seat, standing := range sight.Standings {
		if game.Seat(seat) != sight.Seat {
			fewest = min(fewest, standing.CardCount)
		}
	}
	return byThumb(&round, fewest).String()
}

// Advise implements game.Bot.
func (p Player) Advise(sight game.Sight, random *rand.Rand) game.Advice {
	return game.Advice{Move: p.Choose(game.Hard, sight, random), Reason: "It sheds points and keeps your long suit."}
}

// Review implements game.Bot.
func (p Player) Review(sight game.Sight, _ string, random *rand.Rand) (game.Advice, float64) {
	return p.Advise(sight, random), 0
}

// Rating implements game.Bot.
func (Player) Rating(game.Level) float64 { return 1500 }

// visible is the round without the cards that the seat cannot see.
func visible(sight game.Sight) eights.Round {
	board, hand := sight.Board.(eights.Board), sight.Hand.(eights.Hand)
	round := eights.Round{
		Seats: len(sight.Standings), Turn: sight.Seat, Direction: board.Direction, Top: board.Top, Suit: board.Suit,
		Owed: board.Owed, StockCount: board.StockCount, StackTwos: sight.Terms.(eights.Terms).StackTwos, Progress: hand.Progress,
	}
	round.Hands[sight.Seat] = hand.Held
	return round
}

func anyFitting(r *eights.Round, random *rand.Rand) eights.Move {
	playable := r.Playable().List()
	if len(playable) == 0 {
		return eights.Draw
	}
	move := eights.Play(playable[random.IntN(len(playable))])
	for move.Card.Rank() == eights.Eight {
		if move.Suit = eights.Suit(random.IntN(4)); r.Allows(move.Card, move.Suit) {
			break
		}
	}
	return move
}

func byThumb(r *eights.Round, fewest int) eights.Move {
	best, bestWorth := eights.Draw, -1000
	for _, move := range r.AppendLegal(nil) {
		if move == eights.Draw {
			continue
		}
		rest := r.Hands[r.Turn] &^ move.Card.Set() &^ eights.Eight.Cards()
		worth := move.Card.Rank().Points() + 3*(rest&move.Suit.Cards()).Count()
		if move.Card.Rank() == eights.Eight && fewest > 1 {
			worth -= 100
		}
		if worth > bestWorth {
			best, bestWorth = move, worth
		}
	}
	return best
}
