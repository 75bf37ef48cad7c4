package deckfile

import (
	"slices"
	"strings"

	"cardroom/domain/game"
)

// marks says which decimal marks some numbers prove to be in use.
type marks [2]bool

func (s *sheet) marksIn(columns ...int) (proven marks) {
	for _, column := range columns {
		for _, r := range s.cards {
			if n, ok := parseNumber(r.at(column)); ok {
				if m, only := n.onlyMark(); only {
					proven[m] = true
				}
			}
		}
	}
	return proven
}

// decimalMark settles a number with two readings by its column, or else by the
// rest of the file. It is false if they prove no mark, or both.
func decimalMark(column, file marks) (mark, bool) {
	if column == (marks{}) {
		column = file
	}
	return mark(oneIf(column[decimalComma])), column[decimalPoint] != column[decimalComma]
}

// impliesPoint says whether the file's format settles what no number in it does.
// Spreadsheets that write decimal commas part their cells with semicolons, and
// the classic format has no thousands separators of its own.
func (s *sheet) impliesPoint(column int) bool {
	hasComma := slices.ContainsFunc(s.cards, func(r row) bool { return strings.Contains(r.at(column), ",") })
	return s.separator == comma || s.separator.isWhiteSpace() && !hasComma
}

// columnMark returns the decimal mark to read a column with, if it is settled.
func (s *sheet) columnMark(column int, fileMarks marks) (mark, bool) {
	if fileMarks != (marks{}) || !s.impliesPoint(column) {
		return decimalMark(s.marksIn(column), fileMarks)
	}
	for _, r := range s.cards {
		if n, ok := parseNumber(r.at(column)); ok && n.hasTwoReadings() {
			s.note(r.line, s.heading(column), "%s is read as %s, and others like it in the same way", game.Quote(r.at(column)), n.readings[decimalPoint])
			break
		}
	}
	return decimalPoint, true
}

func (s *sheet) usualUnit(column int) unit {
	var units []unit
	for _, r := range s.cards {
		if n, ok := parseNumber(r.at(column)); ok && r.at(column) != "0" {
			units = append(units, n.unit)
		}
	}
	return commonest(units)
}

// readValues returns a category's unit, and its value on each card.
func (s *sheet) readValues(column int, fileMarks marks) (unit, []float64) {
	shared, heading := s.usualUnit(column), s.heading(column)
	m, settled := s.columnMark(column, fileMarks)
	values := make([]float64, len(s.cards))
	for i, r := range s.cards {
		text := r.at(column)
		n, ok := parseNumber(text)
		switch {
		case text == "":
			s.refuse(r.line, heading, "the value is missing")
		case !ok:
			s.refuse(r.line, heading, "%s is not a number", game.Quote(text))
		case n.unit.singular() != shared.singular() && text != "0":
			s.refuse(r.line, heading, "mixed units: %s has %s, and the rest of the column has %s", game.Quote(text), unitInWords(n.unit), unitInWords(shared))
		case n.hasTwoReadings() && !settled:
			s.refuse(r.line, heading, "%s has two readings, %s and %s; write the column without thousands separators, or with one more decimal place",
				game.Quote(text), n.readings[decimalPoint], n.readings[decimalComma])
			// The column is refused, and its like need not be named one by one.
			settled = true
		default:
			if values[i], ok = n.value(m); !ok {
				s.refuse(r.line, heading, "%s has more digits than a card can hold", game.Quote(text))
			}
		}
	}
	return shared, values
}

func unitInWords(u unit) string {
	if u == (unit{}) {
		return "no unit"
	}
	return "the unit " + game.Quote(u.String())
}
