package admin

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"cardroom/domain/guest"
	"cardroom/domain/room"
)

const latestTables = 10

// player takes an id, or a device code or recovery code by which someone proves who they are.
func (d *Desk) player(id string) (*thing, error) {
	if number, err := strconv.ParseInt(id, 10, 64); err == nil {
		// A code can be all digits too.
		if t, err := d.playerWith(guest.ID(number)); t != nil || err != nil {
			return t, err
		}
	}
	claim, err := guest.NewRegistry(d.store).Claim(d.ctx, id, "")
	if err != nil {
		return nil, unlessMissing(err)
	}
	return d.playerWith(claim.Guest())
}

func (d *Desk) playerWith(id guest.ID) (*thing, error) {
	g, err := d.store.Guest(d.ctx, id)
	if err != nil {
		return nil, unlessMissing(err)
	}
	keys, keysErr := d.store.Keys(d.ctx, id)
	decks, decksErr := d.store.DecksOf(d.ctx, id)
	rooms, roomsErr := d.store.RoomsOf(d.ctx, id)
	has, err := d.store.HoldingsOf(d.ctx, id)
	if err := cmp.Or(keysErr, decksErr, roomsErr, err); err != nil {
		return nil, err
	}
	summary := fmt.Sprintf("%s, with %s, %s and %s", quoted(g.Name), count(has.Results, "past game"), count(len(decks), "deck"), count(len(rooms), "room"))
	var seen time.Time
	for _, device := range keys.Devices {
		if device.UsedAt.After(seen) {
			seen = device.UsedAt
		}
	}
	if !seen.IsZero() {
		summary += ", last here " + when(seen)
	}
	return &thing{
		kind: "player", id: fmt.Sprint(id), summary: summary,
		details: func() error {
			var deckIDs []string
			for _, saved := range decks {
				deckIDs = append(deckIDs, saved.ID)
			}
			tables, err := d.store.LatestTables(d.ctx, id, latestTables)
			return cmp.Or(err, list(d, (*Desk).room, rooms...), list(d, (*Desk).deck, deckIDs...), list(d, (*Desk).table, tables...))
		},
		warning: fmt.Sprintf("It signs out %s, and takes their name and messages out of %s and every result.\n"+
			"Their decks, %s and their ratings go, and they leave their rooms and running games.\n"+
			"Other people keep their games. A deck that was played keeps its names and values in those.",
			count(len(keys.Devices), "device"), count(has.Tables, "table"), count(has.Pictures, "picture")),
		remove: func() error { return d.eraser.Player(d.ctx, id) },
	}, nil
}

// searchPlayers also looks at the names that rooms know them by.
func (d *Desk) searchPlayers(matches func(string) bool, found func(string)) error {
	consider := func(id guest.ID, name string) {
		if matches(name) {
			found(fmt.Sprint(id))
		}
	}
	if err := d.store.EachGuest(d.ctx, func(g guest.Guest) { consider(g.ID, g.Name) }); err != nil {
		return err
	}
	return d.store.EachRoom(d.ctx, func(r *room.Room) {
		for _, m := range r.People {
			consider(m.Guest, m.Name)
		}
	})
}
