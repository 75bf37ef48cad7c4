package db_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/ledger"
)

var (
	personWins = []ledger.Player{{Won: true}, {Bot: true}}
	botsWin    = []ledger.Player{{}, {Bot: true, Won: true}, {Bot: true, Won: true}}
	bothWin    = []ledger.Player{{Won: true}, {Bot: true, Won: true}}
	nobodyWins = []ledger.Player{{}, {Bot: true}}
)

func TestStatisticsCountFinishedGamesOfOneKindThatWereNotRigged(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		store := dbtest.Open(t, location)
		stats, err := store.Stats(t.Context(), "snap")
		require.NoError(t, err)
		require.Equal(t, ledger.Stats{Kind: "snap"}, stats)

		tomorrow := noon.Add(12 * time.Hour)
		for _, result := range []ledger.Result{
			{Kind: "snap", FinishedAt: noon, Rounds: 30, Draws: 1, Players: personWins},
			{Kind: "snap", FinishedAt: noon, Rounds: 21, Draws: 0, Players: botsWin},
			{Kind: "snap", FinishedAt: tomorrow.Add(-time.Millisecond), Rounds: 4, Draws: 2, Players: bothWin},
			{Kind: "snap", FinishedAt: tomorrow, Rounds: 4, Draws: 4, Players: nobodyWins},
			{Kind: "snap", FinishedAt: noon, Rounds: 99, Draws: 99, Players: personWins, Rigged: true},
			{Kind: "snap", FinishedAt: noon, Rounds: 99, Draws: 99, Players: nobodyWins, Ending: ledger.Abandoned},
			{Kind: "whist", FinishedAt: noon, Rounds: 99, Draws: 99, Players: personWins},
		} {
			result.ID = game.NewID()
			require.NoError(t, store.Archive(t.Context(), result))
		}

		requireTotals(t, store)

		dbtest.Exec(t, dbtest.Direct(t, location), "UPDATE length_totals SET games = 7", "DELETE FROM day_totals WHERE games = 1")
		require.NoError(t, store.Recount(t.Context()))
		requireTotals(t, store)
	})
}

func requireTotals(t *testing.T, store *db.Store) {
	t.Helper()
	stats, err := store.Stats(t.Context(), "snap")
	require.NoError(t, err)
	require.Equal(t, ledger.Stats{Kind: "snap", GamesPlayed: 4, HumanWins: 2, ComputerWins: 2, AverageDraws: 7.0 / 4, MostRounds: 30}, stats)
	lengths, err := store.Lengths(t.Context(), "snap")
	require.NoError(t, err)
	require.Equal(t, []ledger.LengthBand{{From: 4, To: 4, Games: 2}, {From: 21, To: 30, Games: 2}}, lengths)
	days, err := store.Days(t.Context(), "snap", noon)
	require.NoError(t, err)
	require.Equal(t, []ledger.DayTotal{{Day: "2030-03-10", Games: 3, HumanWins: 2, ComputerWins: 2}, {Day: "2030-03-11", Games: 1}}, days)
}

func TestAResultIsServedAsStored(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		result := ledger.Result{ID: game.NewID(), Kind: "snap", FinishedAt: noon, Rounds: 9, Draws: 2, Record: `{"z":1, "a":"é"}`, Players: []ledger.Player{
			{Name: "Ann", Guest: 4, Bot: true, Left: true, Score: 12, RoundsWon: 3},
			{Name: "Bolt", Bot: true, Won: true, Score: 1, RoundsWon: 4},
		}}
		require.NoError(t, store.Archive(t.Context(), result))
		stored, err := store.Result(t.Context(), result.ID)
		require.NoError(t, err)
		require.Equal(t, &result, stored)

		stored, err = store.Result(t.Context(), game.NewID())
		require.NoError(t, err)
		require.Nil(t, stored)
	})
}

func TestHistoryPagesMissNoGameEvenOfTheSameInstant(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		var snap, all []game.ID
		for i := range 12 {
			result := ledger.Result{ID: game.NewID(), Kind: "snap", FinishedAt: noon.Add(time.Duration(i/4) * time.Minute), Players: []ledger.Player{{Guest: 2}, {Guest: 1}}}
			switch i % 4 {
			case 0:
				result.Players[1].Guest = 3
			case 1:
				result.Kind, all = "whist", append(all, result.ID)
			default:
				snap, all = append(snap, result.ID), append(all, result.ID)
			}
			require.NoError(t, store.Archive(t.Context(), result))
		}
		for kind, want := range map[game.Kind][]game.ID{"": all, "snap": snap} {
			var got []game.ID
			newest := noon.Add(time.Hour)
			for query := (ledger.HistoryQuery{Guest: 1, Kind: kind, Limit: 2}); ; query.Before = got[len(got)-1] {
				page, err := store.History(t.Context(), query)
				require.NoError(t, err)
				for _, result := range page {
					require.False(t, result.FinishedAt.After(newest))
					require.Len(t, result.Players, 2)
					got, newest = append(got, result.ID), result.FinishedAt
				}
				if len(page) < query.Limit {
					break
				}
			}
			require.ElementsMatch(t, want, got)
		}
	})
}

func TestARemovedGameLeavesTheStatisticsAsIfItWasNeverPlayed(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		tomorrow := noon.Add(12 * time.Hour)
		for i, result := range []ledger.Result{
			{FinishedAt: noon, Rounds: 30, Draws: 1, Players: personWins},
			{FinishedAt: noon, Rounds: 21, Draws: 0, Players: botsWin},
			{FinishedAt: noon, Rounds: 4, Draws: 2, Players: bothWin},
			{FinishedAt: tomorrow, Rounds: 4, Draws: 4, Players: nobodyWins},
			// These are removed.
			{FinishedAt: noon, Rounds: 30, Draws: 5, Players: bothWin},
			{FinishedAt: tomorrow.AddDate(0, 0, 1), Rounds: 99, Draws: 5, Players: personWins},
			{FinishedAt: noon, Rounds: 4, Players: personWins, Rigged: true},
		} {
			result.ID, result.Kind = game.NewID(), "snap"
			require.NoError(t, store.Archive(t.Context(), result))
			if i >= 4 {
				require.NoError(t, store.RemoveTable(t.Context(), result.ID))
			}
		}
		requireTotals(t, store)

		longest := ledger.Result{ID: game.NewID(), Kind: "whist", FinishedAt: noon, Rounds: 29, Players: personWins}
		require.NoError(t, store.Archive(t.Context(), longest))
		require.NoError(t, store.Archive(t.Context(), ledger.Result{ID: game.NewID(), Kind: "whist", FinishedAt: noon, Rounds: 23, Players: personWins}))
		require.NoError(t, store.RemoveTable(t.Context(), longest.ID))
		stats, err := store.Stats(t.Context(), "whist")
		require.NoError(t, err)
		require.Equal(t, 23, stats.MostRounds)
	})
}
