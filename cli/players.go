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

// keptPlayers returns who is signed in to a server, by their present names. One who was
// signed out from elsewhere is an error, once, so that nobody plays on as a stranger unawares.
func keptPlayers(ctx context.Context, s *screen.Screen, server string) (players []keyring.Player, err error) {
	for _, player := range playerKeys().Players(server) {
		who, err := api.Who(ctx, api.Client{Server: server, Token: player.Token})
		switch {
		case game.CodeOf(err) == api.SignedOut:
			return nil, cmp.Or(player.Forget(), screen.Problem("terminal.player.was-signed-out", "name", player.Name))
		case game.CodeOf(err) == game.Unauthenticated:
			s.Warn("terminal.player.unknown", "name", player.Name)
		case err != nil:
			return nil, err
		default:
			player.Name = who.Me.Name
			players = append(players, player)
		}
	}
	slices.SortStableFunc(players, func(a, b keyring.Player) int { return strings.Compare(a.Name, b.Name) })
	return players, nil
}

// choosePlayer returns the player of a name, or without one the only player. It is nil if there is none.
func choosePlayer(players []keyring.Player, name string) (*keyring.Player, error) {
	if name == "" && len(players) > 1 {
		var names []string
		for _, player := range players {
			names = append(names, game.Quote(player.Name))
		}
		return nil, screen.Problem("terminal.player.several", "names", words.ListOf(names))
	}
	if i := slices.IndexFunc(players, func(p keyring.Player) bool { return name == "" || strings.EqualFold(p.Name, name) }); i >= 0 {
		return &players[i], nil
	}
	return nil, nil
}
