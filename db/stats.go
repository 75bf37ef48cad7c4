package db

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/ledger"
)

// Statistics add up a few dozen rows of totals, which the finishing transaction
// keeps, so that they cost the same after a million games as after ten.

// counted picks the results that count: those of finished games that were not rigged.
const counted = "NOT rigged AND ending = 0"

// addToTotals adds the results that a condition picks, of those that count.
func addToTotals(tx *gorm.DB, condition string, values ...any) error {
	return changeTotals(tx, 1, condition, values...)
}

// changeTotals takes them away if sign is -1.
func changeTotals(tx *gorm.DB, sign int, condition string, values ...any) error {
	const won = `SUM(CASE WHEN EXISTS (SELECT 1 FROM result_seats s WHERE s.game_id = results.game_id AND won AND %s) THEN 1 ELSE 0 END)`
	var groups []struct {
		Kind                                          game.Kind
		Rounds, Games, HumanWins, ComputerWins, Draws int
		Latest                                        int64
	}
	err := tx.Model(&resultRow{}).Where(counted).Where(condition, values...).
		Select(`kind, rounds, COUNT(*) AS games, SUM(draws) AS draws, MAX(finished_at) AS latest, ` +
			fmt.Sprintf(won, "NOT bot") + ` AS human_wins, ` + fmt.Sprintf(won, "bot") + ` AS computer_wins`).
		Group("kind, rounds, finished_at / 86400000").Scan(&groups).Error
	for _, g := range groups {
		g.Games, g.HumanWins, g.ComputerWins, g.Draws = sign*g.Games, sign*g.HumanWins, sign*g.ComputerWins, sign*g.Draws
		if err == nil {
			err = tx.Exec(`
			INSERT INTO length_totals AS t (kind, band, games, human_wins, computer_wins, draws, most_rounds) VALUES (?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT (kind, band) DO UPDATE SET `+addWins+`, draws = t.draws + excluded.draws,
				most_rounds = CASE WHEN excluded.most_rounds > t.most_rounds THEN excluded.most_rounds ELSE t.most_rounds END`,
				g.Kind, ledger.BandOf(g.Rounds).From, g.Games, g.HumanWins, g.ComputerWins, g.Draws, g.Rounds).Error
		}
		if err == nil {
			err = tx.Exec(`
			INSERT INTO day_totals AS t (kind, day, games, human_wins, computer_wins) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT (kind, day) DO UPDATE SET `+addWins,
				g.Kind, ledger.DayOf(instant(g.Latest)), g.Games, g.HumanWins, g.ComputerWins).Error
		}
	}
	return err
}

const addWins = `games = t.games + excluded.games, human_wins = t.human_wins + excluded.human_wins, computer_wins = t.computer_wins + excluded.computer_wins`

// Recount makes the totals anew from the results. Games that finish meanwhile wait for it.
func (s *Store) Recount(ctx context.Context) error {
	statements := []string{"DELETE FROM length_totals", "DELETE FROM day_totals"}
	if IsPostgres(s.location) {
		statements = slices.Insert(statements, 0, "LOCK TABLE length_totals, day_totals IN EXCLUSIVE MODE")
	}
	return s.writer.WithContext(ctx).Transaction(func(tx *gorm.DB) error {
		if err := execute(tx, statements...); err != nil {
			return err
		}
		return addToTotals(tx, "TRUE")
	})
}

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

func (s *Store) Lengths(ctx context.Context, kind game.Kind) (bands []ledger.LengthBand, err error) {
	err = s.read(ctx, "read game lengths", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`SELECT band AS "from", games FROM length_totals WHERE kind = ? ORDER BY band`, kind).Scan(&bands)
	})
	for i := range bands {
		bands[i].To = ledger.BandOf(bands[i].From).To
	}
	return bands, err
}

func (s *Store) Days(ctx context.Context, kind game.Kind, from time.Time) (days []ledger.DayTotal, err error) {
	err = s.read(ctx, "read games by day", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`SELECT day, games, human_wins, computer_wins FROM day_totals WHERE kind = ? AND day >= ? ORDER BY day`,
			kind, ledger.DayOf(from)).Scan(&days)
	})
	return days, err
}
