package graph

import (
	"cmp"
	"context"
	"encoding/base64"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/graph/model"
)

const (
	fileBytesPerValue = 2
	outlineCost       = 40
)

func (q queries) Decks(ctx context.Context) ([]shelf.Item, error) {
	viewer, err := q.viewer(ctx)
	if err != nil {
		return nil, err
	}
	items, err := q.Shelf.List(ctx, viewer)
	if err != nil {
		return nil, err
	}
	if err := spend(ctx, len(items)*outlineCost); err != nil || !selectsCards(ctx) {
		return items, err
	}
	return items, q.openDecks(ctx, items)
}

func (q queries) Deck(ctx context.Context, id string) (*shelf.Item, error) {
	viewer, err := q.viewer(ctx)
	if err != nil {
		return nil, err
	}
	item, err := q.Shelf.Find(ctx, id, viewer)
	if err == nil && selectsCards(ctx) {
		item, err = q.openDeck(ctx, item)
	}
	return orNull(item, err)
}

// selectsCards says whether a deck's outline would not do.
func selectsCards(ctx context.Context) bool {
	return anyBelow(graphql.GetFieldContext(ctx).Field.Selections, "cards", "csv", "min", "max", "tieRate", "forecast")
}

// openDecks counts the cards of all the decks before it reads any.
func (r *Resolver) openDecks(ctx context.Context, items []shelf.Item) error {
	size := 0
	for _, item := range items {
		size += item.Deck.Size()
	}
	err := spend(ctx, size)
	for i := 0; i < len(items) && err == nil; i++ {
		err = r.Shelf.Open(ctx, &items[i])
	}
	return err
}

func (r *Resolver) openDeck(ctx context.Context, item *shelf.Item) (*shelf.Item, error) {
	items := []shelf.Item{*item}
	return &items[0], r.openDecks(ctx, items)
}

func (fields) CSV(ctx context.Context, d *deck.Deck) (string, error) {
	if err := spend(ctx, d.Size()); err != nil {
		return "", err
	}
	return deckfile.CSV(d), nil
}

func (queries) PreviewDeck(ctx context.Context, source model.DeckSource) (*deckfile.Reading, error) {
	reading, err := readDeck(ctx, source)
	return &reading, err
}

func (m mutations) SaveDeck(ctx context.Context, source model.DeckSource, passphrase, key *string) (*shelf.Item, error) {
	// A token may be remembered for a guest whom the database has lost.
	owner, err := m.Guests.Find(ctx, playerOf(ctx))
	if err := cmp.Or(err, m.checkPassphrase(ctx, passphrase)); err != nil {
		return nil, err
	}
	id, err := idFor(ctx, key)
	if err != nil {
		return nil, err
	}
	reading, err := readDeck(ctx, source)
	if err := cmp.Or(err, reading.Err()); err != nil {
		return nil, err
	}
	// What the answer needs is counted now, since a refusal must change nothing.
	if err := spend(ctx, reading.Deck.Size()); err != nil {
		return nil, err
	}
	if err := m.Limits.Decks.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	item, err := m.Shelf.Save(ctx, id, owner.ID, reading.Deck)
	if err == nil && selectsCards(ctx) {
		err = m.Shelf.Open(ctx, item)
	}
	return item, err
}

func (m mutations) RemoveDeck(ctx context.Context, id string) (string, error) {
	return id, m.Shelf.Remove(ctx, id, playerOf(ctx))
}

func readDeck(ctx context.Context, source model.DeckSource) (reading deckfile.Reading, err error) {
	if (source.Text == nil) == (source.Base64 == nil) {
		return reading, game.Refuse(game.BadInput, "api.deck-source")
	}
	file := []byte(valueOr(source.Text, ""))
	if source.Base64 != nil {
		if file, err = base64.StdEncoding.DecodeString(*source.Base64); err != nil {
			return reading, game.Refuse(game.BadInput, "api.bad-base64")
		}
	}
	// A file past its limit is refused unread.
	if err := spend(ctx, min(len(file), deckfile.MaxFileBytes)/fileBytesPerValue); err != nil {
		return reading, err
	}
	if reading = deckfile.Read(valueOr(source.FileName, ""), file); reading.Deck == nil {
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
