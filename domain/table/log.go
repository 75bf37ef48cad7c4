// Package table runs live games: seating, the write path, clocks and watchers.
//
// A game is its Charter and one log of entries. Everything else is their replay,
// cached in memory. The store's key (game, revision) decides every race, so a
// server owns nothing and any server can serve any game.
package table

import (
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// A Charter is what is fixed when a table is opened. It is stored as JSON.
type Charter struct {
	ID           game.ID    `json:"id"`
	Kind         game.Kind  `json:"kind"`
	RulesVersion int        `json:"rulesVersion"`
	Setup        game.Setup `json:"setup"`
	Seed         game.Seed  `json:"seed"`
	Commitment   string     `json:"commitment"`
	Seats        int        `json:"seats"`
	TurnSeconds  int        `json:"turnSeconds"`
	BotsPause    bool       `json:"botsPause"`
	Listed       bool       `json:"listed,omitempty"`
	CreatedAt    time.Time  `json:"createdAt"`
	Series       Series     `json:"series,omitzero"`
}

// A Series is what a rematch carries over from the games before it.
type Series struct {
	Played int              `json:"played"`
	Wins   map[guest.ID]int `json:"wins,omitempty"`
	// Bots take the last seats once people have taken the others.
	Bots []SeriesBot `json:"bots,omitempty"`
}

// A SeriesBot is a bot that stays for a rematch.
type SeriesBot struct {
	Name  string     `json:"name"`
	Level game.Level `json:"level"`
	Wins  int        `json:"wins"`
}

// An Entry is one change to a game.
type Entry struct {
	// Revision counts from 1.
	Revision int
	At       time.Time
	Action   Action
	Seat     game.Seat
	// Text is what the action's comment says it is.
	Text   string
	Joiner Joiner
}

// A Joiner is who takes a seat: a guest, or a bot of some level.
type Joiner struct {
	Guest   guest.ID   `json:"guest,omitempty"`
	Program bool       `json:"program,omitempty"`
	Entropy string     `json:"entropy,omitempty"`
	Level   game.Level `json:"level,omitempty"`
}

// An Action is a kind of entry. The values are stored.
type Action string

const (
	actJoin     Action = "join"    // Text is the name
	actEntropy  Action = "entropy" // Text is the value
	actLeave    Action = "leave"
	actRemove   Action = "remove"
	actList     Action = "list"
	actUnlist   Action = "unlist"
	actStart    Action = "start"
	actMove     Action = "move"    // Text is the notation
	actTimeout  Action = "timeout" // Text is the move made for the player
	actResume   Action = "resume"
	actHint     Action = "hint"
	actMessage  Action = "message"  // Text is the message
	actReaction Action = "reaction" // Text is the reaction
	actRematch  Action = "rematch"  // Text is the next game's id
	actExpire   Action = "expire"
)

// sameAs says whether two entries make the same change, whenever each was made.
func (e Entry) sameAs(other Entry) bool {
	other.At = e.At
	return e == other
}
