package room

import (
	"context"
	"time"

	"cardroom/domain/code"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/table"
)

// A Store keeps rooms, and adds up the results of their tables.
type Store interface {
	// AddRoom changes nothing if there is a room with the id.
	AddRoom(context.Context, *Room) error
	// ChangeRoom stores what change makes of its own copy, unless it refuses. If the room has changed
	// meanwhile, change is called again with a new copy. This and the next two may answer ErrNoSuchRoom.
	ChangeRoom(ctx context.Context, id ID, change func(*Room) error) error
	// Room returns known itself, which may be nil, if that has the stored mark.
	Room(ctx context.Context, id ID, known *Room) (*Room, error)
	RoomWithCode(context.Context, code.Code) (ID, error)
	DeleteRoom(context.Context, ID) error
	RoomsOf(context.Context, guest.ID) ([]ID, error)
	// OwingRooms returns those that have Owed something since before a time.
	OwingRooms(ctx context.Context, since time.Time) ([]ID, error)

	Activity(context.Context, table.Venue) (Activity, error)
	// Totals are over the venue's games that finished since a time, and were not rigged.
	Totals(ctx context.Context, venue table.Venue, since time.Time) ([]Score, error)
	// Scores has one for each guest in each of the games that is finished, and one for Nobody in each that was removed.
	Scores(context.Context, []game.ID) ([]Score, error)
	// RecentResults have no records.
	RecentResults(ctx context.Context, venue table.Venue, most int) ([]ledger.Result, error)

	// A room's sightings are kept as a table's are.
	See(context.Context, []table.Sighting) error
	Sightings(context.Context, []game.ID) ([]table.Sighting, error)
}

// Activity is a venue's unfinished games.
type Activity struct {
	// Open is newest first.
	Open []game.ID
	// Seated has each guest's newest game.
	Seated map[guest.ID]game.ID
	// Lately is those and its last few others. While it and Open stay the same, no game has finished.
	Lately []game.ID
}

// A Score is what one game, or several, gave a guest.
type Score struct {
	GameID  game.ID  `json:"game,omitempty"`
	GuestID guest.ID `json:"guest"`
	Games   int      `json:"games"`
	Wins    int      `json:"wins"`
	Points  float64  `json:"points"`
}
