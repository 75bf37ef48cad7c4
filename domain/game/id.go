package game

import (
	"crypto/rand"
	"encoding/base32"
	"strings"
)

// An ID names one game. It is unguessable, and so is the game's invitation.
type ID string

const idLength = 26

// NewID draws 130 random bits.
func NewID() ID { return ID(strings.ToLower(rand.Text())) }

// IDFrom gives the same id each time for one secret and one key, so that a request
// that is sent twice makes one thing. Without the secret it is as unguessable as any.
func IDFrom(secret, key string) ID {
	sum := digest([]string{"cardroom id 1", secret, key})
	return ID(strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength]))
}

// WellFormed says whether NewID could have made the id, so that nothing else
// need be looked up.
func (id ID) WellFormed() bool {
	return len(id) == idLength && strings.Trim(string(id), "abcdefghijklmnopqrstuvwxyz234567") == ""
}
