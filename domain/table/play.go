package table

import (
	"context"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

var errStale = game.Refuse(game.StaleVersion, "table.stale")

// Move makes the caller's move at the version that they saw. A move that is
// already stored there succeeds and changes nothing, so it is safe to send again.
func (h *Hall) Move(ctx context.Context, id game.ID, caller guest.ID, version int, move string) (*Game, error) {
	return h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) {
		notation, unreadable := s.dealer.Notation(move)
		if version != s.version() {
			if unreadable == nil && version >= 0 && version < s.version() && s.match.Moves[version] == (game.Move{Seat: seat, Notation: notation}) {
				return nil, nil
			}
			return nil, errStale
		}
		if err := s.toMove(seat); err != nil {
			return nil, err
		}
		return &Entry{Action: actMove, Seat: seat, Text: notation}, unreadable
	})
}

// toMove refuses a seat whose turn it is not.
func (s *state) toMove(seat game.Seat) error {
	switch turn := s.turn(); {
	case turn == seat:
		return nil
	case s.status == Waiting:
		return game.Refuse(game.NotYourTurn, "table.not-started")
	case s.ended():
		return game.Refuse(game.NotYourTurn, "game.over")
	default:
		return game.Refuse(game.NotYourTurn, "table.their-turn", "name", s.players[turn].name)
	}
}

// Resume says that a player whose turns were played for them is back.
func (h *Hall) Resume(ctx context.Context, id game.ID, caller guest.ID) (*Game, error) {
	return h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) { return s.resuming(seat), nil })
}

func (s *state) resuming(seat game.Seat) *Entry {
	if s.status != Playing || (!s.players[seat].away && !s.players[seat].standIn.plays() && !s.paused()) {
		return nil
	}
	return &Entry{Action: actResume, Seat: seat}
}

// StandIn has a bot play for an absent player whose turn it is, until they return.
func (h *Hall) StandIn(ctx context.Context, id game.ID, caller guest.ID, seat game.Seat) (view *Game, err error) {
	err = h.at(ctx, id, func(t *table) error {
		if err := h.callRoll(ctx, t); err != nil {
			return err
		}
		view, err = h.asPlayer(ctx, id, caller, func(s *state, _ game.Seat) (*Entry, error) {
			switch {
			case s.status != Playing:
				return nil, s.toMove(0)
			case seat < 0 || int(seat) >= len(s.players):
				return nil, game.Refuse(game.BadInput, "table.empty-seat", "seat", int(seat))
			case !s.players[seat].held() || s.players[seat].standIn.plays():
				return nil, nil
			case seat != s.turn():
				return nil, game.Refuse(game.StaleVersion, "table.not-their-turn", "name", s.players[seat].name)
			case !slices.Contains(t.absentees(), s.players[seat].Guest):
				return nil, game.Refuse(game.Forbidden, "table.not-absent", "name", s.players[seat].name)
			default:
				return &Entry{Action: actStandIn, Seat: seat}, nil
			}
		})
		return err
	})
	return view, err
}

// Hint suggests a move from the caller's own sight, once the game is stored as hinted.
func (h *Hall) Hint(ctx context.Context, id game.ID, caller guest.ID) (game.Advice, error) {
	var seen *state
	view, err := h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) {
		seen = s
		switch err := s.toMove(seat); {
		case s.status == Playing && !s.againstBots():
			return nil, game.Refuse(game.Forbidden, "table.no-hints")
		case err != nil || s.hinted:
			return nil, err
		default:
			return &Entry{Action: actHint, Seat: seat}, nil
		}
	})
	if err != nil {
		return game.Advice{}, err
	}
	return h.config.Bots.Advise(ctx, seen.engine.Bot, seen.match.Sight(view.MySeat))
}
