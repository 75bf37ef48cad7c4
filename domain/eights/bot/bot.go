// Package bot plays Crazy Eights from one seat's sight and nothing else.
package bot

import (
	"math/rand/v2"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

const easyForgetsOneIn = 5

type Player struct{}

func (Player) Choose(level game.Level, sight game.Sight, random *rand.Rand) string {
	if len(sight.LegalMoves) == 1 {
		return sight.LegalMoves[0]
	}
	if level == game.Hard {
		return newSearch(sight, random).best().String()
	}
	w := visible(sight)
	if level == game.Medium {
		return w.calling(byThumb(&w, random)).String()
	}
	move := w.calling(anyFitting(&w, random))
	move.Call = move.Call && random.IntN(easyForgetsOneIn) > 0
	return move.String()
}

func (Player) Advise(sight game.Sight, random *rand.Rand) game.Advice {
	s := newSearch(sight, random)
	return s.seen.advice(s.best())
}

func (Player) Review(sight game.Sight, played string, random *rand.Rand) (game.Advice, float64) {
	if len(sight.LegalMoves) == 1 {
		w := visible(sight)
		return w.advice(w.options()[0]), 0
	}
	s := newSearch(sight, random)
	best := s.best()
	move, err := s.seen.ParseMove(played)
	if err != nil || move == best || !slices.Contains(sight.LegalMoves, move.String()) {
		return s.seen.advice(best), 0
	}
	// A forgotten call is remarked on even where it changed little.
	if called := s.seen.calling(move); called != move && s.seen.debtsBind() {
		return game.Advice{Move: called.String(), Reason: words.Say("crazy-eights.reason.call")}, max(s.regret(move, called), worthARemark)
	}
	return s.seen.advice(best), s.regret(move, best)
}

// Rating implements game.Bot, with the figures of docs/bots.md.
func (Player) Rating(level game.Level) float64 {
	return map[game.Level]float64{game.Easy: 1377, game.Medium: 1500, game.Hard: 1530}[level]
}
