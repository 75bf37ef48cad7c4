package db

import (
	"context"
	"time"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/ledger"
)

// Statistics add up a few dozen rows of totals, which the finishing transaction
// keeps, so that they cost the same after a million games as after ten.

func addToTotals(tx *gorm.DB, r ledger.Result) error {
	human, computer := oneIf(r.WonByPerson()), oneIf(r.WonByBot())
	err := tx.Exec(`
		INSERT INTO length_totals AS t (kind, band, games, human_wins, computer_wins, draws, most_rounds) VALUES (?, ?, 1, ?, ?, ?, ?)
		ON CONFLICT (kind, band) DO UPDATE SET
			games = t.games + 1,
			human_wins = t.human_wins + excluded.human_wins,
			computer_wins = t.computer_wins + excluded.computer_wins,
			draws = t.draws + excluded.draws,
			most_rounds = CASE WHEN excluded.most_rounds > t.most_rounds THEN excluded.most_rounds ELSE t.most_rounds END`,
		r.Kind, ledger.BandOf(r.Rounds).From, human, computer, r.Draws, r.Rounds).Error
	if err != nil {
		return err
	}
	return tx.Exec(`
		INSERT INTO day_totals AS t (kind, day, games, human_wins, computer_wins) VALUES (?, ?, 1, ?, ?)
		ON CONFLICT (kind, day) DO UPDATE SET
			games = t.games + 1,
			human_wins = t.human_wins + excluded.human_wins,
			computer_wins = t.computer_wins + excluded.computer_wins`,
		r.Kind, ledger.DayOf(r.FinishedAt), human, computer).Error
}

func oneIf(so bool) int {
	if so {
		return 1
	}
	return 0
}

// Stats implements ledger.Ledger.
func (s *Store) Stats(ctx context.Context, kind game.Kind) (stats ledger.Stats, err error) {
	err = s.read(ctx, "read statistics", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`
			SELECT
				CAST(COALESCE(SUM(games), 0) AS BIGINT) AS games_played,
				CAST(COALESCE(SUM(human_wins), 0) AS BIGINT) AS human_wins,
				CAST(COALESCE(SUM(computer_wins), 0) AS BIGINT) AS computer_wins,
				COALESCE(CAST(SUM(draws) AS DOUBLE PRECISION) / SUM(games), 0) AS average_draws,
				COALESCE(MAX(most_rounds), 0) AS most_rounds
			FROM length_totals WHERE kind = ?`, kind).Scan(&stats)
	})
	stats.Kind = kind
	return stats, err
}

// Lengths implements ledger.Ledger.
func (s *Store) Lengths(ctx context.Context, kind game.Kind) (bands []ledger.LengthBand, err error) {
	err = s.read(ctx, "read game lengths", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`SELECT band AS "from", games FROM length_totals WHERE kind = ? ORDER BY band`, kind).Scan(&bands)
	})
	for i := range bands {
		bands[i].To = ledger.BandOf(bands[i].From).To
	}
	return bands, err
}

// Days implements ledger.Ledger.
func (s *Store) Days(ctx context.Context, kind game.Kind, from time.Time) (days []ledger.DayTotal, err error) {
	err = s.read(ctx, "read games by day", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`SELECT day, games, human_wins, computer_wins FROM day_totals WHERE kind = ? AND day >= ? ORDER BY day`,
			kind, ledger.DayOf(from)).Scan(&days)
	})
	return days, err
}
