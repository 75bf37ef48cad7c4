package room

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"cardroom/domain/guest"
	"cardroom/domain/table"
)

// A House serves the rooms of one store.
type House struct {
	*Register
	hall *table.Hall
	now  func() time.Time

	mu    sync.Mutex
	inUse map[ID]*live
}

// NewHouse returns a house whose tables are in a hall that has the register as its doorman.
func NewHouse(register *Register, hall *table.Hall, now func() time.Time) *House {
	return &House{Register: register, hall: hall, now: now, inUse: map[ID]*live{}}
}

// Run sweeps each second until the context ends.
func (h *House) Run(ctx context.Context, log *slog.Logger) {
	failing := false
	for tick := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		err := h.Sweep(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			log.Error("could not sweep the rooms", "error", err)
		}
		failing = err != nil
	}
}

// Sweep does what any server left undone, and tells watchers what has changed.
func (h *House) Sweep(ctx context.Context) error {
	// The server that took the call gets a moment to do it.
	owing, err := h.store.OwingRooms(ctx, h.now().Add(-2*time.Second))
	for _, id := range owing {
		if failed := h.attend(ctx, id); failed != nil {
			err = failed
		}
	}
	for _, l := range h.watched() {
		if failed := h.tell(ctx, l); failed != nil {
			err = failed
		}
	}
	return err
}

// change is the one path by which a room changes. It returns the room as the caller then sees it.
func (h *House) change(ctx context.Context, id ID, caller guest.ID, change func(*Room) error) (*View, error) {
	if err := h.write(ctx, id, change); err != nil {
		return nil, err
	}
	return h.View(ctx, id, caller)
}

func (h *House) write(ctx context.Context, id ID, change func(*Room) error) error {
	if !id.WellFormed() {
		return ErrNoSuchRoom
	}
	// A class that joins at once waits here, and not with a connection each for the room's lock.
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
