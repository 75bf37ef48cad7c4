//go:build tune

package bot

import (
	"math/rand/v2"
	"testing"
)

// TestTune finds the weights of tuned, in about a minute:
//
//	go test -tags tune -run TestTune -v ./domain/eights/bot
//
// It starts from nothing. Each step nudges all weights at random, plays the same
// deals with the nudge added and taken away, and moves toward the better side.
func TestTune(t *testing.T) {
	const steps, nudgeSize, firstRate = 60_000, 1.0, 3.0
	random := rand.New(rand.NewPCG(1, 1))
	var weights judgement
	for step := range steps {
		more, less := weights, weights
		for i := range weights {
			nudge := nudgeSize * random.NormFloat64()
			more[i], less[i] = more[i]+nudge, less[i]-nudge
		}
		seed := random.Uint64()
		gain := merit(more.choose, seed, 64) - merit(less.choose, seed, 64)
		rate := firstRate * float64(steps-step) / steps
		for i := range weights {
			weights[i] += rate * gain * (more[i] - weights[i])
		}
	}
	t.Logf("%.1f", weights)
	const rounds = 200_000
	if found, thumb := merit(weights.choose, 0, rounds), merit(byThumb, 0, rounds); found <= thumb {
		t.Errorf("the weights earn %.4f, and the rules of thumb %.4f", found, thumb)
	}
}

// merit is the mean chance of winning the game that a policy has after one
// round, played against easy and medium bots by turns.
func merit(own policy, seed uint64, rounds int) (mean float64) {
	var source rand.PCG
	random := rand.New(&source)
	for round := range rounds {
		source.Seed(seed, uint64(round))
		w := dealtWorld(own, [...]policy{anyFitting, byThumb}[round%2], random)
		w.playOut(random)
		totals := make([]int, w.Seats)
		for seat := range totals {
			totals[seat] = w.Points(w.Hands[seat])
		}
		mean += winChance(totals, 0, 100) / float64(rounds)
	}
	return mean
}
