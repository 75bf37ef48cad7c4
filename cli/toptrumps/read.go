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
			Hand  *struct{ TopCard *face }
			Board *api.TrumpsBoard
		}
		Events []struct{ Result api.TrumpsRound }
	}
	sound := json.Unmarshal(change, &sent) == nil
	table := sent.Game.Board
	if table == nil {
		return sound
	}
	b := board{Board: trumps.Board{Round: table.Round, CommunalCount: table.CommunalCount, Turns: turnsOf(table.Turns)}}
	for _, c := range table.Categories {
		b.Categories, b.titles = append(b.Categories, deck.Category{Name: c.Name, LowerWins: c.LowerWins}), append(b.titles, c.Title)
	}
	into.Scene.Board = b
	sound = sound && isSeated(table.Turns, into.Game)
	if h := sent.Game.Hand; h != nil {
		sound = sound && (h.TopCard == nil || len(h.TopCard.Labels) == len(b.Categories))
		into.Scene.Hand = hand{top: h.TopCard}
	}
	for i, event := range sent.Events {
		switch told, r := &into.Events[i], event.Result; told.Type {
		case "PlayerOut":
			told.Detail = trumps.PlayerOut{}
		case "RoundPlayed":
			round := trumps.Round{
				Number: r.Number, Chooser: game.Seat(r.Chooser), Category: r.Category,
				Winner: api.SeatOf(r.Winner), CardCounts: r.CardCounts, CommunalCount: r.CommunalCount, Turns: turnsOf(r.Turns),
			}
			p := played{RoundPlayed: trumps.RoundPlayed{Result: &round}}
			for _, shown := range r.Shown {
				round.Shown = append(round.Shown, trumps.Shown{Seat: game.Seat(shown.Seat)})
				p.faces = append(p.faces, new(face(shown.Card)))
			}
			sound = sound && suits(p, into.Game, b) && isSeated(r.Turns, into.Game)
			told.Detail = p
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
func suits(p played, g api.Game, b board) bool {
	round := p.Result
	winnerShown := round.Winner == game.NoSeat
	for i, shown := range round.Shown {
		if !g.Has(shown.Seat) || len(p.faces[i].Labels) != len(b.Categories) {
			return false
		}
		winnerShown = winnerShown || shown.Seat == round.Winner
	}
	return winnerShown && g.Has(round.Chooser) && len(round.CardCounts) == len(g.Seats) && slices.Contains(b.names(), round.Category)
}
