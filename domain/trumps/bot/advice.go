package bot

import (
	"fmt"
	"math"

	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

func (d decision) advice() game.Advice {
	return game.Advice{Move: d.piles.Rules.Deck.Categories[d.category].Name, Reason: d.reason()}
}

func (d decision) reason() string {
	t, o := &d.piles, d.odds[d.category]
	named := t.Rules.Deck.Categories[d.category]
	value := named.Label(t.Rules.Deck.Cards[t.Hands[t.Chooser][0]].Values[d.category])
	switch best := d.odds[likeliest(t, d.odds)]; {
	case o.worth() < best.worth():
		return "It gives up a better result in this round, because the cards that meet afterwards then suit you more."
	case o.win == 1 && t.Rounds > 0:
		return fmt.Sprintf("Going by where the cards shown so far have gone, your %s is sure to win.", value)
	case o.win == 1:
		return fmt.Sprintf("No other card matches your %s in %s.", value, named.Name)
	case o.hold == 0:
		return "Whatever you choose, another player's card is sure to beat yours."
	case o.win == 0:
		return fmt.Sprintf("Your %s cannot win outright, but it is your best hope of a draw, which keeps you the choice.", value)
	}
	return fmt.Sprintf("Against the cards not yet shown, your %s wins about %d times in 100%s.", value, percent(o.win), d.drawsToo())
}

func (d decision) drawsToo() string {
	if o := d.odds[d.category]; o.hold-o.win >= 0.05 {
		return fmt.Sprintf(" and draws %d", percent(o.hold-o.win))
	}
	return ""
}

// percent never rounds a chance to a certainty.
func percent(chance float64) int { return min(max(int(math.Round(100*chance)), 1), 99) }

// regret is the cards that a category gave away. It is 0 unless the decision
// wins much more often than that category either wins or draws.
func (d decision) regret(played int) float64 {
	const worthARemark = 0.25
	gap := d.odds[d.category].win - d.odds[played].hold
	if gap < worthARemark {
		return 0
	}
	return gap * float64(atStake(&d.piles))
}

func atStake(t *trumps.Piles) int {
	cards := len(t.Communal)
	for _, hand := range t.Hands {
		cards += min(len(hand), 1)
	}
	return cards
}
