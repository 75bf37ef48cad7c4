package db

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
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
	"cardroom/domain/table"
	"cardroom/domain/upkeep"
)

// Code, OwedSince and DeckHash repeat what the JSON of Room has, and so do the memberships, so that indexes find it.
type roomRow struct {
	ID         room.ID
	Code       code.Code
	Mark       int64
	OwedSince  *int64
	Room       string
	Redactions int
	// DeckHash is that of its tournament's deck, which stays a game deck when the tournament's games are gone.
	DeckHash string
}

type membershipRow struct {
	GuestID guest.ID
	RoomID  room.ID
}

func roomRowOf(r *room.Room) *roomRow {
	row := &roomRow{ID: r.ID, Code: r.Code, Mark: rand.Int64(), Room: string(game.JSON(r)), Redactions: r.Redactions}
	if since := r.OwedSince(); !since.IsZero() {
		row.OwedSince = new(since.UnixMilli())
	}
	return row
}

func (row roomRow) room() (*room.Room, error) {
	r := &room.Room{Mark: row.Mark, Redactions: row.Redactions, Bytes: len(row.Room)}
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

// ChangeRoom works on the document outside any transaction. A room can be megabytes, and with SQLite every move would wait.
func (s *Store) ChangeRoom(ctx context.Context, id room.ID, change func(*room.Room) error) error {
	for {
		old, err := s.roomRow(ctx, id, noMark)
		if err != nil {
			return err
		}
		if err := s.changeRoomFrom(ctx, old, change); !errors.Is(err, errRoomChanged) {
			return err
		}
	}
}

var errRoomChanged = errors.New("the room has changed meanwhile")

func (s *Store) changeRoomFrom(ctx context.Context, old roomRow, change func(*room.Room) error) error {
	r, err := old.room()
	if err != nil {
		return err
	}
	guests, approved, decks := r.Guests(), r.SharedDeck.Approved(), r.DecksInUse()
	if err := change(r); err != nil {
		return err
	}
	row := roomRowOf(r)
	if row.Room == old.Room {
		return nil
	}
	played := gameDeckOf(r.TournamentDeck())
	if row.DeckHash = played.Hash; played.Hash == old.DeckHash {
		played = gameDeckRow{}
	}
	storeDeck := func(*gorm.DB) error { return nil }
	if r.SharedDeck != nil && !slices.Equal(approved, r.SharedDeck.Approved()) {
		storeDeck = storingSharedDeck(string(r.SharedDeck.ID), r.Playable())
	}
	newPictures, newDecks := added(picturesIn(old.Room), picturesIn(row.Room)), added(decks, r.DecksInUse())
	// A lost race is no failure of the database.
	lost := errRoomChanged
	err = s.write(ctx, "change a room", func(tx *gorm.DB) error {
		if changed := tx.Select("*").Where("mark = ?", old.Mark).Updates(row); changed.Error != nil || changed.RowsAffected == 0 {
			return changed.Error
		}
		if err := cmp.Or(noteUse(tx, upkeep.Pictures, newPictures), noteUse(tx, upkeep.RoomDecks, newDecks), played.store(tx)); err != nil {
			return err
		}
		if err := storeDeck(tx); err != nil {
			return err
		}
		lost = nil
		return storeMemberships(tx, r, guests)
	})
	return cmp.Or(err, lost)
}

// added returns those of after that were not there before.
func added(before, after []string) []string {
	slices.Sort(before)
	return slices.DeleteFunc(after, func(id string) bool {
		_, was := slices.BinarySearch(before, id)
		return was
	})
}

// storingSharedDeck returns the step that keeps a room's deck as one that no guest owns.
func storingSharedDeck(id string, d *deck.Deck) func(*gorm.DB) error {
	var row *deckRow
	if d != nil {
		row = deckRowOf(id, guest.Nobody, d)
	}
	again := clause.OnConflict{
		Columns: []clause.Column{{Name: "id"}},
		DoUpdates: append(clause.AssignmentColumns([]string{"saved_at", "outline", "deck"}),
			clause.Assignment{Column: clause.Column{Name: "revision"}, Value: gorm.Expr("decks.revision + 1")}),
	}
	return func(tx *gorm.DB) error {
		if err := noteIfPlayed(tx, id); err != nil {
			return err
		}
		if row == nil {
			return tx.Delete(&deckRow{}, "id = ? AND guest_id = ?", id, guest.Nobody).Error
		}
		return tx.Clauses(again).Create(row).Error
	}
}

func storeMemberships(tx *gorm.DB, r *room.Room, before []guest.ID) error {
	gone := map[guest.ID]bool{}
	for _, id := range before {
		gone[id] = true
	}
	for _, id := range r.Guests() {
		if !gone[id] {
			if err := appear(tx, r.ID, id); err != nil {
				return err
			}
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

// touchRooms makes every server read the results of some rooms again. The rest of a condition follows it.
const touchRooms = "UPDATE rooms SET mark = mark + 1, redactions = redactions + 1 WHERE id"

func touchVenue(tx *gorm.DB, venue table.Venue) error {
	if venue == "" {
		return nil
	}
	return tx.Exec(touchRooms+" = ?", venue).Error
}

// noMark is that of no stored room.
const noMark = -1

// roomRow leaves the document out if its mark is the known one.
func (s *Store) roomRow(ctx context.Context, id room.ID, known int64) (row roomRow, err error) {
	err = s.read(ctx, "read a room", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`SELECT id, mark, redactions, deck_hash, CASE WHEN mark = ? THEN '' ELSE room END AS room FROM rooms WHERE id = ?`, known, id).Scan(&row)
	})
	if err == nil && row.ID == "" {
		err = room.ErrNoSuchRoom
	}
	return row, err
}

func (s *Store) Room(ctx context.Context, id room.ID, known *room.Room) (*room.Room, error) {
	mark := int64(noMark)
	if known != nil {
		mark = known.Mark
	}
	switch row, err := s.roomRow(ctx, id, mark); {
	case err != nil:
		return nil, err
	case row.Mark == mark:
		return known, nil
	default:
		return row.room()
	}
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
		if err := tx.Delete(&appearanceRow{}, "place_id = ?", id).Error; err != nil {
			return err
		}
		return tx.Delete(&membershipRow{}, "room_id = ?", id).Error
	})
}
