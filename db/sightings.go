package db

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/game"
	"cardroom/domain/table"
)

const sightingsInStatement = 500

func (s *Store) See(ctx context.Context, sightings []table.Sighting) error {
	rows := make([]sightingRow, len(sightings))
	for i, sighting := range sightings {
		rows[i] = sightingRow{GameID: sighting.Game, GuestID: sighting.Guest, At: sighting.At.UnixMilli()}
	}
	// Servers that lock rows in the same order cannot deadlock.
	slices.SortFunc(rows, func(a, b sightingRow) int {
		return cmp.Or(cmp.Compare(a.GameID, b.GameID), cmp.Compare(a.GuestID, b.GuestID))
	})
	ifLater := clause.OnConflict{
		Columns: []clause.Column{{Name: "game_id"}, {Name: "guest_id"}}, DoUpdates: clause.AssignmentColumns([]string{"at"}),
		Where: clause.Where{Exprs: []clause.Expression{gorm.Expr("excluded.at > sightings.at")}},
	}
	return s.write(ctx, "store who is present", func(tx *gorm.DB) error {
		return tx.Clauses(ifLater).CreateInBatches(rows, sightingsInStatement).Error
	})
}

func (s *Store) Sightings(ctx context.Context, ids []game.ID) (sightings []table.Sighting, err error) {
	var rows []sightingRow
	err = s.read(ctx, "read who is present", func(db *gorm.DB) *gorm.DB { return db.Find(&rows, "game_id IN ?", ids) })
	for _, row := range rows {
		sightings = append(sightings, table.Sighting{Game: row.GameID, Guest: row.GuestID, At: instant(row.At)})
	}
	return sightings, err
}

func (s *Store) ForgetSightings(ctx context.Context, before time.Time) error {
	return s.write(ctx, "forget who was present", func(tx *gorm.DB) error { return tx.Delete(&sightingRow{}, "at < ?", before.UnixMilli()).Error })
}
