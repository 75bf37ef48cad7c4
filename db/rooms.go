package db

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/code"
	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/room"
)

// Code and OwedSince repeat what the JSON of Room has, and so do the memberships, so that indexes find it.
type roomRow struct {
	ID        room.ID
	Code      code.Code
	Mark      int64
	OwedSince *int64
	Room      string
}

type membershipRow struct {
	GuestID guest.ID
	RoomID  room.ID
}

func roomRowOf(r *room.Room) *roomRow {
	row := &roomRow{ID: r.ID, Code: r.Code, Mark: rand.Int64(), Room: string(game.JSON(r))}
	if since := r.OwedSince(); !since.IsZero() {
		row.OwedSince = new(since.UnixMilli())
	}
	return row
}

func (row roomRow) room() (*room.Room, error) {
	r := &room.Room{Mark: row.Mark}
	if err := json.Unmarshal([]byte(row.Room), r); err != nil {
		return nil, fmt.Errorf("decode a room: %w", err)
	}
	return r, nil
}

func (s *Store) AddRoom(ctx context.Context, r *room.Room) error {
	return s.write(ctx, "store a new room", func(tx *gorm.DB) error {
		added := tx.Clauses(clause.OnConflict{Columns: []clause.Column{{Name: "id"}}, DoNothing: true}).Create(roomRowOf(r))
		if added.Error != nil || added.RowsAffected == 0 {
			return added.Error
		}
		return storeMemberships(tx, r, nil)
	})
}

func (s *Store) ChangeRoom(ctx context.Context, id room.ID, change func(*room.Room) error) error {
	// A refusal is no failure of the database.
	var refusal error
	err := s.write(ctx, "change a room", func(tx *gorm.DB) error {
		var old roomRow
		if err := tx.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate}).Find(&old, "id = ?", id).Error; err != nil || old.ID == "" {
			refusal = room.ErrNoSuchRoom
			return err
		}
		r, err := old.room()
		if err != nil {
			return err
		}
		before, offers := r.Guests(), game.JSON(r.SharedDeck)
		if refusal = change(r); refusal != nil {
			return nil //nolint:nilerr // It is returned below.
		}
		row := roomRowOf(r)
		if row.Room == old.Room {
			return nil
		}
		if err := tx.Select("*").Updates(row).Error; err != nil {
			return err
		}
		if r.SharedDeck != nil && !bytes.Equal(offers, game.JSON(r.SharedDeck)) {
			if err := storeSharedDeck(tx, string(r.SharedDeck.ID), r.Playable()); err != nil {
				return err
			}
		}
		return storeMemberships(tx, r, before)
	})
	if err != nil {
		return err
	}
	return refusal
}

// storeSharedDeck keeps a room's deck as one that no guest owns.
func storeSharedDeck(tx *gorm.DB, id string, d *deck.Deck) error {
	if err := tx.Delete(&deckRow{}, "id = ? AND guest_id = ?", id, guest.Nobody).Error; err != nil || d == nil {
		return err
	}
	return tx.Create(deckRowOf(id, guest.Nobody, d)).Error
}

func storeMemberships(tx *gorm.DB, r *room.Room, before []guest.ID) error {
	gone := map[guest.ID]bool{}
	for _, id := range before {
		gone[id] = true
	}
	for _, id := range r.Guests() {
		if !gone[id] {
			if err := tx.Create(&membershipRow{GuestID: id, RoomID: r.ID}).Error; err != nil {
				return err
			}
		}
		delete(gone, id)
	}
	if len(gone) == 0 {
		return nil
	}
	return tx.Delete(&membershipRow{}, "room_id = ? AND guest_id IN ?", r.ID, slices.Collect(maps.Keys(gone))).Error
}

func (s *Store) Room(ctx context.Context, id room.ID, known *room.Room) (*room.Room, error) {
	var row roomRow
	mark := int64(-1)
	if known != nil {
		mark = known.Mark
	}
	err := s.read(ctx, "read a room", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`SELECT id, mark, CASE WHEN mark = ? THEN '' ELSE room END AS room FROM rooms WHERE id = ?`, mark, id).Scan(&row)
	})
	switch {
	case err != nil:
		return nil, err
	case row.ID == "":
		return nil, room.ErrNoSuchRoom
	case row.Mark == mark:
		return known, nil
	}
	return row.room()
}

func (s *Store) roomsWhere(ctx context.Context, condition string, value any) (ids []room.ID, err error) {
	err = s.read(ctx, "find rooms", func(db *gorm.DB) *gorm.DB { return db.Model(&roomRow{}).Where(condition, value).Pluck("id", &ids) })
	return ids, err
}

func (s *Store) RoomWithCode(ctx context.Context, c code.Code) (room.ID, error) {
	ids, err := s.roomsWhere(ctx, "code = ?", c)
	if len(ids) == 0 {
		return "", cmp.Or(err, room.ErrNoSuchRoom)
	}
	return ids[0], nil
}

func (s *Store) OwingRooms(ctx context.Context, since time.Time) ([]room.ID, error) {
	return s.roomsWhere(ctx, "owed_since <= ?", since.UnixMilli())
}

func (s *Store) RoomsOf(ctx context.Context, id guest.ID) ([]room.ID, error) {
	return s.roomsWhere(ctx, "id IN (SELECT room_id FROM memberships WHERE guest_id = ?)", id)
}

func (s *Store) DeleteRoom(ctx context.Context, id room.ID) error {
	return s.write(ctx, "delete a room", func(tx *gorm.DB) error {
		if err := tx.Delete(&roomRow{}, "id = ?", id).Error; err != nil {
			return err
		}
		return tx.Delete(&membershipRow{}, "room_id = ?", id).Error
	})
}
