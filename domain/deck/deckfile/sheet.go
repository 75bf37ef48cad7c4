package deckfile

import (
	"cmp"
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

// layOut sorts a file's rows into title, header, directions and cards.
func (s *sheet) layOut(file []byte) bool {
	text, ok := s.decode(file)
	if !ok {
		return false
	}
	s.separator, text = chooseSeparator(text)
	var rows []row
	for r := range s.separator.split(text) {
		if len(rows) == maxRows {
			return s.refuse(r.line, "", "deckfile.too-many-rows", "most", deck.MaxCards)
		}
		if len(r.cells) > maxColumns {
			return s.refuse(r.line, "", "deckfile.too-many-columns", "categories", deck.MaxCategories, "most", maxColumns)
		}
		rows = append(rows, r)
	}
	if len(rows) == 0 {
		return s.refuse(0, "", "deckfile.empty")
	}
	header := findHeader(rows[:min(len(rows), sampleRows)], s.separator)
	if header < 0 {
		return s.refuse(rows[0].line, "", "deckfile.no-header")
	}
	s.takeAbove(rows[:header])
	s.takeHeader(rows[header], rows[header+1:])
	s.takeBelow(rows[header+1:])
	return true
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
			s.note(r.line, "", "deckfile.title", "text", game.Quote(name))
		default:
			s.note(r.line, "", "deckfile.above-header", "text", game.Quote(r.String()))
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
		s.note(header.line, "", "deckfile.comment", "text", game.Quote(remark))
	}
}

func (s *sheet) takeBelow(rows []row) {
	for _, r := range rows {
		switch {
		case r.isComment(s.separator):
			s.note(r.line, "", "deckfile.comment", "text", game.Quote(r.String()))
		case r.String() == s.header.String() && r.count(isBareNumber) == 0:
			s.note(r.line, "", "deckfile.header-repeated")
		case r.count(isDirection) > 0 && r.numbers() == 0:
			s.directions = append(s.directions, r)
		case s.separator == spaces:
			s.cards = append(s.cards, regroupWords(r, len(s.header.cells)))
		default:
			s.cards = append(s.cards, r)
		}
	}
}

// read returns nil if there is a problem. The name is for a deck without a title.
func (s *sheet) read(name string) *deck.Deck {
	if len(s.cards) == 0 {
		s.checkCardCount()
		return nil
	}
	if !s.chooseColumns() {
		return nil
	}
	s.reclaimCards()
	s.leaveOutLabels()
	s.leaveOutSummaries()
	s.checkCardCount()
	s.cards = slices.DeleteFunc(s.cards, func(r row) bool { return !s.checkShape(r) })

	cards := make([]deck.Card, len(s.cards))
	for i, r := range s.cards {
		cards[i].Name = s.cleanName(r.line, s.heading(s.names), words.Say("deckfile.card-name"), r.at(s.names))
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
	if len(s.Problems) > 0 {
		return nil
	}
	d, err := deck.New(cmp.Or(s.title, name), categories, cards)
	if err != nil {
		s.refuse(s.header.line, "", "deckfile.against-rule", "rule", err)
	}
	return d
}

func (s *sheet) checkCardCount() {
	if n := len(s.cards); n < deck.MinCards {
		s.refuse(s.header.line, "", "deckfile.too-few-cards", "fewest", deck.MinCards, "count", n)
	} else if n > deck.MaxCards {
		s.refuse(s.cards[deck.MaxCards].line, "", "deckfile.too-many-cards", "most", deck.MaxCards, "count", n)
	}
}

func (s *sheet) cleanName(line int, column string, what words.Message, text string) string {
	name, err := game.CleanLine(what, text, deck.MaxNameLength)
	if err != nil {
		s.refuse(line, column, "deckfile.against-rule", "rule", err)
	}
	return name
}
