package program

import (
	"embed"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"cardroom/cli/screen"
	"cardroom/domain/arena"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

//go:embed */*.yaml
var catalogue embed.FS

func init() { words.Add(catalogue) }

const recordFile, linesFile = "game.json", "lines.jsonl"

// A Fault is a Failure with all that the program's writer needs to mend it.
type Fault struct {
	headline words.Message
	details  []words.Message
}

func (f *Fault) Error() string { return f.headline.In(screen.Language) }

// Details are the lines that follow the error's own.
func (f *Fault) Details() (lines []string) {
	for _, detail := range f.details {
		lines = append(lines, detail.In(screen.Language))
	}
	return lines
}

// Explain makes a Fault of a program's failure in the arena, and saves its game in a new folder
// within one that is given, or else the temporary one. It leaves other errors as they are.
func Explain(err error, within string) error {
	at, inArena := errors.AsType[*arena.Fault](err)
	failure, failed := errors.AsType[*Failure](err)
	if !inArena || !failed {
		return err
	}
	command, _ := arena.CommandOf(at.Seated[at.Seat])
	f := &Fault{headline: words.Say("program.fault.in-arena", "command", command, "move", len(at.Match.Moves)+1, "number", at.Number, "seat", int(at.Seat))}
	if at.Match.Over() {
		f.headline = words.Say("program.fault.after-game", "command", command, "number", at.Number, "seat", int(at.Seat))
	}
	advice := failure.Advice
	if move, unreadable := at.Match.Dealer.Notation(failure.Answer); unreadable == nil {
		if _, _, refusal := at.Match.Position.Apply(move); refusal != nil {
			advice = words.Say("program.fault.rules-say", "reason", refusal)
		}
	}
	f.describe(failure.What, advice, at.Match.Position.LegalMoves())
	f.save(within, command, failure.Lines, new(at.Record()))
	return f
}

func (f *Fault) describe(what, advice words.Message, legal []string) {
	f.details = append(f.details, what, advice)
	if len(legal) > 0 {
		f.details = append(f.details, words.Say("program.fault.legal", "moves", strings.Join(legal, ", ")))
	}
}

// save has no record of a live game, whose cards are still hidden.
func (f *Fault) save(within, command string, lines []byte, record *game.Record) {
	folder, err := os.MkdirTemp(within, "cardroom-fault-")
	if file := filepath.Join(folder, recordFile); err == nil && record != nil {
		if err = os.WriteFile(file, append(game.JSON(record), '\n'), 0o666); err == nil {
			f.details = append(f.details, words.Say("program.fault.record", "file", file))
		}
	}
	if file := filepath.Join(folder, linesFile); err == nil {
		if err = os.WriteFile(file, lines, 0o666); err == nil {
			f.details = append(f.details, words.Say("program.fault.lines", "command", command, "file", file))
		}
	}
	if err != nil {
		f.details = append(f.details, words.Say("program.fault.not-saved", "reason", err))
	}
}
