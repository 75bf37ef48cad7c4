package graph

import (
	"context"
	"encoding/base64"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/shelf"
	"cardroom/graph/model"
)

func (q queries) Decks(ctx context.Context) ([]shelf.Item, error) {
	viewer, err := q.viewer(ctx)
	if err != nil {
		return nil, err
	}
	items, err := q.Shelf.List(ctx, viewer)
	q.chargeForDecks(ctx, items...)
	return items, err
}

func (q queries) Deck(ctx context.Context, id string) (*shelf.Item, error) {
	viewer, err := q.viewer(ctx)
	if err != nil {
		return nil, err
	}
	item, err := q.Shelf.Find(ctx, id, viewer)
	if err == nil {
		q.chargeForDecks(ctx, *item)
	}
	return orNull(item, err)
}

// chargeForDecks counts the work of reading guests' decks, however little of them is selected.
func (r *Resolver) chargeForDecks(ctx context.Context, items ...shelf.Item) {
	for _, item := range items {
		if item.Origin == shelf.Mine || item.Origin == shelf.Shared {
			r.Limits.Work.Charge(addressOf(ctx), len(item.Deck.Cards)*len(item.Deck.Categories))
		}
	}
}

func (q queries) PreviewDeck(ctx context.Context, source model.DeckSource) (*deck.Reading, error) {
	if err := q.Limits.Readings.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	reading, err := readDeck(source)
	return &reading, err
}

func (m mutations) SaveDeck(ctx context.Context, source model.DeckSource, passphrase *string) (*shelf.Item, error) {
	owner, err := m.caller(ctx)
	if err != nil {
		return nil, err
	}
	if err := m.checkPassphrase(ctx, passphrase); err != nil {
		return nil, err
	}
	reading, err := queries(m).PreviewDeck(ctx, source)
	if err != nil {
		return nil, err
	}
	if err := reading.Err(); err != nil {
		return nil, err
	}
	if err := m.Limits.Decks.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	return m.Shelf.Save(ctx, owner, reading.Deck)
}

func (m mutations) RemoveDeck(ctx context.Context, id string) (string, error) {
	owner, err := m.caller(ctx)
	if err != nil {
		return "", err
	}
	return id, m.Shelf.Remove(ctx, id, owner)
}

func readDeck(source model.DeckSource) (reading deck.Reading, err error) {
	if (source.Text == nil) == (source.Base64 == nil) {
		return reading, game.Refuse(game.BadInput, "give the deck either as text or as base64")
	}
	file := []byte(valueOr(source.Text, ""))
	if source.Base64 != nil {
		if file, err = base64.StdEncoding.DecodeString(*source.Base64); err != nil {
			return reading, game.Refuse(game.BadInput, "the deck is not valid base64")
		}
	}
	if reading = deck.Read(valueOr(source.FileName, ""), file); reading.Deck == nil {
		return reading, nil
	}
	if name := valueOr(source.Name, ""); strings.TrimSpace(name) != "" {
		if reading.Deck, err = reading.Deck.Renamed(name); err != nil {
			return reading, err
		}
	}
	if source.LowerWins != nil {
		reading.Deck, err = reading.Deck.WithLowerWins(source.LowerWins)
	}
	return reading, err
}
