package table

import (
	"context"
	"errors"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// mostFollowed bounds how many finished rematches one call goes through.
const mostFollowed = 20

// Rematch returns the next table for the players of a finished game, opening it
// if nobody has. It seats nobody: each must see its commitment before they join
// with their entropy. If the caller has played that one too, it returns the one after.
func (h *Hall) Rematch(ctx context.Context, id game.ID, caller guest.ID, origin Origin) (next *Game, err error) {
	for range mostFollowed {
		if next, err = h.rematch(ctx, id, caller, origin); err != nil || next.Status != Finished {
			break
		}
		id = next.ID
	}
	return next, err
}

func (h *Hall) rematch(ctx context.Context, id game.ID, caller guest.ID, origin Origin) (*Game, error) {
	var opened game.ID
	view, err := h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (_ *Entry, err error) {
		if s.Reserved {
			return nil, game.Refuse(game.Forbidden, "table.no-rematch")
		}
		if s.status != Finished {
			return nil, game.Refuse(game.Forbidden, "table.rematch-too-soon")
		}
		switch offered, err := h.current(ctx, s.rematch); {
		case errors.Is(err, errNoSuchGame):
		case err != nil || !offered.ended() || (offered.status == Finished && offered.seatOf(caller) != game.NoSeat):
			return nil, err
		}
		if err := s.mayAdd(seat); err != nil {
			return nil, err
		}
		// If another server wins the race to offer one, this table stays empty and expires.
		if opened == "" {
			opened, err = h.openRematch(ctx, s, caller, origin)
		}
		return &Entry{Action: actRematch, Seat: seat, Text: string(opened)}, err
	})
	if err != nil {
		return nil, err
	}
	return h.Game(ctx, *view.RematchID, caller)
}

func (h *Hall) openRematch(ctx context.Context, s *state, caller guest.ID, origin Origin) (game.ID, error) {
	if err := h.mayOpen(ctx, caller, origin); err != nil {
		return "", err
	}
	if _, err := h.knownAt(ctx, s.Venue, guest.Guest{ID: caller}); err != nil {
		return "", err
	}
	setting := *s.setting
	if s.rigged() {
		setup := s.dealer.Setup()
		setup.Deals = nil
		unrigged, err := h.settingOf(Charter{Kind: s.Kind, Setup: setup})
		if err != nil {
			return "", err
		}
		setting = *unrigged
	}
	setting.Charter = Charter{
		ID: game.NewID(), Origin: origin, Venue: s.Venue, Kind: s.Kind, Seats: len(s.players), TurnSeconds: s.TurnSeconds, BotsPause: s.BotsPause, Series: s.nextSeries(),
	}
	if err := h.open(ctx, &setting, unchanged); err != nil {
		return "", err
	}
	return setting.ID, nil
}

// keptSeats lists the people, and then the bots.
func (series Series) keptSeats() (kept []player) {
	for _, person := range series.People {
		kept = append(kept, player{Joiner: Joiner{Guest: person.Guest, Program: person.Program}, name: person.Name})
	}
	for _, bot := range series.Bots {
		kept = append(kept, player{Joiner: Joiner{Level: bot.Level}, name: bot.Name, seriesWins: bot.Wins})
	}
	return kept
}

func (s *state) keptBots() int {
	if first := slices.IndexFunc(s.kept, isGuest(guest.Nobody)); first >= 0 {
		return len(s.kept) - first
	}
	return 0
}

// nextSeries adds this game to the tally. A new bot replaces anyone who left.
func (s *state) nextSeries() Series {
	series := Series{Played: s.Series.Played + 1, Wins: map[guest.ID]int{}, Previous: s.ID, Founder: s.founder}
	taken := namesOf(s.players)
	for i, p := range s.players {
		switch wins := s.shared.Seats[i].SeriesWins; {
		case p.held():
			series.Wins[p.Guest] = wins
			series.People = append(series.People, SeriesPerson{Guest: p.Guest, Name: p.name})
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
