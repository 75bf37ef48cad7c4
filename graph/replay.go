package graph

import (
	"context"

	"cardroom/domain/coach"
	"cardroom/domain/game"
	"cardroom/domain/ledger"
	"cardroom/graph/generated"
)

// reviewCost is in readings: a review has the hard bot think about a whole game.
const reviewCost = 10

func (q queries) Replay(ctx context.Context, gameID, record *string) (*coach.Replay, error) {
	if (gameID == nil) == (record == nil) {
		return nil, game.Refuse(game.BadInput, "give either gameId or record")
	}
	if err := q.Limits.Readings.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	if record != nil {
		return coach.NewReplay(q.Engines, *record)
	}
	var result *ledger.Result
	if id := game.ID(*gameID); id.WellFormed() {
		var err error
		if result, err = q.Ledger.Result(ctx, id); err != nil {
			return nil, err
		}
	}
	if result == nil {
		return nil, game.Refuse(game.NotFound, "there is no finished game with that id")
	}
	return coach.NewReplay(q.Engines, result.Record)
}

type replays struct{ *Resolver }

func (r *Resolver) Replay() generated.ReplayResolver { return replays{r} }

func (r replays) Steps(ctx context.Context, replay *coach.Replay, from, first int) ([]coach.Step, error) {
	if err := r.Limits.Readings.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	return replay.Steps(from, first)
}

func (r replays) Progress(ctx context.Context, replay *coach.Replay) ([]coach.ProgressPoint, error) {
	if err := r.Limits.Readings.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	return replay.Progress(), nil
}

func (r replays) Review(ctx context.Context, replay *coach.Replay, seat int) ([]coach.Remark, error) {
	if err := r.Limits.Readings.Take(addressOf(ctx), reviewCost); err != nil {
		return nil, err
	}
	return r.Bots.Review(ctx, replay, game.Seat(seat))
}
