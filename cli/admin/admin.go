// Package admin is the operator's command. It works on the database alone, in the
// short steps that servers take too, and they follow within seconds.
package admin

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"

	"golang.org/x/term"

	"cardroom/db"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/erasure"
	"cardroom/domain/game"
	"cardroom/domain/table"
)

// Command is cardroom admin.
type Command struct {
	Space   space   `cmd:"" help:"Show what takes the space."`
	Find    find    `cmd:"" help:"Show a player, deck, picture, message, table or room."`
	Remove  remove  `cmd:"" help:"Remove one of those for good."`
	Reports reports `cmd:"" help:"List what players have reported."`
	Dismiss dismiss `cmd:"" help:"Take a report off the list, and leave what it is about."`
	Prune   prune   `cmd:"" help:"Drop the moves, chat and records of old games, and keep their results."`
}

// A Desk is what the commands run with.
type Desk struct {
	ctx    context.Context
	store  *db.Store
	hall   *table.Hall
	eraser *erasure.Eraser
	// dbFlag says that the database was named on the command line, as the next command must name it too.
	dbFlag bool
}

// NewDesk returns a desk at a store, whose server offers some decks of its own.
func NewDesk(ctx context.Context, store *db.Store, engines game.Engines, house []shelf.Item, dbFlag bool) *Desk {
	hall := table.NewClerk(store, store.Feed(), engines)
	return &Desk{ctx: ctx, store: store, hall: hall, eraser: erasure.New(store, hall, house, time.Now), dbFlag: dbFlag}
}

var plainPath = regexp.MustCompile(`^[\w/.-]+$`)

// command is one that can be pasted. A URL is left for the operator to fill in, since it may have a password.
func (d *Desk) command(verb string, arguments ...any) string {
	line := strings.TrimSuffix(fmt.Sprintln(append([]any{"cardroom admin", verb}, arguments...)...), "\n")
	switch at := d.store.Location(); {
	case !d.dbFlag:
		return line
	case db.IsPostgres(at):
		return line + " --db URL"
	case plainPath.MatchString(at):
		return line + " --db " + at
	default:
		return line + " --db '" + strings.ReplaceAll(at, "'", `'\''`) + "'"
	}
}

type asking struct {
	Yes bool `short:"y" env:"-" help:"Go ahead without asking."`
}

// confirm returns nil only for a yes.
func (a asking) confirm(ctx context.Context) error {
	if a.Yes {
		return nil
	}
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return errors.New("nothing was removed: there is no terminal to ask at, so add --yes to go ahead")
	}
	fmt.Print("This cannot be undone. Go ahead? [y/N] ")
	typed := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n') // The end of the input is a no.
		typed <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-typed:
		if answer == "y" || answer == "yes" {
			return nil
		}
	case <-ctx.Done():
	}
	return errors.New("nothing was removed")
}
