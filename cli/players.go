package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"cardroom/cli/api"
	"cardroom/cli/keyring"
	"cardroom/cli/screen"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

func playerKeys() keyring.Ring {
	return keyring.Ring(filepath.Join(xdg.StateHome, "cardroom", "players"))
}

// keptPlayers returns who is kept for a server, by their present names. One who was
// signed out from elsewhere is an error, once, so that nobody plays on as a stranger unawares.
func keptPlayers(ctx context.Context, s *screen.Screen, server string) (players []keyring.Player, err error) {
	for _, player := range playerKeys().Players(server) {
		who, err := api.Who(ctx, api.Client{Server: server, Token: player.Token})
		switch {
		case game.CodeOf(err) == api.SignedOut:
			return nil, cmp.Or(player.Forget(), screen.Problem("terminal.player.was-signed-out", "name", player.Name))
		case game.CodeOf(err) == game.Unauthenticated:
			// Servers with other databases often share an address, such as this computer's.
			if player.Origin == keyring.SignedIn {
				s.Warn("terminal.player.unknown", "name", player.Name)
			}
		case err != nil:
			return nil, err
		default:
			player.Name = who.Me.Name
			players = append(players, player)
		}
	}
	return players, nil
}

// usual returns those who play when no name is given: whoever signed in with a code, or else the first that was made here.
func usual(players []keyring.Player) []keyring.Player {
	if signedIn := ofOrigin(players, keyring.SignedIn); signedIn != nil {
		return signedIn
	}
	own := ofOrigin(players, keyring.Own)
	return own[:min(len(own), 1)]
}

func ofOrigin(players []keyring.Player, origin keyring.Origin) (some []keyring.Player) {
	for _, player := range players {
		if player.Origin == origin {
			some = append(some, player)
		}
	}
	return some
}

// choosePlayer returns the player of a name, or without one the usual player. It is nil if there is none.
func choosePlayer(players []keyring.Player, name string) (*keyring.Player, error) {
	if name == "" {
		players = usual(players)
	} else {
		players = append(usual(players), players...)
	}
	if name == "" && len(players) > 1 {
		var names []string
		for _, player := range players {
			names = append(names, player.Name)
		}
		return nil, screen.Problem("terminal.player.several", "names", quoted(names))
	}
	if i := slices.IndexFunc(players, func(p keyring.Player) bool { return name == "" || strings.EqualFold(p.Name, name) }); i >= 0 {
		return &players[i], nil
	}
	return nil, nil
}

// quoted lists names in order.
func quoted(names []string) (list words.List) {
	for _, name := range slices.Sorted(slices.Values(names)) {
		list = append(list, game.Quote(name))
	}
	return list
}
