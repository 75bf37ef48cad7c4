package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

var spelling = strings.NewReplacer("œ", "oe", "-", " ", "’", "'")

// Plain is the same for texts that differ only in letter case, accents or spaces, or have a space for a hyphen.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, spelling.Replace(norm.NFD.String(cases.Fold().String(strings.Join(strings.Fields(text), " ")))))
}
