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

// PlayerReadmitted is a removal taken back.
type PlayerReadmitted struct{ Name string }

// Sentence implements game.Event.
func (e PlayerReadmitted) Sentence(game.Voice) string {
	return "The host lets " + e.Name + " come back."
}

// SeatReleased is a rematch no longer waiting for someone.
type SeatReleased struct{ Name string }

// Sentence implements game.Event.
func (e SeatReleased) Sentence(game.Voice) string {
	return "A seat is no longer kept for " + e.Name + "."
}

// HostChanged follows the host's leaving, or their absence before the start.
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
type TurnTimedOut struct {
	Seat    game.Seat
	standIn bool
}

// Sentence implements game.Event.
func (e TurnTimedOut) Sentence(v game.Voice) string {
	if e.standIn {
		return "A bot plays the turn for " + v.Name(e.Seat) + "."
	}
	return "Time is up, so the turn is played for " + v.Name(e.Seat) + "."
}

// StandInBegan says that a player is no longer waited for.
type StandInBegan struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e StandInBegan) Sentence(v game.Voice) string {
	if e.Seat == v.Listener {
		return "A bot plays for you until you are back."
	}
	return "A bot plays for " + v.Name(e.Seat) + " until they are back."
}

// ClockRestarted gives back a turn that an outage cut into.
type ClockRestarted struct{}

// Sentence implements game.Event.
func (ClockRestarted) Sentence(game.Voice) string {
	return "The server was away, so the time for this turn starts again."
}

// GameRewound is told to a watcher who knows more than the store does. It is in no log.
type GameRewound struct{}

// Sentence implements game.Event.
func (GameRewound) Sentence(game.Voice) string {
	return "The server has lost the latest changes, so the game goes on from what it has."
}

// GamePaused stops the clock.
type GamePaused struct{}

// Sentence implements game.Event.
func (GamePaused) Sentence(game.Voice) string {
	return "Everyone has run out of time, so the game waits for someone to come back."
}

// GameResumed is a player coming back.
type GameResumed struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e GameResumed) Sentence(v game.Voice) string { return v.Does(e.Seat, "is", "are") + " back." }

// HintTaken is a game's first hint.
type HintTaken struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e HintTaken) Sentence(v game.Voice) string {
	return v.Does(e.Seat, "takes", "take") + " a hint, so this game can lower a rating but not raise it."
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
