package view

import (
	"errors"
	"strings"

	"cardroom/cli/screen"
)

// ErrQuit is returned by a command that ends the player's part in a game.
var ErrQuit = errors.New("the player quit")

// A Command is something that a player may type in place of a move.
type Command struct {
	Name string
	// Help is its row in the list of commands.
	Help []string
	// Argument says that more may follow the name.
	Argument bool
	// OnTurn says that the command, like a move, belongs to the player's turn.
	OnTurn bool
	Run    func(argument string) error
}

// Commands are those of one game.
type Commands []Command

var shortForms = map[string]string{"q": "quit", "exit": "quit", "?": "help"}

// Find reads a line as a command. A slash before it makes no difference, but
// tells a command from a move of the same name.
func (commands Commands) Find(line string) (command Command, argument string, found bool) {
	name, argument, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	name = strings.ToLower(name)
	for _, command := range commands {
		if (command.Name == name || command.Name == shortForms[name]) && (argument == "" || command.Argument) {
			return command, strings.TrimSpace(argument), true
		}
	}
	return Command{}, "", false
}

// IsQuit says whether a line is a form of the command quit.
func IsQuit(line string) bool {
	_, _, found := Commands{{Name: "quit"}}.Find(line)
	return found
}

// IsYes says whether a line agrees to a question.
func IsYes(line string) bool { return strings.EqualFold(line, "y") || strings.EqualFold(line, "yes") }

// IsNo says whether a line declines a question.
func IsNo(line string) bool { return strings.EqualFold(line, "n") || strings.EqualFold(line, "no") }

// Help lists the commands, each with its meaning.
func (commands Commands) Help() (rows [][]string) {
	for _, command := range commands {
		rows = append(rows, command.Help)
	}
	return rows
}

// Advise prints a hint.
func Advise(s *screen.Screen, move, reason string) {
	s.Tell("terminal.hint", "move", screen.Strong(move), "reason", reason)
}
