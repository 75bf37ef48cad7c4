package db

import (
	"context"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

func gameRowOf(charter table.Charter) (gameRow, gameDeckRow) {
	deck := gameDeckOf(charter.Setup.Deck)
	charter.Setup.Deck = nil
	return gameRow{
		ID: charter.ID, CreatedAt: charter.CreatedAt.UnixMilli(), Origin: charter.Origin, Venue: charter.Venue,
		Charter: string(game.JSON(charter)), DeckHash: deck.Hash,
	}, deck
}

func (s *Store) Open(ctx context.Context, charter table.Charter, first table.Commit) error {
	row, deck := gameRowOf(charter)
	var taken bool
	err := s.write(ctx, "store a new game", func(tx *gorm.DB) error {
		added := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row)
		if taken = added.RowsAffected == 0; taken || added.Error != nil {
			return added.Error
		}
		if err := appear(tx, charter.ID, append(charter.Named(), first.Entry.Named())...); err != nil {
			return err
		}
		if err := deck.store(tx); err != nil {
			return err
		}
		if first.Entry.Revision > 0 {
			if _, err := appendEntries(tx, []*table.Commit{&first}); err != nil {
				return err
			}
		}
		if err := schedule(tx, []*table.Commit{&first}); err != nil {
			return err
		}
		return storeRoster(tx, charter.ID, *first.Roster)
	})
	if err == nil && taken {
		return table.ErrTaken
	}
	return err
}

// Commit lets an ordinary move share its transaction with
// other games' moves. The rare commit that changes more has its own.
func (s *Store) Commit(ctx context.Context, commit table.Commit) error {
	if commit.Roster == nil && commit.Result == nil && commit.Entrants == nil && commit.Entry.Named() == guest.Nobody {
		// A batch does not wait for a locked game: its moves then go one by one.
		if err := s.commitInBatch(&commit); !hasCode(err, lockNotAvailable) {
			return err
		}
	}
	var stored []*table.Commit
	err := s.write(ctx, "store a change", func(tx *gorm.DB) (err error) {
		if stored, err = appendAndSchedule(tx, []*table.Commit{&commit}); err != nil || len(stored) == 0 {
			return err
		}
		return storeRest(tx, commit)
	})
	if err == nil && len(stored) == 0 {
		return table.ErrTaken
	}
	return err
}

func storeRest(tx *gorm.DB, commit table.Commit) error {
	if err := appear(tx, commit.Game, commit.Entry.Named()); err != nil {
		return err
	}
	if commit.Roster != nil {
		if err := storeRoster(tx, commit.Game, *commit.Roster); err != nil {
			return err
		}
	}
	// Always guests before totals, so that two finishes cannot deadlock.
	if err := storeRatings(tx, commit); err != nil || commit.Result == nil {
		return err
	}
	return storeResult(tx, *commit.Result)
}

func appendAndSchedule(tx *gorm.DB, commits []*table.Commit) (stored []*table.Commit, err error) {
	if stored, err = appendEntries(tx, commits); err != nil {
		return nil, err
	}
	return stored, schedule(tx, stored)
}

const (
	entryValues = `,(CAST(? AS TEXT), CAST(? AS INTEGER), CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS TEXT), CAST(? AS INTEGER),
		CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS BIGINT))`
	// The tenth value is the mark that the entry before must have. A first entry needs only its game.
	followsItsHead = `COALESCE(
		(SELECT mark FROM entries WHERE game_id = column1 AND revision = column2 - 1),
		(SELECT 0 FROM games WHERE id = column1 AND column2 = 1 AND gone = 0)) = column10`
)

// mayBeAdded holds the game's row against holdGames on PostgreSQL, which would otherwise let an entry
// follow one that is being deleted. SQLite has one writer, and is spared the look.
func mayBeAdded(tx *gorm.DB) string {
	if tx.Name() == "postgres" {
		return followsItsHead + ` AND (SELECT gone FROM games WHERE id = column1 FOR KEY SHARE) = 0`
	}
	return followsItsHead
}

func joinerOf(e table.Entry) string {
	if e.Joiner == (table.Joiner{}) {
		return ""
	}
	return string(game.JSON(e.Joiner))
}

// appendEntries returns the commits that followed the last entry of their log.
// One that did not does not fail the others.
func appendEntries(tx *gorm.DB, commits []*table.Commit) ([]*table.Commit, error) {
	values := make([]any, 0, 10*len(commits))
	for _, c := range commits {
		e := c.Entry
		values = append(values, string(c.Game), e.Revision, e.Mark, e.At.UnixMilli(), string(e.Action), int(e.Seat), e.Text, joinerOf(e), e.Key, c.After)
	}
	var added []entryRow
	err := tx.Raw(`INSERT INTO entries (game_id, revision, mark, at, action, seat, text, joiner, sender_key)
		SELECT column1, column2, column3, column4, column5, column6, column7, column8, column9
		FROM (VALUES `+strings.Repeat(entryValues, len(commits))[1:]+`) AS proposed WHERE `+mayBeAdded(tx)+`
		ON CONFLICT DO NOTHING RETURNING game_id, revision, mark`, values...).Find(&added).Error
	if err != nil || len(added) == len(commits) {
		return commits, err
	}
	free := make(map[entryRow]bool, len(added))
	for _, key := range added {
		free[key] = true
	}
	var stored []*table.Commit
	for _, c := range commits {
		if key := (entryRow{GameID: c.Game, Revision: c.Entry.Revision, Mark: c.Entry.Mark}); free[key] {
			stored = append(stored, c)
			delete(free, key)
		}
	}
	return stored, nil
}

// schedule notes when each game next needs attention.
func schedule(tx *gorm.DB, commits []*table.Commit) error {
	var due []dueRow
	var ended []game.ID
	for _, c := range commits {
		switch {
		case c.KeepsDue:
		case c.Due.IsZero():
			ended = append(ended, c.Game)
		default:
			due = append(due, dueRow{GameID: c.Game, DueAt: c.Due.UnixMilli()})
		}
	}
	if len(ended) > 0 {
		if err := tx.Delete(&dueRow{}, "game_id IN ?", ended).Error; err != nil {
			return err
		}
	}
	if len(due) == 0 {
		return nil
	}
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&due).Error
}

func storeRoster(tx *gorm.DB, id game.ID, roster table.Roster) error {
	// Only the lobby reads the host.
	listing := tx.Model(&gameRow{}).Where("id = ? AND (listed OR ?)", id, roster.Listed)
	if err := listing.Updates(map[string]any{"listed": roster.Listed, "host_id": roster.Host}).Error; err != nil {
		return err
	}
	if err := storeGuests[invitationRow](tx, id, roster.Invited); err != nil {
		return err
	}
	return storeGuests[seatingRow](tx, id, roster.Guests)
}

func storeGuests[Row seatingRow | invitationRow](tx *gorm.DB, id game.ID, guests []guest.ID) error {
	if err := tx.Delete(new(Row), "game_id = ?", id).Error; err != nil || len(guests) == 0 {
		return err
	}
	rows := make([]Row, len(guests))
	for i, guest := range guests {
		rows[i] = Row{GameID: id, GuestID: guest}
	}
	return tx.Create(&rows).Error
}
