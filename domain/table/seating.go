package table

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/words"
)

const (
	maxEntropyBytes = 256
	// These bound what one guest adds to a game's log besides moves, so that nobody
	// can use a table up for the others. Leaving is always allowed.
	mostSittings = 20
	mostAsides   = 2000
)

var (
	errNotSeated = game.Refuse(game.Forbidden, "table.not-seated")
	errStarted   = game.Refuse(game.Forbidden, "table.already-started")
	errEnded     = game.Refuse(game.Forbidden, "table.ended")
)

// asPlayer is change for those who have a seat.
func (h *Hall) asPlayer(ctx context.Context, id game.ID, caller guest.ID, decide func(*state, game.Seat) (*Entry, error)) (*Game, error) {
	return h.change(ctx, id, caller, func(s *state) (*Entry, error) {
		seat := s.seatOf(caller)
		if seat == game.NoSeat {
			return nil, errNotSeated
		}
		return decide(s, seat)
	})
}

// aside refuses an entry that its seat has no allowance left for.
func (s *state) aside(entry Entry) (*Entry, error) { return &entry, s.mayAdd(entry.Seat) }

func (s *state) mayAdd(seat game.Seat) error {
	if s.players[seat].spent >= mostAsides {
		return game.Refuse(game.RateLimited, "table.too-many-asides")
	}
	return nil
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

// seatFree refuses a table whose empty seats are all kept.
func (s *state) seatFree() error {
	if len(s.players)+len(s.kept) < s.seatCount() {
		return nil
	}
	return game.Refuse(game.Forbidden, "table.seats-kept", "names", words.ListOf(namesOf(s.kept)))
}

// admits refuses a guest who may not sit down now.
func (s *state) admits(id guest.ID) error {
	sittings, barred := 0, false
	for _, d := range s.departed {
		if d.guest == id {
			sittings, barred = sittings+1, d.barred
		}
	}
	switch {
	case s.ended():
		return errEnded
	case barred:
		return game.Refuse(game.Forbidden, "table.barred")
	case s.status == Playing && s.departureOf(id) != nil:
		return game.Refuse(game.Forbidden, "table.no-longer-seated")
	case s.status == Playing:
		return game.Refuse(game.Forbidden, "table.full")
	case sittings >= mostSittings:
		return game.Refuse(game.RateLimited, "table.too-many-sittings", "count", mostSittings)
	case slices.ContainsFunc(s.kept, isGuest(id)), s.invites(id) && (s.keptBots() > 0 || s.mayGrow()):
		return nil
	default:
		return s.seatFree()
	}
}

func isGuest(id guest.ID) func(player) bool { return func(p player) bool { return p.Guest == id } }

// A Departure is how a guest came to lose their seat.
type Departure uint8

const (
	Left Departure = iota
	Removed
)

// departureOf is for a guest without a seat, and is nil unless they had one. Readmission undoes a removal.
func (s *state) departureOf(id guest.ID) *Departure {
	if id == guest.Nobody {
		return nil
	}
	if slices.ContainsFunc(s.players, isGuest(id)) {
		return new(Left)
	}
	for _, d := range slices.Backward(s.departed) {
		switch {
		case d.guest != id:
		case d.barred:
			return new(Removed)
		case d.removed:
			return nil
		default:
			return new(Left)
		}
	}
	return nil
}

// barred names those whom the host has removed and not let back.
func (s *state) barred() (names []string) {
	for _, d := range s.departed {
		if d.barred {
			names = append(names, d.name)
		}
	}
	return names
}

func (s *state) seating(g guest.Guest, entropy string) *Entry {
	others := slices.DeleteFunc(slices.Concat(s.players, s.kept), isGuest(g.ID))
	return &Entry{
		Action: actJoin, Seat: game.Seat(len(s.players)), Text: game.FreeName(g.Name, namesOf(others)),
		Joiner: Joiner{Guest: g.ID, Program: g.Program, Entropy: entropy},
	}
}

// Join seats a guest. For one who has a seat, it takes their entropy and device until
// the start, and says that they are back after it. A reserved table knows no devices.
func (h *Hall) Join(ctx context.Context, id game.ID, g guest.Guest, entropy string, device Device) (*Game, error) {
	if len(device) > maxDeviceBytes || strings.ContainsFunc(string(device), game.Unprintable) {
		return nil, game.Refuse(game.BadInput, "table.bad-device", "count", maxDeviceBytes)
	}
	if len(entropy) > maxEntropyBytes || strings.ContainsFunc(entropy, game.Unprintable) {
		return nil, game.Refuse(game.BadInput, "table.bad-entropy", "count", maxEntropyBytes)
	}
	return h.change(ctx, id, g.ID, func(s *state) (*Entry, error) {
		switch seat := s.seatOf(g.ID); {
		case seat != game.NoSeat && s.status != Waiting:
			return s.resuming(seat), nil
		case seat != game.NoSeat:
			return s.settling(seat, entropy, device)
		}
		known, err := h.knownAt(ctx, s.Venue, g)
		switch {
		case err != nil:
			return nil, err
		case s.Reserved && s.status == Waiting:
			return s.claiming(known, entropy)
		default:
			entry := s.seating(known, entropy)
			entry.Joiner.Device = device
			return entry, s.admits(g.ID)
		}
	})
}

// settling changes a seat's entropy and device, where they are given.
func (s *state) settling(seat game.Seat, entropy string, device Device) (*Entry, error) {
	p := s.players[seat]
	if s.Reserved {
		device = ""
	}
	entropy, device = cmp.Or(entropy, p.Entropy), cmp.Or(device, p.Device)
	if entropy == p.Entropy && device == p.Device {
		return nil, nil
	}
	return s.aside(Entry{Action: actEntropy, Seat: seat, Text: entropy, Joiner: Joiner{Device: device}})
}

// Leave gives the caller's seat up. In a running game a bot takes it over. For one
// who is invited to a rematch, it turns the offer down.
func (h *Hall) Leave(ctx context.Context, id game.ID, caller guest.ID) (*Game, error) {
	return h.change(ctx, id, caller, func(s *state) (*Entry, error) {
		entry := s.leaving(caller)
		// It is no fault if they left or declined before, or it is too late to.
		if entry == nil && s.seatOf(caller) == game.NoSeat && s.departureOf(caller) == nil && !s.regular(caller) {
			return nil, errNotSeated
		}
		return entry, nil
	})
}

// leaving is nil for a guest whom the table does not count on.
func (s *state) leaving(id guest.ID) *Entry {
	switch seat := s.seatOf(id); {
	case seat != game.NoSeat && !s.ended():
		return &Entry{Action: actLeave, Seat: seat}
	case s.Reserved && slices.ContainsFunc(s.kept, isGuest(id)), slices.Contains(s.undecided(), id):
		return &Entry{Action: actDecline, Joiner: Joiner{Guest: id}}
	default:
		return nil
	}
}
