package eights

import (
	"cmp"
	"slices"

	"cardroom/domain/game"
)

// fewestLeft is what the hands must leave of the pack, so that some card there is not wild.
const fewestLeft = 5

// A deal is how a round begins, as a record writes it.
type deal struct {
	Hands [][]Card `json:"hands"`
	Top   Card     `json:"top"`
	// Stock is drawn from the front.
	Stock  []Card     `json:"stock"`
	Leader *game.Seat `json:"leader,omitempty"`
	// Refills are the stocks that follow the first.
	Refills [][]Card `json:"refills,omitempty"`
}

func shuffled(cards Cards, dice *game.Dice) []Card {
	sorted, pile := cards.List(), make([]Card, cards.Count())
	for i, from := range dice.Order(len(pile)) {
		pile[i] = sorted[from]
	}
	return pile
}

// shuffledDeal follows docs/shuffle.md.
func (r dealer) shuffledDeal(seats int, dice *game.Dice) deal {
	stock, dealt := shuffled(r.house.Pack, dice), seats*r.rules.HandSize
	hands := make([][]Card, seats)
	for i, card := range stock[:dealt] {
		hands[i%seats] = append(hands[i%seats], card)
	}
	stock = stock[dealt:]
	for r.house.IsWild(stock[0]) {
		wild, rest := stock[0], stock[1:]
		stock = slices.Insert(rest, dice.Below(len(rest)+1), wild)
	}
	return deal{Hands: hands, Top: stock[0], Stock: stock[1:]}
}

func (r dealer) checkDeals() error {
	for i, d := range r.rigged {
		if err := cmp.Or(d.check(r.house, len(r.rigged[0].Hands)), d.checkRefills(r.house)); err != nil {
			return game.Refuse(game.BadInput, "crazy-eights.in-deal", "deal", i+1, "reason", err)
		}
	}
	return nil
}

func (d deal) check(house *House, seats int) error {
	switch {
	case len(d.Hands) == 0:
		return game.Refuse(game.BadInput, "crazy-eights.no-hands")
	case len(d.Hands) != seats:
		return game.Refuse(game.BadInput, "crazy-eights.hands-differ", "count", len(d.Hands), "first", seats)
	case slices.ContainsFunc(d.Hands, func(hand []Card) bool { return len(hand) == 0 }):
		return game.Refuse(game.BadInput, "crazy-eights.empty-hand")
	case d.Top == NoCard:
		return game.Refuse(game.BadInput, "crazy-eights.no-top")
	case house.IsWild(d.Top):
		return game.Refuse(game.BadInput, "crazy-eights.wild-on-top", "rank", house.Wild)
	case d.Leader != nil && (*d.Leader < 0 || int(*d.Leader) >= seats):
		return game.Refuse(game.BadInput, "crazy-eights.bad-leader", "last", seats-1)
	}
	return house.checkCards(slices.Concat([]Card{d.Top}, slices.Concat(d.Hands...), d.Stock))
}

// checkCards refuses cards that one pack cannot give.
func (h *House) checkCards(cards []Card) error {
	var named Cards
	for _, card := range cards {
		switch {
		case card == NoCard:
			return game.Refuse(game.BadInput, "crazy-eights.null-card")
		case !h.Pack.Has(card):
			return game.Refuse(game.BadInput, "crazy-eights.not-in-pack", "card", card)
		case named.Has(card):
			return game.Refuse(game.BadInput, "crazy-eights.named-twice", "card", card)
		}
		named |= card.Set()
	}
	return nil
}

// round lays the deal out, with its leader to move if they can.
func (d deal) round(house *House, shuffler Shuffler) Round {
	r := Round{
		House: *house, Shuffler: shuffler, Seats: len(d.Hands), Stock: stockOf(d.Stock), StockCount: len(d.Stock),
		Direction: Left, Top: d.Top, Suit: d.Top.Suit(), Discards: d.Top.Set(),
	}
	for seat, hand := range d.Hands {
		r.Hands[seat] = SetOf(hand...)
	}
	r.beginTurn(*d.Leader, 0)
	return r
}

// stockOf takes cards as a record lists them, first drawn first.
func stockOf(cards []Card) (stock Stock) {
	slices.Reverse(stock[:copy(stock[:], cards)])
	return stock
}

// deals give the deal of any round of one game: rigged while those last,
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
		dealt = d.shuffledDeal(d.seats, d.shuffle.Dice(round))
	}
	if dealt.Leader == nil {
		dealt.Leader = new(game.Seat((round - 1) % d.seats))
	}
	if dealt.Stock == nil {
		dealt.Stock = []Card{}
	}
	return dealt
}
