package table

import (
	"context"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// Who is connected is only shown, and so is not stored. Servers repeat their
// watchers to each other, and forget those of one that has gone quiet.
const (
	watchersRepeat = 10 * time.Second
	watchersLife   = 25 * time.Second
)

type remoteWatchers struct {
	guests     []guest.ID
	spectators int
	until      time.Time
}

// WatchConnected follows which seats' players are watching a game.
func (h *Hall) WatchConnected(ctx context.Context, id game.ID, wake func()) (Stream[[]int], error) {
	return h.watchSeats(ctx, id, wake, (*table).connected)
}

func (t *table) connected() []guest.ID {
	here := t.seatedWatchers()
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, remote := range t.elsewhere {
		here = append(here, remote.guests...)
	}
	return here
}

// seatedWatchers lists the players who watch the game on this server.
func (t *table) seatedWatchers() []guest.ID {
	s := t.state.Load()
	t.mu.Lock()
	defer t.mu.Unlock()
	var guests []guest.ID
	for w := range t.watches {
		if s.seatOf(w.watcher) != game.NoSeat && !slices.Contains(guests, w.watcher) {
			guests = append(guests, w.watcher)
		}
	}
	return guests
}

func (h *Hall) sendWatchers(t *table, asks bool) {
	if h.config.Feed != nil {
		h.signal(Signal{Game: t.id, Watchers: &Watchers{Server: h.server, Guests: t.seatedWatchers(), Spectators: int(t.spectators.Load()), Asks: asks}})
	}
}

func (h *Hall) hearWatchers(t *table, heard Watchers) {
	t.mu.Lock()
	if t.elsewhere == nil {
		t.elsewhere = map[string]remoteWatchers{}
	}
	before := t.elsewhere[heard.Server]
	t.elsewhere[heard.Server] = remoteWatchers{guests: heard.Guests, spectators: heard.Spectators, until: h.config.Now().Add(watchersLife)}
	t.mu.Unlock()
	if !slices.Equal(before.guests, heard.Guests) {
		t.wake(ofSeats)
	}
	if before.spectators != heard.Spectators {
		t.wake(ofSpectators)
	}
	if heard.Asks {
		h.sendWatchers(t, false)
	}
}

// repeatWatchers tells other servers who is here, and forgets what they stopped repeating.
func (h *Hall) repeatWatchers(asks bool) {
	now := h.config.Now()
	for _, t := range h.watched() {
		t.mu.Lock()
		for server, remote := range t.elsewhere {
			if remote.until.Before(now) {
				delete(t.elsewhere, server)
			}
		}
		t.mu.Unlock()
		t.wake(ofSeats)
		t.wake(ofSpectators)
		h.sendWatchers(t, asks)
	}
}
