package deckfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const saveAsCSV = `this is a workbook or a document, not a deck file: in the spreadsheet choose File, Save As (or Download), "CSV UTF-8", and use that file`

// mistakenFiles are what people offer as decks, by their first bytes.
var mistakenFiles = []struct{ start, advice string }{
	{"PK\x03\x04", saveAsCSV},
	{"\xd0\xcf\x11\xe0", saveAsCSV},
	{"%PDF-", "this is a PDF, not a deck file: put the cards in a spreadsheet and save it as CSV"},
	{"\x89PNG", "this is a picture, not a deck file"},
	{"\xff\xd8\xff", "this is a picture, not a deck file"},
	{`{\rtf`, "this is rich text, not a deck file: save it as plain text"},
	{"<?xml", saveAsCSV},
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decode returns a file's text, with every line ending in \n.
func (r *Reading) decode(file []byte) (string, bool) {
	if len(file) > MaxFileBytes {
		r.refuse(0, "", "a deck file may have at most %d MB", MaxFileBytes>>20)
		return "", false
	}
	for _, mistake := range mistakenFiles {
		if bytes.HasPrefix(file, []byte(mistake.start)) {
			r.refuse(0, "", "%s", mistake.advice)
			return "", false
		}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	text := lineEnds.Replace(string(decoded))
	bad := strings.IndexFunc(text, func(c rune) bool { return c == utf8.RuneError || c == 0 })
	if err != nil || bad >= 0 {
		line := 1 + strings.Count(text[:max(bad, 0)], "\n")
		r.refuse(line, "", `this is not UTF-8 text: save the file as UTF-8 (in a spreadsheet, as "CSV UTF-8")`)
		return "", false
	}
	return text + "\n", true
}
