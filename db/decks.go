package db

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"

	"cardroom/domain/deck"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/upkeep"
)

func deckRowOf(id string, owner guest.ID, d *deck.Deck) *deckRow {
	return &deckRow{ID: id, GuestID: owner, SavedAt: time.Now().UnixMilli(), Revision: 1, Outline: string(game.JSON(d.Outline())), Deck: string(d.JSON())}
}

func (s *Store) SaveDeck(ctx context.Context, id string, owner guest.ID, d *deck.Deck, most int) error {
	row := deckRowOf(id, owner, d)
	full := false
	err := s.write(ctx, "store a deck", func(tx *gorm.DB) error {
		if err := checkGuests(tx, owner); err != nil {
			return err
		}
		var kept []string
		if err := tx.Model(&deckRow{}).Where("guest_id = ?", owner).Pluck("id", &kept).Error; err != nil || slices.Contains(kept, id) {
			return err
		}
		if full = len(kept) >= most; full {
			return nil
		}
		return cmp.Or(noteUse(tx, upkeep.Pictures, picturesIn(row.Deck)), tx.Create(row).Error)
	})
	if err == nil && full {
		return shelf.ErrFull
	}
	return err
}

func (s *Store) ChangeDeck(ctx context.Context, id string, revision int, d *deck.Deck) error {
	row := deckRow{SavedAt: time.Now().UnixMilli(), Revision: revision + 1, Outline: string(game.JSON(d.Outline())), Deck: string(d.JSON())}
	return s.write(ctx, "change a deck", func(tx *gorm.DB) error {
		if err := cmp.Or(noteIfPlayed(tx, id), noteUse(tx, upkeep.Pictures, picturesIn(row.Deck))); err != nil {
			return err
		}
		return tx.Where("id = ? AND revision = ? AND deck <> ?", id, revision, row.Deck).Updates(&row).Error
	})
}

func (s *Store) SavedDeck(ctx context.Context, id string) (*shelf.Saved, error) {
	decks, err := s.decksWhere(ctx, "id = ?", id)
	if len(decks) == 0 {
		return nil, err
	}
	return &decks[0], nil
}

func (s *Store) DecksOf(ctx context.Context, owner guest.ID) ([]shelf.Saved, error) {
	return s.decksWhere(ctx, "guest_id = ?", owner)
}

func (s *Store) decksWhere(ctx context.Context, condition string, value any) ([]shelf.Saved, error) {
	var rows []deckRow
	err := s.read(ctx, "read decks", func(db *gorm.DB) *gorm.DB {
		return db.Omit("deck").Order("saved_at DESC, id").Find(&rows, condition, value)
	})
	if err != nil {
		return nil, err
	}
	decks := make([]shelf.Saved, len(rows))
	for i, row := range rows {
		decks[i] = shelf.Saved{ID: row.ID, Owner: row.GuestID, Revision: row.Revision}
		if err := json.Unmarshal([]byte(row.Outline), &decks[i].Outline); err != nil {
			return nil, fmt.Errorf("decode a stored deck's outline: %w", err)
		}
	}
	return decks, nil
}

func (s *Store) Deck(ctx context.Context, id string) (*deck.Deck, error) {
	var rows []deckRow
	err := s.read(ctx, "read a deck", func(db *gorm.DB) *gorm.DB { return db.Select("deck").Find(&rows, "id = ?", id) })
	if len(rows) == 0 {
		return nil, err
	}
	d, err := deck.FromJSON([]byte(rows[0].Deck))
	if err != nil {
		return nil, fmt.Errorf("decode a stored deck: %w", err)
	}
	return d, nil
}

func (s *Store) RemoveDeck(ctx context.Context, id string) error {
	return s.write(ctx, "remove a deck", func(tx *gorm.DB) error {
		if err := noteIfPlayed(tx, id); err != nil {
			return err
		}
		return tx.Delete(&deckRow{}, "id = ?", id).Error
	})
}
