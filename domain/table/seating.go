package table

import (
	"context"
	"slices"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

const (
	maxEntropyBytes = 256
	// maxAsides bounds what a game's log holds besides moves. Leaving is always allowed.
	maxAsides = 5000
)

var (
	errNotSeated = game.Refuse(game.Forbidden, "you have no seat at this table")
	errStarted   = game.Refuse(game.Forbidden, "the game has already started")
	errEnded     = game.Refuse(game.Forbidden, "this game is over")
)

// asPlayer is change for those who have a seat.
func (h *Hall) asPlayer(ctx context.Context, id game.ID, caller guest.ID, decide func(*state, game.Seat) (*Entry, error)) (*View, error) {
	return h.change(ctx, id, caller, func(s *state) (*Entry, error) {
		seat := s.seatOf(caller)
		if seat == game.NoSeat {
			return nil, errNotSeated
		}
		return decide(s, seat)
	})
}

// aside refuses an entry that the log has no room for.
func (s *state) aside(entry Entry) (*Entry, error) {
	if s.asides >= maxAsides {
		return nil, game.Refuse(game.RateLimited, "this table has had its 5,000 joins and messages")
	}
	return &entry, nil
}

// waiting refuses what can only be done before the start.
func (s *state) waiting() error {
	switch {
	case s.ended():
		return errEnded
	case s.status == Playing:
		return errStarted
	}
	return nil
}

func (s *state) seating(g guest.Guest, entropy string) *Entry {
	return &Entry{
		Action: actJoin, Seat: game.Seat(len(s.players)), Text: game.FreeName(g.Name, s.names()),
		Joiner: Joiner{Guest: g.ID, Program: g.Program, Entropy: entropy},
	}
}

// Join seats a guest. For one who has a seat, it takes their entropy until the
// start, and says that they are back after it.
func (h *Hall) Join(ctx context.Context, id game.ID, g guest.Guest, entropy string) (*View, error) {
	if len(entropy) > maxEntropyBytes || strings.ContainsFunc(entropy, game.Unprintable) {
		return nil, game.Refuse(game.BadInput, "entropy may have at most %d bytes, and no control characters", maxEntropyBytes)
	}
	return h.change(ctx, id, g.ID, func(s *state) (*Entry, error) {
		switch seat := s.seatOf(g.ID); {
		case seat != game.NoSeat && s.status != Waiting:
			return s.resuming(seat), nil
		case seat != game.NoSeat && (entropy == "" || entropy == s.players[seat].Entropy):
			return nil, nil
		case seat != game.NoSeat:
			return s.aside(Entry{Action: actEntropy, Seat: seat, Text: entropy})
		case s.ended():
			return nil, errEnded
		case s.status == Playing:
			return nil, game.Refuse(game.Forbidden, "this table is full, but you can watch")
		case slices.Contains(s.departed, departure{guest: g.ID, removed: true}):
			return nil, game.Refuse(game.Forbidden, "the host removed you from this table")
		default:
			return s.aside(*s.seating(g, entropy))
		}
	})
}

// Leave gives the caller's seat up. In a running game a bot takes it over.
func (h *Hall) Leave(ctx context.Context, id game.ID, caller guest.ID) (*View, error) {
	return h.change(ctx, id, caller, func(s *state) (*Entry, error) {
		switch seat := s.seatOf(caller); {
		case seat != game.NoSeat && !s.ended():
			return &Entry{Action: actLeave, Seat: seat}, nil
		case slices.ContainsFunc(s.players, func(p player) bool { return p.Guest == caller }), slices.Contains(s.departed, departure{guest: caller}):
			// They left before, or the game is over.
			return nil, nil
		default:
			return nil, errNotSeated
		}
	})
}
