// Package generated is gqlgen's executor for the schema. Only this file is not generated.
package generated

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"cardroom/domain/game"
	"cardroom/domain/table"
)

// Parts run the executor on one part of a game, so that its output can be kept.
// No field of these types has a resolver.
type Parts struct{ executionContext }

// PartsOf returns the parts for the operation that a context belongs to.
func PartsOf(ctx context.Context) Parts {
	return Parts{*newExecutionContext(graphql.GetOperationContext(ctx), &executableSchema{}, nil)}
}

func (p Parts) Seat(ctx context.Context, selections ast.SelectionSet, seat table.Seat) graphql.Marshaler {
	return p._Seat(ctx, selections, &seat)
}

func (p Parts) LegalMove(ctx context.Context, selections ast.SelectionSet, move table.LegalMove) graphql.Marshaler {
	return p._LegalMove(ctx, selections, &move)
}

func (p Parts) Hand(ctx context.Context, selections ast.SelectionSet, hand game.Hand) graphql.Marshaler {
	return p._Hand(ctx, selections, hand)
}

func (p Parts) Board(ctx context.Context, selections ast.SelectionSet, board game.Board) graphql.Marshaler {
	return p._Board(ctx, selections, board)
}
