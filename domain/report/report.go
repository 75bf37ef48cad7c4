// Package report is how players point something out to the operator. A report holds
// no words, only where they are, so it cannot keep anything that has been removed.
package report

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/room"
	"cardroom/domain/table"
)

// A Kind says what a Subject is. The values are stored.
type Kind string

const (
	NameAtTable Kind = "name-at-table"
	NameInRoom  Kind = "name-in-room"
	RoomName    Kind = "room-name"
	Message     Kind = "message"
	SavedDeck   Kind = "saved-deck"
	DeckAtTable Kind = "deck-at-table"
)

// A Subject is what is reported.
type Subject struct {
	Kind Kind
	// PlaceID is that of the table, the room or the saved deck.
	PlaceID game.ID
	// Revision brought the message.
	Revision int
	// GuestID is whose name or message it is.
	GuestID guest.ID
}

// ID is the same whoever reports it, and short enough to type.
func (s Subject) ID() string {
	sum := sha256.Sum256(fmt.Appendln(nil, s.Kind, s.PlaceID, s.Revision, s.GuestID))
	return hex.EncodeToString(sum[:6])
}

// A Case is all the reports of one subject.
type Case struct {
	Subject
	Reporters int
	Latest    time.Time
}

// A Store keeps reports.
type Store interface {
	// AddReport changes nothing if the reporter has reported the subject.
	AddReport(ctx context.Context, reporter guest.ID, subject Subject, at time.Time) error
}

// A Box takes reports, each of something that its reporter can see.
type Box struct {
	Store   Store
	Engines game.Engines
	Hall    *table.Hall
	Rooms   *room.Register
	Shelf   *shelf.Shelf
	Now     func() time.Time
}

var errNotThere = game.Refuse(game.NotFound, "report.not-there")

// NameAtTable reports the name of whoever has, had or is kept a seat.
func (b Box) NameAtTable(ctx context.Context, by guest.ID, id game.ID, speaker string) error {
	return b.atTable(ctx, by, id, func(at *table.Shared) (Subject, bool) {
		who, there := at.Speaker(speaker)
		return Subject{Kind: NameAtTable, GuestID: who.Guest}, there
	})
}

// Message reports a line of a table's chat.
func (b Box) Message(ctx context.Context, by guest.ID, id game.ID, revision int) error {
	return b.atTable(ctx, by, id, func(at *table.Shared) (Subject, bool) {
		line, there := at.Line(revision)
		who, _ := at.Speaker(line.Speaker)
		return Subject{Kind: Message, Revision: revision, GuestID: who.Guest}, there
	})
}

// DeckAtTable reports the deck that a table plays with.
func (b Box) DeckAtTable(ctx context.Context, by guest.ID, id game.ID) error {
	return b.atTable(ctx, by, id, func(at *table.Shared) (Subject, bool) {
		engine, err := b.Engines.Find(at.Kind)
		return Subject{Kind: DeckAtTable}, err == nil && engine.NeedsDeck
	})
}

// atTable asks nothing of the reporter, since anyone with a table's link may watch it.
func (b Box) atTable(ctx context.Context, by guest.ID, id game.ID, find func(*table.Shared) (Subject, bool)) error {
	view, err := b.Hall.Game(ctx, id, guest.Nobody)
	if err != nil {
		return err
	}
	subject, there := find(view.Shared)
	if !there {
		return errNotThere
	}
	subject.PlaceID = id
	return b.Store.AddReport(ctx, by, subject, b.Now())
}

// NameInRoom reports a member's name or, without one, the room's own.
func (b Box) NameInRoom(ctx context.Context, by guest.ID, id room.ID, member string) (err error) {
	subject := Subject{Kind: RoomName, PlaceID: id}
	if member == "" {
		_, err = b.Rooms.Outline(ctx, id, by)
	} else {
		subject.Kind = NameInRoom
		subject.GuestID, err = b.Rooms.GuestOf(ctx, id, by, member)
	}
	if err != nil {
		return err
	}
	return b.Store.AddReport(ctx, by, subject, b.Now())
}

// SavedDeck reports a deck that a guest or a room has made.
func (b Box) SavedDeck(ctx context.Context, by guest.ID, id string) error {
	item, err := b.Shelf.Find(ctx, id, by)
	if err != nil {
		return err
	}
	if item.Origin != shelf.Shared && item.Origin != shelf.Mine {
		return game.Refuse(game.BadInput, "report.house-deck")
	}
	return b.Store.AddReport(ctx, by, Subject{Kind: SavedDeck, PlaceID: game.ID(id)}, b.Now())
}
