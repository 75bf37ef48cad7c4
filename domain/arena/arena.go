// Package arena plays bots against each other and measures who wins.
package arena

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"cardroom/domain/game"
)

// WithBaselines is a bot that also plays in ways that no table offers, for its
// levels to be measured against.
type WithBaselines interface{ Baselines() []game.Level }

// Levels lists everything that a bot can field.
func Levels(bot game.Bot) []game.Level {
	if bot, ok := bot.(WithBaselines); ok {
		return slices.Concat(game.Levels, bot.Baselines())
	}
	return game.Levels
}

// A Contest is a number of games among one line-up. The seed decides the deals
// and the bots' luck, so the report is the same on any number of cores.
type Contest struct {
	Engine game.Engine
	Dealer game.Dealer
	// LineUp moves round the table by one seat with each game.
	LineUp []game.Level
	Games  int
	Seed   uint64
}

// Run plays on every core. It tells progress, from one goroutine at a time, how
// many games are done.
func (c Contest) Run(ctx context.Context, progress func(done int)) (Report, error) {
	if err := c.check(); err != nil {
		return Report{}, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		workers sync.WaitGroup
		begun   atomic.Int64
		mu      sync.Mutex
		sheet   = newTally(c.LineUp)
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for number := int(begun.Add(1)); number <= c.Games; number = int(begun.Add(1)) {
				seated, outcome, err := c.play(ctx, number)
				if err != nil {
					stop(err)
					return
				}
				mu.Lock()
				sheet.add(seated, outcome)
				progress(sheet.games)
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	if err := context.Cause(ctx); err != nil {
		return Report{}, err
	}
	return sheet.report(), nil
}

func (c Contest) check() error {
	if c.Games < 1 {
		return game.Refusef(game.BadInput, "the number of games must be at least 1, not %d", c.Games)
	}
	known := Levels(c.Engine.Bot)
	for _, level := range c.LineUp {
		if slices.Contains(known, level) {
			continue
		}
		names := make([]string, len(known))
		for i, name := range known {
			names[i] = string(name)
		}
		return game.Refusef(game.BadInput, "%s has no level %s, only %s", c.Engine.Kind.Title().String(), game.Quote(string(level)), game.List(names))
	}
	return c.Engine.CheckSeats(len(c.LineUp))
}

// play plays one game, and says who sat where.
func (c Contest) play(ctx context.Context, number int) ([]game.Level, game.Outcome, error) {
	turned := number % len(c.LineUp)
	seated := slices.Concat(c.LineUp[turned:], c.LineUp[:turned])
	random := rand.New(rand.NewPCG(c.Seed, uint64(number)))
	match, err := game.Begin(c.Engine, c.Dealer, len(seated), game.Shuffle{Seed: game.Seed(fmt.Sprint("arena ", c.Seed, number))})
	for err == nil && !match.Over() {
		if err = ctx.Err(); err == nil {
			seat := match.Position.Turn()
			match, err = match.Play(c.Engine.Bot.Choose(seated[seat], match.Sight(seat), random))
		}
	}
	if err != nil {
		return nil, game.Outcome{}, err
	}
	return seated, match.Position.Outcome(), nil
}
