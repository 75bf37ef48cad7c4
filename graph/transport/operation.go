package transport

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/domain/words"
	"cardroom/graph/limit"
)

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
		return op, stopped(ctx, failure).Errors
	}
	return op, nil
}

// guarded stands around every call into gqlgen, which recovers from a panic only
// within a field. On a socket, any other would end the process.
func (op operation) guarded(ctx context.Context, run graphql.ResponseHandler) (response *graphql.Response) {
	defer func() {
		if panicked := recover(); panicked != nil {
			response = &graphql.Response{Errors: gqlerror.List{gqlerror.WrapIfUnwrapped(op.executor.PresentRecoveredError(ctx, panicked))}}
		}
	}()
	return run(ctx)
}

// stopped ends the stint that made a response, so that the job has no turn while a client reads.
func stopped(ctx context.Context, response *graphql.Response) *graphql.Response {
	bytes := 0
	if response != nil {
		bytes = len(response.Data)
		for _, err := range response.Errors {
			bytes += valueBytes + len(err.Message)
		}
	}
	limit.JobOf(ctx).Stop(bytes)
	return response
}

func (op operation) is(kind ast.Operation) bool { return op.Operation.Operation == kind }

// answer runs a query or a mutation.
func (op operation) answer(ctx context.Context) *graphql.Response {
	return stopped(ctx, op.guarded(ctx, func(ctx context.Context) *graphql.Response {
		respond, ctx := op.executor.DispatchOperation(ctx, op.OperationContext)
		return respond(ctx)
	}))
}

// Refusal turns a game.Refusal into a GraphQL error, and returns nil for any other error.
func Refusal(ctx context.Context, err error) *gqlerror.Error {
	refusal, ok := errors.AsType[*game.Refusal](err)
	if !ok {
		return nil
	}
	sentence := game.VoiceOf(game.NoSeat, nil).In(words.LanguageOf(ctx)).Word(refusal)
	extensions := map[string]any{"code": string(refusal.Code)}
	if slices.ContainsFunc(sentence, func(part words.Part) bool { return part.Card != nil }) {
		extensions["parts"] = sentence
	}
	if errors.Is(err, guest.ErrSignedOut) {
		extensions["signedOut"] = true
	}
	if gone, ok := errors.AsType[table.Gone](err); ok {
		extensions["gone"] = [...]string{table.ErrPruned: "PRUNED", table.ErrRemoved: "REMOVED"}[gone]
	}
	return &gqlerror.Error{Message: sentence.String(), Extensions: extensions}
}

// refused is the response for a refusal, and nil for any other error, which means that the client has gone.
func refused(ctx context.Context, err error) *graphql.Response {
	if refusal := Refusal(ctx, err); refusal != nil {
		return &graphql.Response{Errors: gqlerror.List{refusal}}
	}
	return nil
}

// writeResponse writes a response on one line. Its data is JSON already.
func writeResponse(out *bytes.Buffer, response *graphql.Response) {
	out.Grow(len(response.Data) + len(`{"data":}}`))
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
