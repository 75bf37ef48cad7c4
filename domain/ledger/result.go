// Package ledger is what is kept of finished games: results, statistics,
// histories and ratings.
package ledger

import (
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/words"
)

// An Ending says how far a Result's game came. The values are stored.
type Ending uint8

// The endings. Only a finished game has winners and a record, and counts in statistics.
const (
	Finished Ending = iota
	Abandoned
	// Running is a game that someone has left and others play on.
	Running
)

// A Result is stored when a game ends, and then served as stored.
type Result struct {
	ID            game.ID
	Kind          game.Kind
	Ending        Ending
	FinishedAt    time.Time
	Rigged        bool
	Rounds, Draws int
	Players       []Player
	// Record is JSON text.
	Record string
	// Pruned says that the game was finished, and that its record is no longer kept.
	Pruned bool
}

// A Player is one seat of a Result.
type Player struct {
	Name string
	// Guest is Nobody for the server's bots and in a local game.
	Guest guest.ID
	// Bot says whether a program held the seat at the finish.
	Bot  bool
	Left bool

	Won              bool
	Score, RoundsWon int
	// Place counts from 1. It is 0 unless the game was finished, and in database formats before 3.
	Place int
}

// ShownName is the name for a reader.
func (p Player) ShownName() words.Text { return words.Name(p.Name) }

// Settle writes down a match as it stands. Of players it reads who they were,
// and fills in how they did.
func Settle(id game.ID, match game.Match, players []Player, at time.Time) Result {
	outcome, standings := match.Position.Outcome(), match.Position.Standings()
	players = slices.Clone(players)
	names := make([]string, len(players))
	for seat := range players {
		player := &players[seat]
		names[seat] = player.Name
		player.Won = slices.Contains(outcome.Winners, game.Seat(seat))
		player.Score, player.RoundsWon = standings[seat].Score, outcome.RoundsWon[seat]
		if match.Over() {
			player.Place = outcome.Places[seat]
		}
	}
	result := Result{
		ID: id, Kind: match.Engine.Kind, Ending: Running, FinishedAt: at, Rigged: match.Dealer.RiggedSeats() != 0,
		Rounds: outcome.Rounds, Draws: outcome.Draws, Players: players,
	}
	// A record shows every hand.
	if match.Over() {
		result.Ending, result.Record = Finished, string(game.JSON(match.Record(names)))
	}
	return result
}
