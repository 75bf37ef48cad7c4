package arena

import (
	"cmp"
	"math"

	"cardroom/domain/game"
)

// A Report is how a contest went. Its players are in line-up order.
type Report struct {
	Games     int        `json:"games"`
	Deals     int        `json:"deals"`
	Standings []Standing `json:"levels"`
	Pairs     []Pair     `json:"pairs"`
}

// A Standing is how often each seat of a player won. A shared win is divided.
type Standing struct {
	Level   game.Level `json:"level"`
	Seats   int        `json:"seats"`
	WinRate float64    `json:"winRate"`
	// Low and High bound the win rate's 95% interval.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// A Pair compares two players.
type Pair struct {
	Level game.Level `json:"level"`
	Other game.Level `json:"other"`
	// Ahead is how often the one finished ahead of the other, a tie counting half.
	Ahead float64 `json:"ahead"`
	// Elo is the lead in rating that would give that share.
	Elo int `json:"elo"`
	// Lead is the one's win rate less the other's, and Low and High bound its 95% interval.
	Lead float64 `json:"lead"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// Significant says that the lead, whoever has it, is more than chance.
	Significant bool `json:"significant"`
}

// Reversed compares the other with the one.
func (p Pair) Reversed() Pair {
	return Pair{Level: p.Other, Other: p.Level, Ahead: 1 - p.Ahead, Elo: -p.Elo, Lead: -p.Lead, Low: -p.High, High: -p.Low, Significant: p.Significant}
}

type result struct {
	seated []game.Level
	game.Outcome
}

type tally struct {
	players      []game.Level
	seats        map[game.Level]int
	games, deals int
	// wins are by player, for all its seats together, and leads by pair, for one seat of each.
	wins  []mean
	leads map[[2]game.Level]mean
	// ahead has two points for finishing ahead, and one for a tie.
	ahead map[[2]game.Level]int
}

func newTally(lineUp []game.Level) *tally {
	players, seats := playersOf(lineUp)
	return &tally{players: players, seats: seats, wins: make([]mean, len(players)), leads: map[[2]game.Level]mean{}, ahead: map[[2]game.Level]int{}}
}

// add takes the games of one deal.
func (t *tally) add(results []result) {
	t.deals++
	t.games += len(results)
	wins, games := map[game.Level]int{}, int64(len(results))
	for _, r := range results {
		for _, seat := range r.Winners {
			wins[r.seated[seat]] += wholeWin / len(r.Winners)
		}
		for seat, player := range r.seated {
			for otherSeat, other := range r.seated {
				t.ahead[[2]game.Level{player, other}] += 1 + cmp.Compare(r.Places[otherSeat], r.Places[seat])
			}
		}
	}
	for i, player := range t.players {
		t.wins[i].addDeal(int64(wins[player]), games)
		for _, other := range t.players[i+1:] {
			lead := t.leads[[2]game.Level{player, other}]
			lead.addDeal(int64(wins[player]/t.seats[player]-wins[other]/t.seats[other]), games)
			t.leads[[2]game.Level{player, other}] = lead
		}
	}
}

func (t *tally) report() Report {
	report := Report{Games: t.games, Deals: t.deals, Pairs: []Pair{}}
	for i, player := range t.players {
		seats := float64(t.seats[player])
		low, high := t.wins[i].interval(0, 1)
		report.Standings = append(report.Standings, Standing{Level: player, Seats: t.seats[player], WinRate: t.wins[i].value() / seats, Low: low / seats, High: high / seats})
		for _, other := range t.players[i+1:] {
			report.Pairs = append(report.Pairs, t.pair(player, other))
		}
	}
	return report
}

func (t *tally) pair(player, other game.Level) Pair {
	ours, theirs := float64(t.ahead[[2]game.Level{player, other}]), float64(t.ahead[[2]game.Level{other, player}])
	lead := t.leads[[2]game.Level{player, other}]
	low, high := lead.interval(-1/float64(t.seats[other]), 1/float64(t.seats[player]))
	return Pair{
		Level: player, Other: other, Ahead: ours / (ours + theirs),
		// One tie is added, so that a clean sweep has a finite lead.
		Elo:  int(math.Round(400 * math.Log10((ours+1)/(theirs+1)))),
		Lead: lead.value(), Low: low, High: high, Significant: low > 0 || high < 0,
	}
}
