package db

import (
	"context"
	"encoding/json"
	"time"

	"gorm.io/gorm"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/picture"
	"cardroom/domain/room"
)

// These are for the operator, and may read a whole table. Words are matched by the caller, since the databases differ in letter case.

// stream visits a query's rows one at a time, for as long as that takes.
func stream[Row any](ctx context.Context, s *Store, visit func(Row), query string, values ...any) error {
	db := s.reader.WithContext(ctx)
	rows, err := db.Raw(query, values...).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var row Row
		if err := db.ScanRows(rows, &row); err != nil {
			return err
		}
		visit(row)
	}
	return rows.Err()
}

// EachGuest visits every guest.
func (s *Store) EachGuest(ctx context.Context, visit func(guest.Guest)) error {
	return stream(ctx, s, visit, "SELECT id, name, program FROM guests")
}

// EachDeck visits every saved deck.
func (s *Store) EachDeck(ctx context.Context, visit func(id string, outline deck.Outline)) error {
	return stream(ctx, s, func(row deckRow) {
		var outline deck.Outline
		_ = json.Unmarshal([]byte(row.Outline), &outline) // One that is damaged can still be found by its id.
		visit(row.ID, outline)
	}, "SELECT id, outline FROM decks")
}

// EachMessage visits every line of chat.
func (s *Store) EachMessage(ctx context.Context, visit func(id game.ID, revision int, text string)) error {
	return stream(ctx, s, func(row entryRow) { visit(row.GameID, row.Revision, row.Text) }, "SELECT game_id, revision, text FROM entries WHERE action = 'message'")
}

// Holdings count what is stored in a guest's name.
type Holdings struct{ Tables, Results, Pictures int }

// HoldingsOf counts a guest's.
func (s *Store) HoldingsOf(ctx context.Context, id guest.ID) (h Holdings, err error) {
	err = stream(ctx, s, func(row Holdings) { h = row }, `SELECT
		(SELECT COUNT(*) FROM appearances JOIN games ON id = place_id WHERE guest_id = @id) AS tables,
		(SELECT COUNT(*) FROM result_seats WHERE guest_id = @id) AS results,
		(SELECT COUNT(*) FROM pictures WHERE guest_id = @id) AS pictures`, map[string]any{"id": id})
	return h, err
}

// LatestTables lists the newest tables that name a guest.
func (s *Store) LatestTables(ctx context.Context, id guest.ID, most int) (ids []game.ID, err error) {
	err = s.reader.WithContext(ctx).Raw(`SELECT id FROM appearances JOIN games ON id = place_id WHERE guest_id = ?
		ORDER BY created_at DESC, id LIMIT ?`, id, most).Scan(&ids).Error
	return ids, err
}

// OpenTables lists the unfinished tables of a room.
func (s *Store) OpenTables(ctx context.Context, id room.ID) (ids []game.ID, err error) {
	err = s.reader.WithContext(ctx).Raw(`SELECT id FROM games WHERE `+atVenue+` AND EXISTS (SELECT 1 FROM agenda WHERE game_id = id)`,
		map[string]any{"venue": id}).Scan(&ids).Error
	return ids, err
}

// AnyResult returns a result of any ending without its record, or nil.
func (s *Store) AnyResult(ctx context.Context, id game.ID) (*ledger.Result, error) {
	var rows []resultRow
	err := s.read(ctx, "read a result", func(db *gorm.DB) *gorm.DB { return db.Omit("record").Preload("Seats").Find(&rows, "game_id = ?", id) })
	if len(rows) == 0 {
		return nil, err
	}
	return new(rows[0].result()), err
}

// DecksAt lists the saved decks that are, or were, the one that a table has.
func (s *Store) DecksAt(ctx context.Context, id game.ID) (ids []string, err error) {
	err = s.reader.WithContext(ctx).Raw(`SELECT decks.id FROM games JOIN game_decks AS played ON played.hash = deck_hash CROSS JOIN decks
		WHERE games.id = ? AND (decks.id IN (SELECT id FROM former_decks WHERE hash = played.hash)
			OR octet_length(decks.deck) = octet_length(played.deck) AND decks.deck = played.deck) ORDER BY saved_at`, id).Scan(&ids).Error
	return ids, err
}

// An Upload is what is known of a picture besides its pixels.
type Upload struct {
	Guest     guest.ID
	At        time.Time
	MediaType string
	Bytes     int64
}

// Upload returns nil if there is no such picture.
func (s *Store) Upload(ctx context.Context, id picture.ID) (upload *Upload, err error) {
	err = stream(ctx, s, func(row pictureRow) {
		upload = &Upload{Guest: row.GuestID, At: instant(row.AddedAt), MediaType: row.MediaType, Bytes: int64(len(row.File))}
	}, "SELECT * FROM pictures WHERE id = ?", id)
	return upload, err
}
