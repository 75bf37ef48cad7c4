package room

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"cardroom/domain/guest"
	"cardroom/domain/table"
)

// idleFor is how long what was read of a room is kept after its last use.
const idleFor = time.Minute

// live is a room that is in use on this server.
type live struct {
	id               ID
	writing, reading sync.Mutex
	// The sweep passes over whichever of these is held.
	attending, telling sync.Mutex
	// readings counts those that have begun. done is the number of the last that succeeded.
	readings atomic.Int64
	done     int64
	// shared is nil once the room is gone.
	shared atomic.Pointer[Shared]

	// These are guarded by the house's mutex.
	users   int
	usedAt  time.Time
	watches map[*Watch]struct{}
	seenAt  map[guest.ID]time.Time
}

func (h *House) hold(id ID) *live {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.inUse[id] == nil {
		h.inUse[id] = &live{id: id, watches: map[*Watch]struct{}{}, seenAt: map[guest.ID]time.Time{}}
	}
	h.inUse[id].users++
	return h.inUse[id]
}

func (h *House) release(l *live) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if l.users, l.usedAt = l.users-1, h.now(); l.users == 0 && l.shared.Load() == nil {
		delete(h.inUse, l.id)
	}
}

// watched also forgets the rooms that are idle.
func (h *House) watched() (watched []*live) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, l := range h.inUse {
		if len(l.watches) > 0 {
			watched = append(watched, l)
		} else if l.users == 0 && h.now().Sub(l.usedAt) > idleFor {
			delete(h.inUse, id)
		}
	}
	return watched
}

// View returns a room as one of its people sees it, as new as the store has it.
func (h *House) View(ctx context.Context, id ID, caller guest.ID) (*View, error) {
	// An outsider makes no work.
	if _, err := h.Outline(ctx, id, caller); err != nil {
		return nil, err
	}
	l := h.hold(id)
	defer h.release(l)
	if err := h.refresh(ctx, l); err != nil {
		return nil, err
	}
	return l.shared.Load().viewFor(caller)
}

// refresh reads a room again. All who wait for one reading to end share the next.
func (h *House) refresh(ctx context.Context, l *live) error {
	before := l.readings.Load()
	l.reading.Lock()
	defer l.reading.Unlock()
	if l.done > before {
		return nil
	}
	reading, last := l.readings.Add(1), l.shared.Load()
	switch f, err := h.read(ctx, l.id, last); {
	case errors.Is(err, ErrNoSuchRoom):
		l.shared.Store(nil)
	case err != nil:
		return err
	case last == nil || !f.same(last.facts, true):
		l.shared.Store(f.share())
	}
	l.done = reading
	return nil
}

// tell notes who watches a room, and wakes them if it has changed.
func (h *House) tell(ctx context.Context, l *live) error {
	if fresh := h.sightings(l); len(fresh) > 0 {
		if err := h.store.See(ctx, fresh); err != nil {
			return err
		}
	}
	if err := h.refresh(ctx, l); err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	now := l.shared.Load()
	// Most have read the same, so few comparisons are made.
	outdated := map[*Shared]bool{nil: true, now: now == nil}
	for w := range l.watches {
		read := w.read.Load()
		if _, compared := outdated[read]; !compared {
			outdated[read] = now == nil || !now.same(read.facts, false)
		}
		if outdated[read] || w.progress && read != now {
			w.behind.Store(true)
			w.wake()
		}
	}
	return nil
}

func (h *House) sightings(l *live) (fresh []table.Sighting) {
	h.mu.Lock()
	defer h.mu.Unlock()
	now := h.now()
	maps.DeleteFunc(l.seenAt, func(_ guest.ID, at time.Time) bool { return now.Sub(at) >= sightingGap })
	for w := range l.watches {
		if _, seen := l.seenAt[w.caller]; !seen {
			l.seenAt[w.caller] = now
			fresh = append(fresh, table.Sighting{Game: l.id, Guest: w.caller, At: now})
		}
	}
	return fresh
}

// A Watch is a table.Stream of a room's views.
type Watch struct {
	house    *House
	live     *live
	caller   guest.ID
	progress bool
	part     Interest
	wake     func()
	behind   atomic.Bool
	// read is the room as the reader last had it.
	read atomic.Pointer[Shared]
	// sent is the last view that Next returned.
	sent *View
}

// Watch follows a room. Moves at its tables count as changes only with progress.
func (h *House) Watch(ctx context.Context, id ID, caller guest.ID, progress bool, part Interest, wake func()) (*Watch, error) {
	if _, err := h.View(ctx, id, caller); err != nil {
		return nil, err
	}
	w := &Watch{house: h, live: h.hold(id), caller: caller, progress: progress, part: part, wake: wake}
	w.behind.Store(true)
	h.mu.Lock()
	defer h.mu.Unlock()
	w.live.watches[w] = struct{}{}
	return w, nil
}

// Refusal says why the watch must end, once the caller is not in the room.
func (w *Watch) Refusal() error {
	_, err := w.live.shared.Load().viewFor(w.caller)
	return err
}

// Next implements table.Stream.
func (w *Watch) Next() (*View, bool) {
	if !w.behind.Swap(false) {
		return nil, false
	}
	shared := w.live.shared.Load()
	view, err := shared.viewFor(w.caller)
	if err != nil {
		return nil, false
	}
	w.read.Store(shared)
	before := w.sent
	if before != nil && w.part.sameIn(before, view) {
		return nil, false
	}
	// What is kept has no view before it, or a watch would hold every one.
	w.sent = new(*view)
	view.before, view.progress = before, w.progress
	return view, true
}

// Close implements table.Stream.
func (w *Watch) Close() {
	w.house.mu.Lock()
	delete(w.live.watches, w)
	w.house.mu.Unlock()
	w.house.release(w.live)
}
