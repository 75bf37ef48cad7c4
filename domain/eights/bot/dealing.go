package bot

import (
	"math/rand/v2"
	"slices"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// A dealing gives unseen cards to the slots of the opponents' hands.
type dealing struct {
	slots        [52]slot
	count        int
	unseen, free eights.Cards
	random       *rand.Rand
}

type slot struct {
	seat     game.Seat
	possible eights.Cards
	card     eights.Card
}

// deal fills the narrowest slots first, and shuffles what is left into the stock.
func (d *dealing) deal(w *world) {
	slots := d.slots[:d.count]
	slices.SortFunc(slots, func(a, b slot) int { return a.possible.Count() - b.possible.Count() })
	for i := range slots {
		var tried eights.Cards
		if !d.fill(i, &tried) {
			// Only a wrong guess at a habit leaves a slot with no card.
			slots[i].possible = d.unseen
			d.fill(i, &tried)
		}
	}
	for _, s := range slots {
		w.Hands[s.seat] |= s.card.Set()
	}
	w.Shuffler = (*luck)(d.random)
	w.Stock = w.Shuffler.Refill(0, d.free)
}

// fill gives a slot a free card or, failing that, the card of another slot
// that can be filled in its turn.
func (d *dealing) fill(i int, tried *eights.Cards) bool {
	s := &d.slots[i]
	if open := s.possible & d.free; open != 0 {
		s.card = anyOf(open, d.random)
		d.free &^= s.card.Set()
		return true
	}
	for j, other := range d.slots[:d.count] {
		if (s.possible &^ *tried).Has(other.card) {
			*tried |= other.card.Set()
			if d.fill(j, tried) {
				s.card = other.card
				return true
			}
		}
	}
	return false
}
