package main

import (
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"
)

// evening has a hundred rooms each play a tournament of two rounds, taking one to three seconds over a move.
func evening(b *bench) []figure {
	const rooms, members = 100, 24
	s := b.serve()
	var took timings
	people := s.Client
	people.Pace = func(move func() error) error {
		time.Sleep(time.Second + rand.N(2*time.Second))
		defer func(sent time.Time) { took.add(time.Since(sent)) }(time.Now())
		return move()
	}
	began := time.Now()
	var all errgroup.Group
	for range rooms {
		time.Sleep(100 * time.Millisecond)
		all.Go(func() error {
			_, err := people.Tournament(b.ctx, members, 2, shortGame, func() {})
			return err
		})
	}
	b.check(all.Wait())
	moves := took.take()
	return []figure{
		{"moves", float64(len(moves))},
		{"s", time.Since(began).Seconds()},
		{"s CPU", s.cpuSeconds()},
		{"ms p50", quantile(moves, 0.5)},
		{"ms p99", quantile(moves, 0.99)},
		{"MiB peak", s.peakMiB()},
	}
}
