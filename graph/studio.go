package graph

import (
	"context"
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/graph/model"
)

// A forecast plays up to 80,000 rounds.
const forecastCost = 60_000

func (m mutations) ChangeDeck(ctx context.Context, id string, revision int, source model.DeckSource) (*shelf.Item, error) {
	d, err := m.deckToKeep(ctx, source)
	if err != nil {
		return nil, err
	}
	return m.Shelf.Change(ctx, id, playerOf(ctx), revision, d)
}

func (f fields) Forecast(ctx context.Context, d *deck.Deck) (*game.Forecast, error) {
	if err := spend(ctx, forecastCost); err != nil {
		return nil, err
	}
	engine := f.Engines[slices.IndexFunc(f.Engines, func(e game.Engine) bool { return e.NeedsDeck })]
	dealer, err := engine.Prepare(game.Setup{Deck: d.JSON()})
	if err != nil {
		return nil, err
	}
	return new(dealer.Rules().(game.WithDeck).Forecast()), nil
}
