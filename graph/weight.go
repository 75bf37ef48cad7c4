package graph

import (
	"context"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/domain/game"
	"cardroom/graph/limit"
)

const (
	// A game that is not in memory may be of any length, so loading one is never light work.
	loadCost = limit.Light
	// These are for each unit of table.Hall.Weight.
	costPerWeight, bytesPerWeight = 5, 300
	// A record or a rig is parsed and played, value by value.
	costPerComma = 4
)

// gameNamedBy returns the id of the table that a field is called on, or "".
func gameNamedBy(field *graphql.FieldContext) game.ID {
	id, named := field.Args["gameId"].(string)
	if result := field.Field.Definition.Type.Name(); !named && (result == "Game" || result == "GameUpdate") {
		id, _ = field.Args["id"].(string)
	}
	return game.ID(id)
}

// keeping counts a game as memory of the subscription that follows it.
func (r *Resolver) keeping(ctx context.Context, id string) func() error {
	job := limit.JobOf(ctx)
	return func() error { return job.Keep(game.ID(id), r.Hall.Weight(game.ID(id))*bytesPerWeight) }
}

// keepingNothing is for the lobby, whose few tables are the same for everyone.
func keepingNothing() error { return nil }

// spendOnRecord counts the reading of a record or a rig.
func spendOnRecord(ctx context.Context, text string) error {
	return spend(ctx, len(text)/bytesPerValue+strings.Count(text, ",")*costPerComma)
}
