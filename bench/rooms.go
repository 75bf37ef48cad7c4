package main

import (
	"math/rand/v2"
	"time"
)

// evening has a hundred rooms play tournaments, taking one to three seconds over a move. It is too short for any to finish.
func evening(b *bench) []figure {
	const rooms, members, rounds, lasts = 100, 24, 10, 150 * time.Second
	s := b.serve()
	var took timings
	people := s.Client
	people.Pace = func(move func() error) error {
		time.Sleep(time.Second + rand.N(2*time.Second))
		defer func(sent time.Time) { took.add(time.Since(sent)) }(time.Now())
		return move()
	}
	for range rooms {
		time.Sleep(100 * time.Millisecond)
		b.background(func() error {
			_, err := people.Tournament(b.ctx, members, rounds, shortGame, func() {})
			return err
		})
	}
	cpu := s.cpuSeconds()
	took.take()
	time.Sleep(lasts)
	moves := took.take()
	return []figure{
		{"moves/s", float64(len(moves)) / lasts.Seconds()},
		{"ms p50", quantile(moves, 0.5)},
		{"ms p99", quantile(moves, 0.99)},
		{"% of a core", 100 * (s.cpuSeconds() - cpu) / lasts.Seconds()},
		{"games finished", s.metric("cardroom_games_finished_total")},
		{"MiB peak", s.peakMiB()},
	}
}
