package arena

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"cardroom/domain/game"
)

// A deal is one shuffle, played once in each of several seatings so that its luck is shared out.
type deal struct {
	shuffle game.Shuffle
	// luck seeds the bots, alike in every seating.
	luck uint64
	// first is the number of its first game.
	first    int
	seatings [][]game.Level
}

// deals yields the contest's deals. The last has only as many seatings as there are games left.
func (c Contest) deals(yield func(deal) bool) {
	for number, first := uint64(1), 1; first <= c.Games; number++ {
		random := rand.New(rand.NewPCG(c.Seed, number))
		seed := game.Seed(fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, "arena ", c.Seed, number))))
		all := seatings(c.LineUp, random)
		if !yield(deal{shuffle: game.Shuffle{Seed: seed}, luck: random.Uint64(), first: first, seatings: all[:min(len(all), c.Games-first+1)]}) {
			return
		}
		first += len(all)
	}
}

// seatings moves the line-up round the table, in an order drawn afresh, since it matters whom one sits after.
// The first two players also change places, so that their games part only where they play differently.
func seatings(lineUp []game.Level, random *rand.Rand) (all [][]game.Level) {
	order := slices.Clone(lineUp)
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	orders := [][]game.Level{order}
	if players, seats := playersOf(lineUp); len(players) > 1 && seats[players[0]] == seats[players[1]] {
		orders = append(orders, exchanged(order, players[0], players[1]))
	}
	for _, order := range orders {
		for turned := range order {
			seating := slices.Concat(order[turned:], order[:turned])
			if !slices.ContainsFunc(all, func(other []game.Level) bool { return slices.Equal(seating, other) }) {
				all = append(all, seating)
			}
		}
	}
	return all
}

func exchanged(order []game.Level, one, other game.Level) []game.Level {
	order = slices.Clone(order)
	for seat, player := range order {
		switch player {
		case one:
			order[seat] = other
		case other:
			order[seat] = one
		}
	}
	return order
}

// playersOf lists a line-up's players once each, and counts their seats.
func playersOf(lineUp []game.Level) (players []game.Level, seats map[game.Level]int) {
	seats = map[game.Level]int{}
	for _, player := range lineUp {
		if seats[player]++; seats[player] == 1 {
			players = append(players, player)
		}
	}
	return players, seats
}
