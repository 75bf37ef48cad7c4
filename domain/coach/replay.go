package coach

import (
	"iter"

	"cardroom/domain/game"
)

const mostStepsAtOnce = 200

// A Replay is a record that the rules accept, with every hand open.
type Replay struct {
	Kind    game.Kind
	Players []string
	Terms   game.Terms
	Rigged  bool
	// Record is JSON text.
	Record  string
	Version int
	Over    bool
	Winners []game.Seat

	record  game.Record
	engines game.Engines
}

// NewReplay plays a record file through the rules.
func NewReplay(engines game.Engines, file string) (*Replay, error) {
	record, err := game.ReadRecord([]byte(file))
	if err != nil {
		return nil, err
	}
	final, err := record.Final(engines)
	if err != nil {
		return nil, err
	}
	return &Replay{
		Kind: record.Game, Players: record.Players, Terms: final.Rules.Terms(),
		Rigged: record.Rigged || record.Seed == "", Record: file,
		Version: len(final.Moves), Over: final.Over(), Winners: final.Position.Outcome().Winners,
		record: record, engines: engines,
	}, nil
}

// matches yields the match at each version.
func (r *Replay) matches() iter.Seq2[int, game.Match] {
	return func(yield func(int, game.Match) bool) {
		for match, err := range r.record.Replay(r.engines) {
			if err != nil || !yield(len(match.Moves), match) {
				return
			}
		}
	}
}

// Tally is how the seats stand at one version.
type Tally struct {
	Version            int
	Scores, CardCounts []int
}

func tallyOf(match game.Match) Tally {
	tally := Tally{Version: len(match.Moves)}
	for _, standing := range match.Position.Standings() {
		tally.Scores = append(tally.Scores, standing.Score)
		tally.CardCounts = append(tally.CardCounts, standing.CardCount)
	}
	return tally
}

// A Step is one position of a replay.
type Step struct {
	Tally
	// Move led here, and Story tells what it caused. At the deal there is no move.
	Move  *game.Move
	Story []string
	Turn  game.Seat
	Board game.Board
	Open  game.Open
}

// Steps returns at most first positions, from a version on.
func (r *Replay) Steps(from, first int) ([]Step, error) {
	if from < 0 || first < 0 || first > mostStepsAtOnce {
		return nil, game.Refuse(game.BadInput, "from cannot be negative, and first must be from 0 to %d", mostStepsAtOnce)
	}
	var steps []Step
	told := 0
	for version, match := range r.matches() {
		if len(steps) == first {
			break
		}
		if version >= from {
			steps = append(steps, r.step(match, match.Facts[told:]))
		}
		told = len(match.Facts)
	}
	return steps, nil
}

func (r *Replay) step(match game.Match, facts []game.Fact) Step {
	position := match.Position
	step := Step{Tally: tallyOf(match), Turn: position.Turn(), Board: position.Board(), Open: position.Open()}
	mover := game.NoSeat
	if n := len(match.Moves); n > 0 {
		step.Move = &match.Moves[n-1]
		mover = step.Move.Seat
	}
	// The mover's knowledge names the cards that were drawn.
	for _, fact := range facts {
		step.Story = append(step.Story, fact.SeenBy(mover).Sentence(game.Voice{Names: r.Players, Listener: game.NoSeat}))
	}
	return step
}

// A ProgressPoint is how the seats stand after so many rounds.
type ProgressPoint struct {
	Tally
	Round int
}

// Progress returns the standings at the deal and after each round.
func (r *Replay) Progress() []ProgressPoint {
	var points []ProgressPoint
	for version, match := range r.matches() {
		if rounds := match.Position.Outcome().Rounds; version == 0 || rounds != points[len(points)-1].Round {
			points = append(points, ProgressPoint{Tally: tallyOf(match), Round: rounds})
		}
	}
	return points
}
