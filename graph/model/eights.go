package model

import (
	"fmt"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/domain/eights"
)

func MarshalPlayingCard(card eights.Card) graphql.Marshaler {
	if card == eights.NoCard {
		return graphql.Null
	}
	return graphql.MarshalString(card.String())
}

func UnmarshalPlayingCard(value any) (card eights.Card, err error) {
	err = card.UnmarshalText(fmt.Append(nil, value))
	return card, err
}
