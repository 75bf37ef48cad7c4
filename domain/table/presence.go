package table

import (
	"context"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// A player is present while they watch their table, and for a minute after that or
// after any call on it. Each server stores whom it sees, and asks the store only
// about those whom it does not.
const (
	absentAfter = time.Minute
	// A guest's sighting is stored at once, and then at most this often.
	sightingGap = 20 * time.Second
	// Stored sightings are cleared away at this age, and this often.
	sightingLife = 5 * time.Minute
)

// A sighting is what this server knows of one seated guest.
type sighting struct {
	// at is when they were last seen on any server, and calledAt when they last made a call on this one.
	at, calledAt time.Time
	// stored is the latest time that the store has, and storedAt when this server last gave it one.
	stored, storedAt time.Time
}

// sightingOf is for a table whose mutex is held.
func (t *table) sightingOf(id guest.ID) *sighting {
	if t.seen[id] == nil {
		if t.seen == nil {
			t.seen = map[guest.ID]*sighting{}
		}
		t.seen[id] = &sighting{}
	}
	return t.seen[id]
}

// see notes that a guest is here now, and says whether they have a seat.
func (t *table) see(id guest.ID, now time.Time, calling bool) bool {
	if t.state.Load().seatOf(id) == game.NoSeat {
		return false
	}
	t.mu.Lock()
	seen := t.sightingOf(id)
	seen.at = now
	if calling {
		seen.calledAt = now
	}
	absent := t.absent
	t.mu.Unlock()
	if slices.Contains(absent, id) {
		t.setAbsent(slices.DeleteFunc(slices.Clone(absent), func(other guest.ID) bool { return other == id }))
	}
	return true
}

func (t *table) seeWatchers(now time.Time) {
	for _, id := range t.seatedWatchers() {
		t.see(id, now, false)
	}
}

// storeSightings tells the store whom this server has seen, wherever that can matter to anyone.
func (h *Hall) storeSightings(ctx context.Context, tables ...*table) error {
	now := h.now()
	var fresh []Sighting
	var noted []func()
	for _, t := range tables {
		if s := t.state.Load(); s.status != Waiting && !s.company() {
			continue
		}
		t.seeWatchers(now)
		t.mu.Lock()
		for id, seen := range t.seen {
			if at := seen.at; at.After(seen.stored) && now.Sub(seen.storedAt) >= sightingGap {
				fresh = append(fresh, Sighting{Game: t.id, Guest: id, At: at})
				noted = append(noted, func() {
					t.mu.Lock()
					defer t.mu.Unlock()
					seen.stored, seen.storedAt = at, now
				})
			}
		}
		t.mu.Unlock()
	}
	if len(fresh) == 0 {
		return nil
	}
	err := h.config.Store.See(ctx, fresh)
	if h.service.wrote(now, h.now(), err); err != nil {
		return err
	}
	for _, note := range noted {
		note()
	}
	if last := h.forgetting.Load(); now.UnixMilli()-last > sightingLife.Milliseconds() && h.forgetting.CompareAndSwap(last, now.UnixMilli()) {
		return h.config.Store.ForgetSightings(ctx, now.Add(-sightingLife))
	}
	return nil
}

// callRoll finds out who is absent from tables.
func (h *Hall) callRoll(ctx context.Context, tables ...*table) error {
	now := h.now()
	// Nobody is absent for not having been at a server that was not there.
	since := now.Add(-absentAfter)
	if h.servingSince().After(since) {
		since = time.Time{}
	}
	var doubtful []*table
	for _, t := range tables {
		if t.seeWatchers(now); len(t.unseen(since)) > 0 {
			doubtful = append(doubtful, t)
		} else {
			t.setAbsent(nil)
		}
	}
	for tables := range slices.Chunk(doubtful, sweepBatch) {
		sightings, err := h.config.Store.Sightings(ctx, idsOf(tables))
		if err != nil {
			return err
		}
		ofGame := map[game.ID][]Sighting{}
		for _, stored := range sightings {
			ofGame[stored.Game] = append(ofGame[stored.Game], stored)
		}
		for _, t := range tables {
			t.recall(ofGame[t.id])
			t.setAbsent(t.unseen(since))
		}
	}
	return nil
}

// recall takes in what other servers have seen.
func (t *table) recall(sightings []Sighting) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, stored := range sightings {
		if seen := t.sightingOf(stored.Guest); stored.At.After(seen.at) {
			seen.at, seen.stored = stored.At, stored.At
		}
	}
}

// unseen lists the guests of a game with company who are not known to have been there since a time.
func (t *table) unseen(since time.Time) (unseen []guest.ID) {
	s := t.state.Load()
	if s.ended() || !s.company() {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, p := range s.players {
		if p.held() && p.seatedAt.Before(since) && t.sightingOf(p.Guest).at.Before(since) {
			unseen = append(unseen, p.Guest)
		}
	}
	return unseen
}

func (t *table) setAbsent(absent []guest.ID) {
	t.mu.Lock()
	changed := !slices.Equal(absent, t.absent)
	t.absent = absent
	t.mu.Unlock()
	if changed {
		t.wake(ofSeats)
	}
}

func (t *table) absentees() []guest.ID {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.absent
}

// WatchAbsent follows which seats' players are absent from a game.
func (h *Hall) WatchAbsent(ctx context.Context, id game.ID, wake func()) (Stream[[]int], error) {
	if err := h.at(ctx, id, func(t *table) error { return h.callRoll(ctx, t) }); err != nil {
		return nil, err
	}
	return h.watchSeats(ctx, id, wake, (*table).absentees)
}
