package bot

import (
	"math/rand/v2"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/trial"
	"cardroom/domain/trumps"
)

const (
	// A plan has so many playouts for each way that the round could go, which
	// keeps it within about 10 ms.
	playouts = 96
	// slipOdds is how rarely an opponent is expected to miss their strongest
	// category. Without slips the plan would count on one exact future.
	slipOdds = 8
	// A move must lead by so many standard errors to displace the obvious one.
	clearBy = 2.5
)

// plan looks past this round, once every card's place is known. Taking a draw,
// or letting one opponent win and not another, changes which cards meet later.
func plan(t *trumps.Piles, obvious int, random *rand.Rand) int {
	best, seed := obvious, random.Uint64()
	var bestResults *trial.Results
	tried := []game.Seat{t.Winner(obvious)}
	for category := range t.Rules.Deck.Categories {
		winner := t.Winner(category)
		if slices.Contains(tried, winner) {
			continue
		}
		if tried = append(tried, winner); bestResults == nil {
			bestResults = try(t, obvious, seed)
		}
		if results := try(t, category, seed); results.SureLead(bestResults, clearBy) > 0 {
			best, bestResults = category, results
		}
	}
	return best
}

// try plays on after a category, with the luck of a seed.
func try(t *trumps.Piles, category int, seed uint64) *trial.Results {
	var (
		results trial.Results
		luck    rand.PCG
	)
	random := rand.New(&luck)
	for playout := range uint64(playouts) {
		luck.Seed(seed, playout)
		future := t.Fork()
		future.Play(category)
		playOn(&future, t.Chooser, random)
		results.Add(prospects(&future, t.Chooser))
	}
	return &results
}

func playOn(t *trumps.Piles, own game.Seat, random *rand.Rand) {
	for end := t.Rounds + horizon(t); t.Rounds < end && t.Chooser != game.NoSeat && len(t.Hands[own]) > 0; {
		switch {
		case t.Chooser == own:
			t.Play(surest(t))
		case random.IntN(slipOdds) == 0:
			t.Play(random.IntN(len(t.Rules.Deck.Categories)))
		default:
			t.Play(largest(strengths(t)))
		}
	}
}

// horizon is the rounds in a playout. More categories make a round dearer, and so fewer.
func horizon(t *trumps.Piles) int { return min(150, 750/len(t.Rules.Deck.Categories)) }

// surest is a category that wins, or else one that draws, or else the strongest.
func surest(t *trumps.Piles) int {
	best := largest(strengths(t))
	for category := range t.Rules.Deck.Categories {
		switch t.Winner(category) {
		case t.Chooser:
			return category
		case game.NoSeat:
			best = category
		}
	}
	return best
}

// prospects are a seat's share of the cards in hand or, at the end, whether it won.
func prospects(t *trumps.Piles, seat game.Seat) float64 {
	own, all, most := len(t.Hands[seat]), 0, 0
	for _, hand := range t.Hands {
		all, most = all+len(hand), max(most, len(hand))
	}
	if own == 0 || t.Chooser == game.NoSeat {
		return float64(count(own > 0 && own == most))
	}
	return float64(own) / float64(all)
}
