package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
)

// survives checks that moves are refused during an outage, and that play then goes on without a restart.
func (s server) survives(begin, end func()) {
	t := s.t
	id, players := s.seat(quick, 2)
	watcher := s.watch(players[1], id)
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))
	s.untilVersion(watcher, 1)

	begin()
	_, err := players[1].Move(t.Context(), id, 1, "draw")
	require.Equal(t, game.Unavailable, game.CodeOf(err), err)
	require.EqualError(t, err, "the server cannot use its database just now, so try again in a moment")
	status, _ := get(t, s.URL+"/healthz")
	require.Equal(t, http.StatusServiceUnavailable, status)

	end()
	eventually(t, func() bool {
		status, _ := get(t, s.URL+"/healthz")
		return status == http.StatusOK
	})
	// The refused draw left no trace, so another move can be made in its place.
	s.ok(players[1].Move(t.Context(), id, 1, "4C"))
	s.untilVersion(watcher, 2)
	final := s.ok(players[0].Move(t.Context(), id, 2, "5C"))
	require.Equal(t, "FINISHED", final.Status)

	record, err := game.ReadRecord([]byte(final.Record))
	require.NoError(t, err)
	s.Interrupt()
	s.Succeeds()
	require.Contains(t, s.Errors(), "level=ERROR")
	for _, secret := range []string{dbtest.Password, players[0].Token, players[1].Token, string(record.Seed), id} {
		require.NotContains(t, s.Output()+s.Errors(), secret)
	}
}

func TestPlaySurvivesPostgreSQLGoingDown(t *testing.T) {
	t.Parallel()
	postgres := ownPostgres(t)
	url, err := postgres.NewDatabase(t.Context())
	require.NoError(t, err)
	serve(t, "--db", url).survives(func() { require.NoError(t, postgres.Crash()) }, func() { require.NoError(t, postgres.Start()) })
}

func TestPlaySurvivesADatabaseThatRefusesWrites(t *testing.T) {
	const diskFull = `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
		CREATE TRIGGER no_room BEFORE INSERT ON entries EXECUTE FUNCTION no_room()`
	// Here the insert succeeds and returns its rows, and only the commit fails.
	const lateFailure = `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE io_error; END $$;
		CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON entries INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_room()`
	for name, outage := range map[string]struct {
		location   func(testing.TB) string
		begin, end string
	}{
		"SQLite locked":                {dbtest.SQLite, "BEGIN IMMEDIATE", "ROLLBACK"},
		"PostgreSQL locked":            {dbtest.PostgreSQL, "BEGIN; LOCK entries IN EXCLUSIVE MODE", "ROLLBACK"},
		"PgBouncer locked":             {func(t testing.TB) string { return dbtest.Pooled(t, dbtest.PostgreSQL(t)) }, "BEGIN; LOCK entries IN EXCLUSIVE MODE", "ROLLBACK"},
		"PostgreSQL full":              {dbtest.PostgreSQL, diskFull, "DROP TRIGGER no_room ON entries"},
		"PostgreSQL failing at commit": {dbtest.PostgreSQL, lateFailure, "DROP TRIGGER no_room ON entries"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			location := outage.location(t)
			s, direct := serve(t, "--db", location), dbtest.Direct(t, location)
			s.survives(func() { dbtest.Exec(t, direct, outage.begin) }, func() { dbtest.Exec(t, direct, outage.end) })
		})
	}
}

func TestAGuestThatTheDatabaseLostIsAskedToStartAgain(t *testing.T) {
	location := dbtest.SQLite(t)
	s, direct := serve(t, "--db", location), dbtest.Direct(t, location)
	for _, call := range []string{
		`{me{name}}`, `mutation{renameGuest(name:"Bob"){name}}`, `mutation{createGame(input:{kind:CRAZY_EIGHTS}){id}}`,
		`mutation{saveDeck(source:{text:"name,size\na,1\nb,2"}){id}}`,
	} {
		ann, err := s.Guest(t.Context(), "Ann")
		require.NoError(t, err)
		require.NoError(t, ann.Do(t.Context(), call, nil, new(any)))
		dbtest.Exec(t, direct, "DELETE FROM guests")
		require.Equal(t, game.Unauthenticated, game.CodeOf(ann.Do(t.Context(), call, nil, new(any))), call)
	}
}
