package eights_test

import (
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
)

// The conformance suite holds the accepted moves to the offered ones. This holds both to the rule.
func TestOnlyAnEightOrACardOfTheRankOrTheSuitMayBePlayed(t *testing.T) {
	for top := range eights.Pack.All() {
		for _, suit := range eights.Suits {
			if suit != top.Suit() && top.Rank() != 8 {
				continue
			}
			for _, phase := range []eights.Phase{eights.Free, eights.Paid} {
				round := eights.Round{House: *eightstest.Defaults().House(), Seats: 2, Top: top, Suit: suit, Progress: eights.Progress{Phase: phase}}
				round.Hands[0] = eights.Pack &^ top.Set()
				for card := range round.Hands[0].All() {
					fits := card.Rank() == 8 || card.Rank() == top.Rank() || card.Suit() == suit
					if round.Playable().Has(card) != fits {
						t.Fatalf("the %s is playable on the %s with %s to follow: %v, want %v", card, top, suit, !fits, fits)
					}
				}
			}
		}
	}
}
