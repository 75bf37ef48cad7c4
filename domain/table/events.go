package table

import "cardroom/domain/game"

// Seats move up when someone leaves before the start, so the events that can
// happen then carry a name of their own.

// PlayerJoined is a person or a bot sitting down.
type PlayerJoined struct {
	Seat game.Seat
	Name string
}

// Sentence implements game.Event.
func (e PlayerJoined) Sentence(game.Voice) string { return e.Name + " sits down." }

// PlayerLeft is a seat given up, or taken away before the start.
type PlayerLeft struct {
	Seat              game.Seat
	Name              string
	Removed, Replaced bool
}

// Sentence implements game.Event.
func (e PlayerLeft) Sentence(game.Voice) string {
	switch {
	case e.Removed:
		return "The host removes " + e.Name + "."
	case e.Replaced:
		return e.Name + " leaves, and a bot takes the seat."
	default:
		return e.Name + " leaves."
	}
}

// HostChanged follows the host's leaving.
type HostChanged struct {
	Seat game.Seat
	Name string
}

// Sentence implements game.Event.
func (e HostChanged) Sentence(game.Voice) string { return e.Name + " is now the host." }

// GameStarted comes before the first deal.
type GameStarted struct{}

// Sentence implements game.Event.
func (GameStarted) Sentence(game.Voice) string { return "The game begins." }

// TurnTimedOut comes before the moves that are made for a player.
type TurnTimedOut struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e TurnTimedOut) Sentence(v game.Voice) string {
	return "Time is up, so the turn is played for " + v.Name(e.Seat) + "."
}

// GamePaused stops the clock.
type GamePaused struct{}

// Sentence implements game.Event.
func (GamePaused) Sentence(game.Voice) string {
	return "Everyone has run out of time, so the game waits for someone to come back."
}

// GameResumed is a player saying that they are back.
type GameResumed struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e GameResumed) Sentence(v game.Voice) string { return v.Does(e.Seat, "is", "are") + " back." }

// HintTaken is a game's first hint.
type HintTaken struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e HintTaken) Sentence(v game.Voice) string {
	return v.Does(e.Seat, "takes", "take") + " a hint, so this game is not rated."
}

// GameAbandoned ends a game without a result.
type GameAbandoned struct{}

// Sentence implements game.Event.
func (GameAbandoned) Sentence(game.Voice) string { return "The game is abandoned." }

// MessageSent is a line of chat.
type MessageSent struct {
	Seat          game.Seat
	Name, Message string
}

// Sentence implements game.Event.
func (e MessageSent) Sentence(game.Voice) string { return e.Name + " says: " + e.Message }

// ReactionSent is a preset reaction.
type ReactionSent struct {
	Seat     game.Seat
	Name     string
	Reaction Reaction
}

// Sentence implements game.Event.
func (e ReactionSent) Sentence(game.Voice) string { return e.Name + " " + reactions[e.Reaction] + "." }

// RematchOffered says that the next table is open.
type RematchOffered struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e RematchOffered) Sentence(v game.Voice) string {
	return v.Does(e.Seat, "offers", "offer") + " a rematch."
}
