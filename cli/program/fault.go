package program

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"cardroom/domain/arena"
	"cardroom/domain/game"
)

const recordFile, linesFile = "game.json", "lines.jsonl"

// A Fault is a Failure with all that the program's writer needs to mend it.
type Fault struct {
	headline string
	// Details are the lines that follow the error's own.
	Details []string
}

func (f *Fault) Error() string { return f.headline }

// Explain makes a Fault of a program's failure in the arena, and saves its game in a new folder
// within one that is given, or else the temporary one. It leaves other errors as they are.
func Explain(err error, within string) error {
	at, inArena := errors.AsType[*arena.Fault](err)
	failure, failed := errors.AsType[*Failure](err)
	if !inArena || !failed {
		return err
	}
	command, _ := arena.CommandOf(at.Seated[at.Seat])
	when := fmt.Sprint("move ", len(at.Match.Moves)+1)
	if at.Match.Over() {
		when = "the end"
	}
	f := &Fault{headline: fmt.Sprintf(`the program "%s" failed at %s of game %d, in seat %d, so the contest has no result`, command, when, at.Number, at.Seat)}
	advice := failure.Advice
	if move, unreadable := at.Match.Dealer.Notation(failure.Answer); unreadable == nil {
		if _, _, refusal := at.Match.Position.Apply(move); refusal != nil {
			advice = fmt.Sprintf("The rules say: %v.", refusal)
		}
	}
	f.describe(failure.What, advice, at.Match.Position.LegalMoves())
	f.save(within, command, failure.Lines, new(at.Record()))
	return f
}

func (f *Fault) describe(what, advice string, legal []string) {
	f.Details = append(f.Details, what, advice)
	if len(legal) > 0 {
		f.Details = append(f.Details, "Legal moves: "+strings.Join(legal, ", "))
	}
}

// save has no record of a live game, whose cards are still hidden.
func (f *Fault) save(within, command string, lines []byte, record *game.Record) {
	folder, err := os.MkdirTemp(within, "cardroom-fault-")
	if file := filepath.Join(folder, recordFile); err == nil && record != nil {
		if err = os.WriteFile(file, append(game.JSON(record), '\n'), 0o666); err == nil {
			f.Details = append(f.Details, "The game up to there: cardroom replay "+file)
		}
	}
	if file := filepath.Join(folder, linesFile); err == nil {
		if err = os.WriteFile(file, lines, 0o666); err == nil {
			f.Details = append(f.Details, fmt.Sprintf("To send it the same lines again: %s < %s", command, file))
		}
	}
	if err != nil {
		f.Details = append(f.Details, fmt.Sprintf("Its game could not be saved: %v.", err))
	}
}
