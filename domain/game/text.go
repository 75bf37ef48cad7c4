package game

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"cardroom/domain/words"

	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is in characters.
const MaxNameLength = 40

// Unprintable says whether a character could steer a terminal, break a line or
// turn the text around it backwards.
func Unprintable(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) ||
		(r >= '\u202a' && r <= '\u202e') || (r >= '\u2066' && r <= '\u2069')
}

// Printable makes someone else's text safe to show.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if Unprintable(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// CleanLine tidies the spaces in a line that a person typed, and refuses one
// that is blank, too long or unprintable. what names it in the refusal.
func CleanLine(what words.Message, text string, maxLength int) (string, error) {
	line := norm.NFC.String(strings.Join(strings.Fields(text), " "))
	switch {
	case utf8.RuneCountInString(line) > maxLength:
		return "", Refuse(BadInput, "text.too-long", "what", what, "count", maxLength)
	case !utf8.ValidString(line) || strings.ContainsFunc(line, Unprintable):
		return "", Refuse(BadInput, "text.control", "what", what)
	case !strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }):
		return "", Refuse(BadInput, "text.blank", "what", what)
	}
	return line, nil
}

// VisibleLine is CleanLine for a new name or message, and also refuses one that
// only looks blank. Stored decks and records may hold such a line.
func VisibleLine(what words.Message, text string, maxLength int) (string, error) {
	line, err := CleanLine(what, text, maxLength)
	if err == nil {
		_, err = CleanLine(what, visible(line), maxLength)
	}
	if err != nil {
		return "", err
	}
	return line, nil
}

// CleanName is VisibleLine for a player's name.
func CleanName(name string) (string, error) {
	return VisibleLine(words.Say("text.name"), name, MaxNameLength)
}

// blanks are letters and symbols that are drawn as a space, or not at all: the Hangul
// fillers, the empty braille cell, the object and notehead that are not there, and blank hieroglyphs.
const blanks = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\U00013441\U00013442"

// visible leaves of a line what puts ink on the screen, with its spaces tidied. It
// is for judging a line, not for keeping: emoji and many scripts need their joiners.
func visible(line string) string {
	inked := strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(blanks, r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, line)
	return strings.Join(strings.Fields(inked), " ")
}

// Quote repeats a user's input in a message, shortened and with escapes.
func Quote(input string) words.Message {
	const most = 40
	if runes := []rune(input); len(runes) > most {
		input = string(runes[:most]) + "…"
	}
	escaped := strconv.Quote(input)
	return words.Say("words.quoted", "text", readable.Replace(escaped[1:len(escaped)-1]))
}

// A message is for a person, who typed quotes and backslashes as they are.
var readable = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
