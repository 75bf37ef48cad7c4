package game

import (
	"slices"
	"time"
)

// A Move is a move that was made, in its written form.
type Move struct {
	Seat     Seat
	Notation string
}

// A Match is a position with the story of how it was reached.
//
// Play leaves its receiver readable but appends to the same lists, so that a
// late move costs what an early one does. Of two matches played on from the
// same one, only the later may be kept.
type Match struct {
	Engine   Engine
	Dealer   Dealer
	Shuffle  Shuffle
	Position Position
	Moves    []Move
	Facts    []Fact
}

// Begin deals a match, or refuses a number of players that does not suit it.
func Begin(engine Engine, dealer Dealer, seats int, shuffle Shuffle) (Match, error) {
	if rigged := dealer.RiggedSeats(); rigged != 0 && rigged != seats {
		return Match{}, Refuse(BadInput, "game.rigged-seats", "count", rigged, "seats", seats)
	}
	if err := engine.CheckSeats(seats); err != nil {
		return Match{}, err
	}
	position, facts, err := dealer.Start(seats, shuffle)
	return Match{Engine: engine, Dealer: dealer, Shuffle: shuffle, Position: position, Facts: facts}, err
}

// Over says whether the game has ended.
func (m Match) Over() bool { return m.Position.Turn() == NoSeat }

// Play makes a move for the seat whose turn it is. What it caused is the end
// of the new match's Facts.
func (m Match) Play(move string) (Match, error) {
	if m.Over() {
		return m, Refuse(IllegalMove, "game.over")
	}
	notation, err := m.Dealer.Notation(move)
	if err != nil {
		return m, err
	}
	next, facts, err := m.Position.Apply(notation)
	if err != nil {
		return m, err
	}
	m.Moves = append(m.Moves, Move{Seat: m.Position.Turn(), Notation: notation})
	m.Facts = append(m.Facts, facts...)
	m.Position = next
	return m, nil
}

// BotPause is how long the bot to move waits, so that people can follow it.
func (m Match) BotPause(delay time.Duration) time.Duration {
	pace := m.Engine.Pace
	if m.Position.MidTurn() {
		pace *= 0.6
	}
	return time.Duration(float64(delay) * pace)
}

// Sight returns what a seat sees and has seen.
func (m Match) Sight(seat Seat) Sight {
	facts := m.Facts
	past := func(yield func(Event) bool) {
		for _, fact := range slices.Backward(facts) {
			if !yield(fact.SeenBy(seat)) {
				return
			}
		}
	}
	return Sight{View: ViewOf(m.Position, seat), Rules: m.Dealer.Rules(), Past: past}
}

// Record writes the match down, with its seed and every deal.
func (m Match) Record(players []string) Record {
	record := Record{Format: m.format(), Game: m.Engine.Kind, Players: players, Setup: m.Dealer.Setup(), Shuffle: m.Shuffle}
	record.Deals = m.Position.Deals()
	record.Rigged = m.Dealer.RiggedSeats() != 0
	record.Commitment = m.Engine.Commit(m.Shuffle.Seed, m.Dealer.Rules())
	record.Moves = make([]string, len(m.Moves))
	for i, move := range m.Moves {
		record.Moves[i] = move.Notation
	}
	return record
}

// format is the oldest whose readers play the match rightly.
func (m Match) format() int {
	e, rules := m.Engine, m.Dealer.Rules()
	if e.Options.outgrowFormat1(rules) || e.OutgrowsFormat1 != nil && e.OutgrowsFormat1(rules, len(m.Position.Standings())) {
		return 2
	}
	return 1
}
