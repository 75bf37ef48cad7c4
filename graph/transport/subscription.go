package transport

import (
	"context"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/domain/table"
	"cardroom/graph/limit"
)

// A subscription makes a response only when its source has something, so that
// no goroutine need wait on it.
type subscription struct {
	operation
	wake func()
	// load moves the source's next value to the resolver's channel, where respond will read it.
	load  func() (bool, error)
	close func()
	// ended is the refusal with which something outside has ended it.
	ended atomic.Pointer[error]

	// ctx is the operation's, and responding the one that gqlgen made of it for respond.
	ctx, responding context.Context
	respond         graphql.ResponseHandler
}

type subscriptionKey struct{}

// subscribe returns a subscription, or else the response that refuses it. wake
// is called when next may have something, and must not block.
func (op operation) subscribe(ctx context.Context, wake func()) (*subscription, *graphql.Response) {
	sub := &subscription{operation: op, wake: wake}
	sub.ctx = context.WithValue(ctx, subscriptionKey{}, sub)
	refusal := stopped(ctx, op.guarded(sub.ctx, func(context.Context) *graphql.Response {
		if sub.respond, sub.responding = op.executor.DispatchOperation(sub.ctx, op.OperationContext); sub.load != nil {
			return nil
		}
		return sub.respond(sub.responding)
	}))
	if sub.load == nil {
		return nil, refusal
	}
	return sub, nil
}

// next returns nil if nothing is new.
func (sub *subscription) next() *graphql.Response {
	return stopped(sub.ctx, sub.guarded(sub.responding, func(ctx context.Context) *graphql.Response {
		// Whatever changes while this waits goes into the same update.
		if err := limit.JobOf(ctx).Start(ctx); err != nil {
			return refused(ctx, err)
		}
		if refusal := sub.ended.Load(); refusal != nil {
			return refused(ctx, *refusal)
		}
		if loaded, err := sub.load(); !loaded {
			return refused(ctx, err)
		}
		return sub.respond(sub.responding)
	}))
}

// EndWhen lets follow end a context's subscription with a refusal. It is called before the subscription's resolver.
func EndWhen(ctx context.Context, follow func(end func(refusal error)) (stop func(), err error)) error {
	sub := ctx.Value(subscriptionKey{}).(*subscription)
	stop, err := follow(func(refusal error) {
		sub.ended.Store(&refusal)
		sub.wake()
	})
	if err == nil {
		context.AfterFunc(sub.ctx, stop)
	}
	return err
}

// Stream makes a subscription resolver's channel from a source. keep counts the memory that
// the source holds. It is called before each value, and its refusal ends the subscription.
func Stream[T any](ctx context.Context, keep func() error, open func(wake func()) (table.Stream[T], error)) (<-chan T, error) {
	sub := ctx.Value(subscriptionKey{}).(*subscription)
	source, err := open(sub.wake)
	if err != nil {
		return nil, err
	}
	values := make(chan T, 1)
	sub.close = source.Close
	sub.load = func() (bool, error) {
		// A value stays unread if the subscription's context has ended.
		if err := keep(); err != nil || len(values) > 0 {
			return false, err
		}
		value, ok := source.Next()
		if ok {
			values <- value
		}
		return ok, nil
	}
	return values, nil
}
