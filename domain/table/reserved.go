package table

import (
	"cmp"
	"context"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// Others wait for the result of a reserved table, so nobody at it can hold it up: it
// has no host, starts without latecomers, always runs a clock, and never pauses.
const (
	startsAfter = 30 * time.Second
	// desertedAfter is how long stand-ins play at a person's pace with nobody there to see it.
	desertedAfter = 2 * time.Minute
)

var errReserved = game.Refuse(game.Forbidden, "table.reserved")

// A Reservation is a table whose every seat is spoken for.
type Reservation struct {
	ID    game.ID
	Venue Venue
	Kind  game.Kind
	Setup game.Setup
	// TurnSeconds is 0 for the default.
	TurnSeconds int
	People      []guest.Guest
	Bots        int
}

// Reserve opens a table at which each person takes their seat with Join. Sent again, it opens no second.
func (h *Hall) Reserve(ctx context.Context, r Reservation) error {
	setting, err := h.reserved(r)
	if err != nil {
		return err
	}
	return h.open(ctx, setting, unchanged)
}

// CheckReservation refuses what Reserve would. Only the number of its people matters.
func (h *Hall) CheckReservation(r Reservation) error {
	setting, err := h.reserved(r)
	if err != nil {
		return err
	}
	return setting.tryDeal()
}

func (h *Hall) reserved(r Reservation) (*setting, error) {
	charter := Charter{
		// A venue's tables share one lane when bots play them out.
		ID: r.ID, Venue: r.Venue, Origin: Origin(r.Venue), Reserved: true, Kind: r.Kind, Setup: r.Setup,
		Seats: len(r.People) + r.Bots, TurnSeconds: cmp.Or(r.TurnSeconds, DefaultTurnSeconds), BotsPause: true,
	}
	if err := checkTurnSeconds(charter.TurnSeconds); err != nil {
		return nil, err
	}
	var names []string
	for _, person := range r.People {
		name := game.FreeName(person.Name, names)
		names = append(names, name)
		charter.Series.People = append(charter.Series.People, SeriesPerson{Guest: person.ID, Name: name, Program: person.Program})
	}
	for range r.Bots {
		name := game.BotName(names)
		names = append(names, name)
		charter.Series.Bots = append(charter.Series.Bots, SeriesBot{Name: name, Level: game.Medium})
	}
	return h.settingOf(charter)
}

// Finish has bots play a reserved table to its end at once.
func (h *Hall) Finish(ctx context.Context, id game.ID) error {
	_, err := h.change(ctx, id, guest.Nobody, func(s *state) (*Entry, error) {
		switch {
		case !s.Reserved:
			return nil, game.Refuse(game.Forbidden, "table.not-reserved")
		case s.ended() || s.hurried:
			return nil, nil
		default:
			return &Entry{Action: actFinish}, nil
		}
	})
	return err
}

// claiming seats a guest at a reserved table, under the name that the seat is kept in.
func (s *state) claiming(g guest.Guest, entropy string) (*Entry, error) {
	kept := slices.IndexFunc(s.kept, isGuest(g.ID))
	if kept < 0 {
		return nil, errReserved
	}
	g.Name = s.kept[kept].name
	return s.seating(g, entropy), nil
}

// seatAbsentees keeps latecomers their seats, which a bot plays until they come.
func (s *state) seatAbsentees() {
	for _, p := range s.kept[:len(s.kept)-s.keptBots()] {
		p.seatedAt, p.unseen, p.speaker = s.touchedAt, true, s.speakerOf(p.Guest)
		s.seat(p)
		s.beginStandIn(game.Seat(len(s.players)-1), true)
	}
}

// decline gives a kept seat to a bot.
func (s *state) decline(entry Entry) error {
	p := s.kept[slices.IndexFunc(s.kept, isGuest(entry.Joiner.Guest))]
	s.keepNoSeat(isGuest(p.Guest))
	p.left, p.unseen, p.Level = true, true, game.Medium
	s.announce(PlayerLeft{Seat: game.Seat(len(s.players)), Name: p.name, Replaced: true})
	s.players = append(slices.Clip(s.players), p)
	return s.startIfFull()
}

func (s *state) hurry() (err error) {
	if s.status == Waiting {
		err = s.start()
	}
	s.hurried = true
	s.announce(GameHurried{})
	return err
}

// deserted says whether bots have stood in for everyone at a reserved table for a while.
func (s *state) deserted() bool {
	return s.Reserved && !slices.ContainsFunc(s.contenders(), func(p player) bool {
		return !p.standIn.plays() || s.movedAt.Sub(p.standIn.since) < desertedAfter
	})
}

// standingIn spares a reserved table the time-outs of a player who is absent.
func (s *state) standingIn(absent []guest.ID) *Entry {
	if !s.Reserved || s.hurried {
		return nil
	}
	if p := s.players[s.turn()]; !p.held() || p.standIn.plays() || !slices.Contains(absent, p.Guest) {
		return nil
	}
	return &Entry{Action: actStandIn, Seat: s.turn()}
}
