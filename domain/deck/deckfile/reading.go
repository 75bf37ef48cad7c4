package deckfile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A Reading is what was understood of a source.
type Reading struct {
	// Deck is nil if there are problems. Draft has missing values in their place.
	Deck, Draft *deck.Deck
	Name        string
	Sheets      []string
	Sheet       string
	Sideways    bool
	HeaderRow   int
	CardRows    []int
	// DecimalMark is nil unless one mark was given, or serves every number.
	DecimalMark  *Mark
	Columns      []Column
	MissingCount int
	// Notes say what was left out or assumed.
	Notes    []words.Message
	Problems []Problem

	rows []row
}

// A Column says how one was read.
type Column struct {
	Heading   string
	Role      Role
	LowerWins bool
}

// A Problem stands in the way of a deck. One with choices is a question.
type Problem struct {
	// Line counts from 1, and is 0 if the problem is not on a line of a file.
	Line int
	// Column is a heading, or "" if the problem is not in one column.
	Column                string
	RowIndex, ColumnIndex int
	// Text is the whole sentence: the place, and then the Reason.
	Text, Reason words.Message
	Choices      []Choice
}

// A Choice answers a question by one of the fields after Flag.
type Choice struct {
	Label words.Message
	// Flag is the same answer for `deck check`.
	Flag         string
	Sideways     *bool
	HeaderRow    *int
	EveryRow     *bool
	DecimalMark  *Mark
	Role         *Role
	OddAsMissing *bool
	Cell         *string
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

func (r *reader) problem(row, column int, reason words.Message, choices ...Choice) {
	p := Problem{RowIndex: row, ColumnIndex: column, Text: r.at(row, column, reason), Reason: reason, Choices: choices}
	if row != None {
		p.Line = r.rows[row].line
	}
	if column != None {
		p.Column = game.Printable(r.heading(column))
	}
	r.Problems = append(r.Problems, p)
}

// refuse is for a file that makes no grid. It returns false, for the step that gives up.
func (r *reader) refuse(line int, reason words.Message) bool {
	text := reason
	if line > 0 {
		text = words.Say("deckfile.at-line", "line", line, "reason", reason)
	}
	r.rows = nil
	r.Problems = append(r.Problems, Problem{Line: line, RowIndex: None, ColumnIndex: None, Text: text, Reason: reason})
	return false
}

func (r *reader) note(row, column int, reason words.Message) {
	r.Notes = append(r.Notes, r.at(row, column, reason))
}

// at places a reason by the file's line where there is one, and else by the grid's row.
func (r *reader) at(row, column int, reason words.Message) words.Message {
	switch {
	case row == None && column == None:
		return reason
	case row == None:
		return words.Say("deckfile.at-column", "column", game.Quote(r.heading(column)), "reason", reason)
	case r.rows[row].line == 0 && column == None:
		return words.Say("deckfile.at-row", "row", row+1, "reason", reason)
	case r.rows[row].line == 0:
		return words.Say("deckfile.at-row-cell", "row", row+1, "column", game.Quote(r.heading(column)), "reason", reason)
	case column == None:
		return words.Say("deckfile.at-line", "line", r.rows[row].line, "reason", reason)
	}
	return words.Say("deckfile.at-cell", "line", r.rows[row].line, "column", game.Quote(r.heading(column)), "reason", reason)
}

// heading names a column in a message.
func (r *reader) heading(column int) string {
	return cmp.Or(strings.Join(strings.Fields(r.Columns[column].Heading), " "), fmt.Sprint(column+1))
}

// mend offers other text for a cell.
func (r *reader) mend(row, column int, text string, label words.Message) Choice {
	value := game.Printable(fmt.Sprintf("%d:%s=%s", column+1, r.rows[row].at(column).text, text))
	if needsQuotes.MatchString(value) {
		value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
	}
	return Choice{Label: label, Flag: "--read " + value, Cell: &text}
}

var needsQuotes = regexp.MustCompile(`[^\w:=.,-]`)

func (r *reader) readAs(row, column int, text string) Choice {
	return r.mend(row, column, text, words.Say("deckfile.choice.read-as", "text", game.Quote(text)))
}

func leaveOut(column int) Choice {
	return Choice{Label: words.Say("deckfile.choice.leave-out-column"), Flag: fmt.Sprintf("--role %d=%s", column+1, LeftOut), Role: new(LeftOut)}
}

// odd asks about a cell that cannot be read, unless such cells are to be missing values.
func (r *reader) odd(row, column int, reason words.Message, choices ...Choice) {
	if r.answers[column].OddAsMissing {
		return
	}
	missing := Choice{Label: words.Say("deckfile.choice.missing"), Flag: fmt.Sprintf("--odd-as-missing %d", column+1), OddAsMissing: new(true)}
	r.problem(row, column, reason, append(choices, missing, leaveOut(column))...)
}
