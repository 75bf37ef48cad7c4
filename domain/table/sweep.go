package table

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"cardroom/domain/game"
)

const (
	sweepEvery = time.Second
	// sweepGrace leaves a due game to the alarm of the server that last changed it.
	sweepGrace = 500 * time.Millisecond
	// sweepBatch bounds the games that one sweep loads, and one query names.
	sweepBatch = 500
	// pollAfter is how long a watched game may go unchecked, in case a signal was lost.
	pollAfter = 2 * time.Second

	// A table that nobody uses leaves memory after idleLife, or endedLife once its game has ended.
	idleLife  = time.Minute
	endedLife = 5 * time.Second
)

// Run sweeps and listens to other servers until the hall is closed.
func (h *Hall) Run() {
	if !h.beginChore() {
		return
	}
	defer h.chores.Done()
	var repeat <-chan time.Time
	if h.config.Feed != nil {
		h.chores.Go(func() { h.config.Feed.Listen(h.life, h.hear, h.reconnected) })
		repeat = time.Tick(presenceRepeat)
	}
	for sweep := time.Tick(sweepEvery); ; {
		h.sweep()
		select {
		case <-h.life.Done():
			return
		case <-repeat:
			h.repeatPresence(false)
		case <-sweep:
		}
	}
}

// Sweep does all that is due now, in any stored game, and returns when it is done.
func (h *Hall) Sweep() { h.sweep().Wait() }

// sweep returns the work that it began, which a game of bots can make long.
func (h *Hall) sweep() *sync.WaitGroup {
	ctx, now := h.life, h.config.Now()
	h.evict(now)

	var attending sync.WaitGroup
	overdue, err := h.config.Store.Overdue(ctx, now.Add(-sweepGrace), sweepBatch)
	for _, appointment := range overdue {
		attending.Go(func() { h.chore("attend to a game", func() error { return h.keep(appointment) }) })
	}
	h.complain("sweep", errors.Join(err, h.poll(ctx, now.Add(-pollAfter)), h.sweepLobby(ctx)))
	return &attending
}

func (h *Hall) evict(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, t := range h.tables {
		if t.users > 0 {
			continue
		}
		if idle := now.Sub(t.usedAt); idle > idleLife || (idle > endedLife && t.state.Load().ended()) {
			delete(h.tables, id)
			t.mu.Lock()
			if t.alarm != nil {
				t.alarm.Stop()
			}
			t.mu.Unlock()
		}
	}
}

// watched lists the tables that are in use, which between calls means watched.
func (h *Hall) watched() []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	var tables []*table
	for _, t := range h.tables {
		if t.users > 0 && t.state.Load() != nil {
			tables = append(tables, t)
		}
	}
	return tables
}

// poll catches up the watched games that were last read before a time.
func (h *Hall) poll(ctx context.Context, before time.Time) error {
	quiet := slices.DeleteFunc(h.watched(), func(t *table) bool { return t.readAt.Load() > before.UnixMilli() })
	for tables := range slices.Chunk(quiet, sweepBatch) {
		ids := make([]game.ID, len(tables))
		for i, t := range tables {
			ids[i] = t.id
		}
		asked := h.config.Now().UnixMilli()
		revisions, err := h.config.Store.Revisions(ctx, ids)
		if err != nil {
			return err
		}
		for _, t := range tables {
			t.readAt.Store(asked)
			h.hear(Signal{Game: t.id, Revision: revisions[t.id]})
		}
	}
	return nil
}

// hear acts on a signal about a game that is in memory here. It does not block.
func (h *Hall) hear(signal Signal) {
	t := h.loaded(signal.Game)
	switch {
	case t == nil:
	case signal.Presence != nil:
		h.hearPresence(t, *signal.Presence)
	case signal.Revision > t.state.Load().revision:
		go h.chore("catch up with a game", func() error { return h.reach(t, signal.Revision) })
	}
}

// reach catches a table up, unless it has reached a revision meanwhile.
func (h *Hall) reach(t *table, revision int) error {
	if err := t.enter(h.life); err != nil {
		return err
	}
	defer t.exit()
	if t.state.Load().revision >= revision {
		return nil
	}
	_, err := h.catchUp(h.life, t)
	return err
}

// reconnected makes up for the signals that were sent while the feed was away.
func (h *Hall) reconnected() {
	h.complain("catch up", h.poll(h.life, h.config.Now()))
	h.repeatPresence(true)
}
