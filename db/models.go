package db

import (
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/table"
)

// The migrations define these tables. GORM names each after its type, less "Row" and in the plural.

type guestRow struct {
	ID      guest.ID
	Name    string
	Program bool
}

// A device that was signed out keeps its row, so that it can be told so. A time that is not known is 0.
type deviceRow struct {
	TokenHash       []byte `gorm:"primaryKey"`
	GuestID         guest.ID
	Number          int
	Label           string
	AddedAt, UsedAt int64
	SignedOut       bool
}

type codeRow struct {
	Hash     []byte `gorm:"primaryKey"`
	GuestID  guest.ID
	Holder   int
	Recovery bool
	Salt     string
	MadeAt   int64
	Spent    bool
}

type gameRow struct {
	ID        game.ID
	CreatedAt int64 `gorm:"autoCreateTime:false"`
	Listed    bool
	HostID    guest.ID
	Origin    table.Origin
	Venue     table.Venue
	// Charter is JSON, less the deck of DeckHash.
	Charter  string
	DeckHash string
	// Gone is a table.Gone, or 0.
	Gone int
}

type gameDeckRow struct {
	Hash string `gorm:"primaryKey"`
	Deck string
}

type entryRow struct {
	GameID   game.ID
	Revision int
	Mark     int64
	At       int64
	Action   string
	Seat     game.Seat
	Text     string
	// Joiner is JSON, or empty.
	Joiner    string
	SenderKey string
}

type dueRow struct {
	GameID game.ID `gorm:"primaryKey"`
	DueAt  int64
}

func (dueRow) TableName() string { return "agenda" }

type seatingRow struct {
	GameID  game.ID
	GuestID guest.ID
}

type invitationRow seatingRow

type sightingRow struct {
	GameID  game.ID
	GuestID guest.ID
	At      int64
}

type resultRow struct {
	GameID        game.ID `gorm:"primaryKey"`
	Kind          game.Kind
	Ending        ledger.Ending
	FinishedAt    int64
	Rigged        bool
	Rounds, Draws int
	// Record lacks the deck of DeckHash at the byte DeckAt.
	Record   string
	DeckHash string
	DeckAt   int
	Pruned   bool
	Seats    []resultSeatRow `gorm:"foreignKey:GameID"`
}

// Kind and FinishedAt repeat the result's, so that one index gives a page of history.
type resultSeatRow struct {
	GameID                  game.ID
	Seat                    int
	GuestID                 *guest.ID
	Kind                    game.Kind
	FinishedAt              int64
	Name                    string
	Bot, LeftEarly, Won     bool
	Score, RoundsWon, Place int
}

type ratingRow struct {
	GuestID          guest.ID
	Kind             game.Kind
	Games            int
	GameID           game.ID
	At               int64
	Value, Deviation float64
}

type deckRow struct {
	ID       string
	GuestID  guest.ID
	SavedAt  int64
	Revision int
	Outline  string
	Deck     string
}
