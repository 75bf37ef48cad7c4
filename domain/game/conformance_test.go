package game_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"cardroom/domain/arena"
	"cardroom/domain/game"
	"cardroom/domain/game/audit"
	"cardroom/domain/game/gametest"
)

func TestEveryGameConforms(t *testing.T) {
	eachTable(t, func(t *testing.T, s subject, setup game.Setup, seats int) {
		const longest = 5000
		for seed := range 2 {
			var match game.Match
			for match = range gametest.Course(t, gametest.Begin(t, s.engine, setup, seats, seed), gametest.AnyMove(seed)) {
				if len(match.Moves) > longest {
					t.Fatalf("seed %d: the game goes on after %d moves", seed, longest)
				}
				checkCardsAreConserved(t, s, match)
				checkExactlyTheLegalMovesApply(t, s, match)
				checkViews(t, match)
			}
			checkOutcome(t, match)
			checkRecordReplays(t, match)
		}
	})
}

// picture is everything that a position shows.
func picture(position game.Position) string {
	return string(game.JSON([]any{position.Open(), position.Turn(), position.MidTurn(), position.LegalMoves(), position.Standings(), position.Outcome()}))
}

func checkCardsAreConserved(t *testing.T, s subject, match game.Match) {
	dealt, found := s.account(match)
	slices.Sort(dealt)
	slices.Sort(found)
	if !slices.Equal(dealt, found) {
		t.Fatalf("after %d moves the cards are %v, want %v", len(match.Moves), found, dealt)
	}
}

func checkExactlyTheLegalMovesApply(t *testing.T, s subject, match game.Match) {
	position := match.Position
	before, legal, applied := picture(position), position.LegalMoves(), 0
	if match.Over() != (len(legal) == 0) {
		t.Fatalf("the legal moves are %v in %s", legal, before)
	}
	for _, move := range append(s.moves(match.Dealer.Rules()), "", "pass") {
		next, facts, err := position.Apply(move)
		if !slices.Contains(legal, move) {
			if game.CodeOf(err) != game.IllegalMove {
				t.Fatalf("%q gives %v in %s, want a refusal", move, err, before)
			}
			continue
		}
		if err != nil || len(facts) == 0 || picture(next) == before {
			t.Fatalf("the legal move %s gives %d facts and %v in %s", move, len(facts), err, before)
		}
		if story := gametest.Story(facts, position.Turn()); !strings.HasPrefix(story, "You ") || !strings.HasSuffix(story, ".") {
			t.Fatalf("%s is told to its player as %q", move, story)
		}
		applied++
	}
	if after := picture(position); after != before || applied != len(legal) {
		t.Fatalf("%d moves applied, and changed %s to %s", applied, before, after)
	}
}

func checkViews(t *testing.T, match game.Match) {
	for seat := game.NoSeat; int(seat) < len(match.Position.Standings()); seat++ {
		view := game.ViewOf(match.Position, seat)
		if mayMove := !match.Over() && seat == view.Turn; mayMove != (len(view.LegalMoves) > 0) || (seat == game.NoSeat) != (view.Hand == nil) {
			t.Fatalf("seat %d sees %+v", seat, view)
		}
	}
}

func checkOutcome(t *testing.T, match game.Match) {
	outcome := match.Position.Outcome()
	rounds := outcome.Draws
	for _, won := range outcome.RoundsWon {
		rounds += won
	}
	if rounds != outcome.Rounds || len(outcome.Places) != len(outcome.RoundsWon) || slices.Min(outcome.Places) != 1 {
		t.Fatalf("the outcome does not add up: %+v", outcome)
	}
	last := match.Facts[len(match.Facts)-1].SeenBy(game.NoSeat)
	if finished, ok := last.(game.Finished); !ok || !slices.Equal(finished.Winners, outcome.Winners) {
		t.Fatalf("the game ends with %+v, and is won by %v", last, outcome.Winners)
	}
	if reason := match.Ending().Reason.String(); !strings.HasSuffix(reason, ".") {
		t.Fatalf("the reason for the outcome is %q", reason)
	}
}

func checkRecordReplays(t *testing.T, match game.Match) {
	record, err := game.ReadRecord(game.JSON(match.Record(gametest.Names[:len(match.Position.Standings())])))
	if err != nil {
		t.Fatal(err)
	}
	_, err = audit.Check(engines, record, audit.Memory{})
	require.NoError(t, err)
	byDeals, bySeed := record, record
	byDeals.Shuffle, bySeed.Deals = game.Shuffle{}, nil
	for _, record := range []game.Record{byDeals, bySeed} {
		replayed, err := record.Final(engines)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := picture(replayed.Position), picture(match.Position); got != want {
			t.Fatalf("the record replays to %s, want %s", got, want)
		}
		if gametest.Story(replayed.Facts, 0) != gametest.Story(match.Facts, 0) {
			t.Fatal("the record replays with another story")
		}
	}
}

func TestEveryLevelPlaysOnlyLegalMovesAndTheCoachCanExplainThem(t *testing.T) {
	eachTable(t, func(t *testing.T, s subject, setup game.Setup, seats int) {
		bot, random := s.engine.Bot, gametest.Random(seats)
		// Random moves lead to positions that no bot would get into.
		for match := range gametest.Course(t, gametest.Begin(t, s.engine, setup, seats, 1), gametest.AnyMove(1)) {
			if match.Over() {
				break
			}
			sight := gametest.Turn(match)
			moves := []string{bot.Choose(game.Easy, sight, random), bot.Choose(game.Medium, sight, random)}
			if random.IntN(25) == 0 {
				advice := bot.Advise(sight, random)
				if reason := advice.Reason.String(); !strings.HasSuffix(reason, ".") || len(reason) > 120 {
					t.Errorf("the reason for %s is %q", advice.Move, advice.Reason)
				}
				moves = append(moves, advice.Move, bot.Choose(game.Hard, sight, random))
			}
			for _, move := range moves {
				if !slices.Contains(sight.LegalMoves, move) {
					t.Fatalf("%s is not legal in %s", move, picture(match.Position))
				}
			}
		}
	})
}

func TestEachLevelBeatsAWeakerOneByWhatTheirRatingsSay(t *testing.T) {
	eachGame(t, func(t *testing.T, s subject) {
		bot, measured := s.engine.Bot, map[game.Level]bool{}
		dealer, err := s.engine.Prepare(s.usual)
		require.NoError(t, err)
		for _, r := range s.rated {
			lineUp := append([]game.Level{r.level}, slices.Repeat([]game.Level{r.others}, s.engine.DefaultSeats-1)...)
			report, err := arena.Contest{Engine: s.engine, Dealer: dealer, LineUp: lineUp, Games: r.games, Seed: 1}.Run(t.Context(), func(int) {})
			require.NoError(t, err)
			assert.Greater(t, report.Standings[0].Low, 1/float64(len(lineUp)), "the wins of %+v", r)
			// A lead that is measured in n games has a standard error of about 300/√n.
			assert.InDelta(t, bot.Rating(r.level)-bot.Rating(r.others), report.Pairs[0].Elo, 2*300/math.Sqrt(float64(r.games)), "the lead of %+v", r)
			measured[r.level], measured[r.others] = true, true
		}
		assert.Len(t, measured, len(game.Levels))
		assert.Equal(t, 1500.0, bot.Rating(game.Medium))
		assert.Greater(t, bot.Rating(game.Hard), bot.Rating(game.Medium))
	})
}
