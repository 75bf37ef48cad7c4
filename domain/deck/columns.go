package deck

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cardroom/domain/game"
)

// A census counts what one column's cells hold. Placeholders count as empty.
type census struct {
	numbers, bareNumbers, texts, links int
	distinct, longest                  int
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
		s.refuse(s.header.line, "", "%s; no column here holds numbers", notADeck)
	case len(s.categories) > MaxCategories:
		s.refuse(s.header.line, s.heading(s.categories[MaxCategories]), "a deck may have at most %d categories, and this has %d", MaxCategories, len(s.categories))
	case s.headerIsCard():
		s.refuse(s.header.line, "", `this looks like a card, not a header: add a line above it that names the columns (if it is the header, call the column of names "Name")`)
	default:
		if censuses[s.names].bareNumbers == len(s.cards) && !s.namesAreHeaded() {
			s.note(0, s.heading(s.names), `these numbers are taken as the cards' names; to use another column, call it "Name"`)
		}
		return true
	}
	return false
}

func (s *sheet) classify(column int, c census) {
	switch {
	case c.filled() == 0 && s.header.at(column) == "":
	case c.filled() == 0:
		s.note(0, s.heading(column), "left out, since it holds no values")
	case column < s.names && s.countsRows(column):
		s.note(0, s.heading(column), "left out, since it only numbers the rows")
	case c.isNumeric():
		s.categories = append(s.categories, column)
	case c.links > c.texts:
		s.note(0, s.heading(column), "left out, since it holds links")
	default:
		s.note(0, s.heading(column), "left out, since it holds text")
	}
}

// findNames returns the column that most looks like the cards' names.
func (s *sheet) findNames(censuses []census) int {
	first := max(slices.IndexFunc(censuses, func(c census) bool { return c.filled() > 0 }), 0)
	best, fewest := 0, []int(nil)
	for column, c := range censuses {
		heading, cards := s.header.at(column), len(s.cards)
		isText := !c.isNumeric() || s.hasManyUnits(column)
		isHeaded := column == first && isUsualFirstHeading(heading) && c.longest <= MaxNameLength/2
		doubts := []int{
			oneIf(2*c.filled() < cards || c.links > c.texts+c.numbers),
			oneIf(!isText || !endsInName(heading) || 2*c.distinct < cards),
			oneIf(!isHeaded),
			oneIf(isAsideHeading(heading) && censuses[first].isNumeric() && column > first+1),
			oneIf(!isText && (column != first || c.texts == 0)),
			oneIf(c.longest > MaxNameLength),
			oneIf(isAsideHeading(heading) || heading != "" && isCounterHeading(heading)),
			oneIf(isText && 2*c.distinct <= cards),
			oneIf(!isText && c.texts == 0),
			oneIf(c.longest > MaxNameLength/2),
		}
		if isNameHeading(heading) {
			return column
		}
		if column == 0 || slices.Compare(doubts, fewest) < 0 {
			best, fewest = column, doubts
		}
	}
	return best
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
	return 2*values > len(s.categories) && !s.namesAreHeaded() && s.header.at(s.names) != ""
}

func (s *sheet) readHeadings() []Category {
	categories := make([]Category, len(s.categories))
	for i, column := range s.categories {
		if s.header.at(column) == "" {
			s.refuse(s.header.line, s.heading(column), "the column holds numbers, and needs a heading")
			continue
		}
		name := s.cleanName(s.header.line, s.heading(column), "a category's name", s.header.at(column))
		if earlier, repeated := (&Deck{Categories: categories[:i]}).Category(name); repeated && name != "" {
			s.refuse(s.header.line, name, "columns %d and %d are both called %s; each category needs a name of its own", s.categories[earlier]+1, column+1, game.Quote(name))
		}
		categories[i] = Category{Name: name, LowerWins: saysLowerWins(name)}
	}
	s.readDirections(categories)
	return categories
}

func (s *sheet) readDirections(categories []Category) {
	for n, r := range s.directions {
		if n > 0 {
			s.refuse(r.line, "", `a second row of "higher" and "lower"; if it is a card, its values must be numbers`)
			continue
		}
		if s.separator.isWhiteSpace() {
			// White space cannot show an empty cell under the names.
			if len(r.cells) == len(s.header.cells)-1 && isDirection(r.at(0)) {
				r.cells = slices.Insert(slices.Clone(r.cells), s.names, cell{})
			}
		}
		if len(r.cells) > len(s.header.cells) || s.separator.isWhiteSpace() && len(r.cells) < len(s.header.cells) || isDirection(r.at(s.names)) && r.width < s.header.width {
			s.refuse(r.line, "", `the row of "higher" and "lower" does not line up with the header: it needs a cell for each column`)
			continue
		}
		if name := r.at(s.names); name != "" {
			s.note(r.line, "", "%s is read as saying which values win, and is not a card", game.Quote(name))
		}
		for i, column := range s.categories {
			if word := r.at(column); isDirection(word) {
				categories[i].LowerWins = isLower(word)
			} else if word != "" {
				s.refuse(r.line, s.heading(column), `%s is neither "higher" nor "lower"`, game.Quote(word))
			}
		}
	}
}
