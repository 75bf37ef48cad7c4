package screen

import (
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/jeandeaual/go-locale"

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

// Reason words an error. One that is no refusal keeps the system's words.
func Reason(err error) string {
	switch err := err.(type) { //nolint:errorlint // Looking inside would drop what a wrapper says.
	case words.Wordy:
		return err.Message().In(Language)
	case interface{ Unwrap() []error }:
		var reasons []string
		for _, one := range err.Unwrap() {
			reasons = append(reasons, Reason(one))
		}
		return strings.Join(reasons, "\n")
	}
	return err.Error()
}

// Decimal writes a number with the language's decimal mark.
func Decimal(number float64, places int) string {
	return words.Decimal(strconv.FormatFloat(number, 'f', places, 64)).In(Language)
}

// Date writes the day of a moment, by this computer's clock.
func Date(at time.Time) string {
	at = at.Local()
	return Text("terminal.date", "year", at.Year(), "month", at.Format("01"), "day", at.Format("02"))
}

// Language is that of all that a player reads. It is set once, before a command runs.
var Language words.Language

// FollowLocale sets Language, unless a script may be writing the input or reading the output.
func FollowLocale() {
	if isTerminal(os.Stdin) && isTerminal(os.Stdout) {
		locales, _ := locale.GetLocales() // Without any, it is English.
		Language = words.Preferred(strings.Join(locales, ","))
	}
}
