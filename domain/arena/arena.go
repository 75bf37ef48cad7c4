// Package arena plays bots and programs against each other, and measures who wins.
package arena

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// WithBaselines is a bot that also plays in ways that no table offers, for its
// levels to be measured against.
type WithBaselines interface{ Baselines() []game.Level }

// A Contest is a number of games among one line-up. The seed decides the deals
// and the bots' luck, so the report is the same on any number of cores.
type Contest struct {
	Engine game.Engine
	Dealer game.Dealer
	// LineUp has a level, or exec:COMMAND, for each seat.
	LineUp []game.Level
	Games  int
	Seed   uint64
	// Start starts a program, once for each of its seats and each worker.
	Start func(command string) (Program, error)
	// Keep, if there is one, is shown each finished game, from one goroutine at a time.
	Keep func(Game) error
}

// A Game is one of a contest's.
type Game struct {
	// Number counts from 1.
	Number int
	// Seated and Names are by seat.
	Seated []game.Level
	Names  []string
	Match  game.Match
}

// Record writes the game down as far as it has come.
func (g Game) Record() game.Record { return g.Match.Record(g.Names) }

// WonBy says whether a seat of the player won, alone or with others.
func (g Game) WonBy(player game.Level) bool {
	return slices.ContainsFunc(g.Match.Position.Outcome().Winners, func(seat game.Seat) bool { return g.Seated[seat] == player })
}

// Run plays on every core. It tells progress, from one goroutine at a time, how
// many games are done. A program's Fault ends the contest without a report.
func (c Contest) Run(ctx context.Context, progress func(done int)) (Report, error) {
	if err := c.check(); err != nil {
		return Report{}, err
	}
	var mu sync.Mutex
	sheet, done := newTally(c.LineUp), 0
	// The first game is played alone, so that a program that cannot play at all fails only once.
	proven := make(chan struct{})
	finished := func(g Game) error {
		mu.Lock()
		defer mu.Unlock()
		if done++; done == 1 {
			close(proven)
		}
		progress(done)
		if c.Keep == nil {
			return nil
		}
		return c.Keep(g)
	}
	workers, playing := errgroup.WithContext(ctx)
	deals := make(chan deal)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			w := newWorker(c, finished)
			defer w.stop()
			for d := range deals {
				results, err := w.playDeal(playing, d)
				if err != nil {
					return err
				}
				mu.Lock()
				sheet.add(results)
				mu.Unlock()
			}
			return w.finish(playing)
		})
	}
	c.handOut(playing, deals, proven)
	if err := workers.Wait(); cmp.Or(ctx.Err(), err) != nil {
		return Report{}, cmp.Or(ctx.Err(), err)
	}
	return sheet.report(), nil
}

func (c Contest) handOut(ctx context.Context, deals chan<- deal, proven <-chan struct{}) {
	defer close(deals)
	for d := range c.deals {
		select {
		case deals <- d:
		case <-ctx.Done():
			return
		}
		select {
		case <-proven:
		case <-ctx.Done():
		}
	}
}

func (c Contest) check() error {
	if c.Games < 1 {
		return fmt.Errorf("the number of games must be at least 1, not %d", c.Games)
	}
	known := game.Levels
	if bot, ok := c.Engine.Bot.(WithBaselines); ok {
		known = slices.Concat(known, bot.Baselines())
	}
	for _, level := range c.LineUp {
		if _, isProgram := CommandOf(level); !isProgram && !slices.Contains(known, level) {
			return fmt.Errorf("%s has no level %s, only %s. For a program, write exec:COMMAND", c.Engine.Kind.Title(), game.Quote(string(level)), words.ListOf(known))
		}
	}
	return c.Engine.CheckSeats(len(c.LineUp))
}
