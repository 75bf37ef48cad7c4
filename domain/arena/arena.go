// Package arena plays bots against each other and measures who wins.
package arena

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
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
	var mu sync.Mutex
	sheet := newTally(c.LineUp)
	games, playing := errgroup.WithContext(ctx)
	games.SetLimit(runtime.GOMAXPROCS(0))
	for number := 1; number <= c.Games && playing.Err() == nil; number++ {
		games.Go(func() error {
			seated, outcome, err := c.play(playing, number)
			if err == nil {
				mu.Lock()
				defer mu.Unlock()
				sheet.add(seated, outcome)
				progress(sheet.games)
			}
			return err
		})
	}
	if err := cmp.Or(games.Wait(), ctx.Err()); err != nil {
		return Report{}, err
	}
	return sheet.report(), nil
}

func (c Contest) check() error {
	if c.Games < 1 {
		return game.Refuse(game.BadInput, "arena.no-games", "count", c.Games)
	}
	known := game.Levels
	if bot, ok := c.Engine.Bot.(WithBaselines); ok {
		known = slices.Concat(known, bot.Baselines())
	}
	for _, level := range c.LineUp {
		if !slices.Contains(known, level) {
			return game.Refuse(game.BadInput, "arena.no-such-level", "game", c.Engine.Kind.Title(), "name", game.Quote(string(level)), "names", words.ListOf(known))
		}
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
