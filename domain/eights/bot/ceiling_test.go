//go:build tune

package bot

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

// TestCeiling measures what the search would win if it saw every hand, though not the order of the stock:
//
//	go test -tags tune -run TestCeiling -v ./domain/eights/bot
func TestCeiling(t *testing.T) {
	const games, seats = 500, 4
	for _, others := range []game.Level{game.Medium, game.Easy} {
		wins := 0.0
		for seed := range games {
			own, random, choose := game.Seat(seed%seats), gametest.Random(seed), gametest.Level(Player{}, others, seed)
			match := gametest.Begin(t, engine, game.Setup{}, seats, seed)
			for !match.Over() {
				if sight := gametest.Turn(match); sight.Seat == own {
					match = gametest.Play(t, match, peeking(match, random).best().String())
				} else {
					match = gametest.Play(t, match, choose(sight))
				}
			}
			if winners := match.Position.Outcome().Winners; slices.Contains(winners, own) {
				wins += 1 / float64(len(winners))
			}
		}
		rate := wins / games
		margin := 1.96 * math.Sqrt(rate*(1-rate)/games)
		t.Logf("against %s it wins %.1f%% ± %.1f", others, 100*rate, 100*margin)
		if rate-margin < 1.0/seats {
			t.Errorf("seeing every hand is no help against %s", others)
		}
	}
}

// peeking is a search that has read every card right.
func peeking(match game.Match, random *rand.Rand) *search {
	s := newSearch(gametest.Turn(match), random)
	for i, o := range s.opponents {
		var known reading
		for card := range match.Position.Hand(o.seat).(eights.Hand).Held.All() {
			known.add(1, card.Set())
		}
		s.opponents[i].readings = [habits]reading{known, known, known}
	}
	return s
}
