package table

import (
	"context"
	"errors"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
)

// ErrTaken is a Store's answer to a commit that does not follow the log's last
// entry, and to a new game whose id is in use.
var ErrTaken = errors.New("the revision is taken")

// A Store keeps games durably. Its calls give up within seconds.
type Store interface {
	// Open stores a new game with its first commit, whose entry is left out if
	// its revision is 0.
	Open(context.Context, Charter, Commit) error
	// Commit stores all of a commit or none of it. After an error other than
	// ErrTaken it is unknown which.
	Commit(context.Context, Commit) error
	// Redact may answer ErrTaken, as Commit does.
	Redact(context.Context, Redaction) error

	// Charter returns nil if there is no such game, and Gone for one that there was.
	Charter(context.Context, game.ID) (*Charter, error)
	Entries(ctx context.Context, id game.ID, after int) ([]Entry, error)
	Result(context.Context, game.ID) (*ledger.Result, error)
	// Heads returns the newest entry of each game.
	Heads(context.Context, []game.ID) (map[game.ID]Head, error)

	// Overdue returns the games whose time has come, the longest waiting first.
	Overdue(ctx context.Context, at time.Time, limit int) ([]Due, error)
	// Postpone moves a stored time, unless a commit has moved it meanwhile.
	Postpone(ctx context.Context, due Due, until time.Time) error
	// Listed, SeatedAt and InvitedTo return games by their Roster, newest first.
	Listed(context.Context, LobbyShares) ([]game.ID, error)
	SeatedAt(ctx context.Context, id guest.ID, limit int) ([]game.ID, error)
	InvitedTo(ctx context.Context, id guest.ID, limit int) ([]game.ID, error)

	// See keeps sightings, unless it has later ones.
	See(context.Context, []Sighting) error
	Sightings(context.Context, []game.ID) ([]Sighting, error)
	ForgetSightings(ctx context.Context, before time.Time) error
}

// A Sighting is when a guest was last known to be at a table.
type Sighting struct {
	Game  game.ID
	Guest guest.ID
	At    time.Time
}

// LobbyShares say which of the listed tables are shown. Where there are too
// many, origins take turns.
type LobbyShares struct {
	// Someone seated must have been seen since SeenSince.
	SeenSince               time.Time
	OfHost, OfOrigin, InAll int
}

// A Commit is an entry with everything that must be stored together with it.
type Commit struct {
	Game  game.ID
	Entry Entry
	// After is the mark of the entry that this one was decided on.
	After int64
	// Due is when the game next needs attention; zero once it has ended.
	Due time.Time
	// KeepsDue says that Due need not be stored, since the one before it was earlier.
	KeepsDue bool
	// Roster is nil unless it changed.
	Roster *Roster
	// Result comes with an entry that ends a game or that someone leaves it by,
	// and replaces any before it. Entrants come with the end of a rated game.
	Result   *ledger.Result
	Kind     game.Kind
	Entrants []ledger.Entrant
}

// Due is a game with the stored time at which to look at it. That may be
// earlier than the game needs, but never later.
type Due struct {
	Game game.ID
	At   time.Time
}

// A Roster is what lets a game be found without replaying it.
type Roster struct {
	Listed bool
	Host   guest.ID
	// Guests have a seat. There are none once the game has ended.
	Guests []guest.ID
	// Invited are offered this rematch, and have not answered.
	Invited []guest.ID
}

// A Feed carries signals between the servers that share a store. It may lose
// any of them: the sweep makes up for that.
type Feed interface {
	// Send does not block.
	Send(Signal)
	// Listen delivers other servers' signals until the context ends. It calls
	// connected each time it begins to hear them.
	Listen(ctx context.Context, deliver func(Signal), connected func())
}

// A Signal says that a game has a new revision, or who watches it on a server.
type Signal struct {
	Game     game.ID   `json:"g"`
	Revision int       `json:"r,omitempty"`
	Watchers *Watchers `json:"p,omitempty"`
}

// Watchers lists the seated guests who watch a game on one server, and counts the others.
type Watchers struct {
	Server     string     `json:"s"`
	Guests     []guest.ID `json:"w,omitempty"`
	Spectators int        `json:"n,omitempty"`
	// Asks is set by a server that has only just begun to watch.
	Asks bool `json:"a,omitempty"`
}
