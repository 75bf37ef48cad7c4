package eights

import (
	"fmt"
	"time"

	"cardroom/domain/game"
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

// Sentence implements game.Event.
func (e RoundDealt) Sentence(v game.Voice) string {
	return fmt.Sprintf("Round %d is dealt with the %s turned up, for %s to lead.", e.Round, e.Top, v.Name(e.Leader))
}

// CardPlayed puts a card on top.
type CardPlayed struct {
	Seat game.Seat
	Card Card
	Suit Suit
}

// Sentence implements game.Event.
func (e CardPlayed) Sentence(v game.Voice) string {
	plays := v.Does(e.Seat, "plays", "play") + " the " + e.Card.String()
	if e.Card.Rank() == Eight {
		return plays + ", naming " + e.Suit.Name() + "s."
	}
	return plays + "."
}

// CardsDrawn is one draw, or a debt taken.
type CardsDrawn struct {
	Seat  game.Seat
	Count int
	Debt  bool
	// Cards are known only to the seat that drew them.
	Cards []Card
}

// Sentence implements game.Event.
func (e CardsDrawn) Sentence(v game.Voice) string {
	what := "a card"
	if e.Debt {
		what = game.Count(e.Count, "card")
	}
	if len(e.Cards) > 0 {
		signs := make([]string, len(e.Cards))
		for i, card := range e.Cards {
			signs[i] = card.String()
		}
		what = "the " + game.List(signs)
	}
	if e.Debt {
		return v.Does(e.Seat, "takes", "take") + " " + what + "."
	}
	return v.Does(e.Seat, "draws", "draw") + " " + what + "."
}

// DebtOwed follows a two.
type DebtOwed struct {
	Seat  game.Seat
	Count int
}

// Sentence implements game.Event.
func (e DebtOwed) Sentence(v game.Voice) string {
	return fmt.Sprintf("%s %d cards.", v.Does(e.Seat, "owes", "owe"), e.Count)
}

// PlayerSkipped follows a queen.
type PlayerSkipped struct{ Seat game.Seat }

// Sentence implements game.Event.
func (e PlayerSkipped) Sentence(v game.Voice) string {
	return v.Does(e.Seat, "is skipped by the queen and misses", "are skipped by the queen and miss") + " a turn."
}

// DirectionReversed follows an ace.
type DirectionReversed struct{ Direction Direction }

// Sentence implements game.Event.
func (e DirectionReversed) Sentence(game.Voice) string {
	return "The ace reverses the direction: play now goes " + e.Direction.String() + "."
}

// TurnPassed ends a turn in which no card was played.
type TurnPassed struct {
	Seat game.Seat
	// Drew tells draws that missed from having nothing to play and no stock.
	Drew bool
}

// Sentence implements game.Event.
func (e TurnPassed) Sentence(v game.Voice) string {
	if e.Drew {
		return v.Does(e.Seat, "has", "have") + " drawn nothing that fits, so the turn ends."
	}
	return v.Does(e.Seat, "cannot play and is", "cannot play and are") + " passed over."
}

// RoundScored ends a round.
type RoundScored struct{ Result *ScoredRound }

// Lasts implements game.Interlude: the scores are shown for this long.
func (RoundScored) Lasts() time.Duration { return 10 * time.Second }

// Sentence implements game.Event.
func (e RoundScored) Sentence(v game.Voice) string {
	points := make([]string, len(e.Result.Points))
	for seat, n := range e.Result.Points {
		points[seat] = fmt.Sprintf("%d to %s", n, v.Name(game.Seat(seat)))
	}
	end := fmt.Sprintf("Nobody can play, so round %d is blocked", e.Result.Round)
	if e.Result.WentOut != game.NoSeat {
		end = fmt.Sprintf("%s out and round %d ends", v.Does(e.Result.WentOut, "goes", "go"), e.Result.Round)
	}
	return end + ", with points of " + game.List(points) + "."
}
