package trumps

import (
	"encoding/json"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A deal is how the game begins, as a record writes it.
type deal struct {
	// Hands hold indexes into the deck's cards, top first.
	Hands  [][]int   `json:"hands"`
	Leader game.Seat `json:"leader"`
}

// shuffledDeal follows docs/shuffle.md.
func shuffledDeal(cards, seats int, dice *game.Dice) *deal {
	hands := make([][]int, seats)
	for i, card := range dice.Order(cards) {
		hands[i%seats] = append(hands[i%seats], card)
	}
	return &deal{Hands: hands, Leader: game.Seat(dice.Below(seats))}
}

// readDeal reads a record's deals, and returns nil if there are none.
func readDeal(part json.RawMessage, cards int) (*deal, error) {
	var deals []deal
	if err := game.ReadPart(words.Say("record.deals"), part, &deals); err != nil || len(deals) == 0 {
		return nil, err
	}
	d := &deals[0]
	switch {
	case len(deals) > 1:
		return nil, game.Refuse(game.BadInput, "top-trumps.one-deal", "count", len(deals))
	case len(d.Hands) == 0:
		return nil, game.Refuse(game.BadInput, "top-trumps.no-hands")
	case d.Leader < 0 || int(d.Leader) >= len(d.Hands):
		return nil, game.Refuse(game.BadInput, "top-trumps.bad-leader", "last", len(d.Hands)-1)
	}
	named := make([]bool, cards)
	for _, hand := range d.Hands {
		if len(hand) == 0 {
			return nil, game.Refuse(game.BadInput, "top-trumps.empty-hand")
		}
		for _, card := range hand {
			if card < 0 || card >= cards {
				return nil, game.Refuse(game.BadInput, "top-trumps.no-such-card", "card", card, "last", cards-1)
			}
			if named[card] {
				return nil, game.Refuse(game.BadInput, "top-trumps.named-twice", "card", card)
			}
			named[card] = true
		}
	}
	return d, nil
}
