package graph

import (
	"context"
	"log/slog"
	"runtime/debug"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"golang.org/x/time/rate"

	"cardroom/domain/game"
	"cardroom/graph/transport"
)

var errInternal = game.Refuse(game.Internal, "api.internal")

// faults decide what a client learns of an error: a refusal's reason, and nothing else.
type faults struct {
	log     *slog.Logger
	monitor Monitor
	// While the database is away, every call fails alike.
	outage rate.Sometimes
}

func newFaults(log *slog.Logger, monitor Monitor) *faults {
	return &faults{log: log, monitor: monitor, outage: rate.Sometimes{Interval: 5 * time.Second}}
}

// refuse is given every error of a resolver or a limit.
func (f *faults) refuse(ctx context.Context, err error) *gqlerror.Error {
	code := game.CodeOf(err)
	switch {
	case ctx.Err() != nil:
		// The caller has hung up, which is the likely cause and no fault of the server's.
		return transport.Refusal(ctx, errInternal)
	case code == "":
		f.log.Error("internal error", "path", graphql.GetPath(ctx).String(), "error", err)
		code, err = game.Internal, errInternal
	case code == game.Unavailable:
		f.outage.Do(func() { f.log.Error("unavailable", "error", err) })
	}
	f.monitor.Refused(code)
	return transport.Refusal(ctx, err)
}

func (f *faults) recover(ctx context.Context, panicked any) error {
	// A variable with a default passes validation for a Boolean!, and can then be null.
	if text, _ := panicked.(string); strings.HasSuffix(text, "argument 'if' is not a boolean") {
		return transport.Refusal(ctx, game.Refuse(game.BadInput, "api.null-condition"))
	}
	f.log.Error("panic", "error", panicked, "stack", string(debug.Stack()))
	f.monitor.Refused(game.Internal)
	return transport.Refusal(ctx, errInternal)
}

// present gives a code to gqlgen's own errors, which are about arguments that it could not read.
func present(ctx context.Context, err error) *gqlerror.Error {
	presented := graphql.DefaultErrorPresenter(ctx, err)
	if presented != nil && presented.Extensions["code"] == nil {
		presented.Extensions = map[string]any{"code": string(game.BadInput)}
	}
	return presented
}
