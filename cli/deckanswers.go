package cli

import (
	"slices"
	"strconv"
	"strings"

	"cardroom/cli/screen"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/words"
)

// DeckAnswers are the flags that settle how a deck file is read. A column is given by its heading, or its number from 1.
type DeckAnswers struct {
	Name         string   `env:"-" help:"What to call the deck."`
	Sheet        string   `env:"-" placeholder:"NAME" help:"The sheet of a workbook, or the list in a JSON object."`
	Sideways     *bool    `env:"-" negatable:"" help:"Whether the cards are in the columns."`
	Header       *int     `env:"-" placeholder:"ROW" help:"The row of headings, from 1 and without blank lines; 0 if there is none."`
	EveryRow     bool     `env:"-" help:"Take every row under the header for a card."`
	Decimal      *string  `env:"-" enum:"point,comma" placeholder:"point|comma" help:"The decimal mark."`
	Role         []string `env:"-" sep:"none" placeholder:"COLUMN=ROLE" help:"What a column is for: name, category, text, picture or left-out."`
	Heading      []string `env:"-" sep:"none" placeholder:"COLUMN=TEXT" help:"What to call a column."`
	LowerWins    []string `env:"-" sep:"none" placeholder:"COLUMN" help:"A column in which the lowest value wins."`
	OddAsMissing []string `env:"-" sep:"none" placeholder:"COLUMN" help:"Take a column's unreadable cells for missing values."`
	Read         []string `env:"-" sep:"none" placeholder:"COLUMN:OLD=NEW" help:"Read a column's cells that hold one text as another."`
}

func (a DeckAnswers) read(source deckfile.Source) (deckfile.Reading, error) {
	source.Name, source.Sheet, source.Sideways, source.EveryRow = a.Name, a.Sheet, a.Sideways, a.EveryRow
	if a.Header != nil {
		source.HeaderRow = new(*a.Header - 1)
	}
	if a.Decimal != nil {
		source.DecimalMark = new(map[string]deckfile.Mark{"point": deckfile.Point, "comma": deckfile.Comma}[*a.Decimal])
	}
	// Headings are known only once the file has been read.
	proposed, err := source.Read()
	if err != nil || len(proposed.Columns) == 0 {
		return proposed, err
	}
	answer := func(flag, example string, values []string, separator string, take func(column int, rest string)) {
		for _, value := range values {
			if column, rest, ok := cutColumn(proposed.Columns, value, separator); ok {
				take(column, rest)
			} else {
				err = screen.Problem("terminal.deck.no-column", "flag", flag, "example", example)
			}
		}
	}
	settle := func(column deckfile.ColumnAnswer) { source.Columns = append(source.Columns, column) }
	answer("--role", "2=left-out", a.Role, "=", func(column int, role string) {
		roles := []deckfile.Role{deckfile.Names, deckfile.Category, deckfile.Texts, deckfile.Pictures, deckfile.LeftOut}
		if !slices.Contains(roles, deckfile.Role(role)) {
			err = screen.Problem("terminal.deck.no-role", "roles", words.ListOf(roles))
		}
		settle(deckfile.ColumnAnswer{Index: column, Role: new(deckfile.Role(role))})
	})
	answer("--heading", "2=Speed", a.Heading, "=", func(column int, heading string) { settle(deckfile.ColumnAnswer{Index: column, Heading: &heading}) })
	answer("--lower-wins", "2", a.LowerWins, "", func(column int, _ string) { settle(deckfile.ColumnAnswer{Index: column, LowerWins: new(true)}) })
	answer("--odd-as-missing", "2", a.OddAsMissing, "", func(column int, _ string) { settle(deckfile.ColumnAnswer{Index: column, OddAsMissing: true}) })
	answer("--read", "2:6,40=640", a.Read, ":", func(column int, change string) {
		from, to, _ := strings.Cut(change, "=")
		source.Mends = append(source.Mends, deckfile.Mend{Column: column, From: from, To: to})
	})
	if err != nil {
		return proposed, err
	}
	return source.Read()
}

// cutColumn finds the column that a flag's value names before the separator, or by itself if that is "".
func cutColumn(columns []deckfile.Column, value, separator string) (column int, rest string, ok bool) {
	name := value
	if separator != "" {
		if name, rest, ok = strings.Cut(value, separator); !ok {
			return 0, "", false
		}
	}
	if number, err := strconv.Atoi(name); err == nil && number >= 1 && number <= len(columns) {
		return number - 1, rest, true
	}
	column = slices.IndexFunc(columns, func(c deckfile.Column) bool { return strings.EqualFold(c.Heading, name) })
	return column, rest, column >= 0
}
