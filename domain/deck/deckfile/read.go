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
	"strconv"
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
	Text string
}

// A Reading is what was understood of a deck file.
type Reading struct {
	// Deck is nil if there are problems.
	Deck *deck.Deck
	// Notes say what was left out or assumed.
	Notes    []string
	Problems []Problem
}

// Read reads a deck file as docs/decks.md describes. The deck is named by the
// title above its header, or else after fileName, which may be "".
func Read(fileName string, file []byte) Reading {
	var r Reading
	r.read(fileName, file)
	slices.SortStableFunc(r.Problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	if more := len(r.Problems) - maxProblems; more > 0 {
		r.Problems = r.Problems[:maxProblems]
		r.refuse(0, "", "the file has %s", game.Count(more, "more problem"))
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

func (r *Reading) read(fileName string, file []byte) {
	text, ok := r.decode(file)
	if !ok {
		return
	}
	s, ok := r.newSheet(text)
	if !ok {
		return
	}
	categories, cards := s.read()
	if len(r.Problems) > 0 {
		return
	}
	d, err := deck.New(cmp.Or(s.title, NameOf(fileName)), categories, cards)
	if err != nil {
		r.refuse(0, "", "%s", err)
	}
	r.Deck = d
}

// Err is nil for a good deck, and otherwise a refusal of one line.
func (r Reading) Err() error {
	const most = 3
	if len(r.Problems) == 0 {
		return nil
	}
	var sentences []string
	for _, problem := range r.Problems[:min(most, len(r.Problems))] {
		sentences = append(sentences, problem.Text)
	}
	if len(r.Problems) > most {
		sentences = append(sentences, "More problems follow.")
	}
	return game.Refusef(game.BadInput, "%s", strings.Join(sentences, " "))
}

func (r *Reading) refuse(line int, column, format string, args ...any) {
	r.Problems = append(r.Problems, Problem{Line: line, Column: game.Printable(column), Text: sentence(line, column, format, args)})
}

func (r *Reading) note(line int, column, format string, args ...any) {
	r.Notes = append(r.Notes, sentence(line, column, format, args))
}

func sentence(line int, column, format string, args []any) string {
	var place []string
	if line > 0 {
		place = append(place, "line "+strconv.Itoa(line))
	}
	if column != "" {
		place = append(place, "column "+game.Quote(column))
	}
	text := fmt.Sprintf(format, args...) + "."
	if len(place) > 0 {
		text = strings.Join(place, ", ") + ": " + text
	}
	return game.Printable(strings.ToUpper(text[:1]) + text[1:])
}

// NameOf is the name that a file gives a deck without a title.
func NameOf(fileName string) string {
	base := fileName[strings.LastIndexAny(fileName, `/\`)+1:]
	return cmp.Or(deckName(strings.ReplaceAll(strings.TrimSuffix(base, path.Ext(base)), "_", " ")), "My deck")
}

// deckName returns text as a deck's name, or "" if it cannot be one.
func deckName(text string) string {
	name, _ := game.CleanLine(words.Say("words.verbatim", "text", ""), text, deck.MaxNameLength)
	return name
}
