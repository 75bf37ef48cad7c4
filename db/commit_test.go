package db_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/table"
)

func TestMain(m *testing.M) { dbtest.Main(m) }

var noon = time.Date(2030, time.March, 10, 12, 0, 0, 0, time.UTC)

func onEach(t *testing.T, test func(*testing.T, *db.Store)) {
	dbtest.Each(t, func(t *testing.T, location string) { test(t, dbtest.Open(t, location)) })
}

func move(id game.ID, revision int, notation string) table.Commit {
	return table.Commit{Game: id, Due: noon, Entry: table.Entry{Head: table.Head{Revision: revision}, At: noon, Action: "move", Seat: 1, Text: notation}}
}

func openGame(t testing.TB, store *db.Store) game.ID {
	id := game.NewID()
	require.NoError(t, store.Open(t.Context(), table.Charter{ID: id, CreatedAt: noon}, table.Commit{Game: id, Due: noon, Roster: &table.Roster{}}))
	return id
}

func addGuest(t testing.TB, store *db.Store, name string) guest.ID {
	guests := guest.NewRegistry(store)
	token, err := guests.Create(t.Context(), name, false)
	require.NoError(t, err)
	id, err := guests.Identify(t.Context(), token)
	require.NoError(t, err)
	return id
}

func TestAGameReadsBackAsItWasStored(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		charter := table.Charter{
			ID: game.NewID(), Kind: "snap", Seed: game.NewSeed(), Seats: 2, CreatedAt: noon,
			Setup:  game.Setup{Options: []byte(`{"fast":true}`), Deck: []byte(`{"cards":[]}`)},
			Series: table.Series{Played: 1, Wins: map[guest.ID]int{7: 1}},
		}
		joined := table.Entry{Head: table.Head{Revision: 1, Mark: -5}, Key: "k", At: noon, Action: "join", Text: `Zoë'); DROP TABLE games; -- ? @x`, Joiner: table.Joiner{Guest: 7, Entropy: "e"}}
		require.NoError(t, store.Open(t.Context(), charter, table.Commit{Game: charter.ID, Entry: joined, Due: noon, Roster: &table.Roster{}}))
		second := move(charter.ID, 2, "8H:D")
		second.After = joined.Mark
		require.NoError(t, store.Commit(t.Context(), second))

		stored, err := store.Charter(t.Context(), charter.ID)
		require.NoError(t, err)
		require.Equal(t, &charter, stored)
		entries, err := store.Entries(t.Context(), charter.ID, 0)
		require.NoError(t, err)
		require.Equal(t, []table.Entry{joined, second.Entry}, entries)
		entries, err = store.Entries(t.Context(), charter.ID, 1)
		require.NoError(t, err)
		require.Equal(t, []table.Entry{second.Entry}, entries)
	})
}

func TestATakenRevisionFailsOnlyItsOwnCommit(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		const games, rivals = 20, 3
		var ids []game.ID
		for range games {
			ids = append(ids, openGame(t, store))
		}
		var outcomes [games][rivals]error
		var racing sync.WaitGroup
		for g, id := range ids {
			for r := range rivals {
				commit := move(id, 1, string(rune('a'+r)))
				commit.Entry.Mark = int64(r)
				racing.Go(func() { outcomes[g][r] = store.Commit(t.Context(), commit) })
			}
		}
		racing.Wait()

		for g, id := range ids {
			entries, err := store.Entries(t.Context(), id, 0)
			require.NoError(t, err)
			require.Len(t, entries, 1)
			for r, outcome := range outcomes[g] {
				if entries[0].Text == string(rune('a'+r)) {
					require.NoError(t, outcome)
				} else {
					require.ErrorIs(t, outcome, table.ErrTaken)
				}
			}
		}
	})
}

func TestTheAgendaFollowsTheLastCommitThatWasStored(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		id := openGame(t, store)
		overdueAt := func(at time.Time) []table.Due {
			overdue, err := store.Overdue(t.Context(), at, 10)
			require.NoError(t, err)
			return overdue
		}
		later := move(id, 1, "a")
		later.Due = noon.Add(time.Hour)
		require.NoError(t, store.Commit(t.Context(), later))
		require.ErrorIs(t, store.Commit(t.Context(), move(id, 1, "lost the race")), table.ErrTaken)
		require.Empty(t, overdueAt(noon.Add(time.Hour-time.Millisecond)))
		due := table.Due{Game: id, At: later.Due}
		require.Equal(t, []table.Due{due}, overdueAt(later.Due))

		require.NoError(t, store.Commit(t.Context(), move(id, 2, "due sooner")))
		require.NoError(t, store.Postpone(t.Context(), due, noon.Add(2*time.Hour)))
		require.Len(t, overdueAt(noon), 1, "a sweep that is behind postpones nothing")

		last := move(id, 3, "b")
		last.Due = time.Time{}
		require.NoError(t, store.Commit(t.Context(), last))
		require.Empty(t, overdueAt(noon.AddDate(1, 0, 0)))
	})
}

func finish(id game.ID, winner guest.ID) table.Commit {
	commit := move(id, 1, "last")
	commit.Kind = "snap"
	commit.Result = &ledger.Result{ID: id, Kind: "snap", FinishedAt: noon, Rounds: 3, Players: []ledger.Player{{Guest: winner, Won: true}, {Bot: true}}}
	commit.Entrants = []ledger.Entrant{{Guest: winner, Place: 1}, {Anchor: 1500, Place: 2}}
	return commit
}

func TestAFinishThatManyCommitAtOnceCountsOnce(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		const games = 5
		ann := addGuest(t, store, "Ann")
		var racing sync.WaitGroup
		for range games {
			id := openGame(t, store)
			for range 4 {
				racing.Go(func() {
					if err := store.Commit(t.Context(), finish(id, ann)); err != nil && !errors.Is(err, table.ErrTaken) {
						t.Error(err)
					}
				})
			}
		}
		racing.Wait()

		stats, err := store.Stats(t.Context(), "snap")
		require.NoError(t, err)
		require.Equal(t, games, stats.GamesPlayed)
		points, err := store.Ratings(t.Context(), ann, "snap", 100)
		require.NoError(t, err)
		require.Len(t, points, games)
		for i := 1; i < games; i++ {
			require.Greater(t, points[i].Value, points[i-1].Value, "each win builds on the one before")
		}
	})
}

func TestAFinishingMoveIsNotStoredWithoutItsResult(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		store := dbtest.Open(t, location)
		id, ann := openGame(t, store), addGuest(t, store, "Ann")
		dbtest.Exec(t, dbtest.Direct(t, location), "DROP TABLE day_totals")

		require.Equal(t, game.Unavailable, game.CodeOf(store.Commit(t.Context(), finish(id, ann))))
		entries, err := store.Entries(t.Context(), id, 0)
		require.NoError(t, err)
		require.Empty(t, entries)
		points, err := store.Ratings(t.Context(), ann, "snap", 100)
		require.NoError(t, err)
		require.Empty(t, points)
	})
}

func TestAMoveThatTimedOutInPostgreSQLIsNotStoredAfterwards(t *testing.T) {
	location := dbtest.PostgreSQL(t)
	store, direct := dbtest.Open(t, location), dbtest.Direct(t, location)
	id := openGame(t, store)
	// This insert outlives the client's cancelling it, as one does when the cancellation comes late.
	dbtest.Exec(t, direct, `CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS $$ BEGIN
			PERFORM pg_advisory_xact_lock(1); RETURN NEW; EXCEPTION WHEN query_canceled THEN RETURN NEW; END $$`,
		"CREATE TRIGGER stall BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION stall()", "SELECT pg_advisory_lock(1)")
	commit := move(id, 1, "draw")
	commit.KeepsDue = true
	require.Equal(t, game.Unavailable, game.CodeOf(store.Commit(t.Context(), commit)))

	// Dropping the trigger waits for the insert's transaction to end.
	dbtest.Exec(t, direct, "SELECT pg_advisory_unlock(1)", "DROP TRIGGER stall ON entries")
	entries, err := store.Entries(t.Context(), id, 0)
	require.NoError(t, err)
	require.Empty(t, entries)
}
