// Bench measures a real server on this machine's loopback: see docs/performance.md.
//
//	go run ./bench [SCENARIO...]
//
// It starts $CARDROOM_BIN, which `make bench` builds, with default settings. The rate limits are
// lifted, except for the greedy scenarios and the class, which need Linux.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"time"
)

// A scenario's figures are the medians of its rounds.
type scenario struct {
	name     string
	postgres bool
	rounds   int
	run      func(*bench) []figure
}

type figure struct {
	unit  string
	value float64
}

var scenarios = []scenario{
	{name: "busy", rounds: 3, run: playing(50, 0)},
	{name: "busy-postgres", postgres: true, rounds: 3, run: playing(50, 0)},
	{name: "busy-500-tables", rounds: 3, run: playing(500, 0)},
	{name: "paced", rounds: 3, run: playing(50, 100*time.Millisecond)},
	{name: "paced-beside-hard-bots", rounds: 3, run: besideHardBots},
	{name: "spectators", rounds: 3, run: spectators},
	{name: "two-servers", postgres: true, rounds: 3, run: twoServers},
	{name: "connections", rounds: 3, run: connections},
	{name: "greedy-variables", rounds: 1, run: beside(manyValues)},
	{name: "greedy-text", rounds: 1, run: beside(longTexts)},
	{name: "greedy-decks", rounds: 1, run: beside(aliasedDecks)},
	{name: "greedy-replays", rounds: 1, run: beside(aliasedReplays)},
	{name: "greedy-answers", rounds: 1, run: beside(largestAnswers)},
	{name: "greedy-queries", rounds: 1, run: beside(smallQueries)},
	{name: "greedy-bots", rounds: 1, run: beside(botsAlone)},
	{name: "greedy-rematches", rounds: 1, run: beside(rematches)},
	{name: "greedy-tables", rounds: 1, run: beside(unstartedTables)},
	{name: "greedy-joins", rounds: 1, run: beside(joinsAndLeaves)},
	{name: "greedy-subscriptions", rounds: 1, run: beside(manySubscriptions)},
	{name: "class", rounds: 1, run: beside(class)},
	{name: "tournament", rounds: 1, run: beside(tournament)},
	{name: "soak", rounds: 1, run: soak},
}

func main() {
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	for _, name := range os.Args[1:] {
		if !slices.ContainsFunc(scenarios, func(s scenario) bool { return s.name == name }) {
			log.Panicf("there is no scenario %q", name)
		}
	}
	for _, s := range scenarios {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], s.name) {
			s.report(ctx)
		}
	}
}

func (s scenario) report(ctx context.Context) {
	rounds := make([][]figure, s.rounds)
	for i := range rounds {
		rounds[i] = s.round(ctx)
	}
	fmt.Printf("%-24s", s.name)
	for i, f := range rounds[0] {
		values := make([]float64, len(rounds))
		for round := range rounds {
			values[round] = rounds[round][i].value
		}
		fmt.Printf("  %.1f %s", quantile(values, 0.5), f.unit)
	}
	fmt.Println()
}

func (s scenario) round(ctx context.Context) []figure {
	b := newBench(ctx, s.postgres)
	defer b.close()
	return s.run(b)
}

func quantile(values []float64, q float64) float64 {
	slices.Sort(values)
	return values[int(q*float64(len(values)))]
}
