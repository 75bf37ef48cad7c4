package deckfile

import (
	"cmp"
	"slices"
	"strings"

	"cardroom/domain/deck"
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

// impliesPoint says whether the file's format settles what no number in it does.
// Spreadsheets that write decimal commas part their cells with semicolons, and
// the classic format has no thousands separators of its own.
func (s *sheet) impliesPoint(column int) bool {
	hasComma := slices.ContainsFunc(s.cards, func(r row) bool { return strings.Contains(r.at(column), ",") })
	return s.separator == comma || s.separator.isWhiteSpace() && !hasComma
}

// columnMark settles a number with two readings by its column, or else by the rest
// of the file, or else by the format. It is false if they prove no mark, or both.
func (s *sheet) columnMark(column int, fileMarks marks) (mark, bool) {
	if fileMarks != (marks{}) || !s.impliesPoint(column) {
		proven := cmp.Or(s.marksIn(column), fileMarks)
		return mark(oneIf(proven[decimalComma])), proven[decimalPoint] != proven[decimalComma]
	}
	for _, r := range s.cards {
		if n, ok := parseNumber(r.at(column)); ok && n.hasTwoReadings() {
			s.note(r.line, s.heading(column), "deckfile.read-as", "text", game.Quote(r.at(column)), "number", n.readings[decimalPoint])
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
func (s *sheet) readValues(column int, fileMarks marks) (unit, []deck.Value) {
	shared, heading := s.usualUnit(column), s.heading(column)
	m, settled := s.columnMark(column, fileMarks)
	values, missing := make([]deck.Value, len(s.cards)), 0
	for i, r := range s.cards {
		text := r.at(column)
		n, ok := parseNumber(text)
		switch mixed := n.unit.singular() != shared.singular() && text != "0"; {
		case text == "" || isMissing(text):
			missing++
		case !ok:
			s.refuse(r.line, heading, "deckfile.not-a-number", "text", game.Quote(text))
		case mixed && n.unit == unit{}:
			s.refuse(r.line, heading, "deckfile.unit-missing", "text", game.Quote(text), "usual", shared.quoted())
		case mixed && shared == unit{}:
			s.refuse(r.line, heading, "deckfile.unit-stray", "text", game.Quote(text), "unit", n.unit.quoted())
		case mixed:
			s.refuse(r.line, heading, "deckfile.unit-differs", "text", game.Quote(text), "unit", n.unit.quoted(), "usual", shared.quoted())
		case n.hasTwoReadings() && !settled:
			s.refuse(r.line, heading, "deckfile.two-readings", "text", game.Quote(text), "first", n.readings[decimalPoint], "second", n.readings[decimalComma])
			// The column is refused, and its like need not be named one by one.
			settled = true
		default:
			value, fits := n.value(m)
			if values[i] = &value; !fits {
				s.refuse(r.line, heading, "deckfile.too-many-digits", "text", game.Quote(text))
			}
		}
	}
	if missing > 0 {
		s.note(0, heading, "deckfile.missing-values", "count", missing)
	}
	return shared, values
}
