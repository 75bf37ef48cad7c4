package arena

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/eights"
	eightsbot "cardroom/domain/eights/bot"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
	trumpsbot "cardroom/domain/trumps/bot"
	"cardroom/domain/trumps/trumpstest"
)

var (
	crazyEights = eights.Engine(eightsbot.Player{})
	topTrumps   = trumps.Engine(trumpsbot.Player{})
	builtIn     = game.Setup{Deck: game.JSON(shelf.BuiltInDecks()[0].Deck)}
)

func contest(t *testing.T, engine game.Engine, setup game.Setup, games int, lineUp ...game.Level) Contest {
	t.Helper()
	dealer, err := engine.Prepare(setup)
	if err != nil {
		t.Fatal(err)
	}
	return Contest{Engine: engine, Dealer: dealer, LineUp: lineUp, Games: games, Seed: 1}
}

func run(t *testing.T, c Contest) Report {
	t.Helper()
	told := 0
	report, err := c.Run(t.Context(), func(done int) { told = done })
	if err != nil || told != c.Games || report.Games != c.Games {
		t.Fatalf("played %d games and told of %d, want %d: %v", report.Games, told, c.Games, err)
	}
	return report
}

// The conformance suite measures the levels at each game's default table.
func TestEachLevelSignificantlyBeatsAWeakerOneAtATableOfTwo(t *testing.T) {
	for _, c := range []Contest{
		contest(t, topTrumps, builtIn, 100, game.Medium, game.Easy),
		contest(t, topTrumps, builtIn, 60, game.Hard, game.Medium),
	} {
		if best := run(t, c).Standings[0]; best.Low <= 1/float64(len(c.LineUp)) {
			t.Errorf("%s, %v: %+v", c.Engine.Kind.Title().String(), c.LineUp, best)
		}
	}
}

func TestTheSeedDecidesTheReportOnAnyNumberOfCores(t *testing.T) {
	c := contest(t, crazyEights, game.Setup{}, 60, game.Medium, game.Easy, game.Easy)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := run(t, c)
	runtime.GOMAXPROCS(4)
	if together := run(t, c); !reflect.DeepEqual(alone, together) {
		t.Errorf("one core gives %+v, and four %+v", alone, together)
	}
	c.Seed++
	if reflect.DeepEqual(alone, run(t, c)) {
		t.Error("another seed gives the same report")
	}
}

func TestEveryLevelHasEverySeatInTurn(t *testing.T) {
	// Seat 0 wins this deal whatever it chooses.
	c := contest(t, topTrumps, trumpstest.Deal(``, "9,1 | 1,9 | 1,9"), 30, game.Easy, game.Medium, trumpsbot.Largest)
	for _, standing := range run(t, c).Standings {
		if math.Abs(standing.WinRate-1.0/3) > 1e-12 {
			t.Errorf("%s wins %v", standing.Level, standing.WinRate)
		}
	}
}

func TestAReportDividesSharedWinsAndTheSeatsOfALevel(t *testing.T) {
	lineUp := []game.Level{game.Hard, game.Easy, game.Easy}
	sheet := newTally(lineUp)
	sheet.add([]result{
		{lineUp, game.Outcome{Winners: []game.Seat{0}, Places: []int{1, 2, 3}}},
		{lineUp, game.Outcome{Winners: []game.Seat{0, 2}, Places: []int{1, 3, 1}}},
	})
	report := sheet.report()
	if hard, easy := report.Standings[0], report.Standings[1]; hard.WinRate != 0.75 || easy.WinRate != 0.125 || easy.Seats != 2 {
		t.Errorf("the standings are %+v", report.Standings)
	}
	// Hard is ahead three times and level once. With one more tie the odds are 4 to 1. One deal rules out no lead.
	if want := []Pair{{Level: game.Hard, Other: game.Easy, Ahead: 3.5 / 4, Elo: 241, Lead: 0.625, Low: -0.5, High: 1}}; !reflect.DeepEqual(report.Pairs, want) {
		t.Errorf("the pairs are %+v, want %+v", report.Pairs, want)
	}
}

func TestTheIntervalCoversTheTrueRateNineteenTimesInTwentyHoweverMuchTheDealDecides(t *testing.T) {
	const rate, deals, games, contests = 0.3, 100, 4, 4000
	// A game goes as its deal's first did, or else afresh. An interval over games would cover 67% at the worst.
	for _, alike := range []float64{0, 0.5, 1} {
		random, covered := rand.New(rand.NewPCG(1, 1)), 0.0
		for range contests {
			var wins mean
			for range deals {
				first, total := random.Float64(), int64(0)
				for range games {
					luck := first
					if random.Float64() >= alike {
						luck = random.Float64()
					}
					if luck < rate {
						total += wholeWin
					}
				}
				wins.addDeal(total, games)
			}
			if low, high := wins.interval(0, 1); low <= rate && rate <= high {
				covered++
			}
		}
		if share := covered / contests; math.Abs(share-0.95) > 0.015 {
			t.Errorf("with %v of games alike, the interval covers the rate in %v of contests", alike, share)
		}
	}
}

func TestAFewDealsThatGoOneWayAreLeftToChance(t *testing.T) {
	one, other := []game.Level{game.Hard, game.Easy}, []game.Level{game.Easy, game.Hard}
	firstWins, secondWins := game.Outcome{Winners: []game.Seat{0}, Places: []int{1, 2}}, game.Outcome{Winners: []game.Seat{1}, Places: []int{2, 1}}
	// Between equals, three deals all fall to one of them one time in 4, and eight one time in 128.
	for swept, want := range map[int]bool{0: false, 3: false, 8: true} {
		sheet := newTally(one)
		for range 100 {
			sheet.add([]result{{one, firstWins}, {other, firstWins}})
		}
		for range swept {
			sheet.add([]result{{one, firstWins}, {other, secondWins}})
		}
		if pair := sheet.report().Pairs[0]; pair.Significant != want || pair.Reversed().High != -pair.Low {
			t.Errorf("after %d deals swept the pair is %+v", swept, pair)
		}
	}
}

func TestEachDealIsPlayedFromEverySeatAndNobodyAlwaysSitsAfterTheSamePlayer(t *testing.T) {
	c := contest(t, crazyEights, game.Setup{}, 600, game.Medium, game.Easy, game.Easy, game.Hard)
	seeds, next, beforeHard := map[game.Seed]bool{}, 1, 0
	for d := range c.deals {
		var seats []int
		for _, seated := range d.seatings {
			seat := slices.Index(seated, game.Medium)
			if seats = append(seats, seat); seated[(seat+1)%4] == game.Hard {
				beforeHard++
			}
		}
		if slices.Sort(seats); !slices.Equal(seats, []int{0, 1, 2, 3}) || d.first != next {
			t.Fatalf("the deal of game %d is %+v", next, d)
		}
		seeds[d.shuffle.Seed], next = true, next+4
	}
	// A third of 150 deals, give or take three standard errors.
	if len(seeds) != 150 || math.Abs(float64(beforeHard)/4-50) > 17 {
		t.Errorf("in %d deals medium sits before hard in %d games", len(seeds), beforeHard)
	}
}

// firstMove is a program that always makes it.
type firstMove struct{}

func (firstMove) Tell(_ context.Context, news News) (string, error) {
	return append(news.LegalMoves, "")[0], nil
}
func (firstMove) Finish(context.Context) error { return nil }
func (firstMove) Stop()                        {}

func TestTwoProgramsThatPlayAlikeComeOutExactlyLevel(t *testing.T) {
	c := contest(t, crazyEights, game.Setup{}, 240, "exec:old", "exec:new", game.Easy)
	c.Start = func(string) (Program, error) { return firstMove{}, nil }
	report := run(t, c)
	if pair := report.Pairs[0]; report.Deals != 40 || pair.Lead != 0 || pair.Ahead != 0.5 || pair.Significant || pair.High > 0.02 {
		t.Errorf("the report is %+v", report)
	}
}

func TestABadContestIsRefused(t *testing.T) {
	for reason, c := range map[string]Contest{
		"the number of games must be at least 1, not 0":                                                          contest(t, topTrumps, builtIn, 0, game.Easy, game.Easy),
		"Top Trumps is for 2 to 6 players, not 1":                                                                contest(t, topTrumps, builtIn, 1, game.Easy),
		`Crazy Eights has no level "largest", only easy, medium and hard. For a program, write exec:COMMAND`:     contest(t, crazyEights, game.Setup{}, 1, game.Easy, trumpsbot.Largest),
		"a deck of 2 cards is too small for 3 players":                                                           contest(t, topTrumps, trumpstest.Deck(``, 2, 2, 9), 1, game.Easy, game.Easy, game.Easy),
		`Top Trumps has no level "best", only easy, medium, hard and largest. For a program, write exec:COMMAND`: contest(t, topTrumps, builtIn, 1, game.Easy, "best"),
	} {
		_, err := c.Run(t.Context(), func(int) {})
		require.ErrorContains(t, err, reason)
	}
}

func TestAContestStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := contest(t, topTrumps, builtIn, math.MaxInt32, game.Easy, game.Easy).Run(ctx, func(int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
