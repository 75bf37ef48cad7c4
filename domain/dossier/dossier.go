// Package dossier gathers all that is stored about a guest, for that guest to take away.
package dossier

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"time"

	"cardroom/domain/deck/deckfile"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/picture"
	"cardroom/domain/report"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/domain/words"
)

// A Store has what is in a dossier.
type Store interface {
	ledger.Ledger
	shelf.Store
	picture.Store
	Guest(context.Context, guest.ID) (guest.Guest, error)
	Keys(context.Context, guest.ID) (guest.Keys, error)
	Room(ctx context.Context, id room.ID, known *room.Room) (*room.Room, error)
	Appearances(context.Context, guest.ID) (rooms []room.ID, tables []game.ID, _ error)
	ReportsBy(context.Context, guest.ID) ([]report.Case, error)
	PicturesOf(context.Context, guest.ID) ([]picture.ID, error)
}

// A Compiler makes dossiers.
type Compiler struct {
	Store   Store
	Hall    *table.Hall
	Engines game.Engines
}

// A dossier is one that is being made.
type dossier struct {
	Compiler
	who  guest.ID
	file func(name string, content []byte) error
}

// Compile hands over a guest's files one at a time, so that only one is in memory. docs/privacy.md lists them.
func (c Compiler) Compile(ctx context.Context, who guest.ID, file func(name string, content []byte) error) error {
	d := dossier{Compiler: c, who: who, file: file}
	rooms, tables, err := c.Store.Appearances(ctx, who)
	if err != nil {
		return err
	}
	for _, step := range []func() error{
		func() error { return d.profile(ctx) },
		func() error { return file("README.txt", []byte(words.Say("dossier.readme").In(words.LanguageOf(ctx)))) },
		func() error { return d.tables(ctx, tables) },
		func() error { return d.results(ctx) },
		func() error { return d.rooms(ctx, rooms) },
		func() error { return d.decks(ctx) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// json is for people to read too.
func (d dossier) json(name string, value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return d.file(name+".json", []byte(text.String()))
}

type profile struct {
	ID                 guest.ID               `json:"id"`
	Name               string                 `json:"name"`
	Program            bool                   `json:"program"`
	Devices            []device               `json:"devices"`
	RecoveryCodeMadeAt time.Time              `json:"recoveryCodeMadeAt,omitzero"`
	Ratings            map[game.Kind][]rating `json:"ratings"`
	Reports            []reported             `json:"reports,omitempty"`
}

// reported leaves out whom it was about.
type reported struct {
	At    time.Time   `json:"at"`
	Kind  report.Kind `json:"kind"`
	Place game.ID     `json:"place"`
}

type device struct {
	Number  int       `json:"number"`
	Label   string    `json:"label"`
	AddedAt time.Time `json:"addedAt,omitzero"`
	UsedAt  time.Time `json:"usedAt,omitzero"`
}

type rating struct {
	At        time.Time `json:"at"`
	Value     float64   `json:"value"`
	Deviation float64   `json:"deviation"`
}

func (d dossier) profile(ctx context.Context) error {
	g, err := d.Store.Guest(ctx, d.who)
	keys, keysErr := d.Store.Keys(ctx, d.who)
	recovery, _ := keys.Recovery()
	p := profile{ID: g.ID, Name: g.Name, Program: g.Program, RecoveryCodeMadeAt: recovery.MadeAt, Ratings: map[game.Kind][]rating{}}
	for _, own := range keys.Devices {
		p.Devices = append(p.Devices, device{Number: own.Number, Label: own.Label, AddedAt: own.AddedAt, UsedAt: own.UsedAt})
	}
	for _, engine := range d.Engines {
		points, ratingsErr := d.Store.Ratings(ctx, d.who, engine.Kind, math.MaxInt32)
		for _, point := range points {
			p.Ratings[engine.Kind] = append(p.Ratings[engine.Kind], rating{At: point.At, Value: point.Value, Deviation: point.Deviation})
		}
		err = cmp.Or(err, ratingsErr)
	}
	made, reportsErr := d.Store.ReportsBy(ctx, d.who)
	for _, own := range made {
		p.Reports = append(p.Reports, reported{At: own.Latest, Kind: own.Kind, Place: own.PlaceID})
	}
	if err = cmp.Or(err, keysErr, reportsErr); err != nil {
		return err
	}
	return d.json("player", p)
}

func (d dossier) rooms(ctx context.Context, ids []room.ID) error {
	for _, id := range ids {
		r, err := d.Store.Room(ctx, id, nil)
		if errors.Is(err, room.ErrNoSuchRoom) {
			continue
		}
		if err != nil {
			return err
		}
		if part := r.PartOf(d.who); part != nil {
			if err := d.json("rooms/"+string(id), part); err != nil {
				return err
			}
		}
	}
	return nil
}

// decks also has the pictures: those that the guest added, and any others on their cards.
func (d dossier) decks(ctx context.Context) error {
	pictures, err := d.Store.PicturesOf(ctx, d.who)
	if err != nil {
		return err
	}
	saved, err := d.Store.DecksOf(ctx, d.who)
	if err != nil {
		return err
	}
	for _, listed := range saved {
		own, err := d.Store.Deck(ctx, listed.ID)
		if err == nil && own != nil {
			pictures, err = append(pictures, own.Pictures()...), d.file("decks/"+listed.ID+".csv", []byte(deckfile.CSV(own)))
		}
		if err != nil {
			return err
		}
	}
	filed := map[picture.ID]bool{}
	for _, id := range pictures {
		if filed[id] {
			continue
		}
		filed[id] = true
		p, err := d.Store.Picture(ctx, id)
		if err == nil && p != nil {
			err = d.file("pictures/"+string(id)+"."+strings.TrimPrefix(p.MediaType, "image/"), p.File)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
