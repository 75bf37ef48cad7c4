package keyring

import (
	"os"
	"testing"

	"cardroom/domain/game"
)

const server = "http://127.0.0.1:8080"

func keep(t *testing.T) (Ring, game.ID, *Key) {
	t.Helper()
	ring, id, key := Ring(t.TempDir()), game.NewID(), &Key{Token: "secret", Servers: []string{server}}
	if err := ring.Keep(id, key); err != nil {
		t.Fatal(err)
	}
	return ring, id, key
}

func TestAKeyHasOneHolderAtATime(t *testing.T) {
	ring, id, key := keep(t)
	if idle := ring.Idle(server, id); len(idle) != 0 {
		t.Fatal("a held key was given out")
	}
	key.Release()
	idle := ring.Idle("http://localhost:8080", id)
	if len(idle) != 1 || idle[0].Token != "secret" || len(ring.Idle(server, id)) != 0 {
		t.Fatalf("got %+v, want the key, once", idle)
	}
	idle[0].Discard()
	if left, err := os.ReadDir(string(ring)); len(left) != 0 || err != nil {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestAKeyIsForOneGameOnOneServer(t *testing.T) {
	ring, id, key := keep(t)
	key.Release()
	if len(ring.Idle("http://elsewhere.example:8080", id))+len(ring.Idle(server+"/other", id))+len(ring.Idle(server, game.NewID())) != 0 {
		t.Error("the key was given out for another server or game")
	}
	if len(ring.Idle(server, id)) != 1 {
		t.Error("looking for another key kept hold of this one")
	}
}
