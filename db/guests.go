package db

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/guest"
)

func (s *Store) AddGuest(ctx context.Context, g guest.Guest, token guest.Hash, at time.Time) error {
	return s.write(ctx, "store a guest", func(tx *gorm.DB) error {
		if err := tx.Create(&guestRow{ID: g.ID, Name: g.Name, Program: g.Program}).Error; err != nil {
			return err
		}
		first := guest.Device{DeviceID: guest.DeviceID{Guest: g.ID, Number: 1}, Token: token, AddedAt: at, UsedAt: at}
		return tx.Create(new(rowOfDevice(first))).Error
	})
}

func (s *Store) Guest(ctx context.Context, id guest.ID) (guest.Guest, error) {
	var row guestRow
	err := s.read(ctx, "read a guest", func(db *gorm.DB) *gorm.DB { return db.Find(&row, "id = ?", id) })
	if err == nil && row.ID == guest.Nobody {
		err = guest.ErrUnknown
	}
	return guest.Guest{ID: row.ID, Name: row.Name, Program: row.Program}, err
}

func (s *Store) RenameGuest(ctx context.Context, id guest.ID, name string) error {
	return s.write(ctx, "rename a guest", func(tx *gorm.DB) error { return tx.Model(&guestRow{ID: id}).Update("name", name).Error })
}

// lockGuests holds guests' rows until the transaction ends, in one order so that
// none can deadlock. SQLite has a single writer, and leaves the clause out.
func lockGuests(tx *gorm.DB, ids ...guest.ID) error {
	return tx.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate}).Select("id").Order("id").Find(&[]guestRow{}, "id IN ?", ids).Error
}
