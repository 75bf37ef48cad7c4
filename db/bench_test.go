package db_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/ledger"
)

// fill stores finished games of four players over a thousand days, by SQL, since
// playing a million would take hours. Guest 1 played in a tenth of them, and each room has 500.
func fill(b *testing.B, location string, games int) {
	const numbers = `WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < GAMES) `
	const id = `CAST(1000000000 + i AS TEXT)`
	statements := []string{
		`INSERT INTO games (id, created_at, listed, charter, venue) ` + numbers + `SELECT ` + id + `, i, FALSE, '{}', CAST(i / 500 AS TEXT) FROM n`,
		`INSERT INTO results (game_id, kind, finished_at, rigged, rounds, draws, record) ` + numbers + `SELECT ` + id + `, 'snap', i * 86400000 * 1000 / GAMES, FALSE, 1 + i % 10, i % 3, '{}' FROM n`,
		`INSERT INTO entries SELECT game_id, 1, finished_at, 'move', 0, 'draw', '', 0, '' FROM results`,
		`INSERT INTO result_seats SELECT game_id, seat, CASE WHEN seat = 0 THEN rounds END, kind, finished_at, 'Player', seat > 0, FALSE, seat = draws, 0, 0, seat + 1
			FROM results CROSS JOIN (SELECT 0 AS seat UNION SELECT 1 UNION SELECT 2 UNION SELECT 3) AS seats`,
		`INSERT INTO length_totals SELECT kind, rounds, COUNT(*), 0, COUNT(*), SUM(draws), rounds FROM results GROUP BY kind, rounds`,
	}
	if db.IsPostgres(location) {
		statements = append(statements, `INSERT INTO day_totals SELECT kind, TO_CHAR(TO_TIMESTAMP(finished_at / 1000), 'YYYY-MM-DD'), COUNT(*), 0, COUNT(*) FROM results GROUP BY 1, 2`, `VACUUM ANALYZE`)
	} else {
		statements = append(statements, `INSERT INTO day_totals SELECT kind, DATE(finished_at / 1000, 'unixepoch'), COUNT(*), 0, COUNT(*) FROM results GROUP BY 1, 2`, `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	direct := dbtest.Direct(b, location)
	for _, statement := range statements {
		dbtest.Exec(b, direct, strings.ReplaceAll(statement, "GAMES", fmt.Sprint(games)))
	}
}

func BenchmarkStoredGames(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"SQLite": dbtest.SQLite, "PostgreSQL": dbtest.PostgreSQL} {
		for _, games := range []int{10_000, 1_000_000} {
			b.Run(fmt.Sprint(name, "/", games), func(b *testing.B) {
				location := database(b)
				store := dbtest.Open(b, location)
				fill(b, location, games)
				b.Run("statistics", func(b *testing.B) { benchmarkStatistics(b, store, games) })
				b.Run("history", func(b *testing.B) { benchmarkHistory(b, store, games) })
				b.Run("standings", func(b *testing.B) { benchmarkStandings(b, store) })
				b.Run("start-up", func(b *testing.B) { benchmarkStartUp(b, location) })
			})
		}
	}
}

// benchmarkStatistics reads all that the statistics page shows.
func benchmarkStatistics(b *testing.B, store *db.Store, games int) {
	for b.Loop() {
		stats, err := store.Stats(b.Context(), "snap")
		require.NoError(b, err)
		require.Equal(b, games, stats.GamesPlayed)
		_, err = store.Lengths(b.Context(), "snap")
		require.NoError(b, err)
		days, err := store.Days(b.Context(), "snap", time.Unix(971*86400, 0))
		require.NoError(b, err)
		require.Len(b, days, 30)
	}
}

// benchmarkHistory reads a page from the middle of a long history.
func benchmarkHistory(b *testing.B, store *db.Store, games int) {
	query := ledger.HistoryQuery{Guest: 1, Before: game.ID(fmt.Sprint(1_000_000_000 + games/2)), Limit: 20}
	for b.Loop() {
		page, err := store.History(b.Context(), query)
		require.NoError(b, err)
		require.Len(b, page, 20)
	}
}

// benchmarkStandings reads all that a room's page needs of its games.
func benchmarkStandings(b *testing.B, store *db.Store) {
	for b.Loop() {
		totals, err := store.Totals(b.Context(), "7", time.Time{})
		require.NoError(b, err)
		require.Len(b, totals, 10)
		recent, err := store.RecentResults(b.Context(), "7", 20)
		require.NoError(b, err)
		require.Len(b, recent, 20)
		_, err = store.Activity(b.Context(), "7")
		require.NoError(b, err)
	}
}

// benchmarkStartUp is all that a starting server asks of its database.
func benchmarkStartUp(b *testing.B, location string) {
	for b.Loop() {
		store, err := db.Open(b.Context(), location)
		require.NoError(b, err)
		_, err = store.Overdue(b.Context(), noon, 500)
		require.NoError(b, errors.Join(err, store.Check(), store.Close()))
	}
}
