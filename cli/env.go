package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"cardroom/cli/admin"
	"cardroom/cli/screen"
	"cardroom/cli/server"
	"cardroom/db"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// settings are the flags that every command takes.
type settings struct {
	DB       string        `placeholder:"PATH|URL" help:"A SQLite file or a postgres:// URL. By default, a file in your data folder."`
	Deck     string        `placeholder:"PATH" help:"A deck file, or a folder of them. By default, StarCitizenDeck.txt or deck.txt if there is one here."`
	BotDelay time.Duration `default:"1s" help:"How long a bot pauses before an ordinary move."`

	Serving server.Flags `embed:"" group:"Serving:"`
}

func (s *settings) Validate() error {
	if s.BotDelay < 0 {
		return errors.New("--bot-delay cannot be negative")
	}
	return s.Serving.Validate()
}

func (s *settings) database() string { return cmp.Or(s.DB, db.DefaultPath()) }

// An Env is what a command runs with. What it opens stays open until the command ends.
type Env struct {
	settings
	// Context ends on Ctrl-C.
	Context context.Context
	Engines game.Engines

	offered []shelf.Item
	closers []func() error
}

// dialogue is the screen of a command that reads lines. Ctrl-C gives the keyboard back at once, since a second one ends the process.
func (env *Env) dialogue() *screen.Screen {
	s := screen.New(os.Stdin, os.Stdout)
	context.AfterFunc(env.Context, s.Close)
	env.atClose(func() error { s.Close(); return nil })
	return s
}

// decks loads what --deck names, once. The first is the default.
func (env *Env) decks() (_ []shelf.Item, err error) {
	if env.offered == nil {
		var notes words.Paragraph
		env.offered, notes, err = shelf.Load(env.Deck)
		screen.Aside(notes.Each(screen.Language)...)
	}
	return env.offered, err
}

func (env *Env) openStore() (*db.Store, error) {
	store, err := db.Open(env.Context, env.database())
	if err != nil {
		return nil, err
	}
	env.atClose(store.Close)
	if kept := store.Safeguarded(); kept != "" {
		screen.Aside(screen.Text("terminal.upgraded", "count", int(db.SafeguardLife.Hours()/24), "file", kept))
	}
	return store, nil
}

// desk is what the admin commands run with.
func (env *Env) desk() (*admin.Desk, error) {
	store, err := db.OpenExisting(env.Context, env.database())
	if err != nil {
		return nil, err
	}
	env.atClose(store.Close)
	decks, err := env.decks()
	return admin.NewDesk(env.Context, store, env.Engines, decks, env.DB != os.Getenv("CARDROOM_DB")), err
}

func (env *Env) serve() (*server.Server, error) {
	decks, err := env.decks()
	if err != nil {
		return nil, err
	}
	store, err := env.openStore()
	if err != nil {
		return nil, err
	}
	s := &server.Server{Flags: env.Serving, Engines: env.Engines, Store: store, Decks: decks, BotDelay: env.BotDelay, AtClose: env.atClose}
	return s, s.Start(env.Context)
}

func (env *Env) atClose(closer func() error) { env.closers = append(env.closers, closer) }

func (env *Env) close() (err error) {
	for _, closer := range slices.Backward(env.closers) {
		err = errors.Join(err, closer())
	}
	return err
}
