package erasure

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/domain/room"
)

// ErrBeingRead is Scrub's answer while a long reader, such as a backup, needs the database as it was.
var ErrBeingRead = errors.New("another program is still reading the database as it was")

// A Store finds where things are kept, and removes them.
type Store interface {
	shelf.Store
	ChangeRoom(ctx context.Context, id room.ID, change func(*room.Room) error) error
	DeleteRoom(context.Context, room.ID) error

	// BeginErasure removes a guest, and signs their devices out. From then on the store takes nothing in their name.
	BeginErasure(ctx context.Context, who guest.ID, at time.Time) error
	// Appearances lists the rooms and tables that name a guest, or did when their erasure began, unfinished tables first.
	Appearances(context.Context, guest.ID) (rooms []room.ID, tables []game.ID, _ error)
	PruneIfEnded(context.Context, game.ID) error
	// ForgetTraces removes what is left once those name them no more: ratings, sightings, and their name in results without a log.
	ForgetTraces(context.Context, guest.ID) error
	OpenErasures(ctx context.Context, begunBefore time.Time) ([]guest.ID, error)
	CloseErasures(context.Context, []guest.ID) error
	// Scrub leaves no copy of what was removed in the database's own files, as far as the database allows.
	Scrub(context.Context) error

	// PlayedOnlyAs returns the hashes of the game decks that some decks are or once were, and no other is or was.
	PlayedOnlyAs(context.Context, Decks) ([]string, error)
	// GameDeck returns nil if no game has the deck.
	GameDeck(ctx context.Context, hash string) (json.RawMessage, error)
	// PlayedWith returns the rooms whose tournaments have a deck, and the games that do.
	PlayedWith(ctx context.Context, hash string) (rooms []room.ID, games []game.ID, _ error)
	// ReplaceGameDeck is for the records that have no table. It drops the old deck, unless a table has it.
	ReplaceGameDeck(ctx context.Context, hash string, with json.RawMessage) error
	RoomsWithDeck(ctx context.Context, id string) ([]room.ID, error)

	PicturesOf(context.Context, guest.ID) ([]picture.ID, error)
	PictureUses(context.Context, map[picture.ID]bool) (Uses, error)
	HandOverPictures(ctx context.Context, ids []picture.ID, from, to guest.ID) error
	RemovePictures(context.Context, []picture.ID) error
}

// Decks are the one with an id or, without one, all of an owner's.
type Decks struct {
	ID    string
	Owner guest.ID
}

// Uses are where some pictures are on cards.
type Uses struct {
	Decks     []DeckUse
	Rooms     []room.ID
	GameDecks []string
}

// A DeckUse is a saved deck, with those of the pictures that it has.
type DeckUse struct {
	ID       string
	Owner    guest.ID
	Pictures []picture.ID
}
