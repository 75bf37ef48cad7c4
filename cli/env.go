// Package cli is Cardroom in a terminal.
package cli

import (
	"context"
	"io"
	"time"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/ledger"
)

// An Env is what a command is given to run with.
type Env struct {
	// Context ends on Ctrl-C.
	Context        context.Context
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Engines        game.Engines

	BotDelay   time.Duration
	Passphrase string
	// DeckPath is --deck as it was typed.
	DeckPath string

	// Decks loads what --deck names. The first is the default.
	Decks func() ([]shelf.Item, error)
	// Ledger opens the database that --db names, until the command ends.
	Ledger func() (ledger.Ledger, error)
	// Serve starts a server as the serving flags say, until the command ends, and
	// returns its address for this process.
	Serve func() (url string, err error)
}
