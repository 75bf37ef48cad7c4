// Package gametest plays matches in tests.
package gametest

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardroom/domain/game"
)

// Names are the players of every match, by seat.
var Names = []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"}

// Random is a seeded source.
func Random(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Begin deals a match from a seed. With a rig, seats may be 0.
func Begin(t testing.TB, engine game.Engine, setup game.Setup, seats, seed int) game.Match {
	t.Helper()
	dealer, err := engine.Prepare(setup)
	if err != nil {
		t.Fatal(err)
	}
	match, err := game.Begin(engine, dealer, max(seats, dealer.RiggedSeats()), game.Shuffle{Seed: game.Seed(strconv.Itoa(seed))})
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// Play makes moves that must be legal.
func Play(t testing.TB, match game.Match, moves ...string) game.Match {
	t.Helper()
	for _, move := range moves {
		var err error
		if match, err = match.Play(move); err != nil {
			t.Fatalf("move %d (%s) is refused: %v", len(match.Moves)+1, move, err)
		}
	}
	return match
}

// A Chooser picks a move for the seat whose turn it is.
type Chooser func(game.Sight) string

// AnyMove picks among all the legal moves.
func AnyMove(seed int) Chooser {
	random := Random(seed)
	return func(sight game.Sight) string { return sight.LegalMoves[random.IntN(len(sight.LegalMoves))] }
}

// Level picks as a bot does.
func Level(bot game.Bot, level game.Level, seed int) Chooser {
	random := Random(seed)
	return func(sight game.Sight) string { return bot.Choose(level, sight, random) }
}

// Turn is the sight of the seat to move.
func Turn(match game.Match) game.Sight { return match.Sight(match.Position.Turn()) }

// Course yields a match as it is, and after each move to the game's end.
func Course(t testing.TB, match game.Match, choose Chooser) iter.Seq[game.Match] {
	return func(yield func(game.Match) bool) {
		for yield(match) && !match.Over() {
			match = Play(t, match, choose(Turn(match)))
		}
	}
}

// Finish plays a match to its end.
func Finish(t testing.TB, match game.Match, choose Chooser) game.Match {
	t.Helper()
	for !match.Over() {
		match = Play(t, match, choose(Turn(match)))
	}
	return match
}

// Prolong makes up to so many moves, each the one that leaves the shortest hand longest.
func Prolong(t testing.TB, match game.Match, moves int) game.Match {
	t.Helper()
	shortest := func(move string) int {
		next, _, err := match.Position.Apply(move)
		if err != nil {
			t.Fatal(err)
		}
		return slices.MinFunc(next.Standings(), func(a, b game.Standing) int { return a.CardCount - b.CardCount }).CardCount
	}
	for ; moves > 0 && !match.Over(); moves-- {
		match = Play(t, match, slices.MaxFunc(match.Position.LegalMoves(), func(a, b string) int { return shortest(a) - shortest(b) }))
	}
	return match
}

// EventsRead counts how much of a seat's past the hard bot reads for one move.
func EventsRead(match game.Match) (read int) {
	sight := Turn(match)
	past := sight.Past
	sight.Past = func(yield func(game.Event) bool) {
		past(func(event game.Event) bool {
			read++
			return yield(event)
		})
	}
	match.Engine.Bot.Advise(sight, Random(1))
	return read
}

// Story tells facts as a seat hears them.
func Story(facts []game.Fact, listener game.Seat) string {
	sentences := make([]string, len(facts))
	for i, fact := range facts {
		sentences[i] = game.VoiceOf(listener, Names).Word(fact.SeenBy(listener)).String()
	}
	return strings.Join(sentences, " ")
}

// Refused fails the test unless err is a refusal with this code and reason.
func Refused(t testing.TB, err error, code game.Code, reason string) {
	t.Helper()
	if game.CodeOf(err) != code || err.Error() != reason {
		t.Errorf("got %s %v\nwant %s %s", game.CodeOf(err), err, code, reason)
	}
}
