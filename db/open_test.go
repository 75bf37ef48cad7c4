package db_test

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
)

func TestServersMayStartOnANewDatabaseAtOnce(t *testing.T) {
	dbtest.EachAndPooled(t, func(t *testing.T, location string) {
		var starting sync.WaitGroup
		for range 4 {
			starting.Go(func() {
				store, err := db.Open(t.Context(), location)
				if err == nil {
					err = store.Close()
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		starting.Wait()
	})
}

func TestADatabaseFromANewerReleaseIsRefusedUntouched(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		store, err := db.Open(t.Context(), location)
		require.NoError(t, err)
		require.NoError(t, store.Close())
		direct := dbtest.Direct(t, location)
		dbtest.Exec(t, direct, "UPDATE cardroom_format SET format = 999")
		snapshot := func() any {
			return number(t, direct, "SELECT format FROM cardroom_format")
		}
		if !db.IsPostgres(location) {
			require.NoError(t, direct.Close())
			snapshot = func() any {
				file, err := os.ReadFile(location)
				require.NoError(t, err)
				return file
			}
		}
		before := snapshot()

		_, err = db.Open(t.Context(), location)
		require.ErrorContains(t, err, "from a newer Cardroom (format 999")
		require.Equal(t, before, snapshot())
	})
}

func TestASQLiteFileOfAnyNameIsReadableByItsOwnerAlone(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new folder")
	const name = `my games\ 100%41 #1?.db`
	openGame(t, dbtest.Open(t, filepath.Join(folder, name)))

	for _, file := range []string{"", name, name + "-wal", name + "-shm"} {
		info, err := os.Stat(filepath.Join(folder, file))
		require.NoError(t, err)
		require.Zero(t, info.Mode().Perm()&0o077, file)
	}
}

func TestABadLocationIsRefusedWithoutItsPassword(t *testing.T) {
	text := filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(text, []byte("These are somebody's notes, and long enough to have a header."), 0o600))
	nowhere := t.TempDir()
	for location, want := range map[string]string{
		text: "not a database",
		"postgres://ann:hunter2@/games?host=" + nowhere:                "failed to connect",
		"postgres://ann@/games?password=hunter2&host=" + nowhere:       "failed to connect",
		"postgres://ann:hunter2%zz@/games?host=" + nowhere:             "percent-encode",
		"mysql://ann:hunter2@/games":                                   "a postgres:// URL",
		"host=" + nowhere + " user=ann password=hunter2 dbname=games.": "a postgres:// URL",
	} {
		_, err := db.Open(t.Context(), location)
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "hunter2")
	}
}

func TestABackupOfADatabaseInUseHasEveryMoveStoredBeforeIt(t *testing.T) {
	location, backup := dbtest.SQLite(t), filepath.Join(t.TempDir(), "it's a copy.db")
	store := dbtest.Open(t, location)
	id := openGame(t, store)
	const before = 20
	began, copied := make(chan struct{}), make(chan error, 1)
	go func() {
		<-began
		copied <- db.Backup(t.Context(), location, backup)
	}()
	for revision := 1; len(copied) == 0; revision++ {
		require.NoError(t, store.Commit(t.Context(), move(id, revision, "draw")))
		if revision == before {
			close(began)
		}
	}
	require.NoError(t, <-copied)

	info, err := os.Stat(backup)
	require.NoError(t, err)
	require.Zero(t, info.Mode().Perm()&0o077)
	entries, err := dbtest.Open(t, backup).Entries(t.Context(), id, 0)
	require.NoError(t, err)
	require.GreaterOrEqual(t, len(entries), before)
	require.Equal(t, len(entries), entries[len(entries)-1].Revision, "no gaps")
}

func TestABackupReplacesNothingAndCreatesNoDatabase(t *testing.T) {
	location, missing := dbtest.SQLite(t), dbtest.SQLite(t)
	dbtest.Open(t, location)
	require.ErrorContains(t, db.Backup(t.Context(), location, location), "already exists")
	require.ErrorContains(t, db.Backup(t.Context(), missing, missing+".copy"), "no database")
	require.NoFileExists(t, missing)
	require.ErrorContains(t, db.Backup(t.Context(), "postgres:///games", missing), "pg_dump")
}

func TestANewFileTakesItsFirstWriteAfterAnotherProcessHasGrownItsLog(t *testing.T) {
	location := dbtest.SQLite(t)
	store := dbtest.Open(t, location)
	dbtest.Exec(t, dbtest.Direct(t, location), "CREATE TABLE ballast AS SELECT randomblob(5000000)")
	openGame(t, store)
}
