// Package erasure removes a player, a message, a deck or a picture from all that is stored.
//
// Each removal is many small steps, of which any can be taken again, by any process. Servers need no
// word of one: a table follows its log and a room its mark, and nothing else is answered from memory.
package erasure

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/room"
	"cardroom/domain/table"
)

// secondLook is how long after a player's removal began it is gone through again. That finishes one that was
// cut short, and finds a game that bots have played out meanwhile, or a deck that a request in flight brought to a new table.
const secondLook = 30 * time.Second

// An Eraser removes things for good.
type Eraser struct {
	store Store
	hall  *table.Hall
	house []shelf.Item
	now   func() time.Time
}

// New returns an eraser. It leaves the house's decks alone, whoever has saved a copy.
func New(store Store, hall *table.Hall, house []shelf.Item, now func() time.Time) *Eraser {
	return &Eraser{store: store, hall: hall, house: house, now: now}
}

// Player ends a guest's tokens, and removes their name, messages, decks, pictures and ratings.
// Once it has begun, a server's Sweep finishes it whatever becomes of this call.
func (e *Eraser) Player(ctx context.Context, who guest.ID) error {
	if err := e.store.BeginErasure(ctx, who, e.now()); err != nil {
		return err
	}
	if err := e.erase(ctx, who); err != nil {
		return err
	}
	return e.Scrub(ctx)
}

func (e *Eraser) erase(ctx context.Context, who guest.ID) error {
	rooms, tables, err := e.store.Appearances(ctx, who)
	if err != nil {
		return err
	}
	// One place that fails keeps the name in no other.
	var failed []error
	for _, id := range rooms {
		failed = append(failed, unlessGone(e.leaveRoom(ctx, id, who)))
	}
	for _, id := range tables {
		failed = append(failed, unlessGone(e.leaveTable(ctx, id, who)))
	}
	if err := errors.Join(append(failed, e.removeBelongings(ctx, who))...); err != nil {
		return err
	}
	return e.store.ForgetTraces(ctx, who)
}

func (e *Eraser) leaveRoom(ctx context.Context, id room.ID, who guest.ID) error {
	var empty bool
	err := e.store.ChangeRoom(ctx, id, func(r *room.Room) error {
		r.Forget(who)
		empty = len(r.Guests()) == 0
		return nil
	})
	if err != nil || !empty {
		return err
	}
	return e.store.DeleteRoom(ctx, id)
}

func (e *Eraser) leaveTable(ctx context.Context, id game.ID, who guest.ID) error {
	shared, err := e.hall.Forget(ctx, id, who)
	if err != nil || shared {
		return err
	}
	// A game that nobody else has keeps only its result, so that a deck which nobody else played goes whole.
	return e.store.PruneIfEnded(ctx, id)
}

func unlessGone(err error) error {
	if game.CodeOf(err) == game.NotFound {
		return nil
	}
	return err
}

// Message removes the line of a table's chat that a revision brought.
func (e *Eraser) Message(ctx context.Context, id game.ID, revision int) error {
	if err := e.hall.RemoveMessage(ctx, id, revision); err != nil {
		return err
	}
	return e.Scrub(ctx)
}

// Scrub is the store's, but does not fail for a long reader, such as a backup: what was removed is in no answer by now.
func (e *Eraser) Scrub(ctx context.Context) error {
	if err := e.store.Scrub(ctx); !errors.Is(err, ErrBeingRead) {
		return err
	}
	return nil
}

// Run sweeps until the context ends.
func (e *Eraser) Run(ctx context.Context, log *slog.Logger) {
	for tick := time.Tick(secondLook); ; {
		if err := e.Sweep(ctx); err != nil && ctx.Err() == nil {
			log.Error("could not finish removing a player", "error", err)
		}
		select {
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}

// Sweep goes through the removals of players that are due their second look, and closes them.
func (e *Eraser) Sweep(ctx context.Context) error {
	open, err := e.store.OpenErasures(ctx, e.now().Add(-secondLook))
	failed := []error{err}
	var done []guest.ID
	for _, who := range open {
		if err := e.erase(ctx, who); err != nil {
			failed = append(failed, err)
		} else {
			done = append(done, who)
		}
	}
	if len(done) > 0 {
		if err = e.store.Scrub(ctx); err == nil {
			err = e.store.CloseErasures(ctx, done)
		}
		failed = append(failed, err)
	}
	return errors.Join(failed...)
}
