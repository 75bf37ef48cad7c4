// Package home says what a game's own folder gives the terminal.
package home

import (
	"io"

	"cardroom/cli/api"
	"cardroom/cli/local"
	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// A Game is one kind of game in a terminal.
type Game struct {
	Kind     game.Kind
	Narrator func(*screen.Screen) view.Narrator
	Reader   api.Reader
	// LogName is the file to which -t has Log write. It is "" for a game without a test log.
	LogName string
	Log     func(io.Writer) local.Trace
}
