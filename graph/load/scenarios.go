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
func (s server) playAt(tables []*table, pause time.Duration, took *timings) {
	for i, t := range tables {
		s.background(func() error {
			time.Sleep(pause * time.Duration(i) / time.Duration(len(tables)))
			return t.play(s.ctx, pause, took)
		})
	}
}

func (s server) measure(tables []*table, pause time.Duration) []figure {
	var took timings
	s.playAt(tables, pause, &took)
	time.Sleep(warmUp)
	cpu := s.metric("process_cpu_seconds_total")
	took.take()
	time.Sleep(measured)
	milliseconds := took.take()
	cpu = s.metric("process_cpu_seconds_total") - cpu
	moves := float64(len(milliseconds))
	return []figure{
		{"moves/s", moves / measured.Seconds()},
		{"ms p50", quantile(milliseconds, 0.5)},
		{"ms p99", quantile(milliseconds, 0.99)},
		{"µs CPU/move", cpu / moves * 1e6},
	}
}

func playing(tables int, pause time.Duration) func(*bench) []figure {
	return func(b *bench) []figure {
		s := b.serve()
		return s.measure(s.seatedTables(tables), pause)
	}
}

// besideHardBots is the paced scenario while a hundred tables of hard bots think as fast as they may.
func besideHardBots(b *bench) []figure {
	s := b.serve()
	tables := s.seatedTables(50)
	for range 100 {
		g, host, err := s.Seat(b.ctx, apitest.Vars{"kind": "CRAZY_EIGHTS", "targetScore": 10_000, "botsPause": false}, 1)
		b.check(err)
		_, err = host[0].Fill(b.ctx, g.ID, "HARD")
		b.check(err)
		b.background(func() error {
			_, err := host[0].PlayOut(b.ctx, g.ID)
			return err
		})
	}
	return s.measure(tables, 100*time.Millisecond)[:3]
}

func spectators(b *bench) []figure {
	s := b.serve()
	tables := s.seatedTables(1)
	for range 500 {
		s.follow(tables[0], "")
	}
	return s.measure(tables, 20*time.Millisecond)[1:]
}

// twoServers seats half of each table on another server.
func twoServers(b *bench) []figure {
	servers := []server{b.serve(), b.serve()}
	tables := make([]*table, 10)
	for i := range tables {
		tables[i] = servers[0].newTable()
		for seat, player := range tables[i].players {
			servers[seat%2].follow(tables[i], player.Token)
		}
	}
	return servers[0].measure(tables, 100*time.Millisecond)[1:3]
}

func connections(b *bench) []figure {
	const sockets = 10_000
	s := b.serve()
	before := s.residentKiB()
	tables := s.seatedTables(sockets / 4)
	time.Sleep(measured)
	each := (s.residentKiB() - before) / sockets
	return append([]figure{{"KiB/connection", each}}, s.measure(tables[len(tables)-50:], 100*time.Millisecond)[1:3]...)
}
