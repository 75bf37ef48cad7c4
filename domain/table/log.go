// Package table runs live games: seating, the write path, clocks and watchers.
//
// A game is its Charter and one log of entries. Everything else is their replay,
// cached in memory. The store adds an entry only after the one that it was decided
// on, so a server owns nothing and any server can serve any game.
package table

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// A Charter is what is fixed when a table is opened. It is stored as JSON.
type Charter struct {
	ID          game.ID    `json:"id"`
	Kind        game.Kind  `json:"kind"`
	Setup       game.Setup `json:"setup"`
	Seed        game.Seed  `json:"seed"`
	Commitment  string     `json:"commitment"`
	Seats       int        `json:"seats"`
	TurnSeconds int        `json:"turnSeconds"`
	BotsPause   bool       `json:"botsPause"`
	Listed      bool       `json:"listed,omitempty"`
	CreatedAt   time.Time  `json:"createdAt"`
	Origin      Origin     `json:"origin,omitempty"`
	Series      Series     `json:"series,omitzero"`
	Venue       Venue      `json:"venue,omitempty"`
	// Reserved says that all seats are kept, as its Series lists them: see reserved.go.
	Reserved bool `json:"reserved,omitempty"`
	// Redacted is the revision of the last redaction, which alone can change a charter.
	Redacted int `json:"redacted,omitempty"`
}

// An Origin stands for the address that a table was opened from, to share out the lobby
// and the bots. It is short, so that it picks out an address only among a known few.
type Origin string

// OriginOf returns an address's origin.
func OriginOf(address string) Origin {
	sum := sha256.Sum256([]byte(address))
	return Origin(hex.EncodeToString(sum[:2]))
}

// A Series is what a rematch carries over from the games before it.
type Series struct {
	Played int              `json:"played"`
	Wins   map[guest.ID]int `json:"wins,omitempty"`
	// Seats are kept for People and Bots. The bots sit down once the others are taken.
	People []SeriesPerson `json:"people,omitempty"`
	Bots   []SeriesBot    `json:"bots,omitempty"`
	// Absent missed the game before. No seat is kept for them, but room is made if they come.
	Absent []SeriesPerson `json:"absent,omitempty"`
	// Widest is the most players that any of its games had.
	Widest int `json:"widest,omitempty"`
	// NewRules says that a host changed the rules for this game.
	NewRules bool `json:"newRules,omitempty"`

	Previous game.ID `json:"previous,omitempty"`
	// Founder opened the first table.
	Founder guest.ID `json:"founder,omitempty"`
}

// A SeriesPerson is a guest who belongs to a series.
type SeriesPerson struct {
	Guest   guest.ID `json:"guest"`
	Name    string   `json:"name"`
	Program bool     `json:"program,omitempty"`
	Speaker string   `json:"speaker,omitempty"`
	Erased  bool     `json:"erased,omitempty"`
}

// A SeriesBot is a bot that stays for a rematch.
type SeriesBot struct {
	Name  string     `json:"name"`
	Level game.Level `json:"level"`
	Wins  int        `json:"wins"`
}

// A Head names one entry, and so the whole log that ends in it. A revision alone
// does not: a database that loses entries gives their revisions out again.
type Head struct {
	// Revision counts from 1.
	Revision int
	// Mark is random. It is 0 in an entry of database format 1.
	Mark int64
}

// An Entry is one change to a game.
type Entry struct {
	Head
	At     time.Time
	Action Action
	Seat   game.Seat
	// Text is what the action's comment says it is.
	Text   string
	Joiner Joiner
	// Key is the sender's name for a message or a reaction, by which a repeat is known.
	Key string
}

// A Joiner is who takes a seat: a guest, or a bot of some level.
type Joiner struct {
	Guest   guest.ID   `json:"guest,omitempty"`
	Program bool       `json:"program,omitempty"`
	Entropy string     `json:"entropy,omitempty"`
	Device  Device     `json:"device,omitempty"`
	Level   game.Level `json:"level,omitempty"`
	// Erased says that the guest is no more, and the name not theirs.
	Erased bool `json:"erased,omitempty"`
}

// An Action is a kind of entry. The values are stored.
type Action string

const (
	actJoin     Action = "join"    // Text is the name
	actEntropy  Action = "entropy" // Text is the value, and Joiner has the device
	actLeave    Action = "leave"
	actRemove   Action = "remove"
	actReadmit  Action = "readmit" // Text is the name
	actRelease  Action = "release" // Text is the name
	actHost     Action = "host"
	actList     Action = "list"
	actUnlist   Action = "unlist"
	actStart    Action = "start"
	actMove     Action = "move"     // Text is the notation
	actTimeout  Action = "timeout"  // Text is the move made for the player
	actPlayOut  Action = "play-out" // Text is bots' moves, one to a line
	actDecline  Action = "decline"  // Joiner is who turns down a reserved seat or a rematch
	actFinish   Action = "finish"
	actStandIn  Action = "stand-in"
	actResume   Action = "resume"
	actReclock  Action = "reclock"
	actHint     Action = "hint"
	actMessage  Action = "message"  // Text is the message
	actReaction Action = "reaction" // Text is the reaction
	actRematch  Action = "rematch"  // Text is the next game's id. Seat is NoSeat unless a player offers it.
	actReplace  Action = "replace"  // Text is the id of the table that takes this one's place
	actExpire   Action = "expire"
	actLapse    Action = "lapse"  // an expiry that fell due while no server was there
	actRedact   Action = "redact" // the charter or earlier entries were rewritten
	actBlank    Action = "blank"  // what a redaction leaves of a message or a reaction
)

// moves counts the moves that an entry makes.
func (e Entry) moves() int {
	switch e.Action {
	case actMove, actTimeout:
		return 1
	case actPlayOut:
		return 1 + strings.Count(e.Text, "\n")
	default:
		return 0
	}
}
