package deckfile

import (
	"slices"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
)

// Grid writes a deck's cards as a grid that reads back the same with the decimal mark Point.
func Grid(d *deck.Deck) string { return string(game.JSON(cellsOf(d))) }

func cellsOf(d *deck.Deck) [][]string {
	grid := [][]string{{"Name"}, {""}}
	for _, category := range d.Categories {
		direction := "higher"
		if category.LowerWins {
			direction = "lower"
		}
		grid[0], grid[1] = append(grid[0], category.Name), append(grid[1], direction)
	}
	for _, card := range d.Cards {
		grid = append(grid, append([]string{card.Name}, card.Labels()...))
	}
	addColumn := func(heading string, of func(deck.Card) string) {
		if slices.ContainsFunc(d.Cards, func(card deck.Card) bool { return of(card) != "" }) {
			grid[0], grid[1] = append(grid[0], heading), append(grid[1], "")
			for i, card := range d.Cards {
				grid[i+2] = append(grid[i+2], of(card))
			}
		}
	}
	addColumn(textHeading, func(card deck.Card) string { return card.Text })
	addColumn(pictureHeading, func(card deck.Card) string { return string(card.Picture) })
	return grid
}

// CSV writes a deck as a file that Read reads back as the same deck.
func CSV(d *deck.Deck) string {
	var file strings.Builder
	switch {
	case d.Name == "":
	case titleIn(d.Name) != d.Name || startsAsJSON(d.Name) || fence.MatchString(d.Name) || newRow(0, []string{d.Name}).isRuling():
		writeRow(&file, titleLabel+d.Name)
	default:
		writeRow(&file, d.Name)
	}
	for _, cells := range cellsOf(d) {
		writeRow(&file, cells...)
	}
	return file.String()
}

// writeRow quotes more than encoding/csv would: a spreadsheet that parts cells at
// semicolons must not find a formula after one, nor Read a comment after a #.
func writeRow(file *strings.Builder, cells ...string) {
	for i, text := range cells {
		if needsGuard(text) && (i == 0 || !newCell(text).isBare()) {
			text = "'" + text
		}
		if strings.ContainsAny(text, `",;|#`) {
			text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
		cells[i] = text
	}
	file.WriteString(strings.Join(cells, ",") + "\r\n")
}
