package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"cardroom/domain/code"
	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// Create makes a room, under a new id unless one is given. Sent again with that id, it makes no second.
func (h *House) Create(ctx context.Context, id ID, organiser guest.Guest, name string) (*View, error) {
	name, err := cleanName(name)
	if err != nil {
		return nil, err
	}
	r := &Room{ID: cmp.Or(id, game.NewID()), Name: name, Code: code.New(code.Short), Season: 1, SeasonBegan: h.now().UTC()}
	if err := h.mayEnter(ctx, r.ID, organiser.ID); err != nil {
		return nil, err
	}
	r.enrol(organiser).Organiser = true
	if err := h.store.AddRoom(ctx, r); err != nil {
		return nil, err
	}
	return h.View(ctx, r.ID, organiser.ID)
}

// Of returns a guest's rooms, by name.
func (h *House) Of(ctx context.Context, caller guest.ID, pay func(rooms int) error) (outlines []Outline, _ error) {
	ids, err := h.store.RoomsOf(ctx, caller)
	if err := cmp.Or(err, pay(len(ids))); err != nil {
		return nil, err
	}
	for _, id := range ids {
		outline, err := h.Outline(ctx, id, caller)
		if err == nil {
			outlines = append(outlines, *outline)
		} else if !errors.Is(err, ErrNoSuchRoom) {
			return nil, err
		}
	}
	slices.SortStableFunc(outlines, func(a, b Outline) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return outlines, nil
}

// Change changes what is not nil.
func (h *House) Change(ctx context.Context, id ID, caller guest.ID, name *string, locked, chat *bool) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) (err error) {
		if locked != nil {
			r.Locked = *locked
		}
		if chat != nil {
			r.NoChat = !*chat
		}
		if name != nil {
			r.Name, err = cleanName(*name)
		}
		return err
	})
}

// ChangeCode ends a code, unless it has ended already.
func (h *House) ChangeCode(ctx context.Context, id ID, caller guest.ID, old string) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) error {
		if read, _ := code.Read(old, code.Short); read == r.Code {
			r.Code = code.New(code.Short)
		}
		return nil
	})
}

// SetHouseRules keeps rules that the caller has checked.
func (h *House) SetHouseRules(ctx context.Context, id ID, caller guest.ID, rules HouseRules) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) error {
		r.HouseRules = append(slices.DeleteFunc(r.HouseRules, func(old HouseRules) bool { return old.Kind == rules.Kind }), rules)
		return nil
	})
}

// ListDeck adds a deck to the room's, or takes it out.
func (h *House) ListDeck(ctx context.Context, id ID, caller guest.ID, deck string, listed bool) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) error { return r.listDeck(deck, listed) })
}

func (r *Room) listDeck(deck string, listed bool) error {
	switch at := slices.Index(r.Decks, deck); {
	case at >= 0 && !listed:
		r.unlist(deck)
	case at >= 0 || !listed:
	case len(r.Decks) >= maxDecks:
		return game.Refuse(game.BadInput, "room.too-many-decks", "count", maxDecks)
	default:
		r.Decks = append(r.Decks, deck)
	}
	return nil
}

// StartSeason begins the season after the present one, unless that has begun.
func (h *House) StartSeason(ctx context.Context, id ID, caller guest.ID, season int) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) error {
		switch {
		case season == r.Season+1:
			r.Season, r.SeasonBegan = season, h.now().UTC()
		case season > r.Season:
			return game.Refuse(game.BadInput, "room.next-season", "season", r.Season+1)
		}
		return nil
	})
}

// Delete deletes a room. One that is gone already is no error, so this is safe to send twice.
func (h *House) Delete(ctx context.Context, id ID, caller guest.ID) error {
	r, err := h.room(ctx, id)
	if err == nil {
		err = r.checkOrganiser(caller)
	}
	if errors.Is(err, ErrNoSuchRoom) {
		return nil
	}
	if err != nil {
		return err
	}
	return h.store.DeleteRoom(ctx, id)
}
