// Package upkeep clears away what is too old to keep, and what nobody can reach.
// Any number of servers may do so at once.
package upkeep

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/picture"
)

// Litter is a kind of thing that can fall out of use. The values are stored.
type Litter string

const (
	// Pictures are in use while a deck, a game, a record or a room names them.
	Pictures Litter = "pictures"
	// RoomDecks have no owner, and are in use while a room lists them.
	RoomDecks Litter = "room-decks"
	// Guests are in use while they have a device, a code, a game, a deck or a room.
	Guests Litter = "guests"
)

// Grace is how long each kind is kept once it is found unused. A picture's is
// long, since it may be in a draft that only a browser knows of.
var Grace = map[Litter]time.Duration{Pictures: 90 * day, RoomDecks: 30 * day, Guests: 30 * day}

// reportLife is how long a report waits for an operator.
const reportLife = 180 * day

// A Store works in transactions that are too short for players to notice. A count is of what it removed.
type Store interface {
	// Prune drops the logs and records of the games that ended before a time, and keeps their results.
	Prune(ctx context.Context, before time.Time) (int, error)
	// SweepGameDecks removes the copies of decks that no game or record has.
	SweepGameDecks(context.Context) (int, error)
	// Sweep notes what is unused now, and removes what was already so before a time and has not been used since.
	Sweep(ctx context.Context, kind Litter, now, before time.Time) (int, error)
	KeepPictures(context.Context, []picture.ID) ([]picture.ID, error)
	ForgetReports(ctx context.Context, before time.Time) error
}

const (
	// settling lets a server that has just started resume its games first.
	settling = 10 * time.Second
	// Looking for litter reads every deck, room and guest, so it is done less often than pruning.
	pruneEvery, sweepEvery = time.Hour, day
)

// A Keeper looks after one store.
type Keeper struct {
	Store Store
	// House are the server's own decks, which the store does not know.
	House []shelf.Item
	// Retention is 0 where games are kept for good.
	Retention Age
	Log       *slog.Logger
}

// Run prunes and sweeps until the context ends.
func (k Keeper) Run(ctx context.Context) {
	var swept time.Time
	for wait := settling; ; wait = pruneEvery {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		now := time.Now()
		err := k.Prune(ctx, now)
		if now.Sub(swept) >= sweepEvery {
			if err = errors.Join(err, k.Sweep(ctx, now)); err == nil {
				swept = now
			}
		}
		if err != nil && ctx.Err() == nil {
			k.Log.Warn("could not clear the database up, and will try again in an hour", "error", err)
		}
	}
}

// Prune carries the retention out.
func (k Keeper) Prune(ctx context.Context, now time.Time) error {
	if k.Retention == 0 {
		return nil
	}
	pruned, err := k.Store.Prune(ctx, k.Retention.Before(now))
	if pruned > 0 {
		k.Log.Info("pruned old games", "count", pruned)
	}
	return err
}

// Sweep removes what nobody can reach. Decks go first, since they hold pictures.
func (k Keeper) Sweep(ctx context.Context, now time.Time) error {
	for _, item := range k.House {
		if _, err := k.Store.KeepPictures(ctx, item.Deck.Pictures()); err != nil {
			return err
		}
	}
	removed, err := k.Store.SweepGameDecks(ctx)
	k.tell("game-decks", removed)
	for _, kind := range []Litter{RoomDecks, Pictures, Guests} {
		removed, failure := k.Store.Sweep(ctx, kind, now, now.Add(-Grace[kind]))
		k.tell(kind, removed)
		err = errors.Join(err, failure)
	}
	return errors.Join(err, k.Store.ForgetReports(ctx, now.Add(-reportLife)))
}

func (k Keeper) tell(kind Litter, removed int) {
	if removed > 0 {
		k.Log.Info("removed what nobody could reach", "kind", kind, "count", removed)
	}
}
