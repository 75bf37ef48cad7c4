package api

import (
	"encoding/json"
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

var trumpsReader = reader{
	gameFields: `rules { ... on TopTrumpsRules { winnerChooses roundLimit deck { name } } }
		hand { ... on TopTrumpsHand { topCard { name values } } }
		board { ... on TopTrumpsBoard { round communalCount categories { name lowerWins prefix suffix } } }`,
	eventFields: `... on RoundPlayed { result { number chooser category winner cardCounts communalCount shown { seat card { name values } } } }`,
	read:        readTrumps,
}

type trumpsRound struct {
	trumps.Round
	Winner *game.Seat
}

func readTrumps(text []byte, into *Update) error {
	var sent struct {
		Game struct {
			Rules struct {
				trumps.Rules
				Deck deck.Deck
			}
			Hand  *trumps.Hand
			Board *trumps.Board
		}
		Events []struct{ Result trumpsRound }
	}
	if err := json.Unmarshal(text, &sent); err != nil {
		return err
	}
	rules, board := sent.Game.Rules, sent.Game.Board
	rules.Rules.Deck = &rules.Deck
	into.Rules = rules.Rules
	if board == nil {
		return nil
	}
	into.View.Board = *board
	if hand := sent.Game.Hand; hand != nil {
		if hand.TopCard != nil && len(hand.TopCard.Values) != len(board.Categories) {
			return errNoAnswer
		}
		into.View.Hand = *hand
	}
	for i, event := range sent.Events {
		switch told := &into.Events[i]; told.Type {
		case "PlayerOut":
			told.Detail = trumps.PlayerOut{}
		case "RoundPlayed":
			round := event.Result.Round
			round.Winner = seatOf(event.Result.Winner)
			if !suits(round, into.Game, board.Categories) {
				return errNoAnswer
			}
			told.Detail = trumps.RoundPlayed{Result: &round}
		}
	}
	return nil
}

// suits says whether a round names only the game's seats and categories.
func suits(round trumps.Round, g Game, categories []deck.Category) bool {
	winnerShown := round.Winner == game.NoSeat
	for _, shown := range round.Shown {
		if !g.has(shown.Seat) || shown.Card == nil || len(shown.Card.Values) != len(categories) {
			return false
		}
		winnerShown = winnerShown || shown.Seat == round.Winner
	}
	return winnerShown && g.has(round.Chooser) && len(round.CardCounts) == len(g.Seats) &&
		slices.ContainsFunc(categories, func(c deck.Category) bool { return c.Name == round.Category })
}
