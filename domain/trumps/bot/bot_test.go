package bot

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/trumps"
	"cardroom/domain/trumps/trumpstest"
)

var engine = trumps.Engine(Player{})

func after(t *testing.T, options, deal, moves string) game.Match {
	t.Helper()
	return gametest.Play(t, gametest.Begin(t, engine, trumpstest.Deal(options, deal), 0, 1), strings.Fields(moves)...)
}

func TestMediumGoesByRankAndTheBaselineByTheLargestNumber(t *testing.T) {
	for deal, want := range map[string]string{"50,2 | 60,5 70,9": "Price Speed", "3,90 | 1,5 2,9": "Speed Price", "null,-9 | null,-10 null,-11 null,null 1,-12": "Price Price"} {
		sight := gametest.Turn(after(t, ``, deal, ""))
		if got := (Player{}).Choose(game.Medium, sight, nil) + " " + (Player{}).Choose(Largest, sight, nil); got != want {
			t.Errorf("from %s they choose %s, want %s", deal, got, want)
		}
	}
}

func TestEasyGuessesHalfTheTime(t *testing.T) {
	sight, named := gametest.Turn(after(t, ``, "9,9 | 1,1", "")), map[string]int{}
	for seed := range 1000 {
		named[Player{}.Choose(game.Easy, sight, gametest.Random(seed))]++
	}
	// Half of its guesses are the weak category.
	if named["Price"] < 200 || named["Price"] > 300 {
		t.Errorf("easy names %v", named)
	}
}

func TestHardRemembersWhereEveryShownCardIsAndNoOther(t *testing.T) {
	for seed := range 40 {
		seats, shown := 2+seed%4, map[int]bool{}
		begun := gametest.Begin(t, engine, trumpstest.Deck(`"roundLimit": 150`, 11+seed, 3, 4), seats, seed)
		for match := range gametest.Course(t, begun, gametest.AnyMove(seed)) {
			if match.Over() {
				break
			}
			open := match.Position.Open().(trumps.Open)
			shown[open.Hands[match.Position.Turn()][0]] = true
			var want [][]int
			for _, hand := range open.Hands {
				known := slices.Clone(hand)
				for i, card := range hand {
					if !shown[card] {
						known[i] = unknown
					}
				}
				want = append(want, known)
			}
			piles := recall(gametest.Turn(match))
			if got, want := fmt.Sprint(piles.Hands[:seats], piles.Communal, piles.Rounds), fmt.Sprint(want, open.Communal, open.Rounds); got != want {
				t.Fatalf("seed %d: hard recalls %s, want %s", seed, got, want)
			}
			for _, hand := range open.Hands {
				if len(hand) > 0 {
					shown[hand[0]] = true
				}
			}
		}
	}
}

func TestTheOddsAreThoseOfDrawingWithoutReplacement(t *testing.T) {
	// Of the four other cards, Speed 5 beats two and ties one, and a Price of 2 beats three.
	piles := recall(gametest.Turn(after(t, ``, "5,2 | 1,1 | 2,3 / 5,4 9,5", "")))
	for category, want := range []odds{{win: 2.0 / 4 / 3, hold: 3.0 / 4 * 2 / 3}, {win: 3.0 / 4 * 2 / 3, hold: 3.0 / 4 * 2 / 3}} {
		if got := reckon(&piles)[category]; math.Abs(got.win-want.win)+math.Abs(got.hold-want.hold) > 1e-12 {
			t.Errorf("the odds in category %d are %+v, want %+v", category, got, want)
		}
	}
}

// remembered is a game in which, after two rounds, Bob chooses with D against A.
// D ranks higher in Speed than in Price, but A is faster still, and dearer.
const remembered, twoRounds = "9,6 1,1 | 2,2 8,5", "Speed Speed"

func TestHardBeatsACardThatItRemembersWhereMediumLosesToIt(t *testing.T) {
	sight := gametest.Turn(after(t, ``, remembered, twoRounds))
	if got := (Player{}).Choose(game.Medium, sight, nil) + " " + (Player{}).Choose(game.Hard, sight, gametest.Random(1)); got != "Speed Price" {
		t.Errorf("medium and hard choose %s", got)
	}
}

func TestHardGivesALostRoundToThePlayerWhoCannotUseIt(t *testing.T) {
	// Ann must lose the last round. Speed gives it to Bob, who would pass her, and Price to Cat, who would not.
	match := after(t, `"roundLimit": 1`, "5,5 1,1 1,1 1,1 1,1 | 6,9 1,1 1,1 1,1 | 1,4", "")
	piles := trumps.Piles{Rules: match.Dealer.Rules().(trumps.Rules), Seats: 3}
	copy(piles.Hands[:], match.Position.Open().(trumps.Open).Hands)
	if got := plan(&piles, 0, gametest.Random(1)); got != 1 {
		t.Errorf("hard names category %d", got)
	}
}

func TestHardKnowsHowManyLapsAreLeft(t *testing.T) {
	for seed := range 12 {
		begun := gametest.Begin(t, engine, trumpstest.Deck(`"turnsEach": 6`, 15, 3, 4), 2+seed%5, seed)
		for match := range gametest.Course(t, begun, gametest.AnyMove(seed)) {
			if match.Over() {
				break
			}
			piles := recall(gametest.Turn(match))
			copy(piles.Hands[:], match.Position.Open().(trumps.Open).Hands)
			future := piles.Fork()
			future.Play(0)
			if want := gametest.Play(t, match, "Category 1").Position.Turn(); future.Chooser != want {
				t.Fatalf("seed %d: after round %d hard expects seat %d to choose, want %d", seed, future.Rounds, future.Chooser, want)
			}
		}
	}
}

func TestAReasonStatesWhatIsTrueOfTheCategory(t *testing.T) {
	for _, c := range []struct{ deal, moves, want string }{
		{"9,5 | 1,1 2,2", "", "Speed: No other card matches your 9 in Speed."},
		{"1,2 | 2,1 3,3 4,4 5,5", "", "Price: Against the cards not yet shown, your $2 wins about 75 times in 100."},
		{"3,9 | 3,1 1,1 2,1 4,1", "", "Speed: Against the cards not yet shown, your 3 wins about 50 times in 100 and draws 25."},
		{"3,9 | 3,1 4,1", "", "Speed: Your 3 cannot win outright, but it is your best hope of a draw, which keeps you the choice."},
		{"1,9 | 3,1 4,1", "", "Speed: Whatever you choose, another player's card is sure to beat yours."},
		{"1,null | 3,null 4,1", "", "Price: Your card cannot win, but it draws in Price if no other card has a value there either."},
		{remembered, twoRounds, "Price: Going by where the cards shown so far have gone, your $5 is sure to win."},
	} {
		advice := Player{}.Advise(gametest.Turn(after(t, ``, c.deal, c.moves)), gametest.Random(1))
		if got := advice.Move + ": " + advice.Reason.String(); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestAReviewMarksOnlyACategoryThatIsClearlyWorse(t *testing.T) {
	for _, c := range []struct {
		deal, moves, played string
		want                float64
	}{
		{remembered, twoRounds, "Speed", 2},
		{remembered, twoRounds, "Price", 0},
		// Speed wins against all five cards, and Price against four or against two.
		{"9,2 | 1,1 1,3 1,3 1,3 1,3", "", "Price", 0},
		{"9,2 | 1,1 1,1 1,1 1,3 1,3", "", "Price", 0.6 * 2},
		{"9,null | 1,900 1,800", "", "Price", 2},
	} {
		_, regret := Player{}.Review(gametest.Turn(after(t, ``, c.deal, c.moves)), c.played, gametest.Random(1))
		if math.Abs(regret-c.want) > 1e-12 {
			t.Errorf("%s from %s has a regret of %v, want %v", c.played, c.deal, regret, c.want)
		}
	}
}

func TestHardReadsNoMoreOfALongGameThanThereAreCards(t *testing.T) {
	late := gametest.Prolong(t, after(t, ``, "1,1 2,2 3,3 | 4,4 5,5 6,6", ""), 1999)
	if read := gametest.EventsRead(late); read == 0 || read > 6 {
		t.Errorf("hard read %d of %d events", read, len(late.Facts))
	}
}

func BenchmarkHardMove(b *testing.B) {
	for _, c := range []struct{ cards, categories, seats, round int }{{40, 5, 5, 30}, {40, 5, 2, 50}, {40, 5, 2, 1990}, {1000, 20, 5, 300}, {1000, 20, 5, 1990}} {
		b.Run(fmt.Sprintf("%d cards, %d seats, round %d", c.cards, c.seats, c.round), func(b *testing.B) {
			match := gametest.Begin(b, engine, trumpstest.Deck(``, c.cards, c.categories, 50), c.seats, 1)
			match = gametest.Prolong(b, match, c.round-20)
			var sights []game.Sight
			for ; len(sights) < 20; match = gametest.Prolong(b, match, 1) {
				sights = append(sights, gametest.Turn(match))
			}
			random := gametest.Random(1)
			for b.Loop() {
				Player{}.Choose(game.Hard, sights[random.IntN(len(sights))], random)
			}
		})
	}
}
