// Package games is the list of games on offer.
package games

import (
	"cardroom/domain/eights"
	eightsbot "cardroom/domain/eights/bot"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
	trumpsbot "cardroom/domain/trumps/bot"
)

// All is in the order that menus show.
var All = game.Engines{
	eights.Engine(eightsbot.Player{}),
	trumps.Engine(trumpsbot.Player{}),
}
