package bot

import (
	"math"

	"cardroom/domain/game"
	"cardroom/domain/trumps"
	"cardroom/domain/words"
)

func (d decision) advice() game.Advice {
	return game.Advice{Move: d.piles.Rules.Deck.Categories[d.category].Name, Reason: d.reason()}
}

func (d decision) reason() words.Message {
	t, o := &d.piles, d.odds[d.category]
	named := t.Rules.Deck.Categories[d.category]
	held := t.Rules.Deck.Cards[t.Hands[t.Chooser][0]].Values[d.category]
	value := named.Shown(held)
	switch best := d.odds[likeliest(t, d.odds)]; {
	case o.worth() < best.worth():
		return words.Say("top-trumps.reason.plans-ahead")
	case o.win == 1 && t.Rounds > 0:
		return words.Say("top-trumps.reason.sure-by-memory", "value", value)
	case o.win == 1:
		return words.Say("top-trumps.reason.unmatched", "value", value, "category", named.Title())
	case o.hold == 0:
		return words.Say("top-trumps.reason.hopeless")
	case held == nil:
		return words.Say("top-trumps.reason.no-value", "category", named.Title())
	case o.win == 0:
		return words.Say("top-trumps.reason.hope-of-draw", "value", value)
	case o.hold-o.win >= 0.05:
		return words.Say("top-trumps.reason.odds-with-draws", "value", value, "wins", percent(o.win), "draws", percent(o.hold-o.win))
	}
	return words.Say("top-trumps.reason.odds", "value", value, "wins", percent(o.win))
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
