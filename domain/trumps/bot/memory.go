package bot

import (
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

// unknown stands for a card that has not been turned up since it was dealt.
const unknown = -1

// recall lays out the table as a seat remembers it, by playing the last rounds
// again. Cards are won face up and go under a hand in a fixed order, so each
// one that was ever shown is in a known place.
func recall(sight game.Sight) trumps.Piles {
	counts, rounds := recentRounds(sight)
	t := trumps.Piles{Rules: sight.Rules.(trumps.Rules), Seats: len(counts)}
	for seat, count := range counts {
		t.Hands[seat] = slices.Repeat([]int{unknown}, count)
	}
	for _, round := range slices.Backward(rounds) {
		for _, shown := range round.Shown {
			t.Hands[shown.Seat][0] = shown.Index
		}
		category, _ := t.Rules.Deck.Category(round.Category)
		t.Chooser, t.Rounds = round.Chooser, round.Number-1
		t.Play(category)
	}
	t.Chooser = sight.Seat
	if turns := sight.Board.(trumps.Board).Turns; turns != nil {
		t.Leader, t.Laps = turns.Leader, turns.Lap-1
	}
	t.Hands[sight.Seat][0] = sight.Hand.(trumps.Hand).TopIndex
	return t
}

// recentRounds returns, newest first, the rounds that can have put any card
// where it is, and the sizes of the hands before them. A hand of n cards has
// turned over in n rounds, so the game's length does not matter.
func recentRounds(sight game.Sight) (counts []int, rounds []*trumps.Round) {
	for event := range sight.Past {
		switch e := event.(type) {
		case trumps.CardsDealt:
			counts = e.CardCounts
		case trumps.RoundPlayed:
			if len(rounds) >= slices.Max(e.Result.CardCounts) && e.Result.CommunalCount == 0 {
				return e.Result.CardCounts, rounds
			}
			rounds = append(rounds, e.Result)
		}
	}
	return counts, rounds
}

// unseen lists the cards that an unknown one could be. In a rigged game some
// of them may be out of play.
func unseen(t *trumps.Piles) (cards []int) {
	placed := make([]bool, len(t.Rules.Deck.Cards))
	for _, card := range append(slices.Concat(t.Hands[:]...), t.Communal...) {
		if card != unknown {
			placed[card] = true
		}
	}
	for card := range placed {
		if !placed[card] {
			cards = append(cards, card)
		}
	}
	return cards
}

func knowsEveryCard(t *trumps.Piles) bool {
	return !slices.ContainsFunc(t.Hands[:], func(hand []int) bool { return slices.Contains(hand, unknown) })
}
