package graph

import (
	"cmp"
	"context"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/picture"
	"cardroom/domain/room"
	"cardroom/graph/model"
)

func (m mutations) StartSharedDeck(ctx context.Context, id, name string, categories []model.NewCategory, key *string) (*room.View, error) {
	deckID, err := idFor(ctx, key)
	if err := cmp.Or(err, m.Limits.Decks.Take(addressOf(ctx), 1)); err != nil {
		return nil, err
	}
	// It must not be the id of a deck that was saved with the same key.
	if deckID != "" {
		deckID = game.IDFrom(string(deckID), id)
	}
	shared := room.SharedDeck{ID: deckID, Name: name}
	for _, c := range categories {
		shared.Categories = append(shared.Categories, deck.Category{Name: c.Name, LowerWins: c.LowerWins, Prefix: c.Prefix, Suffix: c.Suffix})
	}
	return m.House.StartSharedDeck(ctx, room.ID(id), playerOf(ctx), shared)
}

func (m mutations) EndSharedDeck(ctx context.Context, id, deckID string) (*room.View, error) {
	return m.House.EndSharedDeck(ctx, room.ID(id), playerOf(ctx), game.ID(deckID))
}

func (m mutations) OfferCard(ctx context.Context, id, deckID string, card model.NewCard, replaces, key *string) (*room.View, error) {
	offerID, err := idFor(ctx, key)
	if err != nil {
		return nil, err
	}
	// Members see this id, which must not be that of a table opened with the same key.
	if offerID != "" {
		offerID = game.IDFrom(string(offerID), "card")
	}
	offer := room.Offer{ID: offerID, Card: deck.Card{Name: card.Name, Values: card.Values, Text: card.Text, Picture: picture.ID(valueOr(card.Picture, ""))}}
	return m.House.Offer(ctx, room.ID(id), playerOf(ctx), game.ID(deckID), offer, game.ID(valueOr(replaces, "")))
}

func (m mutations) ApproveCard(ctx context.Context, id, card string) (*room.View, error) {
	return m.House.Approve(ctx, room.ID(id), playerOf(ctx), game.ID(card))
}

func (m mutations) WithdrawCard(ctx context.Context, id, card string) (*room.View, error) {
	return m.House.Withdraw(ctx, room.ID(id), playerOf(ctx), game.ID(card))
}
