// Package keyring keeps the tokens with which a closed terminal takes its seat
// back. A terminal locks its key while it runs, so that another on the same
// computer is another player. The system lifts the lock however it ends.
package keyring

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"cardroom/domain/game"
)

// A Ring is a folder of keys, readable by its user alone.
type Ring string

// A Key is one seat's token, held by this process until Release or Discard.
type Key struct {
	Token string `json:"token"`
	// Name is the one asked for. The table may have added a number to it.
	Name string `json:"name"`
	// Servers are the only addresses that the token is sent to. Every player
	// knows the game's id, and could put it in a link to a server of their own.
	Servers []string `json:"servers"`
	// Origin is for a player's key.
	Origin Origin `json:"origin,omitempty"`

	path string
	lock *flock.Flock
	// mark says that there is only the lock, and no file.
	mark bool
}

const keySuffix = ".json"

// Keep stores a key for a game, and holds it.
func (r Ring) Keep(id game.ID, key *Key) error {
	if err := os.MkdirAll(string(r), 0o700); err != nil {
		return err
	}
	if _, err := key.hold(filepath.Join(string(r), string(id)+"-"+rand.Text()+keySuffix)); err != nil {
		return err
	}
	return os.WriteFile(key.path, game.JSON(key), 0o600)
}

// Idle takes hold of a game's keys that no running terminal holds. It passes
// over any that it cannot read.
func (r Ring) Idle(server string, id game.ID) (keys []*Key) {
	entries, _ := os.ReadDir(string(r))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), string(id)+"-") || !strings.HasSuffix(entry.Name(), keySuffix) {
			continue
		}
		key := &Key{}
		if held, _ := key.hold(filepath.Join(string(r), entry.Name())); held && key.read() && key.opens(server) {
			keys = append(keys, key)
		} else {
			key.Release()
		}
	}
	return keys
}

// hold locks a file beside the key's, since on Windows a locked file cannot be read.
func (k *Key) hold(path string) (bool, error) {
	k.path, k.lock = path, flock.New(path+".lock")
	return k.lock.TryLock()
}

func (k *Key) read() bool {
	text, err := os.ReadFile(k.path)
	return err == nil && json.Unmarshal(text, k) == nil
}

func (k *Key) opens(server string) bool {
	spelling := strings.NewReplacer("//localhost:", "//127.0.0.1:")
	return slices.ContainsFunc(k.Servers, func(known string) bool { return spelling.Replace(known) == spelling.Replace(server) })
}

// Release lets a later terminal take the key.
func (k *Key) Release() {
	if k.lock != nil && k.mark {
		k.Discard()
	} else if k.lock != nil {
		k.lock.Close()
	}
}

// Discard removes a key that no longer opens a seat.
func (k *Key) Discard() {
	if k.lock != nil {
		os.Remove(k.path)
		k.lock.Close()
		os.Remove(k.lock.Path())
		k.lock = nil
	}
}
