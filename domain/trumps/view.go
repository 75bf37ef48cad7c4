package trumps

import (
	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A Board is what everyone sees.
type Board struct {
	// Round is the one to be played or, once the game is over, the last one.
	Round         int
	CommunalCount int
	Categories    []deck.Category
	LastRound     *Round
	Turns         *Turns
}

// Turns say how far a game has come in which the players take turns. Other games have none.
type Turns struct {
	// Lap counts from 1 to Laps. Each begins at the Leader's seat.
	Lap, Laps int
	Leader    game.Seat
	// Next chooses after the present chooser if they still have cards then. It is NoSeat from the game's last turn on.
	Next game.Seat
}

func (t *Piles) turns() *Turns {
	if !t.Rules.takesTurns() {
		return nil
	}
	after := *t
	if t.Chooser != game.NoSeat {
		after.moveOn()
	}
	if t.Rounds+1 == t.Rules.RoundLimit {
		after.Chooser = game.NoSeat
	}
	return &Turns{Lap: min(t.Laps+1, t.Rules.TurnsEach), Laps: t.Rules.TurnsEach, Leader: t.Leader, Next: after.Chooser}
}

// A Round is one that was played.
type Round struct {
	Number  int
	Chooser game.Seat
	// Turns are as they stood before the round.
	Turns    *Turns
	Category string
	// Shown is in seat order.
	Shown []Shown
	// Winner is NoSeat after a draw.
	Winner game.Seat
	// CardCounts and CommunalCount are as the round left them.
	CardCounts    []int
	CommunalCount int
}

// Shown is a card that was turned up.
type Shown struct {
	Seat game.Seat
	// Index is the card's place in the deck.
	Index int
	Card  *deck.Card

	category *deck.Category
	value    deck.Value
}

// Label is the card's value in the round's category, as printed.
func (s Shown) Label() words.Text { return s.category.Shown(s.value) }

// Title is the name of the round's category, to be shown.
func (r *Round) Title() words.Text { return r.Shown[0].category.Title() }

// A Hand is what a seat sees of its own pile.
type Hand struct {
	// TopCard is nil once the seat is out. TopIndex is its place in the deck.
	TopCard  *deck.Card
	TopIndex int
}

// Open is a position with every pile face up, as indexes into the deck.
type Open struct {
	Hands     [][]int `json:"hands"`
	Rounds    int     `json:"rounds"`
	Draws     int     `json:"draws"`
	RoundsWon []int   `json:"roundsWon"`
	Communal  []int   `json:"communal"`
}

func (p *position) Board() game.Board {
	board := Board{Round: p.piles.Rounds, CommunalCount: len(p.piles.Communal), Categories: p.dealer.rules.Deck.Categories, LastRound: p.last, Turns: p.piles.turns()}
	if !p.over() {
		board.Round++
	}
	return board
}

func (p *position) Standings() []game.Standing {
	standings := make([]game.Standing, p.piles.Seats)
	for seat, count := range p.piles.CardCounts() {
		standings[seat] = game.Standing{CardCount: count, Score: p.roundsWon[seat], Out: count == 0}
	}
	return standings
}

func (p *position) Hand(seat game.Seat) game.Hand {
	hand := p.piles.Hands[seat]
	if len(hand) == 0 {
		return Hand{}
	}
	return Hand{TopCard: &p.dealer.rules.Deck.Cards[hand[0]], TopIndex: hand[0]}
}

func (p *position) Open() game.Open {
	t := p.piles.Fork()
	return Open{Hands: t.Hands[:t.Seats], Rounds: t.Rounds, Draws: p.draws, RoundsWon: p.roundsWon[:t.Seats], Communal: append([]int{}, t.Communal...)}
}
