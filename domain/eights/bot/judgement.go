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
	spendWild
	spendWildInDanger
	spendWildAgainstLastCard
	keepFollower
	keepSuit
	leaveCardsFitting
	leadSuitThatNextLacks
	playDebt
	playDebtOnShortHand
	considerations
)

// A judgement is how the hard bot expects to play the rest of a round. It is
// quick enough for playouts.
type judgement [considerations]float64

// tuned is what TestTune finds by self-play.
var tuned = judgement{
	shedTenPoints:            0.8,
	shedTenPointsInDanger:    4.7,
	spendWild:                -9.2,
	spendWildInDanger:        5.1,
	spendWildAgainstLastCard: 11.7,
	keepFollower:             4.4,
	keepSuit:                 1.8,
	leaveCardsFitting:        -18.7,
	leadSuitThatNextLacks:    4.1,
	playDebt:                 -3.0,
	playDebtOnShortHand:      6.7,
}

// choose is a policy.
func (j *judgement) choose(w *world, _ *rand.Rand) eights.Move {
	playable := w.Playable()
	plain, wild := playable&^w.Wild.Cards(), playable&w.Wild.Cards()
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
	spending := j.ofWild(w, danger)
	for _, suit := range eights.Suits {
		move := eights.PlayWild(wild.First(), suit)
		if worth := spending + j.ofLead(w, move); worth > bestWorth && w.Allows(move.Card, suit) {
			best, bestWorth = move, worth
		}
	}
	return best
}

func (j *judgement) ofPlain(w *world, card eights.Card, danger float64) float64 {
	worth := float64(w.Cost(card)) / 10 * (j[shedTenPoints] + j[shedTenPointsInDanger]*danger)
	if card.Rank() == w.Debt && w.debtsBind() {
		worth += j[playDebt] + j[playDebtOnShortHand]/float64(w.Hands[w.After(w.Turn)].Count())
	}
	return worth
}

func (j *judgement) ofWild(w *world, danger float64) float64 {
	worth := j[spendWild] + j[spendWildInDanger]*danger
	if w.fewest() == 1 {
		worth += j[spendWildAgainstLastCard]
	}
	return worth
}

// ofLead weighs what a move leaves, in the hand and for the next player.
func (j *judgement) ofLead(w *world, move eights.Move) float64 {
	rest, unseen := w.Hands[w.Turn]&^move.Card.Set(), w.unseen()
	open := float64((unseen & w.Fitting(move.Card, move.Suit)).Count()) / float64(unseen.Count())
	worth := j[leaveCardsFitting]*open + j.ofSuits(w, rest)
	if w.suitLength(rest, move.Suit) > 0 {
		worth += j[keepFollower] / float64(rest.Count())
	}
	if next := w.nextAfter(move.Card); w.lacksSuit(next, move.Suit) {
		worth += j[leadSuitThatNextLacks] / float64(w.Hands[next].Count())
	}
	return worth
}

// ofSuits weighs the suits that a hand could follow.
func (j *judgement) ofSuits(w *world, hand eights.Cards) (worth float64) {
	for _, suit := range eights.Suits {
		if hand&(suit.Cards()|w.Wild.Cards()) != 0 {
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
