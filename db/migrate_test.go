package db_test

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/guest"
)

func number(t *testing.T, direct *sql.DB, query string) (n int) {
	t.Helper()
	require.NoError(t, direct.QueryRow(query).Scan(&n))
	return n
}

// gooseUpTo leaves the table that goose keeps for a program with so many migrations.
func gooseUpTo(t *testing.T, direct *sql.DB, latest int) {
	dbtest.Exec(t, direct, "CREATE TABLE goose_db_version (id INTEGER PRIMARY KEY, version_id BIGINT NOT NULL, is_applied BOOLEAN NOT NULL)")
	for version := range latest + 1 {
		dbtest.Exec(t, direct, fmt.Sprintf("INSERT INTO goose_db_version VALUES (%d, %d, TRUE)", version+1, version))
	}
}

func formatOne(t *testing.T, location string) *sql.DB {
	folder := "sqlite"
	if db.IsPostgres(location) {
		folder = "postgres"
	}
	script, err := os.ReadFile("migrations/" + folder + "/001_start.sql")
	require.NoError(t, err)
	direct := dbtest.Direct(t, location)
	dbtest.Exec(t, direct, string(script))
	return direct
}

func TestAnotherProgramsGooseTableIsLeftAlone(t *testing.T) {
	for _, latest := range []int{0, 1, 7} {
		dbtest.Each(t, func(t *testing.T, location string) {
			direct := dbtest.Direct(t, location)
			gooseUpTo(t, direct, latest)
			for range 2 {
				openGame(t, dbtest.Open(t, location))
			}
			require.Equal(t, latest+1, number(t, direct, "SELECT COUNT(*) FROM goose_db_version"))
		})
	}
}

func TestFormatOneGivesUpItsGooseTableUnlessAnotherProgramMovedIn(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		direct := formatOne(t, location)
		gooseUpTo(t, direct, 1)
		openGame(t, dbtest.Open(t, location))
		_, err := direct.Exec("SELECT * FROM goose_db_version")
		require.ErrorContains(t, err, "goose_db_version")
	})
	dbtest.Each(t, func(t *testing.T, location string) {
		direct := formatOne(t, location)
		gooseUpTo(t, direct, 7)
		openGame(t, dbtest.Open(t, location))
		require.Equal(t, 8, number(t, direct, "SELECT COUNT(*) FROM goose_db_version"))
	})
}

func TestAMigrationThatFailsLeavesNothingBehind(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		direct := dbtest.Direct(t, location)
		dbtest.Exec(t, direct, "CREATE TABLE decks (ship TEXT)")
		_, err := db.Open(t.Context(), location)
		require.ErrorContains(t, err, "already exists")
		dbtest.Exec(t, direct, "CREATE TABLE guests (ship TEXT)", "CREATE TABLE cardroom_format (ship TEXT)")
	})
}

func TestAReleasedTokenBecomesItsGuestsFirstDevice(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		direct, hash := formatOne(t, location), sha256.Sum256([]byte("ANN"))
		_, err := direct.Exec("INSERT INTO guests VALUES (7, $1, 'Ann', TRUE)", hash[:])
		require.NoError(t, err)
		guests := guest.NewRegistry(dbtest.Open(t, location))

		ann, err := guests.Find(t.Context(), 7)
		require.NoError(t, err)
		require.Equal(t, guest.Guest{ID: 7, Name: "Ann", Program: true}, ann)
		keys, err := guests.Keys(t.Context(), 7)
		require.NoError(t, err)
		require.Equal(t, []guest.Device{{DeviceID: guest.DeviceID{Guest: 7, Number: 1}, Token: hash}}, keys.Devices)
		require.NoError(t, guests.SignOut(t.Context(), "ANN", guest.ThisDevice))
		_, err = guests.Identify(t.Context(), "ANN")
		require.ErrorIs(t, err, guest.ErrSignedOut)
	})
}
