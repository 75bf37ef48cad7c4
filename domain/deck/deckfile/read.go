// Package deckfile reads and writes the files that people keep decks in.
package deckfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// The limits of a deck file.
const (
	MaxFileBytes = 1 << 20
	// maxRows leaves room for a title, a header and labels.
	maxRows    = deck.MaxCards + 100
	maxColumns = 200
	// maxProblems keeps a refusal readable when every row has the same fault.
	maxProblems = 50
)

// A Problem is a reason to refuse a deck file.
type Problem struct {
	// Line counts from 1, and is 0 if the problem is with the whole file.
	Line int
	// Column is a heading, or "" if the problem is not in one column.
	Column string
	// Text is the whole sentence, with the line and the column.
	Text words.Message
}

// A Reading is what was understood of a deck file.
type Reading struct {
	// Deck is nil if there are problems.
	Deck *deck.Deck
	// Notes say what was left out or assumed.
	Notes    []words.Message
	Problems []Problem
}

// Read reads a deck file as docs/decks.md describes. The deck is named by the
// title above its header, or else after fileName, which may be "".
func Read(fileName string, file []byte) Reading {
	var r Reading
	if s := (sheet{Reading: &r}); s.layOut(file) {
		r.Deck = s.read(NameOf(fileName))
	}
	slices.SortStableFunc(r.Problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	if more := len(r.Problems) - maxProblems; more > 0 {
		r.Problems = r.Problems[:maxProblems]
		r.refuse(0, "", "deckfile.more-problems", "count", more)
	}
	return r
}

// ReadFile is Read for a file on disk. The error is for one that cannot be opened.
func ReadFile(path string) (Reading, error) {
	file, err := os.Open(path)
	if err != nil {
		return Reading{}, Unreadable(path, err)
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return Reading{}, Unreadable(path, err)
	}
	return Read(path, start), nil
}

// Unreadable refuses a path that the system would not open.
func Unreadable(path string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("cannot read the deck %s: %w", game.Printable(path), err)
}

// Err is nil for a good deck, and otherwise a refusal of one line.
func (r Reading) Err() error {
	if len(r.Problems) == 0 {
		return nil
	}
	var told [3]Problem
	copy(told[:], r.Problems)
	return game.Refuse(game.BadInput, "deckfile.refused", "count", len(r.Problems), "first", told[0].Text, "second", told[1].Text, "third", told[2].Text)
}

// refuse returns false, for the step that gives up with it.
func (r *Reading) refuse(line int, column, key string, values ...any) bool {
	r.Problems = append(r.Problems, Problem{Line: line, Column: game.Printable(column), Text: at(line, column, words.Say(key, values...))})
	return false
}

func (r *Reading) note(line int, column, key string, values ...any) {
	r.Notes = append(r.Notes, at(line, column, words.Say(key, values...)))
}

func at(line int, column string, reason words.Message) words.Message {
	switch {
	case line > 0 && column != "":
		return words.Say("deckfile.at-cell", "line", line, "column", game.Quote(column), "reason", reason)
	case line > 0:
		return words.Say("deckfile.at-line", "line", line, "reason", reason)
	case column != "":
		return words.Say("deckfile.at-column", "column", game.Quote(column), "reason", reason)
	}
	return reason
}

// NameOf is the name that a file gives a deck without a title.
func NameOf(fileName string) string {
	base := fileName[strings.LastIndexAny(fileName, `/\`)+1:]
	return cmp.Or(deckName(strings.ReplaceAll(strings.TrimSuffix(base, path.Ext(base)), "_", " ")), "My deck")
}

// deckName returns text as a deck's name, or "" if it cannot be one.
func deckName(text string) string {
	name, _ := game.CleanLine(words.Message{}, text, deck.MaxNameLength)
	return name
}
