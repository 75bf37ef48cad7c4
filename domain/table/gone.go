package table

import (
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Gone says why a game that was stored is so no longer. As an error it is a
// refusal that says so, and counts as there being no such game. The values are stored.
type Gone uint8

const (
	// ErrPruned is for an old game, of which only the result is kept.
	ErrPruned Gone = iota + 1
	// ErrRemoved is for a table that the operator removed.
	ErrRemoved
)

func (g Gone) refusal() error {
	if g == ErrPruned {
		return game.Refuse(game.NotFound, "table.moves-not-kept")
	}
	return game.Refuse(game.NotFound, "table.was-removed")
}

func (g Gone) Error() string { return g.refusal().Error() }

func (g Gone) Unwrap() []error { return []error{g.refusal(), errNoSuchGame} }

// news is what those who were watching are told. With no reason, the database has lost something.
func (g Gone) news() game.Event {
	return [...]game.Event{GameRewound{}, ErrPruned: GamePruned{}, ErrRemoved: GameRemoved{}}[g]
}

// GamePruned is told to whoever still watches a game when its moves are dropped. It is in no log.
type GamePruned struct{}

func (GamePruned) Message() words.Message { return words.Say("table.pruned-now") }

// GameRemoved is told to whoever is at a table when the operator removes it. It is in no log.
type GameRemoved struct{}

func (GameRemoved) Message() words.Message { return words.Say("table.removed-now") }
