package keyring

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"

	"cardroom/domain/game"
)

// A Player is the key of someone who signed in with a code. It opens all their
// seats, so no terminal holds it, and neither Release nor Discard touches it.
type Player struct{ Key }

// KeepPlayer stores a player's key beside the others.
func (r Ring) KeepPlayer(key Key) error {
	if err := os.MkdirAll(string(r), 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(string(r), rand.Text()+keySuffix), game.JSON(key), 0o600)
}

// Players returns those who are signed in to a server. It passes over any that it cannot read.
func (r Ring) Players(server string) (players []Player) {
	entries, _ := os.ReadDir(string(r))
	for _, entry := range entries {
		key := Key{path: filepath.Join(string(r), entry.Name())}
		if strings.HasSuffix(entry.Name(), keySuffix) && key.read() && key.opens(server) {
			players = append(players, Player{key})
		}
	}
	return players
}

// Forget removes a player's key.
func (p Player) Forget() error { return os.Remove(p.path) }
