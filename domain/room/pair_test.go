package room_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/room"
)

func strangers(int, int) int { return 0 }

// metAt counts the meetings of one earlier round.
func metAt(tables ...[]int) func(a, b int) int {
	return func(a, b int) int {
		for _, table := range tables {
			if slices.Contains(table, a) && slices.Contains(table, b) && (a != b || len(table) == 1) {
				return 1
			}
		}
		return 0
	}
}

func TestEveryoneGetsOneSeatAtTheFewestTablesOfNearlyEqualSize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for range 300 {
		players, seats, salt := 1+random.IntN(60), 2+random.IntN(5), random.IntN(100)
		tables := room.Pair(players, seats, func(a, b int) int { return (a*b + a + b + salt) % 3 / 2 }, salt%2 == 0)
		require.Less(t, (len(tables)-1)*seats, players)
		var sizes []int
		for _, table := range tables {
			sizes = append(sizes, len(table))
		}
		require.LessOrEqual(t, slices.Max(sizes), min(seats, slices.Min(sizes)+1))
		seated := slices.Sorted(slices.Values(slices.Concat(tables...)))
		require.Len(t, seated, players)
		for rank, player := range seated {
			require.Equal(t, rank, player)
		}
	}
}

func TestNeighboursInTheStandingsSitTogetherUnlessTheyHaveMet(t *testing.T) {
	require.Equal(t, [][]int{{0, 1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, room.Pair(10, 4, strangers, false))
	require.Equal(t, [][]int{{0, 2}, {1, 3}, {4, 5}}, room.Pair(6, 2, metAt([]int{0, 1}), false))
	require.Equal(t, [][]int{{0, 2}, {1}}, room.Pair(3, 2, metAt([]int{2}), false), "nobody sits with a bot twice")
	require.Equal(t, [][]int{{0, 1}, {2, 4}, {3, 5}}, room.Pair(6, 2, metAt([]int{0, 1}, []int{2, 3}), true), "a final is the leaders'")
}
