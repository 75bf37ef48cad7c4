package cli

import (
	"cmp"
	"slices"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// GuestFlag is for the commands that play on a server.
type GuestFlag struct {
	Guest bool `help:"Be a new guest, and not the player who is kept for the server."`
}

func (f GuestFlag) players(v *visit) ([]keyring.Player, error) {
	if f.Guest {
		return nil, nil
	}
	return keptPlayers(v.env.Context, v.Screen, v.Client.Server)
}

// origin says how a new guest at a table is kept: as the server's player if there is none yet, and otherwise
// not at all. A rig's names and a script that gives none are nobody's own.
func (f GuestFlag) origin(v *visit, players []keyring.Player, name string, rigged bool) keyring.Origin {
	if f.Guest || rigged || usual(players) != nil || (name == "" && !v.Screen.Typed) {
		return keyring.Passing
	}
	return keyring.Own
}

// become gives the client an identity: a kept player's, or for nil a new guest's. It returns view.ErrQuit if a person gives no name.
func (v *visit) become(player *keyring.Player, name string, origin keyring.Origin) (err error) {
	if v.player = player; player != nil {
		v.name, v.Client.Token = player.Name, player.Token
		v.Screen.Tell("terminal.player.playing-as", "name", player.Name)
		return nil
	}
	if name == "" && v.Screen.Typed {
		if name, err = v.askName(screen.Text("terminal.player.ask-name", "name", defaultName())); err != nil {
			return err
		}
	}
	v.name, v.Client.Token = cmp.Or(name, defaultName()), ""
	guest, err := api.CreateGuest(v.env.Context, v.Client, v.name)
	if err != nil {
		return err
	}
	if v.Client.Token = guest.CreateGuest.Token; origin == keyring.Passing {
		return nil
	}
	kept, err := playerKeys().KeepPlayer(keyring.Key{Token: v.Client.Token, Name: v.name, Servers: v.servers(), Origin: origin})
	if err != nil {
		v.Screen.Complain(screen.Problem("terminal.player.not-kept", "reason", err))
		return nil
	}
	if v.player = &kept; origin == keyring.Own && v.Screen.Typed {
		v.Screen.Say(screen.Text("terminal.player.kept", "name", v.name))
	}
	return nil
}

// askName returns "" for Enter alone.
func (v *visit) askName(question string) (string, error) {
	for {
		v.Screen.Ask(question)
		line, ok := v.Screen.Read(v.env.Context)
		if !ok {
			return "", view.ErrQuit
		}
		name, err := game.CleanName(line)
		if line == "" || err == nil {
			return name, nil
		}
		v.Screen.Complain(err)
	}
}

// elsewhere says that another terminal on this computer has the player at a table or in a room.
// A script that signed in with a code means that player all the same.
func (v *visit) elsewhere(player keyring.Player, place game.ID) bool {
	key, free := player.At(place)
	key.Release()
	return !free && (v.Screen.Typed || player.Origin != keyring.SignedIn)
}

// askAnother gives a name for a second terminal, or "" if a person wants to be the same player in both.
func (v *visit) askAnother(player keyring.Player, asked string) (string, error) {
	if !v.Screen.Typed {
		return cmp.Or(asked, defaultName()), nil
	}
	v.Screen.Tell("terminal.player.elsewhere", "name", player.Name)
	return v.askName(screen.Text("terminal.player.another"))
}

func without(players []keyring.Player, one keyring.Player) []keyring.Player {
	return slices.DeleteFunc(slices.Clone(players), func(p keyring.Player) bool { return p.Token == one.Token })
}
