package bot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/trial"
)

const (
	// playoutBudget is about 10 ms. It is a count, so that a seed reproduces a move.
	playoutBudget = 5000
	// After each batch of worlds, a move that trails by so many standard errors is dropped.
	batchSize, dropAt = 64, 2.6
	// worthARemark is the least chance of winning whose loss the coach speaks of.
	worthARemark = 0.015
)

// A search is the hard bot: it plays the round out after each move, in many
// worlds that fit its belief, and counts the chance of winning the whole game.
type search struct {
	*belief
	totals [eights.MaxSeats]int
	target int
	random *rand.Rand
}

type candidate struct {
	move eights.Move
	trial.Results
}

func newSearch(sight game.Sight, random *rand.Rand) *search {
	s := &search{belief: believe(sight), target: sight.Rules.(eights.Rules).TargetScore, random: random}
	for seat, standing := range sight.Standings {
		s.totals[seat] = standing.Score
	}
	return s
}

func (s *search) best() eights.Move {
	var field []*candidate
	for _, move := range s.seen.options() {
		field = append(field, &candidate{move: move})
	}
	for spent := 0; len(field) > 1 && spent < playoutBudget; {
		s.try(batchSize, field...)
		spent += batchSize * len(field)
		slices.SortStableFunc(field, func(a, b *candidate) int { return cmp.Compare(b.Mean(), a.Mean()) })
		leader := field[0]
		field = slices.DeleteFunc(field, func(c *candidate) bool {
			return c != leader && leader.SureLead(&c.Results, dropAt) >= 0
		})
	}
	return field[0].move
}

// regret is the chance of winning that a move surely gives up against a better
// one. It takes new worlds, since those that chose the better move flatter it.
func (s *search) regret(played, better eights.Move) float64 {
	const worlds, standardErrors = 1000, 3
	ours, theirs := &candidate{move: better}, &candidate{move: played}
	s.try(worlds, ours, theirs)
	if ours.SureLead(&theirs.Results, standardErrors) < worthARemark {
		return 0
	}
	return ours.Mean() - theirs.Mean()
}

// try plays every move out in the same worlds, with the same luck.
func (s *search) try(worlds int, field ...*candidate) {
	var source rand.PCG
	random, w := rand.New(&source), new(world)
	for range worlds {
		imagined, seed := s.imagine(s.random), s.random.Uint64()
		imagined.Shuffler = (*luck)(random)
		for _, c := range field {
			source.Seed(seed, seed)
			*w = imagined
			w.play(c.move)
			w.playOut(random)
			c.Add(s.worth(w))
		}
	}
}

// worth judges a finished round. Points count for a trifle by themselves, so
// that a game already won or lost is still played sensibly.
func (s *search) worth(w *world) float64 {
	const perPoint = 1e-6
	own, totals := s.seen.Turn, s.totals
	for seat, hand := range w.Hands[:w.Seats] {
		totals[seat] += w.Points(hand)
	}
	return winChance(totals[:w.Seats], own, s.target) - perPoint*float64(totals[own])
}

// winChance estimates a seat's share of the win from the totals after a round.
func winChance(totals []int, seat game.Seat, target int) float64 {
	toGo := target - slices.Max(totals)
	if toGo <= 0 {
		return shareOfWin(totals, seat)
	}
	// Luck adds up as the root of the play that is left, which is at least a
	// round's worth of points.
	const swing, roundsWorth = 2.3, 20
	spread := swing * math.Sqrt(float64(toGo+roundsWorth))
	var odds float64
	for _, total := range totals {
		odds += math.Exp(float64(totals[seat]-total) / spread)
	}
	return 1 / odds
}

func shareOfWin(totals []int, seat game.Seat) float64 {
	sharers := 0
	for _, total := range totals {
		if total < totals[seat] {
			return 0
		}
		if total == totals[seat] {
			sharers++
		}
	}
	return 1 / float64(sharers)
}
