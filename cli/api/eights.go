package api

import (
	"encoding/json"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

var eightsReader = reader{
	gameFields: `rules { ... on CrazyEightsRules { targetScore stackTwos } }
		hand { ... on CrazyEightsHand { cards mustPlay misses answering } }
		board { ... on CrazyEightsBoard { round top suit direction next owed stockCount } }`,
	eventFields: `... on PlayerSkipped { seat } ... on DebtOwed { seat } ... on RoundScored { result { hands points totals } }`,
	read:        readEights,
}

type eightsHand struct {
	Cards     []eights.Card
	MustPlay  eights.Card
	Misses    uint8
	Answering bool
}

type eightsBoard struct {
	Round, Owed, StockCount int
	Top                     eights.Card
	Suit, Direction         string
	Next                    *game.Seat
}

func readEights(text []byte, into *Update) error {
	var sent struct {
		Game struct {
			Rules eights.Rules
			Hand  *eightsHand
			Board *eightsBoard
		}
		Events []struct {
			Seat   game.Seat
			Result eights.ScoredRound
		}
	}
	if err := json.Unmarshal(text, &sent); err != nil {
		return err
	}
	into.Rules = sent.Game.Rules
	if hand := sent.Game.Hand; hand != nil {
		into.View.Hand = hand.read()
	}
	if board := sent.Game.Board; board != nil {
		if into.Game.Status == Playing && !into.Game.has(seatOf(board.Next)) {
			return errNoAnswer
		}
		into.View.Board = board.read()
	}
	for i, event := range sent.Events {
		switch told := &into.Events[i]; told.Type {
		case "RoundDealt":
			told.Detail = eights.RoundDealt{}
		case "PlayerSkipped":
			told.Detail = eights.PlayerSkipped{Seat: event.Seat}
		case "DebtOwed":
			told.Detail = eights.DebtOwed{Seat: event.Seat}
		case "RoundScored":
			round, seats := event.Result, len(into.Game.Seats)
			if len(round.Hands) != seats || len(round.Points) != seats || len(round.Totals) != seats {
				return errNoAnswer
			}
			told.Detail = eights.RoundScored{Result: &round}
		}
	}
	return nil
}

func (h eightsHand) read() eights.Hand {
	hand := eights.Hand{Held: eights.SetOf(h.Cards...), Progress: eights.Progress{Misses: h.Misses, Drawn: h.MustPlay}}
	if h.Answering {
		hand.Phase = eights.Answering
	}
	return hand
}

func (b eightsBoard) read() eights.Board {
	board := eights.Board{Round: b.Round, Top: b.Top, Direction: eights.Left, Next: seatOf(b.Next), Owed: b.Owed, StockCount: b.StockCount}
	if b.Direction == enum(eights.Right.String()) {
		board.Direction = eights.Right
	}
	for _, suit := range eights.Suits {
		if b.Suit == enum(suit.Name()+"s") {
			board.Suit = suit
		}
	}
	return board
}
