package db

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

func (s *Store) Charter(ctx context.Context, id game.ID) (*table.Charter, error) {
	var rows []gameRow
	err := s.read(ctx, "read a game", func(db *gorm.DB) *gorm.DB { return db.Find(&rows, "id = ?", id) })
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	if rows[0].Gone != 0 {
		return nil, table.Gone(rows[0].Gone)
	}
	var charter table.Charter
	if err := json.Unmarshal([]byte(rows[0].Charter), &charter); err != nil {
		return nil, fmt.Errorf("decode a game: %w", err)
	}
	deck, err := s.gameDeck(ctx, rows[0].DeckHash)
	if deck != "" {
		charter.Setup.Deck = []byte(deck)
	}
	return &charter, err
}

func (s *Store) Entries(ctx context.Context, id game.ID, after int) ([]table.Entry, error) {
	var rows []entryRow
	err := s.read(ctx, "read a game's log", func(db *gorm.DB) *gorm.DB {
		return db.Order("revision").Find(&rows, "game_id = ? AND revision > ?", id, after)
	})
	if err != nil {
		return nil, err
	}
	entries := make([]table.Entry, len(rows))
	for i, row := range rows {
		entries[i] = table.Entry{
			Head: row.head(), At: instant(row.At), Action: table.Action(row.Action), Seat: row.Seat, Text: row.Text, Key: row.SenderKey,
		}
		if row.Joiner == "" {
			continue
		}
		if err := json.Unmarshal([]byte(row.Joiner), &entries[i].Joiner); err != nil {
			return nil, fmt.Errorf("decode a game's log: %w", err)
		}
	}
	return entries, nil
}

func instant(milliseconds int64) time.Time { return time.UnixMilli(milliseconds).UTC() }

func (row entryRow) head() table.Head { return table.Head{Revision: row.Revision, Mark: row.Mark} }

func (s *Store) Heads(ctx context.Context, ids []game.ID) (map[game.ID]table.Head, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var rows []entryRow
	err := s.read(ctx, "read revisions", func(db *gorm.DB) *gorm.DB {
		// Subqueries find each game's last entry in the index, where GROUP BY would read them all.
		const last = `FROM entries WHERE game_id = games.id ORDER BY revision DESC LIMIT 1`
		return db.Raw(`SELECT id AS game_id, COALESCE((SELECT revision `+last+`), 0) AS revision, COALESCE((SELECT mark `+last+`), 0) AS mark
			FROM games WHERE id IN ? AND gone = 0`, ids).Scan(&rows)
	})
	heads := make(map[game.ID]table.Head, len(rows))
	for _, row := range rows {
		heads[row.GameID] = row.head()
	}
	return heads, err
}

func (s *Store) Overdue(ctx context.Context, at time.Time, limit int) (overdue []table.Due, err error) {
	var rows []dueRow
	err = s.read(ctx, "read the agenda", func(db *gorm.DB) *gorm.DB {
		return db.Order("due_at").Limit(limit).Find(&rows, "due_at <= ?", at.UnixMilli())
	})
	for _, row := range rows {
		overdue = append(overdue, table.Due{Game: row.GameID, At: instant(row.DueAt)})
	}
	return overdue, err
}

func (s *Store) Postpone(ctx context.Context, due table.Due, until time.Time) error {
	return s.write(ctx, "postpone a game", func(tx *gorm.DB) error {
		return tx.Model(&dueRow{GameID: due.Game}).Where("due_at = ?", due.At.UnixMilli()).Update("due_at", until.UnixMilli()).Error
	})
}

func (s *Store) Listed(ctx context.Context, shares table.LobbyShares) (ids []game.ID, err error) {
	err = s.read(ctx, "read the lobby", func(db *gorm.DB) *gorm.DB {
		return db.Raw(`
			WITH attended AS (
				SELECT id, created_at, origin, ROW_NUMBER() OVER (PARTITION BY host_id ORDER BY created_at DESC, id) AS of_host
				FROM games WHERE listed AND EXISTS (
					SELECT 1 FROM seatings JOIN sightings USING (game_id, guest_id) WHERE game_id = games.id AND at >= ?)
			), shared AS (
				SELECT id, created_at, ROW_NUMBER() OVER (PARTITION BY origin ORDER BY created_at DESC, id) AS of_origin
				FROM attended WHERE of_host <= ?
			), shown AS (
				SELECT id, created_at FROM shared WHERE of_origin <= ? ORDER BY of_origin, created_at DESC, id LIMIT ?
			)
			SELECT id FROM shown ORDER BY created_at DESC, id`,
			shares.SeenSince.UnixMilli(), shares.OfHost, shares.OfOrigin, shares.InAll).Scan(&ids)
	})
	return ids, err
}

func (s *Store) SeatedAt(ctx context.Context, id guest.ID, limit int) ([]game.ID, error) {
	return s.gamesIn(ctx, &seatingRow{}, id, limit)
}

func (s *Store) InvitedTo(ctx context.Context, id guest.ID, limit int) ([]game.ID, error) {
	return s.gamesIn(ctx, &invitationRow{}, id, limit)
}

func (s *Store) gamesIn(ctx context.Context, model any, id guest.ID, limit int) (ids []game.ID, err error) {
	err = s.read(ctx, "read a guest's games", func(db *gorm.DB) *gorm.DB {
		return db.Model(model).Joins("JOIN games ON games.id = game_id").Where("guest_id = ?", id).
			Order("created_at DESC").Limit(limit).Pluck("game_id", &ids)
	})
	return ids, err
}
