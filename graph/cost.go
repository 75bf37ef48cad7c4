package graph

import (
	"context"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/graph/limit"
	"cardroom/graph/plan"
)

// Work is counted in values, each step before it is taken: what the query shows
// before anything runs, a resolver before it is called, and a list before its elements.
const (
	maxCost = 1_000_000
	// A resolver goes to the database, unless it is of a game in hand. An error costs as much.
	resolverCost  = 500
	bytesPerValue = plan.BytesPerValue
)

var (
	errTooCostly = game.Refuse(game.BadInput, "api.too-costly")
	// Unlike a refusal, this comes after a change, which must not be sent again.
	errDoneButTooCostly = game.Refuse("ANSWER_TOO_LARGE", "api.answer-too-large")
)

// An accountant counts the work of each response to its job, and refuses one that is too much.
type accountant struct {
	hall    *table.Hall
	admit   graphql.FieldMiddleware
	faults  *faults
	monitor Monitor
}

// A bill is the cost of the response that one operation is making.
type bill struct {
	accountant
	job      *limit.Job
	mutation bool
	cost     atomic.Int64
	// refusal is set once the response is not to be sent.
	refusal atomic.Pointer[error]
	// gqlgen would run root fields and resolvers side by side, and a turn is for one core.
	inRoot, inResolver sync.Mutex
}

type billKey struct{}

func billOf(ctx context.Context) *bill { return ctx.Value(billKey{}).(*bill) }

func (a accountant) run(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	op := graphql.GetOperationContext(ctx)
	b := &bill{accountant: a, job: limit.JobOf(ctx), mutation: op.Operation.Operation == ast.Mutation}
	if err := b.spendOnQuote(ctx, op); err != nil {
		return graphql.OneShot(&graphql.Response{Errors: gqlerror.List{a.faults.refuse(ctx, err)}})
	}
	op.RootResolverMiddleware, op.ResolverMiddleware = b.resolveRoot, b.resolve
	respond := next(context.WithValue(ctx, billKey{}, b))
	if op.Operation.Operation == ast.Subscription {
		b.settle(ctx, nil)
		return func(ctx context.Context) *graphql.Response { return b.settle(ctx, respond(ctx)) }
	}
	return func(ctx context.Context) *graphql.Response {
		defer func() { a.monitor.Answered(string(op.Operation.Operation), time.Since(op.Stats.OperationStart)) }()
		return b.settle(ctx, respond(ctx))
	}
}

// spend is for a resolver, before work that its answer's size does not show.
func spend(ctx context.Context, values int) error {
	return billOf(ctx).spend(ctx, values)
}

// spend refuses a whole query. Of a mutation it refuses only the field, since earlier ones have run.
func (b *bill) spend(ctx context.Context, values int) error {
	err := b.count(ctx, values)
	if err != nil && !b.mutation {
		b.refuse(err)
	}
	return err
}

// add is for the making of the answer.
func (b *bill) add(ctx context.Context, values int) {
	if b.spend(ctx, values) != nil && b.mutation {
		b.refuse(errDoneButTooCostly)
	}
}

func (b *bill) count(ctx context.Context, values int) error {
	if b.refused() {
		return errTooCostly
	}
	if b.cost.Add(int64(values)) > maxCost {
		b.cost.Add(-int64(values))
		return errTooCostly
	}
	return b.job.Spend(ctx, values)
}

func (b *bill) refuse(err error) { b.refusal.CompareAndSwap(nil, &err) }

func (b *bill) refused() bool { return b.refusal.Load() != nil }

// settle returns a response or its refusal, and clears the bill for a subscription's next.
func (b *bill) settle(ctx context.Context, response *graphql.Response) *graphql.Response {
	b.cost.Store(0)
	refusal := b.refusal.Load()
	if refusal == nil || response == nil {
		return response
	}
	errs := gqlerror.List{b.faults.refuse(ctx, *refusal)}
	if b.mutation {
		// These say which of its fields did not run.
		for _, err := range response.Errors {
			if len(err.Path) == 1 {
				errs = append(errs, err)
			}
		}
	}
	return &graphql.Response{Errors: errs}
}

func (b *bill) resolveRoot(ctx context.Context, next graphql.RootResolver) graphql.Marshaler {
	b.inRoot.Lock()
	defer b.inRoot.Unlock()
	return next(ctx)
}

// resolve stands around every field. Once the response is refused it calls no
// resolver and empties lists and text, so that it ends quickly.
func (b *bill) resolve(ctx context.Context, next graphql.Resolver) (any, error) {
	field := graphql.GetFieldContext(ctx)
	result, err := b.Call(ctx, field, next)
	if err != nil {
		if b.refused() && !b.mutation {
			return nil, err
		}
		if field.Object != "Mutation" {
			b.add(ctx, resolverCost)
		}
		return nil, b.faults.refuse(ctx, err)
	}
	cost := plan.NameCost(field.Field.Field)
	switch value := reflect.Indirect(reflect.ValueOf(result)); value.Kind() {
	case reflect.Slice:
		b.add(ctx, cost+value.Len()*max(1, len(field.Field.Selections)+typenameCost(field.Field.Selections)))
	case reflect.String:
		b.add(ctx, cost+value.Len()/bytesPerValue)
	default:
		b.add(ctx, cost+typenameCost(field.Field.Selections))
		return result, nil
	}
	if b.refused() {
		return reflect.Zero(reflect.TypeOf(result)).Interface(), nil
	}
	return result, nil
}

// Call counts a resolver, and admits its caller.
func (b *bill) Call(ctx context.Context, field *graphql.FieldContext, next graphql.Resolver) (any, error) {
	if !field.IsResolver {
		return next(ctx)
	}
	b.inResolver.Lock()
	defer b.inResolver.Unlock()
	cost := resolverCost
	if field.Object == "Game" || field.Object == "GameUpdate" {
		cost = 1
	}
	id := gameNamedBy(field)
	loading := id != "" && b.hall.Weight(id) == 0
	if loading {
		cost += loadCost
	}
	if err := b.spend(ctx, cost); err != nil {
		return nil, err
	}
	result, err := b.admit(ctx, next)
	if loading {
		// Only now is the game's length known. It counts against whatever comes next.
		b.cost.Add(int64(min(b.hall.Weight(id)*costPerWeight, maxCost/4)))
	}
	return result, err
}

// typenameCost is for the one field that gqlgen answers without asking.
func typenameCost(selections ast.SelectionSet) (cost int) {
	for field := range fieldsOf(selections) {
		if field.Name == "__typename" {
			cost += plan.NameCost(field)
		}
	}
	return cost
}
