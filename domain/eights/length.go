package eights

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"cardroom/domain/game"
)

const (
	lengthGames = 21
	// A longer game is taken to last in proportion to its target.
	longestPlayed = 100

	timeToPlay, timeToDraw, timeToScore = 3 * time.Second, 1500 * time.Millisecond, 10 * time.Second
)

// lasts is the median time of some games among medium bots at people's pace, on the same deals each time.
func lasts(engine game.Engine, rules Rules, seats int) (time.Duration, error) {
	target := rules.TargetScore
	rules.TargetScore = min(target, longestPlayed)
	d := dealer{rules: rules, house: rules.House()}
	random := rand.New(rand.NewPCG(0, 0))
	times := make([]time.Duration, lengthGames)
	for i := range times {
		match, err := game.Begin(engine, d, seats, game.Shuffle{Seed: game.Seed(strconv.Itoa(i))})
		for err == nil && !match.Over() {
			move := engine.Bot.Choose(game.Medium, match.Sight(match.Position.Turn()), random)
			times[i] += timeFor(move)
			match, err = match.Play(move)
		}
		if err != nil {
			return 0, err
		}
		times[i] += time.Duration(match.Position.Outcome().Rounds) * timeToScore
	}
	slices.Sort(times)
	return times[lengthGames/2] * time.Duration(target) / time.Duration(rules.TargetScore), nil
}

func timeFor(move string) time.Duration {
	if move == Draw.String() || move == Pass.String() {
		return timeToDraw
	}
	return timeToPlay
}
