package graph

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"net/netip"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/graph/transport"
)

func addressOf(ctx context.Context) netip.Addr { return transport.CallerOf(ctx).Address }

func originOf(ctx context.Context) table.Origin { return table.OriginOf(addressOf(ctx).String()) }

const maxKeyBytes = 128

// idFor names what a request makes after the caller's key for it. It is "" without one.
func idFor(ctx context.Context, key *string) (game.ID, error) {
	switch {
	case key == nil || *key == "":
		return "", nil
	case len(*key) > maxKeyBytes:
		return "", game.Refuse(game.BadInput, "api.long-key", "count", maxKeyBytes)
	default:
		return game.IDFrom(transport.CallerOf(ctx).Token, *key), nil
	}
}

// viewer returns the caller, who is Nobody without a token.
func (r *Resolver) viewer(ctx context.Context) (guest.ID, error) {
	token := transport.CallerOf(ctx).Token
	if token == "" {
		return guest.Nobody, nil
	}
	return r.Guests.Identify(ctx, token)
}

// caller refuses a call without a token.
func (r *Resolver) caller(ctx context.Context) (guest.ID, error) {
	id, err := r.viewer(ctx)
	if err == nil && id == guest.Nobody {
		err = game.Refuse(game.Unauthenticated, "api.needs-token")
	}
	return id, err
}

// player is caller for a change to a table, of which each guest has a limited rate.
func (r *Resolver) player(ctx context.Context) (guest.ID, error) {
	id, err := r.caller(ctx)
	if err != nil {
		return id, err
	}
	return id, r.Limits.Moves.Take(id, 1)
}

// callingGuest returns the caller with their present name.
func (r *Resolver) callingGuest(ctx context.Context) (guest.Guest, error) {
	id, err := r.player(ctx)
	if err != nil {
		return guest.Guest{}, err
	}
	return r.Guests.Find(ctx, id)
}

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

// orNull answers null, and no error, for what is not there.
func orNull[T any](found *T, err error) (*T, error) {
	if game.CodeOf(err) == game.NotFound {
		return nil, nil
	}
	return found, err
}
