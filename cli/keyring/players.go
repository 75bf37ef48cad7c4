package keyring

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"cardroom/domain/game"
)

// An Origin is how a player came to a terminal.
type Origin string

const (
	// SignedIn came with a code.
	SignedIn Origin = ""
	// Own was made here, to be the terminal's player on a server.
	Own Origin = "own"
	// Extra was made here beside another, and plays only when named.
	Extra Origin = "extra"
	// Passing is a guest for one table, who is not kept as a player.
	Passing Origin = "passing"
)

// A Player is the key of someone who outlasts a game. It opens all their
// seats, so no terminal holds it, and neither Release nor Discard touches it.
type Player struct{ Key }

// KeepPlayer stores a player's key beside the others.
func (r Ring) KeepPlayer(key Key) (Player, error) {
	if err := os.MkdirAll(string(r), 0o700); err != nil {
		return Player{}, err
	}
	key.path = filepath.Join(string(r), fmt.Sprintf("%d-%s%s", time.Now().UnixMicro(), rand.Text(), keySuffix))
	return Player{key}, os.WriteFile(key.path, game.JSON(key), 0o600)
}

// Players returns those who are kept for a server, oldest first. It passes over any that it cannot read.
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

// At marks the player as being at a table or in a room, until the key is released.
// It says whether they were free, and not there in another terminal.
func (p Player) At(place game.ID) (key *Key, free bool) {
	key = &Key{Token: p.Token, Name: p.Name, mark: true}
	// The id is a server's word, so it must not steer the path.
	held, err := key.hold(fmt.Sprintf("%s.%x", p.path, string(place)))
	if !held {
		key.lock = nil
	}
	return key, held || err != nil
}

// Forget removes a player's key.
func (p Player) Forget() error { return os.Remove(p.path) }
