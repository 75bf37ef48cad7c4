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
			return game.Refuse(game.BadInput, "crazy-eights.in-deal", "deal", i+1, "reason", err)
		}
	}
	return nil
}

func (d deal) check(seats int) error {
	switch {
	case len(d.Hands) == 0:
		return game.Refuse(game.BadInput, "crazy-eights.no-hands")
	case len(d.Hands) != seats:
		return game.Refuse(game.BadInput, "crazy-eights.hands-differ", "count", len(d.Hands), "first", seats)
	case slices.ContainsFunc(d.Hands, func(hand []Card) bool { return len(hand) == 0 }):
		return game.Refuse(game.BadInput, "crazy-eights.empty-hand")
	case d.Top == NoCard:
		return game.Refuse(game.BadInput, "crazy-eights.no-top")
	case d.Top.Rank() == Eight:
		return game.Refuse(game.BadInput, "crazy-eights.eight-on-top")
	case d.Leader != nil && (*d.Leader < 0 || int(*d.Leader) >= seats):
		return game.Refuse(game.BadInput, "crazy-eights.bad-leader", "last", seats-1)
	}
	named := d.Top.Set()
	for _, card := range append(slices.Concat(d.Hands...), d.Stock...) {
		if card == NoCard {
			return game.Refuse(game.BadInput, "crazy-eights.null-card")
		}
		if named.Has(card) {
			return game.Refuse(game.BadInput, "crazy-eights.named-twice", "card", card)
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
type deals struct {
	dealer
	seats   int
	shuffle game.Shuffle
}

func (d *deals) deal(round int) deal {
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
