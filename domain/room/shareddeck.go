package room

import (
	"cmp"
	"context"
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// mostWaiting is how many cards one member may have that are not yet approved.
const mostWaiting = 20

// A SharedDeck is one that a room's members make together.
type SharedDeck struct {
	ID         game.ID         `json:"id"`
	Name       string          `json:"name"`
	Categories []deck.Category `json:"categories"`
	Offers     []Offer         `json:"offers,omitempty"`
}

// An Offer is a member's card. Its card never changes, so an approval is of what the organiser saw.
type Offer struct {
	ID       game.ID   `json:"id"`
	Maker    string    `json:"maker"`
	Approved bool      `json:"approved,omitempty"`
	Card     deck.Card `json:"card"`
}

// of checks and measures some cards. A deck needs two, so fewer are made up with blanks.
func (s *SharedDeck) of(cards ...deck.Card) (*deck.Deck, error) {
	for len(cards) < deck.MinCards {
		cards = append(cards, deck.Card{Name: "?", Values: make([]deck.Value, len(s.Categories))})
	}
	return deck.New(s.Name, slices.Clone(s.Categories), cards)
}

// Approved lists the offers that are in the deck, which may be nil.
func (s *SharedDeck) Approved() (ids []game.ID) {
	if s == nil {
		return nil
	}
	for _, offer := range s.Offers {
		if offer.Approved {
			ids = append(ids, offer.ID)
		}
	}
	return ids
}

// Playable returns the approved cards of the room's shared deck, or nil if they are too few. The store keeps it as a saved deck.
func (r *Room) Playable() *deck.Deck {
	if r.SharedDeck == nil {
		return nil
	}
	var cards []deck.Card
	for _, offer := range r.SharedDeck.Offers {
		if offer.Approved {
			cards = append(cards, offer.Card)
		}
	}
	if len(cards) < deck.MinCards {
		return nil
	}
	playable, _ := r.SharedDeck.of(cards...) // Each was checked when it was offered.
	return playable
}

// StartSharedDeck ends any shared deck and begins another, unless one with its id is being made or was finished.
func (h *House) StartSharedDeck(ctx context.Context, id ID, caller guest.ID, shared SharedDeck) (*View, error) {
	blank, err := shared.of()
	if err == nil {
		blank, err = blank.Renamed(shared.Name)
	}
	if err != nil {
		return nil, err
	}
	return h.organise(ctx, id, caller, func(r *Room) error {
		if (r.SharedDeck == nil || r.SharedDeck.ID != shared.ID) && !slices.Contains(r.Decks, string(shared.ID)) {
			r.SharedDeck = &SharedDeck{ID: cmp.Or(shared.ID, game.NewID()), Name: blank.Name, Categories: blank.Categories}
		}
		return nil
	})
}

// EndSharedDeck leaves the approved cards as a deck of the room.
func (h *House) EndSharedDeck(ctx context.Context, id ID, caller guest.ID, shared game.ID) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) error {
		if r.SharedDeck != nil && r.SharedDeck.ID == shared {
			r.SharedDeck = nil
		}
		return nil
	})
}

// changeOffers also keeps the deck in the room's list while it can be played.
func (h *House) changeOffers(ctx context.Context, id ID, caller guest.ID, change func(*SharedDeck, *Member) error) (*View, error) {
	return h.change(ctx, id, caller, func(r *Room) error {
		me, err := r.caller(caller)
		if err != nil {
			return err
		}
		if r.SharedDeck == nil {
			return errDeckEnded
		}
		if err := change(r.SharedDeck, me); err != nil {
			return err
		}
		return r.listDeck(string(r.SharedDeck.ID), len(r.SharedDeck.Approved()) >= deck.MinCards)
	})
}

var errDeckEnded = game.Refuse(game.NotFound, "room.deck-ended")

// Offer adds a card in place of another, if one is named. Sent again with the same id, it adds no second.
func (h *House) Offer(ctx context.Context, id ID, caller guest.ID, shared game.ID, offer Offer, replaces game.ID) (*View, error) {
	return h.changeOffers(ctx, id, caller, func(s *SharedDeck, me *Member) error {
		if s.ID != shared {
			return errDeckEnded
		}
		if s.find(offer.ID) >= 0 {
			return nil
		}
		checked, err := s.of(offer.Card)
		if err != nil {
			return err
		}
		offer := Offer{ID: cmp.Or(offer.ID, game.NewID()), Maker: me.ID, Approved: me.Organiser, Card: checked.Cards[0]}
		if old := s.find(replaces); old >= 0 {
			if err := s.Offers[old].mayWithdraw(me); err != nil {
				return err
			}
			// A card that an organiser mends is still its maker's.
			offer.Maker = s.Offers[old].Maker
			s.Offers[old] = offer
			return nil
		}
		s.Offers = append(s.Offers, offer)
		waiting := slices.DeleteFunc(slices.Clone(s.Offers), func(o Offer) bool { return o.Approved || o.Maker != me.ID })
		switch {
		case len(s.Offers) > deck.MaxCards:
			return game.Refuse(game.BadInput, "room.deck-full", "count", deck.MaxCards)
		case len(waiting) > mostWaiting:
			return game.Refuse(game.RateLimited, "room.too-many-waiting", "count", mostWaiting)
		}
		return nil
	})
}

func (s *SharedDeck) find(id game.ID) int {
	return slices.IndexFunc(s.Offers, func(o Offer) bool { return o.ID == id })
}

// credit makes one member's cards another's. The deck may be nil.
func (s *SharedDeck) credit(from, to string) {
	if s == nil {
		return
	}
	for i := range s.Offers {
		if s.Offers[i].Maker == from {
			s.Offers[i].Maker = to
		}
	}
}

func (o Offer) mayWithdraw(me *Member) error {
	if me.Organiser || o.Maker == me.ID && !o.Approved {
		return nil
	}
	return errNotOrganiser
}

// Approve puts a card into the deck.
func (h *House) Approve(ctx context.Context, id ID, caller guest.ID, card game.ID) (*View, error) {
	return h.changeOffers(ctx, id, caller, func(s *SharedDeck, me *Member) error {
		switch i := s.find(card); {
		case !me.Organiser:
			return errNotOrganiser
		case i < 0:
			return game.Refuse(game.StaleVersion, "room.card-changed")
		default:
			s.Offers[i].Approved = true
			return nil
		}
	})
}

// Withdraw takes a card out, unless it is gone already.
func (h *House) Withdraw(ctx context.Context, id ID, caller guest.ID, card game.ID) (*View, error) {
	return h.changeOffers(ctx, id, caller, func(s *SharedDeck, me *Member) error {
		i := s.find(card)
		if i < 0 {
			return nil
		}
		err := s.Offers[i].mayWithdraw(me)
		s.Offers = slices.Delete(s.Offers, i, i+1)
		return err
	})
}

// A SharedDeckView is a shared deck as one member sees it.
type SharedDeckView struct {
	ID         game.ID
	Name       string
	Categories []deck.Category
	Offers     []OfferView
}

// An OfferView is an offer as one member sees it.
type OfferView struct {
	ID             game.ID
	Maker          string
	Mine, Approved bool
	Card           deck.Card
}

// measuredOffers has the cards with their labels and strengths.
func (r *Room) measuredOffers() []deck.Card {
	var cards []deck.Card
	for _, offer := range r.SharedDeck.Offers {
		cards = append(cards, offer.Card)
	}
	measured, _ := r.SharedDeck.of(cards...) // Each was checked when it was offered.
	return measured.Cards
}

// SharedDeck is nil unless the room is making one.
func (v *View) SharedDeck() *SharedDeckView {
	s := v.room.SharedDeck
	if s == nil {
		return nil
	}
	names := map[string]string{}
	for _, m := range v.room.People {
		names[m.ID] = m.Name
	}
	view := &SharedDeckView{ID: s.ID, Name: s.Name, Categories: s.Categories}
	for i, offer := range s.Offers {
		if mine := offer.Maker == v.Me.ID; mine || offer.Approved || v.Me.Organiser {
			view.Offers = append(view.Offers, OfferView{ID: offer.ID, Maker: names[offer.Maker], Mine: mine, Approved: offer.Approved, Card: v.offered()[i]})
		}
	}
	return view
}
