package model

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/domain/words"
)

// gqlgen finds each pair of these by the name in its binding.

func MarshalGuestID(id guest.ID) graphql.Marshaler { return graphql.MarshalIntID(int(id)) }

func UnmarshalGuestID(value any) (guest.ID, error) {
	id, err := graphql.UnmarshalIntID(value)
	return guest.ID(id), err
}

func MarshalSeatNumber(seat game.Seat) graphql.Marshaler {
	if seat == game.NoSeat {
		return graphql.Null
	}
	return graphql.MarshalInt(int(seat))
}

func UnmarshalSeatNumber(value any) (game.Seat, error) {
	seat, err := graphql.UnmarshalInt(value)
	return game.Seat(seat), err
}

func MarshalLevel(level game.Level) graphql.Marshaler {
	if level == "" {
		return graphql.Null
	}
	return graphql.MarshalString(strings.ToUpper(string(level)))
}

func UnmarshalLevel(value any) (game.Level, error) {
	level, err := graphql.UnmarshalString(value)
	return game.Level(strings.ToLower(level)), err
}

func MarshalPictureID(id picture.ID) graphql.Marshaler {
	if id == "" {
		return graphql.Null
	}
	return graphql.MarshalString(string(id))
}

func UnmarshalPictureID(any) (picture.ID, error) { return "", errors.ErrUnsupported }

func MarshalWords(message words.Message) graphql.ContextMarshaler { return MarshalText(message) }

func UnmarshalWords(context.Context, any) (words.Message, error) {
	return words.Message{}, errors.ErrUnsupported
}

// MarshalText waits for the response, whose context has the reader's language.
func MarshalText(text words.Text) graphql.ContextMarshaler {
	return graphql.ContextWriterFunc(func(ctx context.Context, w io.Writer) error {
		graphql.MarshalString(text.In(words.LanguageOf(ctx))).MarshalGQL(w)
		return nil
	})
}

func UnmarshalText(context.Context, any) (words.Text, error) { return nil, errors.ErrUnsupported }
