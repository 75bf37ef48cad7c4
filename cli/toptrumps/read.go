package toptrumps

import (
	"encoding/json"
	"slices"

	"cardroom/cli/api"
	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
)

func read(change []byte, into *api.Update) bool {
	var sent struct {
		Game struct {
			api.TrumpsGame
			Board *api.TrumpsBoard
		}
		Events []struct{ Result api.TrumpsRound }
	}
	sound := json.Unmarshal(change, &sent) == nil
	board := sent.Game.Board
	if board == nil {
		return sound
	}
	into.Scene.Board = trumps.Board{Round: board.Round, CommunalCount: board.CommunalCount, Categories: board.Categories, Turns: turnsOf(board.Turns)}
	sound = sound && isSeated(board.Turns, into.Game)
	if hand := sent.Game.Hand; hand != nil {
		sound = sound && (hand.TopCard == nil || len(hand.TopCard.Values) == len(board.Categories))
		into.Scene.Hand = *hand
	}
	for i, event := range sent.Events {
		switch told, r := &into.Events[i], event.Result; told.Type {
		case "PlayerOut":
			told.Detail = trumps.PlayerOut{}
		case "RoundPlayed":
			round := trumps.Round{
				Number: r.Number, Chooser: game.Seat(r.Chooser), Category: r.Category, Shown: r.Shown,
				Winner: api.SeatOf(r.Winner), CardCounts: r.CardCounts, CommunalCount: r.CommunalCount, Turns: turnsOf(r.Turns),
			}
			sound = sound && suits(round, into.Game, board.Categories) && isSeated(r.Turns, into.Game)
			told.Detail = trumps.RoundPlayed{Result: &round}
		}
	}
	return sound
}

func turnsOf(sent *api.TrumpsTurns) *trumps.Turns {
	if sent == nil {
		return nil
	}
	return &trumps.Turns{Lap: sent.Lap, Laps: sent.Laps, Next: api.SeatOf(sent.Next)}
}

// isSeated says whether the next chooser, if one is named, is of this game.
func isSeated(turns *api.TrumpsTurns, g api.Game) bool {
	return turns == nil || turns.Next == nil || g.Has(*turns.Next)
}

// suits says whether a round names only the game's seats and categories.
func suits(round trumps.Round, g api.Game, categories []deck.Category) bool {
	winnerShown := round.Winner == game.NoSeat
	for _, shown := range round.Shown {
		if !g.Has(shown.Seat) || shown.Card == nil || len(shown.Card.Values) != len(categories) {
			return false
		}
		winnerShown = winnerShown || shown.Seat == round.Winner
	}
	return winnerShown && g.Has(round.Chooser) && len(round.CardCounts) == len(g.Seats) &&
		slices.ContainsFunc(categories, func(c deck.Category) bool { return c.Name == round.Category })
}
