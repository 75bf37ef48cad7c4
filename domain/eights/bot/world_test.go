package bot

import (
	"math/rand/v2"
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

var house = *eightstest.Defaults().House()

// dealtWorld begins a four-player round, with a policy for seat 0 and another for the rest.
func dealtWorld(own, others policy, random *rand.Rand) world {
	const seats, handSize = 4, 5
	top := anyOf(eights.Pack&^house.Wild.Cards(), random)
	w := world{policies: [eights.MaxSeats]policy{own, others, others, others}, Round: eights.Round{
		House: house, Discards: top.Set(),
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

func TestPlayoutsAllocateNothing(t *testing.T) {
	for _, preset := range engine.Presets {
		b := believe(gametest.Turn(gametest.Begin(t, engine, game.Setup{Options: []byte(preset.Options)}, 5, 1)))
		w, random, refills := new(world), gametest.Random(1), 0
		// One run, since AllocsPerRun rounds its mean down.
		allocations := testing.AllocsPerRun(1, func() {
			for range 2000 {
				*w = b.imagine(random)
				w.playOut(random)
				refills += w.Refills
			}
		})
		if allocations != 0 || w.Phase != eights.Over || w.Reshuffle != (refills > 0) {
			t.Errorf("%s: the playouts allocate %v times and refill %d, and the last ends in phase %d", preset.Key, allocations, refills, w.Phase)
		}
	}
}

// BenchmarkRandomDecisions plays a random fitting card for each of four seats.
// A decision is finding the legal cards, picking one or drawing, and applying that.
func BenchmarkRandomDecisions(b *testing.B) {
	random := gametest.Random(1)
	deals := make([]world, 1024)
	for i := range deals {
		deals[i] = dealtWorld(anyFitting, anyFitting, random)
	}
	w, decisions := new(world), 0
	b.ReportAllocs()
	for b.Loop() {
		for *w = deals[random.IntN(len(deals))]; w.Phase != eights.Over; decisions++ {
			w.Apply(anyFitting(w, random))
		}
	}
	b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
}
