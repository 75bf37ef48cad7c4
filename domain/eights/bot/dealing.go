package bot

import (
	"math/rand/v2"

	"cardroom/domain/eights"
)

// A dealing is one way in which the cards may have come to the opponents. Stirring
// it visits each way as often as it explains the choices that they made.
type dealing struct {
	// slots are those of each hand in turn, and then one for each unseen card that is in no hand.
	slots   []slot
	inHands int
	hands   []dealtHand
	free    eights.Cards
}

type slot struct {
	possible eights.Cards
	card     eights.Card
	// hand is nil in the stock.
	hand *dealtHand
}

type dealtHand struct {
	*opponent
	slots []slot
	// odds are the opponent's, weighed by the choices that they made with these cards.
	odds odds
}

// deal finds a first way, and says whether it fits every reading.
func deal(opponents []opponent, unseen eights.Cards) (d *dealing, fits bool) {
	d = &dealing{slots: make([]slot, 0, eights.Pack.Count()), hands: make([]dealtHand, len(opponents))}
	for i := range opponents {
		o, first := &opponents[i], len(d.slots)
		for _, possible := range o.reading.slots {
			d.slots = append(d.slots, slot{possible: possible & (unseen | o.reading.shown), hand: &d.hands[i]})
		}
		d.hands[i] = dealtHand{opponent: o, slots: d.slots[first:]}
		d.free |= o.reading.shown
	}
	// The cards that were shown go first, since each of them must have a slot.
	d.fillAll()
	fits = d.free == 0
	if d.free = unseen; !d.fillAll() {
		d.widen(unseen)
		d.fillAll()
		fits = false
	}
	d.inHands = len(d.slots)
	for card := range d.free.All() {
		d.slots = append(d.slots, slot{possible: unseen, card: card})
	}
	for i := range d.hands {
		d.hands[i].odds = d.hands[i].weigh(0)
	}
	return d, fits
}

// widen lets the empty slots have any card. Only a wrong guess at a habit leaves some.
func (d *dealing) widen(unseen eights.Cards) {
	for i, s := range d.slots {
		if s.card == eights.NoCard {
			d.slots[i].possible = unseen
		}
	}
}

func (d *dealing) fillAll() (filled bool) {
	filled = true
	for i := range d.slots {
		if d.slots[i].card == eights.NoCard && !d.fill(i, new(eights.Cards)) {
			filled = false
		}
	}
	return filled
}

// fill gives a slot a free card or, failing that, the card of another slot
// that can be filled in its turn.
func (d *dealing) fill(i int, tried *eights.Cards) bool {
	s := &d.slots[i]
	if open := s.possible & d.free; open != 0 {
		s.card = open.First()
		d.free &^= s.card.Set()
		return true
	}
	for j, other := range d.slots {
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

// stir tries swaps of two cards, by the rule of Metropolis: a swap that makes the
// choices less likely is kept only in that proportion.
func (d *dealing) stir(swaps int, random *rand.Rand) {
	for range swaps {
		// One number gives both slots and the threshold, since this is the bot's busiest loop.
		const part = 1 << 20
		n := random.Uint64()
		a, b := &d.slots[n%part*uint64(d.inHands)/part], &d.slots[n/part%part*uint64(len(d.slots))/part]
		if a.possible.Has(b.card) && b.possible.Has(a.card) {
			swap(a, b, float64(n/part/part%part)/part)
		}
	}
}

// swap exchanges two cards, unless that leaves less than a share of the likelihood.
func swap(a, b *slot, share float64) {
	a.card, b.card = b.card, a.card
	first, second, least := a.hand, b.hand, share*a.hand.odds.sum()
	if second == nil || second == first {
		if odds := first.weigh(least); odds.sum() > least {
			first.odds = odds
			return
		}
	} else if one, other := first.weigh(0), second.weigh(0); one.sum()*other.sum() > least*second.odds.sum() {
		first.odds, second.odds = one, other
		return
	}
	a.card, b.card = b.card, a.card
}

// weigh makes the opponent's choices again with these cards. It gives up once the odds are down to least.
func (h *dealtHand) weigh(least float64) odds {
	odds, came, slots := h.before, eights.Cards(0), 0
	for i := 0; i < len(h.choices) && odds.sum() > least; i++ {
		c := &h.choices[i]
		for ; slots < c.slots; slots++ {
			came |= h.slots[slots].card.Set()
		}
		c.weigh(&odds, came&^c.gone)
	}
	return odds
}

func (h *dealtHand) held() (held eights.Cards) {
	for _, s := range h.slots {
		held |= s.card.Set()
	}
	return held &^ h.reading.shown
}
