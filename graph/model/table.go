package model

import (
	"cardroom/domain/game"
	"cardroom/domain/table"
)

// The events of any table.
type (
	PlayerJoined struct {
		Caption
		table.PlayerJoined
	}
	PlayerLeft struct {
		Caption
		table.PlayerLeft
	}
	HostChanged struct {
		Caption
		table.HostChanged
	}
	GameStarted struct {
		Caption
		table.GameStarted
	}
	TurnTimedOut struct {
		Caption
		table.TurnTimedOut
	}
	GamePaused struct {
		Caption
		table.GamePaused
	}
	GameResumed struct {
		Caption
		table.GameResumed
	}
	HintTaken struct {
		Caption
		table.HintTaken
	}
	GameAbandoned struct {
		Caption
		table.GameAbandoned
	}
	MessageSent struct {
		Caption
		table.MessageSent
	}
	ReactionSent struct {
		Caption
		table.ReactionSent
	}
	RematchOffered struct {
		Caption
		table.RematchOffered
	}
	PlayerReadmitted struct {
		Caption
		table.PlayerReadmitted
	}
	SeatReleased struct {
		Caption
		table.SeatReleased
	}
	StandInBegan struct {
		Caption
		table.StandInBegan
	}
	ClockRestarted struct {
		Caption
		table.ClockRestarted
	}
	GameRewound struct {
		Caption
		table.GameRewound
	}
	GameFinished struct {
		Caption
		game.Finished
	}
)

func tableEvent(caption Caption, event game.Event) Event {
	switch e := event.(type) {
	case table.PlayerJoined:
		return &PlayerJoined{caption, e}
	case table.PlayerLeft:
		return &PlayerLeft{caption, e}
	case table.HostChanged:
		return &HostChanged{caption, e}
	case table.GameStarted:
		return &GameStarted{caption, e}
	case table.TurnTimedOut:
		return &TurnTimedOut{caption, e}
	case table.GamePaused:
		return &GamePaused{caption, e}
	case table.GameResumed:
		return &GameResumed{caption, e}
	case table.HintTaken:
		return &HintTaken{caption, e}
	case table.GameAbandoned:
		return &GameAbandoned{caption, e}
	case table.MessageSent:
		return &MessageSent{caption, e}
	case table.ReactionSent:
		return &ReactionSent{caption, e}
	case table.RematchOffered:
		return &RematchOffered{caption, e}
	case table.PlayerReadmitted:
		return &PlayerReadmitted{caption, e}
	case table.SeatReleased:
		return &SeatReleased{caption, e}
	case table.StandInBegan:
		return &StandInBegan{caption, e}
	case table.ClockRestarted:
		return &ClockRestarted{caption, e}
	case table.GameRewound:
		return &GameRewound{caption, e}
	case game.Finished:
		return &GameFinished{caption, e}
	}
	return nil
}
