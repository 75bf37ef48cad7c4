package db_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
)

func TestAFileIsCopiedBeforeItIsMigratedAndTheCopyGoesAfterAWeek(t *testing.T) {
	require.Empty(t, dbtest.Open(t, dbtest.SQLite(t)).Safeguarded(), "a new file has nothing to lose")

	location := dbtest.SQLite(t)
	dbtest.Exec(t, formatOne(t, location), "INSERT INTO guests VALUES (7, x'01', 'Ann', TRUE)")
	kept := dbtest.Open(t, location).Safeguarded()
	info, err := os.Stat(kept)
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), info.Mode())
	// Only format 1 has this column.
	require.Equal(t, 7, number(t, dbtest.Direct(t, kept), "SELECT id FROM guests WHERE token_hash = x'01'"))

	killed, operators := location+".partial-123", location+".before-format-2.mine"
	left := func(age time.Duration) []string {
		for _, file := range []string{kept, killed, operators, location} {
			require.NoError(t, os.Chtimes(file, time.Time{}, time.Now().Add(-age)))
		}
		require.Empty(t, dbtest.Open(t, location).Safeguarded())
		files, err := filepath.Glob(location + ".*")
		require.NoError(t, err)
		return files
	}
	require.NoError(t, os.WriteFile(killed, nil, 0o600))
	require.NoError(t, os.WriteFile(operators, nil, 0o600))
	require.ElementsMatch(t, []string{kept, killed, operators}, left(db.SafeguardLife-time.Hour))
	require.Equal(t, []string{operators}, left(db.SafeguardLife+time.Hour))
}

func TestACopyThatIsRefusedMigratesNothingFromUnderAServer(t *testing.T) {
	location := dbtest.SQLite(t)
	server := formatOne(t, location)
	dbtest.Exec(t, server, "PRAGMA journal_mode = WAL", "INSERT INTO guests VALUES (7, x'01', 'Ann', TRUE)")
	_, err := db.Copy(t.Context(), location, dbtest.PostgreSQL(t))
	require.ErrorContains(t, err, "stop every server")
	require.Equal(t, 7, number(t, server, "SELECT id FROM guests WHERE token_hash = x'01'"))
}
