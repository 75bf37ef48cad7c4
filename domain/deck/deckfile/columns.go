package deckfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"cardroom/domain/deck"
)

// A census counts what one column's cells hold. Placeholders count as empty.
type census struct {
	numbers, bareNumbers, texts, links int
	distinct, longest, withLetters     int
}

func (s *sheet) census(column int) (c census) {
	seen := make(map[string]bool)
	for _, r := range s.wellShaped() {
		text := r.at(column)
		n, isNumber := parseNumber(text)
		switch {
		case text == "" || isPlaceholder(text):
			continue
		case isNumber:
			c.numbers++
			c.bareNumbers += oneIf(n.unit == unit{})
		case link.MatchString(text):
			c.links++
		default:
			c.texts++
		}
		seen[text] = true
		c.withLetters += oneIf(strings.ContainsFunc(text, unicode.IsLetter))
		c.longest = max(c.longest, utf8.RuneCountInString(text))
	}
	c.distinct = len(seen)
	return c
}

// wellShaped returns the rows that are no longer than the header, if there are
// any: the others' cells may stand in the wrong columns.
func (s *sheet) wellShaped() []row {
	rows := slices.DeleteFunc(slices.Clone(s.cards), func(r row) bool { return len(r.cells) > s.header.width })
	if len(rows) == 0 {
		return s.cards
	}
	return rows
}

func (c census) filled() int { return c.numbers + c.texts + c.links }

// isNumeric errs towards yes, so that a spoilt category is refused, not left out.
func (c census) isNumeric() bool {
	return c.numbers > 0 && (2*c.numbers >= c.filled() || 3*c.bareNumbers >= c.filled())
}

// heading names a column in a message.
func (s *sheet) heading(column int) string {
	return cmp.Or(strings.Join(strings.Fields(s.header.at(column)), " "), strconv.Itoa(column+1))
}

// chooseColumns finds the names and the categories, and notes the other columns.
func (s *sheet) chooseColumns() bool {
	censuses := make([]census, min(s.header.width, maxColumns))
	for column := range censuses {
		censuses[column] = s.census(column)
	}
	s.names = s.findNames(censuses)
	for column, c := range censuses {
		if column != s.names {
			s.classify(column, c)
		}
	}
	switch {
	case len(s.categories) == 0:
		s.Notes = nil
		return s.refuse(s.header.line, "", "deckfile.no-numbers")
	case len(s.categories) > deck.MaxCategories:
		return s.refuse(s.header.line, s.heading(s.categories[deck.MaxCategories]), "deckfile.too-many-categories", "most", deck.MaxCategories, "count", len(s.categories))
	case s.separator == spaces && !slices.ContainsFunc(s.cards, func(r row) bool { return len(r.cells) >= len(s.header.cells) }):
		s.Notes = nil
		return s.refuse(s.header.line, "", "deckfile.heading-with-spaces", "count", len(s.header.cells))
	case s.headerIsCard():
		return s.refuse(s.header.line, "", "deckfile.header-is-card")
	}
	isGuess := 2*censuses[s.names].bareNumbers > len(s.cards) || s.categories[0] < s.names
	if isGuess && !s.namesAreHeaded() {
		s.note(0, s.heading(s.names), "deckfile.names")
	}
	return true
}

func (s *sheet) classify(column int, c census) {
	switch {
	case c.filled() == 0 && s.header.at(column) == "":
	case c.filled() == 0:
		s.lastEmpty = column
		s.note(0, s.heading(column), "deckfile.empty-column")
	case column < s.names && s.countsRows(column):
		s.note(0, s.heading(column), "deckfile.row-numbers")
	case c.isNumeric():
		s.categories = append(s.categories, column)
	case c.links > c.texts:
		s.note(0, s.heading(column), "deckfile.links")
	default:
		s.note(0, s.heading(column), "deckfile.text")
	}
}

// findNames returns the column that most looks like the cards' names.
func (s *sheet) findNames(censuses []census) int {
	if column := slices.IndexFunc(s.header.cells, func(c cell) bool { return isNameHeading(c.text) }); column >= 0 {
		return column
	}
	first := slices.IndexFunc(censuses, func(c census) bool { return c.filled() > 0 })
	doubts := make([][]bool, len(censuses))
	for column, c := range censuses {
		heading := s.header.at(column)
		isText := !c.isNumeric() || s.hasManyUnits(column)
		isVaried, isBrief := 2*c.distinct > len(s.cards), c.longest <= deck.MaxNameLength/2
		doubts[column] = []bool{
			2*c.filled() < len(s.cards) || c.links > c.texts+c.numbers || isRemarksHeading(heading),
			!isText || !isVaried || !endsInName(heading),
			column != first || !isBrief || !isUsualFirstHeading(heading),
			!isText,
			!isText && !isUsualFirstHeading(heading),
			isText && c.withLetters == 0,
			isAsideHeading(heading) || s.countsRows(column),
			isText && !isVaried,
			!isBrief,
		}
	}
	return leastDoubtful(doubts)
}

// hasManyUnits tells names such as 350r and 600i from measurements.
func (s *sheet) hasManyUnits(column int) bool {
	units := make(map[unit]bool)
	for _, r := range s.cards {
		if n, ok := parseNumber(r.at(column)); ok {
			units[n.unit.singular()] = true
		}
	}
	return len(units) > 2 && 2*len(units) > len(s.cards)
}

func (s *sheet) namesAreHeaded() bool {
	return isNameHeading(s.header.at(s.names)) || isUsualFirstHeading(s.header.at(s.names))
}

// countsRows recognises an ID column: 1, 2, 3 or 0, 1, 2.
func (s *sheet) countsRows(column int) bool {
	start := oneIf(s.cards[0].at(column) == "1")
	for i, r := range s.cards {
		if r.at(column) != strconv.Itoa(start+i) {
			return false
		}
	}
	return isCounterHeading(s.header.at(column))
}

// headerIsCard says whether the file lacks a header, whose place a card took.
func (s *sheet) headerIsCard() bool {
	values := 0
	for _, column := range s.categories {
		n, ok := parseNumber(s.header.at(column))
		values += oneIf(ok && n.unit.singular() == s.usualUnit(column).singular() || isPlaceholder(s.header.at(column)))
	}
	return 2*values > len(s.categories) && !s.namesAreHeaded() && s.header.at(s.names) != "" && !s.isHeadedByYears()
}

// isHeadedByYears recognises "2019, 2020, 2021".
func (s *sheet) isHeadedByYears() bool {
	first, _ := strconv.Atoi(s.header.at(s.categories[0]))
	for i, column := range s.categories {
		if s.header.at(column) != strconv.Itoa(first+i) {
			return false
		}
	}
	return len(s.categories) > 1 && first >= 1900 && first < 2100
}
