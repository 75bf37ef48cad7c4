package table

import (
	"context"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// Rematch returns the next table for the players of a finished game, opening it
// if nobody has. It seats nobody: each must see its commitment before they join
// with their entropy.
func (h *Hall) Rematch(ctx context.Context, id game.ID, caller guest.ID) (*View, error) {
	var opened *state
	view, err := h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (_ *Entry, err error) {
		if s.status != Finished {
			return nil, game.Refuse(game.Forbidden, "a rematch follows a finished game")
		}
		if s.rematch != "" {
			// One who came and went again has not called it off for the others.
			if next, err := h.current(ctx, s.rematch); err != nil || next.status != Abandoned || next.match.Position != nil {
				return nil, err
			}
		}
		// If another server wins the race to offer one, this table stays empty and expires.
		if opened == nil {
			if opened, err = h.openRematch(ctx, s); err != nil {
				return nil, err
			}
		}
		return s.aside(Entry{Action: actRematch, Seat: seat, Text: string(opened.ID)})
	})
	if err != nil {
		return nil, err
	}
	return h.Game(ctx, *view.RematchID, caller)
}

func (h *Hall) openRematch(ctx context.Context, s *state) (*state, error) {
	setup := s.rules.Setup()
	setup.Deals = nil
	setting, err := h.settingOf(Charter{
		Kind: s.Kind, Setup: setup, Seats: len(s.players), TurnSeconds: s.TurnSeconds, BotsPause: s.BotsPause, Series: s.nextSeries(),
	})
	if err != nil {
		return nil, err
	}
	return h.open(ctx, setting, func(*state) (*Entry, error) { return nil, nil })
}

// nextSeries adds this game to the tally. A new bot replaces anyone who left.
func (s *state) nextSeries() Series {
	series := Series{Played: s.Series.Played + 1, Wins: map[guest.ID]int{}}
	taken := s.names()
	for i, p := range s.players {
		switch wins := s.shared.Seats[i].SeriesWins; {
		case p.present():
			series.Wins[p.Guest] = wins
		case p.left:
			name := game.BotName(taken)
			taken = append(taken, name)
			series.Bots = append(series.Bots, SeriesBot{Name: name, Level: p.Level})
		default:
			series.Bots = append(series.Bots, SeriesBot{Name: p.name, Level: p.Level, Wins: wins})
		}
	}
	return series
}
