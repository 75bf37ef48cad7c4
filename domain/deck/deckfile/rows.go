package deckfile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
)

// regroupWords fits a classic line that has more words than the header, where
// that can be done in one way only: "Snow Leopard 5 7", or "Rex 12 kg 7".
func regroupWords(r row, columns int) row {
	extra := len(r.cells) - columns
	if extra <= 0 || columns < 2 {
		return r
	}
	start := slices.IndexFunc(r.cells[1:], func(c cell) bool { return isBareNumber(c.text) }) + 1
	if values := (row{cells: r.cells[extra+1:]}); values.count(isValue) == columns-1 && !isNumber(r.at(extra)) {
		start = extra + 1
	}
	if start == 0 {
		return r
	}
	cells := []cell{{text: joined(r.cells[:start], " ")}}
	for _, c := range r.cells[start:] {
		last := &cells[len(cells)-1]
		if len(cells) > 1 && !isValue(c.text) && isBareNumber(last.text) {
			last.text += " " + c.text
		} else {
			cells = append(cells, c)
		}
	}
	if len(cells) != columns {
		return r
	}
	return row{line: r.line, cells: cells, width: columns}
}

func isValue(text string) bool { return isNumber(text) || isMissing(text) }

// leaveOutLabels drops the rows of units or explanations under the header.
func (s *sheet) leaveOutLabels() {
	for len(s.cards) > 0 {
		r := s.cards[0]
		name := r.at(s.names)
		if name != "" && !isLabelsName(name) || slices.ContainsFunc(s.categories, func(column int) bool { return isNumber(r.at(column)) }) {
			return
		}
		s.note(r.line, "", "deckfile.labels")
		s.cards = s.cards[1:]
	}
}

// leaveOutSummaries drops a closing Total or Average, if its figures show that
// it is one.
func (s *sheet) leaveOutSummaries() {
	end := len(s.cards)
	for end > deck.MinCards && s.cards[end-1].count(isSummaryName) > 0 {
		end--
	}
	cards, closing := s.cards[:end:end], s.cards[end:]
	s.cards = cards
	for _, r := range closing {
		if s.summarises(r, cards) {
			s.note(r.line, "", "deckfile.totals")
			continue
		}
		if isSummaryName(r.at(s.names)) {
			s.note(r.line, "", "deckfile.not-totals", "text", game.Quote(r.at(s.names)))
		}
		s.cards = append(s.cards, r)
	}
}

// summarises says whether most of a row's numbers are their column's sum or mean.
func (s *sheet) summarises(r row, cards []row) bool {
	matches, numbers := 0, 0
	for _, column := range s.categories {
		if n, ok := parseNumber(r.at(column)); ok {
			numbers++
			matches += oneIf(isSumOrMean(n, cards, column, decimalPoint) || isSumOrMean(n, cards, column, decimalComma))
		}
	}
	return 2*matches > numbers
}

func isSumOrMean(n number, cards []row, column int, m mark) bool {
	var sum float64
	for _, card := range cards {
		if part, ok := parseNumber(card.at(column)); ok {
			value, _ := part.value(m)
			sum += value
		}
	}
	value, _ := n.value(m)
	const rounding = 0.5
	return math.Abs(value-sum) <= rounding || math.Abs(value-sum/float64(len(cards))) <= rounding
}

// checkShape refuses a row whose cells may have slipped into other columns, or that may be a subheading.
func (s *sheet) checkShape(r row) bool {
	// A row may stop before columns of text, but before no other.
	last := max(s.names, slices.Max(s.categories), s.lastEmpty)
	switch {
	case s.swallowsCard(r):
		return s.refuse(r.line, "", "deckfile.open-quote")
	case len(r.cells) > s.header.width || r.width > s.header.width && s.hasStrayNumber(r):
		partedBy := cmp.Or(map[separator]string{spaces: "spaces", comma: "commas"}[s.separator], "other")
		return s.refuse(r.line, "", "deckfile.long-row."+partedBy, "count", max(len(r.cells), s.header.width+1), "headings", s.header.width)
	case r.width <= last || s.separator == spaces && len(r.cells) < len(s.header.cells):
		return s.refuse(r.line, s.heading(len(r.cells)), "deckfile.short-row", "count", len(r.cells), "headings", len(s.header.cells))
	case len(s.categories) > 1 && !slices.ContainsFunc(s.categories, func(column int) bool { return r.at(column) != "" }):
		return s.refuse(r.line, "", "deckfile.no-values")
	}
	return true
}

// hasStrayNumber says whether a number stands in a column that is left out.
func (s *sheet) hasStrayNumber(r row) bool {
	for column, c := range r.cells {
		if column > s.categories[0] && column != s.names && !slices.Contains(s.categories, column) && isBareNumber(c.text) {
			return true
		}
	}
	return false
}

// swallowsCard says whether a cell of several lines holds a whole row.
func (s *sheet) swallowsCard(r row) bool {
	for _, c := range r.cells {
		if !strings.Contains(c.text, "\n") {
			continue
		}
		for inner := range s.separator.split(c.text + "\n") {
			if inner.width > 1 && inner.numbers() >= len(s.categories) {
				return true
			}
		}
	}
	return false
}
