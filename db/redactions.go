package db

import (
	"context"
	"encoding/json"
	"fmt"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

func (s *Store) Redact(ctx context.Context, r table.Redaction) error {
	row, deck := gameRowOf(r.Charter)
	var stored []*table.Commit
	err := s.write(ctx, "redact a game", func(tx *gorm.DB) (err error) {
		if stored, err = appendEntries(tx, []*table.Commit{&r.Commit}); err != nil || len(stored) == 0 {
			return err
		}
		var old gameRow
		if err := tx.Select("deck_hash").Take(&old, "id = ?", r.Game).Error; err != nil {
			return err
		}
		for _, e := range r.Rewritten {
			columns := map[string]any{"action": e.Action, "seat": e.Seat, "text": e.Text, "joiner": joinerOf(e), "sender_key": e.Key}
			if err := tx.Model(&entryRow{}).Where("game_id = ? AND revision = ?", r.Game, e.Revision).Updates(columns).Error; err != nil {
				return err
			}
		}
		if err := replaceCharter(tx, old, row, deck); err != nil {
			return err
		}
		if err := renameInResult(tx, r); err != nil {
			return err
		}
		return touchVenue(tx, row.Venue)
	})
	if err == nil && len(stored) == 0 {
		return table.ErrTaken
	}
	return err
}

func replaceCharter(tx *gorm.DB, old, row gameRow, deck gameDeckRow) error {
	if err := deck.store(tx); err != nil {
		return err
	}
	if err := tx.Select("charter", "origin", "deck_hash").Updates(&row).Error; err != nil {
		return err
	}
	return tx.Model(&resultRow{}).Where("game_id = ? AND deck_hash = ? AND deck_hash <> ''", row.ID, old.DeckHash).Update("deck_hash", deck.Hash).Error
}

// renameInResult changes no other byte of a record, which is served as it was written.
func renameInResult(tx *gorm.DB, r table.Redaction) error {
	if r.Forgotten == guest.Nobody {
		return nil
	}
	var seats []game.Seat
	id := r.Game
	err := tx.Raw("UPDATE result_seats SET name = ? WHERE game_id = ? AND (seat = ? OR guest_id = ?) RETURNING seat", r.Name, id, r.Seat, r.Forgotten).Scan(&seats).Error
	if err != nil || len(seats) == 0 {
		return err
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
	players[seats[0]] = r.Name
	renamed := before + string(game.JSON(players)) + after
	if row.DeckAt > len(before) {
		row.DeckAt += len(renamed) - len(row.Record)
	}
	return tx.Model(&resultRow{GameID: id}).Where("NOT pruned").Updates(map[string]any{"record": renamed, "deck_at": row.DeckAt}).Error
}
