// Package replay shows a recorded game move by move.
package replay

import (
	"iter"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

const (
	mostStepsAtOnce = 200
	// A replay keeps its position every so many moves, so that a late step costs what an early one does.
	bookmarkEvery = 200
)

// A Replay is a record that the rules accept, with every hand open.
type Replay struct {
	Kind    game.Kind
	Players []string
	Rules   game.Rules
	Rigged  bool
	// Record is JSON text.
	Record  string
	Version int
	Over    bool
	Winners []game.Seat
	// Progress is the standings at the deal and after each round.
	Progress []ProgressPoint

	record    game.Record
	engines   game.Engines
	bookmarks []bookmark
}

// A bookmark is a match that has forgotten all but its last move and what that caused.
type bookmark struct {
	game.Match
	version int
}

func bookmarkOf(match game.Match, version, told int) bookmark {
	match.Moves, match.Facts = slices.Clip(slices.Clone(match.Moves[max(0, len(match.Moves)-1):])), slices.Clip(slices.Clone(match.Facts[told:]))
	return bookmark{Match: match, version: version}
}

// New plays a record file through the rules.
func New(engines game.Engines, file string) (*Replay, error) {
	record, err := game.ReadRecord([]byte(file))
	if err != nil {
		return nil, err
	}
	r := &Replay{
		Kind: record.Game, Players: record.Players, Rigged: record.Rigged || record.Seed == "", Record: file,
		Version: len(record.Moves), record: record, engines: engines,
	}
	var last game.Match
	for match, err := range record.Replay(engines) {
		if err != nil {
			return nil, err
		}
		version := len(match.Moves)
		if version%bookmarkEvery == 0 {
			r.bookmarks = append(r.bookmarks, bookmarkOf(match, version, len(last.Facts)))
		}
		if rounds := match.Position.Outcome().Rounds; version == 0 || rounds != r.Progress[len(r.Progress)-1].Round {
			r.Progress = append(r.Progress, ProgressPoint{Tally: tallyOf(match.Position, version), Round: rounds})
		}
		last = match
	}
	r.Rules, r.Over, r.Winners = last.Dealer.Rules(), last.Over(), last.Position.Outcome().Winners
	return r, nil
}

// Matches yields the match at each version.
func (r *Replay) Matches() iter.Seq2[game.Match, error] { return r.record.Replay(r.engines) }

// Tally is how the seats stand at one version.
type Tally struct {
	Version            int
	Scores, CardCounts []int
}

func tallyOf(position game.Position, version int) Tally {
	tally := Tally{Version: version}
	for _, standing := range position.Standings() {
		tally.Scores = append(tally.Scores, standing.Score)
		tally.CardCounts = append(tally.CardCounts, standing.CardCount)
	}
	return tally
}

// A Step is one position of a replay.
type Step struct {
	Tally
	// Move led here, and Story tells what it caused, as Sentences do in parts. At the deal there is no move.
	Move      *game.Move
	Story     []string
	Sentences [][]words.Part
	Turn      game.Seat
	Board     game.Board
	Open      game.Open
}

// Steps returns at most first positions, from a version on.
func (r *Replay) Steps(from, first int) ([]Step, error) {
	if from < 0 || first < 0 || first > mostStepsAtOnce {
		return nil, game.Refuse(game.BadInput, "replay.bad-page", "most", mostStepsAtOnce)
	}
	if from > r.Version {
		return nil, nil
	}
	var steps []Step
	for at := r.bookmarks[from/bookmarkEvery]; len(steps) < first; {
		if at.version >= from {
			steps = append(steps, r.step(at))
		}
		if at.version == r.Version {
			break
		}
		next, err := at.Play(r.record.Moves[at.version])
		if err != nil {
			return nil, err
		}
		at = bookmarkOf(next, at.version+1, len(at.Facts))
	}
	return steps, nil
}

func (r *Replay) step(match bookmark) Step {
	position := match.Position
	step := Step{Tally: tallyOf(position, match.version), Turn: position.Turn(), Board: position.Board(), Open: position.Open()}
	mover := game.NoSeat
	if n := len(match.Moves); n > 0 {
		step.Move = &match.Moves[n-1]
		mover = step.Move.Seat
	}
	// The mover's knowledge names the cards that were drawn.
	for _, fact := range match.Facts {
		sentence := game.VoiceOf(game.NoSeat, r.Players).Word(fact.SeenBy(mover))
		step.Story, step.Sentences = append(step.Story, sentence.String()), append(step.Sentences, sentence)
	}
	return step
}

// A ProgressPoint is how the seats stand after so many rounds.
type ProgressPoint struct {
	Tally
	Round int
}
