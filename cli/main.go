// Package cli is the command line: every command, serving included.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"cardroom/cli/admin"
	"cardroom/cli/program"
	"cardroom/cli/screen"
	"cardroom/domain/game"
)

const description = `Card games (${titles}) for browsers, terminals and programs.

Examples:

	cardroom                          serve on this computer
	cardroom --listen 0.0.0.0:8080    let friends on the same network in
	cardroom -c                       play against bots in the terminal
	cardroom -c -t --bots 2           the same, writing the test log
	cardroom host --seats 3 --bots 1  serve a table, and play there in the terminal
	cardroom join LINK --name Ann     take a seat at a friend's table
	cardroom player sign-in URL CODE  play as the player of your browser
	cardroom replay game.json         tell a recorded game
	cardroom verify game.json         check its shuffle
	cardroom backup copy.db           copy the database, even while it is in use
	cardroom admin reports            see what players have reported`

type commandLine struct {
	settings

	Start   start          `cmd:"" default:"withargs" help:"Serve (-o), or play in the terminal (-c). This is the default command."`
	Host    Host           `cmd:"" help:"Open a table, print its link and play there. With no URL, be the server too."`
	Join    Join           `cmd:"" help:"Take a seat at a table, take your seat back, or enter a room."`
	Player  Player         `cmd:"" help:"Be the same player as on another device."`
	Replay  Replay         `cmd:"" help:"Play a record through the rules, and tell the game."`
	Decks   Deck           `cmd:"" name:"deck" help:"Work with deck files."`
	Verify  Verify         `cmd:"" help:"Check that a finished game was dealt by its committed shuffle."`
	Arena   Arena          `cmd:"" help:"Play bots and your own programs against each other, and print their win rates."`
	Admin   admin.Command  `cmd:"" help:"Look after the database: its space, players' reports, removals and pruning."`
	Backup  backup         `cmd:"" help:"Copy the SQLite database to a new file, even while it is in use."`
	Copy    copyToPostgres `cmd:"" help:"Copy the SQLite database into an empty PostgreSQL, and check the copy."`
	Recount recount        `cmd:"" help:"Count the statistics anew from the stored results."`

	Version kong.VersionFlag `env:"-" help:"Print the version."`
}

// forPlayers says whether a command speaks the user's language. Those for operators and for programs do not.
func (line *commandLine) forPlayers(command string) bool {
	switch name, _, _ := strings.Cut(command, " "); name {
	case "start":
		return line.Start.Console
	case "join":
		return line.Join.Program == ""
	default:
		return slices.Contains([]string{"host", "player", "replay", "verify", "deck"}, name)
	}
}

type start struct {
	Online  bool `short:"o" xor:"mode" help:"Serve the web app and the API. This is the default."`
	Console bool `short:"c" xor:"mode" help:"Play in the terminal, from a menu."`

	Menu Console `embed:"" group:"With -c:"`
}

func (s *start) Validate() error {
	if s.Menu.TestLog && !s.Console {
		return errors.New("-t writes the log of a game in the terminal, so it needs -c")
	}
	return nil
}

func (s *start) Run(env *Env) error {
	if s.Console {
		return s.Menu.Run(env)
	}
	running, err := env.serve()
	if err != nil {
		return err
	}
	return running.Wait(env.Context)
}

const (
	exitFailure = 1
	exitUsage   = 2
)

func newParser(line *commandLine, engines game.Engines, version string) *kong.Kong {
	line.Start.Menu.OptionFlags, line.Host.OptionFlags, line.Arena.OptionFlags = optionFlags(engines), optionFlags(engines), optionFlags(engines)
	return kong.Must(line, kong.Name("cardroom"), kong.Description(description), kong.DefaultEnvars("CARDROOM"),
		kong.Vars{"version": "cardroom " + version}, helpOf(engines), kong.Help(help))
}

// Main runs the command that the arguments name, and exits if that fails.
func Main(engines game.Engines, version string) {
	var line commandLine
	command, err := newParser(&line, engines, version).Parse(os.Args[1:])
	if err != nil {
		fail(exitUsage, fmt.Errorf("%w (see cardroom --help)", err))
	}

	if line.forPlayers(command.Command()) {
		screen.FollowLocale()
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)
	env := &Env{settings: line.settings, Context: ctx, Engines: engines}
	if err := errors.Join(command.BindToProvider(env.desk), command.Run(env), env.close()); err != nil {
		fail(exitFailure, err)
	}
}

// settingsOf has the shared settings that matter to each command that never serves.
var settingsOf = map[string][]string{
	"join": {}, "player": {}, "replay": {}, "deck": {}, "verify": {},
	"arena": {"deck"}, "admin": {"db", "deck"}, "backup": {"db"}, "copy": {"db"}, "recount": {"db"},
}

// help lists the default command's flags on the first page, since nobody types its name.
// A command's own page leaves out the settings that it ignores.
func help(options kong.HelpOptions, command *kong.Context) error {
	root := command.Model.Node
	if command.Selected() == nil {
		root.Flags = append(root.Flags, root.DefaultCmd.Flags...)
	}
	name, _, _ := strings.Cut(command.Command(), " ")
	if used, ok := settingsOf[name]; ok {
		for _, flag := range root.Flags {
			flag.Hidden = flag != command.Model.HelpFlag && !slices.Contains(used, flag.Name)
		}
	}
	return kong.DefaultHelpPrinter(options, command)
}

// fail says what went wrong in one paragraph, though a driver's error may have several.
// Only a program's fault has more to say.
func fail(status int, err error) {
	screen.Aside("cardroom: " + game.Printable(strings.NewReplacer("\n\t", " ", "\n", " ").Replace(screen.Reason(err))))
	if fault, ok := errors.AsType[*program.Fault](err); ok {
		for _, line := range fault.Details {
			fmt.Fprintln(os.Stderr, " ", game.Printable(line))
		}
	}
	os.Exit(status)
}
