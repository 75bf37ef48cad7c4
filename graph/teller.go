package graph

import (
	"context"
	"fmt"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/table"
	"cardroom/graph/generated"
	"cardroom/graph/plan"
)

// A Teller answers a subscription to gameUpdated for a game that no server holds, as a server would.
// It is safe for concurrent use.
type Teller struct{ root *plan.Field }

// Schema is the API's. It must not be changed.
func Schema() *ast.Schema { return schema }

// NewTeller takes a subscription to gameUpdated. Of the game it may select only what Tell will be given.
func NewTeller(subscription string) (Teller, error) {
	document, errs := gqlparser.LoadQueryWithRules(schema, subscription, nil)
	if errs != nil {
		return Teller{}, errs
	}
	root := document.Operations[0].SelectionSet[0].(*ast.Field)
	return Teller{plannerOf(document, nil).Plan(graphql.CollectedField{Field: root, Selections: root.SelectionSet})}, nil
}

// Tell returns the data of an update.
func (t Teller) Tell(ctx context.Context, view *table.Game, events []table.Told) ([]byte, error) {
	updates := make(chan *table.Update, 1)
	updates <- &table.Update{Game: view}
	response := plan.Respond[any](ctx, telling(events), nil, t.root, (<-chan *table.Update)(updates), generated.WriteNext)
	if response.Errors != nil {
		return nil, response.Errors
	}
	return response.Data, nil
}

// telling is a plan.Host with no limits, and no resolver but that of the events.
type telling []table.Told

func (telling) Count(context.Context, int) bool { return true }

func (telling) Present(_ context.Context, err error) *gqlerror.Error { return gqlerror.Wrap(err) }

func (t telling) Call(_ context.Context, field *graphql.FieldContext, _ graphql.Resolver) (any, error) {
	if field.Field.Name != "events" {
		return nil, fmt.Errorf("only a server knows %s", field.Field.Name)
	}
	return eventsOf(t)
}
