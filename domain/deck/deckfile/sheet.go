package deckfile

import (
	"slices"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A sheet is a file's rows under their header, on the way to being a deck.
type sheet struct {
	*Reading
	separator separator
	title     string
	header    row
	// directions are the rows of "higher" and "lower".
	directions []row
	cards      []row
	// names and categories are column numbers, from 0.
	names      int
	categories []int
	// lastEmpty is the last column that has a heading and no values.
	lastEmpty int
}

const notADeck = "this is not a deck: it needs a header line, such as \"Name, Speed, Size\", and then a line for each card with its name and numbers"

func (r *Reading) newSheet(text string) (*sheet, bool) {
	s := &sheet{Reading: r}
	s.separator, text = chooseSeparator(text)
	rows, ok := s.rowsWithinLimits(text)
	if !ok {
		return nil, false
	}
	if len(rows) == 0 {
		r.refuse(0, "", "the file is empty")
		return nil, false
	}
	header := findHeader(rows[:min(len(rows), sampleRows)], s.separator)
	if header < 0 {
		r.refuse(rows[0].line, "", notADeck)
		return nil, false
	}
	s.takeAbove(rows[:header])
	s.takeHeader(rows[header], rows[header+1:])
	s.takeBelow(rows[header+1:])
	return s, true
}

func (s *sheet) rowsWithinLimits(text string) (rows []row, ok bool) {
	for r := range s.separator.split(text) {
		if len(rows) == maxRows {
			s.refuse(r.line, "", "a deck may have at most %d cards", deck.MaxCards)
			return nil, false
		}
		if len(r.cells) > maxColumns {
			s.refuse(r.line, "", "a deck may have at most %d categories, in a file of at most %d columns", deck.MaxCategories, maxColumns)
			return nil, false
		}
		rows = append(rows, r)
	}
	return rows, true
}

func (s *sheet) takeAbove(rows []row) {
	for i, r := range rows {
		name := deckName(s.lineOf(r))
		switch {
		case r.filled() > 1 && r.isDirections():
			s.directions = append(s.directions, r)
		case i == 0 && name != "" && r.filled() == 1:
			s.title = name
		case i == 0 && name != "" && (s.separator == spaces || r.filled() == r.width):
			s.title = name
			s.note(r.line, "", "%s is taken as the deck's title", game.Quote(name))
		default:
			s.note(r.line, "", "%s stands above the header, and is left out", game.Quote(r.String()))
		}
	}
}

// lineOf puts a line of prose together again.
func (s *sheet) lineOf(r row) string {
	text := r.String()
	if s.separator == comma {
		text = joined(r.cells, ", ")
	}
	if r.cells[0].quoted {
		return text
	}
	return strings.TrimPrefix(text, "# ")
}

func (s *sheet) takeHeader(header row, below []row) {
	var lengths []int
	for _, r := range below {
		lengths = append(lengths, len(r.cells))
	}
	var remark string
	if s.header, remark = cutComment(header, commonest(lengths)); remark != "" {
		s.note(header.line, "", "the comment %s is left out", game.Quote(remark))
	}
}

func (s *sheet) takeBelow(rows []row) {
	for _, r := range rows {
		switch {
		case r.isComment(s.separator):
			s.note(r.line, "", "the comment %s is left out", game.Quote(r.String()))
		case r.String() == s.header.String() && r.count(isBareNumber) == 0:
			s.note(r.line, "", "the header is repeated, and is left out")
		case r.count(isDirection) > 0 && r.numbers() == 0:
			s.directions = append(s.directions, r)
		case s.separator == spaces:
			s.cards = append(s.cards, regroupWords(r, len(s.header.cells)))
		default:
			s.cards = append(s.cards, r)
		}
	}
}

// read returns the deck's parts, which are whole only if it found no problem.
func (s *sheet) read() ([]deck.Category, []deck.Card) {
	if len(s.cards) == 0 {
		s.checkCardCount()
		return nil, nil
	}
	if !s.chooseColumns() {
		return nil, nil
	}
	s.reclaimCards()
	s.leaveOutLabels()
	s.leaveOutSummaries()
	s.checkCardCount()
	s.cards = slices.DeleteFunc(s.cards, func(r row) bool { return !s.checkShape(r) })

	cards := make([]deck.Card, len(s.cards))
	for i, r := range s.cards {
		cards[i].Name = s.cleanName(r.line, s.heading(s.names), "the card's name", r.at(s.names))
	}
	categories := s.readHeadings()
	fileMarks := s.marksIn(s.categories...)
	for i, column := range s.categories {
		shared, values := s.readValues(column, fileMarks)
		categories[i].Prefix, categories[i].Suffix = shared.prefix, shared.suffix
		for card, value := range values {
			cards[card].Values = append(cards[card].Values, value)
		}
	}
	return categories, cards
}

func (s *sheet) checkCardCount() {
	if n := len(s.cards); n < deck.MinCards {
		s.refuse(s.header.line, "", "a deck needs at least %d cards under its header, and this has %d", deck.MinCards, n)
	} else if n > deck.MaxCards {
		s.refuse(s.cards[deck.MaxCards].line, "", "a deck may have at most %d cards, and this has %d", deck.MaxCards, n)
	}
}

func (s *sheet) cleanName(line int, column, what, text string) string {
	name, err := game.CleanLine(words.Say("words.verbatim", "text", what), text, deck.MaxNameLength)
	if err != nil {
		s.refuse(line, column, "%s", err)
	}
	return name
}
