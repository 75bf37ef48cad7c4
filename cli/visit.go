package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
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
}

func newVisit(env *Env, server string, level game.Level) *visit {
	s := screen.New(os.Stdin, os.Stdout)
	client := api.Client{Server: server, Retrying: func(err error) { s.Complain(fmt.Errorf("trying again (%w)", err)) }}
	return &visit{Session: remote.Session{Screen: s, Client: client, Level: level}, env: env, key: &keyring.Key{}}
}

func seatKeys() keyring.Ring { return keyring.Ring(filepath.Join(xdg.StateHome, "cardroom", "seats")) }

// sit keeps the client's token, and only then takes a seat with it.
func (v *visit) sit(name string, servers ...string) error {
	v.key = &keyring.Key{Token: v.Client.Token, Name: name, Servers: servers}
	if err := seatKeys().Keep(v.Game.ID, v.key); err != nil {
		v.Screen.Complain(fmt.Errorf("if this terminal closes, your seat cannot be taken back: %w", err))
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
	if err := v.Client.Join(v.env.Context, v.Game.ID, entropy); err != nil {
		return err
	}
	v.Seated = true
	if !v.Game.Rigged {
		v.Screen.Say(screen.Faint("Commitment: "+v.Game.Commitment), screen.Faint("Your entropy: "+entropy))
	}
	return nil
}

// introduce says what kind of table this is.
func (v *visit) introduce() error {
	engine, err := v.env.Engines.Find(v.Game.Kind())
	if err != nil {
		return err
	}
	v.Screen.Say(screen.Strong(fmt.Sprintf("%s for %d players.", engine.Kind.Title().String(), v.Game.SeatCount)) + " Type help for the commands.")
	if v.Game.TurnSeconds > 0 {
		v.Screen.Sayf("With several people at the table, each has %s for a turn.", game.Count(v.Game.TurnSeconds, "second"))
	}
	if v.Game.Rigged {
		v.Screen.Say(screen.Alert(riggedNotice))
	}
	return nil
}

// play stays at the table, and keeps the key while the game lasts. One who has
// lost their seat is still known by it.
func (v *visit) play(flags PlayerFlags) error {
	err := v.Play(v.env.Context)
	if v.Game.Ended() {
		v.key.Discard()
	} else if err == nil && v.Seated {
		v.Screen.Say("Your seat is kept. To take it back:", "  cardroom join "+v.link)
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
