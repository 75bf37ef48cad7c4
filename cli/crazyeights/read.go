package crazyeights

import (
	"encoding/json"

	"cardroom/cli/api"
	"cardroom/domain/eights"
	"cardroom/domain/game"
)

var (
	suits      = map[api.Suit]eights.Suit{api.SuitSpades: eights.Spades, api.SuitHearts: eights.Hearts, api.SuitDiamonds: eights.Diamonds, api.SuitClubs: eights.Clubs}
	directions = map[api.Direction]eights.Direction{api.DirectionLeft: eights.Left, api.DirectionRight: eights.Right}
)

func read(change []byte, into *api.Update) bool {
	var sent struct {
		Game struct {
			Rules eights.Rules
			Hand  *api.EightsHand
			Board *api.EightsBoard
		}
		Events []struct {
			api.EightsSkip
			api.EightsPlay
			api.EightsDraw
			api.EightsScoring
		}
	}
	sound := json.Unmarshal(change, &sent) == nil
	into.Scene.Rules = sent.Game.Rules
	if h := sent.Game.Hand; h != nil {
		hand := eights.Hand{Held: eights.SetOf(h.Cards...), Progress: eights.Progress{Misses: uint8(h.Misses), Drawn: h.MustPlay}}
		if h.Answering {
			hand.Phase = eights.Answering
		}
		into.Scene.Hand = hand
	}
	if b := sent.Game.Board; b != nil {
		sound = sound && (into.Game.Status != api.GameStatusPlaying || into.Game.Has(api.SeatOf(b.Next)))
		into.Scene.Board = eights.Board{
			Round: b.Round, Top: b.Top, Suit: suits[b.Suit], Direction: directions[b.Direction], Next: api.SeatOf(b.Next),
			Owed: b.Owed, Payable: b.Payable, StockCount: b.StockCount,
		}
	}
	for i, event := range sent.Events {
		switch told := &into.Events[i]; told.Type {
		case "RoundDealt":
			told.Detail = eights.RoundDealt{}
		case "PlayerSkipped":
			told.Detail = eights.PlayerSkipped{Seat: game.Seat(event.Seat)}
		case "CardPlayed":
			told.Detail = eights.CardPlayed{Called: event.Called}
		case "CardsDrawn":
			told.Detail = eights.CardsDrawn{Penalty: event.Penalty}
		case "DebtOwed":
			told.Detail = eights.DebtOwed{Seat: game.Seat(event.Seat)}
		case "RoundScored":
			round, seats := event.Result, len(into.Game.Seats)
			sound = sound && len(round.Hands) == seats && len(round.Points) == seats && len(round.Totals) == seats
			told.Detail = eights.RoundScored{Result: &round}
		}
	}
	return sound
}
