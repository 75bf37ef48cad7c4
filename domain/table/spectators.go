package table

import (
	"context"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// WatchSpectators follows how many watch a game without a seat, on any server.
func (h *Hall) WatchSpectators(ctx context.Context, id game.ID, wake func()) (Stream[int], error) {
	w := &spectatorWatch{watch: watch{wake: wake, topic: ofSpectators}, sent: -1}
	if err := h.addWatch(ctx, id, &w.watch); err != nil {
		return nil, err
	}
	return w, nil
}

type spectatorWatch struct {
	watch
	sent int
}

func (w *spectatorWatch) Next() (int, bool) {
	t := w.table
	t.mu.Lock()
	defer t.mu.Unlock()
	count := int(t.spectators.Load())
	for _, remote := range t.elsewhere {
		count += remote.spectators
	}
	changed := count != w.sent
	w.sent = count
	return count, changed
}

// countSpectators is left to the sweep, so that a crowd costs one update and one signal a second as it comes or goes.
func (h *Hall) countSpectators(t *table) {
	t.uncounted.Store(false)
	s, count, counted := t.state.Load(), int64(0), map[guest.ID]bool{}
	t.mu.Lock()
	for w := range t.watches {
		if w.topic == ofGame && !counted[w.watcher] && s.seatOf(w.watcher) == game.NoSeat && !s.invites(w.watcher) {
			count, counted[w.watcher] = count+1, w.watcher != guest.Nobody
		}
	}
	t.mu.Unlock()
	if t.spectators.Swap(count) != count {
		t.wake(ofSpectators)
		h.sendWatchers(t, false)
	}
}
