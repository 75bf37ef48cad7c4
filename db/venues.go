package db

import (
	"context"
	"time"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/room"
	"cardroom/domain/table"
)

// Every query here starts from the venue's own index, so other venues' games cost it nothing.
const atVenue = `games.venue = @venue AND games.venue <> ''`

func (s *Store) Activity(ctx context.Context, venue table.Venue) (room.Activity, error) {
	var rows []struct {
		ID      game.ID
		Open    bool
		GuestID guest.ID
	}
	// It is read each second, so it looks no further back than a few rounds of the largest tournament.
	err := s.read(ctx, "read a room's tables", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`
			SELECT id, open, COALESCE(guest_id, 0) AS guest_id FROM (
				SELECT id, ROW_NUMBER() OVER (ORDER BY created_at DESC, id) AS age, EXISTS (SELECT 1 FROM agenda WHERE game_id = id) AS open
				FROM (SELECT id, created_at FROM games WHERE `+atVenue+` ORDER BY created_at DESC LIMIT 1000) AS newest
			) AS aged LEFT JOIN seatings ON open AND game_id = id
			WHERE open OR age <= 10 ORDER BY age`, map[string]any{"venue": venue}).Scan(&rows)
	})
	activity := room.Activity{Seated: map[guest.ID]game.ID{}}
	for i, row := range rows {
		if i == 0 || rows[i-1].ID != row.ID {
			if activity.Lately = append(activity.Lately, row.ID); row.Open {
				activity.Open = append(activity.Open, row.ID)
			}
		}
		if row.GuestID != guest.Nobody && activity.Seated[row.GuestID] == "" {
			activity.Seated[row.GuestID] = row.ID
		}
	}
	return activity, err
}

// Only the seats of a finished game have places.
const (
	scoreColumns = `own.guest_id, COUNT(*) AS games, SUM(CASE WHEN own.won AND NOT own.left_early THEN 1 ELSE 0 END) AS wins,
		CAST(SUM(CASE WHEN own.left_early THEN 0 ELSE (
			SELECT AVG(CASE WHEN other.place > own.place THEN 100.0 WHEN other.place = own.place THEN 50.0 ELSE 0 END)
			FROM result_seats AS other WHERE other.game_id = own.game_id AND other.seat <> own.seat
		) END) AS DOUBLE PRECISION) AS points`
	placedGuest = `own.place > 0 AND own.guest_id IS NOT NULL`
)

func (s *Store) Totals(ctx context.Context, venue table.Venue, since time.Time) (totals []room.Score, err error) {
	err = s.read(ctx, "add up a room's results", func(db *gorm.DB) *gorm.DB {
		// CROSS JOIN keeps SQLite to this order, where it would walk every guest's history to save a sort.
		return db.Raw(`SELECT `+scoreColumns+` FROM games CROSS JOIN results CROSS JOIN result_seats AS own
			WHERE `+atVenue+` AND results.game_id = games.id AND own.game_id = games.id
				AND NOT results.rigged AND results.finished_at >= @since AND `+placedGuest+`
			GROUP BY own.guest_id`, map[string]any{"venue": venue, "since": since.UnixMilli()}).Scan(&totals)
	})
	return totals, err
}

func (s *Store) Scores(ctx context.Context, ids []game.ID) (scores []room.Score, err error) {
	if len(ids) == 0 {
		return nil, nil
	}
	err = s.read(ctx, "read a round's results", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`SELECT own.game_id, `+scoreColumns+` FROM result_seats AS own
			WHERE own.game_id IN ? AND `+placedGuest+` GROUP BY own.game_id, own.guest_id
			UNION ALL SELECT id, 0, 0, 0, 0 FROM games WHERE id IN ? AND gone = ?`, ids, ids, int(table.ErrRemoved)).Scan(&scores)
	})
	return scores, err
}

func (s *Store) RecentResults(ctx context.Context, venue table.Venue, most int) ([]ledger.Result, error) {
	var rows []resultRow
	err := s.read(ctx, "read a room's games", func(db *gorm.DB) *gorm.DB {
		const newestFirst = "finished_at DESC, game_id DESC"
		return db.Omit("record").Preload("Seats").Order(newestFirst).Find(&rows, "game_id IN (?)", db.Raw(`
			SELECT game_id FROM games CROSS JOIN result_seats WHERE `+atVenue+` AND game_id = games.id AND seat = 0 AND place > 0
			ORDER BY `+newestFirst+` LIMIT @most`, map[string]any{"venue": venue, "most": most}))
	})
	return resultsOf(rows), err
}
