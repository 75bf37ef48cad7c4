package db

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/ledger/rating"
	"cardroom/domain/table"
)

// storeRatings runs in the transaction of a game's last entry, and so only once.
func storeRatings(tx *gorm.DB, commit table.Commit) error {
	var ids []guest.ID
	for _, entrant := range commit.Entrants {
		if entrant.Guest != guest.Nobody {
			ids = append(ids, entrant.Guest)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	// A guest may be finishing another game on another server.
	erased, err := erasedAmong(tx, ids...)
	if err != nil {
		return err
	}
	latest := map[guest.ID]ledger.RatingPoint{}
	for _, id := range ids {
		var rows []ratingRow
		if err := lastRatings(tx, id, commit.Kind, 1).Find(&rows).Error; err != nil {
			return err
		}
		for _, row := range rows {
			latest[id] = row.point()
		}
	}
	for id, p := range ledger.Rate(commit.Entrants, latest, commit.Entry.At) {
		if slices.Contains(erased, id) {
			continue
		}
		row := ratingRow{GuestID: id, Kind: commit.Kind, Games: p.Games, GameID: commit.Game, At: p.At.UnixMilli(), Value: p.Value, Deviation: p.Deviation}
		if err := tx.Create(&row).Error; err != nil {
			return err
		}
	}
	return nil
}

func (row ratingRow) point() ledger.RatingPoint {
	return ledger.RatingPoint{Rating: rating.Rating{Value: row.Value, Deviation: row.Deviation}, Games: row.Games, At: instant(row.At)}
}

func lastRatings(db *gorm.DB, id guest.ID, kind game.Kind, limit int) *gorm.DB {
	return db.Where("guest_id = ? AND kind = ?", id, kind).Order("games DESC").Limit(limit)
}

func (s *Store) Ratings(ctx context.Context, id guest.ID, kind game.Kind, last int) ([]ledger.RatingPoint, error) {
	var rows []ratingRow
	err := s.read(ctx, "read ratings", func(db *gorm.DB) *gorm.DB { return lastRatings(db, id, kind, last).Find(&rows) })
	var points []ledger.RatingPoint
	for _, row := range slices.Backward(rows) {
		points = append(points, row.point())
	}
	return points, err
}
