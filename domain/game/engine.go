// Package game is the vocabulary that every card game here shares. It does no
// I/O and knows no game by name.
package game

import "encoding/json"

// Kind names a game as records do, such as "crazy-eights".
type Kind string

// A Seat counts from 0 in joining order.
type Seat int

// NoSeat is a spectator's seat, and whose turn it is once a game is over.
const NoSeat Seat = -1

// An Engine is one game: its rules and its bots.
type Engine struct {
	Kind  Kind
	Title string
	// RulesVersion is stored with each game. Raise it with any change that
	// would make a stored game replay differently.
	RulesVersion int

	MinSeats, MaxSeats, DefaultSeats int
	// NeedsDeck says that a Setup must have a Deck.
	NeedsDeck bool

	// Pace is how many bot delays a person needs to take in one move.
	Pace float64
	// Prepare checks a set-up, and refuses a bad one as BadInput.
	Prepare func(Setup) (Rules, error)
	Bot     Bot
}

// CheckSeats refuses a number of players that the game cannot have.
func (e Engine) CheckSeats(seats int) error {
	if seats < e.MinSeats || seats > e.MaxSeats {
		return Refuse(BadInput, "%s is for %d to %d players, not %d", e.Title, e.MinSeats, e.MaxSeats, seats)
	}
	return nil
}

// Engines are the games on offer.
type Engines []Engine

// Find returns the engine of a kind of game.
func (engines Engines) Find(kind Kind) (Engine, error) {
	kinds := make([]string, len(engines))
	for i, engine := range engines {
		if engine.Kind == kind {
			return engine, nil
		}
		kinds[i] = string(engine.Kind)
	}
	return Engine{}, Refuse(BadInput, "there is no game called %s, only %s", Quote(string(kind)), List(kinds))
}

// A Setup is what a game is played with, in the form that records use. Each
// part is the engine's to read, and may be empty.
type Setup struct {
	Options json.RawMessage `json:"options,omitempty"`
	Deck    json.RawMessage `json:"deck,omitempty"`
	// Deals rig the game.
	Deals json.RawMessage `json:"deals,omitempty"`
}

// Rules are a checked Setup.
type Rules interface {
	// Setup is complete: every option is written out, and unknown keys are gone.
	Setup() Setup
	Terms() Terms
	// RiggedSeats is the number of hands in the rigged deals, or 0 without any.
	RiggedSeats() int
	// Notation turns a typed move into its one written form.
	Notation(move string) (string, error)
	// Start deals. The number of seats must suit the engine and any rig.
	Start(seats int, shuffle Shuffle) (Position, []Fact, error)
}

// Terms are the public part of a set-up: the options and the deck.
type Terms interface {
	// Fields are what the commitment binds.
	Fields() []string
}

// A Position is a game at one moment, hidden cards and all. It never changes:
// Apply returns the next one.
type Position interface {
	// Turn is NoSeat once the game is over.
	Turn() Seat
	// MidTurn says that the player to move has already moved in this turn.
	MidTurn() bool
	LegalMoves() []string
	// Apply refuses any other move as IllegalMove, saying why.
	Apply(move string) (Position, []Fact, error)

	Board() Board
	Standings() []Standing
	Hand(Seat) Hand
	// Outcome covers the rounds played so far.
	Outcome() Outcome

	// Open shows every card. Deals lists every deal so far as a record does.
	// Both are for games that are over, or that never leave this process.
	Open() Open
	Deals() json.RawMessage
}

type (
	// A Board is what everyone sees, in a type of the engine's own.
	Board any
	// A Hand is what only one seat sees, in a comparable type of the engine's own.
	Hand any
	// Open is a position with every card face up, in a type of the engine's
	// own. As JSON it holds that game's keys of `cardroom replay --json`.
	Open any
)

// A Standing is what everyone knows of one seat.
type Standing struct {
	CardCount int
	Score     int
	// Out says that the seat takes no further part in the game.
	Out bool
}

// An Outcome says how a game has gone. The lists are by seat.
type Outcome struct {
	Rounds, Draws int
	RoundsWon     []int
	// Winners and Places are empty until the game is over. The best place is 1,
	// and seats that did equally well share one.
	Winners []Seat
	Places  []int
}

// Places ranks seats by a merit of which more is better.
func Places(merits []int) []int {
	places := make([]int, len(merits))
	for seat, merit := range merits {
		places[seat] = 1
		for _, other := range merits {
			if other > merit {
				places[seat]++
			}
		}
	}
	return places
}

// FirstPlaced lists the seats that have place 1.
func FirstPlaced(places []int) []Seat {
	var first []Seat
	for seat, place := range places {
		if place == 1 {
			first = append(first, Seat(seat))
		}
	}
	return first
}
