package transport

import (
	"context"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/domain/table"
	"cardroom/graph/limit"
)

// mostKeptBytes bounds the buffer that gqlgen keeps for a subscription, which is as large as its largest response.
const mostKeptBytes = 16 << 10

// A subscription makes a response only when its source has something, so that
// no goroutine need wait on it.
type subscription struct {
	operation
	wake func()
	// load moves the source's next value to values, where gqlgen will read it.
	load   func() (bool, error)
	values any
	close  func()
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
		if sub.dispatch(); sub.load != nil {
			return nil
		}
		return sub.respond(sub.responding)
	}))
	if sub.load == nil {
		return nil, refusal
	}
	return sub, nil
}

func (sub *subscription) dispatch() {
	sub.respond, sub.responding = sub.executor.DispatchOperation(sub.ctx, sub.OperationContext)
}

// next returns nil if nothing is new. Its response is good until the following call.
func (sub *subscription) next() *graphql.Response {
	return stopped(sub.ctx, sub.guarded(sub.responding, func(ctx context.Context) *graphql.Response {
		// Whatever changes while this waits goes into the same update.
		if err := limit.JobOf(ctx).Start(ctx); err != nil {
			return refused(err)
		}
		if refusal := sub.ended.Load(); refusal != nil {
			return refused(*refusal)
		}
		if loaded, err := sub.load(); !loaded {
			return refused(err)
		}
		if sub.respond == nil {
			sub.dispatch()
		}
		response := sub.respond(sub.responding)
		if response != nil && len(response.Data) > mostKeptBytes {
			sub.respond = nil
		}
		return response
	}))
}

// EndWhen lets follow end a context's subscription with a refusal. It is called before the subscription's resolver.
func EndWhen(ctx context.Context, follow func(end func(refusal error)) (stop func(), err error)) error {
	sub := ctx.Value(subscriptionKey{}).(*subscription)
	if again := sub.values != nil; again {
		return nil
	}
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
	if values, again := sub.values.(chan T); again {
		return values, nil
	}
	source, err := open(sub.wake)
	if err != nil {
		return nil, err
	}
	values := make(chan T, 1)
	sub.values, sub.close = values, source.Close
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
