// Package graph is the GraphQL API: the schema, thin resolvers, and their limits.
package graph

import (
	"log/slog"
	"time"

	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"

	"cardroom/domain/bots"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/dossier"
	"cardroom/domain/erasure"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/picture"
	"cardroom/domain/report"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/graph/generated"
	"cardroom/graph/limit"
	"cardroom/graph/model"
)

// A Resolver is what the API answers from.
type Resolver struct {
	Engines  game.Engines
	Hall     *table.Hall
	House    *room.House
	Guests   *guest.Registry
	Ledger   ledger.Ledger
	Shelf    *shelf.Shelf
	Album    *picture.Album
	Eraser   *erasure.Eraser
	Dossiers dossier.Compiler
	Bots     *bots.Pool
	Reports  report.Box
	Limits   *limit.Limits
	About    model.Server
	// Passphrase is "" where anyone may create tables and decks.
	Passphrase string
	Now        func() time.Time
}

type (
	queries       struct{ *Resolver }
	mutations     struct{ *Resolver }
	subscriptions struct{ *Resolver }
	// fields resolves those below the roots.
	fields struct{ *Resolver }
)

func (r *Resolver) Query() generated.QueryResolver               { return queries{r} }
func (r *Resolver) Mutation() generated.MutationResolver         { return mutations{r} }
func (r *Resolver) Subscription() generated.SubscriptionResolver { return subscriptions{r} }
func (r *Resolver) Deck() generated.DeckResolver                 { return fields{r} }
func (r *Resolver) Game() generated.GameResolver                 { return fields{r} }
func (r *Resolver) GameUpdate() generated.GameUpdateResolver     { return fields{r} }
func (r *Resolver) HouseRules() generated.HouseRulesResolver     { return fields{r} }
func (r *Resolver) Me() generated.MeResolver                     { return fields{r} }
func (r *Resolver) Replay() generated.ReplayResolver             { return fields{r} }
func (r *Resolver) Room() generated.RoomResolver                 { return fields{r} }
func (r *Resolver) Tournament() generated.TournamentResolver     { return fields{r} }
func (r *Resolver) Stats() generated.StatsResolver               { return fields{r} }

// A Monitor is told how the API fares.
type Monitor interface {
	// Answered is called after each query and mutation.
	Answered(operation string, took time.Duration)
	Refused(code game.Code)
}

// NewExecutor returns gqlgen's executor for the schema, with its limits on.
func NewExecutor(r *Resolver, log *slog.Logger, monitor Monitor) *executor.Executor {
	faults := newFaults(log, monitor)
	exec := limitedExecutor(r, faults)
	exec.AroundOperations(newPlans(r, faults).run)
	return exec
}

func limitedExecutor(r *Resolver, faults *faults) *executor.Executor {
	exec := executor.New(generated.NewExecutableSchema(generated.Config{Resolvers: r}))
	exec.SetErrorPresenter(present)
	exec.SetRecoverFunc(faults.recover)

	documents := newDocuments(faults)
	exec.SetQueryCache(documents)
	exec.Use(documents)
	exec.Use(extension.Introspection{})
	exec.AroundOperations(accountant{hall: r.Hall, admit: r.admit, faults: faults, monitor: faults.monitor}.run)
	return exec
}
