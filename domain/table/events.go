package table

import (
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Seats move up when someone leaves before the start, so the events that can
// happen then carry a name of their own.

// PlayerJoined is a person or a bot sitting down.
type PlayerJoined struct {
	Seat game.Seat
	Name string
}

// ShownName is the name for a reader.
func (e PlayerJoined) ShownName() words.Text { return words.Name(e.Name) }

func (e PlayerJoined) Message() words.Message {
	return words.Say("table.joined", "name", e.ShownName())
}

// PlayerLeft is a seat given up, or taken away before the start.
type PlayerLeft struct {
	Seat              game.Seat
	Name              string
	Removed, Replaced bool
}

// ShownName is the name for a reader.
func (e PlayerLeft) ShownName() words.Text { return words.Name(e.Name) }

func (e PlayerLeft) Message() words.Message {
	switch {
	case e.Removed:
		return words.Say("table.removed", "name", e.ShownName())
	case e.Replaced:
		return words.Say("table.replaced", "name", e.ShownName())
	default:
		return words.Say("table.left", "name", e.ShownName())
	}
}

// PlayerReadmitted is a removal taken back.
type PlayerReadmitted struct{ Name string }

// ShownName is the name for a reader.
func (e PlayerReadmitted) ShownName() words.Text { return words.Name(e.Name) }

func (e PlayerReadmitted) Message() words.Message {
	return words.Say("table.readmitted", "name", e.ShownName())
}

// SeatReleased is a rematch no longer waiting for someone.
type SeatReleased struct{ Name string }

// ShownName is the name for a reader.
func (e SeatReleased) ShownName() words.Text { return words.Name(e.Name) }

func (e SeatReleased) Message() words.Message {
	return words.Say("table.seat-released", "name", e.ShownName())
}

// HostChanged follows the host's leaving, or before the start their absence or their choice.
type HostChanged struct {
	Seat game.Seat
	Name string
}

func (e HostChanged) Message() words.Message {
	return words.Say("table.host-changed", "name", words.Name(e.Name))
}

// GameStarted comes before the first deal.
type GameStarted struct{}

func (GameStarted) Message() words.Message { return words.Say("table.started") }

// TurnTimedOut comes before the moves that are made for a player.
type TurnTimedOut struct {
	Seat    game.Seat
	standIn bool
}

func (e TurnTimedOut) Message() words.Message {
	if e.standIn {
		return words.Say("table.stand-in-plays", "player", e.Seat)
	}
	return words.Say("table.timed-out", "player", e.Seat)
}

// StandInBegan says that a player is no longer waited for.
type StandInBegan struct{ Seat game.Seat }

func (e StandInBegan) Message() words.Message {
	return words.Say("table.stand-in-began", "player", e.Seat)
}

// GameHurried says that bots play a reserved table to its end.
type GameHurried struct{}

func (GameHurried) Message() words.Message { return words.Say("table.hurried") }

// ClockRestarted gives back a turn that an outage cut into.
type ClockRestarted struct{}

func (ClockRestarted) Message() words.Message { return words.Say("table.clock-restarted") }

// GameRewound is told to a watcher who knows more than the store does. It is in no log.
type GameRewound struct{}

func (GameRewound) Message() words.Message { return words.Say("table.rewound") }

// GameRedacted says that earlier events no longer read as they were told.
type GameRedacted struct{}

func (GameRedacted) Message() words.Message { return words.Say("table.redacted") }

// GamePaused stops the clock.
type GamePaused struct{}

func (GamePaused) Message() words.Message { return words.Say("table.paused") }

// GameResumed is a player coming back.
type GameResumed struct{ Seat game.Seat }

func (e GameResumed) Message() words.Message { return words.Say("table.resumed", "player", e.Seat) }

// HintTaken is a game's first hint.
type HintTaken struct{ Seat game.Seat }

func (e HintTaken) Message() words.Message { return words.Say("table.hint-taken", "player", e.Seat) }

// GameAbandoned ends a game without a result.
type GameAbandoned struct{}

func (GameAbandoned) Message() words.Message { return words.Say("table.abandoned") }

// MessageSent is a line of chat.
type MessageSent struct {
	Seat       game.Seat
	Name, Line string
	Speaker    string
}

func (e MessageSent) Message() words.Message {
	return words.Say("table.said", "name", e.Name, "message", e.Line)
}

// ReactionSent is a preset reaction.
type ReactionSent struct {
	Seat     game.Seat
	Name     string
	Speaker  string
	Reaction Reaction
}

func (e ReactionSent) Message() words.Message {
	return words.Message{Key: "table.reaction." + string(e.Reaction), Values: []any{"name", e.Name}}
}

// RematchOffered says that the next table is open.
type RematchOffered struct{ Seat game.Seat }

func (e RematchOffered) Message() words.Message {
	return words.Say("table.rematch-offered", "player", e.Seat)
}

// RematchReplaced closes a rematch that had not started, for one with other rules.
type RematchReplaced struct{ GameID game.ID }

func (e RematchReplaced) Message() words.Message {
	return words.Say("table.rules-changed", "id", string(e.GameID))
}
