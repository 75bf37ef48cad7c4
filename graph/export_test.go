package graph

import (
	"log/slog"

	"github.com/99designs/gqlgen/graphql/executor"
)

// NewUnplannedExecutor leaves subscriptions to gqlgen.
func NewUnplannedExecutor(r *Resolver, log *slog.Logger, monitor Monitor) *executor.Executor {
	return limitedExecutor(r, newFaults(log, monitor))
}
