package db

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/guest"
	"cardroom/domain/room"
	"cardroom/domain/upkeep"
)

// What a sweep finds unused gets a row in unused, and whatever saves a use of it takes that row away in the same
// transaction. It is removed only together with a row that has grown old, so that row decides any race.

type unusedRow struct {
	Kind  upkeep.Litter
	ID    string
	Since int64
}

func (unusedRow) TableName() string { return "unused" }

const idsInStatement = 500

// A litter says how to find the unused things of one kind, and how to remove some.
type litter struct {
	find   func(*Store, context.Context) (map[string]bool, error)
	remove func(tx *gorm.DB, ids []string) *gorm.DB
}

var litters = map[upkeep.Litter]litter{
	upkeep.Pictures: {(*Store).unusedPictures, func(tx *gorm.DB, ids []string) *gorm.DB {
		return tx.Delete(&pictureRow{}, "id IN ?", ids)
	}},
	upkeep.RoomDecks: {(*Store).unlistedDecks, func(tx *gorm.DB, ids []string) *gorm.DB {
		return tx.Delete(&deckRow{}, "id IN ? AND guest_id = ?", ids, guest.Nobody)
	}},
	upkeep.Guests: {(*Store).idleGuests, removeIdleGuests},
}

func (s *Store) Sweep(ctx context.Context, kind upkeep.Litter, now, before time.Time) (removed int, err error) {
	unused, err := litters[kind].find(s, ctx)
	if err != nil {
		return 0, err
	}
	var usedAgain, old []string
	err = pages(ctx, s, "", idsInStatement, func(db *gorm.DB) *gorm.DB { return db.Where("kind = ?", kind) }, "id", func(row unusedRow) string {
		if !unused[row.ID] {
			usedAgain = append(usedAgain, row.ID)
		} else if row.Since < before.UnixMilli() {
			old = append(old, row.ID)
		}
		delete(unused, row.ID)
		return row.ID
	})
	if err != nil {
		return 0, err
	}
	if err := s.inSteps(ctx, usedAgain, idsInStatement, func(tx *gorm.DB, ids []string) error { return noteUse(tx, kind, ids) }); err != nil {
		return 0, err
	}
	err = s.inSteps(ctx, slices.Sorted(maps.Keys(unused)), idsInStatement, func(tx *gorm.DB, ids []string) error {
		rows := make([]unusedRow, len(ids))
		for i, id := range ids {
			rows[i] = unusedRow{Kind: kind, ID: id, Since: now.UnixMilli()}
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&rows).Error
	})
	if err != nil {
		return 0, err
	}
	err = s.inSteps(ctx, old, documentsAtOnce, func(tx *gorm.DB, ids []string) error {
		var won []string
		still := tx.Model(&unusedRow{}).Clauses(unlocked).Select("id").Where("kind = ? AND id IN ? AND since < ?", kind, ids, before.UnixMilli())
		if err := tx.Raw("DELETE FROM unused WHERE kind = ? AND id IN (?) RETURNING id", kind, still).Scan(&won).Error; err != nil || len(won) == 0 {
			return err
		}
		done := litters[kind].remove(tx, won)
		removed += int(done.RowsAffected)
		return done.Error
	})
	return removed, err
}

func (s *Store) inSteps(ctx context.Context, ids []string, size int, change func(tx *gorm.DB, ids []string) error) error {
	for some := range slices.Chunk(ids, size) {
		if err := s.step(ctx, "clear up", func(tx *gorm.DB) error { return change(tx, some) }); err != nil {
			return err
		}
	}
	return nil
}

// pages visits rows in the order of a key, a few at a time, so that no read is long or large. visit returns the row's key.
func pages[Row, Key any](ctx context.Context, s *Store, after Key, size int, query func(*gorm.DB) *gorm.DB, key string, visit func(Row) Key) error {
	for {
		var rows []Row
		err := s.read(ctx, "look through the database", func(db *gorm.DB) *gorm.DB {
			return query(db).Where(key+" > ?", after).Order(key).Limit(size).Find(&rows)
		})
		for _, row := range rows {
			after = visit(row)
		}
		if err != nil || len(rows) < size {
			return err
		}
	}
}

// noteUse starts the grace of some things anew.
func noteUse[ID ~string](tx *gorm.DB, kind upkeep.Litter, ids []ID) error {
	for some := range slices.Chunk(ids, idsInStatement) {
		if err := tx.Delete(&unusedRow{}, "kind = ? AND id IN ?", kind, some).Error; err != nil {
			return err
		}
	}
	return nil
}

// picturesIn lists those of the cards in the JSON of a deck or a room.
func picturesIn(text string) (ids []string) {
	for _, match := range onCard.FindAllStringSubmatch(text, -1) {
		ids = append(ids, match[1])
	}
	return ids
}

// idsIn returns those of a query as a set.
func (s *Store) idsIn(ctx context.Context, query func(*gorm.DB) *gorm.DB) (map[string]bool, error) {
	ids := map[string]bool{}
	return ids, pages(ctx, s, "", idsInStatement, query, "id", func(id string) string {
		ids[id] = true
		return id
	})
}

// unusedPictures reads each deck once, however many games were played with it.
func (s *Store) unusedPictures(ctx context.Context) (map[string]bool, error) {
	unused, err := s.idsIn(ctx, func(db *gorm.DB) *gorm.DB { return db.Table("pictures").Select("id") })
	if err != nil || len(unused) == 0 {
		return nil, err
	}
	for _, holder := range []struct{ table, key, text string }{{"rooms", "id", "room"}, {"decks", "id", "deck"}, {"game_decks", "hash", "deck"}} {
		query := func(db *gorm.DB) *gorm.DB {
			return db.Table(holder.table).Select(holder.key + " AS id, " + holder.text + " AS text")
		}
		err := pages(ctx, s, "", documentsAtOnce, query, holder.key, func(row struct{ ID, Text string }) string {
			for _, id := range picturesIn(row.Text) {
				delete(unused, id)
			}
			return row.ID
		})
		if err != nil {
			return nil, err
		}
	}
	return unused, nil
}

func (s *Store) unlistedDecks(ctx context.Context) (map[string]bool, error) {
	unlisted, err := s.idsIn(ctx, func(db *gorm.DB) *gorm.DB { return db.Table("decks").Select("id").Where("guest_id = ?", guest.Nobody) })
	if err != nil || len(unlisted) == 0 {
		return unlisted, err
	}
	return unlisted, s.EachRoom(ctx, func(r *room.Room) {
		for _, id := range r.DecksInUse() {
			delete(unlisted, id)
		}
	})
}

// EachRoom visits every room.
func (s *Store) EachRoom(ctx context.Context, visit func(*room.Room)) (failure error) {
	err := pages(ctx, s, room.ID(""), documentsAtOnce, func(db *gorm.DB) *gorm.DB { return db }, "id", func(row roomRow) room.ID {
		if r, err := row.room(); err != nil {
			failure = err
		} else {
			visit(r)
		}
		return row.ID
	})
	if err != nil {
		return err
	}
	return failure
}

// noneIn is the condition that each of some selections is empty. PostgreSQL would answer
// NOT EXISTS by hashing a whole table for every page, where this takes one look in an index.
func noneIn(selections ...string) string {
	return "(SELECT 1 FROM " + strings.Join(selections, " LIMIT 1) IS NULL AND (SELECT 1 FROM ") + " LIMIT 1) IS NULL"
}

const ofGuest = " WHERE guest_id = guests.id"

// Only a guest who is still there can be erased, so one stays while anything has their name.
var idleGuest = noneIn("devices"+ofGuest+" AND NOT signed_out", "codes"+ofGuest, "seatings"+ofGuest, "invitations"+ofGuest,
	"result_seats"+ofGuest, "decks"+ofGuest, "appearances"+ofGuest)

func (s *Store) idleGuests(ctx context.Context) (map[string]bool, error) {
	type row struct {
		ID   guest.ID
		Idle bool
	}
	idle := map[string]bool{}
	query := func(db *gorm.DB) *gorm.DB {
		return db.Table("guests").Select("id, CASE WHEN " + idleGuest + " THEN TRUE ELSE FALSE END AS idle")
	}
	return idle, pages(ctx, s, guest.Nobody, idsInStatement, query, "id", func(g row) guest.ID {
		if g.Idle {
			idle[strconv.FormatInt(int64(g.ID), 10)] = true
		}
		return g.ID
	})
}

// removeIdleGuests races nothing: without a device or a code, nobody can act as one of them.
func removeIdleGuests(tx *gorm.DB, written []string) *gorm.DB {
	ids := make([]int64, len(written))
	for i, id := range written {
		ids[i], _ = strconv.ParseInt(id, 10, 64) // idleGuests wrote it.
	}
	for _, rows := range []any{&deviceRow{}, &ratingRow{}} {
		if done := tx.Delete(rows, "guest_id IN ?", ids); done.Error != nil {
			return done
		}
	}
	return tx.Delete(&guestRow{}, "id IN ?", ids)
}
