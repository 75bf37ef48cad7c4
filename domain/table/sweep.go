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
)

// Run sweeps and listens to other servers until the hall is closed.
func (h *Hall) Run() {
	if !h.beginChore() {
		return
	}
	defer h.chores.Done()
	h.service.tick.Store(h.now().UnixMilli())
	h.chores.Go(h.keepTime)
	var repeat <-chan time.Time
	if h.config.Feed != nil {
		h.chores.Go(func() { h.config.Feed.Listen(h.life, h.hear, h.reconnected) })
		repeat = time.Tick(watchersRepeat)
	}
	for sweep := time.Tick(sweepEvery); ; {
		h.sweep()
		select {
		case <-h.life.Done():
			return
		case <-repeat:
			h.repeatWatchers(false)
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
	for _, t := range h.inMemory(func(t *table) bool { return t.uncounted.Load() }) {
		h.countSpectators(t)
	}

	var attending sync.WaitGroup
	overdue, err := h.config.Store.Overdue(ctx, now.Add(-sweepGrace), sweepBatch)
	if err != nil {
		h.service.interrupted(h.now())
	}
	for _, due := range overdue {
		attending.Go(func() { h.chore("attend to a game", func() error { return h.keep(due) }) })
	}
	tables := h.inMemory(func(t *table) bool { return !t.state.Load().ended() })
	err = errors.Join(err, h.poll(ctx, now.Add(-pollAfter)), h.storeSightings(ctx, tables...), h.callRoll(ctx, tables...))
	for _, t := range tables {
		if h.amends(t, t.state.Load()) != nil {
			attending.Go(func() { h.ring(t.id) })
		}
	}
	h.complain("sweep", errors.Join(err, h.sweepLobby(ctx)))
	return &attending
}

// poll catches up the watched games that were last read before a time.
func (h *Hall) poll(ctx context.Context, before time.Time) error {
	quiet := slices.DeleteFunc(h.watched(), func(t *table) bool { return t.readAt.Load() > before.UnixMilli() })
	for tables := range slices.Chunk(quiet, sweepBatch) {
		asked := h.config.Now().UnixMilli()
		heads, err := h.config.Store.Heads(ctx, idsOf(tables))
		if err != nil {
			return err
		}
		for _, t := range tables {
			t.readAt.Store(asked)
			head, stored := heads[t.id]
			h.reach(t, func(s *state) bool { return stored && s.Head == head || s.gone != 0 })
		}
	}
	return nil
}

func idsOf(tables []*table) []game.ID {
	ids := make([]game.ID, len(tables))
	for i, t := range tables {
		ids[i] = t.id
	}
	return ids
}

// hear acts on a signal about a game that is in memory here. It does not block.
func (h *Hall) hear(signal Signal) {
	t := h.loaded(signal.Game)
	switch {
	case t == nil:
	case signal.Watchers != nil:
		h.hearWatchers(t, *signal.Watchers)
	default:
		h.reach(t, func(s *state) bool { return s.Revision >= signal.Revision })
	}
}

// reach catches a table up in the background, unless it has reached some point by then.
func (h *Hall) reach(t *table, reached func(*state) bool) {
	if reached(t.state.Load()) {
		return
	}
	go h.chore("catch up with a game", func() error {
		if err := t.enter(h.life); err != nil {
			return err
		}
		defer t.exit()
		if reached(t.state.Load()) {
			return nil
		}
		if _, err := h.catchUp(h.life, t); !errors.Is(err, errNoSuchGame) {
			return err
		}
		return nil
	})
}

// reconnected makes up for the signals that were sent while the feed was away.
func (h *Hall) reconnected() {
	h.complain("catch up", h.poll(h.life, h.config.Now()))
	h.repeatWatchers(true)
}
