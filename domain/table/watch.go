package table

import (
	"context"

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
	// watcher is counted as connected. It is Nobody for a reader of presence.
	watcher       guest.ID
	wantsPresence bool
}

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
	w.cameOrWent(false)
	w.hall.release(w.table)
}

func (w *watch) cameOrWent(first bool) {
	seated := w.table.state.Load().seatOf(w.watcher) != game.NoSeat
	if seated {
		w.table.wake(false, true)
	}
	if seated || first {
		w.hall.sendPresence(w.table, first)
	}
}

// wake wakes the readers of the game, of its presence, or both.
func (t *table) wake(ofGame, ofPresence bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for w := range t.watches {
		if (w.wantsPresence && ofPresence) || (!w.wantsPresence && ofGame) {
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
	updates.after = updates.table.state.Load().revision
	if after != nil {
		updates.after = min(max(*after, 0), updates.after)
	}
	return updates, nil
}

type updates struct {
	watch
	begun bool
	after int
}

func (u *updates) Next() (*Update, bool) {
	s := u.table.state.Load()
	if u.begun && s.revision == u.after {
		return nil, false
	}
	// Seats change hands, so the caller's is looked up for every update.
	update := &Update{Game: s.viewFor(u.watcher), SentAt: u.hall.now(), state: s, after: u.after}
	u.begun, u.after = true, s.revision
	return update, true
}
