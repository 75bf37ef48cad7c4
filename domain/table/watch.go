package table

import (
	"context"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// A Stream is something that changes, read at the reader's own pace. Nothing is
// queued for a reader: it is woken, and reads how things stand when it is ready.
// So a slow one delays nobody and holds no memory.
type Stream[T any] interface {
	// Next returns false if nothing has changed since it last returned true. One
	// goroutine at a time may call it.
	Next() (T, bool)
	Close()
}

// A watch is one reader at a table. Its wake is called whenever there may be
// something new, and must not block.
type watch struct {
	hall  *Hall
	table *table
	wake  func()
	// watcher is counted as connected. It is Nobody unless the topic is the game.
	watcher guest.ID
	topic   topic
}

// A topic is what a watch follows.
type topic uint8

const (
	ofGame topic = iota
	ofSeats
	ofSpectators
)

func (h *Hall) addWatch(ctx context.Context, id game.ID, w *watch) error {
	t, err := h.acquire(ctx, id, true)
	if err != nil {
		return err
	}
	w.hall, w.table = h, t
	t.mu.Lock()
	first := len(t.watches) == 0
	if first {
		t.watches = map[*watch]struct{}{}
	}
	t.watches[w] = struct{}{}
	t.mu.Unlock()
	w.cameOrWent(first)
	return nil
}

// Close ends the watch.
func (w *watch) Close() {
	w.table.mu.Lock()
	delete(w.table.watches, w)
	w.table.mu.Unlock()
	w.table.see(w.watcher, w.hall.now(), false)
	w.cameOrWent(false)
	w.hall.release(w.table)
}

func (w *watch) cameOrWent(first bool) {
	w.table.uncounted.Store(true)
	seated := w.table.state.Load().seatOf(w.watcher) != game.NoSeat
	if seated {
		w.table.wake(ofSeats)
	}
	if seated || first {
		w.hall.sendWatchers(w.table, first)
	}
}

// wake wakes the readers of a topic.
func (t *table) wake(changed topic) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for w := range t.watches {
		if w.topic == changed {
			w.wake()
		}
	}
}

// Watch follows a game for a caller. The first update is the game as it stands,
// with the events since the revision after, if that is given.
func (h *Hall) Watch(ctx context.Context, id game.ID, caller guest.ID, after *int, wake func()) (Stream[*Update], error) {
	updates := &updates{watch: watch{wake: wake, watcher: caller}}
	if err := h.addWatch(ctx, id, &updates.watch); err != nil {
		return nil, err
	}
	s := updates.table.state.Load()
	updates.after, updates.rewinds = s.Revision, s.rewinds
	if after != nil {
		updates.after = max(*after, 0)
	}
	h.greet(ctx, updates.table, caller)
	return updates, nil
}

type updates struct {
	watch
	// last is the game as the reader has it.
	last           *Game
	after, rewinds int
}

func (u *updates) Next() (*Update, bool) {
	s := u.table.state.Load()
	rewound := s.rewinds != u.rewinds || s.Revision < u.after
	if u.last != nil && s.Revision == u.after && !rewound {
		return nil, false
	}
	// Seats change hands, so the caller's is looked up for every update.
	update := &Update{Game: s.viewFor(u.watcher), SentAt: u.hall.now(), state: s, after: u.after, rewound: rewound}
	update.listener = update.Game.MySeat
	if !rewound {
		update.before = u.last
	}
	u.last, u.after, u.rewinds = update.Game, s.Revision, s.rewinds
	return update, true
}

// watchSeats follows the seats of some of a table's guests.
func (h *Hall) watchSeats(ctx context.Context, id game.ID, wake func(), guests func(*table) []guest.ID) (Stream[[]int], error) {
	w := &seatWatch{watch: watch{wake: wake, topic: ofSeats}, guests: guests}
	if err := h.addWatch(ctx, id, &w.watch); err != nil {
		return nil, err
	}
	return w, nil
}

type seatWatch struct {
	watch
	guests func(*table) []guest.ID
	sent   []int
}

func (w *seatWatch) Next() ([]int, bool) {
	guests, seats := w.guests(w.table), []int{}
	for seat, p := range w.table.state.Load().players {
		if p.held() && slices.Contains(guests, p.Guest) {
			seats = append(seats, seat)
		}
	}
	if w.sent != nil && slices.Equal(seats, w.sent) {
		return nil, false
	}
	w.sent = seats
	return seats, true
}
