package graph

import (
	"cmp"
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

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
	// Members see this id, which must not be that of a table opened with the same key.
	if plan.ID != "" {
		plan.ID = game.IDFrom(string(plan.ID), "tournament")
	}
	charge, err := m.openingTables(ctx)
	if err != nil {
		return nil, err
	}
	return m.House.StartTournament(ctx, room.ID(id), playerOf(ctx), plan, members, charge)
}

func (m mutations) StartRound(ctx context.Context, id string, round int, members []string) (*room.View, error) {
	charge, err := m.openingTables(ctx)
	if err != nil {
		return nil, err
	}
	return m.House.StartRound(ctx, room.ID(id), playerOf(ctx), round, members, charge)
}

// openingTables counts a round's tables as new games once it is known how many they are.
func (r *Resolver) openingTables(ctx context.Context) (charge func(tables int), _ error) {
	return func(tables int) { r.Limits.Games.Charge(addressOf(ctx), tables) }, r.Limits.Games.Check(addressOf(ctx))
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
	if graphql.GetOperationContext(ctx).Operation.Operation != ast.Subscription {
		return queries(f).Game(ctx, string(r.MyTable.ID))
	}
	// An update is no sign of the player, and must not send their stand-in away.
	viewer, err := f.viewer(ctx)
	if err != nil {
		return nil, err
	}
	games, err := f.Hall.Games(ctx, []game.ID{r.MyTable.ID}, viewer)
	if len(games) == 0 {
		return nil, err
	}
	return &games[0], nil
}
