// Package bot plays from one seat's sight and nothing else.
package bot

import (
	"math/rand/v2"

	"cardroom/domain/game"
)

// Player implements game.Bot.
type Player struct{}

// Choose implements game.Bot.
func (Player) Choose(_ game.Level, sight game.Sight, _ *rand.Rand) string { return sight.LegalMoves[0] }

// Advise implements game.Bot.
func (p Player) Advise(sight game.Sight, random *rand.Rand) game.Advice {
	return game.Advice{Move: p.Choose(game.Hard, sight, random), Reason: "It is the first legal move."}
}

// Review implements game.Bot.
func (p Player) Review(sight game.Sight, _ string, random *rand.Rand) (game.Advice, float64) {
	return p.Advise(sight, random), 0
}

// Rating implements game.Bot.
func (Player) Rating(game.Level) float64 { return 1500 }
