package game

import "slices"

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
	Rules    Rules
	Shuffle  Shuffle
	Position Position
	Moves    []Move
	Facts    []Fact
}

// Begin deals a match, or refuses a number of players that does not suit it.
func Begin(engine Engine, rules Rules, seats int, shuffle Shuffle) (Match, error) {
	if rigged := rules.RiggedSeats(); rigged != 0 && rigged != seats {
		return Match{}, Refuse(BadInput, "the deals are for %s, not %d", Count(rigged, "player"), seats)
	}
	if err := engine.CheckSeats(seats); err != nil {
		return Match{}, err
	}
	position, facts, err := rules.Start(seats, shuffle)
	return Match{Engine: engine, Rules: rules, Shuffle: shuffle, Position: position, Facts: facts}, err
}

// Over says whether the game has ended.
func (m Match) Over() bool { return m.Position.Turn() == NoSeat }

// Play makes a move for the seat whose turn it is. What it caused is the end
// of the new match's Facts.
func (m Match) Play(move string) (Match, error) {
	if m.Over() {
		return m, Refuse(IllegalMove, "the game is over")
	}
	notation, err := m.Rules.Notation(move)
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
	return Sight{View: ViewOf(m.Position, seat), Terms: m.Rules.Terms(), Past: past}
}

// Record writes the match down, with its seed and every deal.
func (m Match) Record(players []string) Record {
	record := Record{Format: RecordFormat, Game: m.Engine.Kind, Players: players, Setup: m.Rules.Setup(), Shuffle: m.Shuffle}
	record.Deals = m.Position.Deals()
	record.Rigged = m.Rules.RiggedSeats() != 0
	record.Commitment = Commit(m.Shuffle.Seed, m.Engine.Kind, m.Rules.Terms())
	record.Moves = make([]string, len(m.Moves))
	for i, move := range m.Moves {
		record.Moves[i] = move.Notation
	}
	return record
}
