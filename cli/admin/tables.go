package admin

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

var statuses = [...]string{table.Waiting: "waiting", table.Playing: "being played", table.Finished: "finished", table.Abandoned: "abandoned"}

// tableWith returns nil unless the table's log is kept.
func (d *Desk) tableWith(id game.ID) (*table.Shared, error) {
	views, err := d.hall.Games(d.ctx, []game.ID{id}, guest.Nobody)
	if len(views) == 0 {
		return nil, err
	}
	return views[0].Shared, nil
}

func (d *Desk) table(written string) (*thing, error) {
	id := game.ID(written)
	if !id.WellFormed() {
		return nil, nil
	}
	at, err := d.tableWith(id)
	if err != nil {
		return nil, err
	}
	t := &thing{
		kind: "table", id: written, details: func() error { return nil },
		warning: "Its moves, chat and record go, and its result leaves histories, standings and statistics. Ratings stay.\n" +
			"Whoever is at it is told. In a tournament, nobody scores at it.",
		remove: func() error { return d.store.RemoveTable(d.ctx, id) },
	}
	if at == nil {
		return d.unloggedTable(t)
	}
	var names []string
	for _, seat := range at.Seats {
		names = append(names, quoted(seat.Name))
	}
	t.summary = fmt.Sprintf("%s, %s, opened %s: %s", at.Kind.Title(), statuses[at.Status], when(at.CreatedAt), cmp.Or(strings.Join(names, ", "), "nobody is seated"))
	t.details = func() error { return d.showTable(at) }
	return t, nil
}

// unloggedTable is for a game that was pruned, was played in the terminal, or cannot be played.
func (d *Desk) unloggedTable(t *thing) (*thing, error) {
	result, err := d.store.AnyResult(d.ctx, game.ID(t.id))
	if err != nil {
		return nil, err
	}
	if result == nil {
		if charter, err := d.store.Charter(d.ctx, game.ID(t.id)); charter == nil {
			return nil, unlessMissing(err)
		}
		t.summary = "this release cannot play it"
		return t, nil
	}
	t.summary = fmt.Sprintf("%s, ended %s", result.Kind.Title(), when(result.FinishedAt))
	if result.Pruned {
		t.summary += ", and its moves are no longer kept"
	}
	t.details = func() error {
		for _, p := range result.Players {
			if p.Guest != guest.Nobody {
				say("  player %d  %s", p.Guest, quoted(p.Name))
			}
		}
		return nil
	}
	return t, nil
}

func (d *Desk) showTable(at *table.Shared) error {
	for _, p := range at.People() {
		say("  player %d  %s", p.Guest, quoted(p.Name))
	}
	for _, line := range at.Chat() {
		say("  %s", d.messageAt(at, line))
	}
	played, err := d.deckAt(at.ID)
	if played != nil {
		say("  It plays with %s", quoted(played.Name))
		showDeck(played)
	}
	saved, savedErr := d.store.DecksAt(d.ctx, at.ID)
	return errors.Join(err, savedErr, list(d, (*Desk).deck, saved...), list(d, (*Desk).room, at.Venue))
}

// deckAt returns nil for a table that has none, or is gone.
func (d *Desk) deckAt(id game.ID) (*deck.Deck, error) {
	charter, err := d.store.Charter(d.ctx, id)
	if charter == nil || charter.Setup.Deck == nil {
		return nil, unlessMissing(err)
	}
	return deck.FromJSON(charter.Setup.Deck)
}

func messageID(id game.ID, revision int) string { return fmt.Sprintf("%s:%d", id, revision) }

func (d *Desk) message(written string) (*thing, error) {
	id, number, _ := strings.Cut(written, ":")
	revision, err := strconv.Atoi(number)
	if wellFormed := err == nil && game.ID(id).WellFormed(); !wellFormed {
		return nil, nil
	}
	at, err := d.tableWith(game.ID(id))
	if at == nil {
		return nil, err
	}
	if line, said := at.Line(revision); said {
		return d.messageAt(at, line), nil
	}
	return nil, nil
}

func (d *Desk) messageAt(at *table.Shared, line table.ChatLine) *thing {
	return &thing{
		kind: "message", id: messageID(at.ID, line.Revision), summary: quoted(line.Name) + " said " + quoted(line.Line),
		details: func() error {
			who, _ := at.Speaker(line.Speaker)
			return cmp.Or(list(d, (*Desk).player, who.Guest), list(d, (*Desk).table, at.ID))
		},
		warning: "It leaves the table's chat, also on the screens that show it now.",
		remove:  func() error { return d.eraser.Message(d.ctx, at.ID, line.Revision) },
	}
}

func (d *Desk) searchMessages(matches func(string) bool, found func(string)) error {
	return d.store.EachMessage(d.ctx, func(id game.ID, revision int, text string) {
		if matches(text) {
			found(messageID(id, revision))
		}
	})
}
