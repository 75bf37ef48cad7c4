package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/remote"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// A visit is what host and join share: a seat on a server, from taking it to
// the end of play.
type visit struct {
	remote.Session
	env  *Env
	link string
	key  *keyring.Key
	// note is what this terminal gave the shuffle, if anything.
	note shuffleNote
	// player is nil for a guest who lasts as long as the table and its rematches.
	player *keyring.Player
	name   string
	// public is the server's address in invitations, if that is known.
	public string
}

func newVisit(env *Env, server string, level game.Level) *visit {
	s := env.dialogue()
	client := api.Client{Server: server, Retrying: func(err error) { s.Complain(screen.Problem("terminal.retrying", "reason", err)) }}
	return &visit{Session: remote.Session{Screen: s, Client: client, Level: level}, env: env, key: &keyring.Key{}}
}

func seatKeys() keyring.Ring { return keyring.Ring(filepath.Join(xdg.StateHome, "cardroom", "seats")) }

// servers are the addresses that a new token may be sent to.
func (v *visit) servers() []string {
	return slices.Compact([]string{v.Client.Server, cmp.Or(v.public, v.Client.Server)})
}

// moveTo turns the visit to a table, without a seat there yet.
func (v *visit) moveTo(g api.Game) error {
	if v.Game.Id != "" || v.Room != nil {
		v.Screen.Say("")
	}
	v.Session = remote.Session{Screen: v.Screen, Client: v.Client, Level: v.Level, Room: v.Room, Game: g}
	v.link, v.key, v.note = api.Link(cmp.Or(v.public, v.Client.Server), g.Id), &keyring.Key{}, shuffleNote{}
	return v.introduce()
}

// holdKey lets other terminals know that this one is at the table, and a later one take a guest's seat back.
func (v *visit) holdKey() {
	v.key.Release()
	if v.player != nil {
		v.key, _ = v.player.At(v.Game.Id)
		return
	}
	v.key = &keyring.Key{Token: v.Client.Token, Name: v.name, Servers: v.servers()}
	if err := seatKeys().Keep(v.Game.Id, v.key); err != nil {
		v.Screen.Complain(screen.Problem("terminal.seat-not-kept", "reason", err))
	}
}

// takePlace sits down, unless the player has a seat already.
func (v *visit) takePlace() error {
	if v.Seated = v.Game.MySeat != nil; v.Seated {
		v.holdKey()
		return nil
	}
	return v.sit()
}

// sit keeps a new guest's token, and only then takes a seat with it.
func (v *visit) sit() error {
	v.holdKey()
	err := v.join()
	// Without a clear answer the seat may be ours after all.
	if game.CodeOf(err) != "" && !api.Passing(err) {
		v.key.Discard()
	}
	return err
}

// join draws its entropy here, after the commitment was seen.
func (v *visit) join() error {
	entropy := rand.Text()
	name, err := api.Join(v.env.Context, v.Client, v.Game.Id, entropy)
	if err != nil {
		return err
	}
	v.Seated = true
	if !v.Game.Rigged {
		v.noteShuffle(name, entropy)
	}
	return nil
}

// introduce says what kind of table this is.
func (v *visit) introduce() error {
	h, err := homeOf(v.Game.Kind)
	if err != nil {
		return err
	}
	v.Narrator, v.Reader = h.Narrator(v.Screen), h.Reader
	v.Screen.Say(screen.Strong(screen.Text("terminal.table-for", "game", h.Kind.Title(), "count", v.Game.SeatCount)) + " " + screen.Text("terminal.type-help"))
	if v.Game.TurnSeconds > 0 {
		v.Screen.Tell("terminal.turn-clock", "count", v.Game.TurnSeconds)
	}
	if v.Game.Rigged {
		v.Screen.Warn("terminal.rigged")
	}
	return nil
}

// stay plays at the table, and keeps the key while the game lasts. One who has
// lost their seat is still known by it.
func (v *visit) stay(flags PlayerFlags) error {
	err := v.Play(v.env.Context)
	if !v.Seated && v.Game.Status == api.GameStatusWaiting {
		v.withdrawEntropy()
	}
	switch {
	case v.Game.Ended() || game.CodeOf(err) == api.SignedOut:
		v.key.Discard()
	case err != nil || !v.Seated:
	case v.Room != nil && v.env.Context.Err() == nil && !v.InputEnded():
		v.Screen.Tell("terminal.room.seat-kept")
	default:
		v.Screen.Say(screen.Text("terminal.seat-kept"), "  cardroom join "+v.link)
	}
	v.key.Release()
	return errors.Join(err, flags.save(v.Screen, v.Game.Record))
}

// unlessInterrupted hides the error of a call that Ctrl-C cut short, or of a question that Ctrl-D left.
func unlessInterrupted(ctx context.Context, err error) error {
	if ctx.Err() != nil || errors.Is(err, view.ErrQuit) {
		return nil //nolint:nilerr // Leaving is what the user asked for.
	}
	return err
}
