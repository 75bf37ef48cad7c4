package graph

import (
	"context"
	"net/netip"
	"reflect"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/game"
	"cardroom/graph/limit"
	"cardroom/graph/transport"
)

// Cost is counted in values as a response is made, since a list's length is not
// known from the query.
const (
	maxCost       = 1_000_000
	resolverCost  = 200
	bytesPerValue = 32
	// An update this cheap is free: a player has no say in how often a table changes.
	freeUpdate = 2000
	// A response learns of its address's debt, and of maxCost, this often.
	instalment = 2000
)

var (
	errTooCostly = game.Refuse(game.BadInput, "the answer would have more than a million values, so ask for less at once")
	// Unlike a refusal, this comes after a change, which must not be sent again.
	errDoneButTooCostly = game.Refuse("ANSWER_TOO_LARGE", "the mutation ran, but its answer would have more than a million values")
)

// An accountant refuses a response that costs too much, and charges each to its caller's address.
type accountant struct {
	limits  *limit.Limits
	faults  *faults
	monitor Monitor
	memo    *memo
}

// A bill is the cost of the response that one operation is making.
type bill struct {
	accountant
	address  netip.Addr
	memoable bool
	mutation bool
	cost     atomic.Int64
	// refusal is set once the response is not to be sent.
	refusal atomic.Pointer[error]
}

func (a accountant) run(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	op := graphql.GetOperationContext(ctx)
	b := &bill{accountant: a, address: transport.CallerOf(ctx).Address, memoable: memoable(op), mutation: op.Operation.Operation == ast.Mutation}
	op.ResolverMiddleware = b.resolve
	respond := next(ctx)
	if op.Operation.Operation == ast.Subscription {
		b.settle(ctx, nil, 0)
		return func(ctx context.Context) *graphql.Response { return b.settle(ctx, respond(ctx), freeUpdate) }
	}
	return func(ctx context.Context) *graphql.Response {
		defer func() { a.monitor.Answered(string(op.Operation.Operation), time.Since(op.Stats.OperationStart)) }()
		return b.settle(ctx, respond(ctx), 0)
	}
}

// add charges a large response by instalments, so that many begun at once cannot all be finished on credit.
func (b *bill) add(cost int) {
	total := int(b.cost.Add(int64(cost)))
	due := total/instalment - (total-cost)/instalment
	if due == 0 || b.refused() {
		return
	}
	b.limits.Work.Charge(b.address, due*instalment)
	switch debt := b.limits.Work.Check(b.address); {
	case total > maxCost && b.mutation:
		b.refusal.Store(&errDoneButTooCostly)
	case total > maxCost:
		b.refusal.Store(&errTooCostly)
	case debt != nil && !b.mutation:
		b.refusal.Store(&debt)
	}
}

func (b *bill) refused() bool { return b.refusal.Load() != nil }

// settle charges the rest of a response's cost, unless all of it is within what is free.
func (b *bill) settle(ctx context.Context, response *graphql.Response, free int) *graphql.Response {
	if cost := int(b.cost.Swap(0)); cost > free {
		b.limits.Work.Charge(b.address, cost%instalment)
	}
	if refusal := b.refusal.Load(); refusal != nil {
		return &graphql.Response{Errors: gqlerror.List{b.faults.refuse(ctx, *refusal)}}
	}
	return response
}

// resolve stands around every field. Once the response is refused it empties
// lists and text, so that it ends quickly.
func (b *bill) resolve(ctx context.Context, next graphql.Resolver) (any, error) {
	result, err := next(ctx)
	field, cost := graphql.GetFieldContext(ctx), 1
	if field.IsResolver {
		cost = resolverCost
	}
	if err != nil {
		b.add(cost)
		return nil, b.faults.refuse(ctx, err)
	}
	if b.memoable && !b.refused() {
		if part := b.render(ctx, field, result); part != nil {
			b.add(cost + len(part.json)/bytesPerValue)
			return part, nil
		}
	}
	switch value := reflect.Indirect(reflect.ValueOf(result)); value.Kind() {
	case reflect.Slice:
		b.add(cost + value.Len()*max(1, len(field.Field.Selections)))
	case reflect.String:
		b.add(cost + value.Len()/bytesPerValue)
	default:
		b.add(cost)
		return result, nil
	}
	if b.refused() {
		return reflect.Zero(reflect.TypeOf(result)).Interface(), nil
	}
	return result, nil
}
