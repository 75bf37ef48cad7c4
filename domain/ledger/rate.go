package ledger

import (
	"cmp"
	"time"

	"cardroom/domain/guest"
	"cardroom/domain/ledger/rating"
)

// An Entrant is one seat of a game that is rated.
type Entrant struct {
	// Guest is Nobody for a bot of the server.
	Guest guest.ID
	// Anchor is the rating of the bot that the seat counts as for the others, or 0 if it counts as its guest.
	Anchor float64
	Place  int
	Stake  Stake
}

// A Stake is what a game can do to an entrant's own rating.
type Stake uint8

const (
	GainOrLoss Stake = iota
	LossOnly
	// Forfeit is a loss to everyone, whatever became of the seat.
	Forfeit
	Nothing
)

// Unrated is where a guest stands before their first rated game.
var Unrated = RatingPoint{Rating: rating.Initial}

// Rate returns the ratings that a game changes, given the latest of those entrants who have one.
func Rate(entrants []Entrant, latest map[guest.ID]RatingPoint, at time.Time) map[guest.ID]RatingPoint {
	changed := map[guest.ID]RatingPoint{}
	for seat, own := range entrants {
		ratings, places := make([]rating.Rating, len(entrants)), make([]int, len(entrants))
		for i, other := range entrants {
			ratings[i], places[i] = cmp.Or(latest[other.Guest], Unrated).Rating, other.Place
			if other.Anchor != 0 && i != seat {
				ratings[i] = rating.Rating{Value: other.Anchor}
			}
		}
		if own.Stake == Forfeit {
			places[seat] = len(entrants) + 1
		}
		after := rating.Update(ratings, places)[seat]
		if own.Guest != guest.Nobody && own.Stake != Nothing && (own.Stake != LossOnly || after.Value < ratings[seat].Value) {
			changed[own.Guest] = RatingPoint{Rating: after, Games: latest[own.Guest].Games + 1, At: at}
		}
	}
	return changed
}
