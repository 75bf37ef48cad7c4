package db

import (
	"context"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
)

func (s *Store) Archive(ctx context.Context, result ledger.Result) error {
	return s.write(ctx, "store a result", func(tx *gorm.DB) error { return storeResult(tx, result) })
}

func storeResult(tx *gorm.DB, r ledger.Result) error {
	// Someone's leaving may have stored the game as it then stood.
	if slices.ContainsFunc(r.Players, func(p ledger.Player) bool { return p.Left }) {
		for _, rows := range []any{&resultSeatRow{}, &resultRow{}} {
			if err := tx.Delete(rows, "game_id = ?", r.ID).Error; err != nil {
				return err
			}
		}
	}
	record, deckAt, deck := cutDeck(r.Record)
	if err := deck.store(tx); err != nil {
		return err
	}
	row := resultRow{
		GameID: r.ID, Kind: r.Kind, Ending: r.Ending, FinishedAt: r.FinishedAt.UnixMilli(), Rigged: r.Rigged,
		Rounds: r.Rounds, Draws: r.Draws, Record: record, DeckHash: deck.Hash, DeckAt: deckAt,
	}
	for seat, p := range r.Players {
		seatRow := resultSeatRow{
			GameID: r.ID, Seat: seat, Kind: r.Kind, FinishedAt: row.FinishedAt,
			Name: p.Name, Bot: p.Bot, LeftEarly: p.Left, Won: p.Won, Score: p.Score, RoundsWon: p.RoundsWon, Place: p.Place,
		}
		if p.Guest != guest.Nobody {
			seatRow.GuestID = &p.Guest
		}
		row.Seats = append(row.Seats, seatRow)
	}
	if err := tx.Omit(clause.Associations).Create(&row).Error; err != nil {
		return err
	}
	if err := tx.Create(&row.Seats).Error; err != nil {
		return err
	}
	return addToTotals(tx, "game_id = ?", r.ID)
}

func (row resultRow) result() ledger.Result {
	r := ledger.Result{
		ID: row.GameID, Kind: row.Kind, Ending: row.Ending, FinishedAt: instant(row.FinishedAt), Rigged: row.Rigged,
		Rounds: row.Rounds, Draws: row.Draws, Record: row.Record, Pruned: row.Pruned && row.Ending == ledger.Finished,
		Players: make([]ledger.Player, len(row.Seats)),
	}
	for _, seat := range row.Seats {
		p := ledger.Player{Name: seat.Name, Bot: seat.Bot, Left: seat.LeftEarly, Won: seat.Won, Score: seat.Score, RoundsWon: seat.RoundsWon, Place: seat.Place}
		if seat.GuestID != nil {
			p.Guest = *seat.GuestID
		}
		r.Players[seat.Seat] = p
	}
	return r
}

func resultsOf(rows []resultRow) []ledger.Result {
	results := make([]ledger.Result, len(rows))
	for i, row := range rows {
		results[i] = row.result()
	}
	return results
}

func (s *Store) Result(ctx context.Context, id game.ID) (*ledger.Result, error) {
	var rows []resultRow
	err := s.read(ctx, "read a result", func(db *gorm.DB) *gorm.DB {
		return db.Preload("Seats").Find(&rows, "game_id = ? AND ending = ?", id, ledger.Finished)
	})
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	row := rows[0]
	deck, err := s.gameDeck(ctx, row.DeckHash)
	row.Record = row.Record[:row.DeckAt] + deck + row.Record[row.DeckAt:]
	return new(row.result()), err
}

func (s *Store) History(ctx context.Context, query ledger.HistoryQuery) ([]ledger.Result, error) {
	var rows []resultRow
	err := s.read(ctx, "read a history", func(db *gorm.DB) *gorm.DB {
		page := db.Model(&resultSeatRow{}).Select("game_id").Where("guest_id = ?", query.Guest)
		if query.Kind != "" {
			page = page.Where("kind = ?", query.Kind)
		}
		if query.Before != "" {
			page = page.Where("(finished_at, game_id) < ((SELECT finished_at FROM results WHERE game_id = @before), @before)",
				map[string]any{"before": query.Before})
		}
		const newestFirst = "finished_at DESC, game_id DESC"
		return db.Omit("record").Preload("Seats").Order(newestFirst).Find(&rows, "game_id IN (?)", page.Order(newestFirst).Limit(query.Limit))
	})
	return resultsOf(rows), err
}
