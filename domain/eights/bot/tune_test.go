//go:build tune

package bot

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom/domain/eights"
)

// TestTune finds the weights of tuned, in about a minute:
//
//	go test -tags tune -run TestTune -v ./domain/eights/bot
//
// It starts from nothing. At each choice it plays every move out with the same luck, and
// shifts the weights toward the traits of the moves that did better.
func TestTune(t *testing.T) {
	const steps, gamesInStep, firstRate, memory, shrink = 10_000, 32, 0.15, 100, 0.002
	random := rand.New(rand.NewPCG(1, 1))
	var weights judgement
	var usual traits
	for step := range steps {
		var slope traits
		for i := range gamesInStep {
			others := [...]policy{byThumb, byThumb, byThumb, anyFitting}[i%4]
			playGame(weights.choose, others, random, func(s *search) { weights.addSlope(s, &slope) })
		}
		// A rare trait has a small slope, so each is measured against its usual square. Shrinking
		// keeps the player unsure enough to go on learning.
		for i := range weights {
			usual[i] += (slope[i]*slope[i] - usual[i]) / float64(min(step+1, memory))
			weights[i] += firstRate * float64(steps-step) / steps * (slope[i]/(math.Sqrt(usual[i])+1e-9) - shrink*weights[i])
		}
	}
	t.Logf("%.1f", weights)
	for name, others := range map[string]policy{"medium": byThumb, "easy": anyFitting} {
		found, thumb := winRate(weights.choose, others), winRate(byThumb, others)
		t.Logf("against %s the weights alone win %.1f%%, and the rules of thumb %.1f%%", name, 100*found, 100*thumb)
		if found <= thumb {
			t.Fail()
		}
	}
}

// addSlope adds how the chance of winning would grow with each weight, for a
// player whose odds of making a move are e to the power of its worth.
func (j *judgement) addSlope(s *search, slope *traits) {
	moves, o := s.seen.appendPlays(nil), s.seen.outlook()
	if len(moves) < 2 {
		return
	}
	var each [mostPlays]traits
	var odds, results [mostPlays]float64
	var source rand.PCG
	random, seed, w, sum, mean := rand.New(&source), s.random.Uint64(), new(world), 0.0, 0.0
	for i, move := range moves {
		source.Seed(seed, seed)
		*w = s.seen
		w.play(move)
		w.playOut(random)
		o.measure(move, &each[i])
		odds[i], results[i] = math.Exp(j.of(&each[i])), s.worth(w)
		sum, mean = sum+odds[i], mean+odds[i]*results[i]
	}
	for i := range moves {
		for k, trait := range each[i] {
			slope[k] += odds[i] / sum * (results[i] - mean/sum) * trait
		}
	}
}

// playGame is seat 0's share of the win. Before each of its moves, look is given a search that sees the true world.
func playGame(own, others policy, random *rand.Rand, look func(*search)) float64 {
	s := &search{belief: new(belief), target: 100, random: random}
	for w := &s.seen; slices.Max(s.totals[:]) < s.target; {
		*w = dealtWorld(own, others, random)
		for s.noteChances(); w.Phase != eights.Over; w.play(w.nextMove(random)) {
			if w.Turn == 0 {
				look(s)
			}
		}
		for seat, hand := range w.Hands {
			s.totals[seat] += w.Points(hand)
		}
	}
	return shareOfWin(s.totals[:s.seen.Seats], 0)
}

func winRate(own, others policy) (rate float64) {
	const games = 100_000
	random := rand.New(rand.NewPCG(2, 2))
	for range games {
		rate += playGame(own, others, random, func(*search) {}) / games
	}
	return rate
}
