package table

import (
	"context"

	"cardroom/domain/guest"
)

// A Venue is where a table and its rematches stand. It means nothing here, and is "" for most tables.
type Venue string

// A Doorman answers for the venues. Anyone with a table's link may watch it, so that is not asked.
type Doorman interface {
	// Seats returns the name under which a guest sits at a venue's tables, or refuses them.
	Seats(context.Context, Venue, guest.ID) (name string, err error)
	// Hears refuses a guest who may not react there or, with inWords, chat.
	Hears(ctx context.Context, venue Venue, id guest.ID, inWords bool) error
}

// knownAt returns a guest as a venue knows them, or refuses them a seat there.
func (h *Hall) knownAt(ctx context.Context, venue Venue, g guest.Guest) (_ guest.Guest, err error) {
	if venue != "" {
		g.Name, err = h.config.Doorman.Seats(ctx, venue, g.ID)
	}
	return g, err
}

func (h *Hall) heardAt(ctx context.Context, venue Venue, id guest.ID, inWords bool) error {
	if venue == "" {
		return nil
	}
	return h.config.Doorman.Hears(ctx, venue, id, inWords)
}
