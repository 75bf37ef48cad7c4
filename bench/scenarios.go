package main

import (
	"time"

	"cardroom/graph/apitest"
)

const (
	warmUp   = 2 * time.Second
	measured = 5 * time.Second
)

// playAt plays at tables until the round ends, each pausing between its moves.
func (s process) playAt(parties []*party, pause time.Duration, took *timings) {
	for i, p := range parties {
		s.background(func() error {
			time.Sleep(pause * time.Duration(i) / time.Duration(len(parties)))
			return p.play(s.ctx, pause, took)
		})
	}
}

func (s process) measure(parties []*party, pause time.Duration) []figure {
	var took timings
	s.playAt(parties, pause, &took)
	time.Sleep(warmUp)
	cpu := s.cpuSeconds()
	took.take()
	time.Sleep(measured)
	milliseconds := took.take()
	cpu = s.cpuSeconds() - cpu
	moves := float64(len(milliseconds))
	return []figure{
		{"moves/s", moves / measured.Seconds()},
		{"ms p50", quantile(milliseconds, 0.5)},
		{"ms p99", quantile(milliseconds, 0.99)},
		{"µs CPU/move", cpu / moves * 1e6},
		{"MiB peak", s.peakMiB()},
	}
}

func playing(parties int, pause time.Duration) func(*bench) []figure {
	return func(b *bench) []figure {
		s := b.serve()
		return s.measure(seated(s, parties), pause)
	}
}

func playingInTheApp(b *bench) []figure {
	s := b.serve().forTheApp()
	return s.measure(seated(s, 50), 0)
}

// besideHardBots is the paced scenario while a hundred tables of hard bots think as fast as they may.
func besideHardBots(b *bench) []figure {
	s := b.serve()
	parties := seated(s, 50)
	for range 100 {
		g, host, err := s.Seat(b.ctx, endless, 1)
		b.check(err)
		b.ok(host[0].Fill(b.ctx, g.ID, "HARD"))
		b.background(func() error {
			_, err := host[0].PlayOut(b.ctx, g.ID)
			return err
		})
	}
	return s.measure(parties, 100*time.Millisecond)[:3]
}

func spectators(b *bench) []figure {
	s := b.serve()
	parties := seated(s, 1)
	for range 500 {
		s.follow(parties[0], "")
	}
	return s.measure(parties, 20*time.Millisecond)[1:4]
}

// twoServers seats half of each table on another server.
func twoServers(b *bench) []figure {
	servers := []server{b.serve(), b.serve()}
	parties := make([]*party, 10)
	for i := range parties {
		var players []apitest.Client
		parties[i], players = servers[0].openTable()
		for seat, player := range players {
			servers[seat%2].follow(parties[i], player.Token)
		}
	}
	return servers[0].measure(parties, 100*time.Millisecond)[1:3]
}

func connections(b *bench) []figure {
	s := b.serve()
	return append(idle(s, 10_000), s.measure(seated(s, 50), 100*time.Millisecond)[1:3]...)
}
