package admin

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom/domain/code"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/room"
)

// roomWith takes an id or a code, and returns nil if there is no such room.
func (d *Desk) roomWith(written string) (r *room.Room, err error) {
	id := room.ID(written)
	if typed, isCode := code.Read(written, code.Short); isCode {
		id, err = d.store.RoomWithCode(d.ctx, typed)
	}
	if id.WellFormed() {
		r, err = d.store.Room(d.ctx, id, nil)
	}
	return r, unlessMissing(err)
}

func (d *Desk) room(written string) (*thing, error) {
	r, err := d.roomWith(written)
	if r == nil {
		return nil, err
	}
	tables, err := d.store.OpenTables(d.ctx, r.ID)
	return &thing{
		kind: "room", id: string(r.ID), summary: fmt.Sprintf("%s, with %s and %s", quoted(r.Name), count(len(r.Guests()), "member"), count(len(tables), "unfinished table")),
		details: func() error {
			showRoom(r)
			return cmp.Or(list(d, (*Desk).deck, r.Decks...), list(d, (*Desk).table, tables...))
		},
		warning: "Its standings, tournament and unfinished tables go, and so do the decks that it made and no other room lists.\n" +
			"Whoever is there is told. Its members keep their players, and its finished games in their histories.",
		remove: func() error { return d.removeRoom(r) },
	}, err
}

func showRoom(r *room.Room) {
	for _, m := range r.People {
		switch {
		case m.Organiser:
			say("  player %d  %s, an organiser", m.Guest, quoted(m.Name))
		case m.In():
			say("  player %d  %s", m.Guest, quoted(m.Name))
		default:
			say("  player %d  %s, no longer a member", m.Guest, quoted(m.Name))
		}
	}
	if r.SharedDeck != nil {
		say("  It is making %s", quoted(r.SharedDeck.Name))
		for _, offer := range r.SharedDeck.Offers {
			showCard(offer.Card)
		}
	}
}

// removeRoom deletes the room late, so that it leads a second try to all that is left.
func (d *Desk) removeRoom(r *room.Room) error {
	for _, id := range r.DecksInUse() {
		if err := d.removeIfOwn(r, id); err != nil {
			return err
		}
	}
	if err := d.removeOpenTables(r.ID); err != nil {
		return err
	}
	if err := d.store.DeleteRoom(d.ctx, r.ID); err != nil {
		return err
	}
	// Someone may have opened another meanwhile.
	return d.removeOpenTables(r.ID)
}

func (d *Desk) removeIfOwn(r *room.Room, deck string) error {
	saved, err := d.store.SavedDeck(d.ctx, deck)
	if saved == nil || saved.Owner != guest.Nobody {
		return err
	}
	listing, err := d.store.RoomsWithDeck(d.ctx, deck)
	if err != nil || slices.ContainsFunc(listing, func(id game.ID) bool { return id != r.ID }) {
		return err
	}
	return d.eraser.Deck(d.ctx, deck)
}

func (d *Desk) removeOpenTables(id room.ID) error {
	tables, err := d.store.OpenTables(d.ctx, id)
	for _, table := range tables {
		if err == nil {
			err = d.store.RemoveTable(d.ctx, table)
		}
	}
	return err
}

func (d *Desk) searchRooms(matches func(string) bool, found func(string)) error {
	return d.store.EachRoom(d.ctx, func(r *room.Room) {
		if matches(r.Name) {
			found(string(r.ID))
		}
	})
}
