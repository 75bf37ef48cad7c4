package db

import (
	"context"
	"encoding/json"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/erasure"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/room"
)

// A former deck is what a saved deck was when a game took a copy. It leads to that copy once the deck has changed or gone.
type formerDeckRow struct {
	Hash    string
	ID      string
	GuestID guest.ID
}

// noteIfPlayed notes a saved deck as it is now, if a game has it.
func noteIfPlayed(tx *gorm.DB, id string) error {
	var row deckRow
	if err := tx.Omit("outline").Find(&row, "id = ?", id).Error; err != nil {
		return err
	}
	var played int64
	hash := gameDeckOf([]byte(row.Deck)).Hash
	if err := tx.Model(&gameDeckRow{}).Where("hash = ?", hash).Count(&played).Error; err != nil || played == 0 {
		return err
	}
	return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&formerDeckRow{Hash: hash, ID: id, GuestID: row.GuestID}).Error
}

func (s *Store) PlayedOnlyAs(ctx context.Context, decks erasure.Decks) (hashes []string, _ error) {
	chosen, values := "guest_id = @chosen", map[string]any{"chosen": decks.Owner}
	if decks.ID != "" {
		chosen, values["chosen"] = "id = @chosen", decks.ID
	}
	var ids []string
	err := s.read(ctx, "find decks", func(db *gorm.DB) *gorm.DB { return db.Model(&deckRow{}).Where(chosen, values).Pluck("id", &ids) })
	for _, id := range ids {
		if err == nil {
			err = s.write(ctx, "note a played deck", func(tx *gorm.DB) error { return noteIfPlayed(tx, id) })
		}
	}
	if err != nil {
		return nil, err
	}
	err = s.read(ctx, "find played decks", func(db *gorm.DB) *gorm.DB {
		// Both databases know a text's length without reading it.
		return db.Raw(`SELECT hash FROM game_decks AS played WHERE hash IN (SELECT hash FROM former_decks WHERE `+chosen+`)
			AND NOT EXISTS (SELECT 1 FROM former_decks WHERE hash = played.hash AND `+others(chosen)+`)
			AND NOT EXISTS (SELECT 1 FROM decks WHERE `+others(chosen)+` AND octet_length(deck) = octet_length(played.deck) AND deck = played.deck)`,
			values).Scan(&hashes)
	})
	return hashes, err
}

// others leaves out erased guests too, so that two who go together do not each leave a deck to the other.
func others(chosen string) string {
	return "NOT (" + chosen + ") AND guest_id NOT IN (SELECT guest_id FROM erasures WHERE open_since IS NOT NULL)"
}

func (s *Store) GameDeck(ctx context.Context, hash string) (json.RawMessage, error) {
	var row gameDeckRow
	err := s.read(ctx, "read a game's deck", func(db *gorm.DB) *gorm.DB { return db.Find(&row, "hash = ?", hash) })
	if row.Deck == "" {
		return nil, err
	}
	return json.RawMessage(row.Deck), err
}

// withDeck repeats its index's condition, without which SQLite would not use it.
const withDeck = "deck_hash = @hash AND deck_hash <> ''"

func (s *Store) PlayedWith(ctx context.Context, hash string) (rooms []room.ID, games []game.ID, err error) {
	values := map[string]any{"hash": hash}
	if rooms, err = s.roomsWhere(ctx, withDeck, values); err != nil {
		return nil, nil, err
	}
	err = s.read(ctx, "find a deck's games", func(db *gorm.DB) *gorm.DB { return db.Model(&gameRow{}).Where(withDeck, values).Pluck("id", &games) })
	return rooms, games, err
}

func (s *Store) ReplaceGameDeck(ctx context.Context, hash string, with json.RawMessage) error {
	deck := gameDeckOf(with)
	values := map[string]any{"hash": hash, "with": deck.Hash}
	return s.write(ctx, "replace a game's deck", func(tx *gorm.DB) error {
		if err := deck.store(tx); err != nil {
			return err
		}
		err := each(tx, values,
			"UPDATE results SET deck_hash = @with WHERE "+withDeck,
			"INSERT INTO former_decks SELECT CAST(@with AS TEXT), id, guest_id FROM former_decks WHERE hash = @hash ON CONFLICT DO NOTHING")
		if err != nil {
			return err
		}
		if err := dropGameDeck(tx, deck.Hash); err != nil {
			return err
		}
		return dropGameDeck(tx, hash)
	})
}

// dropGameDeck drops a deck that no game has. It first waits for any game that is being stored with it.
func dropGameDeck(tx *gorm.DB, hash string) error {
	if err := tx.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate}).Select("hash").Find(&gameDeckRow{}, "hash = ?", hash).Error; err != nil {
		return err
	}
	return each(tx, map[string]any{"hash": hash},
		"DELETE FROM game_decks WHERE hash = @hash AND "+unnamedGameDeck,
		"DELETE FROM former_decks WHERE hash = @hash AND NOT EXISTS (SELECT 1 FROM game_decks WHERE hash = @hash)")
}

func (s *Store) RoomsWithDeck(ctx context.Context, id string) ([]room.ID, error) {
	return s.roomsWhere(ctx, "room LIKE ?", `%"`+id+`"%`)
}
