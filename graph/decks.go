package graph

import (
	"cmp"
	"context"
	"encoding/base64"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/words"
	"cardroom/graph/model"
)

const (
	fileBytesPerValue     = 2
	unpackedBytesPerValue = 8
	mendCost              = 100
	outlineCost           = 40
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
	return anyBelow(graphql.GetFieldContext(ctx).Field.Selections, "cards", "csv", "grid", "min", "max", "range", "tieRate", "forecast")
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

func (fields) Grid(ctx context.Context, d *deck.Deck) (string, error) {
	if err := spend(ctx, d.Size()); err != nil {
		return "", err
	}
	return deckfile.Grid(d), nil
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
	d, err := m.deckToKeep(ctx, source)
	if err != nil {
		return nil, err
	}
	item, err := m.Shelf.Save(ctx, id, owner.ID, d)
	if err == nil && selectsCards(ctx) {
		err = m.Shelf.Open(ctx, item)
	}
	return item, err
}

// deckToKeep reads a source that must have no problems, and counts its saving.
func (r *Resolver) deckToKeep(ctx context.Context, source model.DeckSource) (*deck.Deck, error) {
	reading, err := readDeck(ctx, source)
	if err := cmp.Or(err, reading.Err()); err != nil {
		return nil, err
	}
	// What the answer needs is counted now, since a refusal must change nothing.
	if err := spend(ctx, reading.Deck.Size()); err != nil {
		return nil, err
	}
	if err := r.Limits.Decks.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	return reading.Deck, nil
}

func (m mutations) RemoveDeck(ctx context.Context, id string) (string, error) {
	return id, m.Shelf.Remove(ctx, id, playerOf(ctx))
}

func readDeck(ctx context.Context, given model.DeckSource) (reading deckfile.Reading, err error) {
	forms := slices.DeleteFunc([]*string{given.Text, given.Base64, given.Grid}, func(form *string) bool { return form == nil })
	if len(forms) != 1 {
		return reading, game.Refuse(game.BadInput, "api.deck-source")
	}
	source := deckfile.Source{
		FileName: valueOr(given.FileName, ""), File: []byte(*forms[0]), IsGrid: given.Grid != nil, Language: words.LanguageOf(ctx),
		Name: valueOr(given.Name, ""), Sheet: valueOr(given.Sheet, ""), Sideways: given.Sideways,
		HeaderRow: given.HeaderRow, EveryRow: valueOr(given.EveryRow, false), DecimalMark: given.DecimalMark,
		Columns: given.Columns, Mends: given.Mends, LowerWins: given.LowerWins,
	}
	if given.Base64 != nil {
		if source.File, err = base64.StdEncoding.DecodeString(*given.Base64); err != nil {
			return reading, game.Refuse(game.BadInput, "api.bad-base64")
		}
	}
	// A file past its limit is refused unread.
	cost := max(min(len(source.File), deckfile.MaxFileBytes)/fileBytesPerValue, source.UnpackedBytes()/unpackedBytesPerValue)
	if err := spend(ctx, cost+len(source.Mends)*mendCost); err != nil {
		return reading, err
	}
	return source.Read()
}
