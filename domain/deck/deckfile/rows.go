package deckfile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// values returns a row's cells in the categories.
func (r *reader) values(i int) (cells []cell) {
	for _, column := range r.categories {
		cells = append(cells, r.rows[i].at(column))
	}
	return cells
}

// sortRows takes out the rows of directions, labels and totals.
func (r *reader) sortRows() {
	if r.source.EveryRow || len(r.categories) == 0 {
		return
	}
	for len(r.CardRows) > 0 && (r.takeDirections(r.CardRows[0]) || r.takeLabels(r.CardRows[0])) {
		r.CardRows = r.CardRows[1:]
	}
	last := len(r.rows) - 1
	r.CardRows = slices.DeleteFunc(r.CardRows, func(i int) bool { return (i == last || !r.rows[i].at(r.names).isFilled()) && r.takeDirections(i) })
	end := len(r.CardRows)
	// What Cardroom wrote has no totals: a file guards such a name, and a grid has directions.
	isSummary := func(c cell) bool { return isSummaryName(c) && !c.guarded && (!r.source.IsGrid || r.directions == None) }
	for end > deck.MinCards && count(r.rows[r.CardRows[end-1]].cells, isSummary) > 0 {
		end--
	}
	cards := r.CardRows[:end]
	r.CardRows = slices.Concat(cards, slices.DeleteFunc(r.CardRows[end:], func(i int) bool { return r.takeSummary(i, cards) }))
}

// takeLabels leaves out a row of units or explanations, but heeds its "lower wins".
func (r *reader) takeLabels(i int) bool {
	if name := r.rows[i].at(r.names); name.isFilled() && !isLabelsName(name) || count(r.values(i), cell.isNumber) > 0 ||
		name.isFilled() && count(r.values(i), isMissing) == len(r.categories) {
		return false
	}
	for _, column := range r.categories {
		r.Columns[column].LowerWins = r.Columns[column].LowerWins || saysLowerWins(r.rows[i].at(column))
	}
	r.note(i, None, words.Say("deckfile.labels", "text", game.Quote(r.rows[i].String())))
	return true
}

// takeSummary leaves out a Total or Average most of whose numbers are their column's sum or mean.
func (r *reader) takeSummary(i int, cards []int) bool {
	matches := count(r.categories, func(column int) bool { return r.sumsUp(i, column, cards, Point) || r.sumsUp(i, column, cards, Comma) })
	isSummary := 2*matches > count(r.values(i), cell.isNumber)
	if name := r.rows[i].at(r.names); isSummary {
		r.note(i, None, words.Say("deckfile.totals"))
	} else if isSummaryName(name) {
		r.note(i, None, words.Say("deckfile.not-totals", "text", game.Quote(name.text)))
	}
	return isSummary
}

func (r *reader) sumsUp(i, column int, cards []int, m Mark) bool {
	var sum, parts float64
	for _, card := range cards {
		if n := r.rows[card].at(column).number; n != nil {
			part, _ := n.value(n.markOr(m))
			sum, parts = sum+part, parts+1
		}
	}
	n := r.rows[i].at(column).number
	if n == nil {
		return false
	}
	value, _ := n.value(n.markOr(m))
	const rounding = 0.5
	return math.Abs(value-sum) <= rounding || math.Abs(value-sum/parts) <= rounding
}

// wellShaped returns the cards' rows, but for those whose cells may have slipped
// into other columns and those that may be subheadings, about which it asks.
func (r *reader) wellShaped() []int {
	// A row may stop before columns of text, but before no other.
	last := max(r.names, slices.Max(r.categories))
	reaches := func(column int) bool {
		return slices.ContainsFunc(r.CardRows, func(i int) bool { return r.rows[i].width > column })
	}
	if end := r.width - 1; r.separator == spaces && !reaches(end) {
		r.Notes = nil
		r.problem(r.HeaderRow, None, words.Say("deckfile.heading-with-spaces", "count", r.width))
		return nil
	} else if r.separator == spaces || !reaches(last+1) && last < end && r.Columns[last+1].Heading != "" && r.answers[last+1].Role == nil {
		last = end
	}
	return slices.DeleteFunc(slices.Clone(r.CardRows), func(i int) bool {
		card := r.rows[i]
		switch {
		case r.swallowsCard(card):
			r.problem(i, None, words.Say("deckfile.open-quote"))
		case len(card.cells) > r.width || card.width > r.width && r.hasStrayNumber(card):
			partedBy := cmp.Or(map[separator]string{spaces: "spaces", comma: "commas"}[r.separator], "other")
			r.problem(i, None, words.Say("deckfile.long-row."+partedBy, "count", max(len(card.cells), r.width+1), "headings", r.width))
		case card.filled() == 1 && card.at(r.names).isFilled() && (len(r.categories) > 1 || card.width <= last) && !r.source.EveryRow:
			r.problem(i, r.names, words.Say("deckfile.no-values"), r.mend(i, r.names, "", words.Say("deckfile.choice.leave-out-row")),
				Choice{Label: words.Say("deckfile.choice.every-row"), Flag: "--every-row", EveryRow: new(true)})
		case card.width <= last && (r.separator != "" || r.source.IsGrid):
			r.problem(i, last, words.Say("deckfile.short-row", "count", card.width, "headings", r.width), r.mend(i, last, "-", words.Say("deckfile.choice.lacks-values")))
		default:
			return false
		}
		return true
	})
}

// hasStrayNumber says whether a number stands in a column that is left out.
func (r *reader) hasStrayNumber(card row) bool {
	for column, c := range card.cells {
		if column > r.categories[0] && r.Columns[column].Role == LeftOut && c.isBare() {
			return true
		}
	}
	return false
}

// swallowsCard says whether a cell of several lines holds a whole row.
func (r *reader) swallowsCard(card row) bool {
	for _, c := range card.cells {
		if !c.quoted || !strings.Contains(c.text, "\n") {
			continue
		}
		for inner := range r.separator.split(c.text + "\n") {
			if inner.width > 1 && inner.numbers() >= len(r.categories) {
				return true
			}
		}
	}
	return false
}
