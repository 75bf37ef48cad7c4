package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// Join is the command `cardroom join`.
type Join struct {
	Link  string `arg:"" help:"The game's link, as its host gave it."`
	Watch bool   `help:"Watch without taking a seat."`
	PlayerFlags
}

// Run takes a seat, or takes one back, and plays it.
func (j *Join) Run(env *Env) error { return unlessInterrupted(env.Context, j.run(env)) }

func (j *Join) run(env *Env) error {
	server, id, err := api.ParseLink(j.Link)
	if err != nil {
		return err
	}
	if j.Name != "" {
		if j.Name, err = game.CleanName(j.Name); err != nil {
			return err
		}
	}
	if err := j.checkSave(); err != nil {
		return err
	}
	v := newVisit(env, server, game.Medium)
	v.link = api.Link(server, id)
	found, err := v.Client.Game(env.Context, id)
	if err != nil {
		return err
	}
	if found == nil {
		return fmt.Errorf("there is no game at %s: ask the host for the link again", v.link)
	}
	v.Game = *found
	if err := v.introduce(); err != nil {
		return err
	}
	if !j.Watch {
		if err := j.takeSeat(v); err != nil || !v.Seated {
			return err
		}
	}
	return v.play(j.PlayerFlags)
}

func (j *Join) takeSeat(v *visit) (err error) {
	if err := j.takeSeatBack(v); err != nil || v.Seated {
		return err
	}
	switch {
	case v.Game.Ended():
		return errors.New("this game is over")
	case v.Game.Status != api.Waiting:
		return errors.New("this game has started and has no seat for you: add --watch to watch it")
	case v.Game.Rigged && !agrees(v, "Join this rigged game? (yes or no)"):
		return nil
	}
	name := cmp.Or(j.Name, defaultName)
	if v.Client, err = v.Client.AsNewGuest(v.env.Context, name); err != nil {
		return err
	}
	return v.sit(name, v.Client.Server)
}

// agrees asks a person. A script was written for the table, and is not asked.
func agrees(v *visit, question string) bool {
	for v.Screen.Typed {
		v.Screen.Ask(question)
		line, ok := v.Screen.Read(v.env.Context)
		switch answer := strings.ToLower(line); {
		case !ok, answer == "n", answer == "no", view.IsQuit(line):
			return false
		case answer == "y", answer == "yes":
			return true
		}
	}
	return true
}

// A keptSeat is one whose terminal was closed.
type keptSeat struct {
	key  *keyring.Key
	name string
}

// takeSeatBack seats the visit if a closed terminal left a seat: the one that
// --name names, or without it the only one.
func (j *Join) takeSeatBack(v *visit) error {
	keys := seatKeys().Idle(v.Client.Server, v.Game.ID)
	defer func() {
		for _, key := range keys {
			if key != v.key {
				key.Release()
			}
		}
	}()
	kept, err := keptSeats(v, keys)
	if err != nil {
		return err
	}
	if kept = named(kept, j.Name); len(kept) == 0 {
		return nil
	}
	if len(kept) > 1 {
		slices.SortFunc(kept, func(a, b keptSeat) int { return strings.Compare(a.name, b.name) })
		var names []string
		for _, seat := range kept {
			names = append(names, game.Quote(seat.name))
		}
		return fmt.Errorf("this computer keeps the seats of %s: say which is yours with --name", game.List(names))
	}
	v.key, v.Client.Token, v.Seated = kept[0].key, kept[0].key.Token, true
	v.Screen.Sayf("Welcome back, %s.", kept[0].name)
	return nil
}

// keptSeats asks the server which keys still open a seat, and discards the others.
func keptSeats(v *visit, keys []*keyring.Key) (kept []keptSeat, err error) {
	for _, key := range keys {
		seen, err := api.Client{Server: v.Client.Server, Token: key.Token}.Game(v.env.Context, v.Game.ID)
		switch {
		case err != nil && game.CodeOf(err) != game.Unauthenticated:
			return nil, err
		case seen == nil || seen.MySeat == nil:
			key.Discard()
		default:
			kept = append(kept, keptSeat{key: key, name: seen.Seats[seen.Seat()].Name})
		}
	}
	return kept, nil
}

// named prefers the name at the table to the one that was asked for.
func named(kept []keptSeat, name string) []keptSeat {
	if name == "" {
		return kept
	}
	if i := slices.IndexFunc(kept, func(seat keptSeat) bool { return seat.name == name }); i >= 0 {
		return kept[i : i+1]
	}
	return slices.DeleteFunc(kept, func(seat keptSeat) bool { return !strings.EqualFold(seat.key.Name, name) })
}
