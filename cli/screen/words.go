package screen

import (
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Text words a message of the catalogue. Its key and values, here and below, are as for words.Say.
func Text(key string, values ...any) string { return words.Say(key, values...).In(Language) }

// Cells words a row for Columns, whose cells the catalogue separates with tabs.
func Cells(key string, values ...any) []string { return strings.Split(Text(key, values...), "\t") }

// Rows is Cells for a message with a line for each row.
func Rows(key string, values ...any) (rows [][]string) {
	for line := range strings.SplitSeq(Text(key, values...), "\n") {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

// Problem is an error in a player's words. It has no code, since no server refused anything.
func Problem(key string, values ...any) error { return game.Refuse("", key, values...) }

// Tell prints a message.
func (s *Screen) Tell(key string, values ...any) { s.Say(Text(key, values...)) }

// Warn prints a message that the player should not miss.
func (s *Screen) Warn(key string, values ...any) { s.Say(Alert(Text(key, values...))) }

// Language is that of all that a player reads. It is set once, before a command runs.
var Language words.Language
