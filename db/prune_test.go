package db_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/table"
)

// A drop is one of the ways in which a game loses its log.
type drop func(*db.Store, context.Context, game.ID) error

var drops = map[string]drop{
	"old": func(s *db.Store, ctx context.Context, _ game.ID) error {
		_, err := s.Prune(ctx, noon.Add(time.Hour))
		return err
	},
	"its only player deleted": (*db.Store).PruneIfEnded,
	"removed":                 (*db.Store).RemoveTable,
}

func afterTheEnd(id game.ID, revision int, text string) table.Commit {
	commit := move(id, revision, text)
	commit.Due = time.Time{}
	return commit
}

// The writes are those that an ended game still takes.
var writes = map[string]func(*db.Store, context.Context, game.ID) error{
	"chat": func(s *db.Store, ctx context.Context, id game.ID) error {
		return s.Commit(ctx, afterTheEnd(id, 2, "Ann was here"))
	},
	"redaction": func(s *db.Store, ctx context.Context, id game.ID) error {
		return s.Redact(ctx, table.Redaction{
			Commit: afterTheEnd(id, 2, ""), Charter: table.Charter{ID: id}, Rewritten: []table.Entry{move(id, 1, "").Entry},
		})
	},
}

// race holds first up after one of its statements on entries, until second has ended or waits for it.
func race(t *testing.T, location, statement string, first, second func() error) (firstErr, secondErr error) {
	direct := dbtest.Direct(t, location)
	dbtest.Exec(t, direct,
		`CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS $$ BEGIN
			PERFORM pg_advisory_xact_lock(1); RETURN NULL; END $$`,
		"CREATE TRIGGER stall AFTER "+statement+" ON entries FOR EACH STATEMENT EXECUTE FUNCTION stall()", "SELECT pg_advisory_lock(1)")
	firstDone, secondDone := make(chan error, 1), make(chan error, 1)
	go func() { firstDone <- first() }()
	untilOneWaitsForALock(t, location)
	go func() { secondDone <- second() }()
	require.Eventually(t, func() bool { return len(secondDone) > 0 || number(t, direct, waitingForLocks) > 1 }, time.Minute, 5*time.Millisecond)
	dbtest.Exec(t, direct, "SELECT pg_advisory_unlock(1)")
	firstErr, secondErr = <-firstDone, <-secondDone
	dbtest.Exec(t, direct, "DROP FUNCTION stall CASCADE")
	return firstErr, secondErr
}

// SQLite has one writer at a time, and so no such race.
func TestNothingStaysOfAnEntryThatRacesTheDroppingOfItsLog(t *testing.T) {
	t.Parallel()
	location := dbtest.PostgreSQL(t)
	store := dbtest.Open(t, location)
	ann := addGuest(t, store, "Ann")
	for why, drop := range drops {
		for what, write := range writes {
			for _, first := range []string{"entry", "drop"} {
				t.Run(why+"/"+what+"/"+first+" first", func(t *testing.T) {
					ctx, id := t.Context(), openGame(t, store)
					last := finish(id, ann)
					last.Due = time.Time{}
					require.NoError(t, store.Commit(ctx, last))

					writing, dropping := func() error { return write(store, ctx, id) }, func() error { return drop(store, ctx, id) }
					var written, dropped, want error
					if first == "entry" {
						written, dropped = race(t, location, "INSERT", writing, dropping)
					} else {
						dropped, written = race(t, location, "DELETE", dropping, writing)
						want = table.ErrTaken
					}
					require.NoError(t, dropped)
					entries, err := store.Entries(ctx, id, 0)
					require.NoError(t, err)
					require.Empty(t, entries)
					require.ErrorIs(t, written, want)
					require.Zero(t, number(t, dbtest.Direct(t, location), "SELECT COUNT(*) FROM games WHERE gone = 0 OR charter <> ''"))
				})
			}
		}
	}
}

func TestRemovingATableHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	location := dbtest.PostgreSQL(t)
	store, obstacle := dbtest.Open(t, location), dbtest.Direct(t, location)
	removed, other := openGame(t, store), openGame(t, store)
	dbtest.Exec(t, obstacle, "BEGIN; LOCK invitations")
	var removal errgroup.Group
	removal.Go(func() error { return store.RemoveTable(t.Context(), removed) })
	untilOneWaitsForALock(t, location)
	require.NoError(t, store.Commit(t.Context(), move(other, 1, "draw")))
	dbtest.Exec(t, obstacle, "ROLLBACK")
	require.NoError(t, removal.Wait())
}

func TestATableThatWasRemovedStaysSoWhenItsPlayerIsDeleted(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		id := openGame(t, store)
		require.NoError(t, store.RemoveTable(t.Context(), id))
		require.NoError(t, store.PruneIfEnded(t.Context(), id))
		_, err := store.Charter(t.Context(), id)
		require.ErrorIs(t, err, table.ErrRemoved)
	})
}

func TestAMoveThatRacesItsTablesRemovalLeavesNoLog(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		for range 10 {
			id := openGame(t, store)
			require.NoError(t, store.Commit(t.Context(), move(id, 1, "8H")))
			var removal errgroup.Group
			removal.Go(func() error { return store.RemoveTable(t.Context(), id) })
			var err error
			for revision := 2; err == nil && revision < 1000; revision++ {
				err = store.Commit(t.Context(), move(id, revision, "8H"))
			}
			require.NoError(t, removal.Wait())
			entries, err := store.Entries(t.Context(), id, 0)
			require.NoError(t, err)
			require.Empty(t, entries)
		}
	})
}
