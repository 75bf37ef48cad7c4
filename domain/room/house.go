package room

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"cardroom/domain/guest"
	"cardroom/domain/table"
)

// roomsAtOnce bounds each of the sweep's two chores, so that they leave connections for moves.
const roomsAtOnce = 3

// A House serves the rooms of one store.
type House struct {
	*Register
	hall *table.Hall
	now  func() time.Time

	attendTurns, tellTurns chan struct{}

	mu    sync.Mutex
	inUse map[ID]*live
}

// NewHouse returns a house whose tables are in a hall that has the register as its doorman.
func NewHouse(register *Register, hall *table.Hall, now func() time.Time) *House {
	return &House{
		Register: register, hall: hall, now: now, inUse: map[ID]*live{},
		attendTurns: make(chan struct{}, roomsAtOnce), tellTurns: make(chan struct{}, roomsAtOnce),
	}
}

// Run sweeps each second until the context ends. No sweep waits for the one before, so a slow room holds up no other.
func (h *House) Run(ctx context.Context, log *slog.Logger) {
	var sweeps sync.WaitGroup
	defer sweeps.Wait()
	complaint := rate.Sometimes{Interval: time.Minute}
	for tick := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		sweeps.Go(func() {
			if err := h.Sweep(ctx); err != nil && ctx.Err() == nil {
				complaint.Do(func() { log.Error("could not sweep the rooms", "error", err) })
			}
		})
	}
}

// Sweep does what any server left undone, and tells watchers what has changed.
func (h *House) Sweep(ctx context.Context) error {
	var chores errgroup.Group
	begin := func(busy *sync.Mutex, turns chan struct{}, chore func() error) {
		if busy.TryLock() {
			chores.Go(func() error {
				defer busy.Unlock()
				turns <- struct{}{}
				defer func() { <-turns }()
				return chore()
			})
		}
	}
	// The server that took the call gets a moment to do it.
	owing, err := h.store.OwingRooms(ctx, h.now().Add(-2*time.Second))
	for _, id := range owing {
		l := h.hold(id)
		defer h.release(l)
		begin(&l.attending, h.attendTurns, func() error { return h.attend(ctx, id) })
	}
	for _, l := range h.watched() {
		begin(&l.telling, h.tellTurns, func() error { return h.tell(ctx, l) })
	}
	return errors.Join(err, chores.Wait())
}

// change is write for someone who is in the room. It returns the room as they then see it.
func (h *House) change(ctx context.Context, id ID, caller guest.ID, change func(*Room) error) (*View, error) {
	// An outsider takes no turn at writing.
	if _, err := h.Outline(ctx, id, caller); err != nil {
		return nil, err
	}
	if err := h.write(ctx, id, change); err != nil {
		return nil, err
	}
	return h.View(ctx, id, caller)
}

// write is the one path by which a room changes.
func (h *House) write(ctx context.Context, id ID, change func(*Room) error) error {
	if !id.WellFormed() {
		return ErrNoSuchRoom
	}
	// A class that joins at once waits here, and so only other servers are raced.
	l := h.hold(id)
	defer h.release(l)
	l.writing.Lock()
	defer l.writing.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	return h.store.ChangeRoom(ctx, id, change)
}

// organise is change for organisers.
func (h *House) organise(ctx context.Context, id ID, caller guest.ID, change func(*Room) error) (*View, error) {
	return h.change(ctx, id, caller, asOrganiser(caller, change))
}

func asOrganiser(caller guest.ID, change func(*Room) error) func(*Room) error {
	return func(r *Room) error {
		if err := r.checkOrganiser(caller); err != nil {
			return err
		}
		return change(r)
	}
}
