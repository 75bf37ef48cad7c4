package graph

import (
	"context"
	"errors"

	"cardroom/domain/coach"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/replay"
	"cardroom/domain/table"
	"cardroom/domain/words"
)

// stepsCost is for the moves that are played again to make one page of steps.
const stepsCost = 8000

func (q queries) Replay(ctx context.Context, gameID, record *string) (*replay.Replay, error) {
	if (gameID == nil) == (record == nil) {
		return nil, game.Refuse(game.BadInput, "api.replay-source")
	}
	if record != nil {
		return q.replay(ctx, *record)
	}
	var result *ledger.Result
	if id := game.ID(*gameID); id.WellFormed() {
		var err error
		if result, err = q.Ledger.Result(ctx, id); err != nil {
			return nil, err
		}
	}
	if result == nil {
		if _, err := q.Hall.Game(ctx, game.ID(*gameID), guest.Nobody); errors.Is(err, table.ErrRemoved) {
			return nil, err
		}
		return nil, game.Refuse(game.NotFound, "api.no-finished-game")
	}
	if result.Pruned {
		return nil, table.ErrPruned
	}
	return q.replay(ctx, result.Record)
}

func (r *Resolver) replay(ctx context.Context, record string) (*replay.Replay, error) {
	if err := spendOnRecord(ctx, record); err != nil {
		return nil, err
	}
	return replay.New(r.Engines, record)
}

func (f fields) Steps(ctx context.Context, replay *replay.Replay, from, first int) ([]replay.Step, error) {
	if err := spend(ctx, stepsCost); err != nil {
		return nil, err
	}
	return replay.Steps(from, first, words.LanguageOf(ctx))
}

// Review was counted in its operation's quote.
func (f fields) Review(ctx context.Context, replay *replay.Replay, seat int) ([]coach.Remark, error) {
	return coach.Review(ctx, f.Bots, replay, game.Seat(seat))
}
