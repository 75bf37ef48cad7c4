package table

import (
	"bytes"
	"context"
	"errors"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// A RuleChange is how a host wants a rematch. What is nil stays as it was, the set-up's deck too.
type RuleChange struct {
	// ID is as in a Request.
	ID                 game.ID
	Kind               game.Kind
	Setup              game.Setup
	Seats, TurnSeconds *int
	BotsPause          *bool
}

// RematchUnder is Rematch with other rules; id may also be the rematch's own. A commitment binds its rules,
// so a rematch that waits is never changed: a new table takes its place, and everyone sits down again.
func (h *Hall) RematchUnder(ctx context.Context, id game.ID, caller guest.ID, origin Origin, change RuleChange) (*Game, error) {
	// A table at which nothing has happened may be all that a failed try achieved, so that try is taken up again.
	if sent, err := h.current(ctx, change.ID); err == nil && sent.Revision > 0 {
		return h.Game(ctx, sent.ID, caller)
	} else if err != nil && !errors.Is(err, errNoSuchGame) {
		return nil, err
	}
	s, err := h.standing(ctx, id)
	if err != nil {
		return nil, err
	}
	if s.status != Waiting || s.Series.Previous == "" {
		next, err := h.latestRematch(ctx, id, caller, origin, &change)
		if err != nil {
			return nil, err
		}
		s = next.of
	}
	if err := h.replace(ctx, s, caller, origin, change); err != nil {
		return nil, err
	}
	// If this fails, the next call of Rematch does it.
	_, err = h.change(ctx, s.Series.Previous, guest.Nobody, func(previous *state) (*Entry, error) {
		offered, err := h.standing(ctx, previous.rematch)
		if err != nil {
			return nil, err
		}
		return previous.leadingTo(offered.ID), nil
	})
	if err != nil && !errors.Is(err, errNoSuchGame) {
		return nil, err
	}
	if s, err = h.standing(ctx, s.ID); err != nil {
		return nil, err
	}
	return h.Game(ctx, s.ID, caller)
}

// replace closes a rematch for a new table, unless it has the change already.
func (h *Hall) replace(ctx context.Context, rematch *state, caller guest.ID, origin Origin, change RuleChange) error {
	if !rematch.belongs(caller) {
		return errNotSeated
	}
	wanted, err := h.rematchSetting(rematch, rematch.sameSeries(), &change)
	if err != nil || rematch.playsLike(wanted) {
		return err
	}
	previous, err := h.current(ctx, rematch.Series.Previous)
	if err != nil && !errors.Is(err, errNoSuchGame) {
		return err
	}
	hostedPrevious := err == nil && previous.hostedBy(caller)
	var opened game.ID
	_, err = h.change(ctx, rematch.ID, caller, func(s *state) (_ *Entry, err error) {
		switch {
		case s.replacement != "" && s.replacement == change.ID:
			return nil, nil
		case s.replacement != "":
			return nil, errStale
		case s.status != Waiting:
			return nil, s.waiting()
		case !s.hostedBy(caller) && !hostedPrevious && s.host() != game.NoSeat:
			return nil, errNotHost
		case s.ID == change.ID:
			// The key was used before, for other rules.
			return nil, nil
		case opened == "":
			opened, err = h.openRematch(ctx, s, s.sameSeries(), caller, origin, &change)
		}
		return &Entry{Action: actReplace, Text: string(opened)}, err
	})
	return err
}

func (s *state) playsLike(wanted *setting) bool {
	a, b := wanted.dealer.Setup(), s.dealer.Setup()
	return wanted.Seats == s.shared.SeatCount && wanted.TurnSeconds == s.TurnSeconds && wanted.BotsPause == s.BotsPause &&
		bytes.Equal(a.Options, b.Options) && bytes.Equal(a.Deck, b.Deck)
}

// applyTo leaves out the last bots if the seats are too few for them.
func (c *RuleChange) applyTo(charter *Charter) error {
	series := &charter.Series
	charter.ID, charter.Setup.Options = c.ID, c.Setup.Options
	if c.Setup.Deck != nil {
		charter.Setup.Deck = c.Setup.Deck
	}
	if c.Seats != nil {
		charter.Seats = *c.Seats
	}
	if c.TurnSeconds != nil {
		charter.TurnSeconds = *c.TurnSeconds
	}
	if c.BotsPause != nil {
		charter.BotsPause = *c.BotsPause
	}
	switch {
	case c.Kind != charter.Kind:
		return game.Refuse(game.BadInput, "table.rematch-other-game")
	case c.Setup.Deals != nil:
		return game.Refuse(game.BadInput, "table.rematch-rigged")
	case charter.Seats < len(series.People):
		return game.Refuse(game.BadInput, "table.rematch-seats", "count", len(series.People))
	}
	series.Bots = series.Bots[:min(len(series.Bots), charter.Seats-len(series.People))]
	return checkTurnSeconds(charter.TurnSeconds)
}
