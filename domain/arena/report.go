package arena

import (
	"cmp"
	"math"
	"slices"

	"cardroom/domain/game"
)

// A Report is how a contest went. Its levels are in line-up order.
type Report struct {
	Games     int        `json:"games"`
	Standings []Standing `json:"levels"`
	Pairs     []Pair     `json:"pairs"`
}

// A Standing is how often each seat of a level won. A shared win is divided.
type Standing struct {
	Level   game.Level `json:"level"`
	Seats   int        `json:"seats"`
	WinRate float64    `json:"winRate"`
	// Low and High bound the win rate's 95% interval.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// A Pair is how often one level finished ahead of another, a tie counting half.
type Pair struct {
	Level game.Level `json:"level"`
	Other game.Level `json:"other"`
	Ahead float64    `json:"ahead"`
	// Elo is the lead in rating that would give that share.
	Elo int `json:"elo"`
}

// wholeWin divides evenly among up to six winners. Whole numbers add up to the
// same in any order.
const wholeWin = 60

type tally struct {
	levels []game.Level
	seats  map[game.Level]int
	games  int
	wins   map[game.Level]int
	// ahead has two points for finishing ahead, and one for a tie.
	ahead map[[2]game.Level]int
}

func newTally(lineUp []game.Level) *tally {
	t := &tally{seats: map[game.Level]int{}, wins: map[game.Level]int{}, ahead: map[[2]game.Level]int{}}
	for _, level := range lineUp {
		if t.seats[level]++; !slices.Contains(t.levels, level) {
			t.levels = append(t.levels, level)
		}
	}
	return t
}

func (t *tally) add(seated []game.Level, outcome game.Outcome) {
	t.games++
	for _, seat := range outcome.Winners {
		t.wins[seated[seat]] += wholeWin / len(outcome.Winners)
	}
	for seat, level := range seated {
		for otherSeat, other := range seated {
			t.ahead[[2]game.Level{level, other}] += 1 + cmp.Compare(outcome.Places[otherSeat], outcome.Places[seat])
		}
	}
}

func (t *tally) report() Report {
	report := Report{Games: t.games, Pairs: []Pair{}}
	for i, level := range t.levels {
		// The seats of a level share their games, so the interval is found for them together.
		share, seats := float64(t.wins[level])/wholeWin/float64(t.games), float64(t.seats[level])
		low, high := wilson(share, t.games)
		report.Standings = append(report.Standings, Standing{Level: level, Seats: t.seats[level], WinRate: share / seats, Low: low / seats, High: high / seats})
		for _, other := range t.levels[i+1:] {
			report.Pairs = append(report.Pairs, t.pair(level, other))
		}
	}
	return report
}

func (t *tally) pair(level, other game.Level) Pair {
	ours, theirs := float64(t.ahead[[2]game.Level{level, other}]), float64(t.ahead[[2]game.Level{other, level}])
	// One tie is added, so that a clean sweep has a finite lead.
	return Pair{Level: level, Other: other, Ahead: ours / (ours + theirs), Elo: int(math.Round(400 * math.Log10((ours+1)/(theirs+1))))}
}

// wilson is Wilson's 95% score interval for a share of some games.
func wilson(share float64, games int) (low, high float64) {
	const z = 1.959964
	n := float64(games)
	centre, half := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return max((centre-half)/(1+z*z/n), 0), min((centre+half)/(1+z*z/n), 1)
}
