package graph

import (
	"cmp"
	"context"

	"cardroom/domain/game"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/graph/model"
)

// planOf checks a set-up as a full table would have it.
func (r *Resolver) planOf(ctx context.Context, input model.NewGame) (plan room.Plan, err error) {
	plan = room.Plan{Kind: input.Kind, TurnSeconds: valueOr(input.TurnSeconds, 0)}
	if plan.ID, err = idFor(ctx, input.Key); err != nil {
		return plan, err
	}
	if plan.Setup, err = r.setupOf(ctx, input, playerOf(ctx)); err != nil {
		return plan, err
	}
	_, plan.Seats, err = r.Hall.Check(table.Request{Kind: input.Kind, Setup: plan.Setup, Seats: input.Seats, TurnSeconds: input.TurnSeconds})
	return plan, err
}

func (m mutations) StartTournament(ctx context.Context, id string, input model.NewGame, rounds int, members []string, final bool) (*room.View, error) {
	plan, err := m.planOf(ctx, input)
	if err != nil {
		return nil, err
	}
	plan.Rounds, plan.Final = rounds, final
	return m.openingTables(ctx, func() (*room.View, error) {
		return m.House.StartTournament(ctx, room.ID(id), playerOf(ctx), plan, members)
	})
}

func (m mutations) StartRound(ctx context.Context, id string, round int, members []string) (*room.View, error) {
	return m.openingTables(ctx, func() (*room.View, error) { return m.House.StartRound(ctx, room.ID(id), playerOf(ctx), round, members) })
}

// openingTables counts a round's tables as new games once it is known how many they are.
func (r *Resolver) openingTables(ctx context.Context, open func() (*room.View, error)) (*room.View, error) {
	if err := r.Limits.Games.Check(addressOf(ctx)); err != nil {
		return nil, err
	}
	view, err := open()
	if err == nil {
		r.Limits.Games.Charge(addressOf(ctx), len(view.Tournament.Progress))
	}
	return view, err
}

func (m mutations) FinishTournament(ctx context.Context, id string) (*room.View, error) {
	return m.House.Finish(ctx, room.ID(id), playerOf(ctx))
}

func (f fields) Tables(ctx context.Context, t *room.TournamentView) ([]table.Game, error) {
	ids := make([]game.ID, len(t.Progress))
	for i, at := range t.Progress {
		ids[i] = at.ID
	}
	viewer, err := f.viewer(ctx)
	if err := cmp.Or(err, spend(ctx, len(ids))); err != nil {
		return nil, err
	}
	return f.Hall.Games(ctx, ids, viewer)
}

func (f fields) MyGame(ctx context.Context, r *room.View) (*table.Game, error) {
	if r.MyTable == nil {
		return nil, nil
	}
	return queries(f).Game(ctx, string(r.MyTable.ID))
}
