package deckfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/words"
)

// findHeader settles the header, the title above it and the columns under it.
func (r *reader) findHeader() bool {
	top := likeliestHeader(r.rows, r.separator)
	isCard := top != None && r.isCard(top)
	for isCard && top > 0 && r.rows[top-1].numbers() > 0 && r.rows[top-1].width == r.rows[top].width {
		top--
	}
	switch given := r.source.HeaderRow; {
	case given != nil:
		r.HeaderRow = *given
	case top == None:
		r.problem(0, None, words.Say("deckfile.no-header"))
		return false
	case isCard:
		r.problem(top, None, words.Say("deckfile.header-is-card"),
			Choice{Label: words.Say("deckfile.choice.no-header"), Flag: "--header 0", HeaderRow: new(None)},
			Choice{Label: words.Say("deckfile.choice.header"), Flag: fmt.Sprintf("--header %d", top+1), HeaderRow: &top})
	default:
		r.HeaderRow = top
	}
	header, first := row{}, max(top, 0)
	if r.HeaderRow != None {
		header, top, first = r.rows[r.HeaderRow], r.HeaderRow, r.HeaderRow+1
	} else if r.source.EveryRow {
		top, first = 0, 0
	}
	for i := range top {
		r.takeAbove(i)
	}
	r.takeBelow(first, header)
	r.makeColumns(header)
	return true
}

func (r *reader) takeAbove(i int) {
	above := r.rows[i]
	line := above.String()
	if r.separator == comma {
		line = joined(above.cells, ", ")
	}
	if !above.at(0).quoted {
		line = strings.TrimPrefix(line, "# ")
	}
	title := titleIn(line)
	switch {
	case above.filled() == 0:
	case above.filled() > 1 && above.isDirections() || !above.at(0).isFilled() && count(above.cells, mayBeDirection) == above.filled():
		r.directions = i
	case i == 0 && title != "" && above.filled() == 1:
		r.Name = title
	case i == 0 && title != "" && (r.separator == spaces || r.separator != "" && above.filled() == above.width):
		r.Name = title
		r.note(i, None, words.Say("deckfile.title", "text", game.Quote(title)))
	default:
		r.note(i, None, words.Say("deckfile.above-header", "text", game.Quote(above.String())))
	}
}

// titleIn returns the deck's name that a line gives, or "" if it is only about the file.
func titleIn(line string) string {
	if title, ok := strings.CutPrefix(line, titleLabel); ok {
		return deckName(title)
	}
	if aboutTheFile.MatchString(line) || strings.HasSuffix(line, ":") {
		return ""
	}
	return deckName(line)
}

func (r *reader) takeBelow(first int, header row) {
	headings, end := header.String(), len(r.rows)
	// Lines of prose may follow the table, after a blank one.
	for i := end - 1; i > first && r.rows[i].width == 1; i-- {
		if r.rows[i].line > r.rows[i-1].line+1 {
			end = i
		}
	}
	for i := first; i < len(r.rows); i++ {
		switch below := r.rows[i]; {
		case below.filled() == 0:
		case r.source.EveryRow:
			r.CardRows = append(r.CardRows, i)
		case i >= end || below.isComment(r.separator) || below.filled() == 1 && aboutTheFile.MatchString(below.String()):
			r.note(i, None, words.Say("deckfile.comment", "text", game.Quote(below.String())))
		case count(below.cells, cell.isBare) == 0 && below.String() == headings:
			r.note(i, None, words.Say("deckfile.header-repeated"))
		default:
			r.CardRows = append(r.CardRows, i)
		}
	}
}

func (r *reader) makeColumns(header row) {
	var widths []int
	longest := 0
	for _, i := range r.CardRows {
		widths, longest = append(widths, r.rows[i].width), max(longest, len(r.rows[i].cells))
	}
	r.width = min(cmp.Or(header.width, commonest(widths)), maxColumns)
	if r.separator == "" && !r.source.IsGrid {
		// Cells can slip into other columns only in text.
		r.width = max(r.width, longest)
	}
	for _, a := range r.source.Columns {
		if a.Heading != nil && *a.Heading != "" || a.Role != nil && *a.Role != LeftOut {
			r.width = max(r.width, a.Index+1)
		}
	}
	r.Columns = make([]Column, max(r.width, longest))
	for column := range r.Columns {
		r.Columns[column] = Column{Heading: header.at(column).text, Role: LeftOut}
		if given := r.answers[column].Heading; given != nil {
			r.Columns[column].Heading = strings.TrimSpace(*given)
		}
	}
}

// isCard says whether a row has values like those under it, so that it is no header.
func (r *reader) isCard(top int) bool {
	header, next := r.rows[top], top+1+slices.IndexFunc(r.rows[top+1:], func(below row) bool { return below.numbers() > 0 })
	alike := 0
	var years []int
	for column, c := range r.rows[next].cells {
		above := header.at(column)
		if c.isNumber() && (isPlaceholder(above) || !above.isFilled() && header.numbers() > 0 || above.isNumber() && above.isBare() == c.isBare()) {
			alike++
		}
		if year, _ := strconv.Atoi(above.text); isYear(above) {
			years = append(years, year)
		}
	}
	// Years head columns if they follow one another, or are round.
	isSeries := len(years) >= max(alike, 2) && (slices.Max(years)-slices.Min(years) == len(years)-1 || !slices.ContainsFunc(years, func(year int) bool { return year%5 != 0 }))
	return next > top && 2*alike > r.rows[next].numbers() && !header.headsNames() && header.at(0).isFilled() && !isSeries
}

func (r row) headsNames() bool {
	return count(r.cells, isNameHeading) > 0 || isUsualFirstHeading(r.at(0))
}

// likeliestHeader returns the row that most looks like the headings of the cards
// under it, or None if no row has two cells.
func likeliestHeader(rows []row, s separator) int {
	rows = rows[:min(len(rows), sampleRows)]
	var shapes []shape
	// From the end, so that a tie goes to a card and not to a title.
	for _, r := range slices.Backward(rows) {
		if r.numbers() > 0 && r.filled() > 1 {
			shapes = append(shapes, shape{r.filled(), r.numbers()})
		}
	}
	usual := commonest(shapes)
	isCard := func(i int) bool {
		return usual.numbers > 0 && i < len(rows) && rows[i].filled() > 1 && rows[i].numbers() >= usual.numbers
	}
	doubts := make(map[int][]bool)
	for i, r := range rows {
		if r.filled() > 1 {
			isSetApart := i+1 < len(rows) && rows[i+1].line > r.line+1
			doubts[i] = append(headerDoubts(r, usual, s), isSetApart)
		}
		if isCard(i) && isCard(i+1) {
			break
		}
	}
	return leastDoubtful(doubts)
}

// A shape is what most of a file's cards look like.
type shape struct{ filled, numbers int }

// headerDoubts are the reasons not to take a row for the header, gravest first.
func headerDoubts(r row, usual shape, s separator) []bool {
	missing, extra := usual.filled-r.filled(), 0
	if s == spaces {
		// Names of several words make cards longer than their header.
		missing, extra = usual.numbers+1-r.filled(), r.filled()-usual.filled
	}
	mostly := func(is func(cell) bool) bool { return 2*count(r.cells, is) >= r.filled()-1 }
	return []bool{
		2*r.filled() <= usual.filled && missing > 0,
		mostly(cell.isBare) && count(r.cells, isNameHeading) == 0,
		r.isComment(s),
		!r.headsNames() && (r.isDirections() || mostly(isPlaceholder)),
		r.numbers() >= usual.numbers,
		missing > 1,
		!r.headsNames(),
		count(r.cells, cell.isBare) > 0,
		missing > 0 || extra > 0,
	}
}

// leastDoubtful returns the first candidate whose gravest doubt is the least grave, or None.
func leastDoubtful(doubts map[int][]bool) int {
	best, least := None, 0
	for candidate, reasons := range doubts {
		weight := 0
		for _, applies := range reasons {
			if weight *= 2; applies {
				weight++
			}
		}
		if best == None || weight < least || weight == least && candidate < best {
			best, least = candidate, weight
		}
	}
	return best
}

// isComment recognises a line that starts with #, but not a card called "#1".
func (r row) isComment(s separator) bool {
	first := r.at(0)
	return strings.HasPrefix(first.text, "#") && !first.quoted &&
		(r.filled() == 1 || s == spaces && first.text == "#" || s != "" && strings.HasPrefix(first.text, "# ") && !strings.HasPrefix(first.text, "# of "))
}
