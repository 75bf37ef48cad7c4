package trumps

import (
	"slices"

	"cardroom/domain/game"
)

// MaxSeats is the most players that a game may have.
const MaxSeats = 6

// Piles are the cards in play, as indexes into the deck. Play changes them in
// place, so that a bot can play on a table of its own making.
type Piles struct {
	Rules Rules
	Seats int
	// Hands are top first, and Communal oldest first.
	Hands    [MaxSeats][]int
	Communal []int
	// Chooser is NoSeat once the game is over.
	Chooser game.Seat
	Rounds  int
	// Leader chose first. Laps are the times that the choice has come round to or past their seat.
	Leader game.Seat
	Laps   int
}

// Fork returns a table that can be played on without changing this one. It
// shares the piles until it adds to them.
func (t *Piles) Fork() Piles {
	fork := *t
	for seat, hand := range t.Hands {
		fork.Hands[seat] = slices.Clip(hand)
	}
	fork.Communal = slices.Clip(t.Communal)
	return fork
}

// Winner is the seat whose top card is best in a category, or NoSeat for a draw.
func (t *Piles) Winner(category int) game.Seat {
	named, cards := &t.Rules.Deck.Categories[category], t.Rules.Deck.Cards
	winner, best := t.Chooser, cards[t.Hands[t.Chooser][0]].Values[category]
	for seat, hand := range t.Hands[:t.Seats] {
		if len(hand) == 0 || game.Seat(seat) == t.Chooser {
			continue
		}
		value := cards[hand[0]].Values[category]
		if order := named.Compare(value, best); order > 0 {
			winner, best = game.Seat(seat), value
		} else if order == 0 {
			winner = game.NoSeat
		}
	}
	return winner
}

// Play plays one round and returns its Winner.
func (t *Piles) Play(category int) game.Seat {
	winner := t.Winner(category)
	if winner == game.NoSeat {
		t.gather(0, &t.Communal)
	} else {
		t.gather(int(winner), &t.Hands[winner])
		t.Hands[winner], t.Communal = append(t.Hands[winner], t.Communal...), nil
	}
	t.Rounds++
	t.passChoice(winner)
	return winner
}

// gather puts everyone's top card under a pile, going round the table from a seat.
func (t *Piles) gather(from int, pile *[]int) {
	for i := range t.Seats {
		if hand := &t.Hands[(from+i)%t.Seats]; len(*hand) > 0 {
			*pile = append(*pile, (*hand)[0])
			*hand = (*hand)[1:]
		}
	}
}

// passChoice says who chooses after a round, or ends the game.
func (t *Piles) passChoice(winner game.Seat) {
	switch {
	case t.holders() < 2 || t.Rounds == t.Rules.RoundLimit:
		t.Chooser = game.NoSeat
	case winner == game.NoSeat:
		if len(t.Hands[t.Chooser]) == 0 {
			t.moveOn()
		}
	case t.Rules.WinnerChooses:
		t.Chooser = winner
	case winner != t.Chooser || t.Rules.takesTurns():
		t.moveOn()
	}
}

// moveOn gives the choice to the next seat with cards, unless that ends the last lap.
func (t *Piles) moveOn() {
	for {
		if t.Chooser = (t.Chooser + 1) % game.Seat(t.Seats); t.Chooser == t.Leader {
			t.Laps++
		}
		if len(t.Hands[t.Chooser]) > 0 {
			break
		}
	}
	if t.Rules.takesTurns() && t.Laps == t.Rules.TurnsEach {
		t.Chooser = game.NoSeat
	}
}

// holders counts the players who have cards.
func (t *Piles) holders() (count int) {
	for _, hand := range t.Hands[:t.Seats] {
		count += min(len(hand), 1)
	}
	return count
}

// CardCounts are by seat.
func (t *Piles) CardCounts() []int {
	counts := make([]int, t.Seats)
	for seat := range counts {
		counts[seat] = len(t.Hands[seat])
	}
	return counts
}
