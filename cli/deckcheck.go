package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"

	"cardroom/cli/screen"
	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
)

// Deck is the group of commands `cardroom deck`.
type Deck struct {
	Check DeckCheck `cmd:"" help:"Read a deck file, and show what was understood."`
}

// DeckCheck is the command `cardroom deck check`.
type DeckCheck struct {
	File string `arg:"" help:"A deck: CSV, TSV, or values separated by spaces."`
	JSON bool   `name:"json" help:"Print the deck as a record holds it."`
}

// Run shows the deck, and tells its notes and problems on standard error.
func (c *DeckCheck) Run(env *Env) error {
	reading, err := deckfile.ReadFile(c.File)
	if err != nil {
		return err
	}
	for _, note := range reading.Notes {
		fmt.Fprintln(os.Stderr, "Note:", note)
	}
	for _, problem := range reading.Problems {
		fmt.Fprintln(os.Stderr, problem.Text)
	}
	switch {
	case reading.Deck == nil:
		return fmt.Errorf("%s cannot be played until that is mended", game.Printable(c.File))
	case c.JSON:
		return json.NewEncoder(os.Stdout).Encode(reading.Deck)
	default:
		showDeck(screen.New(os.Stdin, os.Stdout), reading.Deck)
		return nil
	}
}

func showDeck(s *screen.Screen, d *deck.Deck) {
	header := []string{"Card"}
	balance := [][]string{{"Category", "Best", "Range", "Ties"}}
	for _, c := range d.Categories {
		best := "highest"
		if c.LowerWins {
			best = "lowest"
		}
		header = append(header, c.Name)
		balance = append(balance, []string{c.Name, best, c.Label(c.Min) + " to " + c.Label(c.Max), strconv.FormatFloat(100*c.TieRate, 'f', 1, 64) + "%"})
	}
	cards := [][]string{header}
	for _, card := range d.Cards {
		cards = append(cards, append([]string{card.Name}, card.Labels()...))
	}
	categories := "1 category"
	if n := len(d.Categories); n > 1 {
		categories = strconv.Itoa(n) + " categories"
	}
	s.Columns(cards)
	s.Say("", screen.Strong(d.Name+": "+game.Count(len(d.Cards), "card")+", "+categories+"."))
	s.Columns(balance)
	s.Say("Ties is how often two cards have the same value.")
}
