package game_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

// A deal is as a record lists it, for either game that these tests shuffle.
type deal struct {
	Hands   [][]any
	Top     any
	Stock   []any
	Leader  int
	Refills [][]any
}

// The vectors are those of docs/shuffle.md. They came from a separate program
// that was written from that page.
var vector = game.Shuffle{Seed: "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f", Entropy: []string{"Zoë", ""}}

const boats = `{"name": "Boats",
 "categories": [{"name": "Length", "lowerWins": false, "suffix": "m"}, {"name": "Price", "lowerWins": true, "prefix": "$"}],
 "cards": [{"name": "A", "values": [1, 0.1]}, {"name": "B", "values": [2, -0.0]}, {"name": "C", "values": [3, -2.5]},
           {"name": "D", "values": [4, 1e21]}, {"name": "É", "values": [5, 7]}]}`

func beginVector(t *testing.T, kind game.Kind, setup game.Setup) game.Match {
	match, err := game.Record{Game: kind, Players: gametest.Names[:2], Setup: setup, Shuffle: vector}.Begin(engines)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestTheDiceMatchTheVectors(t *testing.T) {
	for n, want := range map[int][]int{
		1 << 32:       {1952139174, 3765968657, 2180720756, 3369513539, 600379978, 2336065233, 864463557, 3113021196, 4245921896, 791286855},
		3_000_000_000: {1952139174, 2180720756, 600379978, 2336065233},
	} {
		dice := vector.Dice(1)
		for i := range want {
			if got := dice.Below(n); got != want[i] {
				t.Errorf("roll %d below %d is %d, want %d", i+1, n, got, want[i])
			}
		}
	}
}

func TestCrazyEightsMatchesTheVectors(t *testing.T) {
	const commitment = "09cf0b4e39f76566bcdc30d7e63de60343a949f0e8d87b0d55fac54f0a9e561f"
	if got := beginVector(t, crazyEights.Kind, game.Setup{}).Record(nil).Commitment; got != commitment {
		t.Errorf("the commitment is %s, want %s", got, commitment)
	}
	long := beginVector(t, crazyEights.Kind, game.Setup{Options: []byte(`{"targetScore": 3000}`)})
	deals := dealsOf[deal](gametest.Finish(t, long, gametest.AnyMove(1)))
	for number, want := range map[int]string{
		1: "{[[KH 8H 10C QS 2H] [1S 9C KS 6S 5D]] 3S [4H 7H 1D 8C JC 4D 6C JH 5S 8S QH KC 7D 1C 4S 5H QD 9S 3H 10S 6H " +
			"10H 8D 9D 3C 7C 2D 1H 4C 5C 6D KD 2C JD 2S 3D JS 9H 7S 10D QC] 0 []}",
		16: "{[[4D JC 7S 10S 3S] [5C 3C QD 5S 3H]] 6D [QH 9S 10C 2S 5H JD 10H KS 1H 8H 4S 10D 6C JH 2H 1S 7C 6S QC 5D 3D " +
			"8S 1D 9D 7D KC 2D 8C QS KD JS 7H 4C KH 6H 9C 9H 2C 8D 4H 1C] 1 []}",
	} {
		if got := fmt.Sprint(deals[number-1]); got != want {
			t.Errorf("deal %d is %s, want %s", number, got, want)
		}
	}
}

func TestMauMauMatchesTheVectors(t *testing.T) {
	const commitment = "330f1929f56d05b3d6473373d3c25ba76142ec6ef7f2b1de43926edd6d032160"
	const dealt = "{[[1D 8H QD 10S 9D] [QC JH 10H 9S JS]] KD [9C QH 9H 7C JC KC 10D 1S 8D 1C 7D KS 1H JD 7H KH 8S 7S 8C 10C QS] 0 []}"
	preset, _ := crazyEights.FindPreset("mau-mau")
	match := beginVector(t, crazyEights.Kind, game.Setup{Options: []byte(preset.Options)})
	if got, first := match.Record(nil).Commitment, fmt.Sprint(dealsOf[deal](match)[0]); got != commitment || first != dealt {
		t.Errorf("got %s and %s, want %s and %s", got, first, commitment, dealt)
	}
}

func TestTopTrumpsMatchesTheVectors(t *testing.T) {
	const commitment, deals = "2c5d822021ad1513af5b33f7f47681b4a9d7244636e01bb2d6b4a1a3a9ba5893", `[{"hands":[[0,2,4],[3,1]],"leader":0}]`
	record := beginVector(t, topTrumps.Kind, game.Setup{Deck: []byte(boats)}).Record(nil)
	if record.Commitment != commitment || string(record.Deals) != deals {
		t.Errorf("got %s and %s, want %s and %s", record.Commitment, record.Deals, commitment, deals)
	}
	const withTurnsAndAGap = "7a6ebfb2c8231a1cdd706b45eec2347ad4a6011fdc674dfab8015b8fba438bfe"
	setup := game.Setup{Options: []byte(`{"turnsEach":5}`), Deck: []byte(strings.Replace(boats, "7]", "null]", 1))}
	if record = beginVector(t, topTrumps.Kind, setup).Record(nil); record.Commitment != withTurnsAndAGap || string(record.Deals) != deals {
		t.Errorf("got %s and %s, want %s and %s", record.Commitment, record.Deals, withTurnsAndAGap, deals)
	}
}

func TestEntropyCannotBeMovedOrSplitWithoutChangingTheDeal(t *testing.T) {
	orders := map[string]bool{}
	shares := [][]string{nil, {"", ""}, {"ab", ""}, {"", "ab"}, {"a", "b"}, {"b", "a"}}
	for _, entropy := range shares {
		orders[fmt.Sprint(game.Shuffle{Seed: vector.Seed, Entropy: entropy}.Dice(1).Order(52))] = true
	}
	if len(orders) != len(shares) {
		t.Errorf("%d lists of entropy give %d orders", len(shares), len(orders))
	}
}

func TestNewSeedsAreLongAndDiffer(t *testing.T) {
	if a, b := game.NewSeed(), game.NewSeed(); a == b || len(a) != 64 || strings.Trim(string(a), "0123456789abcdef") != "" {
		t.Errorf("the seeds are %s and %s", a, b)
	}
}

// uniform is a chi-squared test that a fair sample fails about once in a thousand.
func uniform(counts map[string]int, outcomes int) bool {
	total := 0
	for _, count := range counts {
		total += count
	}
	expected := float64(total) / float64(outcomes)
	chiSquared := float64(outcomes-len(counts)) * expected
	for _, count := range counts {
		chiSquared += math.Pow(float64(count)-expected, 2) / expected
	}
	// Wilson and Hilferty's approximation of the quantile.
	const z = 3.09
	freedom := float64(outcomes - 1)
	return len(counts) <= outcomes && chiSquared < freedom*math.Pow(1-2/(9*freedom)+z*math.Sqrt(2/(9*freedom)), 3)
}

func numberedDice(n int) *game.Dice { return game.Shuffle{Seed: game.Seed(strconv.Itoa(n))}.Dice(1) }

func TestEveryOrderOfFiveCardsIsEquallyLikely(t *testing.T) {
	fair, naive := map[string]int{}, map[string]int{}
	for seed := range 24_000 {
		dice := numberedDice(seed)
		fair[fmt.Sprint(dice.Order(5))]++
		order := []int{0, 1, 2, 3, 4}
		for i := range order {
			j := dice.Below(len(order))
			order[i], order[j] = order[j], order[i]
		}
		naive[fmt.Sprint(order)]++
	}
	if !uniform(fair, 120) {
		t.Errorf("the orders are not uniform: %v", fair)
	}
	if uniform(naive, 120) {
		t.Error("the test passes the well-known biased shuffle too")
	}
}

func TestEveryCardOfAPackIsEquallyLikelyInEveryPlace(t *testing.T) {
	places := map[string]int{}
	for seed := range 100_000 {
		// One card a shuffle, so that the samples are independent.
		card := seed % 52
		places[fmt.Sprint(card, slices.Index(numberedDice(seed).Order(52), card))]++
	}
	if !uniform(places, 52*52) {
		t.Error("the places are not uniform")
	}
}

func TestEveryCardButAnEightIsEquallyLikelyToBeTurnedUp(t *testing.T) {
	tops := map[string]int{}
	for seed := range 5000 {
		tops[fmt.Sprint(dealsOf[deal](gametest.Begin(t, crazyEights, game.Setup{}, 4, seed))[0].Top)]++
	}
	if !uniform(tops, 48) {
		t.Errorf("the top cards are not uniform: %v", tops)
	}
}

func TestTheFirstChooserIsUniformWhoeverHoldsACard(t *testing.T) {
	for seats := 2; seats <= 5; seats++ {
		pairs := map[string]int{}
		for seed := range 2000 {
			dealt := dealsOf[deal](gametest.Begin(t, topTrumps, game.Setup{Deck: []byte(boats)}, seats, seed))[0]
			pairs[fmt.Sprint(dealt.Leader, dealt.Hands[0][0])]++
		}
		if !uniform(pairs, seats*5) {
			t.Errorf("with %d seats, the first chooser and seat 0's card are not uniform: %v", seats, pairs)
		}
	}
}
