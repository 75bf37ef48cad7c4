package db

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/game"
	"cardroom/domain/table"
)

// A game that is gone leaves a stub in games. That says why, keeps its result in its
// room's standings, and keeps a request that is sent again from opening it anew.

const gamesInStep = 25

// These repeat their indexes' conditions word for word, as SQLite needs.
const (
	oldResult = `NOT pruned AND ending <> 2 AND finished_at < @before`
	// A table that closed before its cards were dealt has no result.
	oldClosedTable = `gone = 0 AND created_at < @before
		AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id) AND NOT EXISTS (SELECT 1 FROM agenda WHERE game_id = games.id)
		AND COALESCE((SELECT at FROM entries WHERE game_id = games.id ORDER BY revision DESC LIMIT 1), 0) < @before`
)

// Prunable counts the games that Prune would.
func (s *Store) Prunable(ctx context.Context, before time.Time) (count int, err error) {
	err = s.reader.WithContext(ctx).Raw(`SELECT (SELECT COUNT(*) FROM results WHERE `+oldResult+`) + (SELECT COUNT(*) FROM games WHERE `+oldClosedTable+`)`,
		map[string]any{"before": before.UnixMilli()}).Scan(&count).Error
	return count, err
}

func (s *Store) Prune(ctx context.Context, before time.Time) (pruned int, err error) {
	values := map[string]any{"before": before.UnixMilli()}
	for _, old := range []struct{ table, id, at, condition string }{
		{"results", "game_id", "finished_at", oldResult}, {"games", "id", "created_at", oldClosedTable},
	} {
		// Each step starts where the last ended, so that what must stay is passed only once.
		for from, more := int64(0), true; more; {
			var rows []struct {
				ID game.ID
				At int64
			}
			var still []game.ID
			err := s.step(ctx, "prune games", func(tx *gorm.DB) error {
				err := tx.Table(old.table).Select(old.id+" AS id, "+old.at+" AS at").Where(old.condition, values).
					Where(old.at+" >= ?", from).Order(old.at).Limit(gamesInStep).Find(&rows).Error
				if err != nil || len(rows) == 0 {
					return err
				}
				ids := make([]game.ID, len(rows))
				for i, row := range rows {
					ids[i], from = row.ID, row.At
				}
				if err := holdGames(tx, ids...); err != nil {
					return err
				}
				// Another server may have pruned or removed some meanwhile.
				err = tx.Table(old.table).Where(old.condition, values).Where(old.id+" IN ?", ids).Pluck(old.id, &still).Error
				if err != nil || len(still) == 0 {
					return err
				}
				return pruneGames(tx, still)
			})
			if err != nil {
				return pruned, err
			}
			pruned, more = pruned+len(still), len(rows) == gamesInStep
		}
	}
	return pruned, nil
}

// holdGames waits for the entries that are being added to some games, and keeps later ones waiting until the transaction ends.
// Both sides take this lock before any other, so they cannot deadlock.
func holdGames(tx *gorm.DB, ids ...game.ID) error {
	return tx.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate}).Select("id").Order("id").Find(&[]gameRow{}, "id IN ?", ids).Error
}

// pruneGames is for games that have ended, and are held.
func pruneGames(tx *gorm.DB, ids []game.ID) error {
	if err := dropLogs(tx, ids, table.ErrPruned); err != nil {
		return err
	}
	return tx.Exec(`UPDATE results SET pruned = TRUE, record = '', deck_hash = '', deck_at = 0 WHERE game_id IN ?`, ids).Error
}

// dropLogs is for games that are held.
func dropLogs(tx *gorm.DB, ids []game.ID, why table.Gone) error {
	return each(tx, map[string]any{"ids": ids, "gone": int(why)},
		`UPDATE games SET gone = @gone, charter = '', deck_hash = '', origin = '', host_id = 0, listed = FALSE WHERE id IN @ids`,
		`DELETE FROM entries WHERE game_id IN @ids`,
		`DELETE FROM appearances WHERE place_id IN @ids`)
}

// each runs statements that share named values.
func each(tx *gorm.DB, values map[string]any, statements ...string) error {
	for _, statement := range statements {
		if err := tx.Exec(statement, values).Error; err != nil {
			return err
		}
	}
	return nil
}

// step is write for one of many transactions. It then rests for as long as it took, so that moves get their turn.
func (s *Store) step(ctx context.Context, action string, change func(*gorm.DB) error) error {
	began := time.Now()
	if err := s.write(ctx, action, change); err != nil {
		return err
	}
	pause(ctx, time.After(time.Since(began)))
	return ctx.Err()
}
