package game

import (
	"crypto/rand"
	"strings"
)

// An ID names one game. It is unguessable, and so is the game's invitation.
type ID string

// NewID draws 130 random bits.
func NewID() ID { return ID(strings.ToLower(rand.Text())) }

// WellFormed says whether NewID could have made the id, so that nothing else
// need be looked up.
func (id ID) WellFormed() bool {
	return len(id) == 26 && strings.Trim(string(id), "abcdefghijklmnopqrstuvwxyz234567") == ""
}
