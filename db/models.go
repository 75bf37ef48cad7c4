package db

import (
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/table"
)

// The migrations define these tables.

type guestRow struct {
	ID        guest.ID
	TokenHash []byte
	Name      string
	Program   bool
}

func (guestRow) TableName() string { return "guests" }

type gameRow struct {
	ID        game.ID
	CreatedAt int64 `gorm:"autoCreateTime:false"`
	Listed    bool
	HostID    guest.ID
	Origin    table.Origin
	// Charter is JSON, less the deck of DeckHash.
	Charter  string
	DeckHash string
}

func (gameRow) TableName() string { return "games" }

type gameDeckRow struct {
	Hash string `gorm:"primaryKey"`
	Deck string
}

func (gameDeckRow) TableName() string { return "game_decks" }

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

func (entryRow) TableName() string { return "entries" }

type dueRow struct {
	GameID game.ID `gorm:"primaryKey"`
	DueAt  int64
}

func (dueRow) TableName() string { return "agenda" }

type seatingRow struct {
	GameID  game.ID
	GuestID guest.ID
}

func (seatingRow) TableName() string { return "seatings" }

type sightingRow struct {
	GameID  game.ID
	GuestID guest.ID
	At      int64
}

func (sightingRow) TableName() string { return "sightings" }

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
	Seats    []resultSeatRow `gorm:"foreignKey:GameID"`
}

func (resultRow) TableName() string { return "results" }

// Kind and FinishedAt repeat the result's, so that one index gives a page of history.
type resultSeatRow struct {
	GameID              game.ID
	Seat                int
	GuestID             *guest.ID
	Kind                game.Kind
	FinishedAt          int64
	Name                string
	Bot, LeftEarly, Won bool
	Score, RoundsWon    int
}

func (resultSeatRow) TableName() string { return "result_seats" }

type ratingRow struct {
	GuestID          guest.ID
	Kind             game.Kind
	Games            int
	GameID           game.ID
	At               int64
	Value, Deviation float64
}

func (ratingRow) TableName() string { return "ratings" }

type deckRow struct {
	ID      string
	GuestID guest.ID
	SavedAt int64
	Outline string
	Deck    string
}

func (deckRow) TableName() string { return "decks" }
