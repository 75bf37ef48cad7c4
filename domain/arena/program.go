package arena

import (
	"context"
	"strings"

	"cardroom/domain/game"
)

// CommandOf returns the command of a player that is a program.
func CommandOf(player game.Level) (command string, isProgram bool) {
	return strings.CutPrefix(string(player), "exec:")
}

// A Program plays one seat of one game at a time.
type Program interface {
	// Tell returns one of the news's legal moves, or "" if it has none.
	Tell(context.Context, News) (string, error)
	// Finish follows the last game, and lets the program end by itself.
	Finish(context.Context) error
	// Stop ends it at once.
	Stop()
}

// News is all that a program is given: what its seat sees, and has seen since it was last told.
type News struct {
	game.View
	Version int
	Names   []string
	Events  []game.Event
	// Rules are nil after a game's first news.
	Rules   game.Rules
	Winners []game.Seat
}

// NewsOf is for a seat that has been told of so many of a match's facts.
func NewsOf(match game.Match, names []string, seat game.Seat, told int) News {
	news := News{View: game.ViewOf(match.Position, seat), Version: len(match.Moves), Names: names}
	for _, fact := range match.Facts[told:] {
		news.Events = append(news.Events, fact.SeenBy(seat))
	}
	if told == 0 {
		news.Rules = match.Dealer.Rules()
	}
	if match.Over() {
		news.Winners = match.Position.Outcome().Winners
	}
	return news
}

// A Fault is a program's failure to play, with its game as it then stood.
type Fault struct {
	Game
	Seat game.Seat
	Err  error
}

func (f *Fault) Error() string { return f.Err.Error() }

func (f *Fault) Unwrap() error { return f.Err }
