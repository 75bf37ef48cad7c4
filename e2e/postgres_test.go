package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
)

// ownPostgres is a server that no other test uses.
func ownPostgres(t *testing.T) *dbtest.Postgres {
	postgres, err := dbtest.StartPostgres()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, postgres.Remove()) })
	return postgres
}

func TestTheManualsPostgreSQLRecipeWorks(t *testing.T) {
	t.Parallel()
	postgres := ownPostgres(t)
	asSuperuser := func(script string) {
		shell := exec.CommandContext(t.Context(), "sh", "-e", "-c", script)
		shell.Env = []string{"PATH=" + postgres.Programs() + ":" + os.Getenv("PATH"), "PGHOST=" + postgres.Socket(), "PGUSER=postgres"}
		output, err := shell.CombinedOutput()
		require.NoError(t, err, string(output))
	}
	manual, err := os.ReadFile("../docs/deploying.md")
	require.NoError(t, err)
	_, section, _ := strings.Cut(string(manual), "## PostgreSQL")
	blocks := strings.Split(section, "```")
	asSuperuser(strings.TrimPrefix(blocks[1], "sh"))

	// Only the host is the test's own.
	var given string
	_, err = fmt.Sscanf(blocks[3], "sh\nCARDROOM_DB=%s cardroom\n", &given)
	require.NoError(t, err)
	location, err := url.Parse(given)
	require.NoError(t, err)
	location.Host, location.RawQuery = "", url.Values{"host": {postgres.Socket()}}.Encode()
	s := serve(t, "--db", location.String())
	id, players := s.seat(quick, 2)
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))

	asSuperuser("createdb unowned")
	location.Path = "/unowned"
	_, err = db.Open(t.Context(), location.String())
	require.ErrorContains(t, err, "the role cardroom must own the database")
}

func TestTwoServersPlayThroughPgBouncer(t *testing.T) {
	t.Parallel()
	direct := dbtest.PostgreSQL(t)
	pooled := dbtest.Pooled(t, direct)
	near, far := serve(t, "--db", pooled), serve(t, "--db", pooled)

	var playing sync.WaitGroup
	const games = 12
	for range games {
		id, players := near.seat(quick, 2)
		watcher := far.watch(players[1], id)
		playing.Go(func() {
			for version, card := range []string{"3C", "4C", "5C"} {
				if _, err := []server{near, far}[version%2].as(players[version%2]).Move(t.Context(), id, version, card); err != nil {
					t.Error(err)
				}
			}
		})
		defer far.untilVersion(watcher, 3)
	}
	playing.Wait()

	for _, s := range []server{near, far} {
		status, _ := get(t, s.URL+"/healthz")
		require.Equal(t, http.StatusOK, status)
		require.NotContains(t, s.Errors(), "level=ERROR")
	}

	// The pool lends its connections to others, so nothing may stay on them.
	var locks int
	require.NoError(t, dbtest.Direct(t, direct).QueryRow(`SELECT COUNT(*) FROM pg_locks
		WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`).Scan(&locks))
	require.Zero(t, locks)
	var left string
	require.NoError(t, dbtest.Direct(t, pooled).QueryRow(`SELECT concat_ws(' ', current_setting('lock_timeout'),
		current_setting('idle_in_transaction_session_timeout'), (SELECT COUNT(*) FROM pg_prepared_statements WHERE statement NOT LIKE '%concat_ws%'),
		(SELECT COUNT(*) FROM pg_listening_channels() AS name WHERE name = 'cardroom'))`).Scan(&left))
	require.Equal(t, "0 0 0 0", left)
}
