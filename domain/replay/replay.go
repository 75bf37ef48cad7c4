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
	Progress []Tally
	// Matches yields the match at each version.
	Matches iter.Seq2[game.Match, error]

	moves     []string
	bookmarks []game.Match
}

// ShownPlayers are the names for a reader.
func (r *Replay) ShownPlayers() []words.Text {
	names := make([]words.Text, len(r.Players))
	for seat, name := range r.Players {
		names[seat] = words.Name(name)
	}
	return names
}

// latest forgets all but a match's last move and what that caused, so that any number of callers may play on from it.
func latest(match game.Match, told int) game.Match {
	match.Moves, match.Facts = slices.Clip(slices.Clone(match.Moves[max(0, len(match.Moves)-1):])), slices.Clip(slices.Clone(match.Facts[told:]))
	return match
}

// New plays a record file through the rules.
func New(engines game.Engines, file string) (*Replay, error) {
	record, err := game.ReadRecord([]byte(file))
	if err != nil {
		return nil, err
	}
	r := &Replay{
		Kind: record.Game, Players: record.Players, Rigged: record.Rigged || record.Seed == "", Record: file,
		Version: len(record.Moves), Matches: record.Replay(engines), moves: record.Moves,
	}
	var last game.Match
	for match, err := range r.Matches {
		if err != nil {
			return nil, err
		}
		version := len(match.Moves)
		if version%bookmarkEvery == 0 {
			r.bookmarks = append(r.bookmarks, latest(match, len(last.Facts)))
		}
		if version == 0 || match.Position.Outcome().Rounds != r.Progress[len(r.Progress)-1].Round {
			r.Progress = append(r.Progress, tallyOf(match.Position, version))
		}
		last = match
	}
	r.Rules, r.Over, r.Winners = last.Dealer.Rules(), last.Over(), last.Position.Outcome().Winners
	return r, nil
}

// Tally is how the seats stand at one version, after so many rounds.
type Tally struct {
	Version, Round     int
	Scores, CardCounts []int
}

func tallyOf(position game.Position, version int) Tally {
	tally := Tally{Version: version, Round: position.Outcome().Rounds}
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
func (r *Replay) Steps(from, first int, language words.Language) ([]Step, error) {
	if from < 0 || first < 0 || first > mostStepsAtOnce {
		return nil, game.Refuse(game.BadInput, "replay.bad-page", "most", mostStepsAtOnce)
	}
	var steps []Step
	var at game.Match
	for version := from - from%bookmarkEvery; version <= r.Version && len(steps) < first; version++ {
		if version%bookmarkEvery == 0 {
			at = r.bookmarks[version/bookmarkEvery]
		} else {
			next, err := at.Play(r.moves[version-1])
			if err != nil {
				return nil, err
			}
			at = latest(next, len(at.Facts))
		}
		if version >= from {
			steps = append(steps, r.step(at, version, language))
		}
	}
	return steps, nil
}

func (r *Replay) step(match game.Match, version int, language words.Language) Step {
	position := match.Position
	step := Step{Tally: tallyOf(position, version), Turn: position.Turn(), Board: position.Board(), Open: position.Open()}
	mover := game.NoSeat
	if n := len(match.Moves); n > 0 {
		step.Move = &match.Moves[n-1]
		mover = step.Move.Seat
	}
	// The mover's knowledge names the cards that were drawn.
	for _, fact := range match.Facts {
		sentence := game.VoiceOf(game.NoSeat, r.Players).In(language).Word(fact.SeenBy(mover))
		step.Story, step.Sentences = append(step.Story, sentence.String()), append(step.Sentences, sentence)
	}
	return step
}
