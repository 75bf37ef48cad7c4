package eights

import (
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// refills are the Shuffler of one round of a game.
type refills struct {
	listed  [][]Card
	shuffle game.Shuffle
	round   int
}

// Refill implements Shuffler.
func (r refills) Refill(number int, due Cards) Stock { return stockOf(r.order(number, due)) }

// order is the listed refill or, failing that, the shuffle of docs/shuffle.md. So a
// table plays on when its players' moves were not the ones that its rig foresaw.
func (r refills) order(number int, due Cards) []Card {
	if number <= len(r.listed) && !r.strays(number, due) {
		return r.listed[number-1]
	}
	return shuffled(due, r.shuffle.RefillDice(r.round, number))
}

// strays says whether a refill is listed with other cards than are due.
func (r refills) strays(number int, due Cards) bool {
	return number <= len(r.listed) && SetOf(r.listed[number-1]...) != due
}

func (d *deals) refills(round int) refills {
	r := refills{shuffle: d.shuffle, round: round}
	if round <= len(d.rigged) {
		r.listed = d.rigged[round-1].Refills
	}
	return r
}

// A refill is one that was made, and leads to all before it.
type refill struct {
	round, number int
	cards         Cards
	previous      *refill
}

// Strayed implements game.Strayer.
func (p *position) Strayed() error {
	last := p.refilled
	if last == nil || !p.deals.refills(last.round).strays(last.number, last.cards) {
		return nil
	}
	return game.Refuse(game.BadInput, "crazy-eights.wrong-refill", "number", last.number, "deal", last.round, "cards", words.ListOf(last.cards.List()))
}

// checkRefills refuses what no play could make right.
func (d deal) checkRefills(house *House) error {
	switch {
	case len(d.Refills) > 0 && !house.Reshuffle:
		return game.Refuse(game.BadInput, "crazy-eights.refills-unused")
	case len(d.Refills) > MaxRefills:
		return game.Refuse(game.BadInput, "crazy-eights.too-many-refills", "most", MaxRefills, "count", len(d.Refills))
	}
	for i, cards := range d.Refills {
		if len(cards) == 0 {
			return game.Refuse(game.BadInput, "crazy-eights.empty-refill", "number", i+1)
		}
		if err := house.checkCards(cards); err != nil {
			return game.Refuse(game.BadInput, "crazy-eights.in-refill", "number", i+1, "reason", err)
		}
	}
	return nil
}
