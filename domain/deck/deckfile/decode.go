package deckfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// mistakenFiles are what people offer as decks, by their first bytes.
var mistakenFiles = map[string]string{
	"PK\x03\x04":       "document",
	"\xd0\xcf\x11\xe0": "document",
	"<?xml":            "document",
	"%PDF-":            "pdf",
	"\x89PNG":          "picture",
	"\xff\xd8\xff":     "picture",
	`{\rtf`:            "rich-text",
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decode returns a file's text, with every line ending in \n.
func (r *Reading) decode(file []byte) (string, bool) {
	if len(file) > MaxFileBytes {
		return "", r.refuse(0, "", "deckfile.too-large", "megabytes", MaxFileBytes>>20)
	}
	for start, kind := range mistakenFiles {
		if bytes.HasPrefix(file, []byte(start)) {
			return "", r.refuse(0, "", "deckfile.is."+kind)
		}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	text := lineEnds.Replace(string(decoded))
	bad := strings.IndexFunc(text, func(c rune) bool { return c == utf8.RuneError || c == 0 })
	if err != nil || bad >= 0 {
		line := 1 + strings.Count(text[:max(bad, 0)], "\n")
		return "", r.refuse(line, "", "deckfile.not-utf8")
	}
	return text + "\n", true
}
