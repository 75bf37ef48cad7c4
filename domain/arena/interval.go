package arena

import "math"

// wholeWin divides evenly among up to six winners, and again among up to six seats.
// Whole numbers add up to the same in any order.
const wholeWin = 60 * 60

// A mean is a figure's average over games. The games of one deal share its luck,
// so how far the average may be out is judged by how the deals differ.
type mean struct {
	total, games int64
	// These add up, over the deals, the products of a deal's total and its number of games.
	totalSquared, totalByGames, gamesSquared int64
}

func (m *mean) addDeal(total, games int64) {
	m.total += total
	m.games += games
	m.totalSquared += total * total
	m.totalByGames += total * games
	m.gamesSquared += games * games
}

func (m mean) value() float64 { return float64(m.total) / float64(m.games) / wholeWin }

// interval is a 95% score interval, as Wilson's is for independent games, cut to the values that the figure can take.
// It holds each μ for which Σ(total − μ·games) is within z times the root of Σ(total − μ·games)².
func (m mean) interval(least, most float64) (low, high float64) {
	const (
		z2 = 1.959964 * 1.959964
		// Two imagined games that went opposite ways keep a run of like results from seeming certain.
		doubt = 2 * wholeWin * wholeWin
	)
	total, games := float64(m.total), float64(m.games)
	a := games*games - z2*float64(m.gamesSquared)
	b := total*games - z2*float64(m.totalByGames)
	c := total*total - z2*(float64(m.totalSquared)+doubt)
	if a <= 0 {
		// Fewer than four deals rule nothing out.
		return least, most
	}
	half := math.Sqrt(b*b - a*c)
	return max((b-half)/a/wholeWin, least), min((b+half)/a/wholeWin, most)
}
