// Package deckfile reads and writes the files that people keep decks in. Each
// format becomes a grid of cells, and a reading of the grid makes the deck.
package deckfile

import (
	"io"
	"os"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// The limits of a deck file.
const (
	MaxFileBytes     = 1 << 20
	maxUnpackedBytes = 5 << 20
	// maxRows leaves room for a title, a header and labels.
	maxRows    = 1100
	maxColumns = 200
	// maxProblems keeps a refusal readable when every row has the same fault.
	maxProblems = 50
)

// A Source is a table of cards, and what its maker has settled about reading it.
// The rest is proposed. Rows and columns are the grid's, and count from 0.
type Source struct {
	FileName string
	File     []byte
	// IsGrid says that File is what Reading.Grid or Grid gave.
	IsGrid bool
	// Language is that of the names which stand in for missing ones.
	Language words.Language

	Name     string
	Sheet    string
	Sideways *bool
	// HeaderRow is None for a table without a header.
	HeaderRow   *int
	EveryRow    bool
	DecimalMark *Mark
	Columns     []ColumnAnswer
	Mends       []Mend
	// LowerWins names all the categories in which the lowest value wins, unless it is nil.
	LowerWins []string
}

// None stands for no row, or no column.
const None = -1

// A ColumnAnswer is what is settled about a column.
type ColumnAnswer struct {
	Index     int
	Role      *Role
	Heading   *string
	LowerWins *bool
	// OddAsMissing takes the cells that cannot be read for missing values.
	OddAsMissing bool
}

// A Mend is other text for each cell of a column that holds some text.
type Mend struct {
	Column   int
	From, To string
}

// A Role is what a column is for.
type Role string

// The roles, as `deck check` spells them.
const (
	Names    Role = "name"
	Category Role = "category"
	Texts    Role = "text"
	Pictures Role = "picture"
	LeftOut  Role = "left-out"
)

// A Mark is the decimal mark that a number is read with.
type Mark int

// The decimal marks.
const (
	Point Mark = iota
	Comma
)

func (m Mark) String() string { return [...]string{"point", "comma"}[m] }

// Open returns the file at a path as a source.
func Open(path string) (Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return Source{}, Unreadable(path, err)
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return Source{}, Unreadable(path, err)
	}
	return Source{FileName: path, File: start}, nil
}

// Unreadable refuses a path that the system would not open.
func Unreadable(path string, err error) error {
	return game.Refuse(game.BadInput, "terminal.file.cannot-read-deck", "file", game.Printable(path), "reason", game.FileFault(err))
}
