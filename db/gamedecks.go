package db

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/upkeep"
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
	if err := noteUse(tx, upkeep.Pictures, picturesIn(deck.Deck)); err != nil {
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

const ofGameDeck = " WHERE deck_hash = hash AND deck_hash <> ''"

var unnamedGameDeck = noneIn("games"+ofGameDeck, "results"+ofGameDeck, "rooms"+ofGameDeck)

// SweepGameDecks needs no grace: a game that wants one of them back stores it again.
func (s *Store) SweepGameDecks(ctx context.Context) (removed int, err error) {
	type row struct {
		Hash    string
		Unnamed bool
	}
	var unnamed []string
	query := func(db *gorm.DB) *gorm.DB {
		return db.Table("game_decks").Select("hash, CASE WHEN " + unnamedGameDeck + " THEN TRUE ELSE FALSE END AS unnamed")
	}
	err = pages(ctx, s, "", idsInStatement, query, "hash", func(deck row) string {
		if deck.Unnamed {
			unnamed = append(unnamed, deck.Hash)
		}
		return deck.Hash
	})
	if err != nil {
		return 0, err
	}
	err = s.inSteps(ctx, unnamed, documentsAtOnce, func(tx *gorm.DB, hashes []string) error {
		// Only a statement that begins after the lock sees every game that held it.
		var held []string
		if err := tx.Model(&gameDeckRow{}).Clauses(unlocked).Where("hash IN ?", hashes).Pluck("hash", &held).Error; err != nil || len(held) == 0 {
			return err
		}
		done := tx.Delete(&gameDeckRow{}, "hash IN ? AND "+unnamedGameDeck, held)
		removed += int(done.RowsAffected)
		if done.Error != nil {
			return done.Error
		}
		return tx.Delete(&formerDeckRow{}, "hash IN ? AND hash NOT IN (SELECT hash FROM game_decks WHERE hash IN ?)", held, held).Error
	})
	return removed, err
}
