package transport

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/game"
)

// A request is an operation as a client sends it.
type request struct {
	Query         string         `json:"query"`
	OperationName string         `json:"operationName"`
	Variables     map[string]any `json:"variables"`
	Extensions    map[string]any `json:"extensions"`
}

// decode reads one JSON value, and nothing after it.
func decode(r io.Reader, into any) error {
	decoder := json.NewDecoder(r)
	// gqlgen takes an Int from a json.Number, but not from a float64.
	decoder.UseNumber()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return cmp.Or(err, errors.New("text follows the JSON"))
	}
	return nil
}

// An operation has been parsed and validated, and has not run yet.
type operation struct {
	*graphql.OperationContext
	executor *executor.Executor
}

// prepare returns the errors of a request that cannot be run.
func (s *Server) prepare(ctx context.Context, r request) (operation, gqlerror.List) {
	op := operation{executor: s.executor}
	failure := op.guarded(graphql.StartOperationTrace(ctx), func(ctx context.Context) *graphql.Response {
		var errs gqlerror.List
		op.OperationContext, errs = s.executor.CreateOperationContext(ctx, &graphql.RawParams{Query: r.Query, OperationName: r.OperationName, Variables: r.Variables})
		if errs == nil {
			return nil
		}
		return s.executor.DispatchError(graphql.WithOperationContext(ctx, op.OperationContext), errs)
	})
	if failure != nil {
		return op, failure.Errors
	}
	return op, nil
}

// guarded stands around every call into gqlgen, which recovers from a panic only
// within a field. On a socket's worker, any other would end the process.
func (op operation) guarded(ctx context.Context, run graphql.ResponseHandler) (response *graphql.Response) {
	defer func() {
		if panicked := recover(); panicked != nil {
			response = &graphql.Response{Errors: gqlerror.List{gqlerror.WrapIfUnwrapped(op.executor.PresentRecoveredError(ctx, panicked))}}
		}
	}()
	return run(ctx)
}

func (op operation) is(kind ast.Operation) bool { return op.Operation.Operation == kind }

// answer runs a query or a mutation.
func (op operation) answer(ctx context.Context) *graphql.Response {
	return op.guarded(ctx, func(ctx context.Context) *graphql.Response {
		respond, ctx := op.executor.DispatchOperation(ctx, op.OperationContext)
		return respond(ctx)
	})
}

// A subscription makes a response only when its source has something, so that
// no goroutine need wait on it.
type subscription struct {
	operation
	wake func()
	// load moves the source's next value to where gqlgen will read it.
	load  func() bool
	close func()

	ctx     context.Context
	respond graphql.ResponseHandler
}

type subscriptionKey struct{}

// subscribe returns a subscription, or else the response that refuses it. wake
// is called when next may have something, and must not block.
func (op operation) subscribe(ctx context.Context, wake func()) (*subscription, *graphql.Response) {
	sub := &subscription{operation: op, wake: wake}
	refusal := op.guarded(context.WithValue(ctx, subscriptionKey{}, sub), func(ctx context.Context) *graphql.Response {
		if sub.respond, sub.ctx = op.executor.DispatchOperation(ctx, op.OperationContext); sub.load != nil {
			return nil
		}
		return sub.respond(sub.ctx)
	})
	if sub.load == nil {
		return nil, refusal
	}
	return sub, nil
}

// next returns nil if nothing is new. Its response is good until the following call.
func (sub *subscription) next() *graphql.Response {
	return sub.guarded(sub.ctx, func(ctx context.Context) *graphql.Response {
		if !sub.load() {
			return nil
		}
		return sub.respond(ctx)
	})
}

// A Source is something that changes, such as a table.Stream.
type Source[T any] interface {
	Next() (T, bool)
	Close()
}

// Stream makes a subscription resolver's channel from a source.
func Stream[T any, S Source[T]](ctx context.Context, open func(wake func()) (S, error)) (<-chan T, error) {
	sub := ctx.Value(subscriptionKey{}).(*subscription)
	source, err := open(sub.wake)
	if err != nil {
		return nil, err
	}
	values := make(chan T, 1)
	sub.close = source.Close
	sub.load = func() bool {
		// A value stays unread if the subscription's context has ended.
		if len(values) > 0 {
			return false
		}
		value, ok := source.Next()
		if ok {
			values <- value
		}
		return ok
	}
	return values, nil
}

// Refusal turns a game.Refusal into a GraphQL error, and returns nil for any other error.
func Refusal(err error) *gqlerror.Error {
	refusal, ok := errors.AsType[*game.Refusal](err)
	if !ok {
		return nil
	}
	return &gqlerror.Error{Message: refusal.Reason, Extensions: map[string]any{"code": string(refusal.Code)}}
}

// writeResponse writes a response on one line. Its data is JSON already.
func writeResponse(out *bytes.Buffer, response *graphql.Response) {
	out.WriteByte('{')
	if len(response.Errors) > 0 {
		out.WriteString(`"errors":`)
		out.Write(game.JSON(response.Errors))
	}
	// A request that never ran has no data, not even null.
	if response.Data != nil {
		if len(response.Errors) > 0 {
			out.WriteByte(',')
		}
		out.WriteString(`"data":`)
		out.Write(response.Data)
	}
	out.WriteByte('}')
}
