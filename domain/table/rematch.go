package table

import (
	"context"
	"errors"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// mostFollowed bounds how many finished or replaced rematches one call goes through.
const mostFollowed = 20

// Rematch returns the next table of a finished game's series, opening it if nobody has. It seats nobody: each
// must see its commitment before they join with their entropy. If that one is finished too, it returns the one after.
func (h *Hall) Rematch(ctx context.Context, id game.ID, caller guest.ID, origin Origin) (*Game, error) {
	return h.latestRematch(ctx, id, caller, origin, nil)
}

// latestRematch uses the change only if it opens the table.
func (h *Hall) latestRematch(ctx context.Context, id game.ID, caller guest.ID, origin Origin, change *RuleChange) (next *Game, err error) {
	for range mostFollowed {
		if next, err = h.rematch(ctx, id, caller, origin, change); err != nil || next.Status != Finished {
			break
		}
		id = next.ID
	}
	return next, err
}

func (h *Hall) rematch(ctx context.Context, id game.ID, caller guest.ID, origin Origin, change *RuleChange) (*Game, error) {
	var opened game.ID
	view, err := h.change(ctx, id, caller, func(s *state) (_ *Entry, err error) {
		switch {
		case !s.belongs(caller):
			return nil, errNotSeated
		case s.Reserved:
			return nil, game.Refuse(game.Forbidden, "table.no-rematch")
		case s.status != Finished:
			return nil, game.Refuse(game.Forbidden, "table.rematch-too-soon")
		}
		switch offered, err := h.standing(ctx, s.rematch); {
		case errors.Is(err, errNoSuchGame):
		case err != nil:
			return nil, err
		case !offered.ended() || (offered.status == Finished && offered.belongs(caller)):
			return s.leadingTo(offered.ID), nil
		}
		if s.offers >= mostAsides {
			return nil, game.Refuse(game.RateLimited, "table.too-many-offers")
		}
		// If another server wins the race to offer one, this table stays empty and expires.
		if opened == "" {
			opened, err = h.openRematch(ctx, s, s.nextSeries(), caller, origin, change)
		}
		return &Entry{Action: actRematch, Seat: s.seatOf(caller), Text: string(opened)}, err
	})
	if err != nil {
		return nil, err
	}
	return h.Game(ctx, *view.RematchID, caller)
}

// standing returns a table, or the one that has taken its place.
func (h *Hall) standing(ctx context.Context, id game.ID) (s *state, err error) {
	for range mostFollowed {
		if s, err = h.current(ctx, id); err != nil || s.replacement == "" {
			break
		}
		id = s.replacement
	}
	return s, err
}

// leadingTo makes a finished game follow its rematch to another table.
func (s *state) leadingTo(rematch game.ID) *Entry {
	if s.rematch == rematch {
		return nil
	}
	return &Entry{Action: actRematch, Seat: game.NoSeat, Text: string(rematch)}
}

// openRematch opens a table like the one of s, but for the change if there is one.
func (h *Hall) openRematch(ctx context.Context, s *state, series Series, caller guest.ID, origin Origin, change *RuleChange) (game.ID, error) {
	if err := h.mayOpen(ctx, caller, origin); err != nil {
		return "", err
	}
	if _, err := h.knownAt(ctx, s.Venue, guest.Guest{ID: caller}); err != nil {
		return "", err
	}
	setting, err := h.rematchSetting(s, series, change)
	if err != nil {
		return "", err
	}
	setting.Origin = origin
	err = h.open(ctx, setting, unchanged)
	return setting.ID, err
}

func (h *Hall) rematchSetting(s *state, series Series, change *RuleChange) (*setting, error) {
	charter := Charter{Venue: s.Venue, Kind: s.Kind, Seats: s.shared.SeatCount, TurnSeconds: s.TurnSeconds, BotsPause: s.BotsPause, Series: series}
	if change == nil && !s.rigged() {
		// Sharing the rules spares reading the deck again.
		setting := *s.setting
		setting.Charter = charter
		return &setting, nil
	}
	charter.Setup = s.dealer.Setup()
	charter.Setup.Deals = nil
	if change != nil {
		if err := change.applyTo(&charter); err != nil {
			return nil, err
		}
	}
	setting, err := h.settingOf(charter)
	if err == nil && !s.playsLike(setting) {
		setting.Series.NewRules = true
	}
	return setting, err
}
