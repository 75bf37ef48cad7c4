// Package coach puts bots to work for people: moves, hints, and replays with remarks.
package coach

import (
	"context"
	"math/rand/v2"

	"cardroom/domain/game"
)

// A Pool bounds how many bots think hard at once, so that people's moves always
// find a core. Those who wait are served in order.
type Pool struct {
	thinkers slots
}

// NewPool returns a pool in which so many bots may think at once.
func NewPool(thinkers int) *Pool {
	return &Pool{thinkers: make(slots, max(thinkers, 1))}
}

type slots chan struct{}

func (s slots) run(ctx context.Context, job func()) error {
	select {
	case s <- struct{}{}:
		defer func() { <-s }()
		job()
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// fresh is randomness that has nothing to do with any shuffle.
func fresh() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// Choose asks a bot for its move. Only a hard one needs a place in the pool.
func (p *Pool) Choose(ctx context.Context, bot game.Bot, level game.Level, sight game.Sight) (move string, err error) {
	if level != game.Hard {
		return bot.Choose(level, sight, fresh()), ctx.Err()
	}
	err = p.thinkers.run(ctx, func() { move = bot.Choose(level, sight, fresh()) })
	return move, err
}

// Advise asks a bot for a hint.
func (p *Pool) Advise(ctx context.Context, bot game.Bot, sight game.Sight) (advice game.Advice, err error) {
	err = p.thinkers.run(ctx, func() { advice = bot.Advise(sight, fresh()) })
	return advice, err
}
