package graph

import (
	"context"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/table"
	"cardroom/graph/model"
)

const (
	maxHistoryPage = 100
	ratingPoints   = 200
)

func (m mutations) CreateGuest(ctx context.Context, name string, bot bool) (*model.Guest, error) {
	if err := m.Limits.Guests.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	token, err := m.Guests.Create(ctx, name, bot)
	return &model.Guest{Token: token}, err
}

func (m mutations) RenameGuest(ctx context.Context, name string) (*guest.Guest, error) {
	if err := m.Guests.Rename(ctx, playerOf(ctx), name); err != nil {
		return nil, err
	}
	return queries(m).Me(ctx)
}

func (q queries) Me(ctx context.Context) (*guest.Guest, error) {
	id, err := q.viewer(ctx)
	if err != nil || id == guest.Nobody {
		return nil, err
	}
	found, err := q.Guests.Find(ctx, id)
	return &found, err
}

func (f fields) Games(ctx context.Context, g *guest.Guest) ([]table.Game, error) {
	return f.gamesListed(ctx, g.ID, f.Hall.SeatedAt)
}

func (f fields) Rematches(ctx context.Context, g *guest.Guest) ([]table.Game, error) {
	return f.gamesListed(ctx, g.ID, f.Hall.InvitedTo)
}

func (f fields) gamesListed(ctx context.Context, caller guest.ID, list func(context.Context, guest.ID) ([]game.ID, error)) ([]table.Game, error) {
	ids, err := list(ctx, caller)
	if err == nil {
		err = spend(ctx, f.Hall.Unloaded(ids)*loadCost)
	}
	if err != nil {
		return nil, err
	}
	return f.Hall.Games(ctx, ids, caller)
}

func (f fields) History(ctx context.Context, g *guest.Guest, kind *game.Kind, before *string, first int) (*model.HistoryPage, error) {
	if first < 1 || first > maxHistoryPage {
		return nil, game.Refuse(game.BadInput, "api.out-of-range", "argument", "first", "max", maxHistoryPage)
	}
	// One more than the page tells whether another follows.
	query := ledger.HistoryQuery{Guest: g.ID, Kind: valueOr(kind, ""), Before: game.ID(valueOr(before, "")), Limit: first + 1}
	if query.Before != "" && !query.Before.WellFormed() {
		return nil, game.Refuse(game.BadInput, "api.bad-before")
	}
	results, err := f.Ledger.History(ctx, query)
	page := &model.HistoryPage{}
	if len(results) > first {
		results = results[:first]
		page.Next = new(string(results[first-1].ID))
	}
	for _, result := range results {
		seat := slices.IndexFunc(result.Players, func(p ledger.Player) bool { return p.Guest == g.ID })
		page.Games = append(page.Games, model.PastGame{Result: result, MySeat: seat})
	}
	return page, err
}

func (f fields) Rating(ctx context.Context, g *guest.Guest, kind game.Kind) (*model.Rating, error) {
	engine, err := f.Engines.Find(kind)
	if err != nil {
		return nil, err
	}
	points, err := f.Ledger.Ratings(ctx, g.ID, kind, ratingPoints)
	latest := ledger.Unrated
	if len(points) > 0 {
		latest = points[len(points)-1]
	}
	answer := &model.Rating{Value: latest.Value, Deviation: latest.Deviation, Games: latest.Games, Points: points}
	for _, level := range game.Levels {
		answer.Bots = append(answer.Bots, model.BotRating{Level: level, Value: engine.Bot.Rating(level)})
	}
	return answer, err
}
