// Package guest is identity: a random token, kept only as its hash.
package guest

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	mathrand "math/rand/v2"

	lru "github.com/hashicorp/golang-lru/v2"

	"cardroom/domain/game"
)

// An ID is never shown to a client.
type ID int64

// Nobody is the caller without a token.
const Nobody ID = 0

// newID is random, since a database that lost its newest guests would count out
// their ids again, while servers still knew their tokens. It fits a JSON number.
func newID() ID {
	const least = 1 << 52
	return least + ID(mathrand.Int64N(least))
}

// A Guest is a person, or a program that says it is one.
type Guest struct {
	ID      ID
	Name    string
	Program bool
}

// A TokenHash is what is stored of a token. Tokens are random and long, so a
// fast hash is enough.
type TokenHash [sha256.Size]byte

// ErrUnknown is a Store's answer for a token or a guest that it does not have.
var ErrUnknown = game.Refuse(game.Unauthenticated, "guest.unknown-token")

// A Store keeps guests.
type Store interface {
	AddGuest(context.Context, Guest, TokenHash) error
	GuestWithToken(context.Context, TokenHash) (ID, error)
	Guest(context.Context, ID) (Guest, error)
	RenameGuest(ctx context.Context, id ID, name string) error
}

// A Registry makes and recognises guests.
type Registry struct {
	store Store
	// A token's guest never changes, though a failover may lose it.
	known *lru.Cache[TokenHash, ID]
}

// NewRegistry returns a registry over a store.
func NewRegistry(store Store) *Registry {
	known, _ := lru.New[TokenHash, ID](20_000) // fails only for a size below 1
	return &Registry{store: store, known: known}
}

// Create makes a guest and returns its token.
func (r *Registry) Create(ctx context.Context, name string, program bool) (string, error) {
	name, err := game.CleanName(name)
	if err != nil {
		return "", err
	}
	token := rand.Text()
	if err := r.store.AddGuest(ctx, Guest{ID: newID(), Name: name, Program: program}, sha256.Sum256([]byte(token))); err != nil {
		return "", err
	}
	return token, nil
}

// Identify returns the guest that a token belongs to.
func (r *Registry) Identify(ctx context.Context, token string) (ID, error) {
	hash := TokenHash(sha256.Sum256([]byte(token)))
	if id, ok := r.known.Get(hash); ok {
		return id, nil
	}
	id, err := r.store.GuestWithToken(ctx, hash)
	if err != nil {
		return Nobody, err
	}
	r.known.Add(hash, id)
	return id, nil
}

// Find returns a guest as it is now.
func (r *Registry) Find(ctx context.Context, id ID) (Guest, error) {
	found, err := r.store.Guest(ctx, id)
	if errors.Is(err, ErrUnknown) {
		// The database has lost a guest that it had, and so perhaps others.
		r.known.Purge()
	}
	return found, err
}

// Rename changes the name that a guest takes to new tables.
func (r *Registry) Rename(ctx context.Context, id ID, name string) error {
	name, err := game.CleanName(name)
	if err != nil {
		return err
	}
	return r.store.RenameGuest(ctx, id, name)
}
