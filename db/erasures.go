package db

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/erasure"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/room"
	"cardroom/domain/words"
)

// An erasure's row is kept for good, since a server may remember the guest. OpenSince is nil once all is removed.
type erasureRow struct {
	GuestID   guest.ID `gorm:"primaryKey"`
	OpenSince *int64
}

// An appearance is a table or a room that has a guest's name.
type appearanceRow struct {
	PlaceID game.ID
	GuestID guest.ID
}

func (s *Store) BeginErasure(ctx context.Context, who guest.ID, at time.Time) error {
	return s.write(ctx, "remove a guest", func(tx *gorm.DB) error {
		if err := lockGuests(tx, who); err != nil {
			return err
		}
		if err := tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&erasureRow{GuestID: who, OpenSince: new(at.UnixMilli())}).Error; err != nil {
			return err
		}
		return each(tx, map[string]any{"guest": who, "mark": rand.Text()},
			"DELETE FROM guests WHERE id = @guest",
			"DELETE FROM codes WHERE guest_id = @guest",
			"UPDATE devices SET signed_out = TRUE, label = '', added_at = 0, used_at = 0 WHERE guest_id = @guest",
			"UPDATE last_sign_out SET mark = @mark")
	})
}

// erasedAmong locks some guests, so that no erasure of them begins before the transaction ends, and returns those whose has.
func erasedAmong(tx *gorm.DB, ids ...guest.ID) (erased []guest.ID, _ error) {
	if err := lockGuests(tx, ids...); err != nil {
		return nil, err
	}
	return erased, tx.Model(&erasureRow{}).Where("guest_id IN ?", ids).Pluck("guest_id", &erased).Error
}

// checkGuests fails a transaction that would store something in the name of a guest who was erased.
func checkGuests(tx *gorm.DB, ids ...guest.ID) error {
	erased, err := erasedAmong(tx, ids...)
	if err == nil && len(erased) > 0 {
		return guest.ErrErased
	}
	return err
}

// appear notes that a table or a room names some guests.
func appear(tx *gorm.DB, place game.ID, ids ...guest.ID) error {
	var rows []appearanceRow
	for _, id := range ids {
		if id != guest.Nobody {
			rows = append(rows, appearanceRow{PlaceID: place, GuestID: id})
		}
	}
	if len(rows) == 0 {
		return nil
	}
	if err := checkGuests(tx, ids...); err != nil {
		return err
	}
	return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&rows).Error
}

func (s *Store) Appearances(ctx context.Context, who guest.ID) (rooms []room.ID, tables []game.ID, err error) {
	if rooms, err = s.roomsWhere(ctx, "id IN (SELECT place_id FROM appearances WHERE guest_id = ?)", who); err != nil {
		return nil, nil, err
	}
	err = s.read(ctx, "find a guest's tables", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`SELECT id FROM appearances JOIN games ON id = place_id WHERE guest_id = ?
			ORDER BY EXISTS (SELECT 1 FROM agenda WHERE game_id = id) DESC, created_at DESC, id`, who).Scan(&tables)
	})
	return rooms, tables, err
}

func (s *Store) PruneIfEnded(ctx context.Context, id game.ID) error {
	return s.write(ctx, "prune a game", func(tx *gorm.DB) error {
		if err := holdGames(tx, id); err != nil {
			return err
		}
		var row gameRow
		ended := tx.Omit("charter").Find(&row, "id = ? AND gone = 0 AND NOT EXISTS (SELECT 1 FROM agenda WHERE game_id = id)", id)
		if ended.Error != nil || ended.RowsAffected == 0 {
			return ended.Error
		}
		if err := pruneGames(tx, []game.ID{id}); err != nil {
			return err
		}
		return dropGameDeck(tx, row.DeckHash)
	})
}

func (s *Store) ForgetTraces(ctx context.Context, who guest.ID) error {
	const unlogged = `guest_id = @guest AND name <> @former AND NOT EXISTS (SELECT 1 FROM entries WHERE game_id = result_seats.game_id)`
	return s.write(ctx, "forget a guest", func(tx *gorm.DB) error {
		return each(tx, map[string]any{"guest": who, "former": words.FormerName},
			touchRooms+" IN (SELECT venue FROM result_seats JOIN games ON games.id = game_id WHERE "+unlogged+")",
			"UPDATE result_seats SET name = @former WHERE "+unlogged,
			"DELETE FROM ratings WHERE guest_id = @guest",
			"DELETE FROM reports WHERE reporter = @guest OR guest_id = @guest",
			"DELETE FROM sightings WHERE guest_id = @guest",
			"DELETE FROM seatings WHERE guest_id = @guest",
			"DELETE FROM invitations WHERE guest_id = @guest")
	})
}

func (s *Store) OpenErasures(ctx context.Context, begunBefore time.Time) (ids []guest.ID, err error) {
	err = s.read(ctx, "find open erasures", func(db *gorm.DB) *gorm.DB {
		return db.Model(&erasureRow{}).Where("open_since <= ?", begunBefore.UnixMilli()).Order("open_since").Limit(hashesInStatement).Pluck("guest_id", &ids)
	})
	return ids, err
}

func (s *Store) CloseErasures(ctx context.Context, ids []guest.ID) error {
	return s.write(ctx, "close erasures", func(tx *gorm.DB) error {
		return each(tx, map[string]any{"ids": ids},
			"DELETE FROM appearances WHERE guest_id IN @ids",
			"DELETE FROM former_decks WHERE guest_id IN @ids",
			"UPDATE erasures SET open_since = NULL WHERE guest_id IN @ids")
	})
}

// Scrub empties SQLite's WAL, which has pages as they were. In the main file, secure_delete has overwritten them.
// PostgreSQL uses a dead row's space again when it sees fit.
func (s *Store) Scrub(ctx context.Context) error {
	if s.wal == "" {
		return nil
	}
	var result struct{ Busy bool }
	err := s.writer.WithContext(ctx).Connection(func(conn *gorm.DB) error {
		// Moves wait for as long as it waits for readers.
		const wait = "PRAGMA busy_timeout = %d"
		if err := execute(conn, fmt.Sprintf(wait, scrubWait)); err != nil {
			return err
		}
		err := conn.Raw("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&result).Error
		return errors.Join(err, execute(conn.WithContext(context.WithoutCancel(ctx)), fmt.Sprintf(wait, busyWait)))
	})
	if err == nil && result.Busy {
		return erasure.ErrBeingRead
	}
	return unavailable("empty the write-ahead log", err)
}
