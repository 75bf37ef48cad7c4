package main

import (
	"net"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

const (
	bystanderTables = 5
	bystanderPause  = 50 * time.Millisecond
	// aftermath is for work that outlasts the visitor.
	aftermath = 2 * time.Second
)

// A visitor calls a server that has its default limits, from one address.
type visitor struct {
	apitest.Client
	server server
	// others are the tables of people at another address.
	others   []*party
	answered atomic.Int64
	refusals timings
}

// beside measures a server, and the moves of people at another address, while a visitor does something.
func beside(visit func(*visitor)) func(*bench) []figure {
	return func(b *bench) []figure {
		s := b.serveWith()
		v := &visitor{Client: s.From(net.IPv4(127, 0, 0, 2)), server: s, others: seated(s, bystanderTables)}
		var moves timings
		s.playAt(v.others, bystanderPause, &moves)
		began := time.Now()
		visit(v)
		took := time.Since(began)
		time.Sleep(aftermath)
		refusals := v.refusals.take()
		return []figure{
			{"MiB peak", s.peakMiB()},
			{"ms slowest refusal", slices.Max(append(refusals, 0))},
			{"ms p99 of others' moves", quantile(moves.take(), 0.99)},
			{"MiB on disk", b.diskMiB()},
			{"answered", float64(v.answered.Load())},
			{"refused", float64(len(refusals))},
			{"s", took.Seconds()},
			{"s CPU", s.cpuSeconds()},
		}
	}
}

// try makes a call that a limit may refuse, and says whether it was answered.
func (v *visitor) try(call func() error) bool {
	sent := time.Now()
	return v.note(sent, call())
}

func (v *visitor) note(sent time.Time, err error) bool {
	switch game.CodeOf(err) {
	case game.RateLimited, game.BadInput:
		v.refusals.add(time.Since(sent))
		return false
	default:
		v.server.check(err)
		v.answered.Add(1)
		return true
	}
}

// tryOn is try for a call that returns a game.
func (v *visitor) tryOn(g *apitest.Game, call func() (apitest.Game, error)) bool {
	return v.try(func() error {
		answer, err := call()
		if err == nil {
			*g = answer
		}
		return err
	})
}

func (v *visitor) ask(c apitest.Client, query string, vars apitest.Vars) {
	v.try(func() error { return c.Do(v.server.ctx, query, vars, nil) })
}

func (v *visitor) guest() apitest.Client {
	guest, err := v.Guest(v.server.ctx, "Visitor")
	v.server.check(err)
	return guest
}

func (v *visitor) bigDeck(owner apitest.Client, seed int) string {
	id, err := owner.SaveDeck(v.server.ctx, apitest.BigDeck(seed))
	v.server.check(err)
	return id
}

// together makes so many calls, a number of them at once.
func together(calls, atOnce int, call func()) {
	var callers errgroup.Group
	callers.SetLimit(atOnce)
	for range calls {
		callers.Go(func() error { call(); return nil })
	}
	_ = callers.Wait()
}

// during repeats something for a time, pausing briefly whenever it is refused.
func during(duration time.Duration, attempt func() bool) {
	for end := time.Now().Add(duration); time.Now().Before(end); {
		if !attempt() {
			time.Sleep(10 * time.Millisecond)
		}
	}
}
