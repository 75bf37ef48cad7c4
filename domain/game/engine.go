// Package game is the vocabulary that every card game here shares. It does no
// I/O and knows no game by name.
package game

import (
	"encoding/json"
	"time"

	"cardroom/domain/words"
)

// Kind names a game as records and links do.
type Kind string

// Title is the game's name for people.
func (k Kind) Title() words.Message { return words.Message{Key: string(k) + ".title"} }

// A Seat counts from 0 in joining order.
type Seat int

// SeatNumber makes a seat a words.Player.
func (s Seat) SeatNumber() int { return int(s) }

// NoSeat is a spectator's seat, and whose turn it is once a game is over.
const NoSeat Seat = -1

// An Engine is one game: its rules and its bots.
type Engine struct {
	Kind    Kind
	Options Options
	// Presets begin with the defaults.
	Presets []Preset
	// Summarise, if there is one, may replace an option's summary where that depends on
	// other options. The zero Message leaves it unsaid.
	Summarise func(rules Rules, option string, said words.Message) words.Message
	// Explain tells the rules in plain sentences, to someone who has never played by them.
	Explain func(Rules) []words.Message
	// OutgrowsFormat1, if there is one, says that a reader of format 1 would misplay a
	// game for some other reason than its options.
	OutgrowsFormat1 func(rules Rules, seats int) bool

	MinSeats, MaxSeats, DefaultSeats int
	// NeedsDeck says that a Setup must have a Deck.
	NeedsDeck bool

	// Pace is how many bot delays a person needs to take in one move.
	Pace float64
	// Lasts is roughly how long people take over a game, given rules and seats that can be dealt.
	Lasts func(rules Rules, seats int) (time.Duration, error)
	// Prepare checks a set-up, and refuses a bad one as BadInput.
	Prepare func(Setup) (Dealer, error)
	Bot     Bot
}

// CheckSeats refuses a number of players that the game cannot have.
func (e Engine) CheckSeats(seats int) error {
	if seats < e.MinSeats || seats > e.MaxSeats {
		return Refuse(BadInput, "game.seats", "game", e.Kind.Title(), "min", e.MinSeats, "max", e.MaxSeats, "count", seats)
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
	return Engine{}, Refuse(BadInput, "game.unknown", "name", Quote(string(kind)), "names", words.ListOf(kinds))
}

// A Setup is what a game is played with, in the form that records use. Each
// part is the engine's to read, and may be empty.
type Setup struct {
	Options json.RawMessage `json:"options,omitempty"`
	Deck    json.RawMessage `json:"deck,omitempty"`
	// Deals rig the game.
	Deals json.RawMessage `json:"deals,omitempty"`
}

// A Dealer is a checked Setup, from which games can be dealt.
type Dealer interface {
	// Setup is complete: it is as a record writes it.
	Setup() Setup
	Rules() Rules
	// RiggedSeats is the number of hands in the rigged deals, or 0 without any.
	RiggedSeats() int
	// Notation turns a typed move into its one written form.
	Notation(move string) (string, error)
	// Start deals. The number of seats must suit the engine and any rig.
	Start(seats int, shuffle Shuffle) (Position, []Fact, error)
}

// Rules are the public part of a set-up: a struct of the engine's own, which declares its options.
type Rules any

// WithDeck is the Rules of a game that is played with a deck of the host's choice.
type WithDeck interface {
	// DeckFields are what the commitment binds of it.
	DeckFields() []string
	DeckOutline() (title words.Text, cards int)
	Forecast() Forecast
}

// A Forecast says how a deck will play.
type Forecast struct {
	Length words.Message
	Flaws  []Flaw
}

// A Flaw makes a deck worse to play. It may lie in one card or one category, by its index.
type Flaw struct {
	Text           words.Message
	Card, Category *int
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
	// Ending is for a game that is over, and is given all that happened in it.
	Ending([]Fact) Ending

	// Open shows every card. Deals lists every deal so far as a record does.
	// Both are for games that are over, or that never leave this process.
	Open() Open
	Deals() json.RawMessage
}

// A Strayer is a Position whose listed deals can prove impossible in play. A table
// plays on with shuffled cards, but a record is then refused.
type Strayer interface {
	// Strayed says why the latest cards dealt are not those listed, or is nil.
	Strayed() error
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
