package model

import (
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

// The events of Top Trumps.
type (
	CardsDealt struct {
		Caption
		trumps.CardsDealt
	}
	RoundPlayed struct {
		Caption
		trumps.RoundPlayed
	}
	PlayerOut struct {
		Caption
		trumps.PlayerOut
	}
)

func trumpsEvent(caption Caption, event game.Event) Event {
	switch e := event.(type) {
	case trumps.CardsDealt:
		return &CardsDealt{caption, e}
	case trumps.RoundPlayed:
		return &RoundPlayed{caption, e}
	case trumps.PlayerOut:
		return &PlayerOut{caption, e}
	}
	return nil
}
