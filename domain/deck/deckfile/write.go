package deckfile

import (
	"strings"

	"cardroom/domain/deck"
)

// CSV writes a deck as a file that Read reads back as the same deck.
func CSV(d *deck.Deck) string {
	header, directions := []string{"Name"}, []string{""}
	for _, category := range d.Categories {
		direction := "higher"
		if category.LowerWins {
			direction = "lower"
		}
		header, directions = append(header, category.Name), append(directions, direction)
	}
	var file strings.Builder
	if d.Name != "" {
		writeRow(&file, d.Name)
	}
	writeRow(&file, header...)
	writeRow(&file, directions...)
	for _, card := range d.Cards {
		writeRow(&file, append([]string{card.Name}, card.Labels()...)...)
	}
	return file.String()
}

// writeRow quotes more than encoding/csv would: a spreadsheet that parts cells at
// semicolons must not find a formula after one, nor Read a comment after a #.
func writeRow(file *strings.Builder, cells ...string) {
	for i, text := range cells {
		if looksLikeFormula(text) && (i == 0 || !isBareNumber(text)) {
			text = "'" + text
		}
		if strings.ContainsAny(text, `",;|#`) {
			text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
		cells[i] = text
	}
	file.WriteString(strings.Join(cells, ",") + "\r\n")
}
