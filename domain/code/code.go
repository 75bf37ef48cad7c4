// Package code makes the codes that people read out, write down and type.
package code

import (
	"crypto/rand"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// alphabet leaves out what looks like another sign (0 O, 1 I L, B 8, S 5, Z 2, U V),
// and the other vowels, so that no code spells a word.
const alphabet = "23456789CDFGHJKMNPQRTVWXY"

const group = 5

// A Length is a number of signs. docs/limits.md has the odds of a guess.
type Length int

const (
	// Short is safe only where wrong guesses are limited.
	Short Length = 10
	// Long cannot be guessed.
	Long Length = 25
)

// A Code is signs of the alphabet and nothing else, as it is stored and compared.
type Code string

// New draws a code.
func New(length Length) Code {
	signs := make([]byte, 0, length)
	for drawn := make([]byte, 1); len(signs) < cap(signs); {
		// A byte past the last whole alphabet would favour the first signs.
		if _, _ = rand.Read(drawn); int(drawn[0]) < 256-256%len(alphabet) {
			signs = append(signs, alphabet[int(drawn[0])%len(alphabet)])
		}
	}
	return Code(signs)
}

// mistaken reads a letter that no code has as the sign that it was taken for.
var mistaken = strings.NewReplacer("B", "8", "S", "5", "Z", "2", "U", "V")

// Read takes what a person typed, in which case, spaces and hyphens do not count.
// It says whether New could have made that, so that nothing else need be looked up.
func Read(typed string, length Length) (Code, bool) {
	const mostTyped = 256
	if len(typed) > mostTyped {
		return "", false
	}
	signs := mistaken.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash) {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKC.String(typed)))
	if len(signs) != int(length) || strings.Trim(signs, alphabet) != "" {
		return "", false
	}
	return Code(signs), true
}

// Shown is the code as people see it, such as 7KQ2M-X9TCD.
func (c Code) Shown() string {
	var groups []string
	for signs := range slices.Chunk([]byte(c), group) {
		groups = append(groups, string(signs))
	}
	return strings.Join(groups, "-")
}
