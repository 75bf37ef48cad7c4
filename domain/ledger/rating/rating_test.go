package rating_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/ledger/rating"
)

// The expected values are those of the npm package openskill 5.0.1, with the
// model bradleyTerryFull, beta 400/ln(10)/√2 and tau 4.
func TestUpdateAgreesWithOpenSkill(t *testing.T) {
	got := rating.Update([]rating.Rating{{Value: 1620, Deviation: 80}, {Value: 1400, Deviation: 150}, {Value: 1500, Deviation: 30}, {Value: 1710, Deviation: 55}}, []int{2, 1, 2, 4})
	for i, want := range [][2]float64{
		{1615.9336248334432, 78.52642045119201},
		{1600.0541050471757, 137.84721369461877},
		{1502.0647374560556, 30.232035646887315},
		{1678.0534772993803, 54.81144986887789},
	} {
		require.InDelta(t, want[0], got[i].Value, 1e-9)
		require.InDelta(t, want[1], got[i].Deviation, 1e-9)
	}
}

func TestARatingSettlesAtItsEloDistanceFromAnAnchorThatStays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	anchor, player := rating.Rating{Value: 1400}, rating.Initial
	const games, wins = 20_000, 0.8
	var sum float64
	for range games {
		places := []int{2, 1}
		if random.Float64() < wins {
			places = []int{1, 2}
		}
		after := rating.Update([]rating.Rating{player, anchor}, places)
		require.Equal(t, anchor, after[1])
		player = after[0]
		sum += player.Value
	}
	require.InDelta(t, 1400+400*math.Log10(wins/(1-wins)), sum/games, 15)
}
