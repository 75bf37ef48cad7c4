package deckfile

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A cell is one field of a table, without its quotes and surrounding spaces.
type cell struct {
	text            string
	quoted, guarded bool
	// number is nil if the text is none.
	number *number
}

func newCell(text string) cell {
	text = strings.TrimFunc(text, func(c rune) bool { return c == '\n' || isPadding(c) })
	return cell{text: text, number: parseNumber(text)}
}

func (c cell) isFilled() bool { return c.text != "" }
func (c cell) isNumber() bool { return c.number != nil }
func (c cell) isBare() bool   { return c.isNumber() && c.number.unit == unit{} }

// A row is a line of a table.
type row struct {
	// line is 0 where rows are not a file's lines.
	line int
	// cells stop at the last one that is filled; width counts the empty ones too.
	cells []cell
	width int
}

func newRow(line int, texts []string) row {
	r := row{line: line, width: len(texts)}
	for column, text := range texts[:min(len(texts), maxColumns+1)] {
		r.set(column, newCell(text))
	}
	return r
}

func (r row) at(column int) cell {
	if column < 0 || column >= len(r.cells) {
		return cell{}
	}
	return r.cells[column]
}

func (r *row) set(column int, c cell) {
	if r.width = max(r.width, column+1); column >= len(r.cells) && !c.isFilled() {
		return
	}
	r.cells = append(r.cells, make([]cell, max(column+1-len(r.cells), 0))...)
	for r.cells[column] = c; len(r.cells) > 0 && !r.cells[len(r.cells)-1].isFilled(); {
		r.cells = r.cells[:len(r.cells)-1]
	}
}

func (r row) filled() int  { return count(r.cells, cell.isFilled) }
func (r row) numbers() int { return count(r.cells, cell.isNumber) }

func (r row) String() string { return joined(r.cells, " ") }

func joined(cells []cell, separator string) string {
	var texts []string
	for _, c := range cells {
		if c.isFilled() {
			texts = append(texts, c.text)
		}
	}
	return strings.Join(texts, separator)
}

func count[T any](items []T, is func(T) bool) (n int) {
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// commonest returns the most frequent item, the earliest of those that tie.
func commonest[T comparable](items []T) (none T) {
	if len(items) == 0 {
		return none
	}
	counts := make(map[T]int)
	for _, item := range items {
		counts[item]++
	}
	return slices.MaxFunc(items, func(a, b T) int { return counts[a] - counts[b] })
}

// Grid returns the cells as JSON text: a list of rows, each a list of texts.
func (r Reading) Grid() string {
	grid := make([][]string, len(r.rows))
	for i, row := range r.rows {
		grid[i] = make([]string, min(row.width, maxColumns))
		for column, c := range row.cells {
			grid[i][column] = c.text
		}
	}
	return string(game.JSON(grid))
}

// makeGrid turns a source of any format into rows.
func (r *reader) makeGrid() (ok bool) {
	switch file := r.source.File; {
	case len(file) > MaxFileBytes:
		return r.refuse(0, words.Say("deckfile.too-large", "megabytes", MaxFileBytes>>20))
	case r.source.IsGrid:
		var grid [][]string
		if json.Unmarshal(file, &grid) != nil {
			return r.refuse(0, words.Say("deckfile.bad-grid"))
		}
		ok = r.addAll(grid)
	case bytes.HasPrefix(file, []byte(zipStart)):
		ok = r.readWorkbook(file)
	default:
		ok = r.readText(file)
	}
	if ok && r.source.Sideways != nil && *r.source.Sideways {
		ok = r.turn()
	}
	if ok && len(r.rows) == 0 {
		return r.refuse(0, words.Say("deckfile.empty"))
	}
	return ok
}

func (r *reader) add(next row) bool {
	switch {
	case len(r.rows) == maxRows:
		return r.refuse(next.line, words.Say("deckfile.too-many-rows", "most", deck.MaxCards))
	case len(next.cells) > maxColumns:
		return r.refuse(next.line, words.Say("deckfile.too-many-columns", "categories", deck.MaxCategories, "most", maxColumns))
	}
	r.rows = append(r.rows, next)
	return true
}

func (r *reader) addAll(grid [][]string) bool {
	return !slices.ContainsFunc(grid, func(texts []string) bool { return !r.add(newRow(0, texts)) })
}

// turn makes the columns rows. A title stays on top.
func (r *reader) turn() bool {
	top := max(slices.IndexFunc(r.rows, func(above row) bool { return above.filled() > 1 }), 0)
	table := r.rows[top:]
	r.rows, r.Sideways = r.rows[:top:top], true
	for column := range maxColumns {
		var turned row
		for i, old := range table {
			turned.set(i, old.at(column))
		}
		if turned.filled() > 0 && !r.add(turned) {
			return false
		}
	}
	return true
}

// chooseSheet reads the sheet that is asked for, or else the first that holds a table of numbers.
func (r *reader) chooseSheet(sheets []string, read func(sheet int) bool) bool {
	const mostTried = 10
	r.Sheets = sheets
	try := func(sheet int) bool {
		r.rows, r.Notes, r.Problems, r.Sheet = nil, nil, nil, sheets[sheet]
		return read(sheet)
	}
	if asked := r.source.Sheet; asked != "" {
		if sheet := slices.Index(sheets, asked); sheet >= 0 {
			return try(sheet)
		}
		return r.refuse(0, words.Say("deckfile.no-such-sheet", "name", game.Quote(asked)))
	}
	for sheet := range min(len(sheets), mostTried) {
		if !try(sheet) || count(r.rows, func(card row) bool { return card.filled() > 1 && card.numbers() > 0 }) >= deck.MinCards {
			if len(sheets) > 1 {
				r.note(None, None, words.Say("deckfile.sheet", "name", game.Quote(r.Sheet), "count", len(sheets)))
			}
			return len(r.Problems) == 0
		}
	}
	return len(sheets) == 0 || try(0)
}
