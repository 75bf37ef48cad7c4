package bot

import (
	"math"
	"math/rand/v2"

	"cardroom/domain/eights"
)

// anyFitting is the easy bot: it plays any card that it may, and draws only if it must.
func anyFitting(w *world, random *rand.Rand) eights.Move {
	playable := w.Playable()
	if playable == 0 {
		return eights.Draw
	}
	move := eights.Play(anyOf(playable, random))
	for move.Names = w.IsWild(move.Card); move.Names; {
		if move.Suit = eights.Suits[random.IntN(len(eights.Suits))]; w.Allows(move.Card, move.Suit) {
			break
		}
	}
	return move
}

func anyOf(cards eights.Cards, random *rand.Rand) eights.Card {
	if count := cards.Count(); count > 1 {
		for range random.IntN(count) {
			cards &= cards - 1
		}
	}
	return cards.First()
}

// byThumb is the medium bot: it sheds points, stays in its long suit, and holds
// its wild cards until an opponent is down to one card.
func byThumb(w *world, _ *rand.Rand) eights.Move {
	playable := w.Playable()
	plain, wild := playable&^w.Wild.Cards(), playable&w.Wild.Cards()
	switch {
	case playable == 0:
		return eights.Draw
	case wild != 0 && (plain == 0 || w.fewest() == 1):
		return nameLongestSuit(w, wild.First())
	}
	const pointsPerFollower = 3
	best, bestWorth := eights.NoCard, 0
	for card := range plain.All() {
		if worth := w.Cost(card) + pointsPerFollower*w.suitLength(w.Hands[w.Turn], card.Suit()); worth > bestWorth {
			best, bestWorth = card, worth
		}
	}
	return eights.Play(best)
}

func nameLongestSuit(w *world, wild eights.Card) (move eights.Move) {
	longest := math.MinInt
	for _, suit := range eights.Suits {
		if length := w.suitLength(w.Hands[w.Turn], suit); length > longest && w.Allows(wild, suit) {
			move, longest = eights.PlayWild(wild, suit), length
		}
	}
	return move
}

// suitLength leaves out the wild card, which belongs to every suit.
func (w *world) suitLength(hand eights.Cards, suit eights.Suit) int {
	return (hand & suit.Cards() &^ w.Wild.Cards()).Count()
}
