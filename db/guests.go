package db

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/guest"
)

func (s *Store) AddGuest(ctx context.Context, g guest.Guest, hash guest.TokenHash) error {
	return s.write(ctx, "store a guest", func(tx *gorm.DB) error {
		return tx.Create(&guestRow{ID: g.ID, TokenHash: hash[:], Name: g.Name, Program: g.Program}).Error
	})
}

func (s *Store) GuestWithToken(ctx context.Context, hash guest.TokenHash) (guest.ID, error) {
	var row guestRow
	err := s.read(ctx, "read a token", func(db *gorm.DB) *gorm.DB { return db.Select("id").Where(&guestRow{TokenHash: hash[:]}).Find(&row) })
	if err == nil && row.ID == guest.Nobody {
		return guest.Nobody, guest.ErrUnknown
	}
	return row.ID, err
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
