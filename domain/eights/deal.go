package eights

import (
	"slices"

	"cardroom/domain/game"
)

const handSize = 5

// A deal is how a round begins, as a record writes it.
type deal struct {
	Hands [][]Card `json:"hands"`
	Top   Card     `json:"top"`
	// Stock is drawn from the front.
	Stock  []Card     `json:"stock"`
	Leader *game.Seat `json:"leader,omitempty"`
}

// shuffledDeal follows docs/shuffle.md.
func shuffledDeal(seats int, dice *game.Dice) deal {
	pack := Pack.List()
	stock := make([]Card, len(pack))
	for i, from := range dice.Order(len(pack)) {
		stock[i] = pack[from]
	}
	hands := make([][]Card, seats)
	for i, card := range stock[:seats*handSize] {
		hands[i%seats] = append(hands[i%seats], card)
	}
	stock = stock[seats*handSize:]
	for stock[0].Rank() == Eight {
		eight, rest := stock[0], stock[1:]
		stock = slices.Insert(rest, dice.Below(len(rest)+1), eight)
	}
	return deal{Hands: hands, Top: stock[0], Stock: stock[1:]}
}

func checkDeals(deals []deal) error {
	for i, d := range deals {
		if err := d.check(len(deals[0].Hands)); err != nil {
			return game.Refuse(game.BadInput, "deal %d: %s", i+1, err)
		}
	}
	return nil
}

func (d deal) check(seats int) error {
	switch {
	case len(d.Hands) == 0:
		return game.Refuse(game.BadInput, `there are no "hands"`)
	case len(d.Hands) != seats:
		return game.Refuse(game.BadInput, "there are %d hands, but %d in the first deal", len(d.Hands), seats)
	case slices.ContainsFunc(d.Hands, func(hand []Card) bool { return len(hand) == 0 }):
		return game.Refuse(game.BadInput, "every hand needs a card")
	case d.Top == NoCard:
		return game.Refuse(game.BadInput, `there is no "top" card`)
	case d.Top.Rank() == Eight:
		return game.Refuse(game.BadInput, "an eight cannot be the top card")
	case d.Leader != nil && (*d.Leader < 0 || int(*d.Leader) >= seats):
		return game.Refuse(game.BadInput, "the leader must be a seat from 0 to %d", seats-1)
	}
	named := d.Top.Set()
	for _, card := range append(slices.Concat(d.Hands...), d.Stock...) {
		if card == NoCard {
			return game.Refuse(game.BadInput, "null is not a card")
		}
		if named.Has(card) {
			return game.Refuse(game.BadInput, "the %s is named twice", card)
		}
		named |= card.Set()
	}
	return nil
}

// round lays the deal out, with its leader to move if they can.
func (d deal) round(stackTwos bool) Round {
	r := Round{Seats: len(d.Hands), StockCount: len(d.Stock), Direction: Left, Top: d.Top, Suit: d.Top.Suit(), StackTwos: stackTwos}
	for seat, hand := range d.Hands {
		r.Hands[seat] = SetOf(hand...)
	}
	copy(r.Stock[:], d.Stock)
	slices.Reverse(r.Stock[:r.StockCount])
	r.beginTurn(*d.Leader, 0)
	return r
}

// A dealer gives the deal of any round of one game: rigged while those last,
// and then shuffled.
type dealer struct {
	rules
	seats   int
	shuffle game.Shuffle
}

func (d *dealer) deal(round int) deal {
	var dealt deal
	if round <= len(d.rigged) {
		dealt = d.rigged[round-1]
	} else {
		dealt = shuffledDeal(d.seats, d.shuffle.Dice(round))
	}
	if dealt.Leader == nil {
		dealt.Leader = new(game.Seat((round - 1) % d.seats))
	}
	if dealt.Stock == nil {
		dealt.Stock = []Card{}
	}
	return dealt
}
