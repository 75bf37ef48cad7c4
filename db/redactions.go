package db

import (
	"context"
	"encoding/json"
	"fmt"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/table"
)

func (s *Store) Redact(ctx context.Context, r table.Redaction) error {
	row, deck := gameRowOf(r.Charter)
	var stored []*table.Commit
	err := s.write(ctx, "redact a game", func(tx *gorm.DB) (err error) {
		if stored, err = appendEntries(tx, []*table.Commit{&r.Commit}); err != nil || len(stored) == 0 {
			return err
		}
		for _, e := range r.Rewritten {
			columns := map[string]any{"action": e.Action, "seat": e.Seat, "text": e.Text, "joiner": joinerOf(e), "sender_key": e.Key}
			if err := tx.Model(&entryRow{}).Where("game_id = ? AND revision = ?", r.Game, e.Revision).Updates(columns).Error; err != nil {
				return err
			}
		}
		if err := replaceCharter(tx, row, deck); err != nil {
			return err
		}
		if err := renameInResult(tx, r.Game, r.Names); err != nil {
			return err
		}
		return touchVenue(tx, row.Venue)
	})
	if err == nil && len(stored) == 0 {
		return table.ErrTaken
	}
	return err
}

func replaceCharter(tx *gorm.DB, row gameRow, deck gameDeckRow) error {
	var old gameRow
	if err := tx.Select("deck_hash").Take(&old, "id = ?", row.ID).Error; err != nil {
		return err
	}
	if err := deck.store(tx); err != nil {
		return err
	}
	if err := tx.Select("charter", "origin", "deck_hash").Updates(&row).Error; err != nil {
		return err
	}
	return tx.Model(&resultRow{}).Where("game_id = ? AND deck_hash = ? AND deck_hash <> ''", row.ID, old.DeckHash).Update("deck_hash", deck.Hash).Error
}

// renameInResult changes no other byte of a record, which is served as it was written.
func renameInResult(tx *gorm.DB, id game.ID, names map[game.Seat]string) error {
	if len(names) == 0 {
		return nil
	}
	for seat, name := range names {
		if err := tx.Model(&resultSeatRow{}).Where("game_id = ? AND seat = ?", id, seat).Update("name", name).Error; err != nil {
			return err
		}
	}
	var row resultRow
	if err := tx.Find(&row, "game_id = ?", id).Error; err != nil || row.Record == "" {
		return err
	}
	before, list, after := cutValue(row.Record, "players")
	var players []string
	if err := json.Unmarshal(list, &players); err != nil {
		return fmt.Errorf("decode a record's players: %w", err)
	}
	for seat, name := range names {
		players[seat] = name
	}
	renamed := before + string(game.JSON(players)) + after
	if row.DeckAt > len(before) {
		row.DeckAt += len(renamed) - len(row.Record)
	}
	return tx.Model(&resultRow{GameID: id}).Updates(map[string]any{"record": renamed, "deck_at": row.DeckAt}).Error
}
