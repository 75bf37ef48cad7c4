package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/game"
	"cardroom/graph/generated"
	"cardroom/graph/plan"
)

const (
	// planFieldBytes is the memory of one field of a plan, and planFieldCost the work of planning it.
	planFieldBytes, planFieldCost = 200, 3
	// The cache counts entries, so it takes only small ones.
	cachedPlans, maxCachedFields = 64, 1000
)

var schema = generated.NewExecutableSchema(generated.Config{}).Schema()

// plans takes a subscription over once gqlgen has called its resolver, and writes its updates from a plan.
type plans struct {
	resolvers *Resolver
	faults    *faults
	known     *lru.LRU[*plan.Field]
}

func newPlans(r *Resolver, faults *faults) plans {
	return plans{resolvers: r, faults: faults, known: lru.New[*plan.Field](cachedPlans)}
}

func (p plans) run(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	op := graphql.GetOperationContext(ctx)
	if op.Operation.Operation != ast.Subscription {
		return next(ctx)
	}
	var root *plan.Field
	var stream any
	around := op.ResolverMiddleware
	op.ResolverMiddleware = func(ctx context.Context, resolve graphql.Resolver) (_ any, err error) {
		if root, err = p.planOf(ctx, op); err != nil {
			return nil, p.faults.refuse(ctx, err)
		}
		stream, err = around(ctx, resolve)
		return stream, err
	}
	if refusal := next(ctx); stream == nil {
		return refusal
	}
	b := billOf(ctx)
	return func(ctx context.Context) *graphql.Response {
		if ctx.Err() != nil {
			return nil
		}
		return plan.Respond(ctx, b, p.resolvers, root, stream, generated.WriteNext)
	}
}

// planOf gives the same plan to all who send the same document, as everyone with the same client does.
func (p plans) planOf(ctx context.Context, op *graphql.OperationContext) (*plan.Field, error) {
	root, b := graphql.GetFieldContext(ctx).Field, billOf(ctx)
	deciding := map[string]any{}
	noteVariables(op.Operation.SelectionSet, op.Variables, deciding)
	key := string(game.JSON([]any{op.OperationName, deciding})) + op.RawQuery
	planned, known := p.known.Get(ctx, key)
	if !known {
		planned = plannerOf(op.Doc, op.Variables).Plan(root)
		if err := b.count(ctx, planned.Size*planFieldCost); err != nil {
			return nil, err
		}
		if len(key) <= maxCachedBytes && planned.Size <= maxCachedFields {
			p.known.Add(ctx, key, planned)
		}
	}
	// Whoever has it keeps it, whatever the cache forgets.
	return planned, b.job.Hold(planned.Size * planFieldBytes)
}

func plannerOf(document *ast.QueryDocument, variables map[string]any) plan.Planner {
	return plan.Planner{Schema: schema, Document: document, Variables: variables, ReadArgs: func(object, field string, given map[string]any) (map[string]any, error) {
		args, err := generated.ReadArgs(object, field, given)
		if err != nil {
			return nil, present(context.Background(), err)
		}
		return args, nil
	}}
}

// noteVariables copies those that a plan depends on, which the root's own arguments are not.
func noteVariables(selections ast.SelectionSet, variables, used map[string]any) {
	var note func(*ast.Value)
	note = func(value *ast.Value) {
		if given, ok := variables[value.Raw]; ok && value.Kind == ast.Variable {
			used[value.Raw] = given
		}
		for _, child := range value.Children {
			note(child.Value)
		}
	}
	for _, selection := range selections {
		var directives ast.DirectiveList
		var below ast.SelectionSet
		switch selection := selection.(type) {
		case *ast.Field:
			directives, below = selection.Directives, selection.SelectionSet
			for _, argument := range selection.Arguments {
				if selection.ObjectDefinition != schema.Subscription {
					note(argument.Value)
				}
			}
		case *ast.InlineFragment:
			directives, below = selection.Directives, selection.SelectionSet
		case *ast.FragmentSpread:
			directives, below = selection.Directives, selection.Definition.SelectionSet
		}
		for _, directive := range directives {
			for _, argument := range directive.Arguments {
				note(argument.Value)
			}
		}
		noteVariables(below, variables, used)
	}
}

// Count is for plan.Host.
func (b *bill) Count(ctx context.Context, values int) bool {
	b.add(ctx, values)
	return !b.refused() && ctx.Err() == nil
}

// Present is for plan.Host.
func (b *bill) Present(ctx context.Context, err error) *gqlerror.Error {
	b.add(ctx, resolverCost)
	return b.faults.refuse(ctx, err)
}
