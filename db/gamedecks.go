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
	const key = `"deck":`
	before, after, found := strings.Cut(record, key)
	var text json.RawMessage
	if !found || json.NewDecoder(strings.NewReader(after)).Decode(&text) != nil || !strings.HasPrefix(after, string(text)) {
		return record, 0, deck
	}
	return before + key + after[len(text):], len(before) + len(key), gameDeckOf(text)
}

func (deck gameDeckRow) store(tx *gorm.DB) error {
	if deck.Hash == "" {
		return nil
	}
	var stored int64
	if err := tx.Model(&gameDeckRow{}).Where("hash = ?", deck.Hash).Count(&stored).Error; err != nil || stored > 0 {
		return err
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
