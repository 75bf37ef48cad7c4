package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"path/filepath"

	"github.com/adrg/xdg"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/remote"
	"cardroom/cli/screen"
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
	// signedIn says that the token is a player's that outlasts this game.
	signedIn bool
}

func newVisit(env *Env, server string, level game.Level) *visit {
	s := env.dialogue()
	client := api.Client{Server: server, Retrying: func(err error) { s.Complain(screen.Problem("terminal.retrying", "reason", err)) }}
	return &visit{Session: remote.Session{Screen: s, Client: client, Level: level}, env: env, key: &keyring.Key{}}
}

func seatKeys() keyring.Ring { return keyring.Ring(filepath.Join(xdg.StateHome, "cardroom", "seats")) }

// become gives the client an identity: that of the signed-in player whom asked means, or else a new
// guest's with this name. One whose token was lost on the way is never seen again.
func (v *visit) become(players []keyring.Player, asked, name string) error {
	player, err := choosePlayer(players, asked)
	if err != nil {
		return err
	}
	if v.signedIn = player != nil; v.signedIn {
		v.Client.Token = player.Token
		v.Screen.Tell("terminal.player.playing-as", "name", player.Name)
		return nil
	}
	guest, err := api.CreateGuest(v.env.Context, v.Client, name)
	v.Client.Token = guest.CreateGuest.Token
	return err
}

// sit keeps a new guest's token, and only then takes a seat with it.
func (v *visit) sit(name string, servers ...string) error {
	v.key = &keyring.Key{Token: v.Client.Token, Name: name, Servers: servers}
	if !v.signedIn {
		if err := seatKeys().Keep(v.Game.Id, v.key); err != nil {
			v.Screen.Complain(screen.Problem("terminal.seat-not-kept", "reason", err))
		}
	}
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

// play stays at the table, and keeps the key while the game lasts. One who has
// lost their seat is still known by it.
func (v *visit) play(flags PlayerFlags) error {
	err := v.Play(v.env.Context)
	if !v.Seated && v.Game.Status == api.GameStatusWaiting {
		v.withdrawEntropy()
	}
	if v.Game.Ended() || game.CodeOf(err) == api.SignedOut {
		v.key.Discard()
	} else if err == nil && v.Seated {
		v.Screen.Say(screen.Text("terminal.seat-kept"), "  cardroom join "+v.link)
	}
	v.key.Release()
	return errors.Join(err, flags.save(v.Screen, v.Game.Record))
}

// unlessInterrupted hides the error of a call that Ctrl-C cut short.
func unlessInterrupted(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil //nolint:nilerr // Leaving is what the user asked for.
	}
	return err
}
