// Bench measures a real server on this machine's loopback: see docs/performance.md.
//
//	go run ./bench [-rounds N] [SCENARIO...]
//	go run ./bench [-rounds N] -peers
//
// It needs Linux. It starts $CARDROOM_BIN, which `make bench` and `make peers` build, with default
// settings. The rate limits are lifted, except for the greedy scenarios, the class and its tournament.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"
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
	{name: "busy-app", rounds: 3, run: playingInTheApp},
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
	{name: "rooms", rounds: 1, run: evening},
	{name: "soak", rounds: 1, run: soak},
}

func (f figure) String() string { return fmt.Sprintf("%.1f %s", f.value, f.unit) }

func main() {
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	peers, rounds := flag.Bool("peers", false, "compare with other servers"), flag.Int("rounds", 0, "in place of the usual number")
	flag.Parse()
	if *peers {
		compare(ctx, cmp.Or(*rounds, 3))
		return
	}
	for _, name := range flag.Args() {
		if !slices.ContainsFunc(scenarios, func(s scenario) bool { return s.name == name }) {
			log.Panicf("there is no scenario %q", name)
		}
	}
	for _, s := range scenarios {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), s.name) {
			s.rounds = cmp.Or(*rounds, s.rounds)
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
	for _, f := range medians(rounds) {
		fmt.Print("  ", f)
	}
	fmt.Println()
}

func medians(rounds [][]figure) []figure {
	figures := slices.Clone(rounds[0])
	for i := range figures {
		values := make([]float64, len(rounds))
		for round := range rounds {
			values[round] = rounds[round][i].value
		}
		figures[i].value = quantile(values, 0.5)
	}
	return figures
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
