package api

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

// A Status says how far a game has come.
type Status string

// The statuses.
const (
	Waiting   Status = "WAITING"
	Playing   Status = "PLAYING"
	Finished  Status = "FINISHED"
	Abandoned Status = "ABANDONED"
)

// A Departure is how the caller lost their seat. It is "" if they did not.
type Departure string

// The departures.
const (
	Left    Departure = "LEFT"
	Removed Departure = "REMOVED"
)

const gameFields = `id kind status version revision commitment rigged seatCount mySeat myDeparture removed host turn winners
	turnSeconds deadline paused hintsAllowed hinted leavingLoses record legalMoves { notation }
	seats { name bot level left away standIn cardCount score }`

// A Game is what every kind of game has. See the schema.
type Game struct {
	ID                   game.ID
	KindName             string `json:"kind"`
	Status               Status
	Version, Revision    int
	Commitment, Record   string
	Rigged               bool
	SeatCount            int
	Seats                []Seat
	MySeat, Host, Turn   *game.Seat
	Winners              []game.Seat
	LegalMoves           []struct{ Notation string }
	TurnSeconds          int
	Deadline             time.Time
	Paused               bool
	HintsAllowed, Hinted bool
	LeavingLoses         bool
	MyDeparture          Departure
	Removed              []string
}

// A Seat is a place at the table, and who holds it.
type Seat struct {
	Name string
	// Level is "" unless the server's bot plays the seat.
	Level                    string
	Bot, Left, Away, StandIn bool
	CardCount, Score         int
}

// Kind is the game's name in records.
func (g Game) Kind() game.Kind {
	return game.Kind(strings.ToLower(strings.ReplaceAll(g.KindName, "_", "-")))
}

// Seat is the caller's, or NoSeat.
func (g Game) Seat() game.Seat { return seatOf(g.MySeat) }

// Hosting says whether the caller is the host.
func (g Game) Hosting() bool { return g.MySeat != nil && g.Seat() == seatOf(g.Host) }

// Ended says whether the game can never go on.
func (g Game) Ended() bool { return g.Status == Finished || g.Status == Abandoned }

// Names lists the players in seat order.
func (g Game) Names() []string {
	names := make([]string, len(g.Seats))
	for i, seat := range g.Seats {
		names[i] = seat.Name
	}
	return names
}

// UnmarshalJSON refuses a game that names a seat which it does not have.
func (g *Game) UnmarshalJSON(text []byte) error {
	type fields Game
	if err := json.Unmarshal(text, (*fields)(g)); err != nil {
		return err
	}
	if !g.has(g.Winners...) || !g.hasOrNone(g.MySeat) || !g.hasOrNone(g.Turn) {
		return errNoAnswer
	}
	return nil
}

func (g Game) has(seats ...game.Seat) bool {
	for _, seat := range seats {
		if seat < 0 || int(seat) >= len(g.Seats) {
			return false
		}
	}
	return true
}

func (g Game) hasOrNone(seat *game.Seat) bool { return seat == nil || g.has(*seat) }

func seatOf(seat *game.Seat) game.Seat {
	if seat == nil {
		return game.NoSeat
	}
	return *seat
}

// An Update is a game after a change, in the engines' own types.
type Update struct {
	Game Game
	// View has no Board until the game starts.
	View   game.View
	Rules  game.Rules
	Events []Event
	// Deadline is by this computer's clock, and zero while no clock runs.
	Deadline time.Time
}

// Rewound says that the server lost changes, so that the game may be behind the last update.
func (u Update) Rewound() bool {
	return slices.ContainsFunc(u.Events, func(e Event) bool { return e.Type == "GameRewound" })
}

// An Event is something that happened.
type Event struct {
	// Type is its name in the schema.
	Type string `json:"__typename"`
	Text string
	// Detail is nil unless a view needs more than the text.
	Detail game.Event `json:"-"`
}

// A reader asks for, and reads, what is particular to one kind of game.
type reader struct {
	gameFields, eventFields string
	// read fills in the terms, the board, the hand and the events' details.
	read func(text []byte, into *Update) error
}

var readers = map[game.Kind]reader{eights.Kind: eightsReader, trumps.Kind: trumpsReader}

func (r reader) subscription() string {
	return `subscription($id: ID!, $after: Int) { it: gameUpdated(id: $id, after: $after) {
		sentAt game { ` + gameFields + ` ` + r.gameFields + ` } events { __typename text ` + r.eventFields + ` } } }`
}

func (r reader) update(text []byte) (Update, error) {
	var sent struct {
		SentAt time.Time
		Game   Game
		Events []Event
	}
	if err := json.Unmarshal(text, &sent); err != nil {
		return Update{}, errNoAnswer
	}
	g := sent.Game
	update := Update{Game: g, Events: sent.Events, View: game.View{Seat: g.Seat(), Turn: seatOf(g.Turn)}}
	if !g.Deadline.IsZero() {
		update.Deadline = time.Now().Add(g.Deadline.Sub(sent.SentAt))
	}
	for _, seat := range g.Seats {
		update.View.Standings = append(update.View.Standings, game.Standing{CardCount: seat.CardCount, Score: seat.Score})
	}
	for _, move := range g.LegalMoves {
		update.View.LegalMoves = append(update.View.LegalMoves, move.Notation)
	}
	for i, event := range update.Events {
		if event.Type == "GameFinished" {
			update.Events[i].Detail = game.Finished{Winners: g.Winners}
		}
	}
	if r.read(text, &update) != nil || !update.playable() {
		return Update{}, errNoAnswer
	}
	return update, nil
}

// playable says whether the update has every part that its status promises.
func (u Update) playable() bool {
	if len(u.View.LegalMoves) > 0 && (u.View.Hand == nil || u.Game.Status != Playing) {
		return false
	}
	switch u.Game.Status {
	case Playing:
		return u.View.Board != nil && u.Game.Turn != nil
	case Finished:
		return u.View.Board != nil
	default:
		return true
	}
}
