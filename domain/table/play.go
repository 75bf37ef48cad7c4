package table

import (
	"context"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// Move makes the caller's move at the version that they saw. A move that is
// already stored there succeeds and changes nothing, so it is safe to send again.
func (h *Hall) Move(ctx context.Context, id game.ID, caller guest.ID, version int, move string) (*View, error) {
	return h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) {
		notation, unreadable := s.rules.Notation(move)
		if version != s.version() {
			if unreadable == nil && version >= 0 && version < s.version() && s.match.Moves[version] == (game.Move{Seat: seat, Notation: notation}) {
				return nil, nil
			}
			return nil, game.Refuse(game.StaleVersion, "the game is not as you saw it, so look again")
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
		return game.Refuse(game.NotYourTurn, "the game has not started yet")
	case s.ended():
		return game.Refuse(game.NotYourTurn, "the game is over")
	default:
		return game.Refuse(game.NotYourTurn, "it is %s's turn", s.players[turn].name)
	}
}

// Resume says that a player whose turns were played for them is back.
func (h *Hall) Resume(ctx context.Context, id game.ID, caller guest.ID) (*View, error) {
	return h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) { return s.resuming(seat), nil })
}

func (s *state) resuming(seat game.Seat) *Entry {
	if s.status != Playing || (!s.players[seat].away && !s.paused()) {
		return nil
	}
	return &Entry{Action: actResume, Seat: seat}
}

// Hint suggests a move from the caller's own sight, once the game is stored as hinted.
func (h *Hall) Hint(ctx context.Context, id game.ID, caller guest.ID) (game.Advice, error) {
	var seen *state
	view, err := h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) {
		seen = s
		switch err := s.toMove(seat); {
		case s.status == Playing && !s.againstBots():
			return nil, game.Refuse(game.Forbidden, "hints are for games against bots")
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
