package graph

import (
	"context"

	"cardroom/domain/game"
	"cardroom/domain/ledger"
)

const maxDays = 366

func (q queries) Stats(ctx context.Context, kind game.Kind) (*ledger.Stats, error) {
	if _, err := q.Engines.Find(kind); err != nil {
		return nil, err
	}
	found, err := q.Ledger.Stats(ctx, kind)
	return &found, err
}

func (f fields) Lengths(ctx context.Context, of *ledger.Stats) ([]ledger.LengthBand, error) {
	return f.Ledger.Lengths(ctx, of.Kind)
}

// Days has every day, so that a chart need not fill the gaps.
func (f fields) Days(ctx context.Context, of *ledger.Stats, last int) ([]ledger.DayTotal, error) {
	if last < 1 || last > maxDays {
		return nil, game.Refuse(game.BadInput, "api.out-of-range", "argument", "last", "max", maxDays)
	}
	from := f.Now().UTC().AddDate(0, 0, 1-last)
	played, err := f.Ledger.Days(ctx, of.Kind, from)
	days := make([]ledger.DayTotal, last)
	for i := range days {
		days[i].Day = ledger.DayOf(from.AddDate(0, 0, i))
		if len(played) > 0 && played[0].Day == days[i].Day {
			days[i], played = played[0], played[1:]
		}
	}
	return days, err
}
