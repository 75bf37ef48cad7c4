// Package picture is what cards are illustrated with. Nothing that a user sent is
// kept or served: only what was drawn afresh from its pixels.
package picture

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
)

// An ID is the start of the hash of a picture's bytes, so each is stored once and can be cached for good.
type ID string

var wellFormed = regexp.MustCompile(`^[0-9a-f]{32}$`)

// WellFormed says whether a picture could have this id.
func (id ID) WellFormed() bool { return wellFormed.MatchString(string(id)) }

// IDOf returns the id that a file has if it is a picture.
func IDOf(file []byte) ID {
	sum := sha256.Sum256(file)
	return ID(hex.EncodeToString(sum[:16]))
}

// A Picture is a file that is safe to serve.
type Picture struct {
	ID        ID
	MediaType string
	File      []byte
}

// Of takes a file on trust: it is for our own.
func Of(mediaType string, file []byte) Picture {
	return Picture{ID: IDOf(file), MediaType: mediaType, File: file}
}
