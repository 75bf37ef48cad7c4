// Package ledger is what is kept of finished games: results, statistics,
// histories and ratings.
package ledger

import (
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// A Result is stored once, at the finish, and then served as stored.
type Result struct {
	ID            game.ID
	Kind          game.Kind
	FinishedAt    time.Time
	Rigged        bool
	Rounds, Draws int
	Players       []Player
	// Record is JSON text.
	Record string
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
}

// Settle writes down a match that is over. Of players it reads who they were,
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
	}
	record := match.Record(names)
	return Result{
		ID: id, Kind: match.Engine.Kind, FinishedAt: at, Rigged: record.Rigged,
		Rounds: outcome.Rounds, Draws: outcome.Draws, Players: players, Record: string(game.JSON(record)),
	}
}

// WonByPerson says whether a person won, alone or shared.
func (r Result) WonByPerson() bool {
	return slices.ContainsFunc(r.Players, func(p Player) bool { return p.Won && !p.Bot })
}

// WonByBot says whether a bot won, alone or shared.
func (r Result) WonByBot() bool {
	return slices.ContainsFunc(r.Players, func(p Player) bool { return p.Won && p.Bot })
}
