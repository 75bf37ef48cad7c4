package view

import (
	"cmp"
	"errors"
	"strings"

	"cardroom/cli/screen"
)

// ErrQuit is returned by a command that ends the player's part in a game.
var ErrQuit = errors.New("the player quit")

var shortForms = map[string]string{"q": "quit", "exit": "quit", "?": "help"}

// Command reads a line as a command, known or not. A slash before it makes no
// difference, but tells a command from a move of the same name.
func Command(line string) (name, argument string) {
	name, argument, _ = strings.Cut(strings.TrimPrefix(line, "/"), " ")
	name = strings.ToLower(name)
	return cmp.Or(shortForms[name], name), strings.TrimSpace(argument)
}

// IsQuit says whether a line is a form of the command quit.
func IsQuit(line string) bool {
	name, argument := Command(line)
	return name == "quit" && argument == ""
}

// IsYes says whether a line agrees to a question.
func IsYes(line string) bool { return strings.EqualFold(line, "y") || strings.EqualFold(line, "yes") }

// IsNo says whether a line declines a question.
func IsNo(line string) bool { return strings.EqualFold(line, "n") || strings.EqualFold(line, "no") }

// Advise prints a hint.
func Advise(s *screen.Screen, move, reason string) {
	s.Tell("terminal.hint", "move", screen.Strong(move), "reason", reason)
}
