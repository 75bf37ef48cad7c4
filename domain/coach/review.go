package coach

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"cardroom/domain/game"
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

// Review finds a seat's costliest decisions, judged by what it knew then. In a
// very long game it looks at the last of them. The same record gets the same remarks.
func (p *Pool) Review(ctx context.Context, replay *Replay, seat game.Seat) (remarks []Remark, err error) {
	if seat < 0 || int(seat) >= len(replay.Players) {
		return nil, game.Refusef(game.BadInput, "this game has seats 0 to %d", len(replay.Players)-1)
	}
	for _, match := range replay.decisions(seat) {
		version := len(match.Moves)
		played, err := match.Dealer.Notation(replay.record.Moves[version])
		if err != nil {
			return nil, err
		}
		remark := Remark{Version: version, Played: played}
		// One decision at a time, so that the bots of running games get their turns in between.
		err = p.thinkers.run(ctx, func() {
			random := rand.New(rand.NewPCG(uint64(version), uint64(seat)))
			remark.Better, remark.regret = match.Engine.Bot.Review(match.Sight(seat), played, random)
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

// decisions returns the last matches in which a seat had a choice and made it.
func (r *Replay) decisions(seat game.Seat) []game.Match {
	var decisions []game.Match
	for version, match := range r.matches() {
		if version < r.Version && match.Position.Turn() == seat && len(match.Position.LegalMoves()) > 1 {
			decisions = append(decisions[max(0, len(decisions)+1-mostReviewed):], match)
		}
	}
	return decisions
}
