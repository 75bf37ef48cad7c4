package model

import (
	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// The events of Crazy Eights.
type (
	RoundDealt struct {
		Caption
		eights.RoundDealt
	}
	CardPlayed struct {
		Caption
		eights.CardPlayed
	}
	CardsDrawn struct {
		Caption
		eights.CardsDrawn
	}
	DebtOwed struct {
		Caption
		eights.DebtOwed
	}
	PlayerSkipped struct {
		Caption
		eights.PlayerSkipped
	}
	DirectionReversed struct {
		Caption
		eights.DirectionReversed
	}
	TurnPassed struct {
		Caption
		eights.TurnPassed
	}
	RoundScored struct {
		Caption
		eights.RoundScored
	}
)

func eightsEvent(caption Caption, event game.Event) Event {
	switch e := event.(type) {
	case eights.RoundDealt:
		return &RoundDealt{caption, e}
	case eights.CardPlayed:
		return &CardPlayed{caption, e}
	case eights.CardsDrawn:
		return &CardsDrawn{caption, e}
	case eights.DebtOwed:
		return &DebtOwed{caption, e}
	case eights.PlayerSkipped:
		return &PlayerSkipped{caption, e}
	case eights.DirectionReversed:
		return &DirectionReversed{caption, e}
	case eights.TurnPassed:
		return &TurnPassed{caption, e}
	case eights.RoundScored:
		return &RoundScored{caption, e}
	}
	return nil
}
