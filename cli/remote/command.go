package remote

import (
	"cardroom/cli/screen"
	"cardroom/cli/view"
)

// A command is something that a player may type, other than a move.
type command struct {
	name string
	// listed puts it in the help, and argument lets more follow its name, such as one of the choices.
	listed, argument bool
	choices          []string
	// onTurn says that, like a move, it belongs to the player's turn, and offline that it needs no server.
	onTurn, offline bool
	run             func() error
}

// find reads a line as one of the commands, which are made to run with the text after its name.
func find(line string, commands func(text string) []command) (command, bool) {
	name, text := view.Command(line)
	for _, c := range commands(text) {
		if c.name == name && (c.argument || text == "") {
			return c, true
		}
	}
	return command{}, false
}

// offersOf is what Tab completes of the commands.
func offersOf(commands []command) (lines []string) {
	for _, c := range commands {
		if c.listed && c.argument {
			lines = append(lines, screen.Stem(c.name+" ", c.choices...)...)
		} else if c.listed {
			lines = append(lines, c.name)
		}
	}
	return lines
}
