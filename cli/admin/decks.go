package admin

import (
	"cmp"
	"fmt"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
)

func (d *Desk) deck(id string) (*thing, error) {
	if !game.ID(id).WellFormed() {
		return nil, nil
	}
	saved, err := d.store.SavedDeck(d.ctx, id)
	if saved == nil {
		return nil, err
	}
	maker := fmt.Sprint("player ", saved.Owner)
	if saved.Owner == guest.Nobody {
		maker = "a room"
	}
	return &thing{
		kind: "deck", id: id, summary: fmt.Sprintf("%s, %s, made by %s", quoted(saved.Outline.Name), count(saved.Outline.CardCount, "card"), maker),
		details: func() error {
			whole, err := d.store.Deck(d.ctx, id)
			if whole != nil {
				showDeck(whole)
			}
			return cmp.Or(err, list(d, (*Desk).player, saved.Owner))
		},
		warning: "Its link stops working, it leaves every room's list, and those of its pictures go that no other deck has.\n" +
			"Tables that have it keep its names and values: to be rid of those, remove the table.",
		remove: func() error { return d.eraser.Deck(d.ctx, id) },
	}, nil
}

func showDeck(whole *deck.Deck) {
	var categories []string
	for _, category := range whole.Categories {
		categories = append(categories, quoted(category.Name))
	}
	say("  categories %s", strings.Join(categories, ", "))
	for _, card := range whole.Cards {
		showCard(card)
	}
}

func showCard(card deck.Card) {
	line := quoted(card.Name)
	if card.Text != "" {
		line += " " + quoted(card.Text)
	}
	if card.Picture != "" {
		line += ", picture " + string(card.Picture)
	}
	say("  card %s", line)
}

func (d *Desk) searchDecks(matches func(string) bool, found func(string)) error {
	return d.store.EachDeck(d.ctx, func(id string, outline deck.Outline) {
		if matches(outline.Name) {
			found(id)
		}
	})
}

func (d *Desk) picture(written string) (*thing, error) {
	id := picture.ID(written)
	if !id.WellFormed() {
		return nil, nil
	}
	upload, err := d.store.Upload(d.ctx, id)
	refusal := d.eraser.CheckPicture(id)
	if upload == nil {
		// The database has no built-in picture.
		return nil, cmp.Or(err, refusal)
	}
	return &thing{
		kind: "picture", id: written, summary: fmt.Sprintf("%s, %s, added %s", upload.MediaType, size(upload.Bytes), when(upload.At)),
		details: func() error {
			say("  The server shows it at /pictures/%s", id)
			uses, err := d.store.PictureUses(d.ctx, map[picture.ID]bool{id: true})
			var decks []string
			for _, use := range uses.Decks {
				decks = append(decks, use.ID)
			}
			return cmp.Or(err, list(d, (*Desk).player, upload.Guest), list(d, (*Desk).deck, decks...), list(d, (*Desk).room, uses.Rooms...))
		},
		warning: "It comes off every card in every deck, game and room, and those play on without it.",
		remove:  func() error { return d.eraser.Picture(d.ctx, id) },
		refusal: refusal,
	}, nil
}
