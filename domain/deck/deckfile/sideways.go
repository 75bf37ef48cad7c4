package deckfile

import (
	"math"
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// asksIfSideways asks, in place of any other problem, if the rows look more like categories than the columns do.
func (r *reader) asksIfSideways() bool {
	cards, categories := len(r.CardRows), len(r.categories)
	if r.source.Sideways != nil || r.source.EveryRow || r.HeaderRow == None || r.directions != None || cards == 0 || cards > 2*deck.MaxCategories || categories < deck.MinCards {
		return false
	}
	header := r.values(r.HeaderRow)
	var names []cell
	across, down := make([][]cell, cards), make([][]cell, categories)
	for card, i := range r.CardRows {
		names, across[card] = append(names, r.rows[i].at(r.names)), r.values(i)
		for category, c := range across[card] {
			down[category] = append(down[category], c)
		}
	}
	corner := r.rows[r.HeaderRow].at(r.names)
	byWords := 2*count(names, namesQuantity) >= cards && count(names, namesQuantity) > count(header, namesQuantity) || isQuantitiesHeading(corner)
	byUnits := 2*count(down, mixesUnits) > categories && 2*count(across, mixesUnits) < cards
	bySizes := count(header, namesQuantity)+count(header, cell.isNumber) == 0 &&
		((!corner.isFilled() || categories > cards) && spread(down) > max(2*spread(across), 1) || cards <= deck.MaxCategories && spread(down) > max(4*spread(across), 3))
	if !byWords && !byUnits && !bySizes && (categories <= deck.MaxCategories || cards > deck.MaxCategories) {
		return false
	}
	r.Problems = nil
	r.problem(r.HeaderRow, None, words.Say("deckfile.sideways", "column", game.Quote(header[0].text), "row", game.Quote(names[0].text)),
		Choice{Label: words.Say("deckfile.choice.cards-like", "name", game.Quote(header[0].text)), Flag: "--sideways", Sideways: new(true)},
		Choice{Label: words.Say("deckfile.choice.cards-like", "name", game.Quote(names[0].text)), Flag: "--no-sideways", Sideways: new(false)})
	return true
}

func mixesUnits(cells []cell) bool { return census{cells: cells}.units() > 1 }

// spread is how far the sizes in a line of cells differ, as a logarithm, on average.
func spread(lines [][]cell) (mean float64) {
	for _, cells := range lines {
		var sizes []float64
		for _, c := range cells {
			if c.isNumber() {
				value, _ := c.number.value(c.number.markOr(Point))
				sizes = append(sizes, math.Log1p(math.Abs(value)))
			}
		}
		if len(sizes) > 0 {
			mean += (slices.Max(sizes) - slices.Min(sizes)) / float64(len(lines))
		}
	}
	return mean
}
