package room

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/table"
)

const (
	mostTables, mostRecent = 200, 20
	// A watcher's sighting is stored this often, and they are here for as long as two take.
	sightingGap, hereFor = 20 * time.Second, 45 * time.Second
)

// facts are what was read of a room.
type facts struct {
	room     *Room
	activity Activity
	tables   map[game.ID]*table.Shared
	here     map[guest.ID]bool
	outcomes
}

// outcomes change only when a game ends or is redacted, a season begins or a round is drawn.
type outcomes struct {
	totals, seasonTotals, scores []Score
	recent                       []ledger.Result
}

// read reads a room's facts, and takes from the last ones what cannot have changed.
func (h *House) read(ctx context.Context, id ID, last *Shared) (f facts, err error) {
	if f.room, err = h.room(ctx, id); err != nil {
		return f, err
	}
	// This and the tables come before the results, so that a game that ends in between is read again.
	if f.activity, err = h.store.Activity(ctx, f.room.venue()); err != nil {
		return f, err
	}
	ids := f.room.presentTables()
	ids = append(ids, f.activity.Open[:min(len(f.activity.Open), len(ids)+mostTables)]...)
	views, err := h.hall.Games(ctx, ids, guest.Nobody)
	if err != nil {
		return f, err
	}
	f.tables = make(map[game.ID]*table.Shared, len(views))
	for _, view := range views {
		f.tables[view.ID] = view.Shared
	}
	if last != nil && f.sameGames(last.facts) {
		f.outcomes = last.outcomes
	} else if f.outcomes, err = h.readOutcomes(ctx, f.room); err != nil {
		return f, err
	}
	sightings, err := h.store.Sightings(ctx, []game.ID{id})
	f.here = map[guest.ID]bool{}
	for _, seen := range sightings {
		if h.now().Sub(seen.At) < hereFor {
			f.here[seen.Guest] = true
		}
	}
	return f, err
}

func (h *House) readOutcomes(ctx context.Context, r *Room) (o outcomes, _ error) {
	var errs [4]error
	o.totals, errs[0] = h.store.Totals(ctx, r.venue(), time.Time{})
	if o.seasonTotals = o.totals; r.Season > 1 {
		o.seasonTotals, errs[1] = h.store.Totals(ctx, r.venue(), r.SeasonBegan)
	}
	o.scores, errs[2] = h.store.Scores(ctx, r.presentTables())
	o.recent, errs[3] = h.store.RecentResults(ctx, r.venue(), mostRecent)
	return o, errors.Join(errs[:]...)
}

func (r *Room) presentTables() []game.ID {
	if r.Tournament == nil {
		return nil
	}
	return r.Tournament.present().ids()
}

// sameGames also asks the tables, since a round's may be older than the activity looks back.
func (f facts) sameGames(as facts) bool {
	return slices.Equal(f.activity.Lately, as.activity.Lately) && slices.Equal(f.activity.Open, as.activity.Open) &&
		f.room.Season == as.room.Season && f.room.Redactions == as.room.Redactions && slices.Equal(f.room.presentTables(), as.room.presentTables()) &&
		maps.EqualFunc(f.tables, as.tables, func(a, b *table.Shared) bool { return (a.Status == table.Finished) == (b.Status == table.Finished) })
}

// same says whether nothing has changed, or nothing but moves if progress is false.
func (f facts) same(as facts, progress bool) bool {
	return f.room.Mark == as.room.Mark && f.sameGames(as) && maps.Equal(f.here, as.here) && maps.Equal(f.activity.Seated, as.activity.Seated) &&
		maps.EqualFunc(f.tables, as.tables, func(a, b *table.Shared) bool {
			return a.Revision == b.Revision || !progress && a.Status == b.Status && len(a.Seats) == len(b.Seats) && len(a.Awaited) == len(b.Awaited)
		})
}
