package bot

import (
	"math/rand/v2"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// dealtWorld begins a four-player round, with a policy for seat 0 and another for the rest.
func dealtWorld(own, others policy, random *rand.Rand) world {
	const seats, handSize = 4, 5
	top := anyOf(eights.Pack&^allEights, random)
	w := world{discards: top.Set(), policies: [eights.MaxSeats]policy{own, others, others, others}, Round: eights.Round{
		Seats: seats, Turn: game.Seat(random.IntN(seats)), Direction: eights.Left, Top: top, Suit: top.Suit(),
	}}
	w.StockCount = copy(w.Stock[:], (eights.Pack &^ top.Set()).List())
	random.Shuffle(w.StockCount, func(i, j int) { w.Stock[i], w.Stock[j] = w.Stock[j], w.Stock[i] })
	for i := range seats * handSize {
		w.StockCount--
		w.Hands[i%seats] |= w.Stock[w.StockCount].Set()
	}
	return w
}
