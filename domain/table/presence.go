package table

import (
	"context"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// Presence is not stored. Servers repeat theirs to each other, and forget that
// of one that has gone quiet.
const (
	presenceRepeat = 10 * time.Second
	presenceLife   = 25 * time.Second
)

type remotePresence struct {
	guests []guest.ID
	until  time.Time
}

// WatchPresence follows which seats' players are watching a game.
func (h *Hall) WatchPresence(ctx context.Context, id game.ID, wake func()) (Stream[[]int], error) {
	p := &presence{watch: watch{wake: wake, wantsPresence: true}}
	if err := h.addWatch(ctx, id, &p.watch); err != nil {
		return nil, err
	}
	return p, nil
}

type presence struct {
	watch
	sent []int
}

func (p *presence) Next() ([]int, bool) {
	s, here := p.table.state.Load(), p.table.seatedWatchers()
	p.table.mu.Lock()
	for _, remote := range p.table.elsewhere {
		here = append(here, remote.guests...)
	}
	p.table.mu.Unlock()

	seats := []int{}
	for seat, player := range s.players {
		if player.present() && slices.Contains(here, player.Guest) {
			seats = append(seats, seat)
		}
	}
	if p.sent != nil && slices.Equal(seats, p.sent) {
		return nil, false
	}
	p.sent = seats
	return seats, true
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

func (h *Hall) sendPresence(t *table, asks bool) {
	if h.config.Feed != nil {
		h.signal(Signal{Game: t.id, Presence: &Presence{Server: h.server, Guests: t.seatedWatchers(), Asks: asks}})
	}
}

func (h *Hall) hearPresence(t *table, heard Presence) {
	t.mu.Lock()
	if t.elsewhere == nil {
		t.elsewhere = map[string]remotePresence{}
	}
	t.elsewhere[heard.Server] = remotePresence{guests: heard.Guests, until: h.config.Now().Add(presenceLife)}
	t.mu.Unlock()
	t.wake(false, true)
	if heard.Asks {
		h.sendPresence(t, false)
	}
}

// repeatPresence tells other servers who is here, and forgets what they stopped repeating.
func (h *Hall) repeatPresence(asks bool) {
	now := h.config.Now()
	for _, t := range h.watched() {
		t.mu.Lock()
		for server, remote := range t.elsewhere {
			if remote.until.Before(now) {
				delete(t.elsewhere, server)
			}
		}
		t.mu.Unlock()
		t.wake(false, true)
		h.sendPresence(t, asks)
	}
}
