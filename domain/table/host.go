package table

import (
	"cmp"
	"context"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

var errNotHost = game.Refuse(game.Forbidden, "table.not-host")

func (h *Hall) asHost(ctx context.Context, id game.ID, caller guest.ID, decide decision) (*Game, error) {
	return h.change(ctx, id, caller, func(s *state) (*Entry, error) {
		if !s.hostedBy(caller) {
			return nil, errNotHost
		}
		return decide(s)
	})
}

// AddBot seats a bot. Given the seat that it should take, a repeated call adds no second one.
func (h *Hall) AddBot(ctx context.Context, id game.ID, caller guest.ID, level game.Level, seat *int) (*Game, error) {
	return h.asHost(ctx, id, caller, func(s *state) (*Entry, error) {
		next := len(s.players)
		switch {
		case seat == nil || *seat == next:
			if err := cmp.Or(s.waiting(), s.seatFree(), s.mayAdd(s.host())); err != nil {
				return nil, err
			}
			return s.addingBot(level), nil
		case *seat < 0 || *seat > next:
			return nil, game.Refuse(game.BadInput, "table.seats-in-order", "seat", next)
		case s.players[*seat].Guest == guest.Nobody:
			return nil, nil
		default:
			return nil, game.Refuse(game.StaleVersion, "table.seat-taken", "name", s.players[*seat].name)
		}
	})
}

func (s *state) addingBot(level game.Level) *Entry {
	name := game.BotName(namesOf(slices.Concat(s.players, s.kept)))
	return &Entry{Action: actJoin, Seat: game.Seat(len(s.players)), Text: name, Joiner: Joiner{Level: level}}
}

// Start starts the game now: with bots of a level in the empty seats, or with
// fewer players if the level is "". Once it has started this changes nothing.
func (h *Hall) Start(ctx context.Context, id game.ID, caller guest.ID, fillWith game.Level) (*Game, error) {
	for {
		view, err := h.asHost(ctx, id, caller, func(s *state) (*Entry, error) {
			switch {
			case s.match.Position != nil:
				return nil, nil
			case fillWith == "":
				return &Entry{Action: actStart}, s.waiting()
			case len(s.kept) > s.keptBots():
				return &Entry{Action: actRelease, Text: s.kept[0].name}, s.waiting()
			default:
				return s.addingBot(fillWith), s.waiting()
			}
		})
		if err != nil || view.Status != Waiting {
			return view, err
		}
	}
}

// Remove takes a seat away before the start. Given the name that the host saw
// there, it removes nobody else.
func (h *Hall) Remove(ctx context.Context, id game.ID, caller guest.ID, seat game.Seat, name *string) (*Game, error) {
	return h.asHost(ctx, id, caller, func(s *state) (*Entry, error) {
		taken := seat >= 0 && int(seat) < len(s.players)
		switch {
		case s.status != Waiting:
			return nil, s.waiting()
		case name != nil && (!taken || s.players[seat].name != *name):
			return nil, game.Refuse(game.StaleVersion, "table.moved-seat", "name", game.Quote(*name))
		case !taken:
			return nil, game.Refuse(game.BadInput, "table.empty-seat", "seat", int(seat))
		case seat == s.host():
			return nil, game.Refuse(game.BadInput, "table.remove-self")
		default:
			return &Entry{Action: actRemove, Seat: seat}, nil
		}
	})
}

// HandOver makes another person the host, before the start. Once they are, it changes nothing.
func (h *Hall) HandOver(ctx context.Context, id game.ID, caller guest.ID, name string) (*Game, error) {
	return h.asPlayer(ctx, id, caller, func(s *state, own game.Seat) (*Entry, error) {
		switch seat := game.Seat(slices.Index(namesOf(s.players), name)); {
		case seat != game.NoSeat && seat == s.host():
			return nil, nil
		case own != s.host():
			return nil, errNotHost
		case s.status != Waiting:
			return nil, s.waiting()
		case seat == game.NoSeat:
			return nil, game.Refuse(game.StaleVersion, "table.not-here", "name", game.Quote(name))
		case !s.players[seat].held():
			return nil, game.Refuse(game.BadInput, "table.bot-host")
		case slices.Contains(h.loaded(id).absentees(), s.players[seat].Guest):
			// Hosting would pass straight on from them.
			return nil, game.Refuse(game.Forbidden, "table.absent-host", "name", name)
		default:
			return &Entry{Action: actHost, Seat: seat}, s.mayAdd(own)
		}
	})
}

// Readmit lets a person who was removed join again.
func (h *Hall) Readmit(ctx context.Context, id game.ID, caller guest.ID, name string) (*Game, error) {
	return h.asHost(ctx, id, caller, func(s *state) (*Entry, error) {
		if err := s.waiting(); err != nil || !slices.Contains(s.barred(), name) {
			return nil, err
		}
		return &Entry{Action: actReadmit, Text: name}, nil
	})
}

// Release frees a seat that a rematch keeps for someone.
func (h *Hall) Release(ctx context.Context, id game.ID, caller guest.ID, name string) (*Game, error) {
	return h.asHost(ctx, id, caller, func(s *state) (*Entry, error) {
		if err := s.waiting(); err != nil || !slices.Contains(namesOf(s.kept), name) {
			return nil, err
		}
		return &Entry{Action: actRelease, Text: name}, nil
	})
}

// List shows a waiting table in the lobby, or takes it out. unvouched refuses a
// caller who could not open a table, unless they did open this one.
func (h *Hall) List(ctx context.Context, id game.ID, caller guest.ID, listed bool, unvouched error) (*Game, error) {
	return h.asHost(ctx, id, caller, func(s *state) (*Entry, error) {
		switch {
		case listed == s.listed:
			return nil, nil
		case !listed:
			return &Entry{Action: actUnlist}, nil
		case h.mayList(s.Charter) != nil:
			return nil, h.mayList(s.Charter)
		case s.status != Waiting:
			return nil, s.waiting()
		case unvouched != nil && caller != s.founder:
			return nil, unvouched
		default:
			return s.aside(Entry{Action: actList, Seat: s.host()})
		}
	})
}
