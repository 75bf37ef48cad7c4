package graph

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net/netip"

	"github.com/99designs/gqlgen/graphql"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/graph/transport"
)

func addressOf(ctx context.Context) netip.Addr { return transport.CallerOf(ctx).Address }

func originOf(ctx context.Context) table.Origin { return table.OriginOf(addressOf(ctx).String()) }

const maxKeyBytes = 128

func tokenOf(ctx context.Context) string { return transport.CallerOf(ctx).Token }

func checkKey(key *string) error {
	if len(valueOr(key, "")) > maxKeyBytes {
		return game.Refuse(game.BadInput, "api.long-key", "count", maxKeyBytes)
	}
	return nil
}

// idFor names what a request makes after the caller's key for it. It is "" without one.
// Keys are a device's own: only it can repeat its request, and another may count the same way.
func idFor(ctx context.Context, key *string) (game.ID, error) {
	if err := checkKey(key); err != nil || valueOr(key, "") == "" {
		return "", err
	}
	return game.IDFrom(tokenOf(ctx), *key), nil
}

// viewer returns the caller, who is Nobody without a token.
func (r *Resolver) viewer(ctx context.Context) (guest.ID, error) {
	token := tokenOf(ctx)
	if token == "" {
		return guest.Nobody, nil
	}
	return r.Guests.Identify(ctx, token)
}

var errNeedsToken = game.Refuse(game.Unauthenticated, "api.needs-token")

type playerKey struct{}

// admit stands around every resolver. A change needs a token, and each guest has a limited rate of them.
// A subscription lasts no longer than its token.
func (r *Resolver) admit(ctx context.Context, resolve graphql.Resolver) (any, error) {
	field := graphql.GetFieldContext(ctx)
	if field.Object == "Subscription" && tokenOf(ctx) != "" {
		follow := func(end func(error)) (func(), error) { return r.Guests.Follow(ctx, tokenOf(ctx), end) }
		if err := transport.EndWhen(ctx, follow); err != nil {
			return nil, err
		}
	}
	if field.Object != "Mutation" || field.Field.Name == "createGuest" || field.Field.Name == "redeemDeviceCode" {
		return resolve(ctx)
	}
	id, err := r.viewer(ctx)
	if err != nil {
		return nil, err
	}
	if id == guest.Nobody {
		return nil, errNeedsToken
	}
	if err := r.Limits.Moves.Take(id, 1); err != nil {
		return nil, err
	}
	// A change of a room writes all of it again.
	if field.Field.Definition.Type.Name() == "Room" {
		named, _ := field.Args["roomId"].(string)
		if err := cmp.Or(r.Limits.RoomChanges.Take(id, 1), spend(ctx, roomCost+r.House.Bytes(game.ID(named))/bytesPerValue)); err != nil {
			return nil, err
		}
	}
	return resolve(context.WithValue(ctx, playerKey{}, id))
}

// playerOf returns the guest who was admitted to a mutation.
func playerOf(ctx context.Context) guest.ID { return ctx.Value(playerKey{}).(guest.ID) }

func (r *Resolver) checkPassphrase(ctx context.Context, given *string) error {
	if r.Passphrase == "" {
		return nil
	}
	if given == nil || *given == "" {
		return game.Refuse(game.Forbidden, "api.needs-passphrase")
	}
	if err := r.Limits.Guesses.Check(addressOf(ctx)); err != nil {
		return err
	}
	want, got := sha256.Sum256([]byte(r.Passphrase)), sha256.Sum256([]byte(*given))
	if subtle.ConstantTimeCompare(want[:], got[:]) != 1 {
		r.Limits.Guesses.Charge(addressOf(ctx), 1)
		return game.Refuse(game.Forbidden, "api.wrong-passphrase")
	}
	return nil
}

// valueOr reads an optional argument.
func valueOr[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}

// orNull answers null, and no error, for what is not there. A game that is gone says why.
func orNull[T any](found *T, err error) (*T, error) {
	if _, gone := errors.AsType[table.Gone](err); !gone && game.CodeOf(err) == game.NotFound {
		return nil, nil
	}
	return found, err
}
