package db

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/rating"
	"cardroom/domain/table"
)

// storeRatings runs in the transaction of a game's last entry, and so only once.
func storeRatings(tx *gorm.DB, commit table.Commit) error {
	if len(commit.Entrants) == 0 {
		return nil
	}
	ids := make([]guest.ID, len(commit.Entrants))
	for i, entrant := range commit.Entrants {
		ids[i] = entrant.Guest
	}
	// A guest may be finishing another game on another server.
	if err := lockGuests(tx, ids...); err != nil {
		return err
	}
	before, games := make([]rating.Rating, len(ids)), make([]int, len(ids))
	for seat, id := range ids {
		if id == guest.Nobody {
			continue
		}
		last := ratingRow{Value: rating.Initial.Value, Deviation: rating.Initial.Deviation}
		if err := lastRatings(tx, id, commit.Kind, 1).Find(&last).Error; err != nil {
			return err
		}
		before[seat], games[seat] = rating.Rating{Value: last.Value, Deviation: last.Deviation}, last.Games
	}
	var rows []ratingRow
	for seat, after := range ledger.Rate(commit.Entrants, before) {
		rows = append(rows, ratingRow{
			GuestID: ids[seat], Kind: commit.Kind, Games: games[seat] + 1, GameID: commit.Game,
			At: commit.Entry.At.UnixMilli(), Value: after.Value, Deviation: after.Deviation,
		})
	}
	if len(rows) == 0 {
		return nil
	}
	return tx.Create(&rows).Error
}

func lastRatings(db *gorm.DB, id guest.ID, kind game.Kind, limit int) *gorm.DB {
	return db.Where("guest_id = ? AND kind = ?", id, kind).Order("games DESC").Limit(limit)
}

// Ratings implements ledger.Ledger.
func (s *Store) Ratings(ctx context.Context, id guest.ID, kind game.Kind, last int) ([]ledger.RatingPoint, error) {
	var rows []ratingRow
	err := s.read(ctx, "read ratings", func(db *gorm.DB) *gorm.DB { return lastRatings(db, id, kind, last).Find(&rows) })
	var points []ledger.RatingPoint
	for _, row := range slices.Backward(rows) {
		points = append(points, ledger.RatingPoint{Rating: rating.Rating{Value: row.Value, Deviation: row.Deviation}, Games: row.Games, At: instant(row.At)})
	}
	return points, err
}
