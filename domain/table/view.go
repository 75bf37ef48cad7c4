package table

import (
	"cmp"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/words"
)

// Shared is what everybody may know of a game. It is built once a revision.
type Shared struct {
	ID                game.ID
	Kind              game.Kind
	Status            Status
	Version, Revision int
	Commitment        string
	Rigged            bool
	Rules             game.Rules
	Summary           []words.Message
	RuleSentences     []words.Message
	SeatCount         int
	Seats             []Seat
	Awaited           []Awaited
	Removed           []string
	Host, Turn        game.Seat
	Board             game.Board
	Winners           []game.Seat
	Record            *string

	TurnSeconds            int
	Deadline               *time.Time
	Paused, Listed, Hinted bool
	SeriesGame             int
	NewRules               bool
	ReplacedBy             *game.ID
	CreatedAt              time.Time
	Venue                  Venue
	Reserved               bool
	// StartsAt is when a reserved table stops waiting.
	StartsAt *time.Time

	of     *state
	ending *game.Ending
}

// Awaited is someone for whom a rematch keeps a seat.
type Awaited struct {
	Name string
	// Level is "" for a guest.
	Level game.Level
}

// A Seat is what everybody may know of one player.
type Seat struct {
	Index game.Seat
	Name  string
	// Speaker is "" for the server's bots.
	Speaker string
	Bot     bool
	// Level is "" unless the server plays the seat.
	Level                        game.Level
	Left, Away, StandIn          bool
	CardCount, Score, SeriesWins int
	SharesDeviceWith             game.Seat

	erased bool
}

// ShownName is the name for a reader. That of a living guest never changes, since a host gives it to remove them.
func (s Seat) ShownName() words.Text {
	if s.erased {
		return words.Name(s.Name)
	}
	return words.Verbatim(s.Name)
}

// A Game is a game as one caller may see it.
type Game struct {
	*Shared
	MySeat game.Seat
	// Hand is nil for a spectator, and LegalMoves empty unless it is the caller's turn.
	Hand                       game.Hand
	LegalMoves                 []LegalMove
	HintsAllowed, LeavingLoses bool
	RematchID, PreviousID      *game.ID
	Invited                    bool
	MyDeparture                *Departure
}

// A LegalMove is one that the caller may make now.
type LegalMove struct{ Notation string }

const (
	mostMovesAtOnce    = 10_000
	mostMessagesAtOnce = 1000
)

// Moves returns at most first of the moves made since the version after.
func (s *Shared) Moves(after, first int) ([]game.Move, error) {
	if after < 0 || first < 0 || first > mostMovesAtOnce {
		return nil, game.Refuse(game.BadInput, "table.bad-moves-range")
	}
	moves := s.of.match.Moves[min(after, s.Version):]
	return slices.Clip(moves[:min(first, len(moves))]), nil
}

// InRoom says whether the table has a venue.
func (s *Shared) InRoom() bool { return s.Venue != "" }

// Rounds counts those played to their end.
func (s *Shared) Rounds() int {
	if s.of.match.Position == nil {
		return 0
	}
	return s.of.match.Position.Outcome().Rounds
}

// Expects says whether a guest has a seat at an unfinished game, or one kept for them.
func (s *Shared) Expects(id guest.ID) bool {
	return !s.of.ended() && (s.of.seatOf(id) != game.NoSeat || slices.ContainsFunc(s.of.kept, isGuest(id)))
}

// Options is JSON text.
func (s *Shared) Options() string { return string(s.of.engine.Options.Write(s.Rules)) }

// Description is RuleSentences as one paragraph.
func (s *Shared) Description() words.Text { return words.Paragraph(s.RuleSentences) }

// Messages returns the last lines of the chat.
func (s *Shared) Messages(last int) ([]ChatLine, error) {
	if last < 0 || last > mostMessagesAtOnce {
		return nil, game.Refuse(game.BadInput, "table.bad-messages-range")
	}
	return slices.Clip(s.of.chat[max(0, len(s.of.chat)-last):]), nil
}

func (s *state) share() *Shared {
	shared := &Shared{
		ID: s.ID, Kind: s.Kind, Status: s.status, Version: s.version(), Revision: s.Revision,
		Commitment: s.Commitment, Rigged: s.rigged(), Rules: s.rules,
		SeatCount: s.seatCount(), Seats: make([]Seat, len(s.players)), Host: s.host(), Turn: s.turn(),
		TurnSeconds: s.TurnSeconds, Paused: s.paused(), Listed: s.listed, Hinted: s.hinted,
		SeriesGame: s.Series.Played + 1, CreatedAt: s.CreatedAt, Venue: s.Venue, Reserved: s.Reserved,
		Summary: s.summary, RuleSentences: s.sentences, NewRules: s.Series.NewRules, of: s,
	}
	if s.replacement != "" {
		shared.ReplacedBy = &s.replacement
	}
	if s.status == Waiting && s.Reserved {
		shared.StartsAt = new(s.CreatedAt.Add(startsAfter))
	}
	if s.status == Waiting {
		shared.Removed = s.barred()
		for _, p := range s.kept {
			shared.Awaited = append(shared.Awaited, Awaited{Name: p.name, Level: p.Level})
		}
	}
	for i, p := range s.players {
		shared.Seats[i] = Seat{
			Index: game.Seat(i), Name: p.name, Speaker: p.speaker, Bot: p.Program || !p.held(), Level: p.Level,
			Left: p.left || p.unseen && s.ended(), Away: p.away, StandIn: p.standIn.plays() && !s.ended(), SeriesWins: p.seriesWins,
			SharesDeviceWith: s.sharesDeviceWith(game.Seat(i)), erased: p.Erased,
		}
	}
	if position := s.match.Position; position != nil {
		shared.Board, shared.SeatCount = position.Board(), len(s.players)
		for i, standing := range position.Standings() {
			shared.Seats[i].CardCount, shared.Seats[i].Score = standing.CardCount, standing.Score
		}
	}
	if deadline := s.deadline(); !deadline.IsZero() {
		shared.Deadline = &deadline
	}
	if s.result != nil {
		shared.Record, shared.Winners = &s.result.Record, s.match.Position.Outcome().Winners
		shared.ending = s.ending
		for _, winner := range shared.Winners {
			shared.Seats[winner].SeriesWins++
		}
	}
	return shared
}

func (s *state) viewFor(caller guest.ID) *Game {
	view := &Game{Shared: s.shared, MySeat: s.seatOf(caller)}
	if _, played := s.Series.Wins[caller]; played && s.Series.Previous != "" {
		view.PreviousID = &s.Series.Previous
	}
	if s.rematch != "" && s.belongs(caller) {
		view.RematchID = &s.rematch
	}
	if view.MySeat == game.NoSeat {
		view.MyDeparture, view.Invited = s.departureOf(caller), s.invites(caller)
		return view
	}
	if position := s.match.Position; position != nil {
		view.Hand, view.HintsAllowed = position.Hand(view.MySeat), s.status == Playing && s.againstBots()
		view.LeavingLoses = s.status == Playing && !s.rigged() && !s.out(view.MySeat) && !s.sharedDevice(view.MySeat)
	}
	if view.MySeat == view.Turn {
		notations := s.match.Position.LegalMoves()
		view.LegalMoves = make([]LegalMove, len(notations))
		for i, notation := range notations {
			view.LegalMoves[i].Notation = notation
		}
	}
	return view
}

func viewsFor(states []*state, caller guest.ID) []Game {
	views := make([]Game, len(states))
	for i, s := range states {
		views[i] = *s.viewFor(caller)
	}
	return views
}

// An Update is a game after a change, with what happened since the last one.
type Update struct {
	Game   *Game
	SentAt time.Time

	// before is the Game of the update before, unless the reader must start afresh.
	before   *Game
	state    *state
	listener game.Seat
	after    int
	rewound  bool
}

// Told is an event as one caller is told it.
type Told struct {
	Revision int
	Sentence words.Sentence
	Event    game.Event
}

// EventCount is about how many Events there are, without the work of wording them.
func (u *Update) EventCount() int { return len(u.untold()) }

func (u *Update) untold() []news {
	from, _ := slices.BinarySearchFunc(u.state.news, u.after+1, func(n news, revision int) int { return cmp.Compare(n.revision, revision) })
	return u.state.news[from:]
}

// Events words what happened for the caller, by the seat that they hold now.
func (u *Update) Events(language words.Language) []Told {
	if u.rewound {
		event := u.state.gone.news()
		return []Told{{Revision: u.state.Revision, Sentence: words.Voice{Language: language}.Word(event), Event: event}}
	}
	untold := u.untold()
	voice := game.VoiceOf(u.listener, namesOf(u.state.players)).In(language)
	told := make([]Told, len(untold))
	for i, n := range untold {
		event := n.fact.SeenBy(u.listener)
		told[i] = Told{Revision: n.revision, Sentence: voice.Word(event), Event: event}
	}
	return told
}
