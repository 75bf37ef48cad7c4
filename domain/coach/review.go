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

	regret float64
}

// A decision is a match in which a seat had a choice, with what it chose.
type decision struct {
	game.Match
	played string
}

// Review finds a seat's costliest decisions, judged by what it knew then. In a
// very long game it looks at the last of them. The same record gets the same remarks.
func Review(ctx context.Context, pool *bots.Pool, r *replay.Replay, seat game.Seat) ([]Remark, error) {
	if seat < 0 || int(seat) >= len(r.Players) {
		return nil, game.Refuse(game.BadInput, "replay.no-such-seat", "last", len(r.Players)-1)
	}
	var (
		decisions []decision
		before    game.Match
	)
	for match, err := range r.Matches {
		if err != nil {
			return nil, err
		}
		if n := len(match.Moves); n > 0 && match.Moves[n-1].Seat == seat && len(before.Position.LegalMoves()) > 1 {
			decisions = append(decisions[max(0, len(decisions)+1-mostReviewed):], decision{before, match.Moves[n-1].Notation})
		}
		before = match
	}
	var remarks []Remark
	for _, d := range decisions {
		remark := Remark{Version: len(d.Moves), Played: d.played}
		// One decision at a time, so that the bots of running games get their turns in between.
		err := pool.Think(ctx, func() {
			random := rand.New(rand.NewPCG(uint64(remark.Version), uint64(seat)))
			remark.Better, remark.regret = d.Engine.Bot.Review(d.Sight(seat), d.played, random)
		})
		if err != nil {
			return nil, err
		}
		if remark.regret > 0 {
			remarks = append(remarks, remark)
		}
	}
	slices.SortStableFunc(remarks, func(a, b Remark) int { return cmp.Compare(b.regret, a.regret) })
	remarks = remarks[:min(len(remarks), mostRemarks)]
	slices.SortFunc(remarks, func(a, b Remark) int { return cmp.Compare(a.Version, b.Version) })
	return remarks, nil
}
