package db

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/domain/upkeep"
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
		if err := cmp.Or(checkGuests(tx, owner), noteUse(tx, upkeep.Pictures, []picture.ID{p.ID})); err != nil {
			return err
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row).Error
	})
}

func (s *Store) KeepPictures(ctx context.Context, ids []picture.ID) (kept []picture.ID, err error) {
	err = s.write(ctx, "keep pictures", func(tx *gorm.DB) error {
		return cmp.Or(noteUse(tx, upkeep.Pictures, ids), tx.Model(&pictureRow{}).Where("id IN ?", ids).Pluck("id", &kept).Error)
	})
	return kept, err
}

func (s *Store) Picture(ctx context.Context, id picture.ID) (*picture.Picture, error) {
	var rows []pictureRow
	err := s.read(ctx, "read a picture", func(db *gorm.DB) *gorm.DB { return db.Find(&rows, "id = ?", id) })
	if len(rows) == 0 {
		return nil, err
	}
	return &picture.Picture{ID: id, MediaType: rows[0].MediaType, File: rows[0].File}, err
}
