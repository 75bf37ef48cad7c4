// Package shelf is the decks on offer: the server's, and those that guests saved.
package shelf

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// MaxDecks is how many decks one guest may keep.
const MaxDecks = 50

// An Origin says where a deck comes from, as one caller sees it.
type Origin uint8

const (
	BuiltIn Origin = iota
	Server
	Mine
	Shared
)

// An Item is a deck that games can be set up with.
type Item struct {
	ID     string
	Origin Origin
	// Changes counts the times that it was saved again.
	Changes int
	// Deck is only the outline of a guest's deck, until the item is opened.
	Deck *deck.Deck
}

// Revision counts from 1.
func (i Item) Revision() int { return i.Changes + 1 }

// Saved is a guest's deck, or with no owner a room's. Its id is unguessable, and is its link.
type Saved struct {
	ID       string
	Owner    guest.ID
	Revision int
	Outline  deck.Outline
}

// ErrFull is a Store's answer when the owner has as many decks as they may.
var ErrFull = game.Refuse(game.BadInput, "shelf.full", "count", MaxDecks)

// A Store keeps guests' decks.
type Store interface {
	// SaveDeck changes nothing if the owner has a deck with that id.
	SaveDeck(ctx context.Context, id string, owner guest.ID, d *deck.Deck, most int) error
	// ChangeDeck changes nothing unless the deck is at that revision, and differs.
	ChangeDeck(ctx context.Context, id string, revision int, d *deck.Deck) error
	// SavedDeck and Deck return nil if there is no such deck.
	SavedDeck(ctx context.Context, id string) (*Saved, error)
	Deck(ctx context.Context, id string) (*deck.Deck, error)
	// DecksOf returns the newest first.
	DecksOf(context.Context, guest.ID) ([]Saved, error)
	RemoveDeck(ctx context.Context, id string) error
}

// A Shelf offers decks.
type Shelf struct {
	store Store
	house []Item
}

// New returns a shelf with the server's decks on it, of which the first is the default.
func New(store Store, house []Item) *Shelf { return &Shelf{store: store, house: house} }

// DefaultID is that of the deck of a game that names none.
func (s *Shelf) DefaultID() string { return s.house[0].ID }

// List returns the server's decks and then the caller's own.
func (s *Shelf) List(ctx context.Context, caller guest.ID) ([]Item, error) {
	items := slices.Clone(s.house)
	if caller == guest.Nobody {
		return items, nil
	}
	own, err := s.store.DecksOf(ctx, caller)
	for _, saved := range own {
		items = append(items, saved.seenBy(caller))
	}
	return items, err
}

func (s Saved) seenBy(caller guest.ID) Item {
	item := Item{ID: s.ID, Origin: Shared, Changes: s.Revision - 1, Deck: s.Outline.Deck()}
	if s.Owner == caller && caller != guest.Nobody {
		item.Origin = Mine
	}
	return item
}

var errNoSuchDeck = game.Refuse(game.NotFound, "shelf.no-such-deck")

// Find returns any deck whose id the caller knows.
func (s *Shelf) Find(ctx context.Context, id string, caller guest.ID) (*Item, error) {
	if i := slices.IndexFunc(s.house, func(item Item) bool { return item.ID == id }); i >= 0 {
		return new(s.house[i]), nil
	}
	if !game.ID(id).WellFormed() {
		return nil, errNoSuchDeck
	}
	saved, err := s.store.SavedDeck(ctx, id)
	if err != nil || saved == nil {
		return nil, cmp.Or(err, errNoSuchDeck)
	}
	return new(saved.seenBy(caller)), nil
}

// Open reads an item's cards, unless it has them.
func (s *Shelf) Open(ctx context.Context, item *Item) (err error) {
	if item.Deck.Cards == nil {
		if item.Deck, err = s.store.Deck(ctx, item.ID); err == nil && item.Deck == nil {
			return errNoSuchDeck
		}
	}
	return err
}

// Save keeps a deck for a guest, under a new id unless one is given. If the guest
// has a deck with that id, it returns that one.
func (s *Shelf) Save(ctx context.Context, id game.ID, owner guest.ID, d *deck.Deck) (*Item, error) {
	id = cmp.Or(id, game.NewID())
	if err := s.store.SaveDeck(ctx, string(id), owner, d, MaxDecks); err != nil {
		return nil, err
	}
	return s.Find(ctx, string(id), owner)
}

// Change saves one of the caller's own decks again, unless it has changed since a revision. It is safe to send twice.
func (s *Shelf) Change(ctx context.Context, id string, caller guest.ID, revision int, d *deck.Deck) (*Item, error) {
	if err := s.checkOwner(ctx, id, caller); err != nil {
		return nil, err
	}
	if err := s.store.ChangeDeck(ctx, id, revision, d); err != nil {
		return nil, err
	}
	// The revision is read first, so that it is never later than the cards.
	item, err := s.Find(ctx, id, caller)
	if err == nil {
		err = s.Open(ctx, item)
	}
	if err == nil && !bytes.Equal(item.Deck.JSON(), d.JSON()) {
		return nil, game.Refuse(game.StaleVersion, "shelf.changed-meanwhile")
	}
	return item, err
}

func (s *Shelf) checkOwner(ctx context.Context, id string, caller guest.ID) error {
	item, err := s.Find(ctx, id, caller)
	if err == nil && item.Origin != Mine {
		return game.Refuse(game.Forbidden, "shelf.not-yours")
	}
	return err
}

// Remove removes one of the caller's own decks. One that is gone already is no error, so this is safe to send twice.
func (s *Shelf) Remove(ctx context.Context, id string, caller guest.ID) error {
	err := s.checkOwner(ctx, id, caller)
	if errors.Is(err, errNoSuchDeck) {
		return nil
	}
	if err != nil {
		return err
	}
	return s.store.RemoveDeck(ctx, id)
}
