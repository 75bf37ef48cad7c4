package main

import (
	"context"
	"fmt"
	"log"
	"time"
)

// A host is a server of any kind, at which parties can sit.
type host interface {
	seat() *party
	measure([]*party, time.Duration) []figure
	residentKiB() float64
}

func seated(at host, n int) []*party {
	parties := make([]*party, n)
	for i := range parties {
		parties[i] = at.seat()
	}
	return parties
}

var contenders = []struct {
	name     string
	postgres bool
	start    func(*bench) host
}{
	{"Cardroom on SQLite", false, func(b *bench) host { return b.serve() }},
	{"Cardroom on PostgreSQL", true, func(b *bench) host { return b.serve() }},
	{"Cardroom on SQLite, with the app's subscription", false, func(b *bench) host { return b.serve().forTheApp() }},
	{"boardgame.io", false, func(b *bench) host { return boardgame{b.startPeer("boardgame.cjs")} }},
	{"Colyseus", false, func(b *bench) host { return colyseus{b.startPeer("colyseus.mjs")} }},
}

// trials each have a server of their own, and between them fill a row of the table.
var trials = []func(host) []figure{
	func(at host) []figure {
		busy := at.measure(seated(at, 50), 0)
		return []figure{busy[0], busy[3]}
	},
	func(at host) []figure { return at.measure(seated(at, 50), 100*time.Millisecond)[2:3] },
	func(at host) []figure { return idle(at, 4000) },
}

// idle connects so many sockets, and gives the memory of each.
func idle(at host, sockets int) []figure {
	before := at.residentKiB()
	seated(at, sockets/seats)
	time.Sleep(measured)
	return []figure{{"KiB/connection", (at.residentKiB() - before) / float64(sockets)}}
}

// compare prints the table of docs/performance.md. The servers take turns, so that a slow minute falls on all alike.
func compare(ctx context.Context, rounds int) {
	rows := make([][][]figure, len(contenders))
	for i := range rows {
		rows[i] = make([][]figure, rounds)
	}
	for _, trial := range trials {
		for round := range rounds {
			for i, c := range contenders {
				s := scenario{postgres: c.postgres, run: func(b *bench) []figure { return trial(c.start(b)) }}
				figures := s.round(ctx)
				log.Println(c.name, figures)
				rows[i][round] = append(rows[i][round], figures...)
			}
		}
	}
	fmt.Println("| Server | Moves a second | CPU for a move | p99 at 500 moves a second | Memory for a connection |\n|---|---|---|---|---|")
	for i, c := range contenders {
		m := medians(rows[i])
		fmt.Printf("| %s | %.0f | %.0f µs | %.1f ms | %.0f KiB |\n", c.name, m[0].value, m[1].value, m[2].value, m[3].value)
	}
}
