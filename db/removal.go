package db

import (
	"context"

	"gorm.io/gorm"

	"cardroom/domain/game"
	"cardroom/domain/ledger"
	"cardroom/domain/room"
	"cardroom/domain/table"
)

// RemoveTable removes a game in any state, with its result, which it takes out of the statistics. Ratings stay.
func (s *Store) RemoveTable(ctx context.Context, id game.ID) error {
	// The room comes first, since a table that is gone cannot be removed again.
	if err := s.unscore(ctx, id); err != nil {
		return err
	}
	shorten, err := s.shortening(ctx, id)
	if err != nil {
		return err
	}
	var was gameRow
	err = s.write(ctx, "remove a table", func(tx *gorm.DB) error {
		if err := holdGames(tx, id); err != nil {
			return err
		}
		if err := tx.Select("venue", "deck_hash").Find(&was, "id = ?", id).Error; err != nil {
			return err
		}
		if err := dropLogs(tx, []game.ID{id}, table.ErrRemoved); err != nil {
			return err
		}
		if err := changeTotals(tx, -1, "game_id = ?", id); err != nil {
			return err
		}
		if err := shorten(tx); err != nil {
			return err
		}
		if err := execute(tx, "DELETE FROM length_totals WHERE games = 0", "DELETE FROM day_totals WHERE games = 0"); err != nil {
			return err
		}
		for _, rows := range []any{&dueRow{}, &seatingRow{}, &invitationRow{}, &resultSeatRow{}, &resultRow{}} {
			if err := tx.Delete(rows, "game_id = ?", id).Error; err != nil {
				return err
			}
		}
		return touchVenue(tx, was.Venue)
	})
	if err != nil {
		return err
	}
	// A game that is finishing holds its deck while it waits for the totals, so the two together could deadlock with it.
	return s.write(ctx, "drop a table's deck", func(tx *gorm.DB) error { return dropGameDeck(tx, was.DeckHash) })
}

// unscore takes a table out of the scores that its room has copied.
func (s *Store) unscore(ctx context.Context, id game.ID) error {
	rooms, err := s.roomsWhere(ctx, "id = (SELECT venue FROM games WHERE id = ?)", id)
	if len(rooms) == 0 {
		return err
	}
	return s.ChangeRoom(ctx, rooms[0], func(r *room.Room) error { r.ForgetTable(id); return nil })
}

// shortening returns the step that makes the runner-up the longest of its band, if a game is that now.
// Finding it reads every result, and so is done before the transaction.
func (s *Store) shortening(ctx context.Context, id game.ID) (func(*gorm.DB) error, error) {
	nothing := func(*gorm.DB) error { return nil }
	var own resultRow
	err := s.read(ctx, "read a result", func(db *gorm.DB) *gorm.DB {
		return db.Select("kind", "rounds").Find(&own, "game_id = ? AND (kind, rounds) IN (SELECT kind, most_rounds FROM length_totals) AND "+counted, id)
	})
	band := ledger.BandOf(own.Rounds)
	if err != nil || own.Kind == "" || band.From == band.To {
		return nothing, err
	}
	var next int
	err = s.reader.WithContext(ctx).Model(&resultRow{}).Select("COALESCE(MAX(rounds), 0)").
		Where("kind = ? AND rounds <= ? AND game_id <> ? AND "+counted, own.Kind, own.Rounds, id).Scan(&next).Error
	return func(tx *gorm.DB) error {
		return tx.Exec("UPDATE length_totals SET most_rounds = ? WHERE kind = ? AND most_rounds = ?", next, own.Kind, own.Rounds).Error
	}, err
}
