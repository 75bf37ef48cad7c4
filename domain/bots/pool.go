// Package bots shares the machine's cores among the bots that are thinking.
package bots

import (
	"context"
	"math/rand/v2"

	"cardroom/domain/game"
)

// A Pool bounds how many bots think hard at once, so that people's moves always
// find a core. Those who wait are served in order.
type Pool struct{ thinkers chan struct{} }

// NewPool returns a pool in which so many bots may think at once.
func NewPool(thinkers int) *Pool {
	return &Pool{thinkers: make(chan struct{}, max(thinkers, 1))}
}

// Think runs a job once it has a place.
func (p *Pool) Think(ctx context.Context, job func()) error {
	select {
	case p.thinkers <- struct{}{}:
		defer func() { <-p.thinkers }()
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
	err = p.Think(ctx, func() { move = bot.Choose(level, sight, fresh()) })
	return move, err
}

// Advise asks a bot for a hint.
func (p *Pool) Advise(ctx context.Context, bot game.Bot, sight game.Sight) (advice game.Advice, err error) {
	err = p.Think(ctx, func() { advice = bot.Advise(sight, fresh()) })
	return advice, err
}
