package game

import (
	"context"
	"iter"
	"math/rand/v2"

	"cardroom/domain/words"
)

// A Level says how well a bot plays.
type Level string

// The levels, weakest first.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels lists the levels, weakest first.
var Levels = []Level{Easy, Medium, Hard}

// A Sight is everything that a bot is given: what its seat sees and has seen.
type Sight struct {
	View
	Rules Rules
	// Past yields the events that the seat saw, newest first, so that a bot reads
	// only as far back as it needs.
	Past iter.Seq[Event]
}

// Advice is a move, with the reason for it in one line.
type Advice struct {
	Move   string
	Reason words.Message
}

// Parts are the reason in words, which name no player.
func (a Advice) Parts(ctx context.Context) []words.Part {
	return VoiceOf(NoSeat, nil).In(words.LanguageOf(ctx)).Word(a.Reason)
}

// A Bot decides for a seat whose turn it is. It keeps nothing between calls,
// and its randomness is unrelated to the shuffle.
type Bot interface {
	// Choose returns one of the legal moves.
	Choose(Level, Sight, *rand.Rand) string
	// Advise returns the hard bot's move.
	Advise(Sight, *rand.Rand) Advice
	// Review judges a move that was played. The regret is 0 unless the advice is
	// clearly better, and greater the more was lost.
	Review(sight Sight, played string, random *rand.Rand) (better Advice, regret float64)
	// Rating is a level's measured strength, which anchors people's ratings.
	Rating(Level) float64
}
