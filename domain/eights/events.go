package eights

import (
	"time"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// RoundDealt begins a round.
type RoundDealt struct {
	Round      int
	Leader     game.Seat
	Top        Card
	CardCounts []int
	StockCount int
	// Cards are the viewer's own.
	Cards []Card
}

func (e RoundDealt) Message() words.Message {
	return words.Say("crazy-eights.round-dealt", "round", e.Round, "card", e.Top, "player", e.Leader)
}

// CardPlayed puts a card on top.
type CardPlayed struct {
	Seat game.Seat
	Card Card
	Suit Suit
}

func (e CardPlayed) Message() words.Message {
	if e.Card.Rank() == Eight {
		return words.Say("crazy-eights.eight-played", "player", e.Seat, "card", e.Card, "suit", e.Suit)
	}
	return words.Say("crazy-eights.card-played", "player", e.Seat, "card", e.Card)
}

// CardsDrawn is one draw, or a debt taken.
type CardsDrawn struct {
	Seat  game.Seat
	Count int
	Debt  bool
	// Cards are known only to the seat that drew them.
	Cards []Card
}

func (e CardsDrawn) Message() words.Message {
	switch known := len(e.Cards) > 0; {
	case e.Debt && known:
		return words.Say("crazy-eights.known-debt-taken", "player", e.Seat, "cards", words.ListOf(e.Cards))
	case e.Debt:
		return words.Say("crazy-eights.debt-taken", "player", e.Seat, "count", e.Count)
	case known:
		return words.Say("crazy-eights.known-card-drawn", "player", e.Seat, "cards", words.ListOf(e.Cards))
	default:
		return words.Say("crazy-eights.card-drawn", "player", e.Seat)
	}
}

// DebtOwed follows a two.
type DebtOwed struct {
	Seat  game.Seat
	Count int
}

func (e DebtOwed) Message() words.Message {
	return words.Say("crazy-eights.debt-owed", "player", e.Seat, "count", e.Count)
}

// PlayerSkipped follows a queen.
type PlayerSkipped struct{ Seat game.Seat }

func (e PlayerSkipped) Message() words.Message {
	return words.Say("crazy-eights.skipped", "player", e.Seat)
}

// DirectionReversed follows an ace.
type DirectionReversed struct{ Direction Direction }

func (e DirectionReversed) Message() words.Message {
	if e.Direction == Left {
		return words.Say("crazy-eights.reversed-left")
	}
	return words.Say("crazy-eights.reversed-right")
}

// TurnPassed ends a turn in which no card was played.
type TurnPassed struct {
	Seat game.Seat
	// Drew tells draws that missed from having nothing to play and no stock.
	Drew bool
}

func (e TurnPassed) Message() words.Message {
	if e.Drew {
		return words.Say("crazy-eights.drew-nothing", "player", e.Seat)
	}
	return words.Say("crazy-eights.passed-over", "player", e.Seat)
}

// RoundScored ends a round.
type RoundScored struct{ Result *ScoredRound }

// Lasts implements game.Interlude: the scores are shown for this long.
func (RoundScored) Lasts() time.Duration { return 10 * time.Second }

func (e RoundScored) Message() words.Message {
	var points words.List
	for seat, n := range e.Result.Points {
		points = append(points, words.Say("crazy-eights.points-to", "count", n, "player", game.Seat(seat)))
	}
	if e.Result.WentOut == game.NoSeat {
		return words.Say("crazy-eights.blocked", "round", e.Result.Round, "points", points)
	}
	return words.Say("crazy-eights.went-out", "player", e.Result.WentOut, "round", e.Result.Round, "points", points)
}
