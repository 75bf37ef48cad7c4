package bot

import (
	"cmp"

	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

// odds are the chances of the chooser's card in one category.
type odds struct {
	// win is for the best value alone, and hold for a value that nobody beats.
	win, hold float64
}

// worth counts a draw as most of a win, since the chooser then chooses for the same cards again.
func (o odds) worth() float64 {
	const drawWorth = 0.75
	return o.win + drawWorth*(o.hold-o.win)
}

// reckon works out the exact odds in each category, against the top cards that
// are known and the unseen cards that the others could be.
func reckon(t *trumps.Piles) []odds {
	pool := unseen(t)
	all := make([]odds, len(t.Rules.Deck.Categories))
	for category := range all {
		beaten, held := 0, 0
		for _, card := range pool {
			order := against(t, card, category)
			beaten, held = beaten+count(order > 0), held+count(order >= 0)
		}
		o, left := odds{win: 1, hold: 1}, len(pool)
		for seat, hand := range t.Hands {
			switch {
			case len(hand) == 0 || game.Seat(seat) == t.Chooser:
			case hand[0] == unknown:
				o.win *= float64(max(beaten, 0)) / float64(left)
				o.hold *= float64(max(held, 0)) / float64(left)
				beaten, held, left = beaten-1, held-1, left-1
			default:
				order := against(t, hand[0], category)
				o.win *= float64(count(order > 0))
				o.hold *= float64(count(order >= 0))
			}
		}
		all[category] = o
	}
	return all
}

// against is positive if the chooser's card beats another, and 0 if they tie.
func against(t *trumps.Piles, card, category int) int {
	return cmp.Compare(strengths(t)[category], t.Rules.Deck.Cards[card].Strengths[category])
}

// strengths rank the chooser's card in each category.
func strengths(t *trumps.Piles) []float64 { return t.Rules.Deck.Cards[t.Hands[t.Chooser][0]].Strengths }

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// likeliest is the category with the best odds, and of those the strongest.
func likeliest(t *trumps.Piles, all []odds) (best int) {
	for category, o := range all {
		if cmp.Or(cmp.Compare(o.worth(), all[best].worth()), cmp.Compare(strengths(t)[category], strengths(t)[best])) > 0 {
			best = category
		}
	}
	return best
}
