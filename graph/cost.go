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
)

var errTooCostly = game.Refuse(game.BadInput, "the answer would have more than a million values, so ask for less at once")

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
	cost     atomic.Int64
}

func (a accountant) run(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	op := graphql.GetOperationContext(ctx)
	b := &bill{accountant: a, address: transport.CallerOf(ctx).Address, memoable: memoable(op)}
	op.ResolverMiddleware = b.resolve
	respond := next(ctx)
	if op.Operation.Operation == ast.Subscription {
		b.settle(0)
		return func(ctx context.Context) *graphql.Response { return b.check(ctx, respond(ctx), freeUpdate) }
	}
	return func(ctx context.Context) *graphql.Response {
		defer func() { a.monitor.Answered(string(op.Operation.Operation), time.Since(op.Stats.OperationStart)) }()
		return b.check(ctx, respond(ctx), 0)
	}
}

func (b *bill) overdrawn() bool { return b.cost.Load() > maxCost }

// settle charges the cost so far, unless it is within what is free, and returns it.
func (b *bill) settle(free int) int {
	cost := int(b.cost.Swap(0))
	if cost > free {
		b.limits.Work.Charge(b.address, cost)
	}
	return cost
}

func (b *bill) check(ctx context.Context, response *graphql.Response, free int) *graphql.Response {
	var refusal error
	if cost := b.settle(free); cost > maxCost {
		refusal = errTooCostly
	} else if free > 0 && cost > free {
		refusal = b.limits.Work.Check(b.address)
	}
	if refusal != nil {
		return &graphql.Response{Errors: gqlerror.List{b.faults.refuse(ctx, refusal)}}
	}
	return response
}

// resolve stands around every field. Past the limit it empties lists and text,
// so that the response, which will be refused, ends quickly.
func (b *bill) resolve(ctx context.Context, next graphql.Resolver) (any, error) {
	result, err := next(ctx)
	field, cost := graphql.GetFieldContext(ctx), 1
	if field.IsResolver {
		cost = resolverCost
	}
	if err != nil {
		b.cost.Add(int64(cost))
		return nil, b.faults.refuse(ctx, err)
	}
	if b.memoable && !b.overdrawn() {
		if json, size := b.render(ctx, field, result); json != nil {
			b.cost.Add(int64(cost + size/bytesPerValue))
			return json, nil
		}
	}
	value := reflect.Indirect(reflect.ValueOf(result))
	switch value.Kind() {
	case reflect.Slice:
		cost += value.Len() * max(1, len(field.Field.Selections))
	case reflect.String:
		cost += value.Len() / bytesPerValue
	default:
		b.cost.Add(int64(cost))
		return result, nil
	}
	if b.cost.Add(int64(cost)); b.overdrawn() {
		return reflect.Zero(reflect.TypeOf(result)).Interface(), nil
	}
	return result, nil
}
