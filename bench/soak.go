package main

import (
	"context"
	"math/rand/v2"
	"time"

	"cardroom/graph/apitest"
)

const (
	soakTime = 10 * time.Minute
	// settleTime is for idle games to leave memory.
	settleTime = 75 * time.Second
	visitors   = 20
)

// soak has players come and go, and compares the server afterwards with how it began.
func soak(b *bench) []figure {
	s := b.serve()
	// The first visits load the program's own pages, and open its database connections.
	s.visit(10 * time.Second)
	figures := s.settled("before")
	s.visit(soakTime)
	figures = append(figures, s.settled("after")...)
	return append(figures, figure{"games", s.metric("cardroom_games_finished_total")}, figure{"moves", s.metric("cardroom_moves_total")})
}

func (s server) settled(when string) []figure {
	apitest.CloseIdle()
	time.Sleep(settleTime)
	return []figure{
		{"MiB resident " + when, s.residentKiB() / 1024},
		{"MiB heap " + when, s.metric("go_memstats_heap_alloc_bytes") / (1 << 20)},
		{"goroutines " + when, s.metric("go_goroutines")},
	}
}

func (s server) visit(duration time.Duration) {
	together(visitors, visitors, func() {
		for end := time.Now().Add(duration); time.Now().Before(end); time.Sleep(rand.N(time.Second)) {
			s.check(s.oneVisit())
		}
	})
}

// oneVisit is a new guest who plays a game against bots before a spectator, and
// then finishes it, leaves it or just hangs up.
func (s server) oneVisit() error {
	kind := []string{plainKind, deckKind}[rand.N(2)]
	g, players, err := s.Seat(s.ctx, apitest.Vars{"kind": kind, "botsPause": false}, 1)
	if err != nil {
		return err
	}
	spectator, err := s.Watch(s.ctx, g.ID)
	if err != nil {
		return err
	}
	defer spectator.CloseNow()
	go func() { _, _ = spectator.Until(s.ctx, func(apitest.Game) bool { return false }) }()
	if _, err := players[0].Fill(s.ctx, g.ID, "MEDIUM"); err != nil {
		return err
	}
	if rand.N(2) == 0 {
		_, err = players[0].PlayOut(s.ctx, g.ID)
		return err
	}
	briefly, hangUp := context.WithTimeout(s.ctx, 20*time.Millisecond)
	defer hangUp()
	_, _ = players[0].PlayOut(briefly, g.ID)
	if rand.N(2) == 0 {
		_, err = players[0].Leave(s.ctx, g.ID)
	}
	return err
}
