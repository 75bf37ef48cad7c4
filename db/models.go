package db

import (
	"cardroom/domain/game"
	"cardroom/domain/guest"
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
	Charter   string
}

func (gameRow) TableName() string { return "games" }

type entryRow struct {
	GameID   game.ID
	Revision int
	At       int64
	Action   string
	Seat     game.Seat
	Text     string
	// Joiner is JSON, or empty.
	Joiner string
}

func (entryRow) TableName() string { return "entries" }

type agendaRow struct {
	GameID game.ID `gorm:"primaryKey"`
	DueAt  int64
}

func (agendaRow) TableName() string { return "agenda" }

type seatingRow struct {
	GameID  game.ID
	GuestID guest.ID
}

func (seatingRow) TableName() string { return "seatings" }

type resultRow struct {
	GameID        game.ID `gorm:"primaryKey"`
	Kind          game.Kind
	FinishedAt    int64
	Rigged        bool
	Rounds, Draws int
	Record        string
	Seats         []resultSeatRow `gorm:"foreignKey:GameID"`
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
	Deck    string
}

func (deckRow) TableName() string { return "decks" }
