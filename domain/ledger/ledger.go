package ledger

import (
	"context"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger/rating"
)

// A Ledger stores results and answers for them.
type Ledger interface {
	// Archive stores a game that was played elsewhere than at a table.
	Archive(context.Context, Result) error
	// Result returns nil for a game that has not finished.
	Result(context.Context, game.ID) (*Result, error)

	// Stats, Lengths and Days leave rigged games out. Days leaves out days without a game.
	Stats(context.Context, game.Kind) (Stats, error)
	Lengths(context.Context, game.Kind) ([]LengthBand, error)
	Days(ctx context.Context, kind game.Kind, from time.Time) ([]DayTotal, error)

	// History returns results of any ending without their records, newest first.
	History(context.Context, HistoryQuery) ([]Result, error)
	// Ratings returns a guest's last ratings, oldest first.
	Ratings(ctx context.Context, id guest.ID, kind game.Kind, last int) ([]RatingPoint, error)
}

// Stats are the five figures of one kind of game.
type Stats struct {
	Kind         game.Kind
	GamesPlayed  int
	HumanWins    int
	ComputerWins int
	AverageDraws float64
	MostRounds   int
}

// A LengthBand counts the games that had From to To rounds.
type LengthBand struct{ From, To, Games int }

// BandOf returns the band that a game of so many rounds counts in. Bands widen
// with length, so that there are few of them however long games get. Stored
// totals are keyed by From: changing the bands takes a migration.
func BandOf(rounds int) LengthBand {
	width := 1
	for _, step := range []struct{ above, width int }{{10, 2}, {20, 10}, {100, 50}, {500, 500}, {2000, 2000}} {
		if rounds > step.above {
			width = step.width
		}
	}
	from := (rounds-1)/width*width + 1
	return LengthBand{From: from, To: from + width - 1}
}

// A DayTotal counts the games that ended on one day.
type DayTotal struct {
	Day                            string
	Games, HumanWins, ComputerWins int
}

// DayOf names the day, in UTC, that a game counts in.
func DayOf(at time.Time) string { return at.UTC().Format(time.DateOnly) }

// A HistoryQuery asks for a page of one guest's games.
type HistoryQuery struct {
	Guest guest.ID
	// Kind is "" for every kind.
	Kind game.Kind
	// Before is the last game of the previous page, or "".
	Before game.ID
	Limit  int
}

// A RatingPoint is a guest's rating after their so-manyth rated game.
type RatingPoint struct {
	rating.Rating
	Games int
	At    time.Time
}
