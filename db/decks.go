package db

import (
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/shelf"
)

// SaveDeck implements shelf.Store.
func (s *Store) SaveDeck(ctx context.Context, saved shelf.Saved, most int) error {
	row := deckRow{ID: saved.ID, GuestID: saved.Owner, SavedAt: time.Now().UnixMilli(), Deck: string(game.JSON(saved.Deck))}
	var kept int64
	err := s.write(ctx, "store a deck", func(tx *gorm.DB) error {
		if err := lockGuests(tx, saved.Owner); err != nil {
			return err
		}
		if err := tx.Model(&deckRow{}).Where("guest_id = ?", saved.Owner).Count(&kept).Error; err != nil || kept >= int64(most) {
			return err
		}
		return tx.Create(&row).Error
	})
	if err == nil && kept >= int64(most) {
		return shelf.ErrFull
	}
	return err
}

// Deck implements shelf.Store.
func (s *Store) Deck(ctx context.Context, id string) (*shelf.Saved, error) {
	decks, err := s.decksWhere(ctx, "id = ?", id)
	if len(decks) == 0 {
		return nil, err
	}
	return &decks[0], nil
}

// DecksOf implements shelf.Store.
func (s *Store) DecksOf(ctx context.Context, owner guest.ID) ([]shelf.Saved, error) {
	return s.decksWhere(ctx, "guest_id = ?", owner)
}

func (s *Store) decksWhere(ctx context.Context, condition string, value any) ([]shelf.Saved, error) {
	var rows []deckRow
	err := s.read(ctx, "read decks", func(db *gorm.DB) *gorm.DB { return db.Order("saved_at DESC, id").Find(&rows, condition, value) })
	if err != nil {
		return nil, err
	}
	decks := make([]shelf.Saved, len(rows))
	for i, row := range rows {
		d, err := deck.FromJSON([]byte(row.Deck))
		if err != nil {
			return nil, fmt.Errorf("decode a stored deck: %w", err)
		}
		decks[i] = shelf.Saved{ID: row.ID, Owner: row.GuestID, Deck: d}
	}
	return decks, nil
}

// RemoveDeck implements shelf.Store.
func (s *Store) RemoveDeck(ctx context.Context, id string) error {
	return s.write(ctx, "remove a deck", func(tx *gorm.DB) error { return tx.Delete(&deckRow{}, "id = ?", id).Error })
}
