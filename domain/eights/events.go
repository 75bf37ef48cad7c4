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
	// Named says that the card is wild, and Called that its player called their last card.
	Named, Called bool
}

func (e CardPlayed) Message() words.Message {
	switch {
	case e.Named && e.Called:
		return words.Say("crazy-eights.wild-played-and-called", "player", e.Seat, "card", e.Card, "suit", e.Suit)
	case e.Named:
		return words.Say("crazy-eights.wild-played", "player", e.Seat, "card", e.Card, "suit", e.Suit)
	case e.Called:
		return words.Say("crazy-eights.card-played-and-called", "player", e.Seat, "card", e.Card)
	default:
		return words.Say("crazy-eights.card-played", "player", e.Seat, "card", e.Card)
	}
}

// CardsDrawn is one draw, a debt taken, or the penalty for a call that was not made.
// A refill in the middle of either parts it in two.
type CardsDrawn struct {
	Seat          game.Seat
	Count         int
	Debt, Penalty bool
	// Cards are known only to the seat that drew them.
	Cards []Card
}

func (e CardsDrawn) Message() words.Message {
	switch known := len(e.Cards) > 0; {
	case e.Penalty && known:
		return words.Say("crazy-eights.known-penalty-taken", "player", e.Seat, "cards", words.ListOf(e.Cards))
	case e.Penalty:
		return words.Say("crazy-eights.penalty-taken", "player", e.Seat, "count", e.Count)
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

// StockRefilled makes the cards under the top one the stock.
type StockRefilled struct {
	StockCount int

	// last says that the round has no more refills, and strayed that a rig listed other cards.
	last, strayed bool
}

func (e StockRefilled) Message() words.Message {
	switch {
	case e.strayed:
		return words.Say("crazy-eights.refilled-unrigged", "count", e.StockCount)
	case e.last:
		return words.Say("crazy-eights.refilled-last", "count", e.StockCount)
	default:
		return words.Say("crazy-eights.refilled", "count", e.StockCount)
	}
}

// DebtOwed follows a debt card.
type DebtOwed struct {
	Seat  game.Seat
	Count int
}

func (e DebtOwed) Message() words.Message {
	return words.Say("crazy-eights.debt-owed", "player", e.Seat, "count", e.Count)
}

// PlayerSkipped follows a skip card.
type PlayerSkipped struct {
	Seat game.Seat
	By   Rank
}

func (e PlayerSkipped) Message() words.Message {
	return words.Say("crazy-eights.skipped", "player", e.Seat, "rank", e.By.Name())
}

// DirectionReversed follows a reverse card.
type DirectionReversed struct {
	Direction Direction
	By        Rank
}

func (e DirectionReversed) Message() words.Message {
	if e.Direction == Left {
		return words.Say("crazy-eights.reversed-left", "rank", e.By.Name())
	}
	return words.Say("crazy-eights.reversed-right", "rank", e.By.Name())
}

// TurnPassed ends a turn in which no card was played.
type TurnPassed struct {
	Seat game.Seat
	// Drew is false for a player with nothing to play and no stock.
	Drew bool
	// Debt says that taking a debt ended the turn.
	Debt bool
	// Kept says that the card drawn last fits. Only its holder is told.
	Kept bool

	// untold says that the card drawn last may or may not fit.
	untold bool
}

func (e TurnPassed) Message() words.Message {
	switch {
	case e.Debt:
		return words.Say("crazy-eights.debt-ended-turn", "player", e.Seat)
	case e.Kept:
		return words.Say("crazy-eights.kept", "player", e.Seat)
	case e.untold:
		return words.Say("crazy-eights.played-nothing", "player", e.Seat)
	case e.Drew:
		return words.Say("crazy-eights.drew-nothing", "player", e.Seat)
	default:
		return words.Say("crazy-eights.passed-over", "player", e.Seat)
	}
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
