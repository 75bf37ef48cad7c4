package erasure

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/domain/room"
)

// pictures is a set.
type pictures map[picture.ID]bool

func (p pictures) takeOff(card *deck.Card) {
	if p[card.Picture] {
		card.Picture = ""
	}
}

// bare leaves a card what a commitment binds.
func bare(card *deck.Card) { card.Text, card.Picture = "", "" }

func (e *Eraser) removeBelongings(ctx context.Context, who guest.ID) error {
	if err := e.bareGames(ctx, Decks{Owner: who}); err != nil {
		return err
	}
	saved, err := e.store.DecksOf(ctx, who)
	if err != nil {
		return err
	}
	for _, own := range saved {
		if err := e.store.RemoveDeck(ctx, own.ID); err != nil {
			return err
		}
	}
	own, err := e.store.PicturesOf(ctx, who)
	if err != nil {
		return err
	}
	return e.removePictures(ctx, own, func(use DeckUse) (bool, error) {
		// A room's deck has no owner, and keeps no picture of someone who has gone.
		if use.Owner == guest.Nobody {
			return false, nil
		}
		return true, e.store.HandOverPictures(ctx, use.Pictures, who, use.Owner)
	})
}

// Deck removes a saved deck, with those of its pictures that no other has. Games that were played with it keep its names and values.
func (e *Eraser) Deck(ctx context.Context, id string) error {
	d, err := e.store.Deck(ctx, id)
	if err != nil || d == nil {
		return err
	}
	if err := e.bareGames(ctx, Decks{ID: id}); err != nil {
		return err
	}
	if err := e.removePictures(ctx, d.Pictures(), func(use DeckUse) (bool, error) { return use.ID != id, nil }); err != nil {
		return err
	}
	rooms, err := e.store.RoomsWithDeck(ctx, id)
	if err == nil {
		err = e.changeRooms(ctx, rooms, func(r *room.Room) error { r.ForgetDeck(id); return nil })
	}
	if err == nil {
		err = e.store.RemoveDeck(ctx, id)
	}
	if err != nil {
		return err
	}
	return e.Scrub(ctx)
}

// CheckPicture refuses a picture that one of the house's decks has, and tells the operator what to do.
func (e *Eraser) CheckPicture(id picture.ID) error {
	// The built-in decks come last, and no change to a file helps with one of theirs.
	for _, item := range slices.Backward(e.house) {
		switch {
		case !slices.Contains(item.Deck.Pictures(), id):
		case item.Origin == shelf.BuiltIn:
			return fmt.Errorf("the built-in deck %s has this picture, which is part of Cardroom: remove the deck or the table that misuses it instead", item.ID)
		default:
			return fmt.Errorf("the server's deck %s has this picture: take it out of that deck's file, restart the server, and then remove it", item.ID)
		}
	}
	return nil
}

// Picture removes a picture, and takes it off every card. So a browser that has kept it has no cause to show it.
func (e *Eraser) Picture(ctx context.Context, id picture.ID) error {
	if err := e.CheckPicture(id); err != nil {
		return err
	}
	if err := e.removePictures(ctx, []picture.ID{id}, func(DeckUse) (bool, error) { return false, nil }); err != nil {
		return err
	}
	return e.Scrub(ctx)
}

// removePictures spares those that come with the server, and those in a saved deck that keeps them.
func (e *Eraser) removePictures(ctx context.Context, ids []picture.ID, keeps func(DeckUse) (bool, error)) error {
	going := pictures{}
	for _, id := range ids {
		going[id] = true
	}
	for _, item := range e.house {
		for _, card := range item.Deck.Cards {
			delete(going, card.Picture)
		}
	}
	if len(going) == 0 {
		return nil
	}
	uses, err := e.store.PictureUses(ctx, going)
	if err != nil {
		return err
	}
	for _, use := range uses.Decks {
		if kept, err := keeps(use); err != nil {
			return err
		} else if kept {
			maps.DeleteFunc(going, func(id picture.ID, _ bool) bool { return slices.Contains(use.Pictures, id) })
		}
	}
	if err := e.takeOffCards(ctx, uses, going); err != nil {
		return err
	}
	// They go last, so that they lead a second try to all that is left.
	return e.store.RemovePictures(ctx, slices.Collect(maps.Keys(going)))
}

func (e *Eraser) takeOffCards(ctx context.Context, uses Uses, going pictures) error {
	err := e.changeRooms(ctx, uses.Rooms, func(r *room.Room) (err error) {
		if r.SharedDeck != nil {
			for i := range r.SharedDeck.Offers {
				going.takeOff(&r.SharedDeck.Offers[i].Card)
			}
		}
		if played := r.TournamentDeck(); played != nil {
			r.Tournament.Setup.Deck, err = edited(played, going.takeOff)
		}
		return err
	})
	for _, use := range uses.Decks {
		if err == nil {
			err = e.editSaved(ctx, use.ID, going.takeOff)
		}
	}
	for _, hash := range uses.GameDecks {
		if err == nil {
			err = e.editPlayed(ctx, hash, going.takeOff)
		}
	}
	return err
}

// editSaved goes on until it finds nothing to change, since the owner may be saving too.
func (e *Eraser) editSaved(ctx context.Context, id string, edit func(*deck.Card)) error {
	for {
		saved, err := e.store.SavedDeck(ctx, id)
		if err != nil || saved == nil {
			return err
		}
		d, err := e.store.Deck(ctx, id)
		if err != nil || d == nil {
			return err
		}
		changed, err := d.Edited(edit)
		if err != nil || bytes.Equal(changed.JSON(), d.JSON()) {
			return err
		}
		if err := e.store.ChangeDeck(ctx, id, saved.Revision, changed); err != nil {
			return err
		}
	}
}

// bareGames takes the text and pictures off some decks in the games that were played with them.
func (e *Eraser) bareGames(ctx context.Context, decks Decks) error {
	hashes, err := e.store.PlayedOnlyAs(ctx, decks)
	for _, hash := range hashes {
		if err == nil {
			err = e.editPlayed(ctx, hash, bare)
		}
	}
	return err
}

// editPlayed edits a deck in every game and tournament that has it.
func (e *Eraser) editPlayed(ctx context.Context, hash string, edit func(*deck.Card)) error {
	old, err := e.store.GameDeck(ctx, hash)
	if err != nil || old == nil || slices.ContainsFunc(e.house, func(item shelf.Item) bool { return bytes.Equal(item.Deck.JSON(), old) }) {
		return err
	}
	with, err := edited(old, edit)
	if err != nil || bytes.Equal(with, old) {
		return err
	}
	return e.replacePlayed(ctx, hash, old, with)
}

func edited(text json.RawMessage, edit func(*deck.Card)) (json.RawMessage, error) {
	d, err := deck.FromJSON(text)
	if err == nil {
		d, err = d.Edited(edit)
	}
	if err != nil {
		return nil, err
	}
	return d.JSON(), nil
}

func (e *Eraser) replacePlayed(ctx context.Context, hash string, old, with json.RawMessage) error {
	rooms, games, err := e.store.PlayedWith(ctx, hash)
	if err != nil {
		return err
	}
	// A tournament comes first, or its next round would bring the deck back.
	err = e.changeRooms(ctx, rooms, func(r *room.Room) error {
		if bytes.Equal(r.TournamentDeck(), old) {
			r.Tournament.Setup.Deck = with
		}
		return nil
	})
	for _, id := range games {
		if err == nil {
			err = unlessGone(e.hall.ReplaceDeck(ctx, id, old, with))
		}
	}
	if err != nil {
		return err
	}
	return e.store.ReplaceGameDeck(ctx, hash, with)
}

func (e *Eraser) changeRooms(ctx context.Context, ids []game.ID, change func(*room.Room) error) error {
	for _, id := range ids {
		if err := unlessGone(e.store.ChangeRoom(ctx, id, change)); err != nil {
			return err
		}
	}
	return nil
}
