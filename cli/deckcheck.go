package cli

import (
	"encoding/json"
	"fmt"
	"os"

	"cardroom/cli/screen"
	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Deck is the group of commands `cardroom deck`.
type Deck struct {
	Check DeckCheck `cmd:"" help:"Read a deck file, and show what was understood."`
}

// DeckCheck is the command `cardroom deck check`.
type DeckCheck struct {
	File string `arg:"" help:"A deck: CSV, TSV, values separated by spaces, JSON or an .xlsx workbook."`
	JSON bool   `name:"json" xor:"output" help:"Print the deck as a record holds it."`
	CSV  bool   `name:"csv" env:"-" xor:"output" help:"Print the deck as a file that needs no answers."`

	DeckAnswers `embed:"" group:"Answers:"`
}

// Run shows the deck, and tells its notes and problems on standard error.
func (c *DeckCheck) Run() error {
	source, err := deckfile.Open(c.File)
	if err != nil {
		return err
	}
	source.Language = screen.Language
	reading, err := c.read(source)
	if err != nil {
		return err
	}
	tellReading(reading)
	switch {
	case reading.Deck == nil:
		return screen.Problem("terminal.deck.unplayable", "file", game.Printable(c.File))
	case c.JSON:
		return json.NewEncoder(os.Stdout).Encode(reading.Deck)
	case c.CSV:
		_, err := fmt.Print(deckfile.CSV(reading.Deck))
		return err
	default:
		showDeck(screen.New(os.Stdin, os.Stdout), reading.Deck)
		return nil
	}
}

func tellReading(reading deckfile.Reading) {
	for _, note := range reading.Notes {
		screen.Aside(screen.Text("terminal.deck.note", "note", note))
	}
	if len(reading.Sheets) > 1 {
		var sheets words.List
		for _, sheet := range reading.Sheets {
			sheets = append(sheets, game.Quote(sheet))
		}
		screen.Aside(screen.Text("terminal.deck.sheets", "sheets", sheets))
	}
	offered := make(map[string]bool)
	for _, problem := range reading.Problems {
		screen.Aside(problem.Text.In(screen.Language))
		for _, choice := range problem.Choices {
			if !offered[choice.Flag] {
				// A flag is to be copied, so its line is not broken.
				fmt.Fprintln(os.Stderr, screen.Text("terminal.deck.choice", "label", choice.Label, "flag", choice.Flag))
			}
			offered[choice.Flag] = true
		}
	}
}

func showDeck(s *screen.Screen, d *deck.Deck) {
	header, balance := screen.Cells("terminal.deck.card"), screen.Rows("terminal.deck.balance")
	for _, c := range d.Categories {
		header = append(header, c.Name)
		balance = append(balance, screen.Cells("terminal.deck.category",
			"name", c.Name, "count", c.LowerWins, "min", c.Shown(&c.Min), "max", c.Shown(&c.Max), "ties", percentage(c.TieRate)))
	}
	cards := [][]string{header}
	for _, card := range d.Cards {
		row := []string{card.Name}
		for _, label := range card.ShownLabels() {
			row = append(row, label.In(screen.Language))
		}
		cards = append(cards, row)
	}
	s.Columns(cards)
	s.Say("", screen.Strong(screen.Text("terminal.deck.size", "name", d.Name, "cards", len(d.Cards), "count", len(d.Categories))))
	s.Columns(balance)
	s.Tell("terminal.deck.ties")
}
