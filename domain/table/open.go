package table

import (
	"cmp"
	"context"
	"errors"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// A Request is how a host wants a table.
type Request struct {
	// ID is "" for a new one. A request for a table that is open already opens no second.
	ID     game.ID
	Origin Origin
	Venue  Venue
	Kind   game.Kind
	Setup  game.Setup
	// Seats and TurnSeconds are nil for the defaults.
	Seats, TurnSeconds *int
	Listed, BotsPause  bool
}

// mostUnfinished bounds the tables of a guest who opens another.
const mostUnfinished = 100

// Create opens a table with its host in seat 0.
func (h *Hall) Create(ctx context.Context, host guest.Guest, request Request) (*Game, error) {
	if view, err := h.Game(ctx, request.ID, host.ID); !errors.Is(err, errNoSuchGame) {
		return view, err
	}
	if err := h.mayOpen(ctx, host.ID, request.Origin); err != nil {
		return nil, err
	}
	host, err := h.knownAt(ctx, request.Venue, host)
	if err != nil {
		return nil, err
	}
	setting, err := h.requested(request)
	if err != nil {
		return nil, err
	}
	if err := h.open(ctx, setting, func(s *state) (*Entry, error) { return s.seating(host, ""), nil }); err != nil {
		return nil, err
	}
	return h.change(ctx, setting.ID, host.ID, unchanged)
}

func (h *Hall) requested(request Request) (*setting, error) {
	charter := Charter{
		ID: request.ID, Origin: request.Origin, Venue: request.Venue, Kind: request.Kind, Setup: request.Setup, TurnSeconds: DefaultTurnSeconds,
		Listed: request.Listed, BotsPause: request.BotsPause,
	}
	if request.TurnSeconds != nil {
		charter.TurnSeconds = *request.TurnSeconds
	}
	if err := checkTurnSeconds(charter.TurnSeconds); err != nil {
		return nil, err
	}
	if err := h.mayList(charter); charter.Listed && err != nil {
		return nil, err
	}
	setting, err := h.settingOf(charter)
	if err != nil {
		return nil, err
	}
	switch {
	case request.Seats != nil:
		setting.Seats = *request.Seats
	case setting.dealer.RiggedSeats() != 0:
		setting.Seats = setting.dealer.RiggedSeats()
	default:
		setting.Seats = setting.engine.DefaultSeats
	}
	return setting, nil
}

// Check refuses a set-up that Create would, and returns its rules and its number of seats.
func (h *Hall) Check(request Request) (_ game.Rules, seats int, _ error) {
	setting, err := h.requested(request)
	if err != nil {
		return nil, 0, err
	}
	return setting.dealer.Rules(), setting.Seats, setting.tryDeal()
}

// mayList refuses a table that cannot be shown in the lobby.
func (h *Hall) mayList(charter Charter) error {
	switch {
	case h.config.NoLobby:
		return game.Refuse(game.Forbidden, "table.no-lobby")
	case charter.Venue != "":
		return game.Refuse(game.Forbidden, "table.not-for-lobby")
	}
	return nil
}

// tryDeal finds out now what would otherwise fail when the last seat is taken.
func (s *setting) tryDeal() error {
	_, err := game.Begin(s.engine, s.dealer, s.Seats, game.Shuffle{})
	return err
}

func unchanged(*state) (*Entry, error) { return nil, nil }

// mayOpen refuses a table to whoever has too much in hand already.
func (h *Hall) mayOpen(ctx context.Context, host guest.ID, origin Origin) error {
	if h.config.Unlimited {
		return nil
	}
	if h.backlog(origin) >= mostInLane {
		return game.Refuse(game.RateLimited, "table.backlog")
	}
	seats, err := h.config.Store.SeatedAt(ctx, host, mostUnfinished)
	if len(seats) >= mostUnfinished {
		return game.Refuse(game.RateLimited, "table.too-many-tables", "count", mostUnfinished)
	}
	return err
}

// open commits to a new seed and stores the game, with its first entry if there is one.
func (h *Hall) open(ctx context.Context, setting *setting, first decision) error {
	if err := setting.tryDeal(); err != nil {
		return err
	}
	setting.ID, setting.Seed, setting.CreatedAt = cmp.Or(setting.ID, game.NewID()), game.NewSeed(), h.now()
	setting.Commitment = setting.engine.Commit(setting.Seed, setting.rules)

	s := newState(setting)
	entry, next, err := h.propose(s, first)
	if err != nil {
		return err
	}
	if next != nil {
		s = next
	}
	commit := Commit{Game: s.ID, Entry: entry, Roster: new(s.roster())}
	commit.Due, _ = s.due(h.config.BotDelay)
	charter := setting.Charter
	charter.Setup = setting.dealer.Setup()
	if err := h.config.Store.Open(ctx, charter, commit); !errors.Is(err, ErrTaken) {
		return err
	}
	// The same request, sent twice, got there first.
	return nil
}
