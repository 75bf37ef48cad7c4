// Package bot plays Top Trumps from one seat's sight and nothing else.
package bot

import (
	"math/rand/v2"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

// Player implements game.Bot.
type Player struct{}

// Choose implements game.Bot.
func (Player) Choose(level game.Level, sight game.Sight, random *rand.Rand) string {
	if level == game.Easy {
		return sight.LegalMoves[random.IntN(len(sight.LegalMoves))]
	}
	strengths := sight.Hand.(trumps.Hand).TopCard.Strengths
	return sight.LegalMoves[slices.Index(strengths, slices.Max(strengths))]
}

// Advise implements game.Bot.
func (p Player) Advise(sight game.Sight, random *rand.Rand) game.Advice {
	return game.Advice{Move: p.Choose(game.Hard, sight, random), Reason: "It is your card's strongest category."}
}

// Review implements game.Bot.
func (p Player) Review(sight game.Sight, _ string, random *rand.Rand) (game.Advice, float64) {
	return p.Advise(sight, random), 0
}

// Rating implements game.Bot.
func (Player) Rating(game.Level) float64 { return 1500 }
