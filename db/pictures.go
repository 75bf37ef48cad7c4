package db

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/guest"
	"cardroom/domain/picture"
)

type pictureRow struct {
	ID        picture.ID
	AddedAt   int64
	MediaType string
	File      []byte
	GuestID   guest.ID
}

func (s *Store) AddPicture(ctx context.Context, p picture.Picture, owner guest.ID, at time.Time) error {
	row := pictureRow{ID: p.ID, AddedAt: at.UnixMilli(), MediaType: p.MediaType, File: p.File, GuestID: owner}
	return s.write(ctx, "store a picture", func(tx *gorm.DB) error {
		if err := checkGuests(tx, owner); err != nil {
			return err
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row).Error
	})
}

func (s *Store) Picture(ctx context.Context, id picture.ID) (*picture.Picture, error) {
	var rows []pictureRow
	err := s.read(ctx, "read a picture", func(db *gorm.DB) *gorm.DB { return db.Find(&rows, "id = ?", id) })
	if len(rows) == 0 {
		return nil, err
	}
	return &picture.Picture{ID: id, MediaType: rows[0].MediaType, File: rows[0].File}, err
}
