// Package bot plays Top Trumps from one seat's sight and nothing else.
package bot

import (
	"math/rand/v2"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/trumps"
	"cardroom/domain/words"
)

// Largest is no level of play but a baseline for the arena: it names the
// largest number on its card, whatever the category's range.
const Largest game.Level = "largest"

type Player struct{}

func (Player) Baselines() []game.Level { return []game.Level{Largest} }

// Choose implements game.Bot. The legal moves are the categories, in order.
func (Player) Choose(level game.Level, sight game.Sight, random *rand.Rand) string {
	categories, card := sight.LegalMoves, sight.Hand.(trumps.Hand).TopCard
	switch {
	// Easy guesses half the time, and otherwise plays as medium does.
	case level == game.Easy && random.IntN(2) == 0:
		return categories[random.IntN(len(categories))]
	case level == game.Hard:
		return categories[decide(sight, random).category]
	case level == Largest:
		return categories[largestNumber(card.Values)]
	default:
		return categories[largest(card.Strengths)]
	}
}

func (Player) Advise(sight game.Sight, random *rand.Rand) game.Advice {
	return decide(sight, random).advice()
}

func (Player) Review(sight game.Sight, played string, random *rand.Rand) (game.Advice, float64) {
	if len(sight.LegalMoves) == 1 {
		return game.Advice{Move: sight.LegalMoves[0], Reason: words.Say("top-trumps.reason.only-category")}, 0
	}
	d := decide(sight, random)
	category, ok := d.piles.Rules.Deck.Category(played)
	if !ok {
		return d.advice(), 0
	}
	return d.advice(), d.regret(category)
}

// Rating implements game.Bot, with the figures of docs/bots.md.
func (Player) Rating(level game.Level) float64 {
	return map[game.Level]float64{game.Easy: 1412, game.Medium: 1500, game.Hard: 1576}[level]
}

// A decision is the hard bot's category, with what it was chosen from.
type decision struct {
	piles    trumps.Piles
	odds     []odds
	category int
}

func decide(sight game.Sight, random *rand.Rand) decision {
	d := decision{piles: recall(sight)}
	d.odds = reckon(&d.piles)
	if d.category = likeliest(&d.piles, d.odds); knowsEveryCard(&d.piles) {
		d.category = plan(&d.piles, d.category, random)
	}
	return d
}

func largest(values []float64) int { return slices.Index(values, slices.Max(values)) }

// largestNumber passes over missing values.
func largestNumber(values []*float64) (best int) {
	for i, value := range values {
		if value != nil && (values[best] == nil || *value > *values[best]) {
			best = i
		}
	}
	return best
}
