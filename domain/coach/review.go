// Package coach finds the moves of a recorded game that could have been better.
package coach

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"cardroom/domain/bots"
	"cardroom/domain/game"
	"cardroom/domain/replay"
)

const (
	mostRemarks = 5
	// mostReviewed bounds a review's work at a few seconds. It is well above a
	// seat's decisions in a game to 100 points.
	mostReviewed = 400
)

// A Remark marks a decision at which a clearly better move could be found.
type Remark struct {
	Version int
	Played  string
	Better  game.Advice

	before game.Match
	regret float64
}

// Review finds a seat's costliest decisions, judged by what it knew then. In a
// very long game it looks at the last of them. The same record gets the same remarks.
func Review(ctx context.Context, pool *bots.Pool, r *replay.Replay, seat game.Seat) ([]Remark, error) {
	if seat < 0 || int(seat) >= len(r.Players) {
		return nil, game.Refuse(game.BadInput, "replay.no-such-seat", "last", len(r.Players)-1)
	}
	var remarks []Remark
	var before game.Match
	for match, err := range r.Matches {
		if err != nil {
			return nil, err
		}
		if n := len(match.Moves); n > 0 && match.Moves[n-1].Seat == seat && len(before.Position.LegalMoves()) > 1 {
			remarks = append(remarks[max(0, len(remarks)+1-mostReviewed):], Remark{Version: n - 1, Played: match.Moves[n-1].Notation, before: before})
		}
		before = match
	}
	for i, remark := range remarks {
		// One decision at a time, so that the bots of running games get their turns in between.
		err := pool.Think(ctx, func() {
			random := rand.New(rand.NewPCG(uint64(remark.Version), uint64(seat)))
			remarks[i].Better, remarks[i].regret = remark.before.Engine.Bot.Review(remark.before.Sight(seat), remark.Played, random)
		})
		if err != nil {
			return nil, err
		}
	}
	remarks = slices.DeleteFunc(remarks, func(remark Remark) bool { return remark.regret <= 0 })
	slices.SortStableFunc(remarks, func(a, b Remark) int { return cmp.Compare(b.regret, a.regret) })
	remarks = remarks[:min(len(remarks), mostRemarks)]
	slices.SortFunc(remarks, func(a, b Remark) int { return cmp.Compare(a.Version, b.Version) })
	return remarks, nil
}
