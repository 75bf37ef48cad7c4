// Package rating rates players from games of any size, by the Bradley–Terry
// full-pairing rule of Weng and Lin, "A Bayesian Approximation Method for
// Online Ranking" (JMLR 12, 2011), which the OpenSkill libraries also use.
package rating

import (
	"cmp"
	"math"
)

// A Rating is a belief about strength, on Elo's scale: a lead of 400 gives odds
// of ten to one of finishing ahead.
type Rating struct {
	Value float64
	// Deviation is 0 for an anchor, which games do not move.
	Deviation float64
}

// Initial is a newcomer's rating, level with a medium bot.
var Initial = Rating{Value: 1500, Deviation: 150}

const (
	// luck is the deviation of one performance. This value gives Elo's scale.
	luck = 400 / math.Ln10 / math.Sqrt2
	// drift is added before each game, so that a rating can follow a player who improves.
	drift = 4
	// leastShrink keeps a variance above zero.
	leastShrink = 1e-4
)

// Update returns the ratings after a game. A lower place is better, and equal
// places are a tie.
func Update(ratings []Rating, places []int) []Rating {
	variances := make([]float64, len(ratings))
	for i, r := range ratings {
		if r.Deviation > 0 {
			variances[i] = r.Deviation*r.Deviation + drift*drift
		}
	}
	updated := make([]Rating, len(ratings))
	for i, own := range ratings {
		var gain, shrink float64
		for j, other := range ratings {
			if j == i {
				continue
			}
			spread := math.Sqrt(variances[i] + variances[j] + 2*luck*luck)
			expected := 1 / (1 + math.Exp((other.Value-own.Value)/spread))
			actual := float64(1+cmp.Compare(places[j], places[i])) / 2
			gain += variances[i] / spread * (actual - expected)
			shrink += math.Pow(math.Sqrt(variances[i])/spread, 3) * expected * (1 - expected)
		}
		updated[i] = Rating{Value: own.Value + gain, Deviation: math.Sqrt(variances[i] * max(1-shrink, leastShrink))}
	}
	return updated
}
