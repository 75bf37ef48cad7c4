package table

import (
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/words"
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
	speaker    string
	seatedAt   time.Time
	seriesWins int
	// spent counts what the player has added to the log besides moves.
	spent int

	// away says that the player's last turn was played for them, and missed how many in a row were.
	away   bool
	missed int
	// playedFor counts the moves that were made for them.
	playedFor int
	standIn   standIn

	left bool
	// forfeit says that they gave up while still in the game.
	forfeit bool
	// unseen says that they have never come to the seat that was reserved for them.
	unseen bool
}

// held says whether a guest holds the seat. If not, the server plays it.
func (p player) held() bool { return p.Guest != guest.Nobody && !p.left }

// A standIn is a bot that plays a guest's turns until they return.
type standIn struct {
	since time.Time
	// asked says that another player asked for it. If not, time-outs brought it.
	asked bool
}

func (s standIn) plays() bool { return !s.since.IsZero() }

// A setting is the part of a game that no entry changes.
type setting struct {
	Charter
	engine game.Engine
	dealer game.Dealer
	rules  game.Rules
	// summary and sentences tell the rules.
	summary, sentences []words.Message
	// bytes is the size of the set-up.
	bytes int
}

func (s *setting) rigged() bool { return s.dealer.RiggedSeats() != 0 }

// A state is a game at one revision. Once published it never changes, so readers
// take no lock. Like a game.Match, it shares its lists with the next state.
type state struct {
	*setting
	Head
	// rewinds counts the times that this server found the store to have lost entries.
	rewinds int
	// gone is 0 unless the store has said why it no longer has the game.
	gone    Gone
	status  Status
	players []player
	// kept are the seats of a rematch that wait for those of the game before.
	kept     []player
	departed []departure
	// declined turned the rematch down. addedSeats were made for those who came back to the series.
	declined   []guest.ID
	addedSeats int
	// founder opened the table or its series. hosting was passed to chosenHost, if to anyone.
	founder, chosenHost guest.ID

	listed bool
	hinted bool
	// rematch follows this game, and is the last of so many offers. replacement took this table's place before the start.
	rematch, replacement game.ID
	offers               int
	// match has no position before the start.
	match  game.Match
	news   []news
	chat   []ChatLine
	keys   []sentKey
	result *ledger.Result
	ending *game.Ending
	// asides counts the entries that are not moves.
	asides int

	touchedAt, movedAt, turnBegan time.Time
	// No clock starts before interludeEnds.
	interludeEnds time.Time
	// timingOut says that a time-out has played part of this turn.
	timingOut bool
	// playOn says that someone who is out wants the game to go on without the others.
	playOn bool
	// hurried says that bots are to play every seat to the end.
	hurried bool

	shared *Shared
}

// A departure is a seat that was emptied before the start.
type departure struct {
	guest   guest.ID
	name    string
	speaker string
	// barred lasts from a removal until the host lets the guest come back.
	removed, barred bool
}

// news is a fact with the revision that brought it.
type news struct {
	revision int
	fact     game.Fact
}

func newState(s *setting) *state {
	return &state{setting: s, kept: s.Series.keptSeats(), founder: s.Series.Founder, listed: s.Listed, touchedAt: s.CreatedAt}
}

func (s *state) ended() bool { return s.status >= Finished }

func (s *state) seatCount() int { return s.Seats + s.addedSeats }

func (s *state) version() int { return len(s.match.Moves) }

func (s *state) turn() game.Seat {
	if s.status != Playing {
		return game.NoSeat
	}
	return s.match.Position.Turn()
}

// seatOf returns the seat that a guest holds now, or NoSeat.
func (s *state) seatOf(id guest.ID) game.Seat {
	return game.Seat(slices.IndexFunc(s.players, func(p player) bool { return p.held() && p.Guest == id }))
}

// host is whoever has been at the table longest, unless hosting was passed on.
func (s *state) host() game.Seat {
	if s.Reserved {
		return game.NoSeat
	}
	if seat := s.seatOf(s.chosenHost); seat != game.NoSeat {
		return seat
	}
	return game.Seat(slices.IndexFunc(s.players, player.held))
}

func (s *state) hostedBy(id guest.ID) bool {
	seat := s.seatOf(id)
	return seat != game.NoSeat && seat == s.host()
}

// company says whether a guest can keep others waiting.
func (s *state) company() bool { return s.Reserved || s.count(player.held) > 1 }

func (s *state) out(seat game.Seat) bool { return s.match.Position.Standings()[seat].Out }

// guests lists those who hold a seat.
func (s *state) guests() []guest.ID {
	var guests []guest.ID
	for _, p := range s.players {
		if p.held() {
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
		if p := s.players[seat]; p.held() && !standing.Out {
			contenders = append(contenders, p)
		}
	}
	return contenders
}

// againstBots says whether the game began with one guest, so that a hint
// spoils it for nobody else.
func (s *state) againstBots() bool {
	return !s.Reserved && s.count(func(p player) bool { return p.Guest != guest.Nobody }) == 1
}

func namesOf(players []player) []string {
	names := make([]string, len(players))
	for seat, p := range players {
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
		s.news = append(s.news, news{revision: s.Revision, fact: fact})
	}
}
