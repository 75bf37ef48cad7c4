package deckfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"cardroom/domain/deck"
	"cardroom/domain/words"
)

// A census is what one column holds on the rows that are surely cards, but for placeholders.
type census struct {
	heading  cell
	cells    []cell
	distinct int
	// directed says that the column has "higher" or "lower" under its heading.
	directed bool
}

func (r *reader) takeCensus() (censuses []census, cards int) {
	// The cells of a long row may stand in the wrong columns.
	rows := slices.DeleteFunc(slices.Clone(r.CardRows), func(i int) bool { return r.rows[i].numbers() == 0 || len(r.rows[i].cells) > r.width })
	if len(rows) == 0 {
		rows = slices.DeleteFunc(slices.Clone(r.CardRows), func(i int) bool { return r.rows[i].isDirections() })
	}
	var first row
	if len(r.CardRows) > 0 && r.rows[r.CardRows[0]].numbers() == 0 && !r.source.EveryRow {
		first = r.rows[r.CardRows[0]]
	}
	censuses = make([]census, r.width)
	for column := range censuses {
		c := census{heading: cell{text: r.Columns[column].Heading}, directed: isDirection(first.at(column)) && !first.at(0).isFilled()}
		seen := make(map[string]bool)
		for _, i := range rows {
			if held := r.rows[i].at(column); held.isFilled() && (held.isNumber() || !isPlaceholder(held)) {
				c.cells, seen[held.text] = append(c.cells, held), true
			}
		}
		c.distinct = len(seen)
		censuses[column] = c
	}
	return censuses, len(rows)
}

func (c census) all(is func(cell) bool) bool {
	return len(c.cells) > 0 && count(c.cells, is) == len(c.cells)
}

func (c census) isUnique() bool { return c.distinct == len(c.cells) }

func (c census) isLinks() bool { return 2*count(c.cells, isLink) > len(c.cells) }

// isNumeric errs towards yes, so that a spoilt category is asked about, not left out.
func (c census) isNumeric() bool {
	return len(c.cells) > 0 && (2*count(c.cells, cell.isNumber) >= len(c.cells) || 3*count(c.cells, cell.isBare) >= len(c.cells))
}

func (c census) units() int {
	units := make(map[unit]bool)
	for _, held := range c.cells {
		if held.isNumber() {
			units[held.number.unit.plain()] = true
		}
	}
	return len(units)
}

// isCodes recognises FR, DE; 1A, 1B; and SKU-1, SKU-2.
func (c census) isCodes() bool {
	return c.all(isCapitals) || c.all(isSymbol) || c.all(isSerial)
}

// numbersRows recognises an ID, and a "Number" that counts up from 0 or 1.
func (c census) numbersRows() bool {
	var numbers []int
	for _, held := range c.cells {
		n, err := strconv.Atoi(strings.TrimSuffix(held.text, "."))
		if numbers = append(numbers, n); err != nil {
			return false
		}
	}
	if len(numbers) < 2 || !c.isUnique() {
		return false
	}
	// A few rows may have been sorted or deleted since they were numbered.
	counts := slices.Min(numbers) >= 0 && slices.Min(numbers) <= 1 && 4*slices.Max(numbers) <= 5*len(numbers)
	return isIDHeading(c.heading) || counts && isCounterHeading(c.heading)
}

// chooseColumns gives each column its role, and notes those that it leaves out.
func (r *reader) chooseColumns() {
	censuses, cards := r.takeCensus()
	r.names = slices.IndexFunc(r.answers[:r.width], func(a ColumnAnswer) bool { return a.Role != nil && *a.Role == Names })
	if r.names == None {
		r.findNames(censuses, cards)
	}
	for column, c := range censuses {
		role := r.roleOf(column, c)
		if role != Category && role != LeftOut && slices.ContainsFunc(r.Columns, func(earlier Column) bool { return earlier.Role == role }) {
			r.problem(r.HeaderRow, column, words.Say("deckfile.role-twice"), leaveOut(column))
		}
		if r.Columns[column].Role = role; role == Category {
			r.categories = append(r.categories, column)
		}
	}
}

func (r *reader) roleOf(column int, c census) Role {
	var why words.Message
	switch given := r.answers[column].Role; {
	case given != nil:
		return *given
	case column == r.names:
		return Names
	case c.directed && (c.isNumeric() || len(c.cells) == 0):
		return Category
	case isTextHeading(c.heading):
		return Texts
	case c.heading.text == pictureHeading:
		return Pictures
	case len(c.cells) == 0 && !c.heading.isFilled():
		return LeftOut
	case len(c.cells) == 0:
		why = words.Say("deckfile.empty-column")
	case c.numbersRows() && (c.heading.isFilled() || column < r.names):
		why = words.Say("deckfile.row-numbers")
	case c.all(isQuartetCode) && c.isUnique() && (c.units() > 1 || column < r.names || isIDHeading(c.heading) || isCounterHeading(c.heading)):
		why = words.Say("deckfile.codes")
	case isDateHeading(c.heading) && c.all(isDaySerial):
		r.note(None, column, words.Say("deckfile.day-serials"))
		return Category
	case c.isNumeric():
		return Category
	case c.isLinks():
		why = words.Say("deckfile.links")
	default:
		why = words.Say("deckfile.text")
	}
	r.note(None, column, why)
	return LeftOut
}

// findNames takes the column that most looks like the cards' names.
func (r *reader) findNames(censuses []census, cards int) {
	isBrief := func(c cell) bool { return utf8.RuneCountInString(c.text) <= deck.MaxNameLength/2 }
	hasLetters := func(c cell) bool { return strings.ContainsFunc(c.text, unicode.IsLetter) }
	hasRealNames := slices.ContainsFunc(censuses, func(c census) bool {
		return 10*c.distinct >= 9*cards && c.all(isBrief) && !c.isNumeric() && !c.isCodes() && !c.isLinks() &&
			count(c.cells, hasLetters) > 0 && !isAsideHeading(c.heading) && !isRemarksHeading(c.heading)
	})
	first := slices.IndexFunc(censuses, func(c census) bool { return len(c.cells) > 0 })
	doubts := make(map[int][]bool)
	for column, c := range censuses {
		if r.answers[column].Role != nil {
			continue
		}
		// Names such as 350r and 600i are no measurements.
		isText, isVaried := !c.isNumeric() || c.units() > max(2, cards/2), 2*c.distinct > cards
		doubts[column] = []bool{
			!isNameHeading(c.heading),
			2*len(c.cells) < cards || c.isLinks() || isRemarksHeading(c.heading),
			!isText || !isVaried || !endsInName(c.heading),
			hasRealNames && (c.isCodes() || c.numbersRows()) && !strings.EqualFold(c.heading.text, "model"),
			column != first || !c.all(isBrief) || !isUsualFirstHeading(c.heading),
			!isText,
			!isText && !isUsualFirstHeading(c.heading),
			isText && count(c.cells, hasLetters) == 0,
			isAsideHeading(c.heading) || c.numbersRows(),
			isText && !isVaried,
			!c.all(isBrief),
		}
		if isNameHeading(c.heading) {
			break
		}
	}
	if r.names = leastDoubtful(doubts); r.names == None {
		r.problem(r.HeaderRow, None, words.Say("deckfile.no-names"))
	} else if c := censuses[r.names]; !isNameHeading(c.heading) && !isUsualFirstHeading(c.heading) && (r.names != first || c.isNumeric()) {
		r.note(None, r.names, words.Say("deckfile.names"))
	}
}
