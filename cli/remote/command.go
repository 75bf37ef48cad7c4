package remote

import (
	"cardroom/cli/screen"
	"cardroom/cli/view"
)

// A command is something that a player may type, other than a move.
type command struct {
	name view.Command
	// listed puts it in the help, and argument lets more follow its name, such as one of the choices.
	listed, argument bool
	choices          []string
	// onTurn says that, like a move, it belongs to the player's turn, and offline that it needs no server.
	onTurn, offline bool
	run             func() error
}

// find reads a line as one of the commands, which are made to run with the text after its name.
func find(line string, commands func(text string) []command) (command, bool) {
	for i, c := range commands("") {
		if text, ok := c.name.Begins(line); ok && (c.argument || text == "") {
			return commands(text)[i], true
		}
	}
	return command{}, false
}

// offersOf is what Tab completes of the commands.
func offersOf(commands []command) (lines []string) {
	for _, c := range commands {
		if c.listed && c.argument {
			lines = append(lines, screen.Stem(c.name.Word()+" ", c.choices...)...)
		} else if c.listed {
			lines = append(lines, c.name.Word())
		}
	}
	return lines
}
