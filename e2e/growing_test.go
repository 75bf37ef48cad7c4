package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/clitest"
	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/graph/apitest"
)

func TestACopyIsRefusedWhileAServerCouldAddToTheFileAndWhereItWouldReplaceData(t *testing.T) {
	file, postgres, computer := dbtest.SQLite(t), dbtest.PostgreSQL(t), clitest.NewComputer(t)
	refused := func(why string, args ...string) {
		copying := computer.Run("", append([]string{"copy"}, args...)...)
		require.Equal(t, 1, copying.Status())
		require.Contains(t, copying.Errors(), why)
	}
	refused("no database", postgres, "--db", file)
	require.NoFileExists(t, file)
	refused("to a postgres:// URL", file, "--db", postgres)

	s := serve(t, "--db", file)
	id, players := s.seat(quick, 2)
	refused("stop every server", postgres, "--db", file)
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))
	s.Kill()

	// PostgreSQL's text cannot hold this.
	direct := dbtest.Direct(t, file)
	dbtest.Exec(t, direct, "INSERT INTO seatings VALUES (CAST(x'ff' AS TEXT), 1)")
	require.NoError(t, direct.Close())
	refused("nothing was copied, because of the table seatings", postgres, "--db", file)
	direct = dbtest.Direct(t, file)
	dbtest.Exec(t, direct, "DELETE FROM seatings WHERE game_id <> '"+id+"'")
	require.NoError(t, direct.Close())

	// A trigger stands for anything that changes a row on its way.
	target := dbtest.Direct(t, postgres)
	dbtest.Exec(t, target, "CREATE FUNCTION shout() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.name = upper(NEW.name); RETURN NEW; END'",
		"CREATE TRIGGER shout BEFORE INSERT ON guests FOR EACH ROW EXECUTE FUNCTION shout()")
	refused("its 2 rows are not the 2 that were sent", postgres, "--db", file)
	dbtest.Exec(t, target, "DROP TRIGGER shout ON guests")

	computer.Run("", "copy", postgres, "--db", file).Succeeds()
	refused("already has guests", postgres, "--db", file)
	moved := serve(t, "--db", postgres)
	require.Equal(t, 2, moved.ok(moved.as(players[1]).Move(t.Context(), id, 1, "4C")).Version)
}

func TestABackupGoesToStandardOutputForADash(t *testing.T) {
	file, restored, computer := dbtest.SQLite(t), dbtest.SQLite(t), clitest.NewComputer(t)
	id, _ := serve(t, "--db", file).seat(quick, 2)
	require.NoError(t, os.WriteFile(restored, []byte(computer.Run("", "backup", "-", "--db", file).Succeeds().Output()), 0o600))
	s := serve(t, "--db", restored)
	require.Equal(t, "PLAYING", s.ok(s.Game(t.Context(), id)).Status)
	require.NoFileExists(t, filepath.Join(computer.Dir, "-"))
	left, err := filepath.Glob(file + ".*")
	require.NoError(t, err)
	require.Empty(t, left)
}

func TestAMigrationThatIsKilledLeavesADatabaseThatOpens(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		restore(t, "testdata/format-2", location)
		direct := dbtest.Direct(t, location)
		// A trigger holds the migration at its last statement. With SQLite it first writes more than the cache holds.
		halfWay, release := func() bool {
			wal, err := os.Stat(location + "-wal")
			return err == nil && wal.Size() > 4<<20
		}, "DROP TRIGGER stall"
		if db.IsPostgres(location) {
			dbtest.Exec(t, direct, "CREATE FUNCTION public.stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(600); RETURN NEW; END'",
				"CREATE TRIGGER stall BEFORE UPDATE ON public.cardroom_format FOR EACH ROW EXECUTE FUNCTION public.stall()")
			const stalled = "FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()"
			halfWay = func() bool { return direct.QueryRow("SELECT pid "+stalled).Scan(new(int)) == nil }
			release = "SELECT pg_terminate_backend(pid) " + stalled + "; DROP TRIGGER stall ON public.cardroom_format"
		} else {
			dbtest.Exec(t, direct, "PRAGMA journal_mode = WAL", `CREATE TRIGGER stall BEFORE UPDATE ON cardroom_format BEGIN
				UPDATE pulse SET beats = randomblob(10000000);
				SELECT COUNT(*) FROM (WITH RECURSIVE ever(n) AS (SELECT 1 UNION ALL SELECT n FROM ever) SELECT n FROM ever); END`)
		}
		killed := clitest.NewComputer(t).Start("--db", location, "--listen", "127.0.0.1:0")
		eventually(t, halfWay)
		killed.Kill()
		dbtest.Exec(t, direct, release)

		name, err := serve(t, "--db", location).as(apitest.Client{Token: "ANN"}).Raw(t.Context(), `{me{name games{version}}}`, nil)
		require.NoError(t, err)
		require.JSONEq(t, `{"data":{"me":{"name":"Ann","games":[{"version":1}]}}}`, string(name))
	})
}
