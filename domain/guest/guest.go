// Package guest is identity: a random token for each of a guest's devices, and the
// codes that bring in another. Both are kept only as hashes.
package guest

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	mathrand "math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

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

// ErrErased is a Store's answer to what would be stored in the name of a guest who was erased.
var ErrErased = game.Refuse(game.StaleVersion, "guest.erased")

// A Hash is what is stored of a token or a code.
type Hash [sha256.Size]byte

// hashOf is for what is random and long, for which a fast hash is enough.
func hashOf(secret string) Hash { return sha256.Sum256([]byte(secret)) }

// ErrUnknown is a Store's answer for a token or a guest that it does not have.
var ErrUnknown = game.Refuse(game.Unauthenticated, "guest.unknown-token")

// A Registry makes and recognises guests. Its Run must be going for it to learn of other servers' sign-outs.
type Registry struct {
	// Now is the clock.
	Now func() time.Time

	store Store
	known *lru.Cache[Hash, knownDevice]
	// era grows whenever a token may have ended. What was read in an earlier one is read again.
	era atomic.Int64

	mu        sync.Mutex
	used      map[Hash]struct{}
	followers map[Hash]map[*follower]struct{}
}

type knownDevice struct {
	DeviceID
	era int64
}

// NewRegistry returns a registry over a store.
func NewRegistry(store Store) *Registry {
	known, _ := lru.New[Hash, knownDevice](20_000) // fails only for a size below 1
	return &Registry{Now: time.Now, store: store, known: known, used: map[Hash]struct{}{}, followers: map[Hash]map[*follower]struct{}{}}
}

// Create makes a guest and returns the token of their first device.
func (r *Registry) Create(ctx context.Context, name string, program bool) (string, error) {
	name, err := game.CleanName(name)
	if err != nil {
		return "", err
	}
	token := rand.Text()
	if err := r.store.AddGuest(ctx, Guest{ID: newID(), Name: name, Program: program}, hashOf(token), r.Now()); err != nil {
		return "", err
	}
	return token, nil
}

// Identify returns the guest that a token belongs to.
func (r *Registry) Identify(ctx context.Context, token string) (ID, error) {
	device, err := r.deviceWith(ctx, token)
	return device.Guest, err
}

// Confirm is Identify for what cannot be undone: it takes no token from memory.
func (r *Registry) Confirm(ctx context.Context, token string) (ID, error) {
	device, err := r.store.DeviceWithToken(ctx, hashOf(token))
	return device.Guest, err
}

func (r *Registry) deviceWith(ctx context.Context, token string) (DeviceID, error) {
	hash, era := hashOf(token), r.era.Load()
	known, ok := r.known.Get(hash)
	if !ok || known.era != era {
		device, err := r.store.DeviceWithToken(ctx, hash)
		if err != nil {
			return DeviceID{}, err
		}
		known = knownDevice{device, era}
		r.known.Add(hash, known)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.used[hash] = struct{}{}
	return known.DeviceID, nil
}

// Find returns a guest as it is now.
func (r *Registry) Find(ctx context.Context, id ID) (Guest, error) {
	found, err := r.store.Guest(ctx, id)
	if errors.Is(err, ErrUnknown) {
		// The database has lost a guest that it had, and so perhaps others.
		r.era.Add(1)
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
