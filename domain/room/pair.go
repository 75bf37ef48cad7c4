package room

// reach is how many tables up or down a player may be moved to meet someone new.
const reach = 2

// Pair seats players, who are numbered from the best, at the fewest tables of at most some
// seats. Neighbours in the standings sit together, except where a swap spares a repeated
// meeting. met(a, a) counts the times that a sat alone. In a final the first table stays the leaders'.
func Pair(players, seats int, met func(a, b int) int, final bool) [][]int {
	tables := make([][]int, (players+seats-1)/seats)
	next := 0
	for i := range tables {
		left := len(tables) - i
		for range (players - next + left - 1) / left {
			tables[i] = append(tables[i], next)
			next++
		}
	}
	open := tables
	if final {
		open = tables[1:]
	}
	// Each swap lowers the number of repeats, so this ends. The nearest tables are tried first.
	for swapped := true; swapped; {
		swapped = false
		for distance := 1; distance <= reach && !swapped; distance++ {
			for i := range len(open) - distance {
				swapped = swapOnce(open[i], open[i+distance], met) || swapped
			}
		}
	}
	return tables
}

// swapOnce tries the upper table's weakest against the lower's strongest first.
func swapOnce(upper, lower []int, met func(a, b int) int) bool {
	before := repeats(upper, met) + repeats(lower, met)
	for i := len(upper) - 1; i >= 0 && before > 0; i-- {
		for j := range lower {
			upper[i], lower[j] = lower[j], upper[i]
			if repeats(upper, met)+repeats(lower, met) < before {
				return true
			}
			upper[i], lower[j] = lower[j], upper[i]
		}
	}
	return false
}

func repeats(table []int, met func(a, b int) int) (n int) {
	if len(table) == 1 {
		return met(table[0], table[0])
	}
	for i, a := range table {
		for _, b := range table[:i] {
			n += met(a, b)
		}
	}
	return n
}
