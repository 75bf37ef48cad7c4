package db

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// A deck is stored once, under its hash, however many charters and records have it.
// One of those without a hash has no deck, or is of format 1 and holds its own.

func gameDeckOf(deck []byte) gameDeckRow {
	if len(deck) == 0 {
		return gameDeckRow{}
	}
	sum := sha256.Sum256(deck)
	return gameDeckRow{Hash: hex.EncodeToString(sum[:]), Deck: string(deck)}
}

// cutDeck takes the deck out of a record, and says at which byte it goes back.
func cutDeck(record string) (rest string, at int, deck gameDeckRow) {
	before, text, after := cutValue(record, "deck")
	if text == nil {
		return record, 0, deck
	}
	return before + after, len(before), gameDeckOf(text)
}

// cutValue finds the first value of a key in JSON without spaces. The value is nil if there is none.
func cutValue(text, key string) (before string, value json.RawMessage, after string) {
	key = `"` + key + `":`
	before, after, found := strings.Cut(text, key)
	if !found || json.NewDecoder(strings.NewReader(after)).Decode(&value) != nil || !strings.HasPrefix(after, string(value)) {
		return "", nil, ""
	}
	return before + key, value, after[len(value):]
}

func (deck gameDeckRow) store(tx *gorm.DB) error {
	if deck.Hash == "" {
		return nil
	}
	// The lock keeps dropGameDeck from a deck that is about to have a game.
	stored := tx.Clauses(clause.Locking{Strength: "KEY SHARE"}).Select("hash").Find(&gameDeckRow{}, "hash = ?", deck.Hash)
	if stored.Error != nil || stored.RowsAffected > 0 {
		return stored.Error
	}
	return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&deck).Error
}

func (s *Store) gameDeck(ctx context.Context, hash string) (string, error) {
	if hash == "" {
		return "", nil
	}
	var row gameDeckRow
	err := s.read(ctx, "read a game's deck", func(db *gorm.DB) *gorm.DB { return db.Take(&row, "hash = ?", hash) })
	return row.Deck, err
}
