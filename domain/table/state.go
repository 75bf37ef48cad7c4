package table

import (
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
)

// A Status says how far a game has come.
type Status uint8

// The statuses, in the order that a game has them.
const (
	Waiting Status = iota
	Playing
	Finished
	Abandoned
)

// A player is whoever has, or had, a seat.
type player struct {
	Joiner
	name       string
	seriesWins int
	// away says that the player's last turn was played for them.
	away bool
	left bool
	// forfeit orders those who gave up while still in the game, from 1.
	forfeit int
}

// present says whether a guest holds the seat. If not, the server plays it.
func (p player) present() bool { return p.Guest != guest.Nobody && !p.left }

// A setting is the part of a game that no entry changes.
type setting struct {
	Charter
	engine game.Engine
	rules  game.Rules
	terms  game.Terms
}

// A state is a game at one revision. Once published it never changes, so readers
// take no lock. Like a game.Match, it shares its lists with the next state.
type state struct {
	*setting
	revision int
	status   Status
	players  []player
	departed []departure
	listed   bool
	hinted   bool
	rematch  game.ID
	// match has no position before the start.
	match  game.Match
	news   []news
	result *ledger.Result
	// asides counts the entries that are not moves.
	asides int

	touchedAt, movedAt, turnBegan time.Time
	// timingOut says that a time-out has played part of this turn.
	timingOut bool

	shared *Shared
}

// A departure is a seat that was emptied before the start.
type departure struct {
	guest   guest.ID
	removed bool
}

// news is a fact with the revision that brought it.
type news struct {
	revision int
	fact     game.Fact
}

func newState(s *setting) *state {
	return &state{setting: s, listed: s.Listed, touchedAt: s.CreatedAt}
}

func (s *state) ended() bool { return s.status >= Finished }

func (s *state) version() int { return len(s.match.Moves) }

func (s *state) turn() game.Seat {
	if s.status != Playing {
		return game.NoSeat
	}
	return s.match.Position.Turn()
}

// seatOf returns the seat that a guest holds now, or NoSeat.
func (s *state) seatOf(id guest.ID) game.Seat {
	return game.Seat(slices.IndexFunc(s.players, func(p player) bool { return p.present() && p.Guest == id }))
}

// host is whoever has been at the table longest.
func (s *state) host() game.Seat { return game.Seat(slices.IndexFunc(s.players, player.present)) }

// guests lists those who hold a seat.
func (s *state) guests() []guest.ID {
	var guests []guest.ID
	for _, p := range s.players {
		if p.present() {
			guests = append(guests, p.Guest)
		}
	}
	return guests
}

func (s *state) count(is func(player) bool) (n int) {
	for _, p := range s.players {
		if is(p) {
			n++
		}
	}
	return n
}

// contenders lists the guests of a running game who are not out.
func (s *state) contenders() []player {
	var contenders []player
	for seat, standing := range s.match.Position.Standings() {
		if p := s.players[seat]; p.present() && !standing.Out {
			contenders = append(contenders, p)
		}
	}
	return contenders
}

// againstBots says whether the game began with one guest, so that a hint
// spoils it for nobody else.
func (s *state) againstBots() bool {
	return s.count(func(p player) bool { return p.Guest != guest.Nobody }) == 1
}

func (s *state) names() []string {
	names := make([]string, len(s.players))
	for seat, p := range s.players {
		names[seat] = p.name
	}
	return names
}

// edit returns a player to change, in a list that no earlier state shares.
func (s *state) edit(seat game.Seat) *player {
	s.players = slices.Clone(s.players)
	return &s.players[seat]
}

func (s *state) announce(event game.Event) { s.learn(game.Public(event)) }

func (s *state) learn(facts ...game.Fact) {
	for _, fact := range facts {
		s.news = append(s.news, news{revision: s.revision, fact: fact})
	}
}
