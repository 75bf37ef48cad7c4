package bot

import (
	"math"
	"math/rand/v2"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// The things that a judgement weighs. Danger grows as the opponents' hands shrink.
const (
	shedTenPoints = iota
	shedTenPointsInDanger
	spendEight
	spendEightInDanger
	spendEightAgainstLastCard
	keepFollower
	keepSuit
	leaveCardsFitting
	leadSuitThatNextLacks
	playTwo
	playTwoOnShortHand
	considerations
)

// A judgement is how the hard bot expects to play the rest of a round. It is
// quick enough for playouts.
type judgement [considerations]float64

// tuned is what TestTune finds by self-play.
var tuned = judgement{
	shedTenPoints:             0.8,
	shedTenPointsInDanger:     4.7,
	spendEight:                -9.2,
	spendEightInDanger:        5.1,
	spendEightAgainstLastCard: 11.7,
	keepFollower:              4.4,
	keepSuit:                  1.8,
	leaveCardsFitting:         -18.7,
	leadSuitThatNextLacks:     4.1,
	playTwo:                   -3.0,
	playTwoOnShortHand:        6.7,
}

// choose is a policy.
func (j *judgement) choose(w *world, _ *rand.Rand) eights.Move {
	playable := w.Playable()
	plain, wild := playable&^allEights, playable&allEights
	switch {
	case playable == 0:
		return eights.Draw
	case wild == 0 && plain.Count() == 1:
		return eights.Play(plain.First())
	}
	danger := w.danger()
	best, bestWorth := eights.Draw, math.Inf(-1)
	for card := range plain.All() {
		move := eights.Play(card)
		if worth := j.ofPlain(w, card, danger) + j.ofLead(w, move); worth > bestWorth {
			best, bestWorth = move, worth
		}
	}
	if wild == 0 {
		return best
	}
	spending := j.ofEight(w, danger)
	for _, suit := range eights.Suits {
		move := eights.Move{Card: wild.First(), Suit: suit}
		if worth := spending + j.ofLead(w, move); worth > bestWorth && w.Allows(move.Card, suit) {
			best, bestWorth = move, worth
		}
	}
	return best
}

func (j *judgement) ofPlain(w *world, card eights.Card, danger float64) float64 {
	worth := float64(card.Rank().Points()) / 10 * (j[shedTenPoints] + j[shedTenPointsInDanger]*danger)
	if card.Rank() == eights.Two && w.StockCount > 0 {
		worth += j[playTwo] + j[playTwoOnShortHand]/float64(w.Hands[w.After(w.Turn)].Count())
	}
	return worth
}

func (j *judgement) ofEight(w *world, danger float64) float64 {
	worth := j[spendEight] + j[spendEightInDanger]*danger
	if w.fewest() == 1 {
		worth += j[spendEightAgainstLastCard]
	}
	return worth
}

// ofLead weighs what a move leaves, in the hand and for the next player.
func (j *judgement) ofLead(w *world, move eights.Move) float64 {
	rest, unseen := w.Hands[w.Turn]&^move.Card.Set(), w.unseen()
	open := float64((unseen & eights.Fitting(move.Card, move.Suit)).Count()) / float64(unseen.Count())
	worth := j[leaveCardsFitting]*open + j.ofSuits(rest)
	if suitLength(rest, move.Suit) > 0 {
		worth += j[keepFollower] / float64(rest.Count())
	}
	if next := w.nextAfter(move.Card); w.lacksSuit(next, move.Suit) {
		worth += j[leadSuitThatNextLacks] / float64(w.Hands[next].Count())
	}
	return worth
}

// ofSuits weighs the suits that a hand could follow.
func (j *judgement) ofSuits(hand eights.Cards) (worth float64) {
	for _, suit := range eights.Suits {
		if hand&(suit.Cards()|allEights) != 0 {
			worth += j[keepSuit]
		}
	}
	return worth
}

func (w *world) danger() (danger float64) {
	for seat, hand := range w.Hands[:w.Seats] {
		if game.Seat(seat) != w.Turn {
			danger += 1 / float64(hand.Count())
		}
	}
	return danger
}
