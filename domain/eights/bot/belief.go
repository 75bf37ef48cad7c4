package bot

import (
	"math/rand/v2"
	"slices"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// roundsRemembered keeps a late move as cheap as an early one.
const roundsRemembered = 4

// So many swaps wash out the first dealing, and so many part one world from the next.
const swapsAtFirst, swapsBetween = 800, 24

// A belief is what one seat makes of the cards that it cannot see.
type belief struct {
	seen      world
	opponents []opponent
	dealing   *dealing
}

// An opponent is what was seen of one player in one round.
type opponent struct {
	seat    game.Seat
	reading reading
	choices []choice
	// before is what the earlier rounds say of their manner.
	before odds
}

func believe(sight game.Sight) *belief {
	// The seed is fixed, so that a belief follows from the sight alone.
	b, random := &belief{seen: visible(sight)}, rand.New(rand.NewPCG(1, 1))
	b.seen.policies[sight.Seat] = tuned.choose
	rounds, unseen := watchRounds(sight, roundsRemembered), b.seen.unseen()
	for seat := range game.Seat(b.seen.Seats) {
		if seat == sight.Seat {
			continue
		}
		known := stranger
		for i := range slices.Backward(rounds[1:]) {
			known = rounds[1+i].opponent(seat, known, 0).after(random)
		}
		o := rounds[0].opponent(seat, known, unseen)
		b.opponents, b.seen.lacks[seat] = append(b.opponents, o), o.reading.lacks()
	}
	b.dealing, _ = deal(b.opponents, unseen)
	b.dealing.stir(swapsAtFirst, random)
	return b
}

// opponent takes a seat to be eager, unless no hand would bear that out.
func (w *watcher) opponent(seat game.Seat, before odds, unseen eights.Cards) opponent {
	o := opponent{seat: seat, reading: w.readings[seat][eager], choices: w.choices[seat], before: before}
	if _, fits := deal([]opponent{o}, unseen); !fits || o.reading.refuted {
		o.reading = w.readings[seat][lawful]
	}
	return o
}

// after is what a finished round says of the opponent's manner. All their cards are known
// by then, but not the order in which they came.
func (o opponent) after(random *rand.Rand) (after odds) {
	const orders, swaps, mayChange = 16, 8, 0.02
	if len(o.choices) == 0 {
		return o.before
	}
	d, _ := deal([]opponent{o}, 0)
	d.stir(orders*swaps/2, random)
	for range orders {
		d.stir(swaps, random)
		odds := &d.hands[0].odds
		for m := range after {
			after[m] += ((1-mayChange)*odds[m]/odds.sum() + mayChange*stranger[m]) / orders
		}
	}
	return after
}

// imagine deals the unseen cards in one of the ways that fit the belief, and
// gives each opponent a way of playing.
func (b *belief) imagine(random *rand.Rand) world {
	b.dealing.stir(swapsBetween, random)
	w, stock := b.seen, b.seen.unseen()
	for i := range b.dealing.hands {
		h := &b.dealing.hands[i]
		w.Hands[h.seat], w.policies[h.seat] = h.held(), h.odds.policy(random)
		stock &^= w.Hands[h.seat]
		for _, s := range h.slots {
			w.tells[h.seat].noteSlot(s.card, s.possible&^h.reading.shown, w.Wild.Cards())
		}
	}
	w.Shuffler = (*luck)(random)
	w.Stock = w.Shuffler.Refill(0, stock)
	return w
}
